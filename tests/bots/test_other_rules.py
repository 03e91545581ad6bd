"""The bots play the rules that they are given, and not the game that they were made for."""

from functools import cache
from pathlib import Path

import pytest

import gridrules
from gridrules.bots.seating import seat_bots
from gridrules.game.playout import play_out

PLAYERS = ["Ann", "Bob", "Cy"]
RECIPES = Path(__file__).parents[2] / "rulesets" / "recipes"
load = cache(gridrules.load)
thinkers = pytest.mark.parametrize("name", ["simple", "strong"])


def variant(folder, rule="", more="", extends="classic/germany"):
    lines = "".join(f"      {line}\n" for line in rule.strip().splitlines())
    path = folder / "variant.yaml"
    path.write_text(f"format: 1\nextends: {extends}\n{more}\nrules:\n  own:\n    says: Our own.\n    rule: |\n{lines}")
    return gridrules.load(path)


def position(ruleset, **given):
    return ruleset.new_game(PLAYERS, 1, given={"order": PLAYERS, "round": 3, **given})


def played(game, name, until, seed=0):
    play_out(game, seat_bots([name] * len(game.players), seed), 40, until=until)
    return game


def after_the_phase(game, name, seed=0):
    phase = game.phase
    return played(game, name, lambda: game.phase != phase, seed)


MARKET = {
    "phase": "auction",
    "market": [11, 12, 14, 15, 30, 31, 32, 36],
    "money": dict.fromkeys(PLAYERS, 60),
    "plants": {"Ann": [4], "Bob": [5], "Cy": [7]},
}


@pytest.mark.parametrize(
    "reward",
    [
        "income = inherited + 50 when player has plant(11)",
        "on round_end:\n    for p in [q for q in players if q has plant(11)]:\n        pay(p, 50)",
        'on income_paid when player has plant(11):\n    ask player "Cash in?":\n        pay(player, 50)',
    ],
)
def test_strong_bots_fight_over_a_plant_that_powers_nothing_but_pays(reward, tmp_path):
    game = position(variant(tmp_path, f"plant_output = 0 when plant.number == 11\n{reward}"), **MARKET)
    after_the_phase(game, "strong")
    [buyer] = [player for player in PLAYERS if 11 in game.view(None).plants(player)]
    assert game.view(buyer).money() <= 60 - 2 * 11


def test_strong_leaves_a_plant_that_costs_more_than_it_earns(tmp_path):
    game = position(variant(tmp_path, "income = inherited - 9 when player has plant(15)"), **MARKET)
    assert 15 in after_the_phase(game, "strong").view(None).market
    assert 15 not in after_the_phase(position(load("classic/germany"), **MARKET), "strong").view(None).market


def test_simple_offers_the_plant_that_powers_most_whatever_its_number(tmp_path):
    game = position(variant(tmp_path, "plant_output = 6 when plant.number == 12"), **MARKET, cities={"Ann": 2})
    assert str(gridrules.bot("simple").choose(game.view("Ann"))) == "offer 12 12"


@thinkers
@pytest.mark.parametrize(("effect", "answer"), [("pay(p, 2)", "choose yes"), ("charge(p, 2)", "choose no")])
def test_a_gift_is_taken_and_a_fine_is_not(name, effect, answer, tmp_path):
    game = position(
        variant(tmp_path, f'on round_start:\n    for p in order:\n        ask p "Well?":\n            {effect}')
    )
    assert {str(gridrules.bot(name, seed).choose(game.view("Ann"))) for seed in range(6)} == {answer}


@thinkers
def test_a_choice_of_free_plants_is_not_taken_for_a_bid(name, tmp_path):
    rule = """
on round_start:
    for p in take(order, 1):
        ask p "Take a free plant?" for optional card in take(cards(market), 2):
            move card to p
"""
    market = [31, 36, 37, 38, 39, 40, 42, 44]
    game = position(variant(tmp_path, rule), market=market, money={"Ann": 15}, plants={"Ann": [4]})
    assert "pass" not in {str(gridrules.bot(name, seed).choose(game.view("Ann"))) for seed in range(6)}


@thinkers
def test_answers_that_depend_on_hidden_money_are_legal(name, tmp_path):
    rule = """
on round_start:
    for p in order:
        ask p "Who pays you 3?" for rival in [q for q in players if q.money > p.money]:
            charge(rival, 3)
            pay(p, 3)
"""
    game = position(variant(tmp_path, rule), money={"Ann": 50, "Bob": 49, "Cy": 400})
    assert {str(gridrules.bot(name, seed).choose(game.view("Ann"))) for seed in range(6)} == {"choose Cy"}


