"""Tries levels of the parameters, each on new seeds, until the best ones stop changing or the games run out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from gridrules.game.inspection import program_for
from gridrules.game.ruleset import Ruleset
from gridrules.playtest.balancing.goals import WINS, Goal, figure_of, missed
from gridrules.playtest.balancing.parameters import LINKS, Levels, Parameter, layer_of
from gridrules.playtest.balancing.response_model import ResponseModel, SearchTrial, guess, is_own
from gridrules.playtest.flaws.symptoms import fair_start_share
from gridrules.playtest.running.batch import Batch
from gridrules.playtest.running.batch_runner import BatchRunner
from gridrules.playtest.running.overlay import with_overlay
from gridrules.playtest.statistics.measures import FigureKey, written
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
# A region is deserted if its starts fall below this part of what they were, and of a fair share.
_DESERTED = 0.5
# A figure is out of reach if it is this many tolerances off after so many trials, with its parameters at their ends.
_HOPELESS, _PATIENCE = 3, 4


class _Spoiled(Exception):
    """Too many of a trial's games fail or do not end."""


def trial_size(batch: Batch) -> int:
    return max(batch.games // TRIALS_PER_BATCH, _SMALLEST_TRIAL)


class LevelSearch:
    """`before` has the games of `batch`, the ruleset as it is. A goal in `required` that is out of reach raises."""

    def __init__(
        self,
        batch: Batch,
        before: Tally,
        goals: Sequence[Goal],
        required: Sequence[Goal],
        parameters: Sequence[Parameter],
    ) -> None:
        self._batch, self._goals, self._required, self._parameters = batch, goals, required, parameters
        self._usually_spoiled = 1 - before.lengths.total() / batch.games
        self._faults = _faults_of(batch.rulesets[0])
        self._spent = self.confirmations = 0
        # The last games that confirmed some levels.
        self.confirming: tuple[Batch, Tally] | None = None
        self._sound: set[Levels] = set()
        self.trials = [SearchTrial((0,) * len(parameters), [0.0] * len(parameters), before.figures, batch.games)]

    def _ruleset_at(self, levels: Levels) -> Ruleset:
        original = self._batch.rulesets[0]
        return with_overlay(original, layer_of(original, self._batch.players, self._parameters, levels), "the changes")

    def run(self, runner: BatchRunner) -> SearchTrial:
        """The best levels, with their games on fresh seeds. If the runner is stopped, the best trial so far."""
        try:
            while not runner.stopped:
                levels = self._proposal()
                if self._spent < MOST_TRIALS and not self._has_settled(levels):
                    self._try(levels, runner)
                    self._require_reachable()
                elif confirmed := self._confirm(levels, runner):
                    return confirmed
        except KeyboardInterrupt:
            runner.stopped = True
        response = self._response()
        return min(reversed(self.trials), key=lambda trial: response.loss(trial.amounts))

    def _confirm(self, levels: Levels, runner: BatchRunner) -> SearchTrial | None:
        """If the first fresh seeds show a miss, a search that has games left learns from them and goes on."""
        batch = self._next_batch(levels, self._batch.games)
        results = runner.play(batch, "Confirming on fresh seeds")
        if results.games < batch.games:
            return None
        trial = self._note(levels, results)
        self._spent += TRIALS_PER_BATCH
        self.confirmations += 1
        if self._backs_off_deserted_regions(trial):
            return None
        self.confirming = batch, results.tallies[0]
        may_go_on = self.confirmations == 1 and self._spent <= MOST_TRIALS
        if may_go_on and missed(self._goals, trial.figures, batch.contenders) and self._proposal() != levels:
            return None
        return trial

    def _next_batch(self, levels: Levels, games: int) -> Batch:
        seed = self._batch.seed + self._spent + 1
        return replace(self._batch, rulesets=(self._ruleset_at(levels),), games=games, seed=seed)

    def _note(self, levels: Levels, results: Results) -> SearchTrial:
        amounts = [parameter.amounts[level] for parameter, level in zip(self._parameters, levels, strict=True)]
        self.trials.append(SearchTrial(levels, amounts, results.tallies[0].figures, results.games))
        return self.trials[-1]

    def _response(self) -> ResponseModel:
        return ResponseModel(self._goals, self._parameters, self.trials)

    def _has_settled(self, levels: Levels) -> bool:
        """Wins take three times the games that prices do, but only the links have to stay the same for those."""
        links = [place for place, parameter in enumerate(self._parameters) if parameter.kind == LINKS]
        alike = sum(
            trial.games for trial in self.trials if all(trial.levels[place] == levels[place] for place in links)
        )
        if links and any(goal.key.measure == WINS for goal in self._goals) and alike < 3 * self._batch.games:
            return False
        games_at_levels = sum(trial.games for trial in self.trials if trial.levels == levels)
        return self._spent > 0 and games_at_levels >= self._batch.games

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
        """Blame a parameter that is unsound by itself, or else the one that has moved furthest since the last trial."""

        def blame(place: int) -> tuple[bool, float]:
            alone = tuple(level if other == place else 0 for other, level in enumerate(levels))
            moved = self._parameters[place].amounts[levels[place]] - self.trials[-1].amounts[place]
            return not self._is_sound(alone), abs(moved)

        if changed := [place for place, level in enumerate(levels) if level]:
            place = max(changed, key=blame)
            self._parameters[place].stop_before(levels[place])

    def _try(self, levels: Levels, runner: BatchRunner) -> None:
        size = trial_size(self._batch)
        batch = replace(self._next_batch(levels, size), counts_rules=False)  # a trial gets no verdict
        self._spent += 1

        def watch(results: Results) -> None:
            if results.games - results.tallies[0].lengths.total() > (self._usually_spoiled + _MOST_SPOILED) * size + 2:
                raise _Spoiled

        try:
            results = runner.play(batch, f"Trying changes ({self._spent} of at most {MOST_TRIALS})", watch=watch)
        except _Spoiled:
            self._give_up(levels)
            return
        if results.games == size:
            self._backs_off_deserted_regions(self._note(levels, results))

    def _backs_off_deserted_regions(self, trial: SearchTrial) -> bool:
        """Give up dearer links that have driven nearly everybody from a region: that only hides its wins."""
        before, found = self.trials[0].figures, False
        for parameter, level in zip(self._parameters, trial.levels, strict=True):
            key = FigureKey("region_starts", parameter.subject)
            if parameter.kind == LINKS and level > 0 and key in before and key in trial.figures:
                usual = min(before[key].ratio, fair_start_share(before))
                if trial.figures[key].ratio < _DESERTED * usual:
                    parameter.stop_before(level)
                    found = True
        return found

    def _require_reachable(self) -> None:
        trial = self.trials[-1]
        for goal in self._required:
            found = figure_of(trial.figures, goal.key)
            if not found or goal.key.measure == WINS or goal.distance(found.value) < _HOPELESS:
                continue
            at_their_ends = [
                level == _most_helpful_level(goal, parameter, found.value)
                for parameter, level in zip(self._parameters, trial.levels, strict=True)
                if is_own(goal, parameter)
            ]
            if all(at_their_ends) and len(self.trials) > _PATIENCE:
                wanted, nearest = written(goal.key.measure, goal.target), written(goal.key.measure, found.value)
                message = f"the {goal.key.title} cannot be brought to {wanted}: the furthest changes give {nearest}"
                way_out = f"do not keep {in_words(goal.kept)}" if goal.kept else "keep less as it is"
                raise error("impossible-target", message, help=f"choose a nearer figure, or {way_out}")


def _most_helpful_level(goal: Goal, parameter: Parameter, value: float) -> int:
    """The end of the parameter's range that should move the figure from `value` towards the target."""
    should_rise = guess(goal, parameter).slope * (goal.target - value) > 0
    return max(parameter.amounts) if should_rise else min(parameter.amounts)


def _faults_of(ruleset: Ruleset) -> set[tuple[int, str]]:
    programs = [program_for(ruleset, players) for players in ruleset.player_counts]
    return {
        (program.world.players, found.code)
        for program in programs
        for check in zone_capacity.CHECKS
        for found in check.run(program, Author(program.merged))
    }
