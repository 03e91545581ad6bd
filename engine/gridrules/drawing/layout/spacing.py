"""Moves cities from their sketched places until they have room and their links run clear.

No two cities overlap in the result. Links that cross, or that meet a city, are only made rare.
"""

from __future__ import annotations

import cmath
import math
from collections.abc import Sequence
from typing import Protocol

from gridrules.drawing.geometry import Box, Grid, cross, edge_distance, unit
from gridrules.drawing.layout.first_positions import STRIDE, Pair
from gridrules.maps.projection import segments_cross

_CITY_GAP = 9
_LINK_GAP = 5
_HOPS = [cmath.rect(radius, math.tau * turn / 10) for radius in (16, 36, 62, 92) for turn in range(10)]


class Land(Protocol):
    def nearest_land(self, cities: list[complex]) -> list[complex]: ...

    def is_on_land(self, city: int, point: complex) -> bool: ...


class Spacing:
    """`halves` are half the cities' sizes; `links` gives half the size of each link's badge."""

    def __init__(
        self,
        points: list[complex],
        halves: Sequence[complex],
        links: dict[Pair, complex],
        twins: Sequence[Pair],
        land: Land | None = None,
    ) -> None:
        self.land, self.stretch = land, 1.0
        self.at, self.halves, self.links, self.twins = list(points), halves, links, twins
        self.neighbours: list[list[int]] = [[] for _ in points]
        for a, b in links:
            self.neighbours[a].append(b)
            self.neighbours[b].append(a)
        # Work is counted in pairs compared, not timed, so that a map always comes out the same.
        self.effort = 700_000 + 3_000 * len(points)

    def solve(self) -> tuple[list[complex], float]:
        """The cities' places, and how much the sketch was enlarged."""
        sketched, best, fewest = self.at, (self.at, 1.0), math.inf
        # A knot that will not come out often does not form when the same sketch is a little larger.
        for stretch in (1, 1.05, 1.1, 1.16):
            self.at, self.stretch = [point * stretch for point in sketched], stretch
            self._relax(2, clear_links=False)
            tangled = self._tangled()
            for _ in range(3):
                self._untangle(tangled)
                self._relax(3)
                tangled = self._tangled()
                if len(tangled) < fewest:
                    best, fewest = (list(self.at), stretch), len(tangled)
                if not tangled or self.effort < 0:
                    break
            if not tangled or self.effort < 0:
                break
        self.at, self.stretch = best
        self._relax(1)
        self.land = None  # room comes first; the land is pulled after any city that has left it
        self._relax(2)
        self._separate_overlaps()
        return self.at, self.stretch

    def _box(self, city: int) -> Box:
        return Box(self.at[city], self.halves[city])

    def _span(self, link: Pair) -> Box:
        a, b = (self.at[end] for end in link)
        return Box((a + b) / 2, complex(abs((a - b).real), abs((a - b).imag)) / 2)

    def _city_grid(self) -> Grid[int]:
        grid: Grid[int] = Grid()
        for city in range(len(self.at)):
            grid.add(self._box(city), city)
        return grid

    def _link_grid(self) -> Grid[Pair]:
        grid: Grid[Pair] = Grid()
        for link in self.links:
            grid.add(self._span(link), link)
        return grid

    def _close_cities(self, grid: Grid[int], margin: float) -> list[Pair]:
        boxes = [self._box(city).grown(margin) for city in range(len(self.at))]
        return [(a, b) for a, box in enumerate(boxes) for b in grid.near(box) if a < b and box.overlaps(self._box(b))]

    def _close_links(self, grid: Grid[int], margin: float) -> list[tuple[int, Pair]]:
        boxes = [self._box(city).grown(margin) for city in range(len(self.at))]
        return [
            (city, link)
            for link in self.links
            for city in grid.near(self._span(link).grown(margin))
            if city not in link and boxes[city].meets(*(self.at[end] for end in link))
        ]

    def _relax(self, rounds: int, clear_links: bool = True) -> None:
        for _ in range(rounds):
            grid = self._city_grid()
            pairs = self._close_cities(grid, 32)
            passing = self._close_links(grid, 16) if clear_links else []
            # So many links cannot all be cleared; trying would only blow the map up.
            if len(passing) > 10 * len(self.at):
                passing = []
            self.effort -= 36 * (len(pairs) + len(passing))
            for sweep in range(12):
                if self.land and sweep % 2 == 0:
                    nearest_land = self.land.nearest_land([point / self.stretch for point in self.at])
                    self.at = [point * self.stretch for point in nearest_land]
                for city, link in passing:
                    self._clear(city, *link)
                for a, b in pairs:
                    shift = self._shortfall(a, b) / 2
                    self.at[a] += shift
                    self.at[b] -= shift
                for a, b in self.twins:
                    tilt = (self.at[a] - self.at[b]).imag * 0.5j
                    self.at[a] -= tilt
                    self.at[b] += tilt

    def _shortfall(self, a: int, b: int) -> complex:
        """How far `a` must move away from `b`, leaving room for a badge if they are linked."""
        apart = self.at[a] - self.at[b]
        badge = self.links.get((a, b) if a < b else (b, a))
        gap = 2 * badge + (7 + 6j) if badge else complex(_CITY_GAP, _CITY_GAP)
        reach = self.halves[a] + self.halves[b] + gap
        if abs(apart.real) >= reach.real or abs(apart.imag) >= reach.imag:
            return 0
        direction = unit(apart)
        return direction * edge_distance(reach, direction) - apart

    def _clear(self, city: int, a: int, b: int) -> None:
        """Push a city and a link that passes it apart."""
        at, half = self.at, self.halves[city]
        along, offset = at[b] - at[a], at[city] - at[a]
        share = (offset / along).real if along else 0
        if not 0 < share < 1:
            return
        direction = unit(along)
        side = cross(direction, offset)
        lack = half.real * abs(direction.imag) + half.imag * abs(direction.real) + _LINK_GAP - abs(side)
        if lack > 0:
            push = direction * 1j * math.copysign(min(lack, 6), side) / 2
            at[city] += push
            at[a] -= push * (1 - share)
            at[b] -= push * share

    def _tangled(self) -> list[int]:
        """The cities with a part in a crossing or in a link under a city, once for each."""
        at, grid = self.at, self._link_grid()
        found = [end for city, link in self._close_links(self._city_grid(), 0) for end in (city, *link)]
        for a, b in self.links:
            for c, d in grid.near(self._span((a, b))):
                if (a, b) < (c, d) and segments_cross(at[a], at[b], at[c], at[d]):
                    found += a, b, c, d
        return found

    def _untangle(self, tangled: list[int]) -> None:
        """Let each tangled city hop to a better place nearby, or change places with a neighbour."""
        at, cities, links = self.at, self._city_grid(), self._link_grid()
        for city in sorted(set(tangled), key=lambda city: (len(self.neighbours[city]), city)):
            if self.effort < 0:
                return
            home = at[city]
            area = Box.around([home, *(at[other] for other in self.neighbours[city])]).grown(STRIDE)
            nearby = cities.near(area), links.near(area)
            best = start = self._penalty(city, *nearby)
            if start < 1:
                continue
            choice = {city: home}
            for hop in _HOPS:
                at[city] = home + hop
                move_penalty = abs(hop) / 60 + self._off_land_penalty(city)
                penalty = move_penalty + self._penalty(city, *nearby, limit=best - move_penalty)
                if penalty < best:
                    best, choice = penalty, {city: home + hop}
            at[city] = home
            for other in nearby[0]:
                there = at[other]
                if other == city or abs(there - home) > 1.2 * STRIDE:
                    continue
                before = self._penalty(other, *nearby)
                at[city], at[other] = there, home
                penalty = 2 + self._penalty(city, *nearby) + self._penalty(other, *nearby) - before
                penalty += self._off_land_penalty(city) + self._off_land_penalty(other)
                at[city], at[other] = home, there
                if penalty < best:
                    best, choice = penalty, {city: there, other: home}
            for moved, point in choice.items():
                at[moved] = point

    def _off_land_penalty(self, city: int) -> float:
        return 2.5 if self.land and not self.land.is_on_land(city, self.at[city] / self.stretch) else 0

    def _penalty(self, city: int, cities: list[int], links: list[Pair], limit: float = math.inf) -> float:
        """How badly a city stands. Counting stops once it passes `limit`."""
        at, here, box = self.at, self.at[city], self._box(city)
        # Comparing circles first is several times quicker than testing every box and segment.
        others = [(other, at[other], abs(self.halves[other])) for other in cities if other != city]
        reach = abs(box.half) + 30
        penalty = (
            sum(
                abs(self._shortfall(city, other))
                for other, centre, radius in others
                if abs(centre - here) < radius + reach
            )
            / 28
        )
        self.effort -= len(others)
        if penalty >= limit:
            return penalty
        ends = [(at[a], at[b]) for a, b in links if a != city and b != city]
        foreign = [(a, b, (a + b) / 2, abs(a - b) / 2) for a, b in ends]
        reach = abs(box.half)
        penalty += 0.7 * sum(box.meets(a, b) for a, b, centre, radius in foreign if abs(centre - here) < radius + reach)
        for neighbour in self.neighbours[city]:
            if penalty >= limit:
                break
            self.effort -= len(others) + len(foreign)
            there = at[neighbour]
            middle, reach = (here + there) / 2, abs(here - there) / 2
            penalty += 3 * sum(
                segments_cross(here, there, a, b)
                for a, b, centre, radius in foreign
                if abs(centre - middle) < radius + reach
            )
            penalty += 0.7 * sum(
                self._box(other).meets(here, there)
                for other, centre, radius in others
                if abs(centre - middle) < radius + reach and other != neighbour
            )
        return penalty

    def _separate_overlaps(self) -> None:
        """The last resort for a crowd: a city that still overlaps another walks out to a free place."""
        placed: Grid[Box] = Grid()
        for city, home in enumerate(self.at):
            box, step = self._box(city), 0
            while any(box.grown(2).overlaps(other) for other in placed.near(box.grown(2))):
                step += 1
                box = Box(home + cmath.rect(step * 2, step), box.half)
            placed.add(box, box)
            self.at[city] = box.centre
