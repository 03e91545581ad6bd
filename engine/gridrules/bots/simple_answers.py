"""How the simple bot answers a question or picks an action: at random, among those that are not plainly bad."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from gridrules.bots.trials import REFUSALS, Goods, Random, TriedMove, goods_of, marks_of, outcomes, score_of
from gridrules.game.game import Game
from gridrules.game.moves import Move

MOST_TRIED = 6
# The part of its money that the bot will spend on something whose worth it cannot tell.
STAKE = 0.4


class _Result(NamedTuple):
    moves: tuple[Move, ...]
    score: int
    goods: Goods
    marks: tuple[Any, ...]

    def beats(self, other: _Result) -> bool:
        """Better in some way and worse in none."""
        own, theirs = (self.score, *self.goods), (other.score, *other.goods)
        comparable = self.marks == other.marks or other.moves[0] in REFUSALS
        return comparable and own != theirs and all(a >= b for a, b in zip(own, theirs, strict=True))


def fair_line(sample: Game, moves: Sequence[Move], random: Random, usual: Move | None = None) -> tuple[Move, ...]:
    """One of the moves, with the answers that follow it; or none, if they do no better than the `usual` one."""
    me, tried = sample.turn, outcomes(sample, moves, MOST_TRIED, random)
    if broken := [line for line, game in tried if game is None]:
        return broken[0]  # steering round a broken rule would hide it from its author
    results = []
    for line, game in [*([TriedMove((usual,), sample)] if usual else []), *tried]:
        assert game
        view = game.view(me)
        results.append(_Result(line, score_of(game, me), goods_of(view), marks_of(view)))
    results = [each for each in results if not any(other.beats(each) for other in results)]
    if not results:
        return ()
    richest = max([each.goods for each in results], key=lambda goods: goods.wealth)
    stake = STAKE * richest.money
    fair = [
        each.moves
        for each in results
        if each.goods.wealth >= richest.wealth - (stake if each.marks != results[0].marks or each is results[0] else 0)
    ]
    line = fair[int(random() * len(fair))]
    return () if line == (usual,) else line
