"""Building houses."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import filterfalse

from gridrules.board.paths import UNREACHABLE
from gridrules.game.moves import IllegalMove, Move, Option
from gridrules.game.phases.phase import Phase, number_of
from gridrules.model.network import house_quote, put_house, reach_of, route_costs
from gridrules.model.state import State
from gridrules.model.world import BY_PATH, Slot, World


def named(s: State, move: Move) -> tuple[int, int]:
    """The move's city and route."""
    if move.via is None:
        return number_of(s.world, "city", move.what), BY_PATH
    if (whole := f"{move.what} via {move.via}") in s.world.things["city"]:
        return s.world.things["city"][whole], BY_PATH
    return number_of(s.world, "city", move.what), number_of(s.world, "route", move.via)


def _open_slots(world: World, slots: tuple[Slot, ...], step: int) -> int:
    usable = (place for place, slot in enumerate(slots, 1) if slot.opening_step <= step or world.override.slot_open)
    return max(usable, default=0)


class Building(Phase):
    verb = "build"
    pass_guard = "end_building"

    def __init__(self, world: World, reset_turn: Callable[[State], None] | None) -> None:
        super().__init__(world, reset_turn)
        self._moves = [
            [Move("build", city, via=None if route == BY_PATH else via) for city in world.names["city"].values()]
            for route, via in world.names["route"].items()
        ]
        # By step and city: how many slots, from the cheapest, it takes to include all that are open.
        self._open_slots = [
            [_open_slots(world, slots, step) for slots in world.slots] for step in range(world.steps + 1)
        ]
        prices = [slot.price for slots in world.slots for slot in slots]
        # No slot costs less than this, which lets a search by distance stop early.
        self._least_slot_price = -UNREACHABLE if world.override.slot_price else min(prices, default=0)

    def _quote(self, s: State, city: int, route: int, reach: Sequence[int]) -> tuple[int, int] | str:
        player = s.turn
        quote = house_quote(s, player, city, route, reach)
        if not isinstance(quote, str) and quote[0] > s.money[player]:
            name = self.world.names["city"][city]
            return f"{name} costs {quote[0]}; {s.names[player]} has only {s.money[player]}"
        return quote

    def actions(self, s: State) -> Iterator[Option]:
        reach = reach_of(s, s.turn)
        for route, moves in enumerate(self._moves):
            for city in s.zone.cities:
                if not isinstance(self._quote(s, city, route, reach), str):
                    yield moves[city]

    def cheapest(self, s: State, route: int) -> Move | None:
        player, houses = s.turn, s.houses
        ways = reach = reach_of(s, player)
        if route != BY_PATH or self.world.override.route_cost:
            ways = route_costs(s, player, route, reach)
        best, money = None, s.money[player]
        furthest, open_slots = money - self._least_slot_price, self._open_slots[s.step]
        # Most cities nearby are the player's own or full, which needs no quote to see.
        for city in sorted(filterfalse(s.cities[player].__contains__, s.zone.cities), key=ways.__getitem__):
            if None in houses[city][: open_slots[city]]:
                if ways[city] > furthest:
                    break
                quote = house_quote(s, player, city, route, reach)
                if not isinstance(quote, str) and quote[0] <= money:
                    best, money = self._moves[route][city], quote[0] - 1
                    furthest = money - self._least_slot_price
                    s.found = best, self.apply, (city, route, *quote)
        return best

    def prices(self, s: State, player: int) -> dict[Move, int]:
        reach = reach_of(s, player)
        return {
            moves[city]: quote[0]
            for route, moves in enumerate(self._moves)
            for city in s.zone.cities
            if not isinstance(quote := house_quote(s, player, city, route, reach), str)
        }

    def check(self, s: State, move: Move) -> tuple[int, int, int, int]:
        city, route = named(s, move)
        quote = self._quote(s, city, route, reach_of(s, s.turn))
        if isinstance(quote, str):
            raise IllegalMove(quote)
        return city, route, *quote

    def apply(self, s: State, checked: tuple[int, int, int, int]) -> None:
        city, route, price, place = checked
        s.money[s.turn] -= price
        put_house(s, s.turn, city, place)
        if self.may_end_early:
            self.moved(s)
        if built := self.world.event.house_built:
            built(s, s.turn, city, route, self.world.slots[city][place].price, price)
