"""A page as plain blocks, and its HTML and Markdown. Every string in a block is text, never markup."""

from __future__ import annotations

import html
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gridrules.source.diagnostics import CONTROL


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

_STYLE = """
@page { margin: 16mm; }
body { font: 10.5pt/1.35 Helvetica, Arial, sans-serif; color: #2b2a33; background: white; }
body { max-width: 178mm; margin: 0 auto; overflow-wrap: break-word; }
@media screen { body { padding: 10mm 4mm; } }
h1 { font-size: 24pt; margin: 0 0 3mm; padding-bottom: 1mm; border-bottom: 1.2mm solid #26343f; }
h2 { font-size: 13pt; margin: 6mm 0 2mm; border-bottom: .3mm solid #c9c0aa; break-after: avoid; }
p, ul { margin: 2mm 0; }
h2 + p { break-after: avoid; }
ul { padding-left: 5mm; }
li { margin: 1.2mm 0; break-inside: avoid; }
table { border-collapse: collapse; margin: 3mm 0; break-inside: avoid; font-variant-numeric: tabular-nums; }
caption { text-align: left; padding-bottom: 1mm; }
table:has(caption) { width: 100%; }
th, td { padding: .8mm 2.5mm; text-align: left; vertical-align: top; border-bottom: .2mm solid #d9d0ba; }
th { font-size: 9pt; border-bottom: .4mm solid #26343f; }
.cards { display: flex; flex-wrap: wrap; gap: 3mm; break-inside: avoid; }
.card { border: .3mm dashed #6b6672; border-radius: 3mm; padding: 3mm; break-inside: avoid; min-width: 50mm; }
.card table { margin: 0; width: 100%; }
.card caption { font-weight: bold; }
.card th, .card td { padding: .8mm 1mm; }
.card th + th, .card td + td { text-align: center; white-space: nowrap; }
"""


def _one_line(text: str) -> str:
    return CONTROL.sub("\N{REPLACEMENT CHARACTER}", " ".join(text.split()))


def as_html(title: str, blocks: Iterable[Block]) -> str:
    """A whole document, with no script and nothing to fetch."""
    head = '<meta charset="utf-8">\n<meta name="viewport" content="width=device-width, initial-scale=1">'
    lines = ["<!doctype html>", '<html lang="en">', head, _element("title", title), f"<style>{_STYLE}</style>"]
    return "\n".join([*lines, "<body>", *map(_html, blocks), "</body>", "</html>", ""])


def _inline_html(text: str) -> str:
    escaped = html.escape(_one_line(text))
    return f"<strong>{escaped}</strong>" if isinstance(text, Strong) else escaped


def _element(name: str, *texts: str) -> str:
    return f"<{name}>{' '.join(map(_inline_html, texts))}</{name}>"


def _html(block: Block) -> str:
    if isinstance(block, Heading):
        return _element(f"h{block.level}", block.text)
    if isinstance(block, Paragraph):
        return _element("p", block.text)
    if isinstance(block, Bullets):
        return "\n".join(["<ul>", *(_element("li", *item) for item in block.items), "</ul>"])
    if isinstance(block, Cards):
        cards = (f'<div class="card">{_html(table)}</div>' for table in block.tables)
        return "\n".join(['<div class="cards">', *cards, "</div>"])

    def row(name: str, cells: Sequence[str]) -> str:
        return f"<tr>{''.join(_element(name, cell) for cell in cells)}</tr>"

    caption = _element("caption", block.caption) if block.caption else ""
    head = f"<table>{caption}<thead>{row('th', block.headers)}</thead>"
    return "\n".join([head, *(row("td", cells) for cells in block.rows), "</table>"])


def as_markdown(blocks: Iterable[Block]) -> str:
    return "\n\n".join(part for block in blocks for part in _markdown(block)) + "\n"


def _inline_markdown(text: str) -> str:
    escaped = re.sub(r"[\\`*_\[\]|#]", r"\\\g<0>", _one_line(text))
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
