"""A quick, sensible bot: it keeps its plants a little ahead of its network, and builds where it is cheapest."""

from __future__ import annotations

import random
from collections.abc import Callable

from gridrules.game.moves import PASS, Bids, Move
from gridrules.game.view import Plant, View

# It buys no plant while its plants can power this many more cities than it has.
SPARE_OUTPUT = 3
# With this much money it builds even what it cannot power, so that every game comes to an end.
IDLE_MONEY = 120
# From this price for the next house, it looks at the ruleset's other routes too.
DEAR_HOUSE = 25


class SimpleBot:
    """One bot can play any number of seats and games: all that it remembers is checked against the view."""

    keeps_views = False

    def __init__(self, seed: int) -> None:
        self._random = random.Random(f"simple/{seed}").random
        self._fleet: tuple[Plant, ...] | None = None
        self._decide: dict[str, Callable[[View], Move | None]] = {
            "offer": self._offer,
            "bid": self._bid,
            "scrap": self._scrap,
            "dump": self._any,
            "buy": self._buy,
            "build": self._build,
            "run": self._run,
            "choose": self._any,
        }

    def choose(self, view: View) -> Move:
        fleet = view.fleet()
        if fleet != self._fleet:
            self._take_stock(view, fleet)
        return self._decide[view.decision](view) or (PASS if view.may_pass else self._any(view))

    def _take_stock(self, view: View, fleet: tuple[Plant, ...]) -> None:
        self._fleet, outputs = fleet, [plant.powers for plant in fleet]
        self._output = sum(outputs)
        # What a new plant must power to be worth having.
        self._to_beat = min(outputs) if fleet and len(fleet) >= view.value("plant_limit", view.player) else 0
        # For each choice of fuels, the tokens that one run of all plants takes from it; narrowest choice first.
        burns: dict[tuple[str, ...], int] = {}
        for plant in reversed(fleet):
            if plant.burns:
                burns[plant.fuels] = burns.get(plant.fuels, 0) + plant.burns
        self._needs = [need for need in burns.items() if len(need[0]) == 1]
        for fuels in burns:
            if len(fuels) > 1:
                self._needs.append((fuels, sum([burns[other] for other in burns if set(other) <= set(fuels)])))

    def _any(self, view: View) -> Move:
        options = view.legal_moves().options
        option = options[int(self._random() * len(options))]
        return option.at(option.amounts[0]) if isinstance(option, Bids) else option

    def _offer(self, view: View) -> Move | None:
        if self._output < view.network_size() + SPARE_OUTPUT:
            for plant in sorted(map(view.plant, view.available), key=_merit, reverse=True):
                if plant.powers > self._to_beat and (bid := view.least_bid(plant.number)):
                    return bid
        return None

    def _bid(self, view: View) -> Move | None:
        if self._output >= view.network_size() + SPARE_OUTPUT or not (lot := view.lot):
            return None
        gain = view.plant(lot.plant).powers - self._to_beat
        return view.least_bid(lot.plant) if gain > 0 and lot.bid < lot.plant + gain * self._random() else None

    def _scrap(self, view: View) -> Move:
        return min(view.legal_moves(), key=lambda move: view.plant(move.what).powers)

    def _buy(self, view: View) -> Move | None:
        held = view.fuel()
        for fuels, missing in self._needs:
            for fuel in fuels:
                missing -= held[fuel]
            if missing > 0 and (move := view.cheapest_fuel(fuels, missing)):
                return move
        return None

    def _build(self, view: View) -> Move | None:
        size = view.network_size()
        if not size:
            return self._first_house(view)
        if size >= self._output and (view.money() or 0) < IDLE_MONEY:
            return None
        move = view.cheapest_house()
        if view.routes and (move is None or view.cost(move) >= DEAR_HOUSE):
            return min(filter(None, [move, *map(view.cheapest_house, view.routes)]), key=view.cost, default=None)
        return move

    def _first_house(self, view: View) -> Move | None:
        """Anywhere at random, so that a batch of games tries the whole map."""
        builds = [option for option in view.legal_moves().options if isinstance(option, Move) and option != PASS]
        return builds[int(self._random() * len(builds))] if builds else None

    def _run(self, view: View) -> Move | None:
        """The highest plant that can run, until every city is powered."""
        ran, powered, idle = view.ran, 0, []
        for plant in self._fleet or ():
            if plant.number in ran:
                powered += plant.powers
            else:
                idle.append(plant.number)
        return view.first_run(reversed(idle)) if idle and powered < view.network_size() else None


def _merit(plant: Plant) -> int:
    return 3 * plant.powers - plant.burns
