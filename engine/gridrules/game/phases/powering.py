"""Running plants, and being paid for it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from gridrules.game.moves import IllegalMove, Move, Option
from gridrules.game.phases.phase import Phase, number_of, plant_named
from gridrules.model.checked_moves import collect_income, fuel_after_run, make_run
from gridrules.model.fleet import Unit, fleet_of, mixes
from gridrules.model.state import State
from gridrules.model.world import World


class Powering(Phase):
    verb = "run"
    pass_event = "income_paid"

    def __init__(self, world: World, reset_turn: Callable[[State], None] | None) -> None:
        super().__init__(world, reset_turn)
        self._runs: dict[Unit, dict[Move, tuple[int, ...]]] = {}

    def _ways(self, unit: Unit) -> dict[Move, tuple[int, ...]]:
        """Each move that runs the plant, with the tokens that it burns. `_runs` keeps the result."""
        names, choice = self.world.names["fuel"], len(unit.fuels) > 1
        ways = self._runs[unit] = {
            Move(
                "run",
                self.world.names["plant"][unit.number],
                fuels=tuple(map(names.__getitem__, tokens)) if choice else (),
            ): tokens
            for tokens in mixes(unit.fuels, unit.needed)
        }
        return ways

    def actions(self, s: State) -> Iterator[Option]:
        for plant, unit in fleet_of(s, s.turn).units.items():
            if plant not in s.ran:
                for move, tokens in (self._runs.get(unit) or self._ways(unit)).items():
                    if not isinstance(fuel_after_run(s, s.turn, plant, tokens), str):
                        yield move

    def first(self, s: State, _: State, plants: Iterable[Any]) -> Move | None:
        units = fleet_of(s, s.turn).units
        for plant in map(partial(plant_named, s), plants) if self.world.renamed else plants:
            unit = units.get(plant)
            if unit:
                for move, tokens in (self._runs.get(unit) or self._ways(unit)).items():
                    if type(fuel_after_run(s, s.turn, plant, tokens)) is tuple:
                        return move
        return None

    def check(self, s: State, move: Move) -> tuple[int, tuple[int, ...], tuple[int, ...]]:
        unit = fleet_of(s, s.turn).units.get(plant_named(s, move.what) if self.world.renamed else move.what)
        if unit is None:
            raise IllegalMove(f"{s.names[s.turn]} does not own plant {move.what}")
        ways = self._runs.get(unit) or self._ways(unit)
        # A named plant can also be called by its printed number.
        tokens = ways.get(move._replace(what=self.world.names["plant"][unit.number]) if self.world.renamed else move)
        if tokens is None:
            tokens = tuple(sorted(map(partial(number_of, self.world, "fuel"), move.fuels)))
            if tokens not in ways.values():
                raise IllegalMove(f"plant {move.what} is run by {' or '.join(f'`{way}`' for way in list(ways)[:6])}")
        left = fuel_after_run(s, s.turn, unit.number, tokens)
        if isinstance(left, str):
            raise IllegalMove(left)
        return unit.number, tokens, left

    def apply(self, s: State, checked: tuple[int, tuple[int, ...], tuple[int, ...]]) -> None:
        if self.may_end_early:
            self.moved(s)
        make_run(s, s.turn, *checked)

    def finish(self, s: State, player: int) -> None:
        collect_income(s, player, super().finish)
