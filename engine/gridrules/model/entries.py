"""The whole catalogue, by topic."""

from __future__ import annotations

from importlib import import_module

from gridrules.language.catalogue import Entry
from gridrules.model.declaring import CATALOGUE

for _topic in (
    "flow",
    "players",
    "cards",
    "bidding",
    "fuel",
    "fleet",
    "power",
    "links",
    "network",
    "playing_zone",
    "checked_moves",
    "chance",
    "counters",
    "played_owners",
):
    import_module(f"gridrules.model.{_topic}")

ENTRIES: tuple[Entry, ...] = tuple(CATALOGUE.entries)
RESETS = ("turn", "phase", "round")
