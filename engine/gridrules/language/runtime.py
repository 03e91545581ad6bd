"""What compiled rules call while they run, and the bounds that keep a stranger's rules in check."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Final, TypeVar

T = TypeVar("T")

MAX_NUMBER: Final = 1_000_000_000
MAX_WORK: Final = 250_000
MAX_LIST = 10_000


class Failure(Exception):
    """A rule did something that cannot be done. Whoever catches it finds the rule from the traceback."""


def overworked() -> None:
    raise Failure(f"the rules took more than {MAX_WORK:,} steps for one move")


def metered(state: Any, items: Sequence[Any]) -> Sequence[Any]:
    state.work -= len(items) + 1
    if state.work < 0:
        overworked()
    return items


def joined(state: Any, left: tuple[Any, ...], right: tuple[Any, ...]) -> Sequence[Any]:
    if len(left) + len(right) > MAX_LIST:
        raise Failure(f"a list grew past {MAX_LIST:,} items")
    return metered(state, left + right)


def without(state: Any, left: tuple[Any, ...], right: tuple[Any, ...]) -> tuple[Any, ...]:
    unwanted = set(metered(state, right))
    return tuple([item for item in metered(state, left) if item not in unwanted])


def bounded(number: int | None) -> int | None:
    if number is None or -MAX_NUMBER <= number <= MAX_NUMBER:
        return number
    raise Failure(f"a number grew past {MAX_NUMBER:,}")


def definite(value: Any) -> Any:
    if value is None or (isinstance(value, tuple) and None in value):
        raise Failure("something that it relies on became none after it was tested")
    return value


def present(items: Sequence[Any]) -> tuple[Any, ...]:
    return tuple([item for item in items if item is not None])


def extremes(items: Sequence[Any], score: Callable[[Any], int], most: bool) -> tuple[Any, ...]:
    """All the items that share the highest score, or the lowest."""
    scores = [score(item) for item in items]
    best = max(scores, default=0) if most else min(scores, default=0)
    return tuple([item for item, scored in zip(items, scores, strict=True) if scored == best])


def changed(table: dict[T, Any], key: T, value: Any, initial: Any) -> dict[T, Any]:
    """A copy of a per-thing variable. Copies of a game share the old one, and equal states compare equal."""
    table = {**table, key: value}
    if value == initial:
        del table[key]
    return table


HELPERS: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (
        *(overworked, metered, joined, without, bounded, definite, present, extremes, changed),
        *(abs, all, any, len, max, min, sorted, sum, tuple),
    )
}
