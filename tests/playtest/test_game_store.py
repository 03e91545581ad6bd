"""Stored games save time, and never change a result."""

import zipfile
from dataclasses import replace

import pytest
from playtest.playtesting import batch_of, variant

from gridrules.playtest.running import game_store
from gridrules.playtest.running.batch_runner import BatchRunner
from gridrules.playtest.running.game_store import store_key, trim

TINY = "end_cities: 2\nstep_2_cities: 1\n"
GAMES = 3


@pytest.fixture(scope="module")
def batch(tmp_path_factory):
    return batch_of(variant(tmp_path_factory.mktemp("rules"), TINY), games=GAMES, bots=["strong", "simple", "simple"])


def play(batch, store):
    """The results and rows, and how many games came from the store."""
    runner, rows = BatchRunner(1, store=store), []
    return (runner.play(batch, "", rows.extend), rows), runner.reused


def test_stored_games_are_not_played_again_and_a_longer_batch_adds_to_them(batch, tmp_path):
    fresh, _ = play(batch, None)
    assert [play(batch, tmp_path) for _ in range(2)] == [(fresh, 0), (fresh, GAMES)]
    longer = replace(batch, games=GAMES + 1)
    assert play(longer, tmp_path) == (play(longer, None)[0], GAMES)


def test_the_base_is_reused_beside_another_variant(batch, tmp_path):
    play(batch, tmp_path)
    other = batch_of(variant(tmp_path, TINY + "start_money: 60\n"), games=0).rulesets
    pair = replace(batch, rulesets=(*other, *batch.rulesets))
    assert play(pair, tmp_path) == (play(pair, None)[0], GAMES)


def with_games(path, change):
    with zipfile.ZipFile(path) as archive:
        games = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, packed in change(games).items():
            archive.writestr(name, packed)


DAMAGE = {
    "empty": lambda path: path.write_bytes(b""),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:-300]),
    "a byte is wrong": lambda path: path.write_bytes(path.read_bytes()[:99] + b"\0\xff" + path.read_bytes()[101:]),
    "no games in it": lambda path: with_games(path, lambda games: dict.fromkeys(games, b"nonsense")),
    "games swapped": lambda path: with_games(
        path, lambda games: dict(zip(games, reversed(games.values()), strict=True))
    ),
    "a folder": lambda path: (path.unlink(), path.mkdir()),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_what_is_damaged_is_played_again(batch, tmp_path, damage):
    fresh, _ = play(batch, tmp_path)
    DAMAGE[damage](*tmp_path.iterdir())
    results, reused = play(batch, tmp_path)
    assert results == fresh and reused < GAMES


def test_a_file_of_other_games_under_the_right_name_is_not_believed(batch, tmp_path):
    play(replace(batch, seed=1), tmp_path)
    next(tmp_path.iterdir()).rename(tmp_path / f"{store_key(batch, 0)}.zip")
    assert play(batch, tmp_path) == (play(batch, None)[0], 0)


def test_the_key_changes_with_all_that_a_game_depends_on(batch, tmp_path, monkeypatch):
    def with_rule(name, amount):
        text = f"{TINY}rules:\n  {name}: {{says: A gift., rule: 'on round_end: pay(first(order), {amount})'}}\n"
        return replace(batch, rulesets=batch_of(variant(tmp_path, text), games=0).rulesets)

    changes = [{"seed": 1}, {"max_rounds": 9}, {"bots": ("strong",) * 3}, {"counts_rules": False}]
    batches = [batch, *(replace(batch, **change) for change in [*changes, {"challengers": ("strong+rush",)}])]
    batches += [with_rule("gift", 1), with_rule("gift", 2), with_rule("present", 1)]
    keys = [store_key(other, 0) for other in batches]
    monkeypatch.setattr(game_store, "engine_digest", lambda: "a later version")
    assert len({*keys, store_key(batch, 0)}) == len(batches) + 1


def test_the_games_of_a_users_own_bot_are_never_stored(batch):
    assert not replace(batch, bots=("strong", "mine:Bot")).is_worth_storing(0)


def test_the_store_keeps_to_its_size(batch, tmp_path, monkeypatch):
    play(batch, tmp_path)
    monkeypatch.setattr(game_store, "MOST_BYTES", 10)
    trim(tmp_path)
    assert not list(tmp_path.iterdir())
