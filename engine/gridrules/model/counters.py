"""Counters: pieces such as workers, permits or points. Owners hold them, and they lie on plants and in cities.

The state holds only those that are out. The rest are the supply, which lies on the price track if there is one.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import Any, Final, Literal

from gridrules.language.runtime import MAX_NUMBER, Failure, changed
from gridrules.model.declaring import declare, implements
from gridrules.model.effects import Shortfall, Transfer, report
from gridrules.model.naming import name_of
from gridrules.model.players import change_money
from gridrules.model.state import State
from gridrules.model.world import SUPPLY, Place

Holder = Literal["player", "plant", "city"]
HOLDERS: Final[tuple[Holder, ...]] = ("player", "plant", "city")

declare(
    "name",
    "counters: list of counter",
    "Every kind of counter.",
    lambda s: tuple(range(len(s.world.counters))),
    phrase="the kinds of counter",
)


@implements(
    "attribute", "supply(counter: counter): number", "counters", phrase="the number of {counter} counters in the supply"
)
def supply_of(s: State, counter: int) -> int:
    """How many are left in the supply. One that never runs out starts with 1,000,000,000."""
    tokens = s.world.counters[counter].tokens
    out = sum([count for (kind, _), count in s.counters.items() if kind == counter])
    return (MAX_NUMBER if tokens is None else tokens) - out


def prices_left(s: State, counter: int) -> tuple[int, ...]:
    """The price of each counter on the track, cheapest first. They always lie on its dearest spaces."""
    prices = s.world.counters[counter].prices
    return prices[len(prices) - supply_of(s, counter) :] if prices else ()


@implements(
    "attribute", "price(counter: counter): number or none", "counters", phrase="the price of the next {counter} counter"
)
def price_of(s: State, counter: int) -> int | None:
    """What the cheapest on its price track costs; none if they are sold out, or it has no track."""
    return next(iter(prices_left(s, counter)), None)


@implements(
    "function",
    "can_buy(player: player, counter: counter): bool",
    "counters money",
    phrase="{player} {can|cannot} buy one {counter} counter",
)
def can_buy(s: State, player: int, counter: int) -> bool:
    """Whether one is for sale, and the owner can pay for it."""
    price = price_of(s, counter)
    return price is not None and price <= s.money[player]


@implements(
    "procedure",
    "buy_counter(player: player, counter: counter)",
    phrase="{player} buys one {counter} counter, if they can",
)
def buy_counter(s: State, player: int, counter: int) -> None:
    """Have an owner buy the cheapest one on its price track. Nothing happens if they cannot."""
    kind, price = s.world.counters[counter], price_of(s, counter)
    if not kind.prices:
        raise Failure(f"'{kind.key}' has no `prices`, so nobody can buy one")
    if price is not None and price <= s.money[player]:
        change_money(s, player, -price, "counter", counter, (price,))
        transfer(s, counter, 1, SUPPLY, Place("player", player))


def count_at(s: State, counter: int, place: Place) -> int:
    return supply_of(s, counter) if place == SUPPLY else s.counters.get((counter, place), 0)


def holders_of(s: State, counter: int, holder: str) -> dict[Any, int]:
    """By name, the owners, plants or cities that have some, and how many."""
    out = [(place, count) for (kind, place), count in s.counters.items() if kind == counter and place.kind == holder]
    return {name_of(s, holder, place.number): count for place, count in out}


def set_count(s: State, counter: int, place: Place, count: int) -> None:
    """Make the place hold this many. The supply makes up the difference."""
    s.counters = dict(sorted(changed(s.counters, (counter, place), count, 0).items()))


def transfer(s: State, counter: int, wanted: int, origin: Place, destination: Place) -> None:
    """Move that many, or as many as there are."""
    if destination.kind == "plant" and destination.number in s.world.face_down:
        raise Failure("no counter can be put on a card that is kept face down")
    count = min(wanted, count_at(s, counter, origin))
    if count < wanted and s.world.instrumented:
        report(s, Shortfall("counter", counter, wanted, count, origin))
    if count <= 0 or origin == destination:
        return
    for place, change in ((origin, -count), (destination, count)):
        if place != SUPPLY:
            set_count(s, counter, place, count_at(s, counter, place) + change)
    if s.world.instrumented:
        report(s, Transfer("counter", counter, count, origin, destination))


def clear_cards(s: State, cards: Iterable[int]) -> None:
    """Return all that lies on these cards to the supply."""
    places = {Place("plant", card) for card in cards}
    for (counter, place), count in s.counters.items():
        if place in places:
            transfer(s, counter, count, place, SUPPLY)


def _held(holder: Holder, s: State, thing: int, counter: int) -> int:
    return count_at(s, counter, Place(holder, thing))


def _has(holder: Holder, s: State, thing: int, counter: int) -> bool:
    return (counter, Place(holder, thing)) in s.counters


def _give(holder: Holder, s: State, thing: int, counter: int, count: int) -> None:
    transfer(s, counter, count, SUPPLY, Place(holder, thing))


def _take_back(holder: Holder, s: State, thing: int, counter: int, count: int) -> None:
    transfer(s, counter, count, Place(holder, thing), SUPPLY)


def _move(origin: Holder, destination: Holder, s: State, giver: int, taker: int, counter: int, count: int) -> None:
    transfer(s, counter, count, Place(origin, giver), Place(destination, taker))


def _declare_for(holder: Holder, subject: str) -> None:
    """Enter what rules can do with the counters of one kind of holder."""
    arguments = f"{holder}: {holder}, counter: counter"
    who = "{" + holder + "}"
    declare(
        "function",
        f"held({arguments}): number",
        f"How many {subject} has.",
        partial(_held, holder),
        "counters",
        phrase="the number of {counter} counters that " + who + " has",
    )
    declare(
        "relation",
        f"has({arguments}): bool",
        f"Whether {subject} has any.",
        partial(_has, holder),
        "counters",
        phrase=who + " {has some|has no} {counter} counters",
    )
    declare(
        "procedure",
        f"give_counters({arguments}, count: number)",
        f"Give {subject} that many from the supply, or as many as are left.",
        partial(_give, holder),
        phrase=who + " receives {count} {counter} counters",
    )
    declare(
        "procedure",
        f"return_counters({arguments}, count: number)",
        f"Return that many from {subject} to the supply, or as many as there are.",
        partial(_take_back, holder),
        phrase=who + " returns {count} {counter} counters to the supply",
    )
    for other in HOLDERS:
        if "player" in (holder, other):
            declare(
                "procedure",
                f"move_counters(giver: {holder}, taker: {other}, counter: counter, count: number)",
                "Move that many from the one to the other, or as many as there are.",
                partial(_move, holder, other),
                phrase="{giver} hands {count} {counter} counters to {taker}",
            )


_declare_for("player", "an owner")
_declare_for("plant", "a plant")
_declare_for("city", "a city")
