"""The manual's pages, for links from the workshop."""

from __future__ import annotations

import re
from html import escape
from itertools import pairwise

from markdown_it import MarkdownIt
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from gridrules.source.located import DATA

_PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title><link rel="stylesheet" href="../workshop/static/manual.css"><main>{body}</main></html>"""


def manual_routes() -> list[BaseRoute]:
    pictures = StaticFiles(directory=DATA / "docs" / "images")
    return [Route("/manual/{name}", _manual_page), Mount("/manual/images", pictures)]


def _manual_page(request: Request) -> Response:
    pages = {path.name: path for path in (DATA / "docs").glob("*.md")}
    if (path := pages.get(request.path_params["name"])) is None:
        return PlainTextResponse("The manual has no such page.", 404)
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse(path.read_text(encoding="utf-8"))
    for opening, heading in pairwise(tokens):
        if opening.type == "heading_open":  # the pages link to each other's headings
            opening.attrSet("id", re.sub(r"[^\w -]", "", heading.content.lower()).replace(" ", "-"))
    body = markdown.renderer.render(tokens, markdown.options, {})
    return HTMLResponse(_PAGE.format(title=escape(f"gridrules: {path.stem}"), body=body))
