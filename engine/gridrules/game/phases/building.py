"""Building houses. In turn, each player builds until they pass. Every price comes from `house_price`."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from gridrules.game.moves import IllegalMove, Move, Option
from gridrules.game.phases.phase import Phase, number_of
from gridrules.maps.paths import UNREACHABLE
from gridrules.model.checked_moves import affordable_house, make_house
from gridrules.model.network import house_price, reach_of, report_path, route_costs
from gridrules.model.state import State
from gridrules.model.world import BY_PATH, World


def city_and_route(s: State, move: Move) -> tuple[int, int]:
    """What a build names. A city's own name may have "via" in it."""
    if move.via is None:
        return number_of(s.world, "city", move.what), BY_PATH
    if (whole := f"{move.what} via {move.via}") in s.world.things["city"]:
        return s.world.things["city"][whole], BY_PATH
    return number_of(s.world, "city", move.what), number_of(s.world, "route", move.via)


class Building(Phase):
    verb = "build"

    def __init__(self, world: World, reset_turn: Callable[[State], None] | None) -> None:
        super().__init__(world, reset_turn)
        # By route, then by city.
        self._moves = [
            [Move("build", city, via=None if route == BY_PATH else via) for city in world.names["city"].values()]
            for route, via in world.names["route"].items()
        ]
        self._slots_as_printed = not (world.override.slot_price or world.override.slot_open)
        self._least_slot_price = min([slot.price for slots in world.slots for slot in slots], default=0)

    def check(self, s: State, move: Move) -> tuple[int, int, int]:
        city, route = self._goal(s, s.turn, move)
        price = affordable_house(s, s.turn, city, route, reach_of(s, s.turn))
        if isinstance(price, str):
            raise IllegalMove(price)
        return city, route, price

    def apply(self, s: State, checked: tuple[int, int, int]) -> None:
        city, route, price = checked
        self.moved(s)
        make_house(s, s.turn, city, route, price)

    def _goal(self, s: State, player: int, move: Move) -> tuple[int, int]:
        """The move's city and route. An instrumented program also logs the way there."""
        city, route = city_and_route(s, move)
        if self.world.instrumented and route == BY_PATH:
            report_path(s, player, city)
        return city, route

    def actions(self, s: State) -> Iterator[Option]:
        reach = reach_of(s, s.turn)
        for route, moves in enumerate(self._moves):
            for city in s.zone.cities:
                if isinstance(affordable_house(s, s.turn, city, route, reach), int):
                    yield moves[city]

    def cost(self, s: State, player: int, move: Move) -> int:
        city, route = self._goal(s, player, move)
        price = house_price(s, player, city, route, reach_of(s, player))
        if isinstance(price, str):
            raise IllegalMove(price)
        return price

    def prices(self, s: State, player: int) -> dict[Move, int]:
        """Each build that enough money would buy the player, with its price."""
        reach = reach_of(s, player)
        return {
            moves[city]: price
            for route, moves in enumerate(self._moves)
            for city in s.zone.cities
            if player not in s.houses[city] and isinstance(price := house_price(s, player, city, route, reach), int)
        }

    def cheapest(self, known: State, s: State, route: int) -> Move | None:
        """The cheapest legal build by this route; of equals, that in the first city.

        What is legal depends on the true state, `s`. Prices come from `known`, which is the same state, or a guess at
        it if they depend on something that the player cannot see.
        """
        if self._slots_as_printed and known is s:
            return self._cheapest_nearby(s, route)
        reach = reach_of(s, s.turn)
        prices = {
            self._moves[route][city]: price
            for city in s.zone.cities
            if isinstance(price := affordable_house(s, s.turn, city, route, reach), int)
        }
        if known is not s:
            guessed = self.prices(known, s.turn)
            prices = {move: guessed.get(move, UNREACHABLE) for move in prices}
        return min(prices, key=prices.__getitem__, default=None)

    def _cheapest_nearby(self, s: State, route: int) -> Move | None:
        """Price the nearest cities first, and stop where even the cheapest printed slot would be too dear."""
        player, reach = s.turn, reach_of(s, s.turn)
        ways = route_costs(s, player, route, reach)
        best, most = None, s.money[player]
        for city in sorted(s.zone.cities, key=ways.__getitem__):
            if ways[city] + self._least_slot_price > most:
                break
            if player in s.houses[city]:
                continue
            price = house_price(s, player, city, route, reach)
            if isinstance(price, int) and (price < most or (price == most and (best is None or city < best))):
                best, most = city, price
        return None if best is None else self._moves[route][best]
