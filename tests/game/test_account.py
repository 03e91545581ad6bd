"""The effect log, and what each hearer is told of it."""

import json
from dataclasses import fields

import pytest
from click.testing import CliRunner

import gridrules
from gridrules.cli.main import cli
from gridrules.game.inspection import BUILD, play_logged
from gridrules.game.narration import Narrator
from gridrules.model import hooks
from gridrules.model.entries import ENTRIES
from gridrules.model.secrecy import ALL_SEEING

ANN, BOB, ONLOOKER = 0, 1, None
BUYING = {"phase": "resources", "turn": "Ann", "plants": {"Ann": [4]}}
BUILDING = {"phase": "build", "turn": "Ann", "cities": {"Ann": ["Essen"]}}
RISING = """
var player.bought: number = 0 reset each round
on fuel_bought:
    player.bought = player.bought + 1
fuel_price = inherited + player.bought
"""
HOME = """
hidden var player.home: city or none = none
slot_price = 0 when city == player.home
"""


@pytest.fixture
def ruleset(tmp_path):
    def ruleset(rule, more=""):
        text = f"format: 1\nextends: classic/germany\n{more}"
        lines = "".join(f"      {line}\n" for line in rule.strip().splitlines())
        (tmp_path / "mine.yaml").write_text(f"{text}rules:\n  mine:\n    says: Mine.\n    rule: |\n{lines}")
        return gridrules.load(tmp_path / "mine.yaml")

    return ruleset


def told(account, seat):
    return " ".join(map(str, Narrator(account, seat).sentences()))


def test_a_price_that_rises_within_a_move_is_quoted_told_and_paid_alike(ruleset):
    game = ruleset(RISING).new_game(3, 1, given=BUYING)
    assert game.view("Ann").cost("buy coal 4") == 1 + 2 + 3 + 5
    assert game.view("Ann").cheapest_fuel(["coal"], 9) == gridrules.Move("buy", "coal", 4)
    assert told(play_logged(game, "buy coal 4"), ONLOOKER) == "Ann buys 4 coal for 11."
    assert game.view("Ann").money() == 39


def test_a_rules_charge_is_told_as_paid_to_the_payer_and_as_asked_to_a_rival(ruleset):
    game = ruleset("on house_built:\n  charge(player, 100)").new_game(3, 1, given=BUILDING)
    account = play_logged(game, "build Duisburg")
    assert (
        told(account, ANN)
        == told(account, ALL_SEEING)
        == "Ann builds in Duisburg for 10. Ann is charged 100, and pays 40, which is all they have (mine)."
    )
    assert told(account, BOB) == "Ann builds in Duisburg for 10. Ann is charged 100 (mine)."


def test_a_payment_worked_out_from_a_purse_is_told_only_to_its_owner(ruleset):
    game = ruleset("on house_built:\n  pay(player, player.money / 10)").new_game(3, 1, given=BUILDING)
    account = play_logged(game, "build Duisburg")
    assert "Ann receives 4 (mine)." in told(account, ANN)
    assert told(account, BOB) == "Ann builds in Duisburg for 10."


def test_a_sale_is_told_at_its_price_with_the_draw_that_follows(ruleset):
    given = {"round": 2, "phase": "auction", "turn": "Ann", "waiting": ["Ann", "Bob"], "deck": [20, 21]}
    game = ruleset("sale_price = amount - 2").new_game(3, 1, given=given)
    assert game.view("Ann").cost("offer 4 6") == 4
    game.play("offer 4 6")
    assert told(play_logged(game, "pass"), ONLOOKER) == (
        "Bob drops out. Ann buys plant 4 for 4, after a bid of 6. Plant 20 is drawn."
    )


def test_a_hidden_home_shows_in_no_rivals_prices_or_log(ruleset):
    game = ruleset(HOME).new_game(3, 1, given=BUILDING | {"home": {"Ann": "Duisburg"}})
    assert [game.view(name).cost("build Duisburg", "Ann") for name in ("Ann", "Bob")] == [0, 10]
    assert [game.view(name).known_cost("build Duisburg", "Ann") for name in ("Ann", "Bob")] == [0, None]
    assert game.view("Bob").house_prices("Ann")[gridrules.Move("build", "Duisburg")] == 10
    account = play_logged(game, "build Duisburg")
    assert told(account, ANN) == "Ann builds in Duisburg for 0."
    assert told(account, BOB) == "Ann builds in Duisburg for a hidden price."


@pytest.mark.parametrize("asked", [("by_name",), ("quoted",), ("of_pile", "deck")])
def test_no_spelling_of_a_hidden_pile_shows_its_top_card(ruleset, asked):
    rules = ruleset(
        'value by_name: plant or none = top of deck\nvalue quoted: plant or none = top of "deck"\n'
        "value of_pile(p: pile): plant or none = top of p"
    )
    decks = ([20, 21, 22, 23], [23, 22, 21, 20])
    games = [rules.new_game(3, 1, given={"deck": deck}) for deck in decks]
    assert games[0].view("Ann").value(*asked) == games[1].view("Ann").value(*asked)


def test_a_sample_agrees_with_what_is_shown_or_raises(ruleset):
    rules = ruleset("hidden var secret: number = 0\nshown value is_set: bool = secret > 0")
    view = rules.new_game(3, 1, given={"secret": 41}).view("Ann")
    assert view.sample(1).view("Ann").variables["is_set"] is True
    rules = ruleset("hidden var secret: number = 0\nshown value is_huge: bool = secret > 5000")
    with pytest.raises(ValueError, match="no guess"):
        rules.new_game(3, 1, given={"secret": 9000}).view("Ann").sample(1)


