"""However the games are shared out, and whatever happens to the workers, each is counted once."""

import json
import os
import signal
import time
from collections import Counter
from dataclasses import replace

import psutil
import pytest
from playtest.playtesting import LOGGING_BOT, batch_of, logged_players, played, reported, start, variant

from gridrules.playtest.running.playing import BatchPlayer
from gridrules.playtest.running.scheduling import BatchRun

posix = pytest.mark.skipif(os.name != "posix", reason="sends signals to a process group")


class Careless:
    """Plays each share on a new host, gives the newest back first, and loses the third."""

    capacity = 3

    def __init__(self, batch):
        self.batch, self.out, self.collected = batch, [], 0

    def submit(self, share):
        self.out.append(share)

    def collect(self):
        share, self.collected = self.out.pop(), self.collected + 1
        return share, None if self.collected == 3 else BatchPlayer(self.batch).play(share)

    def close(self):
        pass


def test_results_do_not_depend_on_who_played_what(tmp_path):
    batch = batch_of(variant(tmp_path), variant(tmp_path, "end_cities: 4\n", "other"), games=6)
    report, rows = played(batch)
    shuffled_rows = []
    shuffled = reported(batch, BatchRun(batch, shuffled_rows.extend).play(Careless(batch)))
    assert json.dumps(shuffled) == json.dumps(report)
    assert shuffled_rows == rows
    assert [row.game for row in rows] == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]
    assert rows[0].seed == rows[1].seed != rows[2].seed


def test_two_processes_give_what_one_does(tmp_path):
    batch = batch_of(variant(tmp_path), games=6)
    assert played(batch, jobs=2) == played(batch, jobs=1)


def test_each_bot_takes_each_seat_equally_often():
    batch = batch_of(games=12, bots="abcd")
    assert set(Counter(seat for index in range(12) for seat in enumerate(batch.seating(index))).values()) == {3}


def test_neighbouring_batches_share_no_games():
    batch = batch_of(games=1000)
    assert len({replace(batch, seed=seed).game_seed(index) for seed in (-1, 0, 1) for index in range(1000)}) == 3000


@posix
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_reports_the_games_so_far_and_leaves_no_process(tmp_path, jobs):
    (tmp_path / "mine.py").write_text(LOGGING_BOT)
    options = ["--bots", "mine:Logging", "--games", 10**6, "--jobs", jobs, "--json", "--csv", "games.csv"]
    process = start(tmp_path, variant(tmp_path), *options)
    try:
        players = set(logged_players(tmp_path, 8))
        os.killpg(process.pid, signal.SIGINT)
        output, errors = process.communicate(timeout=60)
    finally:
        process.kill()
    report = json.loads(output)
    assert (process.returncode, report["games_asked"]) == (130, 10**6)
    assert 0 < report["games"] == report["finished"] == len((tmp_path / "games.csv").read_text().splitlines()) - 1
    assert "Traceback" not in errors
    assert not any(map(psutil.pid_exists, players))


@posix
@pytest.mark.slow
def test_a_killed_worker_loses_no_games(tmp_path):
    (tmp_path / "mine.py").write_text(LOGGING_BOT)
    options = [variant(tmp_path), "--bots", "mine:Logging", "--games", 150, "--json"]
    process = start(tmp_path, *options, "--jobs", 2)
    os.kill(logged_players(tmp_path, 10)[-1], signal.SIGKILL)
    output, _ = process.communicate(timeout=300)
    assert process.returncode == 0
    assert len(set(logged_players(tmp_path, 150))) == 3
    assert output == start(tmp_path, *options, "--jobs", 1).communicate(timeout=300)[0]


@posix
@pytest.mark.slow
def test_workers_end_when_their_parent_is_killed(tmp_path):
    (tmp_path / "mine.py").write_text(LOGGING_BOT)
    process = start(tmp_path, variant(tmp_path), "--bots", "mine:Logging", "--games", 10**6, "--jobs", 2)
    workers = [psutil.Process(pid) for pid in set(logged_players(tmp_path, 8))]
    process.kill()
    process.communicate(timeout=60)  # the workers hold its pipes for as long as they live
    time.sleep(0.5)
    assert all(not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE for worker in workers)


@posix
def test_a_game_that_kills_its_worker_fails_alone(tmp_path, monkeypatch):
    deadly = batch_of(games=1).game_seed(3)
    source = f"""
import os, gridrules
def Deadly(seed):
    if seed // 8 == {deadly}:
        os._exit(9)
    return gridrules.bot("simple", seed)
"""
    (tmp_path / "deadly_bot.py").write_text(source)
    monkeypatch.chdir(tmp_path)
    report, rows = played(batch_of(variant(tmp_path), games=5, bots=["deadly_bot:Deadly"] * 4), jobs=2)
    assert [row.result for row in rows] == ["finished", "finished", "finished", "failed", "finished"]
    assert [(each["seed"], each["error"]["code"]) for each in report["failures"]] == [(deadly, "worker-died")]
