"""What a set of plants is worth to a player: the profit it will make, and the cities it will power at the end."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from gridrules.bots.strong.estimates import clamp
from gridrules.bots.strong.outlook import Outlook
from gridrules.game.view import Plant, View

ROUNDS_OF_PROFIT = 4
IDLE_HOUSES = 3
# What money is still worth in the last round, beyond the houses it buys: it breaks ties.
TIE_BREAK = 0.15


class Fleet(NamedTuple):
    """A set of plants, summed up. `runs` is the output and fuel bill of its cheapest one, two, three... plants."""

    runs: list[tuple[int, float]]
    sure_output: float
    bill_now: float
    lasting: float


class Appraisal:
    """Holds while the player's plants and money stay as they are, so for most of an auction phase."""

    def __init__(self, outlook: Outlook, view: View) -> None:
        self._outlook, weights = outlook, outlook.weights
        self.plants, self.money = view.fleet(), view.money() or 0
        self.forecasts = outlook.forecasts(view, outlook.tracks(view))
        self._cities, self._held = max(view.network_size(), 0), view.fuel()
        self._later = max(outlook.rounds_left - 1, 0)
        # In the last round there is no second chance to find fuel.
        self._fear = weights.shortage_fear + (1 - weights.shortage_fear) * outlook.last_round
        self._prospects: dict[tuple[str, int], tuple[float, float]] = {}
        self._fleets: dict[int, Fleet] = {}
        self._share = outlook.goal / min(outlook.plant_limit, 5)
        lasting = outlook.by_progress(weights.lasting_early, weights.lasting_late)
        self._lasting_city = lasting * outlook.house_price * min(self._later, 1)
        # Money is worth less, and waiting costs more, once the plants can power no more of the houses that it buys.
        headroom = max(sum([plant.powers for plant in self.plants]) - self._cities, 0)
        idle = clamp((self.money / outlook.house_price - headroom - 1) / IDLE_HOUSES)
        self.money_weight = (1 - (1 - TIE_BREAK) * outlook.last_round) * (1 - weights.idle_discount * idle)
        patience = outlook.by_progress(weights.patience_early, weights.patience_late) * (1 - weights.urgency * idle)
        self._patience = patience * outlook.house_price * self.money_weight
        self.as_it_stands = self.worth(self.fleet(self.plants), 0)

    def gain(self, plant: Plant, price: int) -> float:
        """How much better off the player would be for buying the plant."""
        if plant.number not in self._fleets:
            scrapped = self._outlook.makes_way(self.plants)
            self._fleets[plant.number] = self.fleet([*[own for own in self.plants if own is not scrapped], plant])
        return self.worth(self._fleets[plant.number], price) - self.as_it_stands - self._patience

    def fleet(self, plants: Sequence[Plant]) -> Fleet:
        burnt: dict[str, int] = {}
        for plant in plants:
            if len(plant.fuels) == 1:
                burnt[plant.fuels[0]] = burnt.get(plant.fuels[0], 0) + plant.burns
        rated, held = [], dict(self._held)
        sure = bill_now = lasting = 0.0
        floor = self._share * self._outlook.weights.lasting_from
        for _, fuels, burns, powers, _ in plants:
            price = risk = 0.0
            if burns:
                if len(fuels) == 1:
                    fuel = fuels[0]
                    price, risk = self._prospect(fuel, burnt[fuel])
                else:
                    (price, risk), fuel = min([(self._prospect(f, burnt.get(f, 0) + burns), f) for f in fuels])
                in_hand = min(held[fuel], burns)
                held[fuel] -= in_hand
                bill_now += (burns - in_hand) * price
            output = powers * (1 - risk)
            sure += output
            lasting += max(output - floor, 0)
            if powers:
                rated.append((burns * price / powers, powers, burns * price))
        runs, total, bill = [], 0, 0.0
        for _, powers, cost in sorted(rated):
            total, bill = total + powers, bill + cost
            runs.append((total, bill))
        # Plants that there are no cities for will stand idle.
        in_use = min((self._cities + self._outlook.houses_for(self.money)) / total, 1) if total else 0
        return Fleet(runs, sure, bill_now * in_use, lasting)

    def _prospect(self, fuel: str, burnt: int) -> tuple[float, float]:
        key = fuel, burnt
        if key not in self._prospects:
            self._prospects[key] = self.forecasts[fuel].prospect(burnt, self._held[fuel], self._later, self._fear)
        return self._prospects[key]

    def worth(self, fleet: Fleet, price: int) -> float:
        outlook, weights = self._outlook, self._outlook.weights
        incomes, last = outlook.incomes, outlook.last_round
        cash = self.money - price - fleet.bill_now
        # Short of cash for fuel, the player runs only a part of the fleet.
        output_now = fleet.sure_output if cash >= 0 else fleet.sure_output * (1 + cash / fleet.bill_now)
        built = self._cities + outlook.houses_for(cash)
        cities = float(built)
        savings = max(cash - outlook.cost_of_houses(built - self._cities), 0)
        total, weight, rounds = 0.0, 1 - last, max(self._later, 1)
        for passed in range(ROUNDS_OF_PROFIT):
            if passed >= rounds:
                break
            whole, profit = min(int(cities), len(incomes) - 1), float(incomes[0])
            for output, bill in fleet.runs:
                earned = incomes[output if output < whole else whole] - bill
                if earned > profit:
                    profit = earned
            total += weight * profit * min(rounds - passed, 1)
            weight *= weights.discount
            cities += (max(profit, 0) * weights.own_house_share + savings) / outlook.house_price
            savings = 0
        later = min(fleet.sure_output, cities, outlook.goal + 1) * math.pow(weights.final_fade, rounds - 1)
        final = last * min(output_now, built) + (1 - last) * later
        total += weights.final_city * outlook.house_price * final + self._lasting_city * fleet.lasting
        return total - self.money_weight * price
