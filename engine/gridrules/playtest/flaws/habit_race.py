"""Plays habits against the strong bot. Poor ones drop out after a few games, and the best play on fresh seeds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridrules.bots.habits import Persona, decisions_that_set_off
from gridrules.language.rule_facts import facts
from gridrules.playtest.additions import Addition
from gridrules.playtest.flaws.experiments import Experiments
from gridrules.playtest.flaws.published import with_edge
from gridrules.playtest.flaws.symptoms import Symptom
from gridrules.playtest.statistics.measures import WIN, FigureKey
from gridrules.playtest.statistics.significance import estimate
from gridrules.playtest.statistics.tally import Figures, Tally
from gridrules.ruleset.program import Program
from gridrules.source.wording import capitalised

GOOD_PLAYER = "strong"
USUAL_HABITS = (
    *("build-every=2", "build-every=3", "no-houses+until=3", "at-most=1", "at-most=2", "rush", "save=50"),
    *("stay-last+until=4", "stay-last+until=7", "stay-last"),
    *("burst=3", "burst=4", "burst=4+from=3", "burst=5+from=3"),
    *("plant-every=2", "plant-every=3", "churn", "hoard", "idle+until=4"),
    *("no-houses+no-plants+from=2+until=5", "no-houses+no-plants+from=5"),
)
MOST_OWN_HABITS = 20
MOST_CITIES = 4
MOST_HABITS = len(USUAL_HABITS) + MOST_OWN_HABITS
# An exploit wins at least this edge over a fair share: 40% among four. Its interval must lie above half of the edge.
WINNING_EDGE = 0.2


class RaceHeat(NamedTuple):
    """Each habit that is left plays so many `games`. The best few go on, if all their games so far show the edge."""

    games: int
    edge: float
    places: int


HEATS = (RaceHeat(8, 0, 16), RaceHeat(12, 0.12, 6), RaceHeat(20, WINNING_EDGE, 2))
# The second of these is played only if the first leaves a doubt.
FINALS = (40, 80)


class HabitScore(NamedTuple):
    """A bot's games: those of the final if it reached that, and otherwise of its heats."""

    bot: str
    tally: Tally

    @property
    def key(self) -> FigureKey:
        return FigureKey("bot_wins", self.bot)

    @property
    def games(self) -> int:
        return self.tally.games

    @property
    def wins(self) -> float:
        """Of all its games, so that one which never ended is no win."""
        won = self.tally.figures.get(self.key)
        return won.y / WIN / self.games if won else 0

    @property
    def interval(self) -> tuple[float, float]:
        won = self.tally.figures.get(self.key)
        if not won:
            return 0, 0
        figure, finished = estimate(won, is_share=True), won.games / self.games
        return (figure.low or 0) * finished, (figure.high or 1) * finished


def habits_for(program: Program, additions: Sequence[Addition], figures: Figures) -> list[str]:
    """The usual habits, and then those that the author's own actions, questions, rules and regions suggest."""
    own = dict.fromkeys(_own_habits(program, additions, figures))
    return [f"{GOOD_PLAYER}+{habit}" for habit in (*USUAL_HABITS, *own)]


def _own_habits(program: Program, additions: Sequence[Addition], figures: Figures) -> Iterator[str]:
    def happens(measure: str, subject: str) -> bool:
        return bool((sums := figures.get(FigureKey(measure, subject))) and sums.y)

    names = {addition.id for addition in additions if addition.kind == "rule" and "+" not in addition.id}
    actions = [addition.id for addition in additions if addition.kind == "action"]
    yield from (f"always={action}" for action in actions)
    rules = [rule for rule in program.merged.rules if rule.name in names]
    yield from (f"chase={rule.name}" for rule in rules if decisions_that_set_off(rule))
    named = {text for rule in rules for text in facts(rule).quoted if "+" not in text and "," not in text}
    yield from [f"grab={city.name}" for city in program.merged.game_map.cities if city.name in named][:MOST_CITIES]
    for question in program.compiled.questions:
        if question.rule.name in names and not (question.action or question.automatic):
            yield f"yes={question.rule.name}"
            if happens("question_accepted", question.rule.name):
                yield f"no={question.rule.name}"
    regions = [addition.id for addition in additions if addition.kind == "region" and "+" not in addition.id]
    if len(regions) < len(program.merged.game_map.regions):  # on a whole new map, the bots' own starts tell
        yield from (f"start={region}" for region in regions)
    for action in actions:
        yield from (f"always={action}+until=4", f"always={action}+from=7")
        if happens("action_taken", action):
            yield f"never={action}"


def race(experiments: Experiments, bots: Sequence[str]) -> tuple[list[HabitScore], list[Symptom]]:
    """Every habit's score, the furthest first; and those that are exploits."""
    fair = 1 / experiments.batch.contenders
    bar, sure = _winning_shares(fair)
    scores = {bot: HabitScore(bot, Tally()) for bot in bots}
    left, seeds = list(scores.values()), 0

    def play(games: int, doing: str) -> None:
        nonlocal seeds
        seeds += 1
        for bot, tally in experiments.challenge([score.bot for score in left], games, seeds, doing).items():
            scores[bot].tally.absorb(tally)

    for heat in HEATS:
        play(heat.games, "Trying habits")
        left = [score for score in left if score.wins >= with_edge(fair, heat.edge) - 1e-9]
        left = sorted(left, key=lambda score: -score.wins)[: heat.places]
        if sum(min(score.interval) > bar for score in left) >= HEATS[-1].places:  # the finalists are plain
            break
    # Their luck in the heats is what chose them, so the final counts by itself.
    finalists = left = [HabitScore(score.bot, Tally()) for score in left[: HEATS[-1].places]]
    scores |= {score.bot: score for score in finalists}
    seeds = len(HEATS)
    for games in FINALS:
        play(games, "Confirming the best habits")
        left = [score for score in left if score.wins > sure and min(score.interval) <= bar]
    ranked = sorted(scores.values(), key=lambda score: (score not in finalists, -score.games, -score.wins))
    return ranked, exploits(finalists, fair)


def exploits(scores: Sequence[HabitScore], fair: float) -> list[Symptom]:
    """Those of the habits that win too often, the best first. Their games must not be the ones that chose them."""
    bar, sure = _winning_shares(fair)
    winners = [score for score in scores if score.wins >= bar and min(score.interval) > sure]
    return [_symptom(score, fair) for score in sorted(winners, key=lambda score: -score.wins)]


def _winning_shares(fair: float) -> tuple[float, float]:
    """The share of the wins that an exploit reaches, and that which its whole interval lies above."""
    return with_edge(fair, WINNING_EDGE), with_edge(fair, WINNING_EDGE / 2)


def _symptom(score: HabitScore, fair: float) -> Symptom:
    words = (
        f"{capitalised(Persona.parse(score.bot).advice)}: that wins {score.wins:.0%} of {score.games} fresh games "
        f"against good play, where {fair:.0%} is fair."
    )
    return Symptom("winning-habit", score.key, score.wins, fair, with_edge(fair, WINNING_EDGE / 2), words, score.bot)
