"""Puts the title, the map and the panels together, on as little paper as it can."""

from __future__ import annotations

import cmath
import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import product
from typing import NamedTuple

import shapely

from gridrules.drawing import style
from gridrules.drawing.board.map_drawing import MapDrawing, compass
from gridrules.drawing.board.open_sea import OpenSea
from gridrules.drawing.board.panels import Panel, panel_rows, panel_shapes, panels_of, region_key
from gridrules.drawing.board.pieces import Pieces
from gridrules.drawing.geometry import Box
from gridrules.drawing.layout.first_positions import best_turn
from gridrules.drawing.layout.placement import Layout, is_wide, layout_of
from gridrules.drawing.layout.territories import rectangle
from gridrules.drawing.paper import SHEETS, Tiling
from gridrules.drawing.scene import Scene
from gridrules.drawing.svg import SizedPicture, document, escaped, moved, rect, tag, text, text_width
from gridrules.source.diagnostics import error

_BORDER = 6
_GAP = 4
_TITLE = 22
_MARGINS = complex(2 * _BORDER, 2 * _BORDER + _TITLE)
# Wide enough for two cards, for four, and for a usual fuel market in one piece.
_PANEL_WIDTHS = (415, 316, 178)
_NARROWEST = 200
_USUAL_SHEETS = 12
# To the left, right, top or bottom.
_MORE_SEA = [reach * way for reach in (50, 110) for way in (-1 + 0j, 1 + 0j, -1j, 1j)]

# By heading, a panel that lies on the map, and its top left corner.
_Inset = dict[str, tuple[SizedPicture, complex]]


class Picture(NamedTuple):
    """`scale` is below 1 if the board had to shrink to the size that its author chose."""

    size: complex
    svg: str
    scale: float = 1

    @property
    def sized(self) -> SizedPicture:
        return SizedPicture(self.size, self.svg)


class _Arrangement(NamedTuple):
    """The map's part of the board, and the panels beside or below it."""

    sea: complex
    strip: SizedPicture
    beside: bool

    @property
    def strip_at(self) -> complex:
        return complex(self.sea.real + _GAP, 0) if self.beside else complex(0, self.sea.imag + _GAP)

    @property
    def size(self) -> complex:
        return self.strip_at + self.strip.size if self.strip.svg else self.sea


class _Design(NamedTuple):
    """`scale` is how much the board must shrink."""

    layout: Layout
    plan: _Arrangement
    scale: float
    panels: Sequence[Panel]
    inset: _Inset

    def sheets(self) -> int:
        return _sheets(self.plan.size + _MARGINS)

    def wastes_a_sheet(self) -> bool:
        """Whether one holds none of the map's own land, and no panel. The top row has the title."""
        tiling = Tiling.best(self.plan.size + _MARGINS, SHEETS["a4"])
        sea, half = Box(self.layout.bounds.centre, self.plan.sea / 2), tiling.step / tiling.scale / 2
        corner = sea.low - complex(_BORDER, _BORDER + _TITLE)
        panels = [rectangle(Box(at + block.size / 2, block.size / 2)) for block, at in self.inset.values()]
        tiles = (
            rectangle(Box(corner + complex((2 * column + 1) * half.real, (2 * row + 1) * half.imag), half))
            for row, column in product(range(1, tiling.rows), range(tiling.columns))
        )
        on_map = filter(rectangle(sea.grown(_BORDER + _GAP)).covers, tiles)
        return any(not shapely.intersects(tile, [*self.layout.lands, *panels]).any() for tile in on_map)


def board_svg(scene: Scene) -> str:
    """The scene as an SVG document, sized in millimetres for real pieces. It holds no script or style sheet.

    For a page to work with: `g.city[data-city]` holds `.card` and each `.slot[data-slot]`;
    `g.link[data-a][data-b]` holds `.line`, and `g.cost` with the same data is its badge.
    """
    board = picture(scene)
    return document(board.size, board.svg, unit="mm")


