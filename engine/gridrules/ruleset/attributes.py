"""The attributes that a map or a ruleset gives to cities, regions and plants, as entries that rules can read."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from gridrules.language.catalogue import Entry
from gridrules.language.types import BOOL, NUMBER, Type
from gridrules.maps.game_map import City, Region
from gridrules.model.entries import ENTRIES
from gridrules.model.world import World
from gridrules.ruleset.card_list import CARD_FIELDS, PRINTED_FIELDS, list_cards
from gridrules.ruleset.components import Reader
from gridrules.source.diagnostics import Diagnostic, suggest
from gridrules.source.located import Location, Map

# For each kind of thing: the key that patches it, and the fields there that are not attributes.
_PATCHES = {
    "city": ("cities", ("slots",)),
    "region": ("regions", ()),
    "plant": ("plants", ("fuel", "burns", "powers")),
}


class _Attribute(NamedTuple):
    default: Any
    level: int
    values: dict[int, Any]


def attribute_entries(reader: Reader, world: World) -> list[Entry]:
    return [
        _entry(world, kind, name, attribute)
        for kind in _PATCHES
        for name, attribute in _attributes(reader, world, kind).items()
    ]


def text_types(entries: Sequence[Entry]) -> frozenset[str]:
    """Of a ruleset's own attributes, only those that hold text may be none."""
    results = (entry.result for entry in entries if entry.kind == "attribute")
    return frozenset(result.name for result in results if result and result.optional)


def _attributes(reader: Reader, world: World, kind: str) -> dict[str, _Attribute]:
    merged, things = reader.merged, world.things[kind]
    found: dict[str, _Attribute] = {}

    def assign(name: str, thing: int, value: Any, where: Location) -> None:
        if type(value) is type(found[name].default):
            found[name].values[thing] = value
        else:
            wanted = {bool: "true or false", int: "a whole number"}.get(type(found[name].default), "text")
            hint = f"it has the same type for every {kind}, and as its default"
            reader.problems.append(Diagnostic("wrong-type", f"'{name}' must be {wanted}", where, hint))

    declared = reader.section("attributes").get(kind, {})
    for name, default in declared.items():
        found[name] = _Attribute(default, merged.level_of(declared.key_at(name)), {})
    on_map: dict[str, Sequence[City | Region]] = {"city": merged.game_map.cities, "region": merged.game_map.regions}
    for thing, place in enumerate(on_map.get(kind, ())):
        for name, value in place.attributes.items():
            found.setdefault(name, _Attribute(type(value)(), merged.level_of(merged.data.at("map")), {}))
            assign(name, thing, value, place.where)
    groups = reader.section("city_groups")
    for name, group in groups.items() if kind == "city" else ():
        found.setdefault(name, _Attribute(False, merged.level_of(groups.key_at(name)), {}))
        for index, city in enumerate(reader.required(group, "cities", f"'{name}'", ())):
            if reader.on_map(str(city), things, kind, group["cities"].at(index)):
                assign(name, things[str(city)], True, group["cities"].at(index))
    key, fields = _PATCHES[kind]
    patched: list[tuple[int, Map, tuple[str, ...]]] = []
    for number, card in list_cards(merged.data).items() if kind == "plant" else ():
        printed = tuple(name for name in PRINTED_FIELDS if name not in found or card.card.number is None)
        patched.append((number, card.data, (*printed, *(CARD_FIELDS if card.card.number is None else fields))))
    for label, patch in reader.section(key).items() if kind != "plant" else ():
        if reader.on_map(label, things, kind, reader.section(key).key_at(label)):
            patched.append((things[label], patch, fields))
    for thing, patch, own in patched:
        for name in (name for name in patch if name not in own):
            if name in found:
                assign(name, thing, patch[name], patch.at(name))
            else:
                hint = suggest(name, [*own, *found], "it has")
                hint += f" A new one is declared as `attributes: {{{kind}: {{{name}: DEFAULT}}}}`."
                message = f"a {kind} has no attribute '{name}'"
                if any(each.name == name and each.parameters == ((kind, Type(kind)),) for each in ENTRIES):
                    message = f"`{kind}.{name}` is built in, and cannot be set here"
                    hint = f"here you can set {', '.join([*own, *found, 'or a new name from `attributes`'])}"
                reader.problems.append(Diagnostic("unknown-key", message, patch.key_at(name), hint.strip()))
    return found


def _entry(world: World, kind: str, name: str, attribute: _Attribute) -> Entry:
    table = {thing: attribute.values.get(thing, attribute.default) for thing in world.names[kind]}
    result = BOOL if isinstance(attribute.default, bool) else NUMBER
    if isinstance(attribute.default, str):
        # Rules do not compute on text, so its labels become a type of thing, compared as `city.land == "hills"`.
        result = Type(f"{kind}_{name}", optional=True)
        world.names[result.name] = dict(enumerate(sorted(set(table.values()) - {""})))
        labels = world.things[result.name] = {label: number for number, label in world.names[result.name].items()}
        table = {thing: labels.get(label) for thing, label in table.items()}
    world.attributes.append(table)
    code = f"w.attributes[{len(world.attributes) - 1}][thing]"
    doc = f"An attribute that this ruleset gives each {kind}."
    return Entry("attribute", name, (("thing", Type(kind)),), result, doc, code, level=attribute.level)
