"""Checks a block of statements and translates it to Python."""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain, count
from typing import Any

from gridrules.language.catalogue import Entry, Reads
from gridrules.language.compiled import Call, Question, Variable, Wording
from gridrules.language.compiler import pytree
from gridrules.language.compiler.expressions import (
    answer_type,
    apply_if_present,
    condition,
    find_attribute,
    find_callable,
    may_be_absent,
    not_none,
    path_of,
    translate,
    walked,
)
from gridrules.language.compiler.frame import Code, Frame, Known, Piece, names_in
from gridrules.language.compiler.symbols import Space
from gridrules.language.compiler.type_checking import article, as_list, choose_overload, convert, fit, settle
from gridrules.language.syntax import Node, figure_spans, parse_expression
from gridrules.language.types import BOOL, EMPTY_LIST, NONE, NUMBER, Type
from gridrules.source.allowed_warnings import warning
from gridrules.source.diagnostics import Hint, RulesetError, suggest

# Python refuses about twenty nested loops.
MAX_LOOPS = 12
WHOLE_GAME = "game"
SPEND_WORK = "s.work -= 1\nif s.work < 0: overworked()"


def block(frame: Frame, node: Node, known: Known = frozenset(), conditional: bool = True) -> list[ast.stmt]:
    body: list[ast.stmt] = []
    with frame.inner(known, conditional):
        for child in node.children:
            for statement in _TRANSLATORS[child.kind](frame, child):
                frame.mark(statement, child)
                body.append(statement)
    return body or [ast.Pass()]


def _stored(code: Code) -> ast.expr:
    grows = code.type.definite == NUMBER and not isinstance(code.tree, ast.Constant | ast.Name)
    return pytree.call("bounded", code.tree) if grows else code.tree


def _rechecked(frame: Frame, code: Code, wanted: Type) -> Code:
    """A variable or value that a test found not to be none may have changed since. None must not get out."""
    if wanted.optional or isinstance(code.tree, ast.Constant) or frame.known <= frame.locals.keys():
        return code
    return code._replace(tree=pytree.call("definite", code.tree))


def _let(frame: Frame, node: Node) -> list[ast.stmt]:
    name, value = node.children
    code = settle(frame, translate(frame, value))
    if code.type in (NONE, EMPTY_LIST):
        raise frame.rule.error(
            value, "type-mismatch", f"this does not say what '{name.text}' will hold", names=(name.text,)
        )
    code = _rechecked(frame, code, code.type)
    return [ast.Assign([pytree.store(frame.declare(name.text, code.type, True, code.tree))], _stored(code))]


def _assign(frame: Frame, node: Node) -> list[ast.stmt]:
    target, value = node.children
    local = frame.locals.get(target.word) if target.kind == "name" else None
    if local and local.assignable:
        tree = _stored(_rechecked(frame, translate(frame, value, local.type), local.type))
        frame.known -= {path_of(target)}
        frame.compiler.secret_names.add(local.python_name)  # a test of a secret may have led here
        return [ast.Assign([pytree.store(local.python_name)], tree)]
    entry: Entry | None = None
    if target.kind == "attribute":
        before_dot, attribute = target.children
        owner = settle(frame, translate(frame, before_dot))
        with _offering_to_declare(frame, owner.type.name + attribute.text, value):
            entry = find_attribute(frame, owner, attribute)
    elif target.kind == "name" and not local:
        with _offering_to_declare(frame, target.word, value):
            translate(frame, target)
        entry = frame.look_up(Space.NOUN, target.word)[0]
    variable = entry and frame.compiler.variables.get(entry)
    if not variable:
        hint = "only what `var` or `let` declares can be set; anything else is changed by a procedure"
        if entry and entry.kind == "value":
            hint = f"override a value outside any block: `{entry.name} = {frame.rule.text_of(value)}`"
        raise frame.rule.error(target, "read-only", "this cannot be set here", hint)
    # Players are shown what is set, so that is a use.
    frame.compiler.result.mentioned.add(variable.entry)
    code = _rechecked(frame, translate(frame, value, variable.type), variable.type)
    holes: dict[str, Any] = {"slot": variable.slot, "value": _stored(code)}
    frame.known -= {path_of(target)}
    used = names_in(holes["value"])
    if variable.hidden:
        frame.hidden_stores.append((node, used))
    elif used & frame.compiler.private_names:
        message = f"this puts a secret in '{variable.entry.name}', which every player can see"
        _doubt_secret(frame, node, message, "make it a `hidden var`")
    if variable.owner is None:
        return frame.assigning(variable, pytree.statements("s.variables[slot] = value", **holes))
    template = "s.variables[slot] = changed(s.variables[slot], key, value, initial)"
    key = _rechecked(frame, fit(frame, owner, variable.owner), variable.owner).tree
    initial = pytree.load(variable.initial_name)
    return frame.assigning(variable, pytree.statements(template, key=key, initial=initial, **holes))


