"""A run of `test` in words: what failed and why, what the scenarios reach, and which mutants they catch."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import get_args

from gridrules.conformance.cases import Outcome, Status
from gridrules.conformance.inheritance.accepting import by_cause, waive_lines
from gridrules.conformance.invariants.random_play import NAME as INVARIANTS
from gridrules.conformance.mutation.coverage import MEASURES, Coverage
from gridrules.conformance.mutation.trying import Mutation
from gridrules.conformance.run_report import Group, RunReport, names_in
from gridrules.conformance.targets import Targets
from gridrules.documents.blocks import Block, Table, Verbatim
from gridrules.source.wording import counted, in_words, plural
from gridrules.source.yaml_writer import flow_yaml

# One rule can change dozens of inherited scenarios, and a table has dozens of figures.
_NAMES_SHOWN, _FIGURES_SHOWN = 5, 3


def unreadable_tests(report: RunReport) -> list[str]:
    """Explains the tests that could not be run, once for each fault."""
    invalid = [outcome for outcome in report.outcomes if outcome.status == "invalid"]
    return [f"{outcome.explanation()}\n" for outcome in {outcome.problems: outcome for outcome in invalid}.values()]


def results_page(report: RunReport, targets: Targets, verbose: bool) -> Iterator[Block]:
    yield from map(Verbatim, _inherited_failures(report, verbose))
    yield from map(Verbatim, _other_outcomes(report, verbose))
    yield from map(Verbatim, _remarks(report, targets, verbose))
    yield from map(Verbatim, filter(None, map(_summary, report.groups)))


def _inherited_failures(report: RunReport, verbose: bool) -> Iterator[str]:
    groups = by_cause(report.outcomes)
    if not groups:
        return
    for cause, failed in groups.items():
        place = f" [{cause.where._replace(column=0)}]" if cause.where.file else ""
        yield f"FAILED: {cause.title} changes {counted(len(names_in(failed)), 'inherited scenario')}{place}"
    for cause, failed in groups.items():
        names = names_in(failed)
        shown = names if verbose else names[:_NAMES_SHOWN]
        yield f"\nWhat {cause.title} changes" + (f" ({cause.says}):" if cause.says else ":")
        yield from (f"   - {name}" for name in shown)
        if len(shown) < len(names):
            yield f"   and {len(names) - len(shown)} more, which -v lists"
        if verbose:
            yield from (f"\nFAILED: {_title(outcome)}\n{outcome.explanation()}" for outcome in failed)
        else:
            simplest = min(failed, key=lambda outcome: len(outcome.difference))
            fired = tuple(firing for firing in simplest.fired if firing.name == cause.name)
            yield f"\nFor example: {_title(simplest)}\n{replace(simplest, fired=fired).explanation()}"
    yield "\nIf you meant all this, run the same command with --accept, which pins the new outcomes."
    if len(groups) > 1:
        yield f"To accept one cause, use for example --accept-only {next(iter(groups)).name}."
    if verbose:
        yield "To pass over these scenarios whatever comes out, put this in your ruleset:\n"
        yield waive_lines(report.outcomes)
    yield ""


def _other_outcomes(report: RunReport, verbose: bool) -> Iterator[str]:
    for group in report.groups:
        note = group.suite.note if group.suite else ""
        for outcome in group.outcomes:
            if outcome.status == "failed" and not outcome.cause:
                yield f"FAILED: {_title(outcome)}{note}\n{outcome.explanation()}\n"
            elif verbose and outcome.status != "failed":
                yield f"{outcome.status}: {_title(outcome)}"


def _remarks(report: RunReport, targets: Targets, verbose: bool) -> Iterator[str]:
    for problem in report.problems:
        yield f"{problem}\n"
    for path, reason in targets.left_out:
        yield f"not run: {path} ({reason})"
    yield from dict.fromkeys(filter(None, (_changed_figures(group, verbose) for group in report.groups)))
    noted = Counter(outcome.cause for outcome in report.outcomes if outcome.status == "skipped" and outcome.cause)
    for cause, count in noted.items():
        yield f"On another map, {cause.title} would change {counted(count, 'scenario')}; see that you meant it to."
    if left_out := sorted({f"`{name}`" for outcome in report.outcomes for name in outcome.left_out}):
        yield f"Other maps' scenarios could not try what belongs to this map: {in_words(left_out, most=6)}."
    for ruleset, edition, reason in report.editions_left_out:
        yield f"{ruleset} was not tested on {edition}: {reason}"


def _changed_figures(group: Group, verbose: bool) -> str:
    if not group.suite or (group.suite.layer.is_built_in and not verbose) or not (figures := group.figures):
        return ""
    lines = [f"Figures that {group.suite.layer.id} changes, which only its own scenarios test:"]
    for name, changes in figures.items():
        shown = changes if verbose else changes[:_FIGURES_SHOWN]
        more = f"; and {len(changes) - len(shown)} more" if len(shown) < len(changes) else ""
        lines.append(f"   {name}: {'; '.join(shown)}{more}")
    return "\n".join(lines)


def _title(outcome: Outcome) -> str:
    notes = [f"inherited by {outcome.ruleset}" if outcome.inherited else outcome.ruleset, outcome.reason]
    return f"{outcome.name} ({'; '.join(filter(None, notes))})"


def _summary(group: Group) -> str:
    random_play = [outcome for outcome in group.outcomes if group.suite and outcome.name == INVARIANTS]
    tests = [outcome for outcome in group.outcomes if outcome not in random_play]
    counts = Counter(test.status for test in tests)
    text = ", ".join(f"{counts[status]} {status}" for status in get_args(Status) if counts[status])
    if not group.suite:
        return text if counts.keys() != {"invalid"} else ""
    own = sum(case.layer is group.suite.layer for case in group.suite.cases)
    refigured = sum(test.with_own_figures for test in tests)
    stretched = sum(case.at_other_count and case.can_fail for case in group.suite.cases)
    notes = [
        text,
        f"{stretched} ran with their own number of players" if stretched else "",
        f"{refigured} ran with the inherited figures" if refigured else "",
        f"{own or 'no'} {plural(own, 'scenario')} of its own",
        *("invariants hold" if games.status == "passed" else "an invariant is broken" for games in random_play),
    ]
    return f"{group.suite.title}{group.suite.note}: {'; '.join(filter(None, notes))}"


def coverage_page(coverage: Coverage) -> Iterator[Block]:
    rows = [
        [layer, *(_share(coverage.reached[layer, measure], coverage.total[layer, measure]) for measure in MEASURES)]
        for layer in coverage.layers
    ]
    yield Verbatim("")
    yield Table(["Reached in", "Rules", "Branches", "Table cells"], rows)
    yield from (Verbatim(str(gap)) for gap in coverage.gaps if gap.measure != "cells")
    cells = (gap for gap in coverage.gaps if gap.measure == "cells")
    for (where, name), gaps in groupby(cells, lambda gap: (gap.where._replace(column=0, length=1), gap.name)):
        unread = "; ".join(gap.cell for gap in gaps)
        yield Verbatim(f"{where}: {name}: never read: {unread}")


def coverage_shortfalls(coverage: Coverage, least_percent: float) -> Iterator[str]:
    for measure in ("rules", "branches"):
        reached, total = coverage.share(measure)
        if 100 * reached < least_percent * total:
            yield f"scenarios reach {_share(reached, total)} of the {measure}, but {least_percent:g}% are required"


def mutation_page(mutation: Mutation) -> Iterator[Block]:
    rows = [[layer, _share(mutation.killed[layer], total)] for layer, total in mutation.total.items()]
    yield Verbatim("")
    yield Table(["Mutants of", "Caught"], rows)
    for survivor in mutation.survivors:
        yield Verbatim(f"{survivor.mutant.where}: survived: {survivor.mutant.name}")
        if survivor.reason:
            yield Verbatim(f"   reason: {survivor.reason}")
    unexplained = (survivor for survivor in mutation.survivors if not survivor.reason)
    for path, survivors in groupby(unexplained, lambda survivor: survivor.reasons_file):
        yield Verbatim(f"\nAdd a scenario that catches each. Where none can, say why in {path}, as in:\n")
        yield Verbatim(f"{flow_yaml(next(survivors).mutant.name)}: Say here why no game can differ.")
    yield from (Verbatim(str(warning)) for warning in mutation.warnings)


def mutation_shortfalls(mutation: Mutation, least_percent: float, require_reasons: bool) -> Iterator[str]:
    for layer, total in mutation.total.items():
        killed = mutation.killed[layer]
        if 100 * killed < least_percent * total:
            yield f"scenarios catch {_share(killed, total)} of {layer}'s mutants, not {least_percent:g}%"
    if require_reasons and (count := sum(not survivor.reason for survivor in mutation.survivors)):
        yield f"survivors without a reason: {count}"


def _share(part: int, whole: int) -> str:
    return f"{part}/{whole} ({1000 * part // whole / 10:g}%)" if whole else "none"
