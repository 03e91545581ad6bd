"""Seeded trial games, which find what only play can show: a rule that fails, and a game that never ends."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from gridrules.bots.seating import seat_bots
from gridrules.conformance.invariants.endless_actions import ActionProbe
from gridrules.game.failures import RuleError
from gridrules.game.game import Game
from gridrules.game.inspection import evaluate, program_for, program_of, state_of
from gridrules.game.playout import play_out
from gridrules.game.ruleset import Ruleset
from gridrules.model.network import is_locked_out
from gridrules.ruleset.blame import Author
from gridrules.source.diagnostics import Diagnostic

MAX_ROUNDS = 100
MAX_MOVES_IN_A_ROUND = 5_000
MAX_SECONDS = 10
# The random bot reaches odd positions, but may never finish, so it only has to play this long without a failure.
RANDOM_ROUNDS = 15
# Each player count is played by these bots, with these seeds.
GAMES = (("simple", 1), ("simple", 2), ("simple", 3), ("random", 4))


class Trial(NamedTuple):
    players: int
    bot: str
    seed: int
    rounds: int
    over: bool
    failure: Diagnostic | None


def trials(ruleset: Ruleset) -> Iterator[Trial]:
    """The games at each player count, up to the first that fails there."""
    for players in ruleset.player_counts:
        probe = ActionProbe()
        for bot, seed in GAMES:
            yield (trial := _trial(ruleset, players, bot, seed, probe))
            if trial.failure and trial.failure.code == "too-slow":
                return
            if trial.failure:
                break


def _trial(ruleset: Ruleset, players: int, bot: str, seed: int, probe: ActionProbe) -> Trial:
    author = Author(program_for(ruleset, players).merged)
    game, failure = None, None
    try:
        game = ruleset.new_game(players, seed)
        failure = _play(game, bot, seed, author, probe)
    except RuleError as problem:
        failure = problem.diagnostic
        if not author.wrote(failure.where):
            hint = f"the rule is inherited, from {failure.where}; look for a change of yours that it cannot cope with"
            failure = replace(failure, where=author.first(), help=hint)
    return Trial(players, bot, seed, game.round if game else 0, bool(game and game.over), failure)


def _play(game: Game, bot: str, seed: int, author: Author, probe: ActionProbe) -> Diagnostic | None:
    deadline, moves, rounds = (
        time.process_time() + MAX_SECONDS,
        Counter[int](),
        RANDOM_ROUNDS if bot == "random" else MAX_ROUNDS,
    )

    endless: list[Diagnostic] = []

    def too_long() -> bool:
        moves[game.round] += 1
        endless.extend(filter(None, [probe.endless_action(game)]))
        return bool(endless) or moves[game.round] > MAX_MOVES_IN_A_ROUND or time.process_time() > deadline

    play_out(game, seat_bots([bot] * len(game.players), seed), rounds, until=too_long)
    if endless:
        return endless[0]
    if moves[game.round] > MAX_MOVES_IN_A_ROUND:
        return _endless_round(game, author)
    if not game.over and game.round <= rounds:
        message = f"a game took more than {MAX_SECONDS} seconds to reach round {game.round}"
        hint = "look for loops within loops, above all in guards and values, which run for every possible move"
        return Diagnostic("too-slow", message, author.first(author.key("rules")), hint)
    ranked = game.standings  # runs the rules that rank the players
    if game.over or bot == "random":
        return None
    if evaluate(game, is_locked_out):
        return None if "lock-out" in author.merged.known_flaws else _lock_out(author)
    view = game.view(None)
    largest = max(len(view.cities(standing.player)) for standing in ranked)
    message = (
        f"a game between {bot} bots was not over after {MAX_ROUNDS} rounds: "
        f"it was in step {game.step}, and the largest network had {largest} cities"
    )
    suspects = [*map(author.rule_using, ("end_game", "build", "income")), *map(author.key, ("end_cities", "payment"))]
    where = author.first(*suspects, author.key("rules"))
    return Diagnostic("never-ends", message, where, "see that players can afford, and may build, enough houses")


def _lock_out(author: Author) -> Diagnostic:
    message = "a game could not end: every player was cut off from the cities that had room for them"
    where = author.first(*map(author.rule_using, ("route_cost", "link_cost", "build")))
    hint = "leave a way across open; or keep the flaw, with `known_flaws: {lock-out: YOUR REASON}`"
    return Diagnostic("never-ends", message, where, hint)


def _endless_round(game: Game, author: Author) -> Diagnostic:
    pending = [
        program_of(game).compiled.questions[number].where for number, *_ in state_of(game).questions if number >= 0
    ]
    message = f"round {game.round} was still in the phase '{game.phase}' after {MAX_MOVES_IN_A_ROUND:,} moves"
    hint = "look for a question that always leads to another, or a turn that is never over"
    return Diagnostic("never-ends", message, author.first(*pending, author.key("rules")), hint)
