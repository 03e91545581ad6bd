"""What a balanced ruleset's figures should be, and whether some games bear that out."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from gridrules.playtest.statistics.findings import Figures
from gridrules.playtest.statistics.measures import MEASURES, Key, title
from gridrules.playtest.statistics.significance import Estimate, estimate, fairness_score, standing_out
from gridrules.ruleset.program import Program
from gridrules.source.diagnostics import error, suggest
from gridrules.source.yaml_reader import read_yaml

ROUNDS, PRICE, SHORTAGE, WINS = "rounds", "fuel_paid", "fuel_sold_out", "region_wins"
# How far from its target a figure may be: in rounds, as a part of the price, and in shares of rounds and of wins.
TOLERANCES = {ROUNDS: 0.5, PRICE: 0.1, SHORTAGE: 0.1, WINS: 0.05}
_MEASURES_BY_WORD = {"rounds": ROUNDS, "price": PRICE, "shortage": SHORTAGE, "regions": WINS}
_EXAMPLES = "write rounds=10, rounds=9-11, price.FUEL=4.5, shortage.FUEL=10% or regions=even"
_NUMBER = r"([0-9]{1,6}(?:[.,][0-9]{1,6})?) ?%?"


class Goal(NamedTuple):
    """`reference` is the other ruleset's figure, if the goal comes from one. `fences` are what the author keeps
    as it is, of the natural ways to move the figure."""

    key: Key
    target: float
    tolerance: float
    reference: Estimate | None = None
    fences: tuple[str, ...] = ()

    def distance(self, value: float) -> float:
        """From the target, in tolerances."""
        return abs(value - self.target) / self.tolerance


def usual_reference() -> str:
    return str(read_yaml(Path(__file__).with_name("defaults.yaml"))["like"])


def figure_of(figures: Figures, key: Key) -> Estimate | None:
    return estimate(figures[key], MEASURES[key[0]].is_share) if key in figures else None


def _goal(key: Key, target: float, reference: Estimate | None = None) -> Goal:
    scale = max(target, 1) if key[0] == PRICE else 1
    return Goal(key, target, TOLERANCES[key[0]] * scale, reference)


def _sold_fuels(program: Program) -> list[str]:
    return list(dict.fromkeys(program.world.names["fuel"][track.fuel] for track in program.world.tracks))


def _even_regions(program: Program) -> list[Goal]:
    return [_goal((WINS, region.name), 1 / len(program.world.contenders)) for region in program.merged.game_map.regions]


def goals_like(reference: Figures, reference_program: Program, program: Program) -> list[Goal]:
    """The reference's length, prices and shortages, and no region further from fair than any that stands out there."""
    keys = [(ROUNDS,), *((measure, fuel) for measure in (PRICE, SHORTAGE) for fuel in _sold_fuels(program))]
    goals = [_goal(key, found.value, found) for key in keys if (found := figure_of(reference, key))]
    players = len(reference_program.world.contenders)
    fair = 1 / players
    unevenness = max(
        (abs(reference[key].y / reference[key].x - fair) for key in _uneven(reference, players)), default=0
    )
    return goals + [each._replace(tolerance=max(each.tolerance, unevenness)) for each in _even_regions(program)]


def goals_given(targets: Iterable[str], program: Program, max_rounds: int) -> list[Goal]:
    """From texts such as `rounds=10`. Raises for one that is misspelt, or that no game could meet."""
    goals: dict[Key, Goal] = {}
    for text in targets:
        for goal in _read_target(text, program):
            if goal.key in goals:
                raise error("bad-target", f"there are two targets for the {title(goal.key)}", help="keep one of them")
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
    ends = [float(each.replace(",", ".")) for each in figures.groups() if each]
    if measure == SHORTAGE:
        if "%" not in wanted and max(ends):
            raise error("bad-target", f"'{text}' needs a per cent sign", help="a shortage is a share of the rounds")
        ends = [each / 100 for each in ends]
    keys: list[Key] = [(ROUNDS,)] if measure == ROUNDS else [(measure, each) for each in ([fuel] if fuel else fuels)]
    low, high = min(ends), max(ends)
    return [Goal(key, (low + high) / 2, (high - low) / 2) if high > low else _goal(key, low) for key in keys]


def _require_possible(goal: Goal, text: str, program: Program, max_rounds: int) -> None:
    world, measure = program.world, goal.key[0]
    least, most, reason = 0, 1, "a fuel sells out in 0% to 100% of rounds"
    if measure == ROUNDS:
        least, most, reason = 1, max_rounds, f"a game that is played here lasts from 1 to {max_rounds} rounds"
    elif measure == PRICE:
        if world.override.fuel_price:  # a rule can charge anything
            return
        fuel = world.things["fuel"][goal.key[1]]
        prices = [price for track in world.tracks if track.fuel == fuel for price in track.prices]
        least, most = min(prices), max(prices)
        reason = f"{goal.key[1]} is sold for {least} to {most}"
    if measure != WINS and not least - goal.tolerance < goal.target < most + goal.tolerance:
        raise error("impossible-target", f"'{text}' cannot be reached: {reason}", help="choose a figure in between")


def _uneven(figures: Figures, players: int) -> list[Key]:
    return standing_out({key: fairness_score(sums, players) for key, sums in figures.items() if key[0] == WINS})


def missed(goals: Iterable[Goal], figures: Figures, players: int) -> list[Goal]:
    """Wins vary so much by chance that a region has missed only if it also stands out."""
    uneven = _uneven(figures, players)
    return [
        goal
        for goal in goals
        if (found := figure_of(figures, goal.key))
        and goal.distance(found.value) > 1 + 1e-9
        and (goal.key[0] != WINS or goal.key in uneven)
    ]
