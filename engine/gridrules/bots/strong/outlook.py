"""One player's picture of the game: the ruleset's numbers, the rivals' purses, and how long there is to go."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from gridrules.bots.strong.estimates import clamp, number_value, printed_number
from gridrules.bots.strong.fuel_forecast import Forecast, Terms, demand_of, price_cap, terms_of
from gridrules.bots.strong.geography import distances_of, running_costs, usual_house_price
from gridrules.bots.strong.rule_study import study_of
from gridrules.bots.strong.weights import Weights
from gridrules.game.inspection import program_of, ruleset_of
from gridrules.game.view import FuelTrack, Plant, View

LONGEST_VIEW = 8
ROUNDS_OF_TERMS = 3
NO_END = 10**6
# The rounds that are taken to be left of a game that has gone on for longer than usual.
OVERDUE = 2.0
# What a rival is taken to pay for a plant, against its number, and for fuel, against their income.
USUAL_MARKUP, FUEL_SHARE = 1.15, 0.22


class Rival(NamedTuple):
    """A rival as the round began. `purse` is a guess unless money is open."""

    purse: float
    cities: int
    plants: tuple[Any, ...]
    highest: int


class Earnings(NamedTuple):
    """What cards and variables bring outside the income, as found in some round: once, each round, and if sold."""

    round: int
    once: int = 0
    a_round: int = 0
    resale: int = 0


class _Racer(NamedTuple):
    cities: int
    money: float


class Outlook:
    """Brought up to date once a round. It keeps no view, which would make the game copy its state."""

    def __init__(self, view: View, weights: Weights, random: Callable[[], float]) -> None:
        self.weights, self.random, self.me = weights, random, view.player or ""
        self.study = study_of(ruleset_of(view), len(view.players))
        self.ranking = self.study.ranking
        world = program_of(view).world
        self.has_power_rules, self.paths_matter = world.has_power_rules, world.paths_matter
        self.has_sale_rules, self.has_secret_rules = world.hooks["sale_price"].overridden, world.secret_rules
        self.cities_a_point = 1 / (abs(self.ranking.powered + self.ranking.city) or 1)
        self._contenders = tuple(dict.fromkeys([*view.players, *self.study.automatic_rivals, self.me]))
        # The cards and variables that have been found to bring nothing.
        self.worthless_assets: set[object] = set()
        # What each choice was last found to bring, beyond another.
        self.known_earnings: dict[object, Earnings] = {}
        self.distances = distances_of(view)
        self.rivals: dict[str, Rival] = {}
        self._usual_price = usual_house_price(view.house_prices(), self.distances) or max(view.money() or 0, 1) / 3
        self.token_prices: dict[str, float] = {}
        self._game = ruleset_of(view), view.players, view.regions
        self.incomes: list[int] = []
        self._terms: list[Terms] = []
        self._period = 0, 0
        self._fixed_numbers: dict[object, int] = {}
        self._decision = view.decision
        self._map_size = len(view.zone)
        self._begin_round(view)

    def follows(self, view: View, decision: str) -> bool:
        """Catch up with the view, unless it comes from an earlier round or another game."""
        round_number = view.round
        if round_number == self.round and decision == self._decision:
            return True
        if round_number < self.round or (ruleset_of(view), view.players, view.regions) != self._game:
            return False
        self._decision = decision
        if round_number > self.round:
            self._begin_round(view)
        return True

    def _begin_round(self, view: View) -> None:
        self.round = view.round
        self.end = self._number(view, NO_END, "end_cities")
        sizes = {name: view.network_size(name) for name in self._contenders}
        if self.rivals and max(sizes.values()) >= self.end:
            self.end = NO_END  # a round has passed with the size reached, so this variant ends in some other way
        # With no end to aim for, a good share of the board will do.
        self.goal = max(min(self.end, self._number(view, NO_END, "house_limit", self.me), self._map_size), 1)
        self.plant_limit = max(self._number(view, NO_END, "plant_limit", self.me), 1)
        cities, money = sizes[self.me], view.money() or 0
        self._read_incomes(view, cities)
        self.price_houses(view)
        # The first houses are the cheapest, so today's prices say more as the network grows.
        known, grown = self._house_costs[:3], clamp(cities / self.goal)
        today = known[-1] / len(known) if known else self._usual_price
        self.house_price: float = max(self._usual_price + (today - self._usual_price) * grown, 1)
        for name in self._contenders:
            if name != self.me:
                self.rivals[name] = self._rival(view, name, sizes[name], money)
        # The highest plant of each rival whose place in the order may turn on it.
        self.level_rivals = [rival.highest for rival in self.rivals.values() if abs(rival.cities - cities) <= 1]
        rivals = [_Racer(rival.cities, rival.purse) for rival in self.rivals.values()]
        leader = max(
            [_Racer(cities, float(money)), *rivals], key=lambda racer: racer.cities + racer.money / self.house_price
        )
        self.rounds_left = self._rounds_to_end(leader.cities, leader.money)
        nearness = self.weights.last_round_slope * (self.weights.last_round_at - self.rounds_left)
        # The chance that this round is the last.
        self.last_round = clamp(0.5 + nearness) if self.end < NO_END else 0.0
        self.progress: float = clamp(max(sizes.values()) / self.goal)
        self._mind_other_endings()
        self.final_city = min(self.weights.final_city * self.house_price, self.ranking.city_in_money)

    def _number(self, view: View, default: int, name: str, *arguments: Any) -> int:
        """One of the ruleset's numbers. One that depends on nothing in the game is read only once."""
        if (number := self._fixed_numbers.get((name, arguments))) is None:
            number = number_value(view, default, name, *arguments)
            if (hook := program_of(view).values.get(name)) and not hook.reads:
                self._fixed_numbers[name, arguments] = number
        return number

    def _mind_other_endings(self) -> None:
        study = self.study
        self.ends_now = self.round == study.last_round
        if self.round <= study.last_round < self.round + self.rounds_left:
            self.rounds_left = min(self.rounds_left, 0.5 if self.ends_now else study.last_round - self.round + 1)
            self.last_round = 1.0 if self.ends_now else self.last_round
            self.progress = max(self.progress, self.round / study.last_round)
        elif study.usual_length < self.round + self.rounds_left:
            self.rounds_left = min(self.rounds_left, max(study.usual_length - self.round + 1, OVERDUE))
            self.progress = max(self.progress, clamp(self.round / study.usual_length))

    def _read_incomes(self, view: View, cities: int) -> None:
        """Reads the income for each number of cities, but only if a spot check finds that they have changed."""
        if not self.incomes or self.income(cities) != self._number(view, 0, "income", self.me, cities):
            self.incomes = [self._number(view, 0, "income", self.me, powered) for powered in range(self.goal + 4)]

    def _rival(self, view: View, name: str, cities: int, own_money: int) -> Rival:
        plants = view.plants(name)
        purse: float | None = view.money(name)
        if purse is None and name in self.rivals:
            output = sum([plant.powers for plant in view.fleet(name)])
            purse = self.purse(view, name) + self.income(min(cities, output))
            purse += sum([self.study.perks(plant).money for plant in plants])
        return Rival(
            own_money if purse is None else purse, cities, plants, printed_number(view, plants[-1]) if plants else 0
        )

    def purse(self, view: View, name: str) -> float:
        """What a rival probably has left, now that they have bought their plants, fuel and houses."""
        before, cities = self.rivals[name], view.network_size(name)
        spent = USUAL_MARKUP * sum(
            [printed_number(view, plant) for plant in view.plants(name) if plant not in before.plants]
        )
        spent += (cities - before.cities) * self.house_price + FUEL_SHARE * self.income(cities)
        return max(before.purse - spent, 0)

    def _rounds_to_end(self, cities: float, money: float) -> float:
        """The rounds, this one included, until this player could end the game; a fraction if with room to spare."""
        share, price = self.weights.house_share, self.house_price
        usual = self.income(int(cities))
        budget = money - (1 - share) * min(usual, money)
        for passed in range(LONGEST_VIEW):
            growth = max(budget / price, 0.5)
            if cities + growth >= self.goal:
                return passed + max(self.goal - cities, 0) / growth if self.end < NO_END else max(passed, 3)
            cities += growth
            budget = share * self.income(int(cities))
        return LONGEST_VIEW

    def by_progress(self, early: float, late: float) -> float:
        return early + (late - early) * self.progress

    def price_houses(self, view: View) -> None:
        """Price the next few houses as the board now stands."""
        self._house_costs = running_costs(view.house_prices(), view.cities(), self.distances, view.money() or 0)

    def houses_for(self, money: float) -> int:
        return bisect_right(self._house_costs, money)

    def cost_of_houses(self, count: int) -> int:
        """Prices so many more houses, or as many as there are to be had."""
        count = min(count, len(self._house_costs))
        return self._house_costs[count - 1] if count > 0 else 0

    def income(self, powered: int) -> int:
        return self.incomes[powered] if 0 <= powered < len(self.incomes) else self.incomes[-1 if powered > 0 else 0]

    def spare_capacity(self, view: View, name: str) -> int:
        """How many more cities than their output a player can power; below 0 if their cities take more than 1 each."""
        if not self.has_power_rules:
            return 0
        return number_value(view, 0, "power_capacity", name, 0) - (view.demand(name) - view.network_size(name))

    def strength(self, plant: Plant) -> tuple[float, int]:
        """A quick comparison, in cities, for which plant to scrap."""
        money, points = self.study.perks(plant.number)
        if not (money or points):
            return plant.powers, -plant.burns
        perks = money * max(self.rounds_left - 1, 0) / self.house_price + points * self.cities_a_point
        return plant.powers + perks, -plant.burns

    def plant_to_scrap(self, plants: Sequence[Plant]) -> Plant | None:
        """The plant that would be scrapped for one more, if any would."""
        counted = [plant for plant in plants if self.study.takes_a_place(plant.number)]
        return min(counted, key=self.strength) if len(counted) >= self.plant_limit else None

    def tracks(self, view: View) -> list[tuple[FuelTrack, Terms]]:
        """Each track with its terms. Those seldom change within a step, so they are not read every round."""
        tracks, period = view.fuel_tracks, (view.step, self.round // ROUNDS_OF_TERMS)
        known = len(self._terms) == len(tracks)
        if period != self._period or not known:
            capped = not known or any(terms.cap is not None for terms in self._terms)
            self._period = period
            self._terms = [terms_of(view, track, price_cap(view, track) if capped else None) for track in tracks]
        return list(zip(tracks, self._terms, strict=True))

    def forecasts(self, view: View, tracks: list[tuple[FuelTrack, Terms]]) -> dict[str, Forecast]:
        order, weights = view.order, self.weights
        demand = demand_of([plant for name in order if name != self.me for plant in view.fleet(name)])
        place = order.index(self.me) / (len(order) - 1) if self.me in order and len(order) > 1 else 0.5
        first = weights.rivals_first + weights.rivals_first_by_order * (0.5 - place)
        by_fuel: dict[str, list[tuple[FuelTrack, Terms]]] = {fuel: [] for fuel in view.fuel()}
        for track, terms in tracks:
            by_fuel[track.fuel].append((track, terms))
        rush = 1 + weights.end_rush if self.rounds_left < weights.last_stock_at else 1.0
        forecasts = {fuel: Forecast(own, demand.get(fuel, 0) * rush, first, weights) for fuel, own in by_fuel.items()}
        self.token_prices = {fuel: max(forecast.replacement(), 1) for fuel, forecast in forecasts.items()}
        return forecasts
