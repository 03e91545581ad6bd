import multiprocessing
import subprocess
import sys

import pytest
from conformance.authoring import TAX, buying, check, report, scenario, write

from gridrules.conformance.mutation.mutants import rule_mutants
from gridrules.language.syntax import Rule

COAL, OIL = buying("Coal", "coal", 48), buying("Oil", "oil", 49)
COAL_LATER = buying("Coal later", "coal", 47, step=2)


@pytest.fixture
def tax(folder):
    def with_scenarios(*scenarios, rules=TAX):
        if scenarios:
            write(folder / "scenarios/tax.yaml", "---\n".join(scenarios))
        return write(folder / "ruleset.yaml", rules).name

    return with_scenarios


def gaps(ruleset):
    return [(gap["line"], gap["message"]) for gap in report(ruleset, "--coverage")["coverage"]["gaps"]]


def survivors(ruleset):
    return [(each["line"], each["name"]) for each in report(ruleset, "--mutate")["mutation"]["survivors"]]


def test_coverage_lists_the_branch_and_the_cell_that_are_not_reached(tax):
    assert gaps(tax(COAL)) == [(6, "the 2 for step 2-3 is never read"), (11, "`fuel == coal` is never false")]
    assert gaps(tax(COAL, OIL, COAL_LATER)) == []


def test_a_rule_whose_condition_never_holds_has_not_fired(tax):
    assert (8, "never fires") in gaps(tax(OIL))


def test_a_failing_scenario_covers_nothing(tax):
    assert (8, "never fires") in gaps(tax(buying("Wrong", "coal", 1)))


def test_coverage_spans_every_player_count(tax):
    rules = TAX.replace("players: 3", "players: 3-4").replace("step 2-3: 2", "step 2-3: {3 players: 2, 4 players: 5}")
    assert gaps(tax(COAL, OIL, COAL_LATER, rules=rules)) == [(6, "the 5 for step 2-3, 4 players is never read")]


def test_a_minimum_coverage_decides_the_exit_code(tax):
    short = check(tax(COAL), "--min-coverage", 100)
    assert short.exit_code == 1 and "2/3 (66.6%) of the branches" in short.output
    assert check(tax(COAL, OIL), "--min-coverage", 100).exit_code == 0


def test_a_waived_scenario_still_covers_its_own_layer(tax, folder):
    tax(COAL, OIL, COAL_LATER)
    child = "format: 1\nextends: ../ruleset.yaml\nstart_money: 60\nwaive: {tax: More money.}\n"
    assert gaps(write(folder / "child/ruleset.yaml", child)) == [(3, "the 60 is never read")]


def test_cells_in_a_spreadsheet_are_covered_and_mutated_by_their_row(tax, folder):
    write(folder / "tax.csv", "step,value\n1,1\n2-3,2\n")
    ruleset = tax(COAL, OIL, rules=TAX.replace("{step 1: 1, step 2-3: 2}", "tax.csv"))
    found = report(ruleset, "--coverage", "--mutate")
    assert [(gap["file"], gap["line"]) for gap in found["coverage"]["gaps"]] == [("tax.csv", 3)]
    assert {(each["file"], each["line"]) for each in found["mutation"]["survivors"]} == {("tax.csv", 3)}


def test_mutants_that_no_scenario_catches_are_listed_by_line(tax):
    assert survivors(tax(COAL)) == [
        (6, "tax: the 2 for step 2-3 -> 3"),
        (6, "tax: the 2 for step 2-3 -> 1"),
        (11, "coal-tax: without the `when` of `fuel_price = inherited + tax when fuel == coal`"),
    ]
    assert survivors(tax(COAL, OIL, COAL_LATER)) == []


def test_a_result_that_the_engine_remembers_is_credited_to_each_scenario_that_needs_it(tax):
    rules = TAX.replace("fuel_price = inherited + tax when fuel == coal", "plant_storage = tax")
    rules = rules.replace("{step 1: 1, step 2-3: 2}", "1")
    given = "given: {phase: resources, turn: Ann, plants: {Ann: [5]}}\nplay:\n- Ann: buy coal\n"
    loose, exact = scenario("Loose", given), scenario("Exact", given + "- refuse: {Ann: buy coal}")
    assert survivors(tax(loose, exact, rules=rules)) == []


