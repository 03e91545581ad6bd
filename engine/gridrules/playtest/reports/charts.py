"""Small SVG charts. In each, the first series is the ruleset under test and the second is the one it is against."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from gridrules.drawing.geometry import Box
from gridrules.drawing.style import INK, RULE, SOFT_INK, WHITE
from gridrules.drawing.svg import FONT, circle, escaped, pair, rect, tag, text
from gridrules.playtest.report_data import EstimateData

# The second series is also dashed, or hollow, so that colour is never the only sign.
COLOURS = ("#c8500a", "#0072b2")
_TARGET = "#009e73"
_SIZE = 12

# Widths and heights.
SMALL, HALF, WIDE = 250 + 190j, 500 + 240j, 1040 + 260j

# One ruleset's figures, by their label along the bottom.
Points = Mapping[str, EstimateData]


class _Plot:
    """Labelled places along the bottom, and a scale from zero up the side."""

    def __init__(self, labels: Sequence[str], highest: float, is_share: bool, size: complex) -> None:
        self.labels, self.size, self._is_share = labels, size, is_share
        rough = max(highest, 0.04 if is_share else 1) / 4
        power = 10 ** math.floor(math.log10(rough))
        self._tick = next(step * power for step in (1, 2, 2.5, 5, 10) if step * power >= rough * 0.999)
        self._ticks = max(math.ceil(highest / self._tick - 1e-9), 1)
        self._left, self._bottom = 42, size.imag - 38
        self.pitch = (size.real - self._left - 6) / len(labels)

    def at(self, place: float, value: float) -> complex:
        height = max(value, 0) / (self._tick * self._ticks) * (self._bottom - 10)
        return complex(self._left + (place + 0.5) * self.pitch, self._bottom - height)

    def across(self, value: float, **style: str | float) -> str:
        return _path([self.at(-0.5, value), self.at(len(self.labels) - 0.5, value)], **style)

    def svg(self, name: str, axis: str, marks: Iterable[str]) -> str:
        parts = [tag("title", escaped(name))]
        for value in (self._tick * number for number in range(self._ticks + 1)):
            words = f"{value * 100:g}%" if self._is_share else f"{value:g}"
            parts += [self.across(value, stroke=RULE), text(words, self.at(-0.5, value) - 5, _SIZE, anchor="end")]
        every = math.ceil(19 / self.pitch)
        for place, label in list(enumerate(self.labels))[::every]:
            parts.append(text(label, self.at(place, 0) + 12j, _SIZE, room=self.pitch * every))
        parts.append(text(axis, self.at((len(self.labels) - 1) / 2, 0) + 29j, _SIZE, SOFT_INK))
        return tag("svg", [*parts, *marks], viewBox=f"0 0 {pair(self.size)}", font_family=FONT, role="img")


def _path(points: Sequence[complex], close: str = "", /, **style: str | float | None) -> str:
    return tag("path", d=f"M{'L'.join(map(pair, points))}{close}", **{"fill": "none", **style})


def _highest(series: Sequence[Points], labels: Sequence[str]) -> float:
    return max(
        (own[label]["high"] or own[label]["value"] for own in series for label in labels if label in own), default=0
    )


def _dot(centre: complex, which: int, radius: float) -> str:
    return circle(centre, radius, fill=WHITE if which else COLOURS[0], stroke=COLOURS[which], stroke_width=1.5)


def _marks(
    plot: _Plot, series: Sequence[Points], gap: float, mark: Callable[[int, float, EstimateData], str]
) -> Iterator[str]:
    """Marks for every figure, with those of one label side by side, `gap` places apart."""
    for which, own in enumerate(series):
        for place, label in enumerate(plot.labels):
            if label in own:
                yield mark(which, place + gap * (which - (len(series) - 1) / 2), own[label])


def bar_chart(name: str, axis: str, labels: Sequence[str], series: Sequence[Points], size: complex) -> str:
    """Shares, as bars."""
    plot = _Plot(labels, _highest(series, labels), True, size)
    width = 0.8 / len(series)

    def bar(which: int, place: float, figure: EstimateData) -> str:
        top, foot = plot.at(place - width * 0.45, figure["value"]), plot.at(place + width * 0.45, 0)
        box = Box((top + foot) / 2, (foot - top) / 2)
        return rect(box, fill=WHITE if which else COLOURS[0], stroke=COLOURS[which], stroke_width=1.5)

    return plot.svg(name, axis, _marks(plot, series, width, bar))


def dot_chart(
    name: str, axis: str, labels: Sequence[str], series: Sequence[Points], size: complex, fair: float | None = None
) -> str:
    """Figures with their intervals as whiskers. With a `fair` share to draw across, they are shares."""
    plot = _Plot(labels, max(_highest(series, labels), fair or 0), fair is not None, size)
    fair_line = plot.across(fair, stroke=INK, stroke_dasharray="2 3") if fair else ""
    return plot.svg(name, axis, [fair_line, *_whiskers(plot, series)])


def target_chart(name: str, bands: Mapping[str, tuple[float, float]], series: Sequence[Points], is_share: bool) -> str:
    """Figures with their intervals, each over the band in which it should lie."""
    highest = max(_highest(series, list(bands)), *(high for _, high in bands.values()))
    plot = _Plot(list(bands), highest, is_share, HALF)

    def marks() -> Iterator[str]:
        for place, (low, high) in enumerate(bands.values()):
            top, foot = plot.at(place - 0.4, high), plot.at(place + 0.4, low)
            yield rect(Box((top + foot) / 2, (foot - top) / 2), fill=_TARGET, opacity=0.25)
        yield from _whiskers(plot, series, backwards=True)

    return plot.svg(name, "", marks())


def _whiskers(plot: _Plot, series: Sequence[Points], backwards: bool = False) -> Iterator[str]:
    def whisker(which: int, place: float, figure: EstimateData) -> str:
        ends = [plot.at(place, end) for end in (figure["low"], figure["high"]) if end is not None]
        line = _path(ends, stroke=COLOURS[which], stroke_width=2) if ends else ""
        return line + _dot(plot.at(place, figure["value"]), which, 3.5)

    return _marks(plot, series, min(0.36, 12 / plot.pitch) * (-1 if backwards else 1), whisker)


def line_chart(
    name: str, labels: Sequence[str], series: Sequence[Points], size: complex, highest: float, is_share: bool
) -> str:
    """Figures by round, with their intervals as a band. `highest` lets several charts share a scale."""
    plot = _Plot(labels, highest, is_share, size)

    def points(values: Iterable[tuple[int, float | None]]) -> list[complex]:
        return [plot.at(place, min(value, highest)) for place, value in values if value is not None]

    def marks() -> Iterator[str]:
        for which, own in reversed(list(enumerate(series))):
            figures = [(place, own[label]) for place, label in enumerate(labels) if label in own]
            lows = points((place, figure["low"]) for place, figure in figures)
            middles = points((place, figure["value"]) for place, figure in figures)
            highs = points((place, figure["high"]) for place, figure in figures)
            if lows:
                yield _path([*lows, *highs[::-1]], "Z", fill=COLOURS[which], opacity=0.18)
            if middles:
                yield _path(middles, stroke=COLOURS[which], stroke_width=2, stroke_dasharray="5 3" if which else None)
            yield from (_dot(point, which, 2) for point in middles)

    return plot.svg(name, "round", marks())
