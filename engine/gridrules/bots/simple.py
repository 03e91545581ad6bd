"""A quick, sensible bot: it buys a plant when its network has caught up, and builds where it is cheapest."""

from __future__ import annotations

import random
from collections.abc import Callable
from functools import lru_cache
from operator import attrgetter
from typing import ClassVar

from gridrules.game.moves import PASS, Bids, Move
from gridrules.game.view import Plant, View

# It buys no plant while its plants can power this many more cities than it has. With more, it often goes broke.
SPARE_OUTPUT = 1
# With this much money it builds even what it cannot power, so that every game comes to an end.
IDLE_MONEY = 120
# From this price for the next house, it looks at the ruleset's other routes too.
DEAR_HOUSE = 25


class SimpleBot:
    """One bot can play any number of seats and games, since it takes stock whenever it sees other plants."""

    keeps_views = False

    def __init__(self, seed: int) -> None:
        self._random = random.Random(f"simple/{seed}").random
        self._fleet: tuple[Plant, ...] | None = None

    def choose(self, view: View) -> Move:
        return self._DECIDE[view.decision](self, view) or (PASS if view.may_pass else self._any(view))

    def _take_stock(self, view: View) -> None:
        self._fleet = fleet = view.fleet()
        outputs = [plant.powers for plant in fleet]
        self._output = sum(outputs)
        # What a new plant must power to be worth having.
        self._to_beat = min(outputs) if fleet and len(fleet) >= view.value("plant_limit", view.player) else 0
        self._needs = _needs(fleet)

    def _any(self, view: View) -> Move:
        options = view.legal_moves().options
        if not options:
            raise ValueError("there is no move to choose: it is not the viewer's turn")
        option = options[int(self._random() * len(options))]
        return option.at(option.amounts[0]) if isinstance(option, Bids) else option

    def _wants_a_plant(self, view: View) -> bool:
        if view.fleet() != self._fleet:
            self._take_stock(view)
        return self._output < view.network_size() + SPARE_OUTPUT

    def _offer(self, view: View) -> Move | None:
        if self._wants_a_plant(view):
            for plant in map(view.plant, reversed(view.available)):
                if plant.powers > self._to_beat and (bid := view.least_bid(plant.number)):
                    return bid
        return None

    def _bid(self, view: View) -> Move | None:
        if not self._wants_a_plant(view) or not (lot := view.lot):
            return None
        gain = view.plant(lot.plant).powers - self._to_beat
        number = lot.plant if type(lot.plant) is int else view.card(lot.plant).number or 0
        return view.least_bid(lot.plant) if gain > 0 and lot.bid < number + gain * self._random() else None

    def _scrap(self, view: View) -> Move | None:
        for plant in sorted(map(view.plant, view.plants()), key=attrgetter("powers")):
            if not view.why_not(move := Move("scrap", plant.number)):
                return move
        return None

    def _buy(self, view: View) -> Move | None:
        if view.fleet() != self._fleet:
            self._take_stock(view)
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

    def _run(self, view: View) -> Move | None:
        """The highest plant that can run, until every city is powered."""
        ran, powered, idle = view.ran, 0, []
        for plant in view.fleet():
            if plant.number in ran:
                powered += plant.powers
            else:
                idle.append(plant.number)
        return view.first_run(reversed(idle)) if idle and powered < view.network_size() else None

    _DECIDE: ClassVar[dict[str, Callable[[SimpleBot, View], Move | None]]] = {
        **{"offer": _offer, "bid": _bid, "scrap": _scrap, "buy": _buy, "build": _build, "run": _run},
        **dict.fromkeys(["dump", "choose", "over"], _any),
        "do": lambda self, view: None,
    }


@lru_cache(maxsize=8192)
def _needs(fleet: tuple[Plant, ...]) -> list[tuple[tuple[str, ...], int]]:
    """For each choice of fuels, the tokens that one run of all plants takes from it; single fuels first."""
    burns: dict[tuple[str, ...], int] = {}
    for plant in reversed(fleet):
        if plant.burns:
            burns[plant.fuels] = burns.get(plant.fuels, 0) + plant.burns
    needs = [need for need in burns.items() if len(need[0]) == 1]
    for fuels in burns if len(needs) < len(burns) else ():
        if len(fuels) > 1:
            needs.append((fuels, sum([burns[other] for other in burns if set(other) <= set(fuels)])))
    return needs
