"""Sizes of paper, and how a board is divided among sheets. All in millimetres."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

from gridrules.drawing import style
from gridrules.drawing.svg import pair, tag, text

SHEETS = {"a4": 210 + 297j, "a3": 297 + 420j, "letter": 215.9 + 279.4j}

_MARGIN = 9
_OVERLAP = 4
# A house still fits its slot at the smallest of these.
_SCALES = (1, 0.99, 0.98, 0.97, 0.96, 0.95)


@dataclass(frozen=True)
class Tiling:
    """Every sheet holds an equal part of the board, and a strip of those to its right and below, to glue them on."""

    board: complex
    sheet: complex
    scale: float

    @staticmethod
    def best(board: complex, sheet: complex, may_shrink: bool = True) -> Tiling:
        """On the fewest sheets: upright or on their side, and a little smaller if that saves some."""
        scales = _SCALES if may_shrink else (1,)
        ways = (Tiling(board, way, scale) for scale in scales for way in (sheet, complex(sheet.imag, sheet.real)))
        return min(ways, key=lambda tiling: tiling.sheets)

    @property
    def columns(self) -> int:
        return _parts(self.board.real * self.scale, self.sheet.real)

    @property
    def rows(self) -> int:
        return _parts(self.board.imag * self.scale, self.sheet.imag)

    @property
    def sheets(self) -> int:
        return self.rows * self.columns

    @property
    def step(self) -> complex:
        """How far apart the corners of neighbouring tiles lie on the board."""
        size = self.board * self.scale - _OVERLAP * (1 + 1j)
        return complex(size.real / self.columns, size.imag / self.rows)

    @property
    def _corner(self) -> complex:
        return (self.sheet - self.step - _OVERLAP * (1 + 1j)) / 2

    def board_corner(self, row: int, column: int) -> complex:
        """Where the whole board's top left corner lies, seen from this sheet's."""
        return self._corner - complex(column * self.step.real, row * self.step.imag)

    def margin(self, row: int, column: int, title: str) -> Iterator[str]:
        """The white margin that hides the rest of the board, with crop marks, labels and a ruler."""
        wide, tall = self.sheet.real, self.sheet.imag
        left, top = self._corner.real, self._corner.imag
        right, foot = wide - left, tall - top
        mask = f"M-1-1H{wide + 1}V{tall + 1}H-1ZM{left} {top}H{right}V{foot}H{left}Z"
        yield tag("path", d=mask, fill=style.WHITE, fill_rule="evenodd")

        def marks(x: float | None, y: float | None, dashes: str | None = None) -> str:
            path = "" if x is None else f"M{x} {top - 1}v-6M{x} {foot + 1}v6"
            path += "" if y is None else f"M{left - 1} {y}h-6M{right + 1} {y}h6"
            return tag("path", d=path, stroke=style.INK, stroke_width=0.2, stroke_dasharray=dashes)

        yield marks(left, top) + marks(right, foot)
        glue_x = right - _OVERLAP if column + 1 < self.columns else None
        glue_y = foot - _OVERLAP if row + 1 < self.rows else None
        yield marks(glue_x, glue_y, "1 .7")
        place = f"Row {row + 1} of {self.rows}, column {column + 1} of {self.columns}"
        yield text(f"{place} · {title}", complex(left + 3, top - 2.4), 3, anchor="start", room=right - left - 12)
        advice = "Cut off the top and left margins; glue to the dashed marks of the sheets above and to the left."
        line = (foot + 2.2) * 1j
        yield text(advice, left + 3 + line, 2.4, anchor="start", room=right - left - 44, font_weight="normal")
        ruler = right - _OVERLAP - 33 + line
        yield tag("path", d=f"M{pair(ruler - 0.6j)}v2h30v-2", fill="none", stroke=style.INK, stroke_width=0.2)
        yield text("30 mm at actual size", ruler + 15 - 0.3j, 2.4, font_weight="normal")


def _parts(length: float, sheet: float) -> int:
    return math.ceil((length - _OVERLAP) / (sheet - 2 * _MARGIN - _OVERLAP))
