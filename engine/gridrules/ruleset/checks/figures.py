"""Figures that look mistyped, or that can never apply."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from gridrules.ruleset.blame import Author
from gridrules.ruleset.checks.check import Check
from gridrules.ruleset.lookups import Figure
from gridrules.ruleset.program import Program
from gridrules.ruleset.sections import Trait, keys_with
from gridrules.ruleset.spans import span_text
from gridrules.source.allowed_warnings import warning
from gridrules.source.diagnostics import Diagnostic


def _falling_income(program: Program, author: Author) -> Iterator[Diagnostic]:
    payment = program.lookups["payment"]
    if "cities" not in payment.dimensions:
        return
    rows: dict[tuple[range, ...], list[tuple[range, Figure]]] = {}
    for (*others, cities), figure in payment.grid():
        if figure:
            rows.setdefault(tuple(others), []).append((cities, figure))
    for row in rows.values():
        for place, ((fewer, before), (more, after)) in enumerate(pairwise(row), 1):
            if after.value < before.value:
                values = [figure.value for _, figure in row]
                suspects = (before, after) if _kink(values, place - 1) > _kink(values, place) else (after, before)
                message = (
                    f"powering {span_text(more)} cities pays {after.value}, "
                    f"which is less than the {before.value} for {span_text(fewer)}"
                )
                where = author.first(*(figure.cell.where for figure in suspects))
                yield warning("falling-income", message, where, "check both figures")


def _kink(values: list[int], place: int) -> int:
    """How far a figure is out of line with those on either side."""
    return abs(2 * values[place] - values[max(place - 1, 0)] - values[min(place + 1, len(values) - 1)])


def _late_figures(program: Program, author: Author) -> Iterator[Diagnostic]:
    steps = program.world.steps
    for name, lookup in program.lookups.items():
        for figure in lookup.figures:
            if figure.covers.get("step", range(1)).start > steps and author.wrote(figure.cell.where):
                message = f"this figure of '{name}' is for step {figure.covers['step'].start}, which never comes"
                advice = f"the last step is {steps}; see `steps`"
                yield warning("unused", message, figure.cell.where, advice, names=(name,))


def _closed_slots(program: Program, author: Author) -> Iterator[Diagnostic]:
    if program.world.hooks["slot_open"].overridden:
        return
    data, steps = program.merged.data, program.world.steps
    holders = [data, *(entry for key in keys_with(Trait.HAS_SLOTS) for entry in data.get(key, {}).values())]
    for slot in (slot for holder in holders for slot in holder.get("slots", ())):
        if slot.get("step", 1) > steps:
            message = f"a slot opens in step {slot['step']}, but the last step is {steps}"
            where = author.first(slot.at("step"), author.key("steps"))
            yield warning("closed-slot", message, where, "change the `slots`, or the number of `steps`")


CHECKS = (
    Check(_falling_income, ("payment",)),
    Check(_late_figures, ("steps",)),
    Check(_closed_slots, ("steps", "slots", "slot_open")),
)
