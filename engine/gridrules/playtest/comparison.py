"""What differs between two rulesets that were played on the same seeds."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from gridrules.playtest.findings import Finding, finding
from gridrules.playtest.inference import FEWEST_FOR_TEST, Estimate, difference, paired_score, standing_out
from gridrules.playtest.measures import MEASURES, OF_THE_MAP, Key, written_apart
from gridrules.playtest.tally import Products, Results

MOST_SENTENCES = 6
# These lead whenever they stand out.
_HEADLINES = ("finished", "rounds")
# There are so many plants and cities that they would crowd out the causes, so they come last.
_DETAILS = ("plant", "city")


class Difference(NamedTuple):
    key: Key
    value: float
    against: float
    change: Estimate
    score: float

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
        return finding(self.key, f"{words}, against {other}.")


class Comparison(NamedTuple):
    """`differences` are those that stand out among the `compared` figures, strongest first."""

    compared: int
    differences: list[Difference]

    @property
    def findings(self) -> list[Finding]:
        """A few of the differences, chosen so that no one topic takes every sentence."""

        def rank(each: Difference) -> tuple[bool, bool, float]:
            return each.key[0] not in _HEADLINES, each.key[0].startswith(_DETAILS), -each.size

        chosen, said = [], Counter[str]()
        for each in sorted(self.differences, key=rank):
            topic = each.key[0].partition("_")[0]
            said[topic] += 1
            if said[topic] <= (1 if topic in _DETAILS else 3 if topic == "fuel" else 2):
                chosen.append(each.finding)
        return chosen[:MOST_SENTENCES]


def compare(results: Results) -> Comparison:
    first, second = (tally.figures for tally in results.tallies)
    cities = [{key for key in side if key[0] == "city_built"} for side in (first, second)]
    same_map = 2 * len(cities[0] & cities[1]) > len(cities[0] | cities[1])
    pairs = {
        key: (sums, second[key], Products(*results.products.get(key, ())))
        for key, sums in first.items()
        if MEASURES[key[0]].change and key in second and (same_map or key[0] not in OF_THE_MAP)
        if min(sums.games, second[key].games) >= FEWEST_FOR_TEST
    }
    scores = {key: paired_score(*pair) for key, pair in pairs.items()}
    differences = [
        Difference(key, own.y / own.x, other.y / other.x, difference(own, other, products), scores[key])
        for key in standing_out(scores)
        for own, other, products in [pairs[key]]
    ]
    return Comparison(len(pairs), differences)
