"""Type checking: whether an expression fits where it stands, and which overload a call means."""

from __future__ import annotations

import ast
from collections.abc import Sequence

from gridrules.language.catalogue import Entry
from gridrules.language.compiled import Named
from gridrules.language.compiler import pytree
from gridrules.language.compiler.frame import Code, Frame
from gridrules.language.compiler.symbols import Space
from gridrules.language.syntax import Node
from gridrules.language.syntax_hints import list_help
from gridrules.language.types import ANY, BOOL, EMPTY_LIST, NONE, NUMBER, QUOTED, Type
from gridrules.source.diagnostics import RulesetError, hint_for
from gridrules.source.wording import with_article


def fit(frame: Frame, code: Code, wanted: Type) -> Code:
    """The code as the wanted type, or an error that says why it is not one."""
    found = code.type
    if found.definite == wanted.definite:
        return _definite(frame, code) if found.optional and not wanted.optional else code
    if (found == NONE and wanted.optional) or (found == EMPTY_LIST and wanted.is_list):
        return code._replace(type=wanted if found == NONE else wanted.definite)
    if code.items and wanted.is_list:
        return listing([fit(frame, item, wanted.item.maybe) for item in code.items], code.node)
    if _may_name(frame, code, wanted):
        assert isinstance(code.tree, ast.Constant)
        name, things = code.tree.value, frame.compiler.host.things[wanted.name]
        if name not in things:
            message = f"there is no {wanted.name} called {name!r}"
            raise frame.unknown(code.node, wanted.name, str(name), message, hint_for(name, things))
        frame.mention(code.node, Named(wanted.name, things[name], name))
        return Code(ast.Constant(things[name]), wanted.item, code.node)
    converted = convert(frame, code)
    if converted.type == wanted.definite:
        return converted
    needed = wanted if wanted == NONE else wanted.definite
    message = f"this is {_in_words(frame, found)}, but {_in_words(frame, needed)} is needed"
    raise frame.rule.error(code.node, "type-mismatch", message, _way_to(frame, code, wanted))


def _definite(frame: Frame, code: Code) -> Code:
    """Something that may be none, where that will not do."""
    kind, written = code.type.definite, frame.rule.text_of(code.node)
    written = f"({written})" if code.node.kind == "choice" else written
    if code.tested:
        return code._replace(tree=pytree.call("definite", code.tree), type=kind)
    hint = f"test `{written} != none` first, in the `when` or in an `if` above it"
    if fallback := kind.empty_value:
        hint = f"write `({written} otherwise {fallback})`, or {hint}"
    raise frame.rule.error(code.node, "maybe-none", f"this {kind} may be none", hint)


def _is_text(frame: Frame, kind: Type) -> bool:
    return kind.name in frame.compiler.host.texts and not kind.is_list


def _in_words(frame: Frame, kind: Type) -> str:
    return "text" if _is_text(frame, kind) else article(kind)


def _way_to_test(frame: Frame, code: Code) -> str:
    found, node, host = code.type, code.node, frame.compiler.host
    written = frame.rule.text_of(node)
    if found.is_list:
        return f"compare it with something, as in `count({written}) > 0`"
    is_item = node.kind in ("text", "number") or (node.kind == "name" and found.definite != NUMBER)
    if is_item and (hint := list_help(frame.rule.text, node.start, node.end)):
        return hint
    if found.definite == NUMBER:
        return f"compare it, as in `{written} > 0`"
    if _is_text(frame, found):
        example = next(iter(host.things[found.name]), "...")
        return f'compare it, as in `{written} == "{example}"`; only a column of yes and no is a test by itself'
    if found.optional:
        return f"to test that there is one, write `{written} != none`"
    kind = settle(frame, code).type
    other = next((name for name, local in frame.locals.items() if local.type == kind and name != written), None)
    return f"compare it with another {kind}" + (f", as in `{other} == {written}`" if other else ", using `==`")


def _way_to(frame: Frame, code: Code, wanted: Type) -> str:
    found, written = code.type, frame.rule.text_of(code.node)
    if wanted.definite == BOOL:
        return _way_to_test(frame, code)
    if _is_text(frame, found) and wanted.definite == NUMBER:
        return "a column is a number only if every cell is a whole number"
    if _is_text(frame, wanted):
        return "text is compared with text in quotes"
    if found.is_list and not wanted.is_list:
        return f"`count({written})` is its length, and `first({written})` is its first item"
    if wanted.definite == NUMBER and found == BOOL:
        return f"`(1 if {written} else 0)` turns a test into a number"
    if wanted.definite == NUMBER and found.name in frame.compiler.host.numbered:
        return f"use an attribute, as in `{written}.number`"
    return "put it in [brackets]" if wanted.is_list else "`gridrules reference WORD` tells the type of each word"


