"""A record under one ruleset, and how it came out."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from gridrules.conformance.runner import rules_behind_failure, run_record
from gridrules.conformance.trace import Firing
from gridrules.game.record_reader import Record
from gridrules.game.ruleset import Ruleset
from gridrules.ruleset.layers import Layer
from gridrules.source.diagnostics import Diagnostic, RulesetError
from gridrules.source.located import Location

Status = Literal["passed", "failed", "invalid", "waived", "skipped"]


class Waiver(NamedTuple):
    name: str
    reason: str
    where: Location


@dataclass(frozen=True)
class Outcome:
    """`reason` says why it was waived or skipped. `record` is text that reproduces a broken invariant."""

    name: str
    where: Location
    status: Status
    ruleset: str = ""
    inherited: bool = False
    reason: str = ""
    problems: tuple[Diagnostic, ...] = ()
    fired: tuple[Firing, ...] = ()
    record: str = ""
    warnings: tuple[Diagnostic, ...] = ()

    def explanation(self) -> str:
        lines = [*map(str, self.problems)]
        if self.fired:
            lines += ["   on the way:", *(f"     {each}" for each in self.fired)]
        if self.record:
            lines += ["   to keep this as a scenario, save these lines in the ruleset's scenarios folder:", ""]
            lines += [self.record]
        return "\n".join(lines)

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "file": self.where.file,
            "line": self.where.line,
            "ruleset": self.ruleset,
            "status": self.status,
            "inherited": self.inherited,
            "reason": self.reason,
            "problems": [each.as_json() for each in self.problems],
            "fired": [each.as_json() for each in self.fired],
            "record": self.record,
        }


def invalid(problem: RulesetError) -> Outcome:
    where = problem.diagnostics[0].where
    return Outcome(str(where), where, "invalid", problems=problem.diagnostics)


@dataclass(frozen=True, eq=False)
class Case:
    """`layer` is the one whose scenario it is. `skip` says why it does not apply to the ruleset."""

    record: Record
    ruleset: Ruleset
    layer: Layer | None = None
    inherited: bool = False
    skip: str = ""
    waivers: tuple[Waiver, ...] = ()

    @property
    def players(self) -> int:
        return len(self.record.data["players"])

    def run(self, *, explain: bool = True) -> Outcome:
        """A waived scenario is run too, and passes if it holds after all."""
        outcome = Outcome(self.record.name, self.record.where, "passed", self.ruleset.id, self.inherited)
        if self.skip:
            return replace(outcome, status="skipped", reason=self.skip)
        warnings: list[Diagnostic] = []
        try:
            problems, played = tuple(run_record(self.record, self.ruleset, warnings)), True
        except RulesetError as problem:
            # What made sense at home, and makes none here, is broken by this ruleset.
            problems, played = problem.diagnostics, False
            if not self.inherited:
                return replace(outcome, status="invalid", problems=problems)
        if not problems:
            return outcome if self.inherited else replace(outcome, warnings=tuple(warnings))
        if self.waivers:
            return replace(outcome, status="waived", reason=self.waivers[-1].reason)
        fired = rules_behind_failure(self.record, self.ruleset) if played and explain else ()
        return replace(outcome, status="failed", problems=problems, fired=tuple(fired))
