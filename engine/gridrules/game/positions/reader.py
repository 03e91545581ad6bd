"""Reading the values of a record's `deal`, `given` and `expect`. Each mistake is an error at its line."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple

from gridrules.language.types import NUMBER, Type
from gridrules.model.naming import UnknownName, decode, encode
from gridrules.model.state import State
from gridrules.source.diagnostics import RulesetError, error
from gridrules.source.located import NOWHERE, Location, Map, Seq

# A record's `deal` or `given`.
Position = Mapping[str, Any]
# What `noting_names` gives as the kind of a whole move's text.
MOVE = "move"

_noted: ContextVar[list[tuple[str, Any, Location]] | None] = ContextVar("noted", default=None)


class Mismatch(NamedTuple):
    where: Location
    what: str
    expected: Any
    found: Any


def only_keys(position: Position, keys: list[str]) -> Map:
    """That part of the position, with its places in the file."""
    part = Map(position.where if isinstance(position, Map) else NOWHERE)
    for key in keys:
        written = Written(position, key)
        part.put(key, written.value, written.key_where, written.where)
    return part


@contextmanager
def noting_names(found: list[tuple[str, Any, Location]]) -> Iterator[None]:
    """Within this block, `found` gets each name that a position has, with the kind of thing meant and its place."""
    token = _noted.set(found)
    try:
        yield
    finally:
        _noted.reset(token)


def note_name(kind: str, name: Any, where: Location) -> None:
    found = _noted.get()
    if found is not None and isinstance(name, Seq):
        found += [(kind, item, at) for item, at in zip(name, name.places, strict=True)]
    elif found is not None:
        found.append((kind, name, where))


def thing_named(s: State, kind: Type | str, name: Any, where: Location) -> Any:
    """The engine's value for what a record calls `name`."""
    kind = Type(kind) if isinstance(kind, str) else kind
    if kind == NUMBER and isinstance(name, str) and name.isascii() and name.isdigit():
        name = int(name)
    note_name(kind.name, name, where)
    try:
        return decode(s, kind, name)
    except UnknownName as problem:
        raise error(
            problem.code,
            problem.message,
            where,
            problem.help,
            names=problem.names,
            kind=problem.kind,
            suggestion=problem.suggestion,
        ) from None


class Written(NamedTuple):
    """A value in a record: the one under `key` in a mapping or a list. It has a place if it came from a file."""

    holder: Any
    key: Any

    @property
    def value(self) -> Any:
        return self.holder[self.key]

    @property
    def where(self) -> Location:
        return self.holder.at(self.key) if isinstance(self.holder, Map | Seq) else NOWHERE

    @property
    def key_where(self) -> Location:
        return self.holder.key_at(self.key) if isinstance(self.holder, Map) else NOWHERE

    def impossible(self, message: str, help: str = "") -> RulesetError:
        return error("impossible-position", message, self.where, help)

    def thing(self, s: State, kind: Type | str) -> Any:
        return thing_named(s, kind, self.value, self.where)

    def amount(self, s: State, least: int = 0, most: int = 1_000_000_000) -> int:
        number: int = self.thing(s, NUMBER)
        if not least <= number <= most:
            raise self.impossible(f"this must be from {least} to {most:,}")
        return number

    def items(self, wanted: str = "a list, as in [a, b]") -> list[Written]:
        if not isinstance(self.value, list | tuple):
            raise error("wrong-type", f"expected {wanted}", self.where)
        return [Written(self.value, index) for index in range(len(self.value))]

    def things(self, s: State, kind: str) -> tuple[int, ...]:
        """A list of things, each named once."""
        found: list[int] = []
        for item in self.items():
            thing = item.thing(s, kind)
            if thing in found:
                raise item.impossible(f"{item.value} is listed twice")
            found.append(thing)
        return tuple(found)

    def by_thing(self, s: State, kind: str) -> Iterator[tuple[Any, Written]]:
        """Each thing that is a key of this mapping, with its entry. A mapping that is left out is empty."""
        entries = self.holder.get(self.key, {})
        if not isinstance(entries, Mapping):
            raise error("wrong-type", f"expected entries by {kind}, as in {{NAME: ...}}", self.where)
        for name in entries:
            entry = Written(entries, name)
            yield thing_named(s, kind, name, entry.key_where), entry

    def compare(self, s: State, what: str, kind: Type, actual: Any, any_order: bool = False) -> Iterator[Mismatch]:
        """A mismatch, unless this is the `actual` value."""
        expected = self.thing(s, kind)
        if kind.is_list and actual is not None and expected is not None:
            expected, actual = (sorted(expected), sorted(actual)) if any_order else (list(expected), list(actual))
        if expected != actual:
            yield Mismatch(self.where, what, encode(s, kind, expected), encode(s, kind, actual))
