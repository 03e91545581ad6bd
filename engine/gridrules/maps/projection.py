"""Where a map's cities lie on a flat board."""

from __future__ import annotations

import math
from collections.abc import Sequence

from gridrules.maps.game_map import City

Point = tuple[float, float]


def is_on_globe(cities: Sequence[City]) -> bool:
    return sum(city.lat is not None for city in cities) > sum(city.x is not None for city in cities)


def flat_positions(cities: Sequence[City]) -> dict[str, Point]:
    """Positions by name, y downwards: `x` and `y`, or `lat` and `lon` if more cities have those."""
    if not is_on_globe(cities):
        return {city.name: (city.x, city.y) for city in cities if city.x is not None and city.y is not None}
    globe = degrees_around_middle(cities)
    squeeze = max(0.1, math.cos(math.radians(sum(lat for _, lat in globe.values()) / len(globe))))
    middle = _middle([lon for lon, _ in globe.values()])
    return {name: (((lon - middle + 180) % 360 - 180) * squeeze, -lat) for name, (lon, lat) in globe.items()}


def degrees_around_middle(cities: Sequence[City]) -> dict[str, Point]:
    """Longitude and latitude by name. A map may cross the date line, and its longitudes then run past 180."""
    globe = {city.name: (city.lon, city.lat) for city in cities if city.lon is not None and city.lat is not None}
    middle = _middle([lon for lon, _ in globe.values()])
    return {name: (lon - 360 * round((lon - middle) / 360), lat) for name, (lon, lat) in globe.items()}


def segments_cross(a: complex, b: complex, c: complex, d: complex) -> bool:
    """Whether a-b and c-d cross. Sharing an end does not count."""
    ab, cd = (b - a).conjugate(), (d - c).conjugate()
    return (ab * (c - a)).imag * (ab * (d - a)).imag < -1e-9 and ((cd * (a - c)).imag * (cd * (b - c)).imag < -1e-9)


def _middle(longitudes: list[float]) -> int:
    angles = list(map(math.radians, longitudes))
    return round(math.degrees(math.atan2(sum(map(math.sin, angles)), sum(map(math.cos, angles)))))
