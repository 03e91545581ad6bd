"""A board as a file: SVG, PNG, or a PDF at the size of the real pieces."""

from __future__ import annotations

import io
import math
from itertools import product
from typing import TYPE_CHECKING, cast

from gridrules.drawing.board.picture import board_svg, picture
from gridrules.drawing.layout.base_map import base_map_of
from gridrules.drawing.paper import SHEETS, Tiling
from gridrules.drawing.scene import Scene
from gridrules.drawing.svg import SizedPicture
from gridrules.drawing.typesetting import as_pdf, as_png, require_print_extra
from gridrules.source.diagnostics import error, suggest

if TYPE_CHECKING:
    from pypdf import PageObject, PdfWriter

PAPERS = ("poster", *SHEETS)
SUFFIXES = (".svg", ".png", ".pdf")

_POINTS_PER_MM = 72 / 25.4
_PIXELS_PER_MM = 4
_MOST_PIXELS = 30e6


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
    require_print_extra()
    board = picture(scene).sized
    if suffix == ".png":
        return board_png(board)
    pdf = Pdf(scene.title)
    pdf.add_board(board, None if paper == "poster" else tiling_of(scene, board, paper), scene.title)
    return pdf.content()


def printed_size(scene: Scene, paper: str) -> tuple[int, complex]:
    """How many pages the PDF has, and the board's width and height in millimetres once they are joined."""
    if paper == "poster":
        return 1, picture(scene).size
    tiling = tiling_of(scene, picture(scene).sized, paper)
    return tiling.sheets, tiling.board * tiling.scale


def tiling_of(scene: Scene, board: SizedPicture, paper: str) -> Tiling:
    return Tiling.best(board.size, SHEETS[paper], may_shrink=not scene.game_map.drawing.size)


def board_png(board: SizedPicture, most_pixels: float = _MOST_PIXELS) -> bytes:
    return as_png(board, min(_PIXELS_PER_MM, math.sqrt(most_pixels / (board.size.real * board.size.imag))))


class Pdf:
    """Asks to be printed at actual size."""

    def __init__(self, title: str, author: str = "") -> None:
        from pypdf import PdfWriter
        from pypdf.generic import NameObject

        self._writer = PdfWriter()
        self._writer.metadata = {"/Title": title, "/Creator": "gridrules"} | ({"/Author": author} if author else {})
        self._writer.create_viewer_preferences()[NameObject("/PrintScaling")] = NameObject("/None")

    def add(self, pdf: bytes, bookmark: str) -> int:
        """Adds all the pages of another PDF, and says how many they are."""
        pages = _pages(pdf)
        for page in pages:
            self._writer.add_page(page)
        self._writer.add_outline_item(title=bookmark, page_number=len(self._writer.pages) - len(pages))
        return len(pages)

    def add_board(self, board: SizedPicture, tiling: Tiling | None, title: str) -> None:
        """Without a tiling, as one poster."""
        first, (poster,) = len(self._writer.pages), _pages(as_pdf([board]))
        if tiling is None:
            self._writer.add_page(poster)
        else:
            _add_tiles(self._writer, poster, tiling, title)
        self._writer.add_outline_item(title="Board", page_number=first)

    def content(self) -> bytes:
        file = io.BytesIO()
        self._writer.write(file)
        return file.getvalue()


def _pages(pdf: bytes) -> list[PageObject]:
    from pypdf import PdfReader

    return list(PdfReader(io.BytesIO(pdf)).pages)


def _add_tiles(writer: PdfWriter, poster: PageObject, tiling: Tiling, title: str) -> None:
    """Every sheet shows one shared copy of the poster; merging it into each is many times slower."""
    from pypdf.generic import ContentStream, DictionaryObject, NameObject

    form = cast(DictionaryObject, poster["/Contents"])
    form[NameObject("/Subtype")] = NameObject("/Form")
    form[NameObject("/BBox")] = poster.mediabox
    form[NameObject("/Resources")] = poster["/Resources"]
    shared = DictionaryObject({NameObject("/Board"): form.clone(writer).indirect_reference})
    places = list(product(range(tiling.rows), range(tiling.columns)))
    margins = as_pdf([SizedPicture(tiling.sheet, "".join(tiling.margin(*place, title))) for place in places])
    for (row, column), margin in zip(places, _pages(margins), strict=True):
        page = writer.add_page(margin)
        cast(DictionaryObject, page["/Resources"])[NameObject("/XObject")] = shared
        shift = tiling.board_corner(row, column)
        # PDF measures upwards from the foot of the page.
        up = tiling.sheet.imag - tiling.board.imag * tiling.scale - shift.imag
        matrix = (tiling.scale, 0, 0, tiling.scale, shift.real * _POINTS_PER_MM, up * _POINTS_PER_MM)
        board = f"q {' '.join(f'{value:.5f}' for value in matrix)} cm /Board Do Q\n"
        content = cast(ContentStream, page.get_contents())
        content.set_data(board.encode() + content.get_data())
        page.replace_contents(content)
