"""The built-ins for numbers and lists, which need no game."""

from __future__ import annotations

from typing import Any

from gridrules.language.catalogue import Catalogue
from gridrules.language.runtime import MAX_LIST, Failure

GENERAL = Catalogue()
_add = GENERAL.add

_add(
    "function",
    "count(items: list of T): number",
    "How many items there are.",
    "len(items)",
    phrase="the number of {items}",
)
_add(
    "function",
    "any(tests: list of bool): bool",
    "Whether at least one test holds.",
    "any(tests)",
    phrase="{at least one|none} of these holds: {tests}",
)
_add(
    "function",
    "all(tests: list of bool): bool",
    "Whether every test holds; true of none.",
    "all(tests)",
    phrase="{every one|not every one} of these holds: {tests}",
)
_add(
    "function",
    "sum(items: list of number): number",
    "The total; 0 of none.",
    "bounded(sum(items))",
    phrase="the total of {items}",
)
_add(
    "function",
    "max(a: number, b: number): number",
    "The larger of two.",
    lambda _, a, b: a if a > b else b,
    phrase="the larger of {a} and {b}",
)
_add(
    "function",
    "min(a: number, b: number): number",
    "The smaller of two.",
    lambda _, a, b: a if a < b else b,
    phrase="the smaller of {a} and {b}",
)
_add(
    "function",
    "max(items: list of number): number",
    "The largest; 0 of none.",
    "max(items or (0,))",
    phrase="the largest of {items}",
)
_add(
    "function",
    "min(items: list of number): number",
    "The smallest; 0 of none.",
    "min(items or (0,))",
    phrase="the smallest of {items}",
)
_add("function", "abs(a: number): number", "The number without its sign.", "abs(a)", phrase="{a} without its sign")
_add(
    "function",
    "first(items: list of T): T or none",
    "The first item, if any.",
    "(items or (None,))[0]",
    phrase="the first of {items}",
)
_add(
    "function",
    "last(items: list of T): T or none",
    "The last item, if any.",
    "(items or (None,))[-1]",
    phrase="the last of {items}",
)
_add(
    "function",
    "reversed(items: list of T): list of T",
    "The items, last to first.",
    "items[::-1]",
    phrase="{items} in reverse",
)
_add(
    "function",
    "drop(items: list of T, n: number): list of T",
    "All but the first n.",
    "items[max(n, 0) :]",
    phrase="all but the first {n} of {items}",
)


@GENERAL.implements("function", "take(items: list of T, n: number): list of T", phrase="the first {n} of {items}")
def take(_state: Any, items: tuple[Any, ...], n: int) -> tuple[Any, ...]:
    """The first n items."""
    return items[:n] if n > 0 else ()


@GENERAL.implements("function", "nth(items: list of T, n: number): T or none", phrase="the one in place {n} of {items}")
def nth(_state: Any, items: tuple[Any, ...], n: int) -> Any:
    """The item in place n, counting from 1, if there is one."""
    return items[n - 1] if 0 < n <= len(items) else None


@GENERAL.implements(
    "function", "rotated(items: list of T, n: number): list of T", phrase="{items}, starting from place {n}"
)
def rotated(_state: Any, items: tuple[Any, ...], n: int) -> tuple[Any, ...]:
    """The items from place n on, and round to the start again. As n counts up, each goes first in turn."""
    if not items:
        raise Failure("an empty list cannot be `rotated`")
    return items[(n - 1) % len(items) :] + items[: (n - 1) % len(items)]


@GENERAL.implements(
    "function", "place_of(item: T, items: list of T): number or none", phrase="the place of {item} among {items}"
)
def place_of(_state: Any, item: Any, items: tuple[Any, ...]) -> int | None:
    """Where the item first stands, counting from 1; none if it is absent."""
    return items.index(item) + 1 if item in items else None


@GENERAL.implements("function", "distinct(items: list of T): list of T", phrase="{items} without repeats")
def distinct(_state: Any, items: tuple[Any, ...]) -> tuple[Any, ...]:
    """The items without repeats."""
    return tuple(dict.fromkeys(items))


@GENERAL.implements(
    "function", "numbers(low: number, high: number): list of number", phrase="the numbers from {low} to {high}"
)
def numbers(_state: Any, low: int, high: int) -> tuple[int, ...]:
    """The whole numbers from low to high, both included."""
    if high - low >= MAX_LIST:
        raise Failure(f"a list grew past {MAX_LIST:,} items")
    return tuple(range(low, high + 1))
