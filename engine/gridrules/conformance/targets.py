"""What the arguments of `gridrules test` stand for: rulesets to test, and record files to run at home."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

from gridrules.conformance.cases import Outcome, invalid
from gridrules.conformance.file_cache import FileCache, only_edition
from gridrules.conformance.mutation.coverage import CoverageData, record_coverage
from gridrules.conformance.scenarios.discovery import RUN_AS_RECORDS, attempt, records_in, yaml_files
from gridrules.conformance.suites import Suite, case_at_home, suite_of
from gridrules.game.inspection import program_for, stack_of
from gridrules.game.records.reader import Record
from gridrules.ruleset.layers import BUILT_IN, LAYER_FILE, Layer, built_in_ids, built_in_names, is_path
from gridrules.source.diagnostics import RulesetError, error, suggest
from gridrules.source.file_kind import SCENARIO_FOLDER, FileKind, kind_of_file
from gridrules.source.located import Location
from gridrules.worker_pool import spread

# Fewer files than this are done before another process would have started.
_FILES_A_CHUNK = 16
_LAYERS = (FileKind.RULESET, FileKind.MODULE)


class LeftOut(NamedTuple):
    ruleset: str
    edition: str
    reason: str


@dataclass
class Targets:
    modules: Sequence[str] = ()
    edition: str | None = None
    file_cache: FileCache = field(default_factory=FileCache)
    suites: list[Suite] = field(default_factory=list)
    record_files: list[Path] = field(default_factory=list)
    # Files met in a folder that were not run, each with the reason.
    left_out: list[tuple[Path, str]] = field(default_factory=list)
    editions_left_out: list[LeftOut] = field(default_factory=list)
    broken: list[RulesetError] = field(default_factory=list)

    def add(self, name: str) -> None:
        try:
            self._add(name)
        except RulesetError as problem:
            self.broken.append(problem)

    def _add(self, name: str) -> None:
        path = Path(os.path.normpath(name))
        layers = ["base", *(layer for group in ("editions", "boards", "modules") for layer in built_in_names(group))]
        if name in built_in_ids():
            self._add_ruleset(name)
        elif os.path.isdir(path):  # noqa: PTH112 (never raises on a bad name)
            self._add_folder(path)
        elif name in layers:
            self._add_ruleset(name)
        elif not (is_path(name) or os.path.lexists(path)):
            hint = suggest(name, [*built_in_ids(), *layers], "rulesets")
            raise error("unknown-ruleset", f"there is no ruleset, file or folder called '{name}'", help=hint)
        elif (kind := kind_of_file(path)) in (FileKind.MAP, FileKind.ACCEPTED):
            what = "a map" if kind is FileKind.MAP else "a list of accepted outcomes"
            message = f"this is {what}, so it holds no tests"
            raise error("no-tests", message, Location(name), "test the ruleset that names it")
        elif kind in _LAYERS:
            self._add_ruleset(str(path))
        else:
            self.record_files.append(path)

    def _add_ruleset(self, name: str) -> None:
        folder = Path(name).resolve().parent
        board = folder.name if is_path(name) and folder.parent == BUILT_IN / "boards" else name
        editions = [self.edition] if self.edition else built_in_names("editions")
        names = [f"{edition}/{board}" for edition in editions] if board in built_in_names("boards") else [name]
        self.suites += [suite_of(self.file_cache, full_name, self.modules, self.edition) for full_name in names]
        if not (self.edition or self.suites[-1].layer.is_built_in):
            self._add_other_editions(name, self.suites[-1])

    def _add_other_editions(self, name: str, suite: Suite) -> None:
        """An author's ruleset supports the editions that its files name."""
        named = {part.get("when", {}).get("edition") for layer in suite.own_layers for part in layer.parts}
        named |= {entry.tested_on for entry in self.file_cache.accepted(suite.layer)}
        named |= {only_edition(case.record) for case in suite.cases if case.layer is suite.layer}
        for edition in built_in_names("editions"):
            if edition == stack_of(suite.ruleset).edition:
                continue
            reason = f"nothing in it names that edition; to try it, add --edition {edition}"
            if edition in named:
                try:
                    self.suites.append(suite_of(self.file_cache, name, self.modules, edition))
                    self.suites[-1].note = f" on {edition}"
                    continue
                except RulesetError as problem:
                    reason = f"it does not load there: {problem.diagnostics[0].where}: {problem.diagnostics[0].message}"
            self.editions_left_out.append(LeftOut(suite.title, edition, reason))

    def _add_folder(self, folder: Path) -> None:
        kinds = {path: kind_of_file(path) for path in yaml_files(folder)}
        records = [path for path, kind in kinds.items() if kind in RUN_AS_RECORDS]
        if not (records or any(kind in _LAYERS for kind in kinds.values())):
            raise error("no-tests", "this folder holds no tests: no records and no rulesets", Location(str(folder)))
        # Rulesets come first, since a module without scenarios of its own is tested through one that includes it.
        for path in sorted(kinds, key=lambda path: kinds[path] is FileKind.MODULE):
            kind = kinds[path]
            if kind is FileKind.MODULE and self._is_included(path) and not (path.parent / SCENARIO_FOLDER).is_dir():
                continue
            if kind in _LAYERS:
                # A ruleset that lies among records is only there to be named by them.
                if path.name == LAYER_FILE or (path.parent / SCENARIO_FOLDER).is_dir() or not records:
                    self.add(str(path))
                else:
                    self.left_out.append((path, "a ruleset; name it to test it"))
            elif kind is FileKind.OTHER:
                self.left_out.append((path, "not a gridrules file"))
        folders = {suite.layer.scenario_folder.resolve() for suite in self.suites}
        self.record_files += [path for path in records if folders.isdisjoint(path.resolve().parents)]

    def _is_included(self, module: Path) -> bool:
        layers = (layer for suite in self.suites for layer in stack_of(suite.ruleset).layers)
        return any(layer.absolute_path == module.resolve() for layer in layers)

    def coverage_data(self, layers: Callable[[Suite], list[Layer]]) -> CoverageData:
        """What the passing tests reach in those layers. If no ruleset was named, those of the records are studied."""
        cases = []
        for record in (record for path in self.record_files for record in records_in(path)):
            if isinstance(record, Record):
                with suppress(RulesetError):
                    case = case_at_home(self.file_cache, record, self.modules, self.edition)
                    program_for(case.ruleset, case.players)
                    cases.append(case)
        homes = dict.fromkeys(case.ruleset for case in cases)
        suites = self.suites or [
            Suite(home.id, stack_of(home).chain[-1], home, self.file_cache, self.modules) for home in homes
        ]
        return record_coverage([(suite, layers(suite)) for suite in suites], cases)

    def run_record_files(self, jobs: int) -> Iterator[Outcome]:
        """Run each file. One that goes wrong in a worker is run again here, where its lines can be quoted."""
        if jobs == 1 or len(self.record_files) < 2 * _FILES_A_CHUNK:
            for path in self.record_files:
                yield from self.run_file(path)
            return
        elsewhere = partial(Targets(self.modules, self.edition).run_file, explain=False)
        results = spread(elsewhere, self.record_files, jobs, _FILES_A_CHUNK)
        for path, outcomes in zip(self.record_files, results, strict=True):
            yield from self.run_file(path) if any(outcome.problems for outcome in outcomes) else outcomes

    def run_file(self, path: Path, explain: bool = True) -> list[Outcome]:
        def run(record: Record) -> Outcome:
            return case_at_home(self.file_cache, record, self.modules, self.edition).run(explain=explain)

        results = (attempt(run, record) for record in records_in(path))
        return [invalid(result) if isinstance(result, RulesetError) else result for result in results]
