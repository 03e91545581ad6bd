"""The secret keys in the links of a table with invitations, and whom each one lets in."""

from __future__ import annotations

import json
import re
import secrets
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from gridrules.source.diagnostics import RulesetError
from gridrules.source.files import read_bytes, write_file

# The page lies here, so that the bare address shows nothing. A key follows `#`, which no browser sends or passes on.
ENTRANCE = "/join"
_KEY = re.compile(r"[A-Za-z0-9_-]{32}")
_PRESENT_SECONDS = 8.0


class Visitor(NamedTuple):
    role: Literal["host", "seat", "onlooker"]
    player: str | None = None

    @property
    def label(self) -> str:
        return f"{self.role} {self.player}" if self.player else self.role


HOST, ONLOOKER = Visitor("host"), Visitor("onlooker")


class Invitations:
    """A player keeps their key from game to game, for as long as they keep their name."""

    def __init__(self, path: Path, public_url: str | None = None) -> None:
        self._path, self.public_url = path, public_url
        self._keys: dict[str, str] = {}
        self._seen: dict[Visitor, float] = {}
        with suppress(RulesetError, ValueError, AttributeError):
            stored = json.loads(read_bytes(path))
            self._keys = {label: key for label, key in stored.items() if isinstance(key, str) and _KEY.fullmatch(key)}

    def issue(self, players: Iterable[str]) -> None:
        """Give a key to everyone who has none."""
        if missing := [visitor for visitor in visitors(players) if visitor.label not in self._keys]:
            self.renew(*missing)

    def renew(self, *holders: Visitor) -> None:
        """Give them new keys, so that their old links stop working."""
        keys = self._keys | {visitor.label: secrets.token_urlsafe(24) for visitor in holders}
        if not self._path.exists():
            write_file(self._path, "{}", overwrite=False)
        with suppress(OSError):  # not every file system has permissions
            self._path.chmod(0o600)
        write_file(self._path, json.dumps(keys, indent=1), overwrite=True)
        self._keys = keys

    def key(self, visitor: Visitor) -> str:
        return self._keys[visitor.label]

    def link(self, visitor: Visitor, address: str) -> str:
        return f"{(self.public_url or address).rstrip('/')}{ENTRANCE}/#key={self.key(visitor)}"

    def admit(self, key: str, players: Iterable[str]) -> Visitor | None:
        if not _KEY.fullmatch(key):
            return None
        for visitor in visitors(players):
            if secrets.compare_digest(key, self._keys.get(visitor.label, "")):
                self._seen[visitor] = time.monotonic()
                return visitor
        return None

    def is_present(self, visitor: Visitor) -> bool:
        return visitor in self._seen and time.monotonic() - self._seen[visitor] < _PRESENT_SECONDS


def visitors(players: Iterable[str]) -> list[Visitor]:
    return [HOST, *(Visitor("seat", player) for player in players), ONLOOKER]
