import pytest
from conformance.authoring import buying, check, report, scenario, statuses, write

PARENT = "format: 1\nextends: classic/germany\nplayers: 3\n"
CHILD = "format: 1\nextends: ../parent/ruleset.yaml\n"
DEARER = "rules:\n  tax: {says: Coal costs 1 more., rule: fuel_price = inherited + 1 when fuel == coal}\n"


@pytest.fixture
def child(folder):
    write(folder / "parent/ruleset.yaml", PARENT)
    prices = [buying("Coal costs 1", "coal", 49), buying("Oil costs 1", "oil", 49)]
    write(folder / "parent/scenarios/prices.yaml", "---\n".join(prices))
    return lambda text="": write(folder / "child/ruleset.yaml", CHILD + text)


def add(folder, name, body, **more):
    write(folder / "parent/scenarios/more.yaml", scenario(name, body, **more))


def test_a_variant_is_told_what_it_breaks_and_the_lines_shown_waive_it(child):
    broken = check(child(DEARER), "-v")
    assert broken.exit_code == 1
    assert "prices.yaml:8:25: error[mismatch]: money of Ann: expected 49, found 48" in broken.output
    assert "tax (fuel_price = 2): Coal costs 1 more." in broken.output
    lines = broken.output[broken.output.index("waive:\n") :].partition("\n\n")[0]
    assert statuses(child(f"{DEARER}{lines}\n")) == {"Coal costs 1": "waived", "Oil costs 1": "passed"}


def test_a_file_of_scenarios_is_waived_by_its_stem(child):
    result = check(child(DEARER + "waive: {prices: Coal is taxed.}"))
    assert result.exit_code == 0
    assert "1 passed, 1 waived" in result.output and "warning" not in result.output


def test_a_waiver_is_inherited_with_the_rule_that_needs_it(child, folder):
    child(DEARER + "waive: {Coal costs 1: It is taxed.}")
    grandchild = write(folder / "third/ruleset.yaml", "format: 1\nextends: ../child/ruleset.yaml\n")
    assert statuses(grandchild)["Coal costs 1"] == "waived"


def test_a_ruleset_cannot_waive_its_own_scenario(child, folder):
    write(folder / "child/scenarios/own.yaml", buying("Wrong", "coal", 7))
    assert statuses(child("waive: {Wrong: It fails.}"))["Wrong"] == "failed"


def test_a_waiver_that_names_nothing_is_an_error_at_its_line(child):
    result = check(child("waive:\n  Coal cots 1: It is taxed.\n"))
    assert result.exit_code == 2
    assert "ruleset.yaml:4:3: error[unknown-scenario]" in result.output
    assert "did you mean 'Coal costs 1'?" in result.output


def test_a_waiver_that_is_not_needed_is_reported(child):
    result = check(child("waive:\n  Oil costs 1: It was taxed once.\n"))
    assert result.exit_code == 0
    assert "ruleset.yaml:4:3: warning[needless-waiver]" in result.output


def test_a_waiver_that_only_the_other_edition_needs_is_not_reported(child):
    section = "sections:\n- when: {edition: recharged}\n  start_money: 60\n"
    assert report(child(section + "waive: {prices: More money.}"))["problems"] == []


def test_a_position_that_the_variant_makes_impossible_is_broken_by_it(child, folder):
    add(folder, "Later", "given: {step: 2}")
    found = report(child("steps: 1\n"))
    assert found["counts"]["failed"] == 1 and found["counts"]["invalid"] == 0


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ("given: {cities: {Ann: [Essen]}}", "skipped"),
        ("given: {houses: {Essen: [Ann]}}", "skipped"),
        ("deal: {regions: [west, east, north-west]}", "skipped"),
        ("given: {phase: build, turn: Ann}\nplay:\n- Ann: build koln", "skipped"),
        ("given: {phase: build, turn: Ann}\nplay:\n- expect: {cost: {build Essen: 10}}", "skipped"),
        ("given: {cities: {Ann: 3}}\nplay:\n- expect: {cities: {Ann: 3}}", "passed"),
    ],
)
def test_a_scenario_that_names_places_is_passed_over_on_another_map(child, folder, body, status):
    add(folder, "Places", body)
    assert statuses(child("map: usa\n"))["Places"] == status


