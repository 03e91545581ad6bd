"""Positions for cities that have only a name. Of several towns with that name, the large and near one is meant."""

from __future__ import annotations

import math
import statistics
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from operator import itemgetter
from typing import NamedTuple

from gridrules.mapmaking.geography import atlas, gazetteer
from gridrules.mapmaking.geography.gazetteer import Town, kilometres, search_key
from gridrules.mapmaking.geography.place_names import place_named
from gridrules.maps.game_map import City, GameMap
from gridrules.source.diagnostics import Diagnostic, RulesetError, nearest
from gridrules.source.wording import in_words

# A town's merit is the logarithm of its population, so 1 stands for ten times the people.
_OWN_NAME = 0.7  # for being called so, and not merely in some language or century
_HOME_COUNTRY = 1.5  # if every other city of the map is in its country
_PER_REMOTENESS = 2.5  # against it, for ten times the usual distance from the others
_CLOSE_CALL = 1.0
_SAME_PLACE_KM = 25
_REMOTE = 4  # times the usual distance from the others
_HINTED_NAMES = 20
_MOST_ANCHORS = 60

_Spot = tuple[float, float]


class Located(NamedTuple):
    game_map: GameMap
    found: dict[str, Town]
    doubts: list[Diagnostic]  # warnings
    missing: list[Diagnostic]  # errors


def with_found_positions(game_map: GameMap, countries: Sequence[atlas.Country]) -> Located:
    """Looks within `countries` or a city's own `country` column, or else in the whole world."""
    unplaced = [city for city in game_map.cities if city.lat is None]
    within = {city.name: _own_country(city) or {country.code for country in countries} for city in unplaced}
    options: dict[str, list[Town]] = {}
    for least_population in gazetteer.LISTS:
        towns = list(gazetteer.towns(least_population))
        options = _namesakes(towns, within)
        choice = _TownChooser(game_map.cities, options)
        settled = len(options) == len(unplaced) and not any(map(choice.is_remote, unplaced))
        is_invented = 2 * len(options) < len(unplaced) and not countries
        if settled or is_invented:
            break
    home = {country.code for country in countries} or {town.country for town in choice.chosen.values()}
    known = [town.name for town in towns if town.country in home]
    where = f" in {in_words((country.name for country in countries), joiner='or')}" if countries else ""
    missing: list[Diagnostic] = []
    for city in (city for city in unplaced if city.name not in options):
        close = nearest(city.name, known) if len(missing) < _HINTED_NAMES else None
        hint = (f"did you mean '{close}'? If not, " if close else "") + "give it a lat and a lon"
        missing.append(
            Diagnostic("missing-position", f"no town called '{city.name}' is known{where}", city.where, hint)
        )
    cities = tuple(
        replace(city, lat=town.lat, lon=town.lon) if (town := choice.chosen.get(city.name)) else city
        for city in game_map.cities
    )
    doubts = [*_unknown_countries(unplaced), *choice.doubts()]
    return Located(replace(game_map, cities=cities, credit=gazetteer.CREDIT), choice.chosen, doubts, missing)


def _unknown_countries(cities: list[City]) -> Iterator[Diagnostic]:
    for city in cities:
        if (name := city.attributes.get("country")) and not _own_country(city):
            message = f"'{name}' is not a known country, so it did not help to find '{city.name}'"
            hint = "write the country's English name or its ISO code"
            yield Diagnostic("doubtful-position", message, city.where, hint, "warning")


def _own_country(city: City) -> set[str]:
    with suppress(RulesetError):  # the column may hold anything
        if isinstance(name := city.attributes.get("country"), str):
            return {place_named(name).country.code}
    return set()


