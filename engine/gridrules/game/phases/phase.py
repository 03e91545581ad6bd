"""What all kinds of phase share: a queue of players who take turns until they pass."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, ClassVar, Final

from gridrules.game.moves import PASS, VERBS, IllegalMove, Move, Option
from gridrules.language.runtime import Failure
from gridrules.language.types import Type
from gridrules.model.naming import UnknownName, decode, look_up
from gridrules.model.state import State
from gridrules.model.world import World

# What a phase does when it next resumes. Each stage sets off at most one event, so that questions come between.
NEXT_TURN: Final = 0
TURN_OPEN: Final = 1
MOVED: Final = 2
TURN_CLOSED: Final = 3

# A move is taken in two parts. The first changes nothing: it raises IllegalMove, or returns what the second needs.
# The second returns how many tokens of a `buy FUEL N` it left to be bought singly, if any.
Handler = tuple[Callable[[State, Move], Any], Callable[[State, Any], int | None]]
# By decision, then by the move's verb.
Handlers = dict[str, dict[str, Handler]]


def number_of(world: World, kind: str, name: object) -> int:
    number = world.things[kind].get(name)
    if number is not None:
        return number
    try:
        return look_up(world.things[kind], kind, name)
    except UnknownName as problem:
        raise IllegalMove(str(problem)) from None


def plant_named(s: State, name: Any) -> int:
    """The engine's number for the plant that a move names; -1, which nobody owns or offers, if there is none."""
    if not s.world.renamed:
        return name if name in s.world.burns else -1
    try:
        plant: int = decode(s, Type("plant"), name)
    except UnknownName:
        return -1
    return plant


class Phase:
    verb: ClassVar[str]
    # The event that passing sets off, if there is one.
    pass_event: ClassVar[str] = "turn_end"

    def __init__(self, world: World, reset_turn: Callable[[State], None] | None) -> None:
        self.world = world
        self.reset_turn = reset_turn
        self.may_end_early = world.hooks["turn_over"].overridden or world.hooks["finished"].overridden
        between_turns = (reset_turn, world.override.next_to_act, world.event.turn_start, world.event.turn_end)
        self._straight_on = not any(between_turns) and not getattr(world.event, self.pass_event)
        self.pass_refused: Callable[[State, int], str | None] | None
        self.pass_refused = getattr(world.guard, VERBS[self.verb].pass_guard or "")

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
            s.ran = s.ran_and_left = ()
            return
        player = world.override.next_to_act(s) if world.override.next_to_act else s.waiting[0]
        if player is None:
            player = s.waiting[0]
        elif player not in s.waiting:
            raise Failure(f"`next_to_act` is {s.names[player]}, who is not waiting")
        if self.reset_turn:
            self.reset_turn(s)
        if player >= world.players:
            self.automatic_turn(s, player)
            return
        s.turn, s.stage = player, TURN_OPEN
        if world.event.turn_start:
            world.event.turn_start(s, player)
        else:
            s.decision = self.verb

    def automatic_turn(self, s: State, owner: int) -> None:
        leave(s, owner)
        if self.world.event.automatic_turn:
            self.world.event.automatic_turn(s, owner)

    def moved(self, s: State) -> None:
        """Have `after_move` run. Call it before the move's event, which may end the game."""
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
        waiting = s.waiting
        if self._straight_on and len(waiting) > 1 and waiting[0] == player and waiting[1] < self.world.players:
            s.waiting, s.turn = waiting[1:], waiting[1]
            s.stage, s.decision = TURN_OPEN, self.verb
        else:
            leave(s, player)
            s.stage, s.decision = TURN_CLOSED, ""

    def pass_refusal(self, s: State) -> str | None:
        return self.pass_refused(s, s.turn) if self.pass_refused else None

    def options(self, s: State) -> list[Option]:
        return [*self.actions(s)] if self.pass_refusal(s) else [*self.actions(s), PASS]

    def handlers(self) -> Handlers:
        return {self.verb: {self.verb: (self.check, self.apply), "pass": (self.check_pass, self.finish)}}

    def check_pass(self, s: State, _: Move) -> int:
        if self.pass_refused and (reason := self.pass_refused(s, s.turn)):
            raise IllegalMove(reason)
        return s.turn

    def cost(self, s: State, player: int, move: Move) -> int:
        return 0

    def actions(self, s: State) -> Iterator[Option]:
        """The legal moves other than `pass`."""
        raise NotImplementedError

    def check(self, s: State, move: Move) -> Any:
        raise NotImplementedError

    def apply(self, s: State, checked: Any) -> int | None:
        raise NotImplementedError


def leave(s: State, player: int) -> None:
    waiting = s.waiting
    if waiting and waiting[0] == player:
        s.waiting = waiting[1:]
    else:
        s.waiting = tuple([other for other in waiting if other != player])


def require(reason: str | None) -> None:
    if reason:
        raise IllegalMove(reason)
