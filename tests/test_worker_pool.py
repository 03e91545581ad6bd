"""The pool under every way of starting a process."""

import multiprocessing
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from gridrules import RulesetError, worker_pool
from gridrules.worker_pool import spread

# Its work is larger than any pipe, and its workers are slow to import it.
SLOW_STARTER = """
import functools, multiprocessing, pathlib, signal, sys, time
from gridrules.worker_pool import spread

def work(ballast, task):
    pathlib.Path("started").touch()
    time.sleep(60)

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a suite run in the background ignores Ctrl-C
    multiprocessing.set_start_method(sys.argv[1])
    try:
        spread(functools.partial(work, bytes(10**7)), range(4), 2)
    except KeyboardInterrupt:
        sys.exit(130)
else:
    pathlib.Path("started").touch()
    time.sleep(60)
"""


@pytest.mark.parametrize("jobs", [1, 3])
def test_results_come_in_order(jobs):
    heard = []
    assert spread(abs, range(0, -10, -1), jobs, 3, heard.append) == list(range(10))
    assert heard[-1] == 10
    assert spread(abs, [], jobs) == []


def test_more_workers_than_can_be_waited_for_at_once(monkeypatch):
    def wait(pipes, timeout):
        assert len(pipes) <= 2
        return multiprocessing.connection.wait(pipes, timeout)

    monkeypatch.setattr(worker_pool, "MOST_PIPES", 2)
    monkeypatch.setattr(worker_pool, "wait", wait)
    assert spread(abs, range(20), 5) == list(range(20))


def test_what_the_work_raises_reaches_the_caller():
    with pytest.raises(ValueError, match="invalid literal"):
        spread(int, ["1", "x"], 2)
    assert not multiprocessing.active_children()


def test_a_dead_worker_is_an_error():
    with pytest.raises(RulesetError, match="worker-died"):
        spread(os._exit, [1, 1], 2)
    assert not multiprocessing.active_children()


@pytest.mark.skipif(os.name != "posix", reason="sends signals to a process group")
@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_ctrl_c_while_workers_start_is_clean(tmp_path, method):
    (tmp_path / "slow.py").write_text(SLOW_STARTER)
    command = [sys.executable, "slow.py", method]
    process = subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True, start_new_session=True)
    try:
        while not (tmp_path / "started").exists() and process.poll() is None:
            time.sleep(0.02)
        children = psutil.Process(process.pid).children(recursive=True)
        os.killpg(process.pid, signal.SIGINT)
        errors = process.communicate(timeout=30)[1]  # the workers hold this pipe for as long as they live
    finally:
        process.kill()
    assert (process.returncode, errors) == (130, "")
    alive = psutil.wait_procs(children, timeout=1)[1]
    assert all(each.status() == psutil.STATUS_ZOMBIE for each in alive)
