"""Plain values that remember where in a file they were written."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

_PACKAGE = Path(__file__).resolve().parents[1]
DATA: Path = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1]  # a wheel, or a checkout
_BUILT_IN = tuple(f"{DATA / folder}{os.sep}" for folder in ("maps", "rulesets"))


class Location(NamedTuple):
    """A place in a file. Lines and columns count from 1; line 0 means the file as a whole."""

    file: str
    line: int = 0
    column: int = 0
    length: int = 1

    @property
    def is_built_in(self) -> bool:
        return self.file.startswith(_BUILT_IN)

    def __str__(self) -> str:
        file = f"<built-in>/{Path(self.file).relative_to(DATA).as_posix()}" if self.is_built_in else self.file
        return ":".join([file, *(str(part) for part in (self.line, self.column) if part)])


NOWHERE = Location("")


class Map(dict[str, Any]):
    """A mapping whose keys are always text. Loaded data may be shared, so never edit it."""

    def __init__(self, where: Location = NOWHERE) -> None:
        super().__init__()
        self.where = where
        self.places: dict[str, tuple[Location, Location]] = {}

    def put(self, key: str, value: Any, key_at: Location, value_at: Location) -> None:
        self[key] = value
        self.places[key] = (key_at, value_at)

    def key_at(self, key: str) -> Location:
        where, _ = self.places.get(key, (self.where, self.where))
        return where

    def at(self, key: str) -> Location:
        """Where the key's value stands, or the mapping itself if the key is absent."""
        _, where = self.places.get(key, (self.where, self.where))
        return where


class Seq(list[Any]):
    """A list that knows where each item stands."""

    def __init__(self, where: Location = NOWHERE) -> None:
        super().__init__()
        self.where = where
        self.places: list[Location] = []

    def put(self, value: Any, at: Location) -> None:
        self.append(value)
        self.places.append(at)

    def at(self, index: int) -> Location:
        return self.places[index] if index < len(self.places) else self.where


class BlockText(str):
    """Text from a `|` block. `origin` is the place of its first character; later lines share its column."""

    origin: Location = NOWHERE


class Folded(str):
    """Text written on several lines that YAML joined into one, which would change the meaning of a rule."""

    # Whether it was written as a `>` block.
    is_paragraph = False


def text_origin(text: str, at: Location) -> Location:
    """Where the text that stands `at` a place begins, inside its block or its quotes."""
    if isinstance(text, BlockText):
        return text.origin
    is_quoted = at.length > len(text)
    return at._replace(column=at.column + 1) if is_quoted else at


def within(value: Any) -> Iterator[Any]:
    """The value, and every value inside it at any depth."""
    yield value
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from within(inner)


def plain_copy(value: Any) -> Any:
    """A copy made of ordinary dicts, lists and text. It has no places, and is safe to change."""
    if isinstance(value, Mapping):
        return {key: plain_copy(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [plain_copy(item) for item in value]
    return str(value) if isinstance(value, str) else value
