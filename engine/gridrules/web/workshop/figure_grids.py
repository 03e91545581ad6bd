"""Each setting or table as a grid, with the inherited figure beside the variant's own."""

from __future__ import annotations

import json
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, pairwise, product
from typing import Any, NamedTuple

from gridrules.model.world import World
from gridrules.ruleset.components import Reader, build_world
from gridrules.ruleset.lookups import Figure, Lookup
from gridrules.ruleset.merging import merge
from gridrules.ruleset.spans import span_text
from gridrules.ruleset.tables import IMPLICIT, Cell, FigureTable
from gridrules.source.files import DATA
from gridrules.source.located import Map
from gridrules.source.wording import capitalised, spoken
from gridrules.web.common import Refusal
from gridrules.web.workshop.draft import ABSENT, Draft, Variant, put_at, shown, typed, typed_list, value_at
from gridrules.web.workshop.yaml_editing import Data

# One span for each dimension of a grid.
_Case = tuple[range, ...]
_WIDEST = 8  # columns; a longer dimension runs down the page


class _Home(NamedTuple):
    """Where the designer's figures for a table are written. `module` declares the table, if one does."""

    path: tuple[Any, ...]
    module: str | None


def figures_file(module: str) -> str:
    """A module lies over the file that includes it, so its figures are changed by a further module."""
    return f"modules/{module}-figures.yaml"


@lru_cache(maxsize=1)
def _tables_by_count(variant: Variant) -> dict[int, tuple[dict[str, FigureTable], World]]:
    """By the count that `3 players` means. The rules are not compiled again, which would make each edit slow."""
    found = {}
    for players in sorted(variant.ruleset.player_counts, key=lambda each: each == variant.merged.players):
        merged = merge(variant.stack, players)
        world = build_world(Reader(merged, []))
        found[len(world.contenders)] = merged.tables, world
    return dict(sorted(found.items()))


def table_list(variant: Variant) -> list[Data]:
    own = {layer.id for layer in variant.stack.layers if not layer.group}
    return [
        {
            "name": name,
            "title": capitalised(spoken(name)),
            "changed": any(cell.layer in own for cell in table.cells),
            "module": _module_of(variant, table),
        }
        for name, table in variant.merged.tables.items()
    ]


def _module_of(variant: Variant, table: FigureTable) -> str | None:
    level = next(part.level for part in variant.merged.parts if part.data is variant.own)
    return next((part.layer.id for part in variant.merged.parts if part.level == table.level > level), None)


