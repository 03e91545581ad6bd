"""Puts the title, the map and the panels together."""

from __future__ import annotations

from functools import partial

from gridrules.render.board import style
from gridrules.render.board.geometry import Box
from gridrules.render.board.layout import layout_of
from gridrules.render.board.map_drawing import MapDrawing
from gridrules.render.board.panels import Block, panels, region_key
from gridrules.render.board.pieces import Pieces
from gridrules.render.board.scene import Scene
from gridrules.render.board.svg import document, escaped, moved, rect, tag, text, text_width
from gridrules.source.diagnostics import error

_BORDER = 6
_GAP = 4
_TITLE = 22
# Wide enough for a usual fuel market in one piece.
_PANEL_WIDTH = 400
_NARROWEST = 200


def board_svg(scene: Scene) -> str:
    """The scene as an SVG document, sized in millimetres for real pieces. It holds no script or style sheet.

    For a page to work with: `g.city[data-city]` holds `.card` and each `.slot[data-slot]`;
    `g.link[data-a][data-b]` holds `.line`, and `g.cost` with the same data is its badge.
    """
    return document(*picture(scene), unit="mm")


def picture(scene: Scene) -> Block:
    if not scene.game_map.cities:
        raise error("empty-map", "there is nothing to draw: the map has no cities", scene.game_map.where)
    layout, pieces = layout_of(scene), Pieces(scene)
    drawing = MapDrawing(scene, layout, pieces)
    sea = 2 * layout.bounds.half
    has_tracks = scene.show_tracks and scene.tracks
    width = max(sea.real, _PANEL_WIDTH if has_tracks else _NARROWEST)
    key = [
        region_key(region.name, partial(drawing.ground, index))
        for index, region in enumerate(scene.game_map.regions)
        if index in layout.territories and index not in layout.region_labels
    ]
    side = panels(scene, pieces, key, width, _GAP)
    # Panels go under the map, unless that would make a tower of the picture.
    beside = side.size.imag > sea.imag * 0.45 and sea.imag + side.size.imag > width * 1.3
    if beside:
        side = panels(scene, pieces, key, _PANEL_WIDTH, _GAP, sea.imag)
        sea = complex(sea.real, max(sea.imag, side.size.imag))
        side_at = complex(sea.real + _GAP, 0)
    else:
        sea = complex(width, sea.imag)
        side_at = complex(0, sea.imag + _GAP)
    inner = side_at + side.size if side.svg else sea
    border = _BORDER if scene.show_panels or side.svg else 0
    corner = complex(border, border + (_TITLE if scene.show_panels else 0))
    size = corner + inner + complex(border, border)
    parts = [
        rect(Box(corner + sea / 2, sea / 2), border / 2, fill=style.SEA),
        tag("g", moved(drawing.parts(), corner + sea / 2 - layout.bounds.centre), class_="map"),
        moved(side.svg, corner + side_at),
    ]
    if scene.show_panels:
        parts.append(_heading(scene, inner.real))
    if credit := scene.game_map.credit:
        at = corner + sea - (3 + 3.5j)
        parts.append(text(credit, at, 3, style.SOFT_INK, anchor="end", room=sea.real - 6, font_weight="normal"))
    frame = rect(Box(size / 2, size / 2), fill=style.FRAME)
    return Block(size, "".join([tag("title", escaped(scene.title)), frame, *parts]))


def _heading(scene: Scene, width: float) -> str:
    caption = scene.position.caption if scene.position else ""
    caption_room = min(text_width(caption, 8), width * 0.55)
    line = (_BORDER + _TITLE) * 0.5j
    title = text(scene.title, _BORDER + 3 + line, 15, style.PAPER, anchor="start", room=width - caption_room - 16)
    return title + text(caption, _BORDER + width - 3 + line, 8, style.GOLD, anchor="end", room=caption_room)
