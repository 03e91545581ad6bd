"""Tells what `check` was given: a ruleset, a map or a module. A module is checked on a board that suits it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from gridrules.maps.checks import check_map
from gridrules.maps.loading import builtin_maps, load_map
from gridrules.ruleset.checks import Findings, examine, has_errors
from gridrules.ruleset.layers import LAYER_FILE, built_in_layer, built_in_names, is_path
from gridrules.source.diagnostics import RulesetError, nearest
from gridrules.source.files import read_bytes
from gridrules.source.located import Map
from gridrules.source.sheets.spreadsheet import TABLE_SUFFIXES
from gridrules.source.yaml_reader import read_yaml


class Subject(NamedTuple):
    """What was checked. `ruleset` and `modules` are as `load` would take them."""

    kind: Literal["ruleset", "module", "map"]
    ruleset: str | None
    modules: tuple[str, ...]
    findings: Findings


def examine_subject(name: str, modules: Sequence[str] = (), edition: str | None = None) -> Subject:
    if not is_path(name) and _peek(f"{name}/{LAYER_FILE}"):  # a module in a folder of its own
        name = str(Path(name) / LAYER_FILE)
    if name == "base":  # it is whole only with an edition
        name = built_in_names("editions")[-1]
    data = _peek(name)
    is_map = "links" in data or ("cities" in data and data.keys() <= {"format", "name", "credit", "regions", "cities"})
    if (is_map and "extends" not in data) or name.lower().endswith(TABLE_SUFFIXES):
        return _map(name)
    if name in built_in_names("modules"):
        return _module(name, built_in_layer("modules", name).data, modules, edition)
    if data and {"extends", "map", "play", "ruleset"}.isdisjoint(data) and not _misspells_extends(data):
        return _module(name, data, modules, edition)
    return Subject("ruleset", name, tuple(modules), examine(name, modules, edition))


def _peek(name: str) -> Map:
    """A file's data; nothing if it is plainly a ruleset, or cannot be read, which checking it will explain."""
    try:
        return read_yaml(Path(name)) if is_path(name) and b"\nextends:" not in read_bytes(Path(name)) else Map()
    except RulesetError:
        return Map()


def _misspells_extends(data: Map) -> bool:
    return nearest("extends", data) is not None


def _map(name: str) -> Subject:
    try:
        found = check_map(load_map(name))
    except RulesetError as problem:
        found = list(problem.diagnostics)
    return Subject("map", None, (), Findings(found))


def _module(name: str, data: Map, modules: Sequence[str], edition: str | None) -> Subject:
    """On the newest edition that it fits; if it fits none, the newest tells why."""
    board, tried = _board_for(data), []
    for each in [edition] if edition else reversed(built_in_names("editions")):
        host, added = f"{each}/{board}", (name, *modules)
        tried.append(Subject("module", host, added, examine(host, added)))
        if not has_errors(tried[-1].findings.diagnostics):
            return tried[-1]
    return tried[0]


def _board_for(module: Map) -> str:
    """The board with most of the cities that the module names, and then with the least of its own."""
    quoted = set(re.findall(r"""(?=["']([^"'\\]+)["'])""", repr(module)))

    def fit(board: str) -> tuple[int, int]:
        data = built_in_layer("boards", board).data
        cities = load_map(data["map"]).cities if data.get("map") in builtin_maps() else ()
        changes = [value for key, value in data.items() if key not in ("about", "facts")]
        return sum(city.name in quoted for city in cities), -len(repr(changes))

    return max(built_in_names("boards"), key=fit)
