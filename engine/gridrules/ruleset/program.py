"""A ruleset compiled for one player count."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, fields, replace
from functools import cached_property, partial
from typing import Any, NamedTuple

from gridrules.language.catalogue import Entry, Fixed, Host, Reads
from gridrules.language.compiled import Compiled, Hook, Probe, Site, Variable
from gridrules.language.compiler.compilation import compile_rules
from gridrules.language.rule_facts import facts
from gridrules.language.syntax import Rule
from gridrules.language.types import Type
from gridrules.model import chance, flow
from gridrules.model.effects import Acted, Assigned, report, report_override, report_site
from gridrules.model.entries import ENTRIES, RESETS
from gridrules.model.fleet import FLEET_VALUES
from gridrules.model.hooks import Events, Guards, Overrides, Values
from gridrules.model.network import SLOW_TO_CHANGE, noting_entry
from gridrules.model.secrecy import in_the_open, secret_read
from gridrules.model.state import State
from gridrules.model.world import OVER_PHASE, SETUP_PHASE, World
from gridrules.ruleset.action_list import read_actions
from gridrules.ruleset.attributes import attribute_entries, text_types
from gridrules.ruleset.blame import pointing_at_author
from gridrules.ruleset.components import Reader, build_world
from gridrules.ruleset.former_names import under_every_name
from gridrules.ruleset.layers import BUILT_IN
from gridrules.ruleset.lookups import Lookup, resolve_tables
from gridrules.ruleset.merging import Merged
from gridrules.ruleset.sections import SECTIONS, without_wording
from gridrules.source.diagnostics import Diagnostic, RulesetError
from gridrules.source.located import Location
from gridrules.source.yaml_reader import read_yaml_documents

# Other names under which a rule may write a type.
TYPE_ALIASES = {"card": "plant"}
# The types whose things a rule writes as numbers, and never in quotes.
NUMBERED_TYPES = frozenset(["plant"])


class PhaseEntry(NamedTuple):
    name: str
    number: int
    kind: str
    before: tuple[str, ...]
    after: tuple[str, ...]


@dataclass(eq=False)
class Program:
    merged: Merged
    world: World
    compiled: Compiled
    lookups: dict[str, Lookup]
    round: tuple[PhaseEntry, ...]
    # The handlers of the events that set-up and the phases list; None where there are none.
    stages: dict[str, Callable[..., None] | None]
    # The phase loop, which the game package builds on first use.
    machine: Any = field(default=None, repr=False)

    @cached_property
    def values(self) -> dict[str, Hook]:
        """Each value by name, as the last layer sees it."""
        hooks = self.compiled.values
        return {entry.name: hooks[entry] for entry in sorted(hooks, key=lambda entry: entry.level)}

    @cached_property
    def variables(self) -> dict[str, Variable]:
        """Each variable by name, as the last layer sees it. Two of one name are told apart as `city.marked`."""
        named: dict[str, Variable] = {}
        for variable in sorted(self.compiled.variables, key=lambda variable: variable.entry.level):
            name = variable.entry.name
            clash = name in named and named[name].owner != variable.owner
            named[f"{variable.owner or 'game'}.{name}" if clash else name] = variable
        return named

    @cached_property
    def special_rules(self) -> dict[str, Rule]:
        """The rules of the board, the modules and the author, which players cannot be expected to know."""
        usual = {part.level for part in self.merged.parts if part.layer.is_base_or_edition}
        return {rule.name: rule for rule in self.merged.rules if rule.level not in usual}

    @cached_property
    def instrumented(self) -> Program:
        """The same rules, compiled to report each one that fires to the effect log."""
        return compile_program(self.merged, report_site)

    @cached_property
    def fingerprint(self) -> str:
        """A hash that changes with anything that could change play, but not with comments, wording or file names."""
        return self._fingerprint(self.merged.rules)

    def has_fingerprint(self, fingerprint: str) -> bool:
        """Whether a saved game's fingerprint is this program's, with built-in rules as they are or as released."""
        if fingerprint == self.fingerprint:
            return True
        built_in = {part.level for part in self.merged.parts if part.layer.is_built_in}
        rules = list(self.merged.rules)
        for texts in read_yaml_documents(BUILT_IN / "earlier-texts.yaml"):
            for place, rule in enumerate(rules):
                if rule.level in built_in and rule.name in texts.get(rule.layer, ()):
                    rules[place] = replace(rule, text=texts[rule.layer][rule.name])
            if fingerprint == self._fingerprint(rules):
                return True
        return False

    def _fingerprint(self, rules: Iterable[Rule]) -> str:
        game_map, world = self.merged.game_map, self.world
        # A column of links that no rule reads is an author's notes.
        read = {entry.name for entry in self.compiled.mentioned if entry.owner == Type("link")}
        link_attributes = [table for name, table in world.link_attributes.items() if name in read]
        content = [
            {key: value for key, value in self.merged.data.items() if key != "map"},
            [[city.name, city.region, *city.slots] for city in game_map.cities],
            sorted([*sorted([link.a, link.b]), link.cost] for link in game_map.links),
            [list(table.values()) for table in (*world.attributes, *link_attributes)],
            {name: [figure and figure.value for _, figure in lookup.grid()] for name, lookup in self.lookups.items()},
            [facts(rule).shape for rule in rules],
        ]
        return hashlib.sha256(json.dumps(without_wording(content), sort_keys=True).encode()).hexdigest()[:16]


def compile_program(merged: Merged, probe: Probe | None = None) -> Program:
    """Resolve and compile the ruleset, or raise with every problem found."""
    problems = list(merged.problems)
    reader = Reader(merged, problems)
    world = build_world(reader)
    phases = _round(reader, world)
    stages = {name: Entry("event", name, doc=doc, level=merged.level_of(at)) for name, doc, at in _stages(merged)}
    entries = [*attribute_entries(reader, world), *_named_things(merged, world), *stages.values()]
    lookups = resolve_tables(merged, world, problems)
    cells: list[Site] = []
    catalogue, tables = _with_tables(merged, lookups, world, probe, cells)
    host = Host(
        [*catalogue, *tables, *entries],
        under_every_name(world.things, merged.aliases),
        player=Type("player"),
        resets=RESETS,
        tables=world,
        ask=flow.ask,
        pick=chance.pick,
        secret_read=partial(secret_read, world),
        acted=lambda s: report(s, Acted()),
        assigned=lambda s, slot, old: report(s, Assigned(slot, old, s.variables[slot])),
        overrode=report_override,
        in_the_open=in_the_open,
        rule_names=frozenset(rule.name for rule in (*merged.rules, *merged.disabled)),
        later=lambda s, question, captured: flow.enqueue(s, question, 0, captured),
        announce=flow.announce,
        actions=read_actions(reader, {"pass", "do", *(entry.name for entry in ENTRIES if entry.kind == "guard")}),
        numbered=NUMBERED_TYPES,
        texts=text_types(entries),
        type_aliases=TYPE_ALIASES,
        expected_parameters=frozenset(["price"]),
    )
    try:
        compiled = compile_rules(merged.rules, host, probe)
    except RulesetError as problem:
        problems += problem.diagnostics
    if problems:
        raise RulesetError(pointing_at_author(merged, problems))
    compiled.sites += cells
    world.instrumented = probe is not None
    _connect(world, compiled, catalogue)
    handlers = {name: hook.function if (hook := compiled.events.get(entry)) else None for name, entry in stages.items()}
    return Program(merged, world, compiled, lookups, phases, handlers)


def _round(reader: Reader, world: World) -> tuple[PhaseEntry, ...]:
    phases, listed = reader.section("phases"), reader.merged.data["round"]
    for name in (SETUP_PHASE, OVER_PHASE):
        if name in phases:
            reader.problems.append(Diagnostic("bad-value", f"a phase cannot be called '{name}'", phases.key_at(name)))
    return tuple(
        PhaseEntry(
            name,
            world.things["phase"][name],
            reader.required(phases[name], "kind", f"the phase '{name}'", "automatic"),
            tuple(phases[name].get("before", ())),
            tuple(phases[name].get("after", ())),
        )
        for index, name in enumerate(listed)
        if reader.known(name, phases, "phase", listed.at(index))
    )


def _stages(merged: Merged) -> Iterator[tuple[str, str, Location]]:
    """Every event that a layer lists, last layer first: rules may handle one that a later list has dropped."""
    for part in reversed(merged.parts):
        lists = [(part.data.get("deal", ()), "A stage of the deal, which a record's `deal` can replace.")]
        lists.append((part.data.get("setup", ()), "A stage of set-up, after the deal."))
        for name, phase in part.data.get("phases", {}).items():
            if isinstance(phase, dict):
                lists.append((phase.get("before", ()), f"Happens at the start of the phase `{name}`."))
                lists.append((phase.get("after", ()), f"Happens at the end of the phase `{name}`."))
        for names, doc in lists:
            yield from ((name, doc, part.data.where) for name in names)


def _named_things(merged: Merged, world: World) -> Iterator[Entry]:
    for section in SECTIONS:
        if not section.thing:
            continue
        key, kind = section.key, section.thing
        for name, entry in merged.data.get(key, {}).items():
            if name.isdigit():
                continue
            named = Entry(
                "name",
                name,
                result=Type(kind),
                doc=entry.get("says", f"One of the ruleset's `{key}`."),
                code=Fixed(world.things[kind][name]),
                level=merged.level_of(merged.data[key].key_at(name)),
            )
            yield named
            yield from (
                replace(named, name=other) for other, now in merged.aliases.get(kind, {}).items() if now == name
            )


def _with_tables(
    merged: Merged, lookups: dict[str, Lookup], world: World, probe: Probe | None, cells: list[Site]
) -> tuple[list[Entry], list[Entry]]:
    """The catalogue and the tables as values. A base table with a catalogue value's name is its default."""
    catalogue, tables = list(ENTRIES), []
    places = {entry.name: place for place, entry in enumerate(catalogue) if entry.kind == "value"}
    for name, table in merged.tables.items():
        lookup = lookups.get(name)
        # A broken table is still entered, so that the rules which read it are not blamed.
        code = lookup.code(probe, cells) if lookup else Fixed(None)
        reads = Reads.of(" ".join({"step", "round"}.intersection(lookup.dimensions if lookup else ())))
        if table.level == 0 and name in places:
            catalogue[places[name]] = replace(catalogue[places[name]], code=code, reads=reads)
        else:
            parameters = tuple((by, Type(by if by in world.names else "number")) for by in table.by)
            tables.append(Entry("value", name, parameters, table.type, table.says, code, reads, table.level))
    return catalogue, tables


