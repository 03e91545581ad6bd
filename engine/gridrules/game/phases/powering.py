"""Running plants, and being paid for it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from gridrules.game.moves import IllegalMove, Move, Option
from gridrules.game.phases.phase import Phase, number_of, plant_named
from gridrules.model.checked_moves import collect_income, fuel_after_run, make_run
from gridrules.model.fleet import Unit, fleet_of, mixes
from gridrules.model.state import State
from gridrules.model.world import World


class Powering(Phase):
    verb = "run"

    def __init__(self, world: World, reset_turn: Callable[[State], None] | None) -> None:
        super().__init__(world, reset_turn)
        self._known_ways: dict[Unit, dict[Move, tuple[int, ...]]] = {}

    def _ways(self, unit: Unit) -> dict[Move, tuple[int, ...]]:
        """Each move that runs the plant, with the tokens that it burns. It names them only if there is a choice."""
        ways = self._known_ways.get(unit)
        if ways is None:
            ways = self._known_ways[unit] = {}
            for tokens in mixes(unit.fuels, unit.needed):
                named = [self.world.names["fuel"][fuel] for fuel in tokens] if len(unit.fuels) > 1 else []
                ways[Move("run", self.world.names["plant"][unit.number], fuels=tuple(named))] = tokens
        return ways

    def check(self, s: State, move: Move) -> tuple[int, tuple[int, ...], tuple[int, ...]]:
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
        left = fuel_after_run(s, s.turn, plant, tokens)
        if isinstance(left, str):
            raise IllegalMove(left)
        return plant, tokens, left

    def apply(self, s: State, checked: tuple[int, tuple[int, ...], tuple[int, ...]]) -> None:
        plant, tokens, left = checked
        self.moved(s)
        make_run(s, s.turn, plant, tokens, left)

    def finish(self, s: State, player: int) -> None:
        collect_income(s, player, before_event=super().finish)

    def actions(self, s: State) -> Iterator[Option]:
        for plant, unit in fleet_of(s, s.turn).units.items():
            for move, tokens in self._ways(unit).items():
                if not isinstance(fuel_after_run(s, s.turn, plant, tokens), str):
                    yield move

    def first(self, s: State, names: Iterable[Any]) -> Move | None:
        """A legal run of the first of the plants with these names that can run."""
        units = fleet_of(s, s.turn).units
        for name in names:
            plant = plant_named(s, name)
            if plant is not None and plant in units:
                for move, tokens in self._ways(units[plant]).items():
                    if not isinstance(fuel_after_run(s, s.turn, plant, tokens), str):
                        return move
        return None
