"""Keeps a draft's links out of other countries."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product

from gridrules.mapmaking.drafting.city_choice import city_of, twin_name
from gridrules.mapmaking.drafting.settlements import Settlement
from gridrules.mapmaking.geography.atlas import Territory
from gridrules.mapmaking.geography.gazetteer import TownKind
from gridrules.mapmaking.terrain import Terrain
from gridrules.maps.game_map import GameMap, Link
from gridrules.maps.projection import flat_positions, segments_cross
from gridrules.maps.zones import ZoneFinder

_LONGEST_DETOUR = 1.7  # times the link that it stands in for
_CORNER = 0.3  # of a link, which may cut across a neighbour to reach a seat of government
_LARGEST_EXCLAVE = 0.15  # of the cities


def foreign_links(game_map: GameMap, terrain: Terrain) -> list[Link]:
    index = {city.name: number for number, city in enumerate(game_map.cities)}
    return [link for link in game_map.links if terrain.runs_abroad(index[link.a], index[link.b])]


def with_detours(game_map: GameMap, terrain: Terrain) -> GameMap:
    """Where a link through another country holds two parts together, a longer way, as by sea, may stray less."""
    for link in foreign_links(game_map, terrain):
        rest = replace(game_map, links=tuple(other for other in game_map.links if other != link))
        game_map = replace(rest, links=(*rest.links, _detour(rest, link, terrain)))
    return game_map


def _detour(rest: GameMap, link: Link, terrain: Terrain) -> Link:
    names, flat = [city.name for city in rest.cities], flat_positions(rest.cities)
    at = {name: complex(*flat[name]) for name in names}
    mainland, *islands = ZoneFinder(rest).islands
    ways = [
        (round(terrain.crossing(a, b).abroad, 1), abs(at[names[a]] - at[names[b]]), names[a], names[b])
        for island in islands
        for a, b in product(mainland, island)
        if abs(at[names[a]] - at[names[b]]) <= _LONGEST_DETOUR * abs(at[link.a] - at[link.b])
        and not any(segments_cross(at[names[a]], at[names[b]], at[other.a], at[other.b]) for other in rest.links)
    ]
    if not ways:
        return link
    *_, start, end = min(ways)
    return replace(link, a=start, b=end)


def with_stepping_stones(
    chosen: Sequence[Settlement], foreign: Sequence[Link], towns: Sequence[Settlement], places: Sequence[Territory]
) -> list[Settlement]:
    """The least known of the chosen towns give way to others, by way of which `foreign` links can stay at home."""
    by_name = {name: town for town in chosen for name in (town.town.name, twin_name(town.town.name))}
    others = [town for town in towns if town.town.name not in by_name]
    found = (_stepping_stone(by_name[link.a], by_name[link.b], others, places) for link in foreign)
    stones = list({stone.town.name: stone for stone in found if stone}.values())
    ends = [by_name[end] for link in foreign for end in (link.a, link.b)]
    giving_way = [town for town in reversed(chosen) if town not in ends][: len(stones)]
    return [town for town in chosen if town not in giving_way] + stones[: len(giving_way)]


def _stepping_stone(
    start: Settlement, end: Settlement, others: Sequence[Settlement], places: Sequence[Territory]
) -> Settlement | None:
    longest = _LONGEST_DETOUR * abs(start.at - end.at)
    near = [town for town in others if abs(town.at - start.at) + abs(town.at - end.at) <= longest]
    terrain = Terrain([city_of(town) for town in (start, end, *near)], places)
    for number, town in enumerate(near, 2):
        if not (terrain.runs_abroad(0, number) or terrain.runs_abroad(1, number)):
            return town
    return None


def cut_off_cities(game_map: GameMap, terrain: Terrain, towns: Sequence[Settlement]) -> set[str]:
    """The cities of small parts that only a link through another country joins to the rest."""
    index = {city.name: number for number, city in enumerate(game_map.cities)}

    def small_islands(links: Iterable[Link]) -> list[set[str]]:
        islands = ZoneFinder(replace(game_map, links=tuple(links))).islands
        small = (island for island in islands if len(island) <= _LARGEST_EXCLAVE * len(index))
        return [{game_map.cities[city].name for city in island} for island in small]

    ends = {link: (index[link.a], index[link.b]) for link in game_map.links}
    apart = small_islands(link for link in ends if not terrain.runs_abroad(*ends[link]))
    far_apart = small_islands(link for link in ends if terrain.crossing(*ends[link]).abroad <= _CORNER)
    seats = {town.town.name for town in towns if town.town.kind is TownKind.SEAT}
    capitals = {town.town.name for town in towns if town.is_capital}
    lost = far_apart + [island for island in apart if not island & seats]
    return {city for island in lost if not island & capitals for city in island}
