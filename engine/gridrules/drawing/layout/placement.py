"""Where everything on a map stands, in millimetres at the size of the printed board."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from gridrules.drawing.geometry import Box
from gridrules.drawing.layout.base_map import BaseMap, base_map_or_plain
from gridrules.drawing.layout.first_positions import Pair
from gridrules.drawing.layout.fitted_land import FittedLand, fit_land
from gridrules.drawing.layout.link_routes import Occupancy, Route, place_badges, route_links
from gridrules.drawing.layout.territories import areas, invented_land, rectangle, territories
from gridrules.drawing.scene import Scene
from gridrules.drawing.svg import text_width, wrapped
from gridrules.maps.game_map import Drawing, Link

SLOT = 14
SLOT_PITCH = 15.2
NAME_SIZE = 6.4
COST_SIZE = 6
REGION_SIZE = 7
# A city's box is its card and, below that, the overhang of its notes.
CARD_HEIGHT = 26
NOTE_OVERHANG = 3.6
NOTE_SIZE = 4
NOTE_PITCH = 4.4
_MARGIN = 8
# How far beyond the outermost cities the board runs, to show the rest of their land.
HINTERLAND = 105


@dataclass(frozen=True, eq=False)
class Layout:
    """Cities and regions go by their place in the map, and links by the places of their ends."""

    bounds: Box
    cities: tuple[Box, ...]
    routes: Mapping[Pair, Route]
    badges: Mapping[Pair, Box]
    base_map: BaseMap
    fitted: FittedLand
    lands: tuple[BaseGeometry, ...]
    territories: Mapping[int, BaseGeometry]
    region_labels: Mapping[int, Box]


def layout_of(scene: Scene, zoom: float = 1) -> Layout:
    """`zoom` spreads the map over more paper; its cities keep their size."""
    game_map = scene.game_map
    regions = {region.name: index for index, region in enumerate(game_map.regions)}
    return _layout(
        base_map_or_plain(game_map),
        tuple(_city_half(scene, city.name) for city in game_map.cities),
        tuple((ends, badge_half(*costs_of(scene, link))) for ends, link in links_of(scene).items()),
        game_map.drawing.turn,
        is_wide(game_map.drawing),
        tuple(regions.get(city.region or "", 0) for city in game_map.cities),
        tuple(complex(min(text_width(name.upper(), REGION_SIZE), 110) / 2 + 1, 4.5) for name in regions),
        zoom,
    )


def is_wide(drawing: Drawing) -> bool | None:
    """Whether the author wants the board wider than tall, if they say."""
    if drawing.orientation:
        return drawing.orientation == "landscape"
    if not drawing.size:
        return None
    width, height = drawing.size
    return width > height


def note_lines(notes: Sequence[str], city_width: float) -> list[str]:
    """On one line if they fit, and otherwise each on its own."""
    room, joined = city_width - 4, " · ".join(notes)
    if text_width(joined, NOTE_SIZE * 0.85) <= room:
        return [joined] if joined else []
    return [line for note in notes for line in wrapped(note, NOTE_SIZE * 0.85, room)]


def links_of(scene: Scene) -> dict[Pair, Link]:
    index = {city.name: place for place, city in enumerate(scene.game_map.cities)}
    ends = ((index[link.a], index[link.b], link) for link in scene.game_map.links)
    return {(min(a, b), max(a, b)): link for a, b, link in ends if a != b}


def costs_of(scene: Scene, link: Link) -> tuple[int | None, int | None]:
    """The cost from `a` to `b`, and back."""
    changed = scene.link_costs
    return changed.get((link.a, link.b), link.cost), changed.get((link.b, link.a), link.cost)


def _city_half(scene: Scene, name: str) -> complex:
    width = max(len(scene.slots.get(name, ())) * SLOT_PITCH + 2, min(text_width(name, NAME_SIZE * 0.75) + 5, 70), 30)
    more_lines = len(note_lines(scene.printed_notes.get(name, ()), width)[1:])
    return complex(width, CARD_HEIGHT + NOTE_OVERHANG + more_lines * NOTE_PITCH) / 2


def badge_half(there: int | None, back: int | None) -> complex:
    digits = max(len(str(cost or 0)) for cost in (there, back))
    half = complex(5.2 + max(0, digits - 2) * 0.28 * COST_SIZE, 5.2)
    return half if there == back else complex(half.real + 3.2, 7 if None not in (there, back) else 5.2)


Badges = tuple[tuple[Pair, complex], ...]


@lru_cache(maxsize=32)
def _fitted_land(
    base_map: BaseMap, halves: tuple[complex, ...], links: Badges, turn: float | None, wide: bool | None
) -> FittedLand:
    return fit_land(base_map, halves, dict(links), turn, wide)


@lru_cache(maxsize=32)
def _layout(
    base_map: BaseMap,
    halves: tuple[complex, ...],
    links: Badges,
    turn: float | None,
    wide: bool | None,
    regions: tuple[int, ...],
    labels: tuple[complex, ...],
    zoom: float,
) -> Layout:
    fitted = _fitted_land(base_map, halves, links, turn, wide).enlarged(zoom)
    boxes, badge_halves = tuple(map(Box, fitted.cities, halves)), dict(links)
    taken = Occupancy(boxes)
    routes = route_links(boxes, list(badge_halves), taken, fitted.on_board(base_map.abroad))
    badges = place_badges(boxes, routes, badge_halves, taken)
    lands = fitted.lands or (invented_land(boxes, routes.values()),)
    parts = territories(lands, boxes, regions, routes)
    corners = [corner for box in (*boxes, *badges.values()) for corner in (box.low, box.high)]
    corners += [route.at(0.5) for route in routes.values()]
    if base_map.picture:
        _, covered = base_map.picture
        corners += fitted.to_board(np.array([covered.low, covered.high])).tolist()
        bounds = Box.around(corners)
    else:
        bounds = Box.around(corners + _land_corners(lands, boxes, HINTERLAND * zoom)).grown(_MARGIN)
    names = {}
    for region, half in enumerate(labels):
        own = [box.centre for box, its in zip(boxes, regions, strict=True) if its == region]
        others = [part for other, part in parts.items() if other != region]
        if own and (label := _region_label(parts[region], others, own, half, bounds, taken)):
            taken.add_box(label)
            names[region] = label
    return Layout(bounds, boxes, routes, badges, base_map, fitted, lands, parts, names)


def _land_corners(lands: Sequence[BaseGeometry], cities: Sequence[Box], reach: float) -> list[complex]:
    """The extent of the land that has cities, and of large islands close to it."""
    spots = shapely.MultiPoint([(city.centre.real, city.centre.imag) for city in cities])
    near = spots.convex_hull.buffer(reach)
    shown = [
        part.intersection(near)
        for land in lands
        for part in areas(land)
        if part.distance(spots) < 12 or (part.area > 400 and part.within(near))
    ]
    west, north, east, south = shapely.total_bounds([*shown, spots])
    return [complex(west, north), complex(east, south)]


def _region_label(
    territory: BaseGeometry,
    others: Sequence[BaseGeometry],
    cities: Sequence[complex],
    half: complex,
    bounds: Box,
    taken: Occupancy,
) -> Box | None:
    """The free spot nearest the middle, on its land and off the links if possible. The key names the others."""
    area = Box.around(cities).grown(75)
    across, down = (np.arange(-reach, reach, 6) for reach in (area.half.real, area.half.imag))
    spots = (area.centre + across[:, None] + 1j * down).ravel()

    def within(shapes: Sequence[BaseGeometry]) -> np.ndarray:
        land = shapely.MultiPolygon([part for shape in shapes for part in areas(shape)])
        shapely.prepare(land)
        ends = [spots + side * half.real for side in (-0.8, 0, 0.8)]
        return np.asarray(sum(shapely.intersects_xy(land, end.real, end.imag).astype(int) for end in ends))

    to_city = abs(spots[:, None] - np.array(cities)).min(axis=1)
    cost = 0.4 * abs(spots - np.mean(cities)) + to_city - 22 * within([territory]) + 45 * within(others)
    frame = rectangle(bounds.grown(-2))
    best, least = None, math.inf
    for index in np.argsort(cost, kind="stable"):
        if cost[index] >= least:
            break
        box = Box(complex(spots[index]), half)
        if to_city[index] < 75 and taken.is_free(box.grown(1.5)) and frame.contains(rectangle(box)):
            total = cost[index] + (150 if taken.lines_through(box.grown(1.5)) else 0)
            best, least = (box, total) if total < least else (best, least)
    return best
