"""A layer as a list of separate changes, and a ruleset with some of them left out."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from gridrules.ruleset.layers import Layer, Stack
from gridrules.ruleset.merging import MERGED_KEYS
from gridrules.source.located import Location, Map, Seq, within

# `removal` takes an inherited rule away, `addition` is anything else that acts, and `data` only lies there.
Kind = Literal["removal", "addition", "data"]

# These say which layers make up the ruleset, so they are never left out.
_FRAME = ("format", "name", "about", "facts", "extends", "players", "map", "modules", "sections", "when")
_ONLY_DATA = ("plants", "fuels", "fuel_markets", "slots", "attributes", "cities", "regions", "city_groups")
_WORDING = ("says", "about", "facts", "label", "waive")
_DECLARED = re.compile(r"^(?:\w+ )?(?:value|var|procedure|event) +(?:\w+\.)?(\w+)", re.MULTILINE)


class Change(NamedTuple):
    """`where` is the place of its key or item. It cannot stand without the changes that declare what it uses."""

    kind: Kind
    name: str
    noun: str
    says: str
    where: Location
    declares: frozenset[str] = frozenset()
    uses: frozenset[str] = frozenset()


def words_in(value: Any) -> set[str]:
    """Every name in the keys and values, but for the text that is there for people."""
    if isinstance(value, dict):
        return words_in([[key, inner] for key, inner in value.items() if key not in _WORDING])
    if isinstance(value, list):
        return set[str]().union(*map(words_in, value))
    return set(re.findall(r"\w+", str(value)))


def changes_in(parts: Iterable[Map], inherited: Map) -> Iterator[Change]:
    """`inherited` is the merged data of the layers below."""
    known = words_in(inherited)
    for part in parts:
        for key, value in part.items():
            if key in ("disable", "exclude_modules"):
                noun = "rule" if key == "disable" else "module"
                yield from (Change("removal", name, noun, "", value.at(place)) for place, name in enumerate(value))
            elif key in ("rules", "actions"):
                yield from (_rule_or_action(key.removesuffix("s"), value, name) for name in value)
            elif key not in _FRAME:
                acts = key in MERGED_KEYS and key not in _ONLY_DATA
                listed = [each for each in within(value) if isinstance(each, list)]
                names = words_in([[*value] if isinstance(value, dict) else [], listed]) - known if acts else set()
                uses = frozenset(words_in(value))
                yield Change("addition" if acts else "data", key, "", "", part.key_at(key), frozenset(names), uses)


def _rule_or_action(noun: str, entries: Map, name: str) -> Change:
    entry = entries[name] if isinstance(entries[name], dict) else {}
    declares = frozenset([*_DECLARED.findall(entry.get("rule", "")), *[name] * (noun == "action")])
    kind: Kind = "removal" if entry.get("replace") else "addition"
    says = " ".join(entry.get("says", "").split())
    return Change(kind, name, noun, says, entries.key_at(name), declares, frozenset(words_in(entry)))


def _closure(start: Iterable[Change], among: list[Change], linked: Callable[[Change, Change], object]) -> set[Change]:
    found = set(start)
    while more := {each for each in among if each not in found and any(linked(each, other) for other in found)}:
        found |= more
    return found


def with_users(changes: Iterable[Change], among: list[Change]) -> set[Change]:
    return _closure(changes, among, lambda each, other: each.uses & other.declares)


def with_needs(changes: Iterable[Change], among: list[Change]) -> set[Change]:
    return _closure(changes, among, lambda each, other: each.declares & other.uses)


def stack_without(stack: Stack, emptied: Collection[Layer], dropped: Collection[Change] = ()) -> Stack:
    """The emptied layers keep only their map, player counts and modules."""
    paths, places = {layer.absolute_path for layer in emptied}, {change.where for change in dropped}
    files, made = {where.file for where in places}, dict[object, Layer]()

    def pruned(layer: Layer) -> Layer:
        is_emptied = layer.absolute_path in paths
        if not is_emptied and layer.data.where.file not in files:
            return layer
        if layer.absolute_path not in made:
            made[layer.absolute_path] = replace(layer, data=_pruned(layer.data, is_emptied, places))
        return made[layer.absolute_path]

    modules = {where: pruned(layer) for where, layer in stack.modules.items()}
    chain, added = list(map(pruned, stack.chain)), list(map(pruned, stack.added_modules))
    return replace(stack, chain=chain, added_modules=added, modules=modules)


def _pruned(part: Map, emptied: bool, places: set[Location]) -> Map:
    kept = Map(part.where)
    for key, value in part.items():
        if key == "sections":
            value = [_pruned(section, emptied, places) for section in value]
        elif key not in _FRAME:
            if emptied or part.key_at(key) in places:
                continue
            value = _without(value, places)
        kept.put(key, value, part.key_at(key), part.at(key))
    return kept


def _without(value: Any, places: set[Location]) -> Any:
    if isinstance(value, Map):
        entries = Map(value.where)
        for key in (key for key in value if value.key_at(key) not in places):
            entries.put(key, value[key], value.key_at(key), value.at(key))
        return entries
    if isinstance(value, Seq):
        items = Seq(value.where)
        for place in (place for place in range(len(value)) if value.at(place) not in places):
            items.put(value[place], value.at(place))
        return items
    return value
