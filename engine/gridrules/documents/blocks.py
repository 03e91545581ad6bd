"""The blocks that a document is made of. Every string in a block is text, never markup, but for a chart's `svg`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

SectionStyle = Literal["wide", "half", "split", "summary", "failure"]


class Strong(str):
    """Text that stands out."""


class Stacked(str):
    """A table's cell with a line for each name in the `Legend`. A line is a figure, and small print to follow it."""

    lines: Sequence[tuple[str, str]]

    @classmethod
    def of(cls, lines: Sequence[tuple[str, str]]) -> Stacked:
        cell = cls(" / ".join(f"{figure} {small_print}".rstrip() for figure, small_print in lines))
        cell.lines = lines
        return cell


class Heading(NamedTuple):
    text: str
    level: int = 2


class Paragraph(NamedTuple):
    text: str


class Note(NamedTuple):
    """Small print."""

    text: str


class Verbatim(NamedTuple):
    """Text whose lines and spaces must stay as they are, such as a command, a file or a diagnostic."""

    text: str


class Bullets(NamedTuple):
    """Each item is a run of texts, which are joined with spaces."""

    items: Sequence[Sequence[str]]


class Table(NamedTuple):
    """The `note` follows the caption."""

    headers: Sequence[str]
    rows: Sequence[Sequence[str]]
    caption: str = ""
    note: str = ""


class Cards(NamedTuple):
    """Small tables, each to be cut out."""

    tables: Sequence[Table]


class Chart(NamedTuple):
    """A picture. Where none can be shown, `as_text` stands in for it; without that, it is left out."""

    svg: str
    caption: str = ""
    as_text: str = ""


class Gallery(NamedTuple):
    """Charts side by side, as many to a row as their size allows."""

    charts: Sequence[Chart]
    size: Literal["small", "large"]


class Legend(NamedTuple):
    """What the colours of charts and of `Stacked` cells stand for, and a note on how to read them."""

    names: Sequence[str]
    note: str


class Banner(NamedTuple):
    """The top of a report: what it is about, and a notice to bear in mind. A terminal leaves out the title."""

    title: str
    lines: Sequence[str]
    notice: str


class Details(NamedTuple):
    """Blocks that a page folds away until the reader clicks on the summary."""

    summary: str
    blocks: Sequence[Block]


class ReportSection(NamedTuple):
    """Blocks under a heading, which a `note` introduces.

    A `summary` and a `failure` stand out. On a page, two `half` sections share a row, and a `split` one has its
    blocks side by side.
    """

    heading: str
    blocks: Sequence[Block]
    note: str = ""
    style: SectionStyle = "wide"


Block = (
    Heading
    | Paragraph
    | Note
    | Verbatim
    | Bullets
    | Table
    | Cards
    | Chart
    | Gallery
    | Legend
    | Banner
    | Details
    | ReportSection
)
