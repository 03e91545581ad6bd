"""Running plants, and being paid for it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from gridrules.game.moves import IllegalMove, Move, Option
from gridrules.game.phases.phase import Phase, number_of
from gridrules.model.effects import Transfer, report
from gridrules.model.fleet import Unit, after_burning, fleet_of, mixes, most_powered, powered
from gridrules.model.players import change_money
from gridrules.model.state import State
from gridrules.model.world import SUPPLY, Place, World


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
            Move("run", unit.number, fuels=tuple(map(names.__getitem__, tokens)) if choice else ()): tokens
            for tokens in mixes(unit.fuels, unit.needed)
        }
        return ways

    def _left(self, s: State, plant: int, tokens: tuple[int, ...]) -> tuple[int, ...] | str:
        """The player's fuel after the run, or why there can be no such run."""
        player = s.turn
        if plant in s.ran:
            return f"plant {plant} has already run"
        left = after_burning(s.fuel[player], tokens)
        if left is None:
            return f"{s.names[player]} lacks the fuel to run plant {plant}"
        if guard := self.world.guard.run:
            needed = "still_possible" in self.world.guard_hooks["run"].uses
            possible = most_powered(s, player, left, (*s.ran, plant)) if needed else 0
            return guard(s, player, plant, possible) or left
        return left

    def actions(self, s: State) -> Iterator[Option]:
        for plant, unit in fleet_of(s, s.turn).units.items():
            if plant not in s.ran:
                for move, tokens in (self._runs.get(unit) or self._ways(unit)).items():
                    if not isinstance(self._left(s, plant, tokens), str):
                        yield move

    def first(self, s: State, _: State, plants: Iterable[int]) -> Move | None:
        units = fleet_of(s, s.turn).units
        for plant in plants:
            unit = units.get(plant)
            for move, tokens in (self._runs.get(unit) or self._ways(unit)).items() if unit else ():
                if type(self._left(s, plant, tokens)) is tuple:
                    return move
        return None

    def check(self, s: State, move: Move) -> tuple[int, tuple[int, ...], tuple[int, ...]]:
        unit = fleet_of(s, s.turn).units.get(move.what)
        if unit is None:
            raise IllegalMove(f"{s.names[s.turn]} does not own plant {move.what}")
        ways = self._runs.get(unit) or self._ways(unit)
        tokens = ways.get(move)
        if tokens is None:
            tokens = tuple(sorted(map(partial(number_of, self.world, "fuel"), move.fuels)))
            if tokens not in ways.values():
                raise IllegalMove(f"plant {unit.number} is run by {' or '.join(f'`{way}`' for way in list(ways)[:6])}")
        left = self._left(s, move.what, tokens)
        if isinstance(left, str):
            raise IllegalMove(left)
        return move.what, tokens, left

    def apply(self, s: State, checked: tuple[int, tuple[int, ...], tuple[int, ...]]) -> None:
        plant, tokens, s.fuel[s.turn] = checked
        for fuel in tokens:
            s.supply[fuel] += 1
        for fuel in dict.fromkeys(tokens) if self.world.instrumented else ():
            report(s, Transfer("fuel", fuel, tokens.count(fuel), Place("player", s.turn), SUPPLY))
        s.ran += (plant,)
        if self.may_end_early:
            self.moved(s)
        if has_run := self.world.event.plant_run:
            has_run(s, s.turn, plant)

    def finish(self, s: State, player: int) -> None:
        cities = powered(s, player)
        amount = self.world.value.income(s, player, cities)
        change_money(s, player, amount, "income", cities)
        super().finish(s, player)
        if paid := self.world.event.income_paid:
            paid(s, player, cities, amount)
