"""A first draft of a map's links and regions, from the positions of its cities. It is the same every time."""

from __future__ import annotations

import math
import statistics
from dataclasses import replace

from gridrules.board.game_map import GameMap, Link, Region
from gridrules.board.partition import even_parts
from gridrules.board.projection import Point, delaunay_edges, flat_positions, on_grid
from gridrules.source.diagnostics import Diagnostic, RulesetError, error
from gridrules.source.limits import MAX_PROBLEMS, MAX_REGIONS

# As on the published boards.
CITIES_PER_REGION = 7
_LINKS_PER_CITY = 2
_MEAN_COST = 10.3

_GRAZING_ANGLE = math.radians(135)  # a link that a third city sees this wide runs past its door

_Edge = tuple[int, int]


def with_proposed_links(game_map: GameMap) -> GameMap:
    """The map with links that never cross and reach every city, at costs in proportion to their length."""
    cities, points = game_map.cities, _positions(game_map, "links")
    first_at: dict[tuple[int, int], int] = {}
    last_at: dict[tuple[int, int], int] = {}
    twins = []
    for index, point in enumerate(on_grid(points)):
        if first_at.setdefault(point, index) != index:
            twins.append((last_at[point], index))
        last_at[point] = index
    distinct = list(first_at.values())
    angles = {
        (distinct[a], distinct[b]): max(
            (_angle(points[distinct[corner]], points[distinct[a]], points[distinct[b]]) for corner in corners),
            default=0.0,
        )
        for (a, b), corners in delaunay_edges(list(first_at)).items()
    }
    edges = sorted(twins + _chosen(game_map, points, angles, _LINKS_PER_CITY * len(cities) - len(twins)))
    lengths = [math.dist(points[a], points[b]) for a, b in edges]
    scale = _MEAN_COST / statistics.fmean(lengths) if any(lengths) else 0
    links = (
        Link(cities[a].name, cities[b].name, round(length * scale), cities[a].where)
        for (a, b), length in zip(edges, lengths, strict=True)
    )
    return replace(game_map, links=tuple(links))


def with_proposed_regions(game_map: GameMap, count: int | None = None) -> GameMap:
    """A connected map, divided into connected regions of even size, numbered from the top."""
    cities, points = game_map.cities, _positions(game_map, "regions")
    count = count or max(1, round(len(cities) / CITIES_PER_REGION))
    if count > min(len(cities), MAX_REGIONS):
        message = f"{len(cities)} cities can make at most {min(len(cities), MAX_REGIONS)} regions, not {count}"
        raise error("bad-value", message, game_map.where)
    index = {city.name: number for number, city in enumerate(cities)}
    parts = even_parts(points, ((index[link.a], index[link.b]) for link in game_map.links), count)
    parts.sort(key=lambda part: statistics.fmean(points[member][1] for member in part))
    names = [f"region-{number:0{len(str(count))}}" for number in range(1, count + 1)]
    named = list(zip(names, parts, strict=True))
    return replace(
        game_map,
        regions=tuple(Region(name, {}, cities[min(part)].where) for name, part in named),
        cities=tuple(replace(cities[member], region=name) for name, part in named for member in sorted(part)),
    )


def _positions(game_map: GameMap, wanted: str) -> list[Point]:
    positions = flat_positions(game_map.cities)
    hint = "add the columns lat and lon, or x and y, or rename the headers of those that hold the positions"
    hint += "; or give a table of links" if wanted == "links" else ""
    if not positions:
        message = f"{wanted} cannot be proposed, because no city has a position"
        raise error("missing-position", message, game_map.cities[0].where, hint)
    if unplaced := [city for city in game_map.cities if city.name not in positions]:
        raise RulesetError(
            Diagnostic("missing-position", f"'{city.name}' needs a position for {wanted} to be proposed", city.where)
            for city in unplaced[:MAX_PROBLEMS]
        )
    return [positions[city.name] for city in game_map.cities]


def _angle(corner: Point, a: Point, b: Point) -> float:
    turn = math.atan2(a[1] - corner[1], a[0] - corner[0]) - math.atan2(b[1] - corner[1], b[0] - corner[0])
    return abs(math.remainder(turn, math.tau))


def _chosen(game_map: GameMap, points: list[Point], angles: dict[_Edge, float], wanted: int) -> list[_Edge]:
    """The edges that hold each region and then the map together, and the best of the others."""
    from networkx.utils import UnionFind

    def length(edge: _Edge) -> float:
        return math.dist(points[edge[0]], points[edge[1]])

    def crosses_border(edge: _Edge) -> bool:
        return game_map.cities[edge[0]].region != game_map.cities[edge[1]].region

    joined: UnionFind[int] = UnionFind()
    needed, spare = [], []
    for edge in sorted(angles, key=lambda edge: (crosses_border(edge), length(edge))):
        if joined[edge[0]] != joined[edge[1]]:
            joined.union(*edge)
            needed.append(edge)
        elif angles[edge] < _GRAZING_ANGLE:
            spare.append(edge)
    spare.sort(key=lambda edge: angles[edge] * length(edge) ** 0.3)  # clear of other cities, and short
    return needed + spare[: max(wanted - len(needed), 0)]
