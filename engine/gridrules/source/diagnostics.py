"""One shape for every complaint about a file, and the error that carries them."""

from __future__ import annotations

import difflib
import heapq
import re
from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, field
from itertools import pairwise
from typing import Any, Literal, NamedTuple, TypedDict, Unpack

from gridrules.source.excerpts import excerpt
from gridrules.source.fixes import Fix
from gridrules.source.located import NOWHERE, Location
from gridrules.source.wording import without_accents

# What would move a terminal's cursor, change its colours or reverse its text.
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_MOST_LISTED = 12


def printable(text: object) -> str:
    return CONTROL.sub("\N{REPLACEMENT CHARACTER}", str(text))


@dataclass(frozen=True)
class Diagnostic:
    """A problem, with a stable code, its place and the next step to take.

    The fields after `severity` repeat what the words say, so that no program has to read the words.
    """

    code: str
    message: str
    where: Location = NOWHERE
    help: str = ""
    severity: Literal["error", "warning"] = "error"
    _: KW_ONLY
    # The names that it is about, and what kind of thing the first of them is, such as "city".
    names: tuple[str, ...] = field(default=(), compare=False, repr=False)
    kind: str = field(default="", compare=False, repr=False)
    # The player count, if the message speaks of one.
    players: int | None = field(default=None, compare=False, repr=False)
    # The name that was probably meant.
    suggestion: str | None = field(default=None, compare=False, repr=False)
    # Ways to mend it, besides taking the suggestion.
    fixes: tuple[Fix, ...] = field(default=(), compare=False, repr=False)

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


class About(TypedDict, total=False):
    """The fields of a diagnostic that say what it is about, as keyword arguments."""

    names: tuple[str, ...]
    kind: str
    players: int | None
    suggestion: str | None
    fixes: tuple[Fix, ...]


class Hint(NamedTuple):
    """Help for a name that was not found. `suggestion` is the name that was probably meant, if one is close."""

    text: str
    suggestion: str | None = None


class RulesetError(Exception):
    """A ruleset, map, table or record cannot be used. `diagnostics` says why, root causes first."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(dict.fromkeys(diagnostics))
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


def error(code: str, message: str, where: Location = NOWHERE, help: str = "", **about: Unpack[About]) -> RulesetError:
    """An error with a single diagnostic, ready to raise."""
    return RulesetError([Diagnostic(code, message, where, help, **about)])


def unknown_name(
    kind: str, name: object, known: Iterable[object], where: Location, what: str = "choices", code: str = "unknown-name"
) -> Diagnostic:
    """The complaint that there is no such thing as `name`, with a hint from the `known` names."""
    hint = hint_for(name, known, what)
    message = f"there is no {kind} called '{name}'"
    return Diagnostic(code, message, where, hint.text, names=(str(name),), kind=kind, suggestion=hint.suggestion)


def nearest(word: object, known: Iterable[object]) -> str | None:
    """The known name that `word` is most likely a slip for, if any is close."""
    names = {without_accents(str(name)): str(name) for name in known}
    wanted = without_accents(str(word)[:100])
    pairs = set(pairwise(wanted))
    # difflib is slow, so it sees only the names that share most pairs of letters with the word.
    likely = heapq.nsmallest(50, names, key=lambda name: len(pairs.symmetric_difference(pairwise(name[:100]))))
    close = difflib.get_close_matches(wanted, likely, n=5)
    close.sort(key=lambda name: sorted(name) != sorted(wanted))  # swapped letters are the likeliest slip
    return names[close[0]] if close else None


def hint_for(word: object, known: Iterable[object], what: str = "choices") -> Hint:
    """A hint for a name that was not found: the nearest one, or else a few of those that exist."""
    listed = list(dict.fromkeys(map(str, known)))
    if (close := nearest(word, listed)) is not None:
        return Hint(f"did you mean '{close}'?", close)
    if len(listed) > _MOST_LISTED:
        listed[_MOST_LISTED:] = ["..."]
    return Hint(f"{what}: {', '.join(listed)}" if listed else "")


def suggest(word: object, known: Iterable[object], what: str = "choices") -> str:
    """Only the words of `hint_for`."""
    return hint_for(word, known, what).text
