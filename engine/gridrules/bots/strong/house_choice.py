"""Building: where to start, how far to grow, and whether to end the game."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple

from gridrules.bots.strong.estimates import fuelled, printed_number
from gridrules.bots.strong.geography import FAR, NEARBY
from gridrules.bots.strong.outlook import Outlook
from gridrules.bots.trials import sample_of, score_of
from gridrules.game.moves import Move
from gridrules.game.view import View

# The rounds for which the bot puts off an ending that it would lose, so that no game goes on for ever.
MOST_DELAYS = 3
CITIES_COMPARED = 4
FEW_CROSSINGS = 6
# In houses.
SMALL_CHANGE = 0.3


class Finish(NamedTuple):
    """How a player would end the game. A greater one ranks higher."""

    points: float
    money: float


class FirstCity(NamedTuple):
    """`burden` is, in money, the house's price and the trouble of growing from there."""

    burden: float
    move: Move


class Builder:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self._delayed: set[int] = set()
        # The round, and the network's size, at which the turn's targets still hold.
        self._expected: object = None
        self._needed = self._most = 0
        self._theirs: set[str] = set()

    def build(self, view: View) -> Move | None:
        outlook, cities, money = self._outlook, view.network_size(), view.money() or 0
        houses = len(view.cities())
        if self._expected != (view.round, houses):
            self._set_targets(view, cities)
            self._theirs = {city for name in outlook.rivals for city in view.cities(name)}
        self._expected = None
        if cities >= self._most:
            return None
        prices = legal = view.house_prices()
        if outlook.has_secret_rules:  # then those are a guess, and some may not be legal
            legal = {move: view.cost(move) for move in map(view.cheapest_house, (None, *view.routes)) if move}
        if not legal:
            return None
        if (crossing := self._last_crossing(view, legal)) and legal[crossing] <= money:
            return crossing
        next_house = min(legal, key=legal.__getitem__)
        least = legal[next_house]
        if least > (money := money - self._reserve(view, cities, least)):
            return None
        if houses and self._needed < self._most and not self._pays_back(cities, least):
            return None
        if houses and money - least < outlook.house_price and self._holds_back(view, cities):
            return None
        self._expected = view.round, houses + 1
        # With so little to spare, a dearer house is hardly worth looking for.
        if houses and money - least < outlook.house_price * SMALL_CHANGE:
            return next_house
        moves = [move for move, price in prices.items() if price <= money]
        if not moves:
            return next_house
        return self._next_city(moves, prices) if houses else first_city(outlook, view, moves, prices).move

    def _last_crossing(self, view: View, prices: Mapping[Move, int]) -> Move | None:
        """The cheapest way off an island that is too small to end the game on, once rivals could soon close all."""
        outlook, network = self._outlook, view.cities()
        if not network or len(outlook.distances[network[0]]) >= outlook.goal:
            return None
        linked = {city for own in network for city in outlook.distances[own]}
        crossings = [move for move in prices if move.what not in linked]
        if len(linked) >= outlook.goal or len(crossings) > FEW_CROSSINGS:
            return None
        return min(crossings, key=prices.__getitem__, default=None)

    def _reserve(self, view: View, cities: int, price: int) -> int:
        """The cash to keep rather than build a house that cannot be powered yet."""
        outlook, weights = self._outlook, self._outlook.weights
        if cities < self._needed:
            return 0
        has_plants = cities < sum([plant.powers for plant in view.fleet()])
        share = (
            weights.reserve_with_plants
            if has_plants
            else outlook.by_progress(weights.reserve_early, weights.reserve_late)
        )
        return max(int(share * outlook.income(cities) + weights.reserve_by_price * (price - outlook.house_price)), 0)

    def _pays_back(self, cities: int, price: int) -> bool:
        """Where the ranking counts money, a house must bring more than it costs."""
        outlook = self._outlook
        if outlook.ranking.money <= 0:
            return True
        income = (outlook.income(cities + 1) - outlook.income(cities)) * outlook.rounds_left
        return income + outlook.ranking.city_in_money >= price

    def _holds_back(self, view: View, cities: int) -> bool:
        """Whether the turn's last house is worth less than the places in the player order that it would cost."""
        outlook, weights = self._outlook, self._outlook.weights
        if self._needed == self._most or outlook.last_round > 0 or view.round in self._delayed:
            return False
        income = outlook.income(cities + 1) - outlook.income(cities) if cities < self._needed else 0
        # Of two level networks the one with the higher plant is ahead. Those yet to build may well go past anyway.
        waiting, highest = view.waiting, _highest(view, None)
        built = [(view.network_size(name), name) for name in outlook.rivals if name not in waiting]
        places = 0
        for size, name in built:
            if 0 <= size - cities < 2 and size == (cities + 1 if _highest(view, name) < highest else cities):
                places += 1
        return (weights.order_place_building * places - weights.haste) * outlook.house_price > income

    def _set_targets(self, view: View, cities: int) -> None:
        """Sets the size to reach if money allows, and the size not to pass even with money to spare."""
        outlook = self._outlook
        output, money = fuelled(view.fleet(), view.fuel()) + outlook.spare_capacity(view, outlook.me), view.money() or 0
        self._needed, self._most = min(output, outlook.end - 1), outlook.end - 1
        if outlook.ends_now or max([cities, *[view.network_size(name) for name in outlook.rivals]]) >= outlook.end:
            outlook.price_houses(view)
            _, size = self._best_finish(cities, output, money, cities)
            self._needed = self._most = size
        elif cities + outlook.houses_for(money) + 2 >= outlook.end:
            outlook.price_houses(view)
            if cities + outlook.houses_for(money) >= outlook.end:
                finish, size = self._best_finish(cities, output, money, outlook.end)
                if len(self._delayed) >= MOST_DELAYS or self._would_win(view, finish):
                    self._needed = self._most = size
                else:
                    self._delayed.add(view.round)

    def _best_finish(self, cities: int, output: int, money: int, least: int) -> tuple[Finish, int]:
        """The best result if this round is the last, and the size to build up to for it."""
        outlook, reach = self._outlook, cities + self._outlook.houses_for(money)

        def finish(size: int) -> Finish:
            left = money - outlook.cost_of_houses(size - cities)
            return Finish(outlook.ranking.points(min(output, size), size, left), left)

        size = max(range(least, reach + 1), key=finish)
        # The prices of houses are estimates, so one more may be within reach.
        one_more = outlook.ranking.money <= 0 and size == reach and (size < output or outlook.ranking.city > 0)
        return finish(size), size + 1 if one_more else size

    def _would_win(self, view: View, finish: Finish) -> bool:
        outlook, other = self._outlook, self._other_points(view)
        own = Finish(finish.points + other.get(outlook.me, 0), finish.money)
        return all(own >= self._rivals_finish(view, name, other.get(name, 0)) for name in outlook.rivals)

    def _other_points(self, view: View) -> dict[str, float]:
        """What each has in the ranking from anything but cities and money."""
        outlook, points = self._outlook, {}
        if sample := sample_of(view, outlook.random):
            for name in (outlook.me, *outlook.rivals):
                own = sample.view(name if name in view.players else None)
                usual = outlook.ranking.points(own.can_power(name), own.network_size(name), own.money(name) or 0)
                points[name] = score_of(sample, name) - usual
        return points

    def _rivals_finish(self, view: View, name: str, other_points: float) -> Finish:
        """Guesses how a rival would end the game, once they have built."""
        outlook, cities, known = self._outlook, view.network_size(name), view.money(name)
        output = fuelled(view.fleet(name), view.fuel(name)) + outlook.spare_capacity(view, name)
        purse = outlook.purse(view, name) if known is None else known
        affords = int(purse / outlook.house_price + outlook.weights.rival_margin) if name in view.waiting else 0
        more = max(min(affords, output - cities), 0)
        size, money = cities + more, purse - more * outlook.house_price
        return Finish(outlook.ranking.points(min(output, size), size, money) + other_points, money)

    def _next_city(self, moves: list[Move], prices: Mapping[Move, int]) -> Move:
        """One of the cheapest: that which brings other free cities closest."""
        outlook = self._outlook
        plain = {move.what: price for move, price in prices.items() if move.via is None}
        slot = min(plain.values(), default=0)
        theirs = self._theirs

        def burden(move: Move) -> float:
            near = list(islice(outlook.distances[move.what].items(), 1, NEARBY))
            contested = move.what not in theirs and not theirs.isdisjoint(dict(near[:3]))
            savings = sum([max(plain[city] - slot - way, 0) for city, way in near if city in plain])
            blocking = outlook.weights.blocking * outlook.house_price if contested else 0.0
            return prices[move] - outlook.weights.neighbours * savings - blocking

        return min(sorted(moves, key=prices.__getitem__)[:CITIES_COMPARED], key=burden)


