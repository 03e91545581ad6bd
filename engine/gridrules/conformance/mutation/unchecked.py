"""Which of an author's rules no scenario of theirs checks. That a standard scenario reaches a rule proves nothing."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from gridrules.conformance.cases import Case, Outcome
from gridrules.conformance.file_cache import parts_of
from gridrules.conformance.inheritance.changes import changes_in, stack_without, with_users
from gridrules.conformance.mutation.coverage import CoverageData
from gridrules.conformance.scenarios.runner import problems_with
from gridrules.game.inspection import stack_of, with_programs
from gridrules.game.ruleset import Ruleset
from gridrules.ruleset.merging import merge
from gridrules.ruleset.program import compile_program
from gridrules.source.diagnostics import RulesetError


def unchecked_rules(data: CoverageData, outcomes: Iterable[Outcome]) -> list[str]:
    """A rule is checked by an outcome that was accepted for it, or by an author's scenario that fails without it."""
    rules = {
        point: site.rule.name
        for point, site in sorted(data.sites.items())
        if site.rule and point.kind != "test" and not data.layers[point.layer].is_built_in
    }
    checked = {entry.cause for outcome in outcomes if outcome.status == "accepted" for entry in outcome.accepted_by}
    for case, points in data.reached.items():
        if case.layer is None or not case.layer.is_built_in:
            fired = {rules[point] for point in points if point in rules}
            checked |= {name for name in fired - checked if _needs(case, name)}
    return [name for name in dict.fromkeys(rules.values()) if name not in checked]


def _needs(case: Case, rule: str) -> bool:
    without = _without(case.ruleset, case.players, rule)
    return without is None or bool(problems_with(case.record, without))


@lru_cache(maxsize=32)
def _without(ruleset: Ruleset, players: int, rule: str) -> Ruleset | None:
    """The ruleset less the rule and all that uses it. None if it cannot stand so."""
    stack = stack_of(ruleset)
    own = [part for part in parts_of(ruleset, players) if not part.layer.is_built_in]
    try:
        inherited = merge(stack_without(stack, [part.layer for part in own]), players)
        changes = list(changes_in([part.data for part in own], inherited.data))
        dropped = with_users((change for change in changes if (change.noun, change.name) == ("rule", rule)), changes)
        return with_programs(ruleset, [compile_program(merge(stack_without(stack, (), dropped), players))])
    except RulesetError:
        return None
