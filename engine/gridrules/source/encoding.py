"""Bytes to text, as editors and spreadsheets really save them."""

from __future__ import annotations

import codecs
import re
from unicodedata import normalize

from gridrules.source.diagnostics import error
from gridrules.source.located import Location

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_PIECE = re.compile(r".{1,60}[^\x00-\x7f]{0,60}", re.DOTALL)
_SAVE_AS = "save the file as UTF-8 (in a spreadsheet program: 'CSV UTF-8')"
# What text in another encoding looks like when read as Windows-1252: signs, runs of accents, or UTF-8.
_NOT_WESTERN = re.compile(
    rb"[\x81-\x90\x98-\x9f\xa1-\xa9\xac-\xaf\xb1-\xb9\xbc-\xbf]|[\xc0-\xff]{3}|[\xc2-\xc5][\x80-\xbf]"
)


def decode(content: bytes, file: str, *, western: bool = False) -> str:
    """The text of a file. With `western`, Windows-1252 is accepted where it gives plausible words."""
    encoding = next((name for mark, name in _MARKS if content.startswith(mark)), "utf-8")
    if encoding == "utf-8" and b"\0" in content[:200]:
        message = "this is not UTF-8 text: it is a binary file, or UTF-16 without a byte order mark"
        raise error("bad-encoding", message, Location(file, 1), _SAVE_AS)
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as problem:
        if western and encoding == "utf-8" and not _NOT_WESTERN.search(content):
            return content.decode("cp1252")
        where = Location(file, problem.object.count(b"\n", 0, problem.start) + 1)
        message = "this line is not UTF-8 text; the file may be in an older encoding such as Windows-1252"
        raise error("bad-encoding", message, where, _SAVE_AS) from None


def unix_lines(text: str) -> str:
    """The text without a byte order mark, and with one kind of line end."""
    return text.lstrip("\ufeff").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def nfc(text: str) -> str:
    """The text with accents composed. Long text goes in pieces: a run of accents takes quadratic time."""
    if len(text) < 100 or text.isascii():
        return normalize("NFC", text)
    return "".join(normalize("NFC", piece) for piece in _PIECE.findall(text))


def place_of(text: str, offset: int, file: str) -> Location:
    """The line and column of a character."""
    return Location(file, text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset))
