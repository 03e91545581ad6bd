"""Every built-in ruleset, held to the same tests that an author runs on theirs."""

from collections import Counter
from dataclasses import replace

import pytest

from gridrules.conformance.file_cache import FileCache
from gridrules.conformance.inheritance.accepted import waivers_in
from gridrules.conformance.invariants.random_play import check_invariants
from gridrules.conformance.mutation.coverage import coverage_of, record_coverage
from gridrules.conformance.mutation.trying import mutate
from gridrules.conformance.run_report import run_tests
from gridrules.conformance.suites import case_at_home
from gridrules.conformance.targets import Targets
from gridrules.ruleset.layers import BUILT_IN, built_in_ids, built_in_layer, built_in_names

SHARED_LAYERS = ["base", *built_in_names("editions"), *built_in_names("modules")]
GROUPS = ("editions", "boards", "modules", "examples")
LAYERS = [("base", "base"), *((group, name) for group in GROUPS for name in built_in_names(group))]
# These run all that they inherit in the quick suite too.
QUICK = ["classic/germany", "recharged/usa", "classic/benelux", "recharged/china"]
RULEBOOK_BOARDS = ["germany", "usa", "benelux", "central-europe"]
LEAST_PERCENT_KILLED = 95
# Waivers and accepted groups. More would mean that `test` cries wolf.
MOST_EXCUSES = 10
FILE_CACHE = FileCache()


def targets_of(name):
    targets = Targets(file_cache=FILE_CACHE)
    targets.add(name)
    assert not targets.broken, str(targets.broken[0])
    return targets


@pytest.mark.parametrize(("group", "name"), LAYERS)
def test_a_layers_own_scenarios_hold_and_it_excuses_few_that_it_inherits(group, name):
    layer = built_in_layer(group, name)
    cases = [case_at_home(FILE_CACHE, record) for record in FILE_CACHE.scenarios(layer)]
    assert cases
    assert [f"{each.name}\n{each.explanation()}" for case in cases if (each := case.run()).problems] == []
    waived = [waiver.scenario for part in layer.parts for waiver in waivers_in(part)]
    assert not {path.stem for path in BUILT_IN.glob("*/*/scenarios/*.yaml")}.intersection(waived)
    assert not {path.stem for path in BUILT_IN.glob("base/scenarios/*.yaml")}.intersection(waived)
    assert len(waived) + len({entry.cause for entry in FILE_CACHE.accepted(layer)}) <= MOST_EXCUSES


@pytest.mark.parametrize(
    "name",
    [pytest.param(each, marks=[] if each in QUICK else pytest.mark.slow) for each in [*SHARED_LAYERS, *built_in_ids()]],
)
def test_scenarios_hold_and_each_waiver_is_needed(name):
    targets = targets_of(name)
    report = run_tests(targets, games=0)
    failures = [f"{each.name}\n{each.explanation()}" for each in report.outcomes if each.problems]
    if complaints := [*failures, *map(str, report.problems)]:
        pytest.fail("\n\n".join(complaints), pytrace=False)
    (suite,) = targets.suites
    assert any(case.layer is suite.layer and not case.skip for case in suite.cases), "it has no scenario of its own"
    assert [name for name, count in Counter(case.record.name for case in suite.cases).items() if count > 1] == []


@pytest.mark.slow
@pytest.mark.parametrize("name", [*built_in_names("modules"), *built_in_ids()])
def test_invariants_hold_at_every_player_count(name):
    (suite,) = targets_of(name).suites
    # A board's two editions take the player counts in turn.
    share = (built_in_names("editions").index(name.split("/")[0]), 2) if suite.layer.group == "boards" else (0, 1)
    for players in suite.player_counts[share[0] :: share[1]]:
        outcome = check_invariants(suite.ruleset, players)
        assert outcome.status == "passed", f"{outcome.reason}\n{outcome.explanation()}"


@pytest.mark.slow
@pytest.mark.parametrize("name", [*SHARED_LAYERS, *built_in_ids()])
def test_scenarios_reach_every_rule_and_branch(name):
    """Each layer answers for its own. What it inherits is only run if its own scenarios leave a gap."""
    (suite,) = targets_of(name).suites

    def gaps(cases):
        coverage = coverage_of(record_coverage([(replace(suite, cases=cases), [suite.layer])]))
        return [str(gap) for gap in coverage.gaps if gap.measure != "cells"]

    if gaps([case for case in suite.cases if case.layer is suite.layer]):
        assert gaps(suite.cases) == []


@pytest.mark.slow
@pytest.mark.parametrize("name", [*SHARED_LAYERS, *RULEBOOK_BOARDS])
def test_scenarios_catch_nearly_every_mutant_and_each_survivor_has_a_reason(name):
    mutation = mutate(targets_of(name).coverage_data(lambda suite: suite.own_layers), jobs=1)
    assert [survivor.mutant.name for survivor in mutation.survivors if not survivor.reason] == []
    assert list(map(str, mutation.warnings)) == []
    # In a small layer, the two mutants of one needless comparison are already more than 5%.
    nearly_all = 100 * mutation.killed[name] >= LEAST_PERCENT_KILLED * mutation.total[name]
    assert nearly_all or len(mutation.survivors) <= 2
