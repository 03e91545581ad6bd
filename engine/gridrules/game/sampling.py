"""Redeals what a player cannot see. The result depends only on what they can, and on the seed."""

from __future__ import annotations

from gridrules.model.chance import random_numbers, shuffled
from gridrules.model.state import State
from gridrules.ruleset.program import Program

MAX_ATTEMPTS = 200


def redealt(program: Program, s: State, viewer: int | None, seed: int) -> State:
    """A state that looks the same to the viewer, with every `shown` value as it is."""
    shown = [program.compiled.values[entry].function for entry in program.compiled.shown]
    truth = [value(s) for value in shown]
    for attempt in range(MAX_ATTEMPTS):
        guess = s.copy()
        _redeal_cards(guess, f"{seed}/{attempt}")
        _guess_money(guess, viewer, f"{seed}/{attempt}")
        for variable in (variable for variable in program.compiled.variables if variable.hidden):
            known = s.variables[variable.slot] if str(variable.owner) == "player" else {}
            own = {viewer: known[viewer]} if viewer in known else s.world.initial_variables[variable.slot]
            guess.variables[variable.slot] = own
        if [value(guess) for value in shown] == truth:
            break
    guess.seed, guess.script, guess.outcomes = seed, {}, ()
    return guess


def _redeal_cards(s: State, seed: str) -> None:
    """Cards that were shuffled together, and not seen since, can stand in for each other."""
    hidden = [pile for pile, is_hidden in enumerate(s.world.hidden_piles) if is_hidden]
    cards = [card for pile in hidden for card in s.piles[pile]]
    unseen, mixes = set(cards), list[set[int]]()
    for entry in reversed(s.mixing):
        if isinstance(entry, int):
            unseen.discard(entry)
        elif mix := unseen.intersection(entry):
            mixes.append(mix)
    for depth, mix in enumerate(mixes):
        # Sorting by the earlier shuffles first keeps the true cards from showing through the result.
        neutral = sorted(mix, key=lambda card: ([card in earlier for earlier in mixes[depth + 1 :]], card))
        replacements = iter(shuffled(neutral, seed, depth))
        cards = [next(replacements) if card in mix else card for card in cards]
    for pile in hidden:
        size = len(s.piles[pile])
        s.piles[pile], cards = (
            tuple(sorted(cards[:size]) if s.world.sorted_piles[pile] else cards[:size]),
            cards[size:],
        )
    # The true shuffles would tell which cards were removed, so the sample remembers them as a single one.
    s.mixing = (tuple(sorted(set[int]().union(*mixes))),)


def _guess_money(s: State, viewer: int | None, seed: str) -> None:
    """Each rival gets from half to one and a half times a typical purse: the viewer's, or else their income."""
    if money_is_open(s):
        return
    own = 0 if viewer is None else s.money[viewer]
    s.money = [own if player == viewer else 0 for player in range(len(s.money))]
    for player, number in enumerate(random_numbers(seed, -1, s.world.players)):
        if player != viewer:
            typical = max(own, s.world.value.income(s, player, len(s.cities[player])), 1)
            committed = s.bid if s.lot is not None and s.leader == player else 0
            s.money[player] = max(typical // 2 + number % (typical + 1), committed)


def money_is_open(s: State) -> bool:
    return s.decision == "over" or not s.world.value.money_hidden(s)
