"""A merged ruleset as a flat list of items, each with the layers that it came from."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise, product
from typing import Any

from gridrules.game.inspection import program_for, stack_of
from gridrules.game.ruleset import Ruleset
from gridrules.language.syntax import Node, Rule, parse
from gridrules.ruleset.layers import Stack
from gridrules.ruleset.merging import NO_MAP
from gridrules.ruleset.program import Program
from gridrules.ruleset.spans import span_text
from gridrules.ruleset.tables import IMPLICIT
from gridrules.source.diagnostics import RulesetError
from gridrules.source.located import NOWHERE, Location, Map

# The section, the name, and which case of it.
Key = tuple[str, str, tuple[str, ...]]
# For each thing that a table varies by: the names, or the stretches of numbers, to look at.
Axes = dict[str, Sequence[Any]]

_BY_NAME = (
    "fuels",
    "city_groups",
    "cities",
    "regions",
    "attributes",
    "routes",
    "phases",
    "actions",
    "piles",
    "cards",
    "owners",
)
_WORDING = ("says", "colour")


@dataclass(frozen=True)
class Item:
    """One value, as plain data. `section` is one of `item_text.SECTIONS`."""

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
        return self.section, self.name, self.case


@dataclass(frozen=True)
class Description:
    """A ruleset's programs and items, by player count."""

    ruleset: Ruleset
    programs: Mapping[int, Program]
    items: Mapping[int, Mapping[Key, Item]]

    @property
    def counts(self) -> tuple[int, ...]:
        return tuple(self.programs)

    def gathered(self) -> list[tuple[Item, tuple[int, ...]]]:
        """Each item once, with the player counts at which it holds."""
        found: dict[Key, dict[str, tuple[Item, list[int]]]] = {}
        # The most players first: the fewest are the likeliest to add something, which then comes last.
        for count in reversed(self.counts):
            for key, item in self.items[count].items():
                found.setdefault(key, {}).setdefault(repr((item.value, item.layers)), (item, []))[1].insert(0, count)
        return [
            (item, tuple(counts))
            for versions in found.values()
            for item, counts in sorted(versions.values(), key=lambda version: version[1])
        ]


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
    """The tables of all the rulesets are cut into the same cases, so that they can be compared."""
    everyone = [program for _, programs in rulesets for program in programs.values()]
    axes = {name: _axes(name, everyone) for name in {name for program in everyone for name in program.lookups}}
    return [
        Description(
            ruleset,
            programs,
            {
                count: {item.key: item for item in _Reading(stack_of(ruleset), program).items(axes)}
                for count, program in programs.items()
            },
        )
        for ruleset, programs in rulesets
    ]


def _axes(name: str, programs: Iterable[Program]) -> Axes:
    holders = [(program.world, program.lookups[name]) for program in programs if name in program.lookups]
    used = dict.fromkeys(dimension for _, lookup in holders for dimension in lookup.dimensions)
    axes: Axes = {}
    for dimension in sorted(used, key=lambda each: each in IMPLICIT):
        spans = [(world, span) for world, lookup in holders for span in lookup.spans(dimension)]
        if dimension in holders[0][0].names:
            axes[dimension] = list(dict.fromkeys(world.names[dimension][span.start] for world, span in spans))
        else:
            edges = sorted({edge for _, span in spans for edge in (span.start, span.stop)})
            axes[dimension] = [range(*pair) for pair in pairwise(edges)]
    return axes


def _label(dimension: str, point: Any) -> str:
    if not isinstance(point, range):
        return str(point)
    return f"{dimension} {span_text(point)}" if dimension in IMPLICIT else f"{span_text(point)} {dimension}"


def rule_shape(rule: Rule) -> Any:
    """What a rule does, whatever its layout and comments."""

    def shape(node: Node | None) -> Any:
        return node and (node.text or (node.kind, *map(shape, node.children)))

    return tuple(map(shape, parse(rule)))


def overriding(program: Program, name: str) -> list[Rule]:
    """The rules that can change a table's figure."""
    return [
        rule
        for rule in program.merged.rules
        if any(node.kind == "override" and node.children[0].text == name for node in parse(rule))
    ]


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _plain(inner) for key, inner in value.items() if key not in _WORDING}
    return [_plain(inner) for inner in value] if isinstance(value, list) else value


def _places(holder: Map, key: str) -> Iterator[Location]:
    value = holder[key]
    if isinstance(value, Map) and value:
        for inner in value:
            yield from _places(value, inner)
    else:
        yield holder.at(key)


def _slots(written: Iterable[Map]) -> list[dict[str, int]]:
    return [{"price": price, "step": step} for price, step in sorted((x["price"], x.get("step", 1)) for x in written)]


def _spaces(prices: Iterable[int]) -> dict[str, int]:
    """The tokens that fit at each price, with neighbouring prices that are alike as one range."""
    room = [(price, len(list(spaces))) for price, spaces in groupby(prices)]
    runs = (list(run) for _, run in groupby(enumerate(room), lambda each: (each[1][0] - each[0], each[1][1])))
    return {span_text(range(run[0][1][0], run[-1][1][0] + 1)): run[0][1][1] for run in runs}


