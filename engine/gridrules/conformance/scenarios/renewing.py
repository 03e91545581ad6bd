"""Brings a scenario up to date with rules that were changed on purpose."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from gridrules.game.game import Game
from gridrules.game.inspection import evaluate, program_for, program_of
from gridrules.game.moves import IllegalMove
from gridrules.game.positions.facts import facts_of
from gridrules.game.positions.reader import Written, only_keys
from gridrules.game.records.reader import Line, Record, play_line
from gridrules.game.ruleset import Ruleset
from gridrules.source.diagnostics import RulesetError
from gridrules.source.located import Location, Map, plain_copy
from gridrules.source.yaml_reader import parse_yaml_documents
from gridrules.source.yaml_writer import dump_yaml

Data = dict[str, Any]


class Renewed(NamedTuple):
    """`cut_at` is the move that can no longer be made, with the reason. It is left out, with all that follows it."""

    data: Data
    cut_at: tuple[Line, str] | None
    # The refusals that it expected, of moves that are now allowed.
    now_allowed: list[Line]
    # The keys of `given` and `expect` that could not be kept.
    left_out: list[str]


def renewed(record: Record, ruleset: Ruleset) -> Renewed:
    """The same start and the same moves, expecting what now comes of them. What no longer exists is left out.

    Raises RulesetError if its position can no longer be set up, and RuleError if a rule fails.
    """
    data = plain_copy(record.data)
    data.pop("fingerprint", None)
    start = Map(record.where)
    start.update(record.data)
    left_out: list[str] = []
    if "given" in data:
        known = facts_of(program_for(ruleset, record.player_count)).given
        left_out += [key for key in data["given"] if key not in known]
        start["given"] = only_keys(record.data["given"], [key for key in data["given"] if key in known])
        data["given"] = plain_copy(start["given"])
    game = Record(start, record.lines).start(ruleset)
    written, data["play"] = data.get("play") or [], []
    now_allowed: list[Line] = []
    for line, item in zip(record.lines, written, strict=True):
        if line.facts is not None:
            if expected := _expected_now(game, line.facts):
                data["play"].append({"expect": expected})
            left_out += [key for key in line.facts if key not in expected]
        elif line.kind == "move":
            if (reason := _refusal(game, line)) is not None:
                return Renewed(data, (line, reason), now_allowed, left_out)
            data["play"].append(item)
        elif (reason := _refusal(game.copy(), line)) is None:
            now_allowed.append(line)
        else:
            data["play"].append(item | {"because": reason} if line.because and line.because not in reason else item)
    return Renewed(data, None, now_allowed, left_out)


def _refusal(game: Game, line: Line) -> str | None:
    """Makes the move, or says why it cannot be made."""
    try:
        play_line(game, line)
    except IllegalMove as refusal:
        return refusal.reason
    return None


def _expected_now(game: Game, facts: Map) -> Data:
    """Each fact in the first form that holds. One that has no such form is left out."""
    expected = {}
    for key in facts:
        for value in _forms(game, facts, key):
            if _holds(game, {key: value}):
                expected[key] = value
                break
    return expected


def _forms(game: Game, facts: Map, key: str) -> Iterator[Any]:
    """The fact as it is written, with what is found in place of what differs; then as a kept scenario would have it."""
    known = facts_of(program_of(game))
    with suppress(RulesetError):  # it names something that is gone
        mismatches = evaluate(game, known.mismatches, only_keys(facts, [key]))
        yield _with_found(Written(facts, key), {mismatch.where: mismatch.found for mismatch in mismatches})
    fact = known.expected.get(key)
    if fact and (fact.write or fact.in_expect != "never"):
        now = evaluate(game, fact.written)
        yield _as_much_of(now, facts[key]) if fact.by and now else now


def _with_found(written: Written, found: dict[Location, Any]) -> Any:
    if written.where in found:
        return found[written.where]
    if isinstance(written.value, Map):
        return {key: _with_found(Written(written.value, key), found) for key in written.value}
    return plain_copy(written.value)


def _holds(game: Game, facts: Data) -> bool:
    """Whether they hold once they are saved and read again."""
    try:
        (saved,) = parse_yaml_documents(dump_yaml(facts), "")
        return not evaluate(game, facts_of(program_of(game)).mismatches, saved)
    except RulesetError:
        return False


def _as_much_of(now: Data, written: Any) -> Data:
    """The entries of the things, such as players, that the scenario speaks of."""
    spoken_of = {name: entry for name, entry in now.items() if isinstance(written, dict) and str(name) in written}
    return spoken_of or now
