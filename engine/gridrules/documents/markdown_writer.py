"""Writes blocks as Markdown."""

from __future__ import annotations

import html
import re
from collections.abc import Iterable, Iterator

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
    Strong,
    Table,
    Verbatim,
)
from gridrules.source.diagnostics import printable


def as_markdown(blocks: Iterable[Block]) -> str:
    return "\n\n".join(filter(None, _paragraphs(blocks))) + "\n"


def _paragraphs(blocks: Iterable[Block]) -> Iterator[str]:
    for block in blocks:
        match block:
            case Heading(text, level):
                yield f"{'#' * level} {_inline(text)}"
            case Paragraph(text) | Note(text) | Legend(note=text):
                yield _inline(text)
            case Verbatim(text):
                fence = "`" * max(3, text.count("`") + 1)  # longer than any run of them in the text
                yield f"{fence}\n{printable(text).rstrip()}\n{fence}"
            case Bullets(items):
                yield "\n".join(f"- {' '.join(map(_inline, item))}" for item in items)
            case Table(headers, rows, caption, note):
                yield _inline(caption)
                yield _inline(note)
                head, *body = (f"| {' | '.join(map(_inline, row))} |" for row in (headers, *rows))
                yield "\n".join([head, "|---" * len(headers) + "|", *body])
            case Chart(caption=caption, as_text=text) if text:
                yield from _paragraphs([Paragraph(caption), Verbatim(text)])
            case Banner(title, lines, notice):
                yield from _paragraphs([Heading(title, 1), *map(Paragraph, lines), Paragraph(notice)])
            case ReportSection(heading, inner, note):
                yield from _paragraphs([Heading(heading), Note(note), *inner])
            case Cards(tables):
                yield from _paragraphs(tables)
            case Gallery(charts):
                yield from _paragraphs(charts)
            case Details(blocks=inner):
                yield from _paragraphs(inner)


def _inline(text: str) -> str:
    escaped = re.sub(r"[\\`*_\[\]|#]", r"\\\g<0>", printable(" ".join(text.split())))
    # Not every Markdown lets a backslash escape these.
    escaped = re.sub("[~$]", lambda found: f"&#{ord(found[0])};", html.escape(escaped, quote=False))
    escaped = re.sub(r"^(\d+(?=[.)](?: |$))|(?=[-+](?:[ -]|$)))", r"\1\\", escaped)  # would start a list
    return f"**{escaped}**" if isinstance(text, Strong) and escaped else escaped
