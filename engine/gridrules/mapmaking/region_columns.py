"""Finds the regions in a table of cities whose column for them is not called `region`."""

from __future__ import annotations

from gridrules.mapmaking.geography.gazetteer import search_key
from gridrules.maps.spreadsheet_columns import COLOUR_COLUMNS, COORDINATES, MapEntry
from gridrules.source.diagnostics import Diagnostic
from gridrules.source.limits import MAX_REGIONS
from gridrules.source.located import Map
from gridrules.source.sheets.spreadsheet import cell_value

# Without accents, the likeliest first. Regions on the game's boards are known by their colours.
_HEADERS = (
    *("region", "regions", "regionname", "regio", "regione", "regiao", "gebiet", "area", "zone", "zona"),
    *map(search_key, COLOUR_COLUMNS),
)
_FEWEST_CITIES = 2  # in the usual region


def with_region_column(cities: list[MapEntry], remarks: list[str]) -> list[MapEntry]:
    """The cities with regions from a column whose header and cells both say that it holds them, if there is one."""
    columns = {search_key(column): column for column in _grouping_columns(cities)}
    column = next((columns[header] for header in _HEADERS if header in columns), None)
    if column is None or not all(column in city.fields for city in cities):
        return cities
    remarks.append(f"The column '{column}' is read as the regions. If it means something else, give it another name.")
    return [city._replace(fields=_with_region(city.fields, column)) for city in cities]


def unread_region_warnings(cities: list[MapEntry]) -> list[Diagnostic]:
    """For each column that could be the regions of a table that has none."""
    hint = "if so, call it `region`, and fill it in for every city"
    warnings = []
    for column in _grouping_columns(cities):
        holders = [city.fields for city in cities if column in city.fields]
        is_text = all(isinstance(cell_value(str(fields[column])), str) for fields in holders)
        if search_key(column) in _HEADERS or (is_text and len(holders) == len(cities)):
            message = f"the column '{column}' may be meant for regions, but is not read so unless it is called 'region'"
            warnings.append(Diagnostic("odd-attribute", message, holders[0].key_at(column), hint, "warning"))
    return warnings


def _grouping_columns(cities: list[MapEntry]) -> list[str]:
    """Those that sort the cities into a few groups, unless they have regions already."""
    values: dict[str, set[str]] = {}
    for city in cities:
        for column, value in city.fields.items():
            values.setdefault(column, set()).add(str(value).casefold())
    if "region" in values:
        return []
    most = min(len(cities) // _FEWEST_CITIES, MAX_REGIONS)
    return [column for column in values if column not in COORDINATES and 2 <= len(values[column]) <= most]


def _with_region(fields: Map, column: str) -> Map:
    renamed = Map(fields.where)
    renamed.put("region", str(fields[column]), *fields.places[column])
    for key, value in fields.items():
        if key != column or column in COLOUR_COLUMNS:
            renamed.put(key, value, *fields.places[key])
    return renamed