@contextmanager
def _offering_to_declare(frame: Frame, name: str, value: Node) -> Iterator[None]:
    """If what is set proves unknown, give the line that declares it."""
    try:
        yield
    except RulesetError as problem:
        (found,) = problem.diagnostics
        try:
            kind = settle(frame, translate(frame, value)).type
        except RulesetError:
            kind = NUMBER  # as in `count = count + 1`
        if kind in (NONE, EMPTY_LIST):
            raise problem from None
        line = f"var {name}: {kind.definite if kind.empty_value else kind.maybe} = {kind.empty_value or 'none'}"
        advice = f"to remember it, start the rule with the line `{line}`"
        advice = f"{found.help} Or, {advice}" if found.suggestion else advice
        raise RulesetError([replace(found, help=advice)]) from None


def _doubt_secret(frame: Frame, node: Node, message: str, advice: str) -> None:
    frame.compiler.result.doubts.append(warning("shown-secret", message, frame.rule.place_of(node), advice))


def _perform(frame: Frame, entries: list[Entry], arguments: list[Node], node: Node) -> list[ast.stmt]:
    entry, fitted, _ = choose_overload(frame, entries, [translate(frame, child) for child in arguments], node)
    if frame.subject:
        where = frame.rule.place_of(node)
        always = not frame.conditional and frame.subject not in frame.compiler.may_stop
        always &= not may_be_absent(entry, fitted)
        frame.compiler.result.calls.append(Call(frame.subject, entry, where, always))
    pairs = zip(fitted, entry.parameter_types, strict=True)
    fitted = [code if code.type.optional else _rechecked(frame, code, kind) for code, kind in pairs]
    frame.usage.reads |= Reads.HIDDEN  # a procedure can draw a card, or find that somebody has run out of money
    return [*frame.acting(), ast.Expr(apply_if_present(frame, entry, fitted, node))]


def _call(frame: Frame, node: Node) -> list[ast.stmt]:
    name, *arguments = node.children
    entries = find_callable(frame, name, ("procedure", "event"))
    if entries[0].kind == "procedure" and entries[0] not in frame.compiler.declarations and name.text in _FORMS:
        frame.compiler.result.mentioned.add(entries[0])
        frame.usage.reads |= Reads.HIDDEN
        return _FORMS[name.text](frame, node, entries[0])
    if entries[0].kind == "event" and entries[0] not in frame.compiler.declarations:
        hint = "a rule can only set off events that a rule declares with `event`"
        raise frame.rule.error(
            name, "misplaced", f"the engine decides when '{name.text}' happens", hint, names=(name.text,)
        )
    return _perform(frame, entries, arguments, node)


def _move(frame: Frame, node: Node) -> list[ast.stmt]:
    what, where = node.children
    name = "move"
    if where.kind == "of" and where.word in ("top", "bottom"):
        end, where = where.children
        name = f"move to {end.text}"
    entries = frame.look_up(Space.CALLABLE, name)
    if not entries:
        raise frame.rule.error(node, "misplaced", "nothing can be moved here")
    return _perform(frame, entries, [what, where], node)


def _stop(frame: Frame, node: Node) -> list[ast.stmt]:
    frame.compiler.may_stop.add(frame.subject)
    return [ast.Return()]


