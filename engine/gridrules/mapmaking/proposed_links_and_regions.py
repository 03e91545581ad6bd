"""A first draft of a map's links and regions, from the positions of its cities. It is the same every time."""

from __future__ import annotations

import cmath
import math
import statistics
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import permutations, product

import shapely

from gridrules.mapmaking.region_growing import even_parts
from gridrules.mapmaking.terrain import Terrain, TerrainShares
from gridrules.maps.game_map import GameMap, Link, Region
from gridrules.maps.projection import Point, flat_positions, is_on_globe
from gridrules.maps.zones import ZoneFinder
from gridrules.source.diagnostics import Diagnostic, RulesetError, error
from gridrules.source.limits import MAX_PROBLEMS, MAX_REGIONS

# As on the published boards.
CITIES_PER_REGION = 7
_LINKS_PER_CITY = 2
_MEAN_COST = 10.3
_MOST_COST = 30

_SEA_SURCHARGE = 0.3
# For a link that the map can do without.
_WIDEST_WATER = 0.9  # times the usual link

_GRID = 10**7
_GRAZING_ANGLE = math.radians(135)  # a link that a third city sees this wide runs past its door

_Edge = tuple[int, int]


def with_proposed_links(game_map: GameMap, terrain: Terrain | None = None, twins: Sequence[_Edge] = ()) -> GameMap:
    """The map with links that never cross and reach every city, at costs that follow their length.

    In a real place they keep to the land where they can, and cost more where they cannot. `twins` are pairs of
    cities side by side, by their places in the map, which share their neighbours out and have a free link.
    """
    cities, points = game_map.cities, _positions(game_map, "links")
    first_at: dict[Point, int] = {}
    last_at: dict[Point, int] = {}
    stacked = []
    for index, point in enumerate(_on_grid(points)):
        if first_at.setdefault(point, index) != index:
            stacked.append((last_at[point], index))
        last_at[point] = index
    angles = _natural_neighbours(first_at)
    terrain = terrain or (Terrain(cities) if is_on_globe(cities) else None)
    over = {edge: terrain.crossing(*edge) if terrain else TerrainShares() for edge in [*angles, *stacked]}
    abroad = {edge for edge in angles if terrain and terrain.runs_abroad(*edge)}
    for a, b in twins:
        for third in range(len(cities)):
            ways = [(min(twin, third), max(twin, third)) for twin in (a, b)]
            if all(way in angles for way in ways):
                del angles[max(ways, key=partial(_length, points))]
    wanted = _LINKS_PER_CITY * len(cities) - len(stacked)
    chosen, spare = _chosen(game_map, points, angles, over, abroad, wanted)
    is_real = terrain is not None and terrain.is_real
    edges = sorted(stacked + chosen + (_second_ways(chosen, spare) if is_real else []))
    lengths = [math.dist(points[a], points[b]) * (1 + _SEA_SURCHARGE * over[a, b].hindrance) for a, b in edges]
    scale = _MEAN_COST / statistics.fmean(lengths) if any(lengths) else 0
    most = _MOST_COST if is_real else math.inf
    costs = {edge: round(min(length * scale, most)) for edge, length in zip(edges, lengths, strict=True)}
    if twins:  # then no other link is free
        costs = {edge: 0 if edge in twins else max(cost, 1) for edge, cost in costs.items()}
    links = (Link(cities[a].name, cities[b].name, cost, cities[a].where) for (a, b), cost in costs.items())
    return replace(game_map, links=tuple(links))


def with_proposed_regions(game_map: GameMap, count: int | None = None, *, keep_twins: bool = False) -> GameMap:
    """The map divided into regions of even size, numbered from the top. On a connected map, each is connected.

    With `keep_twins`, cities that a free link joins stay in one region.
    """
    cities, points = game_map.cities, _positions(game_map, "regions")
    count = count or max(1, round(len(cities) / CITIES_PER_REGION))
    if count > min(len(cities), MAX_REGIONS):
        message = f"{len(cities)} cities can make at most {min(len(cities), MAX_REGIONS)} regions, not {count}"
        raise error("bad-value", message, game_map.where)
    index = {city.name: number for number, city in enumerate(cities)}
    edges = [(index[link.a], index[link.b]) for link in game_map.links]
    joined, *islands = ZoneFinder(game_map).islands
    for island in islands:  # it is divided as if linked to the nearest city beyond it
        edges.append(min(product(joined, island), key=partial(_length, points)))
        joined = joined + island
    twins = [(index[link.a], index[link.b]) for link in game_map.links if keep_twins and not link.cost]
    parts = even_parts(points, edges, count, twins)
    parts.sort(key=lambda part: statistics.fmean(complex(*points[member]).imag for member in part))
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


