"""The map as the page draws it, and the edits to it. Each edit returns what Undo will call it."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from gridrules.conformance.scenarios.discovery import SCENARIO_FOLDER
from gridrules.drawing.board.region_looks import region_looks
from gridrules.maps.checks import check_map
from gridrules.maps.game_map import GameMap
from gridrules.maps.projection import is_on_globe
from gridrules.maps.spreadsheet_columns import city_fields
from gridrules.source.files import read_bytes
from gridrules.source.wording import counted, spoken
from gridrules.source.yaml_writer import dump_yaml
from gridrules.web.common import Refusal
from gridrules.web.workshop.draft import ABSENT, Draft, Variant, shown, typed
from gridrules.web.workshop.yaml_editing import Data, plain_copy

_PROSE = ("name", "about", "says", "players", "ruleset", "extends", "map", "waive", "facts")
# By `lat` and `lon`, or `x` and `y`. A whole number is written as one.
_Position = dict[str, int | float]


def map_screen(variant: Variant) -> Data:
    game_map, world = variant.merged.game_map, variant.program.world
    found = check_map(game_map) if game_map.cities else []

    def warnings(thing: Any) -> list[str]:
        place = thing.where[:2]
        return ["; ".join(filter(None, [each.message, each.help])) for each in found if each.where[:2] == place]

    def attributes(thing: Any) -> dict[str, str]:
        return {name: shown(value) for name, value in thing.attributes.items()}

    return {
        "on_globe": is_on_globe(game_map.cities),
        "usual_slots": variant.merged.data["slots"],
        "regions": [
            {"name": region.name, "colour": colour, "attributes": attributes(region)}
            for region, (colour, _) in zip(game_map.regions, region_looks(game_map), strict=False)
        ],
        "cities": [
            {key: getattr(city, key) for key in ("name", "region", "lat", "lon", "x", "y")}
            | {
                "attributes": attributes(city),
                "slots": [{"price": slot.price, "step": slot.opening_step} for slot in slots],
                "own_slots": "slots" in variant.own.get("cities", {}).get(city.name, ()),
                "warnings": warnings(city),
            }
            for city, slots in zip(game_map.cities, world.slots, strict=False)
        ],
        "links": [{"a": link.a, "b": link.b, "cost": link.cost, "warnings": warnings(link)} for link in game_map.links],
    }


def _change_map(draft: Draft, change: Callable[[Data], object]) -> None:
    """A map from outside the folder, such as a built-in one, is copied into it first."""
    game_map = draft.variant.merged.game_map
    if game_map.files and draft.files.holds(game_map.files[0]):
        name = draft.files.label(game_map.files[0])
        if len(game_map.files) > 1:
            sheet = draft.files.label(game_map.files[1])
            raise Refusal(422, f"this map is kept in the spreadsheet {sheet}; change it there, and it will show here")
    else:
        name = draft.files.free_name("map")
        draft.create(name, _copy_of(game_map))
        draft.put(("map",), name)
    draft.change(name, change)


def _copy_of(game_map: GameMap) -> bytes:
    if len(game_map.files) == 1:
        return read_bytes(Path(game_map.files[0]))
    data = {
        "format": 1,
        **({"credit": game_map.credit} if game_map.credit else {}),
        "regions": {region.name: region.attributes for region in game_map.regions},
        "cities": {city.name: city_fields(city) for city in game_map.cities},
        "links": [[link.a, link.b, link.cost] for link in game_map.links],
    }
    return dump_yaml(data).encode()


def _tidy(name: object) -> str:
    return " ".join(str(name).split())


def _is(written: object, name: str) -> bool:
    """A map's names match whatever their case and spacing."""
    return _tidy(written).casefold() == _tidy(name).casefold()


def _key(section: Data, name: str) -> str:
    if (key := next((key for key in section if _is(key, name)), None)) is None:
        raise Refusal(404, f"the map has nothing called {name}")
    return key


