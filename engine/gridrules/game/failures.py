"""Turns a failure inside the rules into an error that names the rule and its line."""

from __future__ import annotations

from typing import Any

from gridrules.game.machine import Stuck
from gridrules.language.rule_facts import Mention, facts
from gridrules.language.runtime import Failure
from gridrules.language.syntax import Rule
from gridrules.model.hooks import UnusableValue
from gridrules.ruleset.blame import Author
from gridrules.ruleset.program import Program
from gridrules.source.diagnostics import Diagnostic
from gridrules.source.located import Location

UNFORESEEN = "it does something that gridrules did not foresee, which is a fault of gridrules"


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
        culprits = [(problem.rule, problem.rule.where)] if problem.rule else []
    elif not culprits and not isinstance(problem, Failure):
        return None
    cause, author = _cause(problem, [rule for rule, _ in culprits]), Author(program.merged)

    def likelihood(culprit: tuple[Rule, Location]) -> tuple[bool, int]:
        """A built-in rule seldom fails unless a later layer's rule set it off, or changed what it reads."""
        rule, where = culprit
        return author.wrote(where), rule.level

    culprits = sorted(culprits, key=likelihood)[::-1]
    rule, where = culprits[0] if culprits else (None, program.merged.parts[-1].data.where)
    message = f"the rule '{rule.name}' failed: {cause}" if rule else cause
    if not (rule and author.wrote(where)):
        named = problem.names if isinstance(problem, UnusableValue) else ()
        suspects = list(named)
        for culprit, place in culprits:
            suspects += _names_near(culprit, place)
        for name in dict.fromkeys(suspects):
            if change := author.changed(name):
                changing_rule, changed_at = change
                subject = f"the rule '{changing_rule.name}'" if changing_rule else "this"
                message = f"{subject} changes '{name}', and then {message}"
                hint = f"make the change narrower, or replace that rule (see {where})" if rule else "check the figure"
                blamed = changing_rule or rule
                return Diagnostic("rule-failed", message, changed_at, hint), blamed.name if blamed else None
        for name in named:
            if use := author.user_of(name):
                user, used_at = use
                message = f"the rule '{user.name}' uses '{name}', and then {message}"
                return Diagnostic("rule-failed", message, used_at), user.name
    return Diagnostic("rule-failed", message, where), rule.name if rule else None


def _cause(problem: Exception, running: list[Rule]) -> str:
    if isinstance(problem, Failure):
        return str(problem)
    if isinstance(problem, RecursionError):
        looping = {rule.name for rule in running[-20:]}
        return f"these rules set each other off without end: {', '.join(sorted(looping))}"
    if isinstance(problem, ZeroDivisionError):
        return "it divides by zero"
    if isinstance(problem, TypeError):
        return "something that it relies on became none after it was tested"
    return f"{UNFORESEEN} ({type(problem).__name__}: {problem})"


def _names_near(rule: Rule, where: Location) -> list[str]:
    """The names that the rule mentions: on this line, then on the lines above it, then on those below."""
    failing_line = max(where.line, rule.origin.line)

    def remoteness(mention: Mention) -> tuple[bool, int]:
        line = rule.locate(mention.start, mention.end).line
        return line > failing_line, abs(line - failing_line)

    return [mention.name for mention in sorted(facts(rule).mentions, key=remoteness)]
