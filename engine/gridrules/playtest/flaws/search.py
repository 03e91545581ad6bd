"""Searches a playtest for flaws, and plays whatever more games it takes to confirm them and find their causes."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from gridrules.bots.habits import Persona, eager_bots
from gridrules.bots.pumps import REPEATS, Pump, PumpProbe
from gridrules.bots.seating import seat_bots
from gridrules.game.failures import RuleError
from gridrules.game.game import Game
from gridrules.game.playout import play_out
from gridrules.game.ruleset import Ruleset
from gridrules.playtest.additions import Addition, additions_of
from gridrules.playtest.flaws import habit_race, symptoms
from gridrules.playtest.flaws.causes import GAMES_TO_END, CauseFinder, Culprit
from gridrules.playtest.flaws.doubts import doubts_in, second_look
from gridrules.playtest.flaws.experiments import Experiments, titled
from gridrules.playtest.flaws.habit_race import GOOD_PLAYER, MOST_HABITS, HabitScore
from gridrules.playtest.flaws.published import PLAYERS
from gridrules.playtest.flaws.symptoms import STRONG_PIECES, Symptom
from gridrules.playtest.flaws.verdict import Confusion, Flaw, Verdict
from gridrules.playtest.running.batch import Batch, seats_for
from gridrules.playtest.running.batch_runner import BatchRunner
from gridrules.playtest.statistics.measures import FINISHED, FigureKey
from gridrules.playtest.statistics.significance import FEWEST_FOR_TEST
from gridrules.playtest.statistics.tally import Tally
from gridrules.source.located import NOWHERE
from gridrules.source.wording import capitalised, counted, in_words

USUAL_MAX_ROUNDS = 50
# A hunt plays some 500 games, so a playtest that is far smaller than that is taken to be in a hurry.
FEWEST_FOR_HUNT = 100
# Games are said not to end if more than this share outlast a limit of at least so many rounds.
MOST_UNFINISHED, AMPLE_ROUNDS = 0.25, 25
PUMP_GAMES, PUMP_ROUNDS = 2, 15

# What a cause is said to do, by the kind of flaw.
_HEADLINES = {
    "winning-habit": "rewards a simple habit",
    "dodged-debt": "makes a debt that can be dodged",
    "strong-plant": "decides the game",
    "strong-card": "decides the game",
    "deciding-rule": "decides the game",
    "runaway-leader": "lets the leader run away",
    "starting-order": "makes the starting order unfair",
    "strong-region": "gives a start that is too good",
    "crowded-region": "draws everybody to one place",
    "endless-games": "keeps games from ending",
}


def flaws_of(ruleset: Ruleset, games: int = 200, hunt: bool = True, runner: BatchRunner | None = None) -> list[Flaw]:
    """Playtest the ruleset at its usual player count, and give its flaws. Without a runner it uses one process."""
    batch = Batch((ruleset,), seats_for([ruleset], None, [GOOD_PLAYER]), games, 0, USUAL_MAX_ROUNDS)
    runner = runner or BatchRunner(jobs=1)
    (tally,) = runner.play(batch, "Playing").tallies
    return verdict_on(batch, tally, runner, hunt).flaws


def verdict_on(batch: Batch, tally: Tally, runner: BatchRunner, hunt: bool = True, records: bool = True) -> Verdict:
    """Judge the batch's first ruleset, whose games are in the tally. The runner plays whatever more it takes."""
    search = _FlawSearch(Experiments(batch, runner), tally, records)
    try:
        search.run(hunt)
    except KeyboardInterrupt:
        runner.stopped = True
    if runner.stopped:
        search.verdict.not_tried.append("the rest of the search for flaws, which was stopped")
        search.verdict.is_judged = False
    return search.verdict


def first_pump(batch: Batch) -> tuple[Game, Pump] | None:
    """The first pump that is found along a few quick games, with the game at that point."""
    for index in range(PUMP_GAMES):
        probe, seed = PumpProbe(rounds_of_a_kind=PUMP_ROUNDS), batch.game_seed(index)
        with suppress(RuleError):  # the playtest's own games report that
            game, bots = batch.rulesets[0].new_game(batch.players, seed), seat_bots(["simple"] * batch.players, seed)
            play_out(game, bots, PUMP_ROUNDS, until=partial(probe.finds_one, game))
            if probe.pump:
                return game, probe.pump
    return None


