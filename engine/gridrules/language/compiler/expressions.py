"""Checks an expression and translates it to a Python tree. Expressions never change the state."""

from __future__ import annotations

import ast
from collections.abc import Callable

from gridrules.language.catalogue import Entry
from gridrules.language.compiler import pytree
from gridrules.language.compiler.frame import Code, Frame, Known, parameter_names
from gridrules.language.compiler.symbols import Space
from gridrules.language.compiler.type_checking import (
    article,
    as_list,
    choose_overload,
    convert,
    fit,
    listing,
    settle,
    unify,
)
from gridrules.language.runtime import MAX_NUMBER
from gridrules.language.syntax import Node
from gridrules.language.types import BOOL, NONE, NUMBER, QUOTED, Type
from gridrules.source.diagnostics import Hint, hint_for, nearest
from gridrules.source.wording import with_article

INHERITED = "inherited"


def translate(frame: Frame, node: Node, wanted: Type | None = None) -> Code:
    code = _choice(frame, node, wanted) if node.kind == "choice" else _TRANSLATORS[node.kind](frame, node)
    if code.type.optional and frame.known and node.meaning in frame.known:
        code = code._replace(tested=True)
    if wanted:
        code = fit(frame, code, wanted)
    frame.mark(code.tree, node)
    return code


def condition(frame: Frame, node: Node) -> ast.expr:
    """A test that decides between branches."""
    return frame.probed("test", node, _truth(frame, node))


def _truth(frame: Frame, node: Node) -> ast.expr:
    return _holds(translate(frame, node, BOOL.maybe))


def _holds(code: Code) -> ast.expr:
    """A test about something that is none does not hold."""
    return pytree.expression("test or False", test=code.tree) if code.type.optional else code.tree


def not_none(node: Node | None, holds: bool = True) -> Known:
    """What cannot be none, given that the test holds (or does not)."""
    if node is None:
        return frozenset()
    if node.kind == "not":
        return not_none(node.children[0], not holds)
    if node.kind == ("and" if holds else "or"):
        left, right = node.children
        return not_none(left, holds) | not_none(right, holds)
    if node.kind == "compare":
        left, operator, right = node.children
        if right.kind == "none" and operator.text == ("!=" if holds else "=="):
            return frozenset([path_of(left) or left.meaning])
    return frozenset()


def path_of(node: Node) -> str | None:
    """The text of a plain `name` or `name.attribute`."""
    if node.kind == "attribute":
        owner, attribute = node.children
        return path + attribute.text if (path := path_of(owner)) else None
    if node.kind == "inherited":
        return INHERITED
    return node.word if node.kind == "name" else None


def _narrowed(frame: Frame, code: Code) -> Code:
    return code._replace(type=code.type.definite) if path_of(code.node) in frame.known else code


def _number(frame: Frame, node: Node) -> Code:
    digits = node.word.lstrip("0") or "0"
    if len(digits) > len(str(MAX_NUMBER)) or int(digits) > MAX_NUMBER:
        raise frame.rule.error(node, "too-large", f"a number may be at most {MAX_NUMBER:,}", "check the figure")
    return Code(ast.Constant(int(digits)), NUMBER, node)


def _name(frame: Frame, node: Node) -> Code:
    name = node.word
    if local := frame.locals.get(name):
        frame.usage.locals.add(local.python_name)
        return _narrowed(frame, Code(pytree.load(local.python_name), local.type, node))
    if entries := frame.look_up(Space.NOUN, name):
        frame.mention(node, entries[0])
        return _narrowed(frame, frame.compiler.apply(frame, entries[0], [], node))
    if frame.subject and frame.subject.implied and frame.subject.implied.name == name:
        return _implied(frame, frame.subject, frame.subject.implied, node)
    raise frame.unknown(node, "name", name, f"nothing here is called '{name}'", _name_help(frame, name))