def _highest(view: View, player: str | None) -> int:
    return max([printed_number(view, plant) for plant in view.plants(player)[-1:]], default=0)


def first_city(outlook: Outlook, view: View, moves: list[Move], prices: Mapping[Move, int]) -> FirstCity:
    """Finds the best place to start: near many free cities that no rival is nearer to."""
    distances, weights = outlook.distances, outlook.weights
    taken = {city: None for name in view.order for city in view.cities(name)}
    rivals = [distances[city] for name in outlook.rivals for city in view.cities(name)]
    threat = {city: min([row.get(city, FAR) for row in rivals], default=FAR) for city in view.houses}

    def burden(move: Move) -> float:
        nearest = islice(distances[move.what].items(), NEARBY + 1 + len(taken))
        free = [(city, way) for city, way in nearest if city not in taken][: NEARBY + 1]
        ways = [
            way + weights.crowding * max(way + outlook.house_price / 2 - threat.get(city, FAR), 0) for city, way in free
        ]
        # The nearest cities are built first, when money is tightest.
        total = (
            sum([way / (place + 2) for place, way in enumerate(ways)]) + (NEARBY + 1 - len(ways)) * outlook.house_price
        )
        return prices[move] + 2 * total + outlook.random() * outlook.house_price / 5

    return min([FirstCity(burden(move), move) for move in moves], key=lambda city: city.burden)
