"""How the packages above `game` look inside rulesets, games and views. What they get holds every secret."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar, TypeVarTuple

from gridrules.game.game import Game
from gridrules.game.ruleset import Ruleset
from gridrules.game.start import Start
from gridrules.game.view import View
from gridrules.model.state import State
from gridrules.ruleset.layers import Stack
from gridrules.ruleset.program import Program
from gridrules.source.located import NOWHERE

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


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


def evaluate(game: Game | View, query: Callable[[State, *Arguments], T], *arguments: *Arguments) -> T:
    """Run something that may call rules, on the true state. A rule that fails raises RuleError."""
    return (game if isinstance(game, View) else game.view(None))._ask(query, *arguments)
