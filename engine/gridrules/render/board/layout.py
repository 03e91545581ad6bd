"""Where everything on a map stands, in millimetres at the size of the printed board."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from gridrules.board.game_map import Link
from gridrules.board.projection import Point, flat_positions, is_on_globe
from gridrules.render.board import style
from gridrules.render.board.first_positions import Pair, sketch
from gridrules.render.board.geometry import Box
from gridrules.render.board.link_routes import Occupancy, Route, place_badges, route_links
from gridrules.render.board.scene import Scene
from gridrules.render.board.spacing import Spacing
from gridrules.render.board.svg import text_width
from gridrules.render.board.territories import Outline, Territory, territories

SLOT = 14
SLOT_PITCH = 15.2
NAME_SIZE = 6.4
COST_SIZE = 6
REGION_SIZE = 7
# A city's box is its card and, below that, the overhang of its notes.
CARD_HEIGHT = 26
NOTE_OVERHANG = 3.6
_MARGIN = 8


@dataclass(frozen=True)
class Layout:
    """Cities and regions go by their place in the map, and links by the places of their ends."""

    bounds: Box
    cities: tuple[Box, ...]
    routes: Mapping[Pair, Route]
    badges: Mapping[Pair, Box]
    coast: Outline
    territories: Mapping[int, Outline]
    region_labels: Mapping[int, Box]
    region_styles: tuple[int, ...]
    compass: tuple[Box, complex] | None


def layout_of(scene: Scene) -> Layout:
    regions = {region.name: index for index, region in enumerate(scene.game_map.regions)}
    positions = flat_positions(scene.game_map.cities)
    cities = tuple(
        (positions.get(city.name), regions.get(city.region or "", 0), _city_half(scene, city.name))
        for city in scene.game_map.cities
    )
    links = tuple((ends, _badge_half(*costs_of(scene, link))) for ends, link in links_of(scene).items())
    labels = tuple(complex(min(text_width(name.upper(), REGION_SIZE), 110) / 2 + 1, 4.5) for name in regions)
    return _layout(cities, links, labels, is_on_globe(scene.game_map.cities))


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
    return complex(width, CARD_HEIGHT + NOTE_OVERHANG) / 2


def _badge_half(there: int | None, back: int | None) -> complex:
    digits = max(len(str(cost or 0)) for cost in (there, back))
    half = complex(5.2 + max(0, digits - 2) * 0.28 * COST_SIZE, 5.2)
    return half if there == back else complex(half.real + 3.2, 7 if None not in (there, back) else 5.2)


@lru_cache(maxsize=32)
def _layout(
    cities: tuple[tuple[Point | None, int, complex], ...],
    links: tuple[tuple[Pair, complex], ...],
    labels: tuple[complex, ...],
    on_globe: bool,
) -> Layout:
    places, regions, halves = zip(*cities, strict=True)
    badge_halves = dict(links)
    points, twins, north = sketch(places, on_globe, list(badge_halves))
    boxes = tuple(map(Box, Spacing(points, halves, badge_halves, twins).solve(), halves))
    taken = Occupancy(boxes)
    routes = route_links(boxes, list(badge_halves), taken)
    badges = place_badges(boxes, routes, badge_halves, taken)
    coast, parts = territories(_influences(boxes, regions, routes))
    shore = [point for loop in coast for point in loop]
    names = {}
    for region, half in enumerate(labels):
        if region in parts and (label := _region_label(parts[region], half, taken)):
            taken.add_box(label)
            names[region] = label
    corners = [corner for box in (*boxes, *badges.values(), *names.values()) for corner in (box.low, box.high)]
    bounds = Box.around(shore + corners).grown(_MARGIN)
    return Layout(
        bounds,
        boxes,
        routes,
        badges,
        coast,
        {region: part.outline for region, part in parts.items()},
        names,
        _region_styles(max(1, len(labels)), {(regions[a], regions[b]) for a, b in routes}),
        _compass(bounds, shore, north, taken) if north else None,
    )


def _influences(
    cities: tuple[Box, ...], regions: tuple[int, ...], routes: Mapping[Pair, Route]
) -> Iterator[tuple[int, complex, float]]:
    for city, region in zip(cities, regions, strict=True):
        for side in (-0.6, 0.6):
            yield region, city.centre + side * city.half.real, 0.8
    for (a, b), route in routes.items():
        steps = min(int(abs(route.end - route.start) / 34), 8)
        for step in range(steps):
            share = (step + 1) / (steps + 1)
            if regions[a] == regions[b]:
                yield regions[a], route.at(share), 0.45
            else:
                yield regions[a], route.at(share), 0.25 * (1 - share)
                yield regions[b], route.at(share), 0.25 * share


def _region_label(territory: Territory, half: complex, taken: Occupancy) -> Box | None:
    """The free spot nearest the middle, off the links if possible. The key names a region that has none."""
    if not territory.spots:
        return None
    middle = sum(point for point, _ in territory.spots) / len(territory.spots)
    spots = sorted(territory.spots, key=lambda spot: abs(spot[0] - middle) + 45 * max(0, 1 - spot[1]))
    fallback = None
    for point, _ in spots:
        box = Box(point, half)
        if taken.is_free(box.grown(1.5)):
            if not taken.lines_through(box.grown(1.5)):
                return box
            fallback = fallback or box
    return fallback


def _region_styles(count: int, borders: set[Pair]) -> tuple[int, ...]:
    """Each region takes the least used style that no neighbour has."""
    chosen: list[int] = []
    for region in range(count):
        near = {chosen[other] for other in range(region) if {(region, other), (other, region)} & borders}
        used = Counter(chosen)
        chosen.append(min(range(len(style.REGIONS)), key=lambda look: (look in near, used[look])))
    return tuple(chosen)


def _compass(bounds: Box, shore: list[complex], north: complex, taken: Occupancy) -> tuple[Box, complex] | None:
    """In the corner with most open sea."""
    inset = bounds.grown(-24).half
    corners = [bounds.centre + way for way in (inset.conjugate(), -inset, inset, -inset.conjugate())]
    box = Box(max(corners, key=lambda corner: min(abs(corner - point) for point in shore)), 18 + 18j)
    return (box, north) if taken.is_free(box) and not taken.lines_through(box) else None
