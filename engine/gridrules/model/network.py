"""Cities, houses, and what it costs to reach and join a city."""

from __future__ import annotations

from itertools import pairwise, product
from typing import Final, NamedTuple

from gridrules.language.catalogue import Fixed, Reads
from gridrules.language.runtime import metered
from gridrules.maps.paths import UNREACHABLE, Adjacency, CityPath, cheapest_costs, cheapest_paths
from gridrules.model.declaring import declare, implements
from gridrules.model.effects import Crossing, Transfer, report, without_logging
from gridrules.model.hooks import LinkCost
from gridrules.model.house_refusals import no_slot, no_way
from gridrules.model.links import LINK_BEING_PRICED, links_along
from gridrules.model.state import State
from gridrules.model.world import BY_PATH, SUPPLY, LinkPrices, Place

# Of the paths to a city that cost the same, so many can be chosen from.
MOST_TIED_PATHS: Final = 8
# If `link_cost` reads no more than this, its prices are kept for as long as these parts of the state stay the same.
SLOW_TO_CHANGE: Final = Reads.of("variables step round zone houses")

declare("name", "cities: list of city", "The cities in play.", "s.zone.cities", "zone", phrase="the cities in play")
declare(
    "name",
    "path: route",
    "The route of a plain build: along links from the network.",
    Fixed(BY_PATH),
    phrase="the route along the links",
)
declare(
    "name", "regions: list of region", "The regions in play.", "s.zone.regions", "zone", phrase="the regions in play"
)
declare(
    "name",
    "map_regions: list of region",
    "Every region, in play or not.",
    lambda s: tuple(s.world.names["region"]),
    phrase="the regions of the whole map",
)
declare(
    "name",
    "slot_prices: list of number",
    "The prices in an ordinary city, cheapest first.",
    "w.usual_slot_prices",
    phrase="the prices of an ordinary city's slots",
)
declare(
    "attribute",
    "region(city: city): region",
    "The region it lies in.",
    "w.finder.region_of[city]",
    phrase="the region of {city}",
)
declare(
    "attribute",
    "cities(region: region): list of city",
    "Its cities.",
    "tuple(w.finder.cities_of[region])",
    phrase="the cities of {region}",
)
declare(
    "attribute",
    "bordering(region: region): list of region",
    "The regions that a printed link joins it to, in play or not.",
    "tuple(sorted(w.finder.touching(region)))",
    phrase="the regions that border {region}",
)
declare(
    "attribute",
    "cities(player: player): list of city",
    "Where they have houses, oldest first.",
    "s.cities[player]",
    "houses",
    phrase="the cities of {player}",
)
declare(
    "attribute",
    "owners(city: city): list of player",
    "Who has a house there, cheapest slot first.",
    "present(s.houses[city])",
    "houses",
    phrase="the players with a house in {city}",
)


@implements("attribute", "neighbours(city: city): list of city", "game", phrase="the neighbours of {city}")
def neighbours(s: State, city: int) -> tuple[int, ...]:
    """The cities in play that are linked to it, unless `link_cost` closes that link, either way, to every player.
    Within `link_cost` itself, links count as printed."""
    links, cost_of = s.zone.links[city], s.world.override.link_cost
    if cost_of is None or s.in_link_cost:
        return tuple([to for to, _ in links])
    return tuple(
        to
        for to, plain in metered(s, links)
        if any(None not in (cost_of(s, p, city, to, plain), cost_of(s, p, to, city, plain)) for p in s.world.seats)
    )


def noting_entry(cost_of: LinkCost) -> LinkCost:
    """Wrap `link_cost` to set `State.in_link_cost`. Otherwise it and `neighbours` could call each other for ever."""

    def link_cost(s: State, player: int, origin: int, destination: int, printed: int) -> int | None:
        outer, s.in_link_cost = s.in_link_cost, True
        try:
            return cost_of(s, player, origin, destination, printed)
        finally:
            s.in_link_cost = outer

    return link_cost


