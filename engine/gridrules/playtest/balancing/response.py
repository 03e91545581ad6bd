"""Learns from all the games so far how each figure answers to each dial, and picks the levels to try next.

Games are costly and noisy, so one trial turns many dials, and a Bayesian linear regression for each figure tells
their effects apart. It starts from rough guesses, such as that more fuel is cheaper fuel, which the games overrule.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from operator import mul
from typing import NamedTuple

from gridrules.playtest.balancing.dials import LINKS, OPENING, REFILL, THRESHOLD, Dial, Levels
from gridrules.playtest.balancing.goals import PRICE, ROUNDS, SHORTAGE, TOLERANCES, WINS, Goal, figure_of
from gridrules.playtest.statistics.findings import Figures
from gridrules.playtest.statistics.measures import MEASURES

# The guessed slope and its doubt, by measure, kind of dial, and whether the dial is the figure's own.
_GUESSES = {
    (ROUNDS, THRESHOLD, True): (0.55, 0.2),
    (ROUNDS, THRESHOLD, False): (0.05, 0.1),
    (ROUNDS, REFILL, False): (-0.04, 0.05),
    (ROUNDS, OPENING, False): (0.03, 0.04),
    (ROUNDS, LINKS, False): (0.03, 0.02),
    (PRICE, REFILL, True): (-0.9, 0.4),
    (PRICE, REFILL, False): (-0.12, 0.15),
    (PRICE, OPENING, True): (0.6, 0.3),
    (PRICE, OPENING, False): (0.05, 0.08),
    (PRICE, THRESHOLD, False): (0.1, 0.3),
    (PRICE, LINKS, False): (0, 0.03),
    (SHORTAGE, REFILL, True): (-0.6, 0.4),
    (SHORTAGE, REFILL, False): (-0.08, 0.15),
    (SHORTAGE, OPENING, True): (0.3, 0.25),
    (SHORTAGE, OPENING, False): (0.02, 0.06),
    (SHORTAGE, THRESHOLD, False): (0.1, 0.25),
    (SHORTAGE, LINKS, False): (0, 0.03),
    (WINS, LINKS, True): (-0.2, 0.1),
    (WINS, LINKS, False): (0.04, 0.03),
}
_NO_GUESS = (0, 0.02)
# How much of a far trial's expected difference may be curvature, which a line cannot follow.
_CURVATURE = 0.25
# The search aims this near the target, in tolerances, so that fresh seeds still fall inside.
_AIM = 0.3
# What a change must gain in squared tolerances: for touching a dial at all, and for each unit of its amount.
_COST_OF_DIAL, _COST_OF_AMOUNT = 0.15, 0.15
_LONGEST_STRIDE = 0.6


class Trial(NamedTuple):
    levels: Levels
    amounts: Sequence[float]
    figures: Figures
    games: int


def is_own(goal: Goal, dial: Dial) -> bool:
    """Whether the dial is the natural way to move the figure."""
    if goal.key[0] == ROUNDS:
        return dial.ends_game
    return dial.subject == goal.key[1] and (goal.key[0], dial.kind, True) in _GUESSES


def guess(goal: Goal, dial: Dial) -> tuple[float, float]:
    return _GUESSES.get((goal.key[0], dial.kind, is_own(goal, dial)), _NO_GUESS)


def _straightened(goal: Goal, value: float) -> float:
    """On a scale where a dial's effect is nearly a line."""
    if MEASURES[goal.key[0]].is_share:
        return math.asin(math.sqrt(min(max(value, 0), 1)))
    return math.log(max(value, 0.1))


def _natural(goal: Goal, value: float) -> float:
    return math.sin(min(max(value, 0), math.pi / 2)) ** 2 if MEASURES[goal.key[0]].is_share else math.exp(value)


class _Line(NamedTuple):
    """A figure near the centre. Within `slack` of the target, in tolerances, it is left alone."""

    goal: Goal
    at_centre: float
    slopes: list[float]
    slack: float

    def loss(self, straightened: float) -> float:
        miss = max(self.goal.distance(_natural(self.goal, straightened)) - self.slack, 0)
        return miss**2 if miss < 1 else 2 * miss - 1  # so that one hopeless figure does not wreck the others


