"""What buying, building, running and being paid do. The phases call these, and so can rules for any owner."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from gridrules.maps.paths import CityPath
from gridrules.model.declaring import implements
from gridrules.model.fleet import Unit, after_burning, fleet_of, make_run, mixes
from gridrules.model.fuel import printed_price, take_tokens, token_offer
from gridrules.model.network import house_price, open_slot, priced_links, put_house, reach_of, ways_to
from gridrules.model.players import change_money
from gridrules.model.power import settle_lighting, still_possible
from gridrules.model.state import State
from gridrules.model.world import BY_PATH, Track


@dataclass(slots=True)
class Purchase:
    """Tokens from one track, cheapest first: the `printed` price of each, and what the buyer pays for them."""

    track: Track
    printed: tuple[int, ...]
    first_price: int
    total: int

    @property
    def tokens(self) -> int:
        return len(self.printed)


def one_token(s: State, track: Track, price: int) -> Purchase:
    """The purchase of the track's next token at this price."""
    return Purchase(track, (printed_price(s, track) or 0,), price, price)


def purchase_refusal(s: State, player: int, purchase: Purchase) -> str | None:
    """Why the owner cannot store or pay for a token, if they cannot."""
    fuel = purchase.track.fuel
    if not fleet_of(s, player).room(s.fuel[player], fuel):
        return f"{s.names[player]}'s plants have no room for {s.world.names['fuel'][fuel]}"
    if purchase.total > s.money[player]:
        return f"{s.world.names['fuel'][fuel]} costs {purchase.total}; {s.names[player]} has only {s.money[player]}"
    return None


def make_purchase(s: State, player: int, purchase: Purchase) -> None:
    track = purchase.track
    change_money(s, player, -purchase.total, "fuel", track.fuel, purchase.printed)
    take_tokens(s, player, track, len(purchase.printed))
    if bought := s.world.event.fuel_bought:
        bought(s, player, track.fuel, track.source, purchase.first_price)


def _cheapest_purchase(s: State, player: int, fuel: int) -> Purchase | None:
    offers = [(token_offer(s, player, track), track) for track in s.world.tracks if track.fuel == fuel]
    purchases = [one_token(s, track, price) for price, track in offers if isinstance(price, int)]
    possible = [purchase for purchase in purchases if not purchase_refusal(s, player, purchase)]
    return min(possible, key=lambda purchase: purchase.total, default=None)


@implements(
    "function",
    "token_cost(player: player, fuel: fuel): number or none",
    "game money",
    phrase="the price to {player} of the next token of {fuel}",
)
def token_cost(s: State, player: int, fuel: int) -> int | None:
    """What an owner would pay for the cheapest token in any market; none if they cannot buy one."""
    purchase = _cheapest_purchase(s, player, fuel)
    return purchase.total if purchase else None


@implements(
    "procedure", "buy_fuel(player: player, fuel: fuel or none)", phrase="{player} buys a token of {fuel}, if they can"
)
def buy_fuel(s: State, player: int, fuel: int | None) -> None:
    """Have an owner buy that token as a player would, in any phase. Nothing happens if they cannot."""
    if fuel is not None and (purchase := _cheapest_purchase(s, player, fuel)):
        make_purchase(s, player, purchase)


def affordable_house(s: State, player: int, city: int, route: int, reach: list[int]) -> int | str:
    """The house's price, or why the owner cannot build it."""
    return if_affordable(s, player, city, house_price(s, player, city, route, reach))


def if_affordable(s: State, player: int, city: int, price: int | str) -> int | str:
    if isinstance(price, int) and price > s.money[player]:
        return f"{s.world.names['city'][city]} costs {price}; {s.names[player]} has only {s.money[player]}"
    return price


def make_house(s: State, player: int, city: int, route: int, price: int, path: CityPath) -> None:
    """Pay for a house and put it down. The path may be empty if no rule looks at it."""
    links = priced_links(s, player) if len(path) > 1 else []  # as they were before the house
    s.path = path
    place = open_slot(s, player, city)
    assert place is not None
    slot = s.world.slots[city][place].price
    change_money(s, player, -price, "city", city, (slot,))
    put_house(s, player, city, place)
    if crossed := s.world.event.link_crossed:
        for origin, destination in pairwise(path):
            link = s.world.link_at[origin, destination]
            crossed(s, player, link, origin, destination, dict(links[origin])[destination])
            s.path = path  # a rule may have built another house
    if built := s.world.event.house_built:
        built(s, player, city, route, slot, price)


@implements(
    "function",
    "house_cost(player: player, city: city): number or none",
    "game money",
    phrase="the whole cost to {player} of building in {city}",
)
def house_cost(s: State, player: int, city: int) -> int | None:
    """What an owner would pay to build in the city by the cheapest path; none if they cannot build there."""
    price = affordable_house(s, player, city, BY_PATH, reach_of(s, player))
    return None if isinstance(price, str) else price


@implements(
    "procedure",
    "build_house(player: player, city: city or none)",
    phrase="{player} builds and pays for a house in {city}, if they can",
)
def build_house(s: State, player: int, city: int | None) -> None:
    """Have an owner build that house as a player would, in any phase. Nothing happens if they cannot."""
    if city is not None and (price := house_cost(s, player, city)) is not None:
        path = ways_to(s, player, city, BY_PATH, reach_of(s, player))[0].path if s.world.paths_matter else ()
        make_house(s, player, city, BY_PATH, price, path)


def fuel_after_run(s: State, player: int, unit: Unit, tokens: tuple[int, ...]) -> tuple[int, ...] | str:
    """The owner's fuel after the run, or why there can be no such run."""
    plant = unit.number
    if plant in s.ran:
        return f"{s.world.cards[plant]} has already run"
    left = after_burning(s.fuel[player], tokens)
    if left is None:
        return f"{s.names[player]} lacks the fuel to run {s.world.cards[plant]}"
    if guard := s.world.guard.run:
        needed = "still_possible" in s.world.guard_hooks["run"].uses
        if rule := guard(s, player, plant, still_possible(s, player, unit, tokens, left) if needed else 0):
            return rule.says
    return left


@implements("procedure", "run_plant(player: player, plant: plant)", phrase="{player} runs {plant}, if they can")
def run_plant(s: State, player: int, plant: int) -> None:
    """Have an owner run their plant as a player would, on the tokens that leave most cities within their power.
    Nothing happens if they cannot."""
    unit = fleet_of(s, player).units.get(plant)
    if unit is None:
        return
    ways = [(tokens, fuel_after_run(s, player, unit, tokens)) for tokens in mixes(unit.fuels, unit.needed)]
    if fuel_left := {tokens: left for tokens, left in ways if not isinstance(left, str)}:
        best = max(fuel_left, key=lambda tokens: still_possible(s, player, unit, tokens, fuel_left[tokens]))
        make_run(s, player, unit, best, fuel_left[best])


@implements(
    "procedure", "collect_income(player: player)", phrase="{player} is paid for the cities that they have powered"
)
def collect_income(s: State, player: int, before_event: Callable[[State, int], None] | None = None) -> None:
    """Pay an owner for the cities that they have powered in this phase, as at the end of a player's turn."""
    cities = settle_lighting(s, player)
    amount = s.world.value.income(s, player, cities)
    change_money(s, player, amount, "income", cities)
    if before_event:
        before_event(s, player)
    if paid := s.world.event.income_paid:
        paid(s, player, cities, amount)
