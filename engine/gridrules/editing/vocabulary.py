"""The words that a rule can use, for the workshop's editor and the language server."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from gridrules.describe.reference import key_of, topics
from gridrules.language.catalogue import Entry
from gridrules.ruleset.program import Program

_QUOTED_KINDS = ("city", "region", "phase", "link")


class Word(NamedTuple):
    """`dotted` is the type of thing that it follows with a dot, if it is written so."""

    word: str
    kind: str
    signature: str
    doc: str
    dotted: str = ""
    example: str = ""


def vocabulary(program: Program) -> list[Word]:
    """All that a rule of this ruleset can name."""
    words = list(map(word_for, program.compiled.entries))
    for kind in _QUOTED_KINDS:
        words += [Word(f'"{name}"', kind, f'"{name}"', f"A {kind}.") for name in program.world.names[kind].values()]
    return words


def word_for(entry: Entry) -> Word:
    example = _examples().get(key_of(entry), "")
    return Word(entry.name, entry.kind, entry.signature, entry.doc, str(entry.owner or ""), example)


@cache
def _examples() -> dict[str, str]:
    return {topic.key: topic.example for topic in topics()}
