"""How dear a map's links are, and each playing zone's, beside those of the built-in maps."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from statistics import fmean
from typing import Any

from gridrules.describe.item_text import players_text
from gridrules.describe.items import Description
from gridrules.documents.blocks import Block, Paragraph, Table
from gridrules.game.failures import RuleError
from gridrules.game.inspection import evaluate
from gridrules.maps.loading import builtin_maps, load_map
from gridrules.maps.zones import ZoneFinder
from gridrules.model.playing_zone import allowed_zones
from gridrules.ruleset.merging import NO_MAP
from gridrules.source.wording import counted

# A longer list of zones shows its two ends.
_MOST_ZONES = 16


def _average(finder: ZoneFinder, regions: tuple[int, ...] | None = None) -> float:
    """The average printed cost of the links with both ends in the regions."""
    inside = set(range(len(finder.links)) if regions is None else finder.cities(regions))
    return round(fmean([cost for city in inside for to, cost in finder.links[city] if to in inside] or [0]), 2)


@cache
def _published() -> dict[str, ZoneFinder]:
    """The built-in maps, less those whose links are priced by rules alone."""
    maps = {name: load_map(name) for name in builtin_maps()}
    return {name: ZoneFinder(board) for name, board in maps.items() if any(link.cost for link in board.links)}


@cache
def _published_zones(size: int) -> list[float]:
    return [_average(finder, zone) for finder in _published().values() for zone in finder.zones(size)]


def _standing(average: float, others: list[float]) -> dict[str, Any]:
    return {"average": average, "cheaper": sum(other < average for other in others), "published": len(others)}


def link_costs(description: Description) -> list[dict[str, Any]]:
    """A report on each map that some player count uses. `cheaper` counts the `published` ones that cost less."""
    averages = {name: _average(finder) for name, finder in _published().items()}
    reports: dict[int, dict[str, Any]] = {}
    for count, program in description.programs.items():
        game_map, finder = program.merged.game_map, program.world.finder
        if game_map is NO_MAP:
            continue
        report = reports.setdefault(
            id(game_map),
            {"map": game_map.name, "players": [], **_standing(_average(finder), list(averages.values()))}
            | {"maps": {name: averages[name] for name in sorted(averages, key=averages.__getitem__)}, "zones": {}},
        )
        report["players"].append(count)
        if not game_map.regions:
            continue
        for zone in _zones(description, count):
            facts = {"regions": [finder.regions[region] for region in zone], "players": []}
            standing = _standing(_average(finder, zone), _published_zones(len(zone)))
            report["zones"].setdefault(zone, facts | standing)["players"].append(count)
    return [
        report | {"zones": sorted(report["zones"].values(), key=lambda zone: (zone["players"], zone["average"]))}
        for report in reports.values()
    ]


def _zones(description: Description, count: int) -> tuple[tuple[int, ...], ...]:
    with suppress(RuleError):  # a ruleset whose set-up fails can still be read; the page says that it has no zones
        return evaluate(description.ruleset.new_game(count, seed=0), allowed_zones)
    return ()


def link_costs_page(report: dict[str, Any], has_regions: bool) -> Iterator[Block]:
    yield Paragraph(
        f"The average link of {report['map']} costs {report['average']:.1f}, which is dearer than on "
        f"{report['cheaper']} of the {report['published']} published maps:"
    )
    yield Paragraph(", ".join(f"{name} {average:.1f}" for name, average in report["maps"].items()) + ".\n")
    groups: dict[tuple[int, ...], list[dict[str, Any]]] = {}
    for zone in report["zones"]:
        groups.setdefault(tuple(zone["players"]), []).append(zone)
    for counts, zones in groups.items():
        rows = [
            [
                ", ".join(zone["regions"]),
                f"{zone['average']:.1f}",
                f"{zone['cheaper'] / zone['published']:.0%}" if zone["published"] else "none is as large",
            ]
            for zone in zones
        ]
        if len(rows) > _MOST_ZONES:
            half = _MOST_ZONES // 2
            rows[half:-half] = [[f"({len(rows) - _MOST_ZONES} more; --json lists all)", "", ""]]
        headers = ["Regions", "Average link", "Published zones of this size that are cheaper"]
        yield Table(headers, rows, f"{counted(len(zones), 'zone')} for {players_text(counts)}, cheapest first")
    unserved = [count for count in report["players"] if not any(count in counts for counts in groups)]
    if has_regions and unserved:
        yield Paragraph(f"No game can be set up for {players_text(unserved)}; `gridrules check` says why.")
