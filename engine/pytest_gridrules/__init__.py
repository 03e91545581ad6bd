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
_ASSERTION = re.compile(r"^[^#\n]*?\b(?:expect|refuse)[\"']? *:", re.MULTILINE)
_BYTES_READ = 100_000


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix.lower() not in (".yaml", ".yml"):
        return None
    text = _start_of(file_path)
    keys = _top_level_keys(text)
    has_scenarios = (file_path.parent / "scenarios").is_dir()
    if len(keys & _RECORD_KEYS) >= 3 and keys & {"ruleset", "play"}:
        is_saved_game = "fingerprint" in keys and "name" not in keys and not _ASSERTION.search(text)
        if is_saved_game and not _is_asked_for(file_path, parent):
            return None
        from gridrules.conformance.pytest_items import RecordFile

        return RecordFile.from_parent(parent, path=file_path)
    is_ruleset = "format" in keys and keys & {"extends", "rules"} and has_scenarios
    if is_ruleset or ({"format", "extends"} <= keys and file_path.name == "ruleset.yaml"):
        from gridrules.conformance.pytest_items import RulesetFile

        return RulesetFile.from_parent(parent, path=file_path)
    return None


if not hasattr(pytest, "version_tuple"):  # before version 7, pytest refuses to start if a hook takes `file_path`
    del pytest_collect_file


def _is_asked_for(path: Path, parent: pytest.Collector) -> bool:
    """Named on the command line, or kept among the project's scenarios."""
    root = parent.config.rootpath
    folders = path.relative_to(root).parts[:-1] if path.is_relative_to(root) else ()
    return parent.session.isinitpath(path) or "scenarios" in (*folders, path.parent.name)


def _start_of(path: Path) -> str:
    try:
        with path.open("rb") as stream:
            start = stream.read(_BYTES_READ)
    except OSError:
        return ""
    wide = start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return start.decode("utf-16" if wide else "utf-8-sig", errors="replace")


def _top_level_keys(text: str) -> set[str]:
    """`format` only counts if it is a number, as ours is."""
    numbered = re.search(r"^format *: +[0-9]+\s", text, re.MULTILINE)
    return {key for key in _TOP_LEVEL_KEY.findall(text) if numbered or key != "format"}
