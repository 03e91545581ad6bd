"""Playing zones: sets of regions whose cities are connected among themselves."""

from __future__ import annotations

import random
from collections.abc import Iterator
from itertools import combinations
from math import comb

from gridrules.board.game_map import GameMap

# Beyond this many sets of regions, a fixed sample of them stands for all.
MAX_CANDIDATES = 1000


class ZoneFinder:
    """Regions and cities are numbered in the map's order. A map without regions has one, the whole."""

    def __init__(self, game_map: GameMap) -> None:
        self.regions = tuple(region.name for region in game_map.regions) or ("all",)
        numbers = {name: number for number, name in enumerate(self.regions)}
        self.region_of = tuple(numbers.get(city.region or "", 0) for city in game_map.cities)
        cities = {city.name: number for number, city in enumerate(game_map.cities)}
        self.links: list[list[tuple[int, int]]] = [[] for _ in cities]
        for link in game_map.links:
            self.links[cities[link.a]].append((cities[link.b], link.cost))
            self.links[cities[link.b]].append((cities[link.a], link.cost))
        self.cities_of: list[list[int]] = [[] for _ in self.regions]
        for city, region in enumerate(self.region_of):
            self.cities_of[region].append(city)
        self._has_regions = bool(game_map.regions)
        self._found: dict[int, tuple[tuple[int, ...], ...]] = {}

    def cities(self, regions: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(sorted(city for region in regions for city in self.cities_of[region]))

    def is_connected(self, regions: tuple[int, ...]) -> bool:
        unvisited = set(self.cities(regions))
        frontier = [unvisited.pop()] if unvisited else []
        reached_any = bool(frontier)
        while frontier:
            for neighbour, _ in self.links[frontier.pop()]:
                if neighbour in unvisited:
                    unvisited.remove(neighbour)
                    frontier.append(neighbour)
        return reached_any and not unvisited

    def zones(self, size: int) -> tuple[tuple[int, ...], ...]:
        """The connected zones of this many regions."""
        size = size if self._has_regions else 1
        if size not in self._found:
            self._found[size] = tuple(zone for zone in self._candidates(size) if self.is_connected(zone))
        return self._found[size]

    def _candidates(self, size: int) -> list[tuple[int, ...]]:
        if not 0 < size <= len(self.regions):
            return []
        if comb(len(self.regions), size) <= MAX_CANDIDATES:
            return list(combinations(range(len(self.regions)), size))
        return sorted(set(self._grown(size)))

    def _grown(self, size: int) -> Iterator[tuple[int, ...]]:
        touching = [
            {self.region_of[neighbour] for city in cities for neighbour, _ in self.links[city]}
            for cities in self.cities_of
        ]
        chance = random.Random(0)  # only random() is promised to stay the same between Python versions
        for attempt in range(max(MAX_CANDIDATES * 5 // max(size, 5), 1)):
            zone = {attempt % len(self.regions)}
            border = touching[attempt % len(self.regions)] - zone
            while len(zone) < size and border:
                added = sorted(border)[int(chance.random() * len(border))]
                zone.add(added)
                border = (border | touching[added]) - zone
            if len(zone) == size:
                yield tuple(sorted(zone))
