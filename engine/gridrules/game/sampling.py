"""Guesses at what a player cannot see. A guess depends only on what they can, and on its seed."""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property, partial
from itertools import chain
from typing import Any, TypeVar, TypeVarTuple

from gridrules.game.machine import Machine
from gridrules.game.moves import IllegalMove
from gridrules.language.compiled import Hook, Variable
from gridrules.language.runtime import MAX_NUMBER, MAX_WORK, Failure, changed
from gridrules.language.types import Type
from gridrules.model.bidding import offerable
from gridrules.model.chance import random_numbers, shuffled
from gridrules.model.fleet import output_of
from gridrules.model.power import Lighting, is_powering, lighting, store_lighting
from gridrules.model.secrecy import UNSEEN, knows, money_is_open, sees_money
from gridrules.model.state import NO_SECRETS, Queue, QueuedQuestion, State
from gridrules.model.world import BOX

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

MAX_ATTEMPTS = 200
# A price is wanted at once, so few guesses are spent on making it agree with what is shown.
QUICK_ATTEMPTS = 24
# The first guesses leave hidden variables as they start, and rivals' money near the usual.
PLAIN_ATTEMPTS = 8
LARGEST_GUESS = 100
# Counters for `random_numbers`. The shuffles of hidden piles take those from 0 upwards.
_MONEY_COUNTER, _HANDS_COUNTER = -1, -2


class SecretNeeded(Exception):
    """The answer to a query depends on something that the viewer cannot see."""


def if_known(s: State, viewer: int | None, query: Callable[[State, *Arguments], T], *arguments: *Arguments) -> T:
    """Run the query on the true state. If it reads a secret, raise SecretNeeded in place of its result or failure."""
    read = s.query_read = set()
    try:
        result = query(s, *arguments)
    except Exception:
        if knows(s, viewer, tuple(read)):
            raise
        raise SecretNeeded from None
    finally:
        s.query_read = None
    if read and not knows(s, viewer, read):
        raise SecretNeeded
    return result


class Guesswork:
    """Answers a viewer's queries about one position without giving away a secret."""

    def __init__(self, machine: Machine, s: State, viewer: int | None) -> None:
        self._machine, self._state, self._viewer = machine, s, viewer
        self._quick_guess: State | None = None

    def answer(self, query: Callable[[State, *Arguments], T], *arguments: *Arguments) -> T:
        """The true answer if it needs no secret, or else the answer on a guess."""
        try:
            return if_known(self._state, self._viewer, query, *arguments)
        except SecretNeeded:
            pass
        # A guess that gives all the right legal moves can be too hard to find, and then any that answers will do.
        more = partial(guesses, self._machine, self._state, self._viewer, 0)
        for guess in chain([self.quick_guess()], more(), more(with_moves=False)):
            guess.work = MAX_WORK
            try:
                return query(guess, *arguments)
            except (Failure, IllegalMove, ZeroDivisionError) as problem:  # perhaps only under this guess
                failure = problem
        raise failure

    def quick_guess(self) -> State:
        """Always the same guess. It agrees with what is shown if one that does is soon found."""
        if self._quick_guess is None:
            machine, s, viewer = self._machine, self._state, self._viewer
            agreeing = guesses(machine, s, viewer, 0, QUICK_ATTEMPTS, with_moves=False)
            self._quick_guess = next(agreeing, None) or redealt(machine, s, viewer, 0, 0, [])
        return self._quick_guess


def shown_results(s: State, value: Hook) -> list[Any]:
    """A `shown` value: its one result, or one for each owner who has a row of their own."""
    if value.entry.parameters:
        return [value.function(s, owner) for owner in s.world.traders]
    return [value.function(s)]


def shown(machine: Machine, s: State, viewer: int | None, with_moves: bool = True) -> list[Any]:
    """What the rules show on purpose, whatever it was worked out from. A player is also shown what they may do."""
    compiled, value = machine.program.compiled, s.world.value
    seen = [result for entry in compiled.shown for result in shown_results(s, compiled.values[entry])]
    seen += value.turn_order(s), offerable(s), money_is_open(s)
    if s.questions:
        seen += machine.questions.figures(s, viewer) or ()
    return [*seen, machine.options(s)] if with_moves and s.is_to_move(viewer) else seen


def guesses(
    machine: Machine, s: State, viewer: int | None, seed: int, attempts: int = MAX_ATTEMPTS, with_moves: bool = True
) -> Iterator[State]:
    """States that look the same to the viewer, with all that is `shown` as it is."""
    truth = shown(machine, s, viewer, with_moves)
    figures = [figure for figure in truth if type(figure) is int]
    for attempt in range(attempts):
        try:
            guess = redealt(machine, s, viewer, seed, attempt, figures)
            agrees = shown(machine, guess, viewer, with_moves) == truth
        except Exception:  # the rules never promised to cope with a position that is made up
            continue
        if agrees:
            yield guess


