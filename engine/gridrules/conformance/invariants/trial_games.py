"""Seeded trial games, which find what only play can show: a rule that fails, and a game or an action without end."""

from __future__ import annotations

import random
import time
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from gridrules.bots.habits import eager_bots
from gridrules.bots.pumps import Pump, PumpProbe
from gridrules.bots.seating import seat_bots
from gridrules.game.failures import RuleError
from gridrules.game.game import Game
from gridrules.game.inspection import evaluate, program_for, program_of, state_of
from gridrules.game.moves import PASS, Bids, Move
from gridrules.game.playout import play_out
from gridrules.game.ruleset import Ruleset
from gridrules.model.network import is_locked_out
from gridrules.ruleset.blame import Author
from gridrules.source.allowed_warnings import unsilenced, warning
from gridrules.source.diagnostics import Diagnostic
from gridrules.source.wording import in_words

MAX_ROUNDS = 100
MAX_MOVES_IN_A_ROUND = 5_000
MAX_SECONDS = 10
# The random bot reaches odd positions, but may never finish, so it only has to play this long without a failure.
RANDOM_ROUNDS = 15
# Each player count is played by these bots, with these seeds.
GAMES = (("simple", 1), ("simple", 2), ("simple", 3), ("random", 4))
# Money pumps are looked for in so many rounds of each step and phase, whatever the number of games.
PUMP_ROUNDS_OF_A_KIND = 2
# More than any purse, pile or supply of a real game would allow.
REPEATS = 1000
_MOVES_BETWEEN_REPEATS = 50


class Trial(NamedTuple):
    players: int
    bot: str
    seed: int
    rounds: int
    over: bool
    failure: Diagnostic | None
    warning: Diagnostic | None = None


def trials(ruleset: Ruleset) -> Iterator[Trial]:
    """The games at each player count, up to the first that fails there."""
    pumps, stand_ins = PumpProbe(PUMP_ROUNDS_OF_A_KIND, _is_allowed), dict[str, str]()
    for players in ruleset.player_counts:
        probe = ActionProbe()
        for bot, seed in GAMES:
            trial = _trial(ruleset, players, stand_ins.get(bot, bot), seed, probe, pumps)
            if trial.failure and trial.failure.code == "never-ends" and trial.rounds > MAX_ROUNDS:
                # The rules are not to blame if the bot only missed an action or a question that it needed.
                eager = eager_bots(program_for(ruleset, players))
                retrials = (_trial(ruleset, players, other, seed, probe, pumps) for other in eager)
                trial = next((retrial for retrial in retrials if retrial.over and not retrial.failure), trial)
                stand_ins[bot] = trial.bot
            yield trial._replace(warning=_pump_warning(ruleset, players, pumps.pump)) if pumps.pump else trial
            if trial.failure and trial.failure.code == "too-slow":
                return
            if trial.failure:
                break


def _trial(ruleset: Ruleset, players: int, bot: str, seed: int, probe: ActionProbe, pumps: PumpProbe) -> Trial:
    author = Author(program_for(ruleset, players).merged)
    game, failure = None, None
    try:
        game = ruleset.new_game(players, seed)
        failure = _play(game, bot, seed, author, probe, pumps)
    except RuleError as problem:
        failure = problem.diagnostic
        if not author.wrote(failure.where):
            hint = f"the rule is inherited, from {failure.where}; look for a change of yours that it cannot cope with"
            failure = replace(failure, where=author.first(), help=hint)
    return Trial(players, bot, seed, game.round if game else 0, bool(game and game.over), failure)


def _is_allowed(game: Game, pump: Pump) -> bool:
    return not unsilenced([_pump_warning(game.ruleset, len(game.players), pump)])


