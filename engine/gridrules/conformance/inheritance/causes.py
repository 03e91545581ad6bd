"""Why an inherited scenario fails: found by running it with its own figures, and with some changes left out."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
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
from gridrules.source.diagnostics import RulesetError
from gridrules.source.located import NOWHERE, Location

Holds = Callable[[Ruleset], bool]


class Cause(NamedTuple):
    """`name` is what an author calls it by, and `title` is the subject of a sentence about it."""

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
        self._original = self._merged(0)
        self._made: dict[object, Ruleset | None] = {}

    def _merged(self, layers: int, dropped: Collection[Change] = ()) -> Merged:
        return merge(stack_without(stack_of(self._ruleset), self._later[layers:], dropped), self._players)

    def variant(self, layers: int | None = None, dropped: Collection[Change] = ()) -> Ruleset | None:
        """With only so many of the later layers, less those changes. None if that is no valid ruleset."""
        key = len(self._later) if layers is None else layers, frozenset(dropped)
        if key not in self._made:
            self._made[key] = next(self._compiled(*key), None)
        return self._made[key]

    def _compiled(self, layers: int, dropped: Collection[Change]) -> Iterator[Ruleset]:
        with suppress(RulesetError):
            merged = self._merged(layers, dropped)
            merged = on_map(merged, self._map) if self._map else merged
            tables = with_tables_of(merged, self._original)
            # Rules may rely on the new components, or even on the new figures.
            for each in (with_components_of(tables, self._original), tables, merged):
                with suppress(RulesetError):
                    actual = program_for(self._ruleset, self._players)
                    same = _what_counts(each) == _what_counts(actual.merged)
                    yield with_programs(self._ruleset, [actual if same else compile_program(each)])

    def cause(self, holds: Holds, *, precise: bool) -> Cause:
        """Blames the layer after the last one under which the scenario holds."""
        for layers in range(len(self._later), 0, -1):
            if (before := self.variant(layers - 1)) and holds(before):
                return self._cause_within(layers, holds, precise)
        return UNEXPLAINED

    def _cause_within(self, layers: int, holds: Holds, precise: bool) -> Cause:
        layer = self._later[layers - 1]
        parts = [part.data for part in parts_of(self._ruleset, self._players) if part.layer is layer]
        changes = list(changes_in(parts, self._merged(layers - 1).data))
        removals, additions = ([each for each in changes if each.kind == kind] for kind in ("removal", "addition"))

        def verdict(dropped: Iterable[Change]) -> bool | None:
            variant = self.variant(layers, with_users(dropped, changes))
            return holds(variant) if variant else None

        def breaks(kept: Iterable[Change]) -> bool:
            return verdict({*removals, *additions} - with_needs(kept, changes)) is False

        mended = bool(removals and verdict(removals))
        # An addition is to blame if all is well without it, even where an inherited rule was taken away too.
        for change in () if mended else sorted(additions, key=lambda each: len(with_users([each], changes))):
            if verdict([change]) and not with_users([change], changes).intersection(removals):
                return _blaming(change, layer)
        if mended or (removals and breaks(removals)):
            named = (each for each in removals if len(removals) == 1 or (precise and breaks([each])))
            return _superseding(next(named, None), layer)
        if alone := next((each for each in additions if breaks([each])), None):
            return _blaming(alone, layer)
        return Cause(layer.id, f"the ruleset `{layer.id}` as a whole", "", Location(str(layer.path)))


def _what_counts(merged: Merged) -> object:
    return merged.data, merged.tables, merged.rules, id(merged.game_map)


def _blaming(change: Change, layer: Layer) -> Cause:
    title = " ".join(filter(None, [f"{layer.id}'s" if layer.group else "your", change.noun, f"`{change.name}`"]))
    return Cause(change.name, title, change.says, change.where, is_authors=not layer.group)


def _superseding(change: Change | None, layer: Layer) -> Cause:
    if change is None:
        return Cause(layer.id, f"{layer.id} takes away rules that it relies on", supersedes=True)
    verb = "replaces" if change.says else "takes away"
    return Cause(change.name, f"{layer.id} {verb} the {change.noun} `{change.name}`", "", change.where, True)


def variants_for(ruleset: Ruleset, home: Ruleset, players: int, *, on_home_map: bool = False) -> Variants:
    """`home` is the ruleset that the scenario was written for; its layers and the edition's are not in question."""
    stack = stack_of(ruleset)
    edition = replace(
        stack, chain=[each for each in stack.chain if each.group in ("base", "editions")], added_modules=[]
    )
    settled = frozenset(each.absolute_path for one in (edition, stack_of(home)) for each in layers_for(one, players))
    later = tuple(each.absolute_path for each in layers_for(stack, players) if each.absolute_path not in settled)
    return _variants(ruleset, players, later, home if on_home_map else None)


@lru_cache(maxsize=16)
def _variants(ruleset: Ruleset, players: int, later: tuple[Path, ...], map_from: Ruleset | None) -> Variants:
    layers = tuple(each for each in layers_for(stack_of(ruleset), players) if each.absolute_path in later)
    return Variants(ruleset, players, layers, map_of(map_from, players) if map_from else None)
