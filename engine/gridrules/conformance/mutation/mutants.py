"""Small mistakes that an author might have made in a rule, a table or a component."""

from __future__ import annotations

import copy
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from gridrules.conformance.mutation.coverage import Place, cell_label, place_of
from gridrules.language.syntax import Node, Rule, parse, parse_expression
from gridrules.ruleset.merging import Merged
from gridrules.ruleset.sections import Trait, keys_with
from gridrules.ruleset.tables import Cell, FigureTable
from gridrules.source.located import Location, Map, Seq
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
_LONGER = {"turn": "phase", "phase": "round", "round": "game", "game": "round"}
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

    def applied(self, text: str) -> str:
        return text[: self.start] + self.new + text[self.end :]

    def in_words(self, text: str, quoting: str) -> str:
        change = self.label or f"{' '.join(text[self.start : self.end].split())} -> {self.new} in"
        return f"{change} `{textwrap.shorten(quoting, 100, placeholder=' ...')}`"


def rule_mutants(rule: Rule) -> Iterator[Mutant]:
    owner, text, declarations = place_of(rule.where), rule.text, parse(rule)
    has_variables = any(node.kind == "variable" for node in declarations)
    yield Mutant(f"{rule.name}: disabled", rule.where, owner, None, everywhere=has_variables)
    for declaration in declarations:
        for edit in sorted(_edits(text, declaration)):
            line = text[text.rfind("\n", 0, edit.start) + 1 :].partition("\n")[0].removesuffix(":")
            name, where = f"{rule.name}: {edit.in_words(text, quoting=line)}", rule.locate(edit.start, edit.end)
            yield Mutant(name, where, owner, edit.applied(text), everywhere=declaration.kind == "variable")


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
        (old, new), (left, right) = _INFIX[kind], parts
        if found := re.compile(rf"\b{old}\b").search(text, left.end, right.start):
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
        first_key, _ = cell.keys[0]
        rows.setdefault(first_key, []).append(cell)
    found = {}
    for key, row in rows.items():
        if any(cell in cells for cell in row):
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
        changed = _one_item_shorter(value)
    for new in changed:
        name = f"{table.name}: {cell_label(cell)} -> {flow_yaml(new)}"
        yield Mutant(name, cell.where, place_of(cell.where), new, table.name)


def component_mutants(merged: Merged) -> dict[Place, list[Mutant]]:
    """By the place of the figure. One that is written once for a range of prices is changed for them all."""
    values: dict[Location, Any] = {}
    paths_to: dict[Location, list[KeyPath]] = {}
    for section in keys_with(Trait.MUTATED):
        if section in merged.data:
            for path, value, where in _leaves(merged.data[section], (section,), merged.data.at(section)):
                values.setdefault(where, value)
                paths_to.setdefault(where, []).append(path)
    return {
        place_of(where): [
            Mutant(f"{_label(paths)}: {change}", where, place_of(where), new, paths=tuple(paths), everywhere=True)
            for change, new in _mistakes(merged, paths[0], values[where])
        ]
        for where, paths in paths_to.items()
    }


def _leaves(value: Any, path: KeyPath, where: Location) -> Iterator[tuple[KeyPath, Any, Location]]:
    if isinstance(value, Map):
        for key in value:
            yield from _leaves(value[key], (*path, key), value.at(key))
    elif isinstance(value, Seq) and path[-1] == "slots":
        for place, slot in enumerate(value):
            yield from _leaves(slot, (*path, place), value.at(place))
    else:
        yield path, value, where


def _label(paths: list[KeyPath]) -> str:
    keys = [f"slot {key + 1}" if isinstance(key, int) else key for key in paths[0]]
    return ", ".join(keys) + (f"-{paths[-1][-1]}" if len(paths) > 1 else "")


def _mistakes(merged: Merged, path: KeyPath, value: Any) -> Iterator[tuple[str, Any]]:
    """Each change in words, with the new value."""
    match path:
        case ("actions", _, "takes", _) | ("actions", _, "takes", *_, "from") if isinstance(value, str):
            for edit in sorted(_edits(value, parse_expression(Rule("", "", value)))):
                yield edit.in_words(value, quoting=value), edit.applied(value)
        case ("actions", _, "takes", *_):
            return
        case _:
            for new in _other_values(merged, path, value):
                yield (
                    " -> ".join(flow_yaml(side) if isinstance(side, list) else str(side) for side in (value, new)),
                    new,
                )


def _other_values(merged: Merged, path: KeyPath, value: Any) -> list[Any]:
    section, key = path[0], path[-1]
    if section == "actions" and key == "limit":
        times, _, period = value.partition(" each ")
        counts = [f"{count} each {period}" for count in (int(times) + 1, int(times) - 1) if count]
        return [*counts, f"{times} each {_LONGER[period]}"]
    if key in ("fuel", "during") and isinstance(value, list) and len(value) > 1:
        return _one_item_shorter(value)
    if section == "plants" and key == "fuel" and value != "none":
        return [fuel for fuel in merged.data["fuels"] if fuel not in (value, *value)][:1]
    if type(value) is int:
        # The last step has none after it.
        return [value - 1 if key == "step" and value >= merged.data["steps"] else value + 1]
    return []


def _one_item_shorter(items: list[Any]) -> list[list[Any]]:
    return [items[:place] + items[place + 1 :] for place in range(len(items))]
