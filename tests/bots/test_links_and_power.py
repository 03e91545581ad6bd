"""The bots under rules of links and power."""

import pytest
from writing import played, with_rule

import gridrules

EXAMPLES = ["owned-lines", "link-tiles", "city-demand", "batteries"]


def turn_of_strong(ruleset, phase, **own):
    """The moves of Ann's whole turn."""
    given = {"phase": phase, "turn": "Ann", "step": 3, "round": 6}
    given |= {key: value if isinstance(value, dict) else {"Ann": value} for key, value in own.items()}
    game, bot = ruleset.new_game(3, 1, given=given), gridrules.bot("strong", seed=1)
    while game.turn == "Ann" and game.phase == phase:
        game.play(bot.choose(game.view("Ann")))
    return [str(move) for _, move in game.moves]


@pytest.mark.parametrize("example", EXAMPLES)
def test_strong_finishes_a_game(example):
    assert played(gridrules.load(f"examples/{example}"), 3, rounds=30, bot="strong").over


def test_strong_takes_the_path_that_pays_no_rival():
    """All that she can afford is Münster, for 12 and 10 by either path."""
    ruleset = gridrules.load("examples/owned-lines")
    full = {city: ["Bob", "Cy"] for city in ("Düsseldorf", "Essen", "Duisburg", "Dortmund", "Aachen")}
    given = {"houses": full, "owner": {"Köln - Dortmund": "Bob"}, "cities": {"Ann": ["Köln"]}, "money": {"Ann": 22}}
    given |= {"phase": "build", "turn": "Ann", "step": 2, "plants": {"Ann": [44]}}
    view = ruleset.new_game(3, 1, given=given).view("Ann")
    assert str(gridrules.bot("strong", seed=1).choose(view)) == "build Münster via Köln - Düsseldorf - Essen"


def test_strong_lights_a_big_city_only_where_that_pays():
    """With 4 power, Berlin and one more pay 51, and three small ones 44. With 3, Berlin alone pays 40."""
    ruleset, cities = gridrules.load("examples/city-demand"), ["Berlin", "Kiel", "Halle", "Erfurt"]
    assert turn_of_strong(ruleset, "bureaucracy", cities=cities, plants=[33]) == ["run 33", "light Berlin", "pass"]
    assert turn_of_strong(ruleset, "bureaucracy", cities=cities, plants=[27]) == ["run 27", "pass"]


def test_strong_runs_a_cheap_plant_only_to_charge_its_battery():
    own = {"cities": 4, "plants": [29, 33], "fuel": {"Ann": {"coal": 1}}}
    assert turn_of_strong(gridrules.load("recharged/germany"), "bureaucracy", **own) == ["run 33", "pass"]
    assert "run 29 coal" in turn_of_strong(gridrules.load("examples/batteries"), "bureaucracy", **own)


def test_strong_goes_on_running_plants_after_a_question(tmp_path):
    rule = """
        power_capacity = output + 1
        on plant_run:
            ask player "Which city?" for city in cities:
                pay(player, 1)
    """
    moves = turn_of_strong(with_rule(tmp_path, rule), "bureaucracy", cities=9, plants=[27, 33])
    assert {"run 27", "run 33"} <= set(moves)
