"""The names that a variant has changed, so that a comparison does not take one thing for two."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from gridrules.describe.items import programs_of
from gridrules.game.inspection import stack_of
from gridrules.game.ruleset import Ruleset
from gridrules.ruleset.former_names import RENAMED_KEYS
from gridrules.ruleset.layers import Layer
from gridrules.ruleset.program import Program
from gridrules.source.located import NOWHERE, Map


class NewName(NamedTuple):
    kind: str
    old: str
    new: str


def new_names(parent: Mapping[int, Program], variant: Mapping[int, Program]) -> list[NewName]:
    """Each renaming that the variant has and its parent lacks."""
    inherited = {(name.kind, name.old) for name in _renamings(parent.values())}
    return [name for name in _renamings(variant.values()) if (name.kind, name.old) not in inherited]


def _renamings(programs: Iterable[Program]) -> list[NewName]:
    found = (
        NewName(kind, old, new)
        for program in programs
        for kind, names in program.merged.aliases.items()
        for old, new in names.items()
        if new in program.world.things[kind]
    )
    return list(dict.fromkeys(found))


def under_new_names(parent: Ruleset, names: Iterable[NewName]) -> Ruleset:
    """The same game, with those of the names that fit it."""
    worlds = [program.world for program in programs_of(parent, partial=True).values()]
    data = Map()
    for kind, old, new in names:
        if all(old in world.things[kind] and new not in world.things[kind] for world in worlds):
            entries = data.setdefault("renamed", Map()).setdefault(RENAMED_KEYS[kind], Map())
            entries.put(old, new, NOWHERE, NOWHERE)
    if not data:
        return parent
    stack = stack_of(parent)
    return Ruleset(replace(stack, added_modules=[*stack.added_modules, Layer("new names", "", Path(), Path(), data)]))
