"""Resolves a table's keys and figures, finds its holes, and turns it into a value that rules can read."""

from __future__ import annotations

import itertools
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from math import prod
from typing import Any, NamedTuple

from gridrules.language.catalogue import Fixed
from gridrules.language.compiled import Named, Probe, Site
from gridrules.language.runtime import MAX_NUMBER, Failure
from gridrules.language.types import NUMBER, Type
from gridrules.model.naming import UnknownName, look_up, plain_value
from gridrules.model.state import State
from gridrules.model.world import World
from gridrules.ruleset.former_names import under_every_name
from gridrules.ruleset.merging import Merged
from gridrules.ruleset.spans import NUMBERED_KEY, SpanIndex, span_of, span_text
from gridrules.ruleset.tables import IMPLICIT, Cell, FigureTable
from gridrules.source.diagnostics import Diagnostic, RulesetError, error, suggest
from gridrules.source.located import Location, Seq, text_origin
from gridrules.source.yaml_writer import flow_yaml

MAX_COMBINATIONS = 20_000
MAX_PROBLEMS = 50  # reported for one table
# The `kind` of a diagnostic about a key that its table does not vary by.
TABLE_KEY = "table key"


class Figure(NamedTuple):
    """A resolved cell: for each dimension that it names, the numbers (or the one thing) that it covers."""

    covers: dict[str, range]
    value: Any
    cell: Cell


