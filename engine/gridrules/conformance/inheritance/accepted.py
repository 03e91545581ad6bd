"""What an author accepts that their rules make of inherited scenarios: in a file of outcomes, or under `waive`."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from gridrules.conformance.invariants.definitions import pieces_add_up
from gridrules.conformance.scenarios.runner import check_line
from gridrules.game.failures import RuleError
from gridrules.game.records.reader import Record
from gridrules.game.ruleset import Ruleset
from gridrules.ruleset.layers import Layer
from gridrules.source.diagnostics import RulesetError
from gridrules.source.file_kind import ACCEPTED_SUFFIX
from gridrules.source.files import write_file
from gridrules.source.located import NOWHERE, Location, Map
from gridrules.source.schema import validate
from gridrules.source.yaml_reader import read_yaml
from gridrules.source.yaml_writer import dump_yaml

_HEADING = "# What this ruleset changes on purpose. `gridrules test --accept` writes it, and keeps your reasons.\n"
_DIFFERENCES_IN_FULL = 4
# A refusal's wording is left out, so that rewording a rule changes no outcome.
_MOVE_FAULTS = {"refused": "is refused", "not-refused": "is played", "wrong-reason": "is refused for another reason"}


@dataclass(frozen=True)
class AcceptedOutcome:
    """An author's word that a scenario comes out otherwise on purpose.

    A waiver is one with no `outcome`, so it accepts any; its `scenario` may be the name of a whole file.
    """

    scenario: str
    reason: str
    outcome: str | None = None
    cause: str = ""
    # The edition, with any modules that were added for the run.
    tested_on: str = ""
    where: Location = field(default=NOWHERE, compare=False)

    @property
    def is_waiver(self) -> bool:
        return self.outcome is None

    def is_about(self, record: Record) -> bool:
        return self.scenario in names_of(record) if self.is_waiver else self.scenario == record.name


def names_of(record: Record) -> tuple[str, str]:
    """What a waiver may call the scenario."""
    return record.name, Path(record.where.file).stem


def waivers_in(part: Map) -> list[AcceptedOutcome]:
    listed = part.get("waive", {})
    return [AcceptedOutcome(name, reason, where=listed.key_at(name)) for name, reason in listed.items()]


def outcome_of(record: Record, ruleset: Ruleset) -> str:
    """All the ways in which play differs from the record, and not only the first. Empty if it passes."""
    found = list(_differences(record, ruleset))
    shown, rest = found[:_DIFFERENCES_IN_FULL], found[_DIFFERENCES_IN_FULL:]
    if rest:
        shown.append(f"{len(rest)} more ({hashlib.sha256(str(rest).encode()).hexdigest()[:8]})")
    return "; ".join(shown)


def _differences(record: Record, ruleset: Ruleset) -> Iterator[str]:
    place = "the start"
    try:
        game = record.start(ruleset)
        for number, line in enumerate(record.lines, 1):
            place = f"item {number}"
            for problem in check_line(game, line):
                if line.kind == "expect":
                    yield problem.message
                    continue
                yield f"`{line.move}` {_MOVE_FAULTS.get(problem.code, 'changes the game')} at {place}"
                if problem.code != "wrong-reason":
                    return
        if pieces_add_up(game):
            yield "the pieces do not add up"
    except RuleError:
        yield f"a rule fails at {place}"
    except RulesetError:
        yield f"{place} is impossible here"


def accepted_file(layer: Layer) -> Path:
    return layer.scenario_folder / f"{layer.path.stem}{ACCEPTED_SUFFIX}"


def read_accepted(path: Path) -> list[AcceptedOutcome]:
    if not path.exists():
        return []
    data = read_yaml(path)
    if problems := validate(data, "accepted"):
        raise RulesetError(problems)
    return [
        AcceptedOutcome(change["scenario"], " ".join(group["reason"].split()), change["outcome"], cause, tested_on, at)
        for cause, group in data["accepted"].items()
        for change in group["changes"]
        for tested_on, at in zip(change["tested_on"], change["tested_on"].places, strict=True)
    ]


def write_accepted(path: Path, entries: Iterable[AcceptedOutcome]) -> None:
    write_file(path, accepted_text(entries), overwrite=True)


def accepted_text(entries: Iterable[AcceptedOutcome]) -> str:
    """The entries, in a group for each cause. A group keeps the first reason that it is given."""
    groups: dict[str, dict[str, Any]] = {}
    for entry in entries:
        changes = groups.setdefault(entry.cause, {"reason": entry.reason, "changes": {}})["changes"]
        changes.setdefault((entry.scenario, entry.outcome), set()).add(entry.tested_on)
    for group in groups.values():
        group["changes"] = [
            {"scenario": scenario, "tested_on": sorted(tested_on), "outcome": outcome}
            for (scenario, outcome), tested_on in sorted(group["changes"].items())
        ]
    return _HEADING + dump_yaml({"format": 1, "accepted": groups})
