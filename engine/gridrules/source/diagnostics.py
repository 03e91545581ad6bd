"""One shape for every complaint about a file, and the error that carries them."""

from __future__ import annotations

import difflib
import heapq
import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Literal

from gridrules.source.excerpts import excerpt
from gridrules.source.located import NOWHERE, Location

# What would move a terminal's cursor, change its colours or reverse its text.
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: object) -> str:
    return CONTROL.sub("\N{REPLACEMENT CHARACTER}", str(text))


@dataclass(frozen=True)
class Diagnostic:
    """A problem, with a stable code, its place and the next step to take."""

    code: str
    message: str
    where: Location = NOWHERE
    help: str = ""
    severity: Literal["error", "warning"] = "error"

    def __str__(self) -> str:
        place = f"{self.where}: " if self.where.file else ""
        lines = [f"{place}{self.severity}[{self.code}]: {self.message}", *excerpt(self.where)]
        if self.help:
            lines.append(f"   help: {self.help}")
        return printable("\n".join(lines))

    def as_json(self) -> dict[str, Any]:
        return {
            "code": self.code,
            "severity": self.severity,
            "message": self.message,
            "file": self.where.file,
            "line": self.where.line,
            "column": self.where.column,
            "help": self.help,
        }


class RulesetError(Exception):
    """A ruleset, map, table or record cannot be used. `diagnostics` says why, root causes first."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(dict.fromkeys(diagnostics))
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


def error(code: str, message: str, where: Location = NOWHERE, help: str = "") -> RulesetError:
    """An error with a single diagnostic, ready to raise."""
    return RulesetError([Diagnostic(code, message, where, help)])


def nearest(word: object, known: Iterable[object]) -> str | None:
    """The known name that `word` is most likely a slip for, if any is close."""
    names = {str(name).casefold(): str(name) for name in known}
    wanted = str(word).casefold()[:100]
    pairs = set(pairwise(wanted))
    # difflib is slow, so it sees only the names that share most pairs of letters with the word.
    likely = heapq.nsmallest(50, names, key=lambda name: len(pairs.symmetric_difference(pairwise(name[:100]))))
    close = difflib.get_close_matches(wanted, likely, n=5)
    close.sort(key=lambda name: sorted(name) != sorted(wanted))  # swapped letters are the likeliest slip
    return names[close[0]] if close else None


def suggest(word: object, known: Iterable[object], what: str = "choices") -> str:
    """A hint for a name that was not found: the nearest one, or else a few of those that exist."""
    listed = list(dict.fromkeys(map(str, known)))
    if (close := nearest(word, listed)) is not None:
        return f"did you mean '{close}'?"
    return f"{what}: {', '.join(listed[:12])}{', ...' if len(listed) > 12 else ''}" if listed else ""
