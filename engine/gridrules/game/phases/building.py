"""Building houses. In turn, each player builds until they pass. Every price is that of `house_price`.

Where a rule looks at the path of a build, and several cost the same, each but the first has a move of its own:
`build CITY via A - B`, with the cities that it passes from the network on.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from gridrules.game.moves import IllegalMove, Move, Option
from gridrules.game.phases.phase import Phase, number_of
from gridrules.maps.game_map import LINK_JOINER
from gridrules.maps.paths import UNREACHABLE, CityPath
from gridrules.model.checked_moves import affordable_house, if_affordable, make_house
from gridrules.model.effects import without_logging
from gridrules.model.naming import UnknownName, look_up
from gridrules.model.network import (
    Way,
    has_open_slot,
    house_price,
    open_slot,
    reach_of,
    report_path,
    route_costs,
    ways_to,
)
from gridrules.model.state import State
from gridrules.model.world import BY_PATH, World


@dataclass(slots=True)
class Build:
    """What a move asks for. `price` may be the reason why no money would buy it. `path` is empty if nobody needs it."""

    city: int
    route: int
    path: CityPath
    price: int | str


class Building(Phase):
    verb = "build"

    def __init__(self, world: World, reset_turn: Callable[[State], None] | None) -> None:
        super().__init__(world, reset_turn)
        # By route, then by city.
        self._moves = [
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

    # Making a move

    def check(self, s: State, move: Move) -> Build:
        build = self._read(s, s.turn, move)
        if isinstance(refusal := if_affordable(s, s.turn, build.city, build.price), str):
            raise IllegalMove(refusal)
        return build

    def apply(self, s: State, build: Build) -> None:
        assert isinstance(build.price, int)
        self.moved(s)
        make_house(s, s.turn, build.city, build.route, build.price, build.path)

    def _read(self, s: State, player: int, move: Move) -> Build:
        """The build that a move names. An instrumented program also logs the way there."""
        city, route, passing = self._goal(move)
        if self.world.instrumented:
            report_path(s, player, without_logging(s, lambda s: self.path(s, player, move)))
        if not self.world.paths_matter:
            return Build(city, route, (), house_price(s, player, city, route, reach_of(s, player)))
        way = self._way(s, player, city, route, passing)
        return Build(city, route, way.path, way.price)

    def _goal(self, move: Move) -> tuple[int, int, str | None]:
        """The move's city and route, and what it says of its path. A city's own name may have "via" in it."""
        world = self.world
        if move.via is None:
            return number_of(world, "city", move.what), BY_PATH, None
        if (whole := f"{move.what} via {move.via}") in world.things["city"]:
            return world.things["city"][whole], BY_PATH, None
        city = number_of(world, "city", move.what)
        if world.paths_matter and move.via.casefold() not in [route.casefold() for route in world.things["route"]]:
            return city, BY_PATH, move.via
        return city, number_of(world, "route", move.via), None

    def _way(self, s: State, player: int, city: int, route: int, passing: str | None) -> Way:
        """The best way; or the best that is `passing` all these cities, or this one."""
        ways, names = ways_to(s, player, city, route, reach_of(s, player)), self.world.names["city"]
        if passing is None:
            return ways[0]
        by_words = {names[passed]: way for way in reversed(ways) for passed in way.path[:-1]}
        by_words |= {self._passing(way.path, joiner): way for way in ways for joiner in (", ", LINK_JOINER)}
        try:
            return look_up(by_words, "path", passing)
        except UnknownName:
            if all(isinstance(way.price, str) for way in ways):  # the path is not what stands in the way
                return ways[0]
            if not s.cities[player]:
                raise IllegalMove(f"a first house needs no path, so this move is `build {names[city]}`") from None
            choices = [f"via {self._passing(way.path)}" for way in ways if len(way.path) > 1]
            choices += [f"via {name}" for name in self.world.routes]
            hint = f"; it can be reached {' or '.join(choices)}" if choices else ""
            raise IllegalMove(f"no cheapest path to {names[city]} goes via {passing}{hint}") from None

    def _passing(self, path: CityPath, joiner: str = LINK_JOINER) -> str:
        return joiner.join([self.world.names["city"][city] for city in path[:-1]])

    # What players can ask

    def actions(self, s: State) -> Iterator[Option]:
        reach = reach_of(s, s.turn)
        for route, moves in enumerate(self._moves):
            for city in s.zone.cities:
                if isinstance(affordable_house(s, s.turn, city, route, reach), int):
                    yield moves[city]
                    if self.world.paths_matter and route == BY_PATH:
                        yield from self.by_other_paths(s, city)

    def by_other_paths(self, s: State, city: int) -> list[Move]:
        """The legal builds in the city by those cheapest paths that a plain build does not take."""
        return [
            self._moves[BY_PATH][city]._replace(via=self._passing(way.path))
            for way in ways_to(s, s.turn, city, BY_PATH, reach_of(s, s.turn))[1:]
            if isinstance(if_affordable(s, s.turn, city, way.price), int)
        ]

    def path(self, s: State, player: int, move: Move) -> CityPath:
        return self._way(s, player, *self._goal(move)).path

    def cost(self, s: State, player: int, move: Move) -> int:
        price = self._read(s, player, move).price
        if isinstance(price, str):
            raise IllegalMove(price)
        return price

    def prices(self, s: State, player: int) -> dict[Move, int]:
        """Each build that enough money would buy the player, with its price."""
        reach = reach_of(s, player)
        if self._houses_as_printed:
            return self._printed_prices(s, player, reach)
        return {
            moves[city]: price
            for route, moves in enumerate(self._moves)
            for city in s.zone.cities
            if _has_room(s, player, city) and isinstance(price := house_price(s, player, city, route, reach), int)
        }

    def _printed_prices(self, s: State, player: int, reach: list[int]) -> dict[Move, int]:
        """The same, where no rule bears on a house's price. That is far quicker, and bots ask at every house."""
        prices: dict[Move, int] = {}
        if len(s.cities[player]) >= self.world.value.house_limit(s, player):
            return prices
        if s.step not in self._next_slots:
            self._next_slots[s.step] = [{} for _ in s.houses]
        next_slots, moves = self._next_slots[s.step], self._moves[BY_PATH]
        for city in s.zone.cities:
            if player not in (houses := s.houses[city]):
                if (slot := next_slots[city].get(houses)) is None:
                    place = open_slot(s, player, city)
                    slot = UNREACHABLE if place is None else self.world.slots[city][place].price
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
            self._moves[route][city]: price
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
        return None if best is None else self._moves[route][best]


def _has_room(s: State, player: int, city: int) -> bool:
    """A first look, which spares a search the wording of most refusals."""
    houses = s.houses[city]
    if None not in houses or player in houses:
        return False
    return not s.world.override.slot_open or s.world.prices_read_path or has_open_slot(s, player, city)
