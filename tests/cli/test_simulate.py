"""`gridrules simulate`, as a designer runs it."""

import codecs
import csv
import json
import re
import shlex
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path

import pytest
from click.testing import CliRunner
from playtest.playtesting import SHORT, variant

import gridrules
from gridrules.cli.main import cli
from gridrules.source.shared_file import Shared, packed


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    variant(tmp_path, name="short")


def run(line):
    return CliRunner().invoke(cli, shlex.split(line), catch_exceptions=False)


def simulate(line):
    return run(f"simulate --jobs 1 --bots simple --games 2 {line}")


def rows_of(name):
    return list(csv.DictReader(Path(name).read_text(encoding="utf-8-sig").splitlines()))


def test_json_has_the_totals_at_the_top():
    result = run("simulate short.yaml --games 2 --jobs 1 --json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["games"], report["finished"], report["wins_by_bot"]) == (0, 2, 2, {"strong": 2})
    assert report["mean_rounds"] > 1
    assert "bots' games" in report["notice"]


def test_the_terminal_leads_with_sentences_and_then_has_every_table():
    variant(Path(), SHORT + "start_money: 90\n", "rich")
    output = simulate("rich.yaml --against short.yaml --games 30 --players 3").stdout
    parts = ["bots' games", "What rich.yaml changes from short.yaml", "- Games are shorter", "At most 1 report in 20"]
    parts += ["Game length", "Steps", "Wins by starting order", "Regions", "Fuel prices by round"]
    places = [output.index(part) for part in [*parts, "Plants", "Cities", "Zones", "Rules"]]
    assert places == sorted(places)


def test_the_terminal_leaves_out_what_says_nothing_and_puts_own_rules_first():
    rule = "on house_built: pay(player, 1)"
    variant(Path(), f"{SHORT}rules:\n  welcome:\n    says: A gift.\n    rule: |\n      {rule}\n", "gift")
    output = simulate("gift.yaml --against classic/germany").stdout
    assert "Wins by bot" not in output
    assert not re.search(r"^ *\d+( +(-|0% \S+)){4} *$", output, re.MULTILINE)
    heading, _, _, first, *_ = output[output.index("Rules. ") :].splitlines()
    assert first.split()[0] == "welcome"
    assert "built-in rules that fired in every game" in heading and "starting-money" not in output
    assert "Wins by bot" in simulate("gift.yaml --bots simple,random").stdout


def test_a_scarce_fuel_keeps_its_rounds_in_the_terminal():
    variant(Path(), f"{SHORT}rules:\n  dry:\n    says: No refills.\n    rule: |\n      refill = 0\n", "dry")
    assert "Shortages by round" in simulate("dry.yaml --players 6 --max-rounds 8").stdout


def test_the_report_says_how_to_play_its_first_game_again():
    output = simulate("short.yaml --bots random,simple --csv out.csv --html out.html").stdout
    (command,) = re.findall(r"gridrules (play .*)", output)
    assert Page(Path("out.html").read_text(encoding="utf-8")).words.count(command) == 1
    game, (first, second) = json.loads(run(f"{command} --json").stdout), rows_of("out.csv")
    assert (str(game["seed"]), str(game["rounds"])) == (first["seed"], first["rounds"])
    assert (int(second["seed"]), second["bots"]) == (game["seed"] + 1, "simple,random,simple,simple")


def test_the_page_shows_every_difference_unfolded():
    simulate("short.yaml --against classic/germany --games 30 --players 3 --html out.html")
    page = Path("out.html").read_text(encoding="utf-8")
    section = page[page.index("Every difference beyond chance") :].partition("</section>")[0]
    assert section.count("<tr>") > 13 and "<details" not in section


def test_any_row_replays_with_play():
    assert simulate("short.yaml --players 3 --bots random,simple --games 3 --seed 5 --csv out.csv").exit_code == 0
    rows = rows_of("out.csv")
    assert [row["bots"].split(",").index("random") for row in rows] == [0, 1, 2]
    for row in rows:
        game = json.loads(run(f"play short.yaml --players 3 --seed {row['seed']} --bots {row['bots']} --json").stdout)
        assert (str(game["rounds"]), ",".join(game["winners"])) == (row["rounds"], row["winners"])


def test_modules_and_edition_apply_to_the_first_ruleset_only():
    line = "short.yaml --module default-starting-cities --edition recharged --against short.yaml --games 1 --json"
    report = json.loads(simulate(line).stdout)
    assert report["ruleset"] == "short.yaml on recharged + default-starting-cities"
    assert report["against"]["ruleset"] == "short.yaml"


def test_a_shared_file_is_named_as_the_user_named_it(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    shared = Shared("ruleset.yaml", {"ruleset.yaml": Path("short.yaml").read_bytes()})
    Path("friend.gridrules").write_bytes(packed(shared, "friend.gridrules"))
    output = simulate("friend.gridrules --jobs 2 --csv out.csv").stdout
    assert "What stands out in friend.gridrules" in output and "gridrules play friend.gridrules " in output
    assert {row["ruleset"] for row in rows_of("out.csv")} == {"friend.gridrules"}


def test_unfinished_games_are_shown():
    result = simulate("classic/germany --max-rounds 1 --html out.html")
    assert result.exit_code == 0
    assert "2 games, 0 finished, 2 unfinished after 1 round." in result.stdout
    assert "raise --max-rounds" in result.stdout and "from the others" not in result.stdout
    assert "No game had ended after round 1" in Path("out.html").read_text(encoding="utf-8")


def test_a_failing_rule_is_reported_with_a_record_and_the_batch_goes_on():
    rule = 'income = 10 / (round - 2) when "south" in regions'
    variant(Path(), f"{SHORT}rules:\n  bad:\n    says: Bad.\n    rule: |\n      {rule}\n", "bad")
    result = simulate("bad.yaml --games 8 --json --csv out.csv")
    report = json.loads(result.stdout)
    (failure,) = report["failures"]
    assert result.exit_code == 1
    assert 0 < report["finished"] == 8 - report["failed"] < 8
    assert [row["result"] for row in rows_of("out.csv")].count("failed") == failure["games"] == report["failed"]
    assert "bad.yaml:10:" in result.stderr and f"failed-{failure['seed']}.yaml" in result.stderr
    with pytest.raises(gridrules.RuleError, match="the rule 'bad' failed: it divides by zero"):
        gridrules.load_game(f"failed-{failure['seed']}.yaml")
    assert "the rule 'bad' failed" in run(failure["command"].removeprefix("gridrules")).stderr


def test_a_ruleset_that_fails_at_set_up_is_reported_without_touching_other_files():
    rule = "start_money = 50 / (round - 1)"
    variant(Path(), f"rules:\n  bad:\n    says: Bad.\n    rule: |\n      {rule}\n", "bad")
    assert simulate("bad.yaml --html out.html").exit_code == 1
    (record,) = Path().glob("failed-*")
    record.write_text("my notes")
    for _ in range(2):
        output = simulate("bad.yaml").stdout
        assert "0 finished, 2 failed" in output and "from the others" not in output
    assert record.read_text() == "my notes"
    assert len(list(Path().glob("failed-*"))) == 2


@pytest.mark.parametrize(
    ("name", "line", "code", "words"),
    [
        ("raising", "return 1 / 0", "bot-failed", "ZeroDivisionError"),
        ("leaving", "raise SystemExit(3)", "bot-failed", "SystemExit"),
        ("cheating", "return 'build Atlantis'", "illegal-move", "made an illegal move"),
        ("silent", "return None", "illegal-move", "not NoneType"),
    ],
)
def test_a_failing_bot_is_named(name, line, code, words):
    Path(f"{name}_bot.py").write_text(f"class Bot:\n    def choose(self, view):\n        print('hm')\n        {line}\n")
    result = simulate(f"short.yaml --bots {name}_bot:Bot,simple --json")
    (failure,) = json.loads(result.stdout)["failures"]
    assert (result.exit_code, failure["games"], failure["error"]["code"]) == (1, 2, code)
    assert f"the bot {name}_bot:Bot, playing Ann" in result.stderr and words in result.stderr
    assert gridrules.load_game(f"failed-{failure['seed']}.yaml").turn == "Ann"


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.attributes, self.words = [], [], ""
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes += attrs

    def handle_data(self, data):
        self.words += data


def test_the_page_stands_alone_and_an_authors_text_stays_text():
    cities = ["<script>a</script>", "=1+1", *(f"Town {number}" for number in range(10))]
    board = {
        "format": 1,
        "name": "Odd",
        "cities": {city: {"x": place % 4, "y": place // 4} for place, city in enumerate(cities)},
        "links": [[cities[place], city, 3] for place, city in enumerate(cities[1:])],
    }
    Path("map.yaml").write_text(json.dumps(board))
    Path("=odd.yaml").write_text(f"format: 1\nname: <b>Odd</b>\nextends: classic\nmap: map.yaml\n{SHORT}")
    result = simulate("=odd.yaml --players 3 --against short.yaml --games 5 --html out/page.html --csv out.csv")
    assert result.exit_code == 0
    page = Page(Path("out/page.html").read_text(encoding="utf-8"))
    assert {"script", "b", "img", "iframe"}.isdisjoint(page.tags) and page.tags.count("svg") > 10
    assert all(value.startswith(("#", "data:")) for name, value in page.attributes if name.endswith(("href", "src")))
    assert ("data-city", cities[0]) in page.attributes
    assert "Playtest of <b>Odd</b>" in page.words and "bots' games" in page.words
    assert rows_of("out.csv")[0]["ruleset"] == "'=odd.yaml"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("classic/germny", "did you mean"),
        ("classic", "has no map"),
        ("short.yaml --against missing.yaml", "no such file"),
        ("short.yaml --players 9", "not 9"),
        ("short.yaml --players 0", "not 0"),
        ("short.yaml --players 5 --against examples/river-valley", "not 5"),
        ("short.yaml --bots simpel", "did you mean 'simple'?"),
        ("short.yaml --players 2 --bots simple,simple,simple", "3 names for 2 seats"),
        ("short.yaml --players 3-7", "not 7"),
        ("short.yaml --players 6-3", "a range such as 3-6"),
        ("short.yaml --vary start_mony=1,2", "did you mean 'start_money'?"),
        ("short.yaml --vary start_money=50", "two or more figures"),
        ("short.yaml --vary start_money=50,lots", "with start_money=lots"),
        ("short.yaml --vary refill.cole=1,2", "did you mean 'coal'?"),
        ("short.yaml --vary start_money=1,2 --players 3-4", "one thing at a time"),
        ("short.yaml --games 0", "--games"),
        ("short.yaml --csv short.yaml", "--force"),
        ("short.yaml --html short.yaml/page.html", "not a folder"),
        ("short.yaml --csv out --html out", "the same file"),
        ("short.yaml --scheduler tcp://127.0.0.1:1", "--jobs is for this computer"),
    ],
)
def test_bad_input_is_refused_before_any_game(line, words):
    result = simulate(line)
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


@pytest.mark.parametrize("address", ["", "127.0.0.1", "tcp://127.0.0.1:port"])
def test_a_scheduler_needs_a_host_and_a_port(address):
    result = run(f"simulate short.yaml --bots simple --scheduler '{address}'")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "is not a scheduler's address" in result.stderr


def test_force_overwrites():
    Path("out.csv").write_text("old")
    assert simulate("short.yaml --csv out.csv --force").exit_code == 0
    assert len(rows_of("out.csv")) == 2


def test_excel_can_tell_that_the_csv_is_utf_8():
    simulate("short.yaml --csv out.csv")
    assert Path("out.csv").read_bytes().startswith(codecs.BOM_UTF8 + b"game,")


def test_a_csv_that_another_program_holds_open_costs_no_games(monkeypatch):
    def replace(draft, target, usual=Path.replace):
        if Path(target).name == "out.csv":
            raise PermissionError(13, "Access is denied")
        return usual(draft, target)

    monkeypatch.setattr(Path, "replace", replace)
    Path("out.csv").write_text("old")
    result = simulate("short.yaml --csv out.csv --html out.html --force")
    assert (result.exit_code, Path("out.csv").read_text(), len(rows_of("out-2.csv"))) == (2, "old", 2)
    assert Path("out.html").exists() and "out-2.csv instead" in result.stderr


@pytest.mark.slow
def test_a_full_disk_still_gives_the_report():
    resource = pytest.importorskip("resource")
    line = "-B -m gridrules simulate short.yaml --bots simple --games 40 --jobs 1 --csv out.csv"
    result = subprocess.run(
        [sys.executable, *line.split()],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1024, 1024)),
        capture_output=True,
        text=True,
    )
    assert (result.returncode, "40 finished" in result.stdout) == (2, True)
    assert "out.csv: error[unwritable-file]" in result.stderr and "Traceback" not in result.stderr
    assert [path.name for path in Path().iterdir()] == ["short.yaml"]


