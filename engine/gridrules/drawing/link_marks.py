"""What a board shows of links and power besides costs and houses: owners, attributes, variables and lit houses."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from gridrules.game.inspection import program_of
from gridrules.game.view import View
from gridrules.language.types import Type
from gridrules.ruleset.program import Program

# A link's two cities, as the map lists them.
Ends = tuple[str, str]


def link_attributes(program: Program) -> dict[Ends, dict[str, Any]]:
    """Those of each link's attributes that some rule reads."""
    read = {entry.name for entry in program.compiled.mentioned if entry.owner == Type("link")}
    return {
        (link.a, link.b): {name: value for name, value in link.attributes.items() if name in read}
        for link in program.merged.game_map.links
    }


def link_variables(view: View) -> tuple[dict[Ends, list[str]], dict[Ends, dict[str, Any]]]:
    """By link: the players whom its variables name; and the values of the others, with any that name the link."""
    program, seen = program_of(view), view.variables
    links, numbers = program.merged.game_map.links, program.world.things["link"]
    owners: dict[Ends, list[str]] = defaultdict(list)
    values: dict[Ends, dict[str, Any]] = defaultdict(dict)

    def ends(name: str) -> Ends:
        return links[numbers[name]].a, links[numbers[name]].b

    for key, variable in program.variables.items():
        if variable.owner == Type("link"):
            for link, value in seen.get(key, {}).items():
                if variable.type.name == "player":
                    owners[ends(link)] += _as_list(value)
                else:
                    values[ends(link)][variable.entry.name] = value
        elif variable.owner is None and variable.type.name == "link":
            for link in _as_list(seen.get(key)):
                values[ends(link)][variable.entry.name] = True
    return dict(owners), dict(values)


def _as_list(value: Any) -> list[Any]:
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


def lit_houses(view: View) -> Iterator[tuple[str, int]]:
    """The city and slot of each house that is lit, where it matters which are."""
    world = program_of(view).world
    if world.lit_cities_matter:
        houses = view.houses
        for owner in (*view.players, *world.automatic_names):
            yield from ((city, houses[city].index(owner)) for city in view.lit_cities(owner) if owner in houses[city])
