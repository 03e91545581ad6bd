"""A map as plain, immutable facts."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from gridrules.source.diagnostics import Diagnostic
from gridrules.source.located import NOWHERE, Location
from gridrules.source.notebook import Pictured

Attribute = bool | int | str
LINK_JOINER = " - "


@dataclass(frozen=True)
class Region:
    name: str
    attributes: Mapping[str, Attribute] = field(default_factory=dict)
    where: Location = field(default=NOWHERE, compare=False)


class CitySlot(NamedTuple):
    price: int | None  # None if it is closed
    step: int | None = None  # None to open with the usual slot in its place


@dataclass(frozen=True)
class City:
    """`lat` and `lon` are degrees; `x` and `y` are any flat units, y downwards. Either pair is optional."""

    name: str
    region: str | None = None
    lat: float | None = None
    lon: float | None = None
    x: float | None = None
    y: float | None = None
    attributes: Mapping[str, Attribute] = field(default_factory=dict)
    where: Location = field(default=NOWHERE, compare=False)
    slots: tuple[CitySlot, ...] = field(default=(), repr=False)  # none for the ruleset's usual ones


@dataclass(frozen=True)
class Link:
    """A connection that works both ways."""

    a: str
    b: str
    cost: int
    where: Location = field(default=NOWHERE, compare=False)
    attributes: Mapping[str, Attribute] = field(default_factory=dict, hash=False, repr=False)


def link_name(a: str, b: str) -> str:
    """What rules, moves and records call the link between two cities. They may name it from either end."""
    return f"{a}{LINK_JOINER}{b}"


@dataclass(frozen=True)
class Ridge:
    """Mountains along a line of (lat, lon) or (x, y). The links that cross it already have `cost` in their own."""

    through: tuple[tuple[float, float], ...]
    cost: int = 0
    name: str = ""


@dataclass(frozen=True)
class Drawing:
    """The author's wishes for the printed board, which never affect play. Files are opened only to draw it."""

    outline: str = ""  # `real`, `invented` or a file's name
    countries: tuple[str, ...] = ()
    background: str = ""
    covers: tuple[float, ...] = ()  # the background's left, top, right and bottom, in the cities' units
    size: tuple[float, ...] = ()  # width and height in centimetres
    orientation: str = ""
    turn: float | None = None  # degrees clockwise
    places: Mapping[str, Location] = field(default_factory=dict, compare=False)  # where each was written
    ridges: tuple[Ridge, ...] = ()


@dataclass(frozen=True)
class GameMap(Pictured):
    """Cities and links. Either every city has a region or none has."""

    name: str
    regions: tuple[Region, ...] = ()
    cities: tuple[City, ...] = ()
    links: tuple[Link, ...] = ()
    credit: str = ""
    files: tuple[str, ...] = field(default=(), compare=False)
    where: Location = field(default=NOWHERE, compare=False)
    drawing: Drawing = field(default=Drawing(), repr=False)
    notes: tuple[Diagnostic, ...] = field(default=(), compare=False, repr=False)  # from reading its spreadsheets
