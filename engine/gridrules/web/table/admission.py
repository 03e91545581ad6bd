"""Who may ask something of the table, and when. One request runs at a time, so two tabs never both play one turn."""

from __future__ import annotations

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request

from gridrules.game.failures import RuleError
from gridrules.game.moves import IllegalMove
from gridrules.source.diagnostics import RulesetError
from gridrules.web.common import Refusal
from gridrules.web.common.json_api import Fields, Handler
from gridrules.web.table.game_table import GameTable
from gridrules.web.table.invitations import HOST, Visitor
from gridrules.web.table.sending import Outbox, Page

NOT_INVITED = "this table needs a link from its host"
# Onlookers share a link, and each of their screens keeps one request open.
MAX_OPEN_REQUESTS = 64
_LONGEST_WAIT_SECONDS = 0.7


class RequestQueue:
    """Each link has at most one request in line, so a flood from one delays the others by one request."""

    def __init__(self, table: GameTable) -> None:
        self._table = table
        self._table_lock = asyncio.Lock()
        self._link_locks: dict[Visitor, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._open_requests = Counter[Visitor]()
        self._outbox = Outbox()

    @contextmanager
    def admit(self, request: Request, *, host_only: bool) -> Iterator[None]:
        visitor = self._visitor(request)
        if host_only and visitor != HOST:
            raise Refusal(403, "only the host can do that")
        if self._open_requests[visitor] >= MAX_OPEN_REQUESTS:
            raise Refusal(429, "too many requests with this link are waiting")
        self._open_requests[visitor] += 1
        try:
            yield
        finally:
            self._open_requests[visitor] -= 1

    async def run(self, request: Request, handler: Handler, fields: Fields) -> object:
        """Call the handler at this request's turn. One that asks to `wait` joins the line once there is news."""
        if fields.get("wait"):
            await self._news(fields["revision"])
        async with self._link_locks[self._visitor(request)], self._table_lock:
            return await run_in_threadpool(self._answer, request, handler, fields)

    def _answer(self, request: Request, handler: Handler, fields: Fields) -> object:
        """A request with `?since=ID` gets a page as its changes from the page of that id."""
        visitor = self._visitor(request)  # again, since a link can be withdrawn while its request waits
        try:
            answer = handler(visitor, **fields)
        except IllegalMove as refusal:
            raise Refusal(422, refusal.reason) from None
        except (RuleError, RulesetError) as problem:
            raise Refusal(422, self._table.failure_text(problem, visitor)) from None
        since = request.query_params.get("since")
        return self._outbox.parcel(visitor, answer, since) if isinstance(answer, Page) and since is not None else answer

    def _visitor(self, request: Request) -> Visitor:
        if not self._table.invitations:
            return HOST
        key = request.headers.get("authorization", "").removeprefix("Bearer ")
        if visitor := self._table.invitations.admit(key, self._table.seated.game.players):
            return visitor
        raise Refusal(403, NOT_INVITED)

    async def _news(self, revision: str | None) -> None:
        """Wait until there is something to tell the page, or it is time to look at the files again."""
        end = time.monotonic() + _LONGEST_WAIT_SECONDS
        while self._table.revision == revision and not self._table.bot_is_due and time.monotonic() < end:
            await asyncio.sleep(0.04)
