"""What an inherited layer says of a city or a region that the author's map does not have."""

from __future__ import annotations

from collections.abc import Iterator

from gridrules.ruleset.blame import Author
from gridrules.ruleset.checks.check import Check
from gridrules.ruleset.former_names import RENAMED_KEYS
from gridrules.ruleset.merging import Merged
from gridrules.ruleset.program import Program
from gridrules.ruleset.sections import SECTIONS, names_at, route_to
from gridrules.source.allowed_warnings import warning
from gridrules.source.diagnostics import Diagnostic
from gridrules.source.fixes import Fix, Put
from gridrules.source.wording import in_words, plural


def _lost_places(program: Program, author: Author) -> Iterator[Diagnostic]:
    merged, where = program.merged, author.key("map")
    if where is None:
        return
    for kind in ("city", "region"):
        lost = [name for name in _named(merged, kind) if name not in program.world.things[kind]]
        if not lost:
            continue
        listed = in_words([f"'{name}'" for name in lost], most=5)
        things = plural(len(lost), kind, RENAMED_KEYS[kind])
        message = f"what the inherited rules say of the {things} {listed} is lost, because this map has no such {kind}"
        advice = f"if it has another name now, add `renamed: {{{RENAMED_KEYS[kind]}: {{{lost[0]}: NEW}}}}`"
        fixes = tuple(_renamings(merged, kind, lost[0], where.file))
        yield warning("lost-place", message, where, advice, names=tuple(lost), kind=kind, fixes=fixes)


def _named(merged: Merged, kind: str) -> list[str]:
    routes = [route_to(section, way) for section in SECTIONS for way, named in section.names.items() if named == kind]
    found = (name for route in routes for name, _ in names_at(merged.data, route, merged.data.where))
    return list(dict.fromkeys(map(str, found)))


def _renamings(merged: Merged, kind: str, lost: str, file: str) -> Iterator[Fix]:
    """A fix for each place that only the author's map has, if there are few."""
    *earlier, _ = merged.written_maps
    old = {place.name for game_map in earlier for place in (game_map.cities if kind == "city" else game_map.regions)}
    places = merged.game_map.cities if kind == "city" else merged.game_map.regions
    new = [place.name for place in places if place.name not in (*old, *merged.aliases.get(kind, {}).values())]
    if len(new) <= 3:
        for name in new:
            yield Fix(f"{lost} is called {name} now", (Put(file, ("renamed", RENAMED_KEYS[kind], lost), name),))


CHECKS = (Check(_lost_places, relies_on=("map", "renamed")),)
