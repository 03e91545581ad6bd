"""From an author's spreadsheets to the text of a map file, proposing what they leave out."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from gridrules.board.checks import check_map
from gridrules.board.game_map import GameMap
from gridrules.board.map_builder import assemble
from gridrules.board.proposed_links_and_regions import with_proposed_links, with_proposed_regions
from gridrules.board.spreadsheet_columns import Entry, city_fields, read_cities, read_links, read_regions
from gridrules.source.allowed_warnings import allowed_at
from gridrules.source.diagnostics import Diagnostic, RulesetError, error
from gridrules.source.located import Location
from gridrules.source.spreadsheet import sheet_names
from gridrules.source.yaml_writer import flow_yaml


class Imported(NamedTuple):
    game_map: GameMap
    proposed: list[str]  # of "links" and "regions"
    warnings: list[Diagnostic]


def import_map(
    name: str,
    cities: Path,
    links: Path | None = None,
    regions: Path | None = None,
    region_count: int | None = None,
) -> Imported:
    """The map that the tables describe; a workbook of cities may hold the other two as sheets.

    Without links, links are proposed, and regions too unless the cities have them. With `region_count`,
    regions are proposed in any case. Raises RulesetError with every problem.
    """
    sheets = sheet_names(cities)
    links = links or (cities if "links" in sheets or (len(sheets) > 1 and _has_links(cities)) else None)
    regions = regions or (cities if "regions" in sheets else None)
    problems: list[Diagnostic] = []

    def entries(read: Callable[[Path], list[Entry]], path: Path | None) -> list[Entry]:
        try:
            return read(path) if path else []
        except RulesetError as problem:
            problems.extend(problem.diagnostics)
            return []

    city_entries = entries(read_cities, cities)
    unreadable = bool(problems)
    link_entries, region_entries = entries(read_links, links), entries(read_regions, regions)
    if unreadable:
        raise RulesetError(problems)
    title = GameMap(name, where=Location(str(cities)))
    game_map = assemble(title, region_entries, city_entries, link_entries, problems)
    if region_count and game_map.regions:
        hint = "remove the `region` column, or leave out --regions"
        raise error("bad-value", "regions cannot be proposed: the cities have them already", title.where, hint)
    proposed = []
    if not link_entries:
        game_map = with_proposed_links(game_map)
        proposed.append("links")
    found = check_map(game_map)
    if any(each.severity == "error" for each in found):
        raise RulesetError(found)
    if region_count or (proposed and not game_map.regions):
        game_map = with_proposed_regions(game_map, region_count)
        proposed.append("regions")
    return Imported(game_map, proposed, found)


def _has_links(workbook: Path) -> bool:
    """Whether some sheet is meant as the links: it has all their columns, or all but one."""
    try:
        read_links(workbook)
    except RulesetError as problem:
        return sum(each.code == "missing-column" for each in problem.diagnostics) <= 1
    return True


def map_text(imported: Imported) -> str:
    """The map as YAML, one line for each region, city and link, keeping what the `allow` columns silence."""
    game_map = imported.game_map
    lines = ["format: 1", f"name: {flow_yaml(game_map.name)}"]
    if any(region.attributes for region in game_map.regions):
        lines += ["", "regions:"]
        lines += [_line(f"{flow_yaml(each.name)}:", each.attributes, each.where) for each in game_map.regions]
    lines.append("")
    if "regions" in imported.proposed:
        lines.append("# The regions are proposed from the positions: rename them, and move cities as you like.")
    lines.append("cities:")
    lines += [_line(f"{flow_yaml(city.name)}:", city_fields(city), city.where) for city in game_map.cities]
    lines.append("")
    drafted = "links" in imported.proposed
    if drafted:
        lines.append("# Proposed from the positions: remove links over seas, and raise costs over mountains.")
    lines.append("links:" if game_map.links else "links: []")
    lines += [_line("-", [each.a, each.b, each.cost], None if drafted else each.where) for each in game_map.links]
    return "\n".join(lines) + "\n"


def _line(lead: str, value: object, source: Location | None) -> str:
    allowed = allowed_at(source) if source else []
    return f"  {lead} {flow_yaml(value)}" + (f"  # allow: {', '.join(allowed)}" if allowed else "")
