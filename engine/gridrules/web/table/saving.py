"""Saves games and scenarios. The only file ever replaced is the one that the game in play itself last wrote."""

from __future__ import annotations

import hashlib
import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from gridrules.conformance.scenarios.snapshots import scenario_text
from gridrules.game.game import Game
from gridrules.game.inspection import stack_of
from gridrules.game.records.reader import Record, read_one_record
from gridrules.game.records.writer import record_text
from gridrules.game.ruleset import Ruleset
from gridrules.ruleset.layers import Layer, is_path
from gridrules.source.diagnostics import RulesetError
from gridrules.source.file_kind import SCENARIO_FOLDER
from gridrules.source.files import read_bytes, relative_path, write_file
from gridrules.source.shell import command_line
from gridrules.web.table.folder import Folder

_BOOKMARK, _LINKS, _NOTES = ".in-play-", ".links-", ".table-"


class TableNotes(BaseModel):
    """What a restart needs that a record has no place for.

    `pace` is the host's choice, and holds while the command names the same `starting_pace`. `handed_over` is as in
    `SeatedGame`, for the record called `game`.
    """

    starting_pace: float | None = None
    pace: float = Field(default=0, ge=0, le=60)
    game: str = ""
    handed_over: list[int] = []


class SavedGame:
    """`path` is the record of the game in play, which a later server of the same ruleset finds again.

    `links` is the file for the keys of this table's invitations.
    """

    def __init__(self, folder: Path, served: Ruleset) -> None:
        stack = stack_of(served)
        self._folder, self._served = folder, [_file_of(stack.chain[-1], stack.id)]
        self._served += [_file_of(module, module.id) for module in stack.added_modules]
        self._edition = stack.edition_option if stack.chain[-1].group != "boards" else None
        # Named from the games folder, so that the folder around them both can move.
        names = [self._edition, *(_seen_from(folder, name) for name in self._served)]
        mark = hashlib.sha256(ascii(names).encode()).hexdigest()[:12]
        self._bookmark, self.links = folder / f"{_BOOKMARK}{mark}", folder / f"{_LINKS}{mark}"
        if not self._bookmark.exists():
            with suppress(OSError):
                self._adopt_bookmark()
        self.path = _marked(self._bookmark)
        self._notes_file, self.notes = folder / f"{_NOTES}{mark}", TableNotes()
        with suppress(ValidationError):
            self.notes = TableNotes.model_validate_json(_text(self._notes_file))

    def note(self, **changes: object) -> None:
        """Change the notes. A game is not held up if they cannot be written."""
        if (notes := self.notes.model_copy(update=changes)) != self.notes:
            self.notes = notes
            with suppress(RulesetError):
                write_file(self._notes_file, notes.model_dump_json(), overwrite=True)

    def _adopt_bookmark(self) -> None:
        """Find the latest game of these files, from before they moved or were marked under another name.

        The marks are copied, since they may be those of another command, whose game was chosen on the page.
        """
        for bookmark in sorted(self._folder.glob(f"{_BOOKMARK}*"), key=lambda path: -path.stat().st_mtime):
            with suppress(RulesetError):
                record = (path := _marked(bookmark)) and self.read(path).data
                if record and (self._files_of(record), record.get("edition")) == (self._served, self._edition):
                    shutil.copy(bookmark, self._bookmark)
                    shutil.copy(bookmark.with_name(bookmark.name.replace(_BOOKMARK, _LINKS)), self.links)
                    return

    def _files_of(self, record: Mapping[str, Any]) -> list[str]:
        names = (record["ruleset"], *record.get("modules", ()))
        return [str((self._folder / name).resolve()) if is_path(name) else name for name in names]

    def read(self, path: Path) -> Record:
        """The record. Where it names a file that is gone, a served file of the same name stands in."""
        record = read_one_record(path)
        served = {Path(name).name: name for name in self._served if is_path(name)}

        def found(name: str) -> str:
            gone = is_path(name) and not os.path.lexists(self._folder / name)
            return _seen_from(self._folder, served[Path(name).name]) if gone and Path(name).name in served else name

        record.data["ruleset"] = found(record.data["ruleset"])
        for place, name in enumerate(record.data.get("modules", ())):
            record.data["modules"][place] = found(name)
        return record

    def holds(self, record: Mapping[str, Any]) -> bool:
        return self.path is not None and _text(self.path) == record_text(record, self._folder)

    def save(self, record: Mapping[str, Any], previous: Mapping[str, Any] | None) -> None:
        """Replace the file if it is exactly `previous`, the record that this one goes on from; else start another."""
        text = record_text(record, self._folder)
        if self.path and previous and self.holds(previous):
            write_file(self.path, text, overwrite=True)
            return
        path = self._folder / f"game-{_free_number(self._folder, 'game')}.yaml"
        write_file(path, text, overwrite=False)
        write_file(self._bookmark, path.name, overwrite=True)
        self.path = path


def save_scenario(folder: Folder, game: Game) -> dict[str, str]:
    """Save the position where `gridrules test` looks for scenarios. Its text holds secrets, so is not returned."""
    stack = stack_of(game.ruleset)
    own = [layer for layer in (stack.chain[-1], *stack.added_modules) if not layer.is_built_in]
    home = (own[0].absolute_path.parent if own else folder.games) / SCENARIO_FOLDER
    number = _free_number(home, "position")
    path, name = home / f"position-{number}.yaml", f"Position {number} of {game.ruleset.name}, in round {game.round}"
    write_file(path, scenario_text(game, home, name), overwrite=False)
    here = Path.cwd().resolve()
    typed = path.relative_to(here) if path.is_relative_to(here) else path
    return {"file": folder.label(path), "command": command_line("test", typed.as_posix())}


def _free_number(folder: Path, stem: str) -> int:
    return next(number for number in count(1) if not os.path.lexists(folder / f"{stem}-{number}.yaml"))


def _file_of(layer: Layer, built_in_id: str) -> str:
    return built_in_id if layer.is_built_in else str(layer.absolute_path.resolve())


def _seen_from(folder: Path, name: str) -> str:
    return relative_path(name, folder) if is_path(name) else name


def _marked(bookmark: Path) -> Path | None:
    name = Path(_text(bookmark).strip()).name
    return bookmark.with_name(name) if name and bookmark.with_name(name).is_file() else None


def _text(path: Path) -> str:
    try:
        return read_bytes(path).decode(errors="replace")
    except RulesetError:
        return ""