class FigureGrid:
    def __init__(self, variant: Variant, name: str, vary: Sequence[str] = ()) -> None:
        if name not in variant.merged.tables:
            raise Refusal(404, f"there is no table called {name}")
        self.variant, self.table = variant, variant.merged.tables[name]
        self.lookups = {
            players: Lookup(tables[name], world, variant.merged.removed, 10**6)
            for players, (tables, world) in _tables_by_count(variant).items()
            if name in tables
        }
        self.usual = self.lookups[len(variant.program.world.contenders)]
        self.home, self.written = self._home()
        named = {key for lookup in self.lookups.values() for figure in lookup.figures for key in figure.covers}
        things = [each for each in self.table.by if len(variant.program.world.names.get(each, ())) > 1]
        self.optional = [each for each in (*things, "players", "step") if each not in named]
        wanted = named | {each for each in vary if each in self.optional}
        self.dimensions = [each for each in (*self.table.by, *IMPLICIT) if each in wanted]
        self.spans = [self._spans(dimension) for dimension in self.dimensions]
        across = len(self.spans) > 1 and len(self.spans[-1]) <= _WIDEST
        self.rows = list(product(*self.spans[: -1 if across else None]))
        self.columns: list[_Case] = [(span,) for span in self.spans[-1]] if across else [()]

    def _home(self) -> tuple[_Home, Any]:
        variant, name = self.variant, self.table.name
        if module := _module_of(variant, self.table):
            home = _Home(("sections", 0, "tables", name, "values"), module)
            file = variant.stack.chain[-1].absolute_path.parent / figures_file(module)
            return home, next((layer.data for layer in variant.stack.layers if layer.absolute_path == file), {})
        declarer = next(part.layer for part in variant.merged.parts if part.level == self.table.level)
        is_setting = declarer.group in ("base", "editions") and name in _settings()
        at_top = name in variant.own or (is_setting and name not in variant.own.get("tables", ()))
        return _Home((name,) if at_top else ("tables", name, "values"), None), variant.own

    def _spans(self, dimension: str) -> list[range]:
        if dimension == "players":
            return [range(players, players + 1) for players in self.lookups]
        spans = {span for lookup in self.lookups.values() for span in lookup.spans(dimension)}
        if dimension in self.variant.program.world.names:
            return sorted(spans, key=lambda span: span.start)
        return [range(*pair) for pair in pairwise(sorted({edge for span in spans for edge in (span.start, span.stop)}))]

    def _label(self, dimension: str, span: range) -> str:
        return f"{span_text(span)} players" if dimension == "players" else self.usual.label(dimension, span)

    def _path(self, cell: Cell) -> tuple[Any, ...]:
        return (*self.home.path, *(key for key, _ in cell.keys))

    def _is_own(self, figure: Figure) -> bool:
        *outer, last = self._path(figure.cell)
        holder = value_at(self.written, tuple(outer))
        return isinstance(holder, Map) and last in holder and holder.at(last) == figure.cell.where

    def _figures(self, case: _Case) -> list[Figure]:
        """All that speak of the case, the one in force first."""
        at = {dimension: span.start for dimension, span in zip(self.dimensions, case, strict=True)}
        lookup = self.lookups[at["players"]] if "players" in at else self.usual
        return [each for each in lookup.figures if all(at[key] in span for key, span in each.covers.items())]

    def _inherited(self, case: _Case) -> Any:
        return next((each.cell.value for each in self._figures(case) if not self._is_own(each)), ABSENT)

    def _lock(self, figure: Figure) -> str:
        """Why a figure written at the table's home would not count."""
        variant, where = self.variant, figure.cell.where
        own_level = next(part.level for part in variant.merged.parts if part.data is variant.own)
        if isinstance(sheet := value_at(self.written, self.home.path), str):
            return f"This table is kept in the spreadsheet {sheet}. Change it there."
        if self._is_own(figure) or self.home.module or variant.merged.level_of(where) < own_level:
            return ""
        if where.file == variant.own.where.file:
            return f"A section of your file sets this, on line {where.line}. Change it under Files."
        return f"The module {figure.cell.layer} sets this."

    def _cell(self, case: _Case) -> Data:
        figure = self._figures(case)[0]
        return {
            "text": shown(figure.cell.value),
            "inherited": shown(self._inherited(case)),
            "own": self._is_own(figure),
            "locked": self._lock(figure),
        }

    def as_json(self) -> Data:
        last = self.dimensions[-1:]
        return {
            "name": self.table.name,
            "title": capitalised(spoken(self.table.name)),
            "says": self.table.says,
            "wide": self.table.type.is_list,
            "optional": self.optional,
            "columns": [" ".join(map(self._label, last, column)) for column in self.columns],
            "rows": [
                {
                    "labels": list(map(self._label, self.dimensions, row)),
                    "cells": [self._cell(row + column) for column in self.columns],
                }
                for row in self.rows
            ],
        }

    def put(self, data: Data, changes: list[tuple[int, int, str]]) -> None:
        """An empty text, or the inherited figure, takes the variant's own away."""
        wanted = {}
        for row, column, text in changes:
            if not (0 <= row < len(self.rows) and 0 <= column < len(self.columns)):
                size = f"{len(self.rows)} down and {len(self.columns)} across"
                raise Refusal(422, f"that does not fit: this grid has {size}. Paste the figures without their headings")
            case = self.rows[row] + self.columns[column]
            if lock := self._lock(self._figures(case)[0]):
                raise Refusal(422, lock)
            value = typed_list(text) if self.table.type.is_list else typed(text)
            if isinstance(value, str):
                raise Refusal(422, f"'{value}' is not {'yes or no' if self.table.type.name == 'bool' else 'a number'}")
            wanted[case] = ABSENT if not text.strip() or shown(value) == shown(self._inherited(case)) else value
        own = {case: self._figures(case)[0] for case in product(*self.spans)}
        own = {case: figure for case, figure in own.items() if self._is_own(figure)}
        alone = {case for case, figure in own.items() if list(own.values()).count(figure) == 1}
        if alone.issuperset(wanted) and ABSENT not in wanted.values():
            for case, value in wanted.items():
                put_at(data, self._path(own[case].cell), value)
            return
        values = {case: figure.cell.value for case, figure in own.items()} | wanted
        put_at(data, self.home.path, self._nested(values, ()))

    def copy(self, data: Data, dimension: str, like: str, name: str) -> None:
        """Give a new thing, such as a fuel, the figures of another."""
        if self.dimensions[:1] == [dimension]:
            span = next(each for each in self.spans[0] if self._label(dimension, each) == like)
            values = {case: self._figures(case)[0].cell.value for case in product([span], *self.spans[1:])}
            if isinstance(value_at(data, self.home.path), dict) or value_at(data, self.home.path) is ABSENT:
                put_at(data, (*self.home.path, name), self._nested(values, (span,)))

    def _nested(self, values: dict[_Case, Any], case: _Case) -> Any:
        """The figures under as few keys as will do."""
        if len(case) == len(self.dimensions):
            return values.get(case, ABSENT)
        dimension, spans = self.dimensions[len(case)], self.spans[len(case)]
        inner = [(span, self._nested(values, (*case, span))) for span in spans]
        if all(value == inner[0][1] for _, value in inner):
            return inner[0][1]
        if dimension == "players":
            runs = [(list(run), value) for value, run in groupby(inner, lambda pair: pair[1])]
            inner = [(range(run[0][0].start, run[-1][0].stop), value) for run, value in runs]
        return {self._label(dimension, span): value for span, value in inner if value is not ABSENT}


