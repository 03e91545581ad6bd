"""The top-level keys of a ruleset file, and how the tools treat each. Any other key is a setting.

A test holds this table against the schema, so a new kind of component starts here.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from enum import Flag, auto
from typing import Any, NamedTuple

from gridrules.source.located import Location, Map, Seq


class Trait(Flag):
    NONE = 0
    # It says which layers make up the ruleset, or what they are called, so no tool leaves it out.
    FRAME = auto()
    # It is text for people, and changes no game.
    PROSE = auto()
    # Layers merge it key by key; a list replaces whole.
    MERGED = auto()
    # It only lies there, and does nothing by itself.
    PASSIVE = auto()
    # Its keys become names that rules can use.
    GIVES_NAMES = auto()
    # Its entries are figures, which an inherited scenario may be given back.
    FIGURES = auto()
    # Mutation testing makes small mistakes in it.
    MUTATED = auto()
    # Its entries may have `slots`.
    HAS_SLOTS = auto()
    # Its keys are places on the map.
    PLACES = auto()
    # The rules sheet tells it under "The board", or under "Other pieces".
    BOARD = auto()
    PIECE = auto()


class Section(NamedTuple):
    """`title` heads it where a ruleset is described. `thing` is the type, in rules, of what its keys name.

    `names` has the ways within it that lead to names of things, each with their type. `*` stands for any key or item.
    """

    key: str
    traits: Trait = Trait.NONE
    title: str = ""
    thing: str = ""
    names: Mapping[str, str] = {}


_DATA = Trait.MERGED | Trait.PASSIVE
_FIGURES = _DATA | Trait.FIGURES | Trait.MUTATED
_CITIES = _DATA | Trait.BOARD | Trait.HAS_SLOTS | Trait.MUTATED
_PIECES = Trait.MERGED | Trait.PIECE | Trait.GIVES_NAMES

# In the order in which they are described.
SECTIONS = (
    Section("format", Trait.FRAME),
    Section("name", Trait.FRAME | Trait.PROSE),
    Section("about", Trait.FRAME | Trait.PROSE),
    Section("author", Trait.FRAME | Trait.PROSE),
    Section("version", Trait.FRAME | Trait.PROSE),
    Section("card_backs", Trait.FRAME | Trait.PROSE),
    Section("facts", Trait.FRAME | Trait.PROSE),
    Section("extends", Trait.FRAME),
    Section("players", Trait.FRAME),
    Section("modules", Trait.FRAME),
    Section("sections", Trait.FRAME),
    Section("when", Trait.FRAME),
    Section("renamed", Trait.FRAME),
    Section("exclude_modules"),
    Section("incompatible"),
    Section("needs"),
    Section("disable"),
    Section("known_flaws"),
    Section("waive", Trait.PROSE),
    Section("tables", Trait.GIVES_NAMES, "Tables"),
    Section("fuels", _FIGURES | Trait.GIVES_NAMES, "Fuels", thing="fuel", names={"": "fuel"}),
    Section(
        "fuel_markets",
        _FIGURES | Trait.GIVES_NAMES,
        "Fuel markets",
        thing="source",
        names={"": "source", "*/tracks": "fuel", "*/sells_supply": "fuel"},
    ),
    Section("plants", _FIGURES, "Plants", thing="plant", names={"": "plant", "*/fuel": "fuel"}),
    Section("slots", _DATA | Trait.BOARD | Trait.MUTATED, "Slots"),
    Section("city_groups", _CITIES | Trait.GIVES_NAMES, "City groups", names={"*/cities": "city"}),
    Section("cities", _CITIES | Trait.PLACES, "Cities", names={"": "city"}),
    Section("regions", _DATA | Trait.BOARD | Trait.PLACES, "Regions", names={"": "region"}),
    Section("attributes", _DATA | Trait.GIVES_NAMES, "Attributes and their defaults"),
    Section("routes", Trait.MERGED | Trait.BOARD | Trait.GIVES_NAMES, "Routes", thing="route", names={"": "route"}),
    Section("steps", Trait.MERGED),
    Section("round", Trait.MERGED, "The round and set-up"),
    Section("deal", Trait.MERGED),
    Section("setup", Trait.MERGED),
    Section("phases", Trait.MERGED, "Phases"),
    Section("actions", Trait.MERGED | Trait.MUTATED, "Actions"),
    Section("piles", _PIECES, "Piles", thing="pile", names={"": "pile"}),
    Section("cards", _PIECES, "Other cards", thing="plant", names={"": "plant"}),
    Section("counters", _FIGURES | _PIECES, "Counters", thing="counter", names={"": "counter"}),
    Section("owners", _PIECES, "Automatic owners", thing="player"),
    Section("rules", title="Rules"),
    Section("map", Trait.FRAME | Trait.MERGED | Trait.BOARD, "Map"),
)
SECTION_KEYS = frozenset(section.key for section in SECTIONS)
# The keys, inside a section's entries, that are there for people and change no game.
WORDING_KEYS = ("says", "colour")


def keys_with(trait: Trait) -> tuple[str, ...]:
    """The keys of the sections that have this trait, in the table's order."""
    return tuple(section.key for section in SECTIONS if trait in section.traits)


def route_to(section: Section, way: str) -> list[str]:
    """The keys that lead from the top of a layer along one of the section's `names`."""
    return [section.key, *filter(None, way.split("/"))]


def names_at(value: Any, route: Sequence[str], where: Location) -> Iterator[tuple[Any, Location]]:
    """What is written at the end of a route: a mapping's keys, a list's items, or the one value there."""
    if isinstance(value, Map):
        for key, inner in value.items():
            if not route:
                yield key, value.key_at(key)
            elif route[0] in ("*", key):
                yield from names_at(inner, route[1:], value.at(key))
    elif isinstance(value, Seq):
        for place, item in enumerate(value):
            if not route or route[0] in ("*", str(place)):
                yield from names_at(item, route[1:], value.at(place))
    elif not route:
        yield value, where


def without_wording(value: Any) -> Any:
    """A plain copy of some data, without the keys that are there only for people."""
    if isinstance(value, dict):
        return {key: without_wording(inner) for key, inner in value.items() if key not in WORDING_KEYS}
    return [without_wording(item) for item in value] if isinstance(value, list) else value
