"""The records on offer, each with what tells it from the others."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import Any

from gridrules.game.failures import RuleError
from gridrules.game.records.reader import read_one_record, resume
from gridrules.game.ruleset import Ruleset
from gridrules.source.diagnostics import RulesetError
from gridrules.source.files import DATA
from gridrules.web.table.folder import Folder

# The round is known only by replaying, so each listing takes on just so many files that it has not met before.
_MAX_REPLAYED = 30


class RecordList:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._known: dict[tuple[Path, float], dict[str, Any]] = {}

    def listing(self, playing: Ruleset) -> dict[str, Any]:
        files, about = self._folder.records(playing), {}
        loaded: dict[object, Ruleset] = {}
        most = len(self._known) + _MAX_REPLAYED
        for name, path in files.items():
            if not path.is_relative_to(DATA / "rulesets"):
                with suppress(OSError):
                    key = path, path.stat().st_mtime
                    if key not in self._known and len(self._known) < most:
                        self._known[key] = _described(path, loaded)
                    about[name] = {"saved": key[1]} | self._known.get(key, {})
        return {"files": list(files), "about": about}


def _described(path: Path, loaded: dict[object, Ruleset]) -> dict[str, Any]:
    """As much as can be read: a broken record stays on the list."""
    about: dict[str, Any] = {}
    with suppress(RulesetError, RuleError):
        record = read_one_record(path)
        about |= {"players": list(record.data["players"]), "ruleset": Path(record.data["ruleset"]).name}
        ruleset = record.ruleset(loaded)
        about["ruleset"] = ruleset.name
        game = resume(record, ruleset)
        about |= {"round": game.round, "over": game.over}
    return about
