"""The designer's scenarios, and what they have accepted, never become a dead end."""

from types import SimpleNamespace

import pytest

import gridrules
from gridrules.conformance.inheritance.accepted import AcceptedOutcome, read_accepted, write_accepted
from gridrules.conformance.scenarios.snapshots import scenario_text
from gridrules.web.common import Refusal
from gridrules.web.workshop.workbench import Workbench

HEADING = "format: 1\nname: {}\nruleset: ../ruleset.yaml\nplayers: [Ann, Bob, Cy]\n"
BUILDING = """\
given: {phase: build, turn: Ann, regions: [west, south-west, east]}
play:
  - Ann: build Essen  # her first
  - expect: {money: {Ann: 40}, turn: Ann}
  - refuse: {Ann: build Essen}
  - Ann: build Duisburg
  - expect: {money: {Ann: 30}}
"""


def rule(text, name="mine"):
    return f"rules:\n  {name}:\n    says: Mine.\n    rule: |\n      {text}\n"


@pytest.fixture
def kept(file):
    path = file.parent / "scenarios" / "kept.yaml"
    path.parent.mkdir()
    path.write_text(HEADING.format("Two houses") + BUILDING)
    return path


def scenarios(bench):
    return bench.page("prove", {})["data"]["scenarios"]


def edit_scenario(bench, edit, place=0, **fields):
    scenario = scenarios(bench)[place]
    bench.edit(edit, {"file": scenario["file"], "line": scenario["line"], **fields})


def test_a_scenario_is_accepted_again_after_a_rule_was_changed_on_purpose(bench_with, kept):
    bench, before = bench_with(rule("slot_price = inherited + 2")), kept.read_text()
    assert [problem["code"] for problem in bench.problems()] == ["failing-scenario"]
    edit_scenario(bench, "accept_scenario")
    assert kept.read_text() == before.replace("Ann: 40", "Ann: 38").replace("Ann: 30", "Ann: 26")
    assert bench.problems() == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("cost: {build Essen: 10}", "cost: {build Essen: 12}"),
        ("powered: {Ann: 3}", "powered: {Ann: 0}"),
        ("winners: [Ann]", "winners: []"),
        ("houses: {Essen: [Bob]}", "houses: {Essen: [null, null, null]}"),
        ("supply: {coal: 9, peat: 2}", "supply: {coal: 0}"),
    ],
)
def test_accepting_keeps_to_what_the_scenario_asked_about(bench_with, kept, old, new):
    start = HEADING.format("One fact") + BUILDING.partition("  - ")[0]
    kept.write_text(f"{start}  - expect: {{{old}}}\n")
    bench = bench_with(rule("slot_price = inherited + 2"))
    edit_scenario(bench, "accept_scenario")
    assert (kept.read_text(), bench.remarks) == (f"{start}  - expect: {{{new}}}\n", [])


def test_accepting_tells_what_it_leaves_out(bench_with, kept):
    text = kept.read_text().replace("given: {", "given: {loans: 1, ")
    kept.write_text(text.replace("{money: {Ann: 30}}", "{mony: {Ann: 30}, slot_price: {Ann: {Essen: 10}}}"))
    bench = bench_with()
    edit_scenario(bench, "accept_scenario")
    assert "no longer speaks of loans, mony and slot price" in bench.remarks[0]


def test_forgetting_an_outcome_spares_other_editions_and_is_not_done_twice(bench_with, kept):
    path = kept.with_name("ruleset.accepted.yaml")
    needless = AcceptedOutcome("A", "Meant.", "differs", "mine", "recharged")
    needed = [
        AcceptedOutcome("A", "Meant.", "differs", "mine", "classic"),
        AcceptedOutcome("B", "Meant.", "differs", "mine", "recharged"),
    ]
    write_accepted(path, [needless, *needed])
    where = next(entry.where for entry in read_accepted(path) if entry == needless)
    bench, fields = bench_with(), {"places": [[where.line, where.column]]}
    bench.jobs["prove"] = SimpleNamespace(version=bench.version)
    bench.edit("forget_outcomes", fields)
    with pytest.raises(Refusal, match="run them again"):
        bench.edit("forget_outcomes", fields)
    assert read_accepted(path) == needed


def test_accepting_ends_a_scenario_before_a_move_that_is_now_refused(bench_with, kept):
    bench = bench_with(rule("forbid build when network_size(player) >= 1"))
    edit_scenario(bench, "accept_scenario")
    assert "ends before Ann's move “build in Duisburg”" in bench.page("prove", {})["remarks"][0]
    assert ("Duisburg" in kept.read_text(), scenarios(bench)[0]["problems"]) == (False, [])


