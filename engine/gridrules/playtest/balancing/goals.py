"""What a balanced ruleset's figures should be, and whether some games bear that out."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from gridrules.playtest.statistics.measures import LENGTH, MEASURES, FigureKey
from gridrules.playtest.statistics.significance import Estimate, estimate, fairness_score, standing_out
from gridrules.playtest.statistics.tally import Figures
from gridrules.ruleset.program import Program
from gridrules.source.diagnostics import error, suggest
from gridrules.source.yaml_reader import read_yaml

ROUNDS, PRICE, SHORTAGE, WINS = "rounds", "fuel_paid", "fuel_sold_out", "region_wins"
USUAL_GAMES = 400
# How far from its target a figure may be: in rounds, as a part of the price, and in shares of rounds and of wins.
TOLERANCES = {ROUNDS: 0.5, PRICE: 0.1, SHORTAGE: 0.1, WINS: 0.05}
# An interval is widened by this, since a dozen figures each have a chance to be off by luck.
_SURE = 1.4
_MEASURES_BY_WORD = {"rounds": ROUNDS, "price": PRICE, "shortage": SHORTAGE, "regions": WINS}
_EXAMPLES = "write rounds=10, rounds=9-11, price.FUEL=4.5, shortage.FUEL=10% or regions=even"
_NUMBER = r"([0-9]{1,6}(?:[.,][0-9]{1,6})?) ?%?"


class Goal(NamedTuple):
    """A target for one figure.

    `reference` is the other ruleset's figure, if the goal comes from one. `kept` has the author's `--keep` settings
    that rule out a main way to move the figure.
    """

    key: FigureKey
    target: float
    tolerance: float
    reference: Estimate | None = None
    kept: tuple[str, ...] = ()

    def distance(self, value: float) -> float:
        """From the target, in tolerances."""
        return abs(value - self.target) / self.tolerance


def usual_reference() -> str:
    return str(read_yaml(Path(__file__).with_name("defaults.yaml"))["like"])


def figure_of(figures: Figures, key: FigureKey) -> Estimate | None:
    return estimate(figures[key], MEASURES[key.measure].is_share) if key in figures else None


def _goal(key: FigureKey, target: float, reference: Estimate | None = None) -> Goal:
    scale = max(target, 1) if key.measure == PRICE else 1
    return Goal(key, target, TOLERANCES[key.measure] * scale, reference)


def _sold_fuels(program: Program) -> list[str]:
    return list(dict.fromkeys(program.world.names["fuel"][track.fuel] for track in program.world.tracks))


def _even_regions(program: Program) -> list[Goal]:
    fair = 1 / len(program.world.contenders)
    return [_goal(FigureKey(WINS, region.name), fair) for region in program.merged.game_map.regions]


def goals_like(reference: Figures, reference_program: Program, program: Program) -> list[Goal]:
    """The reference's length, prices and shortages, and no region further from fair than any that stands out there."""
    keys = [LENGTH, *(FigureKey(measure, fuel) for measure in (PRICE, SHORTAGE) for fuel in _sold_fuels(program))]
    goals = [_goal(key, found.value, found) for key in keys if (found := figure_of(reference, key))]
    players = len(reference_program.world.contenders)
    fair = 1 / players
    unevenness = max((abs(reference[key].ratio - fair) for key in _uneven(reference, players)), default=0)
    return goals + [goal._replace(tolerance=max(goal.tolerance, unevenness)) for goal in _even_regions(program)]


def goals_given(targets: Iterable[str], program: Program, max_rounds: int) -> list[Goal]:
    """Read targets from texts such as `rounds=10`. Raises for one that is misspelt, or that no game could meet."""
    goals: dict[FigureKey, Goal] = {}
    for text in targets:
        for goal in _read_target(text, program):
            if goal.key in goals:
                raise error("bad-target", f"there are two targets for the {goal.key.title}", help="keep one of them")
            _require_possible(goal, text, program, max_rounds)
            goals[goal.key] = goal
    return list(goals.values())


