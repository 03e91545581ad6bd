"""What differs between two rulesets that were played on the same seeds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container
from typing import NamedTuple

from gridrules.playtest.statistics.findings import Figures, Finding, finding
from gridrules.playtest.statistics.measures import MEASURES, OF_THE_MAP, TOTALS, Key, written, written_apart
from gridrules.playtest.statistics.novelties import UNUSED_MEASURES
from gridrules.playtest.statistics.significance import FEWEST_FOR_TEST, Estimate, difference, paired_score, standing_out
from gridrules.playtest.statistics.tally import Products, Results, Tally

MOST_SENTENCES, MOST_SIDE_EFFECTS = 6, 4
# These lead whenever they stand out.
_HEADLINES = ("finished", "rounds")
# There are so many plants and cities that they would crowd out the causes, so they come last.
_DETAILS = ("plant", "city")


class Difference(NamedTuple):
    """`follows_length` marks a total that has moved the same way as the length of the game."""

    key: Key
    value: float
    against: float
    change: Estimate
    score: float
    follows_length: bool = False

    @property
    def size(self) -> float:
        """In a large batch even a slight side effect is beyond chance, so sentences go by size, not by score."""
        gap = abs(self.value - self.against)
        return gap if MEASURES[self.key[0]].is_share else gap / max(self.value, self.against)

    @property
    def finding(self) -> Finding:
        name, *subject = self.key
        measure = MEASURES[name]
        own, other = written_apart(name, self.value, self.against)
        way = measure.ways[self.value > self.against]
        words = measure.change.format(own, it=subject[0] if subject else "", way=way)
        length = MEASURES["rounds"].ways[self.value > self.against]
        cause = f" That may only be because games are {length}." * self.follows_length
        return finding(self.key, f"{words}, against {other}.{cause}")


class Comparison(NamedTuple):
    """`differences` are those that stand out among the `compared` figures, strongest first."""

    compared: int
    differences: list[Difference]

    @property
    def findings(self) -> list[Finding]:
        """A few of the differences, chosen so that no one topic takes every sentence."""

        def rank(each: Difference) -> tuple[bool, bool, bool, float]:
            return each.key[0] not in _HEADLINES, each.follows_length, each.key[0].startswith(_DETAILS), -each.size

        chosen, said = [], Counter[str]()
        for each in sorted(self.differences, key=rank):
            topic = "length" if each.follows_length else each.key[0].partition("_")[0]
            said[topic] += 1
            if said[topic] <= (1 if topic in (*_DETAILS, "length") else 3 if topic == "fuel" else 2):
                chosen.append(each.finding)
        return chosen[:MOST_SENTENCES]


def _comparable(first: Figures, second: Figures) -> set[Key]:
    cities = [{key for key in side if key[0] == "city_built"} for side in (first, second)]
    same_map = 2 * len(cities[0] & cities[1]) > len(cities[0] | cities[1])
    return {
        key
        for key in first.keys() & second.keys()
        if (same_map or key[0] not in OF_THE_MAP) and min(first[key].games, second[key].games) >= FEWEST_FOR_TEST
    }


def set_beside(findings: list[Finding], own: Figures, other: Figures, other_name: str) -> list[Finding]:
    """Each finding with the other ruleset's figure, if it has one: the fault may be inherited."""
    shared = _comparable(own, other)

    def beside(each: Finding) -> Finding:
        if (key := (each.measure, each.subject)) not in shared or each.measure in UNUSED_MEASURES:
            return each
        figure = written(each.measure, other[key].y / other[key].x)
        return each._replace(text=f"{each.text} In {other_name} the figure is {figure}.")

    return list(map(beside, findings))


def compare(results: Results) -> Comparison:
    first, second = (tally.figures for tally in results.tallies)
    shared = _comparable(first, second)
    pairs = {
        key: (sums, second[key], Products(*results.products.get(key, ())))
        for key, sums in first.items()
        if MEASURES[key[0]].change and key in shared
    }
    scores = {key: paired_score(*pair) for key, pair in pairs.items()}
    differences = [
        Difference(key, own.y / own.x, other.y / other.x, difference(own, other, products), scores[key])
        for key in standing_out(scores)
        for own, other, products in [pairs[key]]
    ]
    longer = next((each.value > each.against for each in differences if each.key == ("rounds",)), None)
    marked = [
        each._replace(follows_length=each.key[0] in TOTALS and (each.value > each.against) == longer)
        for each in differences
    ]
    return Comparison(len(pairs), marked)


def side_effects(after: Figures, before: Figures, aims: Container[Key]) -> list[Finding]:
    """The main differences besides the `aims`, between games on unrelated seeds. What only follows from the length
    or from a fuel's price is left out, as are single plants and cities."""
    compared, differences = compare(Results([Tally(dict(after)), Tally(dict(before))]))
    main = [
        each
        for each in differences
        if not (each.key in aims or each.follows_length or each.key[0].startswith((*_DETAILS, "fuel_bought")))
    ]
    return Comparison(compared, main).findings[:MOST_SIDE_EFFECTS]
