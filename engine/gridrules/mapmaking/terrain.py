"""What lies between the cities of a real place: their own land, other countries, or water."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

import shapely

from gridrules.mapmaking.geography import atlas
from gridrules.mapmaking.geography.atlas import Territory
from gridrules.maps.game_map import City
from gridrules.maps.projection import degrees_around_middle

_SHORE = 0.04  # degrees; our coasts are simplified, and a road finds its way round a small bay
_NEAR_LAND = 0.2
_ON_LAND = 0.8  # of the cities, or the map is of an invented place
# How much of a link may lie abroad: where we only guess whose map it is, and where we are told.
_MOST_ABROAD = 0.4
_STRAYING = 0.08
_ABROAD = 0.6  # how much of a hindrance other countries are, if water is 1


class TerrainShares(NamedTuple):
    """Shares of a way's length."""

    water: float = 0
    abroad: float = 0

    @property
    def hindrance(self) -> float:
        return self.water + _ABROAD * self.abroad


class Terrain:
    """Cities go by their place in the list. Their own land is that of the `places`, or of the countries they are in."""

    def __init__(self, cities: Sequence[City], places: Sequence[Territory] = ()) -> None:
        self._spots = list(degrees_around_middle(cities).values())
        points = shapely.MultiPoint(self._spots)
        bounds = points.envelope.buffer(1).bounds
        lands = atlas.countries_within(bounds)
        shapes = shapely.STRtree(list(lands.values()))
        _, nearest = shapes.query_nearest(shapely.get_parts(points), max_distance=_NEAR_LAND, all_matches=False)
        self.is_real = bool(places) or len(nearest) >= _ON_LAND * len(cities)
        self._most_abroad = _STRAYING if places else _MOST_ABROAD
        self._long_way = math.sqrt(sum(place.land.area for place in places)) / 2 or math.inf
        shore = min(_SHORE, points.envelope.length / 400)
        homes = [atlas.clipped(place.land, bounds) for place in places] or shapes.geometries[sorted(set(nearest))]
        self._land = shapely.union_all(shapes.geometries).difference(atlas.lakes_within(bounds)).buffer(shore, 2)
        self._home = shapely.union_all(homes).buffer(_SHORE if places else shore, 2)
        self._crossings: dict[tuple[int, int], TerrainShares] = {}

    def crossing(self, a: int, b: int) -> TerrainShares:
        """What the straight way between two cities runs over."""
        way = shapely.LineString([self._spots[a], self._spots[b]])
        if not (self.is_real and way.length):
            return TerrainShares()
        if (a, b) not in self._crossings:
            dry = way.intersection(self._land)
            abroad = dry.difference(self._home)
            self._crossings[a, b] = TerrainShares(1 - dry.length / way.length, abroad.length / way.length)
        return self._crossings[a, b]

    def runs_abroad(self, a: int, b: int) -> bool:
        """A very long way may stray no farther than a merely long one."""
        length = math.dist(self._spots[a], self._spots[b])
        return self.crossing(a, b).abroad * length > self._most_abroad * min(length, self._long_way)
