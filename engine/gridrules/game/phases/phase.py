"""What all kinds of phase share: a queue of players who take turns until they pass."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import ClassVar

from gridrules.game.moves import PASS, IllegalMove, Move, Option
from gridrules.language.runtime import Failure
from gridrules.model.naming import UnknownName, look_up
from gridrules.model.state import State
from gridrules.model.world import World

# What a phase does when it next resumes. Each stage sets off at most one event, so that questions come between.
NEXT_TURN, TURN_OPEN, MOVED, TURN_CLOSED = range(4)


def number_of(world: World, kind: str, name: object) -> int:
    try:
        return look_up(world.things[kind], kind, name)
    except UnknownName as problem:
        raise IllegalMove(str(problem)) from None


class Phase:
    """A refused move raises IllegalMove before anything has changed."""

    verb: ClassVar[str]
    pass_guard: ClassVar[str]

    def __init__(self, world: World, reset_turn: Callable[[State], None] | None) -> None:
        self.world = world
        self.reset_turn = reset_turn
        self.may_end_early = bool(world.override.turn_over or world.override.finished)
        self.pass_refused: Callable[..., str | None] | None = getattr(world.guard, self.pass_guard)

    def begin(self, s: State) -> None:
        s.waiting, s.stage = tuple(dict.fromkeys(self.world.value.phase_order(s))), NEXT_TURN

    def resume(self, s: State) -> None:
        """Take one automatic step. It may set `s.decision`, or move `s.pc` past the phase."""
        event = self.world.event
        if s.stage == TURN_CLOSED:
            s.stage = NEXT_TURN
            if event.turn_end:
                event.turn_end(s, s.turn)
                return
        if s.stage == NEXT_TURN:
            self.next_turn(s)
        elif s.stage == MOVED:
            self.after_move(s)
        else:
            s.decision = self.verb

    def next_turn(self, s: State) -> None:
        world = self.world
        if not s.waiting:
            s.pc += 1
            s.ran = ()
            return
        player = world.override.next_to_act(s) if world.override.next_to_act else s.waiting[0]
        if player is None:
            player = s.waiting[0]
        elif player not in s.waiting:
            raise Failure(f"`next_to_act` is {s.names[player]}, who is not waiting")
        if self.reset_turn:
            self.reset_turn(s)
        if player >= world.players:
            leave(s, player)
            if world.event.automatic_turn:
                world.event.automatic_turn(s, player)
            return
        s.turn, s.stage = player, TURN_OPEN
        if world.event.turn_start:
            world.event.turn_start(s, player)
        else:
            s.decision = self.verb

    def moved(self, s: State) -> None:
        """Call before the move's event, which may end the game."""
        if self.may_end_early:
            s.stage, s.decision = MOVED, ""

    def after_move(self, s: State) -> None:
        value, player = self.world.value, s.turn
        if value.finished(s, player):
            self.finish(s, player)
        elif value.turn_over(s, player):
            leave(s, player)
            s.waiting, s.stage = (*s.waiting, player), TURN_CLOSED
        else:
            s.stage, s.decision = TURN_OPEN, self.verb

    def finish(self, s: State, player: int) -> None:
        leave(s, player)
        s.stage, s.decision = TURN_CLOSED, ""

    def pass_refusal(self, s: State) -> str | None:
        return self.pass_refused(s, s.turn) if self.pass_refused else None

    def options(self, s: State) -> Iterator[Option]:
        yield from self.actions(s)
        if not self.pass_refusal(s):
            yield PASS

    def play(self, s: State, move: Move) -> None:
        if move.verb == self.verb:
            self.act(s, move)
        elif move.verb != "pass":
            raise wrong_verb(s, move)
        elif self.pass_refused and (reason := self.pass_refusal(s)):
            raise IllegalMove(reason)
        else:
            self.finish(s, s.turn)

    def actions(self, s: State) -> Iterator[Option]:
        raise NotImplementedError

    def act(self, s: State, move: Move) -> None:
        raise NotImplementedError


def leave(s: State, player: int) -> None:
    waiting = s.waiting
    if waiting and waiting[0] == player:
        s.waiting = waiting[1:]
    else:
        s.waiting = tuple([other for other in waiting if other != player])


def wrong_verb(s: State, move: Move) -> IllegalMove:
    return IllegalMove(f"{s.names[s.turn]} cannot {move.verb} now: it is time to {s.decision}")


def require(reason: str | None) -> None:
    if reason:
        raise IllegalMove(reason)
