"""Changes to an author's files, as a diagnostic offers them. `editing/applying.py` carries them out."""

from __future__ import annotations

from typing import Any, NamedTuple

from gridrules.source.located import Location


class Replace(NamedTuple):
    """Put `new` in place of the key or value at `where`, or of a name inside a rule or a move.

    If `old` is given, the edit applies only where that is what stands there.
    """

    where: Location
    new: Any
    old: str | None = None


class Remove(NamedTuple):
    """Take out the entry whose key or value is at `where`, or the list item there."""

    where: Location


class Put(NamedTuple):
    """Set a value in a file, making the mappings on the way to it."""

    file: str
    path: tuple[str | int, ...]
    value: Any


class Allow(NamedTuple):
    """Silence a warning on its line."""

    where: Location
    code: str


Edit = Replace | Remove | Put | Allow


class Fix(NamedTuple):
    """`title` is short enough for a button, and is in a designer's words."""

    title: str
    edits: tuple[Edit, ...]
