"""The pytest plugin: collects gridrules scenarios and rulesets as tests.

pytest loads it in every project, so it stands outside the package, imports none of it until it meets one of
our files, and knows those by their top-level keys without parsing anybody's YAML.
"""

from __future__ import annotations

import codecs
import re
from pathlib import Path

import pytest

_TOP_LEVEL_KEY = re.compile(r"^(\w+) *:(?:\s|$)", re.MULTILINE)
_RECORD_KEYS = frozenset(["format", "ruleset", "players", "given", "play"])
_BYTES_READ = 100_000


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix.lower() not in (".yaml", ".yml"):
        return None
    keys = _top_level_keys(file_path)
    has_scenarios = (file_path.parent / "scenarios").is_dir()
    if len(keys & _RECORD_KEYS) >= 3 and keys & {"ruleset", "play"}:
        from gridrules.conformance.pytest_items import RecordFile

        return RecordFile.from_parent(parent, path=file_path)
    is_ruleset = "format" in keys and keys & {"extends", "rules"} and has_scenarios
    if is_ruleset or ({"format", "extends"} <= keys and file_path.name == "ruleset.yaml"):
        from gridrules.conformance.pytest_items import RulesetFile

        return RulesetFile.from_parent(parent, path=file_path)
    return None


def _top_level_keys(path: Path) -> set[str]:
    """`format` only counts if it is a number, as ours is."""
    try:
        with path.open("rb") as stream:
            start = stream.read(_BYTES_READ)
    except OSError:
        return set()
    wide = start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = start.decode("utf-16" if wide else "utf-8-sig", errors="replace")
    numbered = re.search(r"^format *: +[0-9]+\s", text, re.MULTILINE)
    return {key for key in _TOP_LEVEL_KEY.findall(text) if numbered or key != "format"}
