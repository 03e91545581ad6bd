"""Spreads work over this computer's cores.

The standard pools will not do: when a worker dies, one hangs and the other cannot tell what it held.
"""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from typing import Any, Generic, TypeVar

from gridrules.source.diagnostics import error

Task = TypeVar("Task")
Result = TypeVar("Result")

# Windows cannot wait for more pipes at once.
MOST_PIPES = 60


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Pool(Generic[Task, Result]):
    """Each worker gets `work` once, so what that remembers serves all its tasks. One job is done in this process."""

    def __init__(self, work: Callable[[Task], Result], jobs: int) -> None:
        self._work, self.capacity = work, jobs
        self._processes: dict[Connection, multiprocessing.Process] = {}
        self._tasks: dict[Connection, Task] = {}
        self._own_tasks: list[Task] = []

    def submit(self, task: Task) -> None:
        if self.capacity == 1:
            self._own_tasks.append(task)
        elif pipe := next((idle for idle in self._processes if idle not in self._tasks), None):
            self._tasks[pipe] = task
            with suppress(OSError):  # if the worker has died, `collect` finds out
                pipe.send(task)
        else:
            self._tasks[self._start()] = task

    def _start(self) -> Connection:
        ours, theirs = multiprocessing.Pipe()
        # Only a fork gets the work for free. Pickled here, it could fill a pipe that nobody reads yet.
        process = multiprocessing.Process(target=_serve, args=(theirs, self._work if _forks() else None))
        with uninterrupted(), _sigint_blocked(), theirs:
            process.start()
            self._processes[ours] = process
        return ours

    def collect(self) -> tuple[Task, Result | None]:
        """Wait for any task that is out. It comes back with None if its worker died; what the work raises is raised."""
        if self._own_tasks:
            return self._own_tasks[0], self._work(self._own_tasks.pop(0))
        while True:
            pipe = _first_ready(list(self._tasks))
            try:
                kind, answer = pipe.recv()
                if kind == "ready":
                    pipe.send((None if _forks() else self._work, self._tasks[pipe]))
                    continue
            except (EOFError, OSError):
                self._stop(pipe)
                kind, answer = "died", None
            task = self._tasks.pop(pipe)
            if kind == "raised":
                raise answer
            return task, answer

    def _stop(self, pipe: Connection) -> None:
        with uninterrupted(), pipe:
            self._processes[pipe].kill()
            self._processes.pop(pipe).join()

    def close(self) -> None:
        """Drop the tasks that are out, and leave nothing running."""
        with uninterrupted():
            for pipe in list(self._processes):
                self._stop(pipe)


def spread(
    work: Callable[[Task], Result],
    tasks: Sequence[Task],
    jobs: int,
    chunk: int = 1,
    on_progress: Callable[[int], object] = lambda done: None,
) -> list[Result]:
    """The result of each task, in order. A worker takes `chunk` of them at a time."""
    waiting = [*enumerate(tasks[start : start + chunk] for start in range(0, len(tasks), chunk))]
    count, done = len(waiting), dict[int, list[Result]]()
    with closing(Pool(partial(_work_through, work), max(min(jobs, len(tasks) // chunk), 1))) as pool:
        while len(done) < count:
            while waiting and count - len(waiting) - len(done) < pool.capacity:
                pool.submit(waiting.pop(0))
            (number, _), results = pool.collect()
            if results is None:
                raise error("worker-died", "a worker process died", help="it may have run out of memory; try --jobs 1")
            done[number] = results
            on_progress(min(len(done) * chunk, len(tasks)))
    return [result for number in range(count) for result in done[number]]


def _work_through(work: Callable[[Task], Result], numbered: tuple[int, Sequence[Task]]) -> list[Result]:
    _, tasks = numbered
    return [work(task) for task in tasks]


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Holds Ctrl-C back until the block ends, so that it never leaves a sum half added or a worker unlisted."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    held: list[int] = []
    usual = signal.signal(signal.SIGINT, lambda number, frame: held.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if held:
        signal.raise_signal(signal.SIGINT)


@contextmanager
def _sigint_blocked() -> Iterator[None]:
    """A new interpreter inherits this, so Ctrl-C cannot end it with a traceback while it imports."""
    if sys.platform == "win32" or _forks():
        yield
        return
    resource_tracker.ensure_running()  # starting it later would lift the block
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def _forks() -> bool:
    return multiprocessing.get_start_method() == "fork"


def _first_ready(pipes: list[Connection]) -> Connection:
    while True:
        for start in range(0, len(pipes), MOST_PIPES):
            if ready := wait(pipes[start : start + MOST_PIPES], 0.005 if len(pipes) > MOST_PIPES else None):
                return next(pipe for pipe in pipes if pipe in ready)


def _serve(pipe: Connection, inherited: Callable[[Any], Any] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process; the parent deals with it
    threading.Thread(target=_end_with_parent, daemon=True).start()
    sys.stdout = sys.stderr  # what a bot prints must stay out of the report
    with suppress(EOFError, OSError):
        pipe.send(("ready", None))
        work, task = pipe.recv()
        while True:
            try:
                answer = "done", (inherited or work)(task)
            except Exception as problem:
                problem.add_note(traceback.format_exc())  # a pickle leaves the traceback out
                answer = "raised", problem
            pipe.send(answer)
            task = pipe.recv()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
