"""From an author's spreadsheets to a map, proposing what they leave out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from gridrules.mapmaking.found_positions import with_found_positions
from gridrules.mapmaking.geography import atlas, gazetteer
from gridrules.mapmaking.geography.place_names import place_named, unmistakable_name
from gridrules.mapmaking.import_tables import read_tables
from gridrules.mapmaking.map_file import NewMap
from gridrules.mapmaking.proposed_links_and_regions import with_proposed_links, with_proposed_regions
from gridrules.mapmaking.region_columns import unread_region_warnings, with_region_column
from gridrules.maps.checks import check_map
from gridrules.maps.city_slots import SLOTS
from gridrules.maps.game_map import City, Drawing, GameMap, Link, Region
from gridrules.maps.map_builder import assemble
from gridrules.maps.spreadsheet_columns import COLOUR_COLUMNS, with_region_colours
from gridrules.source.allowed_warnings import unsilenced
from gridrules.source.diagnostics import Diagnostic, RulesetError, error
from gridrules.source.limits import MAX_PROBLEMS
from gridrules.source.located import Location
from gridrules.source.sheets.spreadsheet import NOTE_COLUMNS
from gridrules.source.wording import counted, in_words


def import_map(
    name: str,
    cities: Path,
    links: Path | None = None,
    regions: Path | None = None,
    region_count: int | None = None,
    *,
    countries: Sequence[str] = (),
    encoding: str = "",
    try_positions: bool = False,
) -> NewMap:
    """The map that the tables describe; a workbook of cities may hold the other two as sheets.

    Without links, links are proposed, and regions too unless the cities have them. With `region_count`,
    regions are proposed in any case. Missing positions are found by name, if links are to be proposed or
    `countries` says where to look. With `try_positions` they are sought in any case, but need not be found.
    Raises RulesetError with every problem.
    """
    within = list(dict.fromkeys(map(place_named, countries)))
    tables = read_tables(cities, links, regions, encoding)
    entries = tables.cities if region_count else with_region_column(tables.cities, tables.remarks)
    tables.warnings.extend(unread_region_warnings(entries))
    title = GameMap(name, where=Location(str(cities)), drawing=Drawing(countries=tuple(map(unmistakable_name, within))))
    try:
        game_map = assemble(title, tables.regions, entries, tables.links, tables.problems)
    except RulesetError as problem:  # a wrong guess or an unread sheet may be the cause
        raise RulesetError([*problem.diagnostics, *tables.warnings]) from None
    if region_count and game_map.regions:
        hint = "remove the `region` column, or leave out --regions"
        raise error("bad-value", "regions cannot be proposed: the cities have them already", title.where, hint)
    game_map = with_region_colours(replace(game_map, cities=tuple(map(_without_slots_text, game_map.cities))))
    draft = NewMap(game_map, [], tables.warnings, tables.remarks)
    if any(city.lat is None for city in game_map.cities) and all(city.x is None for city in game_map.cities):
        if within or not tables.links:
            game_map = _located(draft, list(dict.fromkeys(place.country for place in within)))
        elif try_positions:
            try:
                game_map = _located(draft, [])
            except RulesetError:
                draft.remarks.append("The cities were not found by name, so they have no positions yet.")
        else:
            draft.remarks.append("If these are real cities, add --country to have their positions found.")
    if not tables.links:
        game_map = with_proposed_links(game_map)
        draft.proposed.append("links")
    found = [*unsilenced(draft.warnings), *check_map(game_map)]
    if any(problem.severity == "error" for problem in found):
        raise RulesetError(found)
    if region_count or (not tables.links and not game_map.regions):
        game_map = with_region_colours(replace(with_proposed_regions(game_map, region_count), notes=()))
        found += unsilenced(game_map.notes)
        draft.proposed.append("regions")
    return NewMap(game_map, draft.proposed, found, [*draft.remarks, *_text_columns(game_map)])


def _without_slots_text(city: City) -> City:
    return replace(city, attributes={k: v for k, v in city.attributes.items() if k != SLOTS}) if city.slots else city


def _located(draft: NewMap, countries: Sequence[atlas.Country]) -> GameMap:
    """The draft's map with the positions that can be found. What there is to say is added to the draft."""
    game_map = draft.game_map
    unplaced = [city for city in game_map.cities if city.lat is None]
    advice = "add the columns lat and lon, or x and y, or rename the headers of those that hold the positions"
    if not gazetteer.is_installed():
        message, hint = (
            f"'{unplaced[0].name}' has no position",
            f"{advice}; to find real cities by name, {gazetteer.INSTALL}",
        )
        raise error("missing-position", message, unplaced[0].where, hint)
    located = with_found_positions(game_map, countries)
    if 2 * len(located.missing) > len(game_map.cities):
        message = (
            f"{len(located.missing)} of the {len(game_map.cities)} cities have no position, and are no known towns"
        )
        hint = f"check --country; or {advice}" if countries else advice
        raise error("missing-position", message, located.missing[0].where, hint)
    if located.missing and not game_map.links:
        raise RulesetError([*located.missing[:MAX_PROBLEMS], *draft.warnings])
    doubts: list[Diagnostic] = unsilenced(located.doubts)
    draft.warnings.extend([*doubts, *(replace(missing, severity="warning") for missing in located.missing)])
    draft.proposed.append("positions")
    found = counted(len(located.found), "position")
    draft.remarks.append(f"Found {found} by name, with {len(doubts) or 'none'} in doubt.")
    key = gazetteer.search_key
    if renamed := [f"{name} as {town.name}" for name, town in located.found.items() if key(name) != key(town.name)]:
        draft.remarks.append(f"Found under another name: {in_words(renamed)}.")
    return located.game_map


def _text_columns(game_map: GameMap) -> Iterator[str]:
    """An author may take such a column for a test or a number."""
    owners: list[tuple[str, City | Region | Link]] = [("city", city) for city in game_map.cities]
    owners += [("region", region) for region in game_map.regions]
    owners += [("link", link) for link in game_map.links]
    coloured = any(region.attributes.keys() & COLOUR_COLUMNS for region in game_map.regions)
    examples: dict[tuple[str, str], str] = {}
    for kind, owner in owners:
        for name, value in owner.attributes.items():
            is_a_note = kind == "link" and name in NOTE_COLUMNS
            if isinstance(value, str) and not is_a_note and not (coloured and name in COLOUR_COLUMNS):
                examples.setdefault((kind, name), value)
    for (kind, name), value in examples.items():
        test = f'{kind}.{name} == "{value[:40]}"'
        yield f"The column '{name}' is text, not yes/no or whole numbers: a rule tests it as `{test}`."
