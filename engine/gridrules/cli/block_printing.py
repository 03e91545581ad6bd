"""A page of blocks, on the terminal."""

from __future__ import annotations

import shutil
import textwrap
from collections.abc import Iterable

from gridrules.cli.output import print_table, say
from gridrules.documents.blocks import Block, Bullets, Cards, Heading, Paragraph


def _wrapped(text: str, first: str = "", later: str = "") -> str:
    """Line breaks and indents are kept."""
    width = min(shutil.get_terminal_size((120, 24)).columns, 120)
    lines = []
    for place, line in enumerate(text.split("\n")):
        lead, hanging = later if place else first, later * 2 + " " * (len(line) - len(line.lstrip()))
        lines.append(textwrap.fill(line, width, initial_indent=lead, subsequent_indent=hanging, break_on_hyphens=False))
    return "\n".join(lines)


def print_page(blocks: Iterable[Block]) -> None:
    spaced = True
    for block in blocks:
        if isinstance(block, Heading):
            say(("" if spaced else "\n") + f"{block.text}\n{('=' if block.level == 1 else '-') * len(block.text)}")
        elif isinstance(block, Paragraph):
            say(_wrapped(block.text))
        elif isinstance(block, Bullets):
            say("\n".join(_wrapped(" ".join(item), "- ", "    ") for item in block.items))
        else:
            for table in block.tables if isinstance(block, Cards) else [block]:
                print_table(table.headers, table.rows, _wrapped(table.caption))
        spaced = block.text.endswith("\n") if isinstance(block, Paragraph) else not isinstance(block, Bullets)
