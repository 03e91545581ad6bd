"""Tells what `check` was given: a ruleset, a map or a module. A module is checked on a board that suits it."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Literal, NamedTuple

from gridrules.language.rule_facts import facts
from gridrules.maps.checks import check_map
from gridrules.maps.loading import builtin_maps, load_map
from gridrules.ruleset.checks import Findings, examine, has_errors
from gridrules.ruleset.layers import (
    LAYER_FILE,
    MAX_VALUES,
    built_in_layer,
    built_in_names,
    editions_newest_first,
    is_path,
    newest_edition,
)
from gridrules.source.diagnostics import RulesetError
from gridrules.source.file_kind import FileKind, kind_of_file
from gridrules.source.located import Map, within
from gridrules.source.sheets.spreadsheet import TABLE_SUFFIXES
from gridrules.source.yaml_reader import read_yaml


class Subject(NamedTuple):
    """What was checked. `ruleset` and `modules` are as `load` would take them."""

    kind: Literal["ruleset", "module", "map"]
    ruleset: str | None
    modules: tuple[str, ...]
    findings: Findings


def examine_subject(name: str, modules: Sequence[str] = (), edition: str | None = None) -> Subject:
    in_folder = Path(name) / LAYER_FILE
    if not is_path(name) and kind_of_file(in_folder) not in (FileKind.RULESET, FileKind.UNREADABLE):
        name = str(in_folder)
    if name == "base":  # it is whole only with an edition
        name = newest_edition()
    kind = kind_of_file(Path(name)) if is_path(name) else None
    if kind is FileKind.MAP or name.lower().endswith(TABLE_SUFFIXES):
        return _map(name)
    if name in built_in_names("modules"):
        return _module(name, built_in_layer("modules", name).data, modules, edition)
    if kind in (FileKind.MODULE, FileKind.ACCEPTED, FileKind.OTHER):
        with suppress(RulesetError):  # checking it as a ruleset says why it cannot be read
            return _module(name, read_yaml(Path(name)), modules, edition)
    return Subject("ruleset", name, tuple(modules), examine(name, modules, edition))


def _map(name: str) -> Subject:
    try:
        found = check_map(load_map(name))
    except RulesetError as problem:
        found = list(problem.diagnostics)
    return Subject("map", None, (), Findings(found))


def _module(name: str, data: Map, modules: Sequence[str], edition: str | None) -> Subject:
    """Check a module on the newest edition that it fits; if it fits none, the newest tells why."""
    board, tried = _board_for(data), []
    editions = [edition] if edition else editions_newest_first()
    for candidate in editions:
        host, added = f"{candidate}/{board}", (name, *modules)
        tried.append(Subject("module", host, added, examine(host, added)))
        if not has_errors(tried[-1].findings.diagnostics):
            return tried[-1]
    return tried[0]


def _board_for(module: Map) -> str:
    """The board with most of the cities that the module names, and then with the least of its own."""
    named: set[str] = set()
    for value in islice(within(module), MAX_VALUES):
        if isinstance(value, dict):
            named.update(value)
        elif isinstance(value, str):
            named |= {value, *facts(value).quoted}

    def fit(board: str) -> tuple[int, int]:
        data = built_in_layer("boards", board).data
        cities = load_map(data["map"]).cities if data.get("map") in builtin_maps() else ()
        changes = [value for key, value in data.items() if key not in ("about", "facts")]
        return sum(city.name in named for city in cities), -len(repr(changes))

    return max(built_in_names("boards"), key=fit)