@thinkers
def test_an_action_that_only_costs_money_is_never_taken(name, tmp_path):
    action = "actions: {waste: {says: Pay 8., during: [build], limit: 1 each round}}"
    game = position(variant(tmp_path, "on waste:\n    charge(player, 8)", action), phase="build")
    played(game, name, lambda: game.round > 5)
    assert "do" not in {move.verb for _, move in game.moves}


@pytest.mark.parametrize("name", ["random", "simple", "strong"])
def test_an_action_that_pays_for_ever_does_not_hold_up_the_game(name, tmp_path):
    ruleset = variant(tmp_path, "on beg:\n    pay(player, 1)", "actions: {beg: {says: Take 1., during: [build]}}")
    game = after_the_phase(position(ruleset, phase="build"), name)
    assert game.phase == "bureaucracy"
    assert name == "random" or "do beg" in [str(move) for _, move in game.moves]


@pytest.mark.parametrize(("dividend", "buys"), [(12, True), (1, False)])
def test_strong_pays_for_an_action_only_if_later_rounds_repay_it(dividend, buys, tmp_path):
    rule = f"""
var player.bonds: number = 0
on invest:
    charge(player, 20)
    player.bonds = player.bonds + 1
on income_paid:
    pay(player, {dividend} * player.bonds)
"""
    ruleset = variant(tmp_path, rule, "actions: {invest: {says: Buy a bond., during: [resources]}}")
    game = position(ruleset, phase="resources", turn="Ann")
    assert (str(gridrules.bot("strong").choose(game.view("Ann"))) == "do invest") == buys


def test_strong_keeps_its_money_at_the_end_if_that_ranks_above_a_house():
    def houses(*modules):
        given = {"step": 3, "round": 10, "phase": "build", "turn": "Ann", "money": {"Ann": 300}}
        given |= {"cities": {"Ann": 3, "Bob": 17}, "plants": {"Ann": [37, 44, 50]}}
        game = position(gridrules.load("recharged/germany", modules), **given)
        return after_the_phase(game, "strong").view(None).network_size("Ann"), game.view("Ann").money()

    (usual, _), (thrifty, money) = houses(), houses(RECIPES / "richest-wins.yaml")
    # A powered city counts as 20.
    assert thrifty < usual
    assert 300 - money <= 20 * (thrifty - 3)


def test_strong_builds_nothing_that_it_cannot_power_in_the_last_round_of_a_limit():
    def houses(round_number):
        given = {"round": round_number, "step": 2, "phase": "build", "turn": "Ann", "money": {"Ann": 200}}
        game = position(ruleset, **given, cities={"Ann": 3}, plants={"Ann": [44]})
        return after_the_phase(game, "strong").view(None).network_size("Ann")

    ruleset = gridrules.load("recharged/germany", [RECIPES / "round-limit.yaml"])
    assert houses(10) == 5 < houses(6)


def test_strong_varies_its_openings():
    games = [after_the_phase(load("classic/germany").new_game(4, seed), "strong", seed) for seed in range(12)]
    assert len({tuple(str(move) for _, move in game.moves) for game in games}) >= 10


@thinkers
def test_sealed_bids_stay_near_what_a_plant_is_worth(name):
    game = after_the_phase(gridrules.load("classic/germany", ["fast-bid"]).new_game(4, 1), name)
    assert all(30 <= game.view(player).money() < 50 for player in game.players)


@pytest.mark.slow
@thinkers
@pytest.mark.parametrize(
    ("ruleset", "modules", "seen"),
    [
        ("examples/trading", [], "do sell"),
        ("examples/shares", [], "do buy_share"),
        ("examples/action-cards", [], "do play_card"),
        ("recharged/usa", ["transformer-station", "warehouse", "supply-contract"], "choose"),
    ],
)
def test_the_new_kinds_of_decision_are_used_and_games_end(name, ruleset, modules, seen):
    rules = gridrules.load(ruleset, modules)
    games = [played(rules.new_game(4, seed), name, None, seed) for seed in range(2)]
    assert all(game.over for game in games)
    assert any(str(move).startswith(seen) for game in games for _, move in game.moves)
