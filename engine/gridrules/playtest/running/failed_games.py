"""A game that failed: who is to blame, and a record that leads there."""

from __future__ import annotations

import traceback
from pathlib import Path
from typing import Any, NamedTuple

import gridrules
from gridrules.game.failures import RuleError
from gridrules.game.game import Game
from gridrules.game.inspection import program_for, stack_of
from gridrules.game.moves import IllegalMove
from gridrules.game.records.writer import record_of
from gridrules.game.ruleset import DEFAULT_NAMES, Ruleset
from gridrules.game.start import Start
from gridrules.playtest.running.batch import Batch
from gridrules.source.diagnostics import Diagnostic, RulesetError
from gridrules.source.located import Location

# A compiled module's frames name its file from the package down.
_PACKAGE = (str(Path(gridrules.__file__).parent), "gridrules/", "gridrules\\")


class FailedGame(NamedTuple):
    """Games that failed in the same place have the same `cause`."""

    game: int
    cause: str
    diagnostic: Diagnostic
    record: dict[str, Any]
    rule: str | None = None


def failure_of(batch: Batch, side: int, index: int, game: Game | None, problem: BaseException) -> FailedGame:
    record = problem.record if isinstance(problem, RuleError) else None
    record = record or (game.record() if game else _unplayed(batch, batch.rulesets[side], index))
    if isinstance(problem, RuleError | RulesetError):
        found = problem.diagnostic if isinstance(problem, RuleError) else problem.diagnostics[0]
        rule = problem.rule if isinstance(problem, RuleError) else None
        return FailedGame(index, f"{found.code} {found.where}", found, record, rule)
    frames = traceback.extract_tb(problem.__traceback__)
    in_bot = any(frame.name == "choose" or not frame.filename.startswith(_PACKAGE) for frame in frames)
    bot = batch.seating(index, side)[game.players.index(game.turn)] if game and game.turn else None
    who = f"the bot {bot}, playing {game.turn} in round {game.round}," if game and bot else "the game"
    if isinstance(problem, IllegalMove) and not in_bot:
        found = Diagnostic("illegal-move", f"{who} made an illegal move: {problem}")
        return FailedGame(index, f"{found.code} {bot}", found, record)
    frame = next((frame for frame in reversed(frames) if not frame.filename.startswith(_PACKAGE)), frames[-1])
    code, who = ("bot-failed", who) if in_bot else ("engine-failed", "gridrules itself")
    where = Location(frame.filename, frame.lineno or 1, (frame.colno or 0) + 1)
    found = Diagnostic(code, f"{who} failed: {type(problem).__name__}: {problem}", where)
    return FailedGame(index, f"{code} {where}", found, record)


def crash_of(batch: Batch, ruleset: Ruleset, index: int) -> FailedGame:
    hint = "a bot may have ended its process, or used up the memory"
    found = Diagnostic("worker-died", "every worker that was given this game died", help=hint)
    return FailedGame(index, found.code, found, _unplayed(batch, ruleset, index))


def _unplayed(batch: Batch, ruleset: Ruleset, index: int) -> dict[str, Any]:
    start = Start(DEFAULT_NAMES[: batch.players], batch.game_seed(index))
    return record_of(stack_of(ruleset), program_for(ruleset, batch.players), start, None, ())
