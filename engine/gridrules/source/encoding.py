"""Bytes to text, as editors and spreadsheets really save them."""

from __future__ import annotations

import codecs
import re
from unicodedata import normalize

from gridrules.source.diagnostics import Diagnostic, RulesetError, error
from gridrules.source.located import Location
from gridrules.source.wording import in_words

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_PIECE = re.compile(r".{1,60}[^\x00-\x7f]{0,60}", re.DOTALL)
_SAVE_AS = "save the file as UTF-8 (in a spreadsheet program: 'CSV UTF-8')"
_CODE_PAGES = "cp1250 is Central European, cp1251 Cyrillic, cp1252 Western, cp1254 Turkish, cp932 Japanese"
_NAME_IT = f"{_SAVE_AS}, or give `import` its --encoding ({_CODE_PAGES})"
# What text in another encoding looks like when read as Windows-1252: signs, runs of accents, or UTF-8.
_NOT_WESTERN = re.compile(
    rb"[\x81-\x90\x98-\x9f\xa1-\xa9\xac-\xaf\xb1-\xb9\xbc-\xbf]|[\xc0-\xff]{3}|[\xc2-\xc5][\x80-\xbf]"
)


def decode(content: bytes, file: str, hint: str = _SAVE_AS) -> str:
    """The text of a file in Unicode."""
    encoding = next((name for mark, name in _MARKS if content.startswith(mark)), "utf-8")
    if encoding == "utf-8" and b"\0" in content[:200]:
        message = "this is not UTF-8 text: it is a binary file, or UTF-16 without a byte order mark"
        raise error("bad-encoding", message, Location(file, 1), hint)
    message = "this line is not UTF-8 text; the file may be in an older encoding such as Windows-1252"
    return _decoded(content, encoding, file, message, hint)


def decode_table(content: bytes, file: str, encoding: str, notes: list[Diagnostic]) -> str:
    """Unicode, or else `encoding`, or else Windows-1252 if that gives plausible words. A guess goes into `notes`."""
    if encoding:
        _require_known(encoding)
    try:
        return decode(content, file, _NAME_IT)
    except RulesetError:
        if encoding:
            return _decoded(content, encoding, file, f"this line is not {encoding} text", _NAME_IT)
        if b"\0" in content[:200] or content.startswith(tuple(dict(_MARKS))) or _NOT_WESTERN.search(content):
            raise
    text = content.decode("cp1252")
    lines = unix_lines(text)
    accented = [word for word in re.finditer(r"[^\s,;|\"]+", lines) if not word[0].isascii()]
    # The words that another code page would spell otherwise are the ones to check.
    accented.sort(key=lambda word: word[0].encode("cp1252").decode("cp1250", "replace") == word[0])
    examples = in_words(list(dict.fromkeys(f"'{word[0][:30]}'" for word in accented))[:3]) or "its text"
    message = f"the file is not UTF-8, so it is read as Windows-1252 (Western), which gives {examples}"
    where = place_of(lines, accented[0].start(), file) if accented else Location(file)
    notes.append(Diagnostic("guessed-encoding", message, where, f"if that is wrong, {_NAME_IT}", "warning"))
    return text


def _require_known(encoding: str) -> None:
    try:
        b"text".decode(encoding, "replace")
    except (LookupError, ValueError):
        raise error("bad-encoding", f"there is no encoding called '{encoding[:40]}'", help=_CODE_PAGES) from None


def _decoded(content: bytes, encoding: str, file: str, message: str, hint: str) -> str:
    try:
        return content.decode(encoding)
    except UnicodeError as problem:
        line = content.count(b"\n", 0, getattr(problem, "start", 0)) + 1
        raise error("bad-encoding", message, Location(file, line), hint) from None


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
