"""Powering under rules of capacity and demand: each set of plants, and each city to light, is tried on a sample."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

from gridrules.bots.strong.estimates import line_ups, number_value
from gridrules.bots.strong.fuel_choice import Operator
from gridrules.bots.strong.outlook import Outlook
from gridrules.bots.trials import Line, sample_of, settle
from gridrules.game.failures import RuleError
from gridrules.game.game import Game
from gridrules.game.inspection import evaluate, state_of
from gridrules.game.moves import PASS, IllegalMove, Move
from gridrules.game.view import Plant, View

# Power that is kept for later counts for this part of the income from one more city.
KEPT_POWER = 0.6
# A token that is burnt counts for this part of its price, since one that is saved may find no use.
BURNT_FUEL = 0.5


class _Plan(NamedTuple):
    """Moves for the turn, the sample after them, and what it would be worth to pass there."""

    moves: Line
    game: Game
    worth: float


def _is_as_usual(view: View) -> bool:
    """Whether, for this turn, each power lights one city and nothing else comes of it."""
    s = state_of(view)
    if s.world.lit_cities_matter or s.world.spare_power_matters or view.demand() != view.network_size():
        return False
    outputs = range(sum(plant.powers for plant in view.fleet()) + 1)
    return all(number_value(view, 0, "power_capacity", view.player, output) == output for output in outputs)


class Dispatcher:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._operator = outlook, Operator(outlook)
        self._turn: object = None
        # None if it has no plan, and so runs its plants as it would under any rules.
        self._to_play: list[Move] | None = None

    def run(self, view: View) -> Move | None:
        is_on_course = not self._to_play or view.why_not(self._to_play[0]) is None
        if self._turn != (view.round, view.phase) or not is_on_course:
            self._turn, self._to_play = (view.round, view.phase), self._best_moves(view)
        if self._to_play is None:
            return self._operator.run(view)
        return self._to_play.pop(0) if self._to_play else None

    def _best_moves(self, view: View) -> list[Move] | None:
        if _is_as_usual(view) or not (sample := sample_of(view, self._outlook.random)):
            return None
        try:
            plans = [self._running(sample, plants) for plants in line_ups(view.fleet())]
            # Trying the lights is slow, so only the best set of plants gets that.
            plans.append(self._with_best_lights(max(plans, key=lambda plan: plan.worth)))
        except RuleError:  # the usual moves will show it to the rule's author
            return None
        if any(state_of(plan.game).questions for plan in plans):  # a run has set off one that is hard to answer
            return None
        best = max(plans, key=lambda plan: plan.worth)
        return list(best.moves) if best.worth > -math.inf else None

    def _running(self, sample: Game, plants: tuple[Plant, ...]) -> _Plan:
        game, moves = sample.copy(), []
        while move := self._view(game).first_run([plant.number for plant in plants]):
            player = game.turn
            game.play(move)
            settle(game, player)
            moves.append(move)
        return _Plan(tuple(moves), game, self._worth(game))

    def _with_best_lights(self, plan: _Plan) -> _Plan:
        """Put one city after another first, for as long as that gains."""
        better = max(self._with_one_more_light(plan), key=lambda tried: tried.worth, default=plan)
        return self._with_best_lights(better) if better.worth > plan.worth else plan

    def _with_one_more_light(self, plan: _Plan) -> Iterator[_Plan]:
        if state_of(plan.game).world.lit_cities_matter:
            for move in self._view(plan.game).legal_moves():
                if move.verb == "light":
                    game = plan.game.copy()
                    game.play(move)
                    yield _Plan((*plan.moves, move), game, self._worth(game))

    def _view(self, game: Game) -> View:
        return game.view(game.turn).as_actor()

    def _worth(self, game: Game) -> float:
        """The money, fuel and power in hand once the turn is over."""
        outlook, before, after = self._outlook, self._view(game), game.copy()
        owner = state_of(game).names.index(outlook.me)
        if before.player == outlook.me and before.decision == "run":
            try:
                after.play(PASS)
            except IllegalMove:
                return -math.inf
        s = state_of(after)
        cities, held = len(s.cities[owner]), zip(s.world.things["fuel"], s.fuel[owner], strict=True)
        kept = evaluate(after, s.world.value.power_capacity, owner, 0)
        fuel = sum(tokens * outlook.token_prices.get(name, 1) for name, tokens in held)
        one_more_city = outlook.income(cities + 1) - outlook.income(cities)
        return s.money[owner] + BURNT_FUEL * fuel + KEPT_POWER * kept * one_more_city
