"""The edits to the map. Each edit returns what Undo will call it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from gridrules.drawing.board.region_looks import region_looks
from gridrules.editing.index import Symbol
from gridrules.editing.yaml_editing import Data, rewritten_yaml
from gridrules.maps.game_map import GameMap, Region
from gridrules.maps.map_builder import identity
from gridrules.maps.spreadsheet_columns import COLOUR_COLUMNS, COORDINATES, LINK_COLUMNS, city_fields, link_items
from gridrules.ruleset.former_names import map_file_with_shown_names
from gridrules.source.encoding import decode
from gridrules.source.files import read_bytes
from gridrules.source.located import plain_copy
from gridrules.source.wording import counted, spoken
from gridrules.source.yaml_reader import parse_yaml_documents
from gridrules.source.yaml_writer import dump_yaml
from gridrules.web.common import Refusal
from gridrules.web.workshop.draft import ABSENT, Draft, rule_word, typed
from gridrules.web.workshop.mentions import remove_mentions, rename_thing
from gridrules.web.workshop.own_attributes import carry_over, set_in_layer

# By `lat` and `lon`, or `x` and `y`. A whole number is written as one.
_Position = dict[str, int | float]
_NO_ATTRIBUTES = ("city", "region", "name", "slots", "allow", *COORDINATES)


def change_map(draft: Draft, change: Callable[[Data], object]) -> None:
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
    if aliases := draft.variant.merged.aliases:
        content, file = draft.read(name) or b"", str(draft.files.path(name))
        (data,) = parse_yaml_documents(decode(content, file), file)
        draft.write(name, rewritten_yaml(content, file, [map_file_with_shown_names(data, aliases)]))
    draft.change(name, change)


def _copy_of(game_map: GameMap) -> bytes:
    if len(game_map.files) == 1:
        return read_bytes(Path(game_map.files[0]))
    data = {
        "format": 1,
        **({"credit": game_map.credit} if game_map.credit else {}),
        "regions": {region.name: region.attributes for region in game_map.regions},
        "cities": {city.name: city_fields(city) for city in game_map.cities},
        "links": [link_items(link) for link in game_map.links],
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


def _region(data: Data, name: str) -> Data:
    regions = data["regions"] = data.get("regions") or {}
    key = next((key for key in regions if _same(key, name)), name)
    fields: Data = regions.get(key) or {}
    regions[key] = fields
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
    change_map(draft, lambda data: data["cities"].update({name: fields}))
    return f"add {name}"


def move_cities(draft: Draft, positions: dict[str, _Position]) -> str:
    change_map(draft, lambda data: [_city(data, name).update(position) for name, position in positions.items()])
    return f"move {next(iter(positions), 'a city')}"


def remove_city(draft: Draft, city: str) -> str:
    def remove(data: Data) -> None:
        del data["cities"][_key(data["cities"], city)]
        data["links"] = [[a, b, *rest] for a, b, *rest in data["links"] if not _among(city, (a, b))]
        _drop_empty_regions(data)

    remove_mentions(draft, [Symbol("city", city), *_emptied_regions(draft, [city])])
    change_map(draft, remove)
    return f"remove {city}"


def _drop_empty_regions(data: Data) -> None:
    used = [fields.get("region") for fields in data["cities"].values() if fields]
    for name in [name for name in data.get("regions") or () if not _among(name, used)]:
        del data["regions"][name]


def _emptied_regions(draft: Draft, moved: list[str], region: str | None = None) -> list[Symbol]:
    """Those that have no city left once these have moved to `region`, or off the map."""
    game_map = draft.variant.merged.game_map
    kept = [region, *(city.region for city in game_map.cities if not _among(city.name, moved))]
    return [Symbol("region", old.name) for old in game_map.regions if not _among(old.name, kept)]


def _add_to_region_tables(draft: Draft, region: str, like: str) -> None:
    """Give a new region another's figures in each table by region. A list starts empty, so that nothing is doubled."""
    variant = draft.variant
    number = variant.program.world.things["region"][like]
    for name, lookup in variant.program.lookups.items():
        cells = [figure.cell for figure in reversed(lookup.figures) if number in figure.covers.get("region", ())]
        for cell in cells:
            is_region = [at in lookup.mentions and lookup.mentions[at].kind == "region" for _, at in cell.keys]
            keys = [region if named else key for (key, _), named in zip(cell.keys, is_region, strict=True)]
            draft.put(("tables", name, "values", *keys), [] if lookup.table.type.is_list else plain_copy(cell.value))
        if cells:
            start = "no " + spoken(name) if lookup.table.type.is_list else f"the {spoken(name)} of {like}"
            draft.remarks.append(f"Under Figures, {region} starts with {start}.")


