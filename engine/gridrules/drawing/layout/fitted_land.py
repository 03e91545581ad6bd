"""Fits a base map to the size of real pieces: the cities get room, and the land follows them."""

from __future__ import annotations

import cmath
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from gridrules.drawing.geometry import Box
from gridrules.drawing.layout.base_map import BaseMap
from gridrules.drawing.layout.first_positions import STRIDE, Pair, best_turn, placed, sketch
from gridrules.drawing.layout.spacing import Spacing
from gridrules.drawing.layout.warp import DensityWarp, DisplacementWarp
from gridrules.mapmaking.geography.globe import Points, as_shapes, carried

# What a city needs round it for links and their costs.
_ELBOW_ROOM = 18 + 17j
_USUAL_ROOM = 3000
# The most that a map's length may be, for each square root of its cities' room.
_LONGEST = 1.92
_INLAND = 5


@dataclass(frozen=True)
class FittedLand:
    """`to_board` takes points from the base map's units to millimetres, of which about `scale` make a unit."""

    cities: tuple[complex, ...]
    north: complex | None
    lands: tuple[BaseGeometry, ...] = ()
    to_board: Callable[[Points], Points] = np.asarray
    scale: float = 1

    def on_board(self, shape: BaseGeometry) -> BaseGeometry:
        return _on_board(shape, self.to_board, self.scale)

    def enlarged(self, factor: float) -> FittedLand:
        cities = tuple(city * factor for city in self.cities)
        lands = tuple(carried(land, lambda points: points * factor) for land in self.lands)
        return FittedLand(cities, self.north, lands, lambda points: self.to_board(points) * factor, self.scale * factor)


def fit_land(
    base_map: BaseMap, halves: Sequence[complex], links: dict[Pair, complex], degrees: float | None, wide: bool | None
) -> FittedLand:
    """`degrees` turns the map, and `wide` is whether the board should be wider than tall, if the author says."""
    room = np.array([(2 * half + _ELBOW_ROOM).real * (2 * half + _ELBOW_ROOM).imag for half in halves])
    if not (base_map.lands or base_map.picture):
        points, twins, north = sketch(base_map.places, base_map.on_globe, list(links))
        turn = _turn(points, degrees, wide, 1) / (north * 1j if north and degrees is not None else 1)
        closer = min(1, float(np.median(room)) / _USUAL_ROOM) ** 0.8
        cities, _ = Spacing([point * turn * closer for point in points], halves, links, twins).solve()
        return FittedLand(tuple(cities), north and north * turn)
    points, twins = placed(base_map.places, list(links))
    if base_map.picture:
        return _on_picture(points, halves, links, twins, room.sum())
    scale = _scale(np.array(points), base_map.lands, room.sum())
    # A known shape is harder to recognise askew, so only a large saving of paper turns it.
    paper_saving = best_turn([point * scale for point in points], 45, 0.56) if base_map.on_globe else 1
    turn = _turn(points, degrees, wide, paper_saving)
    density_warp = DensityWarp(np.array(points) * scale * turn, room)

    def warped(flat: Points) -> Points:
        return density_warp(flat * scale * turn)

    start = warped(np.array(points))
    true = warped(
        np.array([point if place is None else place for place, point in zip(base_map.places, points, strict=True)])
    )
    constraint = _LandConstraint(start, true, [_on_board(land, warped, scale) for land in base_map.lands])
    cities, stretch = Spacing(start.tolist(), halves, links, twins, constraint).solve()
    anchors = np.array(constraint.anchors([city / stretch for city in cities])) * stretch
    displacement_warp = DisplacementWarp(anchors, np.array(cities))

    def to_board(flat: Points) -> Points:
        return displacement_warp(warped(flat) * stretch)

    lands = tuple(_on_board(land, to_board, scale) for land in base_map.lands)
    return FittedLand(tuple(cities), -1j * turn if base_map.on_globe else None, lands, to_board, scale * stretch)


def _on_board(shape: BaseGeometry, to_board: Callable[[Points], Points], scale: float) -> BaseGeometry:
    return carried(shapely.segmentize(shape, max(8 / scale, shape.length / 20_000)), to_board)


