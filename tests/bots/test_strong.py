"""The strong bot plays legally everywhere, honestly, repeatably and well."""

import copy
import os
import pickle
import subprocess
import sys
from functools import cache
from statistics import mean

import numpy
import pytest
from ruleset_sample import one_edition_each

import gridrules
from gridrules.bots.seating import seat_bots
from gridrules.game.inspection import evaluate, program_of
from gridrules.model.network import is_locked_out

MAX_ROUNDS = 40
load = cache(gridrules.load)


def finished(ruleset, names, seed):
    game, bots = ruleset.new_game(len(names), seed), seat_bots(names, seed)
    while not game.over:
        if game.round > MAX_ROUNDS:
            assert "lock-out" in program_of(game).merged.known_flaws and evaluate(game, is_locked_out)
            break
        move = bots[game.players.index(game.turn)].choose(game.view(game.turn))
        assert names[game.players.index(game.turn)] != "strong" or move in game.legal_moves()
        game.play(move)
    return game


@pytest.mark.parametrize(
    ("ruleset", "players"),
    [
        *[("recharged/germany", 2), ("classic/usa", 6), ("recharged/korea", 3), ("classic/india", 4)],
        *[("recharged/japan", 5), ("recharged/china", 2), ("examples/easy-credit", 3), ("examples/natural-gas", 3)],
        *[("examples/no-steps", 4), ("examples/river-valley", 2)],
    ],
)
def test_it_finishes_a_game_by_listed_moves(ruleset, players):
    assert finished(load(ruleset), ["strong"] * players, 1).winners


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", one_edition_each(1))
def test_it_finishes_on_every_ruleset_at_every_player_count(ruleset):
    for players in load(ruleset).player_counts:
        assert finished(load(ruleset), ["strong"] * players, players).winners
        game = finished(load(ruleset), ["strong", *["random"] * (players - 1)], players)
        assert game.winners or evaluate(game, is_locked_out)


VARIANTS = {
    "no tables for the end or refills": """
rules:
  other-meanings:
    says: The usual names mean something else here.
    rule: "value end_cities(player: player): bool = true\\nvalue refill: list of fuel = fuels"
  game-end: {replace: true, says: Nine rounds., rule: "on end_check when round == 9:\\n    end_game()"}
  income: {replace: true, says: Flat., rule: income = 15 + 7 * powered}
  refill:
    replace: true
    says: Two each.
    rule: "on resupply:\\n    for fuel in fuels:\\n        restock(main, fuel, 2)"
""",
    "an end that the table no longer sets": """
end_cities: 4
rules:
  game-end: {replace: true, says: Nine rounds., rule: "on end_check when round == 9:\\n    end_game()"}
""",
    "everything is free": """
start_money: 0
rules:
  free:
    says: Nothing costs or earns anything.
    rule: |
      minimum_bid = 0
      fuel_price = 0
      slot_price = 0
      link_cost = 0
      income = 0
""",
    "many plants": "plant_limit: 12\nstart_money: 500\nmoney_hidden: false",
    "one plant": "plant_limit: 1",
    "plants age": "rules: {age: {says: Old., rule: 'plant_output = inherited - 1 when plant.number < 2 * round'}}",
    "no passing": """
rules:
  duties:
    says: Whoever can, must.
    rule: |
      forbid end_buying when player.money > 60 and room(player, oil) > 0 and for_sale(player, main, oil)
      forbid bid when amount % 3 != 0
""",
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_it_copes_with_a_variant_it_has_never_seen(variant, tmp_path):
    path = tmp_path / "variant.yaml"
    path.write_text(f"format: 1\nname: Odd\nextends: classic/usa\n{VARIANTS[variant]}")
    game = finished(gridrules.load(path), ["strong"] * 3, 2)
    assert min(len(game.view(None).cities(player)) for player in game.players) >= 4


def test_it_leaves_a_small_island_before_it_is_shut_in():
    given = {"round": 4, "phase": "build", "turn": "Ann", "money": {"Ann": 35}, "plants": {"Ann": [10]}}
    given["cities"] = {"Ann": ["Dublin"], "Bob": ["Cardiff", "Newport", "Swansea", "Bangor"]}
    deal = {"regions": ["ireland", "northern-ireland", "wales"]}
    game = load("recharged/uk-ireland").new_game(3, 1, deal=deal, given=given)
    assert str(gridrules.bot("strong").choose(game.view("Ann"))) in ("build Aberystwyth", "build Haverfordwest")


def test_one_bot_can_play_every_seat_of_game_after_game():
    bot = gridrules.bot("strong")
    for ruleset in ("recharged/germany", "examples/natural-gas", "recharged/korea"):
        for last_round in (1, 1, 4):
            game = load(ruleset).new_game(3, last_round)
            while game.round <= last_round:
                game.play(bot.choose(game.view(game.turn)))
            assert all(game.view(None).cities(player) for player in game.players)


def test_its_choices_do_not_depend_on_what_is_hidden():
    game = load("examples/easy-credit").new_game(3, 4)
    seeing, blind = seat_bots(["strong"] * 3, 4), seat_bots(["strong"] * 3, 4)
    while not game.over:
        view, seat = game.view(game.turn), game.players.index(game.turn)
        move = seeing[seat].choose(view)
        assert blind[seat].choose(view.sample(9).view(game.turn)) == move
        game.play(move)


def test_a_seed_gives_the_same_game_whatever_the_hash_seed():
    def record(hash_seed):
        command = [sys.executable, "-m", "gridrules", "play", "examples/natural-gas", "--players", "2"]
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([*command, "--bots", "strong", "--seed", "3", "--json"], env=environment)

    assert record("1") == record("2")


@pytest.mark.slow
@pytest.mark.parametrize("board", ["germany", "australia", "benelux", "korea", "japan", "india"])
def test_it_wins_most_games_against_three_simple_bots(board):
    games, wins = 100, 0
    for seed in range(games):
        names = ["strong" if seat == seed % 4 else "simple" for seat in range(4)]
        game = finished(load(f"recharged/{board}"), names, seed)
        wins += (game.players[seed % 4] in game.winners) / len(game.winners)
    assert wins / games >= 0.6


@pytest.mark.slow
@pytest.mark.parametrize("edition", ["classic", "recharged"])
def test_four_of_them_take_as_long_as_people_do(edition):
    assert 8 <= mean(finished(load(f"{edition}/germany"), ["strong"] * 4, seed).round for seed in range(50)) <= 11


@pytest.mark.parametrize("name", ["random", "simple", "strong"])
def test_a_bot_can_be_copied_and_pickled_in_the_middle_of_a_game(name):
    game, bot = load("classic/germany").new_game(3, 1), gridrules.bot(name, numpy.int64(3))
    for _ in range(30):
        game.play(bot.choose(game.view(game.turn)))
    for twin in (copy.copy(bot), copy.deepcopy(bot), pickle.loads(pickle.dumps(bot))):
        assert twin.choose(game.view(game.turn)) in game.legal_moves()
