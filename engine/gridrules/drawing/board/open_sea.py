"""Finds room for panels in the empty corners of a map."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np
import shapely

from gridrules.drawing.geometry import Box
from gridrules.drawing.layout.placement import HINTERLAND, Layout
from gridrules.drawing.layout.territories import areas, line_of, rectangle
from gridrules.drawing.svg import SizedPicture

_INSET = 7
_CLEARANCE = 5
_CELLS = 150


class OpenSea:
    """The part of `window` with no city, link or name, and none of the map's own land."""

    def __init__(self, layout: Layout, window: Box) -> None:
        inner = window.grown(-_INSET)
        columns, rows = (max(1, min(_CELLS, int(half / 2))) for half in (inner.half.real, inner.half.imag))
        self._low, self._cell = inner.low, complex(2 * inner.half.real / columns, 2 * inner.half.imag / rows)
        across, down = np.meshgrid(np.arange(columns) + 0.5, np.arange(rows) + 0.5, indexing="ij")
        self._x, self._y = self._low.real + across * self._cell.real, self._low.imag + down * self._cell.imag
        near = shapely.MultiPolygon(list(map(rectangle, layout.cities))).convex_hull.buffer(HINTERLAND)
        parts = [part.simplify(2) for country in layout.lands for part in areas(country) if part.area > 150]
        # An island in view stays whole, but a land that runs on off the board may be covered far from the cities.
        land = [part if part.within(rectangle(window)) else part.intersection(near) for part in parts]
        self._taken = np.zeros((columns, rows), bool)
        for shape in shapely.buffer([*land, *map(line_of, layout.routes.values())], _CLEARANCE, quad_segs=1):
            self._taken |= shapely.contains_xy(shape, self._x, self._y)
        for box in (*layout.cities, *layout.badges.values(), *layout.region_labels.values()):
            self._take(box)

    def _take(self, box: Box) -> None:
        reach = box.grown(_CLEARANCE).half
        self._taken |= (abs(self._x - box.centre.real) < reach.real) & (abs(self._y - box.centre.imag) < reach.imag)

    def place(self, shapes: Iterable[SizedPicture]) -> tuple[SizedPicture, complex] | None:
        """The first of a panel's shapes that fits, and its top left corner, as near a corner of the board as can be."""
        sums = np.pad(self._taken.cumsum(0).cumsum(1), (1, 0))
        for block in shapes:
            wide, tall = int(block.size.real // self._cell.real) + 1, int(block.size.imag // self._cell.imag) + 1
            free = sums[wide:, tall:] - sums[:-wide, tall:] - sums[wide:, :-tall] + sums[:-wide, :-tall] == 0
            if not free.any():
                continue
            x, y = np.nonzero(free)
            last_x, last_y = (count - 1 for count in free.shape)
            from_side, from_end = np.minimum(x, last_x - x), np.minimum(y, last_y - y)
            best = (from_side + from_end + 3 * np.minimum(from_side, from_end)).argmin()
            # Against the far edges, a panel takes up the slack of its last cell.
            slack = complex(wide * self._cell.real, tall * self._cell.imag) - block.size
            corner = self._low + complex(x[best] * self._cell.real, y[best] * self._cell.imag)
            corner += complex(slack.real if 2 * x[best] > last_x else 0, slack.imag if 2 * y[best] > last_y else 0)
            self._take(Box(corner + block.size / 2, block.size / 2))
            return block, corner
        return None
