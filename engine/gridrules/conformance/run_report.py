"""Runs everything that was asked for, and holds how it came out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any, get_args

from gridrules.conformance.cases import Outcome, Status, invalid
from gridrules.conformance.inheritance.accepting import by_cause, idle_pins
from gridrules.conformance.inheritance.inherited_figures import changed_figures
from gridrules.conformance.inheritance.waivers import waiver_problems
from gridrules.conformance.invariants.random_play import check_invariants
from gridrules.conformance.mutation.coverage import Coverage
from gridrules.conformance.mutation.trying import Mutation
from gridrules.conformance.suites import Suite
from gridrules.conformance.targets import LeftOut, Targets
from gridrules.source.diagnostics import Diagnostic
from gridrules.worker_pool import spread


@dataclass
class Group:
    """The tests of one ruleset; or, without a suite, the records that were named."""

    suite: Suite | None
    outcomes: list[Outcome]

    @property
    def figures(self) -> dict[str, list[str]]:
        return changed_figures(self.suite.ruleset, self.suite.own_layers) if self.suite else {}


@dataclass
class RunReport:
    """`problems` are about waivers, reasons and doubtful lines; `shortfalls` are the minimums that were not met."""

    groups: list[Group] = field(default_factory=list)
    problems: list[Diagnostic] = field(default_factory=list)
    coverage: Coverage | None = None
    mutation: Mutation | None = None
    shortfalls: list[str] = field(default_factory=list)
    editions_left_out: list[LeftOut] = field(default_factory=list)

    @property
    def outcomes(self) -> list[Outcome]:
        return [outcome for group in self.groups for outcome in group.outcomes]

    @property
    def has_bad_input(self) -> bool:
        return any(each.status == "invalid" for each in self.outcomes) or any(
            each.severity == "error" for each in self.problems
        )

    @property
    def ok(self) -> bool:
        return not (self.has_bad_input or self.shortfalls or any(each.status == "failed" for each in self.outcomes))

    def as_json(self) -> dict[str, Any]:
        counts = Counter(each.status for each in self.outcomes)
        return {
            "ok": self.ok,
            "counts": {status: counts[status] for status in get_args(Status)},
            "tests": [each.as_json() for each in self.outcomes],
            "problems": [each.as_json() for each in self.problems],
            "coverage": self.coverage and self.coverage.as_json(),
            "mutation": self.mutation and self.mutation.as_json(),
            "shortfalls": self.shortfalls,
            "causes": [
                {"name": cause.name, "file": cause.where.file, "line": cause.where.line, "scenarios": names_in(failed)}
                for cause, failed in by_cause(self.outcomes).items()
            ],
            "figures": [
                {"ruleset": group.suite.title, "name": name, "changes": changes}
                for group in self.groups
                if group.suite
                for name, changes in group.figures.items()
            ],
            "editions_left_out": [each._asdict() for each in self.editions_left_out],
        }


def names_in(outcomes: list[Outcome]) -> list[str]:
    """Each once, though it may have run on several editions."""
    return list(dict.fromkeys(each.name for each in outcomes))


def _run_count(
    suites: list[Suite], games: int, seed: int, precise: bool, task: tuple[int, int]
) -> tuple[dict[int, Outcome], Outcome | None]:
    """Runs one suite at one player count, so that each program is compiled in one process only."""
    suite, players = suites[task[0]], task[1]
    outcomes = {place: case.run(precise=precise) for place, case in enumerate(suite.cases) if case.players == players}
    plays = games and players in suite.player_counts
    return outcomes, check_invariants(suite.ruleset, players, games, seed) if plays else None


def run_tests(targets: Targets, games: int = 1, seed: int = 0, jobs: int = 1, *, precise: bool = False) -> RunReport:
    """`games` is how many random games each ruleset plays at each player count."""
    report = RunReport(editions_left_out=targets.editions_left_out)
    for suite, outcomes, random_games in _run_suites(targets.suites, games, seed, jobs, precise):
        report.problems += waiver_problems(suite, zip(suite.cases, outcomes, strict=True))
        report.problems += idle_pins(suite, outcomes)
        # One broken invariant usually shows at every player count.
        worst = sorted(random_games, key=lambda outcome: outcome.status == "passed")[:1]
        report.groups.append(Group(suite, [*map(invalid, suite.broken), *outcomes, *worst]))
    records = [*map(invalid, targets.broken), *(each for found in targets.run_record_files(jobs) for each in found)]
    if records:
        report.groups.append(Group(None, records))
    report.problems += [warning for outcome in report.outcomes for warning in outcome.warnings]
    report.problems = list(dict.fromkeys(report.problems))
    return report


def _run_suites(
    suites: list[Suite], games: int, seed: int, jobs: int, precise: bool
) -> Iterator[tuple[Suite, list[Outcome], list[Outcome]]]:
    counts = [sorted({*suite.player_counts, *(case.players for case in suite.cases)}) for suite in suites]
    tasks = [(place, players) for place, each in enumerate(counts) for players in each]
    results = iter(spread(partial(_run_count, suites, games, seed, precise), tasks, jobs))
    for suite, each in zip(suites, counts, strict=True):
        own = [next(results) for _ in each]
        outcomes = {place: outcome for found, _ in own for place, outcome in found.items()}
        yield suite, [outcomes[place] for place in sorted(outcomes)], [played for _, played in own if played]
