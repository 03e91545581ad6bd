"""The scenarios that pass, and which sites of the rules each of them reaches. Coverage and mutation build on it."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from gridrules.conformance.cases import Case
from gridrules.conformance.scenarios.runner import run_record
from gridrules.conformance.suites import Suite
from gridrules.game.inspection import program_for, with_programs
from gridrules.game.records.reader import Record
from gridrules.game.ruleset import Ruleset
from gridrules.language.compiled import Site
from gridrules.ruleset.layers import Layer
from gridrules.ruleset.merging import Merged
from gridrules.ruleset.program import compile_program
from gridrules.source.diagnostics import RulesetError
from gridrules.source.located import Location

# A place in a file, however the file's path was spelt.
Place = tuple[str, int, int]
_real_path = cache(os.path.realpath)


def place_of(where: Location) -> Place:
    return _real_path(os.path.abspath(where.file)), where.line, where.column  # noqa: PTH100


class Point(NamedTuple):
    """One thing that can happen: a site is reached, or a test holds, or it does not.

    `owner` is the place of the rule, or of the cell itself.
    """

    layer: Path
    owner: Place
    place: Place
    kind: str
    holds: bool


def layer_of(merged: Merged, where: Location) -> Layer:
    """The layer that holds a rule or a figure, or that names the spreadsheet which does."""
    for part in merged.parts:
        if part.data.where.file == where.file:
            return part.layer
    named = next((cell.layer for table in merged.tables.values() for cell in table.cells if cell.where == where), None)
    if named is None:
        return next(part.layer for part in reversed(merged.parts) if isinstance(part.data.get("plants"), str))
    return next(part.layer for part in reversed(merged.parts) if part.layer.id == named)


class Meter:
    """A ruleset at one player count, instrumented."""

    def __init__(self, ruleset: Ruleset, players: int) -> None:
        self._hits: set[tuple[int, bool]] = set()
        self._program = compile_program(program_for(ruleset, players).merged, self._hear)
        self._ruleset = with_programs(ruleset, [self._program])
        self._points: dict[tuple[int, bool], Point] = {}
        self.sites: dict[Point, Site] = {}
        for site in self._program.compiled.sites:
            owner = site.rule.where if site.rule else site.where
            layer = layer_of(self._program.merged, owner).absolute_path
            for holds in (True, False) if site.kind == "test" else (True,):
                point = Point(layer, place_of(owner), place_of(site.where), site.kind, holds)
                self._points[id(site), holds], self.sites[point] = point, site

    def _hear(self, site: Site, result: Any, _: Any) -> None:
        self._hits.add((id(site), site.kind != "test" or bool(result)))

    def reach(self, record: Record) -> set[Point] | None:
        """None if the record does not pass: what fails proves nothing."""
        self._hits.clear()
        try:
            return None if run_record(record, self._ruleset) else {self._points[hit] for hit in self._hits}
        except RulesetError:
            return None


@dataclass
class CoverageData:
    """`programs` are the rulesets and player counts under study, and `sites` all that can happen in them."""

    programs: dict[tuple[Ruleset, int], set[Path]] = field(default_factory=dict)
    sites: dict[Point, Site] = field(default_factory=dict)
    reached: dict[Case, set[Point]] = field(default_factory=dict)
    layers: dict[Path, Layer] = field(default_factory=dict)


def gather_evidence(studied: Iterable[tuple[Suite, list[Layer]]], records: Iterable[Case] = ()) -> CoverageData:
    """Run each suite for the sake of those layers. Records from elsewhere count too."""
    evidence = CoverageData()
    meter = cache(Meter)
    counted: dict[tuple[Location, Ruleset], tuple[Case, set[Path]]] = {}

    def count(case: Case, layers: Iterable[Path]) -> None:
        if not case.skip and case.players in case.ruleset.player_counts:
            counted.setdefault((case.record.where, case.ruleset), (case, set()))[1].update(layers)

    for suite, layers in studied:
        paths = {layer.absolute_path: layer for layer in layers}
        evidence.layers |= paths
        for players in suite.player_counts:
            evidence.programs.setdefault((suite.ruleset, players), set()).update(paths)
        for case in suite.cases:
            count(case, paths)
            if case.layer is suite.layer and not case.skip and case.players in case.ruleset.player_counts:
                evidence.programs.setdefault((case.ruleset, case.players), set()).add(suite.layer.absolute_path)
        for layer in layers if suite.cases else ():
            for case in _at_home(suite, layer):
                count(case, [layer.absolute_path])
    for case in records:
        count(case, evidence.layers)
    for program, paths_studied in evidence.programs.items():
        evidence.sites |= {point: site for point, site in meter(*program).sites.items() if point.layer in paths_studied}
    for case, paths_counted in counted.values():
        if (points := meter(case.ruleset, case.players).reach(case.record)) is not None:
            evidence.reached[case] = {point for point in points if point.layer in paths_counted}
    return evidence


def _at_home(suite: Suite, layer: Layer) -> Iterator[Case]:
    """A scenario that is passed over or waived still proves its own layer's rules."""
    for record in suite.file_cache.scenarios(layer):
        if isinstance(record, Record):
            try:
                yield Case(record, suite.file_cache.home(record), layer)
            except RulesetError:
                continue
