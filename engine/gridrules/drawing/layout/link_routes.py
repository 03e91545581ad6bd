"""Draws each link round the cities and other countries in its way, and finds its badge a place of its own."""

from __future__ import annotations

import cmath
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from gridrules.drawing.geometry import Box, Grid, edge_distance, unit
from gridrules.drawing.layout.first_positions import Pair
from gridrules.maps.projection import segments_cross

Segment = tuple[complex, complex]

_BENDS = [side * size for size in (14, 28, 44, 62, 84, 110) for side in (1, -1)]
_CORNER = 6  # millimetres of a link that may lie abroad before it bends
_SHARES = [0.5 + side * step / 24 for step in range(11) for side in (1, -1)][1:]


@dataclass(frozen=True)
class Route:
    """A quadratic curve between the centres of two cities."""

    start: complex
    control: complex
    end: complex

    def at(self, share: float) -> complex:
        return (1 - share) ** 2 * self.start + 2 * share * (1 - share) * self.control + share**2 * self.end

    def segments(self) -> list[Segment]:
        pieces = 1 if self.control == (self.start + self.end) / 2 else 8
        return list(pairwise(self.at(piece / pieces) for piece in range(pieces + 1)))


class Occupancy:
    """The labels and the lines on the map so far."""

    def __init__(self, cities: Sequence[Box]) -> None:
        self._boxes: Grid[Box] = Grid()
        self._lines: Grid[Segment] = Grid()
        for city in cities:
            self.add_box(city)

    def add_box(self, box: Box) -> None:
        self._boxes.add(box, box)

    def add_route(self, route: Route) -> None:
        for segment in route.segments():
            self._lines.add(Box.around(segment), segment)

    def is_free(self, box: Box) -> bool:
        return not any(box.overlaps(other) for other in self._boxes.near(box))

    def lines_through(self, box: Box) -> set[Segment]:
        return {segment for segment in self._lines.near(box) if box.meets(*segment)}

    def boxes_on(self, route: Route) -> set[Box]:
        return {
            box
            for segment in route.segments()
            for box in self._boxes.near(Box.around(segment).grown(2))
            if box.grown(2).meets(*segment)
        }

    def crossings(self, route: Route) -> int:
        return sum(
            segments_cross(*segment, *other)
            for segment in route.segments()
            for other in self._lines.near(Box.around(segment))
        )


def route_links(
    cities: Sequence[Box], links: Sequence[Pair], taken: Occupancy, abroad: BaseGeometry
) -> dict[Pair, Route]:
    routes = {}
    for a, b in links:
        start, end = cities[a].centre, cities[b].centre
        routes[a, b] = Route(start, (start + end) / 2, end)
    blocked = [
        link for link, route in routes.items() if len(taken.boxes_on(route)) > 2 or _length_on(abroad, route) > _CORNER
    ]
    for link in sorted(routes.keys() - set(blocked)):
        taken.add_route(routes[link])
    for number, link in enumerate(blocked):
        # On a map that is all knots, bending more would take long and help nobody.
        if number < 100:
            routes[link] = min(_detours(routes[link]), key=lambda route: _awkwardness(route, taken, abroad))
        taken.add_route(routes[link])
    return routes


def _detours(straight: Route) -> Iterator[Route]:
    yield straight
    sideways = unit(straight.end - straight.start) * 1j
    for bend in _BENDS:
        yield Route(straight.start, straight.control + sideways * bend, straight.end)


def _awkwardness(route: Route, taken: Occupancy, abroad: BaseGeometry) -> float:
    bend = abs(route.control - (route.start + route.end) / 2)
    return 10 * len(taken.boxes_on(route)) + 2 * taken.crossings(route) + bend / 40 + _length_on(abroad, route) / 5


def _length_on(land: BaseGeometry, route: Route) -> float:
    ways = shapely.MultiLineString([[(end.real, end.imag) for end in segment] for segment in route.segments()])
    return float(ways.intersection(land).length)


def place_badges(
    cities: Sequence[Box], routes: dict[Pair, Route], halves: dict[Pair, complex], taken: Occupancy
) -> dict[Pair, Box]:
    """Short links choose first, having least choice."""
    badges = {}
    for link in sorted(routes, key=lambda link: abs(routes[link].end - routes[link].start)):
        a, b = link
        badges[link] = _badge(routes[link], cities[a], cities[b], halves[link], taken)
        taken.add_box(badges[link])
    return badges


def _badge(route: Route, first: Box, second: Box, half: complex, taken: Occupancy) -> Box:
    along = route.end - route.start
    hidden = [edge_distance(city.half, unit(along)) / abs(along) for city in (first, second)]
    spots = [Box(route.at(hidden[0] + share * (1 - sum(hidden))), half) for share in _SHARES]
    own = set(route.segments())
    on_other_links = []
    for spot in spots:
        if taken.is_free(spot.grown(0.5)):
            if taken.lines_through(spot.grown(0.5)) <= own:
                return spot
            on_other_links.append(spot)
    if on_other_links:
        return min(on_other_links, key=lambda spot: len(taken.lines_through(spot.grown(-1.5)) - own))
    beside = (Box(route.at(0.5) + cmath.rect(step, step), half) for step in count(1))
    return next(spot for spot in beside if taken.is_free(spot.grown(0.5)))
