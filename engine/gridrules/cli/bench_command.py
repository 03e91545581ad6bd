"""`gridrules bench`: how fast this machine plays, copies and starts."""

from __future__ import annotations

import subprocess
import sys
import time
from typing import Any

import click

from gridrules.bots.seating import seat_bots
from gridrules.cli.options import ruleset_options
from gridrules.cli.output import json_option, print_json, print_table, say
from gridrules.game.inspection import BUILD
from gridrules.game.playout import play_out
from gridrules.game.ruleset import Ruleset, load
from gridrules.ruleset.layers import built_in_ids

MAX_ROUNDS = 100
MID_GAME_ROUND = 5
GAMES_AT_A_TIME = 20
COPIES = 20_000


@click.command("bench")
@click.argument("rulesets", nargs=-1)
@click.option("--players", type=int, help="How many play.  [default: 4]")
@click.option("--games", type=click.IntRange(min=1), default=200, show_default=True, help="For each ruleset.")
@click.option("--bot", default="simple", show_default=True, metavar="NAME", help="Who takes every seat.")
@ruleset_options
@json_option
def command(
    rulesets: tuple[str, ...],
    players: int | None,
    games: int,
    bot: str,
    modules: tuple[str, ...],
    edition: str | None,
    as_json: bool,
) -> None:
    """Measure speed on one core, for the rulesets named or else for all built-in ones."""
    names = rulesets or built_in_ids()
    timings = [Timing(load(name, modules, edition), players, bot) for name in names]
    # The rulesets take turns, so that whatever else the machine is doing slows them all alike.
    for first in range(0, games, GAMES_AT_A_TIME):
        for timing in timings:
            timing.play(range(first, min(first + GAMES_AT_A_TIME, games)))
    rows = [timing.figures() for timing in timings]
    start = _cold_start(names[0])
    if as_json:
        about = {"python": sys.version.split()[0], "build": BUILD, "bot": bot}
        print_json({**about, "cold_start_seconds": start, "rulesets": rows})
        return
    headers = ["ruleset", "games/CPU s", "mean rounds", "mean moves", "copies/CPU s"]
    print_table(headers, (list(row.values()) for row in rows), f"{games} games each, by {bot} bots ({BUILD})")
    say(f"A new process plays a game of {names[0]} in {start} s.")


class Timing:
    def __init__(self, ruleset: Ruleset, players: int | None, bot: str) -> None:
        self._middle = ruleset.new_game(players, seed=0)
        self._seats = [bot] * len(self._middle.players)
        play_out(self._middle, seat_bots(self._seats, 0), MID_GAME_ROUND)
        self._games = self._rounds = self._moves = 0
        self._seconds = 0.0

    def play(self, seeds: range) -> None:
        for seed in seeds:
            started = time.process_time()
            game = self._middle.ruleset.new_game(len(self._seats), seed)
            play_out(game, seat_bots(self._seats, seed), MAX_ROUNDS)
            self._seconds += time.process_time() - started
            self._games += 1
            self._rounds += game.round
            self._moves += len(game.moves)

    def figures(self) -> dict[str, Any]:
        started = time.process_time()
        for _ in range(COPIES):
            self._middle.copy()
        copying = time.process_time() - started
        return {
            "ruleset": self._middle.ruleset.id,
            "games_per_second": round(self._games / max(self._seconds, 1e-9), 1),
            "mean_rounds": round(self._rounds / self._games, 1),
            "mean_moves": round(self._moves / self._games),
            "copies_per_second": round(COPIES / max(copying, 1e-9)),
        }


def _cold_start(ruleset: str) -> float:
    started = time.perf_counter()
    subprocess.run(
        [sys.executable, "-m", "gridrules", "play", ruleset, "--seed", "0"], capture_output=True, check=False
    )
    return round(time.perf_counter() - started, 2)
