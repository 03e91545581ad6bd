"""`renamed`: a city, region or fuel is shown under a new name, while what is inherited goes on using the old one."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import Any

from gridrules.maps.game_map import LINK_JOINER, GameMap, link_name
from gridrules.ruleset.layers import Stack
from gridrules.ruleset.parts import Part
from gridrules.ruleset.sections import SECTIONS, route_to
from gridrules.source.diagnostics import Diagnostic, unknown_name
from gridrules.source.located import Location, Map, Seq

# By kind of thing: its key under `renamed`.
RENAMED_KEYS = {"city": "cities", "region": "regions", "fuel": "fuels"}
# As a section's `names`, for a map file.
NAMES_ON_A_MAP = {
    "cities": "city",
    "links/*/0": "city",
    "links/*/1": "city",
    "cities/*/region": "region",
    "regions": "region",
}

# By kind of thing, and by each other name that one has had: the name that is shown.
Aliases = Mapping[str, Mapping[str, str]]


def renamings_in(data: Map, kind: str) -> Iterator[tuple[str, str, Location]]:
    """The old name, the new one and the place of each entry."""
    entries = data.get("renamed", {}).get(RENAMED_KEYS[kind], {})
    for old, new in entries.items():
        yield old, str(new), entries.key_at(old)


def aliases_of(stack: Stack, parts: Sequence[Part], problems: list[Diagnostic]) -> Aliases:
    aliases = {kind: _aliases_of_kind(stack, parts, kind, problems) for kind in RENAMED_KEYS}
    return {kind: names for kind, names in aliases.items() if names}


def _aliases_of_kind(stack: Stack, parts: Sequence[Part], kind: str, problems: list[Diagnostic]) -> dict[str, str]:
    shown: dict[str, str] = {}
    inherited: set[str] = set()
    for part in parts:
        is_shown = stack.naming_layers is None or part.layer.absolute_path in stack.naming_layers
        for old, new, where in renamings_in(part.data, kind):
            thing = shown.get(old, old)
            if shown.get(new, new) != thing and (new in shown or new in inherited):
                problems.append(_taken(kind, new, where))
                continue
            names = [old, new, *(name for name in shown if shown[name] == thing)]
            shown |= dict.fromkeys(names, new if is_shown else thing)
        if kind == "fuel":  # two of one name would merge, where a map's are found out later
            inherited.update(part.data.get("fuels", ()))
    return {name: now for name, now in shown.items() if name != now}


def _taken(kind: str, name: str, where: Location) -> Diagnostic:
    message = f"'{name}' is, or was, the name of another {kind}"
    return Diagnostic("duplicate-name", message, where, "choose another name", names=(name,), kind=kind)


def with_shown_names(data: Map, aliases: Aliases) -> Map:
    """A layer's sections, with each thing that they name under the name that is shown."""
    for section in SECTIONS:
        for path, kind in section.names.items():
            if kind in aliases:
                data = _respelt(data, route_to(section, path), aliases[kind])
    return data


def map_file_with_shown_names(data: Map, aliases: Aliases) -> Map:
    for way, kind in NAMES_ON_A_MAP.items():
        data = _respelt(data, way.split("/"), aliases.get(kind, {}))
    return data


def _respelt(value: Any, route: Sequence[str], names: Mapping[str, str]) -> Any:
    if isinstance(value, Map):
        copy = Map(value.where)
        for key, inner in value.items():
            if route and route[0] in ("*", key):
                inner = _respelt(inner, route[1:], names)
            copy.put(key if route else names.get(key, key), inner, *value.places[key])
        return copy
    if isinstance(value, Seq):
        items = Seq(value.where)
        for index, item in enumerate(value):
            is_on_route = not route or route[0] in ("*", str(index))
            items.put(_respelt(item, route[1:], names) if is_on_route else item, value.at(index))
        return items
    return value if route else names.get(str(value), value)


def map_with_shown_names(game_map: GameMap, aliases: Aliases) -> GameMap:
    cities, regions = aliases.get("city", {}), aliases.get("region", {})
    if not any(city.name in cities or city.region in regions for city in game_map.cities):
        return game_map
    return replace(
        game_map,
        regions=tuple(replace(region, name=regions.get(region.name, region.name)) for region in game_map.regions),
        cities=tuple(
            replace(city, name=cities.get(city.name, city.name), region=regions.get(city.region or "", city.region))
            for city in game_map.cities
        ),
        links=tuple(
            replace(link, a=cities.get(link.a, link.a), b=cities.get(link.b, link.b)) for link in game_map.links
        ),
    )


def renaming_problems(parts: Sequence[Part], data: Map, game_map: GameMap, aliases: Aliases) -> Iterator[Diagnostic]:
    """Each entry that names nothing, or that leaves two things with one name."""
    existing = {
        "city": [city.name for city in game_map.cities],
        "region": [region.name for region in game_map.regions],
        "fuel": list(data.get("fuels", ())),
    }
    for kind, names in existing.items():
        key = "fuels" if kind == "fuel" else "map"  # by which a later layer may have taken the thing away
        for part in parts:
            for old, new, where in renamings_in(part.data, kind):
                count = names.count(aliases.get(kind, {}).get(old, old))
                if count > 1:
                    message = f"'{old}' is renamed '{new}', but the map has a {kind} of each name"
                    yield Diagnostic(
                        "duplicate-name", message, where, "choose another name", names=(old, new), kind=kind
                    )
                elif not count and not any(key in later.data for later in parts if later.level > part.level):
                    yield unknown_name(kind, old, names, where, f"known {kind} names")


def under_every_name(things: Mapping[str, Mapping[Any, int]], aliases: Aliases) -> dict[str, Mapping[Any, int]]:
    """The world's things, also under the names that are not shown."""
    known = dict(things)
    for kind, names in aliases.items():
        known[kind] = {
            **things[kind],
            **{name: things[kind][now] for name, now in names.items() if now in things[kind]},
        }
    if cities := aliases.get("city"):
        known["link"] = {**_links_by_former_names(things["link"], cities), **things["link"]}
    return known


def _links_by_former_names(links: Mapping[str, int], cities: Mapping[str, str]) -> dict[str, int]:
    found = {}
    for name, link in links.items():
        one, _, other = name.partition(LINK_JOINER)
        for ends in product(*([end, *(old for old, now in cities.items() if now == end)] for end in (one, other))):
            found[link_name(*ends)] = link
    return found
