"""Everything that a playtest measures.

Each figure is a ratio. A game adds an amount and a weight to it, such as the money paid for a fuel and the
tokens bought, and the figure is the sum of the amounts over the sum of the weights.
"""

from __future__ import annotations

import math
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import NamedTuple

from gridrules.ruleset.parts import MAX_PLAYERS

# The weight of one player in a measure of wins. Any number of winners can share it in whole numbers.
WIN = math.lcm(*range(1, MAX_PLAYERS + 1))

# What a figure is about: a name, or the number of a plant, a step or a place.
Subject = str | int
# The subjects of the wins by place and round.
LEADER, LAST = "leader", "last"


@dataclass(frozen=True)
class Measure:
    """A kind of figure. `title` names one such figure, with `{it}` for its subject.

    Only measures with a `change` are compared between rulesets. That is the sentence for a difference, in which
    `{way}` is the word for `down` or `up`, and `{}` is the figure.
    """

    topic: str
    title: str
    change: str = ""
    down: str = "less"
    up: str = "more"
    _: KW_ONLY
    is_share: bool
    has_subjects: bool = True
    # It means nothing between two different maps, even if some names are the same.
    of_the_map: bool = False
    # It adds up as a game goes on, so a longer game has more of it.
    is_total: bool = False


_share, _average = partial(Measure, is_share=True), partial(Measure, is_share=False)

