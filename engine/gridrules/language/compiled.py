"""What compilation produces."""

from __future__ import annotations

import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from gridrules.language.catalogue import Entry, Reads
from gridrules.language.runtime import Failure
from gridrules.language.syntax import Node, Rule
from gridrules.language.types import Type
from gridrules.source.diagnostics import Diagnostic, error
from gridrules.source.located import Location

SET_IT_LATER = "start it as a plain value, and set it in an `on game_start` block"

SiteKind = Literal[
    "test", "loop", "handler", "procedure", "value", "override", "guard", "answer", "declined", "rank", "cell"
]  # fmt: skip


class Site(NamedTuple):
    """A place that an instrumented program reports on.

    A `test` reports whether it held; `value`, `override`, `rank` and `cell` report their result, of type
    `type`; the rest report that they were reached. `subject` is the event, value, guard or table concerned.
    A table's `cell` has no rule.
    """

    kind: SiteKind
    rule: Rule | None
    where: Location
    subject: str = ""
    type: Type | None = None

    @property
    def acts(self) -> bool:
        """A condition that is merely tested does not make its rule fire."""
        return self.kind not in ("test", "loop")


# Called with the site, its result and the state, each time a site is reached.
Probe = Callable[[Site, Any, Any], None]


class Hook(NamedTuple):
    """A compiled value, guard or event, with the parts of the state it reads and the parameters it uses."""

    entry: Entry
    function: Callable[..., Any]
    reads: Reads
    uses: frozenset[str]
    overridden: bool
    # A built-in value's overrides in order. Each function takes what it inherits after the value's own arguments.
    overrides: tuple[tuple[Rule, Callable[..., Any]], ...] = ()

    def decided_by(self, state: Any, result: Any, *arguments: Any) -> Rule | None:
        """The last rule that changes the value, which is `result` without any rule."""
        decider = None
        for rule, override in self.overrides:
            with suppress(Failure, ZeroDivisionError):  # in play, a later rule keeps this one from running
                if (changed := override(state, *arguments, result)) != result:
                    decider, result = rule, changed
        return decider


@dataclass(eq=False)
class Variable:
    entry: Entry
    type: Type
    slot: int
    # The type of thing that has one each, or None for the game's own.
    owner: Type | None
    reset: str | None
    hidden: bool
    rule: Rule
    initial: Any = None
    # Unless `initial` is a constant, what `Compiled.work_out_first_values` calls for it.
    first_value: Any = None

    @property
    def initial_name(self) -> str:
        return f"initial{self.slot}"


class Wording(NamedTuple):
    """A text with figures: the words round them, and the type of each."""

    parts: tuple[str, ...]
    types: tuple[Type, ...]


@dataclass
class Question:
    """An `ask`. Its functions take the state, then the captured locals; `answer` then takes the choice."""

    rule: Rule
    where: Location
    prompt: str
    type: Type
    # For each captured local, its type if it may hold something worked out from a secret.
    secret_locals: tuple[Type | None, ...]
    # Whether its words, its options or what follows from it use any of those.
    uses_secret_local: bool = False
    # Whether they use a local of a loop round it, other than who is asked. Nobody sees which turn of the loop asked.
    uses_loop_local: bool = False
    optional: bool = False
    yes_or_no: bool = False
    # Whether it is put even with nothing to choose, so that its `else` runs.
    always_put: bool = False
    options: Any = None
    answer: Any = None
    declined: Any = None
    # Whether only the player who is asked learns the answer.
    hidden: bool = False
    # Whether the options are cards that may be out of sight, so that the answer may be a secret even so.
    lists_secrets: bool = False
    # Whether nobody is asked: `answer` runs when its turn in the queue comes.
    automatic: bool = False
    wording: Wording | None = None
    figures: Any = None
    # The action that it gathers an argument for. Then it captures the player and the earlier arguments.
    action: Action | None = None


@dataclass(eq=False)
class Action:
    """Its event and guard take the player and then each argument. `uses` counts against the `limit`."""

    rule: Rule
    event: Entry
    guard: Entry
    questions: list[int]
    limit: int | None = None
    uses: Variable | None = None


@dataclass
class Ranking:
    rule: Rule
    label: str
    most: bool
    score: Any = None


class Named(NamedTuple):
    """A thing that a file names: its type, its number, and the name as it is written."""

    kind: str
    number: int
    written: Any


class Call(NamedTuple):
    """One procedure or event sets off another."""

    caller: Entry
    callee: Entry
    where: Location
    always: bool


@dataclass
class Compiled:
    """A set of rules as Python functions. Events and guards that no rule uses are absent."""

    values: dict[Entry, Hook] = field(default_factory=dict)
    guards: dict[Entry, Hook] = field(default_factory=dict)
    events: dict[Entry, Hook] = field(default_factory=dict)
    shown: list[Entry] = field(default_factory=list)
    # Those of them that may read something hidden.
    shown_from_secrets: list[Entry] = field(default_factory=list)
    variables: list[Variable] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    actions: list[Action] = field(default_factory=list)
    # What `check` warns of.
    doubts: list[Diagnostic] = field(default_factory=list)
    rankings: list[Ranking] = field(default_factory=list)
    sites: list[Site] = field(default_factory=list)
    # Everything that rules could name, their own declarations included.
    entries: list[Entry] = field(default_factory=list)
    declared_at: dict[Entry, Location] = field(default_factory=dict)
    calls: list[Call] = field(default_factory=list)
    # Each place where a thing, such as a pile, stands for a list.
    conversions: list[tuple[Rule, Node]] = field(default_factory=list)
    # What some rule reads, sets, calls or handles.
    mentioned: set[Entry] = field(default_factory=set)
    # What each name in the rules stands for, other than a local or a parameter.
    mentions: dict[Location, Entry | Named] = field(default_factory=dict)
    # By the line number of a piece of compiled code, the piece of a rule that it stands for.
    sources: dict[int, tuple[Rule, Node]] = field(default_factory=dict)
    namespace: dict[str, Any] = field(default_factory=dict)

    def work_out_first_values(self, blank_state: Callable[[], Any]) -> None:
        """Each is worked out on a new state, which holds the first values that are known by then."""
        for variable in self.variables:
            if not variable.first_value:
                continue
            with suppress(Failure, ZeroDivisionError, RecursionError, TypeError):
                variable.initial = self.namespace[variable.initial_name] = variable.first_value(blank_state())
            if variable.initial is None and not variable.type.optional:
                message = f"the first value of '{variable.entry.name}' cannot be worked out before the deal"
                raise error(
                    "misplaced", message, self.declared_at[variable.entry], SET_IT_LATER, names=(variable.entry.name,)
                )

    def culprits(self, problem: BaseException) -> list[tuple[Rule, Location]]:
        """The rules that were running when the exception was raised, innermost last."""
        running = [
            self.sources[line]
            for frame, line in traceback.walk_tb(problem.__traceback__)
            if frame.f_globals is self.namespace and line in self.sources
        ]
        return [(rule, rule.place_of(node)) for rule, node in running]
