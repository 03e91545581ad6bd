"""A first guess at where the cities stand: true to the compass, with distances evened out."""

from __future__ import annotations

import cmath
import heapq
import math
import random
from collections.abc import Iterator, Sequence
from itertools import product
from statistics import median

import networkx as nx

from gridrules.drawing.geometry import Box, unit

Pair = tuple[int, int]

# The length of a typical link, in millimetres.
STRIDE = 67
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


def sketch(
    places: Sequence[complex | None], on_globe: bool, links: Sequence[Pair]
) -> tuple[list[complex], list[Pair], complex | None]:
    """The cities' centres, the twins that must stay level, and the way north if the map has one."""
    if len(set(places) - {None}) < 2:
        points = _from_links(_graph(len(places), links))
        return _turned(points, best_turn(points, 90)), [], None
    points, twins = placed(places, links)
    points = _evened(points, links)
    # Flat positions are the author's own drawing, so they are never turned.
    turn = best_turn(points, 45) if on_globe else 1
    return _turned(points, turn), twins, -1j * turn if on_globe else None


def placed(places: Sequence[complex | None], links: Sequence[Pair]) -> tuple[list[complex], list[Pair]]:
    """A point of its own for every city, and the twins that shared one."""
    graph = _graph(len(places), links)
    points = _filled_in({city: place for city, place in enumerate(places) if place is not None}, graph)
    return points, _part_twins(points, graph)


def _graph(cities: int, links: Sequence[Pair]) -> nx.Graph[int]:
    graph: nx.Graph[int] = nx.empty_graph(cities)
    graph.add_edges_from(links)
    return graph


def _filled_in(known: dict[int, complex], graph: nx.Graph[int]) -> list[complex]:
    """A city without a position goes among its neighbours."""
    middle = sum(known.values()) / len(known)
    points = [known.get(city, middle) for city in graph]
    missing = [city for city in graph if city not in known and graph[city]]
    for _ in range(60):
        for city in missing:
            points[city] = sum(points[other] for other in graph[city]) / len(graph[city])
    return points


def _part_twins(points: list[complex], graph: nx.Graph[int]) -> list[Pair]:
    """Set cities that share a point just apart, each on the side where its links go."""
    groups: dict[complex, list[int]] = {}
    for city, point in enumerate(points):
        groups.setdefault(point, []).append(city)
    step = abs(Box.around(points).half) / math.sqrt(len(points)) / 8 or 1
    pull = [sum(unit(points[b] - points[a]) for b in graph[a] if points[b] != points[a]) for a in graph]
    twins = []
    for point, group in groups.items():
        if len(group) == 2:
            left, right = sorted(group, key=lambda city: pull[city].real)
            points[left], points[right] = point - step, point + step
            twins.append((left, right))
        elif len(group) > 2:
            group.sort(key=lambda city: cmath.phase(pull[city]))
            for place, city in enumerate(group):
                angle = cmath.phase(pull[group[0]]) + math.tau * place / len(group)
                points[city] = point + cmath.rect(step, angle)
    return twins


def _evened(points: list[complex], links: Sequence[Pair]) -> list[complex]:
    """Keep the bearings between neighbours, but stretch short distances and shrink long ones."""
    springs = dict.fromkeys(links, 1.0)
    for a, here in enumerate(points):
        distances = [abs(here - there) for there in points]
        for b in heapq.nsmallest(5, range(len(points)), key=distances.__getitem__):
            if a != b:
                springs.setdefault((min(a, b), max(a, b)), 0.3)
    scale = STRIDE / (median(abs(points[a] - points[b]) for a, b in links or springs) or 1)
    points = [point * scale for point in points]
    springs |= dict.fromkeys(_bridges(points, list(springs)), 0.3)
    wishes: list[list[tuple[int, complex, float]]] = [[] for _ in points]
    for (a, b), weight in springs.items():
        apart = points[a] - points[b]
        length = min(max(abs(apart) / STRIDE, 0.35), 9) ** 0.45
        wanted = unit(apart) * STRIDE * length
        wishes[a].append((b, wanted, weight / length**2))
        wishes[b].append((a, -wanted, weight / length**2))
    totals = [sum(weight for _, _, weight in own) for own in wishes]
    # Starting from a mistyped coordinate, far off, would take too many rounds to settle.
    middle = complex(median(point.real for point in points), median(point.imag for point in points))
    horizon = 2 * STRIDE * math.sqrt(len(points))
    points = [unit(point - middle) * min(abs(point - middle), horizon) for point in points]
    for _ in range(150):
        for a, own in enumerate(wishes):
            best = sum((points[b] + wanted) * weight for b, wanted, weight in own) / totals[a]
            points[a] += 1.7 * (best - points[a])
    return points


def _bridges(points: list[complex], pairs: list[Pair]) -> Iterator[Pair]:
    """The shortest way from each island to those before it, so that none drifts off."""
    mainland, *islands = (sorted(part) for part in nx.connected_components(nx.Graph(pairs)))
    for island in islands:
        _, shore, port = min((abs(points[a] - points[b]), a, b) for a, b in product(mainland, island))
        yield shore, port
        mainland += island


def _from_links(graph: nx.Graph[int]) -> list[complex]:
    """Territory cities so that distances match the number of links between them (stress by SGD)."""
    chance = random.Random(0)
    hops = dict(nx.all_pairs_shortest_path_length(graph))
    far = max(max(row.values()) for row in hops.values()) / 2 + 1
    # Near pairs give the detail; a few landmarks give the outline.
    stride = len(graph) // 25 + 1
    terms = [
        (a, b, hops[a].get(b, far))
        for a in graph
        for b in range(a)
        if hops[a].get(b, far) <= 3 or a % stride == 0 or b % stride == 0
    ]
    tries = []
    for _ in range(4 if len(graph) < 100 else 1):
        points = [cmath.rect(math.sqrt(city + 1), city * _GOLDEN_ANGLE) for city in graph]
        for sweep in range(30):
            rate = 4 * far**2 * (0.02 / far**2) ** (sweep / 29)
            terms.sort(key=lambda _: chance.random())
            for a, b, wanted in terms:
                apart = points[a] - points[b]
                shift = (apart - unit(apart) * wanted) * min(1, rate / wanted**2) / 2
                points[a] -= shift
                points[b] += shift
        tries.append(points)
    best = min(tries, key=lambda at: sum((abs(at[a] - at[b]) / wanted - 1) ** 2 for a, b, wanted in terms))
    return [point * STRIDE for point in best]


def best_turn(points: list[complex], limit: int, worthwhile: float = 0.85) -> complex:
    """The turn that wastes least paper, or none if little would be saved."""

    def area(degrees: int) -> float:
        half = Box.around(_turned(points, cmath.rect(1, math.radians(degrees)))).grown(STRIDE / 2).half
        return half.real * half.imag * (1 + abs(degrees) / 600)

    best = min(range(-limit, limit + 1, 5), key=area)
    return cmath.rect(1, math.radians(best)) if area(best) < worthwhile * area(0) else 1


def _turned(points: list[complex], turn: complex) -> list[complex]:
    return [point * turn for point in points]
