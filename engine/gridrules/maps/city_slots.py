"""A city's slots as an author writes them: `10/15/20`, with `X` for a closed one and `10@1` for a step of its own."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from gridrules.language.rule_facts import facts
from gridrules.maps.game_map import CitySlot, GameMap
from gridrules.source.allowed_warnings import warning
from gridrules.source.diagnostics import Diagnostic

SLOTS = "slots"
MOST_SLOTS = 12
HOW_TO_WRITE = f"give up to {MOST_SLOTS} prices in order, as in 10 15 20, with X for a closed slot"

_SLOT = re.compile(r"([0-9]{1,3})(?:@([1-9]))?")
_CLOSED = ("x", "-", "\N{EN DASH}", "\N{MULTIPLICATION SIGN}")
_SEPARATOR = re.compile(r"\s*[/,;|]\s*|\s+|(?<=[0-9xX])[-\N{EN DASH}](?=[0-9xX])")


def slots_from(words: Iterable[object]) -> tuple[CitySlot, ...] | None:
    """The slots that the words stand for, or None if they are not slots."""
    slots = []
    for word in map(str, words):
        if found := _SLOT.fullmatch(word):
            price, step = found.groups()
            slots.append(CitySlot(int(price), int(step) if step else None))
        elif word.lower() in _CLOSED:
            slots.append(CitySlot(None))
        else:
            return None
    return tuple(slots) if 0 < len(slots) <= MOST_SLOTS else None


def slots_in_cell(text: str) -> tuple[CitySlot, ...] | None:
    return slots_from(_SEPARATOR.split(text))


def with_slots_left_to_rules(game_map: GameMap, rules: Iterable[str]) -> GameMap:
    """The map without its cities' own slots, if rules read their column as `city.slots` and so give it its meaning."""
    from_column = any(city.slots and SLOTS in city.attributes for city in game_map.cities)
    if not (from_column and any(SLOTS in facts(rule).attributes for rule in rules)):
        return game_map
    return replace(game_map, cities=tuple(replace(city, slots=()) for city in game_map.cities))


def slots_written_as_text(game_map: GameMap) -> Iterator[Diagnostic]:
    """A warning for the first city whose attribute looks as if it were meant to be its slots."""
    for city in game_map.cities:
        meant = slots_in_cell(str(city.attributes.get(SLOTS, ""))) or ()
        if len(meant) > 1 and not city.slots:
            advice = f"for slots, write a list: [{', '.join(map(str, slot_words(meant)))}]"
            yield warning("odd-attribute", f"'{SLOTS}' is text here, which only rules can read", city.where, advice)
            return


def slot_words(slots: Iterable[CitySlot]) -> list[int | str]:
    return ["X" if price is None else f"{price}@{step}" if step else price for price, step in slots]
