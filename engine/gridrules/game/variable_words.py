"""Words a change to one of the rules' variables."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from gridrules.language.compiled import Variable
from gridrules.model.effects import Assigned
from gridrules.model.naming import in_plain_words
from gridrules.model.state import State
from gridrules.ruleset.program import Program
from gridrules.source.wording import capitalised, spoken


def assignment_words(s: State, program: Program, change: Assigned, seat: int | None) -> Iterator[str]:
    """A sentence for each change that the player in this seat, who is "you", can see."""
    variable = program.compiled.variables[change.slot]
    if variable.owner is None:
        if not variable.hidden and change.new not in (change.old, ()):
            yield _of_the_game(s, variable, change.old, change.new)
        return
    for key in sorted({*change.old, *change.new}):
        old, new = change.old.get(key, variable.initial), change.new.get(key, variable.initial)
        is_own = variable.owner.name == "player" and key == seat
        if old != new and (is_own or not variable.hidden):
            yield _of_a_thing(s, variable, None if is_own else in_plain_words(s, variable.owner, key), old, new)


def _of_the_game(s: State, variable: Variable, old: Any, new: Any) -> str:
    name = f'"{spoken(variable.entry.name)}"'
    if variable.type.is_list and (added := tuple(item for item in new or () if item not in (old or ()))):
        return f"The list {name} gains {in_plain_words(s, variable.type, added)}."
    return f"The game's {name} becomes {in_plain_words(s, variable.type, new)}."


def _of_a_thing(s: State, variable: Variable, thing: str | None, old: Any, new: Any) -> str:
    """`thing` is None for the hearer."""
    name, kind = spoken(variable.entry.name), variable.type
    if kind.name == "bool" and not kind.is_list:
        subject = f"{capitalised(thing)} is" if thing else "You are"
        return f'{subject} {"now" if new else "no longer"} noted as "{name}".'
    if kind.name == "number" and not kind.is_list and None not in (old, new):
        whose = f"{capitalised(thing)}'s" if thing else "Your"
        if variable.reset and old == variable.initial:
            return f'{whose} "{name}" is now {new}.'
        return f"{whose} figure for {name} goes from {old} to {new}."
    subject = f"The {name} of {thing}" if thing else f"Your {name}"
    return f"{subject} becomes {in_plain_words(s, kind, new)}."