def article(kind: Type) -> str:
    return "none" if kind == NONE else with_article(str(kind).replace("bool", "yes-or-no test"))


def _may_name(frame: Frame, code: Code, wanted: Type) -> bool:
    host = frame.compiler.host
    if wanted.is_list or wanted.name not in host.things or not isinstance(code.tree, ast.Constant):
        return False
    if wanted.name in host.numbered:
        return code.node.kind == "number"
    return code.type == QUOTED


def convert(frame: Frame, code: Code) -> Code:
    """The list that a thing such as a pile stands for, or else the code unchanged."""
    for entry in frame.look_up(Space.CONVERSION, "list"):
        if entry.parameter_types == (code.type,):
            frame.compiler.result.conversions.append((frame.rule, code.node))
            return frame.compiler.apply(frame, entry, [code], code.node)
    return code


def settle(frame: Frame, code: Code) -> Code:
    """Give quoted names a type where the context gives none: that of the things they name."""
    if code.type.name != QUOTED.name:
        return code
    things = frame.compiler.host.things
    names = [item.tree.value for item in code.items or [code] if isinstance(item.tree, ast.Constant)]
    best = max(things, key=lambda kind: sum(name in things[kind] for name in names), default=None)
    if best is None or not any(name in things[best] for name in names):
        first = str(names[0])
        known = [name for named in things.values() for name in named if isinstance(name, str)]
        raise frame.unknown(code.node, "thing", first, f"nothing is called {first!r}", hint_for(first, known))
    return fit(frame, code, code.type._replace(name=best))


def as_list(frame: Frame, code: Code) -> Code:
    code = convert(frame, settle(frame, code))
    if not code.type.is_list:
        raise frame.rule.error(code.node, "type-mismatch", f"this is {article(code.type)}, but a list is needed")
    return fit(frame, code, code.type.definite)


def listing(items: Sequence[Code], node: Node) -> Code:
    """A list of items that already share a type. Whichever are none at run time are left out."""
    if all(isinstance(item.tree, ast.Constant) for item in items):
        values = [item.tree.value for item in items if isinstance(item.tree, ast.Constant)]
        tree = pytree.expression("items", items=tuple(value for value in values if value is not None))
    else:
        tree = pytree.group([item.tree for item in items])
        if any(item.type.optional for item in items):
            tree = pytree.call("present", tree)
    return Code(tree, items[0].type.listed if items else EMPTY_LIST, node, tuple(items))


def unify(frame: Frame, codes: Sequence[Code]) -> list[Code]:
    """The codes, fitted to the most telling type among them."""

    def vagueness(code: Code) -> int:
        if code.type in (NONE, EMPTY_LIST):
            return 4
        if code.type.name == QUOTED.name:
            return 3
        if code.type.name == NUMBER.name:
            return 2
        return 0 if code.type.is_list else 1

    wanted = min(codes, key=vagueness).type
    return [fit(frame, code, wanted.maybe) for code in codes]


def fit_call(frame: Frame, entry: Entry, arguments: Sequence[Code]) -> tuple[list[Code], Type | None]:
    """The arguments as the entry takes them, and the type of its result. Any one thing may be none."""
    pairs = list(zip(arguments, entry.parameter_types, strict=True))
    generic = [as_list(frame, code).type.name for code, kind in pairs if kind.name == ANY and kind.is_list]

    def bound(kind: Type) -> Type:
        return kind._replace(name=generic[0]) if kind.name == ANY else kind

    def taken(code: Code, kind: Type) -> Code:
        is_thing = kind.name in frame.compiler.host.things and not kind.is_list
        # A test for none is relied on only where that keeps a result from being none.
        may_be_none = code.type.optional and code.type != NONE and not (code.tested and entry.result)
        return fit(frame, code, kind.maybe if is_thing and may_be_none else kind)

    return [taken(code, bound(kind)) for code, kind in pairs], entry.result and bound(entry.result)


def choose_overload(
    frame: Frame, entries: Sequence[Entry], arguments: Sequence[Code], node: Node
) -> tuple[Entry, list[Code], Type | None]:
    """The first entry that the arguments fit, the arguments as it takes them, and the type of its result."""
    problems: list[RulesetError] = []
    for entry in entries:
        if len(entry.parameters) == len(arguments):
            try:
                return entry, *fit_call(frame, entry, arguments)
            except RulesetError as problem:
                problems.append(problem)
    telling = [problem for problem in problems if problem.diagnostics[0].code != "type-mismatch"]
    if telling or len(problems) == 1:
        raise (telling or problems)[0]
    given = ", ".join(str(code.type) for code in arguments)
    hint = "it takes " + " or ".join(f"`{entry.signature}`" for entry in entries)
    code = "type-mismatch" if problems else "wrong-arguments"
    name = entries[0].name
    raise frame.rule.error(node, code, f"'{name}' cannot be used with ({given})", hint, names=(name,))
