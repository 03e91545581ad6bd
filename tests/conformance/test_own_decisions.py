"""Actions, cards and secret answers under the tools that test a ruleset."""

import random

import pytest
from conformance.authoring import check, run, write

import gridrules
from gridrules.conformance.invariants import definitions as invariants
from gridrules.conformance.invariants.trial_games import trials
from gridrules.conformance.scenarios.snapshots import scenario_text
from gridrules.game.inspection import state_of
from gridrules.game.view import View

HEAD = "format: 1\nextends: classic/germany\nplayers: 3\n"


def with_actions(folder, rule, *actions):
    listed = "".join(f"  {each}: {{says: Do it., during: [resources]{more}}}\n" for each, more in actions)
    lines = "".join(f"      {line}\n" for line in rule.splitlines())
    return write(folder / "ruleset.yaml", f"{HEAD}actions:\n{listed}rules:\n  it:\n    says: So.\n    rule: |\n{lines}")


def test_check_names_the_line_of_an_action_that_never_runs_out(folder):
    result = run("check", with_actions(folder, "on beg: pay(player, 1)", ("beg", "")))
    assert result.exit_code == 1
    assert "ruleset.yaml:5:3: error[endless-action]: the action 'beg' can be repeated for ever" in result.output


SWITCH = """var lit: bool = false
on light: lit = true
on douse: lit = false
forbid light when lit
forbid douse when not lit"""
ROUND_AND_ROUND = 'on beg: pay(player, 1)\nturn_over = true when phase == "resources"'


@pytest.mark.parametrize(
    ("rule", "actions", "words"),
    [
        (SWITCH, [("light", ""), ("douse", "")], "'light' and 'douse' can together"),
        (ROUND_AND_ROUND, [("beg", ", limit: 1 each turn")], "'beg' can"),
    ],
)
def test_actions_that_undo_each_other_or_come_round_again_are_endless_too(folder, rule, actions, words):
    assert words in next(trials(gridrules.load(with_actions(folder, rule, *actions)))).failure.message


def test_an_action_that_uses_something_up_is_not_endless(folder):
    ruleset = with_actions(folder, "on tip: charge(player, 1)\nforbid tip when player.money < 30", ("tip", ""))
    assert next(trials(gridrules.load(ruleset))).failure is None


def holding_cards():
    given = {"round": 3, "phase": "resources", "turn": "Ann", "hands": {"Ann": ["windfall"]}}
    return gridrules.load("examples/action-cards").new_game(3, 1, given=given)


def test_a_scenario_from_a_game_expects_a_played_card_to_leave_the_hand(folder):
    game = holding_cards()
    game.play("do play_card windfall")
    text = scenario_text(game, folder, "Played", 1)
    assert "hands: {Ann: []}" in text.rpartition("do play_card")[2]
    assert check(write(folder / "played.yaml", text)).output == "1 passed\n"


def test_a_view_that_shows_a_rivals_card_breaks_an_invariant(monkeypatch):
    game, bot = gridrules.load("examples/action-cards").new_game(3, 1), gridrules.bot("simple")
    while not any(state_of(game).hands):
        game.play(bot.choose(game.view(game.turn)))
    assert invariants.view_hides_secrets(game, random.Random(0)) is None
    monkeypatch.setattr(View, "hand", lambda view, player: state_of(view).hands[view.players.index(player)])
    assert "in: hand" in invariants.view_hides_secrets(game, random.Random(0)).problem.message


def test_a_view_that_shows_a_sealed_bid_breaks_an_invariant(monkeypatch):
    monkeypatch.setattr(View, "fleet", lambda view, player: repr(state_of(view).variables))
    game = gridrules.load("classic/germany", ["fast-bid"]).new_game(3, 1)
    assert "fleet" in invariants.view_hides_secrets(game, random.Random(0)).problem.message
