"""Why an inherited scenario fails: found by running it with its own figures, and with some changes left out."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from gridrules.conformance.file_cache import map_of, parts_of
from gridrules.conformance.inheritance.changes import Change, changes_in, stack_without, with_needs, with_users
from gridrules.conformance.inheritance.inherited_figures import on_map, with_components_of, with_tables_of
from gridrules.game.inspection import program_for, stack_of, with_programs
from gridrules.game.ruleset import Ruleset
from gridrules.maps.game_map import GameMap
from gridrules.ruleset.layers import Layer
from gridrules.ruleset.merging import Merged, merge
from gridrules.ruleset.parts import layers_for
from gridrules.ruleset.program import compile_program
from gridrules.ruleset.quoted_figures import with_figures
from gridrules.source.diagnostics import RulesetError
from gridrules.source.located import NOWHERE, Location

Holds = Callable[[Ruleset], bool]


class Cause(NamedTuple):
    """Why a scenario fails. `name` is what an author calls it by; `title` is the subject of a sentence about it."""

    name: str
    title: str
    says: str = ""
    where: Location = NOWHERE
    supersedes: bool = False
    is_authors: bool = False


UNEXPLAINED = Cause("other", "the map, the edition or a fault that was there before")


class Variants:
    """A ruleset at one player count, with the figures that it had before the `later` layers, and parts left out."""

    def __init__(self, ruleset: Ruleset, players: int, later: tuple[Layer, ...], game_map: GameMap | None) -> None:
        self._ruleset, self._players, self._later, self._map = ruleset, players, later, game_map
        # What cannot stand on the other map, and is left out of every variant.
        self.left_out: frozenset[Change] = frozenset()
        self._original = self._merged(0)
        self._made: dict[object, Ruleset | None] = {}

    def _merged(self, layers: int, dropped: Collection[Change] = ()) -> Merged:
        stack = stack_without(stack_of(self._ruleset), self._later[layers:], self.left_out.union(dropped))
        return merge(stack, self._players)

    @cached_property
    def portable(self) -> Variants:
        """The same, less the changes that do not compile on the other map, such as a rule that names a city."""
        portable = Variants(self._ruleset, self._players, self._later, self._map)
        parts = [part.data for part in parts_of(self._ruleset, self._players) if part.layer in self._later]
        changes = sorted(changes_in(parts, self._original.data), key=lambda change: change.where)
        while self._map:
            try:
                compile_program(on_map(portable._merged(len(self._later)), self._map))
                break
            except RulesetError as failure:
                at_fault = filter(None, (_change_around(problem.where, changes) for problem in failure.diagnostics))
                if not (more := with_users(at_fault, changes) - portable.left_out):
                    break
                portable.left_out |= more
        return portable

    def variant(self, layers: int | None = None, dropped: Collection[Change] = ()) -> Ruleset | None:
        """The ruleset with only so many of the later layers, less those changes. None if that is not valid."""
        key = len(self._later) if layers is None else layers, frozenset(dropped)
        if key not in self._made:
            self._made[key] = self._compiled(*key)
        return self._made[key]

    def _compiled(self, layers: int, dropped: Collection[Change]) -> Ruleset | None:
        try:
            merged = self._merged(layers, dropped)
            if self._map:
                merged = on_map(merged, self._map)
            old_tables = with_tables_of(merged, self._original)
            old_figures = with_components_of(old_tables, self._original)
        except RulesetError:
            return None
        # Rules may rely on the new components, or even on the new figures.
        for candidate in (old_figures, old_tables, merged):
            with suppress(RulesetError):
                if _what_counts(candidate) == _what_counts(program_for(self._ruleset, self._players).merged):
                    return self._ruleset
                return with_programs(self._ruleset, [compile_program(candidate)])
        return None

    def cause(self, holds: Holds, *, precise: bool) -> Cause:
        """Blame the layer after the last one under which the scenario holds."""
        for layers in range(len(self._later), 0, -1):
            if (before := self.variant(layers - 1)) and holds(before):
                return self._cause_within(layers, holds, precise)
        return UNEXPLAINED

    def _cause_within(self, layers: int, holds: Holds, precise: bool) -> Cause:
        layer = self._later[layers - 1]
        parts = [part.data for part in parts_of(self._ruleset, self._players) if part.layer is layer]
        changes = list(changes_in(parts, self._merged(layers - 1).data))
        removals = [change for change in changes if change.kind == "removal"]
        additions = [change for change in changes if change.kind == "addition"]

        def holds_without(dropped: Iterable[Change]) -> bool | None:
            variant = self.variant(layers, with_users(dropped, changes))
            return holds(variant) if variant else None

        def breaks_alone(kept: Iterable[Change]) -> bool:
            return holds_without({*removals, *additions} - with_needs(kept, changes)) is False

        superseded = bool(removals and holds_without(removals))
        if not superseded:
            # An addition is to blame if all is well without it, even where an inherited rule was taken away too.
            for addition in sorted(additions, key=lambda change: len(with_users([change], changes))):
                if holds_without([addition]) and with_users([addition], changes).isdisjoint(removals):
                    return self._blaming(addition, layer)
        if superseded or (removals and breaks_alone(removals)):
            culprits = (removal for removal in removals if len(removals) == 1 or (precise and breaks_alone([removal])))
            return _superseding(next(culprits, None), layer)
        if culprit := next((addition for addition in additions if breaks_alone([addition])), None):
            return self._blaming(culprit, layer)
        return Cause(layer.id, f"the ruleset `{layer.id}` as a whole", "", Location(str(layer.path)))

    def _blaming(self, change: Change, layer: Layer) -> Cause:
        whose = f"{layer.id}'s" if layer.is_built_in else "your"
        title = " ".join(filter(None, [whose, change.noun, f"`{change.name}`"]))
        says = with_figures(change.says, program_for(self._ruleset, self._players).merged.tables)
        return Cause(change.name, title, says, change.where, is_authors=not layer.is_built_in)


def _change_around(where: Location, changes: list[Change]) -> Change | None:
    """The last of the sorted changes that starts before this place, in its file."""
    return next(
        (change for change in reversed(changes) if change.where.file == where.file and change.where <= where), None
    )


def _what_counts(merged: Merged) -> object:
    return merged.data, merged.tables, merged.rules, id(merged.game_map)


def _superseding(change: Change | None, layer: Layer) -> Cause:
    if change is None:
        return Cause(layer.id, f"{layer.id} takes away rules that it relies on", supersedes=True)
    verb = "replaces" if change.says else "takes away"
    return Cause(change.name, f"{layer.id} {verb} the {change.noun} `{change.name}`", "", change.where, supersedes=True)


def variants_for(ruleset: Ruleset, home: Ruleset, players: int, *, on_home_map: bool = False) -> Variants:
    """The variants for a scenario that was written for `home`. Its layers and the edition's are not in question."""
    stack = stack_of(ruleset)
    edition = replace(stack, chain=[layer for layer in stack.chain if layer.is_base_or_edition], added_modules=[])
    settled = {layer.absolute_path for known in (edition, stack_of(home)) for layer in layers_for(known, players)}
    later = tuple(layer for layer in layers_for(stack, players) if layer.absolute_path not in settled)
    return _variants(ruleset, players, later, home if on_home_map else None)


@lru_cache(maxsize=16)
def _variants(ruleset: Ruleset, players: int, later: tuple[Layer, ...], map_from: Ruleset | None) -> Variants:
    return Variants(ruleset, players, later, map_of(map_from, players) if map_from else None)
