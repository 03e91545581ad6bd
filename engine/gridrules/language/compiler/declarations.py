"""The first pass over the rules: enters what they declare, and files what they attach to each entry."""

from __future__ import annotations

import ast
from dataclasses import replace

from gridrules.language.catalogue import ActionSource, Entry, Kind, Reads
from gridrules.language.compiled import Action, Question, Variable
from gridrules.language.compiler.expressions import answer_type, find_callable, translate
from gridrules.language.compiler.frame import CompilerState, FirstValue, Frame, Piece
from gridrules.language.compiler.symbols import Space
from gridrules.language.compiler.type_checking import as_list
from gridrules.language.syntax import Node, Rule, parse_expression
from gridrules.language.types import BOOL, NUMBER, Type
from gridrules.source.diagnostics import Hint, error, hint_for


def read_type(frame: Frame, node: Node) -> Type:
    head, item, optional = node.children
    written, host = (item or head).text, frame.compiler.host
    name = {"int": NUMBER.name, **host.type_aliases}.get(written, written)
    known = [NUMBER.name, BOOL.name, *host.things]
    if name not in known or (item and head.text != "list"):
        hint = f"types: {', '.join(known)}; `list of TYPE`; `TYPE or none`"
        raise frame.unknown(node, "type", written, "there is no such type", Hint(hint))
    return Type(name, bool(item), bool(optional))


def _parameters(frame: Frame, node: Node | None) -> tuple[tuple[str, Type], ...]:
    if node is None:
        return ()
    found: dict[str, Type] = {}
    for parameter in node.children:
        name, kind = parameter.children
        if name.text in found:
            raise frame.rule.error(
                name, "duplicate-name", f"two parameters are called '{name.text}'", names=(name.text,)
            )
        found[name.text] = read_type(frame, kind)
    return tuple(found.items())


def _enter(frame: Frame, entry: Entry, token: Node, node: Node) -> Entry:
    compiler, rule = frame.compiler, frame.rule
    entry = replace(entry, doc=rule.says, level=rule.level)
    if rival := compiler.symbols.rival(entry):
        first = compiler.declarations.get(rival)
        message = f"'{entry.name}' is already declared"
        if first:
            message += f" by the rule '{first.rule.name}'"
        raise rule.error(token, "duplicate-name", message, "rename one", names=(entry.name,))
    compiler.symbols.add(entry)
    compiler.declarations[entry] = Piece(rule, node)
    compiler.result.declared_at[entry] = rule.place_of(token)
    return entry


def declare(compiler: CompilerState, rule: Rule, node: Node) -> None:
    frame = Frame(compiler, rule)
    if node.kind == "value":
        shown, name, parameters, kind, _ = node.children
        entry = Entry("value", name.text, _parameters(frame, parameters), read_type(frame, kind))
        if shown and entry.parameter_types not in ((), (compiler.host.player,)):
            raise rule.error(shown, "misplaced", "a shown value has no parameters, or only a player")
        entry = _enter(frame, entry, name, node)
        if shown:
            compiler.result.shown.append(entry)
    elif node.kind in ("procedure", "event"):
        name, parameters = node.children[:2]
        declared: Kind = "event" if node.kind == "event" else "procedure"
        _enter(frame, Entry(declared, name.text, _parameters(frame, parameters)), name, node)
    elif node.kind == "variable":
        _declare_variable(frame, node)


def _declare_variable(frame: Frame, node: Node) -> None:
    compiler, rule = frame.compiler, frame.rule
    hidden, head, attribute, typed, first, reset = node.children
    kind, owner = read_type(frame, typed), Type(head.text) if attribute else None
    if owner and owner.name not in compiler.host.things:
        hint = hint_for(owner.name, compiler.host.things, "things")
        raise frame.unknown(head, "type", owner.name, f"'{owner.name}' is not a kind of thing", hint)
    if reset and reset.text not in compiler.host.resets:
        hint = Hint(f"choices: {', '.join(compiler.host.resets)}")
        raise frame.unknown(reset, "reset", reset.text, f"nothing is reset each '{reset.text}'", hint)
    # Looked up now, so that `var x: number = x` means the inherited value and not the variable.
    named = frame.look_up(Space.NOUN, first.word) if first.kind == "name" else []
    if named:
        frame.mention(first, named[0])
    name = attribute.text[1:] if attribute else head.text
    reads = Reads.VARIABLES | Reads.HIDDEN if hidden else Reads.VARIABLES
    entry = Entry("variable", name, (("key", owner),) if owner else (), kind, reads=reads)
    entry = _enter(frame, entry, attribute or head, node)
    variable = Variable(entry, kind, len(compiler.result.variables), owner, reset and reset.text, bool(hidden), rule)
    compiler.variables[entry] = variable
    compiler.result.variables.append(variable)
    compiler.first_values.append(FirstValue(variable, first, named[0] if named else None))


