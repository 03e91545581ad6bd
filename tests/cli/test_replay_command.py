import json

import pytest
from conformance.authoring import buying, run, scenario, write

import gridrules

WIEN = """
    given: {phase: resources, turn: Ann, waiting: [Ann], plants: {Ann: [6]}, cities: {Ann: [Wien]}}
    play:
    - Ann: buy garbage 2
"""


def test_a_price_is_explained_by_the_printed_one_and_the_rule_that_changed_it(tmp_path):
    output = run("replay", write(tmp_path / "a.yaml", scenario("Wien", WIEN, "classic/central-europe"))).output
    assert "1  Ann buys 2 garbage for 12.\n        as printed: 7 + 7\n" in output
    assert "wien-garbage (fuel_price = 6): A player with a house in Wien pays 1 less" in output


def test_a_house_is_explained_by_its_links_and_slot(tmp_path):
    body = "given: {phase: build, turn: Ann, cities: {Ann: [Duisburg]}}\nplay:\n- Ann: build dortmund"
    output = run("replay", write(tmp_path / "a.yaml", scenario("A", body, "classic/germany")), "--move", 1).output
    assert "as printed: 0 from Duisburg to Essen + 4 from Essen to Dortmund + 10 for the slot" in output
    assert "Set-up" not in output


def test_a_whole_game_is_told_to_its_winner(tmp_path):
    game, bot = gridrules.load("recharged/korea").new_game(2, seed=1), gridrules.bot("simple")
    while not game.over:
        game.play(bot.choose(game.view(game.turn)))
    game.save(tmp_path / "game.yaml")
    (told,) = json.loads(run("replay", tmp_path / "game.yaml", "--json").stdout)["records"]
    assert [(each["player"], each["move"]) for each in told["moves"][1:]] == [(a, str(b)) for a, b in game.moves]
    assert told["winners"] == game.winners and told["same_rules"]
    assert "game-end" in [firing["name"] for firing in told["moves"][-1]["fired"]]


def test_a_record_of_other_rules_is_told_up_to_where_it_diverges_and_says_so(tmp_path):
    rules = write(tmp_path / "rules.yaml", "format: 1\nextends: classic/germany\nplayers: 3\n")
    game = gridrules.load(rules).new_game(3, seed=1)
    game.play("offer 3 3")
    game.play("bid 45")
    game.save(tmp_path / "game.yaml")
    write(rules, rules.read_text() + "start_money: 40\n")
    result = run("replay", tmp_path / "game.yaml", "--brief")
    assert result.exit_code == 2 and "offers plant 3 at 3" in result.stdout
    assert "`bid 45`" in result.stderr and "made under different rules" in result.stderr


def test_an_expectation_that_does_not_hold_fails_the_replay(tmp_path):
    result = run("replay", write(tmp_path / "a.yaml", buying("A", "coal", 1, "classic/germany")))
    assert result.exit_code == 1 and "expected 1, found 49" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "code", "text"),
    [
        (["--name", "oil"], 0, "Oil: classic/germany"),
        (["--name", "gas"], 2, "no record called 'gas'"),
        (["--name", "oil", "--move", 9], 2, "the record has 1 moves"),
    ],
)
def test_a_record_and_a_move_can_be_picked(tmp_path, arguments, code, text):
    both = "---\n".join(buying(fuel.title(), fuel, 49, "classic/germany") for fuel in ("coal", "oil"))
    result = run("replay", write(tmp_path / "a.yaml", both), *arguments)
    assert result.exit_code == code and text in result.output and "Coal:" not in result.output


def test_the_rule_behind_a_price_comes_first_and_constant_settings_are_left_out(tmp_path):
    rules = "rules:\n  dear: {says: Dear., rule: slot_price = inherited + fee}\ntables:\n  fee: {says: Fee., values: 4}"
    write(tmp_path / "rules.yaml", f"format: 1\nextends: classic/germany\n{rules}\n")
    body = "given: {phase: build, turn: Ann}\nplay:\n- Ann: build Essen"
    output = run("replay", write(tmp_path / "a.yaml", scenario("A", body, "rules.yaml")), "--move", 1).output
    assert "10 for the slot\n        dear (slot_price = 14)" in output
    assert "fee (4)" in output and "house_limit" not in output
