"""What once left a rule as a traceback. Above all, what was tested for none never reaches the engine as none."""

import pytest
from writing import played, with_rule

import gridrules
from gridrules.game.inspection import state_of

FIRST_REFUSAL = """
procedure pass_round(seller: player, price: number, left: list of player):
    let next = first(left)
    if next != none:
        ask next "Buy it for {price}?":
            sell_to(next, price)
        else:
            pass_round(seller, price, drop(left, 1))
    else:
        sell_to(seller, price)
on plant_offered:
    pass_round(player, amount, [rival for rival in bidders(player) if rival.money >= amount])
"""


def test_a_guess_at_a_questions_locals_keeps_what_was_tested(tmp_path):
    game = with_rule(tmp_path, FIRST_REFUSAL, "players: 3").new_game(3, 0, given={"phase": "auction"})
    game.play("offer 4 4")
    for seed in range(30):
        sample = game.view("Bob").sample(seed)
        sample.play("choose yes")
        assert state_of(sample).plants[1] == (4,)


@pytest.mark.parametrize("bot", ["simple", "strong"])
def test_bots_finish_a_game_of_first_refusal(tmp_path, bot):
    assert played(with_rule(tmp_path, FIRST_REFUSAL, "players: 3\nend_cities: 8"), 3, bot=bot).over


@pytest.mark.parametrize(
    "use", ["sell_to(boss, 1)", "acquire(boss, 13, 1)", "auction(13, 1, [boss])", "size = boss.money", "let x = boss"]
)
def test_a_variable_that_is_cleared_after_its_test_fails_in_its_rule(tmp_path, use):
    text = f"""
        var boss: player or none = none
        var size: number = 0
        procedure dismiss():
            boss = none
        on plant_offered:
            boss = player
            if boss != none:
                dismiss()
                {use}
    """
    game = with_rule(tmp_path, text, "players: 3").new_game(3, 0, given={"phase": "auction"})
    with pytest.raises(gridrules.RuleError, match="became none after it was tested") as failure:
        game.play("offer 4 4")
    assert (failure.value.rule, failure.value.diagnostic.where.line) == ("mine", 15)


def test_the_first_and_last_region_of_the_map_are_regions(tmp_path):
    text = "shown value both: bool = first(map_regions) in regions and last(map_regions) in regions"
    assert with_rule(tmp_path, text).new_game(3, 0, given={}).view(None).variables["both"] is True


def test_an_argument_fails_even_if_the_value_does_not_need_it(tmp_path):
    text = "value fee(share: number): number = 3\non game_start: pay(first(order), fee(1 / (round - 1)))"
    with pytest.raises(gridrules.RuleError, match="divides by zero"):
        with_rule(tmp_path, text).new_game(3, 0)
