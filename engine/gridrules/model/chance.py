"""Randomness. Each outcome comes from the record if it gives one, else from the seed, and is remembered."""

from __future__ import annotations

import struct
from collections.abc import Callable, Sequence
from hashlib import shake_128
from typing import Any, TypeVar

from gridrules.language.runtime import Failure, metered
from gridrules.language.types import Type
from gridrules.model.declaring import implements
from gridrules.model.effects import LotsDrawn, report
from gridrules.model.hooks import UnusableValue
from gridrules.model.naming import UnknownName, decode, name_of
from gridrules.model.players import set_order
from gridrules.model.playing_zone import allowed_zones, set_zone
from gridrules.model.secrecy import UNSEEN, read_secret
from gridrules.model.state import ChanceOutcome, State
from gridrules.model.world import DECK

T = TypeVar("T")

# A record's `deal` keeps outcomes under these keys: during the deal, the deck's later shuffles, and the rest.
DEALING, SHUFFLES, RANDOM = "dealing", "shuffles", "random"
MAX_OUTCOMES = 5000


class ScriptMismatch(Failure):
    """A record dictates an outcome that is not possible at this point."""


def random_numbers(seed: object, counter: int, count: int) -> tuple[int, ...]:
    """A standard hash of the seed and a counter, so the same on every platform and Python version."""
    return struct.unpack(f"<{count}Q", shake_128(f"{seed}/{counter}".encode()).digest(8 * count))


def shuffled(items: Sequence[T], seed: object, counter: int) -> tuple[T, ...]:
    keys = random_numbers(seed, counter, len(items))
    return tuple([items[place] for place in sorted(range(len(items)), key=keys.__getitem__)])


def _outcome(
    s: State, stream: str, kind: str, by_chance: tuple[Any, ...], possible: Callable[[tuple[Any, ...]], bool]
) -> tuple[Any, ...]:
    """Give and remember the stream's next outcome: the record's if it dictates one, or else that `by_chance`."""
    if len(s.outcomes) >= MAX_OUTCOMES:
        raise Failure(f"a game may use chance at most {MAX_OUTCOMES:,} times")
    stream = DEALING if s.dealing else stream
    outcome, scripted = by_chance, s.script.get(stream, ())
    if scripted and (place := sum(earlier.stream == stream for earlier in s.outcomes)) < len(scripted):
        try:
            outcome = decode(s, Type(kind, is_list=True), list(scripted[place]))
        except UnknownName as problem:
            raise ScriptMismatch(f"entry {place + 1} of the deal's `{stream}`: {problem}") from None
        if not possible(outcome):
            example = [name_of(s, kind, thing) for thing in sorted(by_chance)]
            raise ScriptMismatch(
                f"entry {place + 1} of the deal's `{stream}` cannot happen here; one that could is {example}"
            )
    s.outcomes += (ChanceOutcome(stream, kind, outcome),)
    return outcome


def _reordered(s: State, stream: str, kind: str, items: tuple[int, ...]) -> tuple[int, ...]:
    by_chance = shuffled(metered(s, items), s.seed, len(s.outcomes))
    return _outcome(s, stream, kind, by_chance, lambda given: sorted(given) == sorted(items))


def _one_of(s: State, kind: str, choices: Sequence[tuple[Any, ...]]) -> tuple[Any, ...]:
    (number,) = random_numbers(s.seed, len(s.outcomes), 1)
    return _outcome(s, RANDOM, kind, choices[number % len(choices)], lambda given: given in choices)


def pick(s: State, items: tuple[Any, ...], kind: str) -> tuple[Any, ...]:
    report(s, LotsDrawn())
    read_secret(s, UNSEEN)
    return _one_of(s, kind, [(item,) for item in items]) if items else ()


@implements("procedure", "shuffle(pile: pile)", phrase="{pile} is shuffled")
def shuffle(s: State, pile: int) -> None:
    """Shuffle a pile. A sorted pile stays sorted."""
    if not s.world.sorted_piles[pile]:
        s.piles[pile] = _reordered(s, SHUFFLES if pile == DECK else RANDOM, "plant", s.piles[pile])
        if s.world.hidden_piles[pile]:
            s.shuffle_history += (tuple(sorted(s.piles[pile])),)
        else:
            report(s, LotsDrawn())


@implements("procedure", "shuffle_order()", phrase="the player order is drawn by lot")
def shuffle_order(s: State) -> None:
    """Draw lots for the player order."""
    report(s, LotsDrawn())
    set_order(s, _reordered(s, RANDOM, "player", s.order))


@implements("procedure", "draw_zone()", phrase="the playing zone is drawn at random")
def draw_zone(s: State) -> None:
    """Play on `regions_in_play` connected regions, drawn at random. A map without regions is played whole."""
    if not s.dealing:
        raise Failure("the zone can only be drawn during the deal")
    if zones := allowed_zones(s):
        set_zone(s, _one_of(s, "region", zones))
    elif "regions" not in s.script:
        size = s.world.value.regions_in_play(s)
        message = f"the map has no valid zone of {size} connected regions; see the setting `regions_in_play`"
        raise UnusableValue(message, "zone_allowed", "zone_connected", "regions_in_play")
