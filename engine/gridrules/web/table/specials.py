"""What sets a variant apart from its edition, in a few lines for somebody who has not read its rules."""

from __future__ import annotations

from collections.abc import Iterator

from gridrules.game.inspection import fired_by, program_of, ruleset_of, stack_of
from gridrules.game.rules_at_work import known_figure, says_with_figures
from gridrules.game.view import View
from gridrules.source.located import Location
from gridrules.source.wording import capitalised, in_words, spoken
from gridrules.web.table.page_data import SpecialData


def special(view: View) -> SpecialData:
    program = program_of(view)
    stack = stack_of(ruleset_of(view))
    # What the top layer builds on, or brings along, is left to its rules: not all of that applies to this game.
    layers = [*stack.added_modules, stack.chain[-1]]
    own_first = sorted(program.special_rules.values(), key=lambda rule: -rule.level)
    return SpecialData(
        about=[about.strip() for layer in layers if (about := layer.data.get("about"))],
        rules=[*_actions(view), *(says_with_figures(view, rule) for rule in own_first if not rule.plumbing)],
        figures=list(_figures(view)),
    )


def _actions(view: View) -> Iterator[str]:
    """Each with its phases, since one that is missed cannot be taken later in the round."""
    declared = program_of(view).merged.data.get("actions", {})
    for name, says in view.actions.items():
        phases = " or ".join(spoken(phase) for phase in declared[name]["during"])
        yield f"{capitalised(spoken(name))}, in the {phases} phase: {says.strip()}"


def _figures(view: View) -> Iterator[str]:
    """The edition's tables that a board, a module or the author has filled in another way."""
    program, by_case = program_of(view), []
    merged = program.merged

    def is_own(where: Location) -> bool:
        return not merged.layer_at(merged.level_of(where)).is_base_or_edition

    for name, table in merged.tables.items():
        if is_own(table.where) or not any(is_own(cell.where) for cell in table.cells):
            continue
        if (value := known_figure(view, name)) is None:
            by_case.append(spoken(name))
        elif any(is_own(fired.site.where) for fired in fired_by(view, program.instrumented.values[name].function)):
            yield f"{table.says.strip().removesuffix('.')}: {value}."
    if by_case:
        yield f"It has its own figures for {in_words(by_case)}."
