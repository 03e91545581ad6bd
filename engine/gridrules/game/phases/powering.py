"""Running plants, and being paid for it."""

from __future__ import annotations

from collections.abc import Iterator

from gridrules.game.moves import IllegalMove, Move, Option
from gridrules.game.phases.phase import Phase, number_of, require
from gridrules.model.fleet import Unit, after_burning, fleet_of, mixes, most_powered, powered
from gridrules.model.players import pay
from gridrules.model.state import State


class Powering(Phase):
    verb = "run"
    pass_guard = "end_powering"

    def _refusal(self, s: State, unit: Unit, tokens: tuple[int, ...]) -> str | None:
        player = s.turn
        if unit.number in s.ran:
            return f"plant {unit.number} has already run"
        left = after_burning(s.fuel[player], tokens)
        if left is None:
            return f"{s.names[player]} lacks the fuel to run plant {unit.number}"
        guard = self.world.guard_hooks.get("run")
        if guard is None:
            return None
        possible = "still_possible" in guard.uses and most_powered(s, player, left, (*s.ran, unit.number))
        reason: str | None = guard.function(s, player, unit.number, possible)
        return reason

    def _move(self, unit: Unit, tokens: tuple[int, ...]) -> Move:
        names = self.world.names["fuel"]
        return Move("run", unit.number, None, tuple([names[fuel] for fuel in tokens]) if len(unit.fuels) > 1 else ())

    def actions(self, s: State) -> Iterator[Option]:
        for unit in fleet_of(s, s.turn).units.values():
            for tokens in mixes(unit.fuels, unit.needed):
                if not self._refusal(s, unit, tokens):
                    yield self._move(unit, tokens)

    def act(self, s: State, move: Move) -> None:
        player = s.turn
        unit = fleet_of(s, player).units.get(move.what)
        if unit is None:
            raise IllegalMove(f"{s.names[player]} does not own plant {move.what}")
        choices = mixes(unit.fuels, unit.needed)
        if move.fuels or len(choices) > 1:
            tokens = tuple(sorted([number_of(self.world, "fuel", name) for name in move.fuels]))
            if tokens not in choices:
                ways = " or ".join(f"`{self._move(unit, choice)}`" for choice in choices[:6])
                raise IllegalMove(f"plant {unit.number} is run by {ways}")
        else:
            tokens = choices[0]
        require(self._refusal(s, unit, tokens))
        s.fuel[player] = after_burning(s.fuel[player], tokens) or ()
        for fuel in tokens:
            s.supply[fuel] += 1
        s.ran += (unit.number,)
        self.moved(s)
        if has_run := self.world.event.plant_run:
            has_run(s, player, unit.number)

    def finish(self, s: State, player: int) -> None:
        cities = powered(s, player)
        amount = self.world.value.income(s, player, cities)
        pay(s, player, amount)
        super().finish(s, player)
        if paid := self.world.event.income_paid:
            paid(s, player, cities, amount)
