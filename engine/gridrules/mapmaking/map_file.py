"""A newly made map, and the text of its file."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from gridrules.maps.checks import check_map
from gridrules.maps.game_map import GameMap, Ridge
from gridrules.maps.spreadsheet_columns import city_fields, link_items
from gridrules.source.allowed_warnings import allowed_at
from gridrules.source.diagnostics import Diagnostic
from gridrules.source.located import Location
from gridrules.source.yaml_writer import flow_yaml

_MEANT_IN_A_DRAFT = ("odd-link-cost", "odd-position")


class NewMap(NamedTuple):
    game_map: GameMap
    proposed: list[str]  # of "cities", "positions", "links" and "regions"
    warnings: list[Diagnostic]
    remarks: list[str]  # sentences about what is no fault, but may surprise


def map_text(draft: NewMap) -> str:
    """The map as YAML, one line for each region, city and link, keeping what the `allow` columns silence."""
    game_map, meant = _with_meant_oddities(draft.game_map) if "cities" in draft.proposed else (draft.game_map, {})
    lines = ["format: 1", f"name: {flow_yaml(game_map.name)}"]
    if game_map.credit:
        lines.append(f"credit: {flow_yaml(game_map.credit)}")
    if game_map.drawing.countries:
        lines += ["drawing:", f"  countries: {flow_yaml(list(game_map.drawing.countries))}"]
    if game_map.drawing.ridges:
        lines += ["  # A ridge's cost is already part of each link that crosses it.", "  ridges:"]
        lines += [f"    - {flow_yaml(ridge_fields(ridge))}" for ridge in game_map.drawing.ridges]
    if any(region.attributes for region in game_map.regions):
        lines += ["", "regions:"]
        lines += [
            _line(f"{flow_yaml(region.name)}:", region.attributes, allowed_at(region.where))
            for region in game_map.regions
        ]
    lines.append("")
    if "regions" in draft.proposed:
        lines.append("# The regions are proposed from the positions: rename them, and move cities as you like.")
    lines.append("cities:")
    doubtful = {warning.where for warning in draft.warnings if warning.code == "doubtful-position"}
    for city in game_map.cities:
        if city.where in doubtful:
            lines.append("  # Check this position: it was found by name, and is in doubt.")
        lines.append(
            _line(f"{flow_yaml(city.name)}:", city_fields(city), meant.get(city.where) or allowed_at(city.where))
        )
    lines.append("")
    proposed = "links" in draft.proposed
    if proposed:
        lines.append("# Proposed from the positions: add and remove links, and change their costs.")
    lines.append("links:" if game_map.links else "links: []")
    for link in game_map.links:
        allowed = meant.get(link.where, ()) if proposed else allowed_at(link.where)
        lines.append(_line("-", link_items(link), allowed))
    return "\n".join(lines) + "\n"


def _with_meant_oddities(game_map: GameMap) -> tuple[GameMap, dict[Location, list[str]]]:
    """A real place has far-off islands, and costs that stray from length. Gives the warnings about those, by place."""
    numbered = replace(
        game_map,
        cities=tuple(replace(city, where=Location("cities", line)) for line, city in enumerate(game_map.cities)),
        links=tuple(replace(link, where=Location("links", line)) for line, link in enumerate(game_map.links)),
    )
    return numbered, {found.where: [found.code] for found in check_map(numbered) if found.code in _MEANT_IN_A_DRAFT}


def ridge_fields(ridge: Ridge) -> dict[str, object]:
    named = {"name": ridge.name} if ridge.name else {}
    return {**named, "cost": ridge.cost, "through": list(map(list, ridge.through))}


def _line(lead: str, value: object, allowed: Iterable[str]) -> str:
    return f"  {lead} {flow_yaml(value)}" + (f"  # allow: {', '.join(allowed)}" if allowed else "")
