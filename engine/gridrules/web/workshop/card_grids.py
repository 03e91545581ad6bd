"""The plants, the fuels and their price tracks as grids, with what is inherited beside the variant's own."""

from __future__ import annotations

import re
from typing import Any

from gridrules.editing.index import Symbol
from gridrules.editing.yaml_editing import Data
from gridrules.ruleset.merging import REMOVE
from gridrules.ruleset.spans import span_of, span_text
from gridrules.source.wording import capitalised, consecutive_runs, counted
from gridrules.web.common import Refusal
from gridrules.web.workshop.draft import ABSENT, Draft, Variant, put_at, rule_word, shown, typed, value_at
from gridrules.web.workshop.figure_grids import FigureGrid
from gridrules.web.workshop.mentions import remove_mentions, rename_thing

# The columns of each section, with what a card that leaves one out has.
_FIELDS: dict[str, Data] = {
    "plants": {"fuel": "none", "burns": 0, "powers": ABSENT},
    "fuels": {"tokens": ABSENT, "colour": ABSENT},
}
_BETWEEN_FUELS = re.compile(r"\s*(?:[,/+]|\bor\b)\s*")


def _columns(variant: Variant, section: str) -> Data:
    if section not in _FIELDS:
        raise Refusal(404, f"there is no grid of {section}")
    if section != "plants":
        return _FIELDS[section]
    named = {"number": ABSENT} if any("number" in plant for plant in variant.merged.data[section].values()) else {}
    return {**_FIELDS[section], **named, **variant.merged.data.get("attributes", {}).get("plant", {})}


def _cell(now: Any, inherited: Any, is_new: bool = False) -> Data:
    return {"text": shown(now), "inherited": "" if is_new else shown(inherited), "own": is_new or now != inherited}


def card_grid(variant: Variant, section: str) -> Data:
    columns, now, inherited = _columns(variant, section), variant.merged.data[section], variant.inherited.data[section]
    names = list({**inherited, **now})
    if section == "plants":
        names.sort(key=lambda name: int(name) if name.isdecimal() else {**inherited, **now}[name].get("number", 0))
    return {
        "name": section,
        "columns": list(columns),
        "rows": [
            {
                "labels": [name],
                "removed": name not in now,
                "locked": name in now and variant.set_above(now.key_at(name)),
                "cells": [
                    _cell(
                        now.get(name, inherited.get(name)).get(field, usual),
                        inherited.get(name, {}).get(field, usual),
                        name not in inherited,
                    )
                    | {"locked": _lock(variant, section, name, field)}
                    for field, usual in columns.items()
                ],
            }
            for name in names
        ],
    }


def _lock(variant: Variant, section: str, name: str, field: str) -> str:
    """Why the designer's own figure would not count: a module or a recipe gives the card, or this figure of it."""
    cards = variant.merged.data[section]
    if name not in cards:
        return ""
    return variant.set_above(cards.key_at(name)) or (
        variant.set_above(cards[name].at(field)) if field in cards[name] else ""
    )


def _own_key(variant: Variant, section: str, name: str) -> str:
    """The card's key in the variant's own file, where plant 3 may be written 03."""
    written = variant.own.get(section, {})
    if isinstance(written, str):
        raise Refusal(422, f"the {section} are kept in the spreadsheet {written}; change them there")
    return next((key for key in written if key.lstrip("0") == name), name)


def _field_value(field: str, text: str) -> Any:
    if field != "fuel":
        return typed(text)
    fuels = _BETWEEN_FUELS.split(text.strip().lower())
    return fuels if len(fuels) > 1 else fuels[0]


def set_cards(draft: Draft, section: str, cards: dict[str, dict[str, str]]) -> str:
    """Changes or adds cards. An empty field is as inherited."""
    variant, columns = draft.variant, _columns(draft.variant, section)

    def put(data: Data) -> None:
        for written, texts in cards.items():
            name = written.strip().lstrip("0") or "0"
            if lock := next(filter(None, (_lock(variant, section, name, field) for field in texts)), ""):
                raise Refusal(422, lock)
            key, inherited = _own_key(variant, section, name), variant.inherited.data[section].get(name, {})
            values = {field: _field_value(field, text) if text.strip() else ABSENT for field, text in texts.items()}
            # A plant burns something or nothing, and two fields say so.
            if values.get("fuel") == "none" or values.get("burns") == 0:
                values = {"fuel": "none", "burns": 0} | values
            elif "fuel" in values and not variant.merged.data[section].get(name, {}).get("burns"):
                values = {"burns": ABSENT if inherited.get("burns") or values["fuel"] is ABSENT else 1} | values
            elif values.get("fuel") is ABSENT and not inherited.get("burns"):
                values = {"burns": ABSENT} | values
            for field, value in values.items():
                as_inherited = shown(value) == shown(inherited.get(field, columns.get(field, ABSENT)))
                put_at(data, (section, key, field), ABSENT if as_inherited else value)

    draft.change(variant.file, put)
    return f"change {counted(len(cards), section.removesuffix('s'))}"


