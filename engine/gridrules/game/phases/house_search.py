"""Searches the board for the houses that a player could build. Every price is that of `house_price`."""

from __future__ import annotations

from gridrules.game.moves import Move
from gridrules.maps.paths import UNREACHABLE
from gridrules.model.checked_moves import affordable_house
from gridrules.model.network import has_open_slot, house_price, open_slot, reach_of, route_costs
from gridrules.model.state import State
from gridrules.model.world import BY_PATH, World


class HouseSearch:
    def __init__(self, world: World) -> None:
        self._world = world
        # By route, then by city.
        self.moves = [
            [Move("build", city, via=None if route == BY_PATH else via) for city in world.names["city"].values()]
            for route, via in world.names["route"].items()
        ]
        self._slots_as_printed = not (world.override.slot_price or world.prices_read_path)
        has_other_house_rules = (
            world.routes or world.override.route_cost or world.override.slot_open or world.guard.build
        )
        self._houses_as_printed = self._slots_as_printed and not has_other_house_rules
        # If so: by step and city, the price of the next slot with each set of houses that has been seen there.
        self._next_slots: dict[int, list[dict[tuple[int | None, ...], int]]] = {}
        self._least_slot_price = min([slot.price for slots in world.slots for slot in slots], default=0)

    def prices(self, s: State, player: int) -> dict[Move, int]:
        """Each build that enough money would buy the player, with its price."""
        reach = reach_of(s, player)
        if self._houses_as_printed:
            return self._printed_prices(s, player, reach)
        return {
            moves[city]: price
            for route, moves in enumerate(self.moves)
            for city in s.zone.cities
            if _has_room(s, player, city) and isinstance(price := house_price(s, player, city, route, reach), int)
        }

    def _printed_prices(self, s: State, player: int, reach: list[int]) -> dict[Move, int]:
        """The same, where no rule bears on a house's price. That is far quicker, and bots ask at every house."""
        prices: dict[Move, int] = {}
        if len(s.cities[player]) >= self._world.value.house_limit(s, player):
            return prices
        if s.step not in self._next_slots:
            self._next_slots[s.step] = [{} for _ in s.houses]
        next_slots, moves = self._next_slots[s.step], self.moves[BY_PATH]
        for city in s.zone.cities:
            if player not in (houses := s.houses[city]):
                if (slot := next_slots[city].get(houses)) is None:
                    place = open_slot(s, player, city)
                    slot = UNREACHABLE if place is None else self._world.slots[city][place].price
                    next_slots[city][houses] = slot
                if (price := slot + reach[city]) < UNREACHABLE:
                    prices[moves[city]] = price
        return prices

    def cheapest(self, known: State, s: State, route: int) -> Move | None:
        """The cheapest legal build by this route; of equals, that in the first city.

        What is legal depends on the true state, `s`. Prices come from `known`, which is the same state, or a guess at
        it if they depend on something that the player cannot see.
        """
        if self._slots_as_printed and known is s:
            return self._cheapest_nearby(s, route)
        reach = reach_of(s, s.turn)
        prices = {
            self.moves[route][city]: price
            for city in s.zone.cities
            if _has_room(s, s.turn, city) and isinstance(price := affordable_house(s, s.turn, city, route, reach), int)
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
            if not _has_room(s, player, city):
                continue
            price = house_price(s, player, city, route, reach)
            if isinstance(price, int) and (price < most or (price == most and (best is None or city < best))):
                best, most = city, price
        return None if best is None else self.moves[route][best]


def _has_room(s: State, player: int, city: int) -> bool:
    """A first look, which spares a search the wording of most refusals."""
    houses = s.houses[city]
    if None not in houses or player in houses:
        return False
    return not s.world.override.slot_open or s.world.prices_read_path or has_open_slot(s, player, city)
