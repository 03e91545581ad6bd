"""How the simple bot answers a question or picks an action: at random, among those that are not plainly bad."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from gridrules.bots.trials import REFUSALS, Goods, Random, TriedMove, assets_of, goods_of, outcomes, score_of
from gridrules.game.game import Game
from gridrules.game.moves import Move

MOST_TRIED = 6
# The part of its money that the bot will spend on something whose worth it cannot tell.
STAKE = 0.4


class _Result(NamedTuple):
    moves: tuple[Move, ...]
    score: int
    goods: Goods
    assets: tuple[Any, ...]

    def beats(self, other: _Result) -> bool:
        """Better in some way and worse in none."""
        own, theirs = (self.score, *self.goods), (other.score, *other.goods)
        comparable = self.assets == other.assets or other.moves[0] in REFUSALS
        return comparable and own != theirs and all(a >= b for a, b in zip(own, theirs, strict=True))


def fair_line(sample: Game, moves: Sequence[Move], random: Random, usual: Move | None = None) -> tuple[Move, ...]:
    """Picks one of the moves, with the answers that follow it; or none, if they do no better than the `usual` one."""
    me, tried = sample.turn, outcomes(sample, moves, MOST_TRIED, random)
    if broken := [line for line, game in tried if game is None]:
        return broken[0]  # steering round a broken rule would hide it from its author
    results = []
    for line, game in [*([TriedMove((usual,), sample)] if usual else []), *tried]:
        assert game
        view = game.view(me)
        results.append(_Result(line, score_of(game, me), goods_of(view), assets_of(view)))
    results = [result for result in results if not any(other.beats(result) for other in results)]
    if not results:
        return ()
    first, richest = results[0], max([result.goods for result in results], key=lambda goods: goods.wealth)

    def is_fair(result: _Result) -> bool:
        may_be_worth_more = result is first or result.assets != first.assets
        return result.goods.wealth >= richest.wealth - (STAKE * richest.money if may_be_worth_more else 0)

    fair = [result.moves for result in results if is_fair(result)]
    line = fair[int(random() * len(fair))]
    return () if line == (usual,) else line
