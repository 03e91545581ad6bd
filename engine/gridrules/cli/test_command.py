"""`gridrules test`: run records and test rulesets; measure what the tests reach, and what they would catch."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import get_args

import click

from gridrules.cli.options import ruleset_options
from gridrules.cli.output import BAD_INPUT, FAILED, json_option, print_json, print_table, progress_bar, say
from gridrules.conformance.cases import Outcome, Status
from gridrules.conformance.coverage import MEASURES, Coverage, coverage_of
from gridrules.conformance.mutation import Mutation, mutate
from gridrules.conformance.random_play import NAME as INVARIANTS
from gridrules.conformance.run_report import Group, Report, run_tests
from gridrules.conformance.targets import Targets
from gridrules.conformance.waivers import waive_lines
from gridrules.game.inspection import stack_of
from gridrules.source.wording import plural
from gridrules.source.yaml_writer import flow_yaml
from gridrules.worker_pool import cores

# A variant can break dozens of inherited scenarios at once; the rest are listed on a line each.
_INHERITED_IN_FULL = 3
_PERCENT = click.FloatRange(0, 100)


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@ruleset_options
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
def command(
    paths: tuple[str, ...],
    modules: tuple[str, ...],
    edition: str | None,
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
    targets, jobs = Targets(modules, edition), jobs or cores()
    for path in paths:
        targets.add(path)
    report = run_tests(targets, games, seed, jobs)
    if not as_json:
        _print_tests(report, targets, verbose)
    if (coverage or min_coverage is not None) and not report.has_bad_input:
        report.coverage = coverage_of(targets.evidence(lambda suite: suite.covered_layers))
        report.shortfalls += _coverage_shortfalls(report.coverage, min_coverage or 0)
        if not as_json:
            _print_coverage(report.coverage)
    if (mutating or min_kills is not None or require_reasons) and not report.has_bad_input:
        with progress_bar("Mutants") as on_progress:
            report.mutation = mutate(targets.evidence(lambda suite: suite.own_layers), jobs, on_progress)
        report.problems += report.mutation.warnings
        report.shortfalls += _mutation_shortfalls(report.mutation, min_kills or 0, require_reasons)
        if not as_json:
            _print_mutation(report.mutation)
    if as_json:
        print_json(report.as_json())
    else:
        for shortfall in report.shortfalls:
            say(f"FAILED: {shortfall}")
    raise SystemExit(0 if report.ok else BAD_INPUT if report.has_bad_input else FAILED)


def _coverage_shortfalls(coverage: Coverage, least: float) -> Iterator[str]:
    for measure in ("rules", "branches"):
        reached, total = coverage.share(measure)
        if 100 * reached < least * total:
            yield f"scenarios reach {_share(reached, total)} of the {measure}, but {least:g}% are required"


def _mutation_shortfalls(mutation: Mutation, least: float, require_reasons: bool) -> Iterator[str]:
    for layer, total in mutation.total.items():
        if 100 * mutation.killed[layer] < least * total:
            yield f"scenarios catch {_share(mutation.killed[layer], total)} of {layer}'s mutants, not {least:g}%"
    if require_reasons and (count := sum(not survivor.reason for survivor in mutation.survivors)):
        yield f"survivors without a reason: {count}"


def _share(part: int, whole: int) -> str:
    return f"{part}/{whole} ({1000 * part // whole / 10:g}%)" if whole else "none"


def _print_tests(report: Report, targets: Targets, verbose: bool) -> None:
    told: set[object] = set()
    for group in report.groups:
        _print_failures(group, told, verbose)
    for problem in report.problems:
        say(f"{problem}\n")
    for path, reason in targets.left_out:
        say(f"not run: {path} ({reason})")
    for group in report.groups:
        if summary := _summary(group):
            say(summary)


def _print_failures(group: Group, told: set[object], verbose: bool) -> None:
    inherited = 0
    for each in group.outcomes:
        if each.status == "invalid" and each.problems not in told:
            told.add(each.problems)
            click.echo(f"{each.explanation()}\n", err=True)
        elif each.status == "failed":
            inherited += each.inherited
            if verbose or not each.inherited or inherited <= _INHERITED_IN_FULL:
                say(f"FAILED: {_title(each)}\n{each.explanation()}\n")
            else:
                say(f"FAILED: {each.name}\n   {each.problems[-1].where}: {each.problems[-1].message}\n")
        elif verbose:
            say(f"{each.status}: {_title(each)}")
    if group.suite and (lines := waive_lines(group.outcomes)):
        layer = stack_of(group.suite.ruleset).added_modules[-1] if group.suite.modules else group.suite.layer
        place = f"under `waive` in {layer.path}" if "waive" in layer.data else f"into {layer.path}"
        lines = lines.partition("\n")[2] if "waive" in layer.data else lines
        say(f"If that is what you meant, paste these lines {place}, and give each a reason.")
        say(f"The name of a file of scenarios, without .yaml, waives all that it holds.\n\n{lines}\n")


def _title(outcome: Outcome) -> str:
    notes = [f"inherited by {outcome.ruleset}" if outcome.inherited else outcome.ruleset, outcome.reason]
    return f"{outcome.name} ({'; '.join(filter(None, notes))})"


def _summary(group: Group) -> str:
    random_play = [each for each in group.outcomes if group.suite and each.name == INVARIANTS]
    tests = [each for each in group.outcomes if each not in random_play]
    counts = Counter(each.status for each in tests)
    text = ", ".join(f"{counts[status]} {status}" for status in get_args(Status) if counts[status])
    if not group.suite:
        return text if counts.keys() != {"invalid"} else ""
    own = sum(case.layer is group.suite.layer for case in group.suite.cases)
    notes = [text, f"{own or 'no'} {plural(own, 'scenario')} of its own"]
    notes += ["invariants hold" if each.status == "passed" else "an invariant is broken" for each in random_play]
    return f"{group.suite.title}: {'; '.join(filter(None, notes))}"


def _print_coverage(coverage: Coverage) -> None:
    say()
    rows = [
        [layer, *(_share(coverage.reached[layer, each], coverage.total[layer, each]) for each in MEASURES)]
        for layer in coverage.layers
    ]
    print_table(["Reached in", "Rules", "Branches", "Table cells"], rows)
    for gap in (gap for gap in coverage.gaps if gap.measure != "cells"):
        say(gap)
    cells = (gap for gap in coverage.gaps if gap.measure == "cells")
    for (where, name), gaps in groupby(cells, lambda gap: (gap.where._replace(column=0, length=1), gap.name)):
        say(f"{where}: {name}: never read: {'; '.join(gap.message.removesuffix(' is never read') for gap in gaps)}")


def _print_mutation(mutation: Mutation) -> None:
    say()
    rows = [[layer, _share(mutation.killed[layer], total)] for layer, total in mutation.total.items()]
    print_table(["Mutants of", "Caught"], rows)
    for mutant, reason, _ in mutation.survivors:
        say(f"{mutant.where}: survived: {mutant.name}" + (f"\n   reason: {reason}" if reason else ""))
    unexplained = (survivor for survivor in mutation.survivors if not survivor.reason)
    for path, survivors in groupby(unexplained, lambda survivor: survivor.reasons_file):
        say(f"\nAdd a scenario that catches each. Where none can, say why in {path}, as in:\n")
        say(f"{flow_yaml(next(survivors).mutant.name)}: Say here why no game can differ.")
    for warning in mutation.warnings:
        say(warning)
