"""A quick, sensible bot: it keeps its plants a little ahead of its network, and builds where it is cheapest."""

from __future__ import annotations

import random

from gridrules.game.moves import PASS, Bids, Move, Option
from gridrules.game.view import View


class SimpleBot:
    def __init__(self, seed: int) -> None:
        self._random = random.Random(f"simple/{seed}").random

    def choose(self, view: View) -> Move:
        options = view.legal_moves().options
        actions = [option for option in options if option != PASS]
        must_act = len(actions) == len(options)
        if not actions:
            return PASS
        decide = getattr(self, f"_{view.decision}", None)
        choice: Option | None = decide(view, actions) if decide else None
        if choice is None:
            choice = actions[int(self._random() * len(actions))] if must_act else PASS
        return choice.at(choice.amounts[0]) if isinstance(choice, Bids) else choice

    def _gain(self, view: View, number: int) -> int:
        outputs = sorted(view.plant(own).powers for own in view.plants())
        if sum(outputs) > len(view.cities()) + 2:
            return 0
        full = outputs and len(outputs) >= view.value("plant_limit", view.player)
        return view.plant(number).powers - (outputs[0] if full else 0)

    def _offer(self, view: View, actions: list[Bids]) -> Option | None:
        best = max(actions, key=lambda offer: self._gain(view, offer.what or 0))
        return best if self._gain(view, best.what or 0) > 0 else None

    def _bid(self, view: View, actions: list[Bids]) -> Option | None:
        assert view.lot
        gain = self._gain(view, view.lot.plant)
        return actions[0] if gain > 0 and actions[0].amounts[0] <= view.lot.plant + gain * self._random() else None

    def _scrap(self, view: View, actions: list[Move]) -> Move:
        return min(actions, key=lambda move: view.plant(move.what).powers)

    def _buy(self, view: View, actions: list[Move]) -> Move | None:
        held = view.fuel()
        plants = sorted(map(view.plant, view.plants()), key=lambda plant: (len(plant.fuels), -plant.powers))
        for plant in plants:
            missing = plant.burns
            for fuel in plant.fuels:
                used = min(held[fuel], missing)
                held[fuel], missing = held[fuel] - used, missing - used
            if missing and (fitting := [move for move in actions if move.what in plant.fuels]):
                return min(fitting, key=view.cost)
        return None

    def _build(self, view: View, actions: list[Move]) -> Move | None:
        best = min(actions, key=lambda move: view.cost(move) + self._random())
        wanted = len(view.cities()) < sum(view.plant(own).powers for own in view.plants())
        return best if wanted or (view.money() or 0) > 120 else None

    def _run(self, view: View, actions: list[Move]) -> Move | None:
        powered = sum(view.plant(own).powers for own in view.plants() if own in view.ran)
        best = max(actions, key=lambda move: view.plant(move.what).powers)
        return best if powered < len(view.cities()) else None
