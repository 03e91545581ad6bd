"""Makes up a coast for a map that has none, and shares the land out among the regions."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from gridrules.drawing.geometry import Box
from gridrules.drawing.layout.first_positions import Pair
from gridrules.drawing.layout.link_routes import Route
from gridrules.drawing.layout.warp import wobbled
from gridrules.mapmaking.geography.globe import carried

_SHORE = 19
# Bays narrower than twice this are filled.
_BAY = 26


def rectangle(box: Box) -> shapely.Polygon:
    return shapely.box(box.low.real, box.low.imag, box.high.real, box.high.imag)


def line_of(route: Route) -> shapely.LineString:
    return shapely.LineString([(point.real, point.imag) for point in map(route.at, (0, 0.5, 1))])


def areas(shape: BaseGeometry) -> list[shapely.Polygon]:
    return [part for part in shapely.get_parts(shapely.get_parts(shape)) if part.area]


def invented_land(cities: Sequence[Box], routes: Iterable[Route]) -> BaseGeometry:
    """Parts of the map that no link joins become islands, if there is room for sea between them."""
    linked = shapely.union_all(shapely.buffer([*map(rectangle, cities), *map(line_of, routes)], 4, quad_segs=1))
    filled = (shapely.Polygon(part.exterior) for part in areas(linked))
    land = shapely.union_all([part.buffer(_SHORE + _BAY).buffer(-_BAY - 4) for part in filled])
    return carried(shapely.segmentize(land, 2.5), wobbled)


def territories(
    lands: Sequence[BaseGeometry], cities: Sequence[Box], regions: Sequence[int], routes: Mapping[Pair, Route]
) -> dict[int, BaseGeometry]:
    """Land goes to the nearest city or link of a region, but not across a border or a strait."""
    parts = [part for land in lands for part in areas(land)]
    if not parts:
        return {}
    spots = [shapely.Point(city.centre.real, city.centre.imag) for city in cities]
    _, part_of = shapely.STRtree(parts).query_nearest(spots, all_matches=False).tolist()
    seeds = [
        (city.centre + side * city.half.real, region, part)
        for city, region, part in zip(cities, regions, part_of, strict=True)
        for side in (-0.7, 0, 0.7)
    ]
    seeds += [
        (route.at(share), regions[a], part_of[a])
        for (a, b), route in routes.items()
        if (regions[a], part_of[a]) == (regions[b], part_of[b])
        for share in (0.35, 0.65)
    ]
    pieces: dict[int, list[BaseGeometry]] = {region: [] for region in regions}
    settled = [index for index in range(len(parts)) if index in part_of]
    for index in settled:
        own = {at: region for at, region, part in seeds if part == index}
        for region, cell in _cells(own, parts[index]).items():
            pieces[region] += areas(parts[index].intersection(cell))
    # Land with no city goes whole to the region of the nearest.
    others = [part for index, part in enumerate(parts) if index not in part_of]
    for part, city in shapely.STRtree(spots).query_nearest(np.array(others, object), all_matches=False).T:
        pieces[regions[city]].append(others[part])
    return {region: shapely.GeometryCollection(own) for region, own in sorted(pieces.items())}


def _cells(seeds: Mapping[complex, int], land: BaseGeometry) -> dict[int, BaseGeometry]:
    if len(set(seeds.values())) == 1:
        return dict.fromkeys(seeds.values(), land.envelope)
    distinct = {(round(at.real), round(at.imag)): region for at, region in seeds.items()}
    diagram = shapely.voronoi_polygons(
        shapely.MultiPoint(list(distinct)), extend_to=land.envelope.buffer(30), ordered=True
    )
    cells: dict[int, list[BaseGeometry]] = {}
    for cell, region in zip(diagram.geoms, distinct.values(), strict=True):
        cells.setdefault(region, []).append(cell)
    window = land.envelope.buffer(20, quad_segs=1)
    joined = {region: shapely.union_all(shapely.make_valid(own)).intersection(window) for region, own in cells.items()}
    return {region: carried(shapely.segmentize(cell, 3), wobbled) for region, cell in joined.items()}
