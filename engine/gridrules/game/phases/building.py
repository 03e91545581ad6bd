"""Building houses."""

from __future__ import annotations

from collections.abc import Iterator

from gridrules.game.moves import IllegalMove, Move, Option
from gridrules.game.phases.phase import Phase, number_of
from gridrules.model.network import house_quote, open_slot, put_house, reach_of
from gridrules.model.state import State
from gridrules.model.world import BY_PATH


def named(s: State, move: Move) -> tuple[int, int]:
    """The move's city and route."""
    if move.via is None:
        return number_of(s.world, "city", move.what), BY_PATH
    if (whole := f"{move.what} via {move.via}") in s.world.things["city"]:
        return s.world.things["city"][whole], BY_PATH
    return number_of(s.world, "city", move.what), number_of(s.world, "route", move.via)


class Building(Phase):
    verb = "build"
    pass_guard = "end_building"

    def _price(self, s: State, city: int, route: int, reach: list[int]) -> int | str:
        player = s.turn
        price = house_quote(s, player, city, route, reach)
        if isinstance(price, int) and price > s.money[player]:
            return f"{self.world.names['city'][city]} costs {price}; {s.names[player]} has only {s.money[player]}"
        return price

    def actions(self, s: State) -> Iterator[Option]:
        names, reach = self.world.names, reach_of(s, s.turn)
        for route, via in names["route"].items():
            for city in s.zone.cities:
                if isinstance(self._price(s, city, route, reach), int):
                    yield Move("build", names["city"][city], via=None if route == BY_PATH else via)

    def act(self, s: State, move: Move) -> None:
        player, (city, route) = s.turn, named(s, move)
        price = self._price(s, city, route, reach_of(s, player))
        if isinstance(price, str):
            raise IllegalMove(price)
        place = open_slot(s, player, city)
        assert place is not None
        s.money[player] -= price
        put_house(s, player, city, place)
        self.moved(s)
        if built := self.world.event.house_built:
            built(s, player, city, route, self.world.slots[city][place].price, price)
