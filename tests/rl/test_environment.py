"""The PettingZoo environment."""

import random
import sys
from functools import cache

import pytest

import gridrules
from gridrules import rl
from gridrules.game.moves import Bids

np = pytest.importorskip("numpy", reason="needs the rl extra")
conformance = pytest.importorskip("pettingzoo.test", reason="needs the rl extra")

load = cache(gridrules.load)
BOARDS = [("recharged/korea", 4), ("classic/japan", 3), ("recharged/germany", 2), ("examples/easy-credit", 5)]
BOARDS += [("examples/workers", 3), ("examples/companies", 3)]
ODD = """
format: 1
name: Odd
extends: classic/usa
rules:
  odd:
    says: Questions of every kind, hungry hybrids, round bids and a secret.
    rule: |
      hidden var player.secret: number = 0
      var friend: player or none = none
      var city.levy: number = 3
      on auction_start:
          for player in order:
              ask player for optional amount in numbers(round * 500, round * 500 + 7):
                  player.secret = amount
              ask player for other in players:
                  friend = other
              ask player for plant in market:
                  pay(player, 1)
      fuel_needed = inherited + round % 2
      forbid bid when amount % 5 != 0
"""


@pytest.fixture(scope="module")
def odd(tmp_path_factory):
    path = tmp_path_factory.mktemp("rl") / "odd.yaml"
    path.write_text(ODD)
    return gridrules.load(path)


def started(ruleset="recharged/germany", players=4, seed=1, **options):
    env = rl.env(load(ruleset) if isinstance(ruleset, str) else ruleset, players, **options)
    env.reset(seed=seed)
    return env


def part(env, agent, name):
    return list(env.observe(agent)["observation"][env.observation_layout[name]])


@pytest.mark.parametrize(("ruleset", "players"), BOARDS)
def test_pettingzoo_s_own_tests_pass(ruleset, players):
    conformance.api_test(rl.env(load(ruleset), players, max_rounds=3), num_cycles=200)
    conformance.seed_test(lambda: rl.env(load(ruleset), players), num_cycles=25)


def assert_every_move_is_reachable(env, rounds):
    choose, names, game = random.Random(1).choice, {}, env.game
    while not game.over and game.round <= rounds:
        actions, moves = env.legal_actions(), game.legal_moves()
        assert len(actions) == len(moves) and set(actions.values()) == set(moves)
        for action, move in actions.items():
            names[env.action_names[action]] = move
        option = choose(moves.options)
        move = option.at(option.amounts[0]) if isinstance(option, Bids) else option
        env.step(next(action for action in actions if actions[action] == move))
    return names


@pytest.mark.parametrize(
    ("ruleset", "players", "example"),
    [
        ("recharged/korea", 4, "buy coal via north"),
        ("classic/japan", 3, " via founding"),
        ("recharged/germany", 2, "choose "),
        ("examples/natural-gas", 3, "choose "),
        ("classic/india", 6, " coal oil"),
        ("examples/workers", 3, "do hire"),
        ("examples/companies", 3, "choose Northern Light"),
    ],
)
def test_every_legal_move_has_an_action_of_its_own(ruleset, players, example):
    names = assert_every_move_is_reachable(started(ruleset, players, bid_steps=range(150)), 6)
    assert any(example in name for name in names)


def test_so_it_has_with_odd_questions_bids_and_plants(odd):
    env = started(odd, 6, bid_steps=range(150))
    names = assert_every_move_is_reachable(env, 6)
    assert {"choose #8", "choose player_2", "choose 10", "bid +1"} <= set(names)
    assert {"run 5 coal coal oil", "run 5 oil oil"} <= set(env.action_names)
    assert part(env, "player_3", "var:levy") == [3] * 42


def test_bids_go_by_steps_from_the_least():
    env = started("classic/germany", bid_steps=[0, 3, 100])
    offers = {env.action_names[action]: str(move) for action, move in env.legal_actions().items() if move.what == 4}
    assert offers == {"offer 4 +0": "offer 4 4", "offer 4 +3": "offer 4 7"}


def test_the_actions_and_the_layout_depend_on_no_seed():
    one, other = started(seed=1), started(seed=2)
    assert one.game.view(None).regions != other.game.view(None).regions
    assert (one.action_names, one.observation_layout) == (other.action_names, other.observation_layout)
    assert one.action_names[0] == "pass"


