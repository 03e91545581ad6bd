"""No move is lost, and no file is written over."""

import importlib.util
import shutil
import socket

import pytest
from click.testing import CliRunner
from web.hosting import first_move, served

import gridrules
from gridrules.cli.main import cli
from gridrules.game.inspection import start_of
from gridrules.web.table.folder import Folder
from gridrules.web.table.game_table import GameTable
from gridrules.web.table.invitations import HOST


def position(page):
    return {key: value for key, value in page.items() if key not in ("version", "revision", "remarks", "can_redo")}


def test_the_game_goes_on_after_a_kill(rules):
    with served(rules.parent, "mine.yaml") as client:
        before = client.play(7)
    with served(rules.parent, "mine.yaml", "--record", before["file"]) as client:
        assert position(client.page()) == position(before)
        assert client.greeting.endswith("#record=gridrules-games/game-1.yaml\n")
        assert client.post("api/move", json={"version": before["version"], "move": "pass"}).status_code == 409
        after = client.play()
    assert after["file"] == "gridrules-games/game-1.yaml"
    assert len(gridrules.load_game(rules.parent / after["file"]).moves) == len(after["log"])


def test_a_restart_finds_the_game_whatever_ruleset_was_chosen_on_the_page(client, host):
    before = client.new("classic/usa", {"Ann": None, "Bob": "random"})
    assert position(host().page()) == position(before)
    assert host("classic/italy").page()["title"] == "Italy"


def test_a_restart_under_edited_rules_is_a_reload(client, host, edit):
    before = client.play(2)
    edit("start_money: 60\n")
    after = host().page()
    assert (after["log"], "reloaded" in after["notice"]["text"]) == (before["log"], True)


@pytest.mark.parametrize("added", ["# worth keeping\n", "  - expect: {round: 1}\n", "]]\n"])
def test_a_record_that_the_author_has_touched_is_left_alone(client, host, rules, added):
    record = rules.parent / client.play()["file"]
    record.write_text(edited := record.read_text() + added)
    assert rules.parent / host().play()["file"] != record
    assert rules.parent / client.play()["file"] != record
    assert record.read_text() == edited


def test_a_new_game_leaves_the_earlier_one(client, rules):
    first = client.play(2)
    assert client.new("mine.yaml", {"Ann": None, "Bob": None})["file"] != first["file"]
    assert len(gridrules.load_game(rules.parent / first["file"]).moves) == len(first["log"])


def test_a_move_that_cannot_be_saved_is_not_made(client, games):
    before = client.page()
    shutil.rmtree(games)
    games.write_text("a file in the folder's place")
    response = client.post("api/move", json={"version": before["version"], "move": first_move(before)})
    assert (response.status_code, "cannot be saved" in response.text) == (507, True)
    assert client.page() == before


def test_undo_takes_back_the_persons_move_with_the_bots_answers(client, rules):
    before = client.play(2)
    client.play()
    assert position(client.change("undo", anyway=True)) == position(before)
    assert len(gridrules.load_game(rules.parent / before["file"]).moves) == len(before["log"])


def test_a_game_can_take_another_course_from_before_a_recorded_shuffle(client, rules):
    client.new("mine.yaml", dict.fromkeys(["A", "B", "C"], "simple"))
    file = client.change("bots", span="all")["file"]
    record = rules.parent / file
    assert "shuffles:" in record.read_text()
    record.write_text(record.read_text().replace("A: simple", "A: random"))
    client.change("play-on", file=file, document=0, at=0)
    page = client.change("bots", span="all")
    assert (page["bot_failure"], page["step"]) == ("", 3)


def refusal(*arguments):
    result = CliRunner().invoke(cli, ["serve", *arguments])
    assert result.exit_code == 2, result.output
    return result.output


def test_the_command_says_what_is_wrong(rules, edit, monkeypatch):
    monkeypatch.chdir(rules.parent)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "--port" in refusal("mine.yaml", "--port", str(taken.getsockname()[1]))
    assert "no map" in refusal("recharged", "--port", "0")
    assert "cannot be written" in refusal("mine.yaml", "--port", "0", "--games", "mine.yaml/games")
    assert "no such file" in refusal("mine.yaml", "--record", "lost.yaml")
    edit("start_mony: 60\n")
    assert "mine.yaml:4:1" in refusal("mine.yaml")
    edit("")
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    assert "pip install" in refusal("mine.yaml")
    assert [path.name for path in rules.parent.iterdir()] == ["mine.yaml"]


def test_the_game_and_its_links_go_on_in_a_renamed_folder_and_another_edition(rules, tmp_path):
    def table(ruleset, games):
        return GameTable(Folder(gridrules.load(ruleset), games), invite=True)

    first = table(rules, rules.parent / "games")
    elsewhere = table(rules, tmp_path / "games")
    moved = rules.parent.rename(tmp_path / "renamed") / rules.name
    moved.write_text(moved.read_text().replace("recharged", "classic"))
    for before, games in ((first, moved.parent / "games"), (elsewhere, tmp_path / "games")):
        after = table(moved, games)
        assert start_of(after.seated.game).seed == start_of(before.seated.game).seed
        assert after.invitations.key(HOST) == before.invitations.key(HOST)
        assert "reloaded" in after.page()["notice"]["text"]


def test_serving_the_ruleset_that_another_table_is_playing_leaves_it_its_game_and_links(host):
    first = host(invite=True)
    before = first.new("classic/usa", dict.fromkeys(["Ann", "Bob", "Cy"]))
    host("classic/usa", invite=True)
    again = host(invite=True)
    assert (again.key, again.page()["file"]) == (first.key, before["file"])
