"""`gridrules test`: run records and test rulesets; measure what the tests reach, and what they would catch."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import get_args

import click

from gridrules.cli.options import ruleset_options
from gridrules.cli.output import BAD_INPUT, FAILED, json_option, print_json, print_table, progress_bar, say
from gridrules.conformance.cases import WITH_ITS_FIGURES, Outcome, Status
from gridrules.conformance.inheritance.accepting import accept, by_cause
from gridrules.conformance.inheritance.waivers import waive_lines
from gridrules.conformance.invariants.random_play import NAME as INVARIANTS
from gridrules.conformance.mutation.coverage import MEASURES, Coverage, coverage_of
from gridrules.conformance.mutation.trying import Mutation, mutate
from gridrules.conformance.run_report import Group, RunReport, names_in, run_tests
from gridrules.conformance.targets import Targets
from gridrules.source.diagnostics import error, printable, suggest
from gridrules.source.wording import plural
from gridrules.source.yaml_writer import flow_yaml
from gridrules.worker_pool import cores

# One rule can change dozens of inherited scenarios, and a table has dozens of figures.
_NAMES_SHOWN, _FIGURES_SHOWN = 5, 3
_PERCENT = click.FloatRange(0, 100)


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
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
def command(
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
    targets, jobs = _targets(paths, modules, edition), jobs or cores()
    if accepting or accept_only:
        for line in _accept(run_tests(targets, 0, seed, jobs), accept_only):
            click.echo(printable(line), err=as_json)
        targets = _targets(paths, modules, edition)
    report = run_tests(targets, games, seed, jobs, precise=verbose)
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


def _targets(paths: tuple[str, ...], modules: tuple[str, ...], edition: str | None) -> Targets:
    targets = Targets(modules, edition)
    for path in paths:
        targets.add(path)
    return targets


def _accept(report: RunReport, only: tuple[str, ...]) -> list[str]:
    if report.has_bad_input:
        return ["Nothing is accepted until the errors are mended.\n"]
    failing = [cause.name for cause in by_cause(report.outcomes)]
    for name in (name for name in only if name not in failing):
        hint = suggest(name, failing, "causes") if failing else "no inherited scenario fails"
        raise error("unknown-name", f"no failure has the cause '{name}'", help=hint)
    done = [accept(group.suite, group.outcomes, only) for group in report.groups if group.suite]
    lines = [f"Accepted what {cause.title} changes, in {path}." for path, causes in done for cause in causes]
    return list(dict.fromkeys(lines)) or ["No inherited scenario fails, so there is nothing new to accept."]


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


def _print_tests(report: RunReport, targets: Targets, verbose: bool) -> None:
    _print_causes(report, verbose)
    told: set[object] = set()
    for group in report.groups:
        _print_others(group, told, verbose)
    for problem in report.problems:
        say(f"{problem}\n")
    for path, reason in targets.left_out:
        say(f"not run: {path} ({reason})")
    for lines in dict.fromkeys(filter(None, (_figures(group, verbose) for group in report.groups))):
        say(lines)
    noted = Counter(each.cause for each in report.outcomes if each.status == "skipped" and each.cause)
    for cause, count in noted.items():
        say(
            f"On another map, {cause.title} would change {count} {plural(count, 'scenario')}; see that you meant it to."
        )
    for ruleset, edition, reason in report.editions_left_out:
        say(f"{ruleset} was not tested on {edition}: {reason}")
    for group in report.groups:
        if summary := _summary(group):
            say(summary)


def _print_causes(report: RunReport, verbose: bool) -> None:
    groups = by_cause(report.outcomes)
    for cause, failed in groups.items():
        count, place = len(names_in(failed)), f" [{cause.where._replace(column=0)}]" * bool(cause.where.file)
        say(f"FAILED: {cause.title} changes {count} inherited {plural(count, 'scenario')}{place}")
    for cause, failed in groups.items():
        names = names_in(failed)
        shown = names if verbose else names[:_NAMES_SHOWN]
        say(f"\nWhat {cause.title} changes" + (f" ({cause.says})" if cause.says else "") + ":")
        say("\n".join(f"   - {name}" for name in shown))
        if len(shown) < len(names):
            say(f"   and {len(names) - len(shown)} more, which -v lists")
        for each in failed if verbose else [min(failed, key=lambda each: len(each.departure))]:
            fired = each.fired if verbose else tuple(firing for firing in each.fired if firing.name == cause.name)
            say(f"\n{'FAILED' if verbose else 'For example'}: {_title(each)}")
            say(replace(each, fired=fired).explanation())
    if groups:
        say("\nIf you meant all this, run the same command with --accept, which pins the new outcomes.")
        if len(groups) > 1:
            say(f"To accept one cause, use for example --accept-only {next(iter(groups)).name}.")
        if verbose:
            say("To pass over these scenarios whatever comes out, put this in your ruleset:\n")
            say(waive_lines(report.outcomes))
        say()


def _print_others(group: Group, told: set[object], verbose: bool) -> None:
    for each in group.outcomes:
        if each.status == "invalid" and each.problems not in told:
            told.add(each.problems)
            click.echo(f"{each.explanation()}\n", err=True)
        elif each.status == "failed" and not each.cause:
            say(f"FAILED: {_title(each)}{group.suite.note if group.suite else ''}\n{each.explanation()}\n")
        elif verbose and each.status != "failed":
            say(f"{each.status}: {_title(each)}")


def _figures(group: Group, verbose: bool) -> str:
    if not (group.suite and (verbose or not group.suite.layer.group) and (figures := group.figures)):
        return ""
    lines = [f"Figures that {group.suite.layer.id} changes, which only its own scenarios test:"]
    for name, changes in figures.items():
        shown = changes if verbose else changes[:_FIGURES_SHOWN]
        more = [f"and {len(changes) - len(shown)} more"] * (len(shown) < len(changes))
        lines.append(f"   {name}: {'; '.join([*shown, *more])}")
    return "\n".join(lines)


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
    refigured = sum(each.reason == WITH_ITS_FIGURES for each in tests)
    notes = [
        text,
        f"{refigured} ran with the inherited figures" if refigured else "",
        f"{own or 'no'} {plural(own, 'scenario')} of its own",
    ]
    notes += ["invariants hold" if each.status == "passed" else "an invariant is broken" for each in random_play]
    return f"{group.suite.title}{group.suite.note}: {'; '.join(filter(None, notes))}"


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
