"""What differs between two rulesets that were played on the same seeds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container
from typing import NamedTuple

from gridrules.playtest.statistics.findings import Finding, finding
from gridrules.playtest.statistics.measures import FINISHED, LENGTH, MEASURES, FigureKey, written, written_apart
from gridrules.playtest.statistics.novelties import UNUSED_MEASURES
from gridrules.playtest.statistics.significance import FEWEST_FOR_TEST, Estimate, difference, paired_score, standing_out
from gridrules.playtest.statistics.tally import Figures, Products, Totals

MOST_SENTENCES, MOST_SIDE_EFFECTS = 6, 4
# These lead whenever they stand out.
_HEADLINES = (FINISHED, LENGTH)
# There are so many plants and cities that they would crowd out the causes, so they come last.
_MINOR_TOPICS = ("plants", "cities")
# All the differences that may only follow from the length of the game count as one topic.
_FOLLOWS_LENGTH = "follows the length"
_SENTENCES_BY_TOPIC, _USUAL_SENTENCES = {"plants": 1, "cities": 1, _FOLLOWS_LENGTH: 1, "fuel": 3}, 2


class Difference(NamedTuple):
    """`follows_length` marks a total that has moved the same way as the length of the game."""

    key: FigureKey
    value: float
    against: float
    change: Estimate
    score: float
    follows_length: bool

    @property
    def size(self) -> float:
        """In a large batch even a slight side effect is beyond chance, so sentences go by size, not by score."""
        gap = abs(self.value - self.against)
        return gap if MEASURES[self.key.measure].is_share else gap / max(self.value, self.against)

    @property
    def is_minor(self) -> bool:
        return MEASURES[self.key.measure].topic in _MINOR_TOPICS

    @property
    def finding(self) -> Finding:
        measure, has_risen = MEASURES[self.key.measure], self.value > self.against
        own, other = written_apart(self.key.measure, self.value, self.against)
        words = measure.change.format(own, it=self.key.subject, way=measure.up if has_risen else measure.down)
        text = f"{words}, against {other}."
        if self.follows_length:
            text += f" That may only be because games are {'longer' if has_risen else 'shorter'}."
        return finding(self.key, text)


class Comparison(NamedTuple):
    """`differences` are those that stand out among the `compared` figures, strongest first."""

    compared: int
    differences: list[Difference]

    @property
    def findings(self) -> list[Finding]:
        """A few of the differences, chosen so that no one topic takes every sentence."""

        def rank(found: Difference) -> tuple[bool, bool, bool, float]:
            return found.key not in _HEADLINES, found.follows_length, found.is_minor, -found.size

        chosen, said = [], Counter[str]()
        for found in sorted(self.differences, key=rank):
            topic = _FOLLOWS_LENGTH if found.follows_length else MEASURES[found.key.measure].topic
            said[topic] += 1
            if said[topic] <= _SENTENCES_BY_TOPIC.get(topic, _USUAL_SENTENCES):
                chosen.append(found.finding)
        return chosen[:MOST_SENTENCES]


def compare(first: Figures, second: Figures, paired: Totals | None = None) -> Comparison:
    """Find what differs beyond chance. `paired` has the products of the pairs of games, if they shared seeds."""
    shared = _comparable(first, second)
    products = {FigureKey(*key): Products(*row) for key, row in (paired or {}).items()}
    pairs = {
        key: (first[key], second[key], products.get(key, Products()))
        for key in first
        if MEASURES[key.measure].change and key in shared
    }
    scores = {key: paired_score(*pair) for key, pair in pairs.items()}
    has_risen = {key: first[key].ratio > second[key].ratio for key in standing_out(scores)}
    differences = []
    for key in has_risen:
        follows_length = MEASURES[key.measure].is_total and has_risen[key] == has_risen.get(LENGTH)
        change = difference(*pairs[key])
        differences.append(Difference(key, first[key].ratio, second[key].ratio, change, scores[key], follows_length))
    return Comparison(len(pairs), differences)


def _comparable(first: Figures, second: Figures) -> set[FigureKey]:
    own_cities, other_cities = ({key for key in side if key.measure == "city_built"} for side in (first, second))
    same_map = 2 * len(own_cities & other_cities) > len(own_cities | other_cities)
    return {
        key
        for key in first.keys() & second.keys()
        if (same_map or not MEASURES[key.measure].of_the_map)
        and min(first[key].games, second[key].games) >= FEWEST_FOR_TEST
    }


def set_beside(findings: list[Finding], own: Figures, other: Figures, other_name: str) -> list[Finding]:
    """Add the other ruleset's figure to each finding, if it has one: the fault may be inherited."""
    shared = _comparable(own, other)

    def beside(found: Finding) -> Finding:
        key = FigureKey(found.measure, found.subject)
        if key not in shared or found.measure in UNUSED_MEASURES:
            return found
        figure = written(found.measure, other[key].ratio)
        return found._replace(text=f"{found.text} In {other_name} the figure is {figure}.")

    return list(map(beside, findings))


def side_effects(after: Figures, before: Figures, aims: Container[FigureKey]) -> list[Finding]:
    """The main differences besides the `aims`, between games on unrelated seeds. What only follows from the length
    or from a fuel's price is left out, as are single plants and cities."""
    compared, differences = compare(after, before)
    main = [
        found
        for found in differences
        if not (found.key in aims or found.follows_length or found.is_minor or found.key.measure == "fuel_bought")
    ]
    return Comparison(compared, main).findings[:MOST_SIDE_EFFECTS]
