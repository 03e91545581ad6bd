"""A newly made map, and the text of its file."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from gridrules.maps.checks import odd_costs
from gridrules.maps.game_map import GameMap, Ridge
from gridrules.maps.spreadsheet_columns import city_fields, link_items
from gridrules.source.allowed_warnings import allowed_at
from gridrules.source.diagnostics import Diagnostic
from gridrules.source.yaml_writer import flow_yaml


class NewMap(NamedTuple):
    game_map: GameMap
    proposed: list[str]  # of "cities", "positions", "links" and "regions"
    warnings: list[Diagnostic]
    remarks: list[str]  # sentences about what is no fault, but may surprise


def map_text(draft: NewMap) -> str:
    """The map as YAML, one line for each region, city and link, keeping what the `allow` columns silence."""
    game_map = draft.game_map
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
        lines.append(_line(f"{flow_yaml(city.name)}:", city_fields(city), allowed_at(city.where)))
    lines.append("")
    proposed = "links" in draft.proposed
    if proposed:
        lines.append("# Proposed from the positions: add and remove links, and change their costs.")
    lines.append("links:" if game_map.links else "links: []")
    # A draft's costs follow the land, and are meant to stray from the links' lengths.
    meant = odd_costs(game_map) if "cities" in draft.proposed else {}
    for link in game_map.links:
        allowed = () if proposed else allowed_at(link.where)
        lines.append(_line("-", link_items(link), ["odd-link-cost"] if link in meant else allowed))
    return "\n".join(lines) + "\n"


def ridge_fields(ridge: Ridge) -> dict[str, object]:
    named = {"name": ridge.name} if ridge.name else {}
    return {**named, "cost": ridge.cost, "through": list(map(list, ridge.through))}


def _line(lead: str, value: object, allowed: Iterable[str]) -> str:
    return f"  {lead} {flow_yaml(value)}" + (f"  # allow: {', '.join(allowed)}" if allowed else "")
