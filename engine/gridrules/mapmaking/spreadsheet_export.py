"""A map as the spreadsheets that `import` reads."""

from __future__ import annotations

import codecs
from collections.abc import Mapping, Sequence
from decimal import Decimal

from gridrules.maps.city_slots import SLOTS
from gridrules.maps.game_map import GameMap
from gridrules.maps.spreadsheet_columns import COORDINATES, LINK_COLUMNS, city_fields
from gridrules.source.sheets.spreadsheet import csv_bytes
from gridrules.source.sheets.workbook import workbook_bytes

Table = list[list[object]]


def map_files(game_map: GameMap, stem: str, as_workbook: bool) -> dict[str, bytes]:
    """The content of each file, by its name."""
    if as_workbook:
        return {f"{stem}.xlsx": workbook_bytes(_tables(game_map), game_map.credit)}
    return {f"{stem}.{kind}.csv": _marked(csv_bytes(table)) for kind, table in _tables(game_map).items()}


def _marked(content: bytes) -> bytes:
    """Without a byte order mark, Excel garbles accents."""
    return content if content.isascii() else codecs.BOM_UTF8 + content


def _tables(game_map: GameMap) -> dict[str, Table]:
    cities = [{"city": city.name, **city_fields(city)} for city in game_map.cities]
    for city in cities:
        if isinstance(slots := city.get(SLOTS), list):
            city[SLOTS] = " ".join(map(str, slots))  # Excel would take 10/15/20 for a date
    _align_decimals(cities)
    links = [{"from": link.a, "to": link.b, "cost": link.cost, **link.attributes} for link in game_map.links]
    tables: dict[str, Table] = {
        "cities": _table(cities, ["city", "region", *COORDINATES]),
        "links": _table(links, []) if links else [[*LINK_COLUMNS]],
    }
    if any(region.attributes for region in game_map.regions):
        tables["regions"] = _table([{"region": region.name, **region.attributes} for region in game_map.regions], [])
    return tables


def _table(rows: Sequence[Mapping[str, object]], first: list[str]) -> Table:
    used = dict.fromkeys(key for row in rows for key in row)
    columns = [*(key for key in first if key in used), *(key for key in used if key not in first)]
    return [[*columns], *([row.get(column) for column in columns] for row in rows)]


def _align_decimals(cities: list[dict[str, object]]) -> None:
    """Give all coordinates as many decimals as the finest of them has."""
    cells = [(city, key) for city in cities for key in COORDINATES if key in city]
    places = max((len(f"{Decimal(str(city[key])):f}".partition(".")[-1]) for city, key in cells), default=0)
    for city, key in cells:
        city[key] = Decimal(f"{Decimal(str(city[key])):.{min(places, 17)}f}")
