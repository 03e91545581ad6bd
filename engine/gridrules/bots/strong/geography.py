"""Distances on the board, and what a run of houses would cost."""

from __future__ import annotations

import heapq
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import Final

from gridrules.game.moves import Move
from gridrules.game.view import View

FAR: Final = 10**6
NEARBY: Final = 7
LATER_SLOTS = 1.3
Links = tuple[tuple[str, tuple[tuple[str, int], ...]], ...]


class Distances(dict[str, dict[str, int]]):
    """From each city to those it can reach, nearest first, worked out as they are needed."""

    def __init__(self, links: Links) -> None:
        self._links = dict(links)

    def __missing__(self, origin: str) -> dict[str, int]:
        found: dict[str, int] = {}
        frontier = [(0, origin)]
        while frontier:
            distance, city = heapq.heappop(frontier)
            if city not in found:
                found[city] = distance
                for neighbour, cost in self._links.get(city, ()):
                    if neighbour not in found:
                        heapq.heappush(frontier, (distance + cost, neighbour))
        self[origin] = found
        return found


_shared_distances = lru_cache(maxsize=32)(Distances)


def distances_of(view: View) -> Distances:
    return _shared_distances(tuple([(city, tuple(links.items())) for city, links in view.links().items()]))


def running_costs(prices: Mapping[Move, int], network: Sequence[str], distances: Distances, money: int) -> list[int]:
    """The cost of one, two, three... more houses, cheapest first, until the money is well spent."""
    costs = {move.what: price for move, price in prices.items() if move.via is None}
    if not network and costs:
        # Every city is at hand for a first house, but not for the second.
        slot = min(costs.values())
        start = min(costs, key=lambda city: (costs[city], spread(distances, city)))
        ways = [way for city, way in distances[start].items() if city in costs]
        steps = [slot + way for way in ways[:NEARBY]]
        return [sum(steps[: count + 1]) for count in range(len(steps))]
    own = set(network)
    totals: list[int] = []
    total = 0
    slots: dict[str, int] = {}
    while costs and (total <= money or len(totals) < 3):
        city = min(costs, key=costs.__getitem__)
        total += costs.pop(city)
        totals.append(total)
        for other, way in islice(distances[city].items(), 1, NEARBY + 1):
            if other in costs:
                if other not in slots:
                    slots[other] = max(costs[other] - _way_to(distances[other], own), 0)
                if slots[other] + way < costs[other]:
                    costs[other] = slots[other] + way
    return totals


def _way_to(ways: dict[str, int], network: set[str]) -> int:
    for city in ways:
        if city in network:
            return ways[city]
    return FAR


def spread(distances: Distances, city: str) -> int:
    """How far a city is from its nearest few. One that is cut off from most of the board counts as very far."""
    ways = list(distances[city].values())[:NEARBY]
    return sum(ways) + FAR * (NEARBY - len(ways))


def usual_house_price(prices: Mapping[Move, int], distances: Distances) -> float:
    """A guess for the whole game: a dearer slot than the first, and the way to a second nearest city."""
    cities = [move.what for move in prices][:: len(prices) // NEARBY + 1]
    ways = [max(islice(distances[city].values(), 3)) for city in cities]
    return LATER_SLOTS * min(prices.values()) + sum(ways) / len(ways) if ways else 0
