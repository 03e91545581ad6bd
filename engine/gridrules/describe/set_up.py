"""Which of a ruleset's rules and figures matter only before the first move."""

from __future__ import annotations

from collections.abc import Iterable

from gridrules.language.rule_facts import facts
from gridrules.language.syntax import Rule
from gridrules.ruleset.program import Program

# Set-up that the engine does itself reads these.
_READ_BY_THE_ENGINE = ("regions_in_play",)


def set_up_names(programs: Iterable[Program]) -> tuple[set[str], set[str]]:
    """The names of those rules, and of the tables and values that they read."""
    rules: set[str] = set()
    figures = set(_READ_BY_THE_ENGINE)
    for program in programs:
        data = program.merged.data
        stages = {*data["deal"], *data["setup"], "game_start"}
        early = [rule for rule in program.merged.rules if _acts_only_on(rule, stages)]
        read_later = {name for rule in program.merged.rules if rule not in early for name in facts(rule).reads}
        read = {name for rule in early for name in facts(rule).reads} - read_later
        figures |= {name for name in program.values if name in read and name not in program.world.hooks}
        rules |= {rule.name for rule in program.merged.rules if _acts_only_on(rule, stages | figures)}
    return rules, figures


def _acts_only_on(rule: Rule, names: set[str]) -> bool:
    """Whether it handles or overrides some of these, and does nothing else."""
    found = facts(rule)
    subjects = found.handles | found.overrides
    return bool(subjects) and subjects <= names and not (found.forbids or found.ranks)
