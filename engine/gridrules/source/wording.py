"""English for messages, reports and pages: lists, counts and articles."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Iterable


def in_words(items: Iterable[object], most: int | None = None, joiner: str = "and") -> str:
    """`a`, `a and b` or `a, b and c`; past `most`, the rest are only counted."""
    shown = [str(item) for item in items]
    if most is not None and len(shown) > most + 1:
        shown[most:] = [f"{len(shown) - most} more"]
    return f" {joiner} ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def plural(number: int, one: str, many: str = "") -> str:
    """The form that goes with the number. `many` is for words that do not just take an s."""
    return one if number == 1 else many or f"{one}s"


def counted(number: int, one: str, many: str = "") -> str:
    """`1 city` or `1,200 cities`."""
    return f"{number:,} {plural(number, one, many)}"


def consecutive_runs(numbers: Iterable[int], key: Callable[[int], object] = lambda _: None) -> list[range]:
    """The numbers in their order, as ranges: 2, 4, 5, 6 are 2 and 4-6. A run also ends where `key` changes."""
    runs: list[range] = []
    for number in numbers:
        if runs and runs[-1].stop == number and key(runs[-1].start) == key(number):
            runs[-1] = range(runs[-1].start, number + 1)
        else:
            runs.append(range(number, number + 1))
    return runs


def with_article(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the names further on as they are."""
    return text[:1].upper() + text[1:]


def without_accents(text: str) -> str:
    """In small letters too, so that names can be compared as people type them."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def spoken(name: str) -> str:
    """A name from a ruleset, as it reads in a sentence."""
    return name.replace("_", " ")
