"""All that is fixed for one ruleset and player count, as numbered tables, and the hooks into its rules."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Final, Literal, NamedTuple

from gridrules.language.compiled import Hook
from gridrules.maps.paths import Adjacency
from gridrules.maps.zones import ZoneFinder
from gridrules.model.hooks import Events, Guards, Overrides, Values

if TYPE_CHECKING:
    from gridrules.model.fleet import Fleet, Unit

# The three piles that the auction and the record format rely on; a ruleset may declare more.
MARKET: Final = 0
DECK: Final = 1
BOX: Final = 2
STANDARD_PILES = ("market", "deck", "box")
# Plants are numbered in the order that they sort in: by their printed numbers, unless one has a name. Cards that are
# not plants are numbered from here, so they sort last.
FIRST_SPECIAL_CARD: Final = 1000
# The route that a build takes unless it names another.
BY_PATH: Final = 0
SETUP = 0
SETUP_PHASE, OVER_PHASE = "setup", "over"


class Place(NamedTuple):
    """Where a card, a token or a house can be."""

    kind: Literal["player", "pile", "source", "supply", "plant", "city"]
    number: int = 0


SUPPLY = Place("supply")


class Card(NamedTuple):
    """What is printed on a plant or another card. `id` is what moves and records call it."""

    id: int | str
    number: int | None
    label: str
    name: str
    says: str

    def __str__(self) -> str:
        if self.number is None:
            return self.name or f"the card {self.id}"
        return f"{self.name} ({self.label})" if self.name else f"plant {self.label}"


class CounterKind(NamedTuple):
    """`key` is what rules and records call it. Without `tokens`, the supply never runs out."""

    key: str
    name: str
    plural: str
    says: str
    colour: str
    tokens: int | None
    # One for each space of its price track, cheapest first.
    prices: tuple[int, ...]

    def counted(self, count: int) -> str:
        return f"{count} {self.name if count == 1 else self.plural}"


class Slot(NamedTuple):
    price: int
    opening_step: int


@dataclass(frozen=True, slots=True)
class Track:
    """Where a source sells a fuel. Bit n of the track's state is a token on the space priced `prices[n]`."""

    number: int
    source: int
    fuel: int
    prices: tuple[int, ...]
    # A pool has one price and no spaces: it sells straight from the supply.
    is_pool: bool


class PrintedLink(NamedTuple):
    ends: tuple[int, int]
    cost: int


@dataclass(slots=True)
class LinkPrices:
    """What each link costs an owner, and the `basis`: those parts of the state from which that was worked out."""

    basis: Any
    links: Adjacency
    # By network, the cheapest connection to each city, once it has been needed.
    reach: dict[tuple[int, ...], list[int]] = field(default_factory=dict)


class Zone:
    """The regions in play, and the distances within them as far as they have been needed."""

    def __init__(self, finder: ZoneFinder, links: tuple[PrintedLink, ...], regions: tuple[int, ...]) -> None:
        self.regions = regions
        self.cities = finder.cities(regions)
        self.inside = frozenset(self.cities)
        self.link_numbers = tuple([number for number, link in enumerate(links) if self.inside.issuperset(link.ends)])
        self.links: Adjacency = [
            [(to, cost) for to, cost in ways if to in self.inside] if city in self.inside else []
            for city, ways in enumerate(finder.links)
        ]
        # By owner, the latest that were worked out in any game.
        self.link_prices: dict[int, LinkPrices] = {}
        self.distances: dict[int, list[int]] = {}


