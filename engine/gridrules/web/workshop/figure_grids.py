"""Each setting or table as a grid, with the inherited figure beside the variant's own."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from gridrules.editing.yaml_editing import Data
from gridrules.game.ruleset import load
from gridrules.model.world import World
from gridrules.ruleset.components import Reader, build_world
from gridrules.ruleset.layers import Layer
from gridrules.ruleset.lookups import Figure, Lookup
from gridrules.ruleset.merging import merge
from gridrules.ruleset.table_grid import Case, TableGrid
from gridrules.ruleset.tables import IMPLICIT, Cell, FigureTable
from gridrules.source.diagnostics import RulesetError
from gridrules.source.files import DATA
from gridrules.source.located import Map, plain_copy
from gridrules.source.wording import capitalised, spoken
from gridrules.web.common import Refusal
from gridrules.web.workshop.draft import (
    ABSENT,
    Draft,
    Variant,
    figures_file,
    put_at,
    rule_word,
    shown,
    typed,
    typed_list,
    value_at,
)
from gridrules.web.workshop.variant_files import PROPOSAL

TAKEN = "take the balance"
_WIDEST = 8  # columns; a longer dimension runs down the page


class _Home(NamedTuple):
    """Where the designer's figures for a table are written.

    That is in the last `recipe` that sets it, or else beside the `module` that declares it, or else in the own file.
    """

    path: tuple[Any, ...]
    module: str | None = None
    recipe: Layer | None = None


@lru_cache(maxsize=1)
def _tables_by_count(variant: Variant) -> dict[int, tuple[dict[str, FigureTable], World]]:
    """The tables for each count that `3 players` can mean. Compiling the rules too would make each edit slow."""
    found = {}
    for players in sorted(variant.ruleset.player_counts, key=lambda count: count == variant.merged.players):
        with suppress(RulesetError):  # the list of problems tells of it
            merged = merge(variant.stack, players)
            world = build_world(Reader(merged, []))
            found[len(world.contenders)] = merged.tables, world
    return dict(sorted(found.items()))


def _lookups_by_count(variant: Variant, name: str) -> Iterator[Lookup]:
    """A table may have holes at another count than the usual one. This is where they are filled."""
    for tables, world in _tables_by_count(variant).values():
        if name in tables:
            with suppress(RulesetError):
                yield Lookup(tables[name], world, variant.merged, 10**6, with_holes=True)


def table_list(variant: Variant) -> list[Data]:
    own = {layer.id for layer in variant.stack.layers if not layer.is_built_in}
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
    if table.level <= variant.own_level:
        return None
    return next((part.layer.id for part in variant.merged.parts if part.level == table.level), None)


class FigureGrid:
    """A table laid out in rows and columns. `vary` adds dimensions that no figure names yet."""

    def __init__(self, variant: Variant, name: str, vary: Sequence[str] = ()) -> None:
        if name not in variant.merged.tables:
            raise Refusal(404, f"there is no table called {name}")
        self.variant, self.table, world = variant, variant.merged.tables[name], variant.program.world
        self.home, self.written = self._home()
        lookups = list(_lookups_by_count(variant, name))
        self._lookups = sorted(lookups, key=lambda lookup: lookup.players != len(world.contenders))  # the usual first
        named = {dimension for lookup in lookups for figure in lookup.figures for dimension in figure.covers}
        things = [dimension for dimension in self.table.by if len(world.names.get(dimension, ())) > 1]
        self.optional = [dimension for dimension in (*things, "players", "step") if dimension not in named]
        wanted = named.union(dimension for dimension in vary if dimension in self.optional)
        self.dimensions = [dimension for dimension in (*self.table.by, *IMPLICIT) if dimension in wanted]
        self._grid = TableGrid.over(self._lookups, self.dimensions)
        is_wide = len(self.dimensions) > 1 and len(self._grid.axes[self.dimensions[-1]]) <= _WIDEST
        self._down = self._grid.without(self.dimensions[-1]) if is_wide else self._grid
        self._across = TableGrid(
            {name: points for name, points in self._grid.axes.items() if name not in self._down.axes}
        )
        self.rows, self.columns = list(self._down.cases()), list(self._across.cases())

    def _home(self) -> tuple[_Home, Any]:
        variant, name = self.variant, self.table.name
        for recipe in reversed(variant.recipes):
            if name in recipe.data or name in recipe.data.get("tables", ()):
                return _Home((name,) if name in recipe.data else ("tables", name, "values"), recipe=recipe), recipe.data
        if module := _module_of(variant, self.table):
            home = _Home(("sections", 0, "tables", name, "values"), module)
            file = variant.stack.chain[-1].absolute_path.parent / figures_file(module)
            return home, next((layer.data for layer in variant.stack.layers if layer.absolute_path == file), {})
        declarer = next(part.layer for part in variant.merged.parts if part.level == self.table.level)
        is_setting = declarer.is_base_or_edition and name in _settings()
        at_top = name in variant.own or (is_setting and name not in variant.own.get("tables", ()))
        return _Home((name,) if at_top else ("tables", name, "values")), variant.own

    def _path(self, cell: Cell) -> tuple[Any, ...]:
        return (*self.home.path, *(key for key, _ in cell.keys))

    def _is_own(self, figure: Figure) -> bool:
        *outer, last = self._path(figure.cell)
        holder = value_at(self.written, tuple(outer))
        return isinstance(holder, Map) and last in holder and holder.at(last) == figure.cell.where

    def _figures(self, case: Case) -> list[Figure]:
        """All that speak of the case, the one in force first. There are none if its player count lacks the thing."""
        for lookup in self._lookups:
            if (at := self._grid.position(lookup, case)) is not None:
                return lookup.covering(at)
        return []

    @cached_property
    def _in_force(self) -> dict[Case, Figure]:
        return self._grid.read(*reversed(self._lookups))

    def _inherited(self, case: Case) -> Any:
        return next((figure.cell.value for figure in self._figures(case) if not self._is_own(figure)), ABSENT)

    def _lock(self, case: Case) -> str:
        """Why a figure written at the table's home would not count."""
        if not (figure := self._in_force.get(case)):
            arises = any(self._grid.position(lookup, case) is not None for lookup in self._lookups)
            return "" if arises else "This case does not arise with that many players."
        variant, where = self.variant, figure.cell.where
        if isinstance(sheet := value_at(self.written, self.home.path), str):
            return f"This table is kept in the spreadsheet {sheet}. Change it there."
        is_at_home = self._is_own(figure) or self.home.module or self.home.recipe
        if is_at_home or variant.merged.level_of(where) < variant.own_level:
            return ""
        if where.file == variant.own.where.file:
            return f"A section of your file sets this, on line {where.line}. Change it under Files."
        return variant.set_above(where) or f"The module {figure.cell.layer} sets this."

    def _cell(self, case: Case) -> Data:
        figure = self._in_force.get(case)
        return {
            "text": shown(figure.cell.value) if figure else "",
            "inherited": shown(self._inherited(case)),
            "own": figure is not None and self._is_own(figure),
            "locked": self._lock(case),
        }

    def as_json(self) -> Data:
        return {
            "name": self.table.name,
            "title": capitalised(spoken(self.table.name)),
            "says": self.table.says,
            "wide": self.table.type.is_list,
            "optional": self.optional,
            "recipe": self.home.recipe and self.home.recipe.data.get("name", self.home.recipe.id),
            "columns": [" ".join(self._across.labels(column)) for column in self.columns],
            "rows": [
                {
                    "labels": list(self._down.labels(row)),
                    "cells": [self._cell(row + column) for column in self.columns],
                }
                for row in self.rows
            ],
        }

    def put(self, data: Data, changes: list[tuple[int, int, str]]) -> None:
        """Write texts by row and column. An empty one, or the inherited figure, takes the variant's own away."""
        wanted = {}
        for row, column, text in changes:
            if not (0 <= row < len(self.rows) and 0 <= column < len(self.columns)):
                size = f"{len(self.rows)} down and {len(self.columns)} across"
                raise Refusal(422, f"that does not fit: this grid has {size}. Paste the figures without their headings")
            case = self.rows[row] + self.columns[column]
            if lock := self._lock(case):
                raise Refusal(422, lock)
            value = typed_list(text) if self.table.type.is_list else typed(text)
            if isinstance(value, str):
                raise Refusal(422, f"'{value}' is not {'yes or no' if self.table.type.name == 'bool' else 'a number'}")
            wanted[case] = ABSENT if not text.strip() or shown(value) == shown(self._inherited(case)) else value
        own = {case: figure for case, figure in self._in_force.items() if self._is_own(figure)}
        # A figure that is written for one case alone is changed where it stands. Otherwise all are written anew.
        alone = {case for case, figure in own.items() if list(own.values()).count(figure) == 1}
        if alone.issuperset(wanted) and ABSENT not in wanted.values():
            for case, value in wanted.items():
                put_at(data, self._path(own[case].cell), value)
            return
        values = {case: figure.cell.value for case, figure in own.items()} | wanted
        nested = self._grid.as_yaml({case: value for case, value in values.items() if value is not ABSENT})
        put_at(data, self.home.path, ABSENT if nested == {} else nested)

    def copy(self, data: Data, dimension: str, like: str, name: str) -> None:
        """Give a new thing, such as a fuel, the figures of another."""
        written = value_at(data, self.home.path)
        if self.dimensions[:1] == [dimension] and (written is ABSENT or isinstance(written, dict)):
            values = {case: figure.cell.value for case, figure in self._in_force.items()}
            put_at(data, (*self.home.path, name), self._grid.as_yaml(values, start=(like,)))


