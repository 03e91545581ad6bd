"""Building houses. In turn, each player builds until they pass. Every price comes from `house_price`.

Where a rule looks at the path of a build, and several cost the same, each but the first has a move of its own:
`build CITY via A - B`, with the cities that it passes from the network on.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from gridrules.game.moves import IllegalMove, Move, Option
from gridrules.game.phases.house_search import HouseSearch
from gridrules.game.phases.phase import Phase, number_of
from gridrules.maps.game_map import LINK_JOINER
from gridrules.maps.paths import CityPath
from gridrules.model.checked_moves import affordable_house, if_affordable, make_house
from gridrules.model.effects import without_logging
from gridrules.model.naming import UnknownName, look_up
from gridrules.model.network import Way, house_price, reach_of, report_path, ways_to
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
        self.search = HouseSearch(world)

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
        for route, moves in enumerate(self.search.moves):
            for city in s.zone.cities:
                if isinstance(affordable_house(s, s.turn, city, route, reach), int):
                    yield moves[city]
                    if self.world.paths_matter and route == BY_PATH:
                        yield from self.by_other_paths(s, city)

    def by_other_paths(self, s: State, city: int) -> list[Move]:
        """The legal builds in the city by those cheapest paths that a plain build does not take."""
        return [
            self.search.moves[BY_PATH][city]._replace(via=self._passing(way.path))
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
