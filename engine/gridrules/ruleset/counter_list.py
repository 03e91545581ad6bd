"""Reads a ruleset's `counters`."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import cycle

from gridrules.model.world import CounterKind
from gridrules.ruleset.merging import MAX_SPACES
from gridrules.source.diagnostics import Diagnostic, error
from gridrules.source.located import Map
from gridrules.source.wording import spoken

# For those that name none. They differ from the colours of the built-in fuels.
_COLOURS = ("#2f7fc1", "#3d9a5b", "#8e5bb5", "#e07b24", "#1fa3a3", "#c4508f")


def read_counters(section: Map, problems: list[Diagnostic]) -> Iterator[CounterKind]:
    for (key, entry), colour in zip(section.items(), cycle(_COLOURS)):
        spaces_at = entry.get("prices", {})
        if sum(spaces_at.values()) > MAX_SPACES:
            raise error("too-large", f"a track may hold at most {MAX_SPACES} counters", spaces_at.where)
        prices = tuple(sorted(int(price) for price, spaces in spaces_at.items() for _ in range(spaces)))
        if "prices" in entry and entry.get("tokens", len(prices)) != len(prices):
            message = f"'{key}' has {entry['tokens']} tokens, but its track has spaces for {len(prices)}"
            hint = "leave `tokens` out: there is one for each space"
            problems.append(Diagnostic("bad-value", message, entry.at("tokens"), hint))
        name = entry.get("name", spoken(key))
        yield CounterKind(
            key=key,
            name=name,
            plural=entry.get("plural", f"{name}s"),
            says=" ".join(entry.get("says", "").split()),
            colour=entry.get("colour", colour),
            tokens=len(prices) if "prices" in entry else entry.get("tokens"),
            prices=prices,
        )
