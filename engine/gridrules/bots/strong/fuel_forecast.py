"""What fuel costs now, and what it is likely to cost once everybody has bought theirs."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from gridrules.bots.strong.estimates import clamp, number_value
from gridrules.bots.strong.weights import Weights
from gridrules.game.moves import IllegalMove, Move
from gridrules.game.view import FuelTrack, Plant, View

# A token that is not to be had is priced at this many times the dearest one.
SHORTAGE_MARKUP = 1.5


class Terms(NamedTuple):
    """How the rules treat one track in this step."""

    refill: int
    # What the viewer pays over the printed price, and the dearest printed price that they may buy at.
    surcharge: int
    cap: int | None


def terms_of(view: View, track: FuelTrack, cap: int | None) -> Terms:
    printed = track.tokens[0] if track.tokens else max(track.spaces, default=0)
    paid = number_value(view, printed, "fuel_price", view.player, track.fuel, track.source, printed)
    return Terms(number_value(view, 0, "refill", track.fuel, track.source), paid - printed, cap)


def price_cap(view: View, track: FuelTrack) -> int | None:
    """The dearest price that a rule lets the viewer pay, found by asking for ever more tokens."""
    for price in sorted(set(track.tokens) if track.spaces else (), reverse=True):
        try:
            view.cost(Move("buy", track.fuel, track.tokens.index(price) + 1, via=track.via))
        except IllegalMove:
            continue
        return None if price == track.tokens[-1] else price
    return track.tokens[0] - 1 if track.spaces and track.tokens else None


def on_sale(track: FuelTrack, terms: Terms) -> list[int]:
    """What the viewer would pay for each token that they may buy there, cheapest first."""
    return _paid(track.tokens, terms)


def _paid(printed: tuple[int, ...], terms: Terms) -> list[int]:
    _, surcharge, cap = terms
    if cap is None and not surcharge:
        return list(printed)
    return [max(price + surcharge, 0) for price in printed if cap is None or price <= cap]


class Forecast:
    """One fuel over all its markets: a ladder of prices, and the pull of demand and refills along it."""

    __slots__ = ("_first", "_weights", "dearest", "ladder", "refill", "rivals", "stock")

    def __init__(
        self, tracks: Iterable[tuple[FuelTrack, Terms]], rivals: float, first: float, weights: Weights
    ) -> None:
        """The rivals burn so many tokens a round, and buy the part `first` of them before the viewer does."""
        self.ladder: list[int] = []
        self.stock = self.refill = self.dearest = 0
        self.rivals, self._first, self._weights = rivals, first, weights
        for track, terms in tracks:
            printed = track.spaces or track.tokens
            self.ladder += _paid(printed, terms) if terms.surcharge or terms.cap is not None else printed
            self.stock += len(track.tokens if terms.cap is None else on_sale(track, terms))
            self.refill += terms.refill
            self.dearest = max(self.dearest, *track.spaces[-1:], *track.tokens[-1:], 0)
        self.ladder.sort()

    def price_after(self, taken: float) -> float:
        """The price of a token once so many more have left the market than have come back."""
        place = int(len(self.ladder) - self.stock + taken)
        if place >= len(self.ladder) or not self.ladder:
            return SHORTAGE_MARKUP * self.dearest
        return self.ladder[place if place > 0 else 0]

    def replacement(self) -> float:
        """What a token in hand is worth: the price of another, once the market has been refilled."""
        return self.price_after(-self.refill / 2 - 0.5)

    def prospect(self, burnt: int, held: int, rounds: float, fear: float) -> tuple[float, float]:
        """For one who burns so many a round: the usual price of a token, and the risk of going without."""
        weights = self._weights
        taken = self.rivals * self._first + (self.rivals + burnt - self.refill) * min(rounds, weights.drift)
        risk = clamp((max(taken, 0) + burnt - self.stock - held) / burnt)
        hopeless = not self.refill and self.stock + held < burnt
        return self.price_after(taken + burnt / 2), 1.0 if hopeless else risk * fear

    def next_round(self, bought: int, burnt: int) -> float:
        """The price of the last token that would be needed next round, after buying so many now."""
        return self.price_after(bought + burnt - self.refill + self.rivals * (0.5 + self._first))


def demand_of(plants: Iterable[Plant]) -> dict[str, float]:
    """The tokens that the plants burn in a round, with a hybrid's shared between its fuels."""
    demand: dict[str, float] = {}
    for plant in plants:
        for fuel in plant.fuels:
            demand[fuel] = demand.get(fuel, 0) + plant.burns / len(plant.fuels)
    return demand