def picture(scene: Scene) -> Picture:
    if not scene.game_map.cities:
        raise error("empty-map", "there is nothing to draw: the map has no cities", scene.game_map.where)
    pieces, look = Pieces(scene), scene.look
    layout, plan, scale, panels, inset = _upright_or_turned(scene, pieces)
    if scene.show_panels and scene.game_map.drawing.size:
        zoom = min(plan.sea.real / layout.bounds.half.real, plan.sea.imag / layout.bounds.half.imag) / 2
        larger = layout_of(scene, zoom)
        # The same panels must serve, so no region may lose its name on the way.
        if larger.region_labels.keys() >= layout.region_labels.keys():
            layout, inset = larger, {name: (block, at * zoom) for name, (block, at) in inset.items()}
    window = Box(layout.bounds.centre, plan.sea / 2)
    sea = OpenSea(layout, window)
    # The window may have grown since the panels were placed, and they belong in its corners.
    if len(again := _inset(sea, [panel for panel in panels if panel.heading in inset], look)) == len(inset):
        north = layout.fitted.north
        rose = north and sea.place([compass(north)])
        inset = again | ({"": rose} if rose else {})
    border = _BORDER if scene.show_panels or plan.strip.svg else 0
    corner = complex(border, border + (_TITLE if scene.show_panels else 0))
    size = corner + plan.size + complex(border, border)
    drawn = [*MapDrawing(scene, layout, pieces).parts(window), *(moved(block.svg, at) for block, at in inset.values())]
    parts = [
        rect(
            Box(size / 2, size / 2), fill=look.frame, stroke=style.FRAME if look.saves_ink else None, stroke_width=0.4
        ),
        rect(Box(corner + plan.sea / 2, plan.sea / 2), fill=look.sea),
        tag("g", moved(drawn, corner - window.low), class_="map"),
        moved(plan.strip.svg, corner + plan.strip_at),
        _heading(scene, plan.size.real) if scene.show_panels else "",
    ]
    credits = [scene.game_map.credit.rstrip("."), "Made with Natural Earth" if layout.base_map.world else ""]
    if credit := ". ".join(filter(None, credits)):
        at, room = corner + plan.sea - (3 + 3.5j), plan.sea.real - 6
        parts.append(text(credit, at, 3, style.INK, anchor="end", room=room, font_weight="normal"))
    svg = "".join(parts) if scale == 1 else tag("g", parts, transform=f"scale({scale:.5f})")
    return Picture(size * scale, tag("title", escaped(scene.title)) + svg, scale)


def _panels(scene: Scene, layout: Layout, pieces: Pieces) -> list[Panel]:
    drawing = MapDrawing(scene, layout, pieces)
    key = [
        region_key(region.name, partial(drawing.ground, index))
        for index, region in enumerate(scene.game_map.regions)
        if index in layout.territories and index not in layout.region_labels
    ]
    return [panel._replace(draw=cache(panel.draw)) for panel in panels_of(scene, pieces, key)]


def _upright_or_turned(scene: Scene, pieces: Pieces) -> _Design:
    """A known land is harder to recognise askew, so it turns only if it would take too many sheets, or waste one."""
    upright, drawing = _on_fewest_sheets(scene, layout_of(scene), pieces), scene.game_map.drawing
    north = upright.layout.fitted.north
    is_ours_to_turn = drawing.turn is None and is_wide(drawing) is None and upright.layout.base_map.world
    if not (north and is_ours_to_turn and scene.play_aids and scene.show_panels):
        return upright
    if upright.sheets() <= _USUAL_SHEETS and not upright.wastes_a_sheet():
        return upright
    turn = best_turn(list(upright.layout.fitted.cities), 45, 1) * north * 1j
    turned = replace(scene.game_map, drawing=replace(drawing, turn=round(math.degrees(cmath.phase(turn)))))
    other = _on_fewest_sheets(scene, layout_of(replace(scene, game_map=turned)), pieces)
    return min(upright, other, key=lambda design: (design.sheets(), design.wastes_a_sheet()))


def _on_fewest_sheets(scene: Scene, layout: Layout, pieces: Pieces) -> _Design:
    """Leaves out the optional panels, and for a large board shows more sea to lay panels on, if that saves paper."""
    panels = _panels(scene, layout, pieces)
    best = _designed(scene, layout, panels)
    if scene.game_map.drawing.size or not scene.play_aids:
        return best
    needed = [panel for panel in panels if not panel.is_optional]
    best = min(best, _designed(scene, layout, needed), key=_Design.sheets)
    for more in _MORE_SEA:
        if best.sheets() <= _USUAL_SHEETS:
            break
        bounds = Box(layout.bounds.centre + more / 2, layout.bounds.half + complex(abs(more.real), abs(more.imag)) / 2)
        best = min(best, _designed(scene, replace(layout, bounds=bounds), needed), key=_Design.sheets)
    return best


