"""A position. Everything in it is plain data, and what lies inside its short lists is never changed in place.

Throughout the engine, and in the code that rules compile to, a State is called `s`. Owners, cards, fuels and cities are
numbers here; `world` has their names.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from gridrules.language.runtime import MAX_WORK
from gridrules.model.world import BOX, SETUP, Place, World, Zone

if TYPE_CHECKING:
    from gridrules.model.effects import Effect

# A record's `deal`, which dictates outcomes instead of chance.
Script = Mapping[str, Any]
# See `secrecy`.
Secrets = frozenset[tuple[str, int]]
NO_SECRETS: Final[Secrets] = frozenset()


class ChanceOutcome(NamedTuple):
    """One shuffle or pick. `stream` is the key of a record's `deal` that keeps it, and `kind` the type of `things`."""

    stream: str
    kind: str
    things: tuple[Any, ...]


class QueuedQuestion(NamedTuple):
    """`number` is its place among the compiled questions, and `captured` has the rule's locals when it asked."""

    number: int
    asked: int
    captured: tuple[Any, ...]
    secrets: Secrets


class QueuedSale(NamedTuple):
    """A sale out of turn: to `buyer` at `price`, or without a buyer, an auction among `bidders` from that price."""

    card: int
    price: int
    buyer: int | None
    bidders: tuple[int, ...]
    secrets: Secrets


# What rules have left to be dealt with once their event is over, each with the secrets that they read on the way.
Queue = tuple[QueuedQuestion | QueuedSale, ...]


class Interruption(NamedTuple):
    """The fields of the state that a sale out of turn has set aside, and whether that sale is an auction."""

    by_auction: bool
    pc: int
    stage: str
    decision: str
    turn: int
    questions: Queue
    lot: int | None
    bid: int
    leader: int | None
    rivals: tuple[int, ...]
    offerer: int | None
    sold: int | None


