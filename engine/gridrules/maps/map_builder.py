"""From regions, cities and links as written to a GameMap, or to every reason why they do not make one."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import replace
from statistics import mode
from typing import Any

from gridrules.maps.city_slots import MOST_SLOTS, SLOTS, slots_from
from gridrules.maps.game_map import Attribute, City, CitySlot, GameMap, Link, Region
from gridrules.maps.spreadsheet_columns import COORDINATES, LINK_COLUMNS, MapEntry
from gridrules.source import limits
from gridrules.source.diagnostics import CONTROL, Diagnostic, RulesetError, error, suggest
from gridrules.source.located import Location
from gridrules.source.sheets.spreadsheet import cell_value
from gridrules.source.yaml_reader import plain_value

_SIZES = {"regions": limits.MAX_REGIONS, "cities": limits.MAX_CITIES, "links": limits.MAX_LINKS}
_RANGES = {"lat": 90, "lon": 360, "x": 10**9, "y": 10**9}
_KINDS = {bool: "true or false", int: "a whole number", str: "text"}
_HINTED_NAMES = 20  # a search for a similar name is slow on a large map


def check_size(section: str, count: int, where: Location) -> None:
    if count > _SIZES[section]:
        raise error("too-large", f"the map has {count:,} {section}; the limit is {_SIZES[section]:,}", where)


def assemble(
    empty: GameMap,
    regions: list[MapEntry],
    cities: list[MapEntry],
    links: list[MapEntry],
    problems: Iterable[Diagnostic] = (),
) -> GameMap:
    """The `empty` map, filled with the entries. Raises RulesetError with `problems` and all that it finds itself."""
    for section, entries in (("regions", regions), ("cities", cities), ("links", links)):
        if entries:
            check_size(section, len(entries), entries[min(_SIZES[section], len(entries) - 1)].where)
    builder = _MapBuilder(problems)
    if not cities:
        builder.report("no-cities", "the map has no cities", empty.where)
    built = builder.cities(cities)
    game_map = replace(empty, cities=built, regions=builder.regions(regions, built), links=builder.links(links, built))
    if builder.problems:
        causes = [note for note in empty.notes if note.code == "bad-cell"]
        raise RulesetError([*causes, *builder.problems])
    return game_map


def _tidy(name: object) -> str:
    return " ".join(str(name).split())


def identity(name: object) -> str:
    """What two spellings of one name have in common: case, spacing and the shape of apostrophes vary."""
    return _tidy(name).casefold().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")


class _MapBuilder:
    def __init__(self, problems: Iterable[Diagnostic]) -> None:
        self.problems = list(problems)
        self.reported = {problem.where for problem in self.problems}
        self.region_names: dict[str, str] = {}

    def report(self, code: str, message: str, where: Location, help: str = "") -> None:
        if where not in self.reported:  # the schema has said it already
            self.problems.append(Diagnostic(code, message, where, help))
        if len(self.problems) >= limits.MAX_PROBLEMS:
            raise RulesetError(self.problems)

    def hint(self, name: object, known: Iterable[str], what: str) -> str:
        return suggest(name, known, what) if len(self.problems) < _HINTED_NAMES else ""

    def name(self, written: object, kind: str, where: Location) -> str:
        name = _tidy(written)
        if not name:
            self.report("bad-name", f"this {kind} has no name", where)
        elif len(name) > limits.MAX_NAME_LENGTH:
            self.report("bad-name", f"a name can have at most {limits.MAX_NAME_LENGTH} characters", where)
        elif CONTROL.search(name):
            self.report("bad-name", f"this {kind}'s name holds a control character", where, "type it afresh")
        return name[: limits.MAX_NAME_LENGTH]

    def distinct(self, entries: list[MapEntry], kind: str) -> list[MapEntry]:
        seen: dict[str, MapEntry] = {}
        for entry in entries:
            name = self.name(entry.name, kind, entry.where)
            if first := seen.get(identity(name)):
                message = f"'{name}' is listed twice, on lines {first.where.line} and {entry.where.line}"
                self.report(f"duplicate-{kind}", message, entry.where, "remove or rename one of them")
            elif name:
                seen[identity(name)] = entry._replace(name=name)
        return list(seen.values())

    def cities(self, entries: list[MapEntry]) -> tuple[City, ...]:
        entries = self.distinct(entries, "city")
        attributes = self.attributes(entries, ("region", *COORDINATES))
        cities = tuple(
            City(
                entry.name,
                self.region_of(entry),
                **self.position(entry),
                attributes=own,
                where=entry.where,
                slots=self.slots(entry),
            )
            for entry, own in zip(entries, attributes, strict=True)
        )
        if self.region_names:
            for city in cities:
                if city.region is None:
                    hint = "give every city a region, or none of them"
                    self.report("missing-region", f"'{city.name}' has no region", city.where, hint)
        return cities

    def slots(self, city: MapEntry) -> tuple[CitySlot, ...]:
        written = city.fields.get(SLOTS)
        if not isinstance(written, list):
            return city.slots
        slots = slots_from(written)
        if not slots:
            hint = f"list up to {MOST_SLOTS} prices, with X for a closed slot, as in [X, 15, 20]"
            self.report("bad-value", f"these are not slots that '{city.name}' can have", city.fields.at(SLOTS), hint)
        return slots or ()

    def region_of(self, city: MapEntry) -> str | None:
        if "region" not in city.fields:
            return None
        name = self.name(city.fields["region"], "region", city.fields.at("region"))
        return self.region_names.setdefault(identity(name), name)

    def position(self, city: MapEntry) -> dict[str, Any]:
        fields, position = city.fields, {}
        for key, other in zip(COORDINATES, ("lon", "lat", "y", "x"), strict=True):
            if key not in fields:
                continue
            value, bound = fields[key], _RANGES[key]
            if type(value) not in (int, float):
                message = f"'{key}' must be a number, but is '{str(value)[:60]}'"
                self.report("wrong-type", message, fields.at(key), "write a decimal such as 51.05 or -3.7")
            elif abs(value) > bound:
                hint = "check the decimal point, and that the two coordinates are not swapped"
                self.report("bad-value", f"'{key}' must be between -{bound} and {bound}", fields.at(key), hint)
            elif other not in fields:
                self.report("missing-key", f"'{city.name}' has '{key}' but no '{other}'", fields.at(key))
            else:
                position[key] = float(value)
        return position

    def attributes(self, entries: list[MapEntry], built_in: Collection[str]) -> list[dict[str, Attribute]]:
        """Each entry's own attributes. One attribute has one type; yes and no count as true and false."""
        columns: dict[str, list[int]] = {}
        for index, entry in enumerate(entries):
            for key in entry.fields:
                if key not in built_in and not (key == SLOTS and isinstance(entry.fields[key], list)):
                    columns.setdefault(key, []).append(index)
        found: list[dict[str, Attribute]] = [{} for _ in entries]
        for count, (key, holders) in enumerate(columns.items()):
            first_at = entries[holders[0]].fields.key_at(key)
            if count >= limits.MAX_ATTRIBUTES:
                message = f"there are more than the limit of {limits.MAX_ATTRIBUTES} attributes"
                raise error("too-large", message, first_at)
            if not key.isidentifier() or len(key) > limits.MAX_NAME_LENGTH or key in ("city", "region", "allow"):
                hint = "start with a letter, use letters, digits and _, and avoid city, region and allow"
                self.report("bad-attribute", f"'{key[:60]}' cannot be the name of an attribute", first_at, hint)
            values = [entries[index].fields[key] for index in holders]
            flags = [cell_value(value) if isinstance(value, str) else value for value in values]
            if all(isinstance(flag, bool) for flag in flags):
                values = flags
            values = [str(value) if isinstance(value, str) else value for value in values]
            usual = mode(map(type, values))
            for index, value in zip(holders, values, strict=True):
                found[index][key] = value
                at = entries[index].fields.at(key)
                if type(value) is not usual and usual in _KINDS:
                    message = f"'{key}' is {_KINDS[usual]} elsewhere, so it must be here too"
                    self.report("mixed-attribute", message, at)
                elif isinstance(value, str) and CONTROL.search(value):
                    self.report("bad-value", "this text holds a control character", at, "type it afresh")
        return found

    def regions(self, entries: list[MapEntry], cities: tuple[City, ...]) -> tuple[Region, ...]:
        """The regions that the cities name, in that order, with the attributes that `entries` give them."""
        regions: dict[str, Region] = {}
        for city in cities:
            if city.region is not None and city.region not in regions:
                regions[city.region] = Region(city.region, {}, city.where)
                check_size("regions", len(regions), city.where)
        entries = self.distinct(entries, "region")
        for entry, attributes in zip(entries, self.attributes(entries, ()), strict=True):
            spellings = (identity(entry.name), identity(plain_value(entry.name)))
            name = next((self.region_names[key] for key in spellings if key in self.region_names), None)
            if name is None:
                hint = self.hint(entry.name, regions, "the cities' regions")
                self.report("unknown-region", f"no city is in the region '{entry.name}'", entry.where, hint)
            else:
                regions[name] = Region(name, attributes, entry.where)
        return tuple(regions.values())

    def links(self, entries: list[MapEntry], cities: tuple[City, ...]) -> tuple[Link, ...]:
        # A city called 08 is a key's text, but arrives in a link as the number 8.
        names = {identity(plain_value(city.name)): city.name for city in cities if not city.name[0].isalpha()}
        names |= {identity(city.name): city.name for city in cities}
        links: dict[frozenset[str], Link] = {}
        for entry, attributes in zip(entries, self.attributes(entries, LINK_COLUMNS), strict=True):
            fields, where = entry.fields, entry.where
            if missing := [column for column in LINK_COLUMNS if fields.get(column) is None]:
                hint = "a link needs two cities and a cost; a free link costs 0"
                self.report("missing-value", f"this link has no '{missing[0]}'", where, hint)
                continue
            a, b = (self.link_end(fields[end], fields.at(end), names) for end in ("from", "to"))
            cost = fields["cost"]
            if type(cost) is not int:
                message = f"a link's cost must be a whole number, but is '{str(cost)[:60]}'"
                self.report("wrong-type", message, fields.at("cost"), "write plain digits, such as 7")
            elif not 0 <= cost <= limits.MAX_LINK_COST:
                message = f"a link's cost must be between 0 and {limits.MAX_LINK_COST:,}"
                self.report("bad-value", message, fields.at("cost"))
            if not a or not b:
                continue
            if a == b:
                self.report("self-link", f"this link joins '{a}' to itself", fields.at("to"))
            elif first := links.get(frozenset((a, b))):
                message = f"'{a}' and '{b}' are linked twice, on lines {first.where.line} and {where.line}"
                self.report("duplicate-link", message, where, "a link works both ways, so list it once")
            else:
                links[frozenset((a, b))] = Link(a, b, cost, where, attributes)
        return tuple(links.values())

    def link_end(self, written: object, where: Location, names: dict[str, str]) -> str:
        name = names.get(identity(written), "")
        if not name:
            hint = self.hint(written, names.values(), "cities")
            self.report("unknown-city", f"there is no city called '{str(written)[:100]}'", where, hint)
        return name
