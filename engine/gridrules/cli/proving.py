"""The commands that prove a variant: `check` finds mistakes, and `test` runs scenarios.

Both print as they go, since they can take long.
"""

from __future__ import annotations

import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING

import click

from gridrules.cli.options import print_lines, ruleset_name, ruleset_options
from gridrules.cli.output import BAD_INPUT, FAILED, json_option, print_json, progress_bar, say, tell
from gridrules.conformance.check_report import CheckReport, play_trials
from gridrules.documents.blocks import Block
from gridrules.maps.game_map import Drawing
from gridrules.maps.loading import load_map
from gridrules.ruleset.checks import has_errors
from gridrules.ruleset.checks.file_kinds import Subject, examine_subject
from gridrules.source.diagnostics import Diagnostic, RulesetError, error, suggest

# What only `test` needs is imported late, so that `check` starts quickly.
if TYPE_CHECKING:
    from gridrules.conformance.run_report import RunReport
    from gridrules.conformance.targets import Targets

_PERCENT = click.FloatRange(0, 100)


@click.command()
@click.argument("names", metavar="RULESET...", type=ruleset_name, nargs=-1, required=True)
@ruleset_options
@json_option
def check(names: tuple[str, ...], modules: tuple[str, ...], edition: str | None, as_json: bool) -> None:
    """Find every mistake in a ruleset, a module or a map, then play trial games at each player count.

    Exits 2 if a file has an error, and 1 if a trial game fails. Warnings alone do not fail.
    """
    reports = []
    for name in names:
        subject = examine_subject(name, modules, edition)
        subject.findings.diagnostics.extend(_drawing_problems(name, subject))
        report = CheckReport(name, edition, subject, play_trials(subject))
        reports.append(report)
        if not as_json:
            found = [f"{diagnostic}\n" for diagnostic in report.diagnostics]
            print_lines([*found, report.summary, *report.notes])
    if as_json:
        print_json({"ok": all(report.ok for report in reports), "checked": [report.as_json() for report in reports]})
    sys.exit(max(map(_exit_code, reports)))


def _drawing_problems(name: str, subject: Subject) -> list[Diagnostic]:
    """Says why its map cannot be drawn as the author asks, if it cannot."""
    maps = [program.merged.game_map for program in subject.findings.programs]
    if subject.kind == "map" and not has_errors(subject.findings.diagnostics):
        maps.append(load_map(name))
    problems: list[Diagnostic] = []
    for game_map in {game_map.where: game_map for game_map in maps if game_map.drawing != Drawing()}.values():
        from gridrules.drawing.layout.base_map import base_map_of  # slow to import

        try:
            base_map_of(game_map)
        except RulesetError as problem:
            problems += problem.diagnostics
    return problems


def _exit_code(report: CheckReport | RunReport) -> int:
    if report.has_bad_input:
        return BAD_INPUT
    return 0 if report.ok else FAILED


