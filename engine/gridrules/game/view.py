"""What one player can see and ask. A view never changes, and nothing in it depends on what they cannot see."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from numbers import Real
from operator import index
from typing import TYPE_CHECKING, Any, NamedTuple, SupportsIndex, TypeVar, TypeVarTuple

from mypy_extensions import mypyc_attr

from gridrules.game.machine import OVER, Machine
from gridrules.game.moves import PASS, IllegalMove, Move, Moves, as_move
from gridrules.game.sampling import Guesswork, SecretNeeded, guesses, if_known, shown_results
from gridrules.language.runtime import MAX_WORK
from gridrules.language.types import Type
from gridrules.model import fleet, network, power
from gridrules.model.bidding import offerable
from gridrules.model.counters import holders_of, prices_left, supply_of
from gridrules.model.fuel import spaces_in_use, token_prices
from gridrules.model.naming import decode, encode
from gridrules.model.secrecy import sees_card, sees_money
from gridrules.model.state import State
from gridrules.model.world import BY_PATH, DECK, MARKET, Card, Place
from gridrules.source.notebook import Pictured

if TYPE_CHECKING:
    from gridrules.game.game import Game

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
# Its number, or the id of a card that has a name. Any kind of integer will do, such as NumPy's.
CardName = SupportsIndex | str
HIDDEN_REASON = "something that is hidden from you rules this out"


class Plant(NamedTuple):
    """A plant as it would work for one owner under this ruleset. A plant with a name has that as its `number`."""

    number: Any
    fuels: tuple[str, ...]
    burns: int
    powers: int
    stores: int


class Lot(NamedTuple):
    """The auction under way. `rivals` can still answer the bid, next first.

    In an auction out of turn there may be no `leader` yet; then `bid` is the least that can be bid.
    """

    plant: Any
    bid: int
    leader: str | None
    rivals: tuple[str, ...]


class FuelTrack(NamedTuple):
    """One fuel in one market: the printed price of each token there, and of each open space. A pool has no spaces."""

    source: str
    fuel: str
    tokens: tuple[int, ...]
    spaces: tuple[int, ...]
    via: str | None


class Counters(NamedTuple):
    """Where all the counters of one kind are. `supply` is None if it never runs out; `prices` are of those for sale."""

    supply: int | None
    prices: tuple[int, ...]
    owners: dict[str, int]
    plants: dict[Any, int]
    cities: dict[str, int]


@mypyc_attr(allow_interpreted_subclasses=True, weakrefs=True)
class View(Pictured):
    """The game as `player` sees it; with None, as an onlooker does. Methods take the viewer by default."""

    __slots__ = ("__weakref__", "_game", "_guesswork", "_machine", "_seat", "_state")

    def __init__(self, game: Game, state: State, seat: int | None) -> None:
        self._game, self._state, self._seat = game, state, seat
        self._machine = game._machine
        self._guesswork: Guesswork | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        """A view is pickled as a guess at its game, so that it takes no secret along."""
        guess = self._ask(lambda s: next(guesses(self._machine, s, self._seat, 0), None))
        return _view_of, (self._game._branch(guess or self._ask(lambda _: self._guesser().quick_guess())), self.player)

    def _ask(self, query: Callable[[State, *Arguments], T], *arguments: *Arguments) -> T:
        """Run something that may call rules, on the true state: only for what the rules show on purpose."""
        self._state.work = MAX_WORK
        try:
            return query(self._state, *arguments)
        except Exception as problem:
            raise self._game._failure(problem) from None

    def _without_secrets(self, query: Callable[[State, *Arguments], T], *arguments: *Arguments) -> T:
        """Like `_ask`, but on a guess at all that is hidden if the query turns out to read any of that."""
        return self._ask(lambda _: self._guesser().answer(query, *arguments))

    def _ask_hooks(self, query: Callable[[State, *Arguments], T], *arguments: *Arguments) -> T:
        """`_without_secrets` for a query that reads only through rules' hooks, which in most rulesets read none."""
        if self._state.world.secret_rules:
            return self._without_secrets(query, *arguments)
        return self._ask(query, *arguments)

    def _if_known(self, query: Callable[[State, *Arguments], T], *arguments: *Arguments) -> T | None:
        """Like `_without_secrets`, but None in place of a guess."""
        try:
            return self._ask(if_known, self._seat, query, *arguments)
        except SecretNeeded:
            return None

    def _guesser(self) -> Guesswork:
        if self._guesswork is None:
            self._guesswork = Guesswork(self._machine, self._state, self._seat)
        return self._guesswork

    def _number(self, kind: str, name: Any) -> int:
        number: int = decode(self._state, Type(kind), _plain(name))
        return number

    def _owner(self, name: str | None) -> int:
        if name is None and self._seat is not None:
            return self._seat
        names = self._state.names
        return names.index(name) if name in names else self._number("player", name)

    def _payer(self, name: str | None) -> int:
        """Unless somebody is named, a move is that of the owner whom the viewer is playing."""
        return self._owner(name) if name or self._state.proxy is None else self.as_actor()._owner(None)

    def _names(self, owners: tuple[int, ...]) -> tuple[str, ...]:
        return tuple([self._state.names[owner] for owner in owners])

    def _named(self, kind: str, things: Any) -> tuple[Any, ...]:
        return tuple(map(self._state.world.names[kind].__getitem__, things))

    def _plants(self, plants: tuple[int, ...]) -> tuple[Any, ...]:
        return self._named("plant", plants) if self._state.world.renamed else plants

    @property
    def player(self) -> str | None:
        return None if self._seat is None else self._state.names[self._seat]

    @property
    def players(self) -> tuple[str, ...]:
        """The players, by seat."""
        return self._state.names[: self._state.world.players]

    @property
    def order(self) -> tuple[str, ...]:
        """The player order, with any automatic owners in it."""
        return self._names(tuple(dict.fromkeys(self._ask(self._state.world.value.turn_order))))

    @property
    def round(self) -> int:
        return self._state.round

    @property
    def step(self) -> int:
        return self._state.step

    @property
    def phase(self) -> str:
        return str(self._state.world.names["phase"][self._state.phase])

    @property
    def turn(self) -> str | None:
        return None if self._state.decision == OVER else self._state.names[self._state.mover]

    @property
    def actor(self) -> str | None:
        """Whose move it is: `turn`, or the automatic owner that they play."""
        return None if self._state.decision == OVER else self._state.names[self._state.decider]

    def as_actor(self) -> View:
        """While the viewer is to move for an automatic owner, that owner's view. Otherwise this one."""
        s = self._state
        return self if s.proxy is None or s.proxy != self._seat else View(self._game, s.copy(), s.decider)

    @property
    def decision(self) -> str:
        """The verb that `turn` must decide on: offer, bid, scrap, dump, buy, build, run, do or choose; or `over`."""
        return "choose" if self._state.questions else self._state.decision

    @property
    def question(self) -> str | None:
        """What a rule is asking, if the decision is to choose."""
        return self._ask(self._machine.questions.words, self._seat) if self._state.questions else None

    @property
    def waiting(self) -> tuple[str, ...]:
        """Who has yet to finish this phase."""
        return self._names(self._state.waiting)

    @property
    def market(self) -> tuple[int | str, ...]:
        """The plant market: plants by number, and any other card by name."""
        return self._named("plant", self._state.piles[MARKET])

    @property
    def available(self) -> tuple[Any, ...]:
        """The plants that an auction can open."""
        return self._plants(self._ask(offerable))

    @property
    def deck_size(self) -> int:
        return len(self._state.piles[DECK])

    @property
    def piles(self) -> dict[str, tuple[int | str, ...]]:
        """The piles that lie open."""
        s = self._state
        shown = [pile for pile, hidden in enumerate(s.world.hidden_piles) if not hidden]
        return {s.world.names["pile"][pile]: self._named("plant", s.piles[pile]) for pile in shown}

    @property
    def lot(self) -> Lot | None:
        s = self._state
        if s.lot is None:
            return None
        leader = None if s.leader is None else s.names[s.leader]
        return Lot(s.world.names["plant"][s.lot], s.bid, leader, self._names(s.rivals))

    @property
    def may_pass(self) -> bool:
        """Whether `pass` is one of the viewer's legal moves."""
        s = self._state
        if s.decision in self._machine.may_always_pass and not s.questions:
            return (s.turn == self._seat or s.is_to_move(self._seat)) and s.decision != OVER
        return self.why_not(PASS) is None

    @property
    def ran(self) -> tuple[Any, ...]:
        """The plants that have run in this phase."""
        return self._plants(self._state.ran)

    @property
    def regions(self) -> tuple[str, ...]:
        """The regions in play."""
        return self._named("region", self._state.zone.regions)

    @property
    def zone(self) -> tuple[str, ...]:
        """The cities in play."""
        return self._named("city", self._state.zone.cities)

    @property
    def routes(self) -> tuple[str, ...]:
        """The ruleset's further ways to reach a city, which a build names with `via`."""
        return self._state.world.routes

    @property
    def houses(self) -> dict[str, tuple[str | None, ...]]:
        """For each city in play, who is on each of its slots."""
        s = self._state
        return {
            s.world.names["city"][city]: tuple(None if owner is None else s.names[owner] for owner in s.houses[city])
            for city in s.zone.cities
        }

    @property
    def fuel_tracks(self) -> list[FuelTrack]:
        s, names, tracks = self._state, self._state.world.names, []
        for track in s.world.tracks:
            source, filled = names["source"][track.source], s.tracks[track.number]
            tokens = token_prices(track.prices, filled)
            stock = (track.prices * s.supply[track.fuel], ()) if track.is_pool else (tokens, track.prices)
            if s.world.override.space_open and not track.is_pool:
                stock = tokens, self._ask_hooks(spaces_in_use, track)
            via = source if s.world.named_sources[track.source] else None
            tracks.append(FuelTrack(source, names["fuel"][track.fuel], *stock, via))
        return tracks

    @property
    def buying_markets(self) -> tuple[str, ...]:
        """The sources among `fuel_tracks` that buy fuel, and sell none."""
        return self._named("source", sorted(self._state.world.buying_sources))

    @property
    def supply(self) -> dict[str, int]:
        return dict(zip(self._state.world.things["fuel"], self._state.supply, strict=True))

    @property
    def counters(self) -> dict[str, Counters]:
        """The ruleset's counters, by kind. Whoever or whatever has none of a kind is left out."""
        s, found = self._state, {}
        for counter, kind in enumerate(s.world.counters):
            supply = None if kind.tokens is None else supply_of(s, counter)
            held = [holders_of(s, counter, holder) for holder in ("player", "plant", "city")]
            found[kind.key] = Counters(supply, prices_left(s, counter), *held)
        return found

    @property
    def variables(self) -> dict[str, Any]:
        """The rules' variables and `shown` values. One per thing is a mapping of those that have changed."""
        s, program, found = self._state, self._game._program, {}
        for name, variable in program.variables.items():
            value, private = s.variables[variable.slot], str(variable.owner) == "player"
            if variable.owner and (private or not variable.hidden):
                found[name] = {
                    encode(s, variable.owner, key): encode(s, variable.type, held)
                    for key, held in sorted(value.items())
                    if not variable.hidden or key == self._seat
                }
            elif not variable.hidden:
                found[name] = encode(s, variable.type, value)
        for entry in program.compiled.shown:
            assert entry.result
            results = [encode(s, entry.result, one) for one in self._ask(shown_results, program.compiled.values[entry])]
            found[entry.name] = (
                dict(zip(self._names(s.world.traders), results, strict=True)) if entry.parameters else results[0]
            )
        return found

    def money(self, player: str | None = None) -> int | None:
        """None for a rival whose money is hidden."""
        owner = self._owner(player)
        return self._state.money[owner] if owner == self._seat or self._ask(sees_money, self._seat, owner) else None

    def plants(self, player: str | None = None) -> tuple[Any, ...]:
        return self._plants(self._state.plants[self._owner(player or None)])

    def hand(self, player: str | None = None) -> tuple[str | None, ...]:
        """The player's cards that are not plants; after them, None for each that the viewer cannot see."""
        s, owner = self._state, self._owner(player)
        seen = [card for card in s.hands[owner] if sees_card(s, self._seat, card, Place("player", owner))]
        return self._named("plant", seen) + (None,) * (len(s.hands[owner]) - len(seen))

    @property
    def attached(self) -> dict[str, Any]:
        """For each card that is attached to a plant, that plant."""
        return dict(self._named("plant", pair) for pair in self._state.attached)

    def card(self, card: CardName) -> Card:
        """What is printed on a plant or another card."""
        return self._state.world.cards[self._number("plant", card)]

    @property
    def actions(self) -> dict[str, str]:
        """The ruleset's own actions, each with what it says."""
        return {name: action.rule.says for name, action in self._machine.own_actions.by_name.items()}

    def fuel(self, player: str | None = None) -> dict[str, int]:
        return dict(zip(self._state.world.things["fuel"], self._state.fuel[self._owner(player)]))  # noqa: B905 (slower)

    def cities(self, player: str | None = None) -> tuple[str, ...]:
        return self._named("city", self._state.cities[self._owner(player)])

    def network_size(self, player: str | None = None) -> int:
        """How many cities the player counts as having."""
        owner = self._owner(player)
        if self._machine.overrides_network_size:
            return self._ask_hooks(self._state.world.value.network_size, owner)
        return len(self._state.cities[owner])

    def plant(self, number: CardName, player: str | None = None) -> Plant:
        known: dict[Any, Plant] = self._state.world.viewed_plants
        if number in known:
            return known[number]
        owner = 0 if player is None and self._seat is None else self._owner(player)
        unit = self._ask_hooks(fleet.unit_of, owner, self._number("plant", number))
        name = self._state.world.names["plant"][unit.number]
        plant = Plant(name, self._named("fuel", unit.fuels), unit.needed, unit.output, unit.storage)
        if self._state.world.fixed_fleets and not self._state.world.twins:
            known[plant.number] = plant
        return plant

    def fleet(self, player: str | None = None) -> tuple[Plant, ...]:
        """The player's plants, ascending, with their figures."""
        s, owner = self._state, self._owner(player)
        owned = s.world.fleets.get(s.plants[owner]) or self._ask_hooks(fleet.fleet_of, owner)
        if not owned.viewed:
            owned.viewed = tuple([self.plant(plant, player) for plant in self._plants(tuple(owned.units))])
        return owned.viewed

    def links(self, player: str | None = None) -> dict[str, dict[str, int]]:
        """For each city in play, where its links lead and what each costs the player in that direction."""
        links, names = self._ask_hooks(network.priced_links, self._owner(player)), self._state.world.names["city"]
        return {names[city]: {names[to]: cost for to, cost in links[city]} for city in self._state.zone.cities}

    def house_prices(self, player: str | None = None) -> dict[Move, int]:
        """Each `build` that money could buy, with its cost, in any phase and whether or not the player can pay."""
        return self._ask_hooks(self._machine.building.search.prices, self._owner(player))

    def room(self, fuel: str, player: str | None = None) -> int:
        """How many more tokens of the fuel would fit."""
        return self._ask_hooks(fleet.room, self._owner(player), self._number("fuel", fuel))

    def powered(self, player: str | None = None) -> int:
        """The cities powered so far in this phase."""
        return self._ask_hooks(power.powered, self._owner(player))

    def can_power(self, player: str | None = None) -> int:
        """The most cities that the plants and fuel in hand can power."""
        return self._ask_hooks(power.can_power, self._owner(player))

    def demand(self, player: str | None = None) -> int:
        """The power that it takes to light all the player's cities. Usually each takes 1."""
        owner = self._owner(player)
        if self._state.world.has_power_rules or self._machine.overrides_network_size:
            return self._ask_hooks(power.total_demand, owner)
        return len(self._state.cities[owner])

    def lit_cities(self, player: str | None = None) -> tuple[str, ...]:
        """The cities that the player lit last, or has lit so far. Empty unless a rule speaks of capacity or demand."""
        if not self._state.world.has_power_rules:
            return ()
        return self._named("city", self._ask_hooks(power.lit_cities, self._owner(player)))

    def value(self, name: str, *arguments: Any) -> Any:
        """One of the ruleset's values or tables, such as `value("income", "Ann", 5)`.

        A value that depends on something hidden is worked out on a guess at it.
        """
        s, hook = self._state, self._machine.program.values.get(name)
        if hook is None:
            raise ValueError(f"there is no value called {name!r}")
        entry, given = hook.entry, list(arguments)
        if len(given) != len(entry.parameters):
            raise ValueError(f"it is used as {entry.signature}")
        for place, (_, kind) in enumerate(entry.parameters):
            given[place] = decode(s, kind, _plain(given[place]))
        assert entry.result
        if name in self._machine.secret_values:
            return encode(s, entry.result, self._without_secrets(hook.function, *given))
        return encode(s, entry.result, self._ask(hook.function, *given))

    def legal_moves(self) -> Moves:
        """The viewer's legal moves: none unless it is their turn."""
        return Moves(self._ask(self._machine.options) if self._state.is_to_move(self._seat) else [])

    # The next four each find one legal move, far quicker than listing them all. They give None if there is none.

    def least_bid(self, plant: CardName) -> Move | None:
        """The lowest `offer` of the plant or, during its auction, `bid`."""
        if not self._must_decide("offer" if self._state.lot is None else "bid"):
            return None
        return self._ask(self._machine.auction.least_bid, _plain(plant))

    def cheapest_fuel(self, fuels: Iterable[str], most: SupportsIndex = 1) -> Move | None:
        """A `buy` of whichever of these fuels has the cheapest token: of at least one token, and at most `most`."""
        if not self._must_decide("buy"):
            return None
        names = (fuels,) if isinstance(fuels, str) else tuple(fuels)
        return self._ask_hooks(self._machine.buying.cheapest, self._state, names, max(_plain(most), 1))

    def cheapest_house(self, via: str | None = None) -> Move | None:
        """The cheapest `build`, by the usual path or else by one of `routes`."""
        route = BY_PATH if via is None else self._number("route", via)
        if not self._must_decide("build"):
            return None
        return self._ask_hooks(self._machine.building.search.cheapest, self._state, route)

    def first_run(self, plants: Iterable[CardName]) -> Move | None:
        """A `run` of the first of these plants that can run."""
        return self._ask(self._machine.powering.first, map(_plain, plants)) if self._must_decide("run") else None

    def _must_decide(self, decision: str) -> bool:
        s = self._state
        return s.decision == decision and not s.questions and (s.turn == self._seat or s.is_to_move(self._seat))

    def why_not(self, move: Move | str) -> str | None:
        """The reason that the viewer's move would be refused; None if it is legal."""
        if not self._state.is_to_move(self._seat) and self._state.decision != OVER:
            return f"it is {self.turn}'s turn"
        try:
            move = self._machine.read(move)
        except IllegalMove as refusal:
            return refusal.reason
        attempt = partial(_refusal, self._machine.attempt, move)
        if self._ask(attempt):  # that it is refused is no secret, but the reason can be
            return self._without_secrets(attempt) or HIDDEN_REASON
        if move.amount and move.verb == "buy":  # and so can what the first tokens set off
            return self._ask_hooks(partial(_refusal, lambda s, move: self._machine.play(s.copy(), move), move))
        return None

    def cost(self, move: Move | str, player: str | None = None) -> int:
        """What the move would cost as things stand, in any phase and whether or not the player can pay.

        Raises IllegalMove for a house or token that no money could buy.
        """
        payer, move = self._payer(player), self._to_price(move)
        if self._state.world.secret_rules and self._may_buy(payer, move):
            known = self.known_cost(move, player)
            return self._without_secrets(_cost_if_allowed, self._machine, payer, move) if known is None else known
        return self._without_secrets(self._machine.cost, payer, move)

    def _may_buy(self, payer: int, move: Move) -> bool:
        """Whether the move is for a house or for tokens, and the viewer may have that house or the first token."""
        if move.verb not in ("build", "buy") or payer != self._state.turn:
            return False
        return self._must_decide(move.verb) and not self._ask(partial(_refusal, self._machine.attempt, move))

    def known_cost(self, move: Move | str, player: str | None = None) -> int | None:
        """The same, but None instead of a guess, where the price depends on something that the viewer cannot see."""
        return self._if_known(self._machine.cost, self._payer(player), self._to_price(move))

    def _to_price(self, move: Move | str) -> Move:
        """A Move has a price even if it is not complete enough to be played."""
        if isinstance(move, Move):
            return _with_plain_numbers(move)
        return self._machine.read(move)

    def path(self, move: Move | str) -> tuple[str, ...]:
        """The cities that a build passes, from the viewer's network to its goal."""
        return self._named("city", self._ask_hooks(self._machine.building.path, self._payer(None), as_move(move)))

    def sample(self, seed: SupportsIndex) -> Game:
        """A game from this position, with all that the viewer cannot see dealt anew: for honest search.

        Raises ValueError if no deal is found that agrees with all that the rules show.
        """
        guess = self._ask(lambda s: next(guesses(self._machine, s, self._seat, index(seed)), None))
        if guess is None:
            raise ValueError("no guess at what is hidden agrees with all that the rules show")
        return self._game._branch(guess)


def _plain(value: Any) -> Any:
    """A whole number of any type, such as NumPy's, as an `int`: compiled code takes no other. The rest is unchanged."""
    if isinstance(value, (int, str)) or value is None:
        return value
    if isinstance(value, SupportsIndex):
        return index(value)
    return int(float(value)) if isinstance(value, Real) and float(value).is_integer() else value


def _with_plain_numbers(move: Any) -> Move:
    verb, what, amount, fuels, via = move
    return Move(verb, _plain(what), _plain(amount), fuels, via)


def _view_of(game: Game, player: str | None) -> View:
    return game.view(player)


def _cost_if_allowed(s: State, machine: Machine, payer: int, move: Move) -> int:
    trial = s.copy()
    trial.heeds_guards = False
    return machine.cost(trial, payer, move)


def _refusal(attempt: Callable[[State, Move], None], move: Move, s: State) -> str | None:
    try:
        attempt(s, move)
    except IllegalMove as refusal:
        return refusal.reason
    return None
