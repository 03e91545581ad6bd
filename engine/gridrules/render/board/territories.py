"""The land behind the cities: a coast round them all, shared out among the regions.

Each city and link spreads its region's influence over a grid. Land is where the sum is high
enough, and it belongs to the region with most.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

Cell = tuple[int, int]
Outline = tuple[tuple[complex, ...], ...]

_CELL = 9
_SPREAD = 21
_REACH = 9
_SHORE = 0.3
_FAINT = 1e-9
_CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))


@dataclass(frozen=True)
class Territory:
    """`spots` are points in it or just off its shore, with their depth inland (negative at sea)."""

    outline: Outline
    spots: tuple[tuple[complex, float], ...]


def territories(sources: Iterable[tuple[int, complex, float]]) -> tuple[Outline, dict[int, Territory]]:
    """The coast and each region's part, from (region, point, weight)."""
    influence: defaultdict[int, defaultdict[Cell, float]] = defaultdict(lambda: defaultdict(float))
    for region, point, weight in sources:
        field, rows = influence[region], _falloff(point.imag)
        for column, across in _falloff(point.real):
            for row, down in rows:
                field[column, row] += weight * across * down
    shares: defaultdict[Cell, list[float]] = defaultdict(list)
    for field in influence.values():
        for cell, value in field.items():
            shares[cell].append(value)
    land = {cell: math.log(sum(values) / _SHORE) + _ripple(cell) for cell, values in shares.items()}
    _fill_lakes(land)
    for values in shares.values():
        values.append(_FAINT)
        values.sort()
    parts = {}
    for region, field in influence.items():
        lead = {cell: _lead(value, shares[cell]) for cell, value in field.items()}
        outline = _contours({cell: min(land[cell], lead[cell]) for cell in field})
        spots = [(complex(*cell) * _CELL, land[cell]) for cell in field if lead[cell] > 1.5 and land[cell] > -3]
        parts[region] = Territory(outline, tuple(spots))
    return _contours(land), parts


def _falloff(position: float) -> list[tuple[int, float]]:
    middle = round(position / _CELL)
    lines = range(middle - _REACH, middle + _REACH + 1)
    return [(line, math.exp(-(((line * _CELL - position) / _SPREAD) ** 2) / 2)) for line in lines]


def _ripple(cell: Cell) -> float:
    """A little unevenness, so that the coast looks like one."""
    x, y = cell
    return 0.24 * math.sin(0.9 * x + 2 * math.sin(0.5 * y)) + 0.2 * math.sin(1.1 * y + 2 * math.sin(0.4 * x))


def _lead(value: float, ranked: list[float]) -> float:
    """How far a region is ahead of its strongest rival, given everyone's influence in rising order."""
    return math.log(value / (ranked[-2] if value == ranked[-1] else ranked[-1]))


def _fill_lakes(land: dict[Cell, float]) -> None:
    """Raise all water that does not reach the edge of the grid."""
    water = {cell for cell, height in land.items() if height <= 0}
    sea = [cell for cell in water if any(other not in land for other in _beside(cell))]
    water.difference_update(sea)
    while sea:
        reached = water.intersection(_beside(sea.pop()))
        water -= reached
        sea += reached
    land.update(dict.fromkeys(water, 1.0))


def _beside(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)


def _contours(field: Mapping[Cell, float]) -> Outline:
    """The closed lines on which a field is zero, by marching squares."""
    inside = {cell for cell, value in field.items() if value > 0}
    rim = [cell for cell in inside if not inside.issuperset(_beside(cell))]
    following: dict[tuple[Cell, Cell], tuple[Cell, Cell]] = {}
    for x, y in sorted({(x - dx, y - dy) for x, y in rim for dx, dy in _CORNERS}):
        corners = [(x + dx, y + dy) for dx, dy in _CORNERS]
        sides = zip(corners, corners[1:] + corners[:1], strict=True)
        cut = [(a, b) for a, b in sides if (a in inside) != (b in inside)]
        for place, (a, b) in enumerate(cut):
            if a in inside:
                outer, inner = cut[place - 1]
                following[a, b] = inner, outer
    loops = []
    while following:
        side, loop = next(iter(following)), []
        while side in following:
            inner, outer = side
            share = field[inner] / (field[inner] - field.get(outer, -1))
            loop.append((complex(*inner) * (1 - share) + complex(*outer) * share) * _CELL)
            side = following.pop(side)
        loops.append(tuple(loop))
    return tuple(loops)
