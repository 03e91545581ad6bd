"""Everything that can be known about a ruleset without playing it, at every player count, in one run."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from gridrules.ruleset.blame import Author, names_in
from gridrules.ruleset.checks import clashes, figures, fuel_supply, reach, rules, zone_capacity
from gridrules.ruleset.checks.salvage import Salvage, is_overwhelming
from gridrules.ruleset.layers import Stack, read_stack
from gridrules.ruleset.merging import merge
from gridrules.ruleset.parts import check_conditions, player_counts
from gridrules.ruleset.program import Program, compile_program
from gridrules.source.allowed_warnings import unsilenced
from gridrules.source.diagnostics import Diagnostic, RulesetError
from gridrules.source.limits import MAX_PROBLEMS
from gridrules.source.located import NOWHERE
from gridrules.source.wording import in_words

CHECKS = (*reach.CHECKS, *zone_capacity.CHECKS, *fuel_supply.CHECKS, *figures.CHECKS, *rules.CHECKS, *clashes.CHECKS)
# Files that do not load are read again without their broken parts, at most this often.
MAX_READINGS = 6


class Findings(NamedTuple):
    """Errors, root causes first, then warnings. Unless there is an error, also the ruleset as it was compiled."""

    diagnostics: list[Diagnostic]
    stack: Stack | None = None
    programs: Sequence[Program] = ()


def examine(name: str, modules: Sequence[str] = (), edition: str | None = None) -> Findings:
    salvage = Salvage()
    stack, programs = None, list[Program]()
    for _ in range(MAX_READINGS):
        try:
            stack = read_stack(name, [(module, NOWHERE) for module in modules], edition, read=salvage.read)
            programs = _compiled(stack)
            break
        except RulesetError as problem:
            if not salvage.set_aside(problem.diagnostics):
                break
    checked = _once({program.world.players: _checked(program, salvage) for program in programs})
    notes = [note for table in stack.sheets.values() for note in table.notes] if stack else []
    found = unsilenced(dict.fromkeys([*salvage.problems, *notes, *checked]))
    found = sorted(found, key=lambda each: each.severity != "error")[:MAX_PROBLEMS]
    return Findings(found) if has_errors(found) else Findings(found, stack, programs)


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(each.severity == "error" for each in diagnostics)


def _compiled(stack: Stack) -> list[Program]:
    check_conditions(stack)
    programs, problems = [], {}
    for players in player_counts(stack):
        try:
            programs.append(compile_program(merge(stack, players)))
        except RulesetError as problem:
            problems[players] = problem.diagnostics
            if is_overwhelming(problem.diagnostics):
                break
    if problems:
        raise RulesetError(_once(problems))
    return programs


def _checked(program: Program, salvage: Salvage) -> Iterator[Diagnostic]:
    author, kept = Author(program.merged), program.merged.known_flaws
    for check in CHECKS:
        if salvage.doubtful.isdisjoint(check.relies_on):
            yield from (
                each for each in check.run(program, author) if each.code not in kept and not salvage.follows(each)
            )


def acknowledged_flaws(programs: Sequence[Program]) -> dict[str, tuple[str, Diagnostic | None]]:
    """For each of the ruleset's `known_flaws`: the author's reason, and the first sign of it, if there is one."""
    flaws: dict[str, tuple[str, Diagnostic | None]] = {}
    for program in programs:
        for code, reason in program.merged.known_flaws.items():
            if code not in flaws or not flaws[code][1]:
                found = (each for check in CHECKS for each in check.run(program, Author(program.merged)))
                flaws[code] = reason, next((each for each in found if each.code == code), None)
    return flaws


def _once(by_count: Mapping[int, Iterable[Diagnostic]]) -> list[Diagnostic]:
    """What several player counts have in common is told for the first, with a note of the others."""
    groups: dict[object, dict[int, Diagnostic]] = {}
    for players, diagnostics in by_count.items():
        for each in diagnostics:
            varies = f"{players} player" in each.message
            groups.setdefault((each.code, each.where, *names_in(each)) if varies else each, {}).setdefault(
                players, each
            )
    told = []
    for group in groups.values():
        (players, first), *others = group.items()
        if others and f"{players} player" in first.message:
            counts = in_words([str(count) for count, _ in others], most=8)
            first = replace(first, message=f"{first.message} (likewise with {counts} players)")
        told.append(first)
    files = list(dict.fromkeys(each.where.file for each in told))
    return sorted(told, key=lambda each: (files.index(each.where.file), each.where))
