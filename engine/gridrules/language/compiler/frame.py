"""The compiler's view from inside one function of one rule: its locals, and what it has read so far."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from gridrules.language.catalogue import Entry
from gridrules.language.compiled import Site, SiteKind
from gridrules.language.compiler import pytree
from gridrules.language.syntax import Node, Rule
from gridrules.language.types import NUMBER, Type

if TYPE_CHECKING:
    from gridrules.language.compiler.compilation import Compiler


def names_in(tree: ast.expr | None) -> set[str]:
    return {each.id for each in ast.walk(tree) if isinstance(each, ast.Name)} if tree else set()


class Code(NamedTuple):
    """A checked expression. A list written out keeps its `items`, so that each can take its context's type."""

    tree: ast.expr
    type: Type
    node: Node
    items: tuple[Code, ...] | None = None


class Local(NamedTuple):
    python_name: str
    type: Type
    assignable: bool = False


@dataclass
class Usage:
    """What a function depends on, gathered over all the rules that contribute to it."""

    reads: set[str] = field(default_factory=set)
    locals: set[str] = field(default_factory=set)
    calls: int = 0
    # Whether it would read the state even if no value were overridden.
    varies: bool = False


@dataclass
class Frame:
    compiler: Compiler
    rule: Rule
    # The value, guard, event or procedure being compiled.
    subject: Entry | None = None
    locals: dict[str, Local] = field(default_factory=dict)
    usage: Usage = field(default_factory=Usage)
    # Names that a test has shown not to be none.
    known: frozenset[str] = frozenset()
    inherited: Type | None = None
    # In a handler: for each rule that a handler of this event can skip, the Python name of its flag.
    skips: dict[str, str] | None = None
    loops: int = 0
    conditional: bool = False
    # Each hidden variable that has been set so far: where, and from which Python names.
    hidden_stores: list[tuple[Node, set[str]]] = field(default_factory=list)

    @contextmanager
    def inner(self, known: frozenset[str] = frozenset(), conditional: bool = False) -> Iterator[None]:
        """A scope whose new locals, and whose knowledge, end with it."""
        saved = self.locals, self.known, self.loops, self.conditional
        self.locals, self.known = dict(self.locals), self.known | known
        self.conditional |= conditional
        try:
            yield
        finally:
            self.locals, self.known, self.loops, self.conditional = saved

    def declare(self, name: str, kind: Type, assignable: bool = False, source: ast.expr | None = None) -> str:
        self.locals[name] = Local(self.compiler.fresh_name(), kind, assignable)
        self.known -= {name}
        used = names_in(source)
        if any(map(self.may_be_secret, used)):
            self.compiler.secret_names.add(self.locals[name].python_name)
        if used & self.compiler.private_names:
            self.compiler.private_names.add(self.locals[name].python_name)
        return self.locals[name].python_name

    def may_be_secret(self, python_name: str) -> bool:
        """A rule can hand any secret to its own procedure or event, and the engine a price or an income."""
        given = re.fullmatch(r"p(\d+)", python_name)
        own = self.subject in self.compiler.declarations
        handed = given and self.subject and (own or self.subject.parameters[int(given[1])][1] == NUMBER)
        return bool(handed) or python_name in self.compiler.secret_names

    def mark(self, tree: Any, node: Node) -> None:
        """Let a failure inside this tree be traced back to the node."""
        places = self.compiler.result.places
        places.append((self.rule, node.start, node.end))
        pytree.at_line(tree, len(places) + 1)

    def probed(self, kind: SiteKind, node: Node, tree: ast.expr, result: Type | None = None) -> ast.expr:
        """The tree, reporting its result if the program is instrumented."""
        if self.compiler.probe is None:
            return tree
        sites = self.compiler.result.sites
        subject = self.subject.name if self.subject else ""
        sites.append(Site(kind, self.rule, self.rule.locate(node.start, node.end), subject, result))
        return pytree.expression("probe(site, tree, s)", site=len(sites) - 1, tree=tree)

    def acting(self) -> list[ast.stmt]:
        return pytree.statements("acted(s)") if self.compiler.probe else []

    def reached(self, kind: SiteKind, node: Node) -> list[ast.stmt]:
        if self.compiler.probe is None:
            return []
        return [ast.Expr(self.probed(kind, node, ast.Constant(True)))]
