"""Stretches land like a rubber sheet, in steps so small and smooth that it does not fold."""

from __future__ import annotations

import math

import numpy as np
from numpy.typing import NDArray

from gridrules.mapmaking.geography.globe import Points

_NODES = 56
_MARGIN = 260
_CROWD_RADIUS = 40
_DRAG_RADIUS = 24


class DensityWarp:
    """Enlarges the land where cities crowd, until each has about its `room` in square millimetres."""

    def __init__(self, cities: Points, room: NDArray[np.float64]) -> None:
        self._low = complex(cities.real.min(), cities.imag.min()) - _MARGIN * (1 + 1j)
        self._cell = (complex(cities.real.max(), cities.imag.max()) + _MARGIN * (1 + 1j) - self._low) / (_NODES - 1)
        steps = np.arange(_NODES)
        nodes = (self._low + steps[:, None] * self._cell.real + 1j * steps * self._cell.imag).ravel()
        sheet = np.concatenate([cities, nodes])
        for _ in range(24):
            at = sheet[: len(cities)]
            nearness = np.exp(-(abs(at[:, None] - at) ** 2) / (2 * _CROWD_RADIUS**2))
            crowding = nearness @ room / (math.tau * _CROWD_RADIUS**2)
            crowded = crowding > 1.02
            if not crowded.any():
                break
            added = 0.4 * (room * (1 - 1 / crowding))[crowded]
            apart = sheet[:, None] - at[crowded]
            sheet = sheet + (apart / (apart.real**2 + apart.imag**2 + 2 * _CROWD_RADIUS**2) * added).sum(1) / math.tau
        self._shifts = (sheet[len(cities) :] - nodes).reshape(_NODES, _NODES)

    def __call__(self, points: Points) -> Points:
        offset = points - self._low
        across, column = np.modf(np.clip(offset.real / self._cell.real, 0, _NODES - 1.001))
        down, row = np.modf(np.clip(offset.imag / self._cell.imag, 0, _NODES - 1.001))
        x, y, shifts = column.astype(int), row.astype(int), self._shifts
        upper = shifts[x, y] * (1 - across) + shifts[x + 1, y] * across
        lower = shifts[x, y + 1] * (1 - across) + shifts[x + 1, y + 1] * across
        return np.asarray(points + upper * (1 - down) + lower * down)


class DisplacementWarp:
    """Pulls the land at each of `sources` to its target, and holds it still where the two are the same."""

    def __init__(self, sources: Points, targets: Points) -> None:
        self._steps: list[tuple[Points, Points]] = []
        count = min(math.ceil(abs(targets - sources).max() / 5), 20)
        for step in range(count):
            at = sources + (targets - sources) * step / count
            weights = np.linalg.solve(_pull(at, at) + 0.01 * np.eye(len(at)), (targets - sources) / count)
            felt = abs(weights) > 0.02
            self._steps.append((at[felt], weights[felt].astype(complex)))

    def __call__(self, points: Points) -> Points:
        for at, weights in self._steps:
            points = points + (_pull(points, at) * weights).sum(1)
        return points


def _pull(points: Points, handles: Points) -> NDArray[np.float64]:
    apart = points[:, None] - handles
    return np.asarray(np.exp(-np.minimum((apart.real**2 + apart.imag**2) / (2 * _DRAG_RADIUS**2), 30)))


def wobbled(points: Points) -> Points:
    """A little unevenness, so that a made-up coast or border looks like one."""
    for size, length in ((3.4, 19), (1.5, 7.3), (0.6, 3.1)):
        x, y = points.real / length, points.imag / length
        points = points + size * np.sin(y + 1.3 * np.sin(0.6 * x)) + 1j * size * np.sin(x + 1.3 * np.sin(0.7 * y))
    return points
