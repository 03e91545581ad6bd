"""Costs that follow the land: cheap where towns crowd, and dear over sea, empty country and mountains."""

from __future__ import annotations

import math
import statistics
from dataclasses import replace
from operator import itemgetter

import networkx as nx
import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from gridrules.mapmaking.drafting.settlements import Settlements
from gridrules.mapmaking.geography import atlas
from gridrules.mapmaking.terrain import Terrain
from gridrules.maps.game_map import GameMap, Link, Ridge
from gridrules.maps.projection import degrees_around_middle
from gridrules.maps.ridges import links_across

RIDGE_COST = 5

# Like the published boards, before any ridge is added: the share of the links that cost no more than each figure.
_SHARES = (0, 0.06, 0.2, 0.5, 0.8, 0.95, 1)
_COSTS = (1.6, 3.2, 6, 10, 14.5, 19, 23)
_TRUE_TO_LENGTH = 0.3  # how much of a cost goes by the link's own effort, and not by its rank among the others
_MOST_COST = 26
_SEA_SURCHARGE = 0.6
_CROWDING = 0.1  # with ten times the people along it, a link is a fifth cheaper
_MOST_RIDGES = 3
# What joining up a region's cities may cost, against the usual region. Most published boards keep within this.
_CHEAPEST, _DEAREST = 0.66, 1.5


def priced(game_map: GameMap, terrain: Terrain, settlements: Settlements) -> GameMap:
    """The map with a cost for each link. Free links stay free."""
    index = {city.name: number for number, city in enumerate(game_map.cities)}
    at = {name: settlements.flat(lat, lon) for name, (lon, lat) in degrees_around_middle(game_map.cities).items()}
    links = [link for link in game_map.links if link.cost]
    lengths = np.array([abs(at[link.a] - at[link.b]) for link in links])
    spots = np.array([town.at for town in settlements.towns])
    people = np.array([town.people for town in settlements.towns])

    def crowd(link: Link) -> float:
        nearness = np.exp(-((abs(spots - (at[link.a] + at[link.b]) / 2) / (0.6 * np.median(lengths))) ** 2))
        return float(people @ nearness + people.sum() / 1000 + 1)

    water = np.array([terrain.crossing(index[link.a], index[link.b]).hindrance for link in links])
    efforts = lengths * (1 + _SEA_SURCHARGE * water) / np.array(list(map(crowd, links))) ** _CROWDING
    # Going by rank gives an evenly settled country its cheap corners too, and tames a very uneven one.
    by_rank = np.interp(efforts.argsort(kind="stable").argsort() / (len(links) - 1), _SHARES, _COSTS)
    by_effort = efforts / np.median(efforts) * np.median(by_rank)
    blend = by_rank ** (1 - _TRUE_TO_LENGTH) * by_effort**_TRUE_TO_LENGTH
    blend *= _evening_out(game_map, dict(zip(links, blend, strict=True)))
    costs = dict(zip(links, np.rint(blend * by_rank.mean() / blend.mean()).clip(1, _MOST_COST), strict=True))
    return replace(game_map, links=tuple(replace(link, cost=int(costs.get(link, 0))) for link in game_map.links))


def _evening_out(game_map: GameMap, costs: dict[Link, float]) -> list[float]:
    """A factor for each link, so that no region is so cheap that all must start there, or so dear that none can."""
    region_of = {city.name: city.region for city in game_map.cities}
    graphs: dict[str | None, nx.Graph[str]] = {}
    for link in game_map.links:
        if region_of[link.a] == region_of[link.b]:
            graphs.setdefault(region_of[link.a], nx.Graph()).add_edge(link.a, link.b, weight=costs.get(link, 0))
    trees = {region: nx.minimum_spanning_tree(graph) for region, graph in graphs.items()}
    prices = {region: tree.size("weight") / tree.size() for region, tree in trees.items() if tree.size("weight")}
    usual = statistics.fmean(prices.values() or [1])
    factors = {region: min(max(price, _CHEAPEST * usual), _DEAREST * usual) / price for region, price in prices.items()}
    return [math.sqrt(math.prod(factors.get(region_of[end], 1) for end in (link.a, link.b))) for link in costs]


def real_ridges(game_map: GameMap, land: BaseGeometry) -> tuple[Ridge, ...]:
    """The longest stretches of the world's great ranges that lie on the land and stand in the way of links."""
    at = {name: shapely.Point(degrees) for name, degrees in degrees_around_middle(game_map.cities).items()}
    usual = statistics.median(at[link.a].distance(at[link.b]) for link in game_map.links)
    among_cities = land.intersection(shapely.MultiPoint(list(at.values())).convex_hull.buffer(usual))
    stretches = [
        (stretch.length, name, stretch)
        for name, line in atlas.mountain_ranges()
        for stretch in shapely.get_parts(line.intersection(among_cities))
        if stretch.length > 1.2 * usual
    ]
    ridges, taken = list[Ridge](), shapely.Polygon().buffer(0)
    crossed = {link for link in game_map.links if not link.cost}
    for _, name, stretch in sorted(stretches, key=itemgetter(0), reverse=True):
        points = stretch.simplify(usual / 10).coords
        ridge = Ridge(tuple((round(lat, 2), round(lon, 2)) for lon, lat in points), RIDGE_COST, name)
        across = set(links_across(game_map, ridge))
        is_new = not across & crossed and stretch.intersection(taken).length < stretch.length / 4
        if is_new and 2 <= len(across) <= len(game_map.links) / 5:
            ridges.append(ridge)
            crossed |= across
            taken = taken.union(stretch.buffer(usual))
    return tuple(ridges[:_MOST_RIDGES])