def _fitted(goal: Goal, dials: Sequence[Dial], trials: Sequence[Trial], centre: Sequence[float]) -> _Line | None:
    guesses = [(0.0, 10.0), *(guess(goal, dial) for dial in dials)]
    precision = [[(i == j) / doubt**2 for j in range(len(guesses))] for i, (_, doubt) in enumerate(guesses)]
    pulls = [slope / doubt**2 for slope, doubt in guesses]
    seen = False
    for trial in trials:
        found = figure_of(trial.figures, goal.key)
        if found and found.low is not None and found.high is not None:
            seen = True
            row = [1.0, *(amount - middle for amount, middle in zip(trial.amounts, centre, strict=True))]
            noise = (_straightened(goal, found.high) - _straightened(goal, found.low)) / 4
            bend = sum((_CURVATURE * x * math.hypot(*each)) ** 2 for x, each in zip(row[1:], guesses[1:], strict=True))
            weight = 1 / (noise**2 + bend + 1e-6)
            for i, x in enumerate(row):
                pulls[i] += weight * x * _straightened(goal, found.value)
                precision[i] = [old + weight * x * other for old, other in zip(precision[i], row, strict=True)]
    if not seen:
        return None
    at_centre, *slopes = _solved(precision, pulls)
    if goal.key[0] != WINS:
        return _Line(goal, at_centre, slopes, _AIM)
    # Wins are so noisy that the search would chase luck, so it aims for a fair share only as nearly as it can tell.
    doubt = math.sqrt(_solved(precision, [1.0, *[0.0] * len(dials)])[0])
    chance = abs(_natural(goal, at_centre + doubt) - _natural(goal, at_centre)) / goal.tolerance
    return _Line(goal, at_centre, slopes, chance)


def _solved(matrix: Sequence[Sequence[float]], right: Sequence[float]) -> list[float]:
    """By Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting."""
    rows = [[*row, value] for row, value in zip(matrix, right, strict=True)]
    for i in range(len(rows)):
        pivot = [each / rows[i][i] for each in rows[i]]
        rows = [
            pivot if j == i else [a - row[i] * b for a, b in zip(row, pivot, strict=True)] for j, row in enumerate(rows)
        ]
    return [row[-1] for row in rows]


def _cost(amount: float) -> float:
    return _COST_OF_DIAL + _COST_OF_AMOUNT * abs(amount) if amount else 0


class Response:
    """The figures as lines through the last trial."""

    def __init__(self, goals: Sequence[Goal], dials: Sequence[Dial], trials: Sequence[Trial]) -> None:
        self._dials, self._centre = dials, trials[-1]
        # A lead that the reference has too is no reason to start a search, but neither is it something to aim for.
        aims = (goal._replace(tolerance=TOLERANCES[WINS]) if goal.key[0] == WINS else goal for goal in goals)
        self._lines = [line for goal in aims if (line := _fitted(goal, dials, trials, trials[-1].amounts))]

    def loss(self, amounts: Sequence[float]) -> float:
        """How far the figures are expected to miss, plus how much is changed."""
        misses = sum(map(_Line.loss, self._lines, self._expected(amounts)))
        return misses + sum(map(_cost, amounts))

    def _expected(self, amounts: Sequence[float]) -> list[float]:
        away = [amount - middle for amount, middle in zip(amounts, self._centre.amounts, strict=True)]
        return [line.at_centre + sum(map(mul, line.slopes, away)) for line in self._lines]

    def _turns(
        self, amounts: Sequence[float], place: int, choices: dict[int, float]
    ) -> Iterator[tuple[float, int, int]]:
        """The loss at each level of one dial, with that dial's place and the level."""
        without = [0 if each == place else amount for each, amount in enumerate(amounts)]
        expected, cost = list(zip(self._lines, self._expected(without), strict=True)), sum(map(_cost, without))
        for level, amount in choices.items():
            misses = sum([line.loss(figure + line.slopes[place] * amount) for line, figure in expected])
            yield misses + cost + _cost(amount), place, level

    def best_levels(self) -> Levels:
        """Within a stride of the last trial. Each dial in use is also tried at 0, in case others can do its work."""
        choices = [
            {
                level: amount
                for level, amount in dial.amounts.items()
                if abs(amount - middle) <= _LONGEST_STRIDE or abs(level - now) <= 1 or not level
            }
            for dial, now, middle in zip(self._dials, self._centre.levels, self._centre.amounts, strict=True)
        ]
        best = min(self._descend(self._centre.levels, choices), self._descend((0,) * len(choices), choices))
        for place in [place for place, level in enumerate(best[1]) if level]:
            best = min(best, self._descend(best[1], [*choices[:place], {0: 0.0}, *choices[place + 1 :]]))
        return best[1]

    def _descend(self, start: Levels, choices: Sequence[dict[int, float]]) -> tuple[float, Levels]:
        """Turn whichever dial gains most, until none does."""
        levels = [level if level in own else 0 for level, own in zip(start, choices, strict=True)]
        while True:
            amounts = [own[level] for level, own in zip(levels, choices, strict=True)]
            turns = (turn for place, own in enumerate(choices) for turn in self._turns(amounts, place, own))
            loss, place, level = min(turns)
            if loss > self.loss(amounts) - 1e-9:
                return loss, tuple(levels)
            levels[place] = level
