"""Spreads work over the cores."""

from __future__ import annotations

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_work: list[Callable[[Any], Any]] = []


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def spread(work: Callable[[Item], Result], items: Sequence[Item], jobs: int, chunk: int = 1) -> Iterator[Result]:
    """The results in order. Each process gets `work` once, so what that remembers is shared between its items."""
    jobs = min(jobs, len(items) // chunk)
    if jobs <= 1:
        yield from map(work, items)
        return
    pool = ProcessPoolExecutor(jobs, initializer=_take, initargs=(work,))
    try:
        yield from pool.map(_do, items, chunksize=chunk)
    finally:
        pool.shutdown(cancel_futures=True)


def _take(work: Callable[[Any], Any]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    _work[:] = [work]


def _do(item: Any) -> Any:
    return _work[0](item)