def _city(data: Data, name: str) -> Data:
    key = _key(data["cities"], name)
    fields: Data = data["cities"][key] or {}
    data["cities"][key] = fields
    return fields


def _new_name(name: str, taken: list[str]) -> str:
    if not _tidy(name):
        raise Refusal(422, "give it a name")
    if any(_is(each, name) for each in taken):
        raise Refusal(422, f"the name {_tidy(name)} is taken")
    return _tidy(name)


def add_city(draft: Draft, name: str, region: str | None, position: _Position) -> str:
    name = _new_name(name, [city.name for city in draft.variant.merged.game_map.cities])
    fields = ({"region": region} if region else {}) | position
    _change_map(draft, lambda data: data["cities"].update({name: fields}))
    return f"add {name}"


def move_cities(draft: Draft, positions: dict[str, _Position]) -> str:
    _change_map(draft, lambda data: [_city(data, name).update(position) for name, position in positions.items()])
    return f"move {next(iter(positions), 'a city')}"


def remove_city(draft: Draft, city: str) -> str:
    def remove(data: Data) -> None:
        del data["cities"][_key(data["cities"], city)]
        data["links"] = [link for link in data["links"] if not any(_is(end, city) for end in link[:2])]
        _drop_empty_regions(data)

    _change_map(draft, remove)
    _refit_region_tables(draft, [city], None)
    draft.put(("cities", city), ABSENT)
    for name, group in draft.variant.own.get("city_groups", {}).items():
        if isinstance(group, dict) and city in group.get("cities", ()):
            draft.put(("city_groups", name, "cities"), [each for each in group["cities"] if each != city])
    return f"remove {city}"


def _drop_empty_regions(data: Data) -> None:
    used = [fields.get("region") for fields in data["cities"].values() if fields]
    for name in [name for name in data.get("regions") or () if not any(_is(each, name) for each in used)]:
        del data["regions"][name]


def _refit_region_tables(draft: Draft, moved: list[str], region: str | None) -> None:
    """A table by region must name each region and no other. The cities have moved to `region`, or off the map."""
    cities = [city for city in draft.variant.merged.game_map.cities if city.region]
    sources = [city.region for city in cities if any(_is(city.name, each) for each in moved)]
    kept = [city.region for city in cities if not any(_is(city.name, each) for each in moved)]
    emptied = [each for each in sources if each not in kept and not (region and _is(each, region))]
    new = region if region and not any(_is(city.region, region) for city in cities) else None

    def refitted(values: Any) -> Any:
        if not isinstance(values, dict):
            return values
        like = [inner for key, inner in values.items() if _is(key, str(sources[0]))]
        left = {key: refitted(inner) for key, inner in values.items() if not any(_is(key, str(x)) for x in emptied)}
        return left | {new: like[0]} if new and like else left

    for name, entry in draft.variant.own.get("tables", {}).items():
        table, values = draft.variant.merged.tables.get(name), plain_copy(entry.get("values"))
        if sources and table and "region" in table.by and refitted(values) != values:
            draft.put(("tables", name, "values"), refitted(values))
            if new:
                draft.remarks.append(f"Under Figures, {new} starts with the {spoken(name)} of {sources[0]}.")


def rename_city(draft: Draft, city: str, name: str) -> str:
    name = _new_name(name, [each.name for each in draft.variant.merged.game_map.cities if each.name != city])

    def rename(data: Data) -> None:
        data["cities"] = {name if _is(key, city) else key: fields for key, fields in data["cities"].items()}
        data["links"] = [[*(name if _is(end, city) else end for end in link[:2]), link[2]] for link in data["links"]]

    _change_map(draft, rename)
    _rename_mentions(draft, city, name)
    return f"rename {city}"


