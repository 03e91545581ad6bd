"""Turns a failure inside the rules into an error that names the rule and its line."""

from __future__ import annotations

from typing import Any

from gridrules.game.machine import Stuck
from gridrules.language.runtime import Failure
from gridrules.ruleset.program import Program
from gridrules.source.diagnostics import Diagnostic


class RuleError(Exception):
    """A rule failed during play, and the game is as it was before the move.

    `rule` is its name and `diagnostic` its place; `record` replays the game up to the failure.
    """

    def __init__(self, diagnostic: Diagnostic, rule: str | None, record: dict[str, Any] | None) -> None:
        super().__init__(diagnostic, rule, record)
        self.diagnostic, self.rule, self.record = diagnostic, rule, record

    def __str__(self) -> str:
        return str(self.diagnostic)


def explain(program: Program, problem: Exception) -> tuple[Diagnostic, str | None] | None:
    """What went wrong and in which rule; None if the fault is the engine's own."""
    culprits = program.compiled.culprits(problem)
    if isinstance(problem, Stuck):
        culprits = [(rule, rule.where) for rule in program.merged.rules if rule.says == problem.reason]
    elif not culprits and not isinstance(problem, Failure):
        return None
    if isinstance(problem, Failure):
        cause = str(problem)
    elif isinstance(problem, RecursionError):
        looping = dict.fromkeys(rule.name for rule, _ in culprits[-20:])
        cause = f"these rules set each other off without end: {', '.join(sorted(looping))}"
    elif isinstance(problem, ZeroDivisionError):
        cause = "it divides by zero"
    else:
        cause = "something that it relies on became none after it was tested"
    if not culprits:
        where = program.merged.parts[-1].data.where
        return Diagnostic("rule-failed", cause, where), None
    # A built-in rule seldom fails unless a later layer's rule set it off.
    rule, where = max(reversed(culprits), key=lambda culprit: culprit[0].level)
    return Diagnostic("rule-failed", f"the rule '{rule.name}' failed: {cause}", where), rule.name
