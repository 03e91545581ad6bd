"""Turns a list of rules into Python functions: one for each value, guard, event and procedure."""

from __future__ import annotations

import ast
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from gridrules.language.catalogue import Entry, Fixed, Host, Reads, SecretRead
from gridrules.language.compiled import SET_IT_LATER, Compiled, Hook, Probe, Question, Ranking, Variable
from gridrules.language.compiler import pytree
from gridrules.language.compiler.declarations import attach, declare, declare_action
from gridrules.language.compiler.expressions import INHERITED, condition, not_none, sort_key, translate
from gridrules.language.compiler.frame import Code, CompilerState, Frame, Local, Piece, Usage, parameter_names
from gridrules.language.compiler.statements import SPEND_WORK, block
from gridrules.language.compiler.type_checking import fit
from gridrules.language.general import GENERAL
from gridrules.language.rule_facts import facts
from gridrules.language.runtime import HELPERS
from gridrules.language.syntax import Node, Rule, parse
from gridrules.language.types import NONE, NUMBER
from gridrules.source.diagnostics import Diagnostic, RulesetError

# Values are compiled where they are first used, so this bounds the compiler's own recursion.
MAX_VALUE_CHAIN = 24


def compile_rules(rules: Sequence[Rule], host: Host, probe: Probe | None = None) -> Compiled:
    """Check and compile the rules, which run in the order given. Raises with every problem found."""
    return Compiler(host, probe).run(rules)


