"""The edits to the map. Each edit returns what Undo will call it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from gridrules.editing.yaml_editing import Data
from gridrules.language.rule_facts import facts
from gridrules.maps.game_map import GameMap
from gridrules.maps.map_builder import identity
from gridrules.maps.spreadsheet_columns import city_fields
from gridrules.ruleset.sections import Trait, keys_with
from gridrules.source.file_kind import SCENARIO_FOLDER
from gridrules.source.files import read_bytes
from gridrules.source.located import plain_copy
from gridrules.source.wording import counted, spoken
from gridrules.source.yaml_writer import dump_yaml
from gridrules.web.common import Refusal
from gridrules.web.workshop.draft import ABSENT, Draft, typed

# Under these keys, a word that is also a place's name does not mean the place.
_NO_PLACES = (*keys_with(Trait.PROSE), "says", "players", "ruleset", "extends", "map")
# By `lat` and `lon`, or `x` and `y`. A whole number is written as one.
_Position = dict[str, int | float]


def _change_map(draft: Draft, change: Callable[[Data], object]) -> None:
    """Change the map's file. One from outside the folder, such as a built-in one, is copied into it first."""
    game_map = draft.variant.merged.game_map
    if game_map.files and draft.files.holds(game_map.files[0]):
        name, *sheets = map(draft.files.label, game_map.files)
        if sheets:
            reason = f"this map is kept in the spreadsheet {sheets[0]}; change it there, and it will show here"
            raise Refusal(422, reason)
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


def _same(one: object, other: object) -> bool:
    return identity(one) == identity(other)


def _among(name: object, names: Iterable[object]) -> bool:
    return identity(name) in map(identity, names)


def _key(section: Data, name: str) -> str:
    if (key := next((key for key in section if _same(key, name)), None)) is None:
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
    if _among(name, taken):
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
        data["links"] = [[a, b, cost] for a, b, cost in data["links"] if not _among(city, (a, b))]
        _drop_empty_regions(data)

    _change_map(draft, remove)
    _refit_region_tables(draft, [city], None)
    draft.put(("cities", city), ABSENT)
    for name, group in draft.variant.own.get("city_groups", {}).items():
        if isinstance(group, dict) and city in group.get("cities", ()):
            draft.put(("city_groups", name, "cities"), [other for other in group["cities"] if other != city])
    return f"remove {city}"


def _drop_empty_regions(data: Data) -> None:
    used = [fields.get("region") for fields in data["cities"].values() if fields]
    for name in [name for name in data.get("regions") or () if not _among(name, used)]:
        del data["regions"][name]


def _refit_region_tables(draft: Draft, moved: list[str], region: str | None) -> None:
    """Keep tables by region naming each region and no other, after cities have moved to `region` or off the map."""
    cities = [city for city in draft.variant.merged.game_map.cities if city.region]
    sources = [city.region for city in cities if _among(city.name, moved)]
    kept = [city.region for city in cities if not _among(city.name, moved)]
    emptied = [source for source in sources if source not in kept and not (region and _same(source, region))]
    new = region if region and not any(_same(city.region, region) for city in cities) else None

    def refitted(values: Any) -> Any:
        if not isinstance(values, dict):
            return values
        like = [inner for key, inner in values.items() if _same(key, sources[0])]
        left = {key: refitted(inner) for key, inner in values.items() if not _among(key, emptied)}
        return left | {new: like[0]} if new and like else left

    for name, entry in draft.variant.own.get("tables", {}).items():
        table, values = draft.variant.merged.tables.get(name), plain_copy(entry.get("values"))
        if sources and table and "region" in table.by and refitted(values) != values:
            draft.put(("tables", name, "values"), refitted(values))
            if new:
                draft.remarks.append(f"Under Figures, {new} starts with the {spoken(name)} of {sources[0]}.")


def rename_city(draft: Draft, city: str, name: str) -> str:
    name = _new_name(name, [other.name for other in draft.variant.merged.game_map.cities if other.name != city])

    def renamed(written: str) -> str:
        return name if _same(written, city) else written

    def rename(data: Data) -> None:
        data["cities"] = {renamed(key): fields for key, fields in data["cities"].items()}
        data["links"] = [[renamed(a), renamed(b), cost] for a, b, cost in data["links"]]

    _change_map(draft, rename)
    _rename_mentions(draft, city, name)
    return f"rename {city}"


def rename_region(draft: Draft, region: str, name: str) -> str:
    name = _new_name(name, [other.name for other in draft.variant.merged.game_map.regions if other.name != region])

    def rename(data: Data) -> None:
        for fields in data["cities"].values():
            if _same(fields["region"], region):
                fields["region"] = name
        if data.get("regions"):
            data["regions"] = {name if _same(key, region) else key: value for key, value in data["regions"].items()}

    _change_map(draft, rename)
    _rename_mentions(draft, region, name)
    return f"rename {region}"


def _rename_mentions(draft: Draft, old: str, new: str) -> None:
    """Rename a place in the variant's settings, rules and scenarios."""
    in_move = re.compile(rf"^(?P<verb>(?:build|choose) +){re.escape(old)}(?= via |$)")
    in_words = re.compile(rf"(?<![\w-]){re.escape(old)}(?![\w-])")

    def renamed(value: Any, key: str = "") -> Any:
        if key == "says" and isinstance(value, str) and old[0].isupper():
            return in_words.sub(lambda _: new, value)
        if key in _NO_PLACES:
            return value
        if isinstance(value, dict):
            return {renamed(name): renamed(inner, name) for name, inner in value.items()}
        if isinstance(value, list):
            return list(map(renamed, value))
        if not isinstance(value, str) or old not in value:
            return value
        if value == old:
            return new
        return _requoted(in_move.sub(lambda found: found["verb"] + new, value), old, new)

    def rename(data: Data) -> None:
        data.update({key: renamed(value, key) for key, value in data.items()})

    draft.change(draft.variant.file, rename)
    for name in draft.files.names():
        if name.startswith(f"{SCENARIO_FOLDER}/") and old.encode() in (draft.read(name) or b""):
            draft.change(name, rename)


def _requoted(text: str, old: str, new: str) -> str:
    """A rule or an expression, with `new` wherever it quotes `old`."""
    for mention in reversed(facts(text).mentions):
        if mention.role == "quoted" and mention.name == old:
            text = f'{text[: mention.start]}"{new}"{text[mention.end :]}'
    return text


def put_link(draft: Draft, a: str, b: str, cost: str | None) -> str:
    """Add a link or change its cost. Without a cost, the link goes."""

    def put(data: Data) -> None:
        links = data["links"]
        for place, (*ends, _) in enumerate(links):
            if _among(a, ends) and _among(b, ends):
                if cost is None:
                    del links[place]
                else:
                    links[place] = [*ends, typed(cost)]
                return
        if cost is not None:
            links.append([a, b, typed(cost)])

    if _same(a, b):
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
    """Set an attribute of a city or a region. Without a text, it goes."""
    name = "_".join(name.lower().split())

    def put(data: Data) -> None:
        if kind == "city":
            fields = _city(data, owner)
        else:
            regions = data["regions"] = data.get("regions") or {}
            key = next((key for key in regions if _same(key, owner)), owner)
            fields = regions[key] = regions.get(key) or {}
        fields[name] = typed(text)
        if fields[name] is None:
            del fields[name]

    _change_map(draft, put)
    return f"set {name} of {owner}"


def set_slots(draft: Draft, city: str | None, slots: list[dict[str, int]] | None) -> str:
    """Set the slots of one city, or else of all. Without slots, they are as inherited."""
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