def _connect(world: World, compiled: Compiled, catalogue: list[Entry]) -> None:
    def by_name(hooks: dict[Entry, Hook]) -> dict[str, Hook]:
        return {entry.name: hooks[entry] for entry in catalogue if entry in hooks}

    def bound(holder: Any, hooks: dict[str, Hook]) -> Any:
        return holder(*(hooks[slot.name].function if slot.name in hooks else None for slot in fields(holder)))

    world.hooks, world.guard_hooks, events = map(by_name, (compiled.values, compiled.guards, compiled.events))
    overridden = {name: hook for name, hook in world.hooks.items() if hook.overridden}
    world.value, world.override = bound(Values, world.hooks), bound(Overrides, overridden)
    world.guard, world.event = bound(Guards, world.guard_hooks), bound(Events, events)
    if world.override.link_cost and Reads.GAME in world.hooks["link_cost"].reads:
        world.override.link_cost = noting_entry(world.override.link_cost)
    if world.override.played_by:
        world.override.played_by = in_the_open(world.override.played_by)
        world.traders = tuple(range(world.players + len(world.automatic_names)))
    _note_paths_and_power(world, compiled, catalogue)
    quoted = [*world.hooks.values(), *map(world.guard_hooks.get, ("buy", "build", "run")), events.get("fuel_bought")]
    if world.runs_affect_runs:
        quoted.append(events.get("plant_run"))
    world.secret_rules = any(hook and Reads.HIDDEN in hook.reads for hook in quoted)

    def fixed(name: str) -> bool:
        """Whether a value can be cached. An instrumented program caches no rule, so that each use is logged."""
        hook = world.hooks[name]
        return not (hook.reads or "player" in hook.uses or (hook.overridden and world.instrumented))

    world.fixed_links, world.fixed_fleets = fixed("link_cost"), all(map(fixed, FLEET_VALUES))

    def blank_state() -> State:
        world.initial_variables = tuple({} if variable.owner else variable.initial for variable in compiled.variables)
        return State.blank(world, [str(seat) for seat in world.seats])

    compiled.work_out_first_values(blank_state)
    blank_state()  # leaves `initial_variables` complete


