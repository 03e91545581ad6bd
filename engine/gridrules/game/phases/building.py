"""Building houses."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from gridrules.game.moves import IllegalMove, Move, Option
from gridrules.game.phases.phase import Phase, number_of
from gridrules.maps.paths import UNREACHABLE
from gridrules.model.checked_moves import affordable_house, make_house
from gridrules.model.network import house_quote, open_slot, reach_of, report_path, route_costs
from gridrules.model.state import State
from gridrules.model.world import BY_PATH, World


def named(s: State, move: Move) -> tuple[int, int]:
    """The move's city and route."""
    if move.via is None:
        return number_of(s.world, "city", move.what), BY_PATH
    if (whole := f"{move.what} via {move.via}") in s.world.things["city"]:
        return s.world.things["city"][whole], BY_PATH
    return number_of(s.world, "city", move.what), number_of(s.world, "route", move.via)


class Building(Phase):
    verb = "build"

    def __init__(self, world: World, reset_turn: Callable[[State], None] | None) -> None:
        super().__init__(world, reset_turn)
        self._moves = [
            [Move("build", city, via=None if route == BY_PATH else via) for city in world.names["city"].values()]
            for route, via in world.names["route"].items()
        ]
        self._goals = {
            move: (city, route) for route, moves in enumerate(self._moves) for city, move in enumerate(moves)
        }
        self._printed_prices = not (world.override.slot_price or world.override.slot_open)
        self._least_slot_price = min((slot.price for slots in world.slots for slot in slots), default=0)
        # By step, city and who is on its slots: the printed price of the slot that is next.
        self._open_prices: list[list[dict[tuple[int | None, ...], int]]] = [
            [{} for _ in world.slots] for _ in range(world.steps)
        ]

    def actions(self, s: State) -> Iterator[Option]:
        reach = reach_of(s, s.turn)
        for route, moves in enumerate(self._moves):
            for city in s.zone.cities:
                if not isinstance(affordable_house(s, s.turn, city, route, reach), str):
                    yield moves[city]

    def cheapest(self, s: State, known: State, route: int) -> Move | None:
        """Of the legal builds, that which is cheapest as far as the player knows; the first of equals."""
        reach = reach_of(s, s.turn)
        if self._printed_prices and known is s:
            city = self._likely_cheapest(s, route, reach)
            if city is None:
                return None
            unguarded = not self.world.guard.build and len(s.cities[s.turn]) < self.world.value.house_limit(s, s.turn)
            if unguarded or type(affordable_house(s, s.turn, city, route, reach)) is tuple:
                return self._moves[route][city]
        return self._cheapest_of_all(s, known, route, reach)

    def _cheapest_of_all(self, s: State, known: State, route: int, reach: list[int]) -> Move | None:
        quotes = {
            city: quote
            for city in s.zone.cities
            if type(quote := affordable_house(s, s.turn, city, route, reach)) is tuple
        }
        prices = {self._moves[route][city]: quote[0] for city, quote in quotes.items()}
        if known is not s:
            guessed = self.prices(known, s.turn)
            prices = {move: guessed.get(move, UNREACHABLE) for move in prices}
        return min(prices, key=prices.__getitem__, default=None)

    def _likely_cheapest(self, s: State, route: int, reach: list[int]) -> int | None:
        """The cheapest city that the player can pay for, going by ways and printed slots alone."""
        player, houses, open_prices = s.turn, s.houses, self._open_prices[s.step - 1]
        ways = route_costs(s, player, route, reach) if route != BY_PATH or self.world.override.route_cost else reach
        best, least = None, self._least_slot_price
        furthest = s.money[player] - least
        for city in s.zone.cities:
            if ways[city] <= furthest and player not in (owners := houses[city]):
                price = (open_prices[city].get(owners) or self._open_price(s, city)) + ways[city]
                if price - least <= furthest:
                    if price <= 0:  # no price falls below 0, so this cannot be beaten
                        return city
                    best, furthest = city, price - least - 1
        return best

    def _open_price(self, s: State, city: int) -> int:
        place = open_slot(s, s.turn, city)
        price = UNREACHABLE if place is None else self.world.slots[city][place].price
        self._open_prices[s.step - 1][city][s.houses[city]] = price
        return price

    def prices(self, s: State, player: int) -> dict[Move, int]:
        reach = reach_of(s, player)
        if self._printed_prices and not (self.world.override.route_cost or self.world.guard.build):
            return self._printed_prices_of(s, player, reach)
        return {
            moves[city]: quote[0]
            for route, moves in enumerate(self._moves)
            for city in s.zone.cities
            if not isinstance(quote := house_quote(s, player, city, route, reach), str)
        }

    def _printed_prices_of(self, s: State, player: int, reach: list[int]) -> dict[Move, int]:
        prices: dict[Move, int] = {}
        if len(s.cities[player]) < self.world.value.house_limit(s, player):
            moves, houses, open_prices = self._moves[BY_PATH], s.houses, self._open_prices[s.step - 1]
            for city in s.zone.cities:
                if player not in (owners := houses[city]):
                    price = (open_prices[city].get(owners) or self._open_price(s, city)) + reach[city]
                    if price < UNREACHABLE:
                        prices[moves[city]] = price
        return prices

    def _goal(self, s: State, player: int, move: Move) -> tuple[int, int]:
        city, route = self._goals.get(move) or named(s, move)
        if self.world.instrumented and route == BY_PATH:
            report_path(s, player, city)
        return city, route

    def cost(self, s: State, player: int, move: Move) -> int:
        quote = house_quote(s, player, *self._goal(s, player, move), reach_of(s, player))
        if isinstance(quote, str):
            raise IllegalMove(quote)
        return quote[0]

    def check(self, s: State, move: Move) -> tuple[int, int, int, int]:
        city, route = self._goal(s, s.turn, move)
        quote = affordable_house(s, s.turn, city, route, reach_of(s, s.turn))
        if isinstance(quote, str):
            raise IllegalMove(quote)
        return city, route, *quote

    def apply(self, s: State, checked: tuple[int, int, int, int]) -> None:
        if self.may_end_early:
            self.moved(s)
        make_house(s, s.turn, *checked)