def test_a_variables_first_value_is_mutated_and_mutants_that_do_not_compile_are_not_counted(tax):
    rules = """
        format: 1
        extends: classic/germany
        players: 3
        rules:
          levy: {says: The levy is 1., rule: "var levy: number = 1"}
          dearer: {says: Fuel costs the levy., rule: fuel_price = levy}
    """
    found = report(tax(buying("Oil", "oil", 49), rules=rules), "--mutate")["mutation"]
    # The levy as 0 and as 2, and `dearer` disabled, which nothing shows. Without `levy` nothing compiles.
    assert (found["killed"], found["total"]) == (2, 3)


@pytest.mark.slow
def test_a_minimum_kill_rate_and_reasons_decide_the_exit_code(tax, folder):
    ruleset = tax(COAL, COAL_LATER)
    assert check(ruleset, "--min-kills", 95).exit_code == 1
    bare = check(ruleset, "--min-kills", 80, "--require-reasons")
    assert bare.exit_code == 1 and "survivors without a reason: 1" in bare.output
    pasted = next(line for line in bare.output.splitlines() if line.startswith('"coal-tax'))
    write(folder / "scenarios/survivors.yaml", pasted)
    assert check(ruleset, "--min-kills", 80, "--require-reasons").exit_code == 0
    assert "survivors.yaml:1:1: warning[needless-reason]" in check(tax(COAL, OIL, COAL_LATER), "--mutate").output


def test_a_survivor_without_words_is_bad_input(tax, folder):
    write(folder / "scenarios/survivors.yaml", "some mutant:\n")
    result = check(tax(COAL), "--mutate")
    assert result.exit_code == 2 and "survivors.yaml:1:1" in result.output


@pytest.mark.slow
@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_several_processes_find_what_one_does(tax, method):
    start = f"import multiprocessing as m; m.set_start_method({method!r}); from gridrules.cli.main import main; main()"
    ruleset = tax(COAL, rules=TAX.replace("players: 3", "players: 3-4"))
    one, two = (
        subprocess.run(
            [sys.executable, "-c", start, "test", ruleset, "--mutate", "--json", "--jobs", jobs], capture_output=True
        )
        for jobs in "12"
    )
    assert b'"survivors"' in one.stdout and one.stdout == two.stdout


def mutated(text):
    return {mutant.replacement for mutant in rule_mutants(Rule("rule", "", text))}


def test_each_number_comparison_and_connective_is_mutated():
    assert mutated("forbid offer, bid when not a and (b) < 2") == {
        None,
        "forbid bid when not a and (b) < 2",
        "forbid offer when not a and (b) < 2",
        "forbid offer, bid when true",
        "forbid offer, bid when  a and (b) < 2",
        "forbid offer, bid when not a or (b) < 2",
        "forbid offer, bid when not a and (b) <= 2",
        "forbid offer, bid when not a and (b) >= 2",
        "forbid offer, bid when not a and (b) < 1",
        "forbid offer, bid when not a and (b) < 3",
    }


def test_each_statement_is_dropped_whole_and_alone():
    nothing = "let unused_by_any_rule = 0"
    assert mutated("on e:\n    if a:\n        f(x)\n    g(y)\n    for b in c:\n        h(b)\n") == {
        None,
        f"on e:\n    {nothing}\n    g(y)\n    for b in c:\n        h(b)\n",
        f"on e:\n    if a:\n        {nothing}\n    g(y)\n    for b in c:\n        h(b)\n",
        f"on e:\n    if a:\n        f(x)\n    {nothing}\n    for b in c:\n        h(b)\n",
        f"on e:\n    if a:\n        f(x)\n    g(y)\n    {nothing}\n",
        f"on e:\n    if a:\n        f(x)\n    g(y)\n    for b in c:\n        {nothing}\n",
    }


