"""Playing on with nothing bought but fuel, which shows what a position earns with no luck or rivalry in the way."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from gridrules.bots.simple import SimpleBot
from gridrules.bots.trials import OPEN_TO_ACTIONS, REFUSALS, assets_of, goods_of, least_move
from gridrules.game.game import Game
from gridrules.game.moves import PASS, Move
from gridrules.game.playout import play_out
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
    coaster = _Coaster(game, me, on_turn)
    while True:
        round_number, before = game.round, game.view(me).money() or 0
        coaster.begin_round()
        play_out(game, [coaster] * len(game.players), round_number, until=coaster.has_played_too_long)
        if game.over or game.round == round_number:
            return
        gained = (game.view(me).money() or 0) - before
        yield Takings(gained + coaster.fuel_bill, min(coaster.output, game.view(me).network_size()))


class _Coaster:
    """Plays every seat, and adds up what one player pays for fuel and makes from it in a round."""

    keeps_views = False

    def __init__(self, game: Game, me: str, on_turn: Callable[[Game], None] | None) -> None:
        self._game, self._me, self._on_turn = game, me, on_turn
        self._routine, self._phase = SimpleBot(0), ""
        self._has_actions = bool(game.view(me).actions)
        self.begin_round()

    def begin_round(self) -> None:
        self.fuel_bill = self.output = self._moves = 0

    def has_played_too_long(self) -> bool:
        return self._moves >= MOST_MOVES_A_ROUND

    def choose(self, view: View) -> Move:
        self._moves += 1
        is_mine = view.player == self._me
        if is_mine and self._on_turn and view.phase != self._phase:
            self._phase = view.phase
            self._on_turn(self._game)
        # Rivals accept no gift, since trying an answer is slow and hardly bears on the player.
        move = self._routine_move(view) or (is_mine and self._gift(view)) or _idle_move(view)
        if is_mine and move.verb == "buy":
            self.fuel_bill += view.cost(move)
        elif is_mine and move.verb == "run":
            self.output += view.plant(move.what).powers
        return move

    def _routine_move(self, view: View) -> Move | None:
        """What it takes to keep the plants running."""
        decision, routine = view.decision, self._routine
        if decision == "choose":
            return routine.planned_answer(view)
        if decision in ("buy", "run", "scrap") and (move := routine.usual_move(view)):
            return move
        return routine.waking_move(view, self._game) if self._has_actions and decision in OPEN_TO_ACTIONS else None

    def _gift(self, view: View) -> Move | None:
        moves = list(view.legal_moves()) if view.decision == "choose" else []
        if not any(move in REFUSALS for move in moves):
            return None
        return next((move for move in moves[:2] if move not in REFUSALS and _is_gift(self._game, view, move)), None)


def _idle_move(view: View) -> Move:
    if view.decision == "choose":
        moves = list(view.legal_moves())
        return next((move for move in moves if move in REFUSALS), moves[0])
    return PASS if view.may_pass else least_move(view.legal_moves().options[0])


def _is_gift(game: Game, before: View, move: Move) -> bool:
    trial = game.copy()
    trial.play(move)
    after = trial.view(before.player)
    old, new = goods_of(before), goods_of(after)
    only_money_differs = new._replace(money=old.money) == old and assets_of(after) == assets_of(before)
    return new.money > old.money and only_money_differs
