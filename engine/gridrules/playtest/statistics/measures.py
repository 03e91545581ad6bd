"""Everything that a playtest measures.

Each figure is a ratio. A game adds an amount and a weight to it, such as the money paid for a fuel and the
tokens bought, and the figure is the sum of the amounts over the sum of the weights.
"""

from __future__ import annotations

import math
from typing import Any, NamedTuple

from gridrules.ruleset.parts import MAX_PLAYERS

# A measure's name, then what it is about: ("plant_price", 25).
Key = tuple[Any, ...]
# One game's amount and weight for each figure that it bears on.
Readings = dict[Key, tuple[int, int]]

# The weight of one player in a measure of wins. Any number of winners can share it in whole numbers.
WIN = math.lcm(*range(1, MAX_PLAYERS + 1))


class Measure(NamedTuple):
    """`title` names one figure. Only measures with a `change` are compared between rulesets: it is the
    sentence for a difference, in which `{way}` is one of `ways` (down, up) and `{}` is the figure."""

    title: str
    is_share: bool
    change: str = ""
    ways: tuple[str, str] = ("less", "more")


_CHEAPER, _SOONER = ("cheaper", "dearer"), ("earlier", "later")

MEASURES = {
    "finished": Measure("games that finish", True, "{way} games finish: {}", ("fewer", "more")),
    "rounds": Measure("rounds in a game", False, "games are {way}: {} rounds", ("shorter", "longer")),
    "step_reached": Measure("games that reach Step {it}", True, "Step {it} is reached {way} often: in {} of games"),
    "step_round": Measure("round of Step {it}", False, "Step {it} starts {way}: in round {}", _SOONER),
    "order_wins": Measure(
        "wins from place {it}", True, "the player in place {it} of the starting order wins {way} often: {}"
    ),
    "bot_wins": Measure("wins of a {it} bot", True, "a {it} bot wins {way} often: {}"),
    "rival_wins": Measure("wins of {it}", True, "the automatic rival {it} wins {way} often: {}"),
    "region_wins": Measure("wins from {it}", True, "players who start in {it} win {way} often: {}"),
    "region_starts": Measure("starts in {it}", True, "{way} players start in {it}: {}", ("fewer", "more")),
    "house_price": Measure("cost of a house in {it}", False, "building in {it} is {way}: {} a house", _CHEAPER),
    "fuel_paid": Measure("price paid for {it}", False, "{it} is {way}: {} a token", _CHEAPER),
    "fuel_sold_out": Measure("rounds with {it} sold out", True, "{it} sells out {way} often: in {} of rounds"),
    "fuel_bought": Measure("{it} bought in a game", False, "players buy {way} {it}: {} tokens a game"),
    "fuel_price_by_round": Measure("price of {it}", False),
    "fuel_sold_out_by_round": Measure("{it} sold out", True),
    "plant_sold": Measure("games with plant {it} sold", True, "plant {it} is bought {way} often: in {} of games"),
    "plant_out": Measure("games in which plant {it} never reaches the market", True),
    "plant_price": Measure("price of plant {it}", False, "plant {it} sells for {way}: {}"),
    "plant_wins": Measure("wins with plant {it}", True, "the buyer of plant {it} wins {way} often: {}"),
    "card_in_play": Measure("games with the card {it} in play", True),
    "card_picked": Measure("games in which the card {it} is picked", True),
    "card_sold": Measure("auctions that sell {it}", True, "the card {it} is sold {way} often: in {} of its auctions"),
    "card_price": Measure("price of the card {it}", False, "the card {it} sells for {way}: {}"),
    "card_wins": Measure("wins with the card {it}", True, "the buyer of the card {it} wins {way} often: {}"),
    "action_taken": Measure("games with {it} taken", True, "the action {it} is taken {way} often: in {} of games"),
    "action_uses": Measure("uses of {it} in a game", False, "players take the action {it} {way}: {} times a game"),
    "question_accepted": Measure("questions of {it} that are accepted", True),
    "city_built": Measure("games with {it} built", True, "{it} is built {way} often: in {} of games"),
    "city_round": Measure("first house in {it}", False, "{it} gets its first house {way}: in round {}", _SOONER),
    "zone_finished": Measure("games that finish on {it}", True),
    "zone_rounds": Measure("rounds on {it}", False),
    "rule_fired": Measure("games in which {it} fires", True),
    "rule_moves": Measure("moves at which {it} fires", False),
}
# These mean nothing between two different maps, even if some names are the same.
OF_THE_MAP = frozenset(["region_wins", "region_starts", "house_price", "city_built", "city_round"])
# These add up as a game goes on, so a longer game has more of them.
TOTALS = frozenset(["fuel_bought", "plant_sold", "city_built", "action_taken", "action_uses"])


def title(key: Key) -> str:
    return MEASURES[key[0]].title.format(it=key[1] if key[1:] else "")


def written(measure: str, value: float, decimals: int = 0) -> str:
    """A figure as people read it, with so many more decimals than usual."""
    return f"{value:.{decimals}%}" if MEASURES[measure].is_share else f"{value:.{decimals + 1}f}"


def written_apart(measure: str, one: float, other: float) -> tuple[str, str]:
    """Two figures, with enough decimals to show how far apart they are."""
    last_digit = 0.01 if MEASURES[measure].is_share else 0.1
    decimals = next((extra for extra in (0, 1) if abs(one - other) >= 3 * last_digit / 10**extra), 2)
    return written(measure, one, decimals), written(measure, other, decimals)
