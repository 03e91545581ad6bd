"""Plays a share of a batch's games, in whichever process it is given to."""

from __future__ import annotations

import time
from functools import cached_property
from typing import NamedTuple

from gridrules.bots.seating import seat_bots
from gridrules.game.inspection import state_of
from gridrules.game.playout import play_out
from gridrules.playtest.running.batch import Batch
from gridrules.playtest.running.failed_games import FailedGame, crash_of, failure_of
from gridrules.playtest.running.firings import rule_readings
from gridrules.playtest.running.observer import Observer
from gridrules.playtest.statistics.tally import Readings, Results, Tally, products_of, sums_of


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


class PlayedGame(NamedTuple):
    readings: Readings
    row: Row


class PlayedShare(NamedTuple):
    results: Results
    rows: list[Row]
    seconds: float = 0


class RulesetGames:
    """Where the games of one of the batch's rulesets are played."""

    def __init__(self, batch: Batch, side: int) -> None:
        self._batch, self._ruleset, self._label = batch, batch.rulesets[side], batch.labels[side]
        self._observer = Observer(self._ruleset, batch.players)

    def play(self, index: int) -> PlayedGame | FailedGame:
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
        bot_of = dict(zip(s.names, bots, strict=False))  # an automatic rival has none
        row = Row(
            game=index + 1,
            ruleset=self._label,
            seed=seed,
            bots=",".join(bots),
            result="finished" if game.over else "unfinished",
            rounds=min(s.round, batch.max_rounds),
            last_step=s.step,
            zone=observer.zone(s),
            starting_order=",".join([s.names[seat] for seat in observer.starting_order]),
            first_cities=",".join([cities[own[0]] if own else "" for own in s.cities[: batch.players]]),
            winners=",".join(winners),
            winning_bots=",".join([bot_of.get(winner, winner) for winner in winners]),
        )
        return PlayedGame(readings, row)


class BatchPlayer:
    """Plays any of the batch's games. It compiles the rulesets at the first, since compiled rules cannot be sent."""

    def __init__(self, batch: Batch) -> None:
        self._batch = batch

    @cached_property
    def _sides(self) -> list[RulesetGames]:
        return [RulesetGames(self._batch, side) for side in range(len(self._batch.rulesets))]

    def play(self, share: range) -> PlayedShare:
        started = time.perf_counter()
        outcomes = [[side.play(index) for index in share] for side in self._sides]
        return _summed(self._batch, outcomes)._replace(seconds=time.perf_counter() - started)


def crashed(batch: Batch, index: int) -> PlayedShare:
    """Stands in for a game that no worker survives."""
    return _summed(batch, [[crash_of(batch, ruleset, index)] for ruleset in batch.rulesets])


def _summed(batch: Batch, outcomes: list[list[PlayedGame | FailedGame]]) -> PlayedShare:
    """Add up the games of each ruleset."""
    tallies, rows, sides = [], [], []
    for label, games in zip(batch.labels, outcomes, strict=True):
        readings = [game.readings if isinstance(game, PlayedGame) else {} for game in games]
        tally = Tally(sums_of(readings))
        for game in games:
            if isinstance(game, FailedGame):
                tally.add_failure(game)
                seed, bots = batch.game_seed(game.game), ",".join(batch.seating(game.game))
                rows.append(Row(game.game + 1, label, seed, bots, "failed", error=game.diagnostic.message))
                continue
            rows.append(game.row)
            if length := game.readings.get(("rounds",)):
                rounds, _ = length
                tally.lengths[rounds] += 1
        tallies.append(tally)
        sides.append(readings)
    products = products_of(*sides) if len(sides) == 2 else {}
    return PlayedShare(Results(tallies, len(outcomes[0]), products), sorted(rows, key=lambda row: row.game))
