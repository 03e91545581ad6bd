"""Brings a ruleset's accepted outcomes up to date with a run, and reports those that are out of date."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from gridrules.conformance.cases import Outcome
from gridrules.conformance.inheritance.accepted import AcceptedOutcome, accepted_file, read_pins, write_pins
from gridrules.conformance.inheritance.causes import Cause
from gridrules.conformance.suites import Suite
from gridrules.game.inspection import stack_of
from gridrules.ruleset.layers import BUILT_IN, Layer
from gridrules.source.diagnostics import Diagnostic, error

# In a checkout, the built-in rulesets lie outside the package, and their maintainers accept changes there.
_INSTALLED = BUILT_IN.is_relative_to(Path(__file__).resolve().parents[2])


def by_cause(outcomes: Iterable[Outcome]) -> dict[Cause, list[Outcome]]:
    """The inherited scenarios that failed, the largest group first."""
    groups: dict[Cause, list[Outcome]] = {}
    for each in outcomes:
        if each.status == "failed" and each.cause:
            groups.setdefault(each.cause, []).append(each)
    return dict(sorted(groups.items(), key=lambda group: -len(group[1])))


def _keeper(suite: Suite) -> Layer:
    """The last file of the author's that was named; failing that, the built-in layer."""
    added = stack_of(suite.ruleset).added_modules if suite.modules else []
    return next((layer for layer in reversed(added) if not layer.group), suite.layer)


def _tested_on(suite: Suite) -> str:
    stack, keeper = stack_of(suite.ruleset), _keeper(suite)
    others = [suite.layer, *stack.added_modules] if suite.modules else []
    names = [str(stack.edition), *(each.id for each in others if each.absolute_path != keeper.absolute_path)]
    return " + ".join(dict.fromkeys(names))


def _idle(suite: Suite, outcomes: list[Outcome], pins: list[AcceptedOutcome]) -> list[AcceptedOutcome]:
    needed = {(each.name, each.departure) for each in outcomes if each.status == "accepted"}
    return [pin for pin in pins if pin.tested_on == _tested_on(suite) and (pin.scenario, pin.outcome) not in needed]


def idle_pins(suite: Suite, outcomes: list[Outcome]) -> Iterator[Diagnostic]:
    failing = {each.name for each in outcomes if each.status == "failed"}
    for pin in _idle(suite, outcomes, suite.file_cache.pins(_keeper(suite))):
        if pin.scenario not in failing:
            message = f"on {pin.tested_on}, this ruleset no longer changes '{pin.scenario}' as was accepted"
            hint = "if you meant that, `gridrules test --accept` removes the entry"
            yield Diagnostic("needless-acceptance", message, pin.where, hint, "warning")


def accept(suite: Suite, outcomes: list[Outcome], only: Collection[str] = ()) -> tuple[Path, list[Cause]]:
    """Pins the failures of every cause, or of those named. Gives the file, and the causes that were accepted."""
    path = accepted_file(_keeper(suite))
    pins = read_pins(path)
    groups = {cause: each for cause, each in by_cause(outcomes).items() if not only or cause.name in only}
    new = [
        AcceptedOutcome(
            cause.name, cause.says or f"It follows from {cause.title}.", each.name, _tested_on(suite), each.departure
        )
        for cause, failed in groups.items()
        for each in failed
    ]
    renewed, reasons = {pin.scenario for pin in new}, {pin.cause: pin.reason for pin in pins}
    idle = [pin for pin in _idle(suite, outcomes, pins) if not only or pin.cause in only or pin.scenario in renewed]
    if new or idle:
        if _INSTALLED and _keeper(suite).group:
            message = f"{suite.title} is built in, so what you accept for it would be lost at the next upgrade"
            raise error("unwritable-file", message, help="accept it in a ruleset of your own that extends this one")
        kept = [pin for pin in pins if pin not in idle]
        write_pins(path, [*kept, *(pin._replace(reason=reasons.get(pin.cause, pin.reason)) for pin in new)])
    return path, list(groups)
