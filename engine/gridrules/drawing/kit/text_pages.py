"""Sets a page of blocks, such as the rules sheet, on sheets of paper."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from gridrules.documents import blocks
from gridrules.documents.blocks import Bullets, Heading, Paragraph, Strong, Table
from gridrules.drawing import style
from gridrules.drawing.svg import SizedPicture, escaped, legible, moved, tag, text, text_width, wrapped

_MARGIN = 16
_SIZE = 3.5
_LEADING = 1.36
_CELL_GAP = 4
_HEADING_SIZES = {1: 8.5, 2: 4.8}


class _Strip(NamedTuple):
    """A line across the page. One that `clings` stays on the page of the next."""

    height: float
    svg: str = ""
    clings: bool = False


def text_pages(content: Iterable[blocks.Block], sheet: complex) -> list[SizedPicture]:
    room = sheet - 2 * _MARGIN * (1 + 1j)
    strips = [strip for block in content for strip in _strips(block, room.real)]
    pages: list[list[str]] = [[]]
    y = 0.0
    for index, strip in enumerate(strips):
        end = next((last for last in range(index, len(strips)) if not strips[last].clings), index)
        together = sum(line.height for line in strips[index : end + 1])
        if strip.svg and y + (together if together < room.imag / 2 else strip.height) > room.imag:
            pages.append([])
            y = 0
        pages[-1].append(moved(strip.svg, complex(_MARGIN, _MARGIN + y)))
        y += strip.height
    return [SizedPicture(sheet, "".join(page)) for page in pages]


def _strips(block: blocks.Block, width: float) -> Iterator[_Strip]:
    if isinstance(block, Heading):
        size = _HEADING_SIZES.get(block.level, _SIZE)
        yield _Strip(3.5 if block.level > 1 else 0)
        yield from (_Strip(size * _LEADING, line, True) for line in _lines([Strong(block.text)], width, size))
        yield _Strip(2.5, _rule(width, 0.5, 1 if block.level == 1 else 0.3), True)
    elif isinstance(block, Paragraph):
        yield from (_Strip(_SIZE * _LEADING, line) for line in _lines([block.text], width))
        yield _Strip(2)
    elif isinstance(block, Bullets):
        for item in block.items:
            bullet = text("\N{BULLET}", 1.5 + _SIZE * 0.65j, _SIZE)
            for row, line in enumerate(_lines(item, width - 5)):
                yield _Strip(_SIZE * _LEADING, moved(line, 5) if row else bullet + moved(line, 5), True)
            yield _Strip(1.3)
    elif isinstance(block, Table):
        yield from _table(block, width)


def _table(table: Table, width: float) -> Iterator[_Strip]:
    yield _Strip(1.5)
    yield from (_Strip(_SIZE * _LEADING, line, True) for line in _lines([table.caption], width))
    rows = [list(map(Strong, table.headers)), *table.rows]
    needs = [
        max(text_width(legible(cell), _SIZE) for cell in column) + _CELL_GAP + 0.1 for column in zip(*rows, strict=True)
    ]
    widths = _shared_out(needs, width)
    for place, row in enumerate(rows):
        cells = [_lines([cell], max(wide - _CELL_GAP, _SIZE)) for cell, wide in zip(row, widths, strict=True)]
        depth = max(map(len, cells))
        yield _Strip(0.7, clings=True)
        for line in range(depth):
            parts = [moved(cell[line], sum(widths[:column])) for column, cell in enumerate(cells) if line < len(cell)]
            yield _Strip(_SIZE * _LEADING, "".join(parts), True)
        yield _Strip(0.7, _rule(sum(widths), 0.5, 0.1 if place else 0.35), place < len(table.rows))
    yield _Strip(3)


def _shared_out(needs: Sequence[float], width: float) -> list[float]:
    """Narrow columns get what they need, and wide ones share the rest."""
    widths = list(needs)
    for done, column in enumerate(sorted(range(len(needs)), key=needs.__getitem__)):
        widths[column] = min(needs[column], width / (len(needs) - done))
        width -= widths[column]
    return widths


def _rule(width: float, y: float, weight: float) -> str:
    return tag("path", d=f"M0 {y}h{width:.1f}", stroke=style.FRAME, stroke_width=weight)


def _lines(texts: Sequence[str], width: float, size: float = _SIZE) -> list[str]:
    lines: list[list[tuple[str, bool]]] = []
    left = 0.0
    for words in texts:
        for word in (
            piece for whole in legible(" ".join(words.split())).split() for piece in wrapped(whole, size, width)
        ):
            if text_width(word, size) > left:
                lines.append([])
                left = width
            lines[-1].append((word, isinstance(words, Strong)))
            left -= text_width(word + " ", size)
    return [tag("text", _spans(line), y=size, font_size=size, fill=style.INK) for line in lines]


def _spans(line: Sequence[tuple[str, bool]]) -> str:
    runs = ((strong, " ".join(word for word, _ in run)) for strong, run in groupby(line, itemgetter(1)))
    return " ".join(tag("tspan", escaped(words), font_weight=None if strong else "normal") for strong, words in runs)
