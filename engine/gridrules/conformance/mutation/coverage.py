"""Which rules, branches and table cells the passing scenarios reach, and which they miss."""

from __future__ import annotations

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from gridrules.conformance.cases import Case
from gridrules.conformance.scenarios.runner import problems_with
from gridrules.conformance.suites import Suite
from gridrules.game.inspection import program_for, with_programs
from gridrules.game.records.reader import Record
from gridrules.game.ruleset import Ruleset
from gridrules.language.compiled import Site
from gridrules.ruleset.layers import Layer
from gridrules.ruleset.merging import Merged
from gridrules.ruleset.program import compile_program
from gridrules.ruleset.tables import Cell
from gridrules.source.diagnostics import RulesetError
from gridrules.source.located import Location
from gridrules.source.yaml_writer import flow_yaml

MEASURES = ("rules", "branches", "cells")
_NEVER = {
    "handler": "never runs on `{text}`",
    "loop": "never has anything in `{text}` to go through",
    "guard": "never forbids a move by `{text}`",
    "answer": "never has its question answered",
    "declined": "never has its question declined",
}
# A place in a file, however the file's path was spelt.
Place = tuple[str, int, int]
# A ruleset at one player count, which compiles to one program.
ProgramKey = tuple[Ruleset, int]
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


class CoverageRecorder:
    """Runs records under a ruleset at one player count, and notes the points that they reach."""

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
        return None if problems_with(record, self._ruleset) else {self._points[hit] for hit in self._hits}


@dataclass
class CoverageData:
    """`programs` are the rulesets and player counts under study, and `sites` all that can happen in them."""

    programs: dict[ProgramKey, set[Path]] = field(default_factory=dict)
    sites: dict[Point, Site] = field(default_factory=dict)
    reached: dict[Case, set[Point]] = field(default_factory=dict)
    layers: dict[Path, Layer] = field(default_factory=dict)


def record_coverage(studied: Iterable[tuple[Suite, list[Layer]]], records: Iterable[Case] = ()) -> CoverageData:
    """Run each suite for the sake of those layers. Records from elsewhere count too."""
    data, recorder = CoverageData(), cache(CoverageRecorder)
    # A record is run once under each ruleset, and counts for all the layers that it was met for.
    cases: dict[tuple[Location, Ruleset], Case] = {}
    counts_for: dict[Case, set[Path]] = defaultdict(set)

    def count(case: Case, layers: Iterable[Path]) -> None:
        if _is_playable(case):
            counts_for[cases.setdefault((case.record.where, case.ruleset), case)].update(layers)

    for suite, layers in studied:
        paths = {layer.absolute_path: layer for layer in layers}
        data.layers |= paths
        for players in suite.player_counts:
            data.programs.setdefault((suite.ruleset, players), set()).update(paths)
        for case in suite.cases:
            count(case, paths)
            if case.layer is suite.layer and _is_playable(case):
                data.programs.setdefault((case.ruleset, case.players), set()).add(suite.layer.absolute_path)
        if suite.cases:
            for layer in layers:
                for case in _at_home(suite, layer):
                    count(case, [layer.absolute_path])
    for case in records:
        count(case, data.layers)
    for program, paths_studied in data.programs.items():
        data.sites |= {point: site for point, site in recorder(*program).sites.items() if point.layer in paths_studied}
    for case, paths_counted in counts_for.items():
        if (points := recorder(case.ruleset, case.players).reach(case.record)) is not None:
            data.reached[case] = {point for point in points if point.layer in paths_counted}
    return data


def _is_playable(case: Case) -> bool:
    return not case.skip and case.players in case.ruleset.player_counts


def _at_home(suite: Suite, layer: Layer) -> Iterator[Case]:
    """A scenario that is passed over or waived still proves its own layer's rules."""
    for record in suite.file_cache.scenarios(layer):
        if isinstance(record, Record):
            with suppress(RulesetError):
                yield Case(record, suite.file_cache.home(record), layer)


class Gap(NamedTuple):
    measure: str
    where: Location
    name: str
    message: str
    # For a table's cell, which one it is, such as "the 2 for step 3".
    cell: str = ""

    def __str__(self) -> str:
        return f"{self.where}: {self.name}: {self.message}"


@dataclass(frozen=True)
class Coverage:
    """The counts are by layer and measure. A rule that never fires is one gap, however many branches it has."""

    layers: list[str]
    reached: Counter[tuple[str, str]]
    total: Counter[tuple[str, str]]
    gaps: list[Gap]

    def share(self, measure: str) -> tuple[int, int]:
        keys = [(layer, measure) for layer in self.layers]
        return sum(self.reached[key] for key in keys), sum(self.total[key] for key in keys)

    def as_json(self) -> dict[str, Any]:
        return {
            **{measure: dict(zip(("reached", "total"), self.share(measure), strict=True)) for measure in MEASURES},
            "gaps": [
                {"measure": measure, "name": name, "message": message, "file": where.file, "line": where.line}
                for measure, where, name, message, _ in self.gaps
            ],
        }


def coverage_of(data: CoverageData) -> Coverage:
    seen = set[Point]().union(*data.reached.values())
    fired = {point.owner for point in seen if point.kind != "test"}
    cells = {
        place_of(cell.where): cell
        for ruleset, players in data.programs
        for table in program_for(ruleset, players).merged.tables.values()
        for cell in table.cells
    }
    layers = list(dict.fromkeys(layer.id for layer in data.layers.values()))
    coverage, rules = Coverage(layers, Counter(), Counter(), []), set()

    def count(point: Point, measure: str, reached: bool) -> None:
        key = data.layers[point.layer].id, measure
        coverage.total[key] += 1
        coverage.reached[key] += reached

    for point, site in sorted(data.sites.items()):
        count(point, "branches" if site.rule else "cells", point in seen)
        if not site.rule:
            if point not in seen:
                label = cell_label(cells[point.place])
                coverage.gaps.append(Gap("cells", site.where, site.subject, f"{label} is never read", cell=label))
            continue
        if point.owner not in rules:
            rules.add(point.owner)
            count(point, "rules", point.owner in fired)
            if point.owner not in fired:
                coverage.gaps.append(Gap("rules", site.rule.where, site.rule.name, "never fires"))
        if point.owner in fired and point not in seen:
            coverage.gaps.append(Gap("branches", site.where, site.rule.name, _never(site, point.holds)))
    return coverage


def cell_label(cell: Cell) -> str:
    keys = ", ".join(key for key, _ in cell.keys)
    return f"the {flow_yaml(cell.value)} for {keys}" if keys else f"the {flow_yaml(cell.value)}"


def _never(site: Site, holds: bool) -> str:
    assert site.rule
    line = site.rule.text.split("\n")[site.where.line - site.rule.origin.line]
    text = line[site.where.column - site.rule.origin.column :][: site.where.length].strip()
    if site.kind == "test":
        return f"`{text}` is never {str(holds).lower()}"
    return _NEVER.get(site.kind, "never uses `{text}`").format(text=text)
