"""The bots buy the counters that they need, and play a company with its own money and plants."""

from collections import Counter

import pytest
from bots.test_other_rules import after_the_phase, load, position, thinkers, variant

import gridrules
from gridrules.game.playout import play_out

PERMITS = """
forbid apply when not can_buy(player, permit)
on apply: buy_counter(player, permit)
forbid build when not player has permit
on house_built: return_counters(player, permit, 1)
"""


@thinkers
def test_a_bot_hires_a_worker_for_each_plant_that_its_cities_need(name):
    given = {"phase": "resources", "turn": "Ann", "plants": {"Ann": [18, 27]}, "cities": {"Ann": 5}}
    game = after_the_phase(position(load("examples/workers"), **given), name)
    assert game.view(None).counters["worker"].plants == {18: 1, 27: 1}


def test_strong_buys_a_permit_for_each_house(tmp_path):
    pieces = "counters: {permit: {prices: {1: 9}}}\nactions: {apply: {says: Buy a permit., during: [build]}}"
    given = {
        "phase": "build",
        "turn": "Ann",
        "plants": {"Ann": [33]},
        "cities": {"Ann": ["Essen"]},
        "money": {"Ann": 90},
    }
    game = after_the_phase(position(variant(tmp_path, PERMITS, pieces), **given), "strong")
    assert len(game.view(None).cities("Ann")) >= 4


@thinkers
def test_a_bot_buys_fuel_for_the_companys_plants_and_not_its_own(name):
    plants = {"Southern Power": [9], "Cy": [4]}
    game = position(load("examples/companies"), phase="resources", plants=plants, cities={"Southern Power": 1})
    game.play(gridrules.bot(name, 0).choose(game.view("Cy")))
    assert game.view(None).fuel("Southern Power")["oil"] >= 1


@pytest.mark.slow
@pytest.mark.parametrize(("example", "action"), [("workers", "hire"), ("companies", "invest")])
def test_strong_uses_the_new_choice_and_beats_three_simple_bots(example, action):
    wins, taken = 0, Counter()
    for seed in range(4):
        game = load(f"examples/{example}").new_game(4, seed)
        play_out(game, [gridrules.bot("strong" if seat == seed else "simple", seed) for seat in range(4)], 30)
        wins += game.players[seed] in game.winners
        taken.update(move.what for player, move in game.moves if player == game.players[seed])
        assert game.over
    assert wins >= 2 and taken[action] >= 4
