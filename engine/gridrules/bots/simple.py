"""A quick, sensible bot: it buys a plant when its network has caught up, and builds where it is cheapest."""

from __future__ import annotations

import random
from collections.abc import Callable
from functools import lru_cache
from operator import attrgetter
from typing import Final

from mypy_extensions import mypyc_attr

from gridrules.bots import trials
from gridrules.bots.idle_plants import waking_lines
from gridrules.game.game import Game
from gridrules.game.inspection import ruleset_of
from gridrules.game.moves import PASS, Move
from gridrules.game.view import Plant, View
from gridrules.model.fleet import MAX_CACHED_FLEETS

# It buys no plant while its plants can power this many more cities than it has. With more, it often goes broke.
SPARE_OUTPUT: Final = 1
# How many cities it takes itself to be about to build.
NEXT_HOUSES: Final = 2
# With this much money it builds even what it cannot power, so that every game comes to an end.
IDLE_MONEY: Final = 120
# From this price for the next house, it looks at the ruleset's other routes too.
DEAR_HOUSE = 25
# How likely it is to raise the bid for a card that is no plant.
CARD_FANCY = 0.6
# A rule may ask for ever, and trying each answer would then keep `check` from finding that out in time.
MOST_TRIES_A_ROUND = 40

Needs = list[tuple[tuple[str, ...], int]]


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True, weakrefs=True)
class SimpleBot:
    """One bot can play any number of seats and games, since it takes stock whenever it sees other plants."""

    keeps_views = False

    def __init__(self, seed: object) -> None:
        self._random = random.Random(f"simple/{seed}").random
        self._fleet: tuple[Plant, ...] | None = None
        self._ruleset: object = None
        self._any_actions = False
        self._planned: list[Move] = []
        self._round = self._tries = 0
        self._actions = trials.ActionCount()

    def choose(self, view: View) -> Move:
        view = view.as_actor()
        if move := _DECIDE[view.decision](self, view):
            return move
        if ruleset_of(view) is not self._ruleset:
            self._ruleset, self._any_actions = ruleset_of(view), bool(view.actions)
        # It looks at the ruleset's actions only when it has nothing else to do.
        if self._any_actions and (move := self._action(view)):
            return move
        return PASS if view.may_pass else self.any_move(view)

    def usual_move(self, view: View) -> Move | None:
        """What it would do if the ruleset had no actions of its own; None for `pass`."""
        return _DECIDE[view.decision](self, view)

    def waking_move(self, view: View, sample: Game | None = None) -> Move | None:
        """An action that lets an idle plant run, if it needs that plant for its cities and the next few."""
        if self._planned and self._planned[0] in trials.actions_of(view):
            return self._planned.pop(0)
        wanted = view.network_size() + NEXT_HOUSES
        lines = waking_lines(view, lambda output: trials.ROUGH_OUTPUT * min(output, wanted), self._random, sample)
        self._planned = [move for line in lines for move in line]
        return self._planned.pop(0) if self._planned else None

    def planned_answer(self, view: View) -> Move | None:
        """The next choice of the action that it has begun."""
        return self._planned.pop(0) if self._planned and not view.why_not(self._planned[0]) else None

    def _action(self, view: View) -> Move | None:
        if move := self.waking_move(view):
            return move
        if (actions := trials.actions_of(view)) and self._actions.allows_another(view):
            sample = trials.sample_of(view, self._random)
            if sample and (line := trials.fair_line(sample, actions, self._random, usual=PASS)):
                move, *self._planned = line
                self._actions.left = 0  # or the next might undo it
                return move
        return None

    def answer(self, view: View) -> Move | None:
        moves, line = list(view.legal_moves()), tuple(self._planned)
        if not (line and line[0] in moves):
            line = self._new_line(view, moves)
        move, *self._planned = line or (self.any_move(view),)
        return move

    def _new_line(self, view: View, moves: list[Move]) -> tuple[Move, ...]:
        """Finds an answer, and those to follow it, by trying some. Empty if it has no preference."""
        self._tries = self._tries + 1 if view.round == self._round else 1
        self._round = view.round
        if len(moves) < 2 or self._tries > MOST_TRIES_A_ROUND or not (sample := trials.sample_of(view, self._random)):
            return ()
        if (plant := trials.plant_at_stake(view, sample, moves)) is None:
            return trials.fair_line(sample, moves, self._random)
        if not self._wants_a_plant(view):
            return (trials.sealed_bid(moves, None),)
        most = self._most_for(view, plant)
        return (trials.sealed_bid(moves, 0 if most is None else most + 1),)

    def _take_stock(self, view: View) -> None:
        self._fleet = fleet = view.fleet()
        self._output, weakest, self._needs = _summed_up(fleet)
        # What a new plant must power to be worth having.
        self._to_beat = weakest if fleet and len(fleet) >= view.value("plant_limit", view.player) else 0

    def any_move(self, view: View) -> Move:
        options = view.legal_moves().options
        if not options:
            raise ValueError("there is no move to choose: it is not the viewer's turn")
        return trials.least_move(options[int(self._random() * len(options))])

    def _wants_a_plant(self, view: View) -> bool:
        if view.fleet() != self._fleet:
            self._take_stock(view)
        return self._output < view.demand() + SPARE_OUTPUT

    def offer(self, view: View) -> Move | None:
        if self._wants_a_plant(view):
            # The sort is stable, so of equal plants it offers the one that the market lists first.
            for plant in sorted(map(view.plant, view.available), key=_weakness):
                if plant.powers <= self._to_beat:
                    break
                if bid := view.least_bid(plant.number):
                    return bid
        return None

    def bid(self, view: View) -> Move | None:
        if not self._wants_a_plant(view) or not (lot := view.lot):
            return None
        if type(lot.plant) is not int and view.card(lot.plant).number is None:
            stake = trials.STAKE * (view.money() or 0)
            return view.least_bid(lot.plant) if self._random() < CARD_FANCY and lot.bid < stake else None
        most = self._most_for(view, lot.plant)
        return view.least_bid(lot.plant) if most is not None and lot.bid < most else None

    def _most_for(self, view: View, plant: int | str) -> float | None:
        """The bid that it would still answer, if it wants the plant. The printed number is its guide to the price."""
        gain = view.plant(plant).powers - self._to_beat
        number = plant if type(plant) is int else view.card(plant).number or 0
        return number + gain * self._random() if gain > 0 else None

    def scrap(self, view: View) -> Move | None:
        for plant in sorted(map(view.plant, view.plants()), key=attrgetter("powers")):
            if not view.why_not(move := Move("scrap", plant.number)):
                return move
        return None

    def buy(self, view: View) -> Move | None:
        if view.fleet() != self._fleet:
            self._take_stock(view)
        held = view.fuel()
        for fuels, missing in self._needs:
            for fuel in fuels:
                missing -= held[fuel]
            if missing > 0 and (move := view.cheapest_fuel(fuels, missing)):
                return move
        return None

    def build(self, view: View) -> Move | None:
        size = view.network_size()
        if not size:
            return self._first_house(view)
        if view.fleet() != self._fleet:
            self._take_stock(view)
        if size >= self._output and (view.money() or 0) < IDLE_MONEY:
            return None
        move = view.cheapest_house()
        if view.routes and (move is None or view.cost(move) >= DEAR_HOUSE):
            return min(filter(None, [move, *map(view.cheapest_house, view.routes)]), key=view.cost, default=None)
        return move

    def _first_house(self, view: View) -> Move | None:
        """Anywhere at random, so that a batch of games tries the whole map."""
        cities = view.zone
        for _ in range(3):
            if not view.why_not(move := Move("build", cities[int(self._random() * len(cities))])):
                return move
        builds = [
            option for option in view.legal_moves().options if isinstance(option, Move) and option.verb == "build"
        ]
        return builds[int(self._random() * len(builds))] if builds else None

    def run(self, view: View) -> Move | None:
        """The highest plant that can run, until every city is powered."""
        ran, powered, idle = view.ran, 0, []
        for plant in view.fleet():
            if plant.number in ran:
                powered += plant.powers
            else:
                idle.append(plant.number)
        return view.first_run(reversed(idle)) if idle and powered < view.demand() else None


