"""Texts in quotes that hold {figures}."""

from __future__ import annotations

import ast
import re

from gridrules.language.compiled import Wording
from gridrules.language.compiler import pytree
from gridrules.language.compiler.expressions import translate
from gridrules.language.compiler.frame import Frame
from gridrules.language.compiler.type_checking import convert, settle
from gridrules.language.syntax import Node, parse_expression
from gridrules.source.allowed_warnings import warning
from gridrules.source.diagnostics import RulesetError


def with_figures(frame: Frame, text: Node, lenient: bool = False) -> tuple[Wording, ast.expr]:
    """The text's wording, and a tuple of its figures. If `lenient`, braces that hold no figure stay as they are."""
    parts, codes, done = [], [], text.start + 1
    for found in re.compile(r"\{([^{}]+)\}").finditer(frame.rule.text, text.start, text.end):
        try:
            code = translate(frame, parse_expression(frame.rule, *found.span(1)))
            codes.append(convert(frame, settle(frame, code)))
        except RulesetError as problem:
            if not lenient:
                raise
            first = problem.diagnostics[0]
            message = f"players will see {found[0]} as it is written: {first.message}"
            frame.compiler.result.doubts.append(warning("not-a-figure", message, first.where, first.help or "check it"))
        else:
            parts.append(frame.rule.text[done : found.start()])
            done = found.end()
    wording = Wording((*parts, frame.rule.text[done : text.end - 1]), tuple(code.type for code in codes))
    return wording, pytree.group([code.tree for code in codes])
