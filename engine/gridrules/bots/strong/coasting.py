"""Playing on with nothing bought but fuel, which shows what a position earns with no luck or rivalry in the way."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from gridrules.bots.simple import SimpleBot
from gridrules.bots.trials import OPEN_TO_ACTIONS, REFUSALS, assets_of, goods_of, least_move
from gridrules.game.game import Game
from gridrules.game.moves import PASS, Move
from gridrules.game.view import View

MOST_MOVES_A_ROUND = 400


class Takings(NamedTuple):
    """One player's round: the money that came in before fuel was paid for, and the cities that they ran plants for."""

    money: int
    powered: int


def coast(game: Game, me: str, on_turn: Callable[[Game], None] | None = None) -> Iterator[Takings]:
    """Plays on, and yields each round that is played to its end, starting with what is left of this one.

    `on_turn` sees the game at the player's first decision of each phase.
    """
    routine, seen = SimpleBot(0), ""
    while True:
        round_number, money, output = game.round, -(game.view(me).money() or 0), 0
        for _ in range(MOST_MOVES_A_ROUND):
            if game.over or game.round != round_number:
                break
            view = game.view(game.actor)
            if on_turn and view.player == me and view.phase != seen:
                seen = view.phase
                on_turn(game)
            move = _idle_move(game, view, routine, is_mine=view.player == me)
            if view.player == me and move.verb in ("buy", "run"):
                money += view.cost(move)
                output += view.plant(move.what).powers if move.verb == "run" else 0
            del view  # the game would copy its state for a view that is still held
            game.play(move)
        if game.over or game.round == round_number:
            return
        yield Takings(money + (game.view(me).money() or 0), min(output, game.view(me).network_size()))


def _idle_move(game: Game, view: View, routine: SimpleBot, is_mine: bool) -> Move:
    """Rivals accept no gift, since trying an answer is slow and hardly bears on the player."""
    decision = view.decision
    if decision in ("buy", "run", "scrap") and (move := routine.usual_move(view)):
        return move
    if decision == "choose" and (move := routine.planned_answer(view)):
        return move
    if view.actions and decision in OPEN_TO_ACTIONS and (move := routine.waking_move(view, game)):
        return move
    if decision == "choose":
        moves = list(view.legal_moves())
        refusal = next((move for move in moves if move in REFUSALS), None)
        if refusal is None:
            return moves[0]
        gifts = (move for move in moves[:2] if is_mine and move != refusal and _is_gift(game, view, move))
        return next(gifts, refusal)
    return PASS if view.may_pass else least_move(view.legal_moves().options[0])


def _is_gift(game: Game, before: View, move: Move) -> bool:
    trial = game.copy()
    trial.play(move)
    after = trial.view(before.player)
    old, new = goods_of(before), goods_of(after)
    only_money_differs = new._replace(money=old.money) == old and assets_of(after) == assets_of(before)
    return new.money > old.money and only_money_differs
