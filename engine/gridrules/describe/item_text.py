"""Items in words, and the grids that tables are shown in."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from gridrules.describe.items import Item
from gridrules.documents.blocks import Table
from gridrules.ruleset.spans import span_text
from gridrules.source.wording import counted, in_words

SECTIONS = {
    "settings": "Settings",
    "tables": "Tables",
    "fuels": "Fuels",
    "fuel_markets": "Fuel markets",
    "plants": "Plants",
    "slots": "Slots",
    "city_groups": "City groups",
    "cities": "Cities",
    "regions": "Regions",
    "attributes": "Attributes and their defaults",
    "routes": "Routes",
    "round": "The round and set-up",
    "phases": "Phases",
    "actions": "Actions",
    "piles": "Piles",
    "cards": "Other cards",
    "owners": "Automatic owners",
    "rules": "Rules",
    "map": "Map",
    "map_regions": "Regions on the map",
    "map_cities": "Cities on the map",
    "map_links": "Links",
}
ABSENT = "n/a"
_WIDEST_ROW = 11

Case = tuple[str, ...]


def spans(counts: Iterable[int]) -> str:
    """As in `2, 4-6`."""
    runs = ([count for _, count in run] for _, run in groupby(enumerate(counts), lambda each: each[1] - each[0]))
    return ", ".join(span_text(range(run[0], run[-1] + 1)) for run in runs)


def players_text(counts: Sequence[int]) -> str:
    return "1 player" if list(counts) == [1] else f"{spans(counts)} players"


def label(item: Item) -> str:
    return (" - " if item.section == "map_links" else ", ").join([item.name, *item.case])


def plain_words(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Mapping):
        parts = (
            key if each is True else f"{key}: {slot_words(each) if key == 'slots' else plain_words(each)}"
            for key, each in value.items()
        )
        return "; ".join(parts)
    if isinstance(value, list):
        return ", ".join(map(plain_words, value)) or "none"
    return "none" if value is None else str(value)


def slot_words(slots: Any) -> str:
    if not (isinstance(slots, list) and slots):
        return plain_words(slots)
    return ", ".join(f"{slot['price']}" + (f" from Step {slot['step']}" * (slot["step"] > 1)) for slot in slots)


def words(item: Item | None) -> str:
    """An item's value."""
    if item is None:
        return ABSENT
    value = item.value
    match item.section:
        case "plants":
            burnt = f"{value['burns']} {' or '.join(value['fuel'])}" if value["fuel"] else "no fuel"
            burnt = f"{value['burns']} of any fuel" if value["fuel"] == ["any"] else burnt
            others = {key: each for key, each in value.items() if key not in ("fuel", "burns", "powers")}
            return "; ".join(filter(None, [f"{burnt}, powers {value['powers']}", plain_words(others)]))
        case "actions":
            choices = f"chooses {in_words(value['takes'])}" if value.get("takes") else ""
            parts = [f"during {in_words(value.get('during', ()), joiner='or')}", value.get("limit"), choices]
            return "; ".join(filter(None, parts))
        case "fuels":
            return counted(value["tokens"], "token")
        case "fuel_markets":
            room = ", ".join(f"{tokens} at {prices}" for prices, tokens in value.get("spaces", {}).items())
            sold = f"the supply, at {value['price']}" if "price" in value else f"spaces by price: {room or 'none'}"
            return sold + "; bought by naming the market" * ("via" in value)
        case "slots":
            return slot_words(value)
        case "rules":
            return item.says
        case "map":
            sizes = counted(value["cities"], "city", "cities"), counted(value["links"], "link")
            regions = f" in {counted(value['regions'], 'region')}" * bool(value["regions"])
            return f"{value['name']}, with {sizes[0]}{regions}, and {sizes[1]}"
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
    headers = ["", *(players_text(run) if len(runs) > 1 else "Value" for run in runs), *(["From"] if layers else [])]
    titles = {case: ", ".join((shown_as or {}).get(part, part) for part in case) for case in cases}
    rows = [
        [titles[case], *(cell(case, run[0]) for run in runs), *([layers(case)] if layers else [])] for case in cases
    ]
    if len(runs) == 1 and not layers and 1 < len(rows) <= _WIDEST_ROW // 2 + 1:
        yield Table([row[0] for row in rows], [[row[1] for row in rows]], caption)
        return
    units = {row[0].partition(" ")[2] for row in rows if row[0][:1].isdigit()}
    sources = {row[-1] for row in rows} if layers else set()
    if len(runs) > 1 or len(rows) < _WIDEST_ROW or len(units) != 1 or len(sources) > 1:
        yield Table(headers, rows, caption)
        return
    caption += "".join(f" From {source}." for source in sources)
    for start in range(0, len(rows), _WIDEST_ROW):
        some = rows[start : start + _WIDEST_ROW]
        headers = [*units, *(row[0].partition(" ")[0] for row in some)]
        yield Table(headers, [["", *(row[1] for row in some)]], "" if start else caption)


def without_empty_columns(headers: Sequence[str], rows: Sequence[Sequence[str]]) -> Table:
    kept = [column for column in range(len(headers)) if any(row[column] for row in rows)]
    return Table([headers[column] for column in kept], [[row[column] for column in kept] for row in rows])