def _note_paths_and_power(world: World, compiled: Compiled, catalogue: list[Entry]) -> None:
    """Note what the rules make of links, paths and power, so that a game pays only for what its rules use."""
    used = compiled.mentioned.intersection(catalogue)
    names = {entry.name for entry in used}
    link_cost = world.hooks["link_cost"]
    world.keeps_link_prices = link_cost.reads in SLOW_TO_CHANGE and not world.instrumented
    world.link_prices_differ = "player" in link_cost.uses

    world.paths_matter = "link_crossed" in names or any(Reads.PATH in entry.reads for entry in used)
    pricing = [world.guard_hooks.get("build"), *map(world.hooks.get, ("route_cost", "slot_price", "slot_open"))]
    world.prices_read_path = any(hook and Reads.PATH in hook.reads for hook in pricing)

    world.lit_cities_matter, world.spare_power_matters = "lit_cities" in names, "spare_power" in names
    world.has_power_rules = not names.isdisjoint(
        ["power_capacity", "power_demand", "can_light", "lit_cities", "spare_power"]
    )
    if guard := world.guard_hooks.get("run"):
        is_within_reach_of_rules = guard.reads not in Reads.of("step round zone")
        is_changed_by_a_run = bool(guard.reads & Reads.of("runs fuel"))
        world.runs_affect_runs = is_changed_by_a_run or (is_within_reach_of_rules and bool(world.event.plant_run))
