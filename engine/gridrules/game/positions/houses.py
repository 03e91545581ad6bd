"""A position's zone and houses. `houses` says who is on each slot; `cities` names or counts each owner's."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from gridrules.game.positions.reader import Mismatch, Position, Written, thing_named
from gridrules.language.types import NUMBER, Type
from gridrules.model.naming import encode
from gridrules.model.network import open_slot, put_house, remove_house
from gridrules.model.state import State

_SLOTS = "the owner of each slot, as in [NAME, null]"


def read_regions(s: State, position: Position) -> tuple[int, ...] | None:
    if "regions" not in position:
        return None
    written = Written(position, "regions")
    if not (regions := written.things(s, "region")):
        raise written.impossible("a zone needs at least one region")
    return tuple(sorted(regions))


def set_houses(s: State, given: Position) -> None:
    """Fill the exact slots of `houses`, then the named `cities`, and last those that are only counted."""
    networks = list(Written(given, "cities").by_thing(s, "player"))
    for owner, _ in networks:
        for city in s.cities[owner]:
            remove_house(s, owner, city)
    for city, written in Written(given, "houses").by_thing(s, "city"):
        _fill_slots(s, city, written)
    for owner, written in networks:
        if not isinstance(written.value, int):
            _build_in_named_cities(s, owner, written)
    for owner, written in networks:
        if isinstance(written.value, int):
            _build_in_emptiest_cities(s, owner, written)


def _fill_slots(s: State, city: int, written: Written) -> None:
    slots = written.items(_SLOTS)
    for owner in s.houses[city]:
        if owner is not None:
            remove_house(s, owner, city)
    for slot, item in enumerate(slots):
        if item.value is not None:
            _put(s, item.thing(s, "player"), city, slot, item)


def _build_in_named_cities(s: State, owner: int, written: Written) -> None:
    cities = written.things(s, "city")
    for city, item in zip(cities, written.items(), strict=True):
        if owner not in s.houses[city]:
            _put(s, owner, city, _free_slot(s, owner, city), item)
    s.cities[owner] = tuple(dict.fromkeys([*cities, *s.cities[owner]]))


def _build_in_emptiest_cities(s: State, owner: int, written: Written) -> None:
    for _ in range(written.amount(s) - len(s.cities[owner])):
        others = [city for city in s.zone.cities if owner not in s.houses[city]]
        others.sort(key=lambda city: len(s.houses[city]) - s.houses[city].count(None))
        city = next((city for city in others if _free_slot(s, owner, city) is not None), None)
        if city is None:
            raise written.impossible(f"the zone has too few open slots in step {s.step}")
        _put(s, owner, city, _free_slot(s, owner, city), written)


def _free_slot(s: State, owner: int, city: int) -> int | None:
    """The cheapest that is open to a player; an automatic owner takes the first that is empty."""
    if owner < s.world.players:
        return open_slot(s, owner, city)
    return s.houses[city].index(None) if None in s.houses[city] else None


def _put(s: State, owner: int, city: int, slot: int | None, written: Written) -> None:
    name = s.world.names["city"][city]
    if city not in s.zone.inside:
        raise written.impossible(f"{name} is outside the playing zone")
    if slot is None or slot >= len(s.houses[city]) or owner in s.houses[city]:
        raise written.impossible(f"{name} has no slot for this house of {s.names[owner]} in step {s.step}")
    if len(s.cities[owner]) >= s.world.value.house_limit(s, owner):
        raise written.impossible(f"{s.names[owner]} does not have this many houses")
    put_house(s, owner, city, slot)


def compare_cities(s: State, expected: Written) -> Iterator[Mismatch]:
    for owner, written in expected.by_thing(s, "player"):
        what = f"cities of {written.key}"
        if isinstance(written.value, int):
            yield from written.compare(s, what, NUMBER, len(s.cities[owner]))
        else:
            yield from written.compare(s, what, Type("city").listed, s.cities[owner], any_order=True)


def compare_houses(s: State, expected: Written) -> Iterator[Mismatch]:
    """Empty slots at the end may be left out."""
    for city, written in expected.by_thing(s, "city"):
        owners = [thing_named(s, Type("player").maybe, item.value, written.where) for item in written.items(_SLOTS)]
        left_out = len(s.houses[city]) - len(owners)
        if (*owners, *[None] * left_out) != s.houses[city]:
            actual = encode(s, Type("player").listed, s.houses[city])
            yield Mismatch(written.where, f"houses in {written.key}", written.value, actual)


def write_houses(s: State) -> dict[str, Any]:
    houses = {}
    for city in s.zone.cities:
        if taken := [slot for slot, owner in enumerate(s.houses[city]) if owner is not None]:
            houses[s.world.names["city"][city]] = encode(s, Type("player").listed, s.houses[city][: taken[-1] + 1])
    return houses
