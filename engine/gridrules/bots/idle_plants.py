"""Actions that let a plant run which a rule would keep idle, such as hiring a worker for it."""

from __future__ import annotations

from collections.abc import Callable

from gridrules.bots.trials import Line, Random, actions_of, outcomes, sample_of
from gridrules.game.game import Game
from gridrules.game.inspection import evaluate, if_known, state_of
from gridrules.game.view import View
from gridrules.language.runtime import MAX_NUMBER
from gridrules.model.fleet import fleet_of
from gridrules.model.state import State

MOST_TRIED = 6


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

    def value(game: Game) -> tuple[int, float]:
        usable = evaluate(game, lambda s: _output(s, owner, idle=False))
        return usable, worth(usable) + state_of(game).money[owner]

    lines = []
    while state_of(game).decider == owner and evaluate(game, lambda s: _output(s, owner, idle=True)):
        best, (usable_before, most) = None, value(game)
        for action in actions_of(game.view(game.actor)):
            for line, after in outcomes(game, [action], MOST_TRIED, random):
                if after:
                    usable, gained = value(after)
                    if usable > usable_before and gained > most:
                        best, most = (line, after), gained
        if not best:
            break
        line, game = best
        lines.append(line)
    return lines
