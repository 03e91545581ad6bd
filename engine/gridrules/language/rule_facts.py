"""What a rule mentions, taken from its syntax tree. Comments and the words of a quoted text mention nothing."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from gridrules.language.syntax import Node, Rule, descendants, figure_spans, parse, parse_expression
from gridrules.source.diagnostics import RulesetError

Role = Literal[
    "declares", "reads", "attribute", "calls", "handles", "forbids", "overrides", "assigns", "quoted", "other"
]  # fmt: skip

_ROLE_OF_FIRST_CHILD: dict[str, Role] = {
    "name": "reads",
    "call": "calls",
    "of": "calls",
    "override": "overrides",
    "procedure": "declares",
    "event": "declares",
}
_WORD = re.compile(r"""#.*|"[^"\n]*"|'[^'\n]*'|(?P<name>[^\W\d]\w*)""")
_DECLARATION = re.compile(r"^[^#\"'\n]*?\b(?:var|value|procedure|event) +(?:\w+\.)?(?P<name>\w+)", re.MULTILINE)


class Mention(NamedTuple):
    """`start` and `end` index the rule's text, as `Rule.locate` takes them."""

    role: Role
    name: str
    start: int
    end: int


@dataclass(frozen=True)
class Facts:
    """Names are as written: a local or a parameter is not told apart from a value of the same name."""

    # In the order of the text.
    mentions: tuple[Mention, ...]
    # What the rule does, whatever its layout and comments. Saved games' fingerprints rest on its exact form.
    shape: tuple[Any, ...] = ()
    ranks: bool = False

    def _named(self, *roles: Role) -> frozenset[str]:
        return frozenset(mention.name for mention in self.mentions if mention.role in roles)

    @property
    def declares(self) -> frozenset[str]:
        """Its values, variables, procedures and events."""
        return self._named("declares")

    @property
    def reads(self) -> frozenset[str]:
        """Every name that its expressions and statements use: plain, after a dot, or called."""
        return self._named("reads", "attribute", "calls")

    @property
    def attributes(self) -> frozenset[str]:
        """What it reads after a dot."""
        return self._named("attribute")

    @property
    def calls(self) -> frozenset[str]:
        return self._named("calls")

    @property
    def handles(self) -> frozenset[str]:
        return self._named("handles")

    @property
    def forbids(self) -> frozenset[str]:
        return self._named("forbids")

    @property
    def overrides(self) -> frozenset[str]:
        return self._named("overrides")

    @property
    def assigns(self) -> frozenset[str]:
        return self._named("assigns")

    @property
    def quoted(self) -> frozenset[str]:
        """The whole of each text in quotes, such as a city's name."""
        return self._named("quoted")

    @property
    def names(self) -> frozenset[str]:
        """All that it mentions, in any way."""
        return frozenset(mention.name for mention in self.mentions)


def facts(rule: Rule | str) -> Facts:
    """The facts of a rule, or of an expression such as an action's options.

    It never raises. Of text that does not parse, only `declares` and `names` are known, as far as can be told.
    """
    return _facts_of_text(rule if isinstance(rule, str) else rule.text)


@lru_cache(maxsize=2048)
def _facts_of_text(text: str) -> Facts:
    rule = Rule("", "", text)
    nodes = _syntax_trees(rule)
    if nodes is None:
        return Facts(_in_order(_mentions_in_broken_text(text)))
    ranks = any(node.kind == "ranking" for node in nodes)
    return Facts(_in_order(_mentions(rule, nodes)), tuple(map(_shape, nodes)), ranks)


def _syntax_trees(rule: Rule) -> tuple[Node, ...] | None:
    with suppress(RulesetError):
        return parse(rule)
    with suppress(RulesetError):
        return (parse_expression(rule),)
    return None


def _in_order(mentions: Iterable[Mention]) -> tuple[Mention, ...]:
    """One mention for each place: the first that was found for it."""
    by_start: dict[int, Mention] = {}
    for mention in mentions:
        by_start.setdefault(mention.start, mention)
    return tuple(by_start[start] for start in sorted(by_start))


def _mentions(rule: Rule, nodes: Iterable[Node]) -> Iterator[Mention]:
    """A node comes before those inside it, so the first mention of a place has its most exact role."""
    for node in descendants(nodes):
        if node.kind == "TEXT":
            yield Mention("quoted", node.unquoted, node.start, node.end)
            for span in figure_spans(rule, node):
                with suppress(RulesetError):
                    yield from _mentions(rule, [parse_expression(rule, *span)])
        else:
            for role, token in _roles(node):
                name = token.text.removeprefix(".")
                yield Mention(role, name, token.end - len(name), token.end)


def _roles(node: Node) -> list[tuple[Role, Node]]:
    """The tokens that this node gives a role to."""
    match node.kind, node.children:
        case "handler", (events, *_):
            return [("handles", event) for event in events.children]
        case "guard", (moves, *_):
            return [("forbids", move) for move in moves.children]
        case "value", (_, name, *_):
            return [("declares", name)]
        case "variable", (_, name, attribute, *_):
            return [("declares", attribute or name)]
        case "assign", (target, _) if target.kind in ("name", "attribute"):
            return [("assigns", target.children[-1])]
        case "relation", (_, word, _):
            return [("calls", word)]
        case "ATTRIBUTE", _:
            return [("attribute", node)]
        case "NAME", _:
            return [("other", node)]
        case kind, (first, *_) if kind in _ROLE_OF_FIRST_CHILD:
            return [(_ROLE_OF_FIRST_CHILD[kind], first)]
    return []


def _mentions_in_broken_text(text: str) -> Iterator[Mention]:
    for found in _DECLARATION.finditer(text):
        yield Mention("declares", found["name"], *found.span("name"))
    for found in _WORD.finditer(text):
        if found["name"]:
            yield Mention("other", found["name"], *found.span())
        elif not found[0].startswith("#"):
            yield Mention("quoted", found[0][1:-1], *found.span())


def _shape(node: Node | None) -> Any:
    if node is None:
        return None
    children = node.children
    if node.kind == "ask":
        who, hidden, *rest = children
        children = children if hidden else (who, *rest)  # fingerprints have no place for an absent `hidden`
    return node.text or (node.kind, *map(_shape, children))
