"""The quick way to have bots finish a game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import repeat
from typing import Any

from gridrules.game.game import Game
from gridrules.game.machine import OVER
from gridrules.game.moves import Move, as_move
from gridrules.game.view import View
from gridrules.language.runtime import MAX_WORK, Failure
from gridrules.model.state import State

MAX_MOVES_PER_PHASE = 10_000


def play_out(game: Game, bots: Sequence[Any], max_rounds: int, on_phase: Callable[[State], None] | None = None) -> None:
    """Play until the game is over or round `max_rounds` is. The bots are by seat.

    `on_phase` sees the state at the first decision of each phase, and at the end; it must not keep it.
    This is `Game.play` in a loop, except that a bot with `keeps_views = False` (as our own have) is lent one
    view that follows the game, instead of a snapshot at each move, and is trusted to return well-formed Moves.
    """
    s, play = game._own_state(), game._machine.play
    views = [View(game, s, seat) for seat in range(len(bots))]
    choosers = [_with_snapshots(bot) if getattr(bot, "keeps_views", True) else bot.choose for bot in bots]
    phase = None
    while s.round <= max_rounds:
        pc, round_number = s.pc, s.round
        if on_phase and (round_number, s.phase) != phase:
            phase = round_number, s.phase
            on_phase(s)
        if s.decision == OVER:
            return
        for _ in repeat(None, MAX_MOVES_PER_PHASE):
            seat = s.questions[0][1] if s.questions else s.turn
            move = choosers[seat](views[seat])
            s.work = MAX_WORK
            try:
                play(s, move)
            except Exception as problem:
                raise game._recover(problem, seat, move) from None
            game._history = (seat, move, game._history)
            if s.pc != pc or s.round != round_number:
                break
        else:
            raise game._failure(Failure(f"the phase {game.phase} is not over after {MAX_MOVES_PER_PHASE:,} moves"))


def _with_snapshots(bot: Any) -> Callable[[View], Move]:
    return lambda view: as_move(bot.choose(View(view._game, view._state.copy(), view._seat)))
