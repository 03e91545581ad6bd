"""Batches on a real Dask scheduler and workers, all on this computer."""

import json
import os
import signal
import socket
import subprocess
import sys
import time

import pytest
from playtest.playtesting import LOGGING_BOT, SHORT, batch_of, logged_players, start, variant

from gridrules.playtest.running import cluster
from gridrules.playtest.running.batch_runner import BatchRunner
from gridrules.playtest.running.scheduling import Abandoned, BatchRun

pytest.importorskip("distributed", reason="the cluster extra is not installed")
pytestmark = pytest.mark.slow

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class LocalCluster:
    """Its workers run in a folder of their own, which holds the bot but no ruleset."""

    def __init__(self, folder):
        self.folder, self.processes = folder, []
        folder.mkdir()
        (folder / "mine.py").write_text(LOGGING_BOT)
        self.scheduler = self._start("scheduler", *LOOPBACK, "--port", "0", "--scheduler-file", "scheduler.json")

    def _start(self, *arguments):
        command = [sys.executable, "-m", "dask", *arguments]
        self.processes.append(subprocess.Popen(command, cwd=self.folder, stderr=subprocess.DEVNULL))
        return self.processes[-1]

    @property
    def address(self):
        file, deadline = self.folder / "scheduler.json", time.monotonic() + 120
        while not (file.exists() and file.read_text().endswith("}")):
            assert time.monotonic() < deadline, "the scheduler never started"
            time.sleep(0.1)
        return json.loads(file.read_text())["address"]

    def add_workers(self, count):
        from distributed import Client

        for _ in range(count):
            self._start("worker", self.address, *LOOPBACK, "--nthreads", "2", "--no-nanny", "--local-directory", ".")
        with Client(self.address, set_as_default=False) as client:
            client.wait_for_workers(count, timeout=120)


@pytest.fixture
def local(tmp_path):
    made = LocalCluster(tmp_path / "cluster")
    yield made
    for process in made.processes:
        process.kill()
        process.wait()


def test_a_cluster_gives_the_same_report_even_when_a_worker_is_killed(tmp_path, local):
    (tmp_path / "mine.py").write_text(LOGGING_BOT)
    local.add_workers(2)
    rulesets = [variant(tmp_path).name, "--against", variant(tmp_path, "end_cities: 4\n", "other").name]
    options = [*rulesets, "--bots", "mine:Logging,simple,mine:Logging", "--games", 120, "--json"]
    process = start(tmp_path, *options, "--scheduler", local.address, "--csv", "cluster.csv")
    victim = logged_players(local.folder, 30)[-1]
    assert victim in [each.pid for each in local.processes] and process.poll() is None
    os.kill(victim, signal.SIGKILL)
    output, errors = process.communicate(timeout=300)
    assert process.returncode == 0, errors
    assert json.loads(output)["finished"] == 120
    assert output == start(tmp_path, *options, "--jobs", 1, "--csv", "here.csv").communicate(timeout=300)[0]
    assert (tmp_path / "cluster.csv").read_bytes() == (tmp_path / "here.csv").read_bytes()


def test_balance_finds_the_same_layer_on_a_cluster(tmp_path, local):
    local.add_workers(2)
    rulesets = [variant(tmp_path, SHORT + "opening_price: {coal: 6}\n"), "--like", variant(tmp_path, name="like")]
    options = [*rulesets, "--keep", "links", "--bots", "simple", "--games", 30, "--json"]
    there, errors = start(
        tmp_path, *options, "-o", "a.yaml", "--scheduler", local.address, command="balance"
    ).communicate(timeout=300)
    assert json.loads(there or "{}").get("changes"), errors
    assert (
        there == start(tmp_path, *options, "-o", "b.yaml", "--jobs", 1, command="balance").communicate(timeout=300)[0]
    )
    assert (tmp_path / "a.yaml").read_text() == (tmp_path / "b.yaml").read_text()


def test_losing_the_scheduler_between_two_batches_keeps_the_first(tmp_path, local):
    local.add_workers(1)
    batch, runner = batch_of(variant(tmp_path), games=2), BatchRunner(scheduler=local.address)
    assert runner.play(batch, "First").games == 2
    local.scheduler.kill()
    local.scheduler.wait()
    assert runner.play(batch, "Second").games == 0
    assert runner.stopped and "cannot reach a Dask scheduler" in str(runner.lost)


def test_losing_the_scheduler_reports_the_games_so_far(tmp_path, local):
    (tmp_path / "mine.py").write_text(LOGGING_BOT)
    local.add_workers(1)
    options = ["--bots", "mine:Logging", "--games", 10**6, "--json", "--scheduler", local.address]
    process = start(tmp_path, variant(tmp_path), *options)
    try:
        logged_players(local.folder, 30)
        local.scheduler.kill()
        output, errors = process.communicate(timeout=120)
    finally:
        process.kill()
    assert process.returncode == 2
    assert json.loads(output)["games"] > 0
    assert "error[cluster-failed]" in errors and "Traceback" not in errors


def test_a_cluster_without_workers_or_without_the_bot_says_so(tmp_path, local, monkeypatch):
    monkeypatch.setattr(cluster, "FIRST_WORKER_SECONDS", 1)
    batch = batch_of("classic/germany", games=2, bots=["elsewhere:Bot"] * 4)
    with pytest.raises(Abandoned, match="has had no workers"):
        BatchRun(batch).play(cluster.Cluster(batch, local.address))
    local.add_workers(1)
    with pytest.raises(Abandoned, match="on a worker, there is no module called 'elsewhere'"):
        BatchRun(batch).play(cluster.Cluster(batch, local.address))


def test_a_worker_with_other_code_plays_nothing(tmp_path, local, monkeypatch):
    local.add_workers(1)
    (tmp_path / "mine.py").write_text(LOGGING_BOT.replace('"simple"', '"random"'))
    process = start(tmp_path, variant(tmp_path), "--bots", "mine:Logging", "--scheduler", local.address)
    output, errors = process.communicate(timeout=120)
    assert (process.returncode, output, "the bot mine:Logging is not the same" in errors) == (2, "", True)
    monkeypatch.setattr(cluster, "engine_digest", lambda: "a later commit")
    batch = batch_of("classic/germany", games=2)
    with pytest.raises(Abandoned, match="on a worker, the code of gridrules is not the same"):
        BatchRun(batch).play(cluster.Cluster(batch, local.address))


def test_an_unreachable_scheduler_is_a_clear_error(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        process = start(tmp_path, "classic/germany", "--bots", "simple", "--scheduler", address)
        output, errors = process.communicate(timeout=120)
    assert (process.returncode, output) == (2, "")
    assert errors.startswith(f"error[no-scheduler]: cannot reach a Dask scheduler at {address}")
