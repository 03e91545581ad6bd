"""A merged ruleset as a flat list of items, each with the layers that it came from."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from gridrules.game.inspection import program_for, stack_of
from gridrules.game.ruleset import Ruleset
from gridrules.language.rule_facts import facts
from gridrules.language.syntax import Rule
from gridrules.ruleset.layers import Stack
from gridrules.ruleset.lookups import Lookup
from gridrules.ruleset.merging import NO_MAP
from gridrules.ruleset.program import Program
from gridrules.ruleset.sections import Trait, keys_with, without_wording
from gridrules.ruleset.spans import span_text
from gridrules.ruleset.table_grid import TableGrid
from gridrules.source.diagnostics import RulesetError
from gridrules.source.located import NOWHERE, Location, Map
from gridrules.source.wording import consecutive_runs

# These are read in ways of their own. Any other merged section has an item for each of its entries.
_ROUND_KEYS = ("steps", "round", "deal", "setup")
_READ_APART = (*_ROUND_KEYS, "slots", "plants", "fuel_markets", "map")


class Key(NamedTuple):
    """What an item is about. `case` tells apart a table's cells, a market's fuels and a city's links."""

    section: str
    name: str
    case: tuple[str, ...] = ()


@dataclass(frozen=True)
class Item:
    """One value, as plain data. `section` is one of `item_text.TITLES`."""

    section: str
    name: str
    case: tuple[str, ...]
    value: Any
    layers: tuple[str, ...]
    where: Location = NOWHERE
    says: str = ""
    # Whether it was written for certain player counts.
    by_players: bool = False

    @property
    def key(self) -> Key:
        return Key(self.section, self.name, self.case)


class Version(NamedTuple):
    """An item, and the player counts at which it holds."""

    item: Item
    counts: tuple[int, ...]


@dataclass(frozen=True)
class Description:
    """A ruleset's programs and items, by player count."""

    ruleset: Ruleset
    programs: Mapping[int, Program]
    items: Mapping[int, Mapping[Key, Item]]

    @property
    def counts(self) -> tuple[int, ...]:
        return tuple(self.programs)

    def gathered(self) -> list[Version]:
        """Each item once, with the player counts at which it holds."""
        found: dict[Key, dict[str, Version]] = {}
        # The most players first: the fewest are the likeliest to add something, which then comes last.
        for count in reversed(self.counts):
            for key, item in self.items[count].items():
                versions, content = found.setdefault(key, {}), repr((item.value, item.layers))
                version = versions.get(content, Version(item, ()))
                versions[content] = Version(version.item, (count, *version.counts))
        by_counts = attrgetter("counts")
        return [version for versions in found.values() for version in sorted(versions.values(), key=by_counts)]


def programs_of(ruleset: Ruleset, players: int | None = None, *, partial: bool = False) -> dict[int, Program]:
    """By player count. A `partial` ruleset, as the base is, may leave some counts for later layers to finish."""
    if players is not None:
        return {players: program_for(ruleset, players)}
    programs, failure = {}, None
    for count in ruleset.player_counts:
        try:
            programs[count] = program_for(ruleset, count)
        except RulesetError as problem:
            failure = failure or problem
    if failure and not (programs and (partial or len(stack_of(ruleset).chain) == 1)):
        raise failure
    return programs


def describe(*rulesets: tuple[Ruleset, Mapping[int, Program]]) -> list[Description]:
    """Describe each ruleset. The tables of them all are cut into the same cases, so that they can be compared."""
    lookups: dict[str, list[Lookup]] = {}
    for program in (program for _, programs in rulesets for program in programs.values()):
        for name, lookup in program.lookups.items():
            lookups.setdefault(name, []).append(lookup)
    grids = {name: TableGrid.over(namesakes) for name, namesakes in lookups.items()}

    def items(ruleset: Ruleset, program: Program) -> dict[Key, Item]:
        return {item.key: item for item in _ItemReader(stack_of(ruleset), program).items(grids)}

    return [
        Description(ruleset, programs, {count: items(ruleset, program) for count, program in programs.items()})
        for ruleset, programs in rulesets
    ]


def overriding(program: Program, name: str) -> list[Rule]:
    """The rules that can change a table's figure."""
    return [rule for rule in program.merged.rules if name in facts(rule).overrides]


def _places(holder: Map, key: str) -> Iterator[Location]:
    value = holder[key]
    if isinstance(value, Map) and value:
        for inner in value:
            yield from _places(value, inner)
    else:
        yield holder.at(key)


def _slots(written: Iterable[Map]) -> list[dict[str, int]]:
    slots = sorted((slot["price"], slot.get("step", 1)) for slot in written)
    return [{"price": price, "step": step} for price, step in slots]


def spaces_by_price(prices: Iterable[int]) -> dict[str, int]:
    """The tokens that fit at each price, with neighbouring prices that are alike as one range."""
    room = Counter(prices)
    alike = groupby(room, room.__getitem__)
    return {span_text(run): tokens for tokens, same in alike for run in consecutive_runs(same)}


