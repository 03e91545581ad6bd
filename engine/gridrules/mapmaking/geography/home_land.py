"""Which land a map is of, judged from where its cities are."""

from __future__ import annotations

from collections.abc import Collection, Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from gridrules.mapmaking.geography.atlas import Bounds, Territory, clipped, countries_within, part_of
from gridrules.mapmaking.geography.globe import Points, Projection, as_shapes

# In degrees. The atlas is too coarse for a smaller map, such as one of a town's districts.
_SMALLEST_RADIUS = 0.35
# How far the atlas may misplace a border, and how far off its coast a port may seem to lie.
_BORDER_ERROR = 0.04
_OFFSHORE = 0.3


def home_lands(
    cities: Points, projection: Projection, named: Collection[Territory], insist: bool
) -> list[BaseGeometry]:
    """A flat shape for each country, or for its provinces with cities if those are a small part of it.

    Unless the author insists, there are none for a map that is tiny, or whose cities are mostly at sea.
    """
    radius = float(abs(cities).max())
    if radius < _SMALLEST_RADIUS and not insist:
        return []
    bounds = projection.bounds(2 * radius + 1)
    spots = as_shapes(cities)
    hull = shapely.MultiPoint(spots).convex_hull
    among = hull.buffer(0.15 * radius + 0.5)
    near = projection.bounds_of(lambda points: shapely.contains_xy(among, points.real, points.imag), radius + 1)
    countries = [] if named else list(countries_within(near))
    shapes = [place.land for place in named] or [country.land for country in countries]
    lands = [_flat(shape, projection, bounds, radius) for shape in shapes]
    settled = _settled(lands, spots)
    if sum(map(len, settled.values())) < (1 if insist else 0.7 * len(cities)):
        return []
    if named:
        return [land for land in lands if not land.is_empty]
    if max(map(len, settled.values())) > 0.7 * len(cities):
        # A lone city beyond the border of the map's main country is abroad.
        settled = {index: own for index, own in settled.items() if len(own) > 1}
    reach = hull.buffer(0.3 * radius)
    # With many countries, one that has no city belongs too if the map runs across it.
    homes = [lands[index] for index in range(len(lands)) if index not in settled and len(settled) > 4]
    homes = [land for land in homes if _share(land, hull) > 0.6]
    parts = []
    for index, own in settled.items():
        country = shapely.get_parts(lands[index])
        mainland = shapely.MultiPolygon(list(country[shapely.dwithin(country, shapely.MultiPoint(own), _OFFSHORE)]))
        if _share(mainland, reach) > (0.2 if len(settled) > 4 else 0.45):
            homes.append(lands[index])
            continue
        provinces = [_flat(shape, projection, bounds, radius) for _, shape in countries[index].provinces]
        towns = _settled(provinces, own)
        if main := {number for number in towns if len(towns[number]) > 0.7 * len(cities)}:
            return [part_of(lands[index], provinces, main)]  # a map of one province, with a few cities beyond it
        crossed = {number for number, province in enumerate(provinces) if _share(province, hull) > 0.5}
        parts.append(part_of(lands[index], provinces, crossed | towns.keys()))
    return [home for home in homes + parts if not home.is_empty]


def foreign_land(cities: Points, projection: Projection, named: Collection[Territory]) -> BaseGeometry:
    """The other countries among the cities, as one flat shape."""
    radius = float(abs(cities).max())
    among = shapely.MultiPoint(as_shapes(cities)).convex_hull.buffer(0.2 * radius)
    own = {place.country for place in named}
    countries = countries_within(projection.bounds(1.2 * radius))
    lands = (projection.shape(land, radius / 500) for country, land in countries.items() if country not in own)
    return shapely.union_all([land.intersection(among) for land in lands])


def _flat(shape: BaseGeometry, projection: Projection, bounds: Bounds, radius: float) -> BaseGeometry:
    """With no more detail than a board of this radius can show."""
    return projection.shape(clipped(shape, bounds), radius / 1500)


def _settled(lands: Sequence[BaseGeometry], spots: np.ndarray) -> dict[int, np.ndarray]:
    """The spots on each land that has any. One on a border goes to the land that has more."""
    tree = shapely.STRtree(lands)
    on, under = np.hstack([tree.query_nearest(spots, _OFFSHORE), tree.query(spots, "dwithin", _BORDER_ERROR)])
    busiest_last = np.argsort(np.bincount(under, minlength=len(lands))[under], kind="stable")
    land_of = dict(zip(on[busiest_last].tolist(), under[busiest_last].tolist(), strict=True))
    return {land: spots[[spot for spot in land_of if land_of[spot] == land]] for land in sorted(set(land_of.values()))}


def _share(land: BaseGeometry, area: BaseGeometry) -> float:
    return land.intersection(area).area / (land.area or 1)
