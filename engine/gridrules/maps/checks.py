"""What is wrong with a map that loads: cities that cannot be reached, and likely typing mistakes."""

from __future__ import annotations

import difflib
import math
import re
import statistics
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from gridrules.maps.game_map import City, GameMap, Link, Region
from gridrules.maps.projection import flat_positions
from gridrules.maps.ridges import surcharges
from gridrules.maps.zones import ZoneFinder
from gridrules.source.allowed_warnings import unsilenced, warning
from gridrules.source.diagnostics import Diagnostic, nearest
from gridrules.source.fixes import Fix, Put
from gridrules.source.limits import MAX_PROBLEMS
from gridrules.source.sheets.spreadsheet import cell_value
from gridrules.source.wording import in_words

_ODD_RATIO = 2  # between a link's cost and what its length suggests
_ODD_DIFFERENCE = 0.85  # and by this share of the mean cost, as short links vary freely
_DEAR_COST = 30  # a link need cost no more, however long it is
_REMOTE = 8  # times the usual length of a link
_FEWEST_LINKS = 8  # from which to tell what is usual
_GARBLED = re.compile("[\xc3\xc5][\x80-\xbf\u0152-\u0192\u2013-\u2122]|\ufffd")
_BUILT_IN_KEYS = ("region", "lat", "lon", "latitude", "longitude")


def check_map(game_map: GameMap) -> list[Diagnostic]:
    """The warnings that the author has not silenced."""
    found = [
        *_stranded(game_map),
        *game_map.notes,
        *_garbled(game_map),
        *_regions(game_map),
        *_attributes(game_map.cities, _BUILT_IN_KEYS),
        *_attributes(game_map.regions, ()),
        *_distances(game_map),
    ]
    return unsilenced(found)[:MAX_PROBLEMS]


def _groups(game_map: GameMap, links: Iterable[Link]) -> list[list[City]]:
    """The cities that these links join to each other, largest group first."""
    islands = ZoneFinder(replace(game_map, links=tuple(links))).islands
    return [[game_map.cities[number] for number in island] for island in islands]


def _listed(cities: list[City]) -> str:
    return in_words((f"'{city.name}'" for city in cities), most=4)


def stranded_message(cities: list[City], area: str = "the map") -> str:
    return f"{_listed(cities)} cannot be reached from the rest of {area}"


def _stranded(game_map: GameMap) -> Iterator[Diagnostic]:
    for group in _groups(game_map, game_map.links)[1:]:
        advice = "add a link to a neighbouring city, unless a rule will lead there"
        yield warning("stranded-city", stranded_message(group), group[0].where, advice)


def _garbled(game_map: GameMap) -> Iterator[Diagnostic]:
    for city in game_map.cities:
        if _GARBLED.search(city.name):
            message = f"the accents in '{city.name}' look garbled"
            yield warning("garbled-name", message, city.where, "the file was once opened in the wrong encoding")


def _regions(game_map: GameMap) -> Iterator[Diagnostic]:
    region_of = {city.name: city.region for city in game_map.cities}
    sizes = Counter(city.region for city in game_map.cities)
    usual = statistics.median_high(sizes[city.region] for city in game_map.cities)
    large = [region.name for region in game_map.regions if sizes[region.name] * 2 > usual]
    members: dict[str | None, list[list[City]]] = {}
    inner = (link for link in game_map.links if region_of[link.a] == region_of[link.b])
    for group in _groups(game_map, inner):
        members.setdefault(group[0].region, []).append(group)
    islands = enumerate(_groups(game_map, game_map.links))
    island_of = {city.name: number for number, island in islands for city in island}
    for region in game_map.regions:
        main, *cut_off = members[region.name]
        if sizes[region.name] == 1 and usual >= 4:
            close = nearest(region.name, large)
            advice = f"did you mean '{close}'? Check its spelling" if close else "check its spelling"
            message = f"'{main[0].name}' is the only city in the region '{region.name}'"
            yield warning("odd-region", message, main[0].where, advice)
        for group in cut_off:
            if island_of[group[0].name] == island_of[main[0].name]:  # or it is reported as stranded
                message = f"{_listed(group)} can reach the rest of '{region.name}' only through another region"
                advice = "a game without that region cuts it off, so check the region and the links"
                yield warning("split-region", message, group[0].where, advice)


