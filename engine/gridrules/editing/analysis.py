"""What is known of one file as it is being written: its problems, and what its names stand for."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from pathlib import Path

from gridrules.conformance.scenarios.discovery import records_in
from gridrules.conformance.scenarios.runner import run_record
from gridrules.editing.index import Occurrence, Symbol, mentions_in
from gridrules.editing.record_mentions import mentions_in_record
from gridrules.game.inspection import program_for, stack_of
from gridrules.game.records.reader import Record
from gridrules.game.ruleset import USUAL_PLAYERS, Ruleset
from gridrules.ruleset.checks import examine, has_errors
from gridrules.ruleset.checks.file_kinds import examine_subject
from gridrules.ruleset.layers import LAYER_FILE, is_path, read_stack
from gridrules.ruleset.parts import player_counts
from gridrules.ruleset.program import Program
from gridrules.source.diagnostics import Diagnostic, RulesetError
from gridrules.source.file_kind import FileKind, apparent_kind
from gridrules.source.located import Location

_MAX_NEIGHBOURS = 50


@dataclass
class Analysis:
    """`ruleset` is the file that this one belongs to. `program` is compiled without any entries that are broken."""

    path: Path
    problems: list[Diagnostic] = field(default_factory=list)
    ruleset: Path | None = None
    program: Program | None = None
    in_records: list[Occurrence] = field(default_factory=list)

    @cached_property
    def mentions(self) -> list[Occurrence]:
        return [*(mentions_in(self.program) if self.program else ()), *self.in_records]

    def is_here(self, where: Location) -> bool:
        return where.file == str(self.path) or os.path.realpath(where.file) == os.path.realpath(self.path)

    def mention_at(self, line: int, column: int) -> Occurrence | None:
        for mention in self.mentions:
            where = mention.where
            if where.line == line and where.column <= column <= where.column + where.length and self.is_here(where):
                return mention
        return None

    def declaration_of(self, symbol: Symbol) -> Location | None:
        """The first in the last file that declares it, since a map can replace an earlier one."""
        places = [mention.where for mention in self.mentions if mention.declares and mention.symbol == symbol]
        return next((where for where in places if where.file == places[-1].file), None)


def analyses(path: Path) -> Iterator[Analysis]:
    """Ever fuller ones, each after a short step of work: at the usual player count, and then at each other."""
    kind = apparent_kind(path)
    if kind is FileKind.RECORD:
        yield from _of_records(path)
    elif kind in (FileKind.OTHER, FileKind.ACCEPTED):
        yield Analysis(path)
    elif ruleset := (path if kind is FileKind.RULESET else _ruleset_using(path)):
        yield from _of_ruleset(path, ruleset)
    else:
        findings = examine_subject(str(path)).findings
        yield Analysis(path, findings.diagnostics, program=_first(findings.recovered))


def _first(programs: Sequence[Program]) -> Program | None:
    return next(iter(programs), None)


def _of_ruleset(path: Path, ruleset: Path) -> Iterator[Analysis]:
    findings = examine(str(ruleset), near_count=USUAL_PLAYERS)
    analysis = Analysis(path, findings.diagnostics, ruleset, _first(findings.recovered))
    yield analysis
    if has_errors(findings.diagnostics) or not (findings.stack and analysis.program):
        return
    for players in player_counts(findings.stack):
        if players != analysis.program.merged.players:
            told = {(problem.code, problem.where) for problem in analysis.problems}
            found = examine(str(ruleset), near_count=players).diagnostics
            analysis.problems += [problem for problem in found if (problem.code, problem.where) not in told]
            yield analysis


def _ruleset_using(path: Path) -> Path | None:
    """The ruleset beside a map or a module, or in the folder above, that names it."""
    real = os.path.realpath(path)
    for folder in (path.parent, path.parent.parent):
        with suppress(OSError):
            neighbours = sorted(filter(is_path, os.listdir(folder)), key=lambda name: name != LAYER_FILE)  # noqa: PTH208
            for other in (folder / name for name in islice(neighbours, _MAX_NEIGHBOURS)):
                if apparent_kind(other) is FileKind.RULESET and real in map(os.path.realpath, _files_of(other)):
                    return other
    return None


def _files_of(ruleset: Path) -> list[str]:
    try:
        return list(map(str, read_stack(str(ruleset)).files))
    except RulesetError as problem:
        return [found.where.file for found in problem.diagnostics]


def _of_records(path: Path) -> Iterator[Analysis]:
    analysis, loaded = Analysis(path), dict[object, Ruleset]()
    for record in records_in(path):
        try:
            if not isinstance(record, Record):
                raise record
            ruleset = record.ruleset(loaded)
            analysis.ruleset = stack_of(ruleset).chain[-1].path
            analysis.program = program_for(ruleset, len(record.data["players"]))
            analysis.in_records += mentions_in_record(record, ruleset)
            analysis.problems += run_record(record, ruleset, analysis.problems)
        except RulesetError as problem:
            analysis.problems += problem.diagnostics
        yield replace(analysis)
