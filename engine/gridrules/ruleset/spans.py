"""Ranges of numbers as authors write them: `3`, `2-5` or `20+`."""

from __future__ import annotations

import re

from gridrules.language.runtime import MAX_NUMBER

SPAN = r"([0-9]{1,9}) ?(?:(\+)|[-\N{EN DASH}] ?([0-9]{1,9}))?"


def span_of(written: object) -> range | None:
    match = re.fullmatch(SPAN, str(written))
    if not match:
        return None
    low, open_ended, high = match.groups()
    return range(int(low), MAX_NUMBER + 1 if open_ended else int(high or low) + 1)


def covers(written: object, number: int) -> bool:
    """Whether a span, or one in a list of them, holds the number."""
    return any(number in (span_of(each) or ()) for each in (written if isinstance(written, list) else [written]))


def span_text(span: range) -> str:
    if span.stop > MAX_NUMBER:
        return f"{span.start}+"
    return str(span.start) if len(span) == 1 else f"{span.start}-{span.stop - 1}"
