"""A page as plain blocks, and its HTML and Markdown. Every string in a block is text, never markup."""

from __future__ import annotations

import html
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gridrules.documents.html_pages import html_page
from gridrules.source.diagnostics import printable


class Strong(str):
    """Text that stands out."""


class Heading(NamedTuple):
    text: str
    level: int = 2


class Paragraph(NamedTuple):
    text: str


class Bullets(NamedTuple):
    """Each item is a run of texts, which are joined with spaces."""

    items: Sequence[Sequence[str]]


class Table(NamedTuple):
    headers: Sequence[str]
    rows: Sequence[Sequence[str]]
    caption: str = ""


class Cards(NamedTuple):
    """Small tables, each to be cut out."""

    tables: Sequence[Table]


Block = Heading | Paragraph | Bullets | Table | Cards


def as_html(title: str, blocks: Iterable[Block]) -> str:
    return html_page("rules_sheet", title=title, blocks=blocks, kind=lambda each: type(each).__name__)


def as_markdown(blocks: Iterable[Block]) -> str:
    return "\n\n".join(part for block in blocks for part in _markdown(block)) + "\n"


def _inline_markdown(text: str) -> str:
    escaped = re.sub(r"[\\`*_\[\]|#]", r"\\\g<0>", printable(" ".join(text.split())))
    # Not every Markdown lets a backslash escape these.
    escaped = re.sub("[~$]", lambda found: f"&#{ord(found[0])};", html.escape(escaped, quote=False))
    escaped = re.sub(r"^(\d+(?=[.)](?: |$))|(?=[-+](?:[ -]|$)))", r"\1\\", escaped)  # would start a list
    return f"**{escaped}**" if isinstance(text, Strong) and escaped else escaped


def _markdown(block: Block) -> Iterator[str]:
    if isinstance(block, Heading):
        yield f"{'#' * block.level} {_inline_markdown(block.text)}"
    elif isinstance(block, Paragraph):
        yield _inline_markdown(block.text)
    elif isinstance(block, Bullets):
        yield "\n".join(f"- {' '.join(map(_inline_markdown, item))}" for item in block.items)
    elif isinstance(block, Cards):
        yield from (part for table in block.tables for part in _markdown(table))
    else:
        if block.caption:
            yield _inline_markdown(block.caption)
        head, *rows = (f"| {' | '.join(map(_inline_markdown, row))} |" for row in (block.headers, *block.rows))
        yield "\n".join([head, "|---" * len(block.headers) + "|", *rows])
