"""`gridrules reference`: what rules can name, with examples and recipes."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

import click

from gridrules.cli.block_printing import print_page
from gridrules.cli.output import json_option, print_json, say
from gridrules.describe.item_text import without_empty_columns
from gridrules.describe.reference import GROUPS, Topic, look_up, topics
from gridrules.documents.blocks import Block, Heading, Paragraph, Table

# So few matches are shown in full.
_FEW = 2


@click.command()
@click.argument("words", metavar="[WORD]", nargs=-1)
@json_option
def command(words: tuple[str, ...], as_json: bool) -> None:
    """Look up what rules can name, and tested recipes.

    WORD is a name such as fuel_price, any word such as price, or a group such as events or recipes.
    """
    word = " ".join(words).strip()
    exact, related = look_up(word) if word else ([], list(topics()))
    if not exact and len(related) <= _FEW:
        exact, related = related, []
    if as_json:
        print_json({"matches": list(map(_json, exact)), "related": list(map(_json, related))})
        return
    for topic in exact:
        print_page(_details(topic))
        say("\n" + textwrap.indent(topic.example, "    "))
    print_page(_listing(related, "See also: " * bool(exact)) if word else _index())
    if related:
        say("`gridrules reference NAME` explains one, with an example.")


def _json(topic: Topic) -> dict[str, Any]:
    return {
        "group": topic.group,
        "name": topic.key,
        "forms": [{"signature": signature, "says": says} for signature, says in topic.signatures],
        "layer": topic.layer or None,
        "rules": topic.rules,
        "example": topic.example,
    }


def _details(topic: Topic) -> Iterator[Block]:
    yield Heading(f"{topic.key} ({topic.group}{f', from {topic.layer}' * bool(topic.layer)})")
    for signature, doc in topic.signatures:
        yield Paragraph(doc if signature == topic.key else f"{signature}\n  {doc}")
    if topic.rules:
        yield Paragraph(f"Built-in rules that act on it: {', '.join(topic.rules)}.")


def _listing(found: Sequence[Topic], lead: str) -> Iterator[Heading | Table]:
    for group, members in groupby(found, lambda topic: topic.group):
        yield Heading(f"{lead}{group}" if lead else group.capitalize())
        rows = [[topic.signatures[0][0], topic.layer, topic.doc] for topic in members]
        yield without_empty_columns(["Name", "From", "Says"], rows)


def _index() -> Iterator[Block]:
    for group, members in groupby(topics(), lambda topic: topic.group):
        yield Heading(group.capitalize())
        names = dict.fromkeys(topic.key if group == "attributes" else topic.name for topic in members)
        yield Paragraph(f"{GROUPS[group]}\n{', '.join(names)}\n")
