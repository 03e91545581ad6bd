"""The page is offered exactly the engine's moves, and a reason for everything else."""

import pytest
from ruleset_sample import one_edition_each

import gridrules
from gridrules.bots.seated_game import SeatedGame
from gridrules.game.choices import choices
from gridrules.web.table.painter import Painter
from gridrules.web.table.position import position

QUICK = ("recharged/korea", "examples/natural-gas")


def offered(choice):
    if "amounts" not in choice:
        return [choice["move"]]
    return [f"{choice['move']} {amount}" for low, high in choice["amounts"] for amount in range(low, high + 1)]


@pytest.mark.parametrize(
    "ruleset",
    [*QUICK, *(pytest.param(name, marks=pytest.mark.slow) for name in one_edition_each() if name not in QUICK)],
)
def test_choices_are_the_legal_moves(ruleset):
    rules = gridrules.load(ruleset)
    seated, bot = SeatedGame(rules.new_game(rules.player_counts[0], seed=4), {}), gridrules.bot("simple", seed=4)
    game = seated.game
    while not game.over and game.round < 40:
        found = choices(game.view(game.turn))
        moves = [move for choice in found if choice.get("move") for move in offered(choice)]
        assert sorted(moves) == sorted(map(str, game.legal_moves()))
        assert all(choice.get("move") or choice["why"] for choice in found)
        seated.play(bot.choose(game.view(game.turn)))
    assert position(seated, None, False, Painter())["standings"][0]["player"] == game.winners[0]


def reasons(game):
    return {choice["on"]: choice.get("why") for choice in choices(game.view(game.turn))}


def test_a_plant_that_is_not_on_offer_says_so_in_the_rules_words():
    found = reasons(gridrules.load("classic/germany").new_game(3, seed=1))
    assert found["plant", 6] is None
    assert found["plant", 7] == "Until Step 3, only the lowest plants of the market can be offered."


def test_of_two_tracks_that_answer_to_one_move_only_the_seller_is_open():
    given = {"round": 2, "phase": "resources", "turn": "Ann", "plants": {"Ann": [4]}, "fuel_market": {"coal": 9}}
    game = gridrules.load("recharged/usa").new_game(3, seed=1, given=given)
    tracks = [(track.source, track.fuel) for track in game.view(None).fuel_tracks]
    found = reasons(game)
    assert found["track", tracks.index(("main", "coal"))] is None
    assert "only when the market has none" in found["track", tracks.index(("storage", "coal"))]
