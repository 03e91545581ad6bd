"""An automatic owner whose ordinary moves a player makes."""

import pytest
from faults.checking import rule
from writing import played, variant

import gridrules
from gridrules.game.choices import choices
from gridrules.game.inspection import play_logged
from gridrules.game.narration import Narrator

DIRECTED = "on opening_moves: pay(firm, 30)\nplayed_by = first(players)"


def ruleset_with(tmp_path, text=DIRECTED, owner="{name: Firm}", more=""):
    return variant(tmp_path, rule(text, more=f"players: 3\nowners:\n  firm: {owner}\n{more}"))


def firms_turn(ruleset, phase, **given):
    return ruleset.new_game(3, 0, given={"phase": phase, "turn": "Firm", "round": 2} | given)


def test_its_player_makes_the_move_and_it_pays(tmp_path):
    game = firms_turn(ruleset_with(tmp_path), "build")
    ann = game.view("Ann")
    assert (game.turn, game.actor, ann.turn, ann.actor) == ("Ann", "Firm", "Ann", "Firm")
    assert (ann.money(), ann.as_actor().money(), game.view("Bob").money("Firm")) == (50, 30, 30)
    assert game.view("Bob").as_actor().player == "Bob" and not game.view("Bob").legal_moves()
    game.play("build Essen")
    assert game.view("Ann").cost("build Duisburg") == 10
    assert game.view("Ann").why_not("build Berlin").endswith("Firm has only 20")
    assert (game.view(None).cities("Firm"), game.view("Ann").money()) == (("Essen",), 50)
    assert game.record()["play"] == [{"Ann": "build Essen"}]


def test_it_bids_live_after_the_players_and_scraps_by_its_players_choice(tmp_path):
    given = {"phase": "auction", "round": 2, "plants": {"Firm": [11, 12, 13]}}
    game, actors = ruleset_with(tmp_path).new_game(3, 0, given=given), []
    for move in ("offer 4 4", "bid 5", "pass", "bid 6", "pass", "pass", "scrap 12"):
        actors.append((game.turn, game.actor))
        game.play(move)
    assert [actor for _, actor in actors] == ["Ann", "Bob", "Cy", "Firm", "Ann", "Bob", "Firm"]
    assert [turn for turn, _ in actors] == ["Ann", "Bob", "Cy", "Ann", "Ann", "Bob", "Ann"]
    assert (game.view(None).plants("Firm"), game.view(None).money("Firm")) == ((4, 11, 13), 24)


def test_the_log_and_the_choices_are_the_owners(tmp_path):
    game = firms_turn(ruleset_with(tmp_path), "bureaucracy", plants={"Firm": [13]}, cities={"Firm": 1})
    assert [choice["move"] for choice in choices(game.view("Ann"))] == ["run 13", "pass"]
    (sentence,) = Narrator(play_logged(game, "run 13"), 1).sentences()
    assert sentence.text == "Ann, for Firm, runs plant 13."


def test_its_player_answers_its_questions_and_hears_what_it_is_told(tmp_path):
    text = f'{DIRECTED}\non house_built:\n    tell(firm, "Psst")\n    ask firm "Take 5?": pay(firm, 5)'
    game = ruleset_with(tmp_path, text).new_game(3, 0, given={"phase": "build", "turn": "Bob"})
    account = play_logged(game, "build Essen")
    assert [Narrator(account, seat).told_in_private() for seat in range(3)] == [["Psst."], [], []]
    assert (game.turn, game.actor) == ("Ann", "Firm")
    game.play("choose yes")
    assert (game.turn, game.actor, game.view(None).money("Firm")) == ("Bob", "Bob", 35)


def test_it_changes_hands_between_moves_and_passes_once_nobody_plays_it(tmp_path):
    text = "on opening_moves: pay(firm, 30)\nplayed_by = nth(players, 2 - count(firm.cities))"
    game, movers = firms_turn(ruleset_with(tmp_path, text), "build"), []
    for city in ("Essen", "Duisburg"):
        movers.append(game.turn)
        game.play(f"build {city}")
    assert (movers, game.turn, game.actor) == (["Bob", "Ann"], "Cy", "Cy")


def test_it_cannot_be_given_to_another_automatic_owner(tmp_path):
    with pytest.raises(gridrules.RuleError, match="gives Firm to Firm, who is automatic too") as failure:
        ruleset_with(tmp_path, "played_by = firm").new_game(3, 0)
    assert failure.value.diagnostic.where.line == 7


@pytest.mark.parametrize("bot", ["simple", "strong"])
def test_bots_play_a_dummy_that_competes(tmp_path, bot):
    ruleset = ruleset_with(tmp_path, "played_by = first(players)", "{competes: true}", "end_cities: 8")
    game = played(ruleset, 3, bot=bot)
    assert game.over and len(game.view(None).cities("firm")) >= 3
    assert "firm" in [standing.player for standing in game.standings]
    assert gridrules.load_game(game.record()).standings == game.standings
