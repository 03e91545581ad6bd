"""Cheapest paths between numbered cities. This runs during play, where networkx's import and overhead show."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from heapq import heappop, heappush
from typing import Final

UNREACHABLE: Final = 1 << 60

# For each city, its neighbours and what it costs to go to each.
Adjacency = Sequence[Sequence[tuple[int, int]]]
# The cities on a way, first to last.
CityPath = tuple[int, ...]


def cheapest_costs(links: Adjacency, origins: Iterable[int]) -> list[int]:
    """For each city, the cost of the way from the nearest origin."""
    cost = [UNREACHABLE] * len(links)
    frontier = [(0, city) for city in sorted(origins)]
    for _, city in frontier:
        cost[city] = 0
    while frontier:
        so_far, city = heappop(frontier)
        if so_far == cost[city]:
            for neighbour, price in links[city]:
                if so_far + price < cost[neighbour]:
                    cost[neighbour] = so_far + price
                    heappush(frontier, (so_far + price, neighbour))
    return cost


def cheapest_paths(
    links: Adjacency, neighbours: Adjacency, origins: Sequence[int], costs: list[int], goal: int, most: int
) -> list[CityPath]:
    """Up to `most` of the cheapest paths from an origin to the goal, given the `cheapest_costs` from those origins.

    `links` are priced, and may be one-way; `neighbours` has each of them both ways. Paths with fewer links come first,
    and then those that, traced back from the goal, turn to the city with the lower number.
    """
    found: list[CityPath] = []
    unfinished: list[CityPath] = [(goal,)]
    arrivals: dict[int, int] = {}
    while unfinished and len(found) < most:
        longer: list[CityPath] = []
        for path in unfinished:
            city = path[0]
            if city in origins:
                found.append(path)
                continue
            for before, _ in sorted(neighbours[city]):
                is_on_a_cheapest = (city, costs[city] - costs[before]) in links[before]
                if is_on_a_cheapest and before not in path and arrivals.get(before, 0) < most:
                    arrivals[before] = arrivals.get(before, 0) + 1
                    longer.append((before, *path))
        unfinished = longer
    return found[:most]
