"""The strong bot's judgement, as numbers. Those in money are scaled to the ruleset by the price of a house.

Self-play alone favours more patience and a larger reserve, but games then last longer than people's do.
"""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Weights:
    # The share of an income that goes on houses, when guessing how long the game will last.
    house_share: float = 0.42
    # The share of its own profit, after fuel, that the bot expects to spend on houses.
    own_house_share: float = 0.72
    # The guessed rounds left at which this round is as likely as not to be the last.
    last_round_at: float = 0.8
    # What next round's profit is worth against this round's.
    discount: float = 0.82
    # In houses: what powering one more city at the end is worth. It fades for each round still to come.
    final_city: float = 1.4
    final_fade: float = 0.15
    # A plant lasts to the end in so far as it powers more than this part of its share of a winning network.
    lasting_from: float = 0.58
    # In houses: what each city above that is worth, at the start and by the end.
    lasting_early: float = 0.45
    lasting_late: float = 0.75
    # In houses: how much better than waiting a purchase must be.
    patience_early: float = 0.35
    patience_late: float = 0.4
    # What is lost of that patience, and of money's worth, when the money would otherwise lie idle.
    urgency: float = 0.7
    idle_discount: float = 0.2
    # How far the bot counts on getting the next best plant, and what part of the difference it bids.
    fallback: float = 0.85
    boldness_early: float = 0.2
    boldness_late: float = 0.25
    # The part of the rivals' fuel that is bought before the bot's, and the rounds of drift that it looks ahead.
    rivals_first: float = 0.7
    drift: float = 0.6
    # The part of a plant's output that is written off when its fuel may run out.
    shortage_fear: float = 0.35
    # A token is stocked if next round's would cost this many times as much.
    stock_ratio: float = 1.35
    # The same, when next round may be the last and a rival may buy the market empty.
    last_stock_ratio: float = 1.0
    # In incomes: the cash to keep when building houses that cannot be powered yet.
    reserve: float = 0.55
    # What a city's cheap neighbours, and taking it before a rival does, count against its price.
    neighbours: float = 0.2
    # How much a rival nearby spoils a first city.
    crowding: float = 0.5
