"""Small mistakes that an author might have made in a plant, a fuel, a track, a slot or an action."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from gridrules.conformance.mutation.evidence import Place, place_of
from gridrules.conformance.mutation.mutants import KeyPath, Mutant, expression_mutants
from gridrules.ruleset.merging import Merged
from gridrules.source.located import Location, Map, Seq
from gridrules.source.yaml_writer import flow_yaml

_SECTIONS = ("plants", "fuels", "fuel_markets", "slots", "city_groups", "cities", "actions")
_LONGER = {"turn": "phase", "phase": "round", "round": "game", "game": "round"}


def component_mutants(merged: Merged) -> dict[Place, list[Mutant]]:
    """By the place of the figure. One that is written once for a range of prices is changed for them all."""
    written: dict[Location, tuple[Any, list[KeyPath]]] = {}
    for section in (each for each in _SECTIONS if each in merged.data):
        for path, value, where in _leaves(merged.data[section], (section,), merged.data.at(section)):
            written.setdefault(where, (value, []))[1].append(path)
    return {
        place_of(where): [
            Mutant(f"{_label(paths)}: {change}", where, place_of(where), new, paths=tuple(paths), everywhere=True)
            for change, new in _mistakes(merged, paths[0], value)
        ]
        for where, (value, paths) in written.items()
    }


def _leaves(value: Any, path: KeyPath, where: Location) -> Iterator[tuple[KeyPath, Any, Location]]:
    if isinstance(value, Map):
        for key in value:
            yield from _leaves(value[key], (*path, key), value.at(key))
    elif isinstance(value, Seq) and path[-1] == "slots":
        for place, slot in enumerate(value):
            yield from _leaves(slot, (*path, place), value.at(place))
    else:
        yield path, value, where


def _label(paths: list[KeyPath]) -> str:
    keys = [f"slot {key + 1}" if isinstance(key, int) else key for key in paths[0]]
    return ", ".join(keys) + (f"-{paths[-1][-1]}" if len(paths) > 1 else "")


def _mistakes(merged: Merged, path: KeyPath, value: Any) -> Iterator[tuple[str, Any]]:
    if path[0] == "actions" and path[2] == "takes":
        if isinstance(value, str) and (len(path) == 4 or path[-1] == "from"):
            yield from expression_mutants(value)
        return
    for new in _other_values(merged, path, value):
        yield " -> ".join(flow_yaml(each) if isinstance(each, list) else str(each) for each in (value, new)), new


def _other_values(merged: Merged, path: KeyPath, value: Any) -> list[Any]:
    key = path[-1]
    if path[0] == "actions" and key == "limit":
        times, _, each = value.partition(" each ")
        counts = [f"{count} each {each}" for count in (int(times) + 1, int(times) - 1) if count]
        return [*counts, f"{times} each {_LONGER[each]}"]
    if key in ("fuel", "during") and isinstance(value, list) and len(value) > 1:
        return [value[:place] + value[place + 1 :] for place in range(len(value))]
    if path[0] == "plants" and key == "fuel" and value != "none":
        return [fuel for fuel in merged.data["fuels"] if fuel not in (value, *value)][:1]
    if type(value) is int:
        # The last step has none after it.
        return [value - 1 if key == "step" and value >= merged.data["steps"] else value + 1]
    return []
