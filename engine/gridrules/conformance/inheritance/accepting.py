"""Keeps what a ruleset accepts up to date: stores a run's failures, and reports entries that it does not need."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from gridrules.conformance.cases import Outcome
from gridrules.conformance.inheritance.accepted import (
    AcceptedOutcome,
    accepted_file,
    names_of,
    read_accepted,
    waivers_in,
    write_accepted,
)
from gridrules.conformance.inheritance.causes import Cause
from gridrules.conformance.suites import Suite
from gridrules.game.inspection import stack_of
from gridrules.game.records.reader import Record
from gridrules.ruleset.layers import BUILT_IN, Layer, built_in_layer, built_in_names
from gridrules.source.diagnostics import Diagnostic, RulesetError, error, suggest
from gridrules.source.yaml_reader import read_yaml
from gridrules.source.yaml_writer import flow_yaml

RETIRED_SCENARIOS = BUILT_IN / "retired-scenarios.yaml"
_REASON_TO_FILL_IN = "Say here why it no longer holds"
# In a checkout, the built-in rulesets lie outside the package, and their maintainers accept changes there.
_INSTALLED = BUILT_IN.is_relative_to(Path(__file__).resolve().parents[2])


def by_cause(outcomes: Iterable[Outcome]) -> dict[Cause, list[Outcome]]:
    """The inherited scenarios that failed, the largest group first."""
    groups: dict[Cause, list[Outcome]] = {}
    for outcome in outcomes:
        if outcome.status == "failed" and outcome.cause:
            groups.setdefault(outcome.cause, []).append(outcome)
    return {cause: groups[cause] for cause in sorted(groups, key=lambda cause: -len(groups[cause]))}


def accept(suite: Suite, outcomes: list[Outcome], only: Collection[str] = ()) -> tuple[Path, list[Cause]]:
    """Store the failures of every cause, or of those named. Gives the file, and the causes that were accepted."""
    layer, tested_on = _accepting_layer(suite), _tested_on(suite)
    path = accepted_file(layer)
    stored = read_accepted(path)
    reasons = {entry.cause: entry.reason for entry in stored}
    groups = {cause: failed for cause, failed in by_cause(outcomes).items() if not only or cause.name in only}
    new = []
    for cause, failed in groups.items():
        reason = reasons.get(cause.name) or cause.says or f"It follows from {cause.title}."
        new += [AcceptedOutcome(test.name, reason, test.difference, cause.name, tested_on) for test in failed]
    stale = _unused((entry for entry in stored if entry.tested_on == tested_on), outcomes)
    if only:
        renewed = {entry.scenario for entry in new}
        stale = [entry for entry in stale if entry.cause in only or entry.scenario in renewed]
    if new or stale:
        if _INSTALLED and layer.is_built_in:
            message = f"{suite.title} is built in, so what you accept for it would be lost at the next upgrade"
            raise error("unwritable-file", message, help="accept it in a ruleset of your own that extends this one")
        write_accepted(path, [entry for entry in stored if entry not in stale] + new)
    return path, list(groups)


def waive_lines(outcomes: Iterable[Outcome]) -> str:
    """The lines that would waive the inherited scenarios which failed; empty if none did."""
    names = dict.fromkeys(outcome.name for outcome in outcomes if outcome.inherited and outcome.status == "failed")
    lines = [f"  {flow_yaml(name)}: {_REASON_TO_FILL_IN}." for name in names]
    return "\n".join(["waive:", *lines]) if lines else ""


def needless_acceptances(suite: Suite, outcomes: list[Outcome]) -> Iterator[Diagnostic]:
    failing, tested_on = {outcome.name for outcome in outcomes if outcome.status == "failed"}, _tested_on(suite)
    for entry in _unused(suite.file_cache.accepted(_accepting_layer(suite)), outcomes):
        if entry.tested_on == tested_on and entry.scenario not in failing:
            message = f"on {tested_on}, this ruleset no longer changes '{entry.scenario}' as was accepted"
            hint = "if you meant that, `gridrules test --accept` removes the entry"
            yield Diagnostic("needless-acceptance", message, entry.where, hint, "warning")


def waiver_problems(suite: Suite, outcomes: Iterable[Outcome]) -> Iterator[Diagnostic]:
    """An error for each waiver that names no scenario, and a warning for each without a reason or a need."""
    waivers = [waiver for part in suite.layer.parts for waiver in waivers_in(part)]
    for waiver in waivers:
        if waiver.reason.startswith(_REASON_TO_FILL_IN):
            message = f"the waiver of '{waiver.scenario}' has no reason yet"
            yield Diagnostic("missing-reason", message, waiver.where, "say which of your rules breaks it", "warning")
    unused = _unused(waivers, outcomes)
    known = _inheritable_names(suite) if unused else []
    for waiver in unused:
        if waiver.scenario not in known:
            message = f"there is no inherited scenario, or file of them, called '{waiver.scenario}'"
            yield Diagnostic("unknown-scenario", message, waiver.where, suggest(waiver.scenario, known, "scenarios"))
    for waiver in _unused_anywhere(suite, [waiver for waiver in unused if waiver.scenario in known]):
        message = f"this ruleset does not break '{waiver.scenario}', so the waiver is no longer needed"
        yield Diagnostic("needless-waiver", message, waiver.where, "remove it", "warning")


def _unused(entries: Iterable[AcceptedOutcome], outcomes: Iterable[Outcome]) -> list[AcceptedOutcome]:
    used = {entry for outcome in outcomes for entry in outcome.accepted_by}
    return [entry for entry in entries if entry not in used]


def _unused_anywhere(suite: Suite, waivers: list[AcceptedOutcome]) -> list[AcceptedOutcome]:
    """A waiver may be there for another edition, or for a built-in module that can be added."""
    editions = [suite.layer.id] if suite.layer.group == "editions" else built_in_names("editions")
    for edition in editions:
        for added in ((), *((module,) for module in built_in_names("modules"))):
            if not waivers:
                return []
            with suppress(RulesetError):
                cases = suite.varied(edition, added).cases
                waivers = _unused(waivers, [case.run() for case in cases if set(waivers) & set(case.waivers)])
    return waivers


def _inheritable_names(suite: Suite) -> list[str]:
    others = [built_in_layer(group, name) for group in ("editions", "modules") for name in built_in_names(group)]
    names, retired = list[str](), read_yaml(RETIRED_SCENARIOS)
    for layer in [*stack_of(suite.ruleset).layers, *others]:
        if layer.absolute_path != suite.layer.absolute_path:
            records = [record for record in suite.file_cache.scenarios(layer) if isinstance(record, Record)]
            names += [name for record in records for name in names_of(record)]
            if layer.is_built_in:
                names += retired.get(layer.id, ())
    return names


def _accepting_layer(suite: Suite) -> Layer:
    """The last file of the author's that was named; failing that, the built-in layer."""
    added = stack_of(suite.ruleset).added_modules if suite.modules else []
    return next((layer for layer in reversed(added) if not layer.is_built_in), suite.layer)


def _tested_on(suite: Suite) -> str:
    stack, own_path = stack_of(suite.ruleset), _accepting_layer(suite).absolute_path
    others = [suite.layer, *stack.added_modules] if suite.modules else []
    names = [str(stack.edition), *(layer.id for layer in others if layer.absolute_path != own_path)]
    return " + ".join(dict.fromkeys(names))