def _skip(frame: Frame, node: Node, _: Entry) -> list[ast.stmt]:
    compiler = frame.compiler
    _name, *arguments = node.children
    if [argument.kind for argument in arguments] != ["text"] or frame.skips is None:
        hint = 'write `skip("RULE")` in an `on` block, outside any question'
        raise frame.rule.error(node, "misplaced", "`skip` cannot be used like this", hint)
    assert frame.subject
    skipped = arguments[0].unquoted
    handlers = [handler.rule.name for handler in compiler.attached[frame.subject]]
    later = handlers[handlers.index(frame.rule.name) + 1 :]
    # A later layer may have disabled or replaced the rule, and then there is nothing to skip.
    if skipped not in later and (skipped in handlers or skipped not in compiler.host.rule_names):
        hint = f"add `before: {skipped}` to this rule" if skipped in handlers else suggest(skipped, handlers, "rules")
        message = f"no rule '{skipped}' comes after this one here"
        raise frame.rule.error(node, "unknown-rule", message, hint, names=(skipped,), kind="rule")
    return [ast.Assign([pytree.store(frame.skips.setdefault(skipped, compiler.fresh_name()))], ast.Constant(True))]


def _if(frame: Frame, node: Node) -> list[ast.stmt]:
    def branches(parts: tuple[Node | None, ...]) -> list[ast.stmt]:
        if len(parts) == 1:
            return block(frame, parts[0]) if parts[0] else []
        test, body = parts[:2]
        assert test and body
        decided, then = condition(frame, test), block(frame, body, not_none(test))
        with frame.inner(not_none(test, holds=False)):
            return [ast.If(decided, then, branches(parts[2:]))]

    return branches(node.children)


def _once(frame: Frame, node: Node) -> list[ast.stmt]:
    """`once each game for player:` runs only the first time that it is reached with that player."""
    word, period, whom, body = node.children
    host = frame.compiler.host
    if word.text != "once":
        raise frame.rule.error(word, "syntax", f"did not expect '{word.text}' here", f"write `once each {period.text}`")
    if period.text not in (WHOLE_GAME, *host.resets):
        hint = Hint(f"choices: {', '.join([*host.resets, WHOLE_GAME])}")
        raise frame.unknown(period, "reset", period.text, f"nothing happens once each '{period.text}'", hint)
    key = settle(frame, translate(frame, whom)) if whom else None
    if key and (key.type.is_list or key.type.name not in host.things):
        message = f"this is {article(key.type)}, but one thing is needed"
        raise frame.rule.error(whom, "type-mismatch", message, f"things: {', '.join(host.things)}")
    flag = _once_flag(frame, node, key.type.definite if key else None)
    if key and flag.owner:
        holes = {"slot": flag.slot, "key": fit(frame, key, flag.owner).tree}
        done = pytree.expression("key in s.variables[slot]", **holes)
        note = pytree.statements("s.variables[slot] = changed(s.variables[slot], key, True, False)", **holes)
    else:
        done = pytree.expression("s.variables[slot]", slot=flag.slot)
        note = pytree.statements("s.variables[slot] = True", slot=flag.slot)
    frame.usage.reads |= Reads.VARIABLES
    is_first = frame.probed("test", word, ast.UnaryOp(ast.Not(), done))
    return [ast.If(is_first, [*frame.acting(), *note, *block(frame, body)], [])]


def _once_flag(frame: Frame, node: Node, owner: Type | None) -> Variable:
    """The variable that notes that a `once` has run. Scenarios know it as `RULE_done`."""
    compiler, rule, (_, period, *_) = frame.compiler, frame.rule, node.children
    if Piece(rule, node) not in compiler.once_flags:
        stem = re.sub(r"\W", "_", f"{rule.name}_done")
        taken = {entry.name for entry in (*compiler.symbols.entries, *compiler.variables)}
        names = chain([stem], (f"{stem}_{number}" for number in count(2)))
        name = next(name for name in names if name not in taken)
        parameters = (("key", owner),) if owner else ()
        entry = Entry("variable", name, parameters, BOOL, rule.says, reads=Reads.VARIABLES, level=rule.level)
        reset = None if period.text == WHOLE_GAME else period.text
        compiler.once_flags[Piece(rule, node)] = compiler.add_variable(entry, rule, reset, initial=False)
    return compiler.once_flags[Piece(rule, node)]