class _FlawSearch:
    def __init__(self, experiments: Experiments, tally: Tally, records: bool) -> None:
        self._experiments, self._batch, self._tally, self._records = experiments, experiments.batch, tally, records
        self._figures = tally.figures
        self.verdict = Verdict(additions_of(experiments.ruleset, self._batch.players))
        self._causes = CauseFinder(experiments, self.verdict.additions, self._figures)
        self._whole_ruleset = Addition("ruleset", experiments.ruleset.name, NOWHERE)

    def run(self, hunt: bool) -> None:
        self._note_failures(self._tally)
        self._explain_unfinished_games()
        if hunt and not self._experiments.runner.stopped:
            self._search_for_pumps()
        else:
            self.verdict.not_tried.append("a search for money pumps")
        self._judge_figures(may_play_on=not self._why_no_habits(hunt))
        if self._seats_one_habit:
            self._judge_seated_habit()
        elif reason := self._why_no_habits(hunt):
            self.verdict.not_tried.append(f"habits, {reason}")
        else:
            self._race_habits()
        if self.verdict.flaws and len(self._causes.suspects) > 1:
            self.verdict.not_tried.append("the rules without these flaws, which may hide others")
        self.verdict.not_tried.append("plans that are in no habit, such as bluffs, bargains and teamwork")
        self.verdict.not_tried.append("other numbers of players")

    def _rule(self, name: str) -> Addition:
        program = self._experiments.program
        rules = [*program.merged.rules, *(action.rule for action in program.compiled.actions)]
        return Addition("rule", name, next((rule.where for rule in rules if rule.name == name), NOWHERE))

    def _note_failures(self, tally: Tally) -> None:
        for failure in tally.first_failures:
            if failure.rule:
                cause, games = self._rule(failure.rule), counted(tally.failed[failure.cause], "game")
                text = f"{capitalised(str(cause))} stops {games}: {failure.diagnostic.message}."
                self.verdict.flaws.append(Flaw("failing-rule", cause, text))
        if failed := tally.failed.total():
            self.verdict.not_tried.append(f"judging the {counted(failed, 'game')} that failed")

    def _note_failed_habits(self) -> None:
        """A habit can reach a rule that good play never does."""
        for bot, failure in self._experiments.failed_challenges.items():
            if not failure.rule:
                self.verdict.not_tried.append(f"all the games of {bot}, since {failure.diagnostic.message}")
                continue
            cause = self._rule(failure.rule)
            if all((flaw.kind, flaw.cause) != ("failing-rule", cause) for flaw in self.verdict.flaws):
                text = f"{capitalised(str(cause))} stops a game that {bot} plays: {failure.diagnostic.message}."
                self.verdict.flaws.append(Flaw("failing-rule", cause, text, bot=bot))

    @property
    def _unfinished_share(self) -> float:
        return 1 - self._figures[FINISHED].ratio if FINISHED in self._figures else 0

    def _explain_unfinished_games(self) -> None:
        """If other bots finish games under the same rules, then these were confused; otherwise a rule is to blame."""
        share, batch = self._unfinished_share, self._batch
        if share <= MOST_UNFINISHED or batch.max_rounds < AMPLE_ROUNDS:
            return
        for bot in [*eager_bots(self._experiments.program), "simple"]:
            others = self._experiments.varied(1, bots=(bot,) * batch.players, games=GAMES_TO_END)
            (tally,) = self._experiments.play(others, "Seeing whether other bots can end a game")
            if 1 - (ended := tally.lengths.total()) / GAMES_TO_END < share / 2:
                self.verdict.confusion = Confusion(self._confusion(bot, ended), bot)
                return
        if self._experiments.runner.stopped:
            return
        words = f"{share:.0%} were not over after round {batch.max_rounds}, and other bots do no better."
        self._blame_each([Symptom("endless-games", FINISHED, share, 0, MOST_UNFINISHED, words)])

    def _confusion(self, bot: str, ended: int) -> str:
        persona = Persona.parse(bot)
        missed = "are confused by these rules"
        if len(persona.habits) == 1:
            ((habit, name),) = persona.habits
            measure, verb = ("action_taken", "take") if habit.takes == "action" else ("question_accepted", "accept")
            sums = self._figures.get(FigureKey(measure, name))
            thing = f"the action '{name}'" if habit.takes == "action" else f"the question of the rule '{name}'"
            missed = f"do not {verb} {thing} often enough" if sums and sums.y else f"never {verb} {thing}"
        others = f"bots that {persona.advice}" if persona.habits else f"{bot} bots"
        return (
            f"The bots {missed}, so {self._unfinished_share:.0%} of their games do not end. The rules can end: "
            f"{others} finished {ended} of {GAMES_TO_END} games."
        )

    def _search_for_pumps(self) -> None:
        if not any(addition.kind in ("rule", "action") for addition in self.verdict.additions):
            return
        if found := first_pump(self._batch):
            self.verdict.flaws.append(self._pump_flaw(*found))
        self.verdict.tried.append(f"a search for money pumps in {PUMP_GAMES} games")

    def _pump_flaw(self, game: Game, pump: Pump) -> Flaw:
        rules = [self._rule(name) for name in pump.paying_rules] or self._causes.suspects[:1]
        text = (
            f"{capitalised(in_words(rules))} {'makes' if len(rules) == 1 else 'make'} a money pump. In round "
            f"{game.round}, play {pump}: that gains {pump.gain}, and can be repeated again and again."
        )
        title = f"{game.turn} goes round a money pump {REPEATS} times, in the last moves"
        for move in pump.moves * REPEATS:
            game.play(move)
        others = [("rule", name) for name in pump.paying_rules]
        others += [("action", str(move.what)) for move in pump.moves if move.verb == "do"]
        record = titled(game.record(), title) if self._records else None
        return Flaw("money-pump", rules[0], text, record, f"{GOOD_PLAYER}+pump", accomplices=tuple(others))

    def _judge_figures(self, may_play_on: bool) -> None:
        figures, verdict, contenders = self._figures, self.verdict, self._batch.contenders
        if self._tally.lengths.total() < FEWEST_FOR_TEST:
            verdict.not_tried.append(f"judging the figures, which takes {FEWEST_FOR_TEST} finished games")
            return
        found = list(symptoms.dodged_debts(figures))
        verdict.tried.append("a search for debts that go unpaid")
        if set(self._batch.bots) != {GOOD_PLAYER} or contenders < 2:
            verdict.not_tried.append(f"the range of the published boards, which is for {GOOD_PLAYER} rivals")
        else:
            found += [*symptoms.lopsided_wins(figures, contenders), *symptoms.crowded_regions(figures)]
            found += symptoms.bargain_regions(figures)
            scaled = "" if contenders == PLAYERS else f", scaled from {PLAYERS} players"
            verdict.tried.append(f"a comparison with the published boards of who wins, and where players start{scaled}")
            verdict.is_judged = not self._tally.failed and self._unfinished_share <= MOST_UNFINISHED
            if not (found or verdict.flaws):
                found = self._settle_doubts(may_play_on)
        self._blame_each(found)

    def _settle_doubts(self, may_play_on: bool) -> list[Symptom]:
        """Gives the doubts that more games confirm. With one that is left open, there is no full verdict."""
        figures, contenders, verdict = self._figures, self._batch.contenders, self.verdict
        doubts = doubts_in(figures, contenders, self._causes)
        unsure = doubts + [wins for wins in symptoms.thinly_counted_wins(figures, contenders) if wins not in doubts]
        if may_play_on and unsure:
            look = second_look(unsure, self._tally, self._experiments)
            if look.played.games:  # there are none if the search was stopped
                verdict.tried.append(f"{look.played.games} more games, for figures that were in doubt")
            self._note_failures(look.played)
            if look.played.failed:
                verdict.is_judged = False
            if look.symptoms:
                return look.symptoms
            unsure = doubts = look.doubts
        for wins in unsure:
            verdict.not_tried.append(f"enough games to judge the {wins.key.title}, which look high at {wins.value:.0%}")
        if doubts:
            verdict.is_judged = False
        return []

    def _judge_seated_habit(self) -> None:
        """The author has asked whether one habit wins, as to see whether a fix worked."""
        score, fair = HabitScore(self._batch.bots[0], self._tally), 1 / self._batch.contenders
        won = f"won {score.wins:.0%} of {counted(score.games, 'game')}, where {fair:.0%} is fair"
        self.verdict.habits = [score]
        self.verdict.tried.append(f"the habit that you seated ({Persona.parse(score.bot).advice}), which {won}")
        self.verdict.not_tried.append("other habits, since you seated one")
        self._blame_each(habit_race.exploits([score], fair) if score.games >= FEWEST_FOR_TEST else [])

    @property
    def _seats_one_habit(self) -> bool:
        first, *others = self._batch.bots
        return set(others) == {GOOD_PLAYER} and first.startswith(f"{GOOD_PLAYER}+")

    def _why_no_habits(self, hunt: bool) -> str:
        if not hunt:
            return "as you asked"
        if set(self._batch.bots) != {GOOD_PLAYER} or self._batch.contenders < 2:
            return f"which are played only against {GOOD_PLAYER} rivals"
        if self._tally.games < FEWEST_FOR_HUNT:
            return f"which are played only in a playtest of {FEWEST_FOR_HUNT} games or more"
        if self._tally.lengths.total() < (1 - MOST_UNFINISHED) * self._tally.games:
            return "since too few games finish"
        return ""

    def _race_habits(self) -> None:
        bots = habit_race.habits_for(self._experiments.program, self.verdict.additions, self._figures)
        scores, exploits = habit_race.race(self._experiments, bots[:MOST_HABITS])
        self._note_failed_habits()
        if left_out := bots[MOST_HABITS:]:
            self.verdict.not_tried.append(f"{counted(len(left_out), 'more habit')}, from {left_out[0]} on")
        if self._experiments.runner.stopped:
            return
        self.verdict.habits = scores
        words = f"{counted(len(scores), 'habit')} against good play, in {sum(score.games for score in scores):,} games"
        if not exploits:
            best, *_ = scores
            words += f" (the best won {best.wins:.0%} of {best.games}: {Persona.parse(best.bot).advice})"
        self.verdict.tried.append(words)
        self._blame_each(exploits)

    def _blame_each(self, found: Sequence[Symptom]) -> None:
        """Add a flaw for each cause. One cause often shows in several figures, of which only the first is told."""
        flaws: list[Flaw] = []
        for symptom in sorted(found, key=lambda symptom: not self._is_about_own_piece(symptom)):
            if not self._is_explained(symptom, flaws):
                culprit = self._causes.culprit(symptom)
                cause = culprit.addition if culprit else self._unexplained(symptom)
                if all(cause != flaw.cause for flaw in flaws):
                    flaws.append(self._flaw(symptom, cause, culprit))
        self.verdict.flaws += flaws

    def _is_about_own_piece(self, symptom: Symptom) -> bool:
        return symptom.kind in STRONG_PIECES and self._causes.own_subject(symptom) is not None

    def _is_explained(self, symptom: Symptom, flaws: Sequence[Flaw]) -> bool:
        """Whether it most likely follows from the flaws so far, so that no games need be spent on its cause."""
        kinds, causes = {flaw.kind for flaw in flaws}, {flaw.cause for flaw in flaws}
        if symptom.kind == "deciding-rule":  # where anything else decides the game, many a rule pays the winner most
            return bool(kinds - {"dodged-debt"})
        if self._causes.own_subject(symptom) or not flaws:
            return False
        if symptom.kind in STRONG_PIECES and kinds & STRONG_PIECES:  # whoever is rich buys the other plants too
            return True
        return causes.issuperset(self._causes.suspects) or (symptom.kind in kinds and not symptom.bot)

    def _flaw(self, symptom: Symptom, cause: Addition, culprit: Culprit | None) -> Flaw:
        sentences = [f"{capitalised(str(cause))} {_HEADLINES[symptom.kind]}.", capitalised(symptom.words)]
        if culprit and culprit.share_without is not None:
            sentences.append(f"Without this addition, the figure is {culprit.share_without:.0%}.")
        elif not culprit and self._causes.suspects and not self._experiments.runner.stopped:
            sentences.append("Taking out any one of the likeliest additions does not end that.")
        others = (("region", symptom.region),) if symptom.region else ()
        return Flaw(symptom.kind, cause, " ".join(sentences), self._game_showing(symptom), symptom.bot, symptom, others)

    def _unexplained(self, symptom: Symptom) -> Addition:
        """What is named if no addition is to blame: the region that the figure is about, or else the whole ruleset."""
        regions = self._experiments.program.merged.game_map.regions
        named = (Addition("region", region.name, region.where) for region in regions if region.name == symptom.region)
        return next(named, self._whole_ruleset)

    def _game_showing(self, symptom: Symptom) -> dict[str, Any] | None:
        if not self._records or self._experiments.runner.stopped:
            return None
        return self._experiments.game_showing(symptom)
