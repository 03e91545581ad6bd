"""Runs everything that was asked for, and holds how it came out."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple, get_args

from gridrules.conformance.cases import Outcome, Status, invalid
from gridrules.conformance.inheritance.accepting import by_cause, needless_acceptances, waiver_problems
from gridrules.conformance.inheritance.inherited_figures import changed_figures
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

    @property
    def shortfall(self) -> str:
        """Why the run proves too little to be a pass, if it does."""
        return self.suite.why_nothing_applies if self.suite else ""


@dataclass
class RunReport:
    """How a run came out. `problems` are about waivers, reasons and doubtful lines; `shortfalls` went unproved."""

    groups: list[Group] = field(default_factory=list)
    problems: list[Diagnostic] = field(default_factory=list)
    coverage: Coverage | None = None
    # Found along with the coverage.
    unchecked_rules: list[str] | None = None
    mutation: Mutation | None = None
    shortfalls: list[str] = field(default_factory=list)
    editions_left_out: list[LeftOut] = field(default_factory=list)

    @property
    def outcomes(self) -> list[Outcome]:
        return [outcome for group in self.groups for outcome in group.outcomes]

    @property
    def counts(self) -> Counter[Status]:
        return Counter(outcome.status for outcome in self.outcomes)

    @property
    def has_bad_input(self) -> bool:
        return self.counts["invalid"] > 0 or any(problem.severity == "error" for problem in self.problems)

    @property
    def ok(self) -> bool:
        return not (self.has_bad_input or self.shortfalls or self.counts["failed"])

    def as_json(self) -> dict[str, Any]:
        return {
            "ok": self.ok,
            "counts": {status: self.counts[status] for status in get_args(Status)},
            "tests": [outcome.as_json() for outcome in self.outcomes],
            "problems": [problem.as_json() for problem in self.problems],
            "coverage": self.coverage and self.coverage.as_json(),
            "unchecked_rules": self.unchecked_rules,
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
            "editions_left_out": [left_out._asdict() for left_out in self.editions_left_out],
        }


def names_in(outcomes: list[Outcome]) -> list[str]:
    """Each once, though it may have run on several editions."""
    return list(dict.fromkeys(outcome.name for outcome in outcomes))


def run_tests(targets: Targets, games: int = 1, seed: int = 0, jobs: int = 1, *, precise: bool = False) -> RunReport:
    """Run every suite and record file. Each ruleset plays `games` random games at each player count."""
    report = RunReport(editions_left_out=targets.editions_left_out)
    tasks = [
        (number, players)
        for number, suite in enumerate(targets.suites)
        for players in sorted({*suite.player_counts, *(case.players for case in suite.cases)})
    ]
    results = spread(partial(_run_task, targets.suites, games, seed, precise), tasks, jobs)
    for number, suite in enumerate(targets.suites):
        own = [result for result in results if result.suite_number == number]
        by_place = {place: outcome for result in own for place, outcome in result.outcomes.items()}
        outcomes = [by_place[place] for place in sorted(by_place)]
        report.problems += waiver_problems(suite, outcomes)
        report.problems += needless_acceptances(suite, outcomes)
        # One broken invariant usually shows at every player count.
        random_play = [result.random_play for result in own if result.random_play]
        worst = sorted(random_play, key=lambda outcome: outcome.status == "passed")[:1]
        report.groups.append(Group(suite, [*map(invalid, suite.broken), *outcomes, *worst]))
    if records := [*map(invalid, targets.broken), *targets.run_record_files(jobs)]:
        report.groups.append(Group(None, records))
    report.problems += [warning for outcome in report.outcomes for warning in outcome.warnings]
    report.problems = list(dict.fromkeys(report.problems))
    report.shortfalls += filter(None, (group.shortfall for group in report.groups))
    return report


class _TaskResult(NamedTuple):
    """A task is one suite at one player count, so that each program is compiled in one process only."""

    suite_number: int
    # By the case's place in the suite.
    outcomes: dict[int, Outcome]
    random_play: Outcome | None


def _run_task(suites: list[Suite], games: int, seed: int, precise: bool, task: tuple[int, int]) -> _TaskResult:
    number, players = task
    suite = suites[number]
    outcomes = {place: case.run(precise=precise) for place, case in enumerate(suite.cases) if case.players == players}
    plays = games and players in suite.player_counts
    return _TaskResult(number, outcomes, check_invariants(suite.ruleset, players, games, seed) if plays else None)
