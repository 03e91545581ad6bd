"""What a picture of a board shows, as plain data. Cities, regions, fuels and owners go by name."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from gridrules.drawing.style import FULL_COLOUR, Look
from gridrules.maps.game_map import GameMap


@dataclass(frozen=True)
class SceneSlot:
    """A place for one house, which opens in `step`."""

    price: int
    step: int = 1


@dataclass(frozen=True)
class PriceSpace:
    """One price on a fuel track, with room for `capacity` tokens."""

    price: int
    capacity: int
    tokens: int = 0


@dataclass(frozen=True)
class SceneTrack:
    """One fuel's prices in one market. `colour` is `#rgb`, `#rrggbb` or a CSS name."""

    market: str
    fuel: str
    spaces: Sequence[PriceSpace]
    colour: str | None = None


@dataclass(frozen=True)
class ScenePool:
    """A heap of one fuel that sells at a fixed price."""

    name: str
    fuel: str
    price: int
    tokens: int = 0


@dataclass(frozen=True)
class ScenePlant:
    """A plant card, which burns any mix of `fuels`. One that is not `available` is drawn faint.

    `number` is its id, and `label` is what the card shows if that is something else.
    """

    number: int | str
    fuels: Sequence[str]
    burns: int
    powers: int
    available: bool = True
    note: str = ""
    label: str = ""
    name: str = ""


@dataclass(frozen=True)
class Owner:
    """Someone who has houses. `money` is None where it is secret or does not apply."""

    name: str
    plants: Sequence[ScenePlant] = ()
    fuel: Mapping[str, int] = field(default_factory=dict)
    cities: int = 0
    money: int | None = None
    held: Sequence[str] = ()  # the names of their cards that are not plants


@dataclass(frozen=True)
class Position:
    """The panel of a game in progress: it shows these and the scene's owners."""

    caption: str = ""
    market: Sequence[ScenePlant] = ()


@dataclass(frozen=True)
class Heat:
    """A figure from 0 to 1 for each city. `low` and `high` label the ends of the legend."""

    values: Mapping[str, float]
    caption: str = ""
    low: str = "0%"
    high: str = "100%"


@dataclass(frozen=True)
class PlayAids:
    """The tracks and card spaces of a board for real pieces. `milestones` are notes by number of cities."""

    order_places: int
    most_cities: int
    milestones: Mapping[int, Sequence[str]]
    current_market: int
    future_market: int


@dataclass(frozen=True)
class Scene:
    """Everything in one picture. Where the cities stand depends only on the map, the number of
    slots, the printed notes and the length of the link costs, so they keep still through a game."""

    title: str
    game_map: GameMap
    slots: Mapping[str, Sequence[SceneSlot]]
    notes: Mapping[str, Sequence[str]] = field(default_factory=dict)
    tracks: Sequence[SceneTrack] = ()
    pools: Sequence[ScenePool] = ()
    # The regions in play; the others are dimmed.
    zone: Collection[str] | None = None
    # Slots that open after this step are drawn shut.
    step: int | None = None
    # In seat order, which gives each a colour and a shape.
    owners: Sequence[Owner] = ()
    # For a city, the owner's name or None in each slot.
    houses: Mapping[str, Sequence[str | None]] = field(default_factory=dict)
    position: Position | None = None
    # The income for powering 0, 1, 2... cities.
    payments: Sequence[int] = ()
    heat: Heat | None = None
    # By (from, to), the costs that differ from the map's; None closes that direction.
    link_costs: Mapping[tuple[str, str], int | None] = field(default_factory=dict)
    # For real pieces: a token is then only a mark on the space where one starts.
    blank: bool = False
    show_tracks: bool = True
    # The title, the key, the payments and the position. A heat legend is always drawn.
    show_panels: bool = True
    # Those of the notes that hold all through a game, for which the layout leaves room.
    printed_notes: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # What each printed note means.
    legend: Mapping[str, str] = field(default_factory=dict)
    play_aids: PlayAids | None = None
    # Each city and place whose slot would be open by now, had a rule not shut it to every player.
    barred: Collection[tuple[str, int]] = ()
    # The links whose cost is only settled in play, which get an empty disc.
    blank_links: Collection[tuple[str, str]] = ()
    # By a link's cities, as the map lists them: who owns it, and what is written beside it.
    link_owners: Mapping[tuple[str, str], Sequence[str]] = field(default_factory=dict)
    link_notes: Mapping[tuple[str, str], Sequence[str]] = field(default_factory=dict)
    # Each city and place whose house is lit.
    lit: Collection[tuple[str, int]] = ()
    look: Look = FULL_COLOUR
    # The price tracks of counters. A track's `market` is their name in the plural, and its `fuel` that of one.
    counter_tracks: Sequence[SceneTrack] = ()
