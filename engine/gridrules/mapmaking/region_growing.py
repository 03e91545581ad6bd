"""Dividing a connected graph into connected, compact parts of even size.

Cutting one edge of a spanning tree leaves two connected parts. We cut random trees, keep the best cut, and
then redraw the border between neighbouring parts in the same way until the sizes are even.
"""

from __future__ import annotations

import heapq
import math
import random
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gridrules.maps.projection import Point

Part = list[int]
_Edge = tuple[int, int]

_TREES = 12  # tried for one cut
_CUT_WORK = 3_000  # nodes visited for one cut, so fewer trees for a large part
_BALANCING_WORK = 400_000  # nodes visited before we settle for uneven sizes
_POLISHING_ROUNDS = 4


def even_parts(
    points: Sequence[Point], edges: Iterable[_Edge], count: int, inseparable: Iterable[_Edge] = ()
) -> list[Part]:
    """`count` connected parts. Sizes differ by one at most, unless the search finds no such division."""
    partition = _Partition(points, edges, inseparable)
    partition.divide(list(range(len(points))), count)
    partition.balance()
    partition.polish()
    return partition.parts


class _Cut(NamedTuple):
    one: Part
    other: Part


class _Partition:
    def __init__(self, points: Sequence[Point], edges: Iterable[_Edge], inseparable: Iterable[_Edge]) -> None:
        self.points = [complex(*point) for point in points]
        self.edges = list(edges)
        self.inseparable = set(map(frozenset, inseparable))
        self.neighbours: list[list[tuple[int, float]]] = [[] for _ in points]
        for a, b in self.edges:
            length = 0 if {a, b} in self.inseparable else math.dist(points[a], points[b])
            self.neighbours[a].append((b, length))
            self.neighbours[b].append((a, length))
        self.random = random.Random(0).random  # the one method that is the same on every Python
        self.parts: list[Part] = []
        self.part_of = [0] * len(points)

    def divide(self, nodes: Part, count: int) -> None:
        waiting = [(nodes, count)]
        while waiting:
            nodes, count = waiting.pop()
            if count == 1:
                self.parts.append([])
                self.assign({len(self.parts) - 1: nodes})
            else:
                one, other = self.cut(nodes, count, _TREES)
                share = _share(len(one), len(nodes), count)
                waiting += [(one, share), (other, count - share)]

    def assign(self, parts: dict[int, Part]) -> None:
        for index, nodes in parts.items():
            self.parts[index] = nodes
            for node in nodes:
                self.part_of[node] = index

    def balance(self) -> None:
        """Even out neighbours. Parts that differ by one trade places, so a surplus wanders to a lack."""
        mean = len(self.points) / len(self.parts)
        work = 0
        while work < min(_BALANCING_WORK, _CUT_WORK * len(self.points)):
            uneven = [index for index, part in enumerate(self.parts) if abs(len(part) - mean) >= 1]
            if not uneven:
                return
            index = self.pick(uneven if self.random() < 0.8 else range(len(self.parts)))
            other = self.pick(sorted(self.beside(index)))
            old = self.parts[index], self.parts[other]
            both = self.parts[index] + self.parts[other]
            new = self.cut(both, 2, 1)
            work += len(both)
            if _gap(*new) <= _gap(*old):
                self.assign({index: new.one, other: new.other})

    def polish(self) -> None:
        for _ in range(_POLISHING_ROUNDS):
            for a, b in sorted({tuple(sorted(self.part_of[end] for end in edge)) for edge in self.edges}):
                old = self.parts[a], self.parts[b]
                if a != b and _gap(*old) <= 1 and b in self.beside(a):
                    new = self.cut(self.parts[a] + self.parts[b], 2, _TREES // 2)
                    if (_gap(*new), self.spread(new)) < (_gap(*old), self.spread(old)):
                        self.assign({a: new.one, b: new.other})

    def beside(self, index: int) -> set[int]:
        return {self.part_of[other] for node in self.parts[index] for other, _ in self.neighbours[node]} - {index}

    def pick(self, choices: Sequence[int]) -> int:
        return choices[int(self.random() * len(choices))]

    def spread(self, parts: Iterable[Part]) -> float:
        """The squared distances of the nodes from the middle of their part, less a constant."""
        return -sum(abs(sum(self.points[node] for node in part)) ** 2 / len(part) for part in parts)

    def cut(self, nodes: Part, count: int, trees: int) -> _Cut:
        """The most compact two connected sides that between them can make `count` even parts."""
        size, total = len(nodes), sum(self.points[node] for node in nodes)
        least, top, tree = (math.inf, math.inf), nodes[0], dict[int, int]()
        for _ in range(max(1, min(trees, _CUT_WORK // size))):
            parents = self.spanning_tree(nodes)
            sizes, sums = dict.fromkeys(nodes, 1), {node: self.points[node] for node in nodes}
            for node, parent in reversed(parents.items()):
                below = sizes[node]
                sizes[parent] += below
                sums[parent] += sums[node]
                unevenness = int(abs(below - _share(below, size, count) * size / count))
                spread = -(abs(sums[node]) ** 2 / below + abs(total - sums[node]) ** 2 / (size - below))
                if (unevenness, spread) < least and {node, parent} not in self.inseparable:
                    least, top, tree = (unevenness, spread), node, parents
        side = {top}
        for node, parent in tree.items():
            if parent in side:
                side.add(node)
        return _Cut([node for node in nodes if node in side], [node for node in nodes if node not in side])

    def spanning_tree(self, nodes: Part) -> dict[int, int]:
        """The parent of each node but the root, parents first, in a random tree that favours short edges."""
        root = self.pick(nodes)
        unreached, parents = set(nodes), {}
        frontier = [(0.0, root, root)]
        while unreached:
            _, node, parent = heapq.heappop(frontier)
            if node in unreached:
                unreached.remove(node)
                parents[node] = parent
                for other, length in self.neighbours[node]:
                    if other in unreached:
                        heapq.heappush(frontier, (length * self.random(), other, node))
        del parents[root]
        return parents


def _share(side: int, size: int, count: int) -> int:
    """How many of `count` parts a side should make, leaving both sides at least one, and a node for each."""
    return min(max(round(side * count / size), 1, count - (size - side)), count - 1, side)


def _gap(one: Part, other: Part) -> int:
    return abs(len(one) - len(other))
