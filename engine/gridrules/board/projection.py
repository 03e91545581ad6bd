"""Where a map's cities lie on a flat board, and which of them are natural neighbours."""

from __future__ import annotations

import math
from collections.abc import Sequence

from gridrules.board.game_map import City

Point = tuple[float, float]
_GridPoint = tuple[int, int]

_GRID = 10**7  # positions are rounded to whole numbers, so that every test of the triangulation is exact
_FAR = _GRID**4


def is_on_globe(cities: Sequence[City]) -> bool:
    return sum(city.lat is not None for city in cities) > sum(city.x is not None for city in cities)


def flat_positions(cities: Sequence[City]) -> dict[str, Point]:
    """Positions by name, y downwards: `x` and `y`, or `lat` and `lon` if more cities have those."""
    if not is_on_globe(cities):
        return {city.name: (city.x, city.y) for city in cities if city.x is not None and city.y is not None}
    globe = {city.name: (city.lon, city.lat) for city in cities if city.lon is not None and city.lat is not None}
    # Longitudes are taken round the map's own middle, as a map may cross the date line.
    angles = [math.radians(lon) for lon, _ in globe.values()]
    middle = round(math.degrees(math.atan2(sum(map(math.sin, angles)), sum(map(math.cos, angles)))))
    squeeze = max(0.1, math.cos(math.radians(sum(lat for _, lat in globe.values()) / len(globe))))
    return {name: (((lon - middle + 180) % 360 - 180) * squeeze, -lat) for name, (lon, lat) in globe.items()}


def on_grid(points: Sequence[Point]) -> list[_GridPoint]:
    """The points, scaled alike in both directions to whole numbers."""
    left, top = min(x for x, _ in points), min(y for _, y in points)
    span = max(max(x - left, y - top) for x, y in points) or 1.0
    return [(round((x - left) / span * _GRID), round((y - top) / span * _GRID)) for x, y in points]


def delaunay_edges(points: Sequence[_GridPoint]) -> dict[tuple[int, int], list[int]]:
    """The edges of the Delaunay triangulation of distinct points, each with the corners that face it.

    No two edges cross, and together they connect all points. This is the Bowyer-Watson method, written
    out because the libraries that have it weigh more than all our other dependencies together.
    """
    count = len(points)
    corners = [*points, (-_FAR, -_FAR), (_FAR, -_FAR), (0, _FAR)]
    facing: dict[tuple[int, int], int] = {}  # each anticlockwise triangle, once under each of its edges

    def add(a: int, b: int, c: int) -> None:
        facing[a, b], facing[b, c], facing[c, a] = c, a, b

    def remove(a: int, b: int, c: int) -> None:
        del facing[a, b], facing[b, c], facing[c, a]

    def spoiled(a: int, b: int, new: int) -> bool:
        return (a, b) in facing and _in_circle(corners[a], corners[b], corners[facing[a, b]], corners[new])

    add(count, count + 1, count + 2)
    for new in sorted(range(count), key=points.__getitem__):  # so the newest triangles are the nearest
        a, b = next(edge for edge in reversed(facing) if spoiled(*edge, new))
        c = facing[a, b]
        remove(a, b, c)
        rim = [(a, b), (b, c), (c, a)]
        while rim:
            a, b = rim.pop()
            if spoiled(b, a, new):
                c = facing[b, a]
                remove(b, a, c)
                rim += [(a, c), (c, b)]
            else:
                add(a, b, new)
    return {
        (a, b): [corner for corner in (c, facing[b, a]) if corner < count]
        for (a, b), c in sorted(facing.items())
        if a < b < count
    }


def _in_circle(a: _GridPoint, b: _GridPoint, c: _GridPoint, point: _GridPoint) -> bool:
    (ax, ay), (bx, by), (cx, cy) = ((x - point[0], y - point[1]) for x, y in (a, b, c))
    return (
        (ax * ax + ay * ay) * (bx * cy - cx * by)
        + (bx * bx + by * by) * (cx * ay - ax * cy)
        + (cx * cx + cy * cy) * (ax * by - bx * ay)
    ) > 0
