"""The rules, branches and table cells that no passing scenario reaches."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import Any, NamedTuple

from gridrules.conformance.mutation.evidence import CoverageData, Point, place_of
from gridrules.game.inspection import program_for
from gridrules.language.compiled import Site
from gridrules.ruleset.tables import Cell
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


class Gap(NamedTuple):
    measure: str
    where: Location
    name: str
    message: str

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
        reached, total = (sum(each[layer, measure] for layer in self.layers) for each in (self.reached, self.total))
        return reached, total

    def as_json(self) -> dict[str, Any]:
        return {
            **{measure: dict(zip(("reached", "total"), self.share(measure), strict=True)) for measure in MEASURES},
            "gaps": [
                {"measure": measure, "name": name, "message": message, "file": where.file, "line": where.line}
                for measure, where, name, message in self.gaps
            ],
        }


def coverage_of(evidence: CoverageData) -> Coverage:
    seen = set[Point]().union(*evidence.reached.values())
    fired = {point.owner for point in seen if point.kind != "test"}
    cells = {
        place_of(cell.where): cell
        for ruleset, players in evidence.programs
        for table in program_for(ruleset, players).merged.tables.values()
        for cell in table.cells
    }
    layers = list(dict.fromkeys(layer.id for layer in evidence.layers.values()))
    coverage, rules = Coverage(layers, Counter(), Counter(), []), set()

    def count(point: Point, measure: str, reached: bool) -> None:
        key = evidence.layers[point.layer].id, measure
        coverage.total[key] += 1
        coverage.reached[key] += reached

    for point, site in sorted(evidence.sites.items(), key=lambda item: item[0]):
        count(point, "branches" if site.rule else "cells", point in seen)
        if not site.rule:
            if point not in seen:
                message = f"{cell_label(cells[point.place])} is never read"
                coverage.gaps.append(Gap("cells", site.where, site.subject, message))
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
