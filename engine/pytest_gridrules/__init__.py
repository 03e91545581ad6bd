"""The pytest plugin: collects gridrules scenarios and rulesets as tests.

pytest loads it in every project, so it stands outside the package, and imports none of it until a file's top-level
keys suggest that it is one of ours. What the file really is, the engine says.
"""

from __future__ import annotations

import codecs
import re
from pathlib import Path

import pytest

_TOP_LEVEL_KEY = re.compile(r"^(\w+) *:(?:\s|$)", re.MULTILINE)
_NUMBERED_FORMAT = re.compile(r"^format *: +[0-9]+\s", re.MULTILINE)
_RECORD_KEYS = frozenset(["format", "ruleset", "players", "given", "play"])
_BYTES_READ = 100_000


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if not (_is_yaml(file_path) and _may_be_ours(file_path)):
        return None
    from gridrules.conformance.pytest_items import collector_for

    return collector_for(file_path, parent)


if not hasattr(pytest, "version_tuple"):  # before version 7, pytest refuses to start if a hook takes `file_path`
    del pytest_collect_file


def _may_be_ours(path: Path) -> bool:
    keys = _keys_in(path)
    if _suggest_a_record(keys):
        return True
    if "format" not in keys:
        return False
    # A module need have no rules. Then it is known by the scenarios beside it.
    beside = filter(_is_yaml, (path.parent / "scenarios").rglob("*"))
    return not keys.isdisjoint(["extends", "rules"]) or any(_suggest_a_record(_keys_in(file)) for file in beside)


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")


def _suggest_a_record(keys: set[str]) -> bool:
    return len(keys & _RECORD_KEYS) >= 3 and not keys.isdisjoint(["ruleset", "play"])


def _keys_in(path: Path) -> set[str]:
    """The file's top-level keys. `format` counts only if it is a number, as ours is."""
    text = _start_of(path)
    keys = set(_TOP_LEVEL_KEY.findall(text))
    return keys if _NUMBERED_FORMAT.search(text) else keys - {"format"}


def _start_of(path: Path) -> str:
    try:
        with path.open("rb") as stream:
            start = stream.read(_BYTES_READ)
    except OSError:
        return ""
    wide = start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return start.decode("utf-16" if wide else "utf-8-sig", errors="replace")
