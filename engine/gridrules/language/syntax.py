"""Rule text to syntax trees, with syntax errors that point into the author's own file."""

from __future__ import annotations

import os
import re
import sys
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, ClassVar, NamedTuple, Unpack

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken
from lark.indenter import DedentError, Indenter

from gridrules.language.syntax_hints import syntax_help
from gridrules.source.diagnostics import About, RulesetError, error
from gridrules.source.files import DATA
from gridrules.source.installation import cache_folder
from gridrules.source.located import NOWHERE, Location

MAX_DEPTH = 64
MAX_RULE_LENGTH = 20_000
_CANNOT_START = frozenset(re.findall(r"\S+", "= == != < <= > >= + - * / % when and or in otherwise reset by to"))
_CANNOT_END = _CANNOT_START | {",", "not", "if", "of", "most", "least"}
_FIGURE = re.compile(r"\{([^{}]+)\}")
_GO_ON = "to go on over several lines, put (round brackets) around the whole test or sum"


class Node(NamedTuple):
    """A piece of a rule. `start` and `end` index the rule's text; only tokens have `text`."""

    kind: str
    children: tuple[Any, ...]
    text: str
    start: int
    end: int

    @property
    def word(self) -> str:
        """The text of the first token inside, such as the name in a `name`, a `call` or an `override`."""
        return str(self.children[0].text)

    @property
    def unquoted(self) -> str:
        """What a text says, without its quotation marks."""
        return (self.text or self.word)[1:-1]

    @property
    def meaning(self) -> tuple[Any, ...]:
        """Equal for pieces that differ only in their layout, or as `top of deck` does from `top(deck)`."""
        kind = "call" if self.kind == "of" else self.kind
        return (kind, self.text, *(child and child.meaning for child in self.children))


@dataclass(frozen=True)
class Rule:
    """A named rule. `origin` is where its text begins; `level` counts layers, from 0 for the base."""

    name: str
    says: str
    text: str
    origin: Location = NOWHERE
    layer: str = ""
    level: int = 0
    where: Location = NOWHERE
    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    # A name under which it can be disabled with others.
    group: str = ""
    # Whether it only serves other rules, so that players need not read it.
    plumbing: bool = False

    def locate(self, start: int, end: int) -> Location:
        line_start = self.text.rfind("\n", 0, start) + 1
        length = len(self.text[start:end].partition("\n")[0])
        line = self.origin.line + self.text.count("\n", 0, start)
        return Location(self.origin.file, line, self.origin.column + start - line_start, max(length, 1))

    def holds(self, where: Location) -> bool:
        """Whether a place in the rule's file lies within its text."""
        end = self.locate(len(self.text.rstrip()), 0)
        return (self.origin.line, self.origin.column) <= (where.line, where.column) <= (end.line, end.column)

    def place_of(self, node: Node) -> Location:
        return self.locate(node.start, node.end)

    def text_of(self, node: Node) -> str:
        return self.text[node.start : node.end]

    def error(self, node: Node, code: str, message: str, help: str = "", **about: Unpack[About]) -> RulesetError:
        return error(code, message, self.place_of(node), help, **about)