def test_a_scenario_that_names_places_is_inherited_on_the_same_map(child, folder):
    add(folder, "Places", "given: {cities: {Ann: [Essen]}}")
    assert statuses(child())["Places"] == "passed"


def test_a_scenario_for_one_edition_is_passed_over_on_the_other(child, folder):
    add(folder, "No discount", "when: {edition: classic}\nplay:\n- expect: {discount: null}")
    assert statuses(child())["No discount"] == "passed"
    assert statuses(child(), "--edition", "recharged")["No discount"] == "skipped"


@pytest.mark.parametrize("players", ["1", "4", "[4, 6]"])
def test_a_scenario_for_a_player_count_that_the_variant_lacks_is_played_at_its_own(child, players):
    figures = "regions_in_play: 3\nstep_2_cities: 7\nend_cities: 17\ncards_removed: 0\nrefill: 1\n"
    found = statuses(child(f"players: {players}\n{figures}{DEARER}"))
    assert found == {"Coal costs 1": "failed", "Oil costs 1": "passed"}


def test_at_another_count_sections_and_new_tables_are_read_as_for_the_nearest_that_can_play(child):
    variant = """
players: 5-6
tables:
  tax: {says: The tax., values: {5 players: 2, 6 players: 3}}
sections:
- when: {players: 5}
  rules:
    tax: {says: Coal costs more., rule: fuel_price = inherited + tax when fuel == coal}
"""
    result = check(child(variant))
    assert "expected 49, found 47" in result.output
    assert "played by the 3 players that it was written for" in result.output
    assert "2 ran with their own number of players" in result.output


def test_a_count_that_brings_a_module_which_the_variant_never_has_is_passed_over(child, folder):
    write(folder / "parent/ruleset.yaml", "format: 1\nextends: recharged/germany\n")
    add(folder, "Two", "play:\n- expect: {round: 1}", players="[Ann, Bob]")
    tests = {test["name"]: test for test in report(child("players: 3-4\n"))["tests"]}
    assert tests["Two"]["reason"] == "it is for 2 players, who play with the module trust"


def test_a_run_in_which_no_inherited_scenario_applies_is_no_pass(child, folder):
    write(folder / "parent/scenarios/prices.yaml", scenario("Classic", "when: {edition: classic}"))
    result = check(child(), "--edition", "recharged")
    assert result.exit_code == 1
    assert "played none of the 1 scenario that it inherits: it holds on classic only" in result.output


def test_a_saved_game_is_not_inherited(child, folder):
    add(folder, "A game", "bots: {Ann: simple}\nplay:\n- expect: {money: {Ann: 50}}")
    assert statuses(child("start_money: 60\n"))["A game"] == "skipped"


def test_a_module_can_break_and_waive_scenarios(child, folder):
    module = write(folder / "tax/ruleset.yaml", "format: 1\n" + DEARER)
    assert statuses("parent", "--module", module)["Coal costs 1"] == "failed"
    write(module, "format: 1\nwaive: {Coal costs 1: It is taxed.}\n" + DEARER)
    assert statuses("parent", "--module", module)["Coal costs 1"] == "waived"


def test_a_module_is_tested_on_the_ruleset_that_its_scenarios_name(child, folder):
    write(folder / "tax/ruleset.yaml", "format: 1\n" + DEARER)
    home = "../../parent/ruleset.yaml\nmodules: [../ruleset.yaml]"
    write(folder / "tax/scenarios/tax.yaml", buying("Coal costs 2", "coal", 48, home))
    assert statuses("tax") == {"Coal costs 2": "passed", "Coal costs 1": "failed", "Oil costs 1": "passed"}


def test_ruleset_files_that_share_a_folder_have_the_scenarios_that_name_them(folder):
    write(folder / "rich.yaml", PARENT + "start_money: 60\n")
    write(folder / "poor.yaml", PARENT + "start_money: 40\n")
    both = [buying("Rich", "coal", 59, "../rich.yaml"), buying("Poor", "coal", 39, "../poor.yaml")]
    write(folder / "scenarios/both.yaml", "---\n".join(both))
    assert statuses("rich.yaml") == {"Rich": "passed"}
    assert report(".")["counts"]["passed"] == 2
