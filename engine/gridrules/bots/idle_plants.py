"""Actions that let a plant run which a rule would keep idle, such as hiring a worker for it."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from gridrules.bots.trials import Line, Random, actions_of, outcomes, played, sample_of
from gridrules.game.game import Game
from gridrules.game.inspection import evaluate, if_known, state_of
from gridrules.game.view import View
from gridrules.language.runtime import MAX_NUMBER
from gridrules.model.fleet import fleet_of
from gridrules.model.state import State

MOST_TRIED = 6


class _Prospect(NamedTuple):
    """A game after some actions: the output that may run in it, and what that and the money left are worth."""

    game: Game
    usable: int
    worth: float

    def beats(self, other: _Prospect) -> bool:
        return self.usable > other.usable and self.worth > other.worth


def _output(s: State, owner: int, *, idle: bool) -> int:
    """What the owner's plants power, counting those that a rule keeps from running, or else all the others."""
    guard, units = s.world.guard.run, fleet_of(s, owner).units
    forbidden = [plant for plant in units if guard and guard(s, owner, plant, MAX_NUMBER)]
    return sum([unit.output for plant, unit in units.items() if (plant in forbidden) == idle])


def waking_lines(view: View, worth: Callable[[int], float], random: Random, sample: Game | None = None) -> list[Line]:
    """The actions, each with its choices, that pay by letting the viewer's plants run; the one that gains most first.

    `worth` says in money what it is worth to be able to power so many cities. A caller that is playing on a `sample`
    already can save another by passing it.
    """
    owner = state_of(view).decider
    if not (state_of(view).world.guard.run and if_known(view, lambda s: _output(s, owner, idle=True))):
        return []
    if not (actions_of(view) and (game := sample or sample_of(view, random))):
        return []

    def prospect(game: Game) -> _Prospect:
        usable = evaluate(game, lambda s: _output(s, owner, idle=False))
        return _Prospect(game, usable, worth(usable) + state_of(game).money[owner])

    lines, now = list[Line](), prospect(game)
    while state_of(now.game).decider == owner and evaluate(now.game, lambda s: _output(s, owner, idle=True)):
        start, actions = now, actions_of(now.game.view(view.player))
        tried = [outcome for action in actions for outcome in outcomes(start.game, [action], MOST_TRIED, random)]
        prospects = {line: prospect(after) for line, after in tried if after}
        helpful = [line for line in prospects if prospects[line].beats(start)]
        if not helpful:
            break
        best, *others = sorted(helpful, key=lambda line: -prospects[line].worth)
        now = prospects[best]
        lines.append(best)
        # Most of the others still help afterwards, and playing them is quicker than looking for them again.
        for line in others:
            if (after := played(now.game, line, view.player)) and (reached := prospect(after)).beats(now):
                now = reached
                lines.append(line)
    return lines
