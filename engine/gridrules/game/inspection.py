"""How the packages above `game` look inside rulesets, games and views. What they get holds every secret."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar, TypeVarTuple

from gridrules.game import machine
from gridrules.game.game import Game
from gridrules.game.moves import Move
from gridrules.game.narration import Account
from gridrules.game.ruleset import Ruleset
from gridrules.game.start import Start
from gridrules.game.view import View
from gridrules.model.bidding import least_bid
from gridrules.model.effects import Effect, Fired
from gridrules.model.state import State
from gridrules.ruleset.layers import Stack
from gridrules.ruleset.program import Program
from gridrules.source.located import NOWHERE

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
BUILD = "pure Python" if machine.__file__.endswith(".py") else "compiled"


def stack_of(ruleset: Ruleset) -> Stack:
    """The files that the ruleset was read from."""
    return ruleset._stack


def usual_count(ruleset: Ruleset) -> int:
    """How many play unless somebody says."""
    return ruleset._usual_count


def program_for(ruleset: Ruleset, players: int | None = None) -> Program:
    return ruleset._program(ruleset._usual_count if players is None else players)


def with_programs(ruleset: Ruleset, programs: Iterable[Program]) -> Ruleset:
    """The ruleset, with these programs in place of its own for their player counts."""
    twin = Ruleset.__new__(Ruleset)
    vars(twin).update(vars(ruleset), _programs={program.world.players: program for program in programs})
    return twin


def start_game(ruleset: Ruleset, record: Mapping[str, Any]) -> Game:
    """The record's game before its first move."""
    return ruleset._start(
        record["players"], record.get("seed", 0), record.get("deal", {}), record.get("given"), NOWHERE
    )


def ruleset_of(view: View) -> Ruleset:
    return view._game.ruleset


def program_of(game: Game | View) -> Program:
    return game._machine.program


def start_of(game: Game) -> Start:
    return game._start


def state_of(game: Game | View) -> State:
    return game._state


def listen(game: Game) -> list[Effect]:
    """The effect log of the game from now on. Its copies and samples report nothing."""
    log = game._own_state().log = list[Effect]()
    return log


def heard_from_start(ruleset: Ruleset, start: Start, log: list[Effect]) -> Game:
    """A new game under instrumented rules, which reports to the log from its deal on."""
    return Game(ruleset, ruleset._program(len(start.players)).instrumented, start, log=log)


def logged_game(ruleset: Ruleset, start: Start, log: list[Effect]) -> Game:
    """A new game under the usual rules, which reports its payments and milestones to the log from its deal on."""
    return Game(ruleset, ruleset._program(len(start.players)), start, log=log)


def fired_by(view: View, query: Callable[[State], object]) -> list[Fired]:
    """The rules that fire to answer the query."""
    world = view._machine.program.instrumented.world
    s = State.from_plain(world, view._state.plain())
    s.log = []
    query(s)
    return [effect for effect in s.log if isinstance(effect, Fired)]


def play_logged(game: Game, move: Move | str) -> Account:
    """Make a move as `Game.play` does, and give the account of it."""
    move, before, twin = game._machine.read(move), game.view(None), game._under(game._program.instrumented)
    log = listen(twin)
    twin.play(move)
    after = twin._under(game._program)
    game._state, game._history, game._views = after._state, after._history, []
    return Account(move, before, log, game.view(None))


def evaluate(game: Game | View, query: Callable[[State, *Arguments], T], *arguments: *Arguments) -> T:
    """Run something that may call rules, on the true state. A rule that fails raises RuleError."""
    return (game if isinstance(game, View) else game.view(None))._ask(query, *arguments)


def if_known(view: View, query: Callable[[State, *Arguments], T], *arguments: *Arguments) -> T | None:
    """Like `evaluate`, but None if the result depends on something that the viewer cannot see."""
    return view._if_known(query, *arguments)


def least_amount(view: View, plant: int | str) -> int:
    """The least that the viewer could offer for the plant, or bid in its auction, whether or not they may."""
    return view._without_secrets(least_bid, view._owner(None), view._number("plant", plant))
