"""The edits that take a thing's mentions away with it."""

from __future__ import annotations

import os
from collections.abc import Collection

from gridrules.editing.index import Occurrence, Symbol
from gridrules.editing.project import Project
from gridrules.language.syntax import Rule
from gridrules.source.diagnostics import error
from gridrules.source.fixes import Remove
from gridrules.source.wording import in_words


def removals(
    project: Project, symbols: Collection[Symbol], leaving: Collection[str] = ()
) -> tuple[list[Remove], list[str]]:
    """The edits that strike these things from the ruleset's tables and sections, and remarks for the author.

    A variable also leaves the positions of scenarios. A scenario that names any other thing is only pointed out, since
    it would show something else without it. What declares the things, the map and the actions are the caller's.
    Raises RulesetError if a rule needs one of them, unless it is among the rules that are `leaving` too.
    """
    scenario_files = {os.path.realpath(record.where.file) for record, _ in project.records}
    map_files = {os.path.realpath(file) for program in project.programs for file in program.merged.game_map.files}
    compiled = {where for program in project.programs for where in program.compiled.mentions}
    in_expressions = {where._replace(file=os.path.realpath(where.file)) for where in compiled}
    edits, scenarios = [], []
    for mention in project.mentions:
        file = mention.where.file
        if mention.symbol not in symbols or mention.declares or file in map_files:
            continue
        if rule := _rule_holding(project, mention):
            if rule.name not in leaving and project.may_change(file):
                message = f"the rule '{rule.name}' needs the {mention.symbol.kind} '{mention.symbol.name}'"
                raise error(
                    "still-used", message, mention.where, "change that rule first", names=(rule.name,), kind="rule"
                )
        elif file in scenario_files and not mention.symbol.layer:
            scenarios.append(project.label(file))
        elif project.may_change(file) and (mention.in_link or mention.where) not in in_expressions:
            edits.append(Remove((mention.in_link or mention.where)._replace(file=file)))
    names = in_words(symbol.name for symbol in symbols)
    return edits, [f"The scenario {file} still names {names}." for file in dict.fromkeys(scenarios)]


def declared_by(project: Project, rules: Collection[str]) -> set[Symbol]:
    """The variables and values of these rules of the author's."""
    own = (mention for mention in project.mentions if mention.declares and project.may_change(mention.where.file))
    return {mention.symbol for mention in own if (rule := _rule_holding(project, mention)) and rule.name in rules}


def _rule_holding(project: Project, mention: Occurrence) -> Rule | None:
    rules = (rule for program in project.programs for rule in program.merged.rules if rule.holds(mention.where))
    return next((rule for rule in rules if os.path.realpath(rule.origin.file) == mention.where.file), None)
