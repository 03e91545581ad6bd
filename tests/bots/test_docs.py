"""The examples in docs/api.md run as they are printed."""

import re
from pathlib import Path

import pytest

import gridrules

PAGE = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")


def run_example(name):
    (code,) = re.findall(rf"```python\n# {name}\n(.*?)```", PAGE, re.DOTALL)
    names = {}
    exec(code, names)
    return names


def test_the_thrifty_bot_plays_a_game_without_raising():
    bot = run_example("thrifty.py")["Thrifty"](seed=1)
    game = gridrules.load("recharged/germany").new_game(3, 1)
    while not game.over:
        game.play(bot.choose(game.view(game.turn)))
    assert {move.verb for _, move in game.moves} & {"offer", "bid"} == {"offer"}


def test_the_searcher_finds_the_plant_that_wins():
    given = {
        "round": 10,
        "step": 3,
        "phase": "auction",
        "turn": "Ann",
        "waiting": ["Ann"],
        "market": [19, 21, 23, 24, 28, 50],
        "money": {"Ann": 50},
        "cities": {"Ann": 17, "Bob": 14},
        "plants": {"Ann": [13, 18, 27], "Bob": [22, 33, 37]},
    }
    game = gridrules.load("classic/usa").new_game(["Ann", "Bob", "Cy"], 1, given=given)
    # Bob powers 10. Ann keeps 5 of her 6, so only plant 50 puts her ahead, and she has just the money for it.
    assert str(run_example("searcher.py")["Searcher"](seed=1).choose(game.view("Ann"))) == "offer 50 50"


def test_the_episode_runs_to_its_end():
    pytest.importorskip("pettingzoo", reason="needs the rl extra")
    env = run_example("episode.py")["env"]
    assert env.agents == [] and env.game.round > 1
