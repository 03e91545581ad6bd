"""A record under one ruleset, and how it came out."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Literal

from gridrules.conformance.inheritance.accepted import AcceptedOutcome, outcome_of
from gridrules.conformance.inheritance.causes import Cause, Variants, variants_for
from gridrules.conformance.scenarios.runner import problems_with, rules_behind_failure, run_record
from gridrules.conformance.scenarios.trace import Firing
from gridrules.game.records.reader import Record
from gridrules.game.ruleset import Ruleset
from gridrules.ruleset.layers import Layer
from gridrules.source.diagnostics import Diagnostic, RulesetError
from gridrules.source.located import Location

Status = Literal["passed", "failed", "invalid", "waived", "skipped", "superseded", "accepted"]


@dataclass(frozen=True)
class Outcome:
    """How one test came out. `reason` explains the status to a reader, and decides nothing."""

    name: str
    where: Location
    status: Status
    ruleset: str = ""
    inherited: bool = False
    reason: str = ""
    problems: tuple[Diagnostic, ...] = ()
    fired: tuple[Firing, ...] = ()
    # The text of a record that reproduces a broken invariant.
    record: str = ""
    warnings: tuple[Diagnostic, ...] = ()
    cause: Cause | None = None
    # How an inherited scenario that failed came out instead, which is what accepting it stores.
    difference: str = ""
    # It passed, but only with the figures that it was written for.
    with_own_figures: bool = False
    accepted_by: tuple[AcceptedOutcome, ...] = ()
    # The rules that were not tried on it, since they belong to another map than its own.
    left_out: tuple[str, ...] = ()

    def explanation(self) -> str:
        lines = [*map(str, self.problems)]
        if self.fired:
            lines += ["   on the way:", *(f"     {firing}" for firing in self.fired)]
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
            "problems": [problem.as_json() for problem in self.problems],
            "fired": [firing.as_json() for firing in self.fired],
            "record": self.record,
            "cause": self.cause and self.cause.name,
            "left_out": list(self.left_out),
        }


def invalid(problem: RulesetError) -> Outcome:
    where = problem.diagnostics[0].where
    return Outcome(str(where), where, "invalid", problems=problem.diagnostics)


@dataclass(frozen=True, eq=False)
class Case:
    """A record, and the ruleset under which it is to be run."""

    record: Record
    ruleset: Ruleset
    # The layer whose scenario it is.
    layer: Layer | None = None
    # For an inherited one, the ruleset that it was written for.
    home: Ruleset | None = None
    # Why it does not apply to the ruleset.
    skip: str = ""
    accepted: tuple[AcceptedOutcome, ...] = ()
    # Though skipped for the places that it names, it is played under these rules on its home's map.
    on_home_map: bool = False
    # What the author's rules change on that map is reported, but is no failure.
    advisory: bool = False
    # The ruleset under test lacks its number of players, so `ruleset` is stretched to them.
    at_other_count: bool = False

    @property
    def inherited(self) -> bool:
        return self.home is not None

    @property
    def players(self) -> int:
        return self.record.player_count

    @property
    def can_fail(self) -> bool:
        return not self.skip or (self.on_home_map and not self.advisory)

    @property
    def waivers(self) -> tuple[AcceptedOutcome, ...]:
        return tuple(entry for entry in self.accepted if entry.is_waiver)

    def run(self, *, explain: bool = True, precise: bool = False) -> Outcome:
        """Play the record, and judge it. A waived scenario is played too, and passes if it holds after all.

        `precise` finds which rule supersedes a scenario even where many were taken away, which is slow.
        """
        if self.skip:
            return self._run_skipped()
        warnings: list[Diagnostic] = []
        try:
            problems = tuple(run_record(self.record, self.ruleset, None if self.inherited else warnings))
        except RulesetError as problem:
            if not self.inherited:
                return self._outcome("invalid", problems=problem.diagnostics)
            problems = problem.diagnostics  # it made sense at home, so this ruleset broke it
        if not problems:
            return self._outcome("passed", warnings=tuple(warnings))
        if self.waivers:
            return self._accepted_by(self.waivers)
        if self.home:
            return self._run_with_own_figures(self.home, precise)
        fired = rules_behind_failure(self.record, self.ruleset) if explain else ()
        return self._outcome("failed", problems=problems, fired=tuple(fired))

    def _run_skipped(self) -> Outcome:
        skipped = self._outcome("skipped", reason=self.skip)
        if not (self.on_home_map and self.home):
            return skipped
        # Few scenarios build a house without naming a city, so a rule about building would otherwise go unseen.
        variants = variants_for(self.ruleset, self.home, self.players, on_home_map=True)
        if not variants.variant():
            variants = variants.portable
            skipped = replace(skipped, left_out=tuple(sorted(change.name for change in variants.left_out)))
        if not variants.variant():
            return skipped
        verdict = self._verdict(variants, precise=False)
        if verdict.status == "failed" and verdict.cause and verdict.cause.is_authors:
            return replace(skipped, cause=verdict.cause) if self.advisory or skipped.left_out else verdict
        return verdict if verdict.status == "accepted" else skipped

    def _run_with_own_figures(self, home: Ruleset, precise: bool) -> Outcome:
        """Try a failed scenario with its own figures, and on its own map if the new one alone breaks it."""
        variants = variants_for(self.ruleset, home, self.players)
        if variants.variant() is not self.ruleset and self._passes(variants.variant()):
            return self._passed_with_own_figures()
        if not self._passes(variants.variant(layers=0)):
            on_home_map = variants_for(self.ruleset, home, self.players, on_home_map=True)
            if on_home_map.variant():
                variants = on_home_map
        return self._verdict(variants, precise)

    def _verdict(self, variants: Variants, precise: bool) -> Outcome:
        """Judge an inherited scenario by how it comes out with the figures that it was written for."""
        ruleset = variants.variant() or self.ruleset
        difference = outcome_of(self.record, ruleset)
        if not difference:
            return self._passed_with_own_figures()
        if entries := tuple(entry for entry in self.accepted if entry.outcome == difference):
            return self._accepted_by(entries)
        tolerated = {"", *(entry.outcome for entry in self.accepted)}
        cause = variants.cause(lambda variant: outcome_of(self.record, variant) in tolerated, precise=precise)
        if cause.supersedes:
            return self._outcome("superseded", reason=cause.title, cause=cause)
        notes = [f"played by the {self.players} players that it was written for"] if self.at_other_count else []
        if self.accepted:
            notes.append(f"what was accepted is: {self.accepted[-1].outcome}")
        return self._outcome(
            "failed",
            reason="; ".join(notes),
            problems=problems_with(self.record, ruleset),
            fired=tuple(rules_behind_failure(self.record, ruleset)),
            cause=cause,
            difference=difference,
        )

    def _outcome(self, status: Status, **details: Any) -> Outcome:
        return Outcome(self.record.name, self.record.where, status, self.ruleset.id, self.inherited, **details)

    def _passed_with_own_figures(self) -> Outcome:
        return self._outcome("passed", reason="with the figures that it was written for", with_own_figures=True)

    def _accepted_by(self, entries: tuple[AcceptedOutcome, ...]) -> Outcome:
        last = entries[-1]
        return self._outcome("waived" if last.is_waiver else "accepted", reason=last.reason, accepted_by=entries)

    def _passes(self, ruleset: Ruleset | None) -> bool:
        return ruleset is not None and not problems_with(self.record, ruleset)
