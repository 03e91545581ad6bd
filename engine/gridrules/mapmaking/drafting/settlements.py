"""The towns of a place that could stand on a board: no districts, no suburbs, and none across an ocean."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property, lru_cache
from itertools import compress

import numpy as np
import shapely

from gridrules.mapmaking.geography import atlas, gazetteer
from gridrules.mapmaking.geography.atlas import Territory
from gridrules.mapmaking.geography.gazetteer import Town, TownKind
from gridrules.mapmaking.geography.globe import Projection
from gridrules.maps.map_builder import identity

KM_PER_DEGREE = 111.2

_MOST_TOWNS = 3000  # the smaller ones of a country that has more could never be chosen
_CHOICE = 3  # towns for each city, or the list of smaller ones is read too
_OFFSHORE = 0.3  # degrees; ports and islets lie off our simplified coasts
_BORDER_ERROR = 0.05
_STRAIT = 3.0  # degrees of sea that still join two parts of a country
_LARGE_PART = 0.1  # of the people; a part with fewer is left out if it lies far off
_KM_ROUND_A_MILLION = 15  # how far the suburbs of a city of a million people reach
_MOST_NAMES = 80
_AIRPORT_NAMES = 15  # an airport's code makes a town as well known as this many names
_OWN_TOWN_NAMES = 20  # a town with this many is no suburb, if it lies in the outer half of a city's reach
_UNHEARD_OF = 0.2  # a town with no other name is often a district, or listed in the wrong place
_SEAT_FAME = 1.4  # the seat of a province is as well known as a town with this many times the people
_ADDITION = re.compile(r"( \(|, ).*|-sh?i$")


@dataclass(frozen=True)
class Settlement:
    """A town with its suburbs. `at` is its place on a flat map, in kilometres."""

    town: Town
    at: complex
    people: int
    is_capital: bool = False

    @cached_property
    def fame(self) -> float:
        return _fame(self.town, self.people)


def _fame(town: Town, people: int) -> float:
    """A well-known town has a name in many languages. That also unmasks districts and wrong counts of people."""
    names = set(town.other_names) - {"", town.name}
    renown = min(len(names), _MOST_NAMES) + (_AIRPORT_NAMES if town.has_airport else 0) + 3 if names else _UNHEARD_OF
    return (people + 500) * math.pow(renown, 1.5) * (1 if town.kind is TownKind.TOWN else _SEAT_FAME)


def _usual_name(town: Town) -> str:
    """Without what only officials add. A town that is listed under its central ward gets the name of the whole."""
    name = _ADDITION.sub("", town.name)
    wholes = [other for other in town.other_names if " " not in other and f"{other} City" in town.other_names]
    if " " not in name.removesuffix(" City") or not wholes:
        return name
    return max([name, *wholes], key=lambda choice: len(get_close_matches(choice, town.other_names, _MOST_NAMES)))


@dataclass(frozen=True)
class Settlements:
    """`towns` has the capitals first, and then goes by fame. `far_off` names large towns that are left out."""

    towns: tuple[Settlement, ...]
    far_off: tuple[str, ...]
    projection: Projection

    def flat(self, lat: float, lon: float) -> complex:
        return complex(self.projection.points(np.array([complex(lon, lat)]))[0]) * KM_PER_DEGREE


@lru_cache(maxsize=4)
def settlements_of(places: tuple[Territory, ...], wanted: int) -> Settlements:
    """With enough of them to choose `wanted` cities from, if the places have as many."""
    for least_population in gazetteer.LISTS:
        found = _settlements(places, list(gazetteer.towns(least_population)))
        if len(found.towns) >= _CHOICE * wanted:
            break
    return found


def _settlements(places: Sequence[Territory], world: Sequence[Town]) -> Settlements:
    capitals, others, far_off = [], [], []
    for place in places:
        own = _towns_in(place, world)
        mainland = _mainland(place, own)
        capitals += _capitals(place, mainland)
        others += mainland
        names = {town.name for town in mainland}
        far_off += [town.name for town in own if town.name not in names]
    others.sort(key=lambda town: -_fame(town, town.population))
    by_name: dict[str, Town] = {}
    for town in capitals + others[:_MOST_TOWNS]:
        name = _usual_name(town)
        by_name.setdefault(identity(name), town if town in capitals else town._replace(name=name))
    towns = list(by_name.values())
    if not towns:
        return Settlements((), (), Projection(0, 0))
    degrees = [complex(town.lon, town.lat) for town in towns]
    projection = Projection.fitting(degrees)
    spots = projection.points(np.array(degrees)) * KM_PER_DEGREE
    kept = tuple(
        Settlement(towns[index], complex(spots[index]), people, towns[index] in capitals)
        for index, people in _with_suburbs(towns, spots).items()
    )
    return Settlements(kept, tuple(far_off), projection)


def _points(towns: Sequence[Town]) -> np.ndarray:
    return np.array([shapely.Point(town.lon, town.lat) for town in towns], object)


def _towns_in(place: Territory, world: Sequence[Town]) -> list[Town]:
    """Largest first. None stands on land that the board would show as foreign."""
    code, on_atlas = place.country.code, {country.code for country in atlas.countries()}
    # GeoNames lists some provinces overseas as countries of their own.
    towns = [
        town
        for town in world
        if (town.country == code or (place.provinces and town.country not in on_atlas))
        and town.kind is not TownKind.DISTRICT
    ]
    land = place.land
    shapely.prepare(land)
    if place.provinces:
        towns = list(compress(towns, shapely.dwithin(land, _points(towns), 10 * _OFFSHORE)))
        towns = _of_own_provinces(towns, shapely.dwithin(land, _points(towns), _BORDER_ERROR / 2))
        return list(compress(towns, shapely.dwithin(land, _points(towns), _OFFSHORE)))
    if place.country != next(country for country in atlas.countries() if country.code == code):
        # An outpost that goes by its country's code.
        towns = list(compress(towns, shapely.dwithin(land, _points(towns), _BORDER_ERROR)))
    towns = towns[: 2 * _MOST_TOWNS]
    abroad = ~shapely.dwithin(land, _points(towns), _BORDER_ERROR)
    for index in np.flatnonzero(abroad):
        lon, lat = towns[index].lon, towns[index].lat
        abroad[index] = bool(atlas.countries_within((lon - 0.001, lat - 0.001, lon + 0.001, lat + 0.001)))
    return list(compress(towns, ~abroad))


def _of_own_provinces(towns: Sequence[Town], inside: np.ndarray) -> list[Town]:
    """Our borders are coarse, so the province that a town is listed under decides, where those fit the place."""
    everywhere = Counter((town.country, town.province) for town in towns)
    within = Counter((town.country, town.province) for town in compress(towns, inside))
    own = {province for province in within if within[province] > 0.6 * everywhere[province]}
    if sum(within[province] for province in own) < 0.8 * within.total():
        return list(compress(towns, inside))
    return [town for town in towns if (town.country, town.province) in own]


def _capitals(place: Territory, towns: Sequence[Town]) -> list[Town]:
    """A part of a country that does not hold its capital has its own largest seat of government."""
    capitals = [town for town in towns if town.kind is TownKind.CAPITAL]
    return capitals or [town for town in towns if town.kind is TownKind.SEAT and place.provinces][:1]


def _mainland(place: Territory, towns: Sequence[Town]) -> list[Town]:
    """Without the towns of small territories across an ocean."""
    points = _points(towns)
    # Towns count as land, for the islands that are too small for the atlas.
    reach = shapely.buffer([*shapely.get_parts(place.land.simplify(0.1)), *points[:300]], _STRAIT / 2, quad_segs=2)
    parts = [
        list(compress(towns, shapely.contains(part, points))) for part in shapely.get_parts(shapely.union_all(reach))
    ]
    people = sum(town.population for town in towns)
    kept = [
        town
        for part in parts
        if sum(town.population for town in part) >= _LARGE_PART * people
        or any(town.kind is TownKind.CAPITAL for town in part)
        for town in part
    ]
    return sorted(kept, key=lambda town: -town.population)


def _with_suburbs(towns: Sequence[Town], spots: np.ndarray) -> dict[int, int]:
    """By its place in the list, each town that is no suburb of an earlier one, and the people in and round it."""
    people = np.array([town.population for town in towns])
    is_known = np.array([len(town.other_names) >= _OWN_TOWN_NAMES for town in towns])
    waiting, found = np.ones(len(towns), bool), {}
    for index in range(len(towns)):
        if waiting[index]:
            distances = abs(spots - spots[index])
            core = waiting & (distances <= _reach(people[index]))
            # Where a city is listed as many towns, their sum says better how large it is.
            reach = _reach(people[core].sum())
            suburbs = waiting & (distances <= reach)
            found[index] = int(people[suburbs].sum())
            waiting &= ~suburbs | (is_known & (distances > reach / 2))
    return found


def _reach(people: int) -> float:
    return min(_KM_ROUND_A_MILLION * math.sqrt(people / 1e6), 45)
