"""What the compiler's passes share: the state of the whole compilation, and that of the function in hand."""

from __future__ import annotations

import ast
import itertools
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gridrules.language.catalogue import Entry, Host, Reads
from gridrules.language.compiled import Compiled, Named, Probe, Site, SiteKind, Variable
from gridrules.language.compiler import pytree
from gridrules.language.compiler.symbols import Space, Symbols
from gridrules.language.general import GENERAL
from gridrules.language.syntax import Node, Rule
from gridrules.language.types import NUMBER, Type
from gridrules.source.diagnostics import Hint, RulesetError

# What tests have shown not to be none: plain names by their text, and other expressions by their `Node.meaning`.
Known = frozenset[str | tuple[Any, ...]]


def _mentions(meaning: object, name: str) -> bool:
    """Whether the expression with this `Node.meaning` has the name in it."""
    if not isinstance(meaning, tuple):
        return False
    return meaning == ("name", "", ("NAME", name)) or any(_mentions(part, name) for part in meaning)


def names_in(tree: ast.expr | None) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)} if tree else set()


def parameter_names(entry: Entry) -> list[str]:
    """What the entry's parameters are called in Python."""
    return [f"p{index}" for index in range(len(entry.parameters))]


class Code(NamedTuple):
    """A checked expression. A list written out keeps its `items`, so that each can take its context's type."""

    tree: ast.expr
    type: Type
    node: Node
    items: tuple[Code, ...] | None = None
    # Whether a test above it has found that it is not none, though its type allows that.
    tested: bool = False


class Local(NamedTuple):
    python_name: str
    type: Type
    assignable: bool = False
    in_loop: bool = False


@dataclass
class Usage:
    """What a function depends on, gathered over all the rules that contribute to it."""

    reads: Reads = Reads.NOTHING
    locals: set[str] = field(default_factory=set)
    calls: int = 0
    # Whether it would read the state even if no value were overridden.
    varies: bool = False


class Piece(NamedTuple):
    """One of the top-level parts of a rule: a declaration, a handler, a guard, an override or a ranking."""

    rule: Rule
    node: Node


class FirstValue(NamedTuple):
    """What a variable starts as. If that is a plain name, `named` is what it meant before the variable was declared."""

    variable: Variable
    node: Node
    named: Entry | None


class CompilerState(ABC):
    """What has been declared and built so far."""

    def __init__(self, host: Host, probe: Probe | None) -> None:
        self.host, self.probe = host, probe
        self.symbols = Symbols([*GENERAL.entries, *host.entries])
        self.result = Compiled(entries=self.symbols.entries)
        self.declarations: dict[Entry, Piece] = {}
        # The handlers of each event, the overrides of each value and the tests of each guard.
        self.attached: dict[Entry, list[Piece]] = defaultdict(list)
        self.variables: dict[Entry, Variable] = {}
        self.first_values: list[FirstValue] = []
        # For each `once`, whether it has run. A handler of several events is compiled for each, and shares this.
        self.once_flags: dict[Piece, Variable] = {}
        self.may_stop: set[Entry | None] = set()
        # The Python names of the functions and locals whose results may come from a secret.
        self.secret_names = {"pick"}
        # Those of them that hold a hidden thing itself: a card, a variable or an answer.
        self.private_names: set[str] = set()
        self._counter = itertools.count()
        self._definitions: list[ast.stmt] = []
        self._destinations: list[tuple[object, str, str]] = []

    def fresh_name(self) -> str:
        return f"n{next(self._counter)}"

    def define_into(self, holder: object, attribute: str, parameters: list[str], body: list[ast.stmt]) -> None:
        """Define a function that becomes an attribute of the holder once the program is linked."""
        name = self.fresh_name()
        self._definitions.append(pytree.function(name, parameters, body))
        self._destinations.append((holder, attribute, name))

    def add_variable(self, entry: Entry, rule: Rule, reset: str | None, initial: Any) -> Variable:
        """A variable that no `var` declares, but that a limit in the rule needs."""
        assert entry.result
        variable = Variable(entry, entry.result, len(self.result.variables), entry.owner, reset, False, rule, initial)
        self.result.namespace[variable.initial_name] = initial
        self.variables[entry] = variable
        self.result.variables.append(variable)
        return variable

    @abstractmethod
    def apply(self, frame: Frame, entry: Entry, arguments: Sequence[Code], node: Node) -> Code:
        """A use of an entry, with arguments that already fit.

        A value is compiled where it is first used, so this is the one call from the passes back to the compiler.
        """