MEASURES = {
    "finished": _share("endings", "games that finish", "{way} games finish: {}", "fewer", has_subjects=False),
    "rounds": _average(
        "length", "rounds in a game", "games are {way}: {} rounds", "shorter", "longer", has_subjects=False
    ),
    "lead_changes": _average(
        "shape",
        "changes of the lead",
        "the lead changes {way} often: {} times a game",
        has_subjects=False,
        is_total=True,
    ),
    "leader_wins": _share(
        "shape", "wins of the leader at mid-game", "the leader at mid-game wins {way} often: {}", has_subjects=False
    ),
    "comebacks": _share(
        "shape", "wins of the last at mid-game", "the last at mid-game wins {way} often: {}", has_subjects=False
    ),
    "margin": _average("shape", "the winner's margin", has_subjects=False),
    "place_wins_by_round": _share("shape", "wins of the {it}"),
    "step_reached": _share("steps", "games that reach Step {it}", "Step {it} is reached {way} often: in {} of games"),
    "step_round": _average("steps", "round of Step {it}", "Step {it} starts {way}: in round {}", "earlier", "later"),
    "order_wins": _share(
        "order", "wins from place {it}", "the player in place {it} of the starting order wins {way} often: {}"
    ),
    "bot_wins": _share("bots", "wins of a {it} bot", "a {it} bot wins {way} often: {}"),
    "rival_wins": _share("rivals", "wins of {it}", "the automatic rival {it} wins {way} often: {}"),
    "region_wins": _share(
        "regions", "wins from {it}", "players who start in {it} win {way} often: {}", of_the_map=True
    ),
    "region_starts": _share("regions", "starts in {it}", "{way} players start in {it}: {}", "fewer", of_the_map=True),
    "house_price": _average(
        "houses",
        "cost of a house in {it}",
        "building in {it} is {way}: {} a house",
        "cheaper",
        "dearer",
        of_the_map=True,
    ),
    "fuel_paid": _average("fuel", "price paid for {it}", "{it} is {way}: {} a token", "cheaper", "dearer"),
    "fuel_sold_out": _share("fuel", "rounds with {it} sold out", "{it} sells out {way} often: in {} of rounds"),
    "fuel_bought": _average("fuel", "{it} bought in a game", "players buy {way} {it}: {} tokens a game", is_total=True),
    "fuel_price_by_round": _average("fuel", "price of {it}"),
    "fuel_sold_out_by_round": _share("fuel", "{it} sold out"),
    "plant_sold": _share(
        "plants", "games with plant {it} sold", "plant {it} is bought {way} often: in {} of games", is_total=True
    ),
    "plant_out": _share("plants", "games in which plant {it} never reaches the market"),
    "plant_price": _average("plants", "price of plant {it}", "plant {it} sells for {way}: {}"),
    "plant_wins": _share("plants", "wins with plant {it}", "the buyer of plant {it} wins {way} often: {}"),
    "plant_early_wins": _share("plants", "wins with plant {it}, bought by mid-game"),
    "card_holder_wins": _share("cards", "wins of a holder of the card {it}"),
    "card_early_wins": _share("cards", "wins with the card {it}, held by mid-game"),
    "card_in_play": _share("cards", "games with the card {it} in play"),
    "card_picked": _share("cards", "games in which the card {it} is picked"),
    "card_sold": _share("cards", "auctions that sell {it}", "the card {it} is sold {way} often: in {} of its auctions"),
    "card_price": _average("cards", "price of the card {it}", "the card {it} sells for {way}: {}"),
    "card_wins": _share("cards", "wins with the card {it}", "the buyer of the card {it} wins {way} often: {}"),
    "action_taken": _share(
        "actions", "games with {it} taken", "the action {it} is taken {way} often: in {} of games", is_total=True
    ),
    "action_uses": _average(
        "actions", "uses of {it} in a game", "players take the action {it} {way}: {} times a game", is_total=True
    ),
    "action_wins": _share("actions", "wins of whoever takes {it} most"),
    "question_accepted": _share("questions", "questions of {it} that are accepted"),
    "city_built": _share(
        "cities", "games with {it} built", "{it} is built {way} often: in {} of games", of_the_map=True, is_total=True
    ),
    "city_round": _average(
        "cities",
        "first house in {it}",
        "{it} gets its first house {way}: in round {}",
        "earlier",
        "later",
        of_the_map=True,
    ),
    "zone_finished": _share("zones", "games that finish on {it}"),
    "zone_rounds": _average("zones", "rounds on {it}"),
    "rule_fired": _share("rules", "games in which {it} fires"),
    "rule_moves": _average("rules", "moves at which {it} fires"),
    "rule_paid": _average("rules", "money that {it} pays in a game"),
    "rule_charged": _average("rules", "money that {it} takes in a game"),
    "rule_unpaid": _average("rules", "money owed under {it} and not paid in a game"),
    "rule_defaults": _share("rules", "charges of {it} that are not paid in full"),
    "rule_saved": _average("rules", "money that the prices of {it} save in a game"),
    "rule_shifted": _average("rules", "gains and losses from the prices of {it} in a game"),
    "rule_to_leader": _average("rules", "money that {it} brings the leader in a game"),
    "rule_to_last": _average("rules", "money that {it} brings the last in a game"),
    "rule_wins": _share("rules", "wins of whoever {it} favours most by mid-game"),
    "rule_saved_wins": _share("rules", "wins of whoever the prices and incomes of {it} favour most by mid-game"),
}


class FigureKey(NamedTuple):
    """Names one figure, as in `FigureKey("plant_price", 25)`. Only the measures that go by round have a `round`."""

    measure: str
    subject: Subject | None = None
    round: int | None = None

    @property
    def title(self) -> str:
        return MEASURES[self.measure].title.format(it=self.subject)


FINISHED, LENGTH = FigureKey("finished"), FigureKey("rounds")


def written(measure: str, value: float, decimals: int = 0) -> str:
    """A figure as people read it, with so many more decimals than usual."""
    return f"{value:.{decimals}%}" if MEASURES[measure].is_share else f"{value:.{decimals + 1}f}"


def written_apart(measure: str, one: float, other: float) -> tuple[str, str]:
    """Two figures, with enough decimals to show how far apart they are."""
    last_digit = 0.01 if MEASURES[measure].is_share else 0.1
    decimals = next((extra for extra in (0, 1) if abs(one - other) >= 3 * last_digit / 10**extra), 2)
    return written(measure, one, decimals), written(measure, other, decimals)
