"""Fills the templates. Every value is escaped, unless a template marks it `safe`."""

from __future__ import annotations

from typing import Any

from gridrules.source.diagnostics import printable


def html_page(name: str, **values: Any) -> str:
    """A whole document, with no script and nothing to fetch."""
    import jinja2  # slow to import, and few commands need it

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("gridrules.documents"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return printable(environment.get_template(f"{name}.html").render(values, style=f"{name}.css")) + "\n"