class _Blocks(Indenter):
    NL_type = "_NL"
    OPEN_PAREN_types: ClassVar[list[str]] = ["LPAR", "LSQB"]
    CLOSE_PAREN_types: ClassVar[list[str]] = ["RPAR", "RSQB"]
    INDENT_type = "_INDENT"
    DEDENT_type = "_DEDENT"
    tab_len = 8

    def handle_NL(self, token: Token) -> Any:
        try:
            yield from super().handle_NL(token)
        except DedentError:
            hint = "line it up with the line that it follows on from"
            raise _Fault("this line is indented unlike any line above it", token.end_pos or 0, help=hint) from None

    def process(self, stream: Any) -> Any:
        return super().process(self._joined(self._balanced(stream)))  # type: ignore[no-untyped-call]

    def _joined(self, stream: Any) -> Any:
        """Without the break before an indented line that can only go on from the one above."""
        last, held = None, None
        for token in stream:
            if token.type == self.NL_type and last and last != ":" and not held:
                held = token
                continue
            if held:
                indented = len(held.rpartition("\n")[2].replace("\t", " " * self.tab_len)) > self.indent_level[-1]
                if not (indented and (last in _CANNOT_END or token in _CANNOT_START)):
                    yield held
            last, held = token if token.type != self.NL_type else None, None
            yield token
        if held:
            yield held

    def _balanced(self, stream: Any) -> Any:
        opened: list[Token] = []
        for token in stream:
            if token.type in self.OPEN_PAREN_types:
                opened.append(token)
            elif token.type in self.CLOSE_PAREN_types:
                if not opened:
                    raise _Fault(f"this '{token}' closes nothing", token.start_pos, help="remove it")
                opened.pop()
            yield token
        if opened:
            raise _Fault(f"this '{opened[-1]}' is never closed", opened[-1].start_pos or 0, help="close it")


class _Fault(Exception):
    def __init__(self, message: str, start: int, length: int = 1, help: str = "", code: str = "syntax") -> None:
        self.message, self.start, self.length, self.help, self.code = message, start, length, help, code


def grammar_text() -> str:
    return (DATA / "grammar" / "rules.lark").read_text(encoding="utf-8")


@cache
def _parser() -> Lark:
    # The basic lexer reserves keywords everywhere, and never splits `order` into `or` and `der`.
    options = {"parser": "lalr", "lexer": "basic", "postlex": _Blocks(), "propagate_positions": True}
    options["start"] = ["start", "expression"]
    return Lark(grammar_text(), cache=_cache_file(), **options)


def _cache_file() -> str | bool:
    """Building the parser is a third of start-up. Lark's own cache is a pickle in a shared folder, so use ours."""
    try:
        folder = cache_folder()
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        status = folder.stat()
    except (OSError, RuntimeError):
        return False
    private = os.name == "nt" or (status.st_uid == os.getuid() and not status.st_mode & 0o022)
    return private and str(folder / f"parser-{sys.implementation.cache_tag}")


@cache
def keywords() -> frozenset[str]:
    words = (terminal.pattern.value for terminal in _parser().terminals)
    return frozenset(word for word in words if word.isalpha())


def parse(rule: Rule, text: str | None = None, goal: str = "start") -> tuple[Node, ...]:
    """The rule's declarations."""
    try:
        return _parse_text(rule.text if text is None else text, goal)
    except _Fault as fault:
        where = rule.locate(fault.start, fault.start + fault.length)
        raise error(fault.code, fault.message, where, fault.help) from None


def descendants(nodes: Iterable[Node | None]) -> Iterator[Node]:
    """The nodes, and every node inside them."""
    for node in filter(None, nodes):
        yield node
        yield from descendants(node.children)


def parse_expression(rule: Rule, start: int = 0, end: int | None = None) -> Node:
    """The expression that this stretch of the rule's text holds."""
    # Spaces stand in for what comes before, so that positions still index the whole text.
    (node,) = parse(rule, " " * start + rule.text[start:end], "expression")
    return node


def figure_spans(rule: Rule, text: Node) -> list[tuple[int, int]]:
    """Where each {figure} of a quoted text starts and ends in the rule, without its braces."""
    return [found.span(1) for found in _FIGURE.finditer(rule.text, text.start, text.end)]


@lru_cache(maxsize=2048)
def _parse_text(text: str, goal: str) -> tuple[Node, ...]:
    if len(text) > MAX_RULE_LENGTH:
        raise _Fault(f"a rule may have at most {MAX_RULE_LENGTH:,} characters", 0, help="split it up", code="too-large")
    try:
        tree = _parser().parse(text.rstrip() + "\n", goal)
    except UnexpectedCharacters as problem:
        character = text[problem.pos_in_stream or 0]
        hint = _CHARACTER_HINTS.get(character, "remove it, or put the name that holds it in quotes")
        if character == ".":
            hint = syntax_help(text, problem.pos_in_stream or 0, keywords()) or hint
        raise _Fault(f"{character!r} means nothing here", problem.pos_in_stream or 0, help=hint) from None
    except UnexpectedToken as problem:
        raise _unexpected(problem, text) from None
    return _convert(tree, 0).children if tree.children else ()


