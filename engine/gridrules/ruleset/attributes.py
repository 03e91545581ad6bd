"""The attributes that a map or a ruleset gives to cities, regions, plants and links, as entries for rules."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from gridrules.language.catalogue import Entry
from gridrules.language.types import BOOL, NUMBER, Type
from gridrules.maps.game_map import City, Link, Region
from gridrules.model.entries import ENTRIES
from gridrules.model.world import World
from gridrules.ruleset.card_list import CARD_FIELDS, PLANT_FIELDS, PRINTED_FIELDS, list_cards
from gridrules.ruleset.components import Reader
from gridrules.source.diagnostics import Diagnostic, suggest
from gridrules.source.located import Location, Map


class _Attribute(NamedTuple):
    default: Any
    level: int
    values: dict[int, Any]


def attribute_entries(reader: Reader, world: World) -> list[Entry]:
    return [
        _entry(world, kind, name, attribute)
        for kind in ("city", "region", "plant", "link")
        for name, attribute in _AttributeReader(reader, world, kind).read().items()
    ]


def text_types(entries: Sequence[Entry]) -> frozenset[str]:
    """The types of the attributes that hold text: of a ruleset's own, only those may be none."""
    results = (entry.result for entry in entries if entry.kind == "attribute")
    return frozenset(result.name for result in results if result and result.optional)


class _AttributeReader:
    """Gathers the attributes of one kind of thing: declared ones, the map's, groups, and those of single things."""

    def __init__(self, reader: Reader, world: World, kind: str) -> None:
        self.reader, self.merged, self.kind, self.things = reader, reader.merged, kind, world.things[kind]
        self.found: dict[str, _Attribute] = {}

    def read(self) -> dict[str, _Attribute]:
        declared = self.reader.section("attributes").get(self.kind, {})
        for name, default in declared.items():
            self._declare(name, default, declared.key_at(name))
        if self.kind == "city":
            self._read_map(self.merged.game_map.cities)
            self._read_groups()
            self._read_places("cities", own_fields=("slots",))
        elif self.kind == "region":
            self._read_map(self.merged.game_map.regions)
            self._read_places("regions", own_fields=())
        elif self.kind == "link":
            self._read_map(self.merged.game_map.links)
        else:
            self._read_cards()
        return self.found

    def _declare(self, name: str, default: Any, where: Location) -> None:
        self.found.setdefault(name, _Attribute(default, self.merged.level_of(where), {}))

    def _assign(self, name: str, thing: int, value: Any, where: Location) -> None:
        attribute = self.found[name]
        if type(value) is type(attribute.default):
            attribute.values[thing] = value
        else:
            wanted = {bool: "true or false", int: "a whole number"}.get(type(attribute.default), "text")
            hint = f"it has the same type for every {self.kind}, and as its default"
            self.reader.problems.append(Diagnostic("wrong-type", f"'{name}' must be {wanted}", where, hint))

    def _read_map(self, places: Sequence[City | Region | Link]) -> None:
        for thing, place in enumerate(places):
            for name, value in place.attributes.items():
                self._declare(name, type(value)(), self.merged.data.at("map"))
                self._assign(name, thing, value, place.where)

    def _read_groups(self) -> None:
        groups = self.reader.section("city_groups")
        for name, group in groups.items():
            self._declare(name, False, groups.key_at(name))
            for index, city in enumerate(self.reader.required(group, "cities", f"'{name}'", ())):
                where = group["cities"].at(index)
                if self.reader.on_map(str(city), self.things, self.kind, where):
                    self._assign(name, self.things[str(city)], True, where)

    def _read_places(self, key: str, own_fields: Sequence[str]) -> None:
        section = self.reader.section(key)
        for name, entry in section.items():
            if self.reader.on_map(name, self.things, self.kind, section.key_at(name)):
                self._read_entry(self.things[name], entry, own_fields)

    def _read_cards(self) -> None:
        plant_fields = (*(name for name in PRINTED_FIELDS if name not in self.found), *PLANT_FIELDS)
        for number, (card, _, entry) in list_cards(self.merged.data).items():
            self._read_entry(number, entry, (*PRINTED_FIELDS, *CARD_FIELDS) if card.number is None else plant_fields)

    def _read_entry(self, thing: int, entry: Map, own_fields: Sequence[str]) -> None:
        """Assign each of a thing's fields that is not one of `own_fields`."""
        for name, value in entry.items():
            if name in own_fields:
                continue
            if name in self.found:
                self._assign(name, thing, value, entry.at(name))
            else:
                self.reader.problems.append(self._unknown(name, [*own_fields, *self.found], entry.key_at(name)))

    def _unknown(self, name: str, known: list[str], where: Location) -> Diagnostic:
        kind = self.kind
        if any(entry.name == name and entry.parameters == ((kind, Type(kind)),) for entry in ENTRIES):
            hint = f"here you can set {', '.join([*known, 'or a new name from `attributes`'])}"
            return Diagnostic("unknown-key", f"`{kind}.{name}` is built in, and cannot be set here", where, hint)
        declaring = f"A new one is declared as `attributes: {{{kind}: {{{name}: DEFAULT}}}}`."
        hint = f"{suggest(name, known, 'it has')} {declaring}".strip()
        return Diagnostic("unknown-key", f"a {kind} has no attribute '{name}'", where, hint, names=(name,), kind=kind)


def _entry(world: World, kind: str, name: str, attribute: _Attribute) -> Entry:
    table = {thing: attribute.values.get(thing, attribute.default) for thing in world.names[kind]}
    result = BOOL if isinstance(attribute.default, bool) else NUMBER
    if isinstance(attribute.default, str):
        # Rules do not compute on text, so its labels become a type of thing, compared as `city.land == "hills"`.
        result = Type(f"{kind}_{name}", optional=True)
        world.names[result.name] = dict(enumerate(sorted(set(table.values()) - {""})))
        labels = world.things[result.name] = {label: number for number, label in world.names[result.name].items()}
        table = {thing: labels.get(label) for thing, label in table.items()}
    if kind == "link":
        world.link_attributes[name] = table
        code = f"w.link_attributes[{name!r}][thing]"
    else:
        world.attributes.append(table)
        code = f"w.attributes[{len(world.attributes) - 1}][thing]"
    doc = f"An attribute that this ruleset gives each {kind}."
    return Entry("attribute", name, (("thing", Type(kind)),), result, doc, code, level=attribute.level)