declare(
    "relation",
    "has(player: player, city: city): bool",
    "Whether the owner has a house in the city.",
    "player in s.houses[city]",
    "houses",
    phrase="{player} {has a|has no} house in {city}",
)
declare(
    "value",
    "house_limit(player: player): number",
    "How many houses an owner has in all.",
    Fixed(9999),
    phrase="the number of houses that {player} may have",
)
declare(
    "value",
    "slot_open(player: player, city: city, opening_step: number): bool",
    "Whether a player may use an empty slot. By default, from its opening step.",
    "s.step >= opening_step",
    "step",
    phrase="a slot in {city}{? that opens in Step {opening_step}} {is|is not} open to {player}",
)
declare(
    "value",
    "slot_price(player: player, city: city, price: number): number",
    "What a player pays for a slot. By default `price`, as printed.",
    "price",
    phrase="the price of a house{? for {player} in {city} on a slot printed {price}}",
)
declare(
    "value",
    "link_cost(player: player, origin: city, destination: city, cost: number): number or none",
    "What a link costs in one direction; none closes it. By default `cost`, as printed. Rules for it also know `link`.",
    "cost",
    phrase="the cost of a link{? for {player} from {origin} to {destination}, printed {cost}}",
    implied=LINK_BEING_PRICED,
)
declare(
    "value",
    "route_cost(player: player, city: city, route: route, distance: number or none): number or none",
    "What reaching a city by a route costs; none if it cannot. By default `distance` for the route `path`.",
    lambda s, player, city, route, distance: distance if route == BY_PATH else None,
    phrase="the cost of connecting {city}{? for {player} by {route}, at a distance of {distance}}",
)
declare(
    "guard",
    "build(player: player, city: city, route: route, price: number)",
    "Building one house.",
    phrase="build a house",
)
declare("guard", "end_building(player: player)", "Passing in a building phase.", phrase="stop building")
declare(
    "event",
    "house_built(player: player, city: city, route: route, slot: number, price: number)",
    "A player has built a house. `slot` is the price printed on its slot; `price` is all they paid.",
    phrase="a player builds a house",
)


def priced_links(s: State, player: int) -> Adjacency:
    """The links that are open to the player, at what each costs them."""
    return _link_prices(s, player).links if s.world.override.link_cost else s.zone.links


def _link_prices(s: State, player: int) -> LinkPrices:
    world, zone = s.world, s.zone
    basis: object = None
    if world.keeps_link_prices and not world.fixed_links:
        houses = (*s.houses, *s.cities) if Reads.HOUSES in world.hooks["link_cost"].reads else ()
        basis = s.round, s.step, tuple(s.variables), houses
    payer = player if world.link_prices_differ else 0
    if (known := zone.link_prices.get(payer)) and known.basis == basis:
        return known
    prices = LinkPrices(basis, without_logging(s, lambda s: _price_each_link(s, player)))
    if world.keeps_link_prices:
        zone.link_prices[payer] = prices
    return prices


def _price_each_link(s: State, player: int) -> Adjacency:
    cost_of = s.world.override.link_cost
    assert cost_of
    return [
        [
            (to, cost if cost > 0 else 0)
            for to, plain in links
            if (cost := cost_of(s, player, origin, to, plain)) is not None
        ]
        for origin, links in enumerate(s.zone.links)
    ]


def reach_of(s: State, player: int) -> list[int]:
    """The cheapest connection from the network to each city. With no house yet, every city is at hand."""
    if (reach := s.reach[player]) is not None:
        return reach
    cities = s.cities[player]
    if not cities:
        reach = [0] * len(s.houses)
    elif s.world.fixed_links:
        reach = cheapest_costs(priced_links(s, player), metered(s, cities))
    else:
        prices = _link_prices(s, player)
        if (reach := prices.reach.get(cities)) is None:
            reach = prices.reach[cities] = cheapest_costs(prices.links, metered(s, cities))
    if s.world.fixed_links:
        s.reach[player] = reach
    return reach


def paths_to(s: State, player: int, city: int, reach: list[int]) -> list[CityPath]:
    """The cheapest paths from the network to the city. With no network or no way, the one path is the city alone."""
    if not s.cities[player] or reach[city] >= UNREACHABLE:
        return [(city,)]
    links = priced_links(s, player)
    return cheapest_paths(links, s.zone.links, s.cities[player], reach, city, MOST_TIED_PATHS) or [(city,)]


