"""Which of a ruleset's rules and figures matter only before the first move."""

from __future__ import annotations

import re
from collections.abc import Iterable

from gridrules.language.syntax import Rule, parse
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
        acts = {rule: _acts_on(rule) for rule in program.merged.rules}
        early = [rule for rule, subjects in acts.items() if subjects and subjects <= stages]
        later = {word for rule in acts if rule not in early for word in _words_read(rule)}
        read = {word for rule in early for word in _words_read(rule)} - later
        figures |= {name for name in program.values if name in read and name not in program.world.hooks}
        rules |= {rule.name for rule, subjects in acts.items() if subjects and subjects <= stages | figures}
    return rules, figures


def _acts_on(rule: Rule) -> set[str]:
    """The events that it handles and the values that it changes. A guard or a ranking counts under its own kind."""
    subjects = set()
    for node in parse(rule):
        if node.kind == "handler":
            subjects |= {name.text for name in node.children[0].children}
        elif node.kind == "override":
            subjects.add(node.children[0].text)
        elif node.kind in ("guard", "rank"):
            subjects.add(node.kind)
    return subjects


def _words_read(rule: Rule) -> list[str]:
    """Without the names that begin a line, which a rule declares or changes."""
    return re.findall(r"\w+", re.sub(r"(?m)^(value )?\w+", "", rule.text))
