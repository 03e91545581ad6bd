"""What each name means to each rule.

A rule sees the latest declaration in its own layer or an earlier one, and failing that a later layer's.
So an author's name never changes the meaning of a built-in rule, nor a new built-in that of an author's.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator

from gridrules.language.catalogue import Entry

NOUN, CALLABLE, ATTRIBUTE, RELATION, GUARD, CONVERSION = range(6)


def _spaces(entry: Entry) -> tuple[int, ...]:
    match entry.kind:
        case "name":
            return (NOUN,)
        case "variable":
            return (ATTRIBUTE,) if entry.parameters else (NOUN,)
        case "value":
            return (CALLABLE,) if entry.parameters else (NOUN, CALLABLE)
        case "function" | "procedure" | "event":
            return (CALLABLE,)
    spaces = {"attribute": ATTRIBUTE, "relation": RELATION, "guard": GUARD, "conversion": CONVERSION}
    return (spaces[entry.kind],)


def _owner(entry: Entry) -> object:
    return entry.parameters[0][1] if ATTRIBUTE in _spaces(entry) else None


class Symbols:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries: list[Entry] = []
        self._named: dict[tuple[int, str], list[Entry]] = defaultdict(list)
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
            yield from (other for other in self._named.get((space, entry.name), ()) if _owner(other) == _owner(entry))

    def find(self, space: int, name: str, level: int) -> list[Entry]:
        """The overloads of the name, as seen from a layer."""
        by_owner: dict[object, list[Entry]] = defaultdict(list)
        for entry in self._named.get((space, name), ()):
            by_owner[_owner(entry)].append(entry)
        found = []
        for entries in by_owner.values():
            levels = [entry.level for entry in entries]
            nearest = max((each for each in levels if each <= level), default=min(levels))
            found += [entry for entry in entries if entry.level == nearest]
        return found

    def names(self, space: int, *kinds: str) -> list[str]:
        return [
            name
            for (within, name), entries in self._named.items()
            if within == space and (not kinds or any(entry.kind in kinds for entry in entries))
        ]