class Lookup:
    """One table at one player count. Later layers win, and within a layer the cell with more keys."""

    def __init__(
        self, table: FigureTable, world: World, merged: Merged, cases_left: int, *, with_holes: bool = False
    ) -> None:
        self.table, self.world, removed = table, world, merged.removed
        self._things = under_every_name(world.things, merged.aliases)
        # Each key and figure that names a thing.
        self.mentions: dict[Location, Named] = {}
        # The count that a key such as `3 players` means: an automatic rival counts too.
        automatic_rivals = len(world.contenders) - world.players
        self.players = (table.read_for or world.players) + automatic_rivals
        self._keys: dict[str, tuple[str, range]] = {}
        self._numbers: dict[str, dict[str, int]] = {}
        self.parameters = tuple((name, Type(name) if name in world.names else NUMBER) for name in table.by)
        problems: list[Diagnostic] = []
        figures = []
        for cell in table.cells:
            if len(problems) > MAX_PROBLEMS:
                break
            try:
                figures.append(self._resolve(cell))
            except RulesetError as problem:
                listed = cell.value if isinstance(cell.value, list) else ()
                if removed.isdisjoint(map(str, [*(key for key, _ in cell.keys), *listed])):
                    problems += problem.diagnostics
                elif listed:
                    figures.append(self._resolve(cell._replace(value=[x for x in listed if str(x) not in removed])))
        mine = [figure for figure in figures if self.players in figure.covers.get("players", [self.players])]
        self.figures = sorted(mine, key=lambda figure: (figure.cell.batch, len(figure.covers)), reverse=True)
        named = {dimension for figure in self.figures for dimension in figure.covers}
        # What a result depends on at this player count.
        self.dimensions = tuple(name for name in ("step", "round", *table.by) if name in named)
        self._indexes = [SpanIndex([figure.covers.get(name) for figure in self.figures]) for name in self.dimensions]
        self.cases = prod(len(self.spans(dimension)) for dimension in self.dimensions)
        if self.cases > cases_left:
            message = f"the tables may cover at most {MAX_COMBINATIONS:,} cases in all"
            raise error("too-large", message, table.cells[-1].where, "work the figures out in a rule instead")
        if problems := problems or self._overlaps() or ([] if with_holes else self._holes()):
            raise RulesetError(problems)

    def _resolve(self, cell: Cell) -> Figure:
        covers: dict[str, range] = {}
        for key, where in cell.keys:
            if key not in self._keys:
                self._keys[key] = self._read_key(key, where)
            dimension, span = self._keys[key]
            if dimension in self.world.names:
                self._note_key(key, where, dimension, span.start)
            if dimension in covers:
                raise error("bad-value", f"this figure is already keyed by {dimension}", where, "check the indentation")
            covers[dimension] = span
        try:
            value = plain_value(self._things, self.table.type, cell.value)
        except UnknownName as problem:
            message, hint = f"in '{self.table.name}': {problem.message}", problem.help or self._example(problem.code)
            names = (*problem.names, self.table.name)
            raise error(problem.code, message, cell.where, hint, names=names, kind=problem.kind) from None
        self._note_figure(cell, value)
        # Only an author's own tables have a use for numbers below zero.
        least = -MAX_NUMBER if self.table.level else 0
        if self.table.type.definite == NUMBER and value is not None and not least <= value <= MAX_NUMBER:
            raise error(
                "bad-value",
                f"'{self.table.name}' must be from {least:,} to {MAX_NUMBER:,}",
                cell.where,
                "check the figure",
            )
        return Figure(covers, value, cell)

    def _note_key(self, key: str, where: Location, kind: str, thing: int) -> None:
        name = key.removeprefix(f"{kind} ")
        if name != key:
            origin = text_origin(key, where)
            where = origin._replace(column=origin.column + len(key) - len(name), length=len(name))
        self.mentions[where] = Named(kind, thing, name)

    def _note_figure(self, cell: Cell, value: Any) -> None:
        kind = self.table.type
        if kind.name not in self.world.names or value is None:
            return
        if isinstance(cell.value, Seq):
            for written, where, thing in zip(cell.value, cell.value.places, value, strict=True):
                self.mentions[where] = Named(kind.name, thing, written)
        elif not kind.is_list:
            self.mentions[cell.where] = Named(kind.name, value, cell.value)

    def _example(self, code: str) -> str:
        kind = self.table.type
        if code == "unknown-name":
            return suggest("", self.world.things[kind.name], "there are")
        if kind.is_list or kind.name == "bool":
            return "put the items in brackets, with commas between" if kind.is_list else "write true or false"
        hint = "write plain digits; figures that vary go under keys, as in `{3 players: 5}`"
        if self.table.by:
            key = next(iter(self.world.things.get(self.table.by[0], ())), 0)
            hint += f", or `{{{key}: 5}}`"
        return hint

    def _read_key(self, key: str, where: Location) -> tuple[str, range]:
        things = {name: self._things[name] for name, kind in self.parameters if kind != NUMBER}
        numbered = [name for name in self.table.by if name not in things]
        match = NUMBERED_KEY.fullmatch(key.lower())
        span = span_of(match["span"]) if match else None
        word = match and (match["before"] or match["after"])
        # `1 city` and `3 cities` mean the same dimension.
        meant = [name for name in (*numbered, *IMPLICIT) if word and _singular(name) == _singular(word)]
        if span and meant:
            return meant[0], span
        # An exact name comes before one that differs in case or accents.
        for dimension in sorted(things, key=lambda dimension: key not in things[dimension]):
            with suppress(UnknownName):
                thing = look_up(things[dimension], dimension, key.removeprefix(f"{dimension} "))
                return dimension, range(thing, thing + 1)
        if span and not word and len(numbered) == 1:
            return numbered[0], span
        examples = ["3 players", "step 2", "round 1", *(f"3 {name}" for name in numbered)]
        hint = suggest(key, [*examples, *(name for known in things.values() for name in known)], "keys look like")
        message = f"'{key}' is not something that '{self.table.name}' varies by"
        raise error("unknown-key", message, where, hint, names=(key, self.table.name), kind=TABLE_KEY)

    def _overlaps(self) -> list[Diagnostic]:
        problems = []
        rivals: dict[object, int] = {}
        for place, figure in enumerate(self.figures):
            alike = figure.cell.batch, frozenset(figure.covers)
            earlier = rivals.get(alike, 0)
            rivals[alike] = earlier | 1 << place
            spans = (figure.covers.get(dimension, range(MAX_NUMBER + 1)) for dimension in self.dimensions)
            if other := self._first(earlier, spans):
                message = f"this figure of '{self.table.name}' overlaps the one on line {other.cell.where.line}"
                problems.append(Diagnostic("duplicate-key", message, figure.cell.where, "give each case one figure"))
        return problems

    def _first(self, among: int, spans: Iterable[range]) -> Figure | None:
        """The first figure, of those whose bits are set, that touches the span of each dimension."""
        for index, span in zip(self._indexes, spans, strict=True):
            among &= index.touching(span.start, span.stop)
        return self.figures[(among & -among).bit_length() - 1] if among else None

    def spans(self, dimension: str) -> list[range]:
        """The stretches of a dimension within which no figure changes."""
        if dimension in self.world.names:
            things = self.world.plants if dimension == "plant" else self.world.names[dimension]
            return [range(thing, thing + 1) for thing in things]
        if dimension == "step":
            return [range(step, step + 1) for step in range(1, self.world.steps + 1)]
        first = int(dimension == "round")
        covered = [figure.covers[dimension] for figure in self.figures if dimension in figure.covers]
        edges = {first, MAX_NUMBER + 1, *(edge for span in covered for edge in (span.start, span.stop))}
        return [range(*pair) for pair in itertools.pairwise(sorted(edge for edge in edges if edge >= first))]

    def grid(self) -> Iterator[tuple[tuple[range, ...], Figure | None]]:
        """Each combination of the dimensions, with the figure in force there."""
        for spans in itertools.product(*map(self.spans, self.dimensions)):
            yield spans, self.figure(tuple(span.start for span in spans))

    def label(self, dimension: str, span: range) -> str:
        if dimension in self.world.names:
            return str(self.world.names[dimension][span.start])
        return span_label(dimension, span)

    def numbers(self, dimension: str) -> dict[str, int]:
        """The number of each thing in a dimension, by its label."""
        if dimension not in self._numbers:
            self._numbers[dimension] = {str(name): number for number, name in self.world.names[dimension].items()}
        return self._numbers[dimension]

    def _holes(self) -> list[Diagnostic]:
        last = self.table.cells[-1].where if self.table.cells else self.table.where
        holes = [spans for spans, figure in self.grid() if figure is None]
        if not holes:
            return []
        case = ", ".join([f"{self.players} players", *map(self.label, self.dimensions, holes[0])])
        message = f"'{self.table.name}' has no figure for {case}"
        if len(holes) > 1:
            message += f", nor for {len(holes) - 1} more"
        hint = f"add it with your own figure, as in `{self._filling(holes[0])}`"
        if self.figures:
            hint += "; a key such as `5+` covers all that follow"
        elif self.table.by:
            hint += f"; it can also vary by {' and '.join(self.table.by)}"
        # The table, and then each thing of the case; a dimension of numbers goes by its own name.
        names = [self.table.name]
        for dimension, span in zip(self.dimensions, holes[0], strict=True):
            names.append(self.label(dimension, span) if dimension in self.world.names else dimension)
        return [Diagnostic("table-hole", message, last, hint, names=tuple(names), kind="table", players=self.players)]

    def _filling(self, hole: tuple[range, ...]) -> str:
        """A line that fills the hole with the last figure written."""
        cells = self.table.cells
        keys = list(map(self.label, self.dimensions, hole))
        if not keys or any(dimension == "players" for dimension, _ in self._keys.values()):
            keys.insert(0, f"{self.players} players")
        text = flow_yaml(cells[-1].value if cells else 0)
        for key in reversed(keys):
            text = f"{{{key if NUMBERED_KEY.fullmatch(key) else flow_yaml(key)}: {text}}}"
        return f"{self.table.name if self.table.where.is_built_in else 'values'}: {text}"

    def figure(self, key: tuple[int, ...]) -> Figure | None:
        return self._first((1 << len(self.figures)) - 1, (range(number, number + 1) for number in key))

    def figure_at(self, at: Mapping[str, int]) -> Figure | None:
        """The figure in force, given a number for at least each of `dimensions`."""
        return self.figure(tuple(at[dimension] for dimension in self.dimensions))

    def covering(self, at: Mapping[str, int]) -> list[Figure]:
        """All the figures that speak of a case, the one in force first."""
        return [
            figure for figure in self.figures if all(at[name] in figure.covers.get(name, [at[name]]) for name in at)
        ]

    def replaced(self) -> Iterator[tuple[Figure, Figure]]:
        """Each figure that a later layer changes in some case, with the one in force there."""
        others: dict[str, int] = {}
        for spans, new in self.grid():
            if new and (layer := new.cell.layer) not in others:
                others[layer] = sum(1 << place for place, old in enumerate(self.figures) if old.cell.layer != layer)
            if new and (old := self._first(others[layer], spans)) and old.value != new.value:
                yield old, new

    def code(self, probe: Probe | None, sites: list[Site]) -> Fixed | Callable[..., Any]:
        """What a rule runs to read the table. Arguments beyond the table's own are ignored."""
        if not self.dimensions and not probe:
            return Fixed(self.figures[0].value)
        by, found = self.table.by, dict[tuple[int, ...], Figure]()
        by_round = "round" in self.dimensions

        def look(s: State, *arguments: int) -> Figure:
            at = {"step": s.step, "round": s.round, **dict(zip(by, arguments, strict=False))}
            figure = self.figure_at(at)
            if figure is None:
                raise Failure(f"'{self.table.name}' has no figure for {arguments}")
            if len(found) < MAX_COMBINATIONS:
                found[s.step, by_round and s.round, *arguments] = figure
            return figure

        def read(s: State, *arguments: int) -> Any:
            return (found.get((s.step, by_round and s.round, *arguments)) or look(s, *arguments)).value

        if not probe:
            return read
        live = {figure.cell.where for _, figure in self.grid() if figure}
        own = {where: Site("cell", None, where, self.table.name, self.table.type) for where in sorted(live)}
        sites += own.values()

        def read_and_report(s: State, *arguments: int) -> Any:
            figure = found.get((s.step, by_round and s.round, *arguments)) or look(s, *arguments)
            probe(own[figure.cell.where], figure.value, s)
            return figure.value

        return read_and_report


def span_label(dimension: str, span: range) -> str:
    """A stretch of numbers as a key: `step 2`, `3-4 players` or `20+ cities`."""
    return f"{dimension} {span_text(span)}" if dimension in ("step", "round") else f"{span_text(span)} {dimension}"


def _singular(word: str) -> str:
    return re.sub(r"(ies|s|y)$", "", word)


def resolve_tables(merged: Merged, world: World, problems: list[Diagnostic]) -> dict[str, Lookup]:
    lookups: dict[str, Lookup] = {}
    for name, table in merged.tables.items():
        try:
            cases_left = MAX_COMBINATIONS - sum(lookup.cases for lookup in lookups.values())
            lookups[name] = Lookup(table, world, merged, cases_left)
        except RulesetError as problem:
            problems += problem.diagnostics
            if problem.diagnostics[0].code == "too-large" or len(problems) > MAX_PROBLEMS:
                raise RulesetError(problems) from None
    return lookups
