"""Tries levels of the dials, each on new seeds, until the best ones stop changing or the games run out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from gridrules.game.inspection import program_for
from gridrules.game.ruleset import Ruleset
from gridrules.playtest.balancing.dials import LINKS, Dial, Levels, layer_of
from gridrules.playtest.balancing.goals import WINS, Goal, figure_of, missed
from gridrules.playtest.balancing.response import Response, Trial, guess, is_own
from gridrules.playtest.running.batch import Batch
from gridrules.playtest.running.experiment import Experiment
from gridrules.playtest.running.overlay import overlaid
from gridrules.playtest.statistics.measures import title, written
from gridrules.playtest.statistics.tally import Results, Tally
from gridrules.ruleset.blame import Author
from gridrules.ruleset.checks import zone_capacity
from gridrules.source.diagnostics import RulesetError, error
from gridrules.source.wording import in_words

# A trial has a quarter of a full batch's games.
TRIALS_PER_BATCH, MOST_TRIALS = 4, 20
_SMALLEST_TRIAL = 10
# Levels are given up if they make this share more of the games fail or not end.
_MOST_SPOILED = 0.1
# A figure that is this many tolerances off, with its own dials at their ends after so many trials, is out of reach.
_HOPELESS, _PATIENCE = 3, 4


class _Spoiled(Exception):
    pass


def trial_size(batch: Batch) -> int:
    return max(batch.games // TRIALS_PER_BATCH, _SMALLEST_TRIAL)


class LevelSearch:
    """`before` has the games of `batch`, the ruleset as it is. A goal in `required` that is out of reach raises."""

    def __init__(
        self, batch: Batch, before: Tally, goals: Sequence[Goal], required: Sequence[Goal], dials: Sequence[Dial]
    ) -> None:
        self._batch, self._goals, self._required, self._dials = batch, goals, required, dials
        self._usually_spoiled = 1 - before.lengths.total() / batch.games
        self._faults = _faults_of(batch.rulesets[0])
        self._spent = self.confirmations = 0
        self._sound: set[Levels] = set()
        self.trials = [Trial((0,) * len(dials), [0.0] * len(dials), before.figures, batch.games)]

    def _ruleset_at(self, levels: Levels) -> Ruleset:
        original = self._batch.rulesets[0]
        return overlaid(original, layer_of(original, self._batch.players, self._dials, levels), "the changes")

    def run(self, experiment: Experiment) -> Trial:
        """The best levels, with their games on fresh seeds. If the experiment is stopped, the best trial so far."""
        try:
            while not experiment.stopped:
                levels = self._proposal()
                if self._spent < MOST_TRIALS and not self._has_settled(levels):
                    self._try(levels, experiment)
                    self._require_reachable()
                elif confirmed := self._confirm(levels, experiment):
                    return confirmed
        except KeyboardInterrupt:
            experiment.stopped = True
        response = self._response()
        return min(reversed(self.trials), key=lambda trial: response.loss(trial.amounts))

    def _confirm(self, levels: Levels, experiment: Experiment) -> Trial | None:
        """If the first fresh seeds show a miss, a search that has games left learns from them and goes on."""
        batch = self._next_batch(levels, self._batch.games)
        results = experiment.play(batch, "Confirming on fresh seeds")
        if results.games < batch.games:
            return None
        trial = self._note(levels, results)
        self._spent += TRIALS_PER_BATCH
        self.confirmations += 1
        may_go_on = self.confirmations == 1 and self._spent <= MOST_TRIALS
        if may_go_on and missed(self._goals, trial.figures, batch.contenders) and self._proposal() != levels:
            return None
        return trial

    def _next_batch(self, levels: Levels, games: int) -> Batch:
        seed = self._batch.seed + self._spent + 1
        return replace(self._batch, rulesets=(self._ruleset_at(levels),), games=games, seed=seed)

    def _note(self, levels: Levels, results: Results) -> Trial:
        amounts = [dial.amounts[level] for dial, level in zip(self._dials, levels, strict=True)]
        self.trials.append(Trial(levels, amounts, results.tallies[0].figures, results.games))
        return self.trials[-1]

    def _response(self) -> Response:
        return Response(self._goals, self._dials, self.trials)

    def _has_settled(self, levels: Levels) -> bool:
        """Wins take three times the games that prices do, but only the links have to stay the same for those."""
        links = [place for place, dial in enumerate(self._dials) if dial.kind == LINKS]
        alike = sum(trial.games for trial in self.trials if all(trial.levels[each] == levels[each] for each in links))
        if links and any(goal.key[0] == WINS for goal in self._goals) and alike < 3 * self._batch.games:
            return False
        return self._spent > 0 and sum(each.games for each in self.trials if each.levels == levels) >= self._batch.games

    def _proposal(self) -> Levels:
        response = self._response()
        while not self._is_sound(levels := response.best_levels()):
            self._give_up(levels)
        return levels

    def _is_sound(self, levels: Levels) -> bool:
        """Whether the changes load at every player count, and leave its thresholds within reach."""
        if any(levels) and levels not in self._sound:
            try:
                if _faults_of(self._ruleset_at(levels)) - self._faults:
                    return False
            except RulesetError:
                return False
        self._sound.add(levels)
        return True

    def _give_up(self, levels: Levels) -> None:
        """Blame a dial that is unsound by itself, or else the one that has moved furthest since the last trial."""

        def blame(place: int) -> tuple[bool, float]:
            alone = tuple(level * (each == place) for each, level in enumerate(levels))
            moved = self._dials[place].amounts[levels[place]] - self.trials[-1].amounts[place]
            return not self._is_sound(alone), abs(moved)

        if turned := [place for place, level in enumerate(levels) if level]:
            place = max(turned, key=blame)
            self._dials[place].stop_before(levels[place])

    def _try(self, levels: Levels, experiment: Experiment) -> None:
        size = trial_size(self._batch)
        batch = self._next_batch(levels, size)
        self._spent += 1

        def watch(results: Results) -> None:
            if results.games - results.tallies[0].lengths.total() > (self._usually_spoiled + _MOST_SPOILED) * size + 2:
                raise _Spoiled

        try:
            results = experiment.play(batch, f"Trying changes ({self._spent} of at most {MOST_TRIALS})", watch=watch)
        except _Spoiled:
            self._give_up(levels)
            return
        if results.games == size:
            self._note(levels, results)

    def _require_reachable(self) -> None:
        trial = self.trials[-1]
        for goal in self._required:
            found = figure_of(trial.figures, goal.key)
            if not found or goal.key[0] == WINS or goal.distance(found.value) < _HOPELESS:
                continue
            spent = [
                level == (max if guess(goal, dial)[0] * (goal.target - found.value) > 0 else min)(dial.amounts)
                for dial, level in zip(self._dials, trial.levels, strict=True)
                if is_own(goal, dial)
            ]
            if all(spent) and len(self.trials) > _PATIENCE:
                wanted, nearest = (written(goal.key[0], each) for each in (goal.target, found.value))
                message = f"the {title(goal.key)} cannot be brought to {wanted}: the furthest changes give {nearest}"
                way_out = f"do not keep {in_words(goal.fences)}" if goal.fences else "keep less as it is"
                raise error("impossible-target", message, help=f"choose a nearer figure, or {way_out}")


def _faults_of(ruleset: Ruleset) -> set[tuple[int, str]]:
    programs = [program_for(ruleset, players) for players in ruleset.player_counts]
    return {
        (program.world.players, found.code)
        for program in programs
        for check in zone_capacity.CHECKS
        for found in check.run(program, Author(program.merged))
    }
