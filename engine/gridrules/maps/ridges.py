"""Mountain ridges on a map, and the links that cross them."""

from __future__ import annotations

from dataclasses import replace
from itertools import pairwise
from typing import Any

from gridrules.maps.game_map import City, GameMap, Link, Ridge
from gridrules.maps.projection import flat_positions, is_on_globe, segments_cross


def flat_ridge(game_map: GameMap, ridge: Ridge) -> tuple[dict[str, complex], list[complex]]:
    """The cities that have positions, and the ridge's points, on one flat map."""
    keys = ("lat", "lon") if is_on_globe(game_map.cities) else ("x", "y")
    # They pass as cities, under names that no city can have.
    points: dict[str, dict[str, Any]] = {
        f" {number}": dict(zip(keys, point, strict=True)) for number, point in enumerate(ridge.through)
    }
    flat = flat_positions([*game_map.cities, *(City(name, **position) for name, position in points.items())])
    at = {name: complex(*position) for name, position in flat.items()}
    line = [at.pop(name) for name in points]
    return at, line


def links_across(game_map: GameMap, ridge: Ridge) -> list[Link]:
    at, line = flat_ridge(game_map, ridge)
    placed = (link for link in game_map.links if link.a in at and link.b in at)
    return [link for link in placed if any(segments_cross(at[link.a], at[link.b], *way) for way in pairwise(line))]


def surcharges(game_map: GameMap) -> dict[Link, int]:
    """What the ridges add to each link that crosses any."""
    added: dict[Link, int] = {}
    for ridge in game_map.drawing.ridges:
        for link in links_across(game_map, ridge):
            added[link] = added.get(link, 0) + ridge.cost
    return added


def with_surcharges(game_map: GameMap) -> GameMap:
    """For a map whose costs do not yet allow for its ridges."""
    added = surcharges(game_map)
    return replace(game_map, links=tuple(replace(link, cost=link.cost + added.get(link, 0)) for link in game_map.links))
