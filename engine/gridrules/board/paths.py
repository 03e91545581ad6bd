"""Cheapest paths between numbered cities. This runs during play, where networkx's import and overhead show."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from heapq import heappop, heappush
from struct import Struct

UNREACHABLE = 1 << 60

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


class Lanes:
    """Lists of costs as the lanes of one long integer, so that two can be compared without a loop."""

    def __init__(self, cities: int) -> None:
        self._layout = Struct(f"<{cities}Q")
        self._top_bits = self.pack([1 << 63] * cities)

    def pack(self, costs: Sequence[int]) -> int:
        return int.from_bytes(self._layout.pack(*costs), "little")

    def cheaper(self, costs: Sequence[int], packed: int) -> Sequence[int]:
        """For each city, the lower of its two costs."""
        own = self.pack(costs)
        # A lane keeps its top bit through the subtraction just where our own cost is not the lower.
        replaced = ((own | self._top_bits) - packed) & self._top_bits
        lowest = own ^ ((own ^ packed) & (replaced - (replaced >> 63)))
        return self._layout.unpack(lowest.to_bytes(self._layout.size, "little"))
