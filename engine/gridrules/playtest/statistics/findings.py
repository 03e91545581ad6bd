"""What stands out in the games of one ruleset, in plain sentences."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridrules.playtest.statistics.measures import LENGTH, FigureKey, Subject, written, written_apart
from gridrules.playtest.statistics.significance import (
    FEWEST_FOR_TEST,
    estimate,
    fairness_score,
    part_score,
    standing_out,
)
from gridrules.playtest.statistics.tally import Figures
from gridrules.source.wording import capitalised, in_words, plural

# A share is remarked on only when its whole interval lies beyond the mark.
STARVED_ABOVE = 0.25
STARVED_IN_A_ROUND_ABOVE = 2 / 3
SELDOM_BELOW = 0.25
MOST_NAMES = 6

_WINNERS = {
    "bot_wins": "a {} bot wins",
    "rival_wins": "the automatic rival {} wins",
    "region_wins": "players who start in {} win",
    "order_wins": "the player in place {} of the starting order wins",
}


class Finding(NamedTuple):
    measure: str
    subject: Subject | None
    text: str


class _Share(NamedTuple):
    """A figure that is a share, with the ends of its interval."""

    key: FigureKey
    value: float
    low: float
    high: float


def finding(key: FigureKey, text: str) -> Finding:
    return Finding(key.measure, key.subject, capitalised(text))


def findings_of(figures: Figures, players: int, named_elsewhere: Sequence[Subject] = ()) -> list[Finding]:
    """Say what stands out.

    `players` counts automatic rivals too. Plants that are `named_elsewhere` are not named again as unsold.
    """
    beyond_chance = standing_out(_scores(figures, players))
    return [
        *_starved_fuels(figures),
        *_unfair_wins(figures, beyond_chance, players),
        *_odd_zones(figures, beyond_chance),
        *_seldom_seen(figures),
        *_unsold_plants(figures, named_elsewhere),
    ]


def _scores(figures: Figures, players: int) -> dict[FigureKey, float]:
    scores = {}
    for key, sums in figures.items():
        if sums.games < FEWEST_FOR_TEST:
            continue
        if key.measure in _WINNERS:
            scores[key] = fairness_score(sums, players)
        elif key.measure == "zone_rounds" and figures[LENGTH].games - sums.games >= FEWEST_FOR_TEST:
            scores[key] = part_score(sums, figures[LENGTH])
    return scores


def _extremes(figures: Figures, keys: list[FigureKey], measure: str, middle: float) -> dict[FigureKey, float]:
    """Of the keys with this measure, the furthest above the middle and the furthest below."""
    values = {key: figures[key].ratio for key in keys if key.measure == measure}
    above = [key for key, value in values.items() if value > middle]
    below = [key for key, value in values.items() if value < middle]
    furthest = [max(side, key=lambda key: abs(values[key] - middle)) for side in (above, below) if side]
    return {key: values[key] for key in furthest}


def _unfair_wins(figures: Figures, keys: list[FigureKey], players: int) -> Iterator[Finding]:
    for measure, who in _WINNERS.items():
        for key, share in _extremes(figures, keys, measure, 1 / players).items():
            own, fair = written_apart(measure, share, 1 / players)
            amount = f"only {own}" if 0 < share < 1 / players else own
            yield finding(key, f"{who.format(key.subject)} {amount} of the time, where {fair} would be fair.")


def _odd_zones(figures: Figures, keys: list[FigureKey]) -> Iterator[Finding]:
    if LENGTH not in figures:
        return
    average = figures[LENGTH].ratio
    for key, rounds in _extremes(figures, keys, "zone_rounds", average).items():
        own, usual = written_apart("rounds", rounds, average)
        way = "long" if rounds > average else "short"
        yield finding(key, f"games on the zone {key.subject} are {way}: {own} rounds, where the average is {usual}.")


def _shares(figures: Figures, measure: str) -> Iterator[_Share]:
    """The figures of a measure that have enough games to be tested."""
    for key, sums in figures.items():
        if key.measure == measure and sums.games >= FEWEST_FOR_TEST:
            share = estimate(sums, is_share=True)
            yield _Share(key, share.value, share.low or 0, share.high or 0)


def _starved_fuels(figures: Figures) -> Iterator[Finding]:
    for key, overall, at_least, _ in _shares(figures, "fuel_sold_out"):
        fuel = key.subject
        by_round = [share for share in _shares(figures, "fuel_sold_out_by_round") if share.key.subject == fuel]
        dry = {
            share.key.round: share.value
            for share in by_round
            if share.low > STARVED_IN_A_ROUND_ABOVE and 2 * figures[share.key].games >= figures[key].games
        }
        if at_least > STARVED_ABOVE:
            first = next((share.key.round for share in by_round if share.value > 0.5), None)
            onset = f", and by round {first} it usually does" if first else ""
            yield finding(key, f"{fuel} runs short: it sells out in {written(key.measure, overall)} of rounds{onset}.")
        elif len(dry) > 1:  # on published boards too, a fuel often runs out in the last round
            least, most = written(key.measure, min(dry.values())), written(key.measure, max(dry.values()))
            often = least if least == most else f"{least} to {most}"
            words = f"{fuel} runs short in rounds {in_words(dry, MOST_NAMES)}: it sells out then in {often} of games."
            yield finding(FigureKey("fuel_sold_out_by_round", fuel), words)
    for key, sums in figures.items():
        if key.measure == "fuel_bought" and sums.games >= FEWEST_FOR_TEST and not sums.y:
            yield finding(key, f"nobody ever bought {key.subject}.")


def _seldom_seen(figures: Figures) -> Iterator[Finding]:
    for key, share, _, at_most in _shares(figures, "step_reached"):
        if at_most < 0.5:
            yield finding(key, f"most games never reach Step {key.subject}: {written(key.measure, share)} do.")
    cities = sorted(_shares(figures, "city_built"), key=lambda city: city.value)
    if never := [city.key.subject for city in cities if not city.value]:
        yield finding(FigureKey("city_built"), f"nobody ever built in {in_words(never, MOST_NAMES)}.")
    if seldom := [city.key.subject for city in cities if city.value and city.high < SELDOM_BELOW]:
        words = f"seldom built, in under {SELDOM_BELOW:.0%} of games: {in_words(seldom, MOST_NAMES)}."
        yield finding(FigureKey("city_built"), words)


def _unsold_plants(figures: Figures, named_elsewhere: Sequence[Subject]) -> Iterator[Finding]:
    def reached_the_market(sold: FigureKey) -> bool:
        left_out = figures.get(FigureKey("plant_out", sold.subject))
        return not left_out or left_out.games < figures[sold].games

    unsold = [
        plant.key.subject
        for plant in _shares(figures, "plant_sold")
        if not plant.value and reached_the_market(plant.key) and plant.key.subject not in named_elsewhere
    ]
    if unsold:
        words = f"nobody ever bought {plural(len(unsold), 'plant')} {in_words(unsold, MOST_NAMES)}."
        yield finding(FigureKey("plant_sold"), words)
