"""Plays a share of a batch's games, in whichever process it is given to."""

from __future__ import annotations

import json
import time
import zlib
from collections.abc import Mapping
from functools import cached_property
from itertools import product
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

    def packed(self, key: str) -> bytes:
        """It is packed with the store's key, so that it can never pass for a game of other rules."""
        return zlib.compress(json.dumps([key, self.row, list(self.readings.items())]).encode(), level=1)

    @staticmethod
    def unpacked(packed: bytes, key: str, index: int) -> PlayedGame | None:
        """None if it is damaged, or is not the game that was asked for."""
        try:
            packed_key, cells, readings = json.loads(zlib.decompress(packed))
            game = PlayedGame({tuple(name): (amount, weight) for name, (amount, weight) in readings}, Row(*cells))
        except (zlib.error, ValueError, TypeError):
            return None
        return game if (packed_key, game.row.game) == (key, index + 1) else None


class BatchShare(NamedTuple):
    """Some games of a batch. For each side that is stored, it has the store's key and those games that it holds."""

    games: range
    keys: Mapping[int, str] = {}
    stored: Mapping[int, Mapping[int, bytes]] = {}


class PlayedShare(NamedTuple):
    """`to_store` has the games that were really played, by side and index. `reused` counts the others."""

    results: Results
    rows: list[Row]
    seconds: float = 0
    to_store: Mapping[int, dict[int, bytes]] = {}
    reused: int = 0


class RulesetGames:
    """Where the games of one of the batch's rulesets are played."""

    def __init__(self, batch: Batch, side: int) -> None:
        self._batch, self._side, self._label = batch, side, batch.labels[side]
        self._observer = Observer(batch.rulesets[side], batch.players)

    def play(self, index: int) -> PlayedGame | FailedGame:
        batch, observer, game = self._batch, self._observer, None
        seed, bots = batch.game_seed(index), batch.seating(index, self._side)
        try:
            game = observer.new_game(seed)
            play_out(game, seat_bots(bots, seed), batch.max_rounds, on_phase=observer.on_phase)
            standings = game.standings if game.over else []
            readings = observer.readings(game, bots, standings)
            if batch.counts_rules_in(index):
                readings |= rule_readings(game, observer.own_rules)
        except (Exception, SystemExit) as problem:
            return failure_of(batch, self._side, index, game, problem)
        s, cities = state_of(game), observer.program.world.names["city"]
        winners = [standing.player for standing in standings if standing.rank == 1]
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

    def play(self, share: BatchShare) -> PlayedShare:
        started, reused = time.perf_counter(), 0
        outcomes: list[list[PlayedGame | FailedGame]] = [[] for _ in self._sides]
        to_store: dict[int, dict[int, bytes]] = {side: {} for side in share.keys}
        for side, index in product(range(len(self._sides)), share.games):
            packed = share.stored.get(side, {}).get(index)
            if packed and (known := PlayedGame.unpacked(packed, share.keys[side], index)):
                outcomes[side].append(known._replace(row=known.row._replace(ruleset=self._batch.labels[side])))
                reused += 1
                continue
            outcomes[side].append(game := self._sides[side].play(index))
            if side in share.keys and isinstance(game, PlayedGame):
                to_store[side][index] = game.packed(share.keys[side])
        seconds = time.perf_counter() - started
        return _summed(self._batch, outcomes)._replace(seconds=seconds, to_store=to_store, reused=reused)


def crashed(batch: Batch, index: int) -> PlayedShare:
    """Stands in for a game that no worker survives."""
    return _summed(batch, [[crash_of(batch, ruleset, index)] for ruleset in batch.rulesets])


def _summed(batch: Batch, outcomes: list[list[PlayedGame | FailedGame]]) -> PlayedShare:
    """Add up the games of each ruleset."""
    tallies, rows, sides = [], [], []
    for side, (label, games) in enumerate(zip(batch.labels, outcomes, strict=True)):
        readings = [game.readings if isinstance(game, PlayedGame) else {} for game in games]
        tally = Tally(sums_of(readings))
        for game in games:
            if isinstance(game, FailedGame):
                tally.add_failure(game)
                seed, bots = batch.game_seed(game.game), ",".join(batch.seating(game.game, side))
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
