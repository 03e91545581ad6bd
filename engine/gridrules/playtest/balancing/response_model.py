"""Learns from all the games so far how each figure answers to each parameter, and picks the levels to try next.

Games are costly and noisy, so one trial changes many parameters, and a Bayesian linear regression for each figure tells
their effects apart. It starts from rough guesses, such as that more fuel is cheaper fuel, which the games overrule.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from operator import mul
from typing import NamedTuple

import numpy as np

from gridrules.playtest.balancing.goals import PRICE, ROUNDS, SHORTAGE, TOLERANCES, WINS, Goal, figure_of
from gridrules.playtest.balancing.parameters import LINKS, OPENING, REFILL, THRESHOLD, Levels, Parameter
from gridrules.playtest.statistics.measures import MEASURES
from gridrules.playtest.statistics.tally import Figures


class Guess(NamedTuple):
    """How a figure is thought to answer to a parameter before any game is played, and the standard deviation."""

    slope: float
    doubt: float


# By measure, kind of parameter, and whether the parameter is the figure's own.
_GUESSES = {
    (ROUNDS, THRESHOLD, True): Guess(0.55, 0.2),
    (ROUNDS, THRESHOLD, False): Guess(0.05, 0.1),
    (ROUNDS, REFILL, False): Guess(-0.04, 0.05),
    (ROUNDS, OPENING, False): Guess(0.03, 0.04),
    (ROUNDS, LINKS, False): Guess(0.03, 0.02),
    (PRICE, REFILL, True): Guess(-0.9, 0.4),
    (PRICE, REFILL, False): Guess(-0.12, 0.15),
    (PRICE, OPENING, True): Guess(0.6, 0.3),
    (PRICE, OPENING, False): Guess(0.05, 0.08),
    (PRICE, THRESHOLD, False): Guess(0.1, 0.3),
    (PRICE, LINKS, False): Guess(0, 0.03),
    (SHORTAGE, REFILL, True): Guess(-0.6, 0.4),
    (SHORTAGE, REFILL, False): Guess(-0.08, 0.15),
    (SHORTAGE, OPENING, True): Guess(0.3, 0.25),
    (SHORTAGE, OPENING, False): Guess(0.02, 0.06),
    (SHORTAGE, THRESHOLD, False): Guess(0.1, 0.25),
    (SHORTAGE, LINKS, False): Guess(0, 0.03),
    (WINS, LINKS, True): Guess(-0.2, 0.1),
    (WINS, LINKS, False): Guess(0.04, 0.03),
}
_NO_GUESS = Guess(0, 0.02)
# Next to nothing is assumed about where a figure stands.
_INTERCEPT = Guess(0, 10)
# How much of a far trial's expected difference may be curvature, which a line cannot follow.
_CURVATURE = 0.25
# The search aims this near the target, in tolerances, so that fresh seeds still fall inside.
_AIM = 0.3
# What a change must gain in squared tolerances: for touching a parameter at all, and for each unit of its amount.
_COST_OF_PARAMETER, _COST_OF_AMOUNT = 0.15, 0.15
_LONGEST_STRIDE = 0.6


class SearchTrial(NamedTuple):
    levels: Levels
    amounts: Sequence[float]
    figures: Figures
    games: int


def is_own(goal: Goal, parameter: Parameter) -> bool:
    """Whether the parameter is the natural way to move the figure."""
    if goal.key.measure == ROUNDS:
        return parameter.ends_game
    return parameter.subject == goal.key.subject and (goal.key.measure, parameter.kind, True) in _GUESSES


def guess(goal: Goal, parameter: Parameter) -> Guess:
    return _GUESSES.get((goal.key.measure, parameter.kind, is_own(goal, parameter)), _NO_GUESS)


def _straightened(goal: Goal, value: float) -> float:
    """The figure on a scale where a parameter's effect is nearly a line."""
    if MEASURES[goal.key.measure].is_share:
        return math.asin(math.sqrt(min(max(value, 0), 1)))
    return math.log(max(value, 0.1))


def _natural(goal: Goal, value: float) -> float:
    """The reverse of `_straightened`."""
    return math.sin(min(max(value, 0), math.pi / 2)) ** 2 if MEASURES[goal.key.measure].is_share else math.exp(value)


class _LinearFit(NamedTuple):
    """A figure as a line through the last trial, the centre. A miss of up to `slack` tolerances costs nothing."""

    goal: Goal
    at_centre: float
    slopes: list[float]
    slack: float

    def loss(self, straightened: float) -> float:
        miss = max(self.goal.distance(_natural(self.goal, straightened)) - self.slack, 0)
        return miss**2 if miss < 1 else 2 * miss - 1  # so that one hopeless figure does not wreck the others


