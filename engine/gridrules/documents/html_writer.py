"""Writes blocks as one HTML page, which holds no script and fetches nothing."""

from __future__ import annotations

from collections.abc import Iterable

from gridrules.documents.blocks import Banner, Block
from gridrules.source.diagnostics import printable


def as_html(title: str, blocks: Iterable[Block]) -> str:
    """A page that is set for printing, like the rules sheet."""
    return _page(title, list(blocks), "rules_sheet.css")


def report_html(blocks: Iterable[Block]) -> str:
    """A page that is set for a screen. It takes its title from its `Banner`."""
    listed = list(blocks)
    title = next((block.title for block in listed if isinstance(block, Banner)), "Report")
    return _page(title, listed, "report.css")


def _page(title: str, blocks: list[Block], style: str) -> str:
    import jinja2  # slow to import, and few commands need it

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("gridrules.documents"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.tests["a"] = lambda value, class_name: type(value).__name__ == class_name
    page = environment.get_template("blocks.html").render(title=title, blocks=blocks, style=style)
    return printable(page) + "\n"
