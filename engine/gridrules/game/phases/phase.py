"""What all kinds of phase share: a queue of players who take turns until they pass."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, ClassVar, Final, NamedTuple

from gridrules.game.moves import PASS, VERBS, IllegalMove, Move, Option
from gridrules.language.syntax import Rule
from gridrules.language.types import Type
from gridrules.model.hooks import UnusableValue
from gridrules.model.naming import UnknownName, decode, look_up
from gridrules.model.played_owners import mover_for
from gridrules.model.state import State
from gridrules.model.world import World

# The stages of a turn. Each sets off at most one event, so that the questions which it asks come before the next.
NEXT_TURN: Final = "next turn"
TURN_OPEN: Final = "turn open"
MOVED: Final = "moved"
TURN_CLOSED: Final = "turn closed"


class Handler(NamedTuple):
    """How a move is taken. `check` changes nothing: it raises IllegalMove, or returns what `apply` needs."""

    check: Callable[[State, Move], Any]
    apply: Callable[[State, Any], None]


# By decision, then by the move's verb.
Handlers = dict[str, dict[str, Handler]]


def number_of(world: World, kind: str, name: object) -> int:
    """The engine's number for a thing that a move names. Raises IllegalMove if there is none."""
    number = world.things[kind].get(name)
    if number is not None:
        return number
    try:
        return look_up(world.things[kind], kind, name)
    except UnknownName as problem:
        raise IllegalMove(str(problem)) from None


def plant_named(s: State, name: Any) -> int | None:
    """The engine's number for the plant that a move names, if there is one."""
    if not s.world.renamed:
        return name if name in s.world.burns else None
    try:
        plant: int = decode(s, Type("plant"), name)
    except UnknownName:
        return None
    return plant


class Phase:
    """A kind of phase, under one set of rules. It keeps nothing of any one game: that is all in the state.

    A subclass gives the `verb` of its move, lists the legal ones in `actions`, and takes one by `check` and `apply`.
    """

    verb: ClassVar[str]

    def __init__(self, world: World, reset_turn: Callable[[State], None] | None) -> None:
        self.world = world
        self.reset_turn = reset_turn
        # Whether a rule can end a turn before the player passes.
        self.may_end_early = world.hooks["turn_over"].overridden or world.hooks["finished"].overridden
        self._pass_guard: Callable[[State, int], Rule | None] | None
        self._pass_guard = getattr(world.guard, VERBS[self.verb].pass_guard or "")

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
            s.ran, s.power_made, s.paid_for = (), {}, {}
            return
        player = world.override.next_to_act(s) if world.override.next_to_act else s.waiting[0]
        if player is None:
            player = s.waiting[0]
        elif player not in s.waiting:
            raise UnusableValue(f"`next_to_act` is {s.names[player]}, who is not waiting", "next_to_act")
        if self.reset_turn:
            self.reset_turn(s)
        if player >= world.players and mover_for(s, player) is None:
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
        """Have `after_move` see whether the turn goes on. Call it before the move's event, which may end the game."""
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
        """End the player's part in this phase."""
        leave(s, player)
        s.stage, s.decision = TURN_CLOSED, ""

    def rule_against_passing(self, s: State) -> Rule | None:
        return self._pass_guard(s, s.turn) if self._pass_guard else None

    def pass_refusal(self, s: State) -> str | None:
        rule = self.rule_against_passing(s)
        return rule.says if rule else None

    def options(self, s: State) -> list[Option]:
        return [*self.actions(s)] if self.pass_refusal(s) else [*self.actions(s), PASS]

    def handlers(self) -> Handlers:
        return {self.verb: {self.verb: Handler(self.check, self.apply), "pass": Handler(self.check_pass, self.finish)}}

    def check_pass(self, s: State, _: Move) -> int:
        if rule := self.rule_against_passing(s):
            raise IllegalMove(rule.says)
        return s.turn

    def cost(self, s: State, player: int, move: Move) -> int:
        return 0

    def actions(self, s: State) -> Iterator[Option]:
        """The legal moves other than `pass`."""
        raise NotImplementedError

    def check(self, s: State, move: Move) -> Any:
        raise NotImplementedError

    def apply(self, s: State, checked: Any) -> None:
        raise NotImplementedError


def leave(s: State, player: int) -> None:
    """Take the player out of those who are waiting."""
    waiting = s.waiting
    if waiting and waiting[0] == player:
        s.waiting = waiting[1:]
    else:
        s.waiting = tuple([other for other in waiting if other != player])


def refuse_if(reason: str | None) -> None:
    if reason:
        raise IllegalMove(reason)
