"""Fit the strong bot's weights by self-play.

    python tools/fit_strong_weights.py RULESET... -o fitted.json

Each generation nudges all the weights at random, both one way and the opposite way, and lets the nudged bots play the
present one on the same deals. The weights then move towards the nudges that placed better (an evolution strategy with
mirrored samples). A weight is only ever scaled, so it keeps its sign.

The file is saved after each generation, and --start goes on from it. At the end the fitted weights play those that the
run began with, on fresh deals. If they win clearly, copy them into engine/gridrules/bots/strong/weights.py.
"""

from __future__ import annotations

import functools
import itertools
import json
import math
import random
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import NamedTuple

import click

import gridrules
from gridrules.bots.strong import StrongBot
from gridrules.bots.strong.weights import Weights
from gridrules.game.playout import play_out
from gridrules.source.files import write_file
from gridrules.worker_pool import cores, spread

MAX_ROUNDS = 30
# Against a placing of 0 to 1. It keeps bots from learning to drag a game out for longer than people do.
CHARGE_PER_ROUND = 0.005
# The standard deviation of a nudge, in the logarithm of a weight.
NUDGE_SIZE = 0.25
# The share of the estimated slope by which a generation moves.
LEARNING_RATE = 0.25

# For each weight's name, the logarithm of the factor by which it is scaled.
Nudge = dict[str, float]

load_once = functools.cache(gridrules.load)


class Deal(NamedTuple):
    ruleset: str
    players: int
    seed: int


class Match(NamedTuple):
    """Two games on one deal. The challenger has every other seat in the first, and the rest in the second."""

    challenger: Weights
    holder: Weights
    deal: Deal


class Result(NamedTuple):
    """Means for the challenger. `placing` is the share of the holder's seats that one of its own finishes above."""

    wins: float
    placing: float
    rounds: float

    @property
    def fitness(self) -> float:
        return self.placing - CHARGE_PER_ROUND * self.rounds


def play_match(match: Match) -> Result:
    games = [_play_game(match, first_seat) for first_seat in (0, 1)]
    return Result(*map(statistics.fmean, zip(*games, strict=True)))


def _play_game(match: Match, first_seat: int) -> Result:
    ruleset, players, seed = match.deal
    game = load_once(ruleset).new_game(players, seed)
    challengers = game.players[first_seat::2]
    holders = [player for player in game.players if player not in challengers]
    bots = [
        StrongBot(seed + seat, match.challenger if player in challengers else match.holder)
        for seat, player in enumerate(game.players)
    ]
    play_out(game, bots, MAX_ROUNDS)
    if not game.over:
        return Result(wins=0.5, placing=0.5, rounds=MAX_ROUNDS)
    ranks = {standing.player: standing.rank for standing in game.standings}
    duels = [_duel(ranks[own], ranks[other]) for own, other in itertools.product(challengers, holders)]
    wins = statistics.fmean(winner in challengers for winner in game.winners)
    return Result(wins, statistics.fmean(duels), game.round)


def _duel(own_rank: int, other_rank: int) -> float:
    if own_rank == other_rank:
        return 0.5
    return 1.0 if own_rank < other_rank else 0.0


def nudged(weights: Weights, nudge: Nudge, times: float = 1) -> Weights:
    return Weights(**{name: weight * math.exp(times * nudge[name]) for name, weight in asdict(weights).items()})


@dataclass
class SelfPlay:
    """Plays matches, on fresh deals at each call."""

    deals: Iterator[Deal]
    jobs: int

    def results(self, challenger: Weights, holder: Weights, deals: int) -> list[Result]:
        matches = [Match(challenger, holder, deal) for deal in itertools.islice(self.deals, deals)]
        return spread(play_match, matches, self.jobs)

    def gains(self, holder: Weights, nudges: Sequence[Nudge]) -> list[float]:
        """How much fitter each nudge is than its opposite. Both play the same deal, which cancels much of the luck."""
        matches = [
            Match(nudged(holder, nudge, times), holder, deal)
            for nudge, deal in zip(nudges, self.deals, strict=False)
            for times in (1, -1)
        ]
        results = spread(play_match, matches, self.jobs)
        return [one.fitness - opposite.fitness for one, opposite in zip(results[::2], results[1::2], strict=True)]


