"""Counters: their supply and price track, where they can lie, and how they are told and shown."""

import pytest
from faults.checking import found, places, rule
from writing import variant

import gridrules
from gridrules.describe.rules_sheet import rules_sheet
from gridrules.documents.markdown_writer import as_markdown
from gridrules.drawing.scenes import view_scene
from gridrules.game.belongings import owner_facts
from gridrules.game.inspection import play_logged
from gridrules.game.narration import Narrator

COUNTERS = """
players: 3
counters:
  permit: {says: It lets you build., prices: {2-3: 2, 9: 1}}
  foreman: {plural: foremen, tokens: 3}
  point: {}
actions:
  go: {says: Go., during: [build]}
"""


def after(tmp_path, body, **given):
    """The game after Ann has set off these lines once, and what Bob heard."""
    text = "on go:\n" + "".join(f"    {line}\n" for line in body.split("; "))
    position = {"phase": "build", "turn": "Ann", "plants": {"Ann": [13]}} | given
    game = variant(tmp_path, rule(text, more=COUNTERS)).new_game(3, 0, given=position)
    return game, [sentence.text for sentence in Narrator(play_logged(game, "do go"), 1).sentences()][1:]


def test_the_cheapest_is_bought_and_one_that_returns_takes_the_dearest_empty_space(tmp_path):
    game, heard = after(
        tmp_path, "for n in numbers(1, 3): buy_counter(player, permit); return_counters(player, permit, 1)"
    )
    view = game.view("Ann")
    assert view.money() == 50 - 2 - 2 - 3
    assert view.counters["permit"] == (3, (3, 3, 9), {"Ann": 2}, {}, {})
    assert heard == ["Ann buys 3 permits for 7.", "Ann loses 1 permit."]


def test_nobody_buys_what_they_cannot_pay_for_or_what_is_sold_out(tmp_path):
    game, _ = after(tmp_path, "for n in numbers(1, 9): buy_counter(player, permit)", money={"Ann": 18})
    assert (game.view("Ann").money(), game.view("Ann").counters["permit"].prices) == (8, (9,))
    game, _ = after(tmp_path, "for n in numbers(1, 9): buy_counter(player, permit)")
    assert (game.view("Ann").money(), game.view("Ann").counters["permit"].owners) == (31, {"Ann": 5})


def test_the_supply_runs_out_unless_it_has_no_limit(tmp_path):
    game, heard = after(tmp_path, "give_counters(player, foreman, 5); give_counters(player, point, 500)")
    counters = game.view(None).counters
    assert [(counters[kind].supply, counters[kind].owners) for kind in ("foreman", "point")] == [
        (0, {"Ann": 3}),
        (None, {"Ann": 500}),
    ]
    assert heard == ["Ann gets 3 foremen and 500 points."]


def test_counters_move_between_owners_plants_and_cities(tmp_path):
    body = 'move_counters(player, 13, foreman, 2); move_counters(player, "Kiel", foreman, 5); '
    game, heard = after(
        tmp_path, body + "move_counters(13, last(order) otherwise player, foreman, 1)", counters={"Ann": {"foreman": 3}}
    )
    assert game.view(None).counters["foreman"] == (0, (), {"Cy": 1}, {13: 1}, {"Kiel": 1})
    assert heard == [
        "Ann puts 2 foremen on plant 13.",
        "Ann puts 1 foreman in Kiel.",
        "Cy takes 1 foreman from plant 13.",
    ]


def test_a_count_below_one_moves_nothing(tmp_path):
    game, heard = after(tmp_path, "give_counters(player, foreman, -2); return_counters(player, foreman, -2)")
    assert (game.view(None).counters["foreman"].supply, heard) == (3, [])


def test_what_lies_on_a_plant_returns_when_it_leaves_the_game(tmp_path):
    game, heard = after(tmp_path, "move 13 to box", plant_counters={13: {"foreman": 2}})
    assert game.view(None).counters["foreman"].supply == 3
    assert heard[-1] == "Plant 13 loses 2 foremen."


def test_buying_a_counter_that_has_no_price_is_the_rules_fault(tmp_path):
    with pytest.raises(gridrules.RuleError, match="the rule 'mine' failed: 'point' has no `prices`"):
        after(tmp_path, "buy_counter(player, point)")


def test_a_position_cannot_have_more_than_there_are(tmp_path):
    with pytest.raises(gridrules.RulesetError, match="this position needs 4 foremen"):
        after(tmp_path, "pay(player, 1)", counters={"Ann": {"foreman": 2}}, city_counters={"Kiel": {"foreman": 2}})


def test_tokens_that_disagree_with_the_track_are_an_error_at_their_line(tmp_path):
    problems = found(tmp_path, "counters:\n  permit:\n    prices: {1-3: 2}\n    tokens: 5")
    assert places(problems) == [("error", "bad-value", 6)]


def test_the_word_counter_stays_free_in_a_ruleset_that_has_none(tmp_path):
    table = "tables:\n  fee: {says: A fee., by: [counter], values: {0-1: 1, 2+: 5}}"
    ruleset = variant(tmp_path, rule("var counters: number = 2\nincome = fee(counters)", more=table))
    assert ruleset.new_game(3, 0).view("Ann").value("income", "Ann", 0) == 5


def test_an_owners_row_has_their_shown_values_and_variables_from_the_start(tmp_path):
    text = """
        shown value score(player: player): number = 2 * held(player, point)
        var player.lives: number = 3
        hidden var player.plan: number = 4
    """
    game = variant(tmp_path, rule(text, more=COUNTERS)).new_game(3, 0, given={"counters": {"Bob": {"point": 6}}})
    assert owner_facts(game.view("Ann"), "Bob") == {"lives": 3, "plan": None, "score": 12}
    assert owner_facts(game.view("Ann"), "Ann") == {"lives": 3, "plan": 4, "score": 0}


def test_the_rules_sheet_gives_the_supply_and_the_track(tmp_path):
    sheet = as_markdown(rules_sheet(variant(tmp_path, COUNTERS)))
    assert (
        "It lets you build. (For sale, cheapest first; 2 spaces at each price of 2-3, 1 space at a price of 9.)"
        in sheet
    )
    assert "3 in the supply" in sheet


def test_a_picture_of_the_position_has_every_counter(tmp_path):
    places = {"plant_counters": {13: {"foreman": 1}}, "city_counters": {"Kiel": {"foreman": 2}}}
    game, _ = after(tmp_path, "give_counters(player, point, 3)", **places)
    scene = view_scene(game.view(None))
    ann, *_ = scene.owners
    assert (ann.held, ann.plants[0].note, scene.notes["Kiel"]) == (["3 points"], "1 foreman", ["2 foremen"])
