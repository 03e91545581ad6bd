"""The first pass over the rules: enters what they declare, and files what they attach to each entry."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from gridrules.language.catalogue import Entry, Kind
from gridrules.language.compiled import Variable
from gridrules.language.compiler.expressions import find_callable
from gridrules.language.compiler.frame import Frame
from gridrules.language.compiler.symbols import GUARD, NOUN
from gridrules.language.syntax import Node, Rule
from gridrules.language.types import BOOL, NUMBER, Type
from gridrules.source.diagnostics import suggest

if TYPE_CHECKING:
    from gridrules.language.compiler.compilation import Compiler


def read_type(frame: Frame, node: Node) -> Type:
    head, item, optional = node.children
    token = item or head
    name = {"int": "number", "card": "plant"}.get(token.text, token.text)
    known = [NUMBER.name, BOOL.name, *frame.compiler.host.things]
    if name not in known or (item and head.text != "list"):
        hint = f"types: {', '.join(known)}; `list of TYPE`; `TYPE or none`"
        raise frame.rule.error(node, "unknown-name", "there is no such type", hint)
    return Type(name, bool(item), bool(optional))


def _parameters(frame: Frame, node: Node | None) -> tuple[tuple[str, Type], ...]:
    found: dict[str, Type] = {}
    for parameter in node.children if node else ():
        name, kind = parameter.children
        if name.text in found:
            raise frame.rule.error(name, "duplicate-name", f"two parameters are called '{name.text}'")
        found[name.text] = read_type(frame, kind)
    return tuple(found.items())


def _enter(frame: Frame, entry: Entry, token: Node, node: Node) -> Entry:
    compiler, rule = frame.compiler, frame.rule
    entry = replace(entry, doc=rule.says, level=rule.level)
    if rival := compiler.symbols.rival(entry):
        first = compiler.declarations.get(rival)
        place = f" by the rule '{first[0].name}'" if first else ""
        raise rule.error(token, "duplicate-name", f"'{entry.name}' is already declared{place}", "rename one")
    compiler.symbols.add(entry)
    compiler.declarations[entry] = (rule, node)
    compiler.result.declared_at[entry] = rule.locate(token.start, token.end)
    return entry


def declare(compiler: Compiler, rule: Rule, node: Node) -> None:
    frame = Frame(compiler, rule)
    if node.kind == "value":
        shown, name, parameters, kind, _ = node.children
        entry = Entry("value", name.text, _parameters(frame, parameters), read_type(frame, kind))
        if shown and entry.parameters:
            raise rule.error(shown, "misplaced", "only a value without parameters can be shown")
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
        hint = suggest(owner.name, compiler.host.things, "things")
        raise rule.error(head, "unknown-name", f"'{owner.name}' is not a kind of thing", hint)
    if reset and reset.text not in compiler.host.resets:
        hint = f"choices: {', '.join(compiler.host.resets)}"
        raise rule.error(reset, "unknown-name", f"nothing is reset each '{reset.text}'", hint)
    # Looked up now, so that `var x: number = x` means the inherited value and not the variable.
    named = compiler.symbols.find(NOUN, first.children[0].text, rule.level) if first.kind == "name" else []
    name = attribute.text[1:] if attribute else head.text
    reads = frozenset(["variables", "hidden"] if hidden else ["variables"])
    entry = Entry("variable", name, (("key", owner),) if owner else (), kind, reads=reads)
    entry = _enter(frame, entry, attribute or head, node)
    variable = Variable(entry, kind, len(compiler.result.variables), owner, reset and reset.text, bool(hidden), rule)
    compiler.variables[entry] = variable
    compiler.result.variables.append(variable)
    compiler.first_values.append((variable, first, named))


def attach(compiler: Compiler, rule: Rule, node: Node) -> None:
    """File a handler, guard or override under each entry that it names."""
    frame = Frame(compiler, rule)
    if node.kind == "override":
        entries = find_callable(frame, node.children[0], ("value",))[:1]
    elif node.kind == "handler":
        entries = [find_callable(frame, name, ("event",))[0] for name in node.children[0].children]
    elif node.kind == "guard":
        entries = [_find_guard(frame, name) for name in node.children[0].children]
    else:
        return
    for entry in dict.fromkeys(entries):
        compiler.attached[entry].append((rule, node))


def _find_guard(frame: Frame, token: Node) -> Entry:
    symbols = frame.compiler.symbols
    if found := symbols.find(GUARD, token.text, frame.rule.level):
        return found[0]
    hint = suggest(token.text, symbols.names(GUARD), "moves")
    if token.text == "pass":
        hint = f"each meaning of `pass` has its own name; moves: {', '.join(symbols.names(GUARD))}"
    raise frame.rule.error(token, "unknown-name", f"there is no move called '{token.text}'", hint)
