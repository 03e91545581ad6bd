"""Drafts one region of a real map again, and leaves the rest as its author has it."""

from __future__ import annotations

import zlib
from collections.abc import Collection, Sequence
from dataclasses import replace

from gridrules.mapmaking.drafting.city_choice import chosen_towns, city_of
from gridrules.mapmaking.drafting.link_costs import priced
from gridrules.mapmaking.drafting.settlements import Settlements, settlements_of
from gridrules.mapmaking.geography.atlas import Territory
from gridrules.mapmaking.geography.place_names import place_named
from gridrules.mapmaking.proposed_links_and_regions import with_proposed_links
from gridrules.mapmaking.terrain import Terrain
from gridrules.maps.game_map import City, GameMap, Link
from gridrules.maps.map_builder import identity
from gridrules.maps.projection import flat_positions, segments_cross
from gridrules.maps.ridges import with_surcharges
from gridrules.maps.zones import ZoneFinder, pieces

_ATTEMPTS = 20
_SAME_PLACE_KM = 2


def can_redraft(game_map: GameMap) -> bool:
    return bool(game_map.drawing.countries) and all(city.lat is not None for city in game_map.cities)


def redrafted(game_map: GameMap, region: str, named: Collection[str] = ()) -> GameMap | None:
    """The map with other towns in the region, and links for them; or None if no other choice holds together.

    The capital, twins, those `named`, and cities with slots or attributes (also on a link) stay. So do the links
    among these and the towns that are chosen again, with their costs.
    """
    places = tuple(map(place_named, game_map.drawing.countries))
    settlements = settlements_of(places, len(game_map.cities))
    at = {city.name: settlements.flat(city.lat or 0, city.lon or 0) for city in game_map.cities}
    capitals = [town.at for town in settlements.towns if town.is_capital]
    tied = {end for link in game_map.links if link.attributes or not link.cost for end in (link.a, link.b)}

    def stays(city: City) -> bool:
        is_capital = any(abs(at[city.name] - capital) < _SAME_PLACE_KM for capital in capitals)
        return bool(
            city.region != region or is_capital or city.attributes or city.slots or city.name in {*named, *tied}
        )

    staying = list(filter(stays, game_map.cities))
    taken, standing = {identity(city.name) for city in staying}, [at[city.name] for city in staying]
    towns = [
        town
        for town in settlements.towns
        if min(game_map.cities, key=lambda city: abs(at[city.name] - town.at)).region == region
        and identity(town.town.name) not in taken
        and all(abs(town.at - spot) > _SAME_PLACE_KM for spot in standing)
    ]
    wanted = len(game_map.cities) - len(staying)
    if not 0 < wanted <= len(towns):
        return None
    # The lesser half of the present towns make way, as far as there are others.
    present = sorted((town for town in towns if town.town.name in at), key=lambda town: town.fame)
    making_way = present[: min((wanted + 1) // 2, len(towns) - wanted)]
    towns = [town for town in towns if town not in making_way]
    # Each result leads on to another.
    first = 2 + zlib.crc32(" ".join(sorted(at)).encode())
    for variation in range(first, first + _ATTEMPTS):
        chosen = chosen_towns(towns, wanted, variation, standing)
        cities = {city.name: replace(city, region=region) for city in map(city_of, chosen)}
        chosen_again = [city for city in game_map.cities if city.name in cities]
        if new := [city for name, city in cities.items() if name not in at]:
            other = _relinked(game_map, [*staying, *chosen_again], new, places, settlements)
            if _pieces(other) <= _pieces(game_map):
                return other
    return None


def _relinked(
    game_map: GameMap,
    staying: Sequence[City],
    new: Sequence[City],
    places: Sequence[Territory],
    settlements: Settlements,
) -> GameMap:
    cities, names = (*staying, *new), {city.name for city in staying}
    kept = [link for link in game_map.links if {link.a, link.b} <= names]
    number = {city.name: index for index, city in enumerate(cities)}
    twins = [(min(ends), max(ends)) for ends in ((number[link.a], number[link.b]) for link in kept if not link.cost)]
    terrain = Terrain(cities, places)
    proposal = with_proposed_links(replace(game_map, cities=cities), terrain, twins)
    proposal = with_surcharges(priced(proposal, terrain, settlements))
    at = {name: complex(*position) for name, position in flat_positions(cities).items()}

    def is_wanted(link: Link) -> bool:
        crosses = (segments_cross(at[link.a], at[link.b], at[other.a], at[other.b]) for other in kept)
        return not {link.a, link.b} <= names and not any(crosses)

    return replace(game_map, cities=cities, links=(*kept, *filter(is_wanted, proposal.links)))


def _pieces(game_map: GameMap) -> int:
    """How many pieces the map and its regions fall into, in all."""
    finder = ZoneFinder(game_map)
    return len(finder.islands) + sum(len(pieces(finder.links, cities)) for cities in finder.cities_of)
