"""Small pieces of SVG. All text and every attribute passes through here, and stays text."""

from __future__ import annotations

import html
import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from gridrules.drawing.geometry import Box
from gridrules.drawing.style import INK

# These typefaces share their widths, and we carry the first for PNG and PDF.
FONT = "'Liberation Sans', Arial, Helvetica, Arimo, sans-serif"

# Widths in the bold face, rounded up, as a share of the font size.
_WIDTHS = {
    letter: width
    for letters, width in {
        " ijlI.,'/·ł": 0.28,
        "ft-():;!": 0.34,
        "r": 0.39,
        "z": 0.5,
        "aceksvxyJ0123456789": 0.56,
        "bdghnopquFLTZŁßø+": 0.62,
        "EPSVXY": 0.67,
        "ABCDHKNRU": 0.73,
        "wGOQØ": 0.78,
        "mM%": 0.89,
    }.items()
    for letter in letters
}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def legible(words: object) -> str:
    """One line, with fractions spelt out: our typeface lacks most, and one such letter changes a whole line's face."""
    line = _CONTROL.sub("\ufffd", unicodedata.normalize("NFC", str(words)))
    return re.sub(
        "[\u2150-\u215e]", lambda found: " " + unicodedata.normalize("NFKC", found[0]).replace("\u2044", "/"), line
    )


def is_right_to_left(words: str) -> bool:
    """As Unicode decides it, by the first letter that has a direction."""
    directions = (unicodedata.bidirectional(letter) for letter in words)
    return next((direction for direction in directions if direction in ("L", "R", "AL")), "L") != "L"


def text_width(words: str, size: float) -> float:
    letters = unicodedata.normalize("NFD", words)
    return size * sum(_letter_width(letter) for letter in letters if not unicodedata.combining(letter))


def _letter_width(letter: str) -> float:
    if unicodedata.bidirectional(letter) in ("R", "AL"):
        return 0.62 if letter.isalpha() else 0
    return _WIDTHS.get(letter, 0.72 if letter.islower() else 1.0)


def fitting_size(words: object, size: float, room: float) -> float:
    """For words that must never be cut short, however small they get."""
    return min(size, room / (text_width(legible(words), 1) or 1))


def shortened(words: str, size: float, room: float) -> str:
    if text_width(words, size) <= room + 1e-6:
        return words
    words = words[: int(room / size * 4)]
    while words and text_width(words + "…", size) > room:
        words = words[:-1]
    return words + "…"


def wrapped(words: str, size: float, room: float) -> list[str]:
    """Lines that fit, broken between words, or within one that is too long."""
    lines: list[str] = []
    for word in words.split():
        if lines and text_width(f"{lines[-1]} {word}", size) <= room:
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for letter in word:
            if lines[-1] and text_width(lines[-1] + letter, size) > room:
                lines.append("")
            lines[-1] += letter
    # Each line keeps the direction of the whole, though it may start with a Latin word.
    return [f"\N{RIGHT-TO-LEFT MARK}{line}" for line in lines] if is_right_to_left(words) else lines


def escaped(words: str) -> str:
    safe = html.escape(_NOT_XML.sub("\ufffd", words))
    return _CONTROL.sub(lambda found: f"&#{ord(found[0])};", safe)


def number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")


def pair(point: complex) -> str:
    return f"{number(point.real)} {number(point.imag)}"


def _attribute(key: str, value: str | float) -> str:
    name = key.rstrip("_").replace("_", "-")
    return f' {name}="{escaped(value) if isinstance(value, str) else number(value)}"'


def tag(name: str, content: str | Iterable[str] = "", /, **attributes: str | float | None) -> str:
    """`content` is SVG already. `stroke_width` becomes `stroke-width`, and `class_` becomes `class`."""
    written = "".join(_attribute(key, value) for key, value in attributes.items() if value is not None)
    inner = content if isinstance(content, str) else "".join(content)
    return f"<{name}{written}>{inner}</{name}>" if inner else f"<{name}{written}/>"


def moved(content: str | Iterable[str], by: complex) -> str:
    return tag("g", content, transform=f"translate({pair(by)})")


def placed(content: str, at: complex, scale: float = 1) -> str:
    return tag("g", content, transform=f"translate({pair(at)}) scale({scale:.3f})")


def rect(box: Box, radius: float = 0, **attributes: str | float | None) -> str:
    low, size = box.low, 2 * box.half
    return tag("rect", x=low.real, y=low.imag, width=size.real, height=size.imag, rx=radius or None, **attributes)


def circle(centre: complex, radius: float, **attributes: str | float | None) -> str:
    return tag("circle", cx=centre.real, cy=centre.imag, r=radius, **attributes)


def text(
    words: object,
    at: complex,
    size: float,
    fill: str = INK,
    *,
    anchor: Literal["start", "middle", "end"] = "middle",
    room: float | None = None,
    **attributes: str | float | None,
) -> str:
    """One line, centred on the height of `at`. To fit `room` it shrinks a little, then is cut short."""
    line = legible(words)
    if room is not None and line:
        size = max(size * 0.6, min(size, room / (text_width(line, 1) or 1)))
        line = shortened(line, size, room)
    x, y, content = at.real, at.imag + size * 0.35, escaped(line)
    if is_right_to_left(line):  # or its numbers, Latin words and full stop would be set in a left-to-right order
        content = f"&#x202b;{content}&#x202c;"
    return tag("text", content, x=x, y=y, font_size=size, fill=fill, text_anchor=anchor, **attributes)


def document(size: complex, content: str, scale: float = 1, unit: str = "") -> str:
    return tag(
        "svg",
        content,
        xmlns="http://www.w3.org/2000/svg",
        width=number(size.real * scale) + unit,
        height=number(size.imag * scale) + unit,
        viewBox=f"0 0 {pair(size)}",
        font_family=FONT,
        font_weight="bold",
        stroke_linejoin="round",
    )


class SizedPicture(NamedTuple):
    """A piece of a picture that knows its width and height."""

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
