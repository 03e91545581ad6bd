"""The secret keys in the links of a table with invitations, and whom each one lets in."""

from __future__ import annotations

import json
import re
import secrets
import time
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path
from typing import Literal, NamedTuple

import ifaddr

from gridrules.source.diagnostics import RulesetError
from gridrules.source.files import read_bytes, write_file

# The page lies here, so that the bare address shows nothing. A key follows `#`, which no browser sends or passes on.
ENTRANCE = "/join"
_KEY = re.compile(r"[A-Za-z0-9_-]{32}")
_PRESENT_SECONDS = 8.0
# Containers and virtual machines mostly take their addresses from the last of these.
_HOME_NETWORKS = [IPv4Network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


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
        # Where others reach this server. Without it links are relative, for the page to complete as it reached us.
        self.address = public_url or ""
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

    def link(self, visitor: Visitor, usual_address: str = "") -> str:
        return f"{(self.address or usual_address).rstrip('/')}{ENTRANCE}/#key={self.key(visitor)}"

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


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses that others could reach, those usual in a home network first."""
    listed = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str))
    usable = [address for address in map(IPv4Address, listed) if not (address.is_loopback or address.is_link_local)]
    usable.sort(key=lambda address: [address not in network for network in _HOME_NETWORKS])
    return list(dict.fromkeys(map(str, usable)))


def visitors(players: Iterable[str]) -> list[Visitor]:
    return [HOST, *(Visitor("seat", player) for player in players), ONLOOKER]
