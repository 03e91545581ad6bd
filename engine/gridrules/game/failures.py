"""Turns a failure inside the rules into an error that names the rule and its line."""

from __future__ import annotations

import re
from typing import Any

from gridrules.game.machine import Stuck
from gridrules.language.runtime import Failure
from gridrules.language.syntax import Rule
from gridrules.ruleset.blame import Author
from gridrules.ruleset.program import Program
from gridrules.source.diagnostics import Diagnostic
from gridrules.source.located import Location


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
    author = Author(program.merged)
    # A built-in rule seldom fails unless a later layer's rule set it off, or changed what it reads.
    culprits = sorted(culprits, key=lambda each: (author.wrote(each[1]), each[0].level))[::-1]
    rule, where = culprits[0] if culprits else (None, program.merged.parts[-1].data.where)
    message = f"the rule '{rule.name}' failed: {cause}" if rule else cause
    if not (rule and author.wrote(where)):
        texts = [*re.findall(r"`.*?`", cause), *(line for culprit in culprits for line in _lines_near(*culprit))]
        for name in dict.fromkeys(re.findall(r"\w+", " ".join(texts))):
            if change := author.changed(name):
                message = f"this changes '{name}', and then {message}"
                hint = f"make the change narrower, or replace that rule (see {where})" if rule else "check the figure"
                blamed = change[0] or rule
                return Diagnostic("rule-failed", message, change[1], hint), blamed.name if blamed else None
    return Diagnostic("rule-failed", message, where), rule.name if rule else None


def _lines_near(rule: Rule, where: Location) -> list[str]:
    """The rule's lines, from this place upwards and then downwards."""
    lines, at = rule.text.split("\n"), max(where.line - rule.origin.line, 0)
    return lines[at::-1] + lines[at + 1 :]