def _turn(points: list[complex], degrees: float | None, wide: bool | None, usual: complex) -> complex:
    if degrees is not None:
        return cmath.rect(1, math.radians(degrees))
    half = Box.around(point * usual for point in points).half
    along, across = (half.real, half.imag) if wide else (half.imag, half.real)
    return usual * -1j if wide is not None and across > 1.7 * along else usual


def _scale(cities: Points, lands: Sequence[BaseGeometry], room: float) -> float:
    """So that the land among the cities has room for them all, unless the map would be too long for a table."""
    spots = shapely.MultiPoint(np.column_stack([cities.real, cities.imag]))
    length = 2 * shapely.minimum_bounding_radius(spots)
    among = spots.convex_hull.buffer(0.05 * length)
    area = sum(land.intersection(among).area for land in lands) or among.area
    return float(min(math.sqrt(1.05 * room / area), _LONGEST * math.sqrt(room) / length))


def _on_picture(
    points: list[complex], halves: Sequence[complex], links: dict[Pair, complex], twins: list[Pair], room: float
) -> FittedLand:
    """A picture cannot be stretched, so it is made large enough for most cities to stay where they are."""
    at = np.array(points)
    nearest = np.sort(abs(at[:, None] - at), axis=1)[:, 1]
    longest = 1.3 * _LONGEST * math.sqrt(room) / (2 * abs(Box.around(points).half))
    scale = float(min(0.9 * STRIDE / (np.quantile(nearest, 0.3) or 1), longest))
    cities, stretch = Spacing([point * scale for point in points], halves, links, twins).solve()
    return FittedLand(tuple(cities), None, (), lambda flat: flat * scale * stretch, scale * stretch)


class _LandConstraint:
    """Ties each city to its own land: the island, or the part of a country, on which it truly lies."""

    def __init__(self, cities: Points, true: Points, lands: Sequence[BaseGeometry]) -> None:
        """`cities` differ from their `true` places where twins were set apart."""
        parts = shapely.get_parts(lands)
        tree = shapely.STRtree(parts)
        spots = as_shapes(cities)
        _, own = tree.query_nearest(spots, all_matches=False)
        inner: dict[int, BaseGeometry] = {}
        for index in set(own.tolist()):
            part = parts[index]
            if part.area < 500 * (own == index).sum():  # an islet by a shore counts as that shore
                part = shapely.union_all(parts[tree.query(part, "dwithin", 4)])
            core = part.simplify(1).buffer(-_INLAND, quad_segs=2)
            # A narrow land has no core to speak of, and a cape keeps its city.
            tips = shapely.intersection(shapely.buffer(spots[own == index], 3, quad_segs=2), part)
            inner[index] = shapely.union_all([core if core.area > 0.4 * part.area else part, *tips])
        self._land = np.array([inner[index] for index in own], object)
        # A city that is truly abroad or at sea stays there.
        at_home = shapely.dwithin(parts[own], spots, 8) | shapely.dwithin(parts[own], as_shapes(true), 8)
        self._land = np.where(at_home, self._land, shapely.buffer(spots, 45))
        alone = at_home & (np.bincount(own)[own] == 1) & (shapely.area(parts[own]) < 500)
        self._anchor_land = np.where(alone, parts[own], self._land)
        shapely.prepare(self._land)

    def nearest_land(self, cities: list[complex]) -> list[complex]:
        return _nearest_on(self._land, cities)

    def anchors(self, cities: list[complex]) -> list[complex]:
        """The land to pull under each city. An islet or a tiny country follows its only city."""
        return _nearest_on(self._anchor_land, cities)

    def is_on_land(self, city: int, point: complex) -> bool:
        return bool(shapely.contains_xy(self._land[city], point.real, point.imag))


def _nearest_on(lands: np.ndarray, points: list[complex]) -> list[complex]:
    at = np.array(points)
    off = ~shapely.contains_xy(lands, at.real, at.imag)
    at[off] = shapely.get_coordinates(shapely.shortest_line(lands[off], as_shapes(at[off])))[::2] @ [1, 1j]
    return list(at.tolist())
