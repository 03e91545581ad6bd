"""Running the plants that pay for their fuel."""

from __future__ import annotations

from gridrules.bots.strong.estimates import burn, line_ups
from gridrules.bots.strong.outlook import Outlook
from gridrules.game.moves import Move
from gridrules.game.view import Plant, View


class Operator:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self._turn: object = None
        self._plan: list[int | str] = []

    def run(self, view: View) -> Move | None:
        plants = view.plants()
        if self._turn != (view.round, plants) or set(plants).isdisjoint(view.ran):
            self._turn, self._plan = (view.round, plants), self._best_plants(view)
        move = view.first_run(self._plan)
        if move and move.fuels:
            prices = self._outlook.token_prices
            ways = [way for way in view.legal_moves() if way.verb == "run" and way.what == move.what]
            return min(ways, key=lambda way: sum([prices.get(fuel, 0) for fuel in way.fuels]))
        return move

    def _best_plants(self, view: View) -> list[int | str]:
        outlook, cities, held = self._outlook, view.network_size(), view.fuel()

        def profit(plants: tuple[Plant, ...]) -> float:
            left = dict(held)
            for plant in plants:
                if burn(plant, left):
                    return float("-inf")
            # Fuel in hand is paid for, and tokens that are saved may find no use or no room later.
            burnt = sum([(held[fuel] - rest) * outlook.token_prices.get(fuel, 1) for fuel, rest in left.items()])
            return outlook.income(min(sum([plant.powers for plant in plants]), cities)) - burnt / 2

        return [plant.number for plant in max(line_ups(view.fleet()), key=profit)]
