"""Every problem that the workshop shows can be acted on there, and is told without the terminal's words."""

import base64
import re
from pathlib import Path

import pytest

import gridrules
from gridrules.source.diagnostics import Diagnostic
from gridrules.source.located import NOWHERE, Location
from gridrules.web.common import Refusal
from gridrules.web.workshop.advice import ADVICE, IN_FILES, IN_THE_TERMINAL_ONLY, WITH_OWN_HELP
from gridrules.web.workshop.screens import SCREENS
from gridrules.web.workshop.workbench import Workbench

ENGINE = Path(gridrules.__file__).parent
DOCS = Path(__file__).parents[2] / "docs"
# A flag, a command, a comment or a key as files have them, or a reference to the manual.
JARGON = re.compile(r"--\w|gridrules \w|# allow|`|\b[a-z0-9]+_\w+|\(ruling|<built-in>|\w: [{\[]")


def every_code():
    raised = re.compile(r'(?:error|Diagnostic|warning|report|_breach)\(\s*"([a-z]+(?:-[a-z]+)*)",')
    codes = {code for path in ENGINE.rglob("*.py") for code in raised.findall(path.read_text(encoding="utf-8"))}
    page = (DOCS / "diagnostics.md").read_text(encoding="utf-8")
    return codes.union(re.findall(r"^\| `([a-z-]+)` \|", page, re.MULTILINE))


def words(problem):
    return " ".join([problem["message"], problem.get("help", ""), *(action["title"] for action in problem["actions"])])


def test_every_code_has_its_place_in_the_workshops_advice():
    """A new code goes in one of the tables of web/workshop/advice.py."""
    tables = [ADVICE.keys(), IN_FILES, WITH_OWN_HELP, IN_THE_TERMINAL_ONLY]
    assert {code for code in every_code() if sum(code in table for table in tables) != 1} == set()


def test_every_code_that_the_workshop_can_show_leads_to_a_screen_that_opens(bench_with, file):
    bench, opened = bench_with("start_money: 60\n"), {}
    for code in sorted(every_code() - IN_THE_TERMINAL_ONLY):
        for where in (NOWHERE, Location(str(file), 4, 1), Location(str(file), 5, 14)):
            help_text = "" if code in WITH_OWN_HELP else "pass --force, or set `start_money: {2 players: 3}`"
            (problem,) = bench.writer().listed([Diagnostic(code, "'start_money' is odd", where, help_text)])
            assert problem["actions"], code
            assert not JARGON.search(words(problem)), words(problem)
            opened |= {repr(action): action for action in problem["actions"]}
    for action in opened.values():
        assert action["screen"] in (*SCREENS, "files")
        page = bench.page(action["screen"], action["options"])
        assert page["screen"] == action["screen"]
        if action["screen"] == "figures" and action["options"]:
            assert page["data"]["grid"]["name"] == action["options"]["table"]


def act(bench, problem, title):
    (action,) = (action for action in problem["actions"] if action["title"] == title)
    bench.edit(action["edit"], action["fields"])


def rule(text):
    return f"rules:\n  mine:\n    says: Mine.\n    rule: |\n      {text}\n"


@pytest.mark.parametrize(
    ("lines", "code", "button", "screen"),
    [
        ("regions_in_play: {6 players: 7}\n", "no-zone", "Set regions in play to 6", "figures"),
        ("fuels: {coal: {tokens: 20}}\n", "token-total", "Make it 24 tokens", "cards"),
        ("tables: {toll: {says: A toll., values: 3}}\n", "unused", "Remove it", "figures"),
        ("payment: {20+: 1}\n", "falling-income", "It is meant so", "figures"),
        ("actions: {wave: {says: Wave., during: [build], limit: 1 each round}}\n", "idle-action", "Remove it", "files"),
        (rule("fuel_price = 1 when fuel == cole"), "unknown-name", "Change it to 'coal'", "files"),
        (rule("fuel_price = 1 when step == 7"), "odd-step", "It is meant so", "rules"),
        ("strat_money: 60\n", "unknown-key", "Correct the spelling", "files"),
    ],
)
def test_a_button_mends_the_problem_and_another_leads_to_its_field(bench_with, lines, code, button, screen):
    bench = bench_with(lines)
    (problem,) = bench.problems()
    assert problem["code"] == code
    assert not JARGON.search(words(problem)), words(problem)
    assert next(action["screen"] for action in problem["actions"] if "screen" in action) == screen
    act(bench, problem, button)
    assert bench.problems() == []


