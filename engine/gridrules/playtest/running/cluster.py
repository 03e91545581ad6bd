"""Plays a batch's shares on a Dask cluster. The rulesets travel with each share, so workers need no files."""

from __future__ import annotations

import logging
import pickle
import re
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from gridrules.playtest.running.batch import Batch
from gridrules.playtest.running.game_store import digest_of, engine_digest
from gridrules.playtest.running.playing import BatchPlayer, BatchShare, PlayedShare
from gridrules.playtest.running.scheduling import Abandoned
from gridrules.source.diagnostics import Diagnostic, RulesetError, error
from gridrules.source.installation import require_extra

CONNECT_SECONDS = 3
# How long a cluster may be without workers: at the start, and once it has had some.
FIRST_WORKER_SECONDS, NEXT_WORKER_SECONDS = 15, 60

_ADDRESS_HINT = "give the address that `dask scheduler` prints when it starts: tcp://HOST:PORT"
_compiling = threading.Lock()
_thread = threading.local()


def _bot_digests(batch: Batch) -> dict[str, str]:
    modules = {bot: sys.modules.get(bot.partition(":")[0]) for bot in batch.bots if ":" in bot}
    files = {bot: getattr(module, "__file__", None) for bot, module in modules.items()}
    return {bot: digest_of(Path(file)) for bot, file in files.items() if file}


def play_share(packed: bytes, engine: str, bots: dict[str, str], share: BatchShare) -> PlayedShare:
    """Runs on a worker. Each of its threads keeps the compiled rules of the last batch that it played."""
    if getattr(_thread, "packed", None) != (packed, engine, bots):
        with _compiling:  # the parser of rules is not thread-safe
            if engine_digest() != engine:
                raise error("other-code", "the code of gridrules is not the same as here, so its games could differ")
            batch = pickle.loads(packed)
            batch.check()
            for bot, digest in _bot_digests(batch).items():
                if bots.get(bot, digest) != digest:
                    raise error("other-code", f"the code of the bot {bot} is not the same as here")
            _thread.player, _thread.packed = BatchPlayer(batch), (packed, engine, bots)
    played: PlayedShare = _thread.player.play(share)
    return played


class Cluster:
    def __init__(self, batch: Batch, address: str) -> None:
        if not re.fullmatch(r"(\w+://)?[^/\s]+:\d{1,5}", address):
            raise error("no-scheduler", f"'{address}' is not a scheduler's address", help=_ADDRESS_HINT)
        require_extra("cluster", "distributed", needed_by="--scheduler")
        import distributed

        # Dask logs whole tracebacks for what is reported here in a line.
        for logger in ("distributed", "distributed.client", "tornado.application"):
            logging.getLogger(logger).setLevel(logging.CRITICAL + 1)
        self._dask: Any = distributed
        self._address = address
        self._sent_with_each_share = (pickle.dumps(batch), engine_digest(), _bot_digests(batch))
        self._shares: dict[Any, BatchShare] = {}
        self._threads, self._patience = 0, FIRST_WORKER_SECONDS
        try:
            self._client = self._dask.Client(address, timeout=CONNECT_SECONDS)
        except Exception as problem:
            cause = f"nothing answered in {CONNECT_SECONDS} seconds" if isinstance(problem, OSError) else problem
            message = f"cannot reach a Dask scheduler at {address}: {cause}"
            raise error("no-scheduler", message, help=_ADDRESS_HINT) from None
        self._last_had_workers = self._last_counted = time.monotonic()

    @property
    def capacity(self) -> int:
        """Two shares for each thread, so that none waits for the network."""
        return max(2 * self._threads, 1)

    def submit(self, share: BatchShare) -> None:
        try:
            future = self._client.submit(play_share, *self._sent_with_each_share, share, pure=False)
        except Exception as problem:
            raise self._lost(problem) from None
        self._shares[future] = share

    def collect(self) -> tuple[BatchShare, PlayedShare | None]:
        """Dask itself gives a lost worker's shares to the others, and gives up only on one that kills several."""
        try:
            while not (future := next((future for future in self._shares if future.done()), None)):
                self._count_workers()
                with suppress(TimeoutError):
                    self._dask.wait(list(self._shares), timeout=1, return_when="FIRST_COMPLETED")
            share = self._shares.pop(future)
            try:
                return share, future.result(timeout=NEXT_WORKER_SECONDS)
            except (self._dask.KilledWorker, TimeoutError):
                return share, None
        except Abandoned:
            raise
        except RulesetError as problem:
            found = problem.diagnostics[0]
            hint = "every worker needs the same gridrules, and any bot of your own; restart it after an update"
            raise Abandoned([Diagnostic(found.code, f"on a worker, {found.message}", help=hint)]) from None
        except Exception as problem:
            raise self._lost(problem) from None

    def _count_workers(self) -> None:
        now = time.monotonic()
        if self._threads and now - self._last_counted < 1:
            return
        self._threads, self._last_counted = sum(self._client.nthreads().values()), now
        if self._threads:
            self._last_had_workers, self._patience = now, NEXT_WORKER_SECONDS
        elif now - self._last_had_workers > self._patience:
            message = f"the scheduler at {self._address} has had no workers for {self._patience} seconds"
            raise Abandoned([Diagnostic("no-workers", message, help=f"start some with: dask worker {self._address}")])

    def _lost(self, problem: Exception) -> Abandoned:
        message = f"the cluster at {self._address} stopped working: {type(problem).__name__}: {problem}"
        hint = "check that the scheduler is running, and that it and every worker have this version of gridrules"
        return Abandoned([Diagnostic("cluster-failed", message, help=hint)])

    def close(self) -> None:
        with suppress(Exception):  # the scheduler may be gone
            self._client.close(timeout=CONNECT_SECONDS)