def _implied(frame: Frame, subject: Entry, implied: Entry, node: Node) -> Code:
    python_names = dict(zip(subject.parameters, parameter_names(subject), strict=True))
    frame.usage.locals.update(python_names[parameter] for parameter in implied.parameters)
    arguments = [Code(pytree.load(python_names[name, kind]), kind, node) for name, kind in implied.parameters]
    return frame.compiler.apply(frame, implied, arguments, node)


def _name_help(frame: Frame, name: str) -> Hint:
    host = frame.compiler.host
    if any(name in things for things in host.things.values()):
        return Hint(f'write it in quotes: "{name}"')
    if frame.inherited and frame.subject and frame.subject.name == name:
        return Hint(f"the value before this rule is called `inherited`, as in `{name} = inherited + 1`")
    if name in host.things or name in host.expected_parameters:
        told = ", ".join(frame.locals) or "only the game"
        return Hint(f"this rule is not told a {name}; it knows: {told}{_loop_help(frame, name)}")
    if entries := frame.look_up(Space.CALLABLE, name):
        return Hint(f"it is used as `{entries[0].signature}`")
    known = [*frame.locals, *frame.compiler.symbols.names(Space.NOUN), "true", "false", "none"]
    return hint_for(name, [INHERITED, *known] if frame.inherited else known, "names here")


def _loop_help(frame: Frame, kind: str) -> str:
    """Only a block can loop, and only over things that have a list named after them."""
    if frame.subject and frame.subject.kind in ("event", "procedure"):
        for entry in frame.compiler.symbols.entries:
            if entry.kind == "name" and entry.result == Type(kind).listed and entry.name.startswith(kind[:-1]):
                return f"; to do it for each {kind}, put it under `for {kind} in {entry.name}:`"
    return ""


def _inherited(frame: Frame, node: Node) -> Code:
    if frame.inherited is None:
        hint = "it belongs in a line such as `NAME = inherited + 1`"
        raise frame.rule.error(node, "misplaced", "nothing is inherited here", hint)
    frame.usage.locals.add(INHERITED)
    return _narrowed(frame, Code(pytree.load(INHERITED), frame.inherited, node))


def find_attribute(frame: Frame, owner: Code, token: Node) -> Entry:
    name, kind = token.text.removeprefix("."), owner.type.definite
    for entry in frame.look_up(Space.ATTRIBUTE, name):
        if entry.owner == kind:
            frame.mention(token, entry)
            return entry
    known = [entry.name for entry in frame.compiler.symbols.entries if entry.owner == kind]
    hint = hint_for(name, known, "it has")
    if known and not hint.suggestion:
        start = f"var {kind.name}.{name}:"
        ways = f"a column of the map, an entry of `attributes`, `{start} number = 0` or `{start} bool = false`"
        hint = Hint(f"{hint.text}; a new one is {ways}")
    raise frame.unknown(token, kind.name, name, f"{article(kind)} has no '{name}'", hint)


def _unless_none(frame: Frame, code: Code, then: Callable[[ast.expr], ast.expr], instead: ast.expr) -> ast.expr:
    def choice(held: ast.expr) -> ast.expr:
        return ast.IfExp(pytree.expression("held is None", held=held), instead, then(held))

    if isinstance(code.tree, ast.Name):
        return choice(code.tree)
    # Python allows no `:=` in the list that a comprehension walks, so a lambda holds the result.
    name = frame.compiler.fresh_name()
    return ast.Call(pytree.lambda_(name, choice(pytree.load(name))), [code.tree], [])


def _attribute(frame: Frame, node: Node) -> Code:
    before_dot, attribute = node.children
    owner = settle(frame, translate(frame, before_dot))
    entry = find_attribute(frame, owner, attribute)
    assert entry.result

    def read(tree: ast.expr) -> ast.expr:
        return frame.compiler.apply(frame, entry, [owner._replace(tree=tree)], node).tree

    if owner.type.optional:
        code = Code(_unless_none(frame, owner, read, ast.Constant(None)), entry.result.maybe, node)
        code = code._replace(tested=owner.tested and not entry.result.optional)
    else:
        code = Code(read(owner.tree), entry.result, node)
    return _narrowed(frame, code)


