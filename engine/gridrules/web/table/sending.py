"""Sends a page as its changes from one that the browser already has. `static/changes.js` applies them."""

from __future__ import annotations

import secrets
from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import Any

# Onlookers share a link, and each of their screens may be at another page.
_PAGES_KEPT = 12


class Page(dict[str, Any]):
    """All that a screen shows, as plain data. Nothing in it may be changed once it has been sent."""


class Outbox:
    """Remembers the pages that each visitor was last sent."""

    def __init__(self) -> None:
        self._sent: dict[Hashable, dict[str, Page]] = defaultdict(dict)

    def parcel(self, visitor: Hashable, page: Page, since: str) -> dict[str, Any]:
        """The page under a new `id`, as a `change` to the page `since`, or whole if that one is not known."""
        sent = self._sent[visitor]
        change = change_between(sent[since], page) if since in sent else {"value": page}
        name = next((name for name, earlier in sent.items() if earlier == page), None) or secrets.token_urlsafe(6)
        sent.pop(name, None)
        sent[name] = page
        if len(sent) > _PAGES_KEPT:
            del sent[next(iter(sent))]
        return {"id": name, "change": change}


def change_between(old: object, new: object) -> dict[str, Any]:
    """A new `value`, or the changes `within` a mapping or a list, with the keys that are `gone` or the `length`."""
    if isinstance(old, dict) and isinstance(new, dict):
        differing = [key for key in new if key not in old or old[key] != new[key]]
        change: dict[str, Any] = {"within": {key: change_between(old.get(key), new[key]) for key in differing}}
        gone = [key for key in old if key not in new]
        return change | {"gone": gone} if gone else change
    if isinstance(old, list) and isinstance(new, list):
        return _list_change(old, new)
    return {"value": new}


def _list_change(old: Sequence[object], new: Sequence[object]) -> dict[str, Any]:
    within = {
        place: change_between(before, now)
        for place, (before, now) in enumerate(zip(old, new, strict=False))
        if before is not now and before != now
    }
    if len(within) > len(new) / 2:  # its items have shifted, so their changes would be longer than they are
        return {"value": new}
    added = {place: {"value": new[place]} for place in range(len(old), len(new))}
    return {"within": within | added, "length": len(new)}
