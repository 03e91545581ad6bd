"""The spreadsheets of a map: which columns they have, and what type their cells are."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from gridrules.maps.city_slots import HOW_TO_WRITE, SLOTS, slot_words, slots_in_cell
from gridrules.maps.game_map import City, CitySlot, GameMap, Link, Region
from gridrules.source.allowed_warnings import ALLOW_COLUMN
from gridrules.source.diagnostics import CONTROL, Diagnostic, error
from gridrules.source.limits import MAX_ATTRIBUTES, MAX_NAME_LENGTH
from gridrules.source.located import Location, Map
from gridrules.source.sheets.spreadsheet import SheetRows, cell_value, read_table
from gridrules.source.sheets.workbook import Sheet

COORDINATES = ("lat", "lon", "x", "y")
LINK_COLUMNS = ("from", "to", "cost")
COLOUR_COLUMNS = ("region_colour", "region_color", "colour", "color")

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
_LINK_ENDS = {
    **{
        f"{word}{gap}{one}": f"{word}{gap}{other}"
        for word in ("city", "town")
        for gap in " _"
        for one, other in ("12", "ab")
    },
    **{"city1": "city2", "from city": "to city", "source": "target", "start": "end", "origin": "destination"},
}
_LINK_HEADERS = {**dict.fromkeys(_LINK_ENDS, "from"), **dict.fromkeys(_LINK_ENDS.values(), "to"), "price": "cost"}
_DATE = re.compile(r".*(19|20)[0-9]{2}.*|[0-9]+[-. ]+[^\W\d]{3,}.*|[^\W\d]{3,}[-. ]+[0-9]+")


class MapEntry(NamedTuple):
    """A region, city or link as written, in YAML or in a row, and not yet checked. A link has no name."""

    name: str
    fields: Map
    where: Location
    slots: tuple[CitySlot, ...] = ()  # from a column


class TableReader:
    """Reads a map's tables, and keeps what there is to say about them."""

    def __init__(self, encoding: str = "") -> None:
        self.encoding = encoding
        self.notes: list[Diagnostic] = []
        self.tables: dict[str, SheetRows] = {}  # by kind
        self.unread_link_columns: list[str] = []

    def regions(self, path: Path, sheet: Sheet | None = None) -> list[MapEntry]:
        rows = read_table(path, ["region"], {"name": "region"}, sheet or "regions", self.encoding)
        return _named(self._kept("regions", rows), "region", (), ())

    def cities(self, path: Path) -> list[MapEntry]:
        rows = read_table(path, ["city"], _CITY_HEADERS, "cities", self.encoding)
        columns = {column for row in rows for column in row}
        meant = {
            column: name
            for name, pattern in _POSITION_HEADERS.items()
            for column in columns
            if name not in columns and pattern.fullmatch(column)
        }
        if meant:
            rows = read_table(path, ["city"], _CITY_HEADERS | meant, "cities", self.encoding)
        return self._with_slots(_named(self._kept("cities", rows), "city", ["region"], COORDINATES))

    def links(self, path: Path, sheet: Sheet | None = None, headers: Mapping[str, str] | None = None) -> list[MapEntry]:
        rows = read_table(path, LINK_COLUMNS, headers or _LINK_HEADERS, sheet or "links", self.encoding)
        rows.notes = [note for note in rows.notes if note.code != "bad-cell"]  # they may be in an author's notes
        further = list(dict.fromkeys(column for row in rows for column in row if column not in LINK_COLUMNS))
        attributes = [column for column in further if _can_be_an_attribute(column, rows)][:MAX_ATTRIBUTES]
        self.unread_link_columns = [column for column in further if column not in attributes]
        kinds = {column: _kind_of(column, rows) for column in attributes} | {"cost": "number"}
        links, listed = [], dict[tuple[str, str, str], Map]()
        for row in self._kept("links", rows):
            link = _typed(row, kinds, self.unread_link_columns)
            start, end, cost = (str(link.get(column)).casefold() for column in LINK_COLUMNS)
            # A table often lists each link from both of its ends. Either row may have its attributes.
            if (first := listed.get((end, start, cost))) and _attributes_agree(first, link):
                for key in [key for key in link if key not in first]:
                    first.put(key, link[key], *link.places[key])
            else:
                links.append(MapEntry("", link, row.where))
            listed[start, end, cost] = link
        return links

    def _kept(self, kind: str, table: SheetRows) -> SheetRows:
        self.tables[kind] = table
        self.notes += table.notes
        return table

    def _with_slots(self, cities: list[MapEntry]) -> list[MapEntry]:
        """The cities with the slots that their column gives. Plain numbers or words there are only an attribute."""
        cells = [city.fields for city in cities if isinstance(city.fields.get(SLOTS), str)]
        wrong = [fields for fields in cells if not slots_in_cell(fields[SLOTS])]
        if not any(character.isdigit() for fields in cells for character in fields[SLOTS]) and wrong:
            return cities
        for fields in wrong:
            message, hint = f"'{fields[SLOTS][:60]}' is not a list of slots", HOW_TO_WRITE
            if _DATE.fullmatch(fields[SLOTS][:60]):
                hint = "the spreadsheet has made a date of it; type it again with spaces, as in 10 15 20"
            self.notes.append(Diagnostic("bad-cell", message, fields.at(SLOTS), hint, "warning"))
        if wrong or not cells:
            return cities
        return [city._replace(slots=slots_in_cell(city.fields.get(SLOTS, "")) or ()) for city in cities]