def _designed(scene: Scene, layout: Layout, panels: Sequence[Panel]) -> _Design:
    # Panels that change through a game keep to one place.
    may_lie_on_map = scene.blank and not scene.heat and not layout.base_map.picture
    inset = _inset(OpenSea(layout, layout.bounds), panels, scene.look) if may_lie_on_map else {}

    def arranged(on_map: Collection[str]) -> tuple[_Arrangement, float]:
        return _arranged(scene, 2 * layout.bounds.half, [panel for panel in panels if panel.heading not in on_map])

    plan, scale = arranged(inset)
    # A panel that fits with the others at no cost is tidier there.
    for heading in list(inset):
        tidier, _ = arranged(inset.keys() - {heading})
        if plan.strip.svg and abs(tidier.size - plan.size) + abs(tidier.sea - plan.sea) < 1:
            plan = tidier
            del inset[heading]
    return _Design(layout, plan, scale, panels, inset)


def _sheets(board: complex) -> int:
    return Tiling.best(board, SHEETS["a4"]).sheets


def _inset(sea: OpenSea, panels: Sequence[Panel], look: style.Look) -> _Inset:
    """By heading, the panels that fit into the open sea. The largest choose first."""
    shapes = {panel.heading: panel_shapes(panel, (*_PANEL_WIDTHS, 110), look) for panel in panels}
    largest_first = sorted(shapes, key=lambda name: -shapes[name][0].size.real * shapes[name][0].size.imag)
    return {name: placed for name in largest_first if (placed := sea.place(shapes[name]))}


def _arranged(scene: Scene, needed: complex, panels: Sequence[Panel]) -> tuple[_Arrangement, float]:
    """The best arrangement round a map of the `needed` size, and how much it must shrink."""
    drawing = scene.game_map.drawing
    plans = list(_arrangements(needed, panels, scene.look))
    wide = is_wide(drawing) if scene.show_panels else None

    def board(plan: _Arrangement) -> complex:
        """Its size, once it is padded to the author's orientation."""
        size = plan.size + _MARGINS
        if wide is None:
            return size
        if wide:
            return complex(max(size.real, 1.1 * size.imag), size.imag)
        return complex(size.real, max(size.imag, 1.1 * size.real))

    def awkwardness(plan: _Arrangement) -> tuple[int, float]:
        short, long = sorted([board(plan).real, board(plan).imag])
        return _sheets(board(plan)) if scene.blank else 0, short * long * float(max(1, long / short / 1.45) ** 0.6)

    plan, scale = min(plans, key=awkwardness), 1.0
    target = board(plan)
    if scene.show_panels and drawing.size:
        target = complex(*sorted(drawing.size, reverse=bool(wide))) * 10

        def fit(plan: _Arrangement) -> float:
            return min(target.real / (plan.size + _MARGINS).real, target.imag / (plan.size + _MARGINS).imag)

        plan = max(plans, key=fit)
        scale = min(1, fit(plan))
    inner = target / scale - _MARGINS
    if not panels:
        return plan._replace(sea=inner), scale
    if plan.beside:
        strip = panel_rows(panels, scene.look, plan.strip.size.real, _GAP, inner.imag)
        return _Arrangement(inner - strip.size.real - _GAP, strip, True), scale
    strip = panel_rows(panels, scene.look, inner.real, _GAP)
    return _Arrangement(inner - (strip.size.imag + _GAP) * 1j, strip, False), scale


def _arrangements(needed: complex, panels: Sequence[Panel], look: style.Look) -> Iterator[_Arrangement]:
    widest = max((panel.least_width for panel in panels), default=0)
    for width in dict.fromkeys(
        max(needed.real, least, widest) for least in (_NARROWEST, _PANEL_WIDTHS[0], 540, 620, 730)
    ):
        yield _Arrangement(complex(width, needed.imag), panel_rows(panels, look, width, _GAP), False)
    if not panels:
        return
    for width in dict.fromkeys(max(width, widest) for width in _PANEL_WIDTHS):
        strip = panel_rows(panels, look, width, _GAP, needed.imag)
        yield _Arrangement(complex(needed.real, max(needed.imag, strip.size.imag)), strip, True)


def _heading(scene: Scene, width: float) -> str:
    caption = scene.position.caption if scene.position else ""
    caption_room = min(text_width(caption, 8), width * 0.55)
    line = (_BORDER + _TITLE) * 0.5j
    title = text(scene.title, _BORDER + 3 + line, 15, scene.look.title, anchor="start", room=width - caption_room - 16)
    return title + text(caption, _BORDER + width - 3 + line, 8, scene.look.figure, anchor="end", room=caption_room)
