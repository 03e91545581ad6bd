"""The compiled rules that the engine calls, typed so that mypy checks each call. A test holds them to the catalogue."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from gridrules.language.runtime import Failure
from gridrules.language.syntax import Rule

if TYPE_CHECKING:
    from gridrules.model.state import State

Things = tuple[int, ...]
# What a guard gives: the first rule that forbids the move, if any does.
Forbidding = Rule | None
# A rule's `a and b` gives none if `a` is none, which a compiled build would refuse as a `bool`.
Truth = object
LinkCost = Callable[["State", int, int, int, int], int | None]


class UnusableValue(Failure):
    """The engine cannot play on, for what the rules have done with one of these `names`, likeliest first."""

    def __init__(self, message: str, *names: str) -> None:
        super().__init__(message)
        self.names = names


@dataclass(slots=True)
class Values:
    available: Callable[[State], Things]
    bid_limit: Callable[[State, int, int], int]
    bidders: Callable[[State, int], Things]
    can_light: Callable[[State, int, int], Truth]
    finished: Callable[[State, int], Truth]
    fuel_needed: Callable[[State, int, int], int]
    house_limit: Callable[[State, int], int]
    income: Callable[[State, int, int], int]
    maximum_bid: Callable[[State, int, int], int | None]
    minimum_bid: Callable[[State, int, int], int]
    money_hidden: Callable[[State], Truth]
    network_size: Callable[[State, int], int]
    phase_order: Callable[[State], Things]
    plant_limit: Callable[[State, int], int]
    plant_output: Callable[[State, int, int], int]
    plant_storage: Callable[[State, int, int], int]
    plant_to_scrap: Callable[[State, int], int | None]
    power_capacity: Callable[[State, int, int], int]
    power_demand: Callable[[State, int, int], int]
    regions_in_play: Callable[[State], int]
    route_cost: Callable[[State, int, int, int, int | None], int | None]
    sale_price: Callable[[State, int, int, int], int]
    slot_open: Callable[[State, int, int, int], Truth]
    spare_storage: Callable[[State, int], int]
    turn_order: Callable[[State], Things]
    turn_over: Callable[[State, int], Truth]
    wanted_plant: Callable[[State, int], int | None]


@dataclass(slots=True)
class Overrides:
    """Values that are None unless a rule overrides them, so that the engine can skip the call."""

    counts_toward_limit: Callable[[State, int, int], Truth] | None
    fuel_price: Callable[[State, int, int, int, int], int] | None
    link_cost: Callable[[State, int, int, int, int], int | None] | None
    may_buy_again: Callable[[State, int], Truth] | None
    minimum_raise: Callable[[State, int, int], int] | None
    next_to_act: Callable[[State], int | None] | None
    played_by: Callable[[State, int], int | None] | None
    route_cost: Callable[[State, int, int, int, int | None], int | None] | None
    slot_open: Callable[[State, int, int, int], Truth] | None
    slot_price: Callable[[State, int, int, int], int] | None
    space_open: Callable[[State, int, int, int], Truth] | None
    zone_allowed: Callable[[State, Things], Truth] | None
    zone_connected: Callable[[State, Things], Truth] | None


@dataclass(slots=True)
class Guards:
    bid: Callable[[State, int, int, int], Forbidding] | None
    build: Callable[[State, int, int, int, int], Forbidding] | None
    buy: Callable[[State, int, int, int, int], Forbidding] | None
    choose: Callable[[State, int, int | None, int | None, int | None], Forbidding] | None
    decline: Callable[[State, int], Forbidding] | None
    drop_out: Callable[[State, int, int], Forbidding] | None
    dump: Callable[[State, int, int], Forbidding] | None
    end_building: Callable[[State, int], Forbidding] | None
    end_buying: Callable[[State, int], Forbidding] | None
    end_powering: Callable[[State, int], Forbidding] | None
    end_turn: Callable[[State, int], Forbidding] | None
    offer: Callable[[State, int, int, int], Forbidding] | None
    opt_out: Callable[[State, int], Forbidding] | None
    run: Callable[[State, int, int, int], Forbidding] | None
    scrap: Callable[[State, int, int], Forbidding] | None


@dataclass(slots=True)
class Events:
    automatic_turn: Callable[[State, int], None] | None
    bid_raised: Callable[[State, int, int, int], None] | None
    card_unsold: Callable[[State, int], None] | None
    card_won: Callable[[State, int, int, int], None] | None
    fuel_bought: Callable[[State, int, int, int, int], None] | None
    game_end: Callable[[State], None] | None
    game_start: Callable[[State], None] | None
    house_built: Callable[[State, int, int, int, int, int], None] | None
    income_paid: Callable[[State, int, int, int], None] | None
    link_crossed: Callable[[State, int, int, int, int, int], None] | None
    market_changed: Callable[[State], None] | None
    opted_out: Callable[[State, int], None] | None
    order_set: Callable[[State], None] | None
    phase_end: Callable[[State], None] | None
    phase_start: Callable[[State], None] | None
    plant_bought: Callable[[State, int, int, int], None] | None
    plant_offered: Callable[[State, int, int, int], None] | None
    plant_run: Callable[[State, int, int], None] | None
    plant_scrapped: Callable[[State, int, int], None] | None
    plant_taken: Callable[[State, int, int], None] | None
    round_end: Callable[[State], None] | None
    round_start: Callable[[State], None] | None
    sale_over: Callable[[State, int, int], None] | None
    step_start: Callable[[State], None] | None
    turn_end: Callable[[State, int], None] | None
    turn_start: Callable[[State, int], None] | None
