"""Redeals what a player cannot see. The result depends only on what they can, and on the seed."""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from gridrules.game.machine import Machine
from gridrules.language.runtime import MAX_NUMBER, MAX_WORK
from gridrules.language.types import Type
from gridrules.model.bidding import offerable
from gridrules.model.chance import random_numbers, shuffled
from gridrules.model.secrecy import knows, money_is_open, sees_money
from gridrules.model.state import NO_SECRETS, State
from gridrules.model.world import BOX

MAX_ATTEMPTS = 200
# The first guesses leave hidden variables as they start, and rivals' money near the usual.
PLAIN_ATTEMPTS = 8
LARGEST_GUESS = 100


def shown(machine: Machine, s: State, viewer: int | None, with_moves: bool = True) -> list[Any]:
    """What the rules show on purpose, whatever it was worked out from. A player is also shown what they may do."""
    compiled, value = machine.program.compiled, s.world.value
    seen = [compiled.values[entry].function(s) for entry in compiled.shown]
    seen += value.turn_order(s), offerable(s), money_is_open(s)
    seen += (s.questions and machine.questions.figures(s, viewer)) or ()
    return [*seen, machine.options(s)] if with_moves and viewer == s.decider else seen


def guesses(
    machine: Machine, s: State, viewer: int | None, seed: int, attempts: int = MAX_ATTEMPTS, with_moves: bool = True
) -> Iterator[State]:
    """States that look the same to the viewer, with all that is `shown` as it is."""
    truth = shown(machine, s, viewer, with_moves)
    for attempt in range(attempts):
        try:
            guess = redealt(machine, s, viewer, seed, attempt, [each for each in truth if type(each) is int])
            agrees = shown(machine, guess, viewer, with_moves) == truth
        except Exception:  # the rules never promised to cope with a position that is made up
            continue
        if agrees:
            yield guess


def redealt(machine: Machine, s: State, viewer: int | None, seed: int, attempt: int, figures: list[int]) -> State:
    """One guess. A hidden number is often one of the `figures` that are shown."""
    guess, compiled, label = s.copy(), machine.program.compiled, f"{seed}/{attempt}"
    guess.seed, guess.script, guess.outcomes, guess.work = seed, {}, (), MAX_WORK
    wild = attempt >= PLAIN_ATTEMPTS
    chance = random.Random(label).random if wild or s.questions or s.suspended else None

    def things(kind: str) -> list[Any]:
        plain = {"number": [*range(LARGEST_GUESS + 1), *figures * 30], "bool": [False, True], "player": s.world.seats}
        return list(plain.get(kind) or {"city": s.zone.cities}.get(kind) or s.world.names[kind])

    def any_value(kind: Type) -> Any:
        assert chance
        among = things(kind.name)
        drawn = tuple(dict.fromkeys(among[int(chance() * len(among))] for _ in range(4 if among else 0)))
        if kind.is_list:
            return drawn[: int(chance() * 5)]
        return None if kind.optional and (not drawn or chance() < 0.2) else drawn[0]

    _redeal_hands(guess, viewer, label)
    _redeal_cards(guess, label, _cards_on_show(machine, s, viewer) if wild else set())
    for variable in (variable for variable in compiled.variables if variable.hidden):
        if variable.owner is None:
            guess.variables[variable.slot] = any_value(variable.type) if wild else variable.initial
            continue
        values = {key: any_value(variable.type) for key in things(variable.owner.name) if wild}
        if variable.owner.name == "player" and viewer is not None:
            values[viewer] = s.variables[variable.slot].get(viewer, variable.initial)
        guess.variables[variable.slot] = {key: each for key, each in values.items() if each != variable.initial}

    def guessed(queue: tuple[Any, ...], put: int) -> Iterator[Any]:
        """Past the first `put`, the viewer does not know of what a secret has queued."""
        for place, (number, asked, captured, secrets) in enumerate(queue):
            if knows(s, viewer, secrets):
                yield number, asked, captured, NO_SECRETS
            elif place < put:
                kinds = zip(compiled.questions[number].secret_locals, captured, strict=True)
                own = (Type("player"), asked)
                guesses = (any_value(kind) if kind and (kind, each) != own else each for kind, each in kinds)
                yield number, asked, tuple(guesses), NO_SECRETS

    guess.questions = tuple(guessed(s.questions, 1))
    guess.suspended = tuple((*each[:-1], tuple(guessed(each[-1], 0))) for each in s.suspended)
    if not money_is_open(s):
        _guess_money(guess, viewer, label, wild)
    return guess