class _Reading:
    def __init__(self, stack: Stack, program: Program) -> None:
        self.program, self.world, self.merged, self.data = program, program.world, program.merged, program.merged.data
        self.layer_of = {part.data.where.file: part.layer.id for part in self.merged.parts}
        for named_at, rows in stack.sheets.items():
            if rows and named_at.file in self.layer_of:
                self.layer_of[rows[0].where.file] = self.layer_of[named_at.file]

    def items(self, axes: Mapping[str, Axes]) -> Iterator[Item]:
        for name in self.program.lookups:
            yield from self._cells(name, axes[name])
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

    def _cells(self, name: str, axes: Axes) -> Iterator[Item]:
        lookup, world = self.program.lookups[name], self.world
        table = lookup.table
        things = {number: thing for thing, number in world.things.get(table.type.name, {}).items()}
        for points in product(*axes.values()):
            at = {
                dimension: point.start if isinstance(point, range) else world.things[dimension].get(point, -1)
                for dimension, point in zip(axes, points, strict=True)
            }
            if -1 in at.values() or at.get("step", 1) > world.steps or not self._has_track(table.level, at):
                continue
            if figure := lookup.figure(tuple(at[dimension] for dimension in lookup.dimensions)):
                found = figure.value
                value = [things.get(x, x) for x in found] if isinstance(found, tuple) else things.get(found, found)
                case = tuple(map(_label, axes, points))
                source = (figure.cell.layer,), figure.cell.where, " ".join(table.says.split())
                yield Item("tables" if axes else "settings", name, case, value, *source, "players" in figure.covers)

    def _has_track(self, level: int, at: Mapping[str, int]) -> bool:
        """The base's tables say nothing of a fuel in a market that has no track for it."""
        if level or not {"fuel", "source"} <= at.keys():
            return True
        track = self.world.track_at[at["source"]][at["fuel"]]
        return track is not None and not track.is_pool

    def _components(self) -> Iterator[Item]:
        data, world = self.data, self.world
        for name in ("steps", "round", "deal", "setup"):
            yield self._item(("round", name, ()), _plain(data[name]), data, name)
        yield self._item(("slots", "slots", ()), _slots(data["slots"]), data, "slots")
        for number in world.plants:
            key, named = str(world.cards[number].id), world.named_fuels
            fuels = [world.names["fuel"][fuel] for fuel in named[number]] if named.get(number) else []
            if world.plant_fuels[number] and not fuels:
                fuels = ["any"]
            written = {fact: value for fact, value in data["plants"][key].items() if fact != "says"}
            plant = {**written, "fuel": fuels, "burns": world.burns[number]}
            yield self._item(("plants", key, ()), plant, data["plants"], key)
        for section in _BY_NAME:
            for name, entry in data.get(section, {}).items():
                value = _plain(entry)
                if section in ("city_groups", "cities") and "slots" in value:
                    value["slots"] = _slots(entry["slots"])
                if section == "city_groups":
                    value["cities"] = sorted(city for city in map(str, value["cities"]) if city in world.things["city"])
                # What a layer said of a map that a later one replaced no longer counts.
                on_map = {"cities": world.things["city"], "regions": world.things["region"]}.get(section, [name])
                if name in on_map and (section != "city_groups" or value["cities"]):
                    yield self._item((section, name, ()), value, data[section], name)

    def _markets(self) -> Iterator[Item]:
        names, markets = self.world.names, self.data.get("fuel_markets", Map())
        for track in self.world.tracks:
            source, fuel = names["source"][track.source], names["fuel"][track.fuel]
            value: dict[str, Any] = {"price": track.prices[0]} if track.is_pool else {"spaces": _spaces(track.prices)}
            if self.world.named_sources[track.source]:
                value["via"] = True
            holder = markets[source]["sells_supply" if track.is_pool else "tracks"]
            item = self._item(("fuel_markets", source, (fuel,)), value, holder, fuel)
            yield Item(*item.key, value, item.layers, item.where, " ".join(markets[source].get("says", "").split()))

    def _map(self) -> Iterator[Item]:
        game_map = self.merged.game_map
        if game_map is NO_MAP:
            return
        size = {"cities": len(game_map.cities), "links": len(game_map.links), "regions": len(game_map.regions)}
        whole = self._item(("map", "map", ()), {"name": game_map.name, **size}, self.data, "map")
        yield whole
        for region in (region for region in game_map.regions if region.attributes):
            yield Item("map_regions", region.name, (), dict(region.attributes), whole.layers, region.where)
        for city in game_map.cities:
            facts = {**({"region": city.region} if city.region else {}), **city.attributes}
            yield Item("map_cities", city.name, (), facts, whole.layers, city.where)
        for link in game_map.links:
            first, second = sorted([link.a, link.b])
            yield Item("map_links", first, (second,), link.cost, whole.layers, link.where)
