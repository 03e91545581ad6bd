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


def waking_line(view: View, worth: Callable[[int], float], random: Random) -> Line:
    """The action, with its choices, that gains most by letting the viewer's plants run; empty if none pays.

    `worth` says in money what it is worth to be able to power so many cities.
    """
    owner = state_of(view).decider
    if not (state_of(view).world.guard.run and if_known(view, lambda s: _output(s, owner, idle=True))):
        return ()
    if not ((actions := actions_of(view)) and (sample := sample_of(view, random))):
        return ()

    def usable(game: Game) -> int:
        return evaluate(game, lambda s: _output(s, owner, idle=False))

    best, most, before = Line(), 0.0, usable(sample)
    for line, game in (tried for action in actions for tried in outcomes(sample, [action], MOST_TRIED, random)):
        if game and (after := usable(game)) > before:
            gain = worth(after) - worth(before) + state_of(game).money[owner] - state_of(sample).money[owner]
            if gain > most:
                best, most = line, gain
    return best
