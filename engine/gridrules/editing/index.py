"""The index of mentions: for each name in a ruleset's files, what it stands for, as the loader and compiler found."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from gridrules.language.catalogue import Entry, Fixed
from gridrules.language.compiled import Named
from gridrules.maps.game_map import LINK_JOINER, City, Region
from gridrules.maps.map_builder import identity
from gridrules.model.naming import UnknownName, look_up
from gridrules.ruleset.former_names import NAMES_ON_A_MAP, RENAMED_KEYS, under_every_name
from gridrules.ruleset.program import Program
from gridrules.ruleset.sections import SECTIONS, names_at, route_to
from gridrules.source.located import Location, Map, text_origin
from gridrules.source.yaml_reader import plain_value, read_yaml

_DECLARING_ON_A_MAP = ("cities", "cities/*/region")


class Symbol(NamedTuple):
    """What a name stands for: a thing such as a city, or something that rules declare, such as a variable.

    `owner` is the type that it follows with a dot. `layer` tells apart two declarations of one name.
    """

    kind: str
    name: str
    owner: str = ""
    layer: str = ""


class Occurrence(NamedTuple):
    symbol: Symbol
    where: Location
    declares: bool = False
    # Whether it uses a name that the thing had before it was renamed.
    by_former_name: bool = False
    # The catalogue's entry, if the compiler found one.
    entry: Entry | None = None
    # For a city within the name of a link: the place of that whole name.
    in_link: Location | None = None


def mentions_in(program: Program) -> Iterator[Occurrence]:
    """All that a compiled ruleset's files mention, its inherited layers and its map included."""
    reader = MentionReader(program)
    yield from reader.in_rules()
    yield from reader.in_tables()
    yield from reader.on_map()
    for part in program.merged.parts:
        yield from reader.in_sections(part.data)
        yield from _rule_names(part.data)


class MentionReader:
    def __init__(self, program: Program) -> None:
        self._program, self._merged, self._world = program, program.merged, program.world
        self._things = under_every_name(program.world.things, program.merged.aliases)

    def of_thing(self, named: Named, where: Location, declares: bool = False, entry: Entry | None = None) -> Occurrence:
        kind, number, written = named
        # Automatic owners have no names of their own in the world, only their keys.
        name = self._world.names[kind][number] if kind in self._world.names else written
        is_former = str(written) in self._merged.aliases.get(kind, ())
        return Occurrence(Symbol(kind, str(name)), where, declares, is_former, entry)

    def of_written(self, named: Named, where: Location) -> Iterator[Occurrence]:
        """As `of_thing`, but a link's name mentions its two cities."""
        if named.kind != "link":
            yield self.of_thing(named, where)
            return
        text = str(named.written)
        origin = text_origin(text, where)
        for joiner in re.finditer(re.escape(LINK_JOINER), text):  # a city's own name may hold one
            ends = {0: text[: joiner.start()], joiner.end(): text[joiner.end() :]}
            with suppress(UnknownName):
                cities = [look_up(self._things["city"], "city", name) for name in ends.values()]
                for (offset, name), city in zip(ends.items(), cities, strict=True):
                    place = origin._replace(column=origin.column + offset, length=len(name))
                    yield self.of_thing(Named("city", city, name), place)._replace(in_link=where)
                return

    def of_entry(self, entry: Entry, where: Location, declares: bool = False) -> Occurrence:
        if (
            entry.kind == "name"
            and isinstance(entry.code, Fixed)
            and entry.result
            and entry.result.name in self._things
        ):
            return self.of_thing(Named(entry.result.name, entry.code.value, entry.name), where, entry=entry)
        # The base layer's tables give the catalogue's values their figures, so the two count as one.
        layer = str(self._merged.layer_at(entry.level).absolute_path) if entry.level > 0 else ""
        return Occurrence(Symbol(entry.kind, entry.name, str(entry.owner or ""), layer), where, declares, entry=entry)

    def _of_name(self, kind: str, written: Any, where: Location, declares: bool = False) -> Iterator[Occurrence]:
        things = self._things[kind]
        name = str(written) if str(written) in things else plain_value(str(written))
        if name in things:
            yield self.of_thing(Named(kind, things[name], written), where, declares)

    def in_rules(self) -> Iterator[Occurrence]:
        compiled = self._program.compiled
        for where, meant in compiled.mentions.items():
            yield from self.of_written(meant, where) if isinstance(meant, Named) else [self.of_entry(meant, where)]
        for entry, where in compiled.declared_at.items():
            yield self.of_entry(entry, where, declares=True)
        for action in compiled.actions:
            yield self.of_entry(action.event, action.rule.where, declares=True)

    def in_tables(self) -> Iterator[Occurrence]:
        for lookup in self._program.lookups.values():
            for where, named in lookup.mentions.items():
                yield from self.of_written(named, where)
        values = {(entry.name, max(entry.level, 0)): entry for entry in self._program.compiled.values}
        for name, table in self._merged.tables.items():
            for part in self._merged.parts:
                for holder in (part.data, part.data.get("tables", Map())):
                    if name in holder and (entry := values.get((name, table.level))):
                        yield self.of_entry(entry, holder.key_at(name), holder.key_at(name) == table.where)

    def in_sections(self, data: Map) -> Iterator[Occurrence]:
        for section in SECTIONS:
            merged = self._merged.data.get(section.key)
            for path, kind in section.names.items():
                for written, where in names_at(data, route_to(section, path), data.where):
                    is_first = kind == section.thing and isinstance(merged, Map) and merged.key_at(written) == where
                    yield from self._of_name(kind, written, where, declares=is_first)
        for written, where in names_at(data, ("card_backs", "*", "when"), data.where):
            if hook := self._program.values.get(written):
                yield self.of_entry(hook.entry, where)
        for kind, key in RENAMED_KEYS.items():
            for written, where in names_at(data, ("renamed", key, "*"), data.where):
                yield from self._of_name(kind, written, where)

    def on_map(self) -> Iterator[Occurrence]:
        """Also on each map that a later one has replaced, since the scenarios of its layer still name its places."""
        for game_map in self._merged.written_maps:
            places: dict[str, Sequence[City | Region]] = {"city": game_map.cities, "region": game_map.regions}
            if len(game_map.files) > 1:  # it has spreadsheets
                for kind, listed in places.items():
                    for place in listed:
                        yield from self._of_name(kind, place.name, place.where, declares=True)
                continue
            data = read_yaml(Path(game_map.files[0]))
            for way, kind in NAMES_ON_A_MAP.items():
                # As the map's loader has it: letter case may vary, and a city called 08 is the number 8 in a link.
                names = {identity(plain_value(place.name)): place.name for place in places[kind]}
                names |= {identity(place.name): place.name for place in places[kind]}
                for written, where in names_at(data, way.split("/"), data.where):
                    if name := names.get(identity(written)):
                        yield from self._of_name(kind, name, where, declares=way in _DECLARING_ON_A_MAP)


def _rule_names(data: Map) -> Iterator[Occurrence]:
    rules = data.get("rules", Map())
    for name, rule in rules.items():
        yield Occurrence(Symbol("rule", name), rules.key_at(name), declares=not rule.get("replace"))
    for path in ("disable", "needs", "rules/*/before", "rules/*/after"):
        for name, where in names_at(data, path.split("/"), data.where):
            yield Occurrence(Symbol("rule", name), where)
