"""Draws a map's ridges as rows of peaks."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import shapely

from gridrules.drawing import style
from gridrules.drawing.geometry import Box
from gridrules.drawing.layout.placement import Layout
from gridrules.drawing.layout.territories import rectangle
from gridrules.drawing.svg import escaped, placed, tag, text, text_width
from gridrules.maps.game_map import GameMap, Ridge
from gridrules.maps.ridges import flat_ridge

_PITCH = 8
_NAME_SIZE = 5
_ROCK = "#5d5148"
_PEAK = tag("path", d="M-7 4L0-6L7 4Z", fill="#f3ece0", stroke=_ROCK, stroke_width=0.6) + tag(
    "path", d="M0-6L7 4H2.4L.2 0L1.2-1.6Z", fill=_ROCK
)


def mountains(game_map: GameMap, layout: Layout, window: Box) -> Iterator[str]:
    inside = rectangle(window.grown(-_PITCH))
    for ridge in game_map.drawing.ridges:
        line = _on_board(ridge, game_map, layout).intersection(inside)
        if not line.length:
            continue
        spots = [line.interpolate(along) for along in np.arange(0, line.length, _PITCH)]
        # Peaks stand a little out of line, and the nearer ones hide the farther.
        peaks = [complex(spot.x, spot.y) + 2.5 * 1j ** (2.3 * number) for number, spot in enumerate(spots)]
        peaks.sort(key=lambda peak: peak.imag)
        parts = [placed(_PEAK, peak, 1 + 0.2 * math.sin(peak.real)) for peak in peaks]
        yield tag("g", [tag("title", escaped(ridge.name)), *parts, _name(ridge, peaks, layout, window)], class_="ridge")


def _on_board(ridge: Ridge, game_map: GameMap, layout: Layout) -> shapely.LineString:
    """Cities are moved apart on the board, so each point of the ridge moves as the cities round it have."""
    at, points = flat_ridge(game_map, ridge)
    moves = [
        (at[city.name], box.centre) for city, box in zip(game_map.cities, layout.cities, strict=True) if city.name in at
    ]
    if len(set(at.values())) < 2:
        return shapely.LineString()
    true, drawn = np.array(moves).T
    line = np.concatenate([np.linspace(start, end, 12) for start, end in pairwise(points)])
    turn, shift = np.polyfit(true, drawn, 1)
    weights = 1 / (abs((line[:, None] - true) * turn) + 1) ** 4
    moved = line * turn + shift + weights @ (drawn - true * turn - shift) / weights.sum(axis=1)
    return shapely.LineString(np.column_stack([moved.real, moved.imag]))


def _name(ridge: Ridge, peaks: list[complex], layout: Layout, window: Box) -> str:
    """Beside the peaks, where it covers no city, cost or name and the fewest links; if there is such a place."""
    half = complex(text_width(ridge.name, _NAME_SIZE) / 2 + 1, 3.5)
    taken = [
        *layout.cities,
        *layout.badges.values(),
        *layout.region_labels.values(),
        *(Box(at, 5 + 4j) for at in peaks),
    ]
    boxes = (Box(peak + side, half) for peak in peaks for side in (9j, -11j, half.real + 8, -half.real - 8))
    free = [box for box in boxes if rectangle(window).contains(rectangle(box)) and not any(map(box.overlaps, taken))]
    if not (ridge.name and free):
        return ""
    middle = sum(peaks) / len(peaks)

    def clutter(box: Box) -> tuple[int, float]:
        return sum(box.meets(route.start, route.end) for route in layout.routes.values()), abs(box.centre - middle)

    at = min(free, key=clutter).centre
    return text(
        ridge.name,
        at,
        _NAME_SIZE,
        _ROCK,
        font_style="italic",
        stroke=style.PAPER,
        stroke_width=1.2,
        paint_order="stroke",
    )
