"""One shape for every complaint about a file, and the error that carries them."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from gridrules.source.excerpts import excerpt
from gridrules.source.located import NOWHERE, Location

# What would move a terminal's cursor, change its colours or reverse its text.
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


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
        return CONTROL.sub("\N{REPLACEMENT CHARACTER}", "\n".join(lines))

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


def suggest(word: object, known: Iterable[object], what: str = "choices") -> str:
    """A hint for a name that was not found: the nearest one, or else a few of those that exist."""
    names = {str(name).casefold(): str(name) for name in known}
    close = difflib.get_close_matches(str(word).casefold()[:100], names, n=1)
    if close:
        return f"did you mean '{names[close[0]]}'?"
    listed = list(names.values())
    return f"{what}: {', '.join(listed[:12])}{', ...' if len(listed) > 12 else ''}" if listed else ""
