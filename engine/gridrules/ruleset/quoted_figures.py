"""Fills in the figures that a `says` quotes, as in `{toll}`, so that the words follow the table."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from gridrules.language.syntax import Rule
from gridrules.ruleset.tables import Cell, FigureTable
from gridrules.source.located import Map
from gridrules.source.wording import in_words

QUOTED = re.compile(r"\{(\w+)\}")


def quoted_names(says: str) -> list[str]:
    return QUOTED.findall(says)


def with_figures(says: str, tables: Mapping[str, FigureTable]) -> str:
    """Braces around anything but a table's name stay as they are."""
    return QUOTED.sub(lambda quoted: _table_words(tables[quoted[1]]) if quoted[1] in tables else quoted[0], says)


def fill_in_figures(rules: Iterable[Rule], data: Map, tables: dict[str, FigureTable]) -> list[Rule]:
    """The rules with their figures in their words. Those of actions, cards and the like are filled in within `data`."""
    entries = (entry for section in data.values() if isinstance(section, Map) for entry in section.values())
    for entry in entries:
        if isinstance(entry, Map) and isinstance(entry.get("says"), str):
            entry["says"] = with_figures(entry["says"], tables)
    filled = []
    for rule in rules:
        names = tables.keys() & quoted_names(rule.says)
        if not rule.plumbing:
            tables.update({name: replace(tables[name], is_quoted=True) for name in names})
        filled.append(replace(rule, says=with_figures(rule.says, tables)) if names else rule)
    return filled


def _table_words(table: FigureTable) -> str:
    """The figure, then any that later ones put in its place for some cases: `3 (step 3: 5)`."""
    usual: Cell | None = None
    exceptions: dict[str, Cell] = {}
    for cell in table.cells:
        if cell.keys:
            exceptions[", ".join(key for key, _ in cell.keys)] = cell
        else:
            usual, exceptions = cell, {}
    cases = "; ".join(f"{case}: {_value_words(cell.value)}" for case, cell in exceptions.items())
    if usual is None:
        return f"({cases})"
    return f"{_value_words(usual.value)} ({cases})" if cases else _value_words(usual.value)


def _value_words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return in_words(map(str, value), most=len(value)) if value else "none"
    return "none" if value is None else str(value)
