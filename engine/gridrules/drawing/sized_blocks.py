"""Pieces of a picture that know their size, and rows of them."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gridrules.drawing.svg import moved


class SizedPicture(NamedTuple):
    size: complex
    svg: str


def flow(blocks: Iterable[SizedPicture], width: float, gap: float = 3) -> SizedPicture:
    """Left to right in rows, like words."""
    x = y = right = bottom = 0.0
    parts = []
    for block in blocks:
        if x and x + block.size.real > width + 1e-6:
            x, y = 0, bottom + gap
        parts.append(moved(block.svg, complex(x, y)))
        right, bottom = max(right, x + block.size.real), max(bottom, y + block.size.imag)
        x += block.size.real + gap
    return SizedPicture(complex(right, bottom), "".join(parts))


def even_rows(cells: Sequence[SizedPicture], width: float, gap: float = 1) -> SizedPicture:
    """Cells of one size, in rows of about equal length."""
    pitch = cells[0].size.real + gap
    rows = math.ceil(len(cells) / max((width + gap) // pitch, 1))
    return flow(cells, math.ceil(len(cells) / rows) * pitch, gap)
