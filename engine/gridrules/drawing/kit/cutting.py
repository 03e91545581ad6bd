"""Pages of square pieces to cut out."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridrules.drawing import style
from gridrules.drawing.svg import SizedPicture, moved, tag, text

_MARGIN = 12
# Above a group, for its title and its marks.
_HEADROOM = 11


class CutOuts(NamedTuple):
    """Pieces of one kind, each drawn from its top left corner within a square of `side` millimetres."""

    title: str
    side: float
    pieces: Sequence[str]
    # How many squares, side by side, make one thing.
    per_thing: int = 1

    @property
    def how_many(self) -> int:
        return len(self.pieces) // self.per_thing


def cutting_pages(groups: Sequence[CutOuts], sheet: complex, title: str) -> Iterator[SizedPicture]:
    """Pieces touch, so that one cut serves two. A group starts below the last, and may run on to the next page."""
    footer = f"{title} · Print at actual size, and cut at the marks."
    foot = text(footer, complex(sheet.real / 2, sheet.imag - 8), 2.8, room=sheet.real - 30, font_weight="normal")
    page, y = list[str](), float(_MARGIN)
    for group in groups:
        columns, waiting = int((sheet.real - 2 * _MARGIN) // group.side), list(group.pieces)
        columns -= columns % group.per_thing
        while waiting:
            rows = int((sheet.imag - _MARGIN - 4 - y - _HEADROOM) // group.side)
            if rows < 1:
                yield SizedPicture(sheet, "".join(page) + foot)
                page, y = [], _MARGIN
                continue
            some, waiting = waiting[: rows * columns], waiting[rows * columns :]
            corner = complex((sheet.real - columns * group.side) / 2, y + _HEADROOM)
            page.append(moved(_grid(group._replace(pieces=some), columns), corner))
            y += _HEADROOM + math.ceil(len(some) / columns) * group.side + 5
    if page:
        yield SizedPicture(sheet, "".join(page) + foot)


def _grid(group: CutOuts, columns: int) -> Iterator[str]:
    side = group.side
    yield text(group.title, -7.5j, 3.4, anchor="start", room=columns * side)
    for place, piece in enumerate(group.pieces):
        row, column = divmod(place, columns)
        yield moved(piece, complex(column, row) * side)
    across, down = min(len(group.pieces), columns), math.ceil(len(group.pieces) / columns)
    marks = [f"M{cut * side} {y}v3" for cut in range(0, across + 1, group.per_thing) for y in (-4, down * side + 1)]
    marks += [f"M{x} {cut * side}h3" for cut in range(down + 1) for x in (-4, across * side + 1)]
    yield tag("path", d="".join(marks), stroke=style.INK, stroke_width=0.2)
