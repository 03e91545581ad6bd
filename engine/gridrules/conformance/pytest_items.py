"""Scenarios and rulesets as pytest tests. The plugin imports this only once it has met one of our files."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import pytest

from gridrules.conformance.cases import Outcome, invalid
from gridrules.conformance.file_cache import FileCache
from gridrules.conformance.inheritance.accepting import waiver_problems
from gridrules.conformance.invariants.random_play import NAME as INVARIANTS
from gridrules.conformance.invariants.random_play import check_invariants
from gridrules.conformance.scenarios.discovery import records_in
from gridrules.conformance.suites import Suite, case_at_home, suite_of
from gridrules.game.records.reader import Record
from gridrules.ruleset.layers import LAYER_FILE
from gridrules.source.diagnostics import RulesetError, printable
from gridrules.source.file_kind import SCENARIO_FOLDER, FileKind, apparent_kind
from gridrules.source.located import Location

_FILE_CACHE = pytest.StashKey[FileCache]()


def collector_for(path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    """What collects the file's tests; None if it has none."""
    kind = apparent_kind(path)
    if kind is FileKind.RECORD and (_is_asked_for(path, parent) or not _is_only_a_saved_game(path)):
        return RecordFile.from_parent(parent, path=path)
    has_scenarios = (path.parent / SCENARIO_FOLDER).is_dir()
    if (kind is FileKind.RULESET and path.name == LAYER_FILE) or (
        kind in (FileKind.RULESET, FileKind.MODULE) and has_scenarios
    ):
        return RulesetFile.from_parent(parent, path=path)
    return None


def _is_asked_for(path: Path, parent: pytest.Collector) -> bool:
    """Named on the command line, or kept among the project's scenarios."""
    root = parent.config.rootpath
    folders = path.relative_to(root).parts[:-1] if path.is_relative_to(root) else ()
    return parent.session.isinitpath(path) or SCENARIO_FOLDER in (*folders, path.parent.name)


def _is_only_a_saved_game(path: Path) -> bool:
    """Its author has given it no name, and nothing to expect or refuse."""
    return all(
        isinstance(record, Record)
        and "fingerprint" in record.data
        and "name" not in record.data
        and len(record.moves) == len(record.lines)
        for record in records_in(path)
    )


class OutcomeItem(pytest.Item):
    def __init__(self, *, run: Callable[[], Outcome], line: int = 1, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._run, self._line = run, line

    def runtest(self) -> None:
        try:
            outcome = self._run()
        except RulesetError as problem:
            outcome = invalid(problem)
        if outcome.status in ("waived", "superseded"):
            pytest.xfail(printable(f"{outcome.status}: {outcome.reason}"))
        if outcome.problems:
            parts = [outcome.reason, outcome.explanation()]
            if outcome.cause:
                parts.append(f"The cause is {outcome.cause.title}. If you meant it, run `gridrules test --accept`.")
            pytest.fail(printable("\n".join(filter(None, parts))), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, max(self._line - 1, 0), self.name


class _OurFile(pytest.File):
    @property
    def file_cache(self) -> FileCache:
        return self.config.stash.setdefault(_FILE_CACHE, FileCache())

    def tests(self) -> Iterator[tuple[str, int, Callable[[], Outcome]]]:
        """Each test's name and line, and how to run it."""
        raise NotImplementedError

    def collect(self) -> Iterator[OutcomeItem]:
        names: list[str] = []
        for written, line, run in self.tests():
            name = " ".join(printable(written).replace("::", ":").split())
            names.append(name)
            unique = name if names.count(name) == 1 else f"{name} ({names.count(name)})"
            yield OutcomeItem.from_parent(self, name=unique, run=run, line=line)


class RecordFile(_OurFile):
    def tests(self) -> Iterator[tuple[str, int, Callable[[], Outcome]]]:
        for record in records_in(self.path):
            if isinstance(record, RulesetError):
                yield "The file is valid", record.diagnostics[0].where.line, partial(invalid, record)
            else:
                yield record.name, record.where.line, partial(self._at_home, record)

    def _at_home(self, record: Record) -> Outcome:
        return case_at_home(self.file_cache, record).run()


class RulesetFile(_OurFile):
    """What the ruleset inherits, and its invariants. Its own scenarios are collected from their files."""

    def tests(self) -> Iterator[tuple[str, int, Callable[[], Outcome]]]:
        try:
            suite = suite_of(self.file_cache, str(self.path))
        except RulesetError as problem:
            if problem.diagnostics[0].code != "no-tests":
                yield "The ruleset is valid", 1, partial(invalid, problem)
            return
        for case in suite.cases:
            if case.layer and case.inherited and case.can_fail:
                yield f"inherited from {case.layer.id}: {case.record.name}", 1, case.run
        if reason := suite.why_nothing_applies:
            yield "Some inherited scenario applies", 1, partial(pytest.fail, printable(reason), pytrace=False)
        if any("waive" in part for part in suite.layer.parts):
            yield "Each waiver names a scenario", 1, partial(self._waivers, suite)
        for players in suite.player_counts:
            yield f"{INVARIANTS}, {players} players", 1, partial(check_invariants, suite.ruleset, players)

    def _waivers(self, suite: Suite) -> Outcome:
        problems = list(waiver_problems(suite, (case.run() for case in suite.cases if case.waivers)))
        if errors := [problem for problem in problems if problem.severity == "error"]:
            raise RulesetError(errors)
        for warning in problems:
            self.warn(pytest.PytestWarning(str(warning)))
        return Outcome(self.name, Location(str(self.path)), "passed")
