"""Who plays a batch's shares on this computer: this process, or several others."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import Protocol

from gridrules.playtest.batch import Batch
from gridrules.playtest.playing import Host, Played


class Workers(Protocol):
    @property
    def capacity(self) -> int:
        """How many shares may be out at a time."""

    def submit(self, share: range) -> None: ...

    def collect(self) -> tuple[range, Played | None]:
        """Wait for any share that is out. It comes back with None if its worker died."""

    def close(self) -> None:
        """Drop the shares that are out, and leave nothing running."""


def local_workers(batch: Batch, jobs: int | None) -> Workers:
    """Without a number of jobs, one for each core that this process may use."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    jobs = jobs or cores
    return ThisProcess(batch) if jobs == 1 else Processes(batch, jobs)


class ThisProcess:
    capacity = 1

    def __init__(self, batch: Batch) -> None:
        self._host, self._share = Host(batch), range(0)

    def submit(self, share: range) -> None:
        self._share = share

    def collect(self) -> tuple[range, Played | None]:
        return self._share, self._host.play(self._share)

    def close(self) -> None:
        pass


class Processes:
    """The standard pools will not do: when a worker dies, one hangs and the other cannot tell what it held."""

    def __init__(self, batch: Batch, capacity: int) -> None:
        self._batch, self.capacity = batch, capacity
        self._processes: dict[Connection, multiprocessing.Process] = {}
        self._shares: dict[Connection, range] = {}

    def submit(self, share: range) -> None:
        pipe = next((each for each in self._processes if each not in self._shares), None) or self._start()
        self._shares[pipe] = share
        with suppress(OSError):  # if the worker has died, `collect` finds out
            pipe.send(share)

    def _start(self) -> Connection:
        ours, theirs = multiprocessing.Pipe()
        process = multiprocessing.Process(target=_work, args=(self._batch, theirs))
        process.start()
        self._processes[ours] = process
        theirs.close()
        return ours

    def collect(self) -> tuple[range, Played | None]:
        ready = wait(list(self._shares))
        pipe = next(each for each in self._shares if each in ready)
        share = self._shares.pop(pipe)
        try:
            return share, pipe.recv()
        except (EOFError, OSError):
            self._stop(pipe)
            return share, None

    def _stop(self, pipe: Connection) -> None:
        self._processes[pipe].kill()
        self._processes.pop(pipe).join()
        pipe.close()

    def close(self) -> None:
        for pipe in list(self._processes):
            self._stop(pipe)


def _work(batch: Batch, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process; the parent deals with it
    threading.Thread(target=_end_with_parent, daemon=True).start()
    sys.stdout = sys.stderr  # what a bot prints must stay out of the report
    host = Host(batch)
    with suppress(EOFError, OSError):
        while True:
            pipe.send(host.play(pipe.recv()))


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
