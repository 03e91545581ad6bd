"""Settings and tables. Each key says what it means (`3 players`, `step 2`, a fuel), so they nest in any order."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from gridrules.language.types import Type, parse_type
from gridrules.maps.game_map import LINK_JOINER
from gridrules.ruleset.layers import Stack
from gridrules.ruleset.parts import Part
from gridrules.ruleset.sections import SECTION_KEYS
from gridrules.ruleset.spans import NUMBERED_KEY, span_of
from gridrules.source.diagnostics import Diagnostic, error, unknown_name
from gridrules.source.located import Location, Map
from gridrules.source.sheets.spreadsheet import NOTE_COLUMNS, cell_value

# Any table may vary by these, without saying so.
IMPLICIT = ("players", "step", "round")
MAX_CELLS = 5000


class Cell(NamedTuple):
    """One figure as written, with the keys that lead to it. A key left out means "for all"."""

    keys: tuple[tuple[str, Location], ...]
    value: Any
    where: Location
    layer: str
    # Cells written together share a batch; a later batch wins over an earlier one.
    batch: int


@dataclass(frozen=True)
class FigureTable:
    name: str
    says: str
    by: tuple[str, ...]
    type: Type
    where: Location
    level: int
    # Set for a number of cities that one player must be able to reach by this step.
    reachable_in_step: int | None = None
    cells: tuple[Cell, ...] = ()
    # That of the layer which declares it.
    read_for: int | None = None
    # Whether the words of a rule give its figure, so that players need not be told it again.
    is_quoted: bool = False


def gather_tables(stack: Stack, parts: list[Part], problems: list[Diagnostic]) -> dict[str, FigureTable]:
    tables: dict[str, FigureTable] = {}

    def fill(name: str, holder: Map, key: str, layer: str) -> None:
        table, at = tables[name], holder.at(key)
        found = _sheet_cells(stack.sheets[at], table) if at in stack.sheets else _written_cells(holder[key], at, ())
        cells = [Cell(keys, value, where, layer, len(table.cells)) for keys, value, where in found]
        if len(cells) + sum(len(other.cells) for other in tables.values()) > MAX_CELLS:
            raise error("too-large", f"the tables may have at most {MAX_CELLS:,} figures in all", at)
        if not cells:
            problems.append(
                Diagnostic("bad-value", f"this gives no figure for '{name}'", at, "give one, or remove the key")
            )
        tables[name] = replace(table, cells=(*table.cells, *cells))

    for part in parts:
        for name, entry in part.data.get("tables", {}).items():
            where = part.data["tables"].key_at(name)
            if "says" in entry:
                if name in tables:
                    message = f"the table '{name}' is already declared at {tables[name].where}"
                    hint = "give only `values` to change it, or choose another name"
                    problems.append(Diagnostic("duplicate-name", message, where, hint, names=(name,)))
                    continue
                kind, by = parse_type(entry.get("type", "number")), tuple(entry.get("by", ()))
                table = FigureTable(name, entry["says"], by, kind, where, part.level, entry.get("reachable_in_step"))
                tables[name] = replace(table, read_for=part.layer.read_for)
            elif name not in tables:
                problem = unknown_name("table", name, tables, where, "tables")
                problems.append(replace(problem, help=f"a new table needs `says`; {problem.help}"))
                continue
            fill(name, entry, "values", part.layer.id)
        for name in (key for key in part.data if key not in SECTION_KEYS):
            if name in tables:
                fill(name, part.data, name, part.layer.id)
            else:
                hint = "put it in a section for the edition that has it"
                message = f"this ruleset has no setting '{name}'"
                problems.append(Diagnostic("unknown-key", message, part.data.key_at(name), hint, names=(name,)))
    return {name: _with_links_counted(table) for name, table in tables.items()}


def _names_a_link(key: str) -> bool:
    return LINK_JOINER in key and not NUMBERED_KEY.fullmatch(key)


def _with_links_counted(table: FigureTable) -> FigureTable:
    """`by: [link]` is by the links of the map if some key names one. Otherwise, like any other word, it is a number."""
    if "link" not in table.by or any(_names_a_link(key) for cell in table.cells for key, _ in cell.keys):
        return table
    return replace(table, by=tuple("links" if name == "link" else name for name in table.by))


_Found = Iterator[tuple[tuple[tuple[str, Location], ...], Any, Location]]


def _written_cells(value: Any, where: Location, keys: tuple[tuple[str, Location], ...]) -> _Found:
    if isinstance(value, Map):
        for key, inner in value.items():
            yield from _written_cells(inner, value.at(key), (*keys, (key, value.key_at(key))))
    else:
        yield keys, value, where


def _sheet_cells(rows: list[Map], table: FigureTable) -> _Found:
    """Columns named after what the table varies by pick the row; any other is a key itself, or `value`."""
    picking = (*IMPLICIT, *table.by)
    for row in rows:
        keys = tuple((_row_key(column, text), row.at(column)) for column, text in row.items() if column in picking)
        for column in (column for column in row if column not in (*picking, *NOTE_COLUMNS)):
            own = () if column in ("value", table.name) else ((column, row.key_at(column)),)
            yield (*keys, *own), cell_value(row[column]), row.at(column)


def _row_key(column: str, text: str) -> str:
    """`3.0` under the header `players` is the key `players 3`."""
    value = cell_value(text, booleans=False)
    return f"{column} {value}" if isinstance(value, int | float) or span_of(text) else text