def random_nudge(chance: random.Random) -> Nudge:
    return {name: chance.gauss(0, NUDGE_SIZE) for name in asdict(Weights())}


def improved(weights: Weights, nudges: Sequence[Nudge], gains: Sequence[float]) -> Weights:
    """Moves the weights along each nudge in proportion to its gain."""
    step = {
        name: statistics.fmean(gain * nudge[name] for nudge, gain in zip(nudges, gains, strict=True))
        for name in asdict(weights)
    }
    return nudged(weights, step, LEARNING_RATE / (2 * NUDGE_SIZE**2))


def random_deals(rulesets: Sequence[str], players: int, chance: random.Random) -> Iterator[Deal]:
    for ruleset in itertools.cycle(rulesets):
        yield Deal(ruleset, players, chance.getrandbits(31))


def verdict(results: Sequence[Result]) -> str:
    wins = [result.wins for result in results]
    margin = 2 * statistics.stdev(wins) / math.sqrt(len(wins))
    rounds = statistics.fmean(result.rounds for result in results)
    return (
        f"Against the starting weights, the fitted ones win {statistics.fmean(wins):.1%} +/- {margin:.1%} "
        f"of {2 * len(results)} games, where 50% is level. A game takes {rounds:.1f} rounds."
    )


def _read_weights(path: Path) -> Weights:
    try:
        return Weights(**{name: float(weight) for name, weight in dict(json.loads(path.read_bytes())).items()})
    except (OSError, TypeError, ValueError) as problem:
        raise click.BadParameter(f"{path} holds no weights: {problem}", param_hint="--start") from None


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("rulesets", nargs=-1, required=True)
@click.option("-o", "--output", type=click.Path(path_type=Path), required=True, help="A new JSON file for the weights.")
@click.option("--start", type=click.Path(path_type=Path), help="A JSON file of weights to use in place of the bot's.")
@click.option("--players", type=click.IntRange(2), default=4, help="How many play.")
@click.option("--generations", type=click.IntRange(1), default=50, help="How often the weights move.")
@click.option("--nudges", type=click.IntRange(1), default=200, help="For each generation. One costs four games.")
@click.option("--final-deals", type=click.IntRange(2), default=1000, help="For the verdict. One costs two games.")
@click.option("--seed", type=int, default=0, help="Fixes the whole run, whatever the number of jobs.")
@click.option("--jobs", type=click.IntRange(1), default=cores(), help="Processes to use.")
def main(
    output: Path,
    start: Path | None,
    rulesets: tuple[str, ...],
    players: int,
    generations: int,
    nudges: int,
    final_deals: int,
    seed: int,
    jobs: int,
) -> None:
    if output.exists():
        raise click.BadParameter(f"{output} exists already", param_hint="-o")
    weights = starting_weights = _read_weights(start) if start else Weights()
    chance = random.Random(f"{seed} {weights}")  # a run that goes on from a file must not repeat the nudges and deals
    self_play = SelfPlay(random_deals(rulesets, players, chance), jobs)
    try:
        for ruleset in rulesets:  # so that a wrong name or count is refused before any game
            load_once(ruleset).new_game(players, seed)
        for generation in range(1, generations + 1):
            tried = [random_nudge(chance) for _ in range(nudges)]
            weights = improved(weights, tried, self_play.gains(weights, tried))
            write_file(output, json.dumps(asdict(weights), indent=2) + "\n", overwrite=True)
            click.echo(f"Generation {generation} of {generations} is saved in {output}.")
        click.echo(verdict(self_play.results(weights, starting_weights, final_deals)))
    except (gridrules.RulesetError, gridrules.RuleError) as problem:
        raise click.ClickException(str(problem)) from None


if __name__ == "__main__":
    main()