def _enter_loop(frame: Frame, node: Node) -> None:
    frame.loops += 1
    if frame.loops > MAX_LOOPS:
        raise frame.rule.error(node, "too-deep", f"loops may be nested at most {MAX_LOOPS} deep")


def _for(frame: Frame, node: Node) -> list[ast.stmt]:
    name, source, body = node.children
    items = walked(frame, source)
    items = _rechecked(frame, items, items.type)
    with frame.inner():
        _enter_loop(frame, node)
        tree = items.tree
        if node.kind == "pick":  # the host returns the pick as a list of one, or of none
            tree = pytree.expression("pick(s, items, kind)", items=tree, kind=items.type.name)
            frame.usage.reads |= Reads.HIDDEN
        target = pytree.store(frame.declare(name.text, items.type.item, source=tree))
        loop = ast.For(target, tree, frame.reached("loop", source) + block(frame, body), [])
        return [*frame.acting(), loop] if node.kind == "pick" else [loop]


def _while(frame: Frame, node: Node) -> list[ast.stmt]:
    test, body = node.children
    with frame.inner():
        _enter_loop(frame, node)
        decided = condition(frame, test)
        return [ast.While(decided, pytree.statements(SPEND_WORK) + block(frame, body, not_none(test)), [])]


def _with_figures(frame: Frame, text: Node, lenient: bool = False) -> tuple[Wording, ast.expr]:
    """A quoted text's wording, and a tuple of its {figures}. If `lenient`, braces round anything else stay."""
    rule, parts, codes, done = frame.rule, [], [], text.start + 1
    for start, end in figure_spans(rule, text):
        try:
            code = translate(frame, parse_expression(rule, start, end))
            codes.append(convert(frame, settle(frame, code)))
        except RulesetError as problem:
            if not lenient:
                raise
            cause = problem.diagnostics[0]
            message = f"players will see {{{rule.text[start:end]}}} as it is written: {cause.message}"
            doubt = warning("not-a-figure", message, cause.where, cause.help or "check it", names=cause.names)
            frame.compiler.result.doubts.append(doubt)
        else:
            parts.append(rule.text[done : start - 1])
            done = end + 1
    wording = Wording((*parts, rule.text[done : text.end - 1]), tuple(code.type for code in codes))
    return wording, pytree.group([code.tree for code in codes])


class _Queued:
    """A question, or work for later. It is queued with the locals it can see; its parts are functions of their own."""

    def __init__(self, frame: Frame, node: Node, asked: ast.expr | None = None) -> None:
        captured = {label: local._replace(assignable=False) for label, local in frame.locals.items()}
        self.parameters = [local.python_name for local in captured.values()]
        self._loop_locals = {local.python_name for local in captured.values() if local.in_loop}
        if isinstance(asked, ast.Name):
            self._loop_locals.discard(asked.id)
        self.frame = Frame(frame.compiler, frame.rule, frame.subject, captured, conditional=True)
        self.frame.known = frozenset(known for known in frame.known if known in captured or isinstance(known, tuple))
        # A guess at a local must not be none where a test has ruled that out.
        types = {
            label: local.type.definite if label in frame.known else local.type for label, local in captured.items()
        }
        secret = tuple(
            types[label] if frame.may_be_secret(local.python_name) else None for label, local in captured.items()
        )
        where, questions = frame.rule.place_of(node), frame.compiler.result.questions
        self.question = Question(frame.rule, where, frame.rule.says, BOOL, secret)
        self.holes = {"index": len(questions), "values": pytree.group(list(map(pytree.load, self.parameters)))}
        questions.append(self.question)

    def define(self, part: str, body: list[ast.stmt], *extra: str) -> None:
        used = {node.id for statement in body for node in ast.walk(statement) if isinstance(node, ast.Name)}
        locals_ = zip(self.parameters, self.question.secret_locals, strict=True)
        self.question.uses_secret_local |= any(secret and name in used for name, secret in locals_)
        self.question.uses_loop_local |= bool(used & self._loop_locals)
        self.frame.compiler.define_into(self.question, part, [*self.parameters, *extra], body)


