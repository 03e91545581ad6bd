"""The quick way to have bots finish a game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from gridrules.game.game import Game
from gridrules.game.machine import OVER
from gridrules.model.state import State


def play_out(game: Game, bots: Sequence[Any], max_rounds: int, on_phase: Callable[[State], None] | None = None) -> None:
    """Play until the game is over or round `max_rounds` is. The bots are by seat.

    `on_phase` sees the state at the first decision of each phase, and at the end; it must not keep it.
    """
    phase = None
    while True:
        s = game._state
        if s.round > max_rounds:
            return
        if on_phase and (s.round, s.phase) != phase:
            phase = s.round, s.phase
            on_phase(s)
        if s.decision == OVER:
            return
        game.play(bots[s.decider].choose(game.view(s.names[s.decider])))
