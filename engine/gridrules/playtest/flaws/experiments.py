"""The further games that a search for flaws plays, each batch on seeds of its own."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from gridrules.bots.seating import seat_bots
from gridrules.game.inspection import program_for
from gridrules.game.playout import play_out
from gridrules.game.ruleset import Ruleset
from gridrules.playtest.flaws.symptoms import COUNTED_WINS, Symptom
from gridrules.playtest.running.batch import Batch
from gridrules.playtest.running.batch_runner import BatchRunner
from gridrules.playtest.running.failed_games import FailedGame
from gridrules.playtest.running.playing import PlayedGame, RulesetGames
from gridrules.playtest.statistics.measures import FINISHED
from gridrules.playtest.statistics.tally import Figures, Tally
from gridrules.ruleset.program import Program
from gridrules.source.wording import in_words

# Far from any seed that a person would type, so that an experiment never replays the games that raised the suspicion.
_SEEDS_APART = 1_000_003
# How many games are looked through for one that shows a symptom.
_MOST_LOOKED_AT = 30
GAMES_FOR_DOUBTS = 300
_SEEDS_FOR_DOUBTS = 30


@dataclass
class Experiments:
    """`batch` is the playtest itself. An experiment is like it, but for what it names."""

    batch: Batch
    runner: BatchRunner
    # The first game that failed, for each bot that was a challenger in one.
    failed_challenges: dict[str, FailedGame] = field(default_factory=dict)

    @property
    def ruleset(self) -> Ruleset:
        return self.batch.rulesets[0]

    @property
    def program(self) -> Program:
        return program_for(self.ruleset, self.batch.players)

    def varied(self, seeds: int, **changes: Any) -> Batch:
        """A batch on the set of seeds with this number; 0 is the playtest's own."""
        alone = replace(self.batch, rulesets=(self.ruleset,), counts_rules=False)
        return replace(alone, seed=self.batch.seed + seeds * _SEEDS_APART, **changes)

    def play(self, batch: Batch, doing: str) -> list[Tally]:
        """A tally for each side. Once the runner is stopped, they are empty: a part of a batch decides nothing."""
        self.runner.total += batch.games * len(batch.rulesets)
        results = self.runner.play(batch, doing)
        return results.tallies if results.games == batch.games else [Tally() for _ in batch.rulesets]

    def challenge(self, bots: Sequence[str], games: int, seeds: int, doing: str) -> dict[str, Tally]:
        """Each bot in turn among the playtest's own, all on the same deals."""
        batch = self.varied(seeds, rulesets=(self.ruleset,) * len(bots), challengers=tuple(bots), games=games)
        tallies = dict(zip(bots, self.play(batch, doing), strict=True)) if bots else {}
        for bot, tally in tallies.items():
            if tally.failures:
                self.failed_challenges.setdefault(bot, tally.first_failures[0])
        return tallies

    def batch_for(self, symptom: Symptom, ruleset: Ruleset, games: int, seeds: int) -> Batch:
        batch = self.varied(seeds, rulesets=(ruleset,), challengers=(symptom.bot,) if symptom.bot else (), games=games)
        return _able_to_measure(batch, [symptom])

    def play_on(self, doubts: Sequence[Symptom]) -> Tally:
        """More games of the playtest, on fresh seeds."""
        batch = _able_to_measure(self.varied(_SEEDS_FOR_DOUBTS, games=GAMES_FOR_DOUBTS), doubts)
        (tally,) = self.play(batch, "Playing on to settle a doubt")
        return tally

    def measure(self, symptom: Symptom, ruleset: Ruleset, games: int, seeds: int, doing: str) -> Figures:
        (tally,) = self.play(self.batch_for(symptom, ruleset, games, seeds), doing)
        return tally.figures

    def game_showing(self, symptom: Symptom) -> dict[str, Any] | None:
        """The record of the first game in which the symptom's share is as high as in all, if an early one has it."""
        batch = self.batch_for(symptom, self.ruleset, _MOST_LOOKED_AT, seeds=0)
        games, key = RulesetGames(batch, 0), tuple(part for part in symptom.key if part is not None)
        for index in range(batch.games):
            played = games.play(index)
            if not isinstance(played, PlayedGame) or key not in played.readings:
                continue
            amount, weight = played.readings[key]
            if symptom.key == FINISHED:  # its symptom is the games that do not finish
                amount = weight - amount
            if amount >= symptom.value * weight:
                return _record_showing(symptom, batch, index)
        return None


def _able_to_measure(batch: Batch, symptoms: Sequence[Symptom]) -> Batch:
    if any(symptom.key.measure == COUNTED_WINS for symptom in symptoms):
        return replace(batch, counts_rules=True, counts_every_game=True)
    return batch


def _record_showing(symptom: Symptom, batch: Batch, index: int) -> dict[str, Any]:
    """Play one game of a batch for its record, whose name says what to watch."""
    seed, bots = batch.game_seed(index), batch.seating(index)
    game = batch.rulesets[0].new_game(batch.players, seed)
    play_out(game, seat_bots(bots, seed), batch.max_rounds)
    if symptom.bot:
        name = f"{game.players[bots.index(symptom.bot)]} plays as {symptom.bot}"
    elif symptom.is_about_wins:
        name = f"Watch {in_words(game.winners)}, for the {symptom.key.title}"
    else:
        name = "A game that does not end" if symptom.key == FINISHED else f"Watch the {symptom.key.title}"
    return titled(game.record(), name)


def titled(record: dict[str, Any], name: str) -> dict[str, Any]:
    return {"format": record["format"], "name": name} | record
