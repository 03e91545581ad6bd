"""Keeps the game in play on disk. The only file ever replaced is the one that this game itself last wrote."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from typing import Any

from gridrules.game.inspection import stack_of
from gridrules.game.record_writer import record_text
from gridrules.game.ruleset import Ruleset
from gridrules.source.diagnostics import RulesetError
from gridrules.source.files import read_bytes, write_file


class SavedGame:
    """`path` is the record of the game in play, which a later server of the same ruleset finds again."""

    def __init__(self, folder: Path, served: Ruleset) -> None:
        stack = stack_of(served)
        names = [stack.edition, *(layer.absolute_path for layer in [stack.chain[-1], *stack.added_modules])]
        self._folder = folder
        self._bookmark = folder / f".in-play-{hashlib.sha256(ascii(names).encode()).hexdigest()[:12]}"
        name = Path(_text(self._bookmark).strip()).name
        self.path: Path | None = folder / name if name and (folder / name).is_file() else None

    def holds(self, record: Mapping[str, Any]) -> bool:
        return self.path is not None and _text(self.path) == record_text(record, self._folder)

    def save(self, record: Mapping[str, Any], previous: Mapping[str, Any] | None) -> None:
        """Replace the file if it is exactly `previous`, the record that this one goes on from; else start another."""
        text = record_text(record, self._folder)
        if self.path and previous and self.holds(previous):
            write_file(self.path, text, overwrite=True)
            return
        path = next(path for number in count(1) if not os.path.lexists(path := self._folder / f"game-{number}.yaml"))
        write_file(path, text, overwrite=False)
        write_file(self._bookmark, path.name, overwrite=True)
        self.path = path


def _text(path: Path) -> str:
    try:
        return read_bytes(path).decode(errors="replace")
    except RulesetError:
        return ""
