"""The file in which an author pins what their rules make of inherited scenarios."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from gridrules.conformance.invariants.definitions import pieces_add_up
from gridrules.conformance.scenarios.discovery import ACCEPTED_SUFFIX
from gridrules.conformance.scenarios.runner import check_line
from gridrules.game.failures import RuleError
from gridrules.game.records.reader import Record
from gridrules.game.ruleset import Ruleset
from gridrules.ruleset.layers import Layer
from gridrules.source.diagnostics import RulesetError
from gridrules.source.files import write_file
from gridrules.source.located import NOWHERE, Location
from gridrules.source.schema import validate
from gridrules.source.yaml_reader import read_yaml
from gridrules.source.yaml_writer import dump_yaml

_HEADING = "# What this ruleset changes on purpose. `gridrules test --accept` writes it, and keeps your reasons.\n"
_DEPARTURES_IN_FULL = 4
# A refusal's wording is left out, so that rewording a rule changes no outcome.
_MOVE_FAULTS = {"refused": "is refused", "not-refused": "is played", "wrong-reason": "is refused for another reason"}


class AcceptedOutcome(NamedTuple):
    """`tested_on` is the edition, with any modules that were added for the run."""

    cause: str
    reason: str
    scenario: str
    tested_on: str
    outcome: str
    where: Location = NOWHERE


def outcome_of(record: Record, ruleset: Ruleset) -> str:
    """All the ways in which play departs from the record, and not only the first. Empty if it passes."""
    found = list(_departures(record, ruleset))
    shown, rest = found[:_DEPARTURES_IN_FULL], found[_DEPARTURES_IN_FULL:]
    if rest:
        shown.append(f"{len(rest)} more ({hashlib.sha256(str(rest).encode()).hexdigest()[:8]})")
    return "; ".join(shown)


def _departures(record: Record, ruleset: Ruleset) -> Iterator[str]:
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


def read_pins(path: Path) -> list[AcceptedOutcome]:
    if not path.exists():
        return []
    data = read_yaml(path)
    if problems := validate(data, "accepted"):
        raise RulesetError(problems)
    return [
        AcceptedOutcome(
            cause, " ".join(group["reason"].split()), each["scenario"], tested_on, each["outcome"], each.where
        )
        for cause, group in data["accepted"].items()
        for each in group["changes"]
        for tested_on in each["tested_on"]
    ]


def write_pins(path: Path, pins: Iterable[AcceptedOutcome]) -> None:
    """A group keeps the first reason that it is given."""
    groups: dict[str, dict[str, Any]] = {}
    for pin in pins:
        changes = groups.setdefault(pin.cause, {"reason": pin.reason, "changes": {}})["changes"]
        changes.setdefault((pin.scenario, pin.outcome), set()).add(pin.tested_on)
    for group in groups.values():
        group["changes"] = [
            {"scenario": scenario, "tested_on": sorted(tested_on), "outcome": outcome}
            for (scenario, outcome), tested_on in sorted(group["changes"].items())
        ]
    write_file(path, _HEADING + dump_yaml({"format": 1, "accepted": groups}), overwrite=True)
