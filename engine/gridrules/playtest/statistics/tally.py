"""Sums over games. They are whole numbers, so they come out the same however the games are grouped or ordered."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import add
from typing import Any, NamedTuple

from gridrules.playtest.running.failed_games import FailedGame
from gridrules.playtest.statistics.measures import MEASURES, FigureKey

# Every game makes hundreds of keys and readings, so until they are summed they are plain tuples, which are quicker.
# The parts of a `FigureKey` that it has: ("plant_price", 25).
PlainKey = tuple[Any, ...]
# One game's amount and weight for each figure that it bears on.
Readings = dict[PlainKey, tuple[int, int]]
# The parts of `Sums` or `Products`, for each figure.
Totals = dict[PlainKey, tuple[int, ...]]

_COMPARED = frozenset([name for name, measure in MEASURES.items() if measure.change])


class Sums(NamedTuple):
    """For one figure: how many games bear on it, and sums of their amounts `y`, weights `x` and products."""

    games: int
    y: int
    x: int
    yy: int
    xy: int
    xx: int

    @property
    def ratio(self) -> float:
        return self.y / self.x


class Products(NamedTuple):
    """For one figure: sums over pairs of games of the first one's `y` or `x` times the second one's."""

    yy: int = 0
    yx: int = 0
    xy: int = 0
    xx: int = 0


Figures = Mapping[FigureKey, Sums]


def add_totals(totals: Totals, more: Iterable[tuple[PlainKey, tuple[int, ...]]]) -> None:
    for key, row in more:
        earlier = totals.get(key)
        totals[key] = tuple(map(add, earlier, row)) if earlier else row


def sums_of(games: Iterable[Readings]) -> Totals:
    # Most readings recur, and counting them first is far quicker than adding each one.
    counted: Counter[tuple[PlainKey, tuple[int, int]]] = Counter()
    for readings in games:
        counted.update(readings.items())
    totals: Totals = {}
    for (key, (y, x)), times in counted.items():
        n, sy, sx, yy, xy, xx = totals.get(key) or (0, 0, 0, 0, 0, 0)
        all_y, all_x = times * y, times * x
        totals[key] = (n + times, sy + all_y, sx + all_x, yy + all_y * y, xy + all_y * x, xx + all_x * x)
    return totals


def products_of(firsts: Sequence[Readings], seconds: Sequence[Readings]) -> Totals:
    totals: Totals = {}
    for first, second in zip(firsts, seconds, strict=True):
        for key, (y, x) in first.items():
            if key[0] in _COMPARED and key in second:
                other_y, other_x = second[key]
                yy, yx, xy, xx = totals.get(key) or (0, 0, 0, 0)
                totals[key] = (yy + y * other_y, yx + y * other_x, xy + x * other_y, xx + x * other_x)
    return totals


@dataclass
class Tally:
    """Some games of one ruleset. Of the games that failed from one cause, it keeps the first."""

    totals: Totals = field(default_factory=dict)
    lengths: Counter[int] = field(default_factory=Counter)
    failed: Counter[str] = field(default_factory=Counter)
    failures: dict[str, FailedGame] = field(default_factory=dict)

    @property
    def figures(self) -> Figures:
        # Of plants, those with names follow those with numbers.
        keys = sorted(self.totals, key=lambda key: [(isinstance(part, str), part) for part in key])
        return {FigureKey(*key): Sums(*self.totals[key]) for key in keys}

    @property
    def games(self) -> int:
        played, *_ = self.totals.get(("finished",), (0,))
        return played + self.failed.total()

    @property
    def first_failures(self) -> list[FailedGame]:
        return sorted(self.failures.values(), key=lambda failure: failure.game)

    def add_failure(self, failure: FailedGame, games: int = 1) -> None:
        self.failed[failure.cause] += games
        if failure.game <= self.failures.get(failure.cause, failure).game:
            self.failures[failure.cause] = failure

    def absorb(self, other: Tally) -> None:
        add_totals(self.totals, other.totals.items())
        self.lengths.update(other.lengths)
        for cause, failure in other.failures.items():
            self.add_failure(failure, other.failed[cause])


@dataclass
class Results:
    """Some games of a batch: a tally for each ruleset, and what links their pairs of games."""

    tallies: list[Tally]
    games: int = 0
    products: Totals = field(default_factory=dict)

    def absorb(self, other: Results) -> None:
        self.games += other.games
        for own, more in zip(self.tallies, other.tallies, strict=True):
            own.absorb(more)
        add_totals(self.products, other.products.items())
