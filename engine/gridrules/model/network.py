"""Cities, houses, and what it costs to reach and join a city."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import pairwise, product
from typing import Any, NamedTuple

from gridrules.language.catalogue import Fixed
from gridrules.language.runtime import Failure, metered
from gridrules.maps.paths import UNREACHABLE, Adjacency, cheapest_paths
from gridrules.model.declaring import declare, implements
from gridrules.model.effects import Crossing, Transfer, report, without_logging
from gridrules.model.hooks import LinkCost
from gridrules.model.state import State
from gridrules.model.world import BY_PATH, SUPPLY, Place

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
    "tuple(w.names['region'])",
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
    "regions_in_play: number",
    "How many regions a zone has.",
    Fixed(1),
    phrase="the number of regions to play on",
)
declare(
    "value",
    "zone_allowed(regions: list of region): bool",
    "Whether `draw_zone` may draw this zone. It only ever draws those that are `zone_connected`.",
    Fixed(True),
    phrase="a zone of {regions} {may|may not} be drawn",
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
    "What a link costs in one direction; none closes it. By default `cost`, as printed.",
    "cost",
    phrase="the cost of a link{? for {player} from {origin} to {destination}, printed {cost}}",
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
    zone, cost_of = s.zone, s.world.override.link_cost
    if cost_of is None:
        return zone.links
    if zone.priced_links is not None:
        return zone.priced_links

    def priced(s: State) -> Adjacency:
        return [
            [(to, max(cost, 0)) for to, plain in links if (cost := cost_of(s, player, origin, to, plain)) is not None]
            for origin, links in enumerate(zone.links)
        ]

    links = without_logging(s, priced)
    if s.world.fixed_links:
        zone.priced_links = links
    return links


def reach_of(s: State, player: int) -> list[int]:
    """The cheapest connection from the network to each city. With no house yet, every city is at hand."""
    reach = s.reach[player]
    if reach is None:
        if s.cities[player]:
            reach, _ = cheapest_paths(priced_links(s, player), metered(s, s.cities[player]))
        else:
            reach = [0] * len(s.houses)
        if s.world.fixed_links:
            s.reach[player] = reach
    return reach


def path_to(s: State, player: int, city: int) -> list[int]:
    """The cities on the cheapest way, from the network to the city; only the city if there is no way."""
    _, before = cheapest_paths(priced_links(s, player), s.cities[player])
    path = [city]
    while before[path[-1]] >= 0:
        path.append(before[path[-1]])
    return path[::-1]


def report_path(s: State, player: int, city: int) -> None:
    """Log the links on the way to the city, and the rules that price them. Finding the way logs nothing."""
    already_read = s.secrets_read
    for origin, to in pairwise(path_to(s, player, city)):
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


def house_price(s: State, player: int, city: int, route: int, reach: list[int]) -> int | str:
    """What the house would cost, money in hand aside; or why it cannot be built. `reach` is `reach_of` the player."""
    world = s.world
    if city not in s.zone.inside:
        return f"{world.names['city'][city]} is outside the playing zone"
    if player in s.houses[city]:
        return f"{s.names[player]} already has a house in {world.names['city'][city]}"
    place = open_slot(s, player, city)
    if place is None:
        refusal = f"{world.names['city'][city]} has no free slot in step {s.step}"
        return _with_rule(s, refusal, _slots_in(s, player, city)) if world.override.slot_open else refusal
    if len(s.cities[player]) >= world.value.house_limit(s, player):
        return f"{s.names[player]} has no house left"
    slot_price = world.slots[city][place].price
    if priced := world.override.slot_price:
        slot_price = priced(s, player, city, slot_price)
    way = reach[city] if reach[city] < UNREACHABLE else None
    if route != BY_PATH or world.override.route_cost:
        way = world.value.route_cost(s, player, city, route, way)
    if way is None:
        refusal = f"{s.names[player]} cannot reach {world.names['city'][city]} by {world.names['route'][route]}"
        return _with_rule(s, refusal, _ways_in(s, player, city, route, reach))
    price = slot_price + way if slot_price + way > 0 else 0
    if (guard := world.guard.build) and (rule := guard(s, player, city, route, price)):
        return rule.says
    return price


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


class _Suspect(NamedTuple):
    """A use of a value that may be why a house is refused. `default` is what it would be without any rule."""

    value: str
    default: Any
    arguments: tuple[Any, ...]


def _slots_in(s: State, player: int, city: int) -> Iterator[_Suspect]:
    for slot, owner in zip(s.world.slots[city], s.houses[city], strict=True):
        if owner is None:
            yield _Suspect("slot_open", s.step >= slot.opening_step, (player, city, slot.opening_step))


def _ways_in(s: State, player: int, city: int, route: int, reach: list[int]) -> Iterator[_Suspect]:
    """The route itself; then the links that lead from within reach towards the city, nearest first."""
    way = reach[city] if reach[city] < UNREACHABLE else None
    yield _Suspect("route_cost", way if route == BY_PATH else None, (player, city, route, way))
    beyond = [city] if way is None and route == BY_PATH and s.world.override.link_cost else []
    seen = set(beyond)
    for to in beyond:
        for origin, plain in s.zone.links[to]:
            if reach[origin] < UNREACHABLE:
                yield _Suspect("link_cost", plain, (player, origin, to, plain))
            elif origin not in seen:
                seen.add(origin)
                beyond.append(origin)


def _with_rule(s: State, refusal: str, suspects: Iterable[_Suspect]) -> str:
    """Put before the refusal the words of the rule that is responsible: the first that changes one of the suspects.

    The engine's own words stay, in brackets, because scenarios quote them.
    """

    def explained(s: State) -> str:
        for suspect in suspects:
            if rule := s.world.hooks[suspect.value].decided_by(s, suspect.default, *suspect.arguments):
                return f"{rule.says} ({refusal})"
        return refusal

    return without_logging(s, explained)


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
        zone.distances[new_city], _ = cheapest_paths(priced_links(s, player), (new_city,))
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


def set_zone(s: State, regions: tuple[int, ...]) -> None:
    s.zone = s.world.zone(tuple(sorted(regions)))
    s.reach = [None] * len(s.reach)


@implements("procedure", "play_on(regions: list of region)", phrase="the playing zone becomes {regions}")
def play_on(s: State, regions: tuple[int, ...]) -> None:
    """Make these regions the playing zone, at any time. No house may be left outside it."""
    if not regions:
        raise Failure("the playing zone needs at least one region")
    region_of = s.world.finder.region_of
    if outside := [city for cities in s.cities for city in cities if region_of[city] not in regions]:
        raise Failure(f"{s.world.names['city'][outside[0]]} has a house, so its region must stay in play")
    set_zone(s, tuple(set(regions)))


@implements(
    "value", "zone_connected(regions: list of region): bool", phrase="{regions} {count|do not count} as connected"
)
def zone_connected(s: State, regions: tuple[int, ...]) -> bool:
    """Whether these regions hang together as a zone. By default, links must join all their cities; but where a rule
    changes `route_cost`, only those that lie in the same part of the map."""
    return s.world.finder.is_connected(regions, s.world.override.route_cost is not None)


def connected_zones(s: State) -> tuple[tuple[int, ...], ...]:
    finder, override, size = s.world.finder, s.world.override, s.world.value.regions_in_play(s)
    if connected := override.zone_connected:
        return tuple(zone for zone in metered(s, finder.candidates(size, apart=True)) if connected(s, zone))
    return finder.zones(size, in_each_part=override.route_cost is not None)


def allowed_zones(s: State) -> tuple[tuple[int, ...], ...]:
    zones, allowed = connected_zones(s), s.world.override.zone_allowed
    return tuple(zone for zone in metered(s, zones) if allowed(s, zone)) if allowed else zones


@implements(
    "function", "fits_a_zone(regions: list of region): bool", "game", phrase="{regions} {fit|do not fit} into one zone"
)
def fits_a_zone(s: State, regions: tuple[int, ...]) -> bool:
    """Whether some zone that `draw_zone` could draw has all these regions."""
    return any(map(set(regions).issubset, metered(s, allowed_zones(s))))
