"""Finds a country, or a part of one, by any name that people use for it."""

from __future__ import annotations

import difflib
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path

from gridrules.mapmaking.geography import atlas
from gridrules.mapmaking.geography.atlas import Territory
from gridrules.mapmaking.geography.gazetteer import search_key
from gridrules.source.diagnostics import error
from gridrules.source.located import NOWHERE, Location
from gridrules.source.wording import in_words
from gridrules.source.yaml_reader import read_yaml

_EVERYDAY_NAMES = Path(__file__).with_name("everyday_names.yaml")
_FORMER_NAMES = Path(__file__).with_name("former_names.yaml")
# Of two parts with one name, one that is this many times as large is the one that people mean.
_DWARFS = 5
# How alike a slip and a name must be: about one letter in six may be wrong.
_ALIKE = 0.83
_MOST_SUGGESTIONS = 4
# In square degrees. Smaller parts are found, but never suggested.
_WELL_KNOWN_AREA = 2


def place_named(name: str, where: Location = NOWHERE) -> Territory:
    """The place that a name or an ISO code stands for. `PROVINCE, COUNTRY` tells namesakes apart.

    Raises RulesetError, with near names if there are any.
    """
    found = _places_called(name)
    if len(found) == 1:
        return found[0]
    if found:
        choices = in_words((f"'{_with_country(place)}'" for place in found[:_MOST_SUGGESTIONS]), joiner="or")
        raise error("unknown-country", f"several places are called '{name}'", where, f"write {choices}")
    near = [f"'{spelling}'" for spelling in dict.fromkeys(_near_names(name))][:_MOST_SUGGESTIONS]
    hint = "give the name of a country, or of one of its states or provinces"
    if near:
        hint = f"did you mean {in_words(near, joiner='or')}?"
    raise error("unknown-country", f"there is no country or province called '{name[:60]}'", where, hint)


def unmistakable_name(place: Territory) -> str:
    """A name by which `place_named` finds this place and no other."""
    return place.name if _places_called(place.name) == [place] else _with_country(place)


def everyday_name(place: Territory) -> str:
    return next((usual for usual, known in _everyday_names().items() if known == place.name), place.name)


def title_of(place: Territory, typed: str) -> str:
    """What to call a board of the place: the author's own word for it, spelt properly, unless that was a code."""
    key = search_key(typed)
    spellings = [*place.names, *_everyday_names()]
    return next((name for name in spellings if search_key(name) == key and not name.isupper()), place.name)


def suggested_names() -> list[str]:
    """The countries and their larger parts, for a list to choose from."""
    names = {country.name for country in atlas.countries() if country.code} | set(_everyday_names())
    return sorted(names | {unmistakable_name(part) for part in atlas.parts() if part.area > _WELL_KNOWN_AREA})


def _with_country(place: Territory) -> str:
    return f"{place.name}, {place.country.name}"


@cache
def _everyday_names() -> dict[str, str]:
    return dict(read_yaml(_EVERYDAY_NAMES))


@cache
def _everyday_keys() -> dict[str, str]:
    names = _everyday_names() | read_yaml(_FORMER_NAMES)
    return {search_key(usual): search_key(known) for usual, known in names.items()}


@cache
def _countries() -> dict[str, Territory]:
    """By search key. An English name or a code goes before another country's foreign name, and large before small."""
    places = [Territory(country.names + country.other_names, country) for country in atlas.countries()]
    found: dict[str, Territory] = {}
    for place in reversed(places):
        found |= dict.fromkeys(map(search_key, place.country.other_names), place)
    for place in reversed(places):
        found |= dict.fromkeys(map(search_key, place.country.names), place)
    return found


@cache
def _parts() -> dict[str, list[Territory]]:
    """By search key, the largest first."""
    found: dict[str, list[Territory]] = {}
    for part in atlas.parts():
        for key in dict.fromkeys(map(search_key, part.names)):
            found.setdefault(key, []).append(part)
    return found


def _key(name: str) -> str:
    return _everyday_keys().get(search_key(name), search_key(name))


def _places_called(name: str) -> list[Territory]:
    for key in (_key(name), _key(name.strip().lower().removeprefix("the "))):
        if key and key in _countries():
            return [_countries()[key]]
    parts = _parts().get(_key(name), [])
    part_name, _, country_name = name.rpartition(",")
    if not parts and (whole := _countries().get(_key(country_name))):
        namesakes = _parts().get(search_key(part_name), []) + _parts().get(_key(part_name), [])
        parts = [part for part in dict.fromkeys(namesakes) if part.country == whole.country]
    # In one country, a city's province often shares its name with the larger one round it.
    largest = {part.country: part for part in reversed(parts)}
    return [part for part in parts if part is largest[part.country] and part.area * _DWARFS >= parts[0].area]


def _near_names(name: str) -> Iterator[str]:
    """Countries that have the name as a word of theirs, and then the name that it may be a slip for."""
    key = search_key(name[:100])
    for country in atlas.countries():
        if len(key) > 3 and key in map(search_key, country.name.split()):
            yield country.name
    spellings = [spelling for part in atlas.parts() if part.area > _WELL_KNOWN_AREA for spelling in part.names]
    spellings += [spelling for country in atlas.countries() for spelling in country.names if not spelling.isupper()]
    known = {search_key(spelling): spelling for spelling in (*spellings, *_everyday_names())}
    slips = (known[close] for close in difflib.get_close_matches(key, known, cutoff=0.7) if _is_slip(key, close))
    yield from islice(slips, 1)


def _is_slip(typed: str, name: str) -> bool:
    """Stricter than the usual test, as among so many names one is always somewhat alike."""
    is_alike = sorted(typed) == sorted(name) or difflib.SequenceMatcher(a=typed, b=name).ratio() >= _ALIKE
    return is_alike and typed[0] == name[0]
