"""Brings a scenario up to date with rules that were changed on purpose."""

from __future__ import annotations

from typing import Any, NamedTuple

from gridrules.conformance.scenarios.runner import check_line
from gridrules.game.game import Game
from gridrules.game.inspection import evaluate, program_for, program_of
from gridrules.game.moves import IllegalMove
from gridrules.game.positions.facts import facts_of
from gridrules.game.records.reader import Line, Record, play_line
from gridrules.game.ruleset import Ruleset
from gridrules.source.diagnostics import RulesetError
from gridrules.source.located import Map, plain_copy

Data = dict[str, Any]


class Renewed(NamedTuple):
    """`cut_at` is the move that can no longer be made, with the reason. It is left out, with all that follows it."""

    data: Data
    cut_at: tuple[Line, str] | None
    # The refusals that it expected, of moves that are now allowed.
    now_allowed: list[Line]


def renewed(record: Record, ruleset: Ruleset) -> Renewed:
    """The same start and the same moves, expecting what now comes of them. What no longer exists is left out.

    Raises RulesetError if its position can no longer be set up, and RuleError if a rule fails.
    """
    data = plain_copy(record.data)
    data.pop("fingerprint", None)
    if "given" in data:
        known = facts_of(program_for(ruleset, record.player_count)).given
        data["given"] = {key: value for key, value in data["given"].items() if key in known}
    start = Map(record.where)
    start.update(record.data | ({"given": _only(record.data["given"], data["given"])} if "given" in data else {}))
    game = Record(start, record.lines).start(ruleset)
    written, data["play"] = data.get("play") or [], []
    now_allowed: list[Line] = []
    for line, item in zip(record.lines, written, strict=True):
        if line.facts is not None:
            if expected := _expected_now(game, line, line.facts):
                data["play"].append({"expect": expected})
        elif line.kind == "move":
            if (reason := _refusal(game, line)) is not None:
                return Renewed(data, (line, reason), now_allowed)
            data["play"].append(item)
        elif (reason := _refusal(game.copy(), line)) is None:
            now_allowed.append(line)
        else:
            data["play"].append(item | {"because": reason} if line.because and line.because not in reason else item)
    return Renewed(data, None, now_allowed)


def _refusal(game: Game, line: Line) -> str | None:
    """Makes the move, or says why it cannot be made."""
    try:
        play_line(game, line)
    except IllegalMove as refusal:
        return refusal.reason
    return None


def _only(entries: Map, keys: Any) -> Map:
    kept = Map(entries.where)
    for key in keys:
        kept.put(key, entries[key], entries.key_at(key), entries.at(key))
    return kept


def _expected_now(game: Game, line: Line, facts: Map) -> Data:
    known, expected = facts_of(program_of(game)).expected, {}
    for key, value in facts.items():
        if _holds(game, line._replace(facts=_only(facts, [key]))):
            expected[key] = plain_copy(value)
        elif key in known and (known[key].read or known[key].write):
            now = evaluate(game, known[key].written)
            expected[key] = _as_much_of(now, value) if known[key].by else now
    return expected


def _holds(game: Game, line: Line) -> bool:
    try:
        return not any(check_line(game, line))
    except RulesetError:
        return False


def _as_much_of(now: Data, written: Any) -> Data:
    """The entries of the things, such as players, that the scenario speaks of."""
    spoken_of = {name: entry for name, entry in now.items() if isinstance(written, dict) and str(name) in written}
    return spoken_of or now
