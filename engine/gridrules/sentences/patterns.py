"""A phrase's code as a syntax tree with holes, which rules are matched against."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from gridrules.language.syntax import Node, Rule, descendants, parse, parse_expression
from gridrules.sentences.phrases import Blank, BlankKind, Phrase, Role, filled, optional_holes

_HOLE = "HOLE_"
# For each kind of blank, some code that can stand in it, and the kind of node that the whole filling then is.
_STAND_INS: dict[BlankKind, tuple[str, str]] = {
    "value": ("{}", "name"),
    "tests": ("{}", "name"),
    "items": ("{}", "list"),
    "text": ('"{}"', "TEXT"),
    "effect": ("{}()", "call"),
    "effects": ("\n    {}()\n", "block"),
    "events": ("{}", "names"),
    "moves": ("{}", "names"),
    "keys": ("most {}", "keys"),
    "parameters": ("{}: number", "parameters"),
    "type": ("{}", "type"),
}
# How tightly each kind of expression binds. Anything else binds tightest.
_BINDING = {"choice": 0, "or": 1, "and": 2, "not": 3, "compare": 4, "in": 4, "not_in": 4, "relation": 4}
_BINDING |= {"otherwise": 5, "extremes": 5, "arithmetic": 6, "minus": 8, "of": 8, "attribute": 9}
TIGHTEST = 10


class Pattern(NamedTuple):
    """One way to write a phrase. `words` are the keywords that it has chosen for some blanks."""

    tree: Node
    words: Mapping[str, str]
    # How tightly what fills each blank must bind, to stand there without brackets.
    needs: Mapping[str, int]


class _Template(NamedTuple):
    """What decides a phrase's patterns. Phrasebooks make phrases anew, but share these."""

    code: str
    role: Role
    kinds: tuple[tuple[str, BlankKind], ...]
    keywords: tuple[tuple[str, tuple[str, ...]], ...]


@lru_cache(maxsize=4096)
def patterns(phrase: Phrase) -> tuple[Pattern, ...]:
    """The fullest comes first."""
    kinds = tuple((blank.name, blank.kind) for blank in phrase.blanks)
    keywords = tuple((blank.name, tuple(blank.choices)) for blank in phrase.blanks if _is_keyword(blank))
    return _patterns(_Template(phrase.code, phrase.role, kinds, keywords))


def _is_keyword(blank: Blank) -> bool:
    return not isinstance(blank.choices, str)


@lru_cache(maxsize=4096)
def _patterns(template: _Template) -> tuple[Pattern, ...]:
    optional = optional_holes(template.code)
    options: dict[str, tuple[str | None, ...]] = {}
    for name, kind in template.kinds:
        stand_in, _ = _STAND_INS.get(kind, ("{}", ""))
        fillings = dict(template.keywords).get(name) or (stand_in.format(_HOLE + name),)
        options[name] = (*fillings, None) if name in optional else fillings
    found = []
    for chosen in product(*options.values()):
        present = {name: text for name, text in zip(options, chosen, strict=True) if text}
        tree = _parsed(filled(template.code, present, present.__getitem__), template.role)
        words = {name: present[name] for name, _ in template.keywords if name in present}
        tree = _with_holes(tree, dict(template.kinds))
        found.append(Pattern(normalised(tree), words, dict(sorted(_needs(tree)))))
    return tuple(found)


def _parsed(code: str, role: Role) -> Node:
    """The code, parsed in the least rule that can hold it."""
    if role in ("value", "choice"):
        return parse_expression(Rule("", "", code))
    if role == "sentence":
        nodes = parse(Rule("", "", code))
        return nodes[0] if len(nodes) == 1 else Node("start", nodes, "", 0, 0)
    if role == "effect":
        (handler,) = parse(Rule("", "", "on x:\n " + code.replace("\n", "\n ")))
        statement: Node = handler.children[-1].children[0]
        return statement
    around = 'rank "" by {}' if role == "key" else "event x({})"
    return next(node for node in descendants(parse(Rule("", "", around.format(code)))) if node.kind == role)


def normalised(node: Node) -> Node:
    """The tree with `top of deck` as a call, and each `elif` as an `if` inside an `else`."""
    children = node.children
    if node.kind == "if" and len(children) > 3:
        test, block, *others = children
        inner = Node("if", tuple(others), "", others[0].start, node.end)
        children = (test, block, inner._replace(kind="block", children=(inner,)))
    kind = "call" if node.kind == "of" else node.kind
    return node._replace(kind=kind, children=tuple(child and normalised(child) for child in children))


def _with_holes(node: Node, kinds: Mapping[str, BlankKind]) -> Node:
    texts = (token.text.strip('".') for token in descendants([node]))
    inside = [text.removeprefix(_HOLE) for text in texts if text.startswith(_HOLE)]
    if len(inside) == 1:
        (name,) = inside
        _, whole = _STAND_INS.get(kinds[name], ("", ""))
        if node.kind == whole == "list":
            return Node("list", (), name, 0, 0)
        is_around_it = node.kind == "call" and node.children[0].text != _HOLE + name
        if node.text or (node.kind == whole and not is_around_it):
            return Node("hole", (), name, 0, 0)
    return node._replace(children=tuple(child and _with_holes(child, kinds) for child in node.children))


def match(pattern: Node | None, node: Node | None, found: dict[str, Node]) -> bool:
    """Whether the node has this form. What stands in each hole is put in `found`."""
    if pattern is None or node is None:
        return pattern is node
    if pattern.kind == "hole":
        earlier = found.setdefault(pattern.text, node)
        return earlier is node or earlier.meaning == node.meaning
    if pattern.kind == node.kind == "list" and pattern.text:  # a hole for all of its items
        found[pattern.text] = node
        return bool(node.children)
    if (pattern.kind, pattern.text, len(pattern.children)) != (node.kind, node.text, len(node.children)):
        return False
    return all(match(inner, child, found) for inner, child in zip(pattern.children, node.children, strict=True))


def binding(node: Node) -> int:
    is_product = node.kind == "arithmetic" and node.children[1].kind == "TIMES"
    return _BINDING.get(node.kind, TIGHTEST) + is_product


def tree_of(phrase: Phrase) -> Node:
    fullest, *_ = patterns(phrase)
    return fullest.tree


def binding_needed(phrase: Phrase, name: str) -> int:
    fullest, *_ = patterns(phrase)
    return fullest.needs.get(name, 0)


def _needs(node: Node) -> Iterator[tuple[str, int]]:
    for place, child in enumerate(node.children):
        if child and child.kind == "hole":
            yield child.text, _needed_by(node, place)
        elif child:
            yield from _needs(child)


def _needed_by(parent: Node, place: int) -> int:
    own = binding(parent)
    if parent.kind == "gather":
        return 1 if place else 0
    if own == TIGHTEST:
        return 0
    # Most operators group to the left; comparisons and choices do not group.
    groups = place == 0 and own not in (_BINDING["choice"], _BINDING["compare"])
    is_last_choice = parent.kind == "choice" and place == len(parent.children) - 1
    return own if groups or is_last_choice else own + 1


@lru_cache(maxsize=4096)
def names_in(phrase: Phrase, kind: str) -> frozenset[str]:
    """The names that the phrase's code has in nodes of this kind, such as `name` or `call`."""
    nodes = (node for node in descendants([tree_of(phrase)]) if node.kind == kind)
    return frozenset(node.word for node in nodes if node.children[0].kind == "NAME")
