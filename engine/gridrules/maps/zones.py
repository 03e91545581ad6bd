"""Playing zones: sets of regions whose cities are connected among themselves."""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import combinations
from math import comb

from gridrules.maps.game_map import GameMap
from gridrules.maps.paths import Adjacency

# Beyond this many sets of regions, a fixed sample of them stands for all.
MAX_CANDIDATES = 1000


def pieces(links: Adjacency, cities: Iterable[int]) -> list[list[int]]:
    """The groups of these cities that two-way links among them join, largest first."""
    unvisited, found = set(cities), []
    while unvisited:
        piece = [min(unvisited)]
        unvisited.remove(piece[0])
        for city in piece:
            for neighbour, _ in links[city]:
                if neighbour in unvisited:
                    unvisited.remove(neighbour)
                    piece.append(neighbour)
        found.append(sorted(piece))
    return sorted(found, key=len, reverse=True)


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
        self._found: dict[tuple[int, bool], tuple[tuple[int, ...], ...]] = {}

    def cities(self, regions: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(sorted(city for region in regions for city in self.cities_of[region]))

    @cached_property
    def islands(self) -> list[list[int]]:
        """The groups of cities that links join, largest first."""
        return pieces(self.links, range(len(self.links)))

    def touching(self, region: int) -> set[int]:
        """The other regions that a link joins it to."""
        return {self.region_of[to] for city in self.cities_of[region] for to, _ in self.links[city]} - {region}

    def is_connected(self, regions: tuple[int, ...], in_each_part: bool = False) -> bool:
        cities = set(self.cities(regions))
        most = sum(not cities.isdisjoint(island) for island in self.islands) if in_each_part else 1
        return 0 < len(pieces(self.links, cities)) <= most

    def zones(self, size: int, in_each_part: bool = False) -> tuple[tuple[int, ...], ...]:
        """The zones of this many regions that are connected, as a whole or on each island."""
        key = size, in_each_part
        if key not in self._found:
            candidates = self.candidates(size, apart=in_each_part and len(self.islands) > 1)
            self._found[key] = tuple(zone for zone in candidates if self.is_connected(zone, in_each_part))
        return self._found[key]

    def candidates(self, size: int, apart: bool) -> list[tuple[int, ...]]:
        """Sets of so many regions. A sample holds regions that lie `apart` only if asked to."""
        size = size if self._has_regions else 1
        if not 0 < size <= len(self.regions):
            return []
        if comb(len(self.regions), size) <= MAX_CANDIDATES:
            return list(combinations(range(len(self.regions)), size))
        regions = range(len(self.regions))
        grown = set(self._grown(size, [*map(self.touching, regions)]))
        if apart:
            grown.update(self._grown(size, [set(regions) for _ in regions]))
        return sorted(grown)

    def _grown(self, size: int, touching: list[set[int]]) -> Iterator[tuple[int, ...]]:
        """Zones that start from each region in turn, and take in random neighbours."""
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
