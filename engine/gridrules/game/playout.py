"""The quick way to have bots finish a game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from gridrules.game.game import Game
from gridrules.game.machine import OVER
from gridrules.game.moves import as_move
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
    lent = [None if getattr(bot, "keeps_views", True) else View(game, s, seat) for seat, bot in enumerate(bots)]
    choosers = [bot.choose for bot in bots]
    pc, round_number, phase, moves_left = -1, -1, (-1, -1), 0
    while True:
        moves_left -= 1
        if s.pc != pc or s.round != round_number:
            moves_left = MAX_MOVES_PER_PHASE
            if s.round > max_rounds:
                return
            pc, round_number = s.pc, s.round
            if on_phase and (round_number, s.phase) != phase:
                phase = round_number, s.phase
                on_phase(s)
        if s.decision == OVER:
            return
        if not moves_left:
            raise game._failure(Failure(f"the phase {game.phase} is not over after {MAX_MOVES_PER_PHASE:,} moves"))
        seat = s.questions[0][1] if s.questions else s.turn
        view = lent[seat]
        move = choosers[seat](view) if view else as_move(choosers[seat](View(game, s.copy(), seat)))
        s.work = MAX_WORK
        try:
            play(s, move)
        except Exception as problem:
            raise game._recover(problem, seat, move) from None
        game._history = (seat, move, game._history)
