"""Items in words, and the grids that tables are shown in."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from gridrules.describe.items import Item
from gridrules.documents.blocks import Table
from gridrules.ruleset.sections import SECTIONS
from gridrules.ruleset.spans import span_text
from gridrules.source.wording import capitalised, consecutive_runs, counted, in_words, spoken

# The heading of each section of items, in order.
TITLES = {
    "settings": "Settings",
    **{section.key: section.title for section in SECTIONS if section.title},
    "map_regions": "Regions on the map",
    "map_cities": "Cities on the map",
    "map_links": "Links",
}
ABSENT = "n/a"
_WIDEST_ROW = 11

Case = tuple[str, ...]


def spans(counts: Iterable[int]) -> str:
    """As in `2, 4-6`."""
    return ", ".join(map(span_text, consecutive_runs(counts)))


def players_text(counts: Sequence[int]) -> str:
    return "1 player" if list(counts) == [1] else f"{spans(counts)} players"


def printed_name(name: str) -> str:
    """A name from a ruleset as a title for players: `Natural gas` for `natural_gas`, and `Gate 2` for `gate2`."""
    return capitalised(re.sub(r"(?<=[^\W\d]{2})(?=\d+$)", " ", spoken(name).replace("-", " ")))


def piece_name(piece: Item) -> str:
    """What players call a card, a pile or an owner: the `name` that its author gave it, just as it is written."""
    return str(piece.value.get("name") or printed_name(piece.name))


def label(item: Item) -> str:
    return (" - " if item.section == "map_links" else ", ").join([item.name, *item.case])


def plain_words(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Mapping):
        parts = (
            key if inner is True else f"{key}: {slot_words(inner) if key == 'slots' else plain_words(inner)}"
            for key, inner in value.items()
        )
        return "; ".join(parts)
    if isinstance(value, list):
        return ", ".join(map(plain_words, value)) or "none"
    return "none" if value is None else str(value)


def slot_words(slots: Any) -> str:
    if not (isinstance(slots, list) and slots):
        return plain_words(slots)
    return ", ".join(
        f"{slot['price']} from Step {slot['step']}" if slot["step"] > 1 else str(slot["price"]) for slot in slots
    )


def _spaces_words(spaces: Mapping[str, int]) -> str:
    """From the room at each price, or run of prices."""
    by_room: dict[int, list[str]] = {}
    for prices, room in spaces.items():
        by_room.setdefault(room, []).append(str(prices))
    parts = (
        f"{counted(room, 'space')} at {'a' if in_words(prices).isdecimal() else 'each'} price of {in_words(prices)}"
        for room, prices in by_room.items()
    )
    return ", ".join(parts) or "no spaces"


def _counter_words(counter: Mapping[str, Any]) -> str:
    if "prices" in counter:
        return f"for sale, cheapest first; {_spaces_words(counter['prices'])}"
    return f"{counter['tokens']} in the supply" if "tokens" in counter else "the supply never runs out"


def words(item: Item | None) -> str:
    """An item's value."""
    if item is None:
        return ABSENT
    value = item.value
    match item.section:
        case "plants":
            burnt = f"{value['burns']} {' or '.join(value['fuel'])}" if value["fuel"] else "no fuel"
            burnt = f"{value['burns']} of any fuel" if value["fuel"] == ["any"] else burnt
            others = {key: fact for key, fact in value.items() if key not in ("fuel", "burns", "powers")}
            return "; ".join(filter(None, [f"{burnt}, powers {value['powers']}", plain_words(others)]))
        case "actions":
            choices = f"chooses {in_words(value['takes'])}" if value.get("takes") else ""
            parts = [f"during {in_words(value.get('during', ()), joiner='or')}", value.get("limit"), choices]
            return "; ".join(filter(None, parts))
        case "fuels":
            return counted(value["tokens"], "token")
        case "counters":
            return _counter_words(value)
        case "fuel_markets":
            sold = f"the supply, at {value['price']}" if "price" in value else _spaces_words(value["spaces"])
            return f"{sold}; bought by naming the market" if "via" in value else sold
        case "slots":
            return slot_words(value)
        case "rules":
            return item.says
        case "map":
            cities = counted(value["cities"], "city", "cities")
            if value["regions"]:
                cities += f" in {counted(value['regions'], 'region')}"
            return f"{value['name']}, with {cities}, and {counted(value['links'], 'link')}"
    return plain_words(value) or item.says or "present"


def grid(
    caption: str,
    cases: Sequence[Case],
    counts: Sequence[int],
    cell: Callable[[Case, int], str],
    layers: Callable[[Case], str] | None = None,
    shown_as: Mapping[str, str] | None = None,
) -> Iterator[Table]:
    """A row for each case, and a column for each run of player counts. A single column is laid on its side."""
    runs = [list(run) for _, run in groupby(counts, lambda count: [cell(case, count) for case in cases])]
    titles = [", ".join((shown_as or {}).get(key, key) for key in case) for case in cases]
    columns = {players_text(run) if len(runs) > 1 else "Value": [cell(case, run[0]) for case in cases] for run in runs}
    sources = [layers(case) for case in cases] if layers else []
    if len(runs) == 1:
        (values,) = columns.values()
        if not layers and 1 < len(cases) <= _WIDEST_ROW // 2 + 1:
            yield Table(titles, [values], caption)
            return
        if len(cases) >= _WIDEST_ROW and len(set(sources)) <= 1 and (unit := _shared_unit(titles)) is not None:
            yield from _in_strips(f"{caption} From {sources[0]}." if sources else caption, unit, titles, values)
            return
    if layers:
        columns["From"] = sources
    yield Table(["", *columns], [list(row) for row in zip(titles, *columns.values(), strict=True)], caption)


def _shared_unit(titles: Sequence[str]) -> str | None:
    """What titles such as `3 cities` count, if they all count the same."""
    units = {unit for number, _, unit in (title.partition(" ") for title in titles) if number[:1].isdigit()}
    return units.pop() if len(units) == 1 else None


def _in_strips(caption: str, unit: str, titles: Sequence[str], values: Sequence[str]) -> Iterator[Table]:
    """A long column of values, as several tables of one row."""
    for start in range(0, len(titles), _WIDEST_ROW):
        strip = slice(start, start + _WIDEST_ROW)
        numbers = [title.split(" ")[0] for title in titles[strip]]
        yield Table([unit, *numbers], [["", *values[strip]]], "" if start else caption)


def without_empty_columns(headers: Sequence[str], rows: Sequence[Sequence[str]]) -> Table:
    kept = [column for column in range(len(headers)) if any(row[column] for row in rows)]
    return Table([headers[column] for column in kept], [[row[column] for column in kept] for row in rows])