def redealt(machine: Machine, s: State, viewer: int | None, seed: int, attempt: int, figures: list[int]) -> State:
    """One guess, which may or may not agree with what is shown. Later attempts stray further from the usual."""
    guess, label, wild = s.copy(), f"{seed}/{attempt}", attempt >= PLAIN_ATTEMPTS
    guess.seed, guess.script, guess.outcomes, guess.work = seed, {}, (), MAX_WORK
    values = _RandomValues(s, label, figures)
    _redeal_hands(guess, viewer, label)
    _redeal_cards(guess, label, _cards_on_show(machine, s, viewer) if wild else set())
    for variable in machine.program.compiled.variables:
        if variable.hidden:
            guess.variables[variable.slot] = _guess_variable(s, viewer, variable, values if wild else None)
    guess.questions = _known_part(s, viewer, s.questions)
    if s.questions and not knows(s, viewer, s.question.secrets):  # all can see that it is being put
        guess.questions = (_guess_question(machine, s, viewer, values), *guess.questions)
    guess.suspended = tuple(
        set_aside._replace(questions=_known_part(s, viewer, set_aside.questions)) for set_aside in s.suspended
    )
    # A guess at money asks for incomes, and one at power may ask for money. Neither must meet the other's truth.
    with_secret_power = sorted(owner for owner, read in s.power_secrets.items() if not knows(s, viewer, read))
    for owner in with_secret_power:
        _forget_power(guess, owner)
    if not money_is_open(s):
        _guess_money(guess, viewer, label, wild)
    for owner in with_secret_power:
        with suppress(Failure, ZeroDivisionError):  # the rules never promised to cope with a position that is made up
            _guess_power(guess, owner)
    return guess


def _forget_power(s: State, owner: int) -> None:
    s.power_secrets = changed(s.power_secrets, owner, NO_SECRETS, NO_SECRETS)
    s.power_made = changed(s.power_made, owner, 0, 0)
    if owner in s.paid_for:
        s.paid_for = s.paid_for | {owner: 0}
    if not is_powering(s, owner):
        store_lighting(s, owner, Lighting((), 0, 0))


def _guess_power(s: State, owner: int) -> None:
    """Work the owner's power out from what has been guessed. Take it that in a past phase all their plants ran."""
    s.power_made = changed(s.power_made, owner, output_of(s, owner, s.ran), 0)
    if s.world.has_power_rules and not is_powering(s, owner):
        guessed = lighting(s, owner, output_of(s, owner, s.ran if owner in s.paid_for else s.plants[owner]))
        store_lighting(s, owner, guessed)
        if owner in s.paid_for:
            s.paid_for = s.paid_for | {owner: guessed.powered}


class _RandomValues:
    """Draws values of any type. A number is often one of the `figures` that are shown."""

    def __init__(self, s: State, seed: str, figures: list[int]) -> None:
        self._state, self._seed, self._figures = s, seed, figures

    @cached_property
    def _chance(self) -> Callable[[], float]:
        return random.Random(self._seed).random

    def things(self, kind: str) -> list[Any]:
        s = self._state
        if kind == "number":
            return [*range(LARGEST_GUESS + 1), *self._figures * 30]
        unnamed = {"bool": (False, True), "player": s.world.seats, "city": s.zone.cities}
        return list(unnamed.get(kind) or s.world.names[kind])

    def draw(self, kind: Type) -> Any:
        among, chance = self.things(kind.name), self._chance
        drawn = tuple(dict.fromkeys(among[int(chance() * len(among))] for _ in range(4))) if among else ()
        if kind.is_list:
            return drawn[: int(chance() * 5)]
        return None if kind.optional and (not drawn or chance() < 0.2) else drawn[0]


def _guess_variable(s: State, viewer: int | None, variable: Variable, values: _RandomValues | None) -> Any:
    """A hidden variable at random or, without `values`, as it starts. The viewer's own keeps its value."""
    if variable.owner is None:
        return values.draw(variable.type) if values else variable.initial
    by_thing = {thing: values.draw(variable.type) for thing in values.things(variable.owner.name)} if values else {}
    if variable.owner.name == "player" and viewer is not None:
        by_thing[viewer] = s.variables[variable.slot].get(viewer, variable.initial)
    return {thing: value for thing, value in by_thing.items() if value != variable.initial}


def _known_part(s: State, viewer: int | None, queue: Queue) -> Queue:
    """The queue, without what is only there because of a secret that the viewer does not know."""
    return tuple(item._replace(secrets=NO_SECRETS) for item in queue if knows(s, viewer, item.secrets))


