"""Ranges of numbers as authors write them: `3`, `2-5` or `20+`."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate

from gridrules.language.runtime import MAX_NUMBER

SPAN = r"([0-9]{1,9}) ?(?:(\+)|[-\N{EN DASH}] ?([0-9]{1,9}))?"
# A span, perhaps with a word for what it counts: `step 2`, `3-4 players`.
NUMBERED_KEY = re.compile(rf"(?:(?P<before>[^\W\d]+) ?)?(?P<span>{SPAN})(?: ?(?P<after>[^\W\d]+))?")


def span_of(written: object) -> range | None:
    match = re.fullmatch(SPAN, str(written))
    if not match:
        return None
    low, open_ended, high = match.groups()
    return range(int(low), MAX_NUMBER + 1 if open_ended else int(high or low) + 1)


def spans_of(written: object) -> list[range | None]:
    """One span, or each of a list of them."""
    return [span_of(item) for item in written] if isinstance(written, list) else [span_of(written)]


def covers(written: object, number: int) -> bool:
    """Whether a span, or one in a list of them, holds the number."""
    return any(span and number in span for span in spans_of(written))


def span_text(span: range) -> str:
    if span.stop > MAX_NUMBER:
        return f"{span.start}+"
    return str(span.start) if len(span) == 1 else f"{span.start}-{span.stop - 1}"


class SpanIndex:
    """Finds which of many spans touch a given one. Bit n of an answer stands for span n; None touches all."""

    def __init__(self, spans: Sequence[range | None]) -> None:
        self._always = sum(1 << place for place, span in enumerate(spans) if span is None)
        starts = sorted((span.start, 1 << place) for place, span in enumerate(spans) if span)
        stops = sorted((span.stop, 1 << place) for place, span in enumerate(spans) if span)
        self._starts, self._started = [edge for edge, _ in starts], [0, *accumulate(bit for _, bit in starts)]
        self._stops, self._stopped = [edge for edge, _ in stops], [0, *accumulate(bit for _, bit in stops)]

    def touching(self, start: int, stop: int) -> int:
        started = self._started[bisect_left(self._starts, stop)]
        return self._always | started & ~self._stopped[bisect_right(self._stops, start)]
