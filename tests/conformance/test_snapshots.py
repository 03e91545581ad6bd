from pathlib import Path

import pytest
from ruleset_sample import one_edition_each

import gridrules
from gridrules.conformance.scenarios.runner import run_record
from gridrules.conformance.scenarios.snapshots import position_of, positions_of, scenario_text
from gridrules.game.records.reader import as_record, resume
from gridrules.source.yaml_reader import parse_yaml_documents


def played(name, players, modules=(), moves=5000):
    game = gridrules.load(name, modules).new_game(players, seed=players)
    bots = [gridrules.bot("simple", 1)] * 4 + [gridrules.bot("random", 1)]
    for count in range(moves):
        if not game.over:
            game.play(bots[count % len(bots)].choose(game.view(game.turn)))
    return game


def round_trip(game, moves=0):
    record = as_record(parse_yaml_documents(scenario_text(game, Path(), "A position", moves), "scenario.yaml")[0])
    assert run_record(record, game.ruleset) == []
    assert position_of(resume(record, game.ruleset)._state) == position_of(game._state)
    return record


def moves_in(record):
    return [line.move for line in record.lines if line.kind == "move"]


def check_positions(positions):
    for game in positions:
        record = round_trip(game)
        if game.view(None).decision in ("buy", "build", "run"):
            assert "given" in record.data and not moves_in(record)


def test_positions_round_trip_with_an_automatic_owner_and_questions():
    positions = positions_of(played("recharged/usa", 2))
    check_positions([*positions[:12], *positions[12::19], positions[-1]])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "players", "modules"),
    [
        ("recharged/germany", 2, ["default-starting-cities"]),
        ("classic/benelux", 5, []),
        ("recharged/korea", 3, []),
        ("classic/japan", 4, []),
        ("recharged/india", 3, []),
        ("classic/china", 3, []),
        ("examples/easy-credit", 3, []),
    ],
)
def test_every_position_of_a_game_round_trips(name, players, modules):
    check_positions(positions_of(played(name, players, modules)))


@pytest.mark.slow
@pytest.mark.parametrize("name", one_edition_each(1))
def test_positions_round_trip_on_every_ruleset(name):
    positions = positions_of(played(name, min(3, max(gridrules.load(name).player_counts))))
    check_positions([*positions[::23], positions[-1]])


def test_in_the_middle_of_an_auction_it_backs_up_to_the_offer():
    game = gridrules.load("classic/germany").new_game(3, seed=1)
    for move in ("offer 3 3", "pass", "pass", "offer 4 4", "bid 5"):
        game.play(move)
    record = round_trip(game)
    assert moves_in(record) == ["offer 4 4", "bid 5"]
    assert list(record.data["given"]["plants"].values()) == [[3]]


def test_moves_that_are_kept_carry_the_shuffle_that_they_set_off():
    game = played("classic/germany", 3)
    shuffled = next(each for each in positions_of(game) if each._state.outcomes == game._state.outcomes)
    record = round_trip(shuffled, moves=2)
    assert record.data["deal"] == {"shuffles": game.record()["deal"]["shuffles"]}