def _guess_question(machine: Machine, s: State, viewer: int | None, values: _RandomValues) -> QueuedQuestion:
    """The question that is being put, with new values for any locals that may have come from a secret."""
    queued, captured = s.question, []
    for secret_type, value in zip(machine.questions.current(s).secret_locals, queued.captured, strict=True):
        is_who_is_asked = secret_type == Type("player") and value == queued.asked
        captured.append(values.draw(secret_type) if secret_type and not is_who_is_asked else value)
    # Its figures must stay as untold in the guess as they are in truth.
    secrets = NO_SECRETS if s.is_to_move(viewer) else frozenset([UNSEEN])
    return queued._replace(captured=tuple(captured), secrets=secrets)


def _cards_on_show(machine: Machine, s: State, viewer: int | None) -> set[int]:
    """The cards that a `shown` value names, or a question offers the viewer."""
    compiled = machine.program.compiled
    of_cards = [compiled.values[entry] for entry in compiled.shown if entry.result and entry.result.name == "plant"]
    listed = [result for hook in of_cards for result in shown_results(s, hook)]
    if s.questions and s.is_to_move(viewer) and (question := machine.questions.current(s)).type.name == "plant":
        listed.append(question.options(s, *s.question.captured))
    cards: set[int] = set()
    for value in listed:
        if value is not None:
            cards.update(value if isinstance(value, tuple) else [value])
    return cards


def _redeal_hands(s: State, viewer: int | None, seed: str) -> None:
    """A rival's face-down card can be any unseen one that was always shuffled with it."""
    world, alike = s.world, defaultdict[tuple[bool, ...], list[int]](list)
    if not world.face_down:
        return
    piles = [pile for pile, is_hidden in enumerate(world.hidden_piles) if is_hidden]
    held = [card for owner, hand in enumerate(s.hands) if owner != viewer for card in hand]
    for card in (*held, *(card for pile in piles for card in s.piles[pile] if card not in s.shuffle_history)):
        if card in world.face_down:
            alike[tuple(isinstance(shuffle, tuple) and card in shuffle for shuffle in s.shuffle_history)].append(card)
    swaps: dict[int, int] = {}
    for cards in alike.values():
        swaps.update(zip(cards, shuffled(sorted(cards), seed, _HANDS_COUNTER), strict=True))
    s.hands = tuple(tuple(sorted(swaps.get(card, card) for card in hand)) for hand in s.hands)
    for pile in piles:
        s.piles[pile] = tuple(swaps.get(card, card) for card in s.piles[pile])


def _redeal_cards(s: State, seed: str, on_show: set[int]) -> None:
    """Cards that were shuffled together, and not seen since, can stand in for each other. So can those `on_show`."""
    hidden = [pile for pile, is_hidden in enumerate(s.world.hidden_piles) if is_hidden]
    cards = [card for pile in hidden for card in s.piles[pile]]
    unseen, shuffles = set(cards) - on_show, [on_show.intersection(cards)] if on_show else []
    for entry in reversed(s.shuffle_history):
        if isinstance(entry, int):
            unseen.discard(entry)
        elif shuffle := unseen.intersection(entry):
            shuffles.append(shuffle)
    for depth, shuffle in enumerate(shuffles):
        # Sorting by the earlier shuffles first keeps the true cards from showing through the result.
        neutral = sorted(shuffle)
        for earlier in reversed(shuffles[depth + 1 :]):
            neutral.sort(key=earlier.__contains__)
        replacements = iter(shuffled(neutral, seed, depth))
        cards = [next(replacements) if card in shuffle else card for card in cards]
    for pile in hidden:
        size = len(s.piles[pile])
        dealt, cards = cards[:size], cards[size:]
        s.piles[pile] = tuple(sorted(dealt) if s.world.sorted_piles[pile] else dealt)
    if s.world.hidden_piles[BOX]:  # the deal sorts it, so the place of a known card would tell of the others
        s.piles[BOX] = tuple(sorted(s.piles[BOX], key=lambda card: MAX_NUMBER if card in s.shuffle_history else card))
    # The true shuffles would tell which cards were removed, so the sample remembers them as a single one.
    s.shuffle_history = (tuple(sorted(set[int]().union(*shuffles))),)


def _guess_money(s: State, viewer: int | None, seed: str, wild: bool) -> None:
    """Each rival gets from half to one and a half times a typical purse: the viewer's, or else their income."""
    own = 0 if viewer is None else s.money[viewer]
    s.money = [money if sees_money(s, viewer, owner) else 0 for owner, money in enumerate(s.money)]
    for player, number in enumerate(random_numbers(seed, _MONEY_COUNTER, s.world.players)):
        if player != viewer:
            typical = max(own, s.world.value.income(s, player, len(s.cities[player])), 1)
            committed = s.bid if s.lot is not None and s.leader == player else 0
            usual = typical // 2 + number % (typical + 1)
            s.money[player] = max(number % (2 * typical + LARGEST_GUESS) if wild else usual, committed)