def include_card(draft: Draft, section: str, name: str, included: bool) -> str:
    variant = draft.variant
    _columns(variant, section)
    is_inherited = name in variant.inherited.data[section]
    if not is_inherited:
        remove_mentions(draft, [Symbol(section.removesuffix("s"), name)])
    draft.put((section, _own_key(variant, section, name)), REMOVE if is_inherited and not included else ABSENT)
    return f"{'restore' if included else 'remove'} {name}"


def _tables_by_fuel(variant: Variant) -> list[str]:
    return [name for name, table in variant.merged.tables.items() if "fuel" in table.by]


def rename_fuel(draft: Draft, fuel: str, name: str) -> str:
    return rename_thing(draft, "fuel", fuel, rule_word(name))


def add_fuel(draft: Draft, name: str, like: str) -> str:
    """Add a fuel that starts with the tokens, tracks and figures of another fuel."""
    variant, name = draft.variant, rule_word(name)
    fuels = variant.merged.data["fuels"]
    if name in (*fuels, *variant.merged.aliases.get("fuel", ())):
        raise Refusal(422, f"there is, or was, a fuel called {name} already")
    if like not in fuels:
        raise Refusal(422, f"there is no fuel {like}")

    def add(data: Data) -> None:
        put_at(data, ("fuels", name), {"tokens": fuels[like]["tokens"]})
        for market, written in variant.merged.data["fuel_markets"].items():
            if like in written.get("tracks", ()):
                put_at(data, ("fuel_markets", market, "tracks", name), _in_ranges(written["tracks"][like]))
        for table in _tables_by_fuel(variant):
            FigureGrid(variant, table).copy(data, "fuel", like, name)

    draft.change(variant.file, add)
    return f"add {name}"


def _in_ranges(spaces: dict[str, int]) -> dict[str, int]:
    """A track with neighbouring prices of the same size under one key."""
    runs = consecutive_runs(sorted(map(int, spaces)), key=lambda price: spaces[str(price)])
    return {span_text(run): spaces[str(run.start)] for run in runs}


def _track(data: Data, market: str, fuel: str) -> Data:
    """How many tokens fit at each price."""
    track = value_at(data, ("fuel_markets", market, "tracks", fuel))
    return track if isinstance(track, dict) else {}


def track_grids(variant: Variant) -> list[Data]:
    grids, data = [], variant.merged.data
    for market, written in data["fuel_markets"].items():
        tracks = {fuel: track for fuel, track in written.get("tracks", {}).items() if fuel in data["fuels"]}
        dearest = max((int(price) for track in tracks.values() for price in track), default=0)
        prices, rows = [str(price) for price in range(1, dearest + 2)], []
        for fuel, track in tracks.items():
            inherited = _track(variant.inherited.data, market, fuel)
            cells = [_cell(track.get(price, 0), inherited.get(price, 0)) for price in prices]
            rows.append({"labels": [fuel], "cells": cells})
        if rows:
            title = written.get("says", capitalised(market)).rstrip(".")
            grids.append({"name": market, "title": title, "columns": prices, "rows": rows})
    return grids


def set_tracks(draft: Draft, market: str, cards: dict[str, dict[str, str]]) -> str:
    """Set, for each fuel, how many tokens fit at some prices."""

    def put(data: Data) -> None:
        for fuel, texts in cards.items():
            own, inherited = _track(data, market, fuel), _track(draft.variant.inherited.data, market, fuel)
            spaces = {str(price): count for key, count in own.items() for price in span_of(key) or ()}
            for price, text in texts.items():
                if not price.isdecimal():
                    raise Refusal(422, f"{price} is not a price")
                spaces[price] = typed(text) if text.strip() else inherited.get(price, 0)
            spaces = {price: count for price, count in spaces.items() if count != inherited.get(price, 0)}
            put_at(data, ("fuel_markets", market, "tracks", fuel), _in_ranges(spaces) or ABSENT)

    draft.change(draft.variant.file, put)
    return "change the fuel market"


EDITS = (set_cards, include_card, add_fuel, rename_fuel, set_tracks)