@click.command()
@click.argument("paths", type=ruleset_name, nargs=-1, required=True, metavar="PATH...")
@ruleset_options
@click.option(
    "--accept", "accepting", is_flag=True, help="Accept and pin what your rules change in inherited scenarios."
)
@click.option("--accept-only", multiple=True, metavar="CAUSE", help="Accept only what this rule changes. Repeatable.")
@click.option("--coverage", is_flag=True, help="List the rules, branches and table cells that no scenario reaches.")
@click.option("--min-coverage", type=_PERCENT, metavar="PERCENT", help="Fail below this share of rules or branches.")
@click.option("--mutate", "mutating", is_flag=True, help="List the small mistakes that no scenario would catch.")
@click.option(
    "--min-kills", type=_PERCENT, metavar="PERCENT", help="Fail if a layer's share of caught mutants is less."
)
@click.option("--require-reasons", is_flag=True, help="Fail if a mutant survives without a written reason.")
@click.option("--games", type=click.IntRange(0), default=1, metavar="K", help="Random games per player count [1].")
@click.option("--seed", type=int, default=0, metavar="S", help="The seed of the first random game [0].")
@click.option("--jobs", type=click.IntRange(1), metavar="J", help="Processes to use [one for each core].")
@click.option("-v", "--verbose", is_flag=True, help="List every test, and explain every failure in full.")
@json_option
def test(
    paths: tuple[str, ...],
    modules: tuple[str, ...],
    edition: str | None,
    accepting: bool,
    accept_only: tuple[str, ...],
    coverage: bool,
    min_coverage: float | None,
    mutating: bool,
    min_kills: float | None,
    require_reasons: bool,
    games: int,
    seed: int,
    jobs: int | None,
    verbose: bool,
    as_json: bool,
) -> None:
    """Run records, and test rulesets.

    A PATH is a record file, a folder, a ruleset file, or a built-in id, edition, board or module. A ruleset
    runs its own scenarios, those that it inherits, and the invariants over random play.
    """
    from gridrules.conformance.mutation.coverage import coverage_of
    from gridrules.conformance.mutation.trying import mutate
    from gridrules.conformance.mutation.unchecked import unchecked_rules
    from gridrules.conformance.run_report import run_tests
    from gridrules.describe import proof
    from gridrules.worker_pool import cores

    def show(blocks: Iterable[Block | str]) -> None:
        if not as_json:
            print_lines(blocks)

    targets, jobs = _targets(paths, modules, edition), jobs or cores()
    if accepting or accept_only:
        write = tell if as_json else say
        write(_accept(run_tests(targets, 0, seed, jobs), accept_only))
        targets = _targets(paths, modules, edition)
    report = run_tests(targets, games, seed, jobs, precise=verbose)
    if not as_json:
        for explanation in proof.unreadable_tests(report):
            tell(explanation)
    show(proof.results_page(report, targets, verbose))
    if (coverage or min_coverage is not None) and not report.has_bad_input:
        reached = targets.coverage_data(lambda suite: suite.covered_layers)
        report.coverage, report.unchecked_rules = coverage_of(reached), unchecked_rules(reached, report.outcomes)
        report.shortfalls += proof.coverage_shortfalls(report.coverage, min_coverage or 0)
        show(proof.coverage_page(report.coverage))
    if (mutating or min_kills is not None or require_reasons) and not report.has_bad_input:
        with progress_bar("Mutants") as on_progress:
            report.mutation = mutate(targets.coverage_data(lambda suite: suite.own_layers), jobs, on_progress)
        report.problems += report.mutation.warnings
        report.shortfalls += proof.mutation_shortfalls(report.mutation, min_kills or 0, require_reasons)
        show(proof.mutation_page(report.mutation))
    show(f"FAILED: {shortfall}" for shortfall in report.shortfalls)
    if as_json:
        print_json(report.as_json())
    sys.exit(_exit_code(report))


def _targets(paths: tuple[str, ...], modules: tuple[str, ...], edition: str | None) -> Targets:
    from gridrules.conformance.targets import Targets

    targets = Targets(modules, edition)
    for path in paths:
        targets.add(path)
    return targets


def _accept(report: RunReport, only: tuple[str, ...]) -> str:
    """Accepts what the causes change, and says what was done."""
    from gridrules.conformance.inheritance.accepting import accept, by_cause

    if report.has_bad_input:
        return "Nothing is accepted until the errors are mended.\n"
    failing = [cause.name for cause in by_cause(report.outcomes)]
    if unknown := [name for name in only if name not in failing]:
        hint = suggest(unknown[0], failing, "causes") if failing else "no inherited scenario fails"
        raise error("unknown-name", f"no failure has the cause '{unknown[0]}'", help=hint)
    done = [accept(group.suite, group.outcomes, only) for group in report.groups if group.suite]
    lines = [f"Accepted what {cause.title} changes, in {path}." for path, causes in done for cause in causes]
    return "\n".join(dict.fromkeys(lines)) or "No inherited scenario fails, so there is nothing new to accept."
