"""Reads each ruleset and scenario file once, however many tests need it."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from gridrules.conformance.inheritance.accepted import AcceptedOutcome, accepted_file, read_accepted
from gridrules.conformance.scenarios.discovery import records_under
from gridrules.game.inspection import stack_of
from gridrules.game.moves import IllegalMove, Move
from gridrules.game.records.reader import Record
from gridrules.game.ruleset import Ruleset
from gridrules.maps.game_map import GameMap
from gridrules.model.naming import UnknownName, look_up
from gridrules.ruleset.former_names import aliases_of, map_with_shown_names
from gridrules.ruleset.layers import Layer, is_path, read_stack
from gridrules.ruleset.merging import NO_MAP
from gridrules.ruleset.parts import Part, parts_for
from gridrules.source.diagnostics import RulesetError
from gridrules.source.located import NOWHERE, Location, within

_built_in_records = cache(records_under)


class FileCache:
    def __init__(self) -> None:
        self._by_name: dict[object, Ruleset] = {}
        self._by_files: dict[object, Ruleset] = {}
        self._folders: dict[Path, list[Record | RulesetError]] = {}
        self._names_places: dict[Location, bool] = {}
        self._accepted: dict[Path, list[AcceptedOutcome]] = {}

    def ruleset(self, name: str, modules: Sequence[str] = (), edition: str | None = None) -> Ruleset:
        return self._load(name, NOWHERE, [(module, NOWHERE) for module in modules], edition)

    def home(self, record: Record, modules: Sequence[str] = (), edition: str | None = None) -> Ruleset:
        """The ruleset that the record names, with any further modules and on any other edition."""
        data, added = record.data, [(name, NOWHERE) for name in modules]
        edition = edition or data.get("edition") or only_edition(record)
        return self._load(data["ruleset"], data.at("ruleset"), record.modules + added, edition)

    def _load(self, name: str, where: Location, modules: list[tuple[str, Location]], edition: str | None) -> Ruleset:
        # A relative name means the same only from the same folder.
        key = (edition, *((text, os.path.dirname(at.file)) for text, at in [(name, where), *modules]))  # noqa: PTH120
        if key not in self._by_name:
            stack = read_stack(name, modules, edition, where)
            files = tuple(dict.fromkeys(layer.absolute_path for layer in [*stack.chain, *stack.added_modules]))
            if files not in self._by_files:
                self._by_files[files] = Ruleset(stack)
            self._by_name[key] = self._by_files[files]
        return self._by_name[key]

    def scenarios(self, layer: Layer) -> list[Record | RulesetError]:
        """What lies in the layer's folder of scenarios, less those of another ruleset file beside it."""
        folder = layer.scenario_folder
        if folder not in self._folders:
            self._folders[folder] = _built_in_records(folder) if layer.is_built_in else records_under(folder)
        if layer.is_built_in:
            return self._folders[folder]
        return [
            record
            for record in self._folders[folder]
            if isinstance(record, RulesetError) or owner_of(record, layer) in (None, layer.absolute_path)
        ]

    def accepted(self, layer: Layer) -> list[AcceptedOutcome]:
        """The entries of the layer's file of accepted outcomes."""
        if layer.absolute_path not in self._accepted:
            self._accepted[layer.absolute_path] = read_accepted(accepted_file(layer))
        return self._accepted[layer.absolute_path]

    def names_places(self, record: Record) -> bool:
        """Whether the record names a city or a region of its own map."""
        if record.where not in self._names_places:
            game_map = map_of(self.home(record), record.player_count)
            places = dict.fromkeys([name for city in game_map.cities for name in (city.name, city.region)], 0)
            words = _words([record.data.get(key) for key in ("deal", "given", "play")])
            self._names_places[record.where] = "regions" in words or any(
                word in places or _goes_to(word, places) for word in words.difference(record.data["players"])
            )
        return self._names_places[record.where]


@lru_cache(maxsize=256)
def parts_of(ruleset: Ruleset, players: int) -> list[Part]:
    return parts_for(stack_of(ruleset), players)


def map_of(ruleset: Ruleset, players: int) -> GameMap:
    """Found without compiling any rules."""
    stack, parts = stack_of(ruleset), parts_of(ruleset, players)
    named = [part.data.at("map") for part in parts if "map" in part.data]
    return map_with_shown_names(stack.maps[named[-1]], aliases_of(stack, parts, [])) if named else NO_MAP


def with_names_of(home: Ruleset, ruleset: Ruleset) -> Ruleset:
    """The ruleset, showing things by the names that a scenario written for `home` knows."""
    known = {layer.absolute_path for layer in stack_of(home).layers}
    renaming = {layer.absolute_path for layer in stack_of(ruleset).layers if "renamed" in layer.data}
    return ruleset if renaming <= known else _named_by(ruleset, frozenset(renaming & known))


@lru_cache(maxsize=16)
def _named_by(ruleset: Ruleset, layers: frozenset[Path]) -> Ruleset:
    return Ruleset(replace(stack_of(ruleset), naming_layers=layers))


def only_edition(record: Record) -> str | None:
    edition: str | None = record.data.get("when", {}).get("edition")
    return edition


def owner_of(record: Record, layer: Layer) -> Path | None:
    """The last file that the record names in the layer's own folder."""
    names = [record.data["ruleset"], *record.data.get("modules", ())]
    files = [name if is_path(name) else f"{name}/ruleset.yaml" for name in names if "\0" not in name]
    paths = [Path(os.path.realpath(Path(record.where.file).parent / name.replace("\\", "/"))) for name in files]
    beside = [path for path in paths if path.parent == layer.absolute_path.parent and os.path.isfile(path)]  # noqa: PTH113
    return beside[-1] if beside else None


def _words(value: Any) -> set[str]:
    """Every key and text inside the value."""
    keys = {key for inner in within(value) if isinstance(inner, dict) for key in inner}
    return keys | {inner for inner in within(value) if isinstance(inner, str)}


def _goes_to(text: str, places: dict[Any, int]) -> bool:
    """Whether the text is a move that builds, or that chooses one of the places."""
    if text.partition(" ")[0].lower() not in ("build", "choose"):
        return False
    try:
        move = Move.parse(text)
        if move.verb == "choose":
            look_up(places, "city", move.what)
    except (IllegalMove, UnknownName):
        return False
    return True
