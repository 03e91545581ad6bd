"""Modules that set the same thing, so that one undoes the other."""

from __future__ import annotations

from collections.abc import Iterator

from gridrules.language.syntax import descendants, parse
from gridrules.ruleset.blame import Author
from gridrules.ruleset.checks.check import Check
from gridrules.ruleset.program import Program
from gridrules.source.allowed_warnings import warning
from gridrules.source.diagnostics import Diagnostic
from gridrules.source.located import Location


def _replaced(program: Program) -> Iterator[tuple[str, Location, Location]]:
    """Each key, figure or value that is set twice: its name, the place that loses, and the place that wins."""
    yield from program.merged.replaced
    for name, lookup in program.lookups.items():
        for old, new in lookup.replaced():
            yield name, old.cell.where, new.cell.where
    earlier = {name: [figure.cell.where for figure in lookup.figures] for name, lookup in program.lookups.items()}
    for rule in program.merged.rules:
        for name, result, when in (node.children for node in parse(rule) if node.kind == "override"):
            places, where = earlier.setdefault(name.text, []), rule.locate(name.start, name.end)
            if not when and all(node.kind != "inherited" for node in descendants([result])):
                yield from ((name.text, place, where) for place in places)
                places.clear()
            places.append(where)


def _undone(program: Program, author: Author) -> Iterator[Diagnostic]:
    parts = [part for part in program.merged.parts if part.is_module]
    if len(parts) < 2:
        return
    modules = {part.data.where.file: part.layer.id for part in parts}
    cells = (cell for table in program.merged.tables.values() for cell in table.cells)
    modules |= {cell.where.file: cell.layer for cell in cells if cell.layer in modules.values()}  # their spreadsheets
    # A module with a section for another was written to go with it.
    aware = {(part.layer.id, part.data.get("when", {}).get("module")) for part in parts}
    told = set()
    for name, old, new in _replaced(program):
        loser, winner = modules.get(old.file), modules.get(new.file)
        if loser and winner and loser != winner and (winner, loser) not in aware and (name, winner, loser) not in told:
            told.add((name, winner, loser))
            message = f"the module '{winner}' undoes what '{loser}' sets for '{name}' at {old}"
            advice = "set it in only one of them"
            yield warning("undone-setting", message, author.first(new, old), advice, names=(winner, loser, name))


CHECKS = (Check(_undone),)
