"""No built-in rule keeps an author's handler from running, and `check` tells where another file's rule can."""

import pytest
from faults.checking import found, places, rule
from writing import played, variant, with_rule, write

import gridrules
from gridrules.language.syntax import descendants, parse
from gridrules.ruleset.layers import built_in_ids
from gridrules.ruleset.merging import merge

COUNTING = """
    var updates: number = 0
    var rounds: number = 0
    on market_update: updates = updates + 1
    on round_end: rounds = rounds + 1
"""
STEP_3_ON_TOP = {"step": 2, "phase": "bureaucracy", "turn": "Cy", "market": [20, 21, 24, 25, 26, 29, 30, 31]}


def after_drawing_step_3(folder):
    given = STEP_3_ON_TOP | {"deck": ["step3", 40]}
    record = {"format": 1, "ruleset": str(folder / "variant.yaml"), "players": ["Ann", "Bob", "Cy"], "given": given}
    return gridrules.load_game(record | {"play": [{"Cy": "pass"}]}).view(None)


def test_a_handler_runs_when_benelux_buries_nothing(tmp_path):
    with_rule(tmp_path, COUNTING, extends="classic/benelux")
    assert after_drawing_step_3(tmp_path).variables["updates"] == 1


def test_a_handler_runs_when_old_plants_retire(tmp_path):
    variables = played(with_rule(tmp_path, COUNTING, extends="examples/no-steps"), rounds=6).view(None).variables
    assert variables["updates"] == variables["rounds"] == 6


@pytest.mark.parametrize(
    ("board", "name"),
    [
        ("classic/benelux", "bury-highest"),
        ("classic/benelux", "lowest-plant-leaves"),
        ("examples/no-steps", "bury-highest"),
        ("examples/no-steps", "old-plants-retire"),
    ],
)
def test_either_half_of_the_market_update_can_be_disabled(tmp_path, board, name):
    assert played(variant(tmp_path, f"disable: [{name}]", extends=board), rounds=2).round == 3


def _rules_with_fewest_players(name):
    ruleset = gridrules.load(name)
    return merge(ruleset._stack, ruleset.player_counts[0]).rules


def test_no_built_in_rule_stops():
    rules = {each for name in built_in_ids() for each in _rules_with_fewest_players(name)}
    assert [each.name for each in rules if any(node.kind == "stop" for node in descendants(parse(each)))] == []


@pytest.mark.parametrize(
    ("inherited", "more", "warned"),
    [
        ("on round_end:\n    if round > 2: stop", "", True),
        ("on round_start, round_end when round > 2: stop", "", True),
        ("on round_end: stop", "    before: theirs", False),
        ("on round_start: stop", "", False),
        ("on round_end:\n    ask first(order): stop", "", False),
        ("procedure leave(): stop\non round_end: leave()", "", False),
    ],
)
def test_check_warns_of_an_inherited_stop(tmp_path, inherited, more, warned):
    write(tmp_path, "parent.yaml", "format: 1\nextends: classic/germany\n" + rule(inherited, "theirs"))
    diagnostics = found(tmp_path, rule("on round_end: shuffle(deck)", more=more), extends="parent.yaml")
    assert places(diagnostics) == [("warning", "skipped-handler", 7)] * warned
    assert all("'theirs'" in each.message and "before: theirs" in each.help for each in diagnostics)
