"""What stands out in the games of one ruleset, in plain sentences."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from gridrules.playtest.statistics.measures import Key, written, written_apart
from gridrules.playtest.statistics.significance import (
    FEWEST_FOR_TEST,
    estimate,
    fairness_score,
    part_score,
    standing_out,
)
from gridrules.playtest.statistics.tally import Sums
from gridrules.source.wording import capitalised, in_words, plural

# A share is remarked on only when its whole interval lies beyond the mark.
STARVED_ABOVE = 0.25
STARVED_IN_A_ROUND_ABOVE = 2 / 3
SELDOM_BELOW = 0.25
MOST_NAMES = 6

Figures = Mapping[Key, Sums]

_WINNERS = {
    "bot_wins": "a {} bot wins",
    "rival_wins": "the automatic rival {} wins",
    "region_wins": "players who start in {} win",
    "order_wins": "the player in place {} of the starting order wins",
}


class Finding(NamedTuple):
    measure: str
    subject: Any
    text: str


def finding(key: Key, text: str) -> Finding:
    return Finding(key[0], key[1] if key[1:] else None, capitalised(text))


def findings_of(figures: Figures, players: int, named_elsewhere: Sequence[Any] = ()) -> list[Finding]:
    """`players` counts automatic rivals too. Plants that are `named_elsewhere` are not named again as unsold."""
    beyond_chance = standing_out(_scores(figures, players))
    return [
        *_starved_fuels(figures),
        *_unfair_wins(figures, beyond_chance, players),
        *_odd_zones(figures, beyond_chance),
        *_seldom_seen(figures, named_elsewhere),
    ]


def _scores(figures: Figures, players: int) -> dict[Key, float]:
    scores = {}
    for key, sums in figures.items():
        if sums.games >= FEWEST_FOR_TEST and key[0] in _WINNERS:
            scores[key] = fairness_score(sums, players)
        elif key[0] == "zone_rounds" and FEWEST_FOR_TEST <= sums.games <= figures["rounds",].games - FEWEST_FOR_TEST:
            scores[key] = part_score(sums, figures["rounds",])
    return scores


def _extremes(figures: Figures, keys: list[Key], measure: str, middle: float) -> Iterator[tuple[Key, float]]:
    """Of the keys with this measure, the furthest above the middle and the furthest below."""
    values = {key: figures[key].y / figures[key].x for key in keys if key[0] == measure}
    for sign in (1, -1):
        if beyond := [key for key, value in values.items() if sign * (value - middle) > 0]:
            key = max(beyond, key=lambda each: abs(values[each] - middle))
            yield key, values[key]


def _unfair_wins(figures: Figures, keys: list[Key], players: int) -> Iterator[Finding]:
    for measure, who in _WINNERS.items():
        for key, share in _extremes(figures, keys, measure, 1 / players):
            own, fair = written_apart(measure, share, 1 / players)
            amount = f"only {own}" if 0 < share < 1 / players else own
            yield finding(key, f"{who.format(key[1])} {amount} of the time, where {fair} would be fair.")


def _odd_zones(figures: Figures, keys: list[Key]) -> Iterator[Finding]:
    if whole := figures.get(("rounds",)):
        for key, rounds in _extremes(figures, keys, "zone_rounds", whole.y / whole.x):
            own, usual = written_apart("rounds", rounds, whole.y / whole.x)
            way = "long" if rounds > whole.y / whole.x else "short"
            yield finding(key, f"games on the zone {key[1]} are {way}: {own} rounds, where the average is {usual}.")


def _shares(figures: Figures, measure: str) -> Iterator[tuple[Key, float, float, float]]:
    for key, sums in figures.items():
        if key[0] == measure and sums.games >= FEWEST_FOR_TEST:
            share, low, high, _ = estimate(sums, is_share=True)
            yield key, share, low or 0, high or 0


def _starved_fuels(figures: Figures) -> Iterator[Finding]:
    for key, share, low, _ in _shares(figures, "fuel_sold_out"):
        rounds = [each for each in _shares(figures, "fuel_sold_out_by_round") if each[0][1] == key[1]]
        dry = {
            each[2]: part
            for each, part, least, _ in rounds
            if least > STARVED_IN_A_ROUND_ABOVE and 2 * figures[each].games >= figures[key].games
        }
        if low > STARVED_ABOVE:
            first = next((each[2] for each, part, _, _ in rounds if part > 0.5), None)
            onset = f", and by round {first} it usually does" if first else ""
            yield finding(key, f"{key[1]} runs short: it sells out in {written(key[0], share)} of rounds{onset}.")
        elif len(dry) > 1:  # on published boards too, a fuel often runs out in the last round
            often = " to ".join(dict.fromkeys(written(key[0], end(dry.values())) for end in (min, max)))
            words = f"{key[1]} runs short in rounds {in_words(dry, MOST_NAMES)}: it sells out then in {often} of games."
            yield finding(("fuel_sold_out_by_round", key[1]), words)
    for key, sums in figures.items():
        if key[0] == "fuel_bought" and sums.games >= FEWEST_FOR_TEST and not sums.y:
            yield finding(key, f"nobody ever bought {key[1]}.")


def _seldom_seen(figures: Figures, named_elsewhere: Sequence[Any]) -> Iterator[Finding]:
    for key, share, _, high in _shares(figures, "step_reached"):
        if high < 0.5:
            yield finding(key, f"most games never reach Step {key[1]}: {written(key[0], share)} do.")
    cities = sorted(_shares(figures, "city_built"), key=lambda each: each[1])
    if never := [key[1] for key, share, _, _ in cities if not share]:
        yield finding(("city_built",), f"nobody ever built in {in_words(never, MOST_NAMES)}.")
    if seldom := [key[1] for key, share, _, high in cities if share and high < SELDOM_BELOW]:
        yield finding(
            ("city_built",), f"seldom built, in under {SELDOM_BELOW:.0%} of games: {in_words(seldom, MOST_NAMES)}."
        )
    out = {
        key[1]
        for key, sums in figures.items()
        if key[0] == "plant_out" and sums.games == figures["plant_sold", key[1]].games
    }.union(named_elsewhere)
    if unsold := [key[1] for key, share, _, _ in _shares(figures, "plant_sold") if not share and key[1] not in out]:
        yield finding(
            ("plant_sold",), f"nobody ever bought {plural(len(unsold), 'plant')} {in_words(unsold, MOST_NAMES)}."
        )
