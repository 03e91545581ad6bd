"""Phrases: pieces of the rule language, each with its English and its typed blanks.

A phrase's `code` and `words` share a notation. `{name}` is a blank, and `{? when {tests}}` is left out if its blank is
empty. In the words of a test, `{has|does not have}` also gives its opposite. In those of a catalogue's value, what
stands in `{? ...}` is left out where a rule changes the value, and not where a rule works it out.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, Literal, NamedTuple

import yaml

from gridrules.language.catalogue import Entry, Kind
from gridrules.language.types import BOOL, Type, parse_type
from gridrules.source.files import DATA

Role = Literal["rule", "sentence", "effect", "value", "event", "move", "key", "parameter", "choice", "typed"]
BlankKind = Literal[
    "value", "tests", "items", "text", "effect", "effects", "events", "moves", "keys", "parameters", "choices",
    "sentences", "name", "item", "word", "type",
]  # fmt: skip

# Stands for any type, that of a list too. `T` and `U` stand for any type of item.
ANYTHING = "anything"
TYPE_VARIABLES = (ANYTHING, "T", "U")

_HOLE = re.compile(r"\{(\w+)\}")
_OPTIONAL = re.compile(r"\{\?((?:[^{}]|\{\w+\})*)\}")
_OPPOSITES = re.compile(r"\{([^{}|]*)\|([^{}|]*)\}")


class Filling(NamedTuple):
    """What a kind of blank holds. One with a `joiner` holds several."""

    role: Role
    prompt: str
    joiner: str = ""


FILLINGS: dict[BlankKind, Filling] = {
    "value": Filling("value", ""),
    "tests": Filling("value", "a condition", "and"),
    "items": Filling("value", "", "and"),
    "text": Filling("value", "words", "then"),
    "effect": Filling("effect", "what happens"),
    "effects": Filling("effect", "what happens", "and"),
    "events": Filling("event", "something happens", "or"),
    "moves": Filling("move", "make some move", "or"),
    "keys": Filling("key", "an order", "and then by"),
    "parameters": Filling("parameter", "a parameter", "and"),
    "choices": Filling("choice", "something to choose", "and"),
    "sentences": Filling("sentence", "a sentence", "and"),
    "name": Filling("typed", "a name"),
    "item": Filling("typed", "a name"),
    "word": Filling("typed", "a word"),
    "type": Filling("typed", "a type"),
}


@dataclass(frozen=True)
class Blank:
    name: str
    kind: BlankKind = "value"
    type: Type | None = None
    prompt: str = ""
    optional: bool = False
    # The number that it starts with.
    default: str = ""
    joiner: str = ""
    # For a word: the English of each choice by its code, or the name of a list that depends on the ruleset.
    choices: Mapping[str, str] | str = ""
    # Whether the word is the name of the type `T`.
    sets_type: bool = False
    # Whether none may fill it, and then makes the whole phrase none.
    passes_none: bool = False
    # Whether the code puts it in a list, which can hold what may be none, but not the word `none`.
    in_list: bool = False
    # Whether the name is that of a local, which the later blanks know.
    local: bool = False
    # Whether the later blanks know the list's item by the name of its type.
    scored: bool = False
    # Whether this and the later blanks are worked out only when a question is put.
    later: bool = False
    # The id of the test which, standing here, shows the later blanks that something is not none.
    proves: str = ""
    # A test that the code always makes before those that fill the blank.
    implied: str = ""
    # What fills it must be: a variable, known before play, a thing, or text without figures.
    settable: bool = False
    constant: bool = False
    thing: bool = False
    plain: bool = False

    @property
    def role(self) -> Role:
        return FILLINGS[self.kind].role


@dataclass(frozen=True, eq=False)
class Phrase:
    """`blanks` are in the order in which they are worked out: each knows the names that those before it give."""

    id: str
    code: str
    words: str
    role: Role = "value"
    blanks: tuple[Blank, ...] = ()
    type: Type | None = None
    # The names that its blanks know, and whether those that it gives last beyond it.
    locals: Mapping[str, Type] = field(default_factory=dict)
    lasts: bool = False
    # Whether it denies another test. Then it is never none.
    is_opposite: bool = False
    entry: Entry | None = None
    declares: Kind | None = None
    # What a reader must also know, said after the sentence.
    note: str = ""
    # How it is offered: under other words than its own, with an explanation, and with more words to find it by.
    label: str = ""
    doc: str = ""
    also: str = ""
    rare: bool = False
    offered: bool = True


@dataclass
class Fragment:
    """A phrase with its blanks filled, as plain data. `text` is what was typed or named."""

    phrase: str
    text: str = ""
    blanks: dict[str, list[Fragment]] = field(default_factory=dict)

    def walk(self) -> Iterator[Fragment]:
        yield self
        for fragments in self.blanks.values():
            for fragment in fragments:
                yield from fragment.walk()


# The whole of a rule, and the phrases whose text is their content.
RULE = Phrase("rule", "{sentences}", "{sentences}", "rule", (Blank("sentences", "sentences", joiner="and"),))
NUMBER_TYPED, THING, LOCAL, WORDS = (Phrase(name, "", "") for name in ("number", "thing", "local", "words"))
WORD = Phrase("word", "", "", "typed")
# Stands for a phrase that the phrasebook lacks, such as one for a variable that was taken away.
LOST = Phrase("lost", "", "something that is gone")
LEAVES = (NUMBER_TYPED, THING, LOCAL, WORDS, WORD, LOST)


class Stretch(NamedTuple):
    """A stretch of a template. If it is `optional`, it stands only when its blank is filled."""

    template: str
    optional: bool

    @property
    def pieces(self) -> list[tuple[str, str]]:
        """Each run of plain text, with the name of the blank that follows it, if any."""
        split = _HOLE.split(self.template)
        return list(zip(split[::2], [*split[1::2], ""], strict=True))


@cache
def stretches(template: str) -> tuple[Stretch, ...]:
    return tuple(Stretch(text, place % 2 == 1) for place, text in enumerate(_OPTIONAL.split(template)) if text)


def holes(template: str) -> list[str]:
    return list(dict.fromkeys(_HOLE.findall(template)))


def optional_holes(template: str) -> set[str]:
    """Those that stand only in optional stretches."""
    return set(holes(template)) - set(holes(_OPTIONAL.sub("", template)))


def filled(template: str, present: Container[str], fill: Callable[[str], str]) -> str:
    """The template with each blank filled, less the optional stretches whose blank is not present."""
    kept = (text for text, optional in stretches(template) if not optional or all(n in present for n in holes(text)))
    return "".join(_HOLE.sub(lambda found: fill(found.group(1)), text) for text in kept)


def in_full(template: str) -> str:
    """With its optional stretches made to stand always."""
    return _OPTIONAL.sub(r"\1", template)


def affirmed(words: str) -> str:
    return _OPPOSITES.sub(r"\1", words)


def denied(words: str) -> str:
    return _OPPOSITES.sub(r"\2", words)


def with_opposite(phrase: Phrase, opposite_code: str = "") -> Iterator[Phrase]:
    """The phrase, and then its opposite if its words give one."""
    yield replace(phrase, words=affirmed(phrase.words))
    if denied(phrase.words) != phrase.words and phrase.type == BOOL:
        code = opposite_code or f"not {phrase.code}"
        yield replace(phrase, id=f"not {phrase.id}", code=code, words=denied(phrase.words), is_opposite=True)


def blank(name: str, written: str | Mapping[str, Any], optional: bool = False) -> Blank:
    """A blank as `phrases.yaml` writes it: a kind, a type, or its fields."""
    if isinstance(written, str):
        written = {"kind": written} if written in FILLINGS else {"type": written}
    kind = written.get("kind", "value")
    usual = {"tests": "bool or none", "text": "anything or none", "item": "T"}.get(kind)
    typed = written.get("type", usual)
    fields = {"joiner": FILLINGS[kind].joiner, "optional": optional, "proves": "exists" if kind == "tests" else ""}
    return Blank(name, **{**fields, **written, "type": typed and parse_type(typed)})


def _phrases(name: str, written: Mapping[str, Any]) -> Iterator[Phrase]:
    """Several phrases can share a list of blanks; each keeps those that it has a place for."""
    words, code = written["words"], written["code"]
    blanks = tuple(
        blank(name, details, optional=name in optional_holes(words))
        for name, details in written.get("blanks", {}).items()
        if name in holes(words + code) or written.get("lasts")
    )
    fields = {**written, "blanks": blanks, "type": parse_type(written["type"]) if "type" in written else None}
    fields["locals"] = {name: parse_type(kind) for name, kind in written.get("locals", {}).items()}
    return with_opposite(Phrase(name, **fields))


@cache
def vocabulary() -> dict[str, Any]:
    """`grammar/phrases.yaml`, which shares blanks by YAML's merge keys as no ruleset may."""
    loaded: dict[str, Any] = yaml.safe_load((DATA / "grammar" / "phrases.yaml").read_text(encoding="utf-8"))
    return loaded


@cache
def listed_phrases(section: Literal["idioms", "forms"]) -> tuple[Phrase, ...]:
    return tuple(phrase for name, written in vocabulary()[section].items() for phrase in _phrases(name, written))
