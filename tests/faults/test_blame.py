"""Where a built-in rule fails over an author's change, the author's line is named."""

import pytest
from faults.checking import rule
from writing import played, variant

import gridrules

WIND_FOR_THE_TRUST = "on game_start: move 13 to trust"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (rule(f"income = inherited + 1\nfuel_needed = 1 when plant.number == 13\n{WIND_FOR_THE_TRUST}"), 8),
        (rule("fuel_needed = 21"), 7),
        (rule("first_slot = 10 / (round - 1)"), 7),
    ],
)
def test_the_authors_rule_is_blamed(tmp_path, text, line):
    with pytest.raises(gridrules.RuleError) as caught:
        played(variant(tmp_path, text + "players: 2", extends="recharged/germany"), players=2)
    assert caught.value.rule == "mine"
    assert caught.value.diagnostic.where[:2] == (str(tmp_path / "variant.yaml"), line)


def test_the_authors_setting_is_blamed(tmp_path):
    text = "start_money: 1000000000\n" + rule(
        "on stock_markets: pay(first(order), 1)", more="    before: starting-money"
    )
    with pytest.raises(gridrules.RuleError) as caught:
        variant(tmp_path, text).new_game(3, 1)
    assert caught.value.diagnostic.where[:2] == (str(tmp_path / "variant.yaml"), 3)
