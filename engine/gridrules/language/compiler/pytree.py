"""Builds Python syntax trees. Templates are our own text; what an author wrote only ever fills holes."""

from __future__ import annotations

import ast
from collections.abc import Callable
from functools import cache, partial
from typing import Any

Builder = Callable[[dict[str, Any]], Any]
# The line of the code that stands for no piece of a rule.
UNMARKED_LINE = 1
_LOCATED = (ast.expr, ast.stmt, ast.arg, ast.keyword, ast.excepthandler)


@cache
def _template(text: str) -> Builder:
    return _builder(ast.parse(text).body)


def _builder(item: Any) -> Builder:
    """What makes a fresh copy of the tree, given the holes. A template is taken apart once, and filled often."""
    if isinstance(item, list):
        items = list(map(_builder, item))
        return lambda holes: [build(holes) for build in items]
    if isinstance(item, ast.Name):
        return partial(_name_or_filler, item.id, item.ctx)
    if isinstance(item, ast.AST) and item._fields:
        kind, fields = type(item), [_builder(getattr(item, field, None)) for field in item._fields]
        return lambda holes: kind(*[build(holes) for build in fields])
    return lambda _: item


def _name_or_filler(name: str, context: ast.expr_context, holes: dict[str, Any]) -> ast.AST:
    if name not in holes:
        return ast.Name(name, context)
    filler = holes[name]
    return filler if isinstance(filler, ast.AST) else ast.Constant(filler)


def statements(template: str, /, **holes: Any) -> list[ast.stmt]:
    """The template's statements, with each named hole filled by a tree or a constant."""
    filled: list[ast.stmt] = _template(template)(holes)
    return filled


def expression(template: str, /, **holes: Any) -> ast.expr:
    (statement,) = statements(template, **holes)
    assert isinstance(statement, ast.Expr)
    return statement.value


def load(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def store(name: str) -> ast.Name:
    return ast.Name(name, ast.Store())


def call(name: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(load(name), list(arguments), [])


def group(items: list[ast.expr]) -> ast.expr:
    return ast.Tuple(items, ast.Load())


def unfrozen(tree: ast.expr) -> ast.expr:
    """`[...]` for `tuple([...])`, where the list is only read once."""
    match tree:
        case ast.Call(ast.Name("tuple"), [items]):
            return items
    return tree


def _arguments(names: list[str]) -> ast.arguments:
    return ast.arguments([], [ast.arg(name) for name in names], None, [], [], None, [])


def lambda_(name: str, body: ast.expr) -> ast.expr:
    return ast.Lambda(_arguments([name]), body)


def function(name: str, parameters: list[str], body: list[ast.stmt]) -> ast.stmt:
    """A function of the state and the given parameters."""
    (definition,) = statements("def f(): pass")
    assert isinstance(definition, ast.FunctionDef)
    definition.name, definition.args = name, _arguments(["s", *parameters])
    definition.body = body or definition.body
    return definition


def at_line(tree: Any, line: int) -> None:
    """Number a tree that has no line yet. The number is a key of `Compiled.sources`."""
    if not hasattr(tree, "lineno"):
        tree.lineno = tree.end_lineno = line
        tree.col_offset = tree.end_col_offset = 0


def module(definitions: list[ast.stmt]) -> ast.Module:
    """Each tree without a line gets its parent's. `ast.fix_missing_locations` is slower."""
    pending: list[tuple[Any, int]] = [(definition, UNMARKED_LINE) for definition in reversed(definitions)]
    while pending:
        tree, line = pending.pop()
        fields = tree.__dict__
        if "lineno" in fields:
            line = fields["lineno"]
        elif isinstance(tree, _LOCATED):
            fields["lineno"] = fields["end_lineno"] = line
            fields["col_offset"] = fields["end_col_offset"] = 0
        for name in reversed(tree._fields):
            inner = fields.get(name)
            if type(inner) is list:
                pending += [(child, line) for child in reversed(inner) if isinstance(child, ast.AST)]
            elif isinstance(inner, ast.AST) and inner._fields:
                pending.append((inner, line))
    return ast.Module(definitions, [])
