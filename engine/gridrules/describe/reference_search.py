"""What the reference says about one word, for reading and as JSON."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

from gridrules.describe.item_text import without_empty_columns
from gridrules.describe.reference import GROUPS, Topic, look_up, topics
from gridrules.documents.blocks import Block, Heading, Paragraph, Verbatim

# So few related topics are shown in full.
_FEW = 2


class SearchResult(NamedTuple):
    """`matches` are shown in full, and `related` topics are listed. Without a `word`, those are all topics."""

    word: str
    matches: list[Topic]
    related: list[Topic]

    def as_json(self) -> dict[str, Any]:
        return {"matches": list(map(_topic_json, self.matches)), "related": list(map(_topic_json, self.related))}

    def page(self) -> Iterator[Block]:
        for topic in self.matches:
            yield from _details(topic)
        for group, members in groupby(self.related, lambda topic: topic.group):
            yield Heading(f"See also: {group}" if self.matches else group.capitalize())
            if self.word:
                rows = [[topic.signatures[0][0], topic.layer, topic.doc] for topic in members]
                yield without_empty_columns(["Name", "From", "Says"], rows)
            else:
                names = dict.fromkeys(topic.key if group == "attributes" else topic.name for topic in members)
                yield Paragraph(f"{GROUPS[group]}\n{', '.join(names)}\n")
        if self.related:
            yield Paragraph("`gridrules reference NAME` explains one, with an example.")


def search(word: str) -> SearchResult:
    exact, related = look_up(word) if word else ([], list(topics()))
    if not exact and len(related) <= _FEW:
        return SearchResult(word, related, [])
    return SearchResult(word, exact, related)


def _topic_json(topic: Topic) -> dict[str, Any]:
    return {
        "group": topic.group,
        "name": topic.key,
        "forms": [{"signature": signature, "says": says} for signature, says in topic.signatures],
        "layer": topic.layer or None,
        "rules": topic.rules,
        "example": topic.example,
    }


def _details(topic: Topic) -> Iterator[Block]:
    origin = f"{topic.group}, from {topic.layer}" if topic.layer else topic.group
    yield Heading(f"{topic.key} ({origin})")
    for signature, doc in topic.signatures:
        yield Paragraph(doc if signature == topic.key else f"{signature}\n  {doc}")
    if topic.rules:
        yield Paragraph(f"Built-in rules that act on it: {', '.join(topic.rules)}.")
    yield Verbatim("\n" + textwrap.indent(topic.example, "    "))
