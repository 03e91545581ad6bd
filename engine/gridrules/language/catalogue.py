"""The shape of a catalogue: everything that rules can name, each with one typed, documented entry."""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Flag, auto
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar

from gridrules.language.syntax import Rule
from gridrules.language.types import Type, parse_type

Kind = Literal[
    "name", "attribute", "relation", "function", "conversion", "variable", "value", "procedure", "event", "guard"
]  # fmt: skip
Implementation = TypeVar("Implementation", bound=Callable[..., Any])

# The level of the engine's own entries, which is below that of every layer.
ENGINE_LEVEL = -1


class Reads(Flag):
    """The parts of the state that a result depends on. Caching and secrecy rest on these."""

    NOTHING = 0
    HIDDEN = auto()  # something that not every player can see
    VARIABLES = auto()
    STEP = auto()
    ROUND = auto()
    FLOW = auto()  # the phase, and who is still to act in it
    ORDER = auto()
    ZONE = auto()
    HOUSES = auto()
    MONEY = auto()
    FUEL = auto()
    COUNTERS = auto()
    CARDS = auto()
    SIZES = auto()  # how many cards lie in a pile
    HANDS = auto()
    PATH = auto()  # that of the build in hand
    RUNS = auto()  # which plants have run in this phase
    GAME = auto()  # any part, since the engine works it out

    @classmethod
    def of(cls, words: str) -> Reads:
        """The parts that are named, as in `"cards money"`."""
        return cls(sum(cls[word.upper()].value for word in set(words.split())))


class SecretRead(NamedTuple):
    """How to note that a secret is read.

    `note` takes the state and the argument at `place` (for None, the result), and gives that back.
    """

    place: int | None
    note: Callable[[Any, Any], Any]
    # Whether it gives the hidden thing itself, which an author would seldom mean to put on show.
    private: bool


class Fixed(NamedTuple):
    """A result that is known before play."""

    value: Any


@dataclass(frozen=True, eq=False)
class Entry:
    """Something a rule can name.

    `code` is a constant, a function of the state and the parameters, or a Python expression of ours over
    `s` (the state), `w` (the host's tables) and the parameters, each used once.
    """

    kind: Kind
    name: str
    parameters: tuple[tuple[str, Type], ...] = ()
    result: Type | None = None
    doc: str = ""
    code: Fixed | Callable[..., Any] | str | None = None
    reads: Reads = Reads.NOTHING
    level: int = ENGINE_LEVEL
    # How it reads in a sentence; `sentences/phrases.py` explains the notation. A ruleset's own entries have none.
    phrase: str = ""
    # A further name that its rules know, worked out from those of its parameters that it lists. It was added after a
    # release, so unlike a parameter it gives way to any name that the ruleset declares.
    implied: Entry | None = None

    @property
    def parameter_types(self) -> tuple[Type, ...]:
        return tuple(kind for _, kind in self.parameters)

    @property
    def owner(self) -> Type | None:
        """The type of thing that it follows with a dot, if it is written so."""
        return next(iter(self.parameter_types), None) if self.kind in ("attribute", "variable") else None

    @property
    def signature(self) -> str:
        typed = [f"{name}: {kind}" for name, kind in self.parameters]
        if self.owner:
            head = f"{self.owner}.{self.name}"
        elif self.kind == "relation":
            left, right = self.parameter_types
            head = f"{left.definite} {self.name} {right.definite}"
        elif typed or self.kind == "procedure":
            head = f"{self.name}({', '.join(typed)})"
        else:
            head = self.name
        return f"{head}: {self.result}" if self.result else head


_SIGNATURE = re.compile(r"([\w ]+)(?:\((.*)\))?(?:: (.+))?")


