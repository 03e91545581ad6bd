"""`check` neither refuses a sound file nor passes over a change that is lost."""

import pytest
from checks.broken_files import grid_map
from faults.checking import found, places, rule
from writing import write

import gridrules
from gridrules.ruleset.checks.file_kinds import examine_subject

# Two regions of Germany have 14 cities, and two players need 21.
SMALL_ZONE = "regions_in_play: 2"


@pytest.mark.parametrize(
    "text",
    [
        "end_cities = min(inherited, count(cities))",
        "end_cities = 6 * count(regions)",
        "end_cities = max(inherited - round, 10)",
        "var target: number = 99\non game_start: target = 12\nend_cities = target",
        "end_cities = 12\nhouse_limit = 5 when player == first(players)",
        "end_cities = 12\nslot_open = false when player == first(players) and city.region == first(regions)",
        "end_cities = 12\nstep_2_cities = count(cities) / 2",
    ],
)
def test_a_size_that_can_be_reached_passes(tmp_path, text):
    assert found(tmp_path, rule(text, more=SMALL_ZONE), players=2) == []


def test_a_size_that_no_zone_can_hold_is_refused_once(tmp_path):
    (problem,) = found(tmp_path, rule("end_cities = count(cities) + 1", more=SMALL_ZONE), players=2)
    assert problem.code == "out-of-reach"
    assert "is 15" in problem.message and "only 14 cities" in problem.message


def test_an_opening_price_is_not_worked_out_on_the_whole_map(tmp_path):
    text = rule("opening_price = 1 when fuel == oil and count(regions) == 6", more="fuels: {oil: {tokens: 18}}")
    assert found(tmp_path, text) == []


@pytest.mark.parametrize(
    "text",
    [
        "attributes: {plant: {number: 0}}",
        "attributes: {plant: {fuel_free: false}}",
        "attributes: {region: {cities: 0}}",
        "city_groups: {owners: {cities: [Kiel]}}",
    ],
)
def test_an_attribute_that_hides_a_built_in_one_is_warned_of(tmp_path, text):
    assert places(found(tmp_path, text)) == [("warning", "shadowed-name", 3)]


def test_so_is_a_column_of_a_map_or_of_a_sheet_of_plants(tmp_path):
    write(tmp_path, "map.yaml", grid_map().replace("A1: {region: A", "A1: {neighbours: 2, region: A"))
    write(tmp_path, "plants.csv", "number,fuel,burns,powers,fuel free\n51,coal,1,6,true\n")
    diagnostics = found(tmp_path, "map: map.yaml\nplants: plants.csv", extends="classic")
    assert {(each.code, each.where.file, each.where.line) for each in diagnostics} == {
        ("shadowed-name", str(tmp_path / "map.yaml"), 4),
        ("shadowed-name", str(tmp_path / "plants.csv"), 1),
    }


@pytest.mark.parametrize("text", ["plants: {7: {fuel_free: true}}", "cities: {Kiel: {region: south}}"])
def test_no_hint_recommends_hiding_a_built_in_attribute(tmp_path, text):
    (problem,) = found(tmp_path, text)
    assert "is built in" in problem.message
    assert "DEFAULT" not in problem.help


def with_modules(folder, first, second):
    write(folder, "first.yaml", f"format: 1\n{first}\n")
    write(folder, "second.yaml", f"format: 1\n{second}\n")
    write(folder, "refill.csv", "step,coal\n2,1\n")
    return found(folder, "modules: [first.yaml, second.yaml]")


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("start_money: 60", "start_money: 70"),
        ("unused_plants: [13]", "unused_plants: [18]"),
        ("refill: {coal: {step 2-3: 6}}", "refill: {step 2: 2}"),
        ("refill: {coal: 6}", "refill: refill.csv"),
        ("plants: {20: {powers: 6}}", "plants: {20: {powers: 4}}"),
        ("slots: [{price: 5}, {price: 6}, {price: 7}]", "slots: [{price: 8}, {price: 9}, {price: 10}]"),
        ("fuel_markets: {main: {tracks: {oil: {7-8: 2}}}}", "fuel_markets: {main: {tracks: {oil: {8: 1}}}}"),
        ("start_money: 60", rule("start_money = 70")),
        (rule("income = inherited + 1", "one"), rule("income = 30")),
    ],
)
def test_a_module_that_undoes_another_is_warned_of(tmp_path, first, second):
    (problem,) = with_modules(tmp_path, first, second)
    assert (problem.severity, problem.code) == ("warning", "undone-setting")
    assert "'first'" in problem.message and "'second'" in problem.message


def test_the_later_module_still_wins(tmp_path):
    with_modules(tmp_path, "start_money: 60", "start_money: 70")
    assert gridrules.load(tmp_path / "variant.yaml").new_game(4, 1).view("Ann").money() == 70


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("start_money: 60", "start_money: 60"),
        ("refill: {coal: 6}", "refill: {oil: 2}"),
        ("plants: {20: {powers: 6}}", "plants: {20: {burns: 2}}"),
        ("start_money: 60", rule("start_money = inherited + 10")),
        ("start_money: 60", "sections: [{when: {module: first}, start_money: 70}]"),
    ],
)
def test_modules_that_go_together_pass(tmp_path, first, second):
    assert with_modules(tmp_path, first, second) == []


@pytest.mark.parametrize("text", ["extends: classic/germany\nauctions: sealed", "trades: []", "cities: {}\nlinks: 5"])
def test_a_later_format_needs_a_newer_gridrules_and_nothing_else_is_said(tmp_path, text):
    (problem,) = examine_subject(str(write(tmp_path, "new.yaml", f"format: 2\n{text}\n"))).findings.diagnostics
    assert "needs a newer gridrules" in problem.message
    assert problem.where.line == 1


@pytest.mark.parametrize("text", ["map: new.yaml", "modules: [new.yaml]"])
def test_so_does_a_file_that_a_ruleset_names(tmp_path, text):
    write(tmp_path, "new.yaml", "format: 7\nislands: []\n")
    (problem,) = found(tmp_path, text)
    assert "needs a newer gridrules" in problem.message


def test_so_does_a_record(tmp_path):
    with pytest.raises(gridrules.RulesetError) as caught:
        gridrules.load_game(write(tmp_path, "game.yaml", "format: 2\nruleset: classic/usa\nseats: []\n"))
    assert ["needs a newer gridrules" in each.message for each in caught.value.diagnostics] == [True]
