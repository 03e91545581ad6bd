"""Hands a batch out to workers in shares, and adds up what comes back."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from gridrules.playtest.running.batch import Batch
from gridrules.playtest.running.game_store import MOST_GAMES_KEPT, StoredGames, store_key, trim
from gridrules.playtest.running.playing import BatchPlayer, BatchShare, PlayedShare, Row, crashed
from gridrules.playtest.statistics.tally import Results, Tally
from gridrules.source.diagnostics import RulesetError
from gridrules.worker_pool import Pool, cores, uninterrupted

# A share is short, since Ctrl-C drops those that are out. Its size has no effect on the results.
SHARE_SECONDS = 0.5
LARGEST_SHARE = 100
# Rows wait in memory for earlier games, so no more is handed out while this many shares for each worker wait.
MOST_WAITING = 50
# A game counts as failed once it has been with this many workers when they died.
MOST_DEATHS = 3


class Abandoned(RulesetError):
    """The workers can play no more games."""


class Workers(Protocol):
    """A `Pool`, or a cluster that acts like one. `capacity` is how many shares may be out at a time."""

    @property
    def capacity(self) -> int: ...
    def submit(self, share: BatchShare, /) -> None: ...
    def collect(self) -> tuple[BatchShare, PlayedShare | None]: ...
    def close(self) -> None: ...


def local_workers(batch: Batch, jobs: int | None) -> Workers:
    """Processes on this computer. Without a number of jobs, there is one for each core that this process may use."""
    return Pool(BatchPlayer(batch).play, jobs or cores())


class BatchRun:
    """One playing of a batch. `on_rows` gets every game's rows in order; `on_progress`, the games so far.

    With a `store` folder, games that it holds are not played again, and the others are added to it.
    """

    def __init__(
        self,
        batch: Batch,
        on_rows: Callable[[list[Row]], object] = lambda rows: None,
        on_progress: Callable[[int], object] = lambda games: None,
        store: Path | None = None,
    ) -> None:
        self.results = Results([Tally() for _ in batch.rulesets])
        self._batch, self._on_rows, self._on_progress = batch, on_rows, on_progress
        self.reused = self._handed_out = self._written = self._out = 0
        self._store = store
        self._stored = {
            side: StoredGames(store, store_key(batch, side))
            for side in range(len(batch.rulesets))
            if store and batch.is_worth_storing(side)
        }
        self._seconds = 0.0
        self._again: deque[int] = deque()
        self._deaths: Counter[int] = Counter()
        self._waiting: dict[int, tuple[int, list[Row]]] = {}

    def play(self, workers: Workers) -> Results:
        """Play every game, and close the workers. After Ctrl-C or `Abandoned`, `results` has the games so far."""
        try:
            while self.results.games < self._batch.games:
                with uninterrupted():
                    while self._out < workers.capacity and (games := self._next_games(workers.capacity)):
                        workers.submit(self._share_of(games))
                        self._out += 1
                share, played = workers.collect()
                self._out -= 1
                with uninterrupted():
                    if played:
                        self._take(share.games, played)
                    else:
                        self._retry(share.games)
        finally:
            with uninterrupted():
                workers.close()
                for _, (_, rows) in sorted(self._waiting.items()):
                    self._on_rows(rows)
                for stored in self._stored.values():
                    stored.save()
                if self._store and self._stored:
                    trim(self._store)
        return self.results

    def _share_of(self, games: range) -> BatchShare:
        if games.start >= MOST_GAMES_KEPT:
            return BatchShare(games)
        keys = {side: stored.key for side, stored in self._stored.items()}
        return BatchShare(games, keys, {side: stored.among(games) for side, stored in self._stored.items()})

    def _next_games(self, capacity: int) -> range | None:
        if self._again:
            index = self._again.popleft()
            return range(index, index + 1)
        start, done = self._handed_out, self.results.games - self.reused // len(self._batch.rulesets)
        left = self._batch.games - start
        if not left or len(self._waiting) > MOST_WAITING * capacity:
            return None
        in_time = int(SHARE_SECONDS * done / self._seconds) if self._seconds else 1
        self._handed_out += max(1, min(in_time, LARGEST_SHARE, left // capacity))
        return range(start, self._handed_out)

    def _take(self, share: range, played: PlayedShare) -> None:
        self.results.absorb(played.results)
        self._seconds += played.seconds
        self.reused += played.reused
        for side, games in played.to_store.items():
            self._stored[side].add(games)
        self._waiting[share.start] = (share.stop, played.rows)
        while self._written in self._waiting:
            self._written, rows = self._waiting.pop(self._written)
            self._on_rows(rows)
        for index in share:
            self._deaths.pop(index, None)
        self._on_progress(self.results.games)

    def _retry(self, share: range) -> None:
        """Hand the games out again one at a time, so that a game that kills its worker takes no other with it."""
        for index in share:
            self._deaths[index] += 1
            if self._deaths[index] < MOST_DEATHS:
                self._again.append(index)
            else:
                self._take(range(index, index + 1), crashed(self._batch, index))