def _namesakes(towns: list[Town], within: Mapping[str, set[str]]) -> dict[str, list[Town]]:
    wanted: dict[str, set[str]] = {}
    for name in filter(search_key, within):
        for spelling in (search_key(name), name, name.title(), name.capitalize()):
            wanted.setdefault(spelling, set()).add(name)
    anywhere, codes = not all(within.values()), set[str]().union(*within.values())
    found: dict[str, list[Town]] = {}
    for town in (town for town in towns if anywhere or town.country in codes):
        # Its other names, of which there are a million in all, come both with and without accents.
        spellings = wanted.keys() & [search_key(town.name), *town.other_names]
        for name in {name for spelling in spellings for name in wanted[spelling]}:
            if not within[name] or town.country in within[name]:
                found.setdefault(name, []).append(town)
    return found


class _TownChooser:
    def __init__(self, cities: Sequence[City], options: dict[str, list[Town]]) -> None:
        self.cities, self.options = cities, options
        self.chosen: dict[str, Town] = {}
        # At first a country counts for each name that it has; then for each city that it got.
        countries = Counter(code for towns in options.values() for code in {town.country for town in towns})
        self.spots: dict[str, _Spot] = {}
        self.usual_km = math.inf
        for _ in range(3):
            self.shares = {code: count / len(options) for code, count in countries.items()}
            self.chosen = {
                city.name: max(options[city.name], key=partial(self.merit, city))
                for city in cities
                if city.name in options
            }
            countries = Counter(town.country for town in self.chosen.values())
            self.spots = {
                city.name: (city.lat, city.lon) for city in cities if city.lat is not None and city.lon is not None
            }
            self.spots |= {name: (town.lat, town.lon) for name, town in self.chosen.items()}
            distances = [self.distance(city, self.spots[city.name]) for city in cities if city.name in self.spots]
            self.usual_km = max(statistics.median(distances or [0]), _SAME_PLACE_KM)

    def distance(self, city: City, spot: _Spot) -> float:
        """From the other cities of its region, or of the map."""
        others = [other for other in self.cities if other.name in self.spots and other is not city]
        fellows = [other for other in others if other.region == city.region]
        anchors = (fellows if len(fellows) > 1 else others)[:_MOST_ANCHORS]
        return statistics.median_low([kilometres(spot, self.spots[other.name]) for other in anchors] or [0])

    def remoteness(self, city: City, town: Town) -> float:
        return self.distance(city, (town.lat, town.lon)) / self.usual_km

    def is_remote(self, city: City) -> bool:
        return self.remoteness(city, self.chosen[city.name]) > _REMOTE

    def merit(self, city: City, town: Town) -> float:
        return (
            math.log10(town.population + 500)
            + (_OWN_NAME if search_key(town.name) == search_key(city.name) else 0)
            + _HOME_COUNTRY * self.shares.get(town.country, 0)
            - _PER_REMOTENESS * math.log10(max(self.remoteness(city, town) / 1.5, 1))
        )

    def doubts(self) -> Iterator[Diagnostic]:
        for city in (city for city in self.cities if city.name in self.chosen):
            town = self.chosen[city.name]
            merits = [(self.merit(city, option), option) for option in self.options[city.name]]
            merits.sort(key=itemgetter(0), reverse=True)
            best, _ = merits[0]
            rivals = [
                _described(other)
                for merit, other in merits
                if merit > best - _CLOSE_CALL
                and kilometres((town.lat, town.lon), (other.lat, other.lon)) > _SAME_PLACE_KM
            ]
            if rivals:
                reason = f"but could be {in_words(rivals, most=2, joiner='or')}"
            elif self.is_remote(city):
                reason = "which is far from the other cities"
            else:
                continue
            message = f"'{city.name}' is taken to be {_described(town)}, {reason}"
            hint = "if that is wrong, give its row a lat and a lon; --country helps if the country is wrong"
            yield Diagnostic("doubtful-position", message, city.where, hint, "warning")


def _described(town: Town) -> str:
    country = next((land.name for land in atlas.countries() if land.code == town.country), town.country)
    return f"{town.name} in {country} (lat {town.lat:.2f}, lon {town.lon:.2f}; {town.population:,} people)"
