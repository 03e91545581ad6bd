"""Lets requests at the table one at a time, and fairly."""

from __future__ import annotations

import asyncio
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from starlette.concurrency import run_in_threadpool

from gridrules.web.common.refusals import Refusal
from gridrules.web.table.invitations import Visitor

T = TypeVar("T")

# Onlookers share a link, and each of their screens keeps one request open.
MAX_OPEN_REQUESTS = 64


class RequestQueue:
    """Each link has at most one request in line, so a flood from one delays the others by one request."""

    def __init__(self) -> None:
        self._table = asyncio.Lock()
        self._lines: dict[Visitor, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._open = Counter[Visitor]()

    @contextmanager
    def counting(self, visitor: Visitor) -> Iterator[None]:
        if self._open[visitor] >= MAX_OPEN_REQUESTS:
            raise Refusal(429, "too many requests with this link are waiting")
        self._open[visitor] += 1
        try:
            yield
        finally:
            self._open[visitor] -= 1

    async def run(self, visitor: Visitor, work: Callable[[], T]) -> T:
        async with self._lines[visitor], self._table:
            return await run_in_threadpool(work)