def find_callable(frame: Frame, token: Node, kinds: tuple[str, ...]) -> list[Entry]:
    """The overloads of a name, which must be of one of these kinds."""
    name, wanted = token.text, " or ".join(kinds)
    entries = frame.look_up(Space.CALLABLE, name)
    if not entries:
        hint = hint_for(name, frame.compiler.symbols.names(Space.CALLABLE, *kinds))
        if frame.look_up(Space.NOUN, name):
            hint = Hint(f"'{name}' is a name or a variable; an `on` block can read it, or set a variable")
        elif kinds == ("value",) and (general := _override_help(frame, name)):
            hint = Hint(general)
        raise frame.unknown(token, kinds[0], name, f"there is no {wanted} called '{name}'", hint)
    if entries[0].kind not in kinds:
        message = f"'{name}' is {with_article(entries[0].kind)}, not {with_article(wanted)}"
        raise frame.rule.error(token, "misplaced", message, f"see `gridrules reference {name}`", names=(name,))
    frame.mention(token, entries[0])
    return entries


def _override_help(frame: Frame, name: str) -> str:
    """A made-up name that holds a thing's name may mean a general value, for that thing alone."""
    symbols, host, words = frame.compiler.symbols, frame.compiler.host, name.casefold().split("_")
    for kind, things in host.things.items():
        for thing in (thing for thing in things if isinstance(thing, str) and thing.casefold() in words):
            told = {
                entry.name: parameter
                for entry in symbols.entries
                for parameter, taken in entry.parameters
                if entry.kind == "value" and entry.result == NUMBER and taken == Type(kind)
            }
            general = "_".join(kind if word == thing.casefold() else word for word in words)
            if value := nearest(general, told):
                written = thing if frame.look_up(Space.NOUN, thing) else f'"{thing}"'
                return f"did you mean `{value} = {INHERITED} + 1 when {told[value]} == {written}`?"
    return ""


def may_be_absent(entry: Entry, arguments: list[Code]) -> list[int]:
    """The places of the arguments that may be none, though the entry cannot take that."""
    pairs = enumerate(zip(arguments, entry.parameter_types, strict=True))
    return [place for place, (code, kind) in pairs if code.type.optional and not kind.optional]


def apply_if_present(frame: Frame, entry: Entry, arguments: list[Code], node: Node) -> ast.expr:
    """A use of the entry, which is left out and gives none if a thing that it needs is none."""
    absent = may_be_absent(entry, arguments)
    if not absent:
        return frame.compiler.apply(frame, entry, arguments, node).tree
    place, *_ = absent

    def with_present(tree: ast.expr) -> ast.expr:
        present = Code(tree, arguments[place].type.definite, node)
        return apply_if_present(frame, entry, [*arguments[:place], present, *arguments[place + 1 :]], node)

    return _unless_none(frame, arguments[place], with_present, ast.Constant(None))


def _applied(frame: Frame, entries: list[Entry], arguments: list[Code], node: Node) -> Code:
    entry, fitted, result = choose_overload(frame, entries, arguments, node)
    assert result
    tree = apply_if_present(frame, entry, fitted, node)
    return Code(tree, result.maybe if may_be_absent(entry, fitted) else result, node)


def _call(frame: Frame, node: Node) -> Code:
    name, *arguments = node.children
    entries = find_callable(frame, name, ("function", "value"))
    return _applied(frame, entries, [translate(frame, argument) for argument in arguments], node)


