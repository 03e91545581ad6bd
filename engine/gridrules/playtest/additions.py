"""What an author has added to the game, and the same ruleset with one such thing taken out again."""

from __future__ import annotations

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from itertools import takewhile
from typing import Literal, NamedTuple

from gridrules.game.inspection import program_for, stack_of
from gridrules.game.ruleset import Ruleset
from gridrules.language.rule_facts import facts
from gridrules.ruleset.layers import Layer, Stack
from gridrules.ruleset.parts import Part, layers_for
from gridrules.ruleset.program import Program
from gridrules.ruleset.sections import Trait, keys_with
from gridrules.source.diagnostics import RulesetError
from gridrules.source.located import Location, Map

Kind = Literal["rule", "action", "plant", "card", "region", "disabled rule", "setting", "ruleset"]

_SECTION_OF: dict[Kind, str] = {"rule": "rules", "action": "actions", "plant": "plants", "card": "cards"}
# Every other key of a file counts as one setting.
_NOT_SETTINGS = {*_SECTION_OF.values(), *keys_with(Trait.FRAME), *keys_with(Trait.PROSE)}
_NOT_SETTINGS |= {"tables", "disable", "exclude_modules", "incompatible", "needs", "known_flaws"}


class Addition(NamedTuple):
    """Something that the author added or changed. Copies of a card are one addition."""

    kind: Kind
    id: str
    where: Location

    def __str__(self) -> str:
        return f"the {self.kind} '{self.id}'"


def own_parts(ruleset: Ruleset, players: int) -> list[Part]:
    """What lies over the built-in ruleset that is extended; for a built-in one, what lies over its parent."""
    stack, parts = stack_of(ruleset), program_for(ruleset, players).merged.parts

    def over(chain: list[Layer]) -> list[Part]:
        inherited = layers_for(replace(stack, chain=chain, added_modules=[]), players)
        return [part for part in parts if part.layer not in inherited and not part.layer.is_base_or_edition]

    built_in = list(takewhile(lambda layer: layer.is_built_in, stack.chain))
    return over(built_in) or over(built_in[:-1] or built_in)


def additions_of(ruleset: Ruleset, players: int) -> list[Addition]:
    program, parts = program_for(ruleset, players), own_parts(ruleset, players)
    found = [
        *_rules_and_actions(program, parts),
        *_plants_and_cards(program, parts),
        *_regions(program, parts),
        *(setting for part in parts for setting in _settings(part.data)),
    ]
    return list({(addition.kind, addition.id): addition for addition in found}.values())


def _rules_and_actions(program: Program, parts: list[Part]) -> Iterator[Addition]:
    levels = {part.level for part in parts}
    yield from (Addition("rule", rule.name, rule.where) for rule in program.merged.rules if rule.level in levels)
    for action in program.compiled.actions:
        if any(action.rule.name in part.data.get("actions", ()) for part in parts):
            yield Addition("action", action.rule.name, action.rule.where)


def _plants_and_cards(program: Program, parts: list[Part]) -> Iterator[Addition]:
    inherited = {part.data.where.file for part in program.merged.parts} - {part.data.where.file for part in parts}
    kinds: tuple[Kind, ...] = ("plant", "card")
    for kind in kinds:
        for name, entry in program.merged.data.get(_SECTION_OF[kind], {}).items():
            if entry.where.file not in inherited:
                yield Addition(kind, name, entry.where)


def _regions(program: Program, parts: list[Part]) -> Iterator[Addition]:
    """All the regions of a map of the author's own; otherwise those that a rule or an amendment names."""
    game_map = program.merged.game_map
    has_own_map = any("map" in part.data for part in parts)
    named = {name for part in parts for key in keys_with(Trait.PLACES) for name in part.data.get(key, ())}
    named.update(*(facts(entry["rule"]).quoted for part in parts for entry in part.data.get("rules", {}).values()))
    named.update(city.region for city in game_map.cities if city.name in named)
    for region in game_map.regions:
        if has_own_map or region.name in named:
            yield Addition("region", region.name, region.where)


def _settings(data: Map) -> Iterator[Addition]:
    for place, name in enumerate(data.get("disable", ())):
        yield Addition("disabled rule", name, data["disable"].at(place))
    for name, entry in data.get("tables", {}).items():
        if "says" not in entry:  # a new table does nothing but through the rules that read it
            yield Addition("setting", name, data["tables"].key_at(name))
    yield from (Addition("setting", key, data.key_at(key)) for key in data if key not in _NOT_SETTINGS)


def without(ruleset: Ruleset, players: int, addition: Addition) -> Ruleset | None:
    """The ruleset less the addition and the rules that rest on it; None if what is left does not load."""
    if addition.kind in ("region", "ruleset"):
        return None
    copies = {part.layer: replace(part.layer, data=deepcopy(part.layer.data)) for part in own_parts(ruleset, players)}
    parts = [part for layer in copies.values() for part in layer.parts]
    names = {addition.id} if addition.kind in _SECTION_OF else set()
    if addition.kind == "rule":
        entries = [part["rules"][addition.id] for part in parts if addition.id in part.get("rules", ())]
        # What a replacement declares, the rule that it replaced is taken to declare too.
        names = {name for entry in entries if not entry.get("replace") for name in facts(entry["rule"]).declares}
    removed = [_take_out(part, addition) for part in parts]
    if not any(removed):  # it comes from a spreadsheet
        return None
    _take_out_users(parts, names)
    try:
        program_for(lesser := Ruleset(_with_layers(stack_of(ruleset), copies)), players)
    except RulesetError:
        return None
    return lesser


def _take_out(part: Map, addition: Addition) -> bool:
    """Remove the addition from a part of a file, and return whether it was there."""
    if addition.kind == "disabled rule":
        if was_there := addition.id in part.get("disable", ()):
            part["disable"].remove(addition.id)
        return was_there
    holders = [part, part.get("tables")] if addition.kind == "setting" else [part.get(_SECTION_OF[addition.kind])]
    removed = [holder.pop(addition.id) for holder in holders if isinstance(holder, Map) and addition.id in holder]
    return bool(removed)


def _take_out_users(parts: list[Map], names: set[str]) -> None:
    """Remove the rules and actions that mention these names, and then those that mention what they gave a name to."""
    while names:
        gone: set[str] = set()
        for part in parts:
            for name, entry in list(part.get("rules", {}).items()):
                if names & facts(entry["rule"]).names:
                    gone |= facts(part["rules"].pop(name)["rule"]).declares
            for name, entry in list(part.get("actions", {}).items()):
                if any(names & facts(str(options)).names for options in entry.get("takes", {}).values()):
                    del part["actions"][name]
                    gone.add(name)
        names = gone


def _with_layers(stack: Stack, copies: dict[Layer, Layer]) -> Stack:
    return replace(
        stack,
        chain=[copies.get(layer, layer) for layer in stack.chain],
        added_modules=[copies.get(layer, layer) for layer in stack.added_modules],
        modules={where: copies.get(layer, layer) for where, layer in stack.modules.items()},
    )