def city_fields(city: City) -> dict[str, object]:
    """What a file says of a city besides its name. A whole `x` or `y` is written without decimals."""
    flat = [int(value) if value is not None and value.is_integer() else value for value in (city.x, city.y)]
    own = zip(("region", *COORDINATES), (city.region, city.lat, city.lon, *flat), strict=True)
    slots = {SLOTS: slot_words(city.slots)} if city.slots else {}
    return {**{key: value for key, value in own if value is not None}, **city.attributes, **slots}


def link_items(link: Link) -> list[object]:
    """A link as a map file has it."""
    items: list[object] = [link.a, link.b, link.cost]
    return [*items, dict(link.attributes)] if link.attributes else items


def _named(rows: list[Map], name: str, texts: Collection[str], numbers: Collection[str]) -> list[MapEntry]:
    """Rows as entries. A column of whole numbers is read as such; any other extra column as text."""
    kinds = dict.fromkeys(numbers, "number") | dict.fromkeys(texts, "text")
    for column in {column for row in rows for column in row} - set(kinds):
        kinds[column] = _kind_of(column, rows)
    for column in sorted(set(kinds) - {name, "lat", "lon", SLOTS, *texts}):
        _refuse_grouped_digits(column, [row for row in rows if column in row], decimals=column in numbers)
    return [MapEntry(row.get(name, ""), _typed(row, kinds, (name, ALLOW_COLUMN)), row.at(name)) for row in rows]


def _kind_of(column: str, rows: list[Map]) -> str:
    return "number" if all(type(cell_value(row[column])) is int for row in rows if column in row) else "text"


def _attributes_agree(one: Map, other: Map) -> bool:
    shared = (key for key in one if key in other and key not in LINK_COLUMNS)
    return all(str(one[key]).casefold() == str(other[key]).casefold() for key in shared)


def _key_for(column: str) -> str:
    return re.sub(r"\W+", "_", column).strip("_") or column


def _can_be_an_attribute(column: str, rows: list[Map]) -> bool:
    """A further column of links may be for the author's own notes, so one that will not do is passed over."""
    key = _key_for(column)
    is_a_name = key.isidentifier() and len(key) <= MAX_NAME_LENGTH and key not in ("city", "region", ALLOW_COLUMN)
    return is_a_name and not any(CONTROL.search(row.get(column, "")) for row in rows)


def _refuse_grouped_digits(column: str, rows: list[Map], *, decimals: bool) -> None:
    """Raise if a column of numbers holds 1,200 or 1.200. Each may mean two things, so we ask rather than guess."""
    grouped = [row for row in rows if _GROUPED.fullmatch(row[column])]
    whole = [row for row in rows if row[column].lstrip("-").isdecimal()]
    if decimals and grouped:  # 1.200 beside 950 is in doubt, but not 1.125 beside 3, nor 120.125 beside 150
        largest = max(abs(int(re.split(r"[^-0-9]", row[column][:20])[0])) for row in grouped)
        if not any(abs(float(row[column].lstrip("-")[:20])) >= max(100, 10 * largest) for row in whole):
            return
    if grouped and len(grouped) + len(whole) == len(rows):
        message = f"'{grouped[0][column][:60]}' may or may not have a thousands separator"
        hint = "format the column as plain numbers, without separators"
        if decimals:
            hint += "; or show four decimals"
        raise error("bad-number", message, grouped[0].at(column), hint)


def _typed(row: Map, kinds: Mapping[str, str], omit: Collection[str]) -> Map:
    fields = Map(row.where)
    for column, text in row.items():
        if column not in omit:
            value = cell_value(text, booleans=False) if kinds.get(column) == "number" else text
            key = _key_for(column)
            if key in fields:
                raise error("duplicate-column", f"two columns would both be called '{key}'", row.key_at(column))
            fields.put(key, value, *row.places[column])
    return fields


def with_region_colours(game_map: GameMap) -> GameMap:
    """Each region that has no colour of its own gets the one that its cities give. One of them is enough."""
    notes = list(game_map.notes)
    given: dict[str | None, dict[str, str]] = {}
    for city in game_map.cities:
        colour = next((city.attributes[key] for key in COLOUR_COLUMNS if key in city.attributes), None)
        if isinstance(colour, str) and city.region:
            colours = given.setdefault(city.region, {})
            if len(colours) == 1 and colour.casefold() not in colours:
                message = (
                    f"'{city.name}' is {colour[:30]}, unlike others in '{city.region}', so the region has no colour"
                )
                hint = "give the cities of a region one colour, or rename the column if it means something else"
                notes.append(Diagnostic("odd-attribute", message, city.where, hint, "warning"))
            colours.setdefault(colour.casefold(), colour)

    def coloured(region: Region) -> Region:
        colours = list(given.get(region.name, {}).values())
        if len(colours) != 1 or region.attributes.keys() & COLOUR_COLUMNS:
            return region
        return replace(region, attributes={**region.attributes, "colour": colours[0]})

    return replace(game_map, regions=tuple(map(coloured, game_map.regions)), notes=tuple(notes))
