"""What the playtest tests share: short games, batches of them, and the command as a process."""

import os
import signal
import subprocess
import sys
import time
from functools import partial

import gridrules
from gridrules.playtest.flaws.search import verdict_on
from gridrules.playtest.report_data import report_of
from gridrules.playtest.running.batch import Batch
from gridrules.playtest.running.batch_runner import BatchRunner
from gridrules.playtest.running.scheduling import BatchRun, local_workers

SHORT = "end_cities: 5\nstep_2_cities: 3\n"

# Each game that these bots sit down to adds a line, with the process's id, to the file `games`.
LOGGING_BOT = """
import os, gridrules

class Logging:
    def __init__(self, seed):
        self.simple, self.first = gridrules.bot("simple", seed), seed % 8 == 0

    def choose(self, view):
        if self.first:
            self.first = False
            with open("games", "a") as log:
                print(os.getpid(), file=log)
        return self.simple.choose(view)
"""


def variant(folder, text=SHORT, name="variant", extends="classic/germany"):
    path = folder / f"{name}.yaml"
    path.write_text(f"format: 1\nname: {name}\nextends: {extends}\n{text}", encoding="utf-8")
    return path


def batch_of(*rulesets, games, bots=("simple",) * 4, seed=0, max_rounds=50):
    return Batch(tuple(map(gridrules.load, rulesets)), tuple(bots), games, seed, max_rounds)


def played(batch, jobs=1):
    """The batch's report and rows."""
    rows = []
    results = BatchRun(batch, rows.extend).play(local_workers(batch, jobs))
    return reported(batch, results), rows


def reported(batch, results):
    return report_of(batch, results, verdict_on(batch, results.tallies[0], BatchRunner(1), hunt=False))


def start(folder, *arguments, command="simulate"):
    words = [sys.executable, "-m", "gridrules", command, *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    # A suite that a shell started in the background ignores Ctrl-C, and its children would inherit that.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL) if os.name == "posix" else None
    return subprocess.Popen(words, cwd=folder, text=True, start_new_session=True, preexec_fn=heed, **pipes)


def logged_players(folder, games):
    """Wait until the logging bot has begun so many games, and give the process that began each."""
    log, deadline = folder / "games", time.monotonic() + 90
    while len(lines := log.read_text().split() if log.exists() else []) < games:
        assert time.monotonic() < deadline, "the games never started"
        time.sleep(0.02)
    return [int(line) for line in lines]
