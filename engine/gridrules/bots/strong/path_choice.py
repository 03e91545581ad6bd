"""Which of several paths that cost the same to take to a house, where rules care. Each is tried on a sample."""

from __future__ import annotations

import math
from collections.abc import Callable

from gridrules.bots.strong.position_worth import ENVY
from gridrules.bots.trials import Random, sample_of
from gridrules.game.failures import RuleError
from gridrules.game.game import Game
from gridrules.game.inspection import evaluate, program_of, state_of
from gridrules.game.machine import machine_of
from gridrules.game.moves import IllegalMove, Move
from gridrules.game.view import View

# A path is also judged by the prices of so many of the cheapest houses after it, which count for this part.
NEXT_HOUSES, NEXT_HOUSES_SHARE = 3, 0.3


def by_best_path(build: Callable[[View], Move | None], random: Random, view: View) -> Move | None:
    """The house that `build` wants, by the path that leaves the builder best off."""
    move = build(view)
    if move is None or move.via is not None:
        return move
    program = program_of(view)
    others = evaluate(view, machine_of(program).building.by_other_paths, program.world.things["city"][move.what])
    if not others or not (sample := sample_of(view, random)):
        return move
    return max([move, *others], key=lambda tried: _worth_after(sample, tried))


def _worth_after(sample: Game, move: Move) -> float:
    owner, game = state_of(sample).turn, sample.copy()
    try:
        game.play(move)
        prices = evaluate(game, machine_of(program_of(game)).building.search.prices, owner)
    except IllegalMove:  # under this guess at what is hidden
        return -math.inf
    except RuleError:  # steering round a broken rule would hide it from its author
        return math.inf
    money = state_of(game).money
    rivals = (sum(money) - money[owner]) / max(len(money) - 1, 1)
    return money[owner] - ENVY * rivals - NEXT_HOUSES_SHARE * sum(sorted(prices.values())[:NEXT_HOUSES])
