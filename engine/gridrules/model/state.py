"""A position. Everything in it is plain data, and what lies inside its short lists is never changed in place."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Final

from mypy_extensions import mypyc_attr

from gridrules.language.runtime import MAX_WORK
from gridrules.model.world import BOX, SETUP, World, Zone

if TYPE_CHECKING:
    from gridrules.model.effects import Effect

# A record's `deal`, which dictates outcomes instead of chance.
Script = Mapping[str, Any]
# See `secrecy`.
Secrets = frozenset[tuple[str, int]]
NO_SECRETS: Final[Secrets] = frozenset()

_DERIVED = ("world", "zone", "reach", "work", "log", "rule", "secrets_read", "query_read", "in_link_cost")
# How the position came about, which two equal positions need not share.
_PAST = ("seed", "script", "outcomes", "mixing")
_FIELDS = (
    *("world", "names", "zone", "work", "log", "rule", "secrets_read", "query_read", "in_link_cost"),
    *("seed", "script", "outcomes", "mixing", "dealing"),
    *("round", "step", "phase", "pc", "stage", "decision", "turn", "waiting", "questions"),
    *("order", "money", "plants", "fuel", "cities", "reach"),
    *("piles", "tracks", "supply", "houses", "variables"),
    *("lot", "bid", "leader", "rivals", "offerer", "sold", "ran", "ran_and_left"),
    *("hands", "attached", "suspended", "market_noted"),
)


@mypyc_attr(serializable=True)  # so that `copy` can make one without `__init__`
class State:
    __slots__ = _FIELDS

    def __init__(self, world: World, players: Sequence[str], seed: int, script: Script) -> None:
        self.world = world
        self.names = (*players, *world.automatic_names)
        self.zone: Zone = world.zone(tuple(range(len(world.finder.regions))))
        self.work = MAX_WORK
        # The effect log, if anybody listens; the rule whose handler is running; and the secrets that it has read.
        self.log: list[Effect] | None = None
        self.rule: str | None = None
        self.secrets_read = NO_SECRETS
        # While a view runs a query: every secret that it has read, here or on a copy.
        self.query_read: set[tuple[str, int]] | None = None
        self.in_link_cost = False

        self.seed, self.script = seed, script
        # Each random outcome so far: its stream, the type of its things, and the things.
        self.outcomes: tuple[tuple[str, str, tuple[Any, ...]], ...] = ()
        # What players know of hidden piles: cards shuffled together, and single cards seen going in.
        self.mixing: tuple[tuple[int, ...] | int, ...] = ()
        self.dealing = True

        self.round, self.step, self.phase = 1, 1, SETUP
        # Where the phase loop stands, and where the phase stands within that.
        self.pc = self.stage = 0
        # The verb that `turn` must decide on; empty while there is automatic work to do.
        self.decision = ""
        self.turn = 0
        self.waiting: tuple[int, ...] = ()
        # Each is a question's number, who is asked, what the question captured, and the secrets behind that.
        self.questions: tuple[tuple[int, int, tuple[Any, ...], Secrets], ...] = ()

        owners = len(self.names)
        self.order = world.contenders
        self.money = [0] * owners
        self.plants: list[tuple[int, ...]] = [()] * owners
        self.fuel: list[tuple[int, ...]] = [(0,) * len(world.tokens)] * owners
        self.cities: list[tuple[int, ...]] = [()] * owners
        # The cheapest connection from each owner's network to each city, once it has been needed.
        self.reach: list[list[int] | None] = [None] * owners

        self.piles: list[tuple[int, ...]] = [()] * len(world.sorted_piles)
        self.piles[BOX] = tuple(sorted(world.names["plant"]))
        self.tracks = [0] * len(world.tracks)
        self.supply = list(world.tokens)
        self.houses: list[tuple[int | None, ...]] = [(None,) * len(slots) for slots in world.slots]
        self.variables = list(world.initial_variables)

        # The plant under the hammer, the highest bid, who made it, and who may still answer it, next first.
        self.lot: int | None = None
        self.bid = self.leader = 0
        self.rivals: tuple[int, ...] = ()
        # Who started the auction, and the plant just sold while its buyer scraps and dumps.
        self.offerer = self.sold = 0
        self.ran: tuple[int, ...] = ()
        # The owner and output of each plant that a rule took away after it had run in this phase.
        self.ran_and_left: tuple[tuple[int, int], ...] = ()

        # Each owner's cards that are not plants; and those of them that are attached, each with its plant.
        self.hands: tuple[tuple[int, ...], ...] = ((),) * owners
        self.attached: tuple[tuple[int, int], ...] = ()
        # For each sale out of turn that is under way, all that it interrupted.
        self.suspended: tuple[tuple[Any, ...], ...] = ()
        # The plant market as of the last `market_changed`.
        self.market_noted: tuple[int, ...] = ()

    def copy(self) -> State:
        # Written out because this is several times quicker than a loop over the slots.
        new = State.__new__(State)
        new.world, new.names, new.zone = self.world, self.names, self.zone
        new.log, new.rule, new.secrets_read = None, None, NO_SECRETS
        new.ran_and_left, new.query_read, new.in_link_cost = self.ran_and_left, self.query_read, False
        new.work, new.seed, new.script = self.work, self.seed, self.script
        new.outcomes, new.mixing, new.dealing = self.outcomes, self.mixing, self.dealing
        new.round, new.step, new.phase = self.round, self.step, self.phase
        new.pc, new.stage, new.decision = self.pc, self.stage, self.decision
        new.turn, new.waiting, new.questions = self.turn, self.waiting, self.questions
        new.order, new.money, new.plants = self.order, self.money[:], self.plants[:]
        new.fuel, new.cities, new.reach = self.fuel[:], self.cities[:], self.reach[:]
        new.piles, new.tracks, new.supply = self.piles[:], self.tracks[:], self.supply[:]
        new.houses, new.variables, new.ran = self.houses[:], self.variables[:], self.ran
        new.lot, new.bid, new.leader = self.lot, self.bid, self.leader
        new.rivals, new.offerer, new.sold = self.rivals, self.offerer, self.sold
        new.hands, new.attached = self.hands, self.attached
        new.suspended, new.market_noted = self.suspended, self.market_noted
        return new

    @property
    def decider(self) -> int:
        return self.questions[0][1] if self.questions else self.turn

    def position(self) -> dict[str, Any]:
        """What must be equal for two states to be the same position."""
        return {name: value for name, value in self.plain().items() if name not in _PAST}

    def plain(self) -> dict[str, Any]:
        own = self.copy()
        data = {name: getattr(own, name) for name in _FIELDS if name not in _DERIVED}
        return data | {"zone": self.zone.regions}

    @classmethod
    def from_plain(cls, world: World, data: dict[str, Any]) -> State:
        state = cls(world, (), 0, {})
        for name, value in data.items():
            setattr(state, name, world.zone(value) if name == "zone" else value)
        state.reach = [None] * len(state.names)
        return state.copy()
