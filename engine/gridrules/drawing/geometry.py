"""Plane geometry in millimetres. A point or a vector is a complex number, with y downwards."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Generic, NamedTuple, TypeVar

Item = TypeVar("Item")


class Box(NamedTuple):
    """An upright rectangle: its centre, and half its width and height."""

    centre: complex
    half: complex

    @staticmethod
    def around(points: Iterable[complex]) -> Box:
        xs, ys = zip(*((point.real, point.imag) for point in points), strict=True)
        low, high = complex(min(xs), min(ys)), complex(max(xs), max(ys))
        return Box((low + high) / 2, (high - low) / 2)

    @property
    def low(self) -> complex:
        return self.centre - self.half

    @property
    def high(self) -> complex:
        return self.centre + self.half

    def grown(self, margin: float) -> Box:
        return Box(self.centre, self.half + complex(margin, margin))

    def overlaps(self, other: Box) -> bool:
        apart, reach = self.centre - other.centre, self.half + other.half
        return abs(apart.real) < reach.real and abs(apart.imag) < reach.imag

    def meets(self, start: complex, end: complex) -> bool:
        """Whether the segment from `start` to `end` enters the box."""
        along, apart, half = (end - start) / 2, (start + end) / 2 - self.centre, self.half
        wide, tall = abs(along.real), abs(along.imag)
        return (
            abs(apart.real) < half.real + wide
            and abs(apart.imag) < half.imag + tall
            and abs(cross(along, apart)) <= half.real * tall + half.imag * wide
        )


def cross(a: complex, b: complex) -> float:
    return a.real * b.imag - a.imag * b.real


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def edge_distance(half: complex, direction: complex) -> float:
    """How far a box's edge is from its centre, along a unit vector."""
    return 1 / max(abs(direction.real) / half.real, abs(direction.imag) / half.imag)


class Grid(Generic[Item]):
    """Finds the items near a box without looking at all of them."""

    def __init__(self, cell: float = 60) -> None:
        self._cell = cell
        self._items: defaultdict[tuple[int, int], list[Item]] = defaultdict(list)

    def add(self, box: Box, item: Item) -> None:
        for key in self._keys(box):
            self._items[key].append(item)

    def near(self, box: Box) -> list[Item]:
        return list({item: None for key in self._keys(box) for item in self._items.get(key, ())})

    def _keys(self, box: Box) -> Iterator[tuple[int, int]]:
        low, high = box.low / self._cell, box.high / self._cell
        for column in range(int(low.real // 1), int(high.real // 1) + 1):
            for row in range(int(low.imag // 1), int(high.imag // 1) + 1):
                yield column, row