class Compiler(CompilerState):
    def __init__(self, host: Host, probe: Probe | None) -> None:
        super().__init__(host, probe)
        self._problems: list[Diagnostic] = []
        # What broken declarations would have declared.
        self._lost_names: set[str] = set()
        self._names: dict[Entry, str] = defaultdict(self.fresh_name)
        self._usage: dict[Entry, Usage] = {}
        self._constants: dict[Entry, Fixed] = {}
        self._overrides: dict[Entry, list[tuple[Rule, str]]] = defaultdict(list)
        self._open_values: list[Entry] = []

    def run(self, rules: Sequence[Rule]) -> Compiled:
        pieces = self._declare(rules)
        for first_value in self.first_values:
            with self._collecting():
                self._first_value(*first_value)
        for entry in self.symbols.entries:
            if entry.kind == "value":
                self._value(entry)
            elif entry.kind == "guard" and entry in self.attached:
                self._guard(entry)
            elif entry.kind == "event" and (entry in self.attached or entry in self.declarations):
                self._event(entry)
            elif entry.kind == "procedure" and entry in self.declarations:
                self._procedure(entry)
        for rule, node in pieces:
            if node.kind == "ranking":
                with self._collecting():
                    self._ranking(rule, node)
        if self._problems:
            raise RulesetError(self._problems)
        return self._link()

    def _declare(self, rules: Sequence[Rule]) -> list[Piece]:
        pieces: list[Piece] = []
        for rule in rules:
            try:
                pieces += [Piece(rule, node) for node in parse(rule)]
            except RulesetError as problem:
                self._note(problem, lost=facts(rule).declares)
        for rule, node in pieces:
            try:
                declare(self, rule, node)
            except RulesetError as problem:
                self._note(problem, lost=facts(rule.text_of(node)).declares)
        # An action's options can use values, and its handlers and guards need the types of its options.
        self._attach(piece for piece in pieces if piece.node.kind == "override")
        for source in self.host.actions:
            try:
                declare_action(self, source)
            except RulesetError as problem:
                self._note(problem, lost=[source.rule.name])
        self._attach(piece for piece in pieces if piece.node.kind != "override")
        return pieces

    def _attach(self, pieces: Iterable[Piece]) -> None:
        for rule, node in pieces:
            with self._collecting():
                attach(self, rule, node)

    @contextmanager
    def _collecting(self) -> Iterator[None]:
        try:
            yield
        except RulesetError as problem:
            self._note(problem)

    def _note(self, problem: RulesetError, lost: Iterable[str] = ()) -> None:
        """Keep the complaints, except those about a name that only a broken declaration left unknown."""
        for found in problem.diagnostics:
            if found.code != "unknown-name" or self._lost_names.isdisjoint(found.names):
                self._problems.append(found)
        self._lost_names.update(lost)

    def apply(self, frame: Frame, entry: Entry, arguments: Sequence[Code], node: Node) -> Code:
        trees = [argument.tree for argument in arguments]
        self.result.mentioned.add(entry)
        frame.usage.reads |= entry.reads
        frame.usage.varies |= bool(entry.reads)
        constants = [tree.value if isinstance(tree, ast.Constant) else None for tree in trees]
        secret = self.host.secret_read(entry, constants)
        if secret and secret.place is not None:
            trees[secret.place] = self._noting(frame, secret, trees[secret.place])
        if entry in self.variables:
            variable = self.variables[entry]
            initial = pytree.load(variable.initial_name)
            template = "s.variables[slot].get(key, initial)" if trees else "s.variables[slot]"
            tree = pytree.expression(template, slot=variable.slot, key=trees and trees[0], initial=initial)
        elif entry.kind == "value":
            self._refuse_cycle(frame, entry, node)
            frame.usage.reads |= self._value(entry).reads
            frame.usage.varies |= self._value(entry).varies
            untouched = isinstance(entry.code, str) and entry not in self.attached
            tree = self._built_in(entry, trees) if untouched else self._call(frame, entry, trees)
        elif entry in self.declarations:
            tree = self._call(frame, entry, trees)
        else:
            tree = self._built_in(entry, trees)
        if secret and secret.place is None:
            tree = self._noting(frame, secret, tree)
        return Code(tree, entry.result or NONE, node)

    def _noting(self, frame: Frame, secret: SecretRead, tree: ast.expr) -> ast.expr:
        """The tree, wrapped so that it notes the secret that it reads."""
        name = self.fresh_name()
        self.result.namespace[name] = secret.note
        self.secret_names.add(name)
        if secret.private:
            self.private_names.add(name)
        frame.usage.reads |= Reads.HIDDEN
        return pytree.call(name, pytree.load("s"), tree)

    def _refuse_cycle(self, frame: Frame, entry: Entry, node: Node) -> None:
        if entry in self._open_values:
            cycle = [value.name for value in self._open_values[self._open_values.index(entry) :]]
            message = f"'{entry.name}' depends on itself: {' -> '.join([*cycle, entry.name])}"
            hint = "the value before this rule is called `inherited`"
            raise frame.rule.error(node, "endless", message, hint, names=tuple(cycle))
        if len(self._open_values) > MAX_VALUE_CHAIN:
            raise frame.rule.error(node, "too-deep", f"values build on each other more than {MAX_VALUE_CHAIN} deep")

    def _call(self, frame: Frame, entry: Entry, trees: list[ast.expr]) -> ast.expr:
        # An argument that is worked out can fail, and must do so whether or not the value turns out to need it.
        if entry in self._constants and all(isinstance(tree, ast.Constant | ast.Name) for tree in trees):
            return ast.Constant(self._constants[entry].value)
        frame.usage.calls += 1
        return pytree.call(self._names[entry], pytree.load("s"), *trees)

    def _built_in(self, entry: Entry, trees: list[ast.expr]) -> ast.expr:
        if isinstance(entry.code, Fixed):
            return ast.Constant(entry.code.value)
        if isinstance(entry.code, str):
            names = (name for name, _ in entry.parameters)
            if entry in GENERAL.entries and entry.result and not entry.result.is_list:
                trees = [pytree.unfrozen(tree) for tree in trees]
            return pytree.expression(entry.code, **dict(zip(names, trees, strict=True)))
        name = f"{self._names[entry]}_built_in"
        self.result.namespace[name] = entry.code
        return pytree.call(name, pytree.load("s"), *trees)

    def _frame(self, entry: Entry, rule: Rule, usage: Usage) -> Frame:
        named = zip(entry.parameters, parameter_names(entry), strict=True)
        parameters = {name: Local(python_name, kind) for (name, kind), python_name in named}
        return Frame(self, rule, entry, parameters, usage)

    def _define(self, name: str, entry: Entry, body: list[ast.stmt], usage: Usage) -> None:
        # One call each makes a chain, which Python's recursion limit bounds. More can make a tree.
        if usage.calls > 1:
            body = pytree.statements(SPEND_WORK) + body
        self._definitions.append(pytree.function(name, parameter_names(entry), body))

    def _value(self, entry: Entry) -> Usage:
        """Compile a value, once. The latest override whose `when` holds gives the result, and only it looks back."""
        if entry in self._usage:
            return self._usage[entry]
        usage = Usage(entry.reads)
        self._open_values.append(entry)
        arguments: list[ast.expr] = [pytree.load(name) for name in parameter_names(entry)]
        body: list[ast.stmt] = []
        with self._collecting():
            body = [ast.Return(self._default(entry, arguments, usage))]
        varies = usage.varies
        for rule, node in self.attached.get(entry, ()):
            with self._collecting():
                body = self._override(self._frame(entry, rule, usage), node, body, arguments)
        usage.varies = varies
        self._open_values.pop()
        if body and isinstance(body[0], ast.Return) and isinstance(body[0].value, ast.Constant):
            self._constants[entry] = Fixed(body[0].value.value)
        self._define(self._names[entry], entry, body, usage)
        self._usage[entry] = usage
        if entry in self.result.shown and Reads.HIDDEN in usage.reads:
            self.result.shown_from_secrets.append(entry)
            usage.reads &= ~Reads.HIDDEN
        if Reads.HIDDEN in usage.reads:
            self.secret_names.add(self._names[entry])
        return usage

    def _default(self, entry: Entry, arguments: list[ast.expr], usage: Usage) -> ast.expr:
        if entry not in self.declarations:
            return self._built_in(entry, arguments)
        rule, node = self.declarations[entry]
        frame = self._frame(entry, rule, usage)
        return frame.probed("value", node, translate(frame, node.children[-1], entry.result).tree, entry.result)

    def _override(self, frame: Frame, node: Node, earlier: list[ast.stmt], arguments: list[ast.expr]) -> list[ast.stmt]:
        _, result, when = node.children
        entry = frame.subject
        assert entry and entry.result
        frame.inherited = entry.result
        frame.usage.locals.discard(INHERITED)
        test = condition(frame, when) if when else None
        frame.known = not_none(when)
        tree = translate(frame, result, entry.result).tree
        if entry.result == NUMBER and isinstance(tree, ast.BinOp):
            tree = pytree.call("bounded", tree)
            frame.mark(tree, result)
        tree = frame.probed("override", node, tree, entry.result)
        if self.probe and entry not in self.declarations:
            tree = self._compared(frame, entry, tree, earlier, arguments)
        returned = ast.Return(tree)
        body: list[ast.stmt] = [ast.If(test, [returned], []) if test else returned]
        if entry not in self.declarations:
            self._overrides[entry].append((frame.rule, name := self.fresh_name()))
            alone = [*body, ast.Return(pytree.load(INHERITED))]
            self._definitions.append(pytree.function(name, [*parameter_names(entry), INHERITED], alone))
        if INHERITED not in frame.usage.locals:
            return body + earlier if test else body
        if earlier and isinstance(earlier[0], ast.Return) and earlier[0].value:
            inherited = earlier[0].value
        else:
            name = self.fresh_name()
            self._define(name, entry, earlier, frame.usage)
            inherited = pytree.call(name, pytree.load("s"), *arguments)
        return [ast.Assign([pytree.store(INHERITED)], inherited), *body, ast.Return(pytree.load(INHERITED))]

    def _compared(
        self, frame: Frame, entry: Entry, tree: ast.expr, earlier: list[ast.stmt], arguments: list[ast.expr]
    ) -> ast.expr:
        """An override's result, which the host can compare with that of the earlier rules."""
        self._define(before := self.fresh_name(), entry, earlier, frame.usage)
        self.result.namespace[rule := self.fresh_name()] = frame.rule
        told = pytree.load(rule), ast.Constant(entry.name), tree, pytree.load(before), pytree.load("s")
        return pytree.call("overrode", *told, *arguments)

    def _first_value(self, variable: Variable, node: Node, named: Entry | None) -> None:
        frame = Frame(self, variable.rule)
        code = self.apply(frame, named, [], node) if named else translate(frame, node, variable.type)
        tree = fit(frame, code, variable.type).tree
        if isinstance(tree, ast.Constant):
            variable.initial = tree.value
        elif frame.usage.varies:
            raise frame.rule.error(
                node, "misplaced", "a variable's first value must be known before play", SET_IT_LATER
            )
        else:
            self.define_into(variable, "first_value", [], [ast.Return(tree)])
        self.result.namespace[variable.initial_name] = variable.initial

    def _guard(self, entry: Entry) -> None:
        """The guard returns the first rule that forbids the move."""
        usage = self._usage[entry] = Usage()
        body: list[ast.stmt] = []
        for rule, node in self.attached[entry]:
            with self._collecting():
                frame, (_, when) = self._frame(entry, rule, usage), node.children
                test = condition(frame, when) if when else ast.Constant(True)
                self.result.namespace[name := self.fresh_name()] = rule
                body.append(ast.If(test, [ast.Return(frame.probed("guard", node, pytree.load(name)))], []))
        self._define(self._names[entry], entry, body, usage)

    def _choices(self, event: Entry) -> dict[str, Question]:
        """If the event is an action's, the question behind each of its parameters, by their Python names."""
        asked = next((action.questions for action in self.result.actions if action.event == event), [])
        choices = zip(parameter_names(event)[1:], asked, strict=False)
        return {name: self.result.questions[number] for name, number in choices}

    def _event(self, entry: Entry) -> None:
        usage = self._usage[entry] = Usage()
        body: list[ast.stmt] = []
        skips: dict[str, str] = {}
        hidden = {name for name, question in self._choices(entry).items() if question.hidden}
        secret = hidden | {name for name, question in self._choices(entry).items() if question.lists_secrets}
        self.private_names |= hidden
        self.secret_names |= secret
        for rule, node in self.attached.get(entry, ()):
            with self._collecting():
                # Whether a handler runs at all depends on what an earlier one read, if that one can stop or skip it.
                skipped = skips.get(rule.name)
                body += pytree.statements("s.rule = name", name=rule.name)
                if entry not in self.may_stop and not skips:
                    body += pytree.statements("s.secrets_read = outer_secrets")
                frame, (names, when, code) = self._frame(entry, rule, usage), node.children
                frame.skips, test = skips, condition(frame, when) if when else None
                if skipped:
                    test = pytree.expression("not flag and test", flag=pytree.load(skipped), test=test or True)
                conditional = bool(test) or entry in self.may_stop
                statements = frame.reached("handler", names) + block(frame, code, not_none(when), conditional)
                body += [ast.If(test, statements, [])] if test else statements
        self.private_names -= hidden
        self.secret_names -= secret
        flags = [ast.Assign([pytree.store(flag)], ast.Constant(False)) for flag in skips.values()]
        self._define(self._names[entry], entry, _scoped([*flags, *body]), usage)

    def _procedure(self, entry: Entry) -> None:
        rule, node = self.declarations[entry]
        frame = self._frame(entry, rule, Usage())
        with self._collecting():
            body = frame.reached("procedure", node) + block(frame, node.children[-1], conditional=False)
            self._define(self._names[entry], entry, _scoped(body), frame.usage)

    def _ranking(self, rule: Rule, node: Node) -> None:
        label, key = node.children
        frame = Frame(self, rule)
        player = frame.declare(self.host.player.name, self.host.player)
        score, most = sort_key(frame, key)
        ranking = Ranking(rule, label.unquoted, most)
        self.define_into(ranking, "score", [player], [ast.Return(frame.probed("rank", node, score, NUMBER))])
        self.result.rankings.append(ranking)

    def _link(self) -> Compiled:
        result, probe = self.result, self.probe

        def report(site: int, value: Any, state: Any) -> Any:
            assert probe
            probe(result.sites[site], value, state)
            return value

        namespace = result.namespace
        namespace.update(HELPERS, __builtins__={}, probe=report)
        namespace.update(w=self.host.tables, ask=self.host.ask, pick=self.host.pick, acted=self.host.acted)
        namespace.update(later=self.host.later, announce=self.host.announce)
        namespace.update(assigned=self.host.assigned, overrode=self.host.overrode)
        with warnings.catch_warnings(action="ignore", category=SyntaxWarning):  # such as `3 is None`
            module = compile(pytree.module(self._definitions), "<rules>", "exec")
        exec(module, namespace)
        for name in map(self._names.__getitem__, result.shown):
            namespace[name] = self.host.in_the_open(namespace[name])
        for holder, attribute, name in self._destinations:
            setattr(holder, attribute, namespace[name])
        for entry, usage in self._usage.items():
            used = zip(entry.parameters, parameter_names(entry), strict=True)
            uses = frozenset(name for (name, _), python_name in used if python_name in usage.locals)
            overrides = tuple((rule, namespace[name]) for rule, name in self._overrides[entry])
            hook = Hook(entry, namespace[self._names[entry]], usage.reads, uses, entry in self.attached, overrides)
            {"value": result.values, "guard": result.guards, "event": result.events}[entry.kind][entry] = hook
        result.mentioned.update(self.attached)
        return result


def _scoped(body: list[ast.stmt]) -> list[ast.stmt]:
    """The body, after which the caller's rule is running again and has read only what it had before."""
    restore = pytree.statements("s.rule, s.secrets_read = outer_rule, outer_secrets")
    save = pytree.statements("outer_rule, outer_secrets = s.rule, s.secrets_read")
    return [*save, ast.Try(body or [ast.Pass()], [], [], restore)]
