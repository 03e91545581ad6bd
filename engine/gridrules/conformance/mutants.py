"""Small mistakes that an author might have made in a rule or a table."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from gridrules.conformance.coverage import cell_label
from gridrules.conformance.evidence import Place, place_of
from gridrules.language.syntax import Node, Rule, parse
from gridrules.ruleset.merging import Merged
from gridrules.ruleset.tables import Cell, Table
from gridrules.source.located import Location
from gridrules.source.yaml_writer import flow_yaml

_OPPOSITES = [("+", "-"), ("most", "least"), ("true", "false"), ("==", "!=")]
_SWAPS = {
    **{a: (b,) for pair in _OPPOSITES for a, b in (pair, pair[::-1])},
    **{"<": ("<=", ">="), "<=": ("<", ">"), ">": (">=", "<="), ">=": (">", "<")},
    **{"*": ("/",), "/": ("*",), "%": ("/",)},
}
_OPPOSITE_CALLS = [("min", "max"), ("any", "all"), ("highest", "lowest"), ("top", "bottom")]
_CALL_SWAPS = {a: b for pair in _OPPOSITE_CALLS for a, b in (pair, pair[::-1])}
_INFIX = {"and": ("and", "or"), "or": ("or", "and"), "in": ("in", "not in"), "not_in": (r"not\s+in", "in")}
# Where each declaration keeps its `when`.
_WHEN = {"handler": 1, "guard": 1, "override": 2}
# The language has no empty statement.
_NOTHING = "let unused_by_any_rule = 0"


@dataclass(frozen=True)
class Mutant:
    """`owner` is the place of the rule or cell. It gets the `replacement` text or figure; None disables a rule.

    `everywhere` marks a change that can matter to a scenario which never reaches the rule.
    """

    name: str
    where: Location
    owner: Place
    replacement: Any
    table: str = ""
    everywhere: bool = False

    def applied(self, merged: Merged) -> Merged:
        if self.table:
            table = merged.tables[self.table]
            cells = tuple(
                cell._replace(value=self.replacement) if place_of(cell.where) == self.owner else cell
                for cell in table.cells
            )
            return replace(merged, tables=merged.tables | {self.table: replace(table, cells=cells)})
        rules = []
        for rule in merged.rules:
            if place_of(rule.where) != self.owner:
                rules.append(rule)
            elif self.replacement is not None:
                rules.append(replace(rule, text=self.replacement))
        return replace(merged, rules=tuple(rules))


class _Edit(NamedTuple):
    start: int
    end: int
    new: str
    label: str = ""


def rule_mutants(rule: Rule) -> Iterator[Mutant]:
    owner, text, declarations = place_of(rule.where), rule.text, parse(rule)
    has_variables = any(node.kind == "variable" for node in declarations)
    yield Mutant(f"{rule.name}: disabled", rule.where, owner, None, everywhere=has_variables)
    for declaration in declarations:
        for start, end, new, label in sorted(_edits(text, declaration)):
            line = text[text.rfind("\n", 0, start) + 1 :].partition("\n")[0].removesuffix(":")
            change = label or f"{' '.join(text[start:end].split())} -> {new} in"
            name = f"{rule.name}: {change} `{textwrap.shorten(line, 100, placeholder=' ...')}`"
            mutated = text[:start] + new + text[end:]
            yield Mutant(name, rule.locate(start, end), owner, mutated, everywhere=declaration.kind == "variable")


def _edits(text: str, node: Node) -> Iterator[_Edit]:
    kind, parts = node.kind, node.children
    if kind == "NUMBER":
        numbers = (number for number in (int(node.text) + 1, int(node.text) - 1) if number >= 0)
        yield from (_Edit(node.start, node.end, str(number)) for number in numbers)
    elif kind in ("COMPARE", "PLUS", "MINUS", "TIMES", "MOST", "LEAST", "true", "false"):
        yield from (_Edit(node.start, node.end, new) for new in _SWAPS.get(text[node.start : node.end], ()))
    elif kind in ("call", "of") and parts[0].text in _CALL_SWAPS:
        yield _Edit(parts[0].start, parts[0].end, _CALL_SWAPS[parts[0].text])
    elif kind in _INFIX:
        old, new = _INFIX[kind]
        if found := re.compile(rf"\b{old}\b").search(text, parts[0].end, parts[1].start):
            yield _Edit(*found.span(), new)
    elif kind == "not":
        yield _Edit(node.start, node.start + len("not"), "", "without `not` in")
    elif kind == "names" and len(parts) > 1:
        for dropped in parts:
            others = ", ".join(part.text for part in parts if part is not dropped)
            yield _Edit(node.start, node.end, others, f"without `{dropped.text}` in")
    elif kind == "block":
        for statement in (part for part in parts if part.kind != "let"):
            end = statement.start + len(text[statement.start : _end(statement)].rstrip())
            yield _Edit(statement.start, end, _NOTHING, "without")
    elif kind in _WHEN and (when := parts[_WHEN[kind]]):
        yield _Edit(when.start, when.end, "true", "without the `when` of")
    for part in filter(None, parts):
        yield from _edits(text, part)


def _end(node: Node) -> int:
    return max([node.end, *map(_end, filter(None, node.children))])


def cell_mutants(table: Table, cell: Cell) -> Iterator[Mutant]:
    """A figure goes up by one; a setting, which is often a threshold, down too. A list loses an item."""
    value, changed = cell.value, list[Any]()
    if isinstance(value, bool):
        changed = [not value]
    elif isinstance(value, int):
        changed = [value + 1] if table.by else [value + 1, value - 1]
    elif isinstance(value, list):
        changed = [value[:place] + value[place + 1 :] for place in range(len(value))]
    for new in changed:
        name = f"{table.name}: {cell_label(cell)} -> {flow_yaml(new)}"
        yield Mutant(name, cell.where, place_of(cell.where), new, table.name)