def rename_region(draft: Draft, region: str, name: str) -> str:
    name = _new_name(name, [each.name for each in draft.variant.merged.game_map.regions if each.name != region])

    def rename(data: Data) -> None:
        for fields in (each for each in data["cities"].values() if _is(each["region"], region)):
            fields["region"] = name
        if data.get("regions"):
            data["regions"] = {name if _is(key, region) else key: each for key, each in data["regions"].items()}

    _change_map(draft, rename)
    _rename_mentions(draft, region, name)
    return f"rename {region}"


def _rename_mentions(draft: Draft, old: str, new: str) -> None:
    """In the variant's settings, rules and scenarios."""
    in_move = re.compile(rf"^((?:build|choose) +){re.escape(old)}(?= via |$)")
    in_words = re.compile(rf"(?<![\w-]){re.escape(old)}(?![\w-])")

    def renamed(value: Any, key: str = "") -> Any:
        if key == "says" and isinstance(value, str) and old[0].isupper():
            return in_words.sub(lambda _: new, value)
        if key in _PROSE:
            return value
        if isinstance(value, dict):
            return {renamed(each): renamed(inner, each) for each, inner in value.items()}
        if isinstance(value, list):
            return list(map(renamed, value))
        if not isinstance(value, str):
            return value
        return new if value == old else in_move.sub(lambda found: found[1] + new, value).replace(f'"{old}"', f'"{new}"')

    def rename(data: Data) -> None:
        data.update({key: renamed(value, key) for key, value in data.items()})

    draft.change(draft.variant.file, rename)
    for name in draft.files.names():
        if name.startswith(f"{SCENARIO_FOLDER}/") and old.encode() in (draft.read(name) or b""):
            draft.change(name, rename)


def put_link(draft: Draft, a: str, b: str, cost: str | None) -> str:
    """Without a cost, the link goes."""

    def put(data: Data) -> None:
        links = data["links"]
        same = [each for each in links if all(any(_is(end, city) for end in each[:2]) for city in (a, b))]
        if cost is None:
            data["links"] = [each for each in links if each not in same]
        elif same:
            same[0][2] = typed(cost)
        else:
            links.append([a, b, typed(cost)])

    if _is(a, b):
        raise Refusal(422, "a link joins two different cities")
    if cost is not None and not cost.strip().isdecimal():
        raise Refusal(422, "a link's cost is a whole number, such as 12; 0 is a free link")
    _change_map(draft, put)
    return f"{'remove' if cost is None else 'set'} the link from {a} to {b}"


def paint_region(draft: Draft, cities: list[str], region: str) -> str:
    region, game_map = _new_name(region, []), draft.variant.merged.game_map
    # Either every city has a region or none has.
    cities = cities if game_map.regions else [city.name for city in game_map.cities]

    def paint(data: Data) -> None:
        for city in cities:
            _city(data, city)["region"] = region
        _drop_empty_regions(data)

    _change_map(draft, paint)
    _refit_region_tables(draft, cities, region)
    return f"paint {counted(len(cities), 'city', 'cities')}"


def set_attribute(draft: Draft, kind: str, owner: str, name: str, text: str) -> str:
    """Of a city or a region. Without a text, it goes."""
    name = "_".join(name.lower().split())

    def put(data: Data) -> None:
        if kind == "city":
            fields = _city(data, owner)
        else:
            regions = data["regions"] = data.get("regions") or {}
            key = next((key for key in regions if _is(key, owner)), owner)
            fields = regions[key] = regions.get(key) or {}
        fields[name] = typed(text)
        if fields[name] is None:
            del fields[name]

    _change_map(draft, put)
    return f"set {name} of {owner}"


def set_slots(draft: Draft, city: str | None, slots: list[dict[str, int]] | None) -> str:
    """Of one city, or else of all. Without slots, they are as inherited."""
    draft.put(("cities", city, "slots") if city else ("slots",), ABSENT if slots is None else slots)
    return f"set the slots of {city or 'every city'}"


EDITS = (
    add_city,
    move_cities,
    remove_city,
    rename_city,
    rename_region,
    put_link,
    paint_region,
    set_attribute,
    set_slots,
)