def _relation(frame: Frame, node: Node) -> Code:
    left, word, right = node.children
    entries = frame.look_up(Space.RELATION, word.text)
    if not entries:
        known = frame.compiler.symbols.names(Space.RELATION)
        hint = Hint("write `==`") if word.text == "is" else hint_for(word.text, known, "words that can")
        raise frame.unknown(word, "relation", word.text, f"'{word.text}' cannot stand between two things", hint)
    frame.mention(word, entries[0])
    return _applied(frame, entries, [translate(frame, left), translate(frame, right)], node)


def _membership(frame: Frame, node: Node) -> Code:
    item, within = (translate(frame, child) for child in node.children)
    special = frame.look_up(Space.RELATION, "in")
    if special := [entry for entry in special if entry.parameter_types[-1] == within.type.definite]:
        tree = _holds(_applied(frame, special, [item, within], node))
    else:
        if within.items is not None and item.type != QUOTED and not item.type.is_list:
            within = fit(frame, within, item.type.listed)
        within = as_list(frame, within)
        item = fit(frame, item, within.type.item.maybe)
        tree = pytree.expression("item in items", item=item.tree, items=within.tree)
    return Code(ast.UnaryOp(ast.Not(), tree) if node.kind == "not_in" else tree, BOOL, node)


def _compare(frame: Frame, node: Node) -> Code:
    left, operator, right = node.children
    if operator.text in ("==", "!="):
        a, b = (settle(frame, code) for code in unify(frame, [translate(frame, left), translate(frame, right)]))
    else:
        a, b = translate(frame, left, NUMBER), translate(frame, right, NUMBER)
    return Code(pytree.expression(f"a {operator.text} b", a=a.tree, b=b.tree), BOOL, node)


def _logic(frame: Frame, node: Node) -> Code:
    left, right = node.children
    a = _truth(frame, left)
    with frame.inner(not_none(left, node.kind == "and")):
        b = _truth(frame, right)
    return Code(pytree.expression(f"a {node.kind} b", a=a, b=b), BOOL, node)


def _arithmetic(frame: Frame, node: Node) -> Code:
    left, operator, right = node.children
    a, b = (convert(frame, translate(frame, side)) for side in (left, right))
    if a.type.is_list and operator.text in "+-":
        a, b = (as_list(frame, code) for code in unify(frame, [a, b]))
        helper = "joined" if operator.text == "+" else "without"
        return Code(pytree.call(helper, pytree.load("s"), a.tree, b.tree), a.type, node)
    template = {"*": "bounded(a * b)", "/": "a // b"}.get(operator.text, f"a {operator.text} b")
    tree = pytree.expression(template, a=fit(frame, a, NUMBER).tree, b=fit(frame, b, NUMBER).tree)
    return Code(tree, NUMBER, node)


def _minus(frame: Frame, node: Node) -> Code:
    tree = translate(frame, node.children[0], NUMBER).tree
    if isinstance(tree, ast.Constant) and isinstance(tree.value, int):
        return Code(ast.Constant(-tree.value), NUMBER, node)
    return Code(ast.UnaryOp(ast.USub(), tree), NUMBER, node)


def _otherwise(frame: Frame, node: Node) -> Code:
    a, b = (settle(frame, code) for code in unify(frame, [translate(frame, child) for child in node.children]))
    return Code(_unless_none(frame, a, lambda held: held, b.tree), b.type, node)


def _choice(frame: Frame, node: Node, wanted: Type | None) -> Code:
    then, test, instead = node.children
    decided, branches = condition(frame, test), []
    for branch, holds in ((then, True), (instead, False)):
        with frame.inner(not_none(test, holds)):
            branches.append(translate(frame, branch, wanted))
    a, b = (settle(frame, code) for code in unify(frame, branches))
    return Code(ast.IfExp(decided, a.tree, b.tree), b.type if b.type.optional else a.type, node)


def _single(frame: Frame, code: Code) -> Code:
    if code.type.is_list or code.type == NONE:
        raise frame.rule.error(code.node, "type-mismatch", f"a list cannot hold {article(code.type)}")
    return code


