"""A board as a file: SVG, PNG, or a PDF at the size of the real pieces."""

from __future__ import annotations

import io
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import product
from typing import TYPE_CHECKING, cast

from gridrules.drawing import style
from gridrules.drawing.board.picture import board_svg, picture
from gridrules.drawing.layout.base_map import base_map_of
from gridrules.drawing.scene import Scene
from gridrules.drawing.svg import SizedPicture, document, pair, tag, text
from gridrules.source.diagnostics import error, suggest
from gridrules.source.installation import require_extra

if TYPE_CHECKING:
    from pypdf import PageObject, PdfWriter

SHEETS = {"a4": 210 + 297j, "a3": 297 + 420j, "letter": 215.9 + 279.4j}
PAPERS = ("poster", *SHEETS)
SUFFIXES = (".svg", ".png", ".pdf")

_POINTS_PER_MM = 72 / 25.4
_PIXELS_PER_MM = 4
_MOST_PIXELS = 30e6
_MARGIN = 12
_OVERLAP = 8
_SCALES = (1, 0.99, 0.98, 0.97, 0.96, 0.95)


def board_bytes(scene: Scene, suffix: str, paper: str = "poster") -> bytes:
    """The content of a file with one of `SUFFIXES`. A PDF is one poster, or tiled over another of `PAPERS`.

    Raises RulesetError for any other suffix or paper, and for PNG or PDF without the `print` extra.
    """
    suffix, paper = suffix.lower(), paper.lower()
    if suffix not in SUFFIXES:
        hint = f"end the file's name with one of {', '.join(SUFFIXES)}"
        raise error("unknown-picture-format", f"a board cannot be drawn as '{suffix}'", help=hint)
    if paper not in PAPERS:
        raise error("unknown-paper", f"there is no paper called '{paper}'", help=suggest(paper, PAPERS, "papers"))
    if paper != "poster" and suffix != ".pdf":
        raise error("paper-needs-pdf", "only a PDF can be tiled over sheets", help="end the file's name with .pdf")
    base_map_of(scene.game_map)  # a file must not fall back on a made-up coast in silence
    if suffix == ".svg":
        return board_svg(scene).encode()
    with print_extra():
        if suffix == ".png":
            return _png(picture(scene).sized)
        pdf = Pdf()
        pdf.add_board(scene, paper)
        return pdf.content()


@contextmanager
def print_extra() -> Iterator[None]:
    require_extra("print", "vl_convert", "pypdf", "PIL", needed_by="making a PNG or a PDF")
    yield


def printed_size(scene: Scene, paper: str) -> tuple[int, complex]:
    """How many pages the PDF has, and the board's width and height in millimetres once they are joined."""
    if paper == "poster":
        return 1, picture(scene).size
    tiling = _Tiling.best(scene, SHEETS[paper])
    return tiling.rows * tiling.columns, tiling.board * tiling.scale


def _png(board: SizedPicture) -> bytes:
    # vl-convert wraps resvg and svg2pdf and carries its own typeface, so it needs nothing from the system.
    import vl_convert

    scale = min(_PIXELS_PER_MM, math.sqrt(_MOST_PIXELS / (board.size.real * board.size.imag)))
    return vl_convert.svg_to_png(document(*board, _POINTS_PER_MM), ppi=scale * 25.4)


class Pdf:
    """Asks to be printed at actual size."""

    def __init__(self) -> None:
        from pypdf import PdfWriter
        from pypdf.generic import NameObject

        self._writer = PdfWriter()
        self._writer.create_viewer_preferences()[NameObject("/PrintScaling")] = NameObject("/None")

    def add_pages(self, pages: Sequence[SizedPicture], bookmark: str) -> None:
        for page in pages:
            self._writer.add_page(_page(page))
        self._writer.add_outline_item(title=bookmark, page_number=len(self._writer.pages) - len(pages))

    def add_board(self, scene: Scene, paper: str) -> None:
        first, poster = len(self._writer.pages), _page(picture(scene).sized)
        if paper == "poster":
            self._writer.add_page(poster)
        else:
            _add_tiles(self._writer, poster, _Tiling.best(scene, SHEETS[paper]), scene.title)
        self._writer.add_outline_item(title="Board", page_number=first)

    def content(self) -> bytes:
        file = io.BytesIO()
        self._writer.write(file)
        return file.getvalue()


def _page(block: SizedPicture) -> PageObject:
    import vl_convert
    from pypdf import PdfReader

    return PdfReader(io.BytesIO(vl_convert.svg_to_pdf(document(*block, _POINTS_PER_MM)))).pages[0]


