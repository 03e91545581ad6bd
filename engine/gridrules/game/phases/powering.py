"""Running plants, choosing which cities to light if that matters, and being paid."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from gridrules.game.moves import IllegalMove, Move, Option
from gridrules.game.phases.phase import Handler, Handlers, Phase, number_of, plant_named, refuse_if
from gridrules.model.checked_moves import collect_income, fuel_after_run
from gridrules.model.fleet import Unit, fleet_of, make_run, mixes
from gridrules.model.power import light_first, light_refusal
from gridrules.model.state import State
from gridrules.model.world import World


class Powering(Phase):
    verb = "run"

    def __init__(self, world: World, reset_turn: Callable[[State], None] | None) -> None:
        super().__init__(world, reset_turn)
        self._known_ways: dict[Unit, dict[Move, tuple[int, ...]]] = {}

    def begin(self, s: State) -> None:
        super().begin(s)
        if s.lit or s.spare_power or s.power_secrets:
            s.lit = {owner: cities for owner, cities in s.lit.items() if owner not in s.waiting}
            s.spare_power = {owner: spare for owner, spare in s.spare_power.items() if owner not in s.waiting}
            s.power_secrets = {
                owner: read
                for owner, read in s.power_secrets.items()
                if owner not in s.waiting or owner in s.power_made
            }

    def handlers(self) -> Handlers:
        handlers = super().handlers()
        handlers[self.verb]["light"] = Handler(self._check_light, self._light)
        return handlers

    def _check_light(self, s: State, move: Move) -> int:
        city = number_of(self.world, "city", move.what)
        refuse_if(light_refusal(s, s.turn, city))
        return city

    def _light(self, s: State, city: int) -> None:
        light_first(s, s.turn, city)

    def _ways(self, unit: Unit) -> dict[Move, tuple[int, ...]]:
        """Each move that runs the plant, with the tokens that it burns. It names them only if there is a choice."""
        ways = self._known_ways.get(unit)
        if ways is None:
            ways = self._known_ways[unit] = {}
            for tokens in mixes(unit.fuels, unit.needed):
                named = [self.world.names["fuel"][fuel] for fuel in tokens] if len(unit.fuels) > 1 else []
                ways[Move("run", self.world.names["plant"][unit.number], fuels=tuple(named))] = tokens
        return ways

    def check(self, s: State, move: Move) -> tuple[Unit, tuple[int, ...], tuple[int, ...]]:
        """The plant, the tokens that it burns, and how much of each fuel that leaves."""
        plant, units = plant_named(s, move.what), fleet_of(s, s.turn).units
        if plant is None or plant not in units:
            raise IllegalMove(f"{s.names[s.turn]} does not own plant {move.what}")
        ways = self._ways(units[plant])
        # A named plant can also be called by its printed number.
        tokens = ways.get(move._replace(what=self.world.names["plant"][plant]) if self.world.renamed else move)
        if tokens is None:
            tokens = tuple(sorted([number_of(self.world, "fuel", fuel) for fuel in move.fuels]))
            if tokens not in ways.values():
                raise IllegalMove(f"plant {move.what} is run by {' or '.join(f'`{way}`' for way in list(ways)[:6])}")
        left = fuel_after_run(s, s.turn, units[plant], tokens)
        if isinstance(left, str):
            raise IllegalMove(left)
        return units[plant], tokens, left

    def apply(self, s: State, checked: tuple[Unit, tuple[int, ...], tuple[int, ...]]) -> None:
        unit, tokens, left = checked
        self.moved(s)
        make_run(s, s.turn, unit, tokens, left)

    def finish(self, s: State, player: int) -> None:
        collect_income(s, player, before_event=super().finish)

    def actions(self, s: State) -> Iterator[Option]:
        for unit in fleet_of(s, s.turn).units.values():
            for move, tokens in self._ways(unit).items():
                if not isinstance(fuel_after_run(s, s.turn, unit, tokens), str):
                    yield move
        if self.world.lit_cities_matter:
            # Those asked for longest ago come first, so that a bot which takes the first move tries them all.
            asked_for = s.lit.get(s.turn, ())
            for city in [*[city for city in s.cities[s.turn] if city not in asked_for], *asked_for[::-1]]:
                if not light_refusal(s, s.turn, city):
                    yield Move("light", self.world.names["city"][city])

    def first(self, s: State, names: Iterable[Any]) -> Move | None:
        """A legal run of the first of the plants with these names that can run."""
        units = fleet_of(s, s.turn).units
        for name in names:
            plant = plant_named(s, name)
            if plant is not None and plant in units:
                for move, tokens in self._ways(units[plant]).items():
                    if not isinstance(fuel_after_run(s, s.turn, units[plant], tokens), str):
                        return move
        return None
