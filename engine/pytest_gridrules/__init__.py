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
    if file_path.suffix.lower() not in (".yaml", ".yml") or not _may_be_ours(file_path):
        return None
    from gridrules.conformance.pytest_items import collector_for

    return collector_for(file_path, parent)


if not hasattr(pytest, "version_tuple"):  # before version 7, pytest refuses to start if a hook takes `file_path`
    del pytest_collect_file


def _may_be_ours(path: Path) -> bool:
    text = _start_of(path)
    keys = set(_TOP_LEVEL_KEY.findall(text))
    if not _NUMBERED_FORMAT.search(text):
        keys.discard("format")
    if len(keys & _RECORD_KEYS) >= 3 and keys & {"ruleset", "play"}:
        return True
    return "format" in keys and not keys.isdisjoint(["extends", "rules"])


def _start_of(path: Path) -> str:
    try:
        with path.open("rb") as stream:
            start = stream.read(_BYTES_READ)
    except OSError:
        return ""
    wide = start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return start.decode("utf-16" if wide else "utf-8-sig", errors="replace")
