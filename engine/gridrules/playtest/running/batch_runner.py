"""Plays one batch after another for a caller who is shown progress and may press Ctrl-C."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from gridrules.playtest.running.batch import Batch
from gridrules.playtest.running.cluster import Cluster
from gridrules.playtest.running.playing import Row
from gridrules.playtest.running.scheduling import Abandoned, BatchRun, Workers, local_workers
from gridrules.playtest.statistics.tally import Results, Tally
from gridrules.source.diagnostics import RulesetError


class Progress(NamedTuple):
    """What is going on, in words, and how many games are done. The runner may end before `total`."""

    doing: str
    done: int
    total: int


@dataclass
class BatchRunner:
    """Where games are played, and who is told.

    Ctrl-C and a lost cluster both set `stopped`, after which no more games are played.
    """

    jobs: int | None = None
    scheduler: str | None = None
    on_progress: Callable[[Progress], object] = lambda progress: None
    store: Path | None = None
    total: int = 0
    done: int = 0
    # How many of those done came from the store.
    reused: int = 0
    stopped: bool = False
    lost: Abandoned | None = None

    def play(
        self,
        batch: Batch,
        doing: str,
        on_rows: Callable[[list[Row]], object] = lambda rows: None,
        watch: Callable[[Results], object] = lambda results: None,
    ) -> Results:
        """The games that were played. `watch` sees them as they add up, and may raise to end the batch."""
        earlier = self.done

        def tell(games: int) -> None:
            self.done = earlier + games * len(batch.rulesets)
            self.on_progress(Progress(doing, self.done, max(self.total, self.done)))
            watch(run.results)

        if self.stopped:
            return Results([Tally() for _ in batch.rulesets])
        run = BatchRun(batch, on_rows, tell, self.store)
        try:
            tell(0)
            run.play(self._workers(batch))
        except KeyboardInterrupt:
            self.stopped = True
        except Abandoned as problem:
            self.stopped, self.lost = True, problem
        self.reused += run.reused
        return run.results

    def _workers(self, batch: Batch) -> Workers:
        if self.scheduler is None:
            return local_workers(batch, self.jobs)
        try:
            return Cluster(batch, self.scheduler)
        except RulesetError as problem:
            if not self.done:
                raise
            raise Abandoned(problem.diagnostics) from None  # lost between two batches: keep the earlier ones