def _add_tiles(writer: PdfWriter, poster: PageObject, tiling: _Tiling, title: str) -> None:
    """Every sheet shows one shared copy of the poster; merging it into each is many times slower."""
    from pypdf.generic import ContentStream, DictionaryObject, NameObject

    form = cast(DictionaryObject, poster["/Contents"])
    form[NameObject("/Subtype")] = NameObject("/Form")
    form[NameObject("/BBox")] = poster.mediabox
    form[NameObject("/Resources")] = poster["/Resources"]
    shared = DictionaryObject({NameObject("/Board"): form.clone(writer).indirect_reference})
    for row, column in product(range(tiling.rows), range(tiling.columns)):
        page = writer.add_page(_page(SizedPicture(tiling.sheet, "".join(tiling.margin(row, column, title)))))
        cast(DictionaryObject, page["/Resources"])[NameObject("/XObject")] = shared
        shift = complex(_MARGIN, _MARGIN) - tiling.origin(row, column)
        # PDF measures upwards from the foot of the page.
        up = tiling.sheet.imag - tiling.board.imag * tiling.scale - shift.imag
        matrix = (tiling.scale, 0, 0, tiling.scale, shift.real * _POINTS_PER_MM, up * _POINTS_PER_MM)
        board = f"q {' '.join(f'{value:.5f}' for value in matrix)} cm /Board Do Q\n"
        content = cast(ContentStream, page.get_contents())
        content.set_data(board.encode() + content.get_data())
        page.replace_contents(content)


@dataclass(frozen=True)
class _Tiling:
    """Each sheet repeats a strip of the sheets to its right and below, which are glued over it."""

    board: complex
    sheet: complex
    scale: float

    @staticmethod
    def best(scene: Scene, sheet: complex) -> _Tiling:
        """On the fewest sheets: upright or on their side, and a little smaller if that saves some."""
        board, scales = picture(scene).size, (1,) if scene.game_map.drawing.size else _SCALES
        ways = (_Tiling(board, way, scale) for scale in scales for way in (sheet, sheet.conjugate() * 1j))
        return min(ways, key=lambda tiling: tiling.rows * tiling.columns)

    @property
    def _step(self) -> complex:
        return self.sheet - (2 * _MARGIN + _OVERLAP) * (1 + 1j)

    @property
    def columns(self) -> int:
        return math.ceil((self.board.real * self.scale - _OVERLAP) / self._step.real)

    @property
    def rows(self) -> int:
        return math.ceil((self.board.imag * self.scale - _OVERLAP) / self._step.imag)

    def origin(self, row: int, column: int) -> complex:
        return complex(column * self._step.real, row * self._step.imag)

    def margin(self, row: int, column: int, title: str) -> Iterator[str]:
        """The white margin that hides the rest of the board, with crop marks, labels and a ruler."""
        wide, tall = self.sheet.real, self.sheet.imag
        right, foot = wide - _MARGIN, tall - _MARGIN
        mask = f"M-1-1H{wide + 1}V{tall + 1}H-1ZM{_MARGIN} {_MARGIN}H{right}V{foot}H{_MARGIN}Z"
        yield tag("path", d=mask, fill=style.WHITE, fill_rule="evenodd")

        def marks(x: float | None, y: float | None, dashes: str | None = None) -> str:
            path = "" if x is None else f"M{x} {_MARGIN - 1}v-6M{x} {foot + 1}v6"
            path += "" if y is None else f"M{_MARGIN - 1} {y}h-6M{right + 1} {y}h6"
            return tag("path", d=path, stroke=style.INK, stroke_width=0.2, stroke_dasharray=dashes)

        yield marks(_MARGIN, _MARGIN) + marks(right, foot)
        glue_x = right - _OVERLAP if column + 1 < self.columns else None
        glue_y = foot - _OVERLAP if row + 1 < self.rows else None
        yield marks(glue_x, glue_y, "1 .7")
        place = f"Row {row + 1} of {self.rows}, column {column + 1} of {self.columns}"
        yield text(f"{place} · {title}", complex(_MARGIN + 3, _MARGIN - 4), 3.4, anchor="start", room=wide - 45)
        advice = "Cut off the top and left margins; glue to the dashed marks of the sheets above and to the left."
        line = (foot + 4) * 1j
        yield text(advice, _MARGIN + 3 + line, 2.4, anchor="start", font_weight="normal")
        ruler = right - _OVERLAP - 33 + line
        yield tag("path", d=f"M{pair(ruler - 1j)}v2h30v-2", fill="none", stroke=style.INK, stroke_width=0.2)
        yield text("30 mm at actual size", ruler + 15 - 0.8j, 2.4, font_weight="normal")
