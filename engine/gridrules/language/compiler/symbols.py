"""What each name means to each rule.

A rule sees the latest declaration in its own layer or an earlier one, and failing that a later layer's.
So an author's name never changes the meaning of a built-in rule, nor a new built-in that of an author's.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import Enum, auto

from gridrules.language.catalogue import Entry


class Space(Enum):
    """Where in a rule a name can stand. One name can mean something else in each."""

    NOUN = auto()
    CALLABLE = auto()
    ATTRIBUTE = auto()
    RELATION = auto()
    GUARD = auto()
    CONVERSION = auto()


def _spaces(entry: Entry) -> tuple[Space, ...]:
    match entry.kind:
        case "name" | "variable":
            return (Space.ATTRIBUTE,) if entry.owner else (Space.NOUN,)
        case "value" if not entry.parameters:
            return (Space.NOUN, Space.CALLABLE)
        case "value" | "function" | "procedure" | "event":
            return (Space.CALLABLE,)
    return (Space[entry.kind.upper()],)


class Symbols:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries: list[Entry] = []
        self._named: dict[tuple[Space, str], list[Entry]] = defaultdict(list)
        for entry in entries:
            self.add(entry)

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)
        for space in _spaces(entry):
            self._named[space, entry.name].append(entry)

    def rival(self, entry: Entry) -> Entry | None:
        """An entry of the same layer that already has this one's name."""
        return next((other for other in self._namesakes(entry) if other.level == entry.level), None)

    def shadowed(self, entry: Entry) -> Entry | None:
        """An entry of an earlier layer that this one hides."""
        return next((other for other in self._namesakes(entry) if other.level < entry.level), None)

    def _namesakes(self, entry: Entry) -> Iterator[Entry]:
        for space in _spaces(entry):
            yield from (other for other in self._named.get((space, entry.name), ()) if other.owner == entry.owner)

    def find(self, space: Space, name: str, level: int) -> list[Entry]:
        """The overloads of the name, as seen from a layer."""
        by_owner: dict[object, list[Entry]] = defaultdict(list)
        for entry in self._named.get((space, name), ()):
            by_owner[entry.owner].append(entry)
        found = []
        for entries in by_owner.values():
            levels = [entry.level for entry in entries]
            nearest = max((lower for lower in levels if lower <= level), default=min(levels))
            found += [entry for entry in entries if entry.level == nearest]
        return found

    def visible(self, level: int) -> list[Entry]:
        """The entries that a layer's rules can name."""
        found = {entry for space, name in self._named for entry in self.find(space, name, level)}
        return [entry for entry in self.entries if entry in found]

    def names(self, space: Space, *kinds: str) -> list[str]:
        return [
            name
            for (within, name), entries in self._named.items()
            if within == space and (not kinds or any(entry.kind in kinds for entry in entries))
        ]
