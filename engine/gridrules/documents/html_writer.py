"""Writes blocks as one HTML page, which holds no script and fetches nothing."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from gridrules.documents.blocks import Block
from gridrules.source.diagnostics import printable


def as_html(title: str, blocks: Iterable[Block], style: Literal["rules_sheet", "report"] = "rules_sheet") -> str:
    import jinja2  # slow to import, and few commands need it

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("gridrules.documents"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.tests["a"] = lambda value, class_name: type(value).__name__ == class_name
    page = environment.get_template("blocks.html").render(title=title, blocks=list(blocks), style=style)
    return printable(page) + "\n"
