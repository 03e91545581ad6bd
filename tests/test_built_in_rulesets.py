"""Every built-in ruleset, held to the same tests that an author runs on theirs."""

from collections import Counter
from pathlib import Path

import pytest

from gridrules.conformance.coverage import coverage_of
from gridrules.conformance.file_cache import FileCache
from gridrules.conformance.mutation import mutate
from gridrules.conformance.random_play import check_invariants
from gridrules.conformance.run_report import run_tests
from gridrules.conformance.suites import written_waivers
from gridrules.conformance.targets import Targets
from gridrules.ruleset.layers import built_in_ids, built_in_names
from gridrules.worker_pool import cores

SHARED_LAYERS = ["base", *built_in_names("editions"), *built_in_names("modules")]
RULEBOOK_BOARDS = ["germany", "usa", "benelux", "central-europe"]
LEAST_PERCENT_KILLED = 95
# Waivers and accepted groups. More would mean that `test` cries wolf.
MOST_EXCUSES = 10


@pytest.fixture(scope="module")
def targets_of():
    file_cache = FileCache()

    def targets_of(name):
        targets = Targets(file_cache=file_cache)
        targets.add(name)
        assert not targets.broken, str(targets.broken[0])
        return targets

    return targets_of


@pytest.mark.parametrize("name", [*SHARED_LAYERS, *built_in_ids()])
def test_scenarios_hold_and_each_waiver_is_needed(targets_of, name):
    targets = targets_of(name)
    report = run_tests(targets, games=0)
    failures = [f"{each.name}\n{each.explanation()}" for each in report.outcomes if each.problems]
    if complaints := [*failures, *map(str, report.problems)]:
        pytest.fail("\n\n".join(complaints), pytrace=False)
    (suite,) = targets.suites
    assert any(case.layer is suite.layer and not case.skip for case in suite.cases), "it has no scenario of its own"
    excused = [waiver.name for part in suite.layer.parts for waiver in written_waivers(part)]
    assert not {Path(case.record.where.file).stem for case in suite.cases}.intersection(excused)
    assert len(excused) + len({pin.cause for pin in suite.file_cache.pins(suite.layer)}) <= MOST_EXCUSES
    assert [name for name, count in Counter(case.record.name for case in suite.cases).items() if count > 1] == []


@pytest.mark.slow
@pytest.mark.parametrize("name", [*built_in_names("modules"), *built_in_ids()])
def test_invariants_hold_at_every_player_count(targets_of, name):
    (suite,) = targets_of(name).suites
    for players in suite.player_counts:
        outcome = check_invariants(suite.ruleset, players, games=2)
        assert outcome.status == "passed", f"{outcome.reason}\n{outcome.explanation()}"


@pytest.mark.slow
@pytest.mark.parametrize("name", [*SHARED_LAYERS, *built_in_ids()])
def test_scenarios_reach_every_rule_and_branch(targets_of, name):
    coverage = coverage_of(targets_of(name).evidence(lambda suite: suite.covered_layers))
    assert [str(gap) for gap in coverage.gaps if gap.measure != "cells"] == []


@pytest.mark.slow
@pytest.mark.parametrize("name", [*SHARED_LAYERS, *RULEBOOK_BOARDS])
def test_scenarios_catch_nearly_every_mutant_and_each_survivor_has_a_reason(targets_of, name):
    mutation = mutate(targets_of(name).evidence(lambda suite: suite.own_layers), cores())
    assert [survivor.mutant.name for survivor in mutation.survivors if not survivor.reason] == []
    assert list(map(str, mutation.warnings)) == []
    assert 100 * mutation.killed[name] >= LEAST_PERCENT_KILLED * mutation.total[name]