class Catalogue:
    """Collects entries. A signature reads `name(parameter: type, ...): result`."""

    def __init__(self) -> None:
        self.entries: list[Entry] = []

    def add(
        self,
        kind: Kind,
        signature: str,
        doc: str,
        code: Fixed | Callable[..., Any] | str | None = None,
        reads: str = "",
        *,
        phrase: str = "",
        implied: Entry | None = None,
    ) -> None:
        match = _SIGNATURE.fullmatch(signature)
        assert match, signature
        name, listed, result = match.groups()
        pairs = (pair.split(": ") for pair in listed.split(", ")) if listed else ()
        parameters = tuple((label, parse_type(typed)) for label, typed in pairs)
        returns = parse_type(result) if result else None
        entry = Entry(kind, name, parameters, returns, doc, code, Reads.of(reads), phrase=phrase, implied=implied)
        self.entries.append(entry)

    def implements(
        self, kind: Kind, signature: str, reads: str = "", *, phrase: str = ""
    ) -> Callable[[Implementation], Implementation]:
        """Enter the decorated function, documented by its docstring."""

        def enter(function: Implementation) -> Implementation:
            self.add(kind, signature, " ".join(_docstring(function).split()), function, reads, phrase=phrase)
            return function

        return enter


def _docstring(function: Callable[..., Any]) -> str:
    """A compiled function has lost its own, so that is read from the source, which is installed beside it."""
    return function.__doc__ or _docstrings_in(function.__module__)[function.__name__]


@cache
def _docstrings_in(module: str) -> dict[str, str]:
    source = Path(__file__).parents[2].joinpath(*module.split(".")).with_suffix(".py")
    body = ast.parse(source.read_bytes()).body
    return {node.name: ast.get_docstring(node) or "" for node in body if isinstance(node, ast.FunctionDef)}


class ArgumentSource(NamedTuple):
    """`options` has the expression that lists them as its text."""

    name: str
    options: Rule
    prompt: str
    hidden: bool


class ActionSource(NamedTuple):
    """An action as written. `rule` has its name, words and place; `limit` is how often, and in each what."""

    rule: Rule
    arguments: tuple[ArgumentSource, ...]
    limit: tuple[int, str] | None


@dataclass(frozen=True)
class Host:
    """What the compiler is told of the game. The state must offer `variables`, `work`, `rule` and `secrets_read`."""

    entries: Iterable[Entry]
    # For each type of thing, the names that may be written in quotes (or as numbers, if it is numbered).
    things: Mapping[str, Mapping[Any, int]]
    player: Type
    resets: tuple[str, ...] = ()
    tables: object = None
    ask: Callable[..., None] | None = None
    pick: Callable[..., Any] | None = None
    # Given an entry and its constant arguments: how to note the secret that it reads, if it can read one.
    secret_read: Callable[[Entry, list[Any]], SecretRead | None] = lambda *_: None
    # In an instrumented program, told the state whenever a rule is about to change it.
    acted: Callable[[Any], None] = lambda _: None
    # Likewise told of each variable's slot and old value once it is set, and of each override's result.
    assigned: Callable[[Any, int, Any], None] = lambda *_: None
    overrode: Callable[..., Any] = lambda _rule, _subject, result, *_: result
    # Wraps the function of a `shown` value: what that reads gives nothing away.
    in_the_open: Callable[[Any], Any] = lambda function: function
    # Every rule of the ruleset, even if it is disabled.
    rule_names: frozenset[str] = frozenset()
    # Queues a question that nobody answers; tells a player, or everybody, some words with their figures.
    later: Callable[..., None] | None = None
    announce: Callable[..., None] | None = None
    actions: Sequence[ActionSource] = ()
    # The types whose things are written as numbers.
    numbered: frozenset[str] = frozenset()
    # The types whose things are the texts that an attribute holds.
    texts: frozenset[str] = frozenset()
    # Other names under which a type may be written.
    type_aliases: Mapping[str, str] = field(default_factory=dict)
    # Parameters, besides those named after a type, that authors often expect where there are none.
    expected_parameters: frozenset[str] = frozenset()
