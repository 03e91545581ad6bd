"""Builds Python syntax trees. Templates are our own text; what an author wrote only ever fills holes."""

from __future__ import annotations

import ast
from functools import cache
from typing import Any


@cache
def _parsed(template: str) -> list[ast.stmt]:
    return ast.parse(template).body


def _fill(item: Any, holes: dict[str, Any]) -> Any:
    if isinstance(item, list):
        return [_fill(part, holes) for part in item]
    if isinstance(item, ast.Name) and item.id in holes:
        filler = holes[item.id]
        return filler if isinstance(filler, ast.AST) else ast.Constant(filler)
    if isinstance(item, ast.AST) and item._fields:
        return type(item)(**{field: _fill(value, holes) for field, value in ast.iter_fields(item)})
    return item


def statements(template: str, /, **holes: Any) -> list[ast.stmt]:
    """The template's statements, with each named hole filled by a tree or a constant."""
    filled: list[ast.stmt] = _fill(_parsed(template), holes)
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
    frozen = isinstance(tree, ast.Call) and isinstance(tree.func, ast.Name) and tree.func.id == "tuple"
    return tree.args[0] if frozen and isinstance(tree, ast.Call) else tree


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
    """Number a tree that has no line yet. The number indexes the program's list of places."""
    if not hasattr(tree, "lineno"):
        tree.lineno = tree.end_lineno = line
        tree.col_offset = tree.end_col_offset = 0