@dataclass
class Frame:
    """The view from inside one function of one rule: its locals, and what it has read so far."""

    compiler: CompilerState
    rule: Rule
    # The value, guard, event or procedure being compiled.
    subject: Entry | None = None
    locals: dict[str, Local] = field(default_factory=dict)
    usage: Usage = field(default_factory=Usage)
    known: Known = frozenset()
    inherited: Type | None = None
    # In a handler: for each rule that a handler of this event can skip, the Python name of its flag.
    skips: dict[str, str] | None = None
    loops: int = 0
    conditional: bool = False
    # Each hidden variable that has been set so far: where, and from which Python names.
    hidden_stores: list[tuple[Node, set[str]]] = field(default_factory=list)

    @contextmanager
    def inner(self, known: Known = frozenset(), conditional: bool = False) -> Iterator[None]:
        """A scope whose new locals, and whose knowledge, end with it."""
        saved = self.locals, self.known, self.loops, self.conditional
        self.locals, self.known = dict(self.locals), self.known | known
        self.conditional |= conditional
        try:
            yield
        finally:
            self.locals, self.known, self.loops, self.conditional = saved

    def declare(self, name: str, kind: Type, assignable: bool = False, source: ast.expr | None = None) -> str:
        self.locals[name] = Local(self.compiler.fresh_name(), kind, assignable, in_loop=self.loops > 0)
        self.known = frozenset(known for known in self.known if known != name and not _mentions(known, name))
        used = names_in(source)
        if any(map(self.may_be_secret, used)):
            self.compiler.secret_names.add(self.locals[name].python_name)
        if used & self.compiler.private_names:
            self.compiler.private_names.add(self.locals[name].python_name)
        return self.locals[name].python_name

    def may_be_secret(self, python_name: str) -> bool:
        """A rule can hand any secret to its own procedure or event, and the engine a price or an income."""
        if self.subject and python_name in (names := parameter_names(self.subject)):
            kind = self.subject.parameter_types[names.index(python_name)]
            if self.subject in self.compiler.declarations or kind == NUMBER:
                return True
        return python_name in self.compiler.secret_names

    def lists_secrets(self, options: Code) -> bool:
        """Whether these options are cards, and may come from a secret."""
        return options.type.name in self.compiler.host.numbered and any(map(self.may_be_secret, names_in(options.tree)))

    def look_up(self, space: Space, name: str) -> list[Entry]:
        """The overloads of a name, as this rule's layer sees them."""
        return self.compiler.symbols.find(space, name, self.rule.level)

    def mention(self, node: Node, meant: Entry | Named) -> None:
        """Note what the name stands for."""
        self.compiler.result.mentions[self.rule.place_of(node)] = meant

    def unknown(self, node: Node, kind: str, name: str, message: str, hint: Hint) -> RulesetError:
        """The error for a name that was not found. `kind` is what was sought, or what should have had it."""
        advice, meant = hint
        return self.rule.error(node, "unknown-name", message, advice, names=(name,), kind=kind, suggestion=meant)

    def mark(self, tree: Any, node: Node) -> None:
        """Let a failure inside this tree be traced back to the node."""
        sources = self.compiler.result.sources
        line = pytree.UNMARKED_LINE + 1 + len(sources)
        sources[line] = self.rule, node
        pytree.at_line(tree, line)

    def probed(self, kind: SiteKind, node: Node, tree: ast.expr, result: Type | None = None) -> ast.expr:
        """The tree, reporting its result if the program is instrumented."""
        if self.compiler.probe is None:
            return tree
        sites = self.compiler.result.sites
        subject = self.subject.name if self.subject else ""
        sites.append(Site(kind, self.rule, self.rule.place_of(node), subject, result))
        return pytree.expression("probe(site, tree, s)", site=len(sites) - 1, tree=tree)

    def acting(self) -> list[ast.stmt]:
        return pytree.statements("acted(s)") if self.compiler.probe else []

    def assigning(self, variable: Variable, assignment: list[ast.stmt]) -> list[ast.stmt]:
        """The assignment, reporting the variable's old value if the program is instrumented."""
        if self.compiler.probe is None:
            return assignment
        before = pytree.statements("old_value = s.variables[slot]", slot=variable.slot)
        after = pytree.statements("assigned(s, slot, old_value)", slot=variable.slot)
        return [*self.acting(), *before, *assignment, *after]

    def reached(self, kind: SiteKind, node: Node) -> list[ast.stmt]:
        if self.compiler.probe is None:
            return []
        return [ast.Expr(self.probed(kind, node, ast.Constant(True)))]
