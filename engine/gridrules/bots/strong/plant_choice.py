"""Offering, bidding and scrapping. A plant is worth fighting for by as much as it beats the next best."""

from __future__ import annotations

from typing import Any

from gridrules.bots.strong.appraisal import Appraisal
from gridrules.bots.strong.estimates import number, strength
from gridrules.bots.strong.outlook import Outlook
from gridrules.game.moves import Move
from gridrules.game.view import View

# The spread of the bot's own whims, so that equal bots do not always stop at the same bid.
WHIM = 0.2


class Bidder:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self._position: object = None
        self._appraised: Appraisal | None = None
        self._limits: dict[int, int] = {}
        self._least_bids: dict[int, int] = {}
        self._gains: dict[tuple[int, int], float] = {}

    def _catch_up(self, view: View) -> None:
        position = view.round, view.plants(), view.money()
        if position != self._position:
            self._position, self._appraised = position, None
            self._limits, self._least_bids, self._gains = {}, {}, {}
            self._scrapped = self._outlook.makes_way(view.fleet())

    def _appraisal(self, view: View) -> Appraisal:
        if self._appraised is None:
            self._appraised = Appraisal(self._outlook, view)
        return self._appraised

    def _gain(self, view: View, number: int, bid: int) -> float:
        if (number, bid) not in self._gains:
            plant = view.plant(number)
            if self._scrapped and strength(plant)[:2] <= strength(self._scrapped)[:2]:
                return -bid - self._outlook.house_price
            appraisal = self._appraisal(view)
            price = min(view.cost(Move("offer", number, bid)), appraisal.money)
            self._gains[number, bid] = appraisal.gain(plant, price)
        return self._gains[number, bid]

    def offer(self, view: View) -> Move | None:
        self._catch_up(view)
        offers = filter(None, map(view.least_bid, view.available))
        rated = [(self._gain(view, offer.what, offer.amount or 0), offer) for offer in offers]
        gain, best = max(rated, key=lambda each: each[0], default=(0, None))
        return best if gain > 0 or not view.may_pass else None

    def bid(self, view: View) -> Move | None:
        lot = view.lot
        if not lot or not (bid := view.least_bid(lot.plant)):
            return None
        self._catch_up(view)
        least = bid.amount or 0
        if lot.plant not in self._limits:
            self._limits[lot.plant] = self._most_for(view, lot.plant, least)
        room = self._limits[lot.plant] - least
        # Once a fight is on, small raises only waste time.
        if (
            room >= 4
            and least > (view.card(lot.plant).number or 0) + 2
            and (jump := bid._replace(amount=least + room // 4)) in view.legal_moves()
        ):
            return jump
        return bid if room >= 0 else None

    def _most_for(self, view: View, plant: int, least: int) -> int:
        gain = self._gain(view, plant, least)
        if (gain <= 0 and view.plants()) or gain <= (fallback := self._fallback(view, plant)):
            return -1
        outlook, appraisal = self._outlook, self._appraisal(view)
        boldness = outlook.by_progress(outlook.weights.boldness_early, outlook.weights.boldness_late)
        boldness *= 1 + WHIM * (2 * outlook.random() - 1)
        limit = min(least + int((gain - fallback) * boldness / appraisal.money_weight), appraisal.money)
        # A dear plant may leave too little for fuel and houses.
        while limit > least and self._gain(view, plant, limit) < fallback:
            limit = least + (limit - least) * 2 // 3
        return limit

    def _fallback(self, view: View, plant: int) -> float:
        """The gain to expect after losing this auction, from the plants left and the one that moves up."""
        outlook, available, money = self._outlook, view.available, view.money() or 0
        coming: list[Any] = [
            card for card in view.market if view.card(card).number is not None and card not in available
        ][:1]
        bids = {other: self._least_bid(view, other) for other in (*available, *coming) if other != plant}
        gains = [self._gain(view, other, bid) for other, bid in bids.items() if bid <= money]
        contested = sorted(gains, reverse=True)[: max(len(view.waiting) - 1, 1)]
        expected = sum(contested) / len(contested) if contested else 0
        return max(expected, 0) * outlook.weights.fallback if view.plants() else expected

    def _least_bid(self, view: View, plant: int) -> int:
        if plant not in self._least_bids:
            self._least_bids[plant] = number(view, view.card(plant).number or 0, "minimum_bid", self._outlook.me, plant)
        return self._least_bids[plant]

    def scrap(self, view: View) -> Move:
        return min(view.legal_moves(), key=lambda move: strength(view.plant(move.what)))

    def dump(self, view: View) -> Move:
        return min(view.legal_moves(), key=lambda move: self._outlook.token_prices.get(move.what, 0))
