import json
import shlex
from pathlib import Path

import pytest
from checks.broken_files import grid_map, module, on_map, rule, ruleset, write
from click.testing import CliRunner
from ruleset_sample import one_edition_each

from gridrules.cli.main import cli
from gridrules.conformance.invariants import trial_games


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    return CliRunner().invoke(cli, arguments, catch_exceptions=False)


def check(case, *options):
    return run("check", write(case, Path())[0], *options)


def report(case, *options):
    result = check(case, "--json", *options)
    return result.exit_code, json.loads(result.stdout)["checked"][0]


def test_a_sound_ruleset_is_played_at_each_player_count():
    code, checked = report(ruleset("players: 2-3\nstart_money: 60"))
    assert (code, checked["ok"], checked["diagnostics"]) == (0, True, [])
    assert [trial["players"] for trial in checked["trials"] if trial["over"] and trial["bot"] == "simple"] == [
        *[2] * 3,
        *[3] * 3,
    ]


def test_an_error_is_shown_with_its_line_a_caret_and_a_next_step():
    result = check(rule("fuel_price = 1 when fuel == cole", "players: 3"))
    assert result.exit_code == 2
    assert result.output.splitlines() == [
        "variant.yaml:7:35: error[unknown-name]: nothing here is called 'cole'",
        "    7 |       fuel_price = 1 when fuel == cole",
        "      |                                   ^^^^",
        "   help: did you mean 'coal'?",
        "",
        "variant.yaml: 1 error.",
    ]


def test_a_warning_does_not_fail():
    code, checked = report(ruleset("players: 3\npayment: {5: 46}"))
    assert (code, [(each["severity"], each["line"]) for each in checked["diagnostics"]]) == (0, [("warning", 4)])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("income = inherited + 1 / (3 - round)", "rule-failed", 7),
        ("on step_start:\n    begin_step(2)", "rule-failed", 8),
        ("on round_start:\n    while true:\n        pay(none, 0)", "rule-failed", 8),
        ("forbid end_buying", "rule-failed", 4),
        ("forbid build", "never-ends", 7),
        ('procedure nag():\n    ask first(order) "?": nag()\n    else: nag()\non round_end: nag()', "never-ends", 8),
    ],
)  # fmt: skip
def test_a_failed_trial_game_is_reported_once_at_its_rule(text, code, line):
    status, checked = report(rule(text, "players: 3-4"))
    assert (status, [(each["code"], each["line"]) for each in checked["diagnostics"]]) == (1, [(code, line)])
    assert {trial["players"] for trial in checked["trials"] if trial["failure"]} == {3, 4}


@pytest.mark.slow
@pytest.mark.parametrize(("text", "cause"), [("income = 100 / (7 - round)", "by zero"), ("forbid build", "not over")])
def test_the_command_that_comes_with_a_failure_repeats_it(text, cause):
    _, checked = report(rule(text, "players: 3"), "--edition", "classic", "--module", "default-starting-cities")
    result = run(*shlex.split(checked["diagnostics"][0]["help"].partition("again: gridrules ")[2]))
    assert (result.exit_code, cause in result.output) == (1, True)


def test_a_game_that_takes_too_long_ends_the_trials(monkeypatch):
    monkeypatch.setattr(trial_games, "MAX_SECONDS", -1)
    status, checked = report(ruleset("players: 3-4"))
    assert (status, [trial["failure"] for trial in checked["trials"]]) == (1, ["too-slow"])


def test_the_worst_of_several_decides_the_exit_code():
    write({"good.yaml": grid_map(), "bad.yaml": ruleset("start_mony: 1\nplayers: 3")}, Path())
    result = run("check", "bad.yaml", "good.yaml", "nowhere.yaml", "--json")
    checked = json.loads(result.stdout)["checked"]
    assert result.exit_code == 2
    assert [(each["kind"], each["ok"]) for each in checked] == [("ruleset", False), ("map", True), ("ruleset", False)]


@pytest.mark.slow
def test_a_module_is_checked_on_a_board_and_an_edition_that_it_fits():
    body = "players: 3\ncards_removed: 2\nrules:\n  a: {says: A., rule: 'slot_price = 1 when city == \"Marseille\"'}"
    code, checked = report(module(body))
    assert (code, checked["kind"], checked["ruleset"]) == (0, "module", "classic/france")


@pytest.mark.slow
def test_the_edition_can_put_the_end_out_of_reach():
    files = on_map(grid_map(size=6), "players: 2")
    assert "out-of-reach" not in check(files).output
    assert "'end_cities' is 21" in check(files, "--edition", "classic").output


def test_modules_from_the_command_line_can_clash_with_the_board():
    result = run("check", "recharged/japan", "--module", "default-starting-cities")
    assert (result.exit_code, result.output.count("error[incompatible]")) == (2, 1)


def test_a_section_that_was_not_checked_is_named():
    files = ruleset("players: 3\nsections:\n  - when: {edition: classic}\n    disable: [nonsense]")
    assert (
        "Not checked: the section at variant.yaml:5:5, which applies only with edition classic" in check(files).output
    )
    assert check(files, "--edition", "classic").exit_code == 2


@pytest.mark.slow
def test_a_map_of_420_cities_in_60_regions_checks_and_plays():
    rows = [f"c{x}-{y},r{x // 7}-{y},{x * 10 + y % 2 * 5},{y * 10}" for x in range(21) for y in range(20)]
    Path("cities.csv").write_text("\n".join(["city,region,x,y", *rows]))
    assert run("import", "cities.csv", "-o", "map.yaml").exit_code == 0
    code, checked = report("format: 1\nextends: recharged\nmap: map.yaml\n")
    assert (code, checked["diagnostics"], len(checked["trials"])) == (0, [], 20)


@pytest.mark.slow
@pytest.mark.parametrize("name", one_edition_each())
def test_built_in_ruleset_passes_its_trial_games(name):
    result = run("check", name)
    assert (result.exit_code, "trial games passed" in result.output) == (0, True), result.output