def test_a_dear_link_can_be_kept_or_given_the_cost_that_its_length_suggests(bench_with):
    bench = bench_with()
    bench.edit("put_link", {"a": "Essen", "b": "Duisburg", "cost": "40"})

    def link():
        links = bench.page("map", {})["data"]["links"]
        return next(link for link in links if {link["a"], link["b"]} == {"Essen", "Duisburg"})

    (problem,) = link()["warnings"]
    assert not JARGON.search(words(problem))
    act(bench, problem, "It is meant so")
    assert (link()["cost"], link()["warnings"], bench.problems()) == (40, [], [])
    with pytest.raises(Refusal, match="changed since"):
        act(bench, problem, problem["actions"][0]["title"])
    bench.travel(forwards=False)
    (problem,) = bench.problems()
    act(bench, problem, problem["actions"][0]["title"])
    assert (link()["cost"] < 5, bench.problems()) == (True, [])


@pytest.mark.slow
def test_a_map_that_is_too_small_for_five_players_is_mended_by_its_buttons(file):
    cities = "".join(f"  C{n}: {{region: r{n // 8}, x: {n}, y: {n % 2}}}\n" for n in range(30))
    links = "".join(f"  - [C{n}, C{n + 1}, 5]\n" for n in range(29))
    file.with_name("map.yaml").write_text(f"format: 1\ncities:\n{cities}links:\n{links}")
    file.write_text("format: 1\nextends: recharged\nmap: map.yaml\n")
    bench, pressed = Workbench(file.parent), []
    while (problems := bench.problems()) and len(pressed) < 12:
        assert not JARGON.search(words(problems[0])), words(problems[0])
        pressed.append(problems[0]["actions"][0]["title"])
        act(bench, problems[0], pressed[-1])
    assert (problems, pressed[0]) == ([], "Set regions in play to 4 with 5 players")


def test_a_number_of_players_can_be_left_out_and_put_back(bench_with, file):
    bench, before = bench_with(), file.read_text()
    bench.edit("set_player_counts", {"counts": [2, 3, 4]})
    assert bench.variant.ruleset.player_counts == (2, 3, 4)
    bench.edit("set_player_counts", {"counts": [2, 3, 4, 5, 6]})
    assert file.read_text() == before


def test_a_mistake_in_a_files_text_is_told_in_full_only_under_files(bench_with):
    (problem,) = bench_with("start_money: [\n").page("map", {})["broken"]
    assert re.fullmatch(r"there is a mistake in ruleset.yaml, line \d", problem["message"])
    assert problem["in_files"]["message"].startswith("ruleset.yaml, line ")


def test_reports_are_told_in_a_designers_words(bench_with):
    refused = Diagnostic("refused", "expected `offer 21 21` to be played, but: no", Location("./x.yaml", 3, 1))
    report = {"name": "A rule (ruling 8)", "problems": [refused.as_json()], "changes": ["step_2_cities: 7 to 6"]}
    told = bench_with().writer().report(report)
    assert (told["name"], told["changes"]) == ("A rule", ["step 2 cities: 7 to 6"])
    assert "offer plant 21 at 21" in told["problems"][0]["message"]
    assert bench_with().writer().words("`build Kiel via Hamburg`") == "“build in Kiel by way of Hamburg”"
    mismatch = Diagnostic("mismatch", "fuel_market: expected [offer 3 3..50], found []")
    (problem,) = bench_with().writer().listed([mismatch])
    assert problem["message"] == "fuel market: expected “offer plant 3 at 3 to 50”, found none"