def _list(frame: Frame, node: Node) -> Code:
    items = [_single(frame, translate(frame, child)) for child in node.children]
    return listing(items and unify(frame, items), node)


def walked(frame: Frame, node: Node) -> Code:
    """A list that a loop is about to walk, paid for from the move's allowance of work."""
    items = as_list(frame, translate(frame, node))
    tree = pytree.call("metered", pytree.load("s"), items.tree)
    frame.mark(tree, node)
    return Code(tree, items.type, node)


def sort_key(frame: Frame, node: Node) -> tuple[ast.expr, bool]:
    """A number to compare by, and whether most comes first."""
    direction, number = node.children
    return translate(frame, number, NUMBER).tree, direction.kind == "MOST"


def answer_type(frame: Frame, options: Code, node: Node) -> Type:
    """The type of a choice from these options."""
    kind = options.type.item
    if kind.name not in frame.compiler.host.things and kind not in (NUMBER, BOOL):
        raise frame.rule.error(node, "type-mismatch", f"nobody can choose {article(kind)}")
    return kind


def _gather(frame: Frame, node: Node) -> Code:
    result, name, source, test, keys = node.children
    items = walked(frame, source)
    with frame.inner():
        loop_name = frame.declare(name.text, items.type.item)
        filters = [condition(frame, test)] if test else []
        frame.known |= not_none(test)
        item = _single(frame, settle(frame, translate(frame, result)))
        tree = items.tree

        def comprehension(element: ast.expr) -> ast.expr:
            return ast.ListComp(element, [ast.comprehension(pytree.store(loop_name), tree, filters, 0)])

        if keys:
            signed = (sort_key(frame, key) for key in keys.children)
            key = pytree.group([ast.UnaryOp(ast.USub(), key) if most else key for key, most in signed])
            kept = comprehension(pytree.load(loop_name)) if filters else tree
            tree = pytree.expression("sorted(kept, key=order)", kept=kept, order=pytree.lambda_(loop_name, key))
            filters = []
        gathered = pytree.call("present" if item.type.optional else "tuple", comprehension(item.tree))
    return Code(gathered, item.type.listed, node)


def _extremes(frame: Frame, node: Node) -> Code:
    """`players with most player.money`: all that tie for it. The score calls each item by the name of its type."""
    source, word, direction, score = node.children
    if word.text != "with":
        hint = f"write `{frame.rule.text_of(source)} with {direction.text} {frame.rule.text_of(score)}`"
        raise frame.rule.error(word, "syntax", f"did not expect '{word.text}' here", hint)
    items = walked(frame, source)
    with frame.inner():
        item = frame.declare(items.type.name, items.type.item)
        scored = pytree.lambda_(item, translate(frame, score, NUMBER).tree)
    return Code(pytree.call("extremes", items.tree, scored, ast.Constant(direction.kind == "MOST")), items.type, node)


_TRANSLATORS: dict[str, Callable[[Frame, Node], Code]] = {
    "number": _number,
    "text": lambda _, node: Code(ast.Constant(node.unquoted), QUOTED, node),
    "true": lambda _, node: Code(ast.Constant(True), BOOL, node),
    "false": lambda _, node: Code(ast.Constant(False), BOOL, node),
    "none": lambda _, node: Code(ast.Constant(None), NONE, node),
    "not": lambda frame, node: Code(ast.UnaryOp(ast.Not(), _truth(frame, node.children[0])), BOOL, node),
    "name": _name,
    "inherited": _inherited,
    "attribute": _attribute,
    "call": _call,
    "of": _call,
    "relation": _relation,
    "in": _membership,
    "not_in": _membership,
    "compare": _compare,
    "and": _logic,
    "or": _logic,
    "arithmetic": _arithmetic,
    "minus": _minus,
    "otherwise": _otherwise,
    "list": _list,
    "gather": _gather,
    "extremes": _extremes,
}
