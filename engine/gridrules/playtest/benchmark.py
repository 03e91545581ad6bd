"""Times how fast this machine plays games, copies them, and starts."""

from __future__ import annotations

import subprocess
import sys
import time
from collections.abc import Iterable
from typing import NamedTuple

from gridrules.bots.seating import seat_bots
from gridrules.game.playout import play_out
from gridrules.game.ruleset import Ruleset

MAX_ROUNDS = 100
MID_GAME_ROUND = 5
GAMES_AT_A_TIME = 20
COPIES = 20_000


class Speed(NamedTuple):
    """The seconds are those of one core."""

    ruleset: str
    games_per_second: float
    mean_rounds: float
    mean_moves: int
    copies_per_second: int


def measure_speeds(rulesets: Iterable[Ruleset], players: int | None, bot: str, games: int) -> list[Speed]:
    timers = [_Timer(ruleset, players, bot) for ruleset in rulesets]
    # The rulesets take turns, so that whatever else the machine is doing slows them all alike.
    for first in range(0, games, GAMES_AT_A_TIME):
        for timer in timers:
            timer.play(range(first, min(first + GAMES_AT_A_TIME, games)))
    return [timer.speed() for timer in timers]


def cold_start_seconds(ruleset: str) -> float:
    """Times a new process that plays one game."""
    started = time.perf_counter()
    command = [sys.executable, "-m", "gridrules", "play", ruleset, "--seed", "0"]
    subprocess.run(command, capture_output=True, check=False)
    return round(time.perf_counter() - started, 2)


class _Timer:
    def __init__(self, ruleset: Ruleset, players: int | None, bot: str) -> None:
        self._ruleset, self._mid_game = ruleset, ruleset.new_game(players, seed=0)
        self._seats = [bot] * len(self._mid_game.players)
        play_out(self._mid_game, seat_bots(self._seats, 0), MID_GAME_ROUND)
        self._games = self._rounds = self._moves = 0
        self._seconds = 0.0

    def play(self, seeds: range) -> None:
        for seed in seeds:
            started = time.process_time()
            game = self._ruleset.new_game(len(self._seats), seed)
            play_out(game, seat_bots(self._seats, seed), MAX_ROUNDS)
            self._seconds += time.process_time() - started
            self._games += 1
            self._rounds += game.round
            self._moves += len(game.moves)

    def speed(self) -> Speed:
        started = time.process_time()
        for _ in range(COPIES):
            self._mid_game.copy()
        copying = time.process_time() - started
        return Speed(
            ruleset=self._ruleset.id,
            games_per_second=round(self._games / max(self._seconds, 1e-9), 1),
            mean_rounds=round(self._rounds / self._games, 1),
            mean_moves=round(self._moves / self._games),
            copies_per_second=round(COPIES / max(copying, 1e-9)),
        )
