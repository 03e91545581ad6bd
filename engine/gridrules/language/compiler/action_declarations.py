"""Declares an action's event and guard, and compiles a question for each of its arguments."""

from __future__ import annotations

import ast
from dataclasses import replace
from typing import TYPE_CHECKING

from gridrules.language.catalogue import ActionSource, Entry
from gridrules.language.compiled import Action, Question, Variable
from gridrules.language.compiler.expressions import translate
from gridrules.language.compiler.frame import Frame
from gridrules.language.compiler.statements import answer_type
from gridrules.language.compiler.type_checking import as_list
from gridrules.language.syntax import parse_expression
from gridrules.language.types import NUMBER, Type
from gridrules.source.diagnostics import error

if TYPE_CHECKING:
    from gridrules.language.compiler.compilation import Compiler


def declare_action(compiler: Compiler, source: ActionSource) -> None:
    """An argument's type is that of its options, which can use the player and the arguments before it."""
    rule, result, player = source.rule, compiler.result, compiler.host.player
    frame, typed, questions = Frame(compiler, rule), [(player.name, player)], list[Question]()
    names, secret = [frame.declare(player.name, player)], list[Type | None]([None])
    for argument in source.arguments:
        frame.rule = argument.options
        node = parse_expression(argument.options)
        options = as_list(frame, translate(frame, node))
        kind = answer_type(frame, options, node)
        question = Question(rule, frame.rule.origin, argument.prompt, kind, False, False, tuple(secret), False)
        question.hidden = argument.hidden
        compiler.define_into(
            question, "options", names[:], [ast.Return(frame.probed("value", node, options.tree, options.type))]
        )
        questions.append(question)
        typed.append((argument.name, kind))
        names.append(frame.declare(argument.name, kind))
        secret.append(kind if argument.hidden else None)
    event = Entry("event", rule.name, tuple(typed), doc=rule.says, level=rule.level)
    guard = Entry("guard", rule.name, tuple(typed), doc=rule.says, level=rule.level)
    first = len(result.questions)
    action, entries = Action(rule, event, guard, list(range(first, first + len(questions)))), [event, guard]
    if source.limit:
        action.limit, each = source.limit
        counter = Entry("variable", f"{rule.name}_uses", (("key", player),), NUMBER, rule.says, level=rule.level)
        counter = replace(counter, reads=frozenset(["variables"]))
        reset = each if each in compiler.host.resets else None
        action.uses = Variable(counter, NUMBER, len(result.variables), player, reset, False, rule, 0)
        result.namespace[action.uses.initial_name] = 0
        compiler.variables[counter] = action.uses
        result.variables.append(action.uses)
        entries.append(counter)
    for entry in entries:
        if compiler.symbols.rival(entry):
            raise error("duplicate-name", f"'{entry.name}' is already declared in this file", rule.where, "rename one")
        compiler.symbols.add(entry)
    for question in questions:
        question.action = action
    result.questions += questions
    result.actions.append(action)