def _attributes(owners: Sequence[City | Region], built_in: Sequence[str]) -> Iterator[Diagnostic]:
    counts = Counter(key for owner in owners for key in owner.attributes)
    for key, count in counts.items():
        holders = [owner for owner in owners if key in owner.attributes]
        commoner = [other for other in counts if counts[other] > count == 1]
        if close := difflib.get_close_matches(key, [*built_in, *commoner], n=1, cutoff=0.8):
            meant = {"latitude": "lat", "longitude": "lon"}.get(close[0], close[0])
            message = f"'{key}' is read as an attribute of its own, not as '{meant}'"
            yield warning("odd-attribute", message, holders[0].where, "check its spelling")
        texts = [owner for owner in holders if isinstance(cell_value(str(owner.attributes[key])), str)]
        if texts and len(texts) * 4 <= count:
            owner = texts[0]
            message = f"'{owner.attributes[key]}' makes '{key}' text, though it is a number or yes/no elsewhere"
            yield warning("odd-attribute", message, owner.where, "check it for a slip")


def _lengths(game_map: GameMap) -> dict[Link, float]:
    at = flat_positions(game_map.cities)
    return {link: math.dist(at[link.a], at[link.b]) for link in game_map.links if link.a in at and link.b in at}


def _distances(game_map: GameMap) -> Iterator[Diagnostic]:
    positions, lengths, odd = flat_positions(game_map.cities), _lengths(game_map), _odd_costs(game_map)
    usual_length = statistics.median([length for length in lengths.values() if length] or [math.inf])
    links_of: dict[str, list[Link]] = {}
    for link in lengths:
        links_of.setdefault(link.a, []).append(link)
        links_of.setdefault(link.b, []).append(link)
    explained: set[Link] = set()
    for city in game_map.cities:
        own = links_of.get(city.name, [])
        if positions and city.name not in positions:
            message = f"'{city.name}' has no position, though other cities have"
            yield warning("missing-position", message, city.where, "give it the same kind of position as theirs")
        elif own and (
            min(lengths[link] for link in own) > _REMOTE * usual_length
            or (len(own) > 1 and all(link in odd and odd[link] > link.cost for link in own))
        ):
            explained.update(own)
            message = f"'{city.name}' lies far from the cities that it is linked to"
            yield warning("odd-position", message, city.where, "check the signs and the order of its coordinates")
    for link, expected in odd.items():
        if link not in explained:
            message = f"'{link.a}' to '{link.b}' costs {link.cost}, but its length suggests about {expected}"
            cost = Put(link.where.file, ("links", game_map.links.index(link), 2), expected)
            fixes = (Fix(f"Make it cost {expected}", (cost,)),)
            yield warning("odd-link-cost", message, link.where, "check the cost and both cities", fixes=fixes)


def _odd_costs(game_map: GameMap) -> dict[Link, int]:
    """The links whose cost is out of line with the rest, each with the cost that would be in line."""
    lengths, for_ridges = _lengths(game_map), surcharges(game_map)
    priced = [link for link, length in lengths.items() if length > 1e-9 and link.cost]
    if len(priced) < _FEWEST_LINKS:
        return {}
    rate = statistics.median(link.cost / lengths[link] for link in priced)
    costs = sorted(link.cost for link in priced)
    margin = _ODD_DIFFERENCE * statistics.fmean(costs[: len(costs) * 49 // 50])  # a wild cost must not widen it
    odd = {}
    for link, length in lengths.items():
        expected = round(rate * length) + for_ridges.get(link, 0)
        low, high = sorted((link.cost, expected))
        capped = low == link.cost >= _DEAR_COST
        if high >= _ODD_RATIO * low and high - low >= margin and not capped:
            odd[link] = expected
    return odd if len(odd) * 4 <= len(lengths) else {}  # with more, costs were not meant to follow distance
