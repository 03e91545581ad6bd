"""The shape of one check on a compiled ruleset."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from gridrules.language.compiled import Hook
from gridrules.language.runtime import MAX_WORK, Failure, metered
from gridrules.model.playing_zone import set_zone
from gridrules.model.state import State
from gridrules.ruleset.blame import Author
from gridrules.ruleset.program import Program
from gridrules.source.diagnostics import Diagnostic
from gridrules.source.fixes import Fix, Put, Replace
from gridrules.source.located import Location
from gridrules.source.wording import counted, spoken


class Check(NamedTuple):
    """A search for one kind of problem. It is skipped if a broken entry touches a key or name that it `relies_on`."""

    find: Callable[[Program, Author], Iterator[Diagnostic]]
    relies_on: tuple[str, ...] = ()

    def run(self, program: Program, author: Author) -> Iterator[Diagnostic]:
        try:
            yield from self.find(program, author)
        except _NeedsPlay:
            return


class _NeedsPlay(Exception):
    """A value cannot be worked out before play. If it fails in play too, the trial games say where."""


class StaticEvaluator:
    """Works out a ruleset's values as they stand before anything is dealt, all within one move's limit of work."""

    def __init__(self, program: Program, step: int = 1) -> None:
        self._program = program
        self.state = State.blank(program.world, [str(seat) for seat in program.world.seats])
        self.state.step, self.state.work = step, MAX_WORK

    def ask(self, query: Callable[..., Any], *arguments: Any) -> Any:
        try:
            return query(self.state, *arguments)
        except (Failure, ZeroDivisionError, RecursionError):
            raise _NeedsPlay from None

    def value(self, name: str, *arguments: Any) -> Any:
        return self.ask(first_hook(self._program, name).function, *arguments)

    def enter(self, zone: tuple[int, ...]) -> None:
        set_zone(self.state, zone)
        self.ask(metered, self.state.houses)


def first_hook(program: Program, name: str) -> Hook:
    """The first value of this name, which an author's own may have shadowed."""
    hooks = (hook for entry, hook in program.compiled.values.items() if entry.name == name)
    return min(hooks, key=lambda hook: hook.entry.level)


def uses(program: Program, name: str) -> bool:
    """Whether some rule in force mentions the name."""
    return any(entry.name == name for entry in program.compiled.mentioned)


def figure_place(program: Program, table: str, **at: int) -> Location | None:
    """Where the figure in force was written."""
    lookup = program.lookups[table]
    figure = lookup.figure_at(dict.fromkeys(lookup.dimensions, 1) | at)
    return figure.cell.where if figure else None


def figure_fix(program: Program, author: Author, table: str, value: int, **at: int) -> Fix:
    """Sets a figure: where the author wrote it, or else in their file, for this number of players."""
    title, written = f"Set {spoken(table)} to {value}", figure_place(program, table, **at)
    if written and author.wrote(written):
        return Fix(title, (Replace(written, value),))
    is_setting = program.merged.layer_at(program.merged.tables[table].level).is_base_or_edition
    path = (table,) if is_setting else ("tables", table, "values")
    players = f"{len(program.world.contenders)} players"
    return Fix(f"{title} {with_players(program)}", (Put(author.file, (*path, players), value),))


def with_players(program: Program) -> str:
    return f"with {counted(program.world.players, 'player')}"