def test_a_kept_game_is_accepted_again_after_a_variable_has_gone_and_figures_have_changed(bench_with, kept):
    counting = "var player.bought: number = 1\n      on plant_bought:\n          player.bought = player.bought + 1"
    game = bench_with(rule(counting)).variant.ruleset.new_game(3, seed=1)
    for _ in range(12):
        moves = list(map(str, game.legal_moves()))
        game.play("pass" if "pass" in moves else moves[0])
    kept.write_text(scenario_text(game, kept.parent, "The opening", 6))
    assert "bought" in kept.read_text()
    bench = bench_with(rule("fuel_price = inherited + 1"))
    assert scenarios(bench)[0]["problems"]
    edit_scenario(bench, "accept_scenario")
    assert ("bought" in kept.read_text(), scenarios(bench)[0]["problems"]) == (False, [])


def test_a_scenario_whose_position_is_gone_says_so_and_can_be_deleted(bench_with, kept):
    kept.write_text(kept.read_text().replace("turn: Ann,", "turn: Ann, plants: {Ann: [13]},", 1))
    bench = bench_with("plants: {13: remove}\n")
    with pytest.raises(Refusal, match="delete it"):
        edit_scenario(bench, "accept_scenario")
    edit_scenario(bench, "delete_scenario")
    assert (kept.exists(), bench.problems()) == (False, [])


@pytest.mark.parametrize("place", [0, 1, 2])
def test_one_scenario_of_a_file_is_renamed_or_deleted_alone(bench_with, kept, place):
    documents = [f"# About {name}\n{HEADING.format(name)}{BUILDING}" for name in "ABC"]
    kept.write_text("---\n".join(documents))
    bench = bench_with()
    edit_scenario(bench, "rename_scenario", place, name="New")
    assert [scenario["name"] for scenario in scenarios(bench)].index("New") == place
    edit_scenario(bench, "delete_scenario", place)
    assert kept.read_text() == "---\n".join(documents[:place] + documents[place + 1 :])


@pytest.mark.parametrize("name", ["kept.yaml", "ruleset.accepted.yaml"])
def test_a_broken_file_among_the_scenarios_is_a_mistake_and_can_be_deleted(bench_with, kept, name):
    kept.with_name(name).write_text("format: 1\nplay: [\n")
    bench = bench_with()
    (problem,) = bench.problems()
    shown = bench.page("files", problem["actions"][0]["options"])["data"]["file"]
    bench.edit("delete_file", {"file": shown})
    assert (shown, bench.problems()) == (f"scenarios/{name}", [])
    with pytest.raises(Refusal, match="is made of"):
        bench.edit("delete_file", {"file": "ruleset.yaml"})


def test_keeping_a_scenario_outdates_only_the_tests(bench_with, kept):
    bench = bench_with()
    for name, fields in {"sheet": {}, "prove": {"accept": None}}.items():
        bench.start_job(name, fields)
        bench.dismiss_job(name)
    edit_scenario(bench, "delete_scenario")
    assert {name: job["stale"] for name, job in bench.job_states().items()} == {"sheet": False, "prove": True}


def proved(bench, accept=None):
    bench.start_job("prove", {"accept": accept})
    bench.jobs["prove"].wait()
    assert not bench.job_states()["prove"]["stale"]
    return bench.report("prove")


@pytest.mark.slow
def test_what_was_accepted_goes_with_its_rule_or_by_a_button(bench_with, file):
    bench = bench_with(rule("fuel_price = inherited + 2"))
    assert proved(bench, accept="mine")["ok"]
    bench.edit("remove_rule", {"name": "mine"})
    assert not (file.parent / "scenarios").exists()
    bench.travel(forwards=False)
    bench.edit("put_rule", {"old": "mine", "name": "mine", "says": "Mine.", "rule": "fuel_price = inherited"})
    (problem,) = proved(bench)["problems"]
    bench.edit(problem["actions"][0]["edit"], problem["actions"][0]["fields"])
    assert not (file.parent / "scenarios").exists()


@pytest.mark.slow
def test_a_rule_that_names_a_city_does_not_stop_the_trial_of_the_others(file):
    file.with_name("map.yaml").write_bytes((gridrules.source.files.DATA / "maps/france.yaml").read_bytes())
    rules = rule("slot_price = inherited + 2", "dear") + rule('income = 0 when player has "Lille"', "lille")[7:]
    file.write_text(f"format: 1\nextends: recharged\nmap: map.yaml\n{rules}")
    skipped = [test for test in proved(Workbench(file.parent))["tests"] if test["status"] == "skipped"]
    assert {test["cause"] for test in skipped} == {None, "dear"}
    assert {name for test in skipped for name in test["left_out"]} == {"lille"}