def _on_grid(points: list[Point]) -> list[Point]:
    """The points, scaled alike in both directions to whole numbers, so that very close ones count as one."""
    left, top = min(x for x, _ in points), min(y for _, y in points)
    span = max(max(x - left, y - top) for x, y in points) or 1.0
    return [(round((x - left) / span * _GRID), round((y - top) / span * _GRID)) for x, y in points]


def _natural_neighbours(numbers: dict[Point, int]) -> dict[_Edge, float]:
    """The edges of the Delaunay triangulation, each with the widest angle at which a corner sees it."""
    points = shapely.MultiPoint(list(numbers))

    def corners(*, only_edges: bool) -> list[list[Point]]:
        shapes = shapely.get_parts(shapely.delaunay_triangles(points, only_edges=only_edges))
        return [[(x, y) for x, y in shapely.get_coordinates(shape).tolist()[:3]] for shape in shapes]

    def edge(a: Point, b: Point) -> _Edge:
        return min(numbers[a], numbers[b]), max(numbers[a], numbers[b])

    angles = dict.fromkeys(sorted(edge(a, b) for a, b in corners(only_edges=True)), 0.0)  # a line has no triangles
    for triangle in corners(only_edges=False):
        for corner, a, b in permutations(triangle):
            angles[edge(a, b)] = max(angles[edge(a, b)], _angle(corner, a, b))
    return angles


def _length(points: list[Point], edge: _Edge) -> float:
    return math.dist(*(points[end] for end in edge))


def _angle(corner: Point, a: Point, b: Point) -> float:
    turn = cmath.phase(complex(*a) - complex(*corner)) - cmath.phase(complex(*b) - complex(*corner))
    return abs(math.remainder(turn, math.tau))


def _chosen(
    game_map: GameMap,
    points: list[Point],
    angles: dict[_Edge, float],
    over: dict[_Edge, TerrainShares],
    abroad: set[_Edge],
    wanted: int,
) -> tuple[list[_Edge], list[_Edge]]:
    """The edges that hold each region and then the map together, with the best of the others; and the rest."""
    from networkx.utils import UnionFind

    length = partial(_length, points)

    def crosses_border(edge: _Edge) -> bool:
        return len({game_map.cities[end].region for end in edge}) > 1

    def leaves_the_land(edge: _Edge) -> bool:
        return edge in abroad or over[edge].hindrance * length(edge) > widest_water

    def reluctance(edge: _Edge) -> tuple[bool, bool, float]:
        return crosses_border(edge), edge in abroad, length(edge) * (1 + 2 * over[edge].hindrance)

    joined: UnionFind[int] = UnionFind()
    needed, spare = [], []
    widest_water = _WIDEST_WATER * statistics.median(map(length, angles) if angles else [0])
    for edge in sorted(angles, key=reluctance):
        a, b = edge
        if joined[a] != joined[b]:
            joined.union(a, b)
            needed.append(edge)
        elif angles[edge] < _GRAZING_ANGLE and not leaves_the_land(edge):
            spare.append(edge)
    # Clear of other cities, short, and dry.
    spare.sort(key=lambda edge: angles[edge] * length(edge) ** 0.3 * (1 + over[edge].hindrance))
    room = max(wanted - len(needed), 0)
    return needed + spare[:room], spare[room:]


def _second_ways(chosen: list[_Edge], spare: list[_Edge]) -> list[_Edge]:
    """The spare edges that give a second way to cities which hang on one link, as in thinly settled parts."""
    import networkx as nx

    graph, added = nx.Graph(chosen), list[_Edge]()
    while True:
        sturdy = nx.connected_components(nx.restricted_view(graph, [], list(nx.bridges(graph))))
        part = {city: number for number, cities in enumerate(sturdy) for city in cities}
        edge = next(((a, b) for a, b in spare if part[a] != part[b]), None)
        if edge is None:
            return added
        graph.add_edge(*edge)
        added.append(edge)
