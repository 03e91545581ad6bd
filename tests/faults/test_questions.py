"""Questions that leave no loophole."""

import re
from pathlib import Path

import pytest
from faults.checking import found, places, rule
from writing import with_rule

import gridrules

MANUAL = (Path(__file__).parents[2] / "docs" / "language.md").read_text("utf-8")


def test_the_manuals_offer_is_made_only_to_those_who_can_pay(tmp_path):
    (example,) = (text for text in re.findall(r"```text\n(.*?)```", MANUAL, re.S) if "spare token" in text)
    for money, asked in ((3, False), (4, True)):
        rules = with_rule(tmp_path, example.replace("round_end", "game_start"), f"start_money: {money}")
        assert ("choose yes" in map(str, rules.new_game(3, 1).legal_moves())) == asked


LEVY = """
    on game_start:
        ask first(players) "Scrap which?" for {optional} own in {options}:
            move own to box
        {otherwise}:
            charge(first(players), 10)
"""
OWN = "[plant for plant in plants if any(p has plant for p in players)]"


def levy(otherwise, optional="optional", options=OWN):
    return LEVY.format(otherwise=otherwise, optional=optional, options=options)


def test_a_plain_else_is_skipped_with_its_question(tmp_path):
    view = with_rule(tmp_path, levy("else")).new_game(3, 1).view("Ann")
    assert (view.question, view.money()) == (None, 50)


@pytest.mark.parametrize("bot", ["simple", "strong", "random"])
@pytest.mark.parametrize(
    "text",
    [
        levy("else or none"),
        levy("else or none", optional=""),
        levy("else or none", options="[plant(3)]") + "    forbid choose, decline",
    ],
)
def test_else_or_none_runs_when_nothing_can_be_chosen(tmp_path, text, bot):
    game = with_rule(tmp_path, text).new_game(3, 1)
    assert list(map(str, game.legal_moves())) == ["pass"]
    game.play(gridrules.bot(bot).choose(game.view("Ann")))
    assert game.view("Ann").money() == 40


def test_else_or_none_does_not_make_a_question_optional(tmp_path):
    game = with_rule(tmp_path, levy("else or none", "", "[plant(3)]")).new_game(3, 1)
    assert list(map(str, game.legal_moves())) == ["choose 3"]


def test_check_hints_at_else_or_none(tmp_path):
    diagnostics = found(tmp_path, rule(levy("else")))
    assert places(diagnostics) == [("warning", "skipped-else", 8)]
    assert "`else or none:`" in diagnostics[0].help
    assert found(tmp_path, rule(levy("else or none"))) == found(tmp_path, rule(levy("else", options="plants"))) == []
