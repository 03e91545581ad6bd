"""Intervals and tests. The game is always the unit, because what happens within one game is not independent."""

from __future__ import annotations

import math
from collections.abc import Mapping
from fractions import Fraction
from statistics import NormalDist
from typing import NamedTuple, TypeVar

from gridrules.playtest.statistics.measures import WIN
from gridrules.playtest.statistics.tally import Products, Sums

T = TypeVar("T")

CONFIDENCE = 0.95
# The most that a report risks calling anything at all a finding when there is only chance.
ERROR_RATE = 0.05
# With fewer games than these, an average has no interval, and a figure is not tested.
FEWEST_FOR_INTERVAL, FEWEST_FOR_TEST = 5, 30

_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


class Estimate(NamedTuple):
    value: float
    low: float | None
    high: float | None
    games: int


def estimate(sums: Sums, is_share: bool) -> Estimate:
    ratio, games = Fraction(sums.y, sums.x), sums.games
    variance = _scatter(sums, ratio) / sums.x**2 * games / max(games - 1, 1)
    if not is_share:
        return _around(float(ratio), variance, games)
    # Wilson's interval, for as many independent trials as would give this variance.
    share = float(ratio)
    trials = share * (1 - share) / variance if variance else games
    pull = _Z**2 / trials
    reach = math.sqrt(pull * share * (1 - share) + pull**2 / 4)
    low, high = ((share + pull / 2 + sign * reach) / (1 + pull) for sign in (-1, 1))
    return Estimate(share, max(low, 0.0), min(high, 1.0), games)


def difference(first: Sums, second: Sums, products: Products) -> Estimate:
    """The first figure less the second, from games played in pairs."""
    a, b = Fraction(first.y, first.x), Fraction(second.y, second.x)
    apart = _scatter(first, a) / first.x**2 + _scatter(second, b) / second.x**2
    variance = apart - 2 * _shared(products, a, b) / (first.x * second.x)
    games = min(first.games, second.games)
    return _around(float(a - b), variance * games / max(games - 1, 1), games)


def paired_score(first: Sums, second: Sums, products: Products) -> float:
    """The difference in standard errors, against swapping the two games of each pair at random.

    Its tails are light even for rare events, where an estimated standard error would raise false alarms.
    """
    pooled = Fraction(first.y + second.y, first.x + second.x)
    variance = _scatter(first, pooled) + _scatter(second, pooled) - 2 * _shared(products, pooled, pooled)
    return _score(2 * (first.y - pooled * first.x), variance)


def fairness_score(wins: Sums, players: int) -> float:
    """How far some players' wins are from their fair share, against drawing each game's winner by lot."""
    seats, squares = Fraction(wins.x, WIN), Fraction(wins.xx, WIN**2)
    excess = Fraction(wins.y, WIN) - seats / players
    # Wins come in whole numbers, so half a win is no evidence.
    evidence = math.copysign(max(abs(excess) - 0.5, 0), excess)
    return _score(evidence, (players * seats - squares) / players**2)


def part_score(part: Sums, whole: Sums) -> float:
    """How far the average of some games is from that of the rest. Each game must have a weight of 1."""
    mean = Fraction(whole.y, whole.x)
    spread = max(_scatter(whole, mean) / whole.games, _scatter(part, Fraction(part.y, part.x)) / part.games)
    return _score(part.y - mean * part.x, spread * part.games * (1 - Fraction(part.games, whole.games)))


def p_value(score: float) -> float:
    return math.erfc(abs(score) / math.sqrt(2))


def standing_out(scores: Mapping[T, float]) -> list[T]:
    """What Holm's method keeps at ERROR_RATE, strongest first. It holds however the scores depend on each other."""
    ranked = sorted(scores, key=lambda name: -abs(scores[name]))
    for place, name in enumerate(ranked):
        if p_value(scores[name]) > ERROR_RATE / (len(ranked) - place):
            return ranked[:place]
    return ranked


def _scatter(sums: Sums, ratio: Fraction) -> Fraction:
    """The sum over games of (y - ratio * x) squared."""
    return sums.yy - 2 * ratio * sums.xy + ratio**2 * sums.xx


def _shared(products: Products, a: Fraction, b: Fraction) -> Fraction:
    """The sum over pairs of the first game's (y - a * x) times the second's (y - b * x)."""
    return products.yy - b * products.yx - a * products.xy + a * b * products.xx


def _score(excess: Fraction | float, variance: Fraction) -> float:
    return float(excess) / math.sqrt(variance) if variance > 0 else 0.0


def _around(value: float, variance: Fraction, games: int) -> Estimate:
    if games < FEWEST_FOR_INTERVAL:
        return Estimate(value, None, None, games)
    # Student's t by its Cornish-Fisher series, which is within 1% from four degrees of freedom on.
    freedom = games - 1
    t = _Z + (_Z**3 + _Z) / (4 * freedom) + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * freedom**2)
    reach = t * math.sqrt(variance)
    return Estimate(value, value - reach, value + reach, games)
