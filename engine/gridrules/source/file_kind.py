"""What a YAML file is meant to be, even if it has mistakes. Nothing else decides this."""

from __future__ import annotations

import re
from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path
from typing import Any

from gridrules.source.diagnostics import RulesetError, nearest
from gridrules.source.files import read_bytes
from gridrules.source.yaml_reader import read_yaml_documents

SCENARIO_FOLDER = "scenarios"
# Kept with the scenarios, but not one of them: why some mutants cannot be caught.
SURVIVORS_FILE = "survivors.yaml"
# Likewise: what a ruleset changes on purpose. The name starts with that of the ruleset's file.
ACCEPTED_SUFFIX = ".accepted.yaml"

_RECORD_KEYS = frozenset(["ruleset", "play", "given"])
_SAVED_GAME_KEYS = frozenset(["seed", "fingerprint"])
_RECORD_AND_MODULE_KEYS = frozenset(["format", "name", "about", "players", "modules", "deal"])
_MAP_KEYS = frozenset(["format", "name", "credit", "drawing", "regions", "cities"])
_CITY_POSITION_KEYS = frozenset(["region", "lat", "lon", "x", "y"])
_KEY_AT_LINE_START = re.compile(rb"""^(?:\xef\xbb\xbf)?["']?(\w+)["']? *:""", re.MULTILINE)


class FileKind(StrEnum):
    RULESET = "ruleset"
    MODULE = "module"
    MAP = "map"
    RECORD = "record"  # a saved game or a scenario
    ACCEPTED = "accepted outcomes"
    OTHER = "other"  # not one of ours
    UNREADABLE = "unreadable"  # reading it says why


def kind_of(data: Mapping[str, Any]) -> FileKind:
    """The kind of a file that holds this data."""
    keys = data.keys()
    if "extends" in keys:
        is_scenario = keys & _RECORD_KEYS and _names_players(data)  # with `extends` written for `ruleset`
        return FileKind.RECORD if is_scenario else FileKind.RULESET
    if keys & _RECORD_KEYS:
        return FileKind.RECORD
    if "links" in keys:
        return FileKind.MAP
    if keys & _SAVED_GAME_KEYS or _names_players(data) or isinstance(data.get("deal"), dict):
        return FileKind.RECORD
    if _is_map_without_links(data):
        return FileKind.MAP
    if "format" not in keys:
        return FileKind.OTHER
    if "accepted" in keys:
        return FileKind.ACCEPTED
    if "map" in keys or nearest("extends", keys):  # `extends` is forgotten or misspelt
        return FileKind.RULESET
    return FileKind.MODULE


def kind_of_file(path: Path) -> FileKind:
    """The kind of a file, by its first document. It never raises."""
    if _kind_by_line_starts(path) is FileKind.RECORD:  # records are many and long, so they are not parsed twice
        return FileKind.RECORD
    try:
        data = read_yaml_documents(path)[0]
    except RulesetError:
        return FileKind.UNREADABLE
    kind = kind_of(data)
    says_too_little = kind is FileKind.OTHER or (kind is FileKind.MODULE and data.keys() <= _RECORD_AND_MODULE_KEYS)
    return FileKind.RECORD if says_too_little and path.parent.name == SCENARIO_FOLDER else kind


def apparent_kind(path: Path) -> FileKind:
    """As `kind_of_file`, for lists of files: it seldom parses one, and a file with broken YAML keeps its kind."""
    if is_note_on_scenarios(path.name):
        return FileKind.OTHER
    return _kind_by_line_starts(path) or kind_of_file(path)


def is_note_on_scenarios(name: str) -> bool:
    """Whether a file of this name lies among scenarios without being one."""
    return name == SURVIVORS_FILE or name.endswith(ACCEPTED_SUFFIX)


def _kind_by_line_starts(path: Path) -> FileKind | None:
    """None if no line starts with a key, as in JSON or UTF-16."""
    try:
        keys = _KEY_AT_LINE_START.findall(read_bytes(path))
    except RulesetError:
        return None
    return kind_of({key.decode(): {} if key == b"cities" else None for key in keys}) if keys else None


def _names_players(data: Mapping[str, Any]) -> bool:
    """A record names its players, where a ruleset gives their number."""
    players = data.get("players")
    return isinstance(players, list) and any(not str(player)[:1].isdigit() for player in players)


def _is_map_without_links(data: Mapping[str, Any]) -> bool:
    """A module has `cities` too, but it only gives slots and attributes to cities that a map has placed."""
    if "cities" not in data:
        return False
    cities = data["cities"]
    if not isinstance(cities, dict):  # a spreadsheet's name
        return data.keys() <= _MAP_KEYS
    if data.keys() & {"credit", "drawing"}:
        return data.keys() <= _MAP_KEYS
    places_cities = any(
        not city or (isinstance(city, dict) and city.keys() & _CITY_POSITION_KEYS) for city in cities.values()
    )
    return places_cities and data.keys().isdisjoint(["attributes", "rules", "map"])
