"""A rule's words with its figures, since `says` usually leaves those to the tables."""

from __future__ import annotations

import re

from gridrules.game.inspection import program_of
from gridrules.game.view import View
from gridrules.language.syntax import Rule
from gridrules.source.wording import spoken


def says_with_figures(view: View, rule: Rule, *, sequels: bool = False) -> str:
    """With `sequels`, also the figures of the rules that use its variables: a question's later cost lies there."""
    program = program_of(view)
    names = _names_in(rule)
    if sequels:
        own = {each.entry.name for each in program.variables.values() if each.rule.name == rule.name}
        names = names.union(*(used for other in program.merged.rules if (used := _names_in(other)) & own))
    figures = [
        f"{spoken(name)} {value}"
        for name, table in program.merged.tables.items()
        if name in names and not table.by and type(value := view.value(name)) is int
    ]
    return f"{rule.says.strip()} ({', '.join(figures)})" if figures else rule.says


def _names_in(rule: Rule) -> set[str]:
    return set(re.findall(r"\w+", rule.text))
