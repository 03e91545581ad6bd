"""What lies between the cities of a real place: their own land, other countries, or water."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import shapely

from gridrules.mapmaking.geography import atlas
from gridrules.maps.game_map import City
from gridrules.maps.projection import degrees_around_middle

_SHORE = 0.04  # degrees; our coasts are simplified, and a road finds its way round a small bay
_NEAR_LAND = 0.2
_ON_LAND = 0.8  # of the cities, or the map is of an invented place
_ABROAD = 0.6  # how much of a hindrance other countries are, if water is 1


class TerrainShares(NamedTuple):
    """Shares of a way's length."""

    water: float = 0
    abroad: float = 0

    @property
    def hindrance(self) -> float:
        return self.water + _ABROAD * self.abroad


class Terrain:
    def __init__(self, cities: Sequence[City]) -> None:
        self._spots = list(degrees_around_middle(cities).values())
        points = shapely.MultiPoint(self._spots)
        bounds = points.envelope.buffer(1).bounds
        lands = atlas.countries_within(bounds)
        shapes = shapely.STRtree(list(lands.values()))
        _, nearest = shapes.query_nearest(shapely.get_parts(points), max_distance=_NEAR_LAND, all_matches=False)
        self.is_real = len(nearest) >= _ON_LAND * len(cities)
        shore = min(_SHORE, points.envelope.length / 400)
        self._land = shapely.union_all(shapes.geometries).difference(atlas.lakes_within(bounds)).buffer(shore, 2)
        self._home = shapely.union_all(shapes.geometries[sorted(set(nearest))]).buffer(shore, 2)

    def crossing(self, a: int, b: int) -> TerrainShares:
        """What the straight way between two cities runs over."""
        way = shapely.LineString([self._spots[a], self._spots[b]])
        if not (self.is_real and way.length):
            return TerrainShares()
        dry = way.intersection(self._land)
        return TerrainShares(1 - dry.length / way.length, dry.difference(self._home).length / way.length)
