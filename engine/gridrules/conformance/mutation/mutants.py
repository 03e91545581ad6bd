"""Small mistakes that an author might have made in a rule or a table."""

from __future__ import annotations

import copy
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from gridrules.conformance.mutation.coverage import cell_label
from gridrules.conformance.mutation.evidence import Place, place_of
from gridrules.language.syntax import Node, Rule, parse, parse_expression
from gridrules.ruleset.merging import Merged
from gridrules.ruleset.tables import Cell, FigureTable
from gridrules.source.located import Location, Seq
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
# To catch a slip in each figure of a larger table, scenarios would have to retype it, which proves nothing.
_MOST_FIGURES_SINGLY = 30

KeyPath = tuple[Any, ...]


@dataclass(frozen=True)
class Mutant:
    """`owner` is the place of the rule or cell. It gets the `replacement` text or figure; None disables a rule.

    `everywhere` marks a change that can matter to a scenario which never reaches the rule. `paths` lead to it in
    the components. With a `row` of cells, each of them goes up by one.
    """

    name: str
    where: Location
    owner: Place
    replacement: Any
    table: str = ""
    everywhere: bool = False
    paths: tuple[KeyPath, ...] = ()
    row: tuple[Place, ...] = ()

    def applied(self, merged: Merged) -> Merged:
        if self.paths:
            data = merged.data
            for path in self.paths:
                data = _with_value(data, path, self.replacement, self.owner)
            return replace(merged, data=data)
        if self.table:
            table = merged.tables[self.table]
            cells = tuple(map(self._in_cell, table.cells))
            return replace(merged, tables=merged.tables | {self.table: replace(table, cells=cells)})
        rules = []
        for rule in merged.rules:
            if place_of(rule.where) != self.owner:
                rules.append(rule)
            elif self.replacement is not None:
                rules.append(replace(rule, text=self.replacement))
        return replace(merged, rules=tuple(rules))

    def _in_cell(self, cell: Cell) -> Cell:
        if place_of(cell.where) in self.row:
            return cell._replace(value=cell.value + 1)
        return cell._replace(value=self.replacement) if place_of(cell.where) == self.owner else cell


def _with_value(holder: Any, path: KeyPath, value: Any, owner: Place) -> Any:
    """A copy with the value at the path, if what stands there was written at `owner`."""
    key, changed = path[0], copy.copy(holder)
    if key in (holder if isinstance(holder, dict) else range(len(holder))):
        if len(path) > 1:
            changed[key] = _with_value(holder[key], path[1:], value, owner)
        elif place_of(holder.at(key)) == owner:
            changed[key] = _located(value, holder.at(key))
    return changed


def _located(value: Any, where: Location) -> Any:
    if not isinstance(value, list):
        return value
    items = Seq(where)
    items.extend(value)
    return items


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


def expression_mutants(text: str) -> Iterator[tuple[str, str]]:
    """Each change in words, with the new text."""
    for start, end, new, label in sorted(_edits(text, parse_expression(Rule("", "", text)))):
        change = label or f"{' '.join(text[start:end].split())} -> {new} in"
        yield f"{change} `{textwrap.shorten(text, 100, placeholder=' ...')}`", text[:start] + new + text[end:]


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


def table_mutants(table: FigureTable, cells: list[Cell]) -> dict[Place, list[Mutant]]:
    """For one layer's cells, by place. In a large table, the figures under each first key change together."""
    written = [cell for cell in table.cells if cells and cell.layer == cells[0].layer]
    if len(written) <= _MOST_FIGURES_SINGLY or not all(type(cell.value) is int and cell.keys for cell in written):
        return {place_of(cell.where): list(_cell_mutants(table, cell)) for cell in cells}
    rows: dict[str, list[Cell]] = {}
    for cell in written:
        rows.setdefault(cell.keys[0][0], []).append(cell)
    found = {}
    for key, row in ((key, row) for key, row in rows.items() if any(cell in cells for cell in row)):
        places, name = tuple(place_of(cell.where) for cell in row), f"{table.name}: every figure for {key} up by 1"
        found[places[0]] = [Mutant(name, row[0].where, places[0], None, table.name, row=places)]
    return found


def _cell_mutants(table: FigureTable, cell: Cell) -> Iterator[Mutant]:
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
