"""What a set of plants is worth to a player: the profit it will make, and the cities it will power at the end."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any, Final, NamedTuple

from gridrules.bots.strong.estimates import clamp
from gridrules.bots.strong.outlook import Outlook
from gridrules.bots.strong.rule_study import NO_PERKS
from gridrules.game.view import Plant, View

ROUNDS_OF_PROFIT: Final = 4
IDLE_HOUSES = 3
# What money is still worth in the last round, beyond the houses it buys: it breaks ties.
TIE_BREAK = 0.15
# A sum that is paid each round is surer than the profit from cities, so it is counted for longer.
PERKS_DISCOUNT = 0.85


class FleetSummary(NamedTuple):
    """A set of plants, summed up. `runs` is the output and fuel bill of its cheapest one, two, three... plants."""

    runs: list[tuple[int, float]]
    sure_output: float
    bill_now: float
    lasting: float
    # What the plants bring apart from their cities, over the rest of the game.
    perks: float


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
        self._fleets: dict[Any, FleetSummary] = {}
        self._share = outlook.goal / min(outlook.plant_limit, 5)
        lasting = outlook.by_progress(weights.lasting_early, weights.lasting_late)
        self._lasting_city = lasting * outlook.final_city / weights.final_city * min(self._later, 1)
        # Where the ranking counts money, money keeps its worth to the end.
        at_the_end = max(clamp(outlook.final_city / max(outlook.ranking.city_in_money, 1)), TIE_BREAK)
        # Money is worth less, and waiting costs more, once the plants can power no more of the houses that it buys.
        headroom = max(sum([plant.powers for plant in self.plants]) - self._cities, 0)
        idle = clamp((self.money / outlook.house_price - headroom - 1) / IDLE_HOUSES)
        self.money_weight = (1 - (1 - at_the_end) * outlook.last_round) * (1 - weights.idle_discount * idle)
        patience = outlook.by_progress(weights.patience_early, weights.patience_late) * (1 - weights.urgency * idle)
        self._patience = patience * outlook.house_price * self.money_weight
        self.as_it_stands = self.worth(self.fleet(self.plants), 0)

    def gain(self, plant: Plant, scrapped: Plant | None, price: int) -> float:
        """How much better off the player would be for buying the plant."""
        if plant.number not in self._fleets:
            self._fleets[plant.number] = self.fleet([*[own for own in self.plants if own != scrapped], plant])
        return self.worth(self._fleets[plant.number], price) - self.as_it_stands - self._patience

    def fleet(self, plants: Sequence[Plant]) -> FleetSummary:
        burnt: dict[str, int] = {}
        for plant in plants:
            if len(plant.fuels) == 1:
                burnt[plant.fuels[0]] = burnt.get(plant.fuels[0], 0) + plant.burns
        rated, held = [], dict(self._held)
        sure = bill_now = lasting = perks = 0.0
        floor = self._share * self._outlook.weights.lasting_from
        for name, fuels, burns, powers, _ in plants:
            if (own := self._outlook.study.perks(name)) != NO_PERKS:
                perks += self._worth_of_perks(*own)
            price = risk = 0.0
            if burns:
                if len(fuels) == 1:
                    fuel = fuels[0]
                    price, risk = self._prospect(fuel, burnt[fuel])
                else:
                    (price, risk), fuel = min([(self._prospect(one, burnt.get(one, 0) + burns), one) for one in fuels])
                in_hand = min(held[fuel], burns)
                held[fuel] -= in_hand
                bill_now += (burns - in_hand) * price
            output = powers * (1 - risk)
            sure += output
            lasting += output - floor if output > floor else 0
            if powers:
                rated.append((burns * price / powers, powers, burns * price))
        runs, total, bill = [], 0, 0.0
        for _, powers, cost in sorted(rated):
            total, bill = total + powers, bill + cost
            runs.append((total, bill))
        # Plants that there are no cities for will stand idle.
        in_use = min((self._cities + self._outlook.houses_for(self.money)) / total, 1) if total else 0
        return FleetSummary(runs, sure, bill_now * in_use, lasting, perks)

    def _worth_of_perks(self, money: float, points: float) -> float:
        outlook = self._outlook
        rounds = (1 - math.pow(PERKS_DISCOUNT, self._later)) / (1 - PERKS_DISCOUNT)
        return money * rounds + points * outlook.cities_a_point * outlook.final_city

    def _prospect(self, fuel: str, burnt: int) -> tuple[float, float]:
        key = fuel, burnt
        if key not in self._prospects:
            self._prospects[key] = self.forecasts[fuel].prospect(burnt, self._held[fuel], self._later, self._fear)
        return self._prospects[key]

    def worth(self, fleet: FleetSummary, price: int) -> float:
        outlook, weights = self._outlook, self._outlook.weights
        incomes, last, most = outlook.incomes, outlook.last_round, len(outlook.incomes) - 1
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
            whole, profit = int(cities) if cities < most else most, float(incomes[0])
            for output, bill in fleet.runs:
                earned = incomes[output if output < whole else whole] - bill
                if earned > profit:
                    profit = earned
            total += weight * profit * (1 if rounds - passed > 1 else rounds - passed)
            weight *= weights.discount
            cities += ((profit if profit > 0 else 0) * weights.own_house_share + savings) / outlook.house_price
            savings = 0.0
        later = min(fleet.sure_output, cities, outlook.goal + 1) * math.pow(weights.final_fade, rounds - 1)
        final = last * min(output_now, built) + (1 - last) * later
        at_the_end = outlook.final_city * final if outlook.ranking.powered > 0 else 0.0
        total += at_the_end + self._lasting_city * fleet.lasting
        total += fleet.perks
        return total - self.money_weight * price
