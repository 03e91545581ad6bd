"""Prints blocks. Users' text stays text: no markup and no terminal control codes."""

from __future__ import annotations

import shutil
import sys
import textwrap
from collections.abc import Iterable

import click

from gridrules.documents.blocks import (
    Banner,
    Block,
    Bullets,
    Cards,
    Chart,
    Details,
    Gallery,
    Heading,
    Legend,
    Note,
    Paragraph,
    ReportSection,
    Table,
    Verbatim,
)
from gridrules.source.diagnostics import printable

_NARROWEST, _WIDEST = 20, 120
_TABLE_WIDTH_IN_A_FILE = 160


def print_blocks(blocks: Iterable[Block]) -> None:
    """Print each block as it comes. A `Paragraph`, `Note`, `Verbatim` or `Bullets` has no blank line after it."""
    _Printer().blocks(blocks)


class _Printer:
    def __init__(self) -> None:
        self._after_blank_line = True

    def blocks(self, blocks: Iterable[Block], indent: str = "") -> None:
        for block in blocks:
            match block:
                case Heading(text, level):
                    underline = "=" if level == 1 else "-"
                    self._blank_line()
                    self._line(f"{text}\n{underline * len(text)}")
                    self._after_blank_line = True  # the underline parts it from what follows
                case Paragraph(text) | Note(text):
                    self._line(_wrapped(text, indent))
                case Verbatim(text):
                    self._line(text)
                case Bullets(items):
                    for item in items:
                        self._bullet(" ".join(item), indent)
                case Table():
                    self._table(block)
                case Chart(caption=caption, as_text=text) if text:
                    self._line(f"{caption}\n{text}\n")
                case Legend(note=note):
                    self._line(_wrapped(note) + "\n")
                case Banner(lines=lines, notice=notice):
                    self._line(_wrapped("\n".join([*lines, notice])) + "\n")
                case ReportSection():
                    self._section(block)
                case Cards(tables):
                    self.blocks(tables)
                case Gallery(charts):
                    self.blocks(charts)
                case Details(blocks=inner):
                    self.blocks(inner, indent)

    def _line(self, text: str, bold: bool | None = None) -> None:
        click.secho(printable(text), bold=bold, reset=bool(bold))
        self._after_blank_line = not text or text.endswith("\n")

    def _blank_line(self) -> None:
        if not self._after_blank_line:
            self._line("")

    def _bullet(self, text: str, indent: str) -> None:
        first, _, rest = text.partition("\n")
        self._line(_wrapped(first, indent + "- "))
        if rest:
            self._line(_wrapped(rest, indent + "    "))

    def _section(self, section: ReportSection) -> None:
        self._blank_line()
        if section.style in ("summary", "failure"):
            self._line(f"{section.heading}:", bold=True)
            self.blocks([Note(section.note), *section.blocks] if section.note else section.blocks, "  ")
        else:
            self._caption(section.heading, section.note)
            self.blocks(section.blocks)
        self._blank_line()

    def _caption(self, title: str, note: str) -> None:
        if title or note:
            self._line(_wrapped(". ".join(filter(None, [title, note]))))

    def _table(self, table: Table) -> None:
        import rich.table  # slow to import
        from rich import box
        from rich.console import Console
        from rich.text import Text

        self._caption(table.caption, table.note)
        grid = rich.table.Table(box=box.SIMPLE_HEAD, show_edge=False)
        for header in table.headers:
            grid.add_column(Text(printable(header)), overflow="fold")
        for row in table.rows:
            grid.add_row(*(Text(printable(cell)) for cell in row))
        console = Console()
        if not console.is_terminal:
            console.width = max(console.width, _TABLE_WIDTH_IN_A_FILE)
        console.print(grid)
        self._line("")


def _wrapped(text: str, start: str = "") -> str:
    """Fit text to the screen, keeping its line breaks and indents. In a file or a pipe, a line stays whole."""
    lines = text.split("\n")
    if not sys.stdout.isatty():
        return "\n".join(start + line for line in lines)
    # Some terminals add a blank line after one that is full.
    width = max(min(shutil.get_terminal_size().columns - 1, _WIDEST), _NARROWEST)
    wrapper = textwrap.TextWrapper(width, initial_indent=start, break_on_hyphens=False)
    filled = []
    for line in lines:
        wrapper.subsequent_indent = " " * (len(start) + len(line) - len(line.lstrip()))
        filled.append(wrapper.fill(line))
    return "\n".join(filled)