@dataclass(eq=False, slots=True)
class World:
    """Owners are numbered with the players first, by seat; the automatic ones follow."""

    players: int
    automatic_names: tuple[str, ...]
    # The players, and the automatic owners that compete with them.
    contenders: tuple[int, ...]
    steps: int
    # For each type of thing but `player`: what each is called, and the way back.
    names: dict[str, dict[int, Any]]
    things: dict[str, dict[Any, int]]
    plants: tuple[int, ...]
    cards: dict[int, Card]
    # For each copy of a card, the first one.
    kinds: dict[int, int]
    # The cards that only their holder sees.
    face_down: frozenset[int]
    burns: dict[int, int]
    powers: dict[int, int]
    plant_fuels: dict[int, tuple[int, ...]]
    # The same, but empty for a plant that takes any fuel.
    named_fuels: dict[int, tuple[int, ...]]
    sorted_piles: tuple[bool, ...]
    hidden_piles: tuple[bool, ...]
    tokens: tuple[int, ...]
    tracks: tuple[Track, ...]
    # Indexed by source, then fuel.
    track_at: tuple[tuple[Track | None, ...], ...]
    # Whether a buyer must name the source with `via`.
    named_sources: tuple[bool, ...]
    finder: ZoneFinder
    links: tuple[PrintedLink, ...]
    powering_phases: frozenset[int]
    slots: tuple[tuple[Slot, ...], ...]
    usual_slot_prices: tuple[int, ...]
    counters: tuple[CounterKind, ...] = ()
    # The markets that buy fuel, and sell none.
    buying_sources: frozenset[int] = frozenset()
    # The ruleset's own attributes, each a table by thing.
    attributes: list[dict[int, Any]] = field(default_factory=list)
    link_attributes: dict[str, dict[int, Any]] = field(default_factory=dict)

    value: Values = field(init=False)
    override: Overrides = field(init=False)
    guard: Guards = field(init=False)
    event: Events = field(init=False)
    # By catalogue name: what each value, and each guard in use, reads.
    hooks: dict[str, Hook] = field(default_factory=dict)
    guard_hooks: dict[str, Hook] = field(default_factory=dict)
    initial_variables: tuple[Any, ...] = ()
    # Whether the rules for links, and for what plants burn, power and store, are the same all game.
    fixed_links: bool = True
    fixed_fleets: bool = True
    # Whether the prices of links can be kept in the zone, and whether each owner needs their own.
    keeps_link_prices: bool = True
    link_prices_differ: bool = False
    # Whether any rule looks at the path of a build, and whether its price or its being allowed can depend on that.
    paths_matter: bool = False
    prices_read_path: bool = False
    # Whether any rule speaks of capacity, demand or lit cities; and whether one reads which are lit, or what is left.
    has_power_rules: bool = False
    lit_cities_matter: bool = False
    spare_power_matters: bool = False
    # Whether running one plant can change whether another may run.
    runs_affect_runs: bool = False
    # Whether a price, a limit or a purchase can depend on something hidden, so that views must work on a guess.
    secret_rules: bool = False
    # Whether its rules were compiled to report each one that fires. Only then does the log hold every effect.
    instrumented: bool = False

    # Caches, shared by all games.
    zones: dict[tuple[int, ...], Zone] = field(default_factory=dict)
    fleets: dict[Any, Fleet] = field(default_factory=dict)
    units: dict[int, Unit] = field(default_factory=dict)
    viewed_plants: dict[Any, Any] = field(default_factory=dict)

    seats: tuple[int, ...] = field(init=False)
    # The owners who buy and earn as players do: the contenders or, where players can play the others, everybody.
    traders: tuple[int, ...] = field(init=False)
    # Each link by its ends, in either order.
    link_at: dict[tuple[int, int], int] = field(init=False)
    fuels: tuple[int, ...] = field(init=False)
    sources: tuple[int, ...] = field(init=False)
    numbers: dict[int, int] = field(init=False)
    # Whether some plant is not simply called by its number; and for a number that several share, those plants.
    renamed: bool = field(init=False)
    twins: dict[Any, list[int]] = field(init=False)
    pile_places: tuple[Place, ...] = field(init=False)
    hidden_places: frozenset[Place] = field(init=False)
    # The names of the routes other than the path.
    routes: tuple[str, ...] = field(init=False)
    # For each fuel, the tracks that answer to each `via`; under None, those that need no name.
    sellers: list[dict[int | None, list[Track]]] = field(init=False)

    def __post_init__(self) -> None:
        self.seats, self.traders = tuple(range(self.players)), self.contenders
        self.link_at = {}
        for number, link in enumerate(self.links):
            one, other = link.ends
            self.link_at[one, other] = self.link_at[other, one] = number
        self.fuels = tuple(self.names["fuel"])
        self.sources = tuple(self.names["source"])
        self.numbers = {key: key if card.number is None else card.number for key, card in self.cards.items()}
        self.renamed = any(self.cards[plant].id != plant for plant in self.plants)
        self.twins = {}
        if self.renamed:
            for plant in self.plants:
                if (card := self.cards[plant]).label == str(card.number):
                    self.twins.setdefault(card.number, []).append(plant)
        self.pile_places = tuple(Place("pile", pile) for pile in self.names["pile"])
        self.hidden_places = frozenset(place for place in self.pile_places if self.hidden_piles[place.number])
        self.routes = tuple(name for route, name in self.names["route"].items() if route != BY_PATH)
        self.sellers = [{} for _ in self.fuels]
        for track in [track for track in self.tracks if track.source not in self.buying_sources]:
            via = track.source if self.named_sources[track.source] else None
            self.sellers[track.fuel].setdefault(via, []).append(track)

    def is_player(self, owner: int) -> bool:
        """Whether somebody decides for this owner. If not, it is automatic."""
        return owner < self.players

    def zone(self, regions: tuple[int, ...]) -> Zone:
        if regions not in self.zones:
            if len(self.zones) * len(self.slots) > 20_000:  # keeps memory flat on maps with many zones
                self.zones.clear()
            self.zones[regions] = Zone(self.finder, self.links, regions)
        return self.zones[regions]