class _ItemReader:
    def __init__(self, stack: Stack, program: Program) -> None:
        self.program, self.world, self.merged, self.data = program, program.world, program.merged, program.merged.data
        self.layer_of = {part.data.where.file: part.layer.id for part in self.merged.parts}
        for named_at, rows in stack.sheets.items():
            if rows and named_at.file in self.layer_of:
                self.layer_of[rows[0].where.file] = self.layer_of[named_at.file]

    def items(self, grids: Mapping[str, TableGrid]) -> Iterator[Item]:
        for name in self.program.lookups:
            yield from self._cells(name, grids[name])
        yield from self._components()
        yield from self._markets()
        yield from self._map()
        for rule in self.merged.rules:
            yield Item("rules", rule.name, (), rule.text, (rule.layer,), rule.where, rule.says)

    def _item(self, key: Key, value: Any, holder: Map, name: str) -> Item:
        places = list(_places(holder, name))
        files = {place.file for place in places}
        layers = dict.fromkeys(layer for file, layer in self.layer_of.items() if file in files)
        says = holder[name].get("says", "") if isinstance(holder[name], Map) else ""
        return Item(*key, value, tuple(layers), max(places, key=self.merged.level_of), " ".join(says.split()))

    def _cells(self, name: str, grid: TableGrid) -> Iterator[Item]:
        lookup = self.program.lookups[name]
        table, section = lookup.table, "tables" if grid.axes else "settings"
        things = {number: thing for thing, number in self.world.things.get(table.type.name, {}).items()}
        says = " ".join(table.says.split())
        for case, (covers, value, cell) in grid.read(lookup).items():
            if self._has_track(table.level, grid.position(lookup, case) or {}):
                if isinstance(value, tuple):
                    named = [things.get(number, number) for number in value]
                else:
                    named = things.get(value, value)
                by_players = "players" in covers
                yield Item(section, name, grid.labels(case), named, (cell.layer,), cell.where, says, by_players)

    def _has_track(self, level: int, at: Mapping[str, int]) -> bool:
        """Whether a case is worth telling. The base's tables say nothing of a fuel in a market with no track for it."""
        if level or not {"fuel", "source"} <= at.keys():
            return True
        track = self.world.track_at[at["source"]][at["fuel"]]
        return track is not None and not track.is_pool

    def _components(self) -> Iterator[Item]:
        data, world = self.data, self.world
        for name in _ROUND_KEYS:
            yield self._item(Key("round", name), without_wording(data[name]), data, name)
        yield self._item(Key("slots", "slots"), _slots(data["slots"]), data, "slots")
        for number in world.plants:
            key, named = str(world.cards[number].id), world.named_fuels
            fuels = [world.names["fuel"][fuel] for fuel in named[number]] if named.get(number) else []
            if world.plant_fuels[number] and not fuels:
                fuels = ["any"]
            written = {fact: value for fact, value in data["plants"][key].items() if fact != "says"}
            plant = {**written, "fuel": fuels, "burns": world.burns[number]}
            yield self._item(Key("plants", key), plant, data["plants"], key)
        for section in keys_with(Trait.MERGED):
            if section in data and section not in _READ_APART:
                yield from self._entries(section)

    def _entries(self, section: str) -> Iterator[Item]:
        """A section's entries, less what a layer said of a map that a later one replaced."""
        cities, regions = self.world.things["city"], self.world.things["region"]
        for name, entry in self.data[section].items():
            if (section == "cities" and name not in cities) or (section == "regions" and name not in regions):
                continue
            value = without_wording(entry)
            if section in keys_with(Trait.HAS_SLOTS) and "slots" in value:
                value["slots"] = _slots(entry["slots"])
            if section == "counters" and "prices" in value:
                value["prices"] = spaces_by_price(self.world.counters[self.world.things["counter"][name]].prices)
            if section == "city_groups":
                value["cities"] = sorted(city for city in map(str, value["cities"]) if city in cities)
                if not value["cities"]:
                    continue
            yield self._item(Key(section, name), value, self.data[section], name)

    def _markets(self) -> Iterator[Item]:
        names, markets = self.world.names, self.data.get("fuel_markets", Map())
        for track in self.world.tracks:
            source, fuel = names["source"][track.source], names["fuel"][track.fuel]
            value: dict[str, Any] = (
                {"price": track.prices[0]} if track.is_pool else {"spaces": spaces_by_price(track.prices)}
            )
            if self.world.named_sources[track.source]:
                value["via"] = True
            holder = markets[source]["sells_supply" if track.is_pool else "tracks"]
            item = self._item(Key("fuel_markets", source, (fuel,)), value, holder, fuel)
            yield replace(item, says=" ".join(markets[source].get("says", "").split()))

    def _map(self) -> Iterator[Item]:
        game_map = self.merged.game_map
        if game_map is NO_MAP:
            return
        size = {"cities": len(game_map.cities), "links": len(game_map.links), "regions": len(game_map.regions)}
        whole = self._item(Key("map", "map"), {"name": game_map.name, **size}, self.data, "map")
        yield whole
        for region in game_map.regions:
            if region.attributes:
                yield Item("map_regions", region.name, (), dict(region.attributes), whole.layers, region.where)
        for city in game_map.cities:
            facts = {**({"region": city.region} if city.region else {}), **city.attributes}
            yield Item("map_cities", city.name, (), facts, whole.layers, city.where)
        for link in game_map.links:
            first, second = sorted([link.a, link.b])
            value = {"cost": link.cost, **link.attributes} if link.attributes else link.cost
            yield Item("map_links", first, (second,), value, whole.layers, link.where)