def test_several_player_counts_make_one_report():
    series = json.loads(simulate("short.yaml --players 3-4 --json --csv out.csv").stdout)
    assert series["reports"][0] == json.loads(simulate("short.yaml --players 3 --json").stdout)
    assert (series["values"], [row["bots"].count(",") for row in rows_of("out.csv")]) == ([3, 4], [2, 2, 3, 3])
    output = simulate("short.yaml --players 3,5 --against short.yaml --html out.html").stdout
    assert "What stands out in short.yaml, with 5 players" in output
    assert re.search(r"wins from place 5 +- +\d+%", output)
    assert "svg" in Page(Path("out.html").read_text(encoding="utf-8")).tags


def test_what_was_never_used_is_said_once_and_owns_up_to_the_games_not_counted():
    rules = "  never: {says: Never., rule: income = 0 when round > 40}\n"
    rules += "  crowd: {says: Crowd., rule: start_money = 60 when count(order) > 3}\n"
    variant(Path(), f"end_cities: 2\nstep_2_cities: 1\nrules:\n{rules}", "idle")
    output = simulate("idle.yaml --players 3-4 --games 12").stdout
    shared, own = output.split("What the bots never used, with ")[1:]
    assert shared.startswith("3 players or 4 players:") and output.count("'never'") == shared.count("'never'") == 1
    assert own.startswith("3 players:") and "'crowd'" in own
    assert "in which rules were counted. It may have fired in the 2 other games." in shared


def test_varying_a_figure_plays_what_a_file_with_that_figure_would():
    table = "tables:\n  gift: {says: A gift., values: %d}\n"
    rule = "rules:\n  gift:\n    says: A gift.\n    rule: |\n      on round_start: pay(first(order), gift)\n"
    for name, text in (("none", table % 0), ("some", table % 30)):
        variant(Path(), SHORT + text + rule, name)
    series = json.loads(simulate("none.yaml --vary gift=0,30 --json").stdout)
    plain = [json.loads(simulate(f"{name}.yaml --json").stdout)["figures"] for name in ("none", "some")]
    assert [report["figures"] for report in series["reports"]] == plain and plain[0] != plain[1]


def test_varying_says_and_charts_what_changed():
    output = simulate("short.yaml --vary opening_price.coal=1,6 --games 30 --players 3 --html out.html").stdout
    assert "What opening_price.coal=6 changes from opening_price.coal=1" in output and "- Coal is dearer" in output
    assert re.search(r"Rounds in a game, by opening_price.coal\n 1  #+ +[\d.]+\n 6  #+", output)
    assert "Price paid for coal" in Page(Path("out.html").read_text(encoding="utf-8")).words
