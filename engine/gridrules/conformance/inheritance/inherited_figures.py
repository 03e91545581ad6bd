"""Figures are tables, plants, fuels, tracks and slots. A scenario tests rules, so it may be given back its own."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from gridrules.conformance.inheritance.changes import names_in, names_in_rule, stack_without
from gridrules.game.inspection import program_for, stack_of
from gridrules.game.ruleset import Ruleset
from gridrules.maps.game_map import GameMap
from gridrules.ruleset.layers import Layer
from gridrules.ruleset.merging import Merged, merge
from gridrules.ruleset.sections import Trait, keys_with
from gridrules.source.diagnostics import RulesetError
from gridrules.source.located import Map, Seq
from gridrules.source.yaml_writer import flow_yaml

# A fuel comes last, since a plant that is kept may burn it.
_COMPONENTS = keys_with(Trait.FIGURES)[::-1]
_WITH_SLOTS = keys_with(Trait.HAS_SLOTS)
_PRINTED_ON_A_PLANT = ("number", "fuel", "burns", "powers")


def _edited(data: Map, values: Mapping[str, Any]) -> Map:
    edited = Map(data.where)
    edited.update(values)
    edited.places = data.places
    return edited


def with_tables_of(merged: Merged, original: Merged) -> Merged:
    """Give the tables back the original's figures. The others only fill cases that it lacks, as for a new fuel."""
    tables = dict(merged.tables)
    for name in tables.keys() & original.tables.keys():
        old = original.tables[name].cells
        if tables[name].cells != old:
            places = {cell.where for cell in old}
            new = [cell for cell in tables[name].cells if cell.where not in places]
            lifted = (cell._replace(batch=cell.batch + len(tables[name].cells)) for cell in old)
            tables[name] = replace(tables[name], cells=(*new, *lifted))
    return replace(merged, tables=tables)


def with_components_of(merged: Merged, original: Merged) -> Merged:
    """Give back the original's plants, fuels, markets and slots. One that was added stays only if a rule names it."""
    data, removed = dict(merged.data), set(merged.removed)
    named = names_in([data.get("actions"), data.get("owners")])
    named.update(*(names_in_rule(rule.text) for rule in merged.rules))
    for key in (key for key in _COMPONENTS if key in merged.data):
        now, old = merged.data[key], original.data.get(key, Map())
        added = {name: entry for name, entry in now.items() if name not in old and name in named}
        restored = {
            name: _plant(now[name], entry) if key == "plants" and name in now else entry for name, entry in old.items()
        }
        data[key] = _edited(now, restored | added)
        data[key].places = old.places | now.places
        removed = (removed | now.keys()) - data[key].keys()
        if key == "plants":
            named |= names_in(added)
    data["slots"] = original.data["slots"]
    for key in data.keys() & _WITH_SLOTS:
        old = original.data.get(key, {})
        data[key] = _edited(data[key], {name: _slots(now, old.get(name, {})) for name, now in data[key].items()})
    return replace(merged, data=_edited(merged.data, data), removed=frozenset(removed))


def _plant(now: Map, old: Map) -> Map:
    """The old plant, with any new attributes, which rules may read."""
    return _edited(now, {key: value for key, value in now.items() if key not in _PRINTED_ON_A_PLANT} | old)


def _slots(now: Map, old: Mapping[str, Any]) -> Map:
    kept = {key: value for key, value in now.items() if key != "slots"}
    return _edited(now, kept | ({"slots": old["slots"]} if "slots" in old else {}))


def on_map(merged: Merged, game_map: GameMap) -> Merged:
    """The same rules on another map, where each group of cities is empty."""
    data = {key: value for key, value in merged.data.items() if key not in keys_with(Trait.PLACES)}
    if groups := data.get("city_groups"):
        emptied = {name: _edited(group, group | {"cities": Seq()}) for name, group in groups.items()}
        data["city_groups"] = _edited(groups, emptied)
    return replace(merged, data=_edited(merged.data, data), game_map=game_map)


def changed_figures(ruleset: Ruleset, layers: list[Layer]) -> dict[str, list[str]]:
    """By setting or kind of component: each inherited figure that these layers change, as `old -> new`."""
    found: dict[str, dict[str, None]] = {}
    for players in ruleset.player_counts:
        for name, change in _changed(ruleset, players, layers):
            found.setdefault(name, {})[change] = None
    return {name: list(changes) for name, changes in found.items()}


def _changed(ruleset: Ruleset, players: int, layers: list[Layer]) -> Iterator[tuple[str, str]]:
    program, ids = program_for(ruleset, players), {layer.id for layer in layers}
    for name, lookup in program.lookups.items():
        if any(cell.layer in ids for cell in lookup.table.cells):
            for old, new in lookup.replaced():
                if new.cell.layer in ids:
                    keys = ", ".join(key for key, _ in max(new.cell.keys, old.cell.keys, key=len))
                    change = f"{flow_yaml(old.cell.value)} -> {flow_yaml(new.cell.value)}"
                    yield name, f"{keys}: {change}" if keys else change
    files = {str(layer.path) for layer in layers}
    for path, _, where in program.merged.replaced:
        key, _, rest = path.partition(": ")
        if where.file in files and key in (*_COMPONENTS, "slots"):
            yield key, rest.replace(": ", ", ") or "all"
    with suppress(RulesetError):  # there may be no valid ruleset without these layers
        original = merge(stack_without(stack_of(ruleset), layers), players).data
        for key in _COMPONENTS:
            yield from ((key, f"{path} (new)") for path in _added(program.merged.data.get(key), original.get(key)))
        for key in _WITH_SLOTS:
            for name, entry in program.merged.data.get(key, {}).items():
                if entry.get("slots") != original.get(key, {}).get(name, {}).get("slots"):
                    yield "slots", name


def _added(now: Any, old: Any) -> Iterator[str]:
    """The path to each entry that only `now` has."""
    if isinstance(now, dict) and isinstance(old, dict):
        for key in now:
            if key in old:
                yield from (f"{key}, {path}" for path in _added(now[key], old[key]))
            else:
                yield str(key)
