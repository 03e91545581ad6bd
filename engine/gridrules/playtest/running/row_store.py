"""Holds a playtest's CSV until the games are over."""

from __future__ import annotations

import codecs
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import IO

from gridrules.playtest.running.playing import Row
from gridrules.source.sheets.spreadsheet import csv_bytes

_PIECE = 1 << 16


class RowStore:
    """On disk, so that memory stays flat; but if the disk fills up, the rest is kept in memory."""

    def __init__(self) -> None:
        self._file: IO[bytes] | None = None
        with suppress(OSError):
            self._file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115 (see `close`)
        self._rest: list[bytes] = []
        self._keep(codecs.BOM_UTF8)  # without it, Excel misreads accents
        self.add([Row._fields])

    def add(self, rows: Iterable[Sequence[object]]) -> None:
        self._keep(csv_bytes(rows))

    def _keep(self, content: bytes) -> None:
        if self._file and not self._rest:
            with suppress(OSError):
                content = content[self._file.write(content) :]
        if content:
            self._rest.append(content)

    def pieces(self) -> Iterator[bytes]:
        if self._file:
            self._file.seek(0)
            while piece := self._file.read(_PIECE):
                yield piece
        yield from self._rest

    def close(self) -> None:
        if self._file:
            self._file.close()