def declare_action(compiler: CompilerState, source: ActionSource) -> None:
    """Enter an action's event and guard, and the variable that counts its uses if it has a limit."""
    rule, result, player = source.rule, compiler.result, compiler.host.player
    questions = _argument_questions(compiler, source)
    arguments = zip(source.arguments, questions, strict=True)
    parameters = ((player.name, player), *((argument.name, question.type) for argument, question in arguments))
    event = Entry("event", rule.name, parameters, doc=rule.says, level=rule.level)
    guard = replace(event, kind="guard")
    first = len(result.questions)
    action, entries = Action(rule, event, guard, list(range(first, first + len(questions)))), [event, guard]
    if source.limit:
        action.limit, period = source.limit
        action.uses = _use_counter(compiler, rule, period)
        entries.append(action.uses.entry)
    for entry in entries:
        if compiler.symbols.rival(entry):
            message = f"'{entry.name}' is already declared in this file"
            raise error("duplicate-name", message, rule.where, "rename one", names=(entry.name,))
        compiler.symbols.add(entry)
    for question in questions:
        question.action = action
    result.questions += questions
    result.actions.append(action)


def _argument_questions(compiler: CompilerState, source: ActionSource) -> list[Question]:
    """A question for each argument. Its options give it its type, and can use the player and earlier arguments."""
    rule, player = source.rule, compiler.host.player
    frame = Frame(compiler, rule)
    names = [frame.declare(player.name, player)]
    secret: list[Type | None] = [None]
    questions = []
    for argument in source.arguments:
        frame.rule = argument.options
        node = parse_expression(argument.options)
        options = as_list(frame, translate(frame, node))
        kind = answer_type(frame, options, node)
        question = Question(rule, frame.rule.origin, argument.prompt, kind, tuple(secret), hidden=argument.hidden)
        question.lists_secrets = frame.lists_secrets(options)
        listed = frame.probed("value", node, options.tree, options.type)
        compiler.define_into(question, "options", names[:], [ast.Return(listed)])
        questions.append(question)
        names.append(frame.declare(argument.name, kind))
        secret.append(kind if argument.hidden or question.lists_secrets else None)
    return questions


def _use_counter(compiler: CompilerState, rule: Rule, period: str) -> Variable:
    name, key = f"{rule.name}_uses", ("key", compiler.host.player)
    entry = Entry("variable", name, (key,), NUMBER, rule.says, reads=Reads.VARIABLES, level=rule.level)
    return compiler.add_variable(entry, rule, period if period in compiler.host.resets else None, initial=0)


def attach(compiler: CompilerState, rule: Rule, node: Node) -> None:
    """File a handler, guard or override under each entry that it names."""
    frame = Frame(compiler, rule)
    target = node.children[0]
    if node.kind == "override":
        entries = find_callable(frame, target, ("value",))[:1]
    elif node.kind == "handler":
        entries = [find_callable(frame, name, ("event",))[0] for name in target.children]
    elif node.kind == "guard":
        entries = [_find_guard(frame, name) for name in target.children]
    else:
        return
    for entry in dict.fromkeys(entries):
        compiler.attached[entry].append(Piece(rule, node))


def _find_guard(frame: Frame, token: Node) -> Entry:
    symbols = frame.compiler.symbols
    if found := frame.look_up(Space.GUARD, token.text):
        frame.mention(token, found[0])
        return found[0]
    hint = hint_for(token.text, symbols.names(Space.GUARD), "moves")
    if token.text == "pass":
        hint = Hint(f"each meaning of `pass` has its own name; moves: {', '.join(symbols.names(Space.GUARD))}")
    raise frame.unknown(token, "move", token.text, f"there is no move called '{token.text}'", hint)