@implements(
    "function",
    "path_to(player: player, city: city): list of link",
    "game",
    phrase="the links on the cheapest path from the network of {player} to {city}",
)
def path_to(s: State, player: int, city: int) -> tuple[int, ...]:
    """The links of the cheapest path from an owner's network. Of paths that cost the same, it has the fewest links."""
    return links_along(s, paths_to(s, player, city, reach_of(s, player))[0])


def report_path(s: State, player: int, path: CityPath) -> None:
    """Log the links of the path, and the rules that price them. Finding the way logs nothing."""
    already_read = s.secrets_read
    for origin, to in pairwise(path):
        printed = dict(s.zone.links[origin])[to]
        report(s, Crossing(origin, to, printed))
        if cost_of := s.world.override.link_cost:
            cost_of(s, player, origin, to, printed)
    s.secrets_read = already_read


@implements(
    "function",
    "distance(player: player, city: city): number or none",
    "game",
    phrase="the cost of the links from the network of {player} to {city}",
)
def distance(s: State, player: int, city: int) -> int | None:
    """The cost of the cheapest path from an owner's network: 0 before their first house, none if there is no path."""
    cost = reach_of(s, player)[city]
    return None if cost >= UNREACHABLE else cost


def open_slot(s: State, player: int, city: int) -> int | None:
    """The cheapest empty slot that is open to the player."""
    houses, is_open = s.houses[city], s.world.override.slot_open
    place = 0
    for _, opening_step in s.world.slots[city]:
        if houses[place] is None and (is_open(s, player, city, opening_step) if is_open else s.step >= opening_step):
            return place
        place += 1  # noqa: SIM113 (quicker than enumerate)
    return None


def route_costs(s: State, player: int, route: int, reach: list[int]) -> list[int]:
    """What reaching each city by the route costs."""
    if route == BY_PATH and not s.world.override.route_cost:
        return reach
    ways, cost_of = [UNREACHABLE] * len(reach), s.world.value.route_cost
    for city in s.zone.cities:
        way = cost_of(s, player, city, route, reach[city] if reach[city] < UNREACHABLE else None)
        if way is not None:
            ways[city] = way
    return ways


def house_price(s: State, player: int, city: int, route: int, reach: list[int], path_is_set: bool = False) -> int | str:
    """What the house would cost, money in hand aside; or why it cannot be built. `reach` is `reach_of` the player.

    Where that depends on the path, it is by the best way; or, if `path_is_set`, by `s.path`.
    """
    world = s.world
    if world.prices_read_path and not path_is_set:
        return ways_to(s, player, city, route, reach)[0].price
    if city not in s.zone.inside:
        return f"{world.names['city'][city]} is outside the playing zone"
    if player in s.houses[city]:
        return f"{s.names[player]} already has a house in {world.names['city'][city]}"
    place = open_slot(s, player, city)
    if place is None:
        return no_slot(s, player, city)
    if len(s.cities[player]) >= world.value.house_limit(s, player):
        return f"{s.names[player]} has no house left"
    slot_price = world.slots[city][place].price
    if priced := world.override.slot_price:
        slot_price = priced(s, player, city, slot_price)
    way = reach[city] if reach[city] < UNREACHABLE else None
    if route != BY_PATH or world.override.route_cost:
        way = world.value.route_cost(s, player, city, route, way)
    if way is None:
        return no_way(s, player, city, route, reach)
    price = slot_price + way if slot_price + way > 0 else 0
    if (guard := world.guard.build) and s.heeds_guards and (rule := guard(s, player, city, route, price)):
        return rule.says
    return price


class Way(NamedTuple):
    """A path to a city, and the price of a house by that path or the reason why there can be none."""

    path: CityPath
    price: int | str


def ways_to(s: State, player: int, city: int, route: int, reach: list[int]) -> list[Way]:
    """The ways that a build can take, best first: a plain build takes the first. Rules may price or forbid each."""
    paths = paths_to(s, player, city, reach) if route == BY_PATH else [(city,)]
    if not s.world.prices_read_path:
        price = house_price(s, player, city, route, reach)
        return [Way(path, price) for path in paths]
    ways, latest = [], s.path
    try:
        for path in paths:
            s.path = path
            ways.append(Way(path, house_price(s, player, city, route, reach, path_is_set=True)))
    finally:
        s.path = latest
    return sorted(ways, key=lambda way: UNREACHABLE if isinstance(way.price, str) else way.price)


