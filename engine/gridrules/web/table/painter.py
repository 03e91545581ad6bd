"""Draws the empty board once, and after that only the cities and links that look different."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from gridrules.drawing import Owner, Scene, board_svg
from gridrules.drawing.board.map_drawing import MapDrawing
from gridrules.drawing.board.pieces import Pieces
from gridrules.drawing.layout.placement import layout_of
from gridrules.web.table.page_data import BoardData

# The fields of a scene that change in play. Each is a mapping or a set, by city, by (city, slot) or by (city, city).
# A change to any other field has the whole board drawn and sent again.
CHANGING = ("houses", "notes", "barred", "lit", "link_costs", "link_owners", "link_notes")

# A city's name, or the names of a link's two ends in alphabetical order.
Spot = tuple[str, ...]


class Painter:
    """One serves all the visitors of a table, since the empty board holds nothing that depends on who looks."""

    def __init__(self) -> None:
        self._empty: Scene | None = None
        self._picture = ""
        # By a spot and what is on it: its drawing, or "" if that is as on the empty board.
        self._drawn: dict[tuple[Spot, str], str] = {}

    def board(self, scene: Scene) -> BoardData:
        scene = _map_alone(scene)
        nothing: dict[str, Any] = {name: {} for name in CHANGING}
        empty = replace(replace(scene, **nothing), notes=scene.printed_notes)
        if empty != self._empty:
            self._empty, self._picture, self._drawn = empty, board_svg(empty), {}
        contents = _contents(scene)
        if new := [spot for spot, content in contents.items() if (spot, content) not in self._drawn]:
            layout, pieces = layout_of(empty), Pieces(scene)
            now, blank = (MapDrawing(shown, layout, pieces).redrawn(new) for shown in (scene, empty))
            for spot in new:
                self._drawn[spot, contents[spot]] = "" if now.get(spot) == blank.get(spot) else now[spot]
        parts = {"\n".join(spot): svg for spot, content in contents.items() if (svg := self._drawn[spot, content])}
        return BoardData(picture=self._picture, parts=parts)


def _map_alone(scene: Scene) -> Scene:
    """Without the panels, which the page has its own way to show. It also dims the slots of later steps."""
    owners = [Owner(owner.name) for owner in scene.owners]
    return replace(scene, owners=owners, tracks=(), pools=(), position=None, step=None, show_panels=False)


def _contents(scene: Scene) -> dict[Spot, str]:
    """What the changing fields hold for each spot, as a text that tells one look of it from another."""
    found: dict[Spot, list[str]] = defaultdict(list)
    for name in CHANGING:
        held = getattr(scene, name)
        for key in held:
            named = [key] if isinstance(key, str) else [part for part in key if isinstance(part, str)]
            found[tuple(sorted(named))].append(repr((name, key, held[key] if isinstance(held, Mapping) else None)))
    return {spot: " ".join(sorted(entries)) for spot, entries in found.items()}
