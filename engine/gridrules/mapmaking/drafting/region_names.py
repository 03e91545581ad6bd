"""Names for a draft's regions: that of a province which a region matches, or else a point of the compass."""

from __future__ import annotations

import cmath
import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

import networkx as nx
import numpy as np
import shapely

from gridrules.mapmaking.geography import atlas
from gridrules.mapmaking.geography.atlas import Territory
from gridrules.mapmaking.geography.gazetteer import search_key
from gridrules.mapmaking.geography.place_names import everyday_name
from gridrules.maps.game_map import GameMap, Region
from gridrules.maps.projection import degrees_around_middle, flat_positions

# A region is named after a province if it holds all the cities there, and they are this share of its own.
_MATCH = 0.8
_LONGEST_NAME = 22
_CLEARLY = 0.3  # of the way from the middle to where a name points
_MISLEADING = 10  # so that a clumsy name beats an untrue one
_POINTS = ("East", "South-east", "South", "South-west", "West", "North-west", "North", "North-east")
_COMPASS_WORDS = ("north", "south", "east", "west", "central", "centre", "center")


def with_region_names(game_map: GameMap, places: Sequence[Territory]) -> GameMap:
    members = {
        region.name: {city.name for city in game_map.cities if city.region == region.name}
        for region in game_map.regions
    }
    names = _compass_names(game_map, members) | _province_names(game_map, members, places)
    return replace(
        game_map,
        regions=tuple(Region(names[region.name]) for region in game_map.regions),
        cities=tuple(replace(city, region=names[city.region or ""]) for city in game_map.cities),
    )


def _province_names(game_map: GameMap, members: Mapping[str, set[str]], places: Sequence[Territory]) -> dict[str, str]:
    degrees = degrees_around_middle(game_map.cities)
    spots = shapely.points([((lon + 180) % 360 - 180, lat) for lon, lat in degrees.values()])
    names: dict[str, str] = {}
    for country in dict.fromkeys(place.country for place in places):
        provinces = shapely.STRtree([shape for _, shape in country.provinces])
        nearest = provinces.query_nearest(spots, max_distance=0.1, all_matches=False)
        province_of = {list(degrees)[city]: province for city, province in nearest.T.tolist()}
        cities_of = {country.name: set(province_of)} if len(places) > 1 else {}
        for part in atlas.parts():
            if part.country == country and _is_proper_name(name := everyday_name(part)):
                cities_of.setdefault(name, {city for city in province_of if province_of[city] in part.provinces})
        for region, own in members.items():
            for name, theirs in cities_of.items():
                if theirs <= own and len(theirs) >= _MATCH * len(own) and name not in names.values():
                    names.setdefault(region, name)
    return names


def _is_proper_name(name: str) -> bool:
    """A province that is called `Eastern` or `North West` would muddle the compass."""
    rest = search_key(name).replace("ern", "")
    for word in _COMPASS_WORDS:
        rest = rest.replace(word, "")
    return len(rest) > 3 and len(name) <= _LONGEST_NAME


def _compass_names(game_map: GameMap, members: Mapping[str, set[str]]) -> dict[str, str]:
    """Each region gets another name, and together they lie as near as can be to where their names point."""
    # Where each name points, and a handicap for the clumsier ones.
    names = {"Centre": (0j, 0.0)}
    for eighth, point in enumerate(_POINTS):
        way = cmath.rect(1.2 if eighth % 2 else 1, eighth * math.tau / 8)  # the corners lie farther out
        names[point] = 0.8 * way, 0
        names[f"Far {point.lower()}"] = 1.2 * way, 0.15
        names[f"Central {point.lower()}"] = 0.35 * way, 0.2 if eighth % 2 else 0.12
        names[f"Outer {point.lower()}"] = way, 0.4
    graph: nx.Graph[int | str] = nx.Graph()
    spots = _compass_spots(game_map, members)
    for number, spot in enumerate(spots):
        for name, (pointed_at, handicap) in names.items():
            badness = abs(spot - pointed_at) ** 2 + handicap + _MISLEADING * _shortfall(pointed_at, spot)
            graph.add_edge(number, name, weight=round(1000 * badness))
    name_of = {end: other for pair in nx.min_weight_matching(graph) for end, other in (pair, reversed(pair))}
    found = {region: str(name_of[number]) for number, region in enumerate(members)}
    for region, name in found.items():  # there is no Far north without a North
        if (plain := name.split()[-1].capitalize()) not in found.values() and not name.startswith("Central"):
            found[region] = plain
    return found


def _shortfall(pointed_at: complex, spot: complex) -> float:
    """By how much a region at the spot fails to lie clearly on each side that the name speaks of."""
    sides = ((pointed_at.real, spot.real), (pointed_at.imag, spot.imag))
    return sum(max(_CLEARLY * abs(said) - math.copysign(1, said) * lies, 0) for said, lies in sides if round(said, 3))


def _compass_spots(game_map: GameMap, members: Mapping[str, set[str]]) -> list[complex]:
    """Where each region lies, from -1 to 1 along the land's length.

    Across that, it is compared with the cities level with it too: the west coast of a slanting land is not its east.
    """
    at = {name: complex(*position) for name, position in flat_positions(game_map.cities).items()}
    middles = np.array([np.mean([at[city] for city in sorted(own)]) for own in members.values()])
    turn = 1 if np.ptp(middles.real) > np.ptp(middles.imag) else 1j  # which lays the length along the real axis
    middles, cities = middles / turn, np.array(list(at.values())) / turn
    middles, cities = middles - middles.mean(), cities - middles.mean()
    length = abs(middles.real).max()
    # A narrow land has two sides too, but they count for less than its length.
    width = max(abs(middles.imag).max(), 0.5 * length)
    spots = []
    for middle in middles:
        level = np.average(cities.imag, weights=np.exp(-(((cities.real - middle.real) / (0.4 * length)) ** 2)))
        across = np.median([middle.imag, 2 * (middle.imag - level), 0])  # the lesser, if the two agree
        spots.append(turn * complex(middle.real / length, across / width))
    return spots