_DECIDE: Final[dict[str, Callable[[SimpleBot, View], Move | None]]] = {
    "offer": SimpleBot.offer,
    "bid": SimpleBot.bid,
    "scrap": SimpleBot.scrap,
    "dump": SimpleBot.any_move,
    "buy": SimpleBot.buy,
    "build": SimpleBot.build,
    "run": SimpleBot.run,
    "choose": SimpleBot.answer,
    "do": lambda bot, view: None,
    "over": SimpleBot.any_move,
}


def _weakness(plant: Plant) -> tuple[int, int]:
    return -plant.powers, plant.burns


@lru_cache(maxsize=MAX_CACHED_FLEETS)
def _summed_up(fleet: tuple[Plant, ...]) -> tuple[int, int, Needs]:
    """What the plants power together, what the weakest powers, and what they burn."""
    outputs = [plant.powers for plant in fleet]
    return sum(outputs), min(outputs, default=0), _needs(fleet)


def _needs(fleet: tuple[Plant, ...]) -> Needs:
    """For each choice of fuels, the tokens that one run of all plants takes from it; single fuels first."""
    burns: dict[tuple[str, ...], int] = {}
    for plant in fleet[::-1]:
        if plant.burns:
            burns[plant.fuels] = burns.get(plant.fuels, 0) + plant.burns
    needs: Needs = [(fuels, tokens) for fuels, tokens in burns.items() if len(fuels) == 1]
    for fuels in burns:
        if len(fuels) > 1:
            needs.append((fuels, sum([burns[other] for other in burns if set(other) <= set(fuels)])))
    return needs
