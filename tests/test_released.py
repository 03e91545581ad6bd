"""What was written against a release keeps working. See released/README.md."""

import json
import shutil
from pathlib import Path

import httpx
import pytest
import yaml
from click.testing import CliRunner
from released import commands, program
from released.position import course, dealt
from web.hosting import Client, served
from workshop.designing import open_workshop

import gridrules
from gridrules.cli.main import cli

RELEASED = Path(__file__).parent / "released"
SECOND_RELEASE = RELEASED / "0.2.0"
QUICK_GAMES = ("classic-germany", "guilds", "isle", "lakes", "recharged-korea", "recharged-trust", "upheaval")
QUICK_GAMES += ("fair", "workshop")
GAMES = [
    pytest.param(path, id=path.stem, marks=[] if path.stem in QUICK_GAMES else [pytest.mark.slow])
    for release in (RELEASED, SECOND_RELEASE)
    for path in sorted((release / "games").glob("*.yaml"))
]
DEALS = [
    pytest.param(each, id=each["ruleset"], marks=[] if each["ruleset"].endswith("/usa") else [pytest.mark.slow])
    for release in (RELEASED, SECOND_RELEASE)
    for each in json.loads((release / "deals.json").read_bytes())
]
AUTHORS_FILES = ["*/ruleset.yaml", "modules/*.yaml", "maps/*.yaml", "0.2.0/*/ruleset.yaml", "0.2.0/*.gridrules"]


def report(*arguments):
    result = CliRunner().invoke(cli, [*map(str, arguments), "--json"], catch_exceptions=False)
    assert result.stdout, result.output
    return json.loads(result.stdout)


@pytest.mark.parametrize("path", GAMES)
def test_a_saved_game_opens_whole_and_its_seed_plays_the_same_course(path):
    stored = yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    expected = json.loads(path.with_suffix(".json").read_bytes())
    game = gridrules.load_game(path)
    assert game.over
    assert [{player: str(move)} for player, move in game.moves] == stored["play"]
    assert [[each.rank, each.player, each.scores] for each in game.standings] == expected[-1]

    seeded = game.ruleset.new_game(stored["players"], stored["seed"])
    assert course(seeded, game.moves) == expected
    assert dealt(seeded) == dealt(game) == {key: stored["deal"][key] for key in dealt(game)}


@pytest.mark.slow
@pytest.mark.parametrize("path", GAMES)
def test_a_saved_game_needs_no_seed(path):
    stored = yaml.safe_load(path.read_bytes())
    game = gridrules.load_game(path)
    unseeded = game.ruleset.new_game(stored["players"], stored["seed"] + 1, deal=stored["deal"])
    assert course(unseeded, game.moves) == json.loads(path.with_suffix(".json").read_bytes())


@pytest.mark.parametrize("pinned", DEALS)
def test_a_seed_keeps_its_deal(pinned):
    assert dealt(gridrules.load(pinned["ruleset"]).new_game(pinned["players"], pinned["seed"])) == pinned["deal"]


def test_the_authors_scenarios_pass():
    tests = report("test", *sorted(RELEASED.glob("*/scenarios/*.yaml")), "--jobs", 1)["tests"]
    assert [(each["name"], each["problems"]) for each in tests if each["status"] != "passed"] == []
    assert len(tests) == 10


def test_waivers_by_name_and_by_file_still_apply():
    found = report("test", RELEASED / "richer" / "ruleset.yaml", "--games", 0, "--jobs", 1)
    waived = [each for each in found["tests"] if each["status"] == "waived"]
    assert "Each player starts with 50" in [each["name"] for each in waived]
    assert "refill-table" in [Path(each["file"]).stem for each in waived]
    assert [each for each in found["problems"] if each["severity"] == "error"] == []
    assert [each["name"] for each in found["tests"] if each["status"] in ("failed", "invalid")] == []


def test_scenarios_that_were_cut_from_games_pass():
    tests = report("test", *sorted(SECOND_RELEASE.glob("*/scenarios/[!r]*.yaml")), "--jobs", 1)["tests"]
    assert {each["name"]: each["status"] for each in tests} == {
        "A voucher brings 6": "passed",
        "The last moves at the table": "passed",
    }


def test_accepted_outcomes_still_apply():
    stored = yaml.safe_load((SECOND_RELEASE / "levy" / "scenarios" / "ruleset.accepted.yaml").read_bytes())
    found = report("test", SECOND_RELEASE / "levy" / "ruleset.yaml", "--games", 0, "--jobs", 1)
    accepted = {each["name"] for each in found["tests"] if each["status"] == "accepted"}
    assert accepted == {change["scenario"] for change in stored["accepted"]["house-levy"]["changes"]}
    assert found["problems"] == []


