"""Follows who is ahead in a game, and whom the author's rules and cards favour on the way."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from gridrules.model.effects import Payment
from gridrules.model.state import State
from gridrules.playtest.statistics.measures import LAST, LEADER, WIN
from gridrules.playtest.statistics.tally import Readings

# The order of round 1 is drawn by lot, so nobody leads yet.
FIRST_RANKED_ROUND = 2


class DatedPayment(NamedTuple):
    round: int
    payment: Payment


class Places(NamedTuple):
    """The seats with the most and the fewest cities as a round starts. The player order breaks ties."""

    leader: int
    last: int


def middle_round(rounds: int) -> int:
    return max(rounds // 2, FIRST_RANKED_ROUND)


def win_shares(s: State, winners: Collection[str]) -> dict[int, int]:
    """By seat, each contender's part of the one win."""
    return {seat: WIN // len(winners) if s.names[seat] in winners else 0 for seat in s.world.contenders}


def favourite(amounts: Mapping[int, int], seats: Iterable[int]) -> int | None:
    """The seat with the largest amount, unless several share it."""
    all_amounts = {seat: amounts.get(seat, 0) for seat in seats}
    most = max(all_amounts.values())
    best, *level = (seat for seat, amount in all_amounts.items() if amount == most)
    return None if level else best


class RaceWatcher:
    """Watches one game. `rules` are those to keep accounts for, and `cards` has the name of each card to follow."""

    def __init__(self, rules: Collection[str], cards: Mapping[int, str]) -> None:
        self._rules, self._cards = rules, cards
        self._places: dict[int, Places] = {}
        # The round in which a seat was first seen to hold a card of some name.
        self._held_since: dict[tuple[str, int], int] = {}

    def on_phase(self, s: State) -> None:
        if s.round >= FIRST_RANKED_ROUND and s.round not in self._places and len(s.order) > 1:
            leader, *_, last = sorted(s.order, key=lambda seat: -len(s.cities[seat]))
            self._places[s.round] = Places(leader, last)
        if self._cards:
            for seat in s.order:
                for card in self._cards.keys() & s.hands[seat]:
                    self._held_since.setdefault((self._cards[card], seat), s.round)

    def accounts(self, payments: Sequence[DatedPayment]) -> Readings:
        """What each rule paid, took, and could not take; and what it brought whoever led or was last at the time."""
        readings: Readings = {}
        for rule in self._rules:
            own = [dated for dated in payments if dated.payment.rule == rule]
            charges = [payment for _, payment in own if payment.asked < 0]
            placed = [(self._places[number], payment) for number, payment in own if number in self._places]
            totals = {
                "rule_paid": sum(payment.amount for _, payment in own if payment.amount > 0),
                "rule_charged": -sum(charge.amount for charge in charges),
                "rule_unpaid": sum(charge.amount - charge.asked for charge in charges),
                "rule_to_leader": sum(payment.amount for places, payment in placed if payment.owner == places.leader),
                "rule_to_last": sum(payment.amount for places, payment in placed if payment.owner == places.last),
            }
            readings |= {(measure, rule): (total, 1) for measure, total in totals.items()}
            if charges:
                short = sum(charge.amount != charge.asked for charge in charges)
                readings["rule_defaults", rule] = (short, len(charges))
        return readings

    def outcome(self, rounds: int, wins: Mapping[int, int], payments: Sequence[DatedPayment]) -> Readings:
        """For a game that finished: how the lead, early money and cards turned into wins."""
        middle, readings = middle_round(rounds), Readings()
        for number, places in self._places.items():
            readings["place_wins_by_round", LEADER, number] = (wins[places.leader], WIN)
            readings["place_wins_by_round", LAST, number] = (wins[places.last], WIN)
        if middle in self._places:
            readings["leader_wins",] = readings["place_wins_by_round", LEADER, middle]
            readings["comebacks",] = readings["place_wins_by_round", LAST, middle]
            changes = sum(before.leader != after.leader for before, after in pairwise(self._places.values()))
            readings["lead_changes",] = (changes, 1)
        early_gains: defaultdict[str | None, Counter[int]] = defaultdict(Counter)
        for number, payment in payments:
            if number <= middle:
                early_gains[payment.rule][payment.owner] += payment.amount
        for rule, gains in early_gains.items():
            if (seat := favourite(gains, wins)) is not None:
                readings["rule_wins", rule] = (wins[seat], WIN)
        for measure, latest in (("card_holder_wins", rounds), ("card_early_wins", middle)):
            for (card, seat), since in self._held_since.items():
                if since <= latest:
                    won, holders = readings.get((measure, card), (0, 0))
                    readings[measure, card] = (won + wins[seat], holders + WIN)
        return readings
