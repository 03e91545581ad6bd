"""Notices when the files of a ruleset are saved."""

from __future__ import annotations

import time
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from gridrules.game.ruleset import Ruleset, load
from gridrules.maps.loading import built_in_map
from gridrules.ruleset.layers import built_in_layer
from gridrules.source.files import DATA

# A broken ruleset may be mended in a file that it has never yet loaded, so it is tried again unprompted.
_RETRY_SECONDS = 2.0

Stamp = tuple[int, int, int] | None


class Watch:
    def __init__(self) -> None:
        self._stamps: dict[Path, Stamp] = {}
        self._loaded_at = time.monotonic()

    def follow(self, files: Iterable[Path]) -> None:
        """Watch these files. One that is watched already keeps its stamp, so that no save slips past."""
        self._stamps = {file: self._stamps[file] if file in self._stamps else _stamp(file) for file in files}

    def is_due(self, broken: bool) -> bool:
        return bool(self._changed()) or (broken and time.monotonic() - self._loaded_at > _RETRY_SECONDS)

    def load(self, record: Mapping[str, Any]) -> Ruleset:
        """The ruleset that the record names, as its files are now."""
        changed = self._changed()
        if any(file.is_relative_to(DATA) for file in changed):
            built_in_layer.cache_clear()
            built_in_map.cache_clear()
        self._stamps |= changed
        try:
            return load(record["ruleset"], record.get("modules", ()), record.get("edition"))
        finally:
            self._loaded_at = time.monotonic()

    def _changed(self) -> dict[Path, Stamp]:
        return {file: now for file, stamp in self._stamps.items() if (now := _stamp(file)) != stamp}


def _stamp(file: Path) -> Stamp:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