def _ask(frame: Frame, node: Node) -> list[ast.stmt]:
    who, hidden, prompt, optional, name, source, body, declined = node.children
    compiler = frame.compiler
    asked = translate(frame, who, compiler.host.player.maybe)
    if or_none := bool(declined and declined.kind == "or_none"):
        declined = declined.children[0]
    elif declined and name and not optional:
        message = "this question cannot be declined, so its `else` would never run"
        raise frame.rule.error(declined, "misplaced", message, "write `for optional NAME in ...`, or `else or none:`")
    queued = _Queued(frame, node, asked.tree)
    later, question = queued.frame, queued.question
    options = as_list(later, translate(later, source)) if source else None
    question.type = answer_type(frame, options, source) if options else BOOL
    question.optional, question.yes_or_no, question.always_put = bool(optional), not options, or_none
    if prompt:
        question.prompt = prompt.unquoted
        question.wording, figures = _with_figures(later, prompt, lenient=True)
        queued.define("figures", [ast.Return(figures)])
    queued.define("options", [ast.Return(options.tree if options else pytree.expression("(True, False)"))])
    queued.define("declined", later.reached("declined", node) + block(later, declined) if declined else [])
    answer = later.declare(name.text, question.type) if name else compiler.fresh_name()
    later.hidden_stores = []
    question.lists_secrets = bool(options and later.lists_secrets(options))
    if hidden or question.lists_secrets:
        compiler.secret_names.add(answer)
    if hidden:
        compiler.private_names.add(answer)
    queued.define("answer", later.reached("answer", node) + block(later, body), answer)
    # An answer that goes nowhere but into hidden variables is a secret, whether or not the question says so.
    stores = [statement for statement, used in later.hidden_stores if answer in used or not name]
    question.hidden = bool(hidden) or stores == list(body.children)
    if name and not question.hidden:
        for statement in stores:
            message = "this hides an answer that every player has heard"
            _doubt_secret(frame, statement, message, 'write `ask PLAYER hidden "..."`')
    return frame.acting() + pytree.statements("ask(s, index, who, values)", who=asked.tree, **queued.holes)


def _later(frame: Frame, node: Node, entry: Entry) -> list[ast.stmt]:
    _name, *arguments = node.children
    if [argument.kind for argument in arguments] != ["call"]:
        raise frame.rule.error(node, "wrong-arguments", "`later` takes one call", "write `later(my_procedure(...))`")
    queued = _Queued(frame, node)
    queued.question.automatic = True
    body = _call(queued.frame, arguments[0])
    for statement in body:
        frame.mark(statement, node)
    queued.define("answer", body)
    return pytree.statements("later(s, index, values)", **queued.holes)


def _announce(frame: Frame, node: Node, entry: Entry) -> list[ast.stmt]:
    """Also `tell`, which names the player first."""
    arguments, compiler = node.children[1:], frame.compiler
    if len(arguments) != len(entry.parameters) or arguments[-1].kind != "text":
        message = f"it is used as `{entry.signature}`"
        raise frame.rule.error(node, "wrong-arguments", message, "put the words in quotes, and each figure in {braces}")
    hearer = translate(frame, arguments[0], compiler.host.player.maybe) if len(arguments) > 1 else None
    wording, figures = _with_figures(frame, arguments[-1].children[0])
    compiler.result.namespace[name := compiler.fresh_name()] = wording
    holes = {"hearer": hearer and hearer.tree, "wording": pytree.load(name), "figures": figures}
    template = "announce(s, hearer, wording, figures)"
    if hearer and hearer.type.optional:  # with none, the words would go to everybody
        template = f"if hearer is not None: {template}"
    return frame.acting() + pytree.statements(template, **holes)


# The built-in procedures whose arguments are no ordinary expressions.
_FORMS = {"skip": _skip, "later": _later, "announce": _announce, "tell": _announce}


_TRANSLATORS: dict[str, Callable[[Frame, Node], list[ast.stmt]]] = {
    "let": _let,
    "assign": _assign,
    "call": _call,
    "move": _move,
    "stop": _stop,
    "if": _if,
    "for": _for,
    "while": _while,
    "pick": _for,
    "ask": _ask,
    "once": _once,
}