COMPONENTS = """
    format: 1
    extends: classic/germany
    players: 3
    plants: {5: {fuel: [coal, oil], powers: 2}}
    fuel_markets: {main: {tracks: {coal: {1-2: 2}}}}
    slots: [{price: 7}]
    actions:
      beg: {says: Ask for alms., during: [resources], limit: 1 each round, takes: {sum: "numbers(1, 2)"}}
    rules:
      alms: {says: Alms are paid., rule: "on beg: pay(player, sum)"}
"""


def test_plants_tracks_slots_and_actions_are_mutated(tax):
    given = "given: {phase: resources, turn: Ann, plants: {Ann: [5]}}\nplay:\n"
    loose = scenario("Loose", given + "- Ann: do beg 1\n- expect: {money: {Ann: 51}}")
    assert [name for _, name in survivors(tax(loose, rules=COMPONENTS))] == [
        "plants, 5, fuel: [coal, oil] -> [oil]",
        "plants, 5, fuel: [coal, oil] -> [coal]",
        "plants, 5, powers: 2 -> 3",
        "fuel_markets, main, tracks, coal, 1-2: 2 -> 3",
        "slots, slot 1, price: 7 -> 8",
        "actions, beg, limit: 1 each round -> 2 each round",
        "actions, beg, limit: 1 each round -> 1 each game",
        "actions, beg, takes, sum: 1 -> 0 in `numbers(1, 2)`",
        "actions, beg, takes, sum: 2 -> 1 in `numbers(1, 2)`",
        "actions, beg, takes, sum: 2 -> 3 in `numbers(1, 2)`",
    ]
    lines = [
        "expect: {plant_output: {Ann: {5: 2}}, fuel_market: {coal: 22}, legal: [buy coal, buy oil, do beg, pass]}",
        "Ann: do beg",
        "expect: {legal: [choose 1, choose 2]}",
        "Ann: choose 2",
        "expect: {money: {Ann: 52}}",
        "refuse: {Ann: do beg}",
    ]
    exact = scenario("Exact", given + "".join(f"- {line}\n" for line in lines))
    assert [line for line, _ in survivors(tax(exact, rules=COMPONENTS))] == [6, 8]


def test_a_large_table_is_mutated_by_the_row_so_that_nobody_has_to_retype_it(tax):
    rounds = ", ".join(f"round {number}{'+' * (number == 16)}: 1" for number in range(1, 17))
    rules = TAX.replace("{step 1: 1, step 2-3: 2}", f"{{step 1: {{{rounds}}}, step 2-3: {{{rounds}}}}}")
    assert survivors(tax(COAL, OIL, rules=rules)) == [(6, "tax: every figure for step 2-3 up by 1")]


def unchecked(ruleset, *flags):
    return report(ruleset, "--coverage", *flags)["unchecked_rules"]


def test_a_rule_is_checked_only_by_a_scenario_that_fails_without_it(tax):
    assert len(unchecked(tax(OIL))) == 1
    assert unchecked(tax(COAL)) == []
    harmless = TAX + "      idle: {says: Nothing., rule: 'fuel_price = max(inherited, 1)'}\n"
    found = report(tax(COAL, rules=harmless), "--coverage")
    assert [gap for gap in found["coverage"]["gaps"] if gap["measure"] == "rules"] == []
    assert found["unchecked_rules"] == ["idle"]


@pytest.mark.slow
def test_a_standard_scenario_checks_a_rule_only_once_its_outcome_is_accepted(tmp_path):
    rules = """\
format: 1
name: Mine
extends: recharged/germany
rules:
  dear: {says: Dear., rule: fuel_price = inherited + 1}
  idle: {says: Nothing., rule: "slot_price = max(inherited, 1)"}
"""
    ruleset = write(tmp_path / "ruleset.yaml", rules)
    assert unchecked(ruleset) == ["dear", "idle"]
    assert unchecked(ruleset, "--accept") == ["idle"]
