"""Countries, their provinces, large lakes and mountain ranges, from our extract of Natural Earth.

Geometry is in degrees, with longitude as x. `Bounds` may run past 180 east or west, to cross the date line, and what
is found within them has longitudes to match.

The extract is a zip of JSON files, so that only the countries in view are read. A shape in it is a list of polygons,
a polygon is a list of rings, and a ring is a flat list of whole steps east and north from 0, 0.
"""

from __future__ import annotations

import io
import json
import zipfile
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import compress
from pathlib import Path
from typing import Any, cast

import numpy as np
import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

Bounds = tuple[float, float, float, float]  # west, south, east, north

EXTRACT = Path(__file__).with_name("natural_earth.zip")
UNITS_PER_DEGREE = 250

_FARTHEST_ISLAND = 1  # degrees from its province


@dataclass(frozen=True)
class Country:
    name: str
    code: str  # the two letters of ISO 3166, as GeoNames uses them; empty for a few disputed areas
    key: str = field(repr=False)
    names: tuple[str, ...] = field(repr=False)  # in English, and its ISO codes
    other_names: tuple[str, ...] = field(repr=False)
    bounds: Bounds = field(repr=False)

    @property
    def land(self) -> BaseGeometry:
        """All of it, with its lakes and its far-off islands."""
        return _land(self.key)

    @property
    def provinces(self) -> tuple[tuple[str, BaseGeometry], ...]:
        """Names and shapes, which are coarser than `land`."""
        return _provinces(self.key)


@dataclass(frozen=True)
class Territory:
    """A whole country, or the part of one that some of its `provinces` make up."""

    names: tuple[str, ...]
    country: Country
    provinces: tuple[int, ...] = ()
    area: float = field(default=0, compare=False)  # of a part, in square degrees

    @property
    def name(self) -> str:
        return self.names[0]

    @cached_property
    def land(self) -> BaseGeometry:
        if not self.provinces:
            return self.country.land
        return part_of(self.country.land, [shape for _, shape in self.country.provinces], self.provinces)


@cache
def countries() -> tuple[Country, ...]:
    """The largest first."""
    return tuple(
        Country(
            entry["names"][0],
            entry["code"],
            entry["key"],
            tuple(entry["names"]),
            tuple(entry["other_names"]),
            tuple(entry["bounds"]),
        )
        for entry in sorted(_read("index"), key=lambda entry: -entry["area"])
    )


@cache
def parts() -> tuple[Territory, ...]:
    """Provinces, and the groups of them that have a name. The largest first."""
    by_key = {country.key: country for country in countries()}
    return tuple(
        Territory(tuple(entry["names"]), by_key[entry["country"]], tuple(entry["provinces"]), entry["area"])
        for entry in sorted(_read("parts"), key=lambda entry: -entry["area"])
    )


def mountain_ranges() -> list[tuple[str, shapely.LineString]]:
    """The name of each great range, and the line along its middle."""
    return [(name, shapely.LineString(line)) for name, line in _read("ranges")]


def part_of(land: BaseGeometry, provinces: Sequence[BaseGeometry], chosen: Collection[int]) -> BaseGeometry:
    """The land of some provinces. They are coarser than their country, so they give only the inland edges."""
    generous = shapely.union_all([provinces[index] for index in sorted(chosen)]).buffer(0.06, quad_segs=1)
    others = [shape for index, shape in enumerate(provinces) if index not in chosen and shape.intersects(generous)]
    without_slivers = (
        generous.difference(shapely.union_all(others)).buffer(-0.02, quad_segs=2).buffer(0.02, quad_segs=2)
    )
    # They lack the smaller islands too, which go to the nearest province.
    pieces = shapely.get_parts(land)
    near, nearest = shapely.STRtree(provinces).query_nearest(pieces, max_distance=_FARTHEST_ISLAND)
    islands = pieces[np.setdiff1d(near, near[~np.isin(nearest, list(chosen))])]
    return shapely.union_all([land.intersection(without_slivers), *islands])


def countries_within(bounds: Bounds) -> dict[Country, BaseGeometry]:
    """The part of each country that lies within the bounds."""
    near = (country for country in countries() if _turns(country.bounds, bounds))
    return {country: land for country in near if not (land := clipped(country.land, bounds)).is_empty}


def lakes_within(bounds: Bounds) -> BaseGeometry:
    lakes = [clipped(_decoded(lake), bounds) for box, lake in _lakes() if _turns(box, bounds)]
    return shapely.MultiPolygon(list(shapely.get_parts(lakes))).buffer(0)


def clipped(shape: BaseGeometry, bounds: Bounds) -> BaseGeometry:
    """The areas of a shape that lie within the bounds."""
    window = shapely.box(*bounds)
    if window.covers(shape.envelope):
        return shape
    pieces = [translate(shape, turn).intersection(window) for turn in _turns(shape.bounds, bounds)]
    areas = [part for piece in pieces for part in shapely.get_parts(piece) if part.area]
    # Only what the date line cut in two needs joining, which is slow.
    cut = [any(edge % 360 == 180 for edge in part.bounds[::2]) and len(pieces) > 1 for part in areas]
    joined = shapely.get_parts(shapely.union_all(list(compress(areas, cut))))
    return shapely.MultiPolygon([*(part for part, split in zip(areas, cut, strict=True) if not split), *joined])


def _turns(box: Bounds, bounds: Bounds) -> list[int]:
    """The shifts by whole turns of the globe that make `box` meet `bounds`."""
    west, south, east, north = bounds
    left, bottom, right, top = box
    if bottom > north or top < south:
        return []
    return [turn for turn in (-360, 0, 360) if left + turn <= east and right + turn >= west]


def _read(name: str) -> Any:
    return json.loads(_archive().read(f"{name}.json"))


@cache
def _archive() -> zipfile.ZipFile:
    return zipfile.ZipFile(io.BytesIO(EXTRACT.read_bytes()))  # in memory, so that forked processes share no file


@cache
def _lakes() -> Any:
    return _read("lakes")


@cache
def _land(key: str) -> BaseGeometry:
    return _decoded(_read(f"land/{key}"))


@cache
def _provinces(key: str) -> tuple[tuple[str, BaseGeometry], ...]:
    return tuple((name, _decoded(shape)) for name, shape in _read(f"provinces/{key}"))


def _decoded(shape: list[list[list[int]]]) -> BaseGeometry:
    rings = [np.array(ring).reshape(-1, 2).cumsum(axis=0) for polygon in shape for ring in polygon]
    ring_of_point = np.repeat(np.arange(len(rings)), list(map(len, rings)))
    polygon_of_ring = np.repeat(np.arange(len(shape)), list(map(len, shape)))
    closed = shapely.linearrings(np.concatenate(rings) / UNITS_PER_DEGREE, indices=ring_of_point)
    return cast(BaseGeometry, shapely.multipolygons(shapely.polygons(closed, indices=polygon_of_ring)))
