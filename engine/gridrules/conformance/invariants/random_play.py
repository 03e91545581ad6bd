"""Checks the invariants over seeded games, and cuts a failure down to a short record."""

from __future__ import annotations

import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gridrules.bots.random_bot import RandomBot
from gridrules.bots.simple import SimpleBot
from gridrules.conformance.cases import Outcome
from gridrules.conformance.invariants import definitions as invariants
from gridrules.conformance.invariants.definitions import Breach, Invariant
from gridrules.conformance.scenarios.snapshots import replayed, restarted
from gridrules.game.failures import RuleError
from gridrules.game.game import Game
from gridrules.game.inspection import evaluate, program_of, stack_of
from gridrules.game.moves import IllegalMove, Move
from gridrules.game.playout import play_out
from gridrules.game.records.writer import record_text
from gridrules.game.ruleset import Ruleset
from gridrules.game.view import View
from gridrules.model.network import is_locked_out
from gridrules.source.diagnostics import Diagnostic
from gridrules.source.located import Location

NAME = "The invariants hold in random play"
MAX_ROUNDS = 200
MAX_MOVES = 20_000
# Random moves find odd positions, but seldom finish a game; so they are mixed in, and only for a while.
_RANDOM_SHARE, _RANDOM_ROUNDS = 0.25, 25
_MAX_MOVES_CUT_SINGLY = 40
# How often each is checked: after one move in so many, and at the end. Those that replay the game are costly.
_SCHEDULE: tuple[tuple[Invariant, int], ...] = (
    (invariants.pieces_add_up, 1),
    (invariants.moves_are_as_listed, 1),
    (invariants.copy_is_the_same, 25),
    (invariants.view_hides_secrets, 25),
    (invariants.undo_is_exact, 300),
    (invariants.pickle_is_the_same, 2000),
    (invariants.saved_is_the_same, 2000),
)
# What is wrong, and a record that shows it.
_Found = tuple[Diagnostic, dict[str, Any] | None]


def check_invariants(ruleset: Ruleset, players: int, games: int = 1, seed: int = 0) -> Outcome:
    top = stack_of(ruleset).chain[-1]
    where = Location(str(top.path))
    for game_seed in range(seed, seed + games):
        if found := _first_breach(ruleset, players, game_seed):
            problem, record = found
            note = f"in a game of {players} players with seed {game_seed}"
            text = _text(record, problem, top.scenario_folder) if record else ""
            return Outcome(NAME, where, "failed", ruleset.id, reason=note, problems=(problem,), record=text)
    return Outcome(NAME, where, "passed", ruleset.id)


def _text(record: dict[str, Any], problem: Diagnostic, folder: Path) -> str:
    named = {"format": record["format"], "name": f"Found by random play: {problem.code}"}
    return record_text(named | {key: value for key, value in record.items() if key != "fingerprint"}, folder)


class _Explorer:
    """Plays every seat of one game, and checks each position that it comes to."""

    keeps_views = False

    def __init__(self, game: Game, seed: int) -> None:
        self._game, self._positions = game, list[Game]()
        self._chance = random.Random(f"invariants/{len(game.players)}/{seed}")
        self._sensible, self._erratic = SimpleBot(seed), RandomBot(seed)
        self.found: _Found | None = None

    def choose(self, view: View) -> Move:
        erratic = view.round <= _RANDOM_ROUNDS and self._chance.random() < _RANDOM_SHARE
        return (self._erratic if erratic else self._sensible).choose(view)

    def play(self, move: Move) -> None:
        try:
            self._game.play(move)
        except RuleError as problem:
            breach = Breach(problem.diagnostic, {self._game.turn or "": str(move)})
            self._note(breach, invariants.rules_survive(move), samples=0)

    def has_found(self) -> bool:
        game, chance = self._game, self._chance
        self._positions.append(game.copy())
        for invariant, rarity in _SCHEDULE:
            if not self.found and (rarity == 1 or game.over or chance.random() * rarity < 1):
                samples = int(chance.random() * 2**32)
                self._note(invariant(game, random.Random(samples)), invariant, samples)
        if not (self.found or game.over) and (game.round > MAX_ROUNDS or len(self._positions) > MAX_MOVES):
            if "lock-out" in program_of(game).merged.known_flaws and evaluate(game, is_locked_out):
                return True
            message = f"the game has not ended after {game.round - 1} rounds and {len(self._positions) - 1:,} moves"
            self.found = Diagnostic("endless", message, help="see whether `end_cities` can be reached"), None
        return bool(self.found)

    def _note(self, breach: Breach | None, invariant: Invariant, samples: int) -> None:
        if breach:
            self.found = breach.problem, _Shrinker(self._positions, invariant, samples, breach).shortest()


def _first_breach(ruleset: Ruleset, players: int, seed: int) -> _Found | None:
    try:
        game = ruleset.new_game(players, seed)
        explorer = _Explorer(game, seed)
        play_out(game, [explorer] * players, until=explorer.has_found, play=explorer.play)
    except RuleError as problem:
        return problem.diagnostic, problem.record
    return explorer.found


class _Shrinker:
    """Starts the record as late as it can, then drops each move and each part of `given` that does not matter."""

    def __init__(self, positions: list[Game], invariant: Invariant, samples: int, breach: Breach) -> None:
        self._positions, self._invariant, self._samples, self._breach = positions, invariant, samples, breach

    def shortest(self) -> dict[str, Any]:
        record = next(filter(self._shows_it, self._late_starts()), None)
        if record is None:
            record = self._positions[-1].record()
        elif "given" in record:
            while smaller := next(filter(self._shows_it, _smaller_records(record)), None):
                record = smaller
        return record | {"play": [*record["play"], *filter(None, [self._breach.line])]}

    def _late_starts(self) -> Iterator[dict[str, Any]]:
        last, back = len(self._positions) - 1, 0
        while back <= last:
            yield restarted(self._positions, last - back)
            back = back * 2 or 1

    def _shows_it(self, record: dict[str, Any]) -> bool:
        game = replayed(self._positions[-1], record)
        try:
            return game is not None and self._invariant(game, random.Random(self._samples)) == self._breach
        except (IllegalMove, RuleError):
            return False


def _smaller_records(record: dict[str, Any]) -> Iterator[dict[str, Any]]:
    given, play = record["given"], record["play"]
    for key in given:
        yield record | {"given": _without(given, key)}
    for key, value in given.items():
        if isinstance(value, dict):
            yield from (record | {"given": given | {key: _without(value, name)}} for name in value)
    if len(play) <= _MAX_MOVES_CUT_SINGLY:
        yield from (record | {"play": play[:place] + play[place + 1 :]} for place in range(len(play)))


def _without(data: dict[str, Any], key: str) -> dict[str, Any]:
    return {other: value for other, value in data.items() if other != key}
