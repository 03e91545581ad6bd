"""Offering, bidding and scrapping. A plant is worth fighting for by as much as it beats the next best."""

from __future__ import annotations

from typing import Any

from gridrules.bots.strong.appraisal import Appraisal
from gridrules.bots.strong.estimates import number_value, printed_number
from gridrules.bots.strong.outlook import Outlook
from gridrules.game.moves import Move
from gridrules.game.view import Plant, View

# The spread of the bot's own whims, so that equal bots do not always stop at the same bid.
WHIM = 0.2


class Bidder:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self._position: object = None
        # The plants that were found to cost what is bid, each with the step in which it was so.
        self._paid_as_bid: set[tuple[Any, int]] = set()

    def _catch_up(self, view: View) -> None:
        """Forgets all that was worked out, if the round or the player's plants or money have changed."""
        position = view.round, view.plants(), view.money()
        if position != self._position:
            self._position = position
            self._appraised: Appraisal | None = None
            self._limits: dict[Any, int | None] = {}
            self._least_bids: dict[Any, int] = {}
            self._gains: dict[tuple[Any, int], float] = {}
            self._leanings: dict[Any, float] = {}
            self._scrapped = self._outlook.plant_to_scrap(view.fleet())
            self._to_beat = self._scrapped and self._outlook.strength(self._scrapped)

    def _appraisal(self, view: View) -> Appraisal:
        if self._appraised is None:
            self._appraised = Appraisal(self._outlook, view)
        return self._appraised

    def _is_a_step_up(self, plant: Plant) -> bool:
        outlook, to_beat = self._outlook, self._to_beat
        return not to_beat or outlook.strength(plant) > to_beat or not outlook.study.takes_a_place(plant.number)

    def _gain(self, view: View, name: Any, bid: int) -> float:
        if (name, bid) not in self._gains:
            outlook, plant = self._outlook, view.plant(name)
            if not self._is_a_step_up(plant):
                return -bid - outlook.house_price
            scrapped = self._scrapped if outlook.study.takes_a_place(name) else None
            price = self._price(view, name, bid)
            if name not in self._leanings:
                self._leanings[name] = self._leaning(view, plant) * outlook.house_price
            appraisal = self._appraisal(view)
            gain = appraisal.gain(plant, scrapped, price := min(price, appraisal.money))
            if not appraisal.plants and outlook.round == 1:
                gain = outlook.weights.opening_belief * (gain + price) - price
            self._gains[name, bid] = gain + self._leanings[name]
        return self._gains[name, bid]

    def _price(self, view: View, name: Any, bid: int) -> int:
        if not self._outlook.has_sale_rules or (name, view.step) in self._paid_as_bid:
            return bid
        price = view.cost(Move("offer", name, bid))
        if price == bid:
            self._paid_as_bid.add((name, view.step))
        return price

    def _leaning(self, view: View, plant: Plant) -> float:
        """In houses: what the plant does to the player order and, for a first one, how much the bot fancies it."""
        outlook, weights, own = self._outlook, self._outlook.weights, view.plants()
        if not own:
            lower = view.market.index(plant.number) if plant.number in view.market else 0
            whim = weights.opening_whim * (2 * outlook.random() - 1)
            return whim - weights.opening_order * lower - weights.opening_output * plant.powers
        old, new = printed_number(view, own[-1]), printed_number(view, plant.number)
        passed = [old < highest < new for highest in outlook.level_rivals]
        return -weights.order_place * sum(passed) * (1 - outlook.last_round)

    def offer(self, view: View) -> Move | None:
        self._catch_up(view)
        may_pass = view.may_pass
        wanted = [plant for plant in view.available if not may_pass or self._is_a_step_up(view.plant(plant))]
        offers = list(filter(None, map(view.least_bid, wanted)))
        gains = [self._gain(view, offer.what, offer.amount or 0) for offer in offers]
        self._least_bids |= {offer.what: offer.amount or 0 for offer in offers}
        if not offers:
            return None
        gain = max(gains)
        best = offers[gains.index(gain)]
        if not may_pass:
            return best
        if gain > 0 and self._outlook.rounds_left > 2:
            better = max([gain, *self._gains_of(view, _coming(view))])
            gain -= self._outlook.weights.wait_for_better * (better - gain)
        return best if gain > 0 else None

    def bid(self, view: View, plant: Any) -> Move | None:
        if not (bid := view.least_bid(plant)):
            return None
        least = bid.amount or 0
        most = self.most_for(view, plant, least)
        if most is None or most < least:
            return None
        # Once a fight is on, small raises only waste time.
        if most - least >= 4 and least > printed_number(view, plant) + 2:
            jump = bid._replace(amount=least + (most - least) // 4)
            return bid if view.why_not(jump) else jump
        return bid

    def most_for(self, view: View, plant: Any, least: int) -> int | None:
        """The most that the bot would bid for the plant; None if it does not want it."""
        self._catch_up(view)
        if plant not in self._limits:
            self._limits[plant] = self._limit(view, plant, least)
        return self._limits[plant]

    def _limit(self, view: View, plant: Any, least: int) -> int | None:
        gain = self._gain(view, plant, least)
        if (gain <= 0 and view.plants()) or gain <= (fallback := self._fallback(view, plant)):
            return None
        outlook, weights, appraisal = self._outlook, self._outlook.weights, self._appraisal(view)
        boldness = outlook.by_progress(weights.boldness_early, weights.boldness_late)
        boldness += (weights.boldness_last - boldness) * outlook.last_round
        if not view.plants():
            boldness = weights.boldness_opening
        boldness *= 1 + WHIM * (2 * outlook.random() - 1)
        limit = min(least + int((gain - fallback) * boldness / appraisal.money_weight), appraisal.money)
        # A dear plant may leave too little for fuel and houses.
        while limit > least and self._gain(view, plant, limit) < fallback:
            limit = least + (limit - least) * 2 // 3
        return limit

    def _fallback(self, view: View, plant: Any) -> float:
        """The gain to expect after losing this auction, from the plants left and the one that moves up."""
        weights, waiting = self._outlook.weights, view.waiting
        gains = self._gains_of(view, [other for other in (*view.available, *_coming(view)) if other != plant])
        contested = sorted(gains, reverse=True)[: max(len(waiting) - 1, 1)]
        expected = sum(contested) / len(contested) if contested else 0
        share = weights.fallback_when_last if len(waiting) <= 2 else weights.fallback
        return max(expected, 0) * share if view.plants() else expected

    def _gains_of(self, view: View, plants: list[Any]) -> list[float]:
        """At their minimum bids, for those that the player could pay for."""
        money = view.money() or 0
        return [self._gain(view, plant, bid) for plant in plants if (bid := self._least_bid(view, plant)) <= money]

    def _least_bid(self, view: View, plant: Any) -> int:
        if plant not in self._least_bids:
            self._least_bids[plant] = number_value(
                view, printed_number(view, plant), "minimum_bid", self._outlook.me, plant
            )
        return self._least_bids[plant]

    def scrap(self, view: View) -> Move:
        scraps = [move for move in view.legal_moves() if move.verb == "scrap"]
        return min(scraps, key=lambda move: self._outlook.strength(view.plant(move.what)))

    def dump(self, view: View) -> Move:
        return min(view.legal_moves(), key=lambda move: self._outlook.token_prices.get(move.what, 0))


def _coming(view: View) -> list[Any]:
    """The plant that will be on offer next, if one is known."""
    available = view.available
    return next(([card] for card in view.market if card not in available and view.card(card).number is not None), [])