def test_only_the_agent_to_move_has_a_mask():
    env = started()
    masks = {agent: list(np.flatnonzero(env.observe(agent)["action_mask"])) for agent in env.agents}
    assert masks == {agent: sorted(env.legal_actions()) if agent == env.game.turn else [] for agent in env.agents}


def test_an_observation_shows_nothing_hidden(odd):
    env = started(odd, 3)
    agent = env.agent_selection
    for move in ("choose 503", "choose player_0", "choose 3", "choose 505"):
        env.step(move)
    before = env.observe(agent)["observation"]
    assert (part(env, agent, "money"), part(env, agent, "var:secret")) == ([51, -1, -1], [503, 0, 0])
    env.unwrapped.game = env.game.view(agent).sample(5)
    assert np.array_equal(env.observe(agent)["observation"], before)


def test_an_illegal_action_is_refused_and_changes_nothing():
    env = started()
    for action in (0, -1, len(env.action_names), "bid 3"):
        with pytest.raises(gridrules.IllegalMove):
            env.step(action)
    assert env.game.moves == []


def outcomes(env):
    bot, found = gridrules.bot("simple"), {}
    for agent in env.agent_iter():
        _, reward, terminated, truncated, _ = env.last(observe=False)
        found[agent] = reward, terminated, truncated
        env.step(None if terminated or truncated else bot.choose(env.game.view(agent)))
    return found


def test_the_winner_gets_the_reward_and_a_new_game_can_follow():
    env = started(render_mode="ansi")
    found, (winner,) = outcomes(env), env.game.winners
    assert found == {agent: (float(agent == winner), True, False) for agent in env.possible_agents}
    assert f"1. {winner}" in env.render()
    env.reset()
    assert env.last(observe=False)[1:4] == (0, False, False) and env.game.round == 1


def test_a_long_game_is_truncated():
    env = started(max_rounds=2)
    assert outcomes(env) == dict.fromkeys(env.possible_agents, (0, False, True))
    assert env.game.round == 3


@pytest.mark.parametrize("options", [{"bid_steps": [1]}, {"bid_steps": []}, {"max_rounds": 0}, {"render_mode": "3d"}])
def test_a_bad_option_is_named(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        rl.env("recharged/germany", **options)


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(ImportError, match=r"pip install .\.\[rl\]"):
        rl.env("recharged/germany")


def at(given, ruleset, modules=()):
    env = started(gridrules.load(ruleset, modules), 3)
    env.unwrapped.game = env.game.ruleset.new_game(env.possible_agents, 1, given=given)
    return env


def test_a_number_is_chosen_by_its_place_even_if_a_plant_has_that_number():
    given = {"round": 2, "phase": "auction", "turn": "player_0", "market": [*range(20, 28)], "money": {"player_0": 22}}
    env = at(given, "classic/germany", ["fast-bid", "transformer-station"])
    env.step("offer 20 20")
    assert [env.action_names[action] for action in env.legal_actions()] == ["choose #1", "choose #2", "choose #3"]


def test_an_actions_choices_and_a_questions_figures_are_observed_from_the_agents_seat():
    given = {"round": 5, "step": 2, "phase": "trade", "turn": "player_1", "plants": {"player_1": [4, 13]}}
    env = at(given, "examples/trading")
    env.step("do sell_plant 4 player_2")
    assert part(env, "player_1", "question_figures") == [1, 1, -1]  # the second plant, and the next seat
    assert part(env, "player_0", "question_figures") == [-1, -1, -1]
    env.step("choose 20")
    assert part(env, "player_2", "question_figures") == [2, 1, 20]


def test_a_face_down_card_is_counted_but_not_named():
    env = at({"round": 3, "phase": "build", "hands": {"player_0": ["permit"]}}, "examples/action-cards")
    assert [sum(part(env, agent, "hands")) for agent in env.possible_agents] == [1, 0, 0]
    assert part(env, "player_1", "hand_sizes") == [0, 0, 1]


def test_counters_and_the_owner_to_move_are_observed():
    env = started("examples/companies", 3)
    given = {"phase": "build", "counters": {"player_1": {"south_share": 2}}}
    env.unwrapped.game = env.game.ruleset.new_game(env.possible_agents, 0, given=given)
    seen = env.unwrapped.observe("player_1")["observation"]
    parts = {name: list(seen[part]) for name, part in env.observation_layout.items()}
    assert (parts["turn"], parts["actor"]) == ([1, 0, 0, 0, 0], [0, 0, 0, 0, 1])
    assert (parts["counter:south_share:owners"], parts["counter:south_share:supply"]) == ([2, 0, 0, 0, 0], [8, 8])
