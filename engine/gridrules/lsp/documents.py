"""Between the editor's documents, with its way of counting characters, and our files and places."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, suppress
from difflib import SequenceMatcher
from pathlib import Path

from lsprotocol import types
from pygls.uris import from_fs_path, to_fs_path
from pygls.workspace import Workspace

from gridrules.source.diagnostics import RulesetError
from gridrules.source.encoding import decode, unix_lines
from gridrules.source.files import as_if_saved, read_bytes
from gridrules.source.located import Location


def path_of(uri: str) -> Path | None:
    """None for a document that is no file."""
    path = to_fs_path(uri) if uri.startswith("file:") else None
    return Path(path) if path else None


class EditorFiles:
    """The files as the editor has them: those that are open, saved or not, and the rest as on the disk."""

    def __init__(self, workspace: Workspace) -> None:
        self._codec = workspace.position_codec
        documents = {
            path: document for document in workspace.text_documents.values() if (path := path_of(document.uri))
        }
        self._uris = {os.path.realpath(path): document.uri for path, document in documents.items()}
        self._contents = {path: document.source.encode(errors="replace") for path, document in documents.items()}
        self._lines: dict[str, list[str]] = {}

    def in_place(self) -> AbstractContextManager[None]:
        """Within this block, the engine reads the editor's text."""
        return as_if_saved(self._contents)

    def uri_of(self, file: str | Path) -> str:
        real = os.path.realpath(file)
        return self._uris.get(real) or from_fs_path(real) or ""

    def lines(self, file: str | Path) -> list[str]:
        if str(file) not in self._lines:
            self._lines[str(file)] = [""]
            with self.in_place(), suppress(RulesetError):
                self._lines[str(file)] = _lines_of(read_bytes(Path(file)), file)
        return self._lines[str(file)]

    def cursor(self, file: Path, position: types.Position) -> tuple[int, int]:
        """The line and the column, from 1."""
        at = self._codec.position_from_client_units([f"{line}\n" for line in self.lines(file)], position)
        return at.line + 1, at.character + 1

    def range_of(self, where: Location) -> types.Range:
        """A place with no column stands for its whole line."""
        lines = self.lines(where.file)
        number = min(max(where.line, 1), len(lines)) - 1
        start = max(where.column - 1, 0)
        end = start + where.length if where.column else len(lines[number])
        first, last = (types.Position(number, self._codec.client_num_units(lines[number][:at])) for at in (start, end))
        return types.Range(first, last)

    def location_of(self, where: Location) -> types.Location:
        return types.Location(self.uri_of(where.file), self.range_of(where))

    def edit_giving(self, files: Mapping[Path, bytes]) -> types.WorkspaceEdit:
        changes = {self.uri_of(path): list(self._line_edits(path, content)) for path, content in files.items()}
        return types.WorkspaceEdit(changes=changes)

    def _line_edits(self, path: Path, content: bytes) -> Iterator[types.TextEdit]:
        old, new = _with_breaks(self.lines(path)), _with_breaks(_lines_of(content, path))
        for tag, first, last, new_first, new_last in SequenceMatcher(None, old, new).get_opcodes():
            if tag != "equal":
                span = types.Range(self._start_of(old, first), self._start_of(old, last))
                yield types.TextEdit(span, "".join(new[new_first:new_last]))

    def _start_of(self, lines: list[str], number: int) -> types.Position:
        if number < len(lines):
            return types.Position(number, 0)
        return types.Position(number - 1, self._codec.client_num_units(lines[-1]))


def _lines_of(content: bytes, file: str | Path) -> list[str]:
    return unix_lines(decode(content, str(file))).split("\n")


def _with_breaks(lines: list[str]) -> list[str]:
    *whole, last = lines
    return [*(f"{line}\n" for line in whole), last]
