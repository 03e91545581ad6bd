"""The files that the page may name. A request picks from these lists, so it can never spell a path of its own."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TypeVar

from gridrules.game.inspection import stack_of
from gridrules.game.ruleset import Ruleset
from gridrules.ruleset.layers import Layer, built_in_ids, built_in_names, is_path
from gridrules.source.file_kind import FileKind, apparent_kind
from gridrules.web.common import Refusal

T = TypeVar("T")

_MAX_DEPTH = 3
_MAX_FOLDERS = 300
_MAX_FILES = 3000


@dataclass(frozen=True)
class Folder:
    """`served` was named on the command line, so its files are on offer wherever they lie; so is `record`."""

    served: Ruleset
    games: Path
    record: Path | None = None

    @property
    def root(self) -> Path:
        top = stack_of(self.served).chain[-1]
        return Path.cwd().resolve() if top.is_built_in else top.absolute_path.parent

    def label(self, name: str | Path) -> str:
        """What the page calls a built-in id or a file."""
        path = Path(name)
        return path.relative_to(self.root).as_posix() if path.is_relative_to(self.root) else str(name)

    def shortened(self, text: object) -> str:
        """A diagnostic with the served folder's files named from that folder."""
        return str(text).replace(f"{self.root}{os.sep}", "")

    def rulesets(self) -> dict[str, str]:
        return self._offered(FileKind.RULESET, stack_of(self.served).chain[-1:], built_in_ids())

    def modules(self) -> dict[str, str]:
        return self._offered(FileKind.MODULE, stack_of(self.served).added_modules, built_in_names("modules"))

    def records(self, playing: Ruleset) -> dict[str, Path]:
        """The saved games, newest first; the folder's records; and the scenarios of the built-in layers in play."""
        games = sorted(_files(self.games, FileKind.RECORD), key=lambda path: path.stat().st_mtime, reverse=True)
        own = [*([self.record] if self.record else []), *games, *_files(self.root, FileKind.RECORD)]
        found = {self.label(path): path for path in own}
        for layer in reversed(stack_of(playing).layers):
            if layer.is_built_in:
                scenarios = _files(layer.scenario_folder, FileKind.RECORD)
                found |= {f"built-in/{layer.id}/{path.name}": path for path in scenarios}
        return found

    def _offered(self, kind: FileKind, named: Iterable[Layer], built_in: list[str]) -> dict[str, str]:
        own = [*(layer.absolute_path for layer in named if not layer.is_built_in), *_files(self.root, kind)]
        return {self.label(path): str(path) for path in own} | {name: name for name in built_in}


def pick(offered: Mapping[str, T], name: str, kind: str) -> T:
    if name not in offered:
        raise Refusal(404, f"there is no {kind} called '{name}' in the folder that is served")
    return offered[name]


def _files(folder: Path, kind: FileKind) -> list[Path]:
    paths = islice(_yaml_files(folder.resolve()), _MAX_FILES)
    return [path for path in paths if apparent_kind(path) is kind]


def _yaml_files(root: Path) -> Iterator[Path]:
    for folder, inner, names in islice(os.walk(root), _MAX_FOLDERS):
        shallow = len(Path(folder).relative_to(root).parts) < _MAX_DEPTH
        inner[:] = sorted(name for name in inner if shallow and not name.startswith("."))
        for path in (Path(folder, name) for name in sorted(names) if is_path(name) and not name.startswith(".")):
            if Path(os.path.realpath(path)).is_relative_to(root) and os.path.isfile(path):  # noqa: PTH113 (never raises)
                yield path
