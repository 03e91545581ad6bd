"""Between the engine's numbers and the names that records and people use."""

from __future__ import annotations

import unicodedata
from collections.abc import Mapping
from typing import Any

from gridrules.language.types import Type
from gridrules.model.state import State
from gridrules.source.diagnostics import suggest


class UnknownName(ValueError):
    def __init__(self, message: str, help: str = "") -> None:
        super().__init__(f"{message}; {help}" if help else message)
        self.message, self.help = message, help


def name_of(s: State, kind: str, thing: Any) -> Any:
    if thing is None or kind in ("number", "bool"):
        return thing
    return s.names[thing] if kind == "player" else s.world.names[kind][thing]


def encode(s: State, kind: Type, value: Any) -> Any:
    if kind.is_list and value is not None:
        return [name_of(s, kind.name, item) for item in value]
    return name_of(s, kind.name, value)


def _loosely(name: object) -> str:
    letters = unicodedata.normalize("NFKD", str(name).casefold())
    text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return text.lstrip("0") if text.isdigit() else text


def look_up(things: Mapping[Any, int], kind: str, name: Any) -> int:
    """The thing of that name. Letter case and accents are forgiven where that leaves no doubt."""
    if isinstance(name, str | int) and not isinstance(name, bool):
        if name in things:
            return things[name]
        near = [number for known, number in things.items() if _loosely(known) == _loosely(name)]
        if len(near) == 1:
            return near[0]
    hint = "" if isinstance(name, int) else suggest(name, things)
    raise UnknownName(f"there is no {kind} called {name!r}", hint)


def plain_value(things: Mapping[str, Mapping[Any, int]], kind: Type, written: Any) -> Any:
    """A value as a file gives it, checked against its type."""
    if written is None and kind.optional:
        return None
    if kind.is_list:
        if not isinstance(written, list):
            raise UnknownName(f"expected a {kind}, as in [a, b]")
        return tuple(plain_value(things, kind.item, item) for item in written)
    if kind.name in ("number", "bool"):
        if type(written) is not (int if kind.name == "number" else bool):
            wanted = "a whole number" if kind.name == "number" else "true or false"
            raise UnknownName(f"expected {wanted}, but found {'nothing' if written is None else repr(written)}")
        return written
    return look_up(things[kind.name], kind.name, written)


def decode(s: State, kind: Type, written: Any) -> Any:
    if kind.name != "player":
        return plain_value(s.world.things, kind, written)
    if written in s.names and not kind.is_list:
        return s.names.index(written)
    return plain_value({"player": {name: number for number, name in enumerate(s.names)}}, kind, written)
