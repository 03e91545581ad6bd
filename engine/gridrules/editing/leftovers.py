"""Where a name may stand that the index of mentions cannot see: in what has a mistake, or is not in use.

Nothing that is found here is changed, since only loading could tell what a word means.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from gridrules.editing.project import Project
from gridrules.language.rule_facts import facts
from gridrules.source.diagnostics import RulesetError
from gridrules.source.encoding import decode, nfc
from gridrules.source.files import read_bytes
from gridrules.source.located import Map, within


def rules_that_may_say(project: Project, name: str) -> list[Path]:
    """The files in which rules or figures that were not compiled have this word."""
    in_parts = [Path(data.where.file) for data, texts in _unused_parts(project) if _says(texts, name)]
    return files_that_say(project.unread_rulesets, name) + in_parts


def files_that_say(files: Iterable[Path], name: str) -> list[Path]:
    found = []
    for path in files:
        with suppress(RulesetError):
            if _says([nfc(decode(read_bytes(path), str(path)))], name):
                found.append(path)
    return found


def _says(texts: Iterable[str], name: str) -> bool:
    word = re.compile(rf"(?<![\w-]){re.escape(name)}(?![\w-])")
    return any(map(word.search, texts))


def _unused_parts(project: Project) -> Iterator[tuple[Map, list[str]]]:
    """Each part of a layer, with the words in it that no program was compiled from."""
    merged = [program.merged for program in project.programs]
    used = {_place_of(part.data) for found in merged for part in found.parts}
    rules_in_force = {rule.text for found in merged for rule in found.rules}
    for layer in project.layers:
        for data in layer.parts:
            if _place_of(data) in used:
                rules = (rule["rule"] for rule in data.get("rules", {}).values())
                yield data, [name for text in rules if text not in rules_in_force for name in facts(text).names]
            elif not layer.is_built_in:
                keys = [key for inner in within(data) if isinstance(inner, Map) for key in inner]
                yield data, keys + [str(inner) for inner in within(data) if not isinstance(inner, dict | list)]


def _place_of(data: Map) -> tuple[str, int, int]:
    return os.path.realpath(data.where.file), data.where.line, data.where.column
