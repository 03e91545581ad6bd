"""Finds which of the author's additions causes a symptom, by playing the ruleset without each in turn."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

from gridrules.bots.habits import Persona
from gridrules.playtest.additions import Addition, Kind, without
from gridrules.playtest.flaws.experiments import Experiments
from gridrules.playtest.flaws.symptoms import Symptom, house_price_ratio
from gridrules.playtest.statistics.measures import FINISHED, FigureKey
from gridrules.playtest.statistics.tally import Figures

MOST_SUSPECTS = 6
GAMES_WITHOUT = 60
# A game that does not end is costly, and a few are enough to tell.
GAMES_TO_END = 6
_SEEDS = 10
_FEWEST_GAMES = 10
# For these measures, what a figure is about may itself be the addition.
_KIND_OF_SUBJECT: dict[str, Kind] = {
    "rule_defaults": "rule",
    "rule_wins": "rule",
    "rule_saved_wins": "rule",
    "plant_wins": "plant",
    "plant_early_wins": "plant",
    "card_holder_wins": "card",
    "card_early_wins": "card",
}


class Culprit(NamedTuple):
    """`share_without` is the symptom's figure when the addition is taken out, if that had to be tried."""

    addition: Addition
    share_without: float | None = None


def share_in(figures: Figures, symptom: Symptom) -> float | None:
    """The symptom's figure in some other games: 0 if the thing hardly came up, and None if none of them ended."""
    if FINISHED not in figures:
        return None
    if symptom.key == FINISHED:
        return 1 - figures[FINISHED].ratio
    if not figures[FINISHED].y:
        return None
    if symptom.key.measure == "house_price":
        return 1 - house_price_ratio(figures, symptom.key.subject)
    return figures[symptom.key].ratio if came_up(figures, symptom) else 0


def came_up(figures: Figures, symptom: Symptom) -> bool:
    """Whether enough of these games bear on the symptom to give it a figure."""
    return symptom.key in figures and figures[symptom.key].games >= _FEWEST_GAMES


class CauseFinder:
    """`suspects` are the additions that can be taken out, those that move most money first."""

    def __init__(self, experiments: Experiments, additions: Sequence[Addition], figures: Figures) -> None:
        def money_moved(addition: Addition) -> float:
            keys = [FigureKey(measure, addition.id) for measure in ("rule_paid", "rule_charged", "rule_shifted")]
            return sum(figures[key].ratio for key in keys if key in figures and addition.kind == "rule")

        self._experiments, self._additions = experiments, additions
        self._without = cache(partial(without, experiments.ruleset, experiments.batch.players))
        self.suspects = sorted((found for found in additions if found.kind != "region"), key=money_moved, reverse=True)

    def own_subject(self, symptom: Symptom) -> Addition | None:
        """The addition that the symptom's figure is about, which needs no further proof."""
        subject = (_KIND_OF_SUBJECT.get(symptom.key.measure), str(symptom.key.subject))
        return next((addition for addition in self._additions if (addition.kind, addition.id) == subject), None)

    def culprit(self, symptom: Symptom) -> Culprit | None:
        if addition := self.own_subject(symptom):
            return Culprit(addition)
        games = GAMES_TO_END if symptom.key == FINISHED else GAMES_WITHOUT
        named = {figure for habit, figure in Persona.parse(symptom.bot).habits if habit.takes == "rule"}
        for suspect in sorted(self.suspects, key=lambda suspect: suspect.id not in named)[:MOST_SUSPECTS]:
            if lesser := self._without(suspect):
                figures = self._experiments.measure(symptom, lesser, games, _SEEDS, f"Playing without {suspect}")
                share = share_in(figures, symptom)
                if share is not None and share < symptom.cured_below:
                    return Culprit(suspect, share)
        return None
