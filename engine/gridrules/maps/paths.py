"""Cheapest paths between numbered cities. This runs during play, where networkx's import and overhead show."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from heapq import heappop, heappush
from typing import Final

UNREACHABLE: Final = 1 << 60

# For each city, its neighbours and what it costs to go to each.
Adjacency = Sequence[Sequence[tuple[int, int]]]


def cheapest_paths(links: Adjacency, origins: Iterable[int]) -> tuple[list[int], list[int]]:
    """For each city, the cost from the nearest origin and the city before it on the way (-1 for none)."""
    cost, before = [UNREACHABLE] * len(links), [-1] * len(links)
    frontier = [(0, city) for city in sorted(origins)]
    for _, city in frontier:
        cost[city] = 0
    while frontier:
        so_far, city = heappop(frontier)
        if so_far == cost[city]:
            for neighbour, price in links[city]:
                if so_far + price < cost[neighbour]:
                    cost[neighbour], before[neighbour] = so_far + price, city
                    heappush(frontier, (so_far + price, neighbour))
    return cost, before
