"""A layer as a list of separate changes, and a ruleset with some of them left out."""

from __future__ import annotations

import copy
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from gridrules.language.rule_facts import facts
from gridrules.ruleset.layers import Layer, Stack
from gridrules.ruleset.sections import WORDING_KEYS, Trait, keys_with
from gridrules.source.located import Location, Map, Seq, plain_copy, within

# `removal` takes an inherited rule away, `addition` is anything else that acts, and `data` only lies there.
Kind = Literal["removal", "addition", "data"]

_FRAME = keys_with(Trait.FRAME)
_ACTING = frozenset(keys_with(Trait.MERGED)).difference(keys_with(Trait.PASSIVE))
_FOR_PEOPLE = frozenset([*WORDING_KEYS, *keys_with(Trait.PROSE), "label", "ask"])
_IN_THE_RULE_LANGUAGE = ("rule", "takes")


class Change(NamedTuple):
    """One key or item of a layer, at `where`. It cannot stand without the changes that declare what it uses."""

    kind: Kind
    name: str
    noun: str
    says: str
    where: Location
    declares: frozenset[str] = frozenset()
    uses: frozenset[str] = frozenset()


@lru_cache(maxsize=2048)
def names_in_rule(text: str) -> frozenset[str]:
    """All that the rule mentions, and its numbers too, since a number may name a plant."""
    tokens = within(plain_copy(facts(text).shape))
    return facts(text).names.union(token for token in tokens if isinstance(token, str) and token.isdigit())


def names_in(value: Any, *, is_rule_text: bool = False) -> set[str]:
    """Every name in a ruleset's keys and values, but for the text that is there for people."""
    names: set[str] = set()
    if isinstance(value, dict):
        for key in value.keys() - _FOR_PEOPLE:
            names |= names_in(key) | names_in(value[key], is_rule_text=is_rule_text or key in _IN_THE_RULE_LANGUAGE)
    elif isinstance(value, list):
        names.update(*map(names_in, value))
    elif is_rule_text:
        names |= names_in_rule(str(value))
    else:
        names.update([str(value), *re.findall(r"\w+", str(value))])  # a table's key can hold several names
    return names


def changes_in(parts: Iterable[Map], inherited: Map) -> Iterator[Change]:
    """Cut a layer's parts into changes. `inherited` is the merged data of the layers below."""
    known = names_in(inherited)
    for part in parts:
        for key, value in part.items():
            if key in ("disable", "exclude_modules"):
                noun = "rule" if key == "disable" else "module"
                yield from (Change("removal", name, noun, "", value.at(place)) for place, name in enumerate(value))
            elif key == "rules":
                yield from (_rule(value, name) for name in value)
            elif key == "actions":
                for name in value:
                    yield from _action(value, name)
            elif key not in _FRAME:
                change = Change("data", key, "", "", part.key_at(key), uses=frozenset(names_in(value)))
                if key in _ACTING:
                    change = change._replace(kind="addition", declares=frozenset(_names_given_by(value) - known))
                yield change


def _names_given_by(section: Any) -> set[str]:
    """Its keys and the items of its lists, such as a phase and its stages."""
    keys = list(section) if isinstance(section, dict) else []
    return names_in([keys, *(inner for inner in within(section) if isinstance(inner, list))])


def _rule(rules: Map, name: str) -> Change:
    entry = rules[name]
    kind: Kind = "removal" if entry.get("replace") else "addition"
    declares, uses = facts(entry["rule"]).declares, frozenset(names_in(entry))
    return Change(kind, name, "rule", _says(entry), rules.key_at(name), declares, uses)


def _action(actions: Map, name: str) -> Iterator[Change]:
    """That it is declared, and that players are offered it. So it can be withheld while the rules about it stay."""
    entry = actions[name] if isinstance(actions[name], dict) else {}
    yield Change("data", name, "action", "", actions.at(name), frozenset([name]), frozenset(names_in(entry)))
    yield Change("addition", name, "action", _says(entry), actions.key_at(name), uses=frozenset([name]))


def _says(entry: Mapping[str, Any]) -> str:
    return " ".join(entry.get("says", "").split())


def with_users(changes: Iterable[Change], among: list[Change]) -> set[Change]:
    """The changes, and all that cannot stand without them."""
    return _closure(changes, among, lambda change, found: change.uses & found.declares)


def with_needs(changes: Iterable[Change], among: list[Change]) -> set[Change]:
    """The changes, and all that they cannot stand without."""
    return _closure(changes, among, lambda change, found: change.declares & found.uses)


def _closure(start: Iterable[Change], among: list[Change], linked: Callable[[Change, Change], object]) -> set[Change]:
    found = set(start)
    while more := {change for change in among if change not in found and any(linked(change, old) for old in found)}:
        found |= more
    return found


def stack_without(stack: Stack, emptied: Collection[Layer], dropped: Collection[Change] = ()) -> Stack:
    """The stack less the dropped changes. The emptied layers keep only their map, player counts and modules."""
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
            value = _withheld(value, places) if key == "actions" else _without(value, places)
        kept.put(key, value, part.key_at(key), part.at(key))
    return kept


def _withheld(actions: Map, places: set[Location]) -> Map:
    """The actions that are still declared. Those that are no longer offered have no phase."""
    kept = Map(actions.where)
    for name, action in actions.items():
        is_offered = actions.key_at(name) not in places
        if actions.at(name) in places or not (is_offered or isinstance(action, Map)):
            continue
        if not is_offered:
            action = copy.copy(action)
            action["during"] = Seq(action.where)
        kept.put(name, action, actions.key_at(name), actions.at(name))
    return kept


def _without(value: Any, places: set[Location]) -> Any:
    if isinstance(value, Map):
        entries = Map(value.where)
        for key in value:
            if value.key_at(key) not in places:
                entries.put(key, value[key], value.key_at(key), value.at(key))
        return entries
    if isinstance(value, Seq):
        items = Seq(value.where)
        for place, item in enumerate(value):
            if value.at(place) not in places:
                items.put(item, value.at(place))
        return items
    return value