def can_build(s: State, player: int) -> bool:
    """Whether enough money would buy the player a house now."""
    reach = reach_of(s, player)
    ways = product(s.zone.cities, s.world.names["route"])
    return any(isinstance(house_price(s, player, city, route, reach), int) for city, route in ways)


def is_locked_out(s: State) -> bool:
    """Whether no player can build at any price, though the last step has come and one of them has a slot to go to."""
    seats = s.world.seats
    if s.step < s.world.steps or any(can_build(s, player) for player in seats):
        return False
    return any(
        reach_of(s, player)[city] >= UNREACHABLE and has_open_slot(s, player, city)
        for player, city in product(seats, s.zone.cities)
    )


def put_house(s: State, player: int, city: int, place: int) -> None:
    houses = [*s.houses[city]]
    houses[place] = player
    s.houses[city] = tuple(houses)
    s.cities[player] += (city,)
    if s.world.instrumented:
        report(s, Transfer("city", city, 1, SUPPLY, Place("player", player)))
    if (reach := s.reach[player]) is not None:
        s.reach[player] = _reach_with(s, player, city, reach)


def _reach_with(s: State, player: int, new_city: int, reach: list[int]) -> list[int]:
    """The player's reach, brought up to date with their newest house."""
    zone = s.zone
    if new_city not in zone.distances:
        zone.distances[new_city] = cheapest_costs(priced_links(s, player), (new_city,))
    from_there = zone.distances[new_city]
    if len(s.cities[player]) == 1:
        return from_there
    shorter = reach[:]
    for city in zone.cities:
        if from_there[city] < shorter[city]:
            shorter[city] = from_there[city]
    return shorter


@implements(
    "function", "empty_slots(city: city): list of number", "houses", phrase="the prices of the empty slots in {city}"
)
def empty_slots(s: State, city: int) -> tuple[int, ...]:
    """The printed prices of a city's empty slots, open or not."""
    return tuple([slot.price for slot, owner in zip(s.world.slots[city], s.houses[city], strict=True) if owner is None])


@implements(
    "function",
    "has_open_slot(player: player, city: city): bool",
    "game",
    phrase="{city} {has a|has no} slot open to {player}",
)
def has_open_slot(s: State, player: int, city: int) -> bool:
    """Whether the city has an empty slot that is open to the player now."""
    return open_slot(s, player, city) is not None


@implements(
    "procedure", "place_house(player: player, city: city or none)", phrase="{player} gets a free house in {city}"
)
def place_cheapest_house(s: State, player: int, city: int | None) -> None:
    """Put a free house on the city's cheapest empty slot, open or not."""
    if city is not None and (prices := empty_slots(s, city)):
        place_house(s, player, city, prices[0])


@implements(
    "procedure",
    "place_house(player: player, city: city or none, slot: number or none)",
    phrase="{player} gets a free house in {city}, on a slot printed {slot}",
)
def place_house(s: State, player: int, city: int | None, slot: int | None) -> None:
    """Put a free house on an empty slot with this printed price. Nothing happens if there is no such slot,
    the city is out of play, or the owner is there already or has no house left."""
    if city not in s.zone.inside or player in s.houses[city]:
        return
    if len(s.cities[player]) < s.world.value.house_limit(s, player):
        for place, owner in enumerate(s.houses[city]):
            if owner is None and s.world.slots[city][place].price == slot:
                put_house(s, player, city, place)
                return


@implements(
    "procedure", "remove_house(player: player, city: city or none)", phrase="{player} loses their house in {city}"
)
def remove_house(s: State, player: int, city: int | None) -> None:
    """Hand an owner's house in the city back to them, if they have one there."""
    if city is not None and player in s.houses[city]:
        if s.world.instrumented:
            report(s, Transfer("city", city, 1, Place("player", player), SUPPLY))
        s.houses[city] = tuple([None if owner == player else owner for owner in s.houses[city]])
        s.cities[player] = tuple([kept for kept in s.cities[player] if kept != city])
        s.reach[player] = None
