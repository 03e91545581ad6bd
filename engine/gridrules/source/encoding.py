"""Bytes to text, as editors and spreadsheets really save them."""

from __future__ import annotations

import re
from unicodedata import normalize

from bs4.dammit import UnicodeDammit

from gridrules.source.diagnostics import Diagnostic, error
from gridrules.source.located import Location
from gridrules.source.wording import in_words

_PIECE = re.compile(r".{1,60}[^\x00-\x7f]{0,60}", re.DOTALL)
_SAVE_AS = "save the file as UTF-8 (in a spreadsheet program: 'CSV UTF-8')"
_CODE_PAGES = "cp1250 is Central European, cp1251 Cyrillic, cp1252 Western, cp1254 Turkish, cp932 Japanese"
_NAME_IT = f"{_SAVE_AS}, or give `import` its --encoding ({_CODE_PAGES})"
_WESTERN = "cp1252"


def decode(content: bytes, file: str, fallback: str = "", notes: list[Diagnostic] | None = None) -> str:
    """The text of a file that is in Unicode, or else in `fallback`. `notes` is warned if that is used."""
    # Latin-1 fits any bytes, so the library never goes on to guess by statistics, which misread short files.
    decoded = UnicodeDammit(content, user_encodings=["utf-8", fallback or "utf-8", "latin-1"])
    text = decoded.unicode_markup or ""
    if "\0" in text[:200]:
        message = "this is not UTF-8 text: it is a binary file, or UTF-16 without a byte order mark"
        raise error("bad-encoding", message, Location(file, 1), _SAVE_AS)
    if not text or str(decoded.original_encoding).startswith("utf-"):
        return text
    if decoded.original_encoding != decoded.find_codec(fallback):
        line = content.decode(errors="replace").partition("\N{REPLACEMENT CHARACTER}")[0].count("\n") + 1
        message = f"this line is not {fallback[:40] or 'UTF-8'} text; the file may be in another, older encoding"
        raise error("bad-encoding", message, Location(file, line), _NAME_IT if fallback else _SAVE_AS)
    if notes is not None:
        notes.append(_guess_warning(unix_lines(text), file))
    return text


def decode_table(content: bytes, file: str, encoding: str, notes: list[Diagnostic]) -> str:
    """Unicode, or else `encoding`. Without one it is Windows-1252, with a warning in `notes`."""
    return decode(content, file, encoding) if encoding else decode(content, file, _WESTERN, notes)


def _guess_warning(text: str, file: str) -> Diagnostic:
    accented = [word for word in re.finditer(r"[^\s,;|\"]+", text) if not word[0].isascii()]
    # The words that another code page would spell otherwise are the ones to check.
    accented.sort(key=lambda word: word[0].encode(_WESTERN).decode("cp1250", "replace") == word[0])
    examples = in_words(list(dict.fromkeys(f"'{word[0][:30]}'" for word in accented))[:3]) or "its text"
    message = f"the file is not UTF-8, so it is read as Windows-1252 (Western), which gives {examples}"
    where = place_of(text, accented[0].start(), file) if accented else Location(file)
    return Diagnostic("guessed-encoding", message, where, f"if that is wrong, {_NAME_IT}", "warning")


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