@lru_cache(maxsize=1)
def _settings() -> frozenset[str]:
    """The tables that a file can set by their name alone."""
    return frozenset(json.loads((DATA / "grammar" / "ruleset.schema.json").read_bytes())["properties"])


def set_figures(draft: Draft, table: str, vary: list[str], cells: list[tuple[int, int, str]]) -> str:
    grid = FigureGrid(draft.variant, table, vary)
    if module := grid.home.module:
        file = figures_file(module)

        def put(data: Data) -> None:
            data.setdefault("sections", [{"when": {"module": module}}])
            grid.put(data, cells)

        draft.change(file, put)
        draft.put(("modules",), list(dict.fromkeys([*draft.variant.own.get("modules", ()), file])))
    else:
        draft.change(draft.variant.file, lambda data: grid.put(data, cells))
    return f"change {spoken(table)}"


def add_table(draft: Draft, name: str, says: str, text: str) -> str:
    name = "_".join(name.lower().split())
    if name in draft.variant.merged.tables:
        raise Refusal(422, f"there is a figure called {name} already")
    draft.put(("tables", name), {"says": says.strip(), "values": typed(text)})
    return f"add {name}"


def reset_table(draft: Draft, table: str) -> str:
    """Back to the inherited figures; a table of the variant's own goes."""
    grid = FigureGrid(draft.variant, table)
    if module := grid.home.module:
        draft.change(figures_file(module), lambda data: put_at(data, grid.home.path[:-1], ABSENT))
    else:
        draft.put(grid.home.path[:2], ABSENT)
    return f"reset {spoken(table)}"


EDITS = (set_figures, add_table, reset_table)
