"""A record under one ruleset, and how it came out."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from gridrules.conformance.inheritance.accepted import AcceptedOutcome, outcome_of
from gridrules.conformance.inheritance.causes import Cause, Variants, variants_for
from gridrules.conformance.scenarios.runner import rules_behind_failure, run_record
from gridrules.conformance.scenarios.trace import Firing
from gridrules.game.records.reader import Record
from gridrules.game.ruleset import Ruleset
from gridrules.ruleset.layers import Layer
from gridrules.source.diagnostics import Diagnostic, RulesetError
from gridrules.source.located import Location

Status = Literal["passed", "failed", "invalid", "waived", "skipped", "superseded", "accepted"]
NAMES_PLACES = "it names places on another map"
WITH_ITS_FIGURES = "with the figures that it was written for"


class Waiver(NamedTuple):
    name: str
    reason: str
    where: Location


@dataclass(frozen=True)
class Outcome:
    """`reason` explains the status. `record` is text that reproduces a broken invariant.

    An inherited scenario that does not hold has a `departure`, which is what accepting it pins.
    """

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
    cause: Cause | None = None
    departure: str = ""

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
            "cause": self.cause and self.cause.name,
        }


def invalid(problem: RulesetError) -> Outcome:
    where = problem.diagnostics[0].where
    return Outcome(str(where), where, "invalid", problems=problem.diagnostics)


@dataclass(frozen=True, eq=False)
class Case:
    """`layer` is the one whose scenario it is. `skip` says why it does not apply to the ruleset.

    An inherited one has a `home`, the ruleset that it was written for. One that is skipped for its places may
    still be tried `abroad`, on its own map: what the author's rules change there is a failure, or only a note.
    """

    record: Record
    ruleset: Ruleset
    layer: Layer | None = None
    home: Ruleset | None = None
    skip: str = ""
    waivers: tuple[Waiver, ...] = ()
    pins: tuple[AcceptedOutcome, ...] = ()
    abroad: Literal["", "fails", "noted"] = ""

    @property
    def inherited(self) -> bool:
        return self.home is not None

    @property
    def players(self) -> int:
        return len(self.record.data["players"])

    def run(self, *, explain: bool = True, precise: bool = False) -> Outcome:
        """A waived scenario is run too, and passes if it holds after all.

        `precise` finds which rule supersedes a scenario even where many were taken away, which is slow.
        """
        outcome = Outcome(self.record.name, self.record.where, "passed", self.ruleset.id, self.inherited)
        if self.skip:
            skipped = replace(outcome, status="skipped", reason=self.skip)
            return self._run_abroad(outcome, skipped, self.home) if self.abroad and self.home else skipped
        if self.home:
            return self._run_inherited(outcome, self.home, precise)
        warnings: list[Diagnostic] = []
        try:
            problems = tuple(run_record(self.record, self.ruleset, warnings))
        except RulesetError as problem:
            return replace(outcome, status="invalid", problems=problem.diagnostics)
        if not problems:
            return replace(outcome, warnings=tuple(warnings))
        if self.waivers:
            return replace(outcome, status="waived", reason=self.waivers[-1].reason)
        fired = rules_behind_failure(self.record, self.ruleset) if explain else ()
        return replace(outcome, status="failed", problems=problems, fired=tuple(fired))

    def _run_inherited(self, outcome: Outcome, home: Ruleset, precise: bool) -> Outcome:
        if not self._problems(self.ruleset):
            return outcome
        if self.waivers:
            return replace(outcome, status="waived", reason=self.waivers[-1].reason)
        return self._judged(outcome, self._variants(home), precise)

    def _run_abroad(self, outcome: Outcome, skipped: Outcome, home: Ruleset) -> Outcome:
        """Few scenarios build a house without naming a city, so a rule about building would go unseen."""
        variants = variants_for(self.ruleset, home, self.players, on_home_map=True)
        found = self._judged(outcome, variants, precise=False) if variants.variant() else skipped
        if found.status == "accepted":
            return found
        if found.status != "failed" or not (found.cause and found.cause.is_authors):
            return skipped
        return found if self.abroad == "fails" else replace(skipped, cause=found.cause)

    def _judged(self, outcome: Outcome, variants: Variants, precise: bool) -> Outcome:
        ruleset = variants.variant() or self.ruleset
        if not (departure := outcome_of(self.record, ruleset)):
            return replace(outcome, reason=WITH_ITS_FIGURES)
        pins = {pin.outcome: pin for pin in self.pins}
        if departure in pins:
            return replace(outcome, status="accepted", reason=pins[departure].reason, departure=departure)
        cause = variants.cause(lambda variant: outcome_of(self.record, variant) in ("", *pins), precise=precise)
        if cause.supersedes:
            return replace(outcome, status="superseded", reason=cause.title, cause=cause)
        return replace(
            outcome,
            status="failed",
            reason=f"what was accepted is: {self.pins[-1].outcome}" if pins else "",
            problems=self._problems(ruleset),
            fired=tuple(rules_behind_failure(self.record, ruleset)),
            cause=cause,
            departure=departure,
        )

    def _variants(self, home: Ruleset) -> Variants:
        """Where the map alone breaks the scenario, as by being too small, it counts among the figures."""
        here = variants_for(self.ruleset, home, self.players)
        if self._passes(here.variant()) or self._passes(here.variant(layers=0)):
            return here
        at_home = variants_for(self.ruleset, home, self.players, on_home_map=True)
        return at_home if at_home.variant() else here

    def _passes(self, ruleset: Ruleset | None) -> bool:
        return ruleset is not None and not self._problems(ruleset)

    def _problems(self, ruleset: Ruleset) -> tuple[Diagnostic, ...]:
        try:
            return tuple(run_record(self.record, ruleset))
        except RulesetError as problem:
            # What made sense at home, and makes none here, is broken by this ruleset.
            return problem.diagnostics
