"""The files of the workshop's folder. Every change to them goes through here, and can be undone."""

from __future__ import annotations

import hashlib
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from gridrules.conformance.scenarios.discovery import yaml_files
from gridrules.source.diagnostics import RulesetError
from gridrules.source.file_kind import ACCEPTED_SUFFIX, SCENARIO_FOLDER
from gridrules.source.files import read_bytes, write_together
from gridrules.web.common import Refusal

# What the workshop makes, as opposed to what the designer writes.
RESULTS, GAMES = "results", "gridrules-games"
RECIPES = "recipes"
PROPOSAL = f"{RESULTS}/balanced.yaml"
_MAX_FILES = 500
_MAX_STEPS = 500

# By name within the folder; None for a file that does not exist.
Contents = Mapping[str, bytes | None]


def file_stem(words: str, otherwise: str) -> str:
    return "-".join(re.findall(r"\w+", words.lower()))[:60].strip("-") or otherwise


def numbered(stem: str) -> Iterator[str]:
    """Names to try until one is free: `map`, `map-2`, `map-3` and so on."""
    yield stem
    for number in count(2):
        yield f"{stem}-{number}"


class Step(NamedTuple):
    """One change that can be undone."""

    label: str
    before: Contents
    after: Contents


class VariantFiles:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.done: list[Step] = []
        self.undone: list[Step] = []

    def holds(self, path: Path | str) -> bool:
        return Path(os.path.realpath(path)).is_relative_to(self.root)

    def label(self, path: Path | str) -> str:
        return Path(path).relative_to(self.root).as_posix() if Path(path).is_relative_to(self.root) else str(path)

    def path(self, name: str) -> Path:
        if not self.holds(self.root / name):
            raise Refusal(403, f"{name} leads out of the workshop's folder, so the workshop leaves it alone")
        return self.root / name

    def read(self, name: str) -> bytes | None:
        path = self.path(name)
        return read_bytes(path) if os.path.lexists(path) else None

    def names(self) -> list[str]:
        """The designer's YAML files."""
        found = (self.label(path) for path in yaml_files(self.root) if self.holds(path)) if self.root.is_dir() else ()
        return list(islice((name for name in found if name.partition("/")[0] not in (RESULTS, GAMES)), _MAX_FILES))

    def editable_names(self) -> list[str]:
        """The designer's YAML files, and then the lists of outcomes that they have accepted."""
        accepted = sorted((self.root / SCENARIO_FOLDER).glob(f"*{ACCEPTED_SUFFIX}"))
        return self.names() + [self.label(path) for path in accepted if self.holds(path)]

    def free_name(self, stem: str) -> str:
        names = (f"{name}.yaml" for name in numbered(stem))
        return next(name for name in names if not os.path.lexists(self.root / name))

    def version(self, others: Iterable[Path] = ()) -> str:
        """Changes whenever a file's content does. A clock can be too coarse to tell two saves apart."""
        return self.digest({*(self.root / name for name in self.editable_names()), *others})

    def digest(self, paths: Iterable[Path]) -> str:
        digest = hashlib.sha256()
        for path in sorted(paths):
            with suppress(RulesetError):
                digest.update(os.fsencode(path) + hashlib.sha256(read_bytes(path)).digest())
        return digest.hexdigest()[:16]

    def replace(self, before: Contents, after: Contents) -> None:
        """Write all of the files or none, and only if they still are as `before`."""
        for name, content in before.items():
            if self.read(name) != content:
                raise Refusal(409, f"{name} has been changed in another program since, so it was left as it is")
        write_together({self.path(name): content for name, content in after.items()})
        for folder in {self.path(name).parent for name in after if after[name] is None} - {self.root}:
            with suppress(OSError):  # it holds other files
                folder.rmdir()

    def remember(self, step: Step) -> None:
        self.done, self.undone = [*self.done[-_MAX_STEPS:], step], []

    def undo(self) -> None:
        if self.done:
            self.replace(self.done[-1].after, self.done[-1].before)
            self.undone.append(self.done.pop())

    def redo(self) -> None:
        if self.undone:
            self.replace(self.undone[-1].before, self.undone[-1].after)
            self.done.append(self.undone.pop())
