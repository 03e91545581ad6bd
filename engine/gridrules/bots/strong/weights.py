"""The strong bot's judgement, as numbers. Those in money are scaled to the ruleset by the price of a house.

They were fitted by self-play, with a small charge for each round so that games last about as long as people's do.
"""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Weights:
    # The share of an income that goes on houses, when guessing how long the game will last.
    house_share: float = 0.32
    # The share of its own profit, after fuel, that the bot expects to spend on houses.
    own_house_share: float = 0.68
    # The guessed rounds left at which this round is as likely as not to be the last.
    last_round_at: float = 1.06
    # How quickly that likelihood rises as the rounds left fall.
    last_round_slope: float = 1.93
    # What next round's profit is worth against this round's.
    discount: float = 0.74
    # In houses: what powering one more city at the end is worth. It fades for each round still to come.
    final_city: float = 0.73
    final_fade: float = 0.03
    # A plant lasts to the end in so far as it powers more than this part of its share of a winning network.
    lasting_from: float = 0.7
    # In houses: what each city above that is worth, at the start and by the end.
    lasting_early: float = 0.6
    lasting_late: float = 0.65
    # In houses: how much better than waiting a purchase must be.
    patience_early: float = 0.38
    patience_late: float = 0.27
    # What a better plant that is not yet on offer adds to that, as a part of its lead.
    wait_for_better: float = 0.24
    # In houses: what each place nearer the back of the player order is worth.
    order_place: float = 0.04
    # How far the appraisal holds for a first plant. It counts on more rounds of profit than such a plant sees.
    opening_belief: float = 0.35
    # In houses: what a first plant loses for each lower one in the market, and the spread of the bot's taste for it.
    opening_order: float = 0.045
    opening_whim: float = 0.15
    # In houses: what a first plant loses for each city that it powers, since it is the first to be scrapped.
    opening_output: float = 0.05
    # What is lost of that patience, and of money's worth, when the money would otherwise lie idle.
    urgency: float = 0.95
    idle_discount: float = 0.06
    # How far the bot counts on getting the next best plant, and what part of the difference it bids.
    fallback: float = 1.01
    fallback_when_last: float = 0.87
    boldness_opening: float = 0.9
    boldness_last: float = 0.29
    boldness_early: float = 0.28
    boldness_late: float = 0.31
    # The part of the rivals' fuel that is bought before the bot's, and the rounds of drift that it looks ahead.
    rivals_first: float = 0.63
    drift: float = 0.54
    # How much more of it that is for the first in the player order than for the last.
    rivals_first_by_order: float = 0.6
    # The part of a plant's output that is written off when its fuel may run out.
    shortage_fear: float = 0.18
    # How much more fuel the rivals are taken to want in the last rounds, when all buy large plants and stock up.
    end_rush: float = 0.2
    # A token is stocked if next round's would cost this many times as much.
    stock_ratio: float = 1.42
    # The same, when next round may be the last and a rival may buy the market empty.
    last_stock_ratio: float = 1.02
    # The guessed rounds left from which that holds, and from which scarce fuel comes before houses.
    last_stock_at: float = 2.19
    hoard_at: float = 1.67
    # In incomes: the cash to keep when building houses that cannot be powered yet, and if only fuel is lacking.
    reserve_early: float = 0.88
    reserve_late: float = 0.93
    reserve_with_plants: float = 0.77
    # How much more is kept for each unit by which such a house is dearer than usual.
    reserve_by_price: float = -0.18
    # In houses: what it is worth to have a house a round sooner, apart from its income, and a place in the order.
    haste: float = 0.41
    order_place_building: float = 0.29
    # The part of a house that a rival is taken to afford, beyond what the guess at their money buys.
    rival_margin: float = -0.06
    # What a city's cheap neighbours, and taking it before a rival does, count against its price.
    neighbours: float = 0.18
    # In houses: what it is worth to take a city that a rival is about to.
    blocking: float = 0.23
    # How much a rival nearby spoils a first city.
    crowding: float = 0.4
