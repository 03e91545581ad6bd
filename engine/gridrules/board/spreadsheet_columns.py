"""The spreadsheets of a map: which columns they have, and what type their cells are."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import NamedTuple

from gridrules.board.game_map import City
from gridrules.source.allowed_warnings import ALLOW_COLUMN
from gridrules.source.diagnostics import error
from gridrules.source.located import Location, Map
from gridrules.source.spreadsheet import cell_value, read_table

COORDINATES = ("lat", "lon", "x", "y")
LINK_COLUMNS = ("from", "to", "cost")

_GROUPED = re.compile(r"-?[1-9][0-9]{0,2}(?:[.,'\s][0-9]{3})+")

_CITY_HEADERS = {
    "name": "city",
    "city name": "city",
    "cities": "city",
    "town": "city",
    "latitude": "lat",
    "longitude": "lon",
    "long": "lon",
    "lng": "lon",
}
# As in `Latitud` and `Lon (deg)`, but not `Late start` or `Long river`.
_POSITION_HEADERS = {
    "lat": re.compile(r"(lat|latitu[dt]\w*)([\W_].*)?"),
    "lon": re.compile(r"(lon|lng|longitu[dt]\w*)([\W_].*)?|long\.? ?(\(.*)?"),
}
_LINK_HEADERS = {"city 1": "from", "city 2": "to", "source": "from", "target": "to", "price": "cost"}


class Entry(NamedTuple):
    """A region, city or link as written, in YAML or in a row, and not yet checked. A link has no name."""

    name: str
    fields: Map
    where: Location


def read_regions(path: Path) -> list[Entry]:
    return _named(read_table(path, ["region"], {"name": "region"}, "regions"), "region", (), ())


def read_cities(path: Path) -> list[Entry]:
    rows = read_table(path, ["city"], _CITY_HEADERS, "cities")
    columns = {column for row in rows for column in row}
    meant = {
        column: name
        for name, pattern in _POSITION_HEADERS.items()
        for column in columns
        if name not in columns and pattern.fullmatch(column)
    }
    if meant:
        rows = read_table(path, ["city"], _CITY_HEADERS | meant, "cities")
    return _named(rows, "city", ["region"], COORDINATES)


def read_links(path: Path) -> list[Entry]:
    rows = read_table(path, LINK_COLUMNS, _LINK_HEADERS, "links")
    return [Entry("", _typed(row, {"cost": "number"}, ()), row.where) for row in rows]


def city_fields(city: City) -> dict[str, object]:
    """What a file says of a city besides its name. A whole `x` or `y` is written without decimals."""
    flat = [int(value) if value is not None and value.is_integer() else value for value in (city.x, city.y)]
    own = zip(("region", *COORDINATES), (city.region, city.lat, city.lon, *flat), strict=True)
    return {**{key: value for key, value in own if value is not None}, **city.attributes}


def _named(rows: list[Map], name: str, texts: Collection[str], numbers: Collection[str]) -> list[Entry]:
    """Rows as entries. A column of whole numbers is read as such; any other extra column as text."""
    kinds = dict.fromkeys(numbers, "number") | dict.fromkeys(texts, "text")
    for column in {column for row in rows for column in row} - set(kinds):
        whole = all(type(cell_value(row[column])) is int for row in rows if column in row)
        kinds[column] = "number" if whole else "text"
    for column in sorted(set(kinds) - {name, "lat", "lon", *texts}):
        _refuse_grouped_digits(column, [row for row in rows if column in row], decimals=column in numbers)
    return [Entry(row.get(name, ""), _typed(row, kinds, (name, ALLOW_COLUMN)), row.at(name)) for row in rows]


def _refuse_grouped_digits(column: str, rows: list[Map], *, decimals: bool) -> None:
    """In a column of numbers, 1,200 and 1.200 may each mean two things, so we ask rather than guess."""
    grouped = [row for row in rows if _GROUPED.fullmatch(row[column])]
    whole = [row for row in rows if row[column].lstrip("-").isdigit()]
    if grouped and len(grouped) + len(whole) == len(rows) and (whole or not decimals):
        message = f"'{grouped[0][column][:60]}' may or may not have a thousands separator"
        hint = "format the column as plain numbers, without separators"
        raise error("bad-number", message, grouped[0].at(column), hint)


def _typed(row: Map, kinds: Mapping[str, str], omit: Collection[str]) -> Map:
    fields = Map(row.where)
    for column, text in row.items():
        if column not in omit:
            value = cell_value(text, booleans=False) if kinds.get(column) == "number" else text
            key = re.sub(r"\W+", "_", column).strip("_") or column
            if key in fields:
                raise error("duplicate-column", f"two columns would both be called '{key}'", row.key_at(column))
            fields.put(key, value, *row.places[column])
    return fields
