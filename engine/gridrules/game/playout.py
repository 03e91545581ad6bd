"""The one loop in which bots play."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from gridrules.game.game import Game
from gridrules.game.machine import OVER
from gridrules.game.moves import Move
from gridrules.game.view import View
from gridrules.language.runtime import MAX_NUMBER
from gridrules.model.hooks import UnusableValue
from gridrules.model.state import State

MAX_MOVES_PER_PHASE = 10_000


def play_out(
    game: Game,
    bots: Sequence[Any],
    max_rounds: int = MAX_NUMBER,
    *,
    on_phase: Callable[[State], None] | None = None,
    until: Callable[[], object] | None = None,
    play: Callable[[Move], object] | None = None,
) -> None:
    """Play until the game or round `max_rounds` is over, a seat whose bot is None must move, or `until` says so.

    `on_phase` sees the state at the first decision of each phase, and at the end; it must not keep it. `play` makes
    each move in place of `Game.play`. A bot with `keeps_views = False` (as our own have) is lent one view that
    follows the game, instead of a snapshot at each move, and is trusted to return well-formed Moves. A bot that is to
    move for an automatic owner is given that owner's view.
    """
    play = play or game._make
    lent = [None if getattr(bot, "keeps_views", True) else View(game, game._state, n) for n, bot in enumerate(bots)]
    round_number: int | None = None
    phase: int | None = None
    moves_left = 0
    while True:
        s = game._state
        if s.phase != phase or s.round != round_number:
            round_number, phase, moves_left = s.round, s.phase, MAX_MOVES_PER_PHASE
            if round_number > max_rounds:
                return
            if on_phase:
                on_phase(s)
        seat = s.mover
        if (until is not None and until()) or s.decision == OVER or bots[seat] is None:
            return
        moves_left -= 1
        if moves_left < 0:
            message = f"the phase {game.phase} is not over after {MAX_MOVES_PER_PHASE:,} moves"
            raise game._failure(UnusableValue(message, "turn_over", "next_to_act", "may_buy_again"))
        if s.proxy is not None:
            play(game._machine.read(bots[seat].choose(game.view(game.actor))))
        elif (view := lent[seat]) is not None:
            view._state = s
            view._guesswork = None
            play(bots[seat].choose(view))
        else:
            play(game._machine.read(bots[seat].choose(game.view(s.names[seat]))))