@lru_cache(maxsize=1)
def _settings() -> frozenset[str]:
    """The tables that a file can set by their name alone."""
    return frozenset(json.loads((DATA / "grammar" / "ruleset.schema.json").read_bytes())["properties"])


def set_figures(draft: Draft, table: str, vary: list[str], cells: list[tuple[int, int, str]]) -> str:
    grid = FigureGrid(draft.variant, table, vary)
    if recipe := grid.home.recipe:
        draft.change(draft.files.label(recipe.path), lambda data: grid.put(data, cells))
    elif module := grid.home.module:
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
    name = rule_word(name)
    if name in draft.variant.merged.tables:
        raise Refusal(422, f"there is a figure called {name} already")
    draft.put(("tables", name), {"says": says.strip(), "values": typed(text)})
    return f"add {name}"


def reset_table(draft: Draft, table: str) -> str:
    """Go back to the inherited figures; a table of the variant's own goes."""
    grid = FigureGrid(draft.variant, table)
    if grid.home.recipe:
        raise Refusal(422, "a recipe sets this figure; remove the recipe under Rules")
    if module := grid.home.module:
        draft.change(figures_file(module), lambda data: put_at(data, grid.home.path[:-1], ABSENT))
    else:
        draft.put(grid.home.path[:2], ABSENT)
    return f"reset {spoken(table)}"


def take_balance(draft: Draft) -> str:
    """Take the layer that `balance` proposed into the variant's own file.

    It goes figure by figure: within one file the figure with more keys wins, so the layer cannot just be pasted in.
    """
    proposed = Variant(load(draft.files.path(PROPOSAL)), PROPOSAL)
    for name, table in proposed.merged.tables.items():
        if name not in draft.variant.merged.tables:
            draft.put(("tables", name), plain_copy(proposed.own["tables"][name]))
        elif any(cell.where.file == proposed.own.where.file for cell in table.cells):
            grid = FigureGrid(proposed, name)
            cells = [
                (down, across, cell["text"])
                for down, row in enumerate(grid.as_json()["rows"])
                for across, cell in enumerate(row["cells"])
                if cell["text"] != cell["inherited"] and cell["own"]
            ]
            set_figures(draft, name, grid.dimensions, cells)
    for name, rule in proposed.own.get("rules", {}).items():
        draft.put(("rules", name), plain_copy(rule))
    for name, figures in proposed.own.get("plants", {}).items():
        for key, figure in figures.items():
            draft.put(("plants", name, key), figure)
    return TAKEN


EDITS = (set_figures, add_table, reset_table)
