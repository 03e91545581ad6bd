"""The author's loop: saving files while a game is on the table."""

import shutil

from click.testing import CliRunner

import gridrules
from gridrules.cli.main import cli
from gridrules.source.files import DATA

NO_FUEL = "rules:\n  no-fuel:\n    says: Nobody sells fuel.\n    rule: |\n      forbid buy when round == 1\n"


def money(page):
    return next(owner["money"] for owner in page["owners"] if owner["name"] == "Ann")


def test_a_good_file_replays_the_game_under_its_rules(client, edit, rules):
    before = client.play(3)
    original = (rules.parent / before["file"]).read_text()
    edit("start_money: 60\n")
    after = client.page()
    assert (after["log"], money(after)) == (before["log"], money(before) + 10)
    assert "still legal" in after["notice"]["text"]
    assert client.post("api/undo", json={"version": before["version"]}).status_code == 409
    assert client.play()["file"] != before["file"]
    assert (rules.parent / before["file"]).read_text() == original


def test_the_replay_stops_at_the_first_illegal_move_and_a_second_edit_brings_the_rest_back(client, edit):
    while (before := client.play())["phase"] != "build":
        pass
    first = next(place for place, (_, move) in enumerate(client.table.seated.game.moves) if move.verb == "buy")
    edit(NO_FUEL)
    after = client.page()
    assert after["log"] == before["log"][:first]
    assert f"Move {first + 1}," in after["notice"]["text"]
    assert "Nobody sells fuel." in after["notice"]["text"]
    edit("")
    assert client.page()["log"] == before["log"]


def test_a_broken_file_shows_its_diagnostics_while_the_game_goes_on(client, edit):
    before = client.page()
    edit("start_mony: 60\n")
    broken = client.page()
    assert broken["broken"].startswith("mine.yaml:4:1: error")
    assert "start_money" in broken["broken"]
    assert broken["version"] == before["version"]
    played = client.play()
    assert played["broken"] and len(played["log"]) > len(before["log"])
    edit("start_money: 60\n")
    mended = client.page()
    assert (mended["broken"], mended["log"], money(mended)) == ("", played["log"], money(played) + 10)


def test_a_deleted_file_and_a_rule_that_fails_in_the_replay_count_as_broken(client, edit, rules):
    before = client.play(2)
    rules.unlink()
    assert "no such file" in client.page()["broken"]
    edit("rules:\n  odd:\n    says: Odd.\n    rule: |\n      minimum_bid = 1 / (round - 1)\n")
    page = client.page()
    assert "the rule 'odd' failed" in page["broken"]
    assert page["log"] == before["log"]


def test_a_rule_that_fails_on_a_bots_move_pauses_the_bots_until_it_is_mended(client, edit):
    edit("rules:\n  odd:\n    says: Odd.\n    rule: |\n      on house_built:\n          pay(player, 1 / (round - 1))\n")
    client.new("mine.yaml", {"Ann": "simple", "Bob": "simple", "Cy": "simple"})
    page = client.change("bots", span="round")
    assert ("the rule 'odd' failed" in page["bot_failure"], page["phase"]) == (True, "build")
    edit("")
    assert client.change("bots", span="round")["round"] == 2


def test_saving_the_map_reloads_it(host, rules):
    shutil.copytree(DATA / "rulesets/examples/river-valley", rules.parent / "river")
    client, board = host(rules.parent / "river/ruleset.yaml"), rules.parent / "river/map.yaml"
    city = next(iter(client.table.seated.game.view(None).houses))
    board.write_text(board.read_text().replace(city, "Newtown"))
    assert 'data-city="Newtown"' in client.page()["board"]["picture"]


def test_rules_that_deal_differently_offer_to_start_again(client, edit):
    before = client.play()
    edit("market_size: 7\n")
    page = client.page()
    assert (page["market"], page["notice"]["deal_again"]) == (before["market"], True)
    again = client.change("deal-again")
    assert len(again["market"]) == 7
    assert again["file"] != before["file"]


def test_a_deal_that_the_rules_no_longer_allow_is_made_anew(client, edit):
    edit("plants: {13: remove, 50: remove, 46: remove, 44: remove}\n")
    page = client.page()
    assert (page["broken"], "made anew" in page["notice"]["text"]) == ("", True)


def test_a_position_is_saved_as_a_scenario_that_passes(client, rules):
    client.play(5)
    names = [client.change("scenario")["file"] for _ in range(2)]
    assert names == ["scenarios/position-1.yaml", "scenarios/position-2.yaml"]
    result = CliRunner().invoke(cli, ["test", str(rules.parent / "scenarios")])
    assert result.exit_code == 0, result.output
    saved, game = gridrules.load_game(rules.parent / names[0]), client.table.seated.game
    assert (saved.turn, saved.legal_moves()) == (game.turn, game.legal_moves())


def test_the_command_for_a_saved_scenario_works_as_typed(client, rules, monkeypatch):
    monkeypatch.chdir(rules.parent.parent)
    command = client.change("scenario")["command"]
    assert command == "gridrules test variant/scenarios/position-1.yaml"
    assert CliRunner().invoke(cli, command.split()[1:]).exit_code == 0


def test_the_first_opponents_are_strong(host):
    client = host()
    assert sorted(owner["seat"] for owner in client.page()["owners"]) == ["person", "strong", "strong", "strong"]
    assert {seat["bot"] for seat in client.ask("menu")["spare_seats"]} == {"strong"}


def test_a_built_in_scenario_can_be_stepped_through(client):
    file = next(name for name in client.ask("records")["files"] if name.endswith("recharged/discount.yaml"))
    review = client.ask("review", file=file, document=0, at=0)["review"]
    assert "discount" in [firing["name"] for firing in review["fired"]]
    assert len(review["names"]) > 1


def test_the_error_stays_while_play_goes_on_under_the_last_good_rules(client, edit):
    edit("start_mony: 60\n")
    assert "start_mony" in client.change("play-on", file=None, document=0, at=0)["broken"]
    assert client.new("classic/usa", {"Ann": None, "Bob": None})["broken"] == ""
