"""Keeps a ruleset's `waive` list honest, and writes the lines that it lacks."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from gridrules.conformance.cases import Case, Outcome, Waiver
from gridrules.conformance.suites import Suite, names_of, written_waivers
from gridrules.game.inspection import stack_of
from gridrules.game.records.reader import Record
from gridrules.ruleset.layers import BUILT_IN, built_in_layer, built_in_names
from gridrules.source.diagnostics import Diagnostic, RulesetError, suggest
from gridrules.source.yaml_reader import read_yaml
from gridrules.source.yaml_writer import flow_yaml

RETIRED_SCENARIOS = BUILT_IN / "retired-scenarios.yaml"
_PLACEHOLDER = "Say here why it no longer holds"


def waiver_problems(suite: Suite, results: Iterable[tuple[Case, Outcome]]) -> Iterator[Diagnostic]:
    """An error for each waiver that names no scenario, and a warning for each without a reason or a need."""
    written = [each for part in suite.layer.parts for each in written_waivers(part)]
    for waiver in (each for each in written if each.reason.startswith(_PLACEHOLDER)):
        message = f"the waiver of '{waiver.name}' has no reason yet"
        yield Diagnostic("missing-reason", message, waiver.where, "say which of your rules breaks it", "warning")
    used = _used(results)
    idle = [each for each in written if each not in used]
    if not idle:
        return
    known = _inheritable_names(suite)
    for waiver in idle:
        if waiver.name not in known:
            message = f"there is no inherited scenario, or file of them, called '{waiver.name}'"
            yield Diagnostic("unknown-scenario", message, waiver.where, suggest(waiver.name, known, "scenarios"))
    idle = [waiver for waiver in idle if waiver.name in known]
    for other in _variations(suite) if idle else ():
        used |= _used((case, case.run()) for case in other.cases if not set(idle).isdisjoint(case.waivers))
        if used.issuperset(idle):
            break
    for waiver in (waiver for waiver in idle if waiver not in used):
        message = f"this ruleset does not break '{waiver.name}', so the waiver is no longer needed"
        yield Diagnostic("needless-waiver", message, waiver.where, "remove it", "warning")


def _used(results: Iterable[tuple[Case, Outcome]]) -> set[Waiver]:
    return {each for case, outcome in results if outcome.status == "waived" for each in case.waivers}


def _variations(suite: Suite) -> Iterator[Suite]:
    """A waiver may be there for another edition, or for a built-in module that can be added."""
    for edition in built_in_names("editions") if suite.layer.group != "editions" else [suite.layer.id]:
        for added in ((), *((module,) for module in built_in_names("modules"))):
            try:
                yield suite.varied(edition, added)
            except RulesetError:
                continue


def _inheritable_names(suite: Suite) -> list[str]:
    others = [built_in_layer(group, name) for group in ("editions", "modules") for name in built_in_names(group)]
    layers = [
        each for each in [*stack_of(suite.ruleset).layers, *others] if each.absolute_path != suite.layer.absolute_path
    ]
    records = [each for layer in layers for each in suite.file_cache.scenarios(layer) if isinstance(each, Record)]
    retired = read_yaml(RETIRED_SCENARIOS)
    gone = [name for layer in layers if layer.group for name in retired.get(layer.id, ())]
    return [*(name for record in records for name in names_of(record)), *gone]


def waive_lines(outcomes: Iterable[Outcome]) -> str:
    """The lines that would waive the inherited scenarios which failed; empty if none did."""
    names = dict.fromkeys(each.name for each in outcomes if each.inherited and each.status == "failed")
    lines = [f"  {flow_yaml(name)}: {_PLACEHOLDER}." for name in names]
    return "\n".join(["waive:", *lines]) if lines else ""