def test_a_sample_offers_the_viewer_the_same_answers(ruleset):
    rule = (
        "on game_start:\n  pay(last(players), 9)\n"
        '  ask first(players) "Who?" for q in [p for p in players if p.money > 55]:\n    pay(q, 1)'
    )
    view = ruleset(rule).new_game(3, 1).view("Ann")
    assert all(view.sample(seed).legal_moves() == view.legal_moves() for seed in range(10))


def test_a_waiting_question_carries_no_secret_into_a_sample(ruleset):
    rules = ruleset(
        'on round_start:\n  let purse = last(players).money otherwise 0\n  ask first(players) "Yes?":\n'
        "    pay(first(players), purse)"
    )

    def gain(purse):
        sample = rules.new_game(3, 1, given={"money": {"Cy": purse}}).view("Ann").sample(5)
        sample.play("choose yes")
        return sample.view("Ann").money()

    assert gain(7) == gain(70)


def test_a_price_that_follows_from_a_shown_value_is_exact(ruleset):
    rules = ruleset("shown value next: number = top(deck).number otherwise 0\nfuel_price = inherited + next / 10")
    view = rules.new_game(3, 1, given=BUYING | {"deck": [46, 20, 21]}).view("Ann")
    assert view.cost("buy coal") == view.known_cost("buy coal") == 5


def test_trying_a_purchase_does_not_play_ahead_on_the_true_deck(ruleset):
    rules = ruleset("on fuel_bought:\n  charge(player, top(deck).number otherwise 0)")
    views = [rules.new_game(3, 1, given=BUYING | {"deck": deck}).view("Ann") for deck in ([20, 50], [50, 20])]
    assert len({(view.why_not("buy coal 3"), view.cheapest_fuel("coal", 3)) for view in views}) == 1


def test_the_log_names_a_rule_that_draws_lots_whatever_it_draws(ruleset):
    rules = ruleset(
        "hidden var storm: bool = false\non house_built:\n  pick n in [0, 1]:\n    if n == 1:\n      storm = true"
    )
    accounts = [play_logged(rules.new_game(3, seed, given=BUILDING), "build Duisburg") for seed in range(8)]
    assert {tuple(rule.name for rule in Narrator(each, ONLOOKER).rules()) for each in accounts} == {("mine",)}


def test_a_sample_keeps_the_hidden_cards_that_a_question_offers(ruleset):
    rules = ruleset('on game_start:\n  ask first(players) "Which?" for card in take(deck, 3):\n    move card to box')
    view = rules.new_game(3, 1).view("Ann")
    assert view.sample(1).legal_moves() == view.legal_moves()


def test_a_sample_does_not_tell_who_has_a_secret_question_coming(ruleset):
    rules = ruleset(
        "hidden var player.mole: bool = false\n"
        'on round_start:\n  ask first(players) "Ready?":\n    pay(first(players), 1)\n'
        '  for p in players:\n    if p.mole:\n      ask p "Strike?":\n        pay(p, 1)'
    )
    samples = [rules.new_game(3, 1, given={"mole": {mole: True}}).view("Ann").sample(1) for mole in ("Bob", "Cy")]
    for sample in samples:
        sample.play("choose no")
    assert samples[0].turn == samples[1].turn


def test_the_terminal_and_the_playtest_give_the_price_that_is_paid(ruleset, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ruleset("fuel_price = inherited + 2", "unused_plants: [50]\n")
    played = CliRunner().invoke(cli, ["play", "mine.yaml", "--seed", "1", "--bots", "human"], input="quit\n")
    assert "3 at 3, 3 at 4" in played.output and "3 at 1," not in played.output
    arguments = ["simulate", "mine.yaml", "--games", "30", "--bots", "simple", "--jobs", "1", "--json"]
    side = json.loads(CliRunner().invoke(cli, arguments).stdout)
    assert side["figures"]["fuel_price_by_round"]["coal"]["1"]["value"] == 3
    assert not any("50" in str(finding) for finding in side["findings"] if "nobody" in str(finding))


@pytest.mark.parametrize(
    ("holder", "kind"),
    [(hooks.Values, "value"), (hooks.Overrides, "value"), (hooks.Guards, "guard"), (hooks.Events, "event")],
)
@pytest.mark.skipif(BUILD == "compiled", reason="compiled classes keep no annotations")
def test_each_typed_hook_is_as_the_catalogue_declares_it(holder, kind):
    def python(of):
        return "Things" if of.is_list else ("Truth" if of.name == "bool" else "int") + " | None" * of.optional

    entries = {entry.name: entry for entry in ENTRIES if entry.kind == kind}
    for field in fields(holder):
        entry = entries[field.name]
        result = python(entry.result) if entry.result else "Forbidding" if kind == "guard" else "None"
        taken = ", ".join(["State", *(python(each) for _, each in entry.parameters)])
        assert field.type == f"Callable[[{taken}], {result}]" + " | None" * (holder is not hooks.Values)
    assert kind == "value" or entries.keys() == {field.name for field in fields(holder)}


def test_a_fuel_of_two_words_is_told_as_two_words(ruleset):
    game = ruleset(RISING, "renamed: {fuels: {coal: brown_coal}}\n").new_game(3, 1, given=BUYING)
    assert told(play_logged(game, "buy brown_coal"), ONLOOKER) == "Ann buys 1 brown coal for 1."
