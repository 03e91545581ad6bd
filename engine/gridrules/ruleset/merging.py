"""Lays the layers over each other for one player count. Every merged value keeps its place in its file."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from gridrules.language.syntax import Rule
from gridrules.maps.city_slots import with_slots_left_to_rules
from gridrules.maps.game_map import GameMap
from gridrules.ruleset.former_names import (
    Aliases,
    aliases_of,
    map_with_shown_names,
    renaming_problems,
    with_shown_names,
)
from gridrules.ruleset.layers import Layer, Stack
from gridrules.ruleset.parts import Part, incompatibilities, parts_for
from gridrules.ruleset.plant_sheets import plants_from_sheet
from gridrules.ruleset.quoted_figures import fill_in_figures
from gridrules.ruleset.rule_order import gather_rules
from gridrules.ruleset.sections import Trait, keys_with
from gridrules.ruleset.spans import span_of
from gridrules.ruleset.tables import FigureTable, gather_tables
from gridrules.source.diagnostics import Diagnostic, RulesetError, error, suggest
from gridrules.source.located import Location, Map

REMOVE = "remove"
MAX_SPACES = 200
MERGED_KEYS = keys_with(Trait.MERGED)
NO_MAP = GameMap("no map", (), (), ())


@dataclass(frozen=True)
class Merged:
    """A ruleset at one player count, before any name is resolved."""

    players: int
    parts: tuple[Part, ...]
    data: Map
    game_map: GameMap
    tables: dict[str, FigureTable]
    rules: tuple[Rule, ...]
    disabled: tuple[Rule, ...]
    # Keys that a layer removed, which what it inherited may still mention.
    removed: frozenset[str]
    # Each key that a later layer changed or removed, with its old and its new place.
    replaced: tuple[tuple[str, Location, Location], ...]
    problems: tuple[Diagnostic, ...]
    aliases: Aliases
    # Each map that a layer names, as its file has it.
    written_maps: tuple[GameMap, ...]

    @property
    def known_flaws(self) -> dict[str, str]:
        """The reason for each flaw that some layer acknowledges, by its diagnostic's code."""
        return {code: reason for part in self.parts for code, reason in part.data.get("known_flaws", {}).items()}

    def layer_at(self, level: int) -> Layer:
        return next(part.layer for part in self.parts if part.level == level)

    def level_of(self, where: Location) -> int:
        """The level of the layer that holds this place; the last one for a spreadsheet."""
        holders = (part.level for part in self.parts if part.data.where.file == where.file)
        return next(holders, self.parts[-1].level)


class _Changes(NamedTuple):
    removed: set[str]
    replaced: list[tuple[str, Location, Location]]


def merge(stack: Stack, players: int) -> Merged:
    parts = parts_for(stack, players)
    problems = incompatibilities(parts)
    aliases = aliases_of(stack, parts, problems)
    data, changes = Map(parts[-1].data.where), _Changes(set(), [])
    for part in parts:
        own = Map(part.data.where)
        for key in (key for key in MERGED_KEYS if key in part.data):
            value, at = part.data[key], part.data.at(key)
            if at in stack.sheets:
                value, columns = plants_from_sheet(stack.sheets[at], at)
                data = _overlay(data, columns, (), changes, problems)
            own.put(key, value, part.data.key_at(key), at)
        data = _overlay(data, with_shown_names(own, aliases), (), changes, problems)
    rules, disabled = gather_rules(stack, parts, problems)
    problems += _unmet_needs(parts, rules)
    tables = gather_tables(stack, parts, problems)
    rules = fill_in_figures(rules, data, tables)
    written_maps = tuple(stack.maps[part.data.at("map")] for part in parts if "map" in part.data)
    game_map = map_with_shown_names(written_maps[-1], aliases) if written_maps else NO_MAP
    if mistakes := list(renaming_problems(parts, data, game_map, aliases)):
        raise RulesetError(mistakes)  # two cities of one name cannot even be numbered
    changes.removed.update([name for name, now in aliases.get("fuel", {}).items() if now in changes.removed])
    game_map = with_slots_left_to_rules(game_map, (rule.text for rule in rules))
    return Merged(
        players,
        tuple(parts),
        data,
        game_map,
        tables,
        tuple(rules),
        tuple(disabled),
        frozenset(changes.removed),
        tuple(changes.replaced),
        tuple(problems),
        aliases,
        written_maps,
    )


def _unmet_needs(parts: list[Part], rules: list[Rule]) -> Iterator[Diagnostic]:
    """Each rule that a layer `needs` and that is not in force. A replaced one may have lost what was needed."""
    replaced = {name for part in parts for name, rule in part.data.get("rules", {}).items() if rule.get("replace")}
    in_force = {rule.name for rule in rules} - replaced
    for part in parts:
        for name, reason in part.data.get("needs", {}).items():
            if name not in in_force:
                message = f"'{part.layer.id}' needs the rule '{name}', which is not in force here: {reason}"
                where = part.data["needs"].key_at(name)
                yield Diagnostic("incompatible", message, where, "leave the module out", names=(part.layer.id, name))


def _overlay(under: Map, over: Map, path: tuple[str, ...], changes: _Changes, problems: list[Diagnostic]) -> Map:
    merged = Map(over.where)
    merged.update(under)
    merged.places.update(under.places)
    seen: dict[str, Location] = {}
    for written, value in over.items():
        key_at = over.key_at(written)
        for key in _keys(written, path, key_at, problems):
            if seen.setdefault(key, key_at) != key_at:
                message = f"{key} is given twice; the other is on line {seen[key].line}"
                problems.append(Diagnostic("duplicate-key", message, key_at, "keep one of them"))
            if key in merged and not isinstance(value, Map) and merged[key] != value:
                changes.replaced.append((": ".join([*path, key]), merged.at(key), over.at(written)))
            if value == REMOVE and path:
                if merged.pop(key, None) is None:
                    hint = suggest(key, under, "inherited here") or "nothing is inherited here"
                    message = f"there is no '{key}' to remove"
                    problems.append(Diagnostic("unknown-key", message, key_at, hint, names=(key,)))
                changes.removed.add(key)
            elif isinstance(value, Map):
                below = merged[key] if isinstance(merged.get(key), Map) else Map()
                # A name belongs to the layer that first gave it, however later ones amend it.
                first_at = merged.key_at(key) if key in merged else key_at
                merged.put(key, _overlay(below, value, (*path, key), changes, problems), first_at, over.at(written))
            else:
                merged.put(key, value, key_at, over.at(written))
        if _is_track(path) and len(merged) > MAX_SPACES:
            raise error("too-large", f"a track may have at most {MAX_SPACES} prices", key_at)
    return merged


def _is_track(path: tuple[str, ...]) -> bool:
    match path:
        case ("fuel_markets", _, "tracks", _) | ("counters", _, "prices"):
            return True
    return False


def _keys(written: str, path: tuple[str, ...], where: Location, problems: list[Diagnostic]) -> list[str]:
    """A key as it merges: plant `03` is plant 3, and the prices `1-8` of a track are eight keys."""
    if path == ("plants",):
        return [str(int(written)) if written.isdigit() else written]
    if _is_track(path):
        prices = span_of(written)
        if not prices or len(prices) > MAX_SPACES:
            message = f"'{written}' is not a range of 1 to {MAX_SPACES} prices, lowest first"
            problems.append(Diagnostic("bad-value", message, where, "write a range such as 1-8"))
            return []
        return [str(price) for price in prices]
    return [written]
