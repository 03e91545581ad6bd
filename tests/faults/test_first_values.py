"""A variable that starts from a setting starts from what the rules make of it, and leaves the setting alone."""

import pytest
from click.testing import CliRunner
from faults.checking import found, places, rule
from writing import with_rule

from gridrules.cli.main import cli


@pytest.mark.parametrize(
    "text",
    [
        "start_money = inherited + 30\nvar kitty: number = start_money",
        "var kitty: number = start_money\nstart_money = 80",
        "var kitty: number = start_money reset each turn\nstart_money = 80 when step == 1",
        "value purse: number = start_money\nvar kitty: number = purse\nstart_money = inherited + 30",
        "var kitty: number = start_money\nstart_money = inherited + gift\nvar gift: number = 30",
        "var kitty: number = 80\nvar start_money: number = start_money\n"
        "on game_start:\n    for p in players: pay(p, 30)",
        "start_money = inherited + 30\nvar player.share: number = start_money\nvar kitty: number = 0\n"
        "on game_start:\n    for p in players: kitty = p.share",
    ],
)
def test_the_players_and_the_variable_both_get_80(tmp_path, text):
    view = with_rule(tmp_path, text).new_game(3, 1).view("Ann")
    assert (view.money(), view.variables["kitty"]) == (80, 80)


@pytest.mark.parametrize("command", ["check", "simulate --games 2 --jobs 1", "play --bots simple --log"])
def test_every_command_accepts_it(tmp_path, command):
    text = "start_money = inherited + 30\nvar kitty: number = start_money\non round_end: kitty = kitty + 1"
    with_rule(tmp_path, text, "players: 4")
    result = CliRunner().invoke(cli, [*command.split(), str(tmp_path / "variant.yaml")])
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("first", ["most_cities", "round", "count(cities)", "1 / 0"])
def test_a_first_value_that_needs_a_game_is_refused(tmp_path, first):
    assert places(found(tmp_path, rule(f"var kitty: number = {first}"))) == [("error", "misplaced", 7)]
