"""Everything that can be known about a ruleset without playing it, at every player count, in one run."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from gridrules.ruleset.blame import Author
from gridrules.ruleset.checks import card_piles, clashes, figures, fuel_supply, lost_places, reach, rules, zone_capacity
from gridrules.ruleset.checks.recovery import ErrorRecovery, is_overwhelming
from gridrules.ruleset.layers import Stack, read_stack
from gridrules.ruleset.merging import merge
from gridrules.ruleset.parts import check_conditions, player_counts
from gridrules.ruleset.program import Program, compile_program
from gridrules.source.allowed_warnings import unsilenced
from gridrules.source.diagnostics import Diagnostic, RulesetError
from gridrules.source.limits import MAX_PROBLEMS
from gridrules.source.located import NOWHERE
from gridrules.source.wording import in_words

CHECKS = (
    *reach.CHECKS,
    *zone_capacity.CHECKS,
    *fuel_supply.CHECKS,
    *figures.CHECKS,
    *rules.CHECKS,
    *card_piles.CHECKS,
    *clashes.CHECKS,
    *lost_places.CHECKS,
)
# Files that do not load are read again without their broken entries, at most this often.
MAX_READINGS = 6


class Findings(NamedTuple):
    """Errors, root causes first, then warnings. Unless there is an error, also the ruleset as it was compiled."""

    diagnostics: list[Diagnostic]
    stack: Stack | None = None
    programs: Sequence[Program] = ()
    # Even with errors: what compiled once the broken entries were left out.
    recovered: Sequence[Program] = ()


def examine(
    name: str, modules: Sequence[str] = (), edition: str | None = None, near_count: int | None = None
) -> Findings:
    """Load a ruleset as far as its mistakes allow, and run every check on it.

    With `near_count`, only the player count that is nearest to it is tried, which is quicker.
    """
    recovery = ErrorRecovery()
    stack, programs = None, list[Program]()
    for _ in range(MAX_READINGS):
        try:
            stack = read_stack(name, [(module, NOWHERE) for module in modules], edition, read=recovery.read)
            programs = _compiled(stack, near_count)
            break
        except RulesetError as failure:
            if not recovery.set_aside(failure.diagnostics):
                break
    checked = _told_once({program.world.players: _checked(program, recovery) for program in programs})
    notes = [note for table in stack.sheets.values() for note in table.notes] if stack else []
    found = unsilenced(dict.fromkeys([*recovery.problems, *notes, *checked]))
    found = sorted(found, key=lambda problem: problem.severity != "error")[:MAX_PROBLEMS]
    return Findings(found, recovered=programs) if has_errors(found) else Findings(found, stack, programs, programs)


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(problem.severity == "error" for problem in diagnostics)


def _compiled(stack: Stack, near_count: int | None) -> list[Program]:
    check_conditions(stack)
    programs, problems = [], {}
    counts = player_counts(stack)
    if near_count is not None:
        counts = (min(counts, key=lambda count: abs(count - near_count)),)
    for players in counts:
        try:
            programs.append(compile_program(merge(stack, players)))
        except RulesetError as failure:
            problems[players] = failure.diagnostics
            if is_overwhelming(failure.diagnostics):
                break
    if problems:
        raise RulesetError(_told_once(problems))
    return programs


def _checked(program: Program, recovery: ErrorRecovery) -> Iterator[Diagnostic]:
    author, kept = Author(program.merged), program.merged.known_flaws
    for check in CHECKS:
        if recovery.doubtful.isdisjoint(check.relies_on):
            for problem in check.run(program, author):
                if problem.code not in kept and not recovery.is_side_effect(problem):
                    yield problem


def acknowledged_flaws(programs: Sequence[Program]) -> dict[str, tuple[str, Diagnostic | None]]:
    """For each of the ruleset's `known_flaws`: the author's reason, and the first sign of it, if there is one."""
    reasons: dict[str, str] = {}
    signs: dict[str, Diagnostic] = {}
    for program in programs:
        known = program.merged.known_flaws
        if sought := known.keys() - signs.keys():
            reasons |= {code: reason for code, reason in known.items() if code in sought}
            for check in CHECKS:
                for problem in check.run(program, Author(program.merged)):
                    if problem.code in sought:
                        signs.setdefault(problem.code, problem)
    return {code: (reason, signs.get(code)) for code, reason in reasons.items()}


def _told_once(by_count: Mapping[int, Iterable[Diagnostic]]) -> list[Diagnostic]:
    """What several player counts have in common is told for the first, with a note of the others."""
    groups: dict[object, dict[int, Diagnostic]] = {}
    for players, diagnostics in by_count.items():
        for problem in diagnostics:
            # The words of one that speaks of its player count differ from count to count.
            identity = (problem.code, problem.where, problem.names) if problem.players == players else problem
            groups.setdefault(identity, {}).setdefault(players, problem)
    told = []
    for group in groups.values():
        (players, first), *others = group.items()
        if others and first.players == players:
            counts = in_words([str(count) for count, _ in others], most=8)
            first = replace(first, message=f"{first.message} (likewise with {counts} players)")
        told.append(first)
    files = list(dict.fromkeys(problem.where.file for problem in told))
    return sorted(told, key=lambda problem: (files.index(problem.where.file), problem.where))
