"""Sets blocks, such as the rules sheet's, on sheets of paper."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path

from gridrules.documents.blocks import Block, Bullets, Chart, Heading, Paragraph, Strong, Table
from gridrules.drawing import style
from gridrules.drawing.svg import is_right_to_left, legible
from gridrules.drawing.typesetting import typeset

_TEMPLATE = Path(__file__).with_suffix(".typ")
_PICTURE_HEIGHT = 0.45  # of the sheet's


def text_pages(blocks: Iterable[Block], sheet: complex) -> bytes:
    """A PDF. Blocks that only a screen can show are left out."""
    content = [plain for block in blocks for plain in _plain(block, sheet)]
    return typeset(
        _TEMPLATE.read_bytes(), {"width": sheet.real, "height": sheet.imag, "ink": style.INK, "blocks": content}
    )


def words_of(blocks: Iterable[Block]) -> Iterator[str]:
    for block in blocks:
        match block:
            case Heading() | Paragraph():
                yield block.text
            case Bullets():
                yield from map(" ".join, block.items)
            case Table():
                yield from map(" ".join, [[block.caption], block.headers, *block.rows])


def _plain(block: Block, sheet: complex) -> Iterator[dict[str, object]]:
    match block:
        case Heading():
            yield {"kind": "heading", "level": block.level, "line": _line(block.text)}
        case Paragraph():
            yield {"kind": "paragraph", "line": _line(block.text)}
        case Bullets():
            yield {"kind": "bullets", "lines": [_line(*runs) for runs in block.items]}
        case Chart():
            yield {"kind": "picture", "svg": block.svg, "height": _PICTURE_HEIGHT * sheet.imag}
        case Table():
            headers, rows = list(map(_line, block.headers)), [list(map(_line, row)) for row in block.rows]
            yield {"kind": "table", "caption": _line(block.caption), "headers": headers, "rows": rows}


def _line(*runs: str) -> dict[str, object]:
    """It goes in the direction of its longest run, and a run that goes the other way keeps its own order."""
    right_to_left = is_right_to_left(max(runs, key=len, default=""))

    def isolated(run: str) -> str:
        words = legible(" ".join(run.split()))
        if is_right_to_left(run) == right_to_left:
            return words
        return f"\N{FIRST STRONG ISOLATE}{words}\N{POP DIRECTIONAL ISOLATE}"

    plain = [{"text": isolated(run), "strong": isinstance(run, Strong)} for run in runs if run.strip()]
    return {"runs": plain, "right_to_left": right_to_left}
