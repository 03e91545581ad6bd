"""The text of the files that were read, kept so that a diagnostic can quote its line.

Nothing is opened here: a diagnostic shows a line as it was read, and never one from any other file.
"""

from __future__ import annotations

import threading
import unicodedata
import zlib
from functools import lru_cache

from gridrules.source.located import Location

_KEPT_BYTES = 16_000_000  # compressed
_WIDTH = 100
_CELL_SEPARATOR = " | "

_texts: dict[str, tuple[bytes, bool]] = {}
_kept = 0
_lock = threading.Lock()


def remember(file: str, text: str, *, cells: bool = False) -> None:
    """Keep a file's text. With `cells`, tabs separate a sheet's cells and a column number counts cells."""
    global _kept
    packed = zlib.compress(text.encode(errors="replace"), 1)
    with _lock:
        _kept += len(packed) - len(_texts.pop(file, (b"",))[0])
        _texts[file] = packed, cells
        while _kept > _KEPT_BYTES:
            _kept -= len(_texts.pop(next(iter(_texts)))[0])


def excerpt(where: Location) -> list[str]:
    """The numbered source line with carets below it, or nothing if the line is not known."""
    packed, cells = _texts.get(where.file, (b"", False))
    lines = _lines(packed) if packed else []
    if not 0 < where.line <= len(lines):
        return []
    line, start = lines[where.line - 1], max(where.column - 1, 0)
    if cells:
        start = sum(len(cell + _CELL_SEPARATOR) for cell in line.split("\t")[:start])
    line = line.replace("\t", _CELL_SEPARATOR if cells else " ").rstrip()
    start = min(start, len(line))
    if len(line) > _WIDTH:
        cut = max(0, min(start - _WIDTH // 2, len(line) - _WIDTH))
        lead = "..." if cut else ""
        line = lead + line[cut : cut + _WIDTH] + ("..." if cut + _WIDTH < len(line) else "")
        start += len(lead) - cut
    number = f"{where.line:>5}"
    carets = " " * _width(line[:start]) + "^" * max(_width(line[start : start + where.length]), 1)
    return [f"{number} | {line}", *([f"{' ' * len(number)} | {carets}"] if where.column else [])]


@lru_cache(maxsize=2)
def _lines(packed: bytes) -> list[str]:
    return zlib.decompress(packed).decode().split("\n")


def _width(text: str) -> int:
    """Terminal columns: an accent written separately takes none, and a Chinese character two."""
    letters = (letter for letter in text if not unicodedata.combining(letter))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in letters)