def _read_target(text: str, program: Program) -> list[Goal]:
    name, _, wanted = (part.strip() for part in text.partition("="))
    word, _, fuel = name.partition(".")
    if word not in _MEASURES_BY_WORD:
        raise error("bad-target", f"'{word}' is not something that can be aimed for", help=_EXAMPLES)
    measure, fuels = _MEASURES_BY_WORD[word], _sold_fuels(program)
    figures = re.fullmatch(rf"{_NUMBER}(?: ?[-\N{{EN DASH}}] ?{_NUMBER})?", wanted)
    if not (wanted == "even" if measure == WINS else figures) or (fuel and measure in (ROUNDS, WINS)):
        raise error("bad-target", f"'{text}' is not a target", help=_EXAMPLES)
    if not figures:
        if not (even := _even_regions(program)):
            raise error("impossible-target", "this map has no regions to make even")
        return even
    if fuel and fuel not in fuels:
        raise error("bad-target", f"no fuel called '{fuel}' is for sale", help=suggest(fuel, fuels, "fuels"))
    ends = [float(end.replace(",", ".")) for end in figures.groups() if end]
    if measure == SHORTAGE:
        if "%" not in wanted and max(ends):
            raise error("bad-target", f"'{text}' needs a per cent sign", help="a shortage is a share of the rounds")
        ends = [end / 100 for end in ends]
    meant_fuels = [fuel] if fuel else fuels
    keys = [LENGTH] if measure == ROUNDS else [FigureKey(measure, name) for name in meant_fuels]
    low, high = min(ends), max(ends)
    return [Goal(key, (low + high) / 2, (high - low) / 2) if high > low else _goal(key, low) for key in keys]


def _require_possible(goal: Goal, text: str, program: Program, max_rounds: int) -> None:
    world, measure = program.world, goal.key.measure
    least, most, reason = 0, 1, "a fuel sells out in 0% to 100% of rounds"
    if measure == ROUNDS:
        least, most, reason = 1, max_rounds, f"a game that is played here lasts from 1 to {max_rounds} rounds"
    elif measure == PRICE:
        if world.override.fuel_price:  # a rule can charge anything
            return
        fuel = world.things["fuel"][str(goal.key.subject)]
        prices = [price for track in world.tracks if track.fuel == fuel for price in track.prices]
        least, most = min(prices), max(prices)
        reason = f"{goal.key.subject} is sold for {least} to {most}"
    if measure != WINS and not least - goal.tolerance < goal.target < most + goal.tolerance:
        raise error("impossible-target", f"'{text}' cannot be reached: {reason}", help="choose a figure in between")


def _uneven(figures: Figures, players: int) -> list[FigureKey]:
    return standing_out({key: fairness_score(sums, players) for key, sums in figures.items() if key.measure == WINS})


def is_plainly_missed(goal: Goal, figures: Figures) -> bool:
    """For a goal that is missed: whether luck, in these games and in the reference's, is too small to explain that."""
    found = figure_of(figures, goal.key)
    estimates = [figure for figure in (found, goal.reference) if figure]
    reaches = [
        (figure.high - figure.low) / 2 for figure in estimates if figure.high is not None and figure.low is not None
    ]
    if not found or len(reaches) < len(estimates):
        return False
    return goal.key.measure == WINS or abs(found.value - goal.target) > _SURE * math.hypot(*reaches)


def missed(goals: Iterable[Goal], figures: Figures, players: int) -> list[Goal]:
    """The goals that these figures miss. Wins vary so much by chance that a region must also stand out to miss."""
    uneven = _uneven(figures, players)
    return [
        goal
        for goal in goals
        if (found := figure_of(figures, goal.key))
        and goal.distance(found.value) > 1 + 1e-9
        and (goal.key.measure != WINS or goal.key in uneven)
    ]
