"""Figures of the games already played that look like a flaw. Each must be beyond its limit by more than chance."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from gridrules.bots.habits import Persona
from gridrules.playtest.flaws.published import published, published_wins, with_edge
from gridrules.playtest.statistics.measures import FigureKey
from gridrules.playtest.statistics.significance import FEWEST_FOR_TEST, estimate
from gridrules.playtest.statistics.tally import Figures

# A debt can be dodged if more than this share of the charges is not paid in full.
MOST_DEFAULTS = 0.25
# Wins may pass the range of the published boards by this much, since a new thing is meant to be tempting.
LEEWAY = 0.05
# And a region's houses may be cheaper than that range by this part of the usual price.
PRICE_LEEWAY = 0.02
# If they are cheaper by this much, it is a flaw even where the bots do not crowd in.
BARGAIN = 0.15
# In houses a game: a rule that moves less money than this, or loses less, decides nothing.
TRIFLE = 2
# These wins come only from the games in which rules are counted, which are usually few.
COUNTED_WINS = "rule_saved_wins"

STRONG_PIECES = frozenset(["strong-plant", "strong-card"])
# By measure: the kind of flaw, whose wins they are, and the measure whose published range is the limit.
_WINS = {
    "plant_early_wins": ("strong-plant", "whoever buys the plant '{}' by mid-game", "plant_early_wins"),
    "plant_wins": ("strong-plant", "whoever buys the plant '{}'", "plant_wins"),
    "card_early_wins": ("strong-card", "whoever holds the card '{}' by mid-game", "plant_early_wins"),
    "card_holder_wins": ("strong-card", "whoever gets the card '{}'", "plant_wins"),
    "order_wins": ("starting-order", "the player in place {} of the starting order", "order_wins"),
    "leader_wins": ("runaway-leader", "the leader at mid-game", "leader_wins"),
    "rule_wins": ("deciding-rule", "whoever it has favoured most by mid-game", "plant_early_wins"),
    COUNTED_WINS: ("deciding-rule", "whoever it has favoured most by mid-game", "plant_early_wins"),
    "region_wins": ("strong-region", "whoever starts in {}", "region_wins"),
}


class Symptom(NamedTuple):
    """A share that is too high. `usual` is what a sound ruleset gives, and `sound_up_to` the most that it does.

    `words` tell it, as a sentence. With a `bot`, it is the wins of that bot among the batch's own.
    """

    kind: str
    key: FigureKey
    value: float
    usual: float
    sound_up_to: float
    words: str
    bot: str = ""

    @property
    def region(self) -> str | None:
        """The region that it is about, if any."""
        if self.key.measure in ("region_starts", "region_wins", "house_price"):
            return str(self.key.subject)
        return next((figure for habit, figure in Persona.parse(self.bot).habits if habit.takes == "region"), None)

    @property
    def is_about_wins(self) -> bool:
        return self.key.measure in _WINS

    @property
    def cured_below(self) -> float:
        """A change cures it if it takes the figure at least halfway back to the usual one."""
        return (self.value + self.usual) / 2


def _shares_above(figures: Figures, measure: str, limit: float) -> dict[FigureKey, float]:
    """The figures whose whole interval is above the limit, highest first."""
    tested = {key: sums for key, sums in figures.items() if key.measure == measure and sums.games >= FEWEST_FOR_TEST}
    above = [key for key, sums in tested.items() if (estimate(sums, is_share=True).low or 0) > limit]
    return {key: figures[key].ratio for key in sorted(above, key=lambda key: -figures[key].ratio)}


def usual_house_price(figures: Figures) -> float:
    prices = [sums for key, sums in figures.items() if key.measure == "house_price"]
    return sum(sums.y for sums in prices) / max(sum(sums.x for sums in prices), 1)


def dodged_debts(figures: Figures) -> Iterator[Symptom]:
    for key, share in _shares_above(figures, "rule_defaults", MOST_DEFAULTS).items():
        unpaid = figures[FigureKey("rule_unpaid", key.subject)].ratio
        if unpaid >= TRIFLE * usual_house_price(figures):
            words = (
                f"{share:.0%} of its charges are not paid in full, and {unpaid:.0f} a game is never paid. "
                "A charge stops at 0, so a player can spend everything first."
            )
            yield Symptom("dodged-debt", key, share, 0, MOST_DEFAULTS, words)


def lopsided_wins(figures: Figures, contenders: int) -> list[Symptom]:
    """The most telling first. A leader who runs away also buys the best plants, which then only seem to win."""
    keys = [key for measure in _WINS for key in _shares_above(figures, measure, _limit(measure, contenders))]
    found = [symptom for key in keys for symptom in _as_symptom(figures, key, contenders)]
    leader_wins = max((symptom.value for symptom in found if symptom.kind == "runaway-leader"), default=0)
    return sorted(found, key=lambda symptom: symptom.kind in STRONG_PIECES and symptom.value < leader_wins)


def doubtful_wins(figures: Figures, contenders: int) -> Iterator[Symptom]:
    """The wins that are above their limit, though perhaps only by luck."""
    for key, sums in figures.items():
        if key.measure in _WINS and sums.games >= FEWEST_FOR_TEST and sums.ratio > _limit(key.measure, contenders):
            yield from _as_symptom(figures, key, contenders)


def thinly_counted_wins(figures: Figures, contenders: int) -> Iterator[Symptom]:
    """The wins from the counted games that are higher than a fair share. So few games could hide a flaw."""
    for key, sums in figures.items():
        if key.measure == COUNTED_WINS and sums.ratio > 1 / contenders + LEEWAY:
            yield from _as_symptom(figures, key, contenders)


def _limit(measure: str, contenders: int) -> float:
    *_, yardstick = _WINS[measure]
    return published_wins(yardstick, contenders).most + LEEWAY


def _as_symptom(figures: Figures, key: FigureKey, contenders: int) -> Iterator[Symptom]:
    """The figure as a symptom, unless it is about a rule that moves too little money to decide anything."""
    (kind, who, yardstick), share = _WINS[key.measure], figures[key].ratio
    if kind != "deciding-rule" or _moves_real_money(figures, key):
        _, usual, most = published_wins(yardstick, contenders)
        words = f"{who.format(key.subject)} wins {share:.0%} of games; published boards go up to {most:.0%}."
        yield Symptom(kind, key, share, usual, most, words)


def _moves_real_money(figures: Figures, key: FigureKey) -> bool:
    measures = ["rule_shifted"] if key.measure == COUNTED_WINS else ["rule_paid", "rule_charged"]
    moved = sum(figures[FigureKey(measure, key.subject)].ratio for measure in measures)
    return moved >= TRIFLE * usual_house_price(figures)


def fair_start_share(figures: Figures) -> float:
    """The share of the players who would start in a region in play if all were alike."""
    starts = [sums for key, sums in figures.items() if key.measure == "region_starts"]
    return sum(sums.y for sums in starts) / max(sum(sums.x for sums in starts), 1)


def house_price_ratio(figures: Figures, region: object) -> float:
    """What a house costs in the region, against one anywhere."""
    prices = figures.get(FigureKey("house_price", str(region)))
    return prices.ratio / (usual_house_price(figures) or 1) if prices else 1


def crowded_regions(figures: Figures) -> Iterator[Symptom]:
    """Where players crowd in for cheap houses. Their wins can look fair, since they spoil it for each other."""
    fair, edges = fair_start_share(figures), published("start_edge")
    usual, most = with_edge(fair, edges.usual), with_edge(fair, edges.most)
    cheapest, beyond_any_board = published("house_price_ratio").least, _shares_above(figures, "region_starts", most)
    for key, share in _shares_above(figures, "region_starts", usual).items():
        ratio = house_price_ratio(figures, key.subject)
        if ratio < (1 if key in beyond_any_board else cheapest - PRICE_LEEWAY):
            words = (
                f"{share:.0%} of players start in {key.subject}, where {usual:.0%} is usual for a board's best region. "
                f"A house there costs {1 - ratio:.0%} less than the average, and on published boards at most "
                f"{1 - cheapest:.0%} less. Crowding hides that edge in the wins."
            )
            yield Symptom("crowded-region", key, share, usual, usual + LEEWAY, words)


def bargain_regions(figures: Figures) -> Iterator[Symptom]:
    """Where houses cost far less than on any published board. The share is what is saved on the average price."""
    cheapest, usual, _ = published("house_price_ratio")
    for key, sums in figures.items():
        if key.measure == "house_price" and sums.games >= FEWEST_FOR_TEST:
            saving = 1 - house_price_ratio(figures, key.subject)
            if saving > 1 - cheapest + BARGAIN:
                words = (
                    f"A house in {key.subject} costs {saving:.0%} less than the average, and on published boards at "
                    f"most {1 - cheapest:.0%} less. Only crowding can keep that fair."
                )
                yield Symptom("crowded-region", key, saving, 1 - usual, 1 - cheapest, words)
