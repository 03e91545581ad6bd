"""Runs one record as a test."""

from __future__ import annotations

from collections.abc import Iterator

from gridrules.conformance.expectations import mismatches
from gridrules.game.failures import RuleError
from gridrules.game.game import Game
from gridrules.game.moves import IllegalMove
from gridrules.game.records import Line, Record, play_line
from gridrules.game.ruleset import Ruleset
from gridrules.source.diagnostics import Diagnostic
from gridrules.source.yaml_writer import flow_yaml


def run_record(record: Record, ruleset: Ruleset) -> list[Diagnostic]:
    """The failures of the first line that does not hold. A record that makes no sense raises RulesetError."""
    try:
        game = record.start(ruleset)
        for line in record.lines:
            if failures := list(check_line(game, line)):
                return failures
    except RuleError as problem:
        return [problem.diagnostic]
    return []


def check_line(game: Game, line: Line) -> Iterator[Diagnostic]:
    if line.facts is not None:
        for where, what, expected, found in mismatches(game, line.facts):
            yield Diagnostic("mismatch", f"{what}: expected {flow_yaml(expected)}, found {flow_yaml(found)}", where)
        return
    try:
        play_line(game, line)
    except IllegalMove as refusal:
        if line.kind == "move":
            yield Diagnostic("refused", f"expected `{line.move}` to be played, but: {refusal.reason}", line.where)
        elif line.because and line.because not in refusal.reason:
            message = f"expected a reason with '{line.because}', found '{refusal.reason}'"
            yield Diagnostic("wrong-reason", message, line.where)
    else:
        if line.kind == "refuse":
            yield Diagnostic("not-refused", f"expected `{line.move}` to be refused, but it was played", line.where)
