"""Building: where to start, how far to grow, and whether to end the game."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import islice

from gridrules.bots.strong.estimates import fuelled
from gridrules.bots.strong.geography import FAR, NEARBY
from gridrules.bots.strong.outlook import Outlook
from gridrules.game.moves import Move
from gridrules.game.view import View

# The rounds for which the bot puts off an ending that it would lose, so that no game goes on for ever.
MOST_DELAYS = 3
CITIES_COMPARED = 3


class Builder:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self._delayed: set[int] = set()
        # The round, and the network's size, at which the turn's targets still hold.
        self._expected: object = None
        self._needed = self._most = 0

    def build(self, view: View) -> Move | None:
        outlook, cities, money = self._outlook, view.network_size(), view.money() or 0
        houses = len(view.cities())
        if self._expected != (view.round, houses):
            self._set_targets(view, cities)
        self._expected = None
        if cities >= self._needed:
            money -= max(int(outlook.weights.reserve * outlook.income(cities)), 0)
        if cities >= self._most or money < 0:
            return None
        if not view.routes and ((cheapest := view.cheapest_house()) is None or view.cost(cheapest) > money):
            return None
        prices = view.house_prices()
        moves = [move for move, price in prices.items() if price <= money]
        if not moves:
            return None
        self._expected = view.round, houses + 1
        return self._next_city(moves, prices) if houses else first_city(outlook, view, moves, prices)[1]

    def _set_targets(self, view: View, cities: int) -> None:
        """The size to reach if money allows, and the size not to pass even with money to spare."""
        outlook = self._outlook
        output = fuelled(view.fleet(), view.fuel())
        self._needed, self._most = min(output, outlook.end - 1), outlook.end - 1
        money = view.money() or 0
        if max([cities, *[view.network_size(name) for name in outlook.rivals]]) >= outlook.end:
            self._needed = self._most = output
        elif cities + outlook.houses_for(money) + 2 >= outlook.end:
            outlook.survey(view)
            reach = cities + outlook.houses_for(money)
            if reach >= outlook.end:
                size = max(min(output, reach), outlook.end)
                left = money - outlook.cost_of_houses(size - cities)
                if len(self._delayed) >= MOST_DELAYS or (min(output, size), left) >= self._best_rival(view):
                    self._needed = self._most = size
                else:
                    self._delayed.add(view.round)

    def _best_rival(self, view: View) -> tuple[int, float]:
        """The cities powered, and the money, that there would be to beat if the game ended in this round."""
        outlook, waiting = self._outlook, view.waiting
        best = 0, 0.0
        for name in outlook.rivals:
            cities, plants = view.network_size(name), view.plants(name)
            output = fuelled(view.fleet(name), view.fuel(name))
            known = view.money(name)
            purse = outlook.purse(name, cities, plants) if known is None else known
            more = max(min(int(purse / outlook.house_price + 0.3), output - cities), 0) if name in waiting else 0
            best = max(best, (min(output, cities + more), purse - more * outlook.house_price))
        return best

    def _next_city(self, moves: list[Move], prices: Mapping[Move, int]) -> Move:
        """One of the cheapest: that which brings other free cities closest."""
        outlook = self._outlook
        plain = {move.what: price for move, price in prices.items() if move.via is None}
        slot = min(plain.values(), default=0)

        def burden(move: Move) -> float:
            near = islice(outlook.distances[move.what].items(), 1, NEARBY)
            savings = sum([max(plain[city] - slot - way, 0) for city, way in near if city in plain])
            return prices[move] - outlook.weights.neighbours * savings

        return min(sorted(moves, key=prices.__getitem__)[:CITIES_COMPARED], key=burden)


def first_city(outlook: Outlook, view: View, moves: list[Move], prices: Mapping[Move, int]) -> tuple[float, Move]:
    """The best place to start, with its burden: near many free cities that no rival is nearer to."""
    distances, weights = outlook.distances, outlook.weights
    taken = {city: None for name in view.order for city in view.cities(name)}
    rivals = [distances[city] for name in outlook.rivals for city in view.cities(name)]
    threat = {city: min([row.get(city, FAR) for row in rivals], default=FAR) for city in view.houses}

    def burden(move: Move) -> float:
        free = islice(((city, way) for city, way in distances[move.what].items() if city not in taken), NEARBY + 1)
        ways = [
            way + weights.crowding * max(way + outlook.house_price / 2 - threat.get(city, FAR), 0) for city, way in free
        ]
        # The nearest cities are built first, when money is tightest.
        total = (
            sum([way / (place + 2) for place, way in enumerate(ways)]) + (NEARBY + 1 - len(ways)) * outlook.house_price
        )
        return prices[move] + 2 * total + outlook.random() * outlook.house_price / 5

    return min([(burden(move), move) for move in moves], key=lambda rated: rated[0])
