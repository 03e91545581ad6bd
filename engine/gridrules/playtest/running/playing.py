"""Plays a share of a batch's games, in whichever process it is given to."""

from __future__ import annotations

import time
from typing import NamedTuple

from gridrules.bots.seating import seat_bots
from gridrules.game.inspection import state_of
from gridrules.game.playout import play_out
from gridrules.playtest.running.batch import Batch
from gridrules.playtest.running.failed_games import FailedGame, crash_of, failure_of
from gridrules.playtest.running.firings import rule_readings
from gridrules.playtest.running.observer import Observer
from gridrules.playtest.statistics.measures import Readings
from gridrules.playtest.statistics.tally import Results, Tally, products_of, sums_of


class Row(NamedTuple):
    """One game, as a line of the CSV file. Lists are by seat, with commas between, as `--bots` takes them."""

    game: int
    ruleset: str
    seed: int
    bots: str
    result: str
    rounds: int | None = None
    last_step: int | None = None
    zone: str = ""
    starting_order: str = ""
    first_cities: str = ""
    winners: str = ""
    winning_bots: str = ""
    error: str = ""


class Played(NamedTuple):
    results: Results
    rows: list[Row]
    seconds: float


class RulesetGames:
    """Where the games of one of the batch's rulesets are played."""

    def __init__(self, batch: Batch, side: int) -> None:
        self._batch, self._ruleset, self._label = batch, batch.rulesets[side], batch.labels[side]
        self._observer = Observer(self._ruleset, batch.players)

    def play(self, index: int) -> tuple[Readings, Row] | FailedGame:
        batch, observer, game = self._batch, self._observer, None
        seed, bots = batch.game_seed(index), batch.seating(index)
        try:
            game = observer.new_game(seed)
            play_out(game, seat_bots(bots, seed), batch.max_rounds, on_phase=observer.on_phase)
            winners = game.winners
            readings = observer.readings(game, bots, winners)
            if batch.counts_rules_in(index):
                readings |= rule_readings(game)
        except (Exception, SystemExit) as problem:
            return failure_of(batch, self._ruleset, index, game, problem)
        s, cities = state_of(game), observer.program.world.names["city"]
        return readings, Row(
            *(index + 1, self._label, seed, ",".join(bots), "finished" if game.over else "unfinished"),
            rounds=min(s.round, batch.max_rounds),
            last_step=s.step,
            zone=observer.zone(s),
            starting_order=",".join([s.names[seat] for seat in observer.starting_order]),
            first_cities=",".join([cities[own[0]] if own else "" for own in s.cities[: batch.players]]),
            winners=",".join(winners),
            winning_bots=",".join([dict(zip(s.names, bots, strict=False)).get(winner, winner) for winner in winners]),
        )


class BatchPlayer:
    """Compiles the batch's rulesets once, and then plays any of its games."""

    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        self._tables = [RulesetGames(batch, side) for side in range(len(batch.rulesets))]

    def play(self, share: range) -> Played:
        started = time.perf_counter()
        outcomes = [[table.play(index) for index in share] for table in self._tables]
        return Played(*_summed(self._batch, outcomes), time.perf_counter() - started)


def crashed(batch: Batch, index: int) -> Played:
    """Stands in for a game that no worker survives."""
    return Played(*_summed(batch, [[crash_of(batch, ruleset, index)] for ruleset in batch.rulesets]), 0)


def _summed(batch: Batch, outcomes: list[list[tuple[Readings, Row] | FailedGame]]) -> tuple[Results, list[Row]]:
    tallies, rows, sides = [], [], []
    for label, own in zip(batch.labels, outcomes, strict=True):
        sides.append([{} if isinstance(outcome, FailedGame) else outcome[0] for outcome in own])
        tallies.append(tally := Tally(sums_of(sides[-1])))
        tally.lengths.update(readings["rounds",][0] for readings in sides[-1] if ("rounds",) in readings)
        for outcome in own:
            if isinstance(outcome, FailedGame):
                tally.add_failure(outcome)
                seed, bots = batch.game_seed(outcome.game), ",".join(batch.seating(outcome.game))
                error = outcome.diagnostic.message
                rows.append(Row(outcome.game + 1, label, seed, bots, "failed", error=error))
            else:
                rows.append(outcome[1])
    products = products_of(*sides) if len(sides) == 2 else {}
    return Results(tallies, len(outcomes[0]), products), sorted(rows, key=lambda row: row.game)
