"""A table cut into cases, so that it can be shown, compared, changed and written back."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from typing import Any

from gridrules.ruleset.lookups import Figure, Lookup, span_label
from gridrules.ruleset.tables import IMPLICIT

# A thing's name, or a stretch of numbers within which no figure changes.
Point = str | range
# One point on each axis of a grid.
Case = tuple[Point, ...]


@dataclass(frozen=True)
class TableGrid:
    """`axes` has the points of each dimension. Things go by name, so one grid serves several rulesets."""

    axes: Mapping[str, Sequence[Point]]

    @classmethod
    def over(cls, lookups: Sequence[Lookup], dimensions: Iterable[str] | None = None) -> TableGrid:
        """Cut wherever any of the lookups changes.

        `dimensions` may include `players`. By default they are all that the figures vary by at one player count.
        """
        if dimensions is None:
            used = dict.fromkeys(dimension for lookup in lookups for dimension in lookup.dimensions)
            dimensions = sorted(used, key=lambda dimension: dimension in IMPLICIT)
        return cls({dimension: _points(lookups, dimension) for dimension in dimensions})

    def without(self, dimension: str) -> TableGrid:
        return TableGrid({name: points for name, points in self.axes.items() if name != dimension})

    def cases(self) -> Iterator[Case]:
        return product(*self.axes.values())

    def labels(self, case: Case) -> tuple[str, ...]:
        """The keys that lead to a case, or to the start of one, as an author writes them."""
        return tuple(map(point_label, self.axes, case))

    def position(self, lookup: Lookup, case: Case) -> dict[str, int] | None:
        """A case in the lookup's own numbers. None if its ruleset has no such thing, step or player count."""
        at = {}
        for dimension, point in zip(self.axes, case, strict=True):
            number = point.start if isinstance(point, range) else lookup.numbers(dimension).get(point)
            if number is None:
                return None
            at[dimension] = number
        if at.get("step", 1) > lookup.world.steps or at.get("players", lookup.players) != lookup.players:
            return None
        return at

    def read(self, *lookups: Lookup) -> dict[Case, Figure]:
        """The figure in force in each case that has one. Give several lookups if `players` is an axis."""
        found = {}
        for case, lookup in product(self.cases(), lookups):
            at = self.position(lookup, case)
            if at is not None and (figure := lookup.figure_at(at)):
                found[case] = figure
        return found

    def as_yaml(self, values: Mapping[Case, Any], start: Case = ()) -> Any:
        """The values of the cases that begin with `start`, under as few keys as will do; `{}` if there are none."""
        if len(start) == len(self.axes):
            return values.get(start, {})
        dimension = list(self.axes)[len(start)]
        branches = {point: self.as_yaml(values, (*start, point)) for point in self.axes[dimension]}
        first, *others = branches.values()
        if all(other == first for other in others):
            return first
        if dimension == "players":
            branches = _with_neighbours_joined(branches)
        return {point_label(dimension, point): branch for point, branch in branches.items() if branch != {}}


def point_label(dimension: str, point: Point) -> str:
    return span_label(dimension, point) if isinstance(point, range) else point


def _points(lookups: Sequence[Lookup], dimension: str) -> Sequence[Point]:
    if dimension == "players":
        return [range(count, count + 1) for count in sorted({lookup.players for lookup in lookups})]
    if dimension in lookups[0].world.names:
        names = (lookup.label(dimension, span) for lookup in lookups for span in lookup.spans(dimension))
        return list(dict.fromkeys(names))
    edges = {edge for lookup in lookups for span in lookup.spans(dimension) for edge in (span.start, span.stop)}
    return [range(start, stop) for start, stop in pairwise(sorted(edges))]


def _with_neighbours_joined(branches: Mapping[Point, Any]) -> dict[Point, Any]:
    """Stretches of numbers that touch, and have the same value, become one."""
    joined: dict[Point, Any] = {}
    for span, branch in branches.items():
        last = next(reversed(joined), None)
        if isinstance(last, range) and isinstance(span, range) and last.stop == span.start and joined[last] == branch:
            joined[range(last.start, span.stop)] = joined.pop(last)
        else:
            joined[span] = branch
    return joined
