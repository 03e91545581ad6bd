"""Tells records from rulesets, maps and other people's YAML, and finds them in folders."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from gridrules.ruleset.layers import is_path
from gridrules.source.diagnostics import RulesetError, error
from gridrules.source.files import read_bytes
from gridrules.source.located import Location
from gridrules.source.yaml_reader import read_yaml_documents

Kind = Literal["record", "ruleset", "map", "other"]

SCENARIO_FOLDER = "scenarios"
# Kept with the scenarios, but not one of them: why some mutants cannot be caught.
SURVIVORS_FILE = "survivors.yaml"
# Likewise: what a ruleset changes on purpose. The name starts with that of the ruleset's file.
ACCEPTED_SUFFIX = ".accepted.yaml"

_ONLY_IN_RECORDS = frozenset(["ruleset", "play", "given", "seed", "fingerprint"])
_IN_BOTH = frozenset(["format", "name", "about", "players", "modules", "deal"])
_PLAINLY_A_RECORD = re.compile(rb"^(?:ruleset|play|given) *:", re.MULTILINE)


def kind_of(path: Path) -> Kind:
    """What a file is meant to be. One that cannot be read counts as a record, so that running it says why."""
    try:
        if _PLAINLY_A_RECORD.search(read_bytes(path)):
            return "record"
        first = read_yaml_documents(path)[0]
    except RulesetError:
        return "record"
    keys = first.keys()
    if "extends" in keys:
        return "ruleset"
    if keys & _ONLY_IN_RECORDS or isinstance(first.get("deal"), dict) or _names_players(first.get("players")):
        return "record"
    if "links" in keys or ("cities" in keys and not keys & {"attributes", "rules", "map"}):
        return "map"
    if "format" in keys:
        return "ruleset" if keys - _IN_BOTH else "record"
    return "record" if path.parent.name == SCENARIO_FOLDER else "other"


def _names_players(players: object) -> bool:
    return isinstance(players, list) and any(not str(each)[:1].isdigit() for each in players)


def yaml_files(folder: Path) -> Iterator[Path]:
    """In a fixed order. Hidden folders and virtual environments are left out."""

    def refuse(problem: OSError) -> None:
        message = f"the folder cannot be read: {str(problem.strerror).lower()}"
        raise error("unreadable-file", message, Location(str(problem.filename)))

    for parent, folders, files in os.walk(folder, onerror=refuse):
        folders[:] = sorted(
            name for name in folders if not name.startswith(".") and not Path(parent, name, "pyvenv.cfg").exists()
        )
        for name in sorted(files):
            if (
                is_path(name)
                and not name.startswith(".")
                and name != SURVIVORS_FILE
                and not name.endswith(ACCEPTED_SUFFIX)
            ):
                yield Path(parent, name)
