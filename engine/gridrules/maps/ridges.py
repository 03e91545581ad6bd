"""Mountain ridges on a map, and the links that cross them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from gridrules.maps.game_map import City, GameMap, Link, Ridge
from gridrules.maps.projection import flat_positions, is_on_globe, segments_cross


def waypoints(ridge: Ridge, cities: Sequence[City]) -> list[City]:
    """The ridge's points as nameless cities, with the same kind of position as these."""
    if is_on_globe(cities):
        return [City("", lat=lat, lon=lon) for lat, lon in ridge.through]
    return [City("", x=x, y=y) for x, y in ridge.through]


def links_across(game_map: GameMap, ridge: Ridge) -> list[Link]:
    # A city's name cannot start with a space.
    points = [replace(point, name=f" {number}") for number, point in enumerate(waypoints(ridge, game_map.cities))]
    at = flat_positions([*game_map.cities, *points])
    stretches = [(complex(*at[start.name]), complex(*at[end.name])) for start, end in pairwise(points)]

    def crosses(link: Link) -> bool:
        return any(segments_cross(complex(*at[link.a]), complex(*at[link.b]), *stretch) for stretch in stretches)

    return [link for link in game_map.links if link.a in at and link.b in at and crosses(link)]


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
