"""Compiled rules agree with a plain evaluator, and no text makes the language raise anything but our own error."""

import operator
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridrules.language.catalogue import Host
from gridrules.language.compiler.compilation import compile_rules
from gridrules.language.runtime import MAX_NUMBER, MAX_WORK, Failure
from gridrules.language.syntax import Rule, keywords
from gridrules.language.types import Type
from gridrules.source.diagnostics import RulesetError

HOST = Host([], {"player": {}}, Type("player"))
seeded = settings(derandomize=True, deadline=None, max_examples=250, database=None)

# An expression is its text, and a function from the names in scope to its value.
ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv, "%": operator.mod}
ORDERING = {"<": operator.lt, "<=": operator.le, ">": operator.gt, "==": operator.eq, "!=": operator.ne}


def bounded(number):
    if abs(number) > MAX_NUMBER:
        raise Failure
    return number


def arithmetic(a, sign, b):
    def value(names):
        result = ARITHMETIC[sign](a[1](names), b[1](names))
        return bounded(result) if sign == "*" else result

    return f"({a[0]} {sign} {b[0]})", value


def nth(items, place, instead):
    def value(names):
        listed, index = items[1](names), place[1](names)
        return listed[index - 1] if 1 <= index <= len(listed) else instead[1](names)

    return f"(nth({items[0]}, {place[0]}) otherwise {instead[0]})", value


def gathered(result, items, test, key):
    def value(names):
        kept = [x for x in items[1](names) if test[1]({**names, "x": x})]
        kept.sort(key=lambda x: -key[1]({**names, "x": x}))
        return [result[1]({**names, "x": x}) for x in kept]

    return f"[{result[0]} for x in {items[0]} if {test[0]} by most {key[0]}]", value


def without(a, b):
    def value(names):
        left, right = a[1](names), b[1](names)
        return [x for x in left if x not in right]

    return f"({a[0]} - {b[0]})", value


def form(template, function, *parts):
    """An expression whose parts are evaluated first, from left to right."""
    return st.tuples(*parts).map(
        lambda given: (
            template.format(*(text for text, _ in given)),
            lambda names: function(*[value(names) for _, value in given]),
        )
    )


def expressions(depth):
    numbers = st.integers(0, 12).map(lambda n: (str(n), lambda _: n))
    numbers |= st.sampled_from("xy").map(lambda name: (name, lambda names: names[name]))
    tests = st.sampled_from([("true", lambda _: True), ("false", lambda _: False)])
    lists = form("[{}, {}, {}]", lambda *items: list(items), numbers, numbers, numbers)
    for _ in range(depth):
        n, t, items = numbers, tests, lists
        numbers = st.one_of(
            n,
            st.builds(arithmetic, n, st.sampled_from(list(ARITHMETIC)), n),
            st.builds(nth, items, n, n),
            st.builds(
                lambda a, c, b: (f"({a[0]} if {c[0]} else {b[0]})", lambda v: (a if c[1](v) else b)[1](v)), n, t, n
            ),
            form("(-{})", operator.neg, n),
            form("max({}, {})", max, n, n),
            form("min({})", lambda each: min(each, default=0), items),
            form("sum({})", lambda each: bounded(sum(each)), items),
            form("count({})", len, items),
        )
        tests = st.one_of(
            t,
            *(form(f"({{}} {sign} {{}})", test, n, n) for sign, test in ORDERING.items()),
            form("(not {})", operator.not_, t),
            form("({} in {})", lambda item, each: item in each, n, items),
            form("({} == {})", operator.eq, items, items),
            st.builds(lambda a, b: (f"({a[0]} and {b[0]})", lambda v: a[1](v) and b[1](v)), t, t),
            st.builds(lambda a, b: (f"({a[0]} or {b[0]})", lambda v: a[1](v) or b[1](v)), t, t),
        )
        lists = st.one_of(
            items,
            st.builds(gathered, n, items, t, n),
            st.builds(without, items, items),
            form("({} + {})", operator.add, items, items),
            form("take({}, {})", lambda each, count: each[: max(count, 0)], items, n),
            form("reversed({})", lambda each: each[::-1], items),
        )
    typed = (("number", numbers), ("bool", tests), ("list of number", lists))
    return st.one_of(*(st.tuples(st.just(kind), strategy) for kind, strategy in typed))


def outcome(function, *arguments):
    try:
        result = function(*arguments)
    except (ZeroDivisionError, Failure):
        return "fails"
    return list(result) if isinstance(result, tuple) else result


def compiled_value(text, probe=None):
    compiled = compile_rules([Rule("test", "A test.", text)], HOST, probe)
    function = next(hook.function for entry, hook in compiled.values.items() if entry.name == "result")
    return lambda *arguments: function(SimpleNamespace(work=MAX_WORK, variables=[]), *arguments)


@seeded
@given(expressions(3), st.integers(-20, 20), st.integers(-20, 20), st.booleans())
def test_compiled_expressions_agree_with_a_plain_evaluator(expression, x, y, instrumented):
    kind, (text, value) = expression
    probe = (lambda *_: None) if instrumented else None
    compiled = compiled_value(f"value result(x: number, y: number): {kind} = {text}", probe)
    assert outcome(compiled, x, y) == outcome(value, {"x": x, "y": y})


@seeded
@given(st.lists(st.tuples(st.integers(-5, 5), st.booleans(), st.none() | st.integers(0, 3))), st.integers(0, 3))
def test_overrides_apply_in_order_and_see_the_inherited_value(overrides, x):
    lines, expected = ["value result(x: number): number = 7"], 7
    for amount, inherits, when in overrides[:12]:
        lines.append(f"result = {'inherited + ' * inherits}{amount}" + ("" if when is None else f" when x == {when}"))
        if when in (None, x):
            expected = expected * inherits + amount
    assert compiled_value("\n".join(lines))(x) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [("2 * 3 - 1", 5), ("10 - 3 - 2", 5), ("7 / 2", 3), ("-7 / 2", -4), ("-7 % 3", 2), ("08", 8), ("1 + 2 * 3", 7)],
)
def test_arithmetic_binds_as_usual_and_division_rounds_down(text, expected):
    assert compiled_value(f"value result: number = {text}")() == expected


PIECES = [*"()[],:=+-*/<>.\"'#", "==", "\n", "\n    ", "\n        ", "x", "f", "count", "number", "player", "7", '"a"']
STARTS = ["", "value f(x: number): number = ", "procedure f(x: number):\n    ", "event f(x: player)\non f:\n    "]


@settings(seeded, max_examples=600)
@given(
    st.sampled_from(STARTS),
    st.text(max_size=30) | st.lists(st.sampled_from([*PIECES, *sorted(keywords())]), max_size=12).map(" ".join),
)
def test_any_text_compiles_or_raises_our_own_error_at_a_place_within_it(start, rest):
    try:
        compile_rules([Rule("test", "A test.", start + rest)], HOST)
    except RulesetError as problem:
        assert all(0 <= each.where.line <= (start + rest).count("\n") for each in problem.diagnostics)
