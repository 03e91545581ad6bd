"""A position's counters: with owners, on plants and in cities. A counter that is not named is 0."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Final

from gridrules.game.positions.reader import Mismatch, Position, Written
from gridrules.language.types import NUMBER
from gridrules.model.counters import Holder, count_at, set_count, supply_of
from gridrules.model.naming import name_of
from gridrules.model.state import State
from gridrules.model.world import Place

KEYS: Final[dict[str, Holder]] = {"counters": "player", "plant_counters": "plant", "city_counters": "city"}


def set_counters(s: State, given: Position) -> None:
    last_mention: dict[int, Written] = {}
    for key, holder in KEYS.items():
        for thing, holdings in Written(given, key).by_thing(s, holder):
            written = dict(holdings.by_thing(s, "counter"))
            last_mention |= written
            for counter in range(len(s.world.counters)):
                set_count(s, counter, Place(holder, thing), written[counter].amount(s) if counter in written else 0)
    for counter, mention in last_mention.items():
        if supply_of(s, counter) < 0:
            kind = s.world.counters[counter]
            out = sum(count for (held, _), count in s.counters.items() if held == counter)
            raise mention.impossible(f"this position needs {kind.counted(out)}, and there are not so many")


def compare_counters(holder: Holder, s: State, expected: Written) -> Iterator[Mismatch]:
    names = s.world.names["counter"]
    for thing, holdings in expected.by_thing(s, holder):
        counts = {names[counter]: written.thing(s, NUMBER) for counter, written in holdings.by_thing(s, "counter")}
        wanted, actual = {name: count for name, count in counts.items() if count}, _at(s, Place(holder, thing))
        if wanted != actual:
            yield Mismatch(holdings.where, f"counters of {holdings.key}", wanted, actual)


def write_counters(holder: Holder, s: State) -> dict[Any, dict[str, int]]:
    things = range(len(s.names)) if holder == "player" else s.world.names[holder]
    return {name_of(s, holder, thing): _at(s, Place(holder, thing)) for thing in things}


def _at(s: State, place: Place) -> dict[str, int]:
    counts = {name: count_at(s, counter, place) for counter, name in s.world.names["counter"].items()}
    return {name: count for name, count in counts.items() if count}
