"""Warnings that an author has silenced in place, with `# allow: CODE` or a spreadsheet's `allow` column."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Unpack

from gridrules.source.diagnostics import About, Diagnostic
from gridrules.source.fixes import Allow, Fix
from gridrules.source.located import Location, Map

ALLOW_COLUMN = "allow"

_COMMENT = re.compile(r"# *allow: *([\w-]+(?: *, *[\w-]+)*)")
_CODE = re.compile(r"[a-z][a-z0-9-]*")

_allowed: dict[str, dict[int, list[str]]] = {}  # by file and line, as of the file's last reading


def warning(code: str, message: str, where: Location, advice: str, **about: Unpack[About]) -> Diagnostic:
    """A warning whose help ends with the way to silence it."""
    silence = f"`# allow: {code}` to the line" if where.file.lower().endswith("ml") else f"{code} in a column `allow`"
    about["fixes"] = (*about.get("fixes", ()), Fix("It is meant so", (Allow(where, code),)))
    return Diagnostic(code, message, where, f"{advice}; if it is right, add {silence}", "warning", **about)


def unsilenced(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    """The diagnostics without the warnings that their own line allows. An error cannot be silenced."""
    return [found for found in diagnostics if found.severity == "error" or found.code not in allowed_at(found.where)]


def allowed_at(where: Location) -> list[str]:
    return _allowed.get(where.file, {}).get(where.line, [])


def line_allowing(line: str, code: str) -> str:
    """The line of a YAML file, with a comment that allows the warning."""
    if comment := _COMMENT.search(line):
        return f"{line[: comment.end()]}, {code}{line[comment.end() :]}"
    return f"{line.rstrip()}  # allow: {code}"


def note_comments(file: str, text: str) -> None:
    """Record a YAML file's `# allow:` comments. One that stands alone covers the line below it."""
    found: dict[int, list[str]] = {}
    for number, line in enumerate(text.split("\n") if "allow:" in text else (), 1):
        if comment := _COMMENT.search(line):
            covered = number + line.lstrip().startswith("#")
            found.setdefault(covered, []).extend(_CODE.findall(comment[1]))
    _allowed[file] = found


def note_rows(file: str, rows: Iterable[Map]) -> None:
    """Record a table's `allow` column."""
    marked = (row for row in rows if ALLOW_COLUMN in row)
    _allowed[file] = {row.where.line: _CODE.findall(row[ALLOW_COLUMN].lower()) for row in marked}