def rename_city(draft: Draft, city: str, name: str) -> str:
    return rename_thing(draft, "city", city, name)


def rename_region(draft: Draft, region: str, name: str) -> str:
    return rename_thing(draft, "region", region, name)


def put_link(draft: Draft, a: str, b: str, cost: str | None) -> str:
    """Add a link or change its cost. Without a cost, the link goes."""

    def put(data: Data) -> None:
        links = data["links"]
        for place, (one, other, _, *attributes) in enumerate(links):
            if _among(a, (one, other)) and _among(b, (one, other)):
                if cost is None:
                    del links[place]
                else:
                    links[place] = [one, other, typed(cost), *attributes]
                return
        if cost is not None:
            links.append([a, b, typed(cost)])

    if _same(a, b):
        raise Refusal(422, "a link joins two different cities")
    if cost is not None and not cost.strip().isdecimal():
        raise Refusal(422, "a link's cost is a whole number, such as 12; 0 is a free link")
    change_map(draft, put)
    return f"{'remove' if cost is None else 'set'} the link from {a} to {b}"


def _keep_colours(data: Data, game_map: GameMap, painted: str) -> None:
    """Write down the colours that the regions have now, as they would be dealt out anew. A new one comes last."""
    is_new = all(region.name != painted for region in game_map.regions)
    regions = (*game_map.regions, Region(painted)) if is_new else game_map.regions
    for region, (colour, _) in zip(regions, region_looks(replace(game_map, regions=regions)), strict=True):
        if region.attributes.keys().isdisjoint(COLOUR_COLUMNS):
            _region(data, region.name)["colour"] = colour


def paint_region(draft: Draft, cities: list[str], region: str) -> str:
    region, game_map = _new_name(region, []), draft.variant.merged.game_map
    # Either every city has a region or none has.
    cities = cities if game_map.regions else [city.name for city in game_map.cities]

    region = next((old.name for old in game_map.regions if _same(old.name, region)), region)

    def paint(data: Data) -> None:
        _keep_colours(data, game_map, region)
        for city in cities:
            _city(data, city)["region"] = region
        if carried:
            _region(data, region).update(carried)
        _drop_empty_regions(data)

    if emptied := _emptied_regions(draft, cities, region):
        remove_mentions(draft, emptied)
    carried = carry_over(draft, cities, region)
    change_map(draft, paint)
    source = next((city.region for city in game_map.cities if _among(city.name, cities)), None)
    if source and not _among(region, (old.name for old in game_map.regions)):
        _add_to_region_tables(draft, region, like=source)
    return f"paint {counted(len(cities), 'city', 'cities')}"


def set_attribute(draft: Draft, kind: str, owner: str, name: str, text: str) -> str:
    """Set an attribute of a city, a region or a link. Without a text, it goes."""
    name = rule_word(name)
    if kind == "link":
        return _set_link_attribute(draft, owner, name, text)
    if kind not in ("city", "region"):
        raise Refusal(404, f"the map has no {kind}")
    if name in _NO_ATTRIBUTES:
        raise Refusal(422, f"the map already uses the word {name}, so choose another name")

    def put(data: Data) -> None:
        fields = _city(data, owner) if kind == "city" else _region(data, owner)
        fields[name] = typed(text)
        if fields[name] is None:
            del fields[name]

    if not set_in_layer(draft, kind, owner, name, typed(text)):
        change_map(draft, put)
    return f"set {name} of {owner}"


def _set_link_attribute(draft: Draft, link: str, name: str, text: str) -> str:
    number = draft.variant.program.world.things["link"].get(link)
    if number is None:
        raise Refusal(404, f"the map has no link called {link}")
    if name in ("city", "region", "allow", *LINK_COLUMNS):
        raise Refusal(422, f"the map already uses the word {name}, so choose another name")
    attributes = {**draft.variant.merged.game_map.links[number].attributes, name: typed(text)}
    kept = {key: value for key, value in attributes.items() if value is not None}

    def put(data: Data) -> None:
        a, b, cost, *_ = data["links"][number]
        data["links"][number] = [a, b, cost, kept] if kept else [a, b, cost]

    change_map(draft, put)
    return f"set {name} of {link}"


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
