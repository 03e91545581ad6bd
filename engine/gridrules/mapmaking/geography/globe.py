"""Flattens a part of the globe. A flat point is a complex number, in degrees of arc, with y downwards."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from gridrules.mapmaking.geography.atlas import Bounds

Points = NDArray[np.complex128]

# Past this many degrees from its middle, a map is one of the whole world.
_WIDEST_AZIMUTHAL = 65
_SAMPLES = 60


def as_shapes(points: Points) -> NDArray[np.object_]:
    return np.asarray(shapely.points(points.real, points.imag))


def carried(shape: BaseGeometry, move: Callable[[Points], Points]) -> BaseGeometry:
    """The areas of a shape, with every corner moved."""

    def moved(corners: NDArray[np.float64]) -> NDArray[np.float64]:
        points = move(corners[:, 0] + 1j * corners[:, 1])
        return np.column_stack([points.real, points.imag])

    shape = shapely.transform(shape, moved)
    if shape.is_valid:
        return shape
    # Mending is slow, and one island at a time is mostly enough.
    parts = shapely.get_parts(shape)
    broken = ~shapely.is_valid(parts)
    parts[broken] = shapely.make_valid(parts[broken], method="structure", keep_collapsed=False)
    mended = shapely.MultiPolygon([part for part in shapely.get_parts(parts) if part.area])
    return mended if mended.is_valid else mended.buffer(0)


@dataclass(frozen=True)
class Projection:
    """Lambert's azimuthal equal-area projection round `lon` and `lat`, or Miller's for the whole world."""

    lon: float
    lat: float
    whole_world: bool = False

    @staticmethod
    def fitting(places: Sequence[complex]) -> Projection:
        """`places` are longitude + latitude * j."""
        lon, lat = np.radians(np.real(places)), np.radians(np.imag(places))
        round_axis = (np.cos(lat) * np.exp(1j * lon)).mean()
        middle = math.degrees(np.angle(round_axis)), math.degrees(math.atan2(np.sin(lat).mean(), abs(round_axis)))
        if np.quantile(abs(Projection(*middle).points(np.array(places))), 0.9) < _WIDEST_AZIMUTHAL:
            return Projection(*middle)
        # The map's edge goes through the widest gap between the places.
        around = np.sort(np.real(places) % 360)
        gaps = np.diff(around, append=around[0] + 360)
        return Projection(float(around[gaps.argmax()] + gaps.max() / 2) % 360 - 180, 0, True)

    def points(self, places: Points) -> Points:
        east, lat = np.radians((places.real - self.lon + 180) % 360 - 180), np.radians(places.imag)
        if self.whole_world:
            x, y = east, 1.25 * np.arcsinh(np.tan(0.8 * lat))
        else:
            sin, cos = math.sin(math.radians(self.lat)), math.cos(math.radians(self.lat))
            scale = np.sqrt(2 / np.maximum(1 + sin * np.sin(lat) + cos * np.cos(lat) * np.cos(east), 1e-9))
            x, y = scale * np.cos(lat) * np.sin(east), scale * (cos * np.sin(lat) - sin * np.cos(lat) * np.cos(east))
        return np.asarray(np.degrees(x) - 1j * np.degrees(y))

    def shape(self, shape: BaseGeometry, detail: float = 0) -> BaseGeometry:
        """Without the bends that are smaller than `detail` degrees."""
        return carried(shapely.segmentize(shapely.simplify(shape, detail, preserve_topology=False), 1), self.points)

    def bounds(self, radius: float) -> Bounds:
        """Bounds that hold everything within `radius` of the middle."""
        if self.whole_world:
            return self.lon - 179.99, -60, self.lon + 179.99, 85
        radius = min(radius * 1.1, 88)
        share = math.sin(math.radians(radius)) / math.cos(math.radians(self.lat))
        across = math.degrees(math.asin(share)) if share < 1 else 179.99
        south, north = max(self.lat - radius, -90), min(self.lat + radius, 90)
        if share >= 1:  # round a pole; the point opposite the middle has no place on the map
            south, north = (max(south, 15 - self.lat), north) if self.lat > 0 else (south, min(north, -15 - self.lat))
        return self.lon - across, south, self.lon + across, north

    def bounds_of(self, wanted: Callable[[Points], NDArray[np.bool_]], radius: float) -> Bounds:
        """Tighter bounds, round those flat points within `radius` that are wanted."""
        west, south, east, north = self.bounds(radius)
        step = complex(east - west, north - south) / _SAMPLES
        grid = (np.linspace(west, east, _SAMPLES + 1)[:, None] + 1j * np.linspace(south, north, _SAMPLES + 1)).ravel()
        kept = np.append(grid[wanted(self.points(grid))], complex(self.lon, self.lat))
        low, high = (
            complex(kept.real.min(), kept.imag.min()) - 2 * step,
            complex(kept.real.max(), kept.imag.max()) + 2 * step,
        )
        return max(low.real, west), max(low.imag, south), min(high.real, east), min(high.imag, north)
