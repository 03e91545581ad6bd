"""Gives each region a colour and a pattern."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from gridrules.drawing import style
from gridrules.maps.game_map import GameMap, Region
from gridrules.maps.spreadsheet_columns import COLOUR_COLUMNS
from gridrules.source.diagnostics import Diagnostic, suggest


def region_looks(game_map: GameMap) -> list[tuple[str, int]]:
    """A colour and a place in `style.REGIONS` for each region, or for the whole of a map that has none.

    Each takes the least used style that no neighbour has, and whose colour is not like one that the author chose.
    """
    regions = game_map.regions or (Region(""),)
    index = {region.name: place for place, region in enumerate(regions)}
    region_of = {city.name: index.get(city.region or "", 0) for city in game_map.cities}
    borders = {frozenset((region_of[link.a], region_of[link.b])) for link in game_map.links}
    wishes = [_wish(region) for region in regions]
    taken = {look for look, usual in enumerate(style.REGIONS) for wish in wishes if wish and _alike(wish, usual.colour)}
    chosen: list[int] = []
    for region, wish in enumerate(wishes):
        near = {chosen[other] for other in range(region) if frozenset((region, other)) in borders}
        used = Counter(chosen)
        looks = range(len(style.REGIONS))
        chosen.append(min(looks, key=lambda look: (look in near, used[look], (look in taken) != bool(wish))))
    return [(wish or style.REGIONS[look].colour, look) for wish, look in zip(wishes, chosen, strict=True)]


def unknown_colours(game_map: GameMap) -> Iterator[Diagnostic]:
    for region in game_map.regions:
        written = _written(region)
        if written is not None and not style.colour_called(written):
            message = f"'{written[:40]}' is not a colour, so the region '{region.name}' is given another"
            hint = suggest(written, style.NAMED_COLOURS, 'write one such as "#2f7d4f", in quotes, or one of')
            yield Diagnostic("unknown-colour", message, region.where, hint, "warning")


def _written(region: Region) -> str | None:
    return next((str(region.attributes[key]) for key in COLOUR_COLUMNS if key in region.attributes), None)


def _wish(region: Region) -> str | None:
    """`Red`, `dark green` and `blue zone` are named after colours, but `Black Forest` is not."""
    name = re.sub(r"(?i)[ _-](region|zone|area|\d+)$", "", region.name)
    return style.colour_called(_written(region) or "") or style.colour_called(name.lstrip("#"))


def _alike(a: str, b: str) -> bool:
    return sum(abs(x - y) for x, y in zip(bytes.fromhex(a[1:]), bytes.fromhex(b[1:]), strict=True)) < 130
