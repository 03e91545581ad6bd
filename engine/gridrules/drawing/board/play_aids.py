"""The parts of a board that only real pieces need: tracks, spaces for the plant market, and the legend."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

from gridrules.drawing import style
from gridrules.drawing.geometry import Box
from gridrules.drawing.scene import PlayAids
from gridrules.drawing.svg import SizedPicture, even_rows, flow, rect, text, text_width, wrapped

# The side of the game's square cards.
CARD = 70
# Leaves room for a card even on a tiled board, which may print a little small.
_CARD_PITCH = 76
_LEGEND_WIDTH = 190


def order_track(aids: PlayAids, look: style.Look, width: float) -> SizedPicture:
    return even_rows([_space(look, place + 1, 16 + 24j) for place in range(aids.order_places)], width)


def city_track(aids: PlayAids, look: style.Look, width: float) -> SizedPicture:
    """A space holds several houses, as players are often level."""
    cells = [_space(look, count, 26 + 34j, aids.milestones.get(count, ())) for count in range(1, aids.most_cities + 1)]
    return even_rows(cells, width)


def _space(look: style.Look, number: int, size: complex, notes: Sequence[str] = ()) -> SizedPicture:
    middle = size.real / 2
    fill, edge = (style.GOLD, style.INK) if notes else (style.WHITE, style.RULE)
    parts = [
        rect(Box(size / 2, size / 2), 2, fill=fill, stroke=edge, stroke_width=0.5),
        rect(Box(middle + 4j, middle + 4j), 2, fill=look.band),
        text(number, middle + 4j, 6, look.figure),
    ]
    lines = [line for note in notes for part in note.split("\n") for line in wrapped(part, 3.4, size.real - 2)]
    pitch = min(5.2, (size.imag - 10) / max(len(lines), 1))
    for row, line in enumerate(lines):
        at = complex(middle, (size.imag + 8) / 2 + (row - (len(lines) - 1) / 2) * pitch)
        parts.append(text(line, at, pitch * 0.85, room=size.real - 2))
    return SizedPicture(size, "".join(parts))


def plant_market(aids: PlayAids, width: float) -> SizedPicture:
    spaces = [_card_space("Current market", None)] * aids.current_market
    spaces += [_card_space("Future market", "3 2")] * aids.future_market
    across = min(max(aids.current_market, math.ceil(len(spaces) / 2)), len(spaces))
    return even_rows(spaces, width if width >= len(spaces) * _CARD_PITCH else min(width, across * _CARD_PITCH), 1)


def _card_space(label: str, dashes: str | None) -> SizedPicture:
    size = complex(_CARD_PITCH - 1, _CARD_PITCH - 1)
    box = Box(size / 2, size / 2).grown(-0.5)
    edge = rect(
        box, 4, class_="card-space", fill=style.WHITE, stroke=style.SOFT_INK, stroke_width=0.5, stroke_dasharray=dashes
    )
    return SizedPicture(size, edge + text(label, size / 2, 6, "#b9b2a0"))


def legend(meanings: Mapping[str, str], width: float) -> SizedPicture:
    return flow((_entry(note, meaning, min(width, _LEGEND_WIDTH)) for note, meaning in meanings.items()), width, 4)


def _entry(note: str, meaning: str, width: float) -> SizedPicture:
    room = min(text_width(note, 4), width - 4)
    pill = Box(room / 2 + 2 + 2.7j, room / 2 + 2 + 2.7j)
    parts = [
        rect(pill, 2.5, fill=style.GOLD, stroke=style.INK, stroke_width=0.4),
        text(note, pill.centre, 4, room=room),
    ]
    lines = wrapped(meaning, 4.2, width)
    parts += [
        text(line, (9 + 5.2 * row) * 1j, 4.2, anchor="start", font_weight="normal") for row, line in enumerate(lines)
    ]
    wide = max([room + 4, *(text_width(line, 4.2) for line in lines)])
    return SizedPicture(complex(wide, 6.5 + 5.2 * len(lines)), "".join(parts))