@pytest.mark.parametrize(
    ("games", "because"), [("10", r"ask for \d+ to 100,000 games"), ("many", "not a whole number")]
)
def test_a_number_of_games_that_will_not_do_is_refused_before_the_search(bench_with, games, because):
    fields = {"players": 4, "games": games, "like": "recharged/germany", "rounds": "", "keep": []}
    with pytest.raises(Refusal, match=because):
        bench_with().start_job("balance", fields)


@pytest.mark.slow
def test_a_country_that_is_too_small_is_refused_with_what_to_do_on_the_page(tmp_path):
    bench = Workbench(tmp_path / "new")
    with pytest.raises(gridrules.RulesetError) as refusal:
        bench.edit("start_from_country", {"name": "", "edition": "recharged", "country": "Fiji", "regions": 8})
    sentence = bench.writer().sentence(refusal.value.diagnostics[0])
    assert "Add a neighbouring country" in sentence and not JARGON.search(sentence)
    assert "fewer regions" not in sentence  # the smallest board has been tried already


@pytest.mark.slow
def test_a_job_that_fails_gives_problems_and_not_the_terminals_text(bench_with):
    bench = bench_with()
    bench.start_job("balance", {"players": 4, "games": "400", "like": "recharged/germany", "rounds": "x", "keep": []})
    bench.jobs["balance"].wait()
    (problem,) = bench.job_states()["balance"]["problems"]
    assert not JARGON.search(words(problem)), words(problem)


@pytest.mark.parametrize(
    ("cities", "is_placed"),
    [(("Lyon", "Paris", "Nantes"), True), (("Qxa", "Qxb", "Qxc"), False)],
    ids=["real", "made up"],
)
@pytest.mark.slow
def test_city_names_with_a_file_of_links_get_positions_if_they_are_real(tmp_path, cities, is_placed):
    sheets = {"towns.csv": "city\n{}\n{}\n{}\n", "roads.csv": "from,to,cost\n{0},{1},9\n{1},{2},8\n"}
    uploads = {name: base64.b64encode(text.format(*cities).encode()).decode() for name, text in sheets.items()}
    bench = Workbench(tmp_path / "new")
    bench.edit("start_from_files", {"name": "", "edition": "classic", "uploads": uploads})
    page = bench.page("map", {})
    assert {city["lat"] is not None for city in page["data"]["cities"]} == {is_placed}
    assert not JARGON.search(" ".join(page["remarks"]))


@pytest.mark.slow
def test_a_playtest_whose_games_fail_changes_nothing_among_the_variants_files(bench_with):
    bench = bench_with(rule("income = inherited / (3 - round)"))
    names = bench.files.names()
    bench.start_job("playtest", {"players": 4, "games": "2", "bots": "simple", "against": ""})
    bench.jobs["playtest"].wait()
    bench.follow()
    assert (bench.job_states()["playtest"]["stale"], bench.files.names()) == (False, names)


@pytest.mark.slow
def test_the_holes_that_a_seventh_player_leaves_can_be_filled_under_figures(bench_with):
    bench = bench_with()
    bench.edit("set_player_counts", {"counts": [4, 5, 6, 7]})
    for problem in bench.problems():
        options = next(action["options"] for action in problem["actions"] if action.get("screen") == "figures")
        rows = bench.page("figures", options)["data"]["grid"]["rows"]
        cells = [
            [down, across, rows[down - 1]["cells"][across]["text"]]
            for down, row in enumerate(rows)
            for across, cell in enumerate(row["cells"])
            if not cell["text"]
        ]
        bench.edit("set_figures", {**options, "vary": [], "cells": cells})
    assert "table-hole" not in {problem["code"] for problem in bench.problems()}
    assert len(bench.variant.ruleset.new_game(7, seed=1).players) == 7