def _cards_on_show(machine: Machine, s: State, viewer: int | None) -> set[int]:
    """Those that a `shown` value names, or a question offers the viewer."""
    compiled = machine.program.compiled
    listed = [
        compiled.values[entry].function(s) for entry in compiled.shown if entry.result and entry.result.name == "plant"
    ]
    if s.questions and viewer == s.decider and (question := machine.questions.current(s)).type.name == "plant":
        listed.append(question.options(s, *s.questions[0][2]))
    return {card for each in listed if each is not None for card in (each if isinstance(each, tuple) else [each])}


def _redeal_hands(s: State, viewer: int | None, seed: str) -> None:
    """A rival's face-down card can be any unseen one that was always shuffled with it."""
    world, alike = s.world, defaultdict[tuple[bool, ...], list[int]](list)
    if not world.face_down:
        return
    piles = [pile for pile, is_hidden in enumerate(world.hidden_piles) if is_hidden]
    held = [card for owner, hand in enumerate(s.hands) if owner != viewer for card in hand]
    for card in (*held, *(card for pile in piles for card in s.piles[pile] if card not in s.mixing)):
        if card in world.face_down:
            alike[tuple(isinstance(mix, tuple) and card in mix for mix in s.mixing)].append(card)
    swaps: dict[int, int] = {}
    for cards in alike.values():
        swaps.update(zip(cards, shuffled(sorted(cards), seed, -2), strict=True))
    s.hands = tuple(tuple(sorted(swaps.get(card, card) for card in hand)) for hand in s.hands)
    for pile in piles:
        s.piles[pile] = tuple(swaps.get(card, card) for card in s.piles[pile])


def _redeal_cards(s: State, seed: str, on_show: set[int]) -> None:
    """Cards that were shuffled together, and not seen since, can stand in for each other. So can those `on_show`."""
    hidden = [pile for pile, is_hidden in enumerate(s.world.hidden_piles) if is_hidden]
    cards = [card for pile in hidden for card in s.piles[pile]]
    unseen, mixes = set(cards) - on_show, [on_show.intersection(cards)] if on_show else []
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
    if s.world.hidden_piles[BOX]:  # the deal sorts it, so the place of a known card would tell of the others
        s.piles[BOX] = tuple(sorted(s.piles[BOX], key=lambda card: MAX_NUMBER if card in s.mixing else card))
    # The true shuffles would tell which cards were removed, so the sample remembers them as a single one.
    s.mixing = (tuple(sorted(set[int]().union(*mixes))),)


def _guess_money(s: State, viewer: int | None, seed: str, wild: bool) -> None:
    """Each rival gets from half to one and a half times a typical purse: the viewer's, or else their income."""
    own = 0 if viewer is None else s.money[viewer]
    s.money = [money if sees_money(s, viewer, owner) else 0 for owner, money in enumerate(s.money)]
    for player, number in enumerate(random_numbers(seed, -1, s.world.players)):
        if player != viewer:
            typical = max(own, s.world.value.income(s, player, len(s.cities[player])), 1)
            committed = s.bid if s.lot is not None and s.leader == player else 0
            usual = typical // 2 + number % (typical + 1)
            s.money[player] = max(number % (2 * typical + LARGEST_GUESS) if wild else usual, committed)