def _fitted(
    goal: Goal, parameters: Sequence[Parameter], trials: Sequence[SearchTrial], centre: Sequence[float]
) -> _LinearFit | None:
    """Fit a line to the trials that gave the figure, if any did."""
    guessed_slopes, doubts = np.array([_INTERCEPT, *(guess(goal, parameter) for parameter in parameters)]).T
    rows, values, noises = [], [], []
    for trial in trials:
        found = figure_of(trial.figures, goal.key)
        if found and found.low is not None and found.high is not None:
            rows.append([1, *np.subtract(trial.amounts, centre)])
            values.append(_straightened(goal, found.value))
            noises.append((_straightened(goal, found.high) - _straightened(goal, found.low)) / 4)
    if not rows:
        return None
    design = np.array(rows)
    bends = (_CURVATURE * design * np.hypot(guessed_slopes, doubts))[:, 1:]  # the intercept cannot bend
    weighted = design.T / (np.square(noises) + np.square(bends).sum(axis=1) + 1e-6)
    covariance = np.linalg.inv(np.diag(1 / doubts**2) + weighted @ design)
    at_centre, *slopes = (covariance @ (guessed_slopes / doubts**2 + weighted @ np.array(values))).tolist()
    if goal.key.measure != WINS:
        return _LinearFit(goal, at_centre, slopes, _AIM)
    # Wins are so noisy that the search would chase luck, so it aims for a fair share only as nearly as it can tell.
    doubt = math.sqrt(covariance[0, 0])
    chance = abs(_natural(goal, at_centre + doubt) - _natural(goal, at_centre)) / goal.tolerance
    return _LinearFit(goal, at_centre, slopes, chance)


class _Candidate(NamedTuple):
    loss: float
    levels: Levels


def _cost(amount: float) -> float:
    return _COST_OF_PARAMETER + _COST_OF_AMOUNT * abs(amount) if amount else 0


class ResponseModel:
    """The figures as lines through the last trial."""

    def __init__(self, goals: Sequence[Goal], parameters: Sequence[Parameter], trials: Sequence[SearchTrial]) -> None:
        self._parameters, self._centre = parameters, trials[-1]
        # A lead that the reference has too is no reason to start a search, but neither is it something to aim for.
        aims = (goal._replace(tolerance=TOLERANCES[WINS]) if goal.key.measure == WINS else goal for goal in goals)
        self._lines = [line for goal in aims if (line := _fitted(goal, parameters, trials, trials[-1].amounts))]

    def loss(self, amounts: Sequence[float]) -> float:
        """How far the figures are expected to miss, plus how much is changed."""
        misses = sum(map(_LinearFit.loss, self._lines, self._expected(amounts)))
        return misses + sum(map(_cost, amounts))

    def _expected(self, amounts: Sequence[float]) -> list[float]:
        away = [amount - middle for amount, middle in zip(amounts, self._centre.amounts, strict=True)]
        return [line.at_centre + sum(map(mul, line.slopes, away)) for line in self._lines]

    def _steps(
        self, amounts: Sequence[float], place: int, choices: dict[int, float]
    ) -> Iterator[tuple[float, int, int]]:
        """The loss at each level of one parameter, with that parameter's place and the level."""
        without = [0 if other == place else amount for other, amount in enumerate(amounts)]
        expected, cost = list(zip(self._lines, self._expected(without), strict=True)), sum(map(_cost, without))
        for level, amount in choices.items():
            misses = sum([line.loss(figure + line.slopes[place] * amount) for line, figure in expected])
            yield misses + cost + _cost(amount), place, level

    def best_levels(self) -> Levels:
        """Find the levels with the least loss, within a stride of the last trial.

        Each parameter in use is also tried at 0, in case others can do its work.
        """
        choices = [
            {
                level: amount
                for level, amount in parameter.amounts.items()
                if abs(amount - middle) <= _LONGEST_STRIDE or abs(level - now) <= 1 or not level
            }
            for parameter, now, middle in zip(self._parameters, self._centre.levels, self._centre.amounts, strict=True)
        ]
        best = min(self._descend(self._centre.levels, choices), self._descend((0,) * len(choices), choices))
        in_use = [place for place, level in enumerate(best.levels) if level]
        for place in in_use:
            best = min(best, self._descend(best.levels, [*choices[:place], {0: 0.0}, *choices[place + 1 :]]))
        return best.levels

    def _descend(self, start: Levels, choices: Sequence[dict[int, float]]) -> _Candidate:
        """Change whichever parameter gains most, until none does."""
        levels = [level if level in own else 0 for level, own in zip(start, choices, strict=True)]
        while True:
            amounts = [own[level] for level, own in zip(levels, choices, strict=True)]
            steps = (step for place, own in enumerate(choices) for step in self._steps(amounts, place, own))
            loss, place, level = min(steps)
            if loss > self.loss(amounts) - 1e-9:
                return _Candidate(loss, tuple(levels))
            levels[place] = level
