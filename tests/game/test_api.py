"""The Python API, as a program uses it."""

import os
import pickle
import subprocess
import sys

import pytest
from writing import played

import gridrules
from gridrules import IllegalMove, Move
from gridrules.model.chance import random_numbers

RULESETS = ["recharged/germany", "recharged/usa", "classic/korea", "classic/japan", "recharged/india"]


@pytest.fixture(scope="module")
def classic():
    return gridrules.load("classic/germany")


def test_the_loop_of_the_manual_plays_a_game_to_its_end():
    rules = gridrules.load("recharged/germany", modules=["default-starting-cities"])
    game, bot = rules.new_game(players=4, seed=7), gridrules.bot("simple", seed=1)
    assert game.winners == []
    while not game.over:
        game.play(bot.choose(game.view(game.turn)))
    assert game.winners == [game.standings[0].player]
    assert max(len(game.view(None).cities(player)) for player in game.players) >= 17
    assert (game.turn, list(game.legal_moves())) == (None, [])


@pytest.mark.parametrize(
    "text", ["offer 3 4", "bid 7", "buy coal 2 via north", "build San Diego via founding", "run 5 coal oil", "pass"]
)
def test_a_move_reads_back_from_its_text(text):
    assert str(Move.parse(text)) == text


@pytest.mark.parametrize(
    "move", ["", "offer", "offer x 3", "bid -1", "dance", 7, None, Move("bid"), Move("offer", [3], 3)]
)
def test_a_malformed_move_is_refused(classic, move):
    with pytest.raises(IllegalMove):
        classic.new_game(3, 1).play(move)


def test_legal_moves_is_a_sequence_of_every_bid(classic):
    moves = classic.new_game(3, 1).legal_moves()
    assert len(moves) == len(list(moves)) == 48 + 47 + 46 + 45
    assert [str(moves[index]) for index in (0, 48, -1)] == ["offer 3 3", "offer 4 4", "offer 6 50"]
    assert "offer 5 50" in moves
    assert "offer 5 51" not in moves


@pytest.mark.parametrize("ruleset", ["classic/germany", "recharged/usa"])
def test_buying_several_tokens_is_all_or_nothing(ruleset):
    position = {"phase": "resources", "plants": {"Cy": [8]}, "money": {"Cy": 6}}
    game = gridrules.load(ruleset).new_game(3, 1, given=position)
    before = game._state.position()
    with pytest.raises(IllegalMove, match="after 4 of the 5: coal costs 2; Cy has only 1"):
        game.play("buy coal 5")
    assert game._state.position() == before
    game.play("buy coal 4")
    assert (game.view("Cy").money(), game.view("Cy").fuel()["coal"]) == (1, 4)


def test_a_view_is_a_snapshot_and_hides_rivals_money(classic):
    game = classic.new_game(3, 1, deal={"order": ["Ann", "Bob", "Cy"]})
    view = game.view("Ann")
    for move in ("offer 3 9", "pass", "pass"):
        game.play(move)
    assert (view.money(), view.plants(), view.turn) == (50, (), "Ann")
    assert (game.view("Ann").money(), game.view("Bob").money("Ann")) == (41, None)
    assert not game.view("Ann").legal_moves()


def test_a_sample_depends_only_on_what_the_viewer_can_see(classic):
    deal = {"order": ["Ann", "Bob", "Cy"], "regions": ["east", "south", "west"]}
    games = [classic.new_game(3, seed, deal=deal, given={"money": {"Bob": seed}}) for seed in (1, 2)]
    assert games[0]._state.piles != games[1]._state.piles
    first, second = (game.view("Ann").sample(5)._state.plain() for game in games)
    assert first == second
    deck = first["piles"][1]
    assert (deck[0], len(deck), deck[-1]) == (13, 27, games[0]._state.piles[1][-1])


def test_a_pickled_view_carries_no_secret(classic):
    game = classic.new_game(3, 1)
    view = pickle.loads(pickle.dumps(game.view("Ann")))
    assert view.market == game.view("Ann").market
    assert view._state.piles[1] != game._state.piles[1]