def _pump_warning(ruleset: Ruleset, players: int, pump: Pump) -> Diagnostic:
    merged = program_for(ruleset, players).merged
    places = [rule.where for name in pump.paying_rules for rule in merged.rules if rule.name == name]
    message = f"a player can gain {pump.gain} again and again, by playing {pump}"
    if pump.paying_rules:
        message += "; it is paid by " + in_words(f"the rule '{name}'" for name in pump.paying_rules)
    hint = "pay back less than was spent, or allow it only once a round"
    author = Author(merged)
    where = author.first(*places, author.key("rules"))
    return warning("money-pump", message, where, hint, names=pump.paying_rules, kind="rule")


def _play(game: Game, bot: str, seed: int, author: Author, probe: ActionProbe, pumps: PumpProbe) -> Diagnostic | None:
    deadline, moves = time.process_time() + MAX_SECONDS, Counter[int]()
    rounds = RANDOM_ROUNDS if bot == "random" else MAX_ROUNDS
    endless: Diagnostic | None = None
    may_have_pump = bot != "random" and bool(program_of(game).special_rules)

    def too_long() -> bool:
        nonlocal endless
        moves[game.round] += 1
        endless = probe.endless_action(game)
        if may_have_pump:
            pumps.finds_one(game)
        return endless is not None or moves[game.round] > MAX_MOVES_IN_A_ROUND or time.process_time() > deadline

    play_out(game, seat_bots([bot] * len(game.players), seed), rounds, until=too_long)
    if endless:
        return endless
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


class ActionProbe:
    """Tries each action once in each step and phase that offers it, however many games it is shown."""

    def __init__(self) -> None:
        self._tried: set[object] = set()

    def endless_action(self, game: Game) -> Diagnostic | None:
        # A turn can come round again and again, so a limit for each turn proves nothing.
        actions = program_of(game).compiled.actions
        rules = {action.rule.name: action.rule for action in actions if not action.uses or action.uses.reset == "turn"}
        untried = [name for name in rules if (name, game.step, game.phase) not in self._tried]
        offered = _actions_among(game.legal_moves().options, untried) if untried and not game.over else []
        self._tried.update((move.what, game.step, game.phase) for move in offered)
        groups = [[str(move.what)] for move in offered]
        if offered and len(rules) > 1:  # two actions may each undo the other
            groups.append(list(rules))
        for names, declining in product(groups, (True, False)):
            taken = _repeated(game.copy(), names, declining)
            if taken.total() >= REPEATS:
                often = [name for name in rules if taken[name] > REPEATS // (10 * len(names))]
                listed = in_words([f"'{name}'" for name in often])
                subject = f"the action {listed} can" if len(often) == 1 else f"the actions {listed} can together"
                message = f"{subject} be repeated for ever: {REPEATS:,} times in round {game.round}, and still allowed"
                hint = "give it a limit, such as `limit: 1 each round`, or have it use something up"
                return Diagnostic("endless-action", message, rules[often[0]].where, hint)
        return None


def _actions_among(options: list[Move | Bids], names: Collection[str]) -> list[Move]:
    return [move for move in options if isinstance(move, Move) and move.verb == "do" and move.what in names]


def _repeated(game: Game, names: list[str], declining: bool) -> Counter[str]:
    """How often each was taken before the phase had to end. A `declining` player says no whenever they may."""
    chance, taken, moment, idle = random.Random(0), Counter[str](), (game.round, game.phase), 0
    while not game.over and (game.round, game.phase) == moment and taken.total() < REPEATS:
        options = game.legal_moves().options
        if not options or idle > _MOVES_BETWEEN_REPEATS:
            break
        wanted = _actions_among(options, names)
        asked = any(option.verb == "choose" for option in options)
        among = wanted or ([PASS] if PASS in options and (declining or not asked) else options)
        option = among[int(chance.random() * len(among))]
        game.play(option.at(option.amounts[0]) if isinstance(option, Bids) else option)
        if wanted:
            taken[str(option.what)] += 1
        idle = 0 if wanted else idle + 1
    return taken