@pytest.fixture
def stored_work(tmp_path, monkeypatch):
    """A copy, since the table and the workshop write to their folders."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return shutil.copytree(SECOND_RELEASE, tmp_path / "work")


def test_a_shared_file_holds_the_variant_that_was_packed(stored_work):
    shared, folder = stored_work / "thursday-rules.gridrules", stored_work / "workshop"
    assert report("diff", shared, folder / "ruleset.yaml")["same"]


def test_a_workshops_folder_opens_with_its_rules_and_its_game(stored_work):
    folder = stored_work / "workshop"
    before = {path: path.read_bytes() for path in folder.rglob("*.yaml")}
    with open_workshop(folder) as address, httpx.Client(base_url=address, trust_env=False, timeout=120) as client:
        page = client.post("api/look", json={"version": None, "screen": "rules", "options": {}}).json()
        table = client.post("table/api/table", json={}).json()
    assert (page["name"], page["broken"]) == ("Thursday rules", [])
    assert all(rule in json.dumps(page["data"]) for rule in ("essen-coal", "border-toll"))
    saved = gridrules.load_game(folder / "gridrules-games" / "game-1.yaml")
    assert (len(saved.moves), table["round"], table["turn"]) == (116, saved.round, saved.turn)
    assert {path: path.read_bytes() for path in folder.rglob("*.yaml")} == before


def test_seat_links_open_the_same_seats_of_the_same_game(stored_work):
    (links,) = (stored_work / "club").glob(".links-*")
    keys = json.loads(links.read_bytes())
    with served(stored_work, "fair/ruleset.yaml", "--games", "club", "--invite") as host:
        assert host.key == keys["host"]
        for player in ("Ann", "Bob", "Cy"):
            with Client(f"{host.url}#key={keys[f'seat {player}']}") as guest:
                assert (guest.page()["you"], guest.page()["turn"]) == (player, "Ann")
    assert [len(gridrules.load_game(path).moves) for path in (stored_work / "club").glob("*.yaml")] == [30]


@pytest.mark.slow
@pytest.mark.parametrize("pattern", AUTHORS_FILES)
def test_check_finds_no_error_in_the_authors_files(pattern):
    found = report("check", *sorted(RELEASED.glob(pattern)))
    assert [each for file in found["checked"] for each in file["diagnostics"] if each["severity"] == "error"] == []
    assert found["ok"]


@pytest.mark.parametrize("part", program.PARTS, ids=lambda part: part.__name__)
def test_the_program_runs(part, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    part()


@pytest.mark.parametrize("name", commands.NAMES)
def test_a_command_keeps_its_exit_code(name):
    found = commands.run(name)
    assert found.code == commands.RUNS[name][0], found.output


@pytest.mark.parametrize(
    ("name", "files"),
    [
        ("new", {"mine/ruleset.yaml"}),
        ("import", {"m.yaml"}),
        ("export", {"tables/lakes.cities.csv", "tables/lakes.links.csv", "tables/lakes.regions.csv"}),
        ("scenario", {"cut.yaml"}),
        ("play", {"saved.yaml"}),
        ("render", {"board.svg"}),
        ("sheet", {"rules.html"}),
        ("simulate", {"games.csv"}),
    ],
)
def test_a_command_writes_its_files(name, files):
    assert files <= commands.run(name).written


def test_the_commands_answers_keep_their_meaning():
    def data(name):
        return commands.run(name).data

    assert "recharged/korea" in [each["id"] for each in data("list")["rulesets"]]
    assert [each["value"] for each in data("show")["values"] if each["name"] == "start_money"] == [50]
    changed = {each["name"]: each for each in data("diff")["differences"]}["start_money"]
    assert (data("diff")["same"], changed["a"]["value"], changed["b"]["value"]) == (False, 50, 60)
    assert [data("import")[key] for key in ("cities", "regions", "links")] == [18, 3, 26]
    typo = data("check-typo")["checked"][0]["diagnostics"][0]
    assert (data("check-typo")["ok"], typo["code"], typo["line"], typo["column"]) == (False, "unknown-name", 8, 35)
    assert (data("test-wrong")["ok"], data("test-wrong")["counts"]["failed"]) == (False, 1)
    assert data("play")["over"] is True
    assert data("play")["standings"][0]["player"] in data("play")["winners"]
    assert "buy coal 2" in [each["move"] for each in data("replay")["records"][0]["moves"]]
    assert (data("simulate")["games"], data("simulate")["failed"]) == (2, 0)
    assert "unknown-ruleset" in commands.run("no-ruleset").output
    assert "file-exists" in commands.run("no-overwrite").output
