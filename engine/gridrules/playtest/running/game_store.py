"""Keeps the readings of games between runs, in the user's cache. Whatever is missing or damaged is played again."""

from __future__ import annotations

import hashlib
import io
import json
import sys
import zipfile
from contextlib import suppress
from functools import cache
from pathlib import Path

import gridrules
from gridrules.game.inspection import program_for, stack_of
from gridrules.playtest.additions import additions_of
from gridrules.playtest.running.batch import Batch
from gridrules.source.diagnostics import RulesetError
from gridrules.source.files import DATA, write_file
from gridrules.source.installation import cache_folder

# Later games of a batch are not kept, so that memory does not grow with their number.
MOST_GAMES_KEPT = 2000
# The files that were used longest ago are deleted to keep to this.
MOST_BYTES = 100_000_000


@cache
def digest_of(*files: Path) -> str:
    """A hash of the files. It is cached because a process that outlives an update still runs what it first imported."""
    return hashlib.sha256(b"\0".join(file.read_bytes().replace(b"\r\n", b"\n") for file in files)).hexdigest()


@cache
def engine_digest() -> str:
    """A hash of the engine's code. A version number would miss a clone that is a commit behind."""
    sources = [*Path(gridrules.__file__).parent.rglob("*.py"), *(DATA / "grammar").glob("*.lark")]
    return digest_of(*sorted(sources, key=lambda file: (file.parent.name, file.name)))


def games_folder() -> Path:
    return cache_folder() / "games"


def store_key(batch: Batch, side: int) -> str:
    """A hash of all that the games of one side depend on, but for their index.

    A program's fingerprint is not enough: it ignores names and the order of things, which readings and bots heed.
    """
    ruleset = batch.rulesets[side]
    program = program_for(ruleset, batch.players)
    rules = [program.fingerprint, [part.data for part in program.merged.parts], list(stack_of(ruleset).sheets.values())]
    watched = [(addition.kind, addition.id) for addition in additions_of(ruleset, batch.players)]
    games = [batch.seating(0, side), batch.seed, batch.max_rounds, batch.counts_rules, batch.rule_sample]
    content = [engine_digest(), sys.version, rules, repr(program.merged.game_map), watched, games]
    return hashlib.sha256(json.dumps(content, default=str).encode()).hexdigest()


class StoredGames:
    """The packed games of one side of a batch, by their index. They are one zip file, which is named by the key."""

    def __init__(self, folder: Path, key: str) -> None:
        self.key, self._path = key, folder / f"{key}.zip"
        self._games: dict[int, bytes] = {}
        self._has_grown = False
        with suppress(Exception), zipfile.ZipFile(self._path) as archive:  # a damaged file can raise nearly anything
            self._games = {int(name): archive.read(name) for name in archive.namelist()}
            self._path.touch()

    def among(self, indices: range) -> dict[int, bytes]:
        return {index: self._games[index] for index in indices if index in self._games}

    def add(self, games: dict[int, bytes]) -> None:
        self._games |= games
        self._has_grown |= bool(games)

    def save(self) -> None:
        """Write the file if it has new games. A cache that cannot be written costs only time."""
        if not self._has_grown:
            return
        content = io.BytesIO()
        with zipfile.ZipFile(content, "w") as archive:
            for index, packed in self._games.items():
                archive.writestr(str(index), packed)
        with suppress(RulesetError):
            write_file(self._path, content.getvalue(), overwrite=True)


def trim(folder: Path) -> None:
    with suppress(OSError):  # another run may be trimming too
        size = 0
        for path in sorted(folder.glob("*.zip"), key=lambda path: -path.stat().st_mtime):
            size += path.stat().st_size
            if size > MOST_BYTES:
                path.unlink()