def test_copy_undo_pickle_and_save_give_the_same_game(classic, tmp_path):
    game = played(classic, rounds=8)
    position, copy = game._state.position(), game.copy()
    copy.play(copy.legal_moves()[0])
    assert game._state.position() == position
    copy.undo()
    game.save(tmp_path / "game.yaml")
    records = [tmp_path / "game.yaml", game.record()]
    for other in (copy, pickle.loads(pickle.dumps(game)), *map(gridrules.load_game, records)):
        assert (other._state.position(), other.record()) == (position, game.record())


def test_saving_never_overwrites_unasked_and_an_interrupted_save_leaves_the_old_file(classic, tmp_path, monkeypatch):
    path = tmp_path / "game.yaml"
    classic.new_game(3, 1).save(path)
    old = path.read_bytes()
    with pytest.raises(gridrules.RulesetError, match="exists"):
        classic.new_game(3, 2).save(path)

    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(os, "fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        classic.new_game(3, 2).save(path, overwrite=True)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (old, [path])


@pytest.mark.parametrize("players", [1, 7, ["Ann", "Ann"], ["Ann", "expect"], ["Ann", "Trust"], ["Ann", "\x1b[2J"]])
def test_wrong_players_are_refused(players):
    with pytest.raises(gridrules.RulesetError, match="player"):
        gridrules.load("recharged/usa").new_game(players)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_quick_searches_agree_with_the_list_of_legal_moves(ruleset):
    game, bot = gridrules.load(ruleset).new_game(3, 2), gridrules.bot("simple", 2)
    while game.turn:
        view = game.view(game.turn)
        options = view.legal_moves().options
        assert view.may_pass == ("pass" in view.legal_moves())
        searches = {
            "build": (view.cheapest_house(), [each for each in options if each.verb == "build" and not each.via]),
            "buy": (view.cheapest_fuel(view.supply), [each for each in options if each.verb == "buy"]),
            "run": (view.first_run(view.plants()), [each for each in options if each.verb == "run"]),
        }
        for found, listed in searches.values():
            assert (found in listed and view.cost(found) == min(map(view.cost, listed))) if listed else found is None
        for plant in view.market:
            bids = [
                each for each in options if each.verb in ("offer", "bid") and plant == (each.what or view.lot.plant)
            ]
            assert view.least_bid(plant) == (bids[0].at(bids[0].amounts[0]) if bids else None)
        game.play(bot.choose(view))


def test_the_generator_is_shake_128_of_the_seed_and_counter():
    # The first eight bytes of `printf 1/0 | openssl dgst -shake128`.
    assert random_numbers(1, 0, 1)[0].to_bytes(8, "little").hex() == "134a37e9c9968347"


def test_a_seed_gives_the_same_game_in_any_process(tmp_path):
    for hash_seed in "01":
        command = ["play", "recharged/japan", "--players", "2", "--seed", "3", "--bots", "simple,random"]
        command += ["--max-rounds", "12", "--save", f"{hash_seed}.yaml"]
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
        subprocess.run([sys.executable, "-m", "gridrules", *command], cwd=tmp_path, env=environment, check=False)
    assert (tmp_path / "0.yaml").read_bytes() == (tmp_path / "1.yaml").read_bytes()


def test_a_search_for_fuel_takes_one_name_and_refuses_an_unknown_one(classic):
    view = classic.new_game(3, 1, given={"phase": "resources", "plants": {"Cy": [4]}}).view("Cy")
    assert str(view.cheapest_fuel("coal", 2)) == "buy coal 2"
    with pytest.raises(ValueError, match="no fuel called 'gold'"):
        view.cheapest_fuel(["gold"])


@pytest.mark.parametrize("name", ["random", "simple", "strong"])
def test_a_bot_asked_out_of_turn_says_so(classic, name):
    waiting = classic.new_game(3, 1, given={}).view("Bob")
    for view in (waiting, played(classic).view("Ann")):
        with pytest.raises(ValueError, match="not the viewer's turn"):
            gridrules.bot(name).choose(view)