def _convert(item: Tree[Token] | Token, depth: int) -> Node:
    if isinstance(item, Token):
        return Node(item.type, (), str(item), item.start_pos or 0, item.end_pos or 0)
    start, end = getattr(item.meta, "start_pos", 0), getattr(item.meta, "end_pos", 0)
    # Each `elif` nests one deeper once compiled.
    depth += len(item.children) // 2 if item.data == "if" else 1
    if depth > MAX_DEPTH:
        raise _Fault(
            f"this is nested or chained more than {MAX_DEPTH} deep", start, help="split it up", code="too-deep"
        )
    children = tuple(None if child is None else _convert(child, depth) for child in item.children)
    return Node(str(item.data), children, "", start, end)


_CHARACTER_HINTS = {
    "!": "write `not`, or `!=` for 'is not'",
    "&": "write `and`",
    "|": "write `or`",
    ".": "leave out the full stop: a line of a rule ends without one",
    '"': "a quoted name ends on the line where it starts",
    "'": "a quoted name ends on the line where it starts",
    "{": "a block starts with ':' and is indented; a list goes in [brackets]",
    ";": "put each statement on a line of its own",
    "\N{LEFT SINGLE QUOTATION MARK}": 'use straight quotes: "',
    "\N{EN DASH}": "type a plain hyphen for minus",
    "?": "write `A if TEST else B`",
    "\N{LEFT DOUBLE QUOTATION MARK}": 'use straight quotes: "',
    "\N{NO-BREAK SPACE}": "this is a no-break space; type a plain one",
}
_TOKEN_WORDS = {
    "_NL": "the end of the line",
    "$END": "the end of the rule",
    "_INDENT": "an indented line",
    "_DEDENT": "the end of the block",
    "NAME": "a name",
    "TEXT": "a text in quotes",
}


def _unexpected(problem: UnexpectedToken, text: str) -> _Fault:
    token, expected = problem.token, problem.accepts or problem.expected
    visible = bool(token.strip()) and token.type[0] not in "_$"
    found = f"'{textwrap.shorten(token, 40)}'" if visible else _TOKEN_WORDS[token.type]
    if token.type != "_INDENT" and (habit := syntax_help(text, token.start_pos or 0, keywords())):
        hint = habit
    elif token.type == "EQUAL" and "COMPARE" in expected:
        hint = "compare with `==`; a single `=` sets a value"
    elif token.type == "EQUAL" and "NUMBER" in expected:
        hint = "write `x = x + 1` rather than `x += 1`; compare with ==, !=, <= or >="
    elif token.type == "_INDENT":
        hint = f"only the lines below a ':' are indented; {_GO_ON}"
    elif "FORBID" in expected:
        hint = "a rule's lines start with on, forbid, value, var, procedure, event, rank, or NAME = ..."
    elif token.type == "_NL" and "COLON" in expected:
        hint = "a line that opens a block ends with ':'"
    elif token in keywords() and "NAME" in expected and "NUMBER" not in expected:
        hint = f"'{token}' is a reserved word, so it cannot be a name"
    elif token.type == "_NL" and ("NUMBER" in expected or "ELSE" in expected):
        hint = f"finish the line; or, {_GO_ON}"
    elif "NUMBER" in expected:
        hint = "expected a name, a number or a name in quotes"
    else:
        words = {t.name: f"'{t.pattern.value}'" for t in _parser().terminals if t.pattern.type == "str"}
        words |= _TOKEN_WORDS
        hint = "expected " + " or ".join(sorted({words[name] for name in expected if name in words})[:6])
    start = token.end_pos if token.type == "_INDENT" else token.start_pos
    start = min(start or 0, max(len(text.rstrip()) - 1, 0))
    return _Fault(f"did not expect {found} here", start, len(token) if visible else 1, hint)
