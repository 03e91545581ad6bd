"""The variant's counters as a grid."""

from __future__ import annotations

import re
from typing import Any

from gridrules.describe.items import spaces_by_price
from gridrules.editing.index import Symbol
from gridrules.editing.yaml_editing import Data
from gridrules.ruleset.merging import REMOVE
from gridrules.ruleset.spans import span_of
from gridrules.web.common import Refusal
from gridrules.web.workshop.draft import ABSENT, Draft, Variant, put_at, shown, typed
from gridrules.web.workshop.mentions import remove_mentions

_COLUMNS = ("tokens", "prices", "plural", "colour")
_SPACES_AT = re.compile(r"\s*(?P<spaces>\d{1,6}) +at +(?P<prices>.+?)\s*")


def _text(counter: Data, column: str) -> str:
    if column != "prices":
        return shown(counter.get(column, ABSENT))
    prices = sorted(int(price) for price, spaces in counter.get("prices", {}).items() for _ in range(spaces))
    return ", ".join(f"{spaces} at {span}" for span, spaces in spaces_by_price(prices).items())


def counter_grid(variant: Variant) -> Data:
    inherited = variant.inherited.data.get("counters", {})

    def cell(key: str, counter: Data, column: str) -> Data:
        now, before = _text(counter, column), _text(inherited.get(key, {}), column)
        return {"text": now, "inherited": before, "own": now != before}

    rows = [
        {"labels": [key], "cells": [cell(key, counter, column) for column in _COLUMNS]}
        for key, counter in variant.merged.data.get("counters", {}).items()
    ]
    return {"name": "counters", "columns": list(_COLUMNS), "rows": rows}


def _track(text: str, inherited: Data) -> dict[str, int]:
    """The track that `3 at 1-6, 1 at 9` stands for, without any other spaces that are inherited."""
    track: dict[str, int] = {}
    for part in text.split(","):
        if not ((written := _SPACES_AT.fullmatch(part)) and span_of(written["prices"])):
            raise Refusal(422, "write how many cost what, as in: 3 at 1-6, 1 at 9")
        track[written["prices"]] = int(written["spaces"])
    kept = [span_of(prices) or () for prices in track]
    return track | {price: 0 for price in inherited if not any(int(price) in span for span in kept)}


def set_counters(draft: Draft, cards: dict[str, dict[str, str]]) -> str:
    """Change counters, or add them. An empty field is as inherited."""
    inherited = draft.variant.inherited.data.get("counters", {})

    def value(key: str, column: str, text: str) -> Any:
        if not text.strip():
            return ABSENT
        if column == "prices":
            return _track(text, inherited.get(key, {}).get("prices", {}))
        return typed(text) if column == "tokens" else text.strip()

    def put(data: Data) -> None:
        for written, texts in cards.items():
            key = "_".join(written.lower().split())
            for column, text in texts.items():
                put_at(data, ("counters", key, column), value(key, column, text))
            if texts.get("prices", "").strip():  # the track says how many there are
                put_at(data, ("counters", key, "tokens"), ABSENT)
            if key not in inherited:
                data.setdefault("counters", {}).setdefault(key, {})

    draft.change(draft.variant.file, put)
    return f"change the counter {', '.join(cards)}"


def remove_counter(draft: Draft, name: str) -> str:
    is_inherited = name in draft.variant.inherited.data.get("counters", {})
    if not is_inherited:
        remove_mentions(draft, [Symbol("counter", name)])
    draft.put(("counters", name), REMOVE if is_inherited else ABSENT)
    return f"remove {name}"


EDITS = (set_counters, remove_counter)