@dataclass(slots=True, eq=False, repr=False)
class State:
    world: World
    # The owners: the players by seat, then the automatic ones.
    names: tuple[str, ...]
    zone: Zone
    order: tuple[int, ...]
    seed: int
    script: Script

    # By owner. A hand holds the cards that are not plants.
    money: list[int]
    plants: list[tuple[int, ...]]
    hands: tuple[tuple[int, ...], ...]
    fuel: list[tuple[int, ...]]
    cities: list[tuple[int, ...]]
    # The cheapest connection from each owner's network to each city, once it has been needed.
    reach: list[list[int] | None]

    piles: list[tuple[int, ...]]
    # For each `Track`, a bit for each space that holds a token.
    tracks: list[int]
    supply: list[int]
    # For each city, who is on each of its slots.
    houses: list[tuple[int | None, ...]]
    variables: list[Any]
    # Each card that is attached to a plant, with that plant.
    attached: tuple[tuple[int, int], ...] = ()
    # By kind and place, how many counters are out of the supply.
    counters: dict[tuple[int, Place], int] = field(default_factory=dict)
    # The plant market as of the last `market_changed`.
    market_noted: tuple[int, ...] = ()

    dealing: bool = True
    round: int = 1
    step: int = 1
    phase: int = SETUP
    # The program counter: which of `Machine.steps` is next. If that is a phase, `stage` is where it resumes.
    pc: int = 0
    stage: str = ""
    # The verb that `turn` must decide on; empty while there is automatic work to do.
    decision: str = ""
    turn: int = 0
    # While an automatic owner must decide, the player who does so for it.
    proxy: int | None = None
    # Who has yet to finish this phase, next first.
    waiting: tuple[int, ...] = ()
    # These go before `decision`. Whenever a player is to move, the first is a question and not a sale.
    questions: Queue = ()
    # One for each sale out of turn that is under way, innermost last.
    suspended: tuple[Interruption, ...] = ()

    # The card under the hammer, the highest bid, who made it, and who may still answer it, next first.
    lot: int | None = None
    bid: int = 0
    leader: int | None = None
    rivals: tuple[int, ...] = ()
    # Who used their turn to start the auction; and the card just sold, while its buyer scraps and dumps.
    offerer: int | None = None
    sold: int | None = None

    # The cities on the path of the build that is being priced or made, or else of the latest. Kept if a rule looks.
    path: tuple[int, ...] = ()

    # The plants that have run in this phase, and by owner, the output of those runs.
    ran: tuple[int, ...] = ()
    power_made: dict[int, int] = field(default_factory=dict)
    # By owner, if rules speak of power: the cities that they lit when last paid, and the capacity that was left.
    # While an owner is still powering, `lit` has the cities that they have asked to be lit first.
    lit: dict[int, tuple[int, ...]] = field(default_factory=dict)
    spare_power: dict[int, int] = field(default_factory=dict)
    # Likewise: how many cities they have been paid for in this phase, unless they have run a plant since.
    paid_for: dict[int, int] = field(default_factory=dict)
    # By owner, the secrets from which those figures and their `power_made` were worked out.
    power_secrets: dict[int, Secrets] = field(default_factory=dict)

    outcomes: tuple[ChanceOutcome, ...] = ()
    # What players know of hidden piles, oldest first: cards shuffled together, and single cards seen going in.
    shuffle_history: tuple[tuple[int, ...] | int, ...] = ()

    # How many more steps the rules may take for this move.
    work: int = MAX_WORK
    # The effect log, if anybody listens; the rule whose handler is running; and the secrets that it has read.
    log: list[Effect] | None = None
    rule: str | None = None
    secrets_read: Secrets = NO_SECRETS
    # While a view runs a query: every secret that it has read, here or on a copy.
    query_read: set[tuple[str, int]] | None = None
    in_link_cost: bool = False
    # While `can_power` asks which plants may run: by owner, what it would be if all might, once that has been needed.
    unguarded_power: dict[int, int] | None = None
    # False on a guess that prices a move which is known to be legal, whatever its own guards would say.
    heeds_guards: bool = True

    @staticmethod
    def blank(world: World, players: Sequence[str], seed: int = 0, script: Script | None = None) -> State:
        """The state before the deal, with every card in the box and every token in the supply."""
        names = (*players, *world.automatic_names)
        no_fuel = (0,) * len(world.tokens)
        piles: list[tuple[int, ...]] = [()] * len(world.sorted_piles)
        piles[BOX] = tuple(sorted(world.names["plant"]))
        return State(
            world=world,
            names=names,
            zone=world.zone(tuple(range(len(world.finder.regions)))),
            order=world.contenders,
            seed=seed,
            script=script or {},
            money=[0] * len(names),
            plants=[()] * len(names),
            hands=((),) * len(names),
            fuel=[no_fuel for _ in names],
            cities=[()] * len(names),
            reach=[None] * len(names),
            piles=piles,
            tracks=[0] * len(world.tracks),
            supply=list(world.tokens),
            houses=[(None,) * len(slots) for slots in world.slots],
            variables=list(world.initial_variables),
        )

    def copy(self) -> State:
        """A state that can change apart from this one. It reports to no log, and no rule is running in it."""
        new = State(*_values_of(self))
        new.money, new.plants, new.fuel = self.money[:], self.plants[:], self.fuel[:]
        new.cities, new.reach, new.houses = self.cities[:], self.reach[:], self.houses[:]
        new.piles, new.tracks, new.supply = self.piles[:], self.tracks[:], self.supply[:]
        new.variables = self.variables[:]
        new.log, new.rule, new.secrets_read, new.in_link_cost = None, None, NO_SECRETS, False
        new.unguarded_power = None
        return new

    @property
    def question(self) -> QueuedQuestion:
        """The question that is being put. There must be one."""
        first = self.questions[0]
        assert isinstance(first, QueuedQuestion)
        return first

    @property
    def decider(self) -> int:
        """The owner whose move it is."""
        return self.question.asked if self.questions else self.turn

    @property
    def mover(self) -> int:
        """The seat from which that move is made."""
        if self.proxy is not None:
            return self.proxy
        return self.question.asked if self.questions else self.turn

    def is_to_move(self, viewer: object) -> bool:
        return viewer == self.decider or (self.proxy is not None and viewer == self.proxy)

    def position(self) -> dict[str, Any]:
        """What must be equal for two states to be the same position."""
        return {name: value for name, value in self.plain().items() if name not in _PAST}

    def plain(self) -> dict[str, Any]:
        """The state as data that holds nothing of the compiled rules."""
        own = self.copy()
        data = {name: getattr(own, name) for name in _FIELDS if name not in _DERIVED}
        return data | {"zone": self.zone.regions}

    @staticmethod
    def from_plain(world: World, data: dict[str, Any]) -> State:
        rebuilt: dict[str, Any] = {"zone": world.zone(data["zone"]), "reach": [None] * len(data["names"])}
        return State(world, **(data | rebuilt)).copy()


_FIELDS: Final = tuple([part.name for part in fields(State)])
_values_of: Final = attrgetter(*_FIELDS)
# What comes from the rules, can be worked out again, or lasts no longer than a move.
_DERIVED: Final = (
    *("world", "zone", "reach", "work", "log", "rule"),
    *("secrets_read", "query_read", "in_link_cost", "unguarded_power", "heeds_guards"),
)
# How the position came about, which two equal positions need not share.
_PAST: Final = ("seed", "script", "outcomes", "shuffle_history", "path", "paid_for", "power_secrets")
