"""The world round a map: sea, neighbouring land, lakes, or the author's picture."""

from __future__ import annotations

from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from gridrules.drawing import style
from gridrules.drawing.geometry import Box
from gridrules.drawing.layout.placement import Layout
from gridrules.drawing.layout.territories import areas, rectangle
from gridrules.drawing.svg import tag
from gridrules.mapmaking.geography.atlas import countries_within, lakes_within
from gridrules.mapmaking.geography.globe import as_shapes

# Bends smaller than this many millimetres are dropped.
_DETAIL = 0.25
# In square millimetres.
_SMALLEST_ISLAND = 1.5
_SMALLEST_LAKE = 25


def outline_path(shape: BaseGeometry, window: Box, detail: float = _DETAIL) -> str:
    """The part in view, in steps of a tenth of a millimetre, which keeps the file small."""
    frame = rectangle(window)
    parts = np.array([part for part in areas(shape) if part.area > _SMALLEST_ISLAND], object)
    crossing = ~shapely.covers(frame, shapely.envelope(parts))
    parts[crossing] = shapely.intersection(parts[crossing], frame)
    path = []
    for ring in shapely.get_rings(shapely.get_parts(shapely.simplify(parts, detail, preserve_topology=False))):
        steps = np.diff(np.rint(shapely.get_coordinates(ring)[:-1] * 10), axis=0, prepend=[[0, 0]]).ravel() / 10
        x, y, *rest = (f"{step:g}" for step in steps.tolist())
        path.append(f"M{x} {y}l{' '.join(rest)}z".replace(" -", "-"))
    return "".join(path)


@lru_cache(maxsize=8)
def scenery(layout: Layout, window: Box, look: style.Look) -> tuple[str, dict[int, str], str]:
    """What lies under the regions, each region's path, and what lies over them."""
    regions = {region: outline_path(shape, window) for region, shape in layout.territories.items()}
    if layout.base_map.picture:
        uri, box = layout.base_map.picture
        low, high = layout.fitted.to_board(np.array([box.low, box.high]))
        size = high - low
        # It hides the regions, which show only where a page refuses pictures.
        return "", regions, tag("image", href=uri, x=low.real, y=low.imag, width=size.real, height=size.imag)
    neighbours, lakes = _surroundings(layout, window)
    coast = "".join(outline_path(land, window) for land in layout.lands)
    # Strokes would spill over the frame, so the surf stops short of it.
    shore = "".join(outline_path(land, window.grown(-3.5), 1.2) for land in layout.lands)
    under = [
        tag("path", d=shore, fill="none", stroke=style.mixed(style.SEA, style.WHITE, 0.4), stroke_width=7),
        tag("path", d=neighbours, class_="neighbours", fill=look.other_countries, stroke="#b4b6b0", stroke_width=0.5),
    ]
    over = [
        tag("path", d=coast, class_="coast", fill="none", stroke="#56666e", stroke_width=0.8),
        tag("path", d=lakes, class_="lakes", fill=look.sea, stroke="#7f949c", stroke_width=0.4),
    ]
    return tag("g", under, fill_rule="evenodd"), regions, tag("g", over, fill_rule="evenodd")


def _surroundings(layout: Layout, window: Box) -> tuple[str, str]:
    world, fitted = layout.base_map.world, layout.fitted
    if world is None:
        return "", ""
    middle = fitted.to_board(np.zeros(1, complex))[0]
    radius = (abs(window.centre - middle) + abs(window.half)) / fitted.scale
    view = rectangle(window.grown(30))
    bounds = world.bounds_of(lambda flat: shapely.contains(view, as_shapes(fitted.to_board(flat))), radius)

    def path(shape: BaseGeometry, smallest: float) -> str:
        large = shapely.MultiPolygon([part for part in areas(shape) if part.area * fitted.scale**2 > smallest])
        return outline_path(fitted.on_board(world.shape(large, 2 * _DETAIL / fitted.scale)), window)

    neighbours = "".join(path(land, 4 * _SMALLEST_ISLAND) for land in countries_within(bounds).values())
    return neighbours, path(lakes_within(bounds), _SMALLEST_LAKE)
