"""Makes PDF and PNG with Typst, which shapes every script and finds a font for each letter."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from gridrules.drawing.svg import SizedPicture, document
from gridrules.source.installation import require_extra

if TYPE_CHECKING:
    import typst

_FONTS = Path(__file__).with_name("fonts")
_MM_PER_INCH = 25.4
_PICTURE_PAGES = b"""
#for svg in json(bytes(sys.inputs.content)) {
  page(width: auto, height: auto, margin: 0pt, image(bytes(svg), format: "svg"))
}
"""


def require_print_extra() -> None:
    require_extra("print", "typst", "pypdf", needed_by="making a PNG or a PDF")


def typeset(template: bytes, content: object) -> bytes:
    """A PDF. The template reads `content` as JSON, so nothing in it is ever taken for markup."""
    import typst

    return typst.compile(template, font_paths=_fonts(), sys_inputs={"content": json.dumps(content)})


def as_pdf(pages: list[SizedPicture]) -> bytes:
    return typeset(_PICTURE_PAGES, [document(*page, unit="mm") for page in pages])


def as_png(picture: SizedPicture, pixels_per_mm: float) -> bytes:
    import typst

    inputs = {"content": json.dumps([document(*picture, unit="mm")])}
    ppi = pixels_per_mm * _MM_PER_INCH
    return typst.compile(_PICTURE_PAGES, font_paths=_fonts(), sys_inputs=inputs, format="png", ppi=ppi)


@cache
def _fonts() -> typst.Fonts:
    """Ours, and the computer's for the scripts that ours lacks."""
    import typst

    return typst.Fonts(font_paths=[_FONTS])
