"""The one description of a position: each key of `given` and `expect`, and how it is set, compared and written.

A new kind of component is one entry in `_built_in_facts`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import Any, Literal, NamedTuple

from gridrules.game.machine import OVER, machine_of
from gridrules.game.phases.phase import Phase
from gridrules.game.positions import cards, counters, fuel, houses, power, turn
from gridrules.game.positions.reader import Mismatch, Position, Written, only_keys
from gridrules.game.standings import standings_of
from gridrules.language.compiled import Variable
from gridrules.language.runtime import MAX_WORK, changed
from gridrules.language.types import NUMBER, Type
from gridrules.model.bidding import offerable
from gridrules.model.counters import supply_of
from gridrules.model.naming import encode, name_of
from gridrules.model.played_owners import mover_for
from gridrules.model.power import can_power, lit_cities, power_made, spare_power
from gridrules.model.state import State
from gridrules.model.world import DECK, MARKET
from gridrules.ruleset.program import Program
from gridrules.source.diagnostics import error, suggest
from gridrules.source.located import Map

# When a position that is written down has the key. "If needed" is for when the other keys leave doubt.
When = Literal["always", "unless blank", "if needed", "never"]
Setter = Callable[[State, Position], None]

_PLAYER, _PLANT = Type("player"), Type("plant")
# These keep their meaning even if a ruleset uses the name. Never add to them: any newer key gives way.
_RESERVED = frozenset(
    [
        *("round", "step", "phase", "turn", "waiting", "order", "ran", "regions", "market", "deck", "deck_size"),
        *("piles", "fuel_market", "fuel_markets", "supply", "money", "plants", "fuel", "cities", "houses"),
        *("available", "powered", "winners", "legal", "cost"),
    ]
)


class Fact(NamedTuple):
    """One key of a position."""

    type: Type = NUMBER
    # Its value, from the state and one thing of each kind in `by`.
    read: Callable[..., Any] | None = None
    by: tuple[str, ...] = ()
    any_order: bool = False
    # Makes a state as `given` says; None if the fact follows from others. Facts that depend on each other share one.
    set: Setter | None = None
    # Only where `read` does not say enough. A writer gives None if the key does not suit this position.
    compare: Callable[[State, Written], Iterator[Mismatch]] | None = None
    write: Callable[[State], Any] | None = None
    write_given: Callable[[State], Any] | None = None
    in_given: When = "never"
    in_expect: When = "never"
    # The value that goes without saying.
    blank: Any = ()

    def mismatches(self, s: State, written: Written, what: str, *things: Any) -> Iterator[Mismatch]:
        s.work = MAX_WORK
        if self.compare:
            yield from self.compare(s, written)
        elif len(things) < len(self.by):
            for thing, entry in written.by_thing(s, self.by[len(things)]):
                yield from self.mismatches(s, entry, f"{what} of {entry.key}", *things, thing)
        else:
            assert self.read
            yield from written.compare(s, what, self.type, self.read(s, *things), self.any_order)

    def written(self, s: State, *things: Any) -> Any:
        """The value as a record has it."""
        s.work = MAX_WORK
        if self.write:
            return self.write(s)
        if len(things) < len(self.by):
            kind = self.by[len(things)]
            every = range(len(s.names)) if kind == "player" else s.world.names[kind]
            return {name_of(s, kind, thing): self.written(s, *things, thing) for thing in every}
        assert self.read
        return encode(s, self.type, self.read(s, *things))


def _built_in_facts(program: Program) -> dict[str, Fact]:
    """In the order in which they are written."""
    machine = machine_of(program)
    enter_phase = partial(turn.enter_phase, machine)
    stated = partial(Fact, in_given="always", in_expect="always")
    held = partial(Fact, by=("player",), any_order=True, in_given="unless blank", in_expect="always")
    of_power = partial(held, set=power.set_power, in_expect="never")

    def winners(s: State) -> list[int]:
        ranked = standings_of(program, s) if s.decision == OVER else []
        return [s.names.index(standing.player) for standing in ranked if standing.rank == 1]

    return {
        "round": stated(read=lambda s: s.round, set=turn.set_round),
        "step": stated(read=lambda s: s.step, set=turn.set_round),
        "phase": stated(Type("phase"), lambda s: s.phase, set=enter_phase),
        "turn": stated(_PLAYER.maybe, lambda s: None if s.decision == OVER else s.decider, set=enter_phase),
        "waiting": Fact(_PLAYER.listed, lambda s: s.waiting, set=enter_phase, in_given="always"),
        "order": stated(
            _PLAYER.listed,
            program.world.value.turn_order,
            set=turn.set_round,
            write_given=lambda s: encode(s, _PLAYER.listed, s.order),
        ),
        "ran": Fact(_PLANT.listed, lambda s: s.ran, any_order=True, set=enter_phase, in_given="unless blank"),
        "regions": Fact(
            Type("region").listed,
            lambda s: s.zone.regions,
            any_order=True,
            set=_set_by_the_deal,
            in_given="always" if program.merged.game_map.regions else "never",
        ),
        "market": stated(_PLANT.listed, lambda s: s.piles[MARKET], set=cards.set_cards),
        "available": Fact(_PLANT.listed, offerable, in_expect="always"),
        "deck": Fact(_PLANT.listed, lambda s: s.piles[DECK], set=cards.set_cards, in_given="always"),
        "deck_size": Fact(read=lambda s: len(s.piles[DECK]), set=cards.set_cards, in_expect="always"),
        "fuel_market": stated(
            read=fuel.tokens_on_tracks, by=("fuel",), set=fuel.set_fuel, write=fuel.write_only_market
        ),
        "fuel_markets": stated(set=fuel.set_fuel, compare=fuel.compare_markets, write=fuel.write_markets),
        "supply": Fact(read=lambda s, kind: s.supply[kind], by=("fuel",), set=fuel.set_fuel, in_expect="always"),
        "money": held(read=lambda s, owner: s.money[owner], set=_set_money, write=_write_money),
        "plants": held(_PLANT.listed, lambda s, owner: s.plants[owner], set=cards.set_cards),
        "fuel": held(set=fuel.set_fuel, compare=fuel.compare_fuel, write=fuel.write_fuel),
        "cities": held(
            Type("city").listed, lambda s, owner: s.cities[owner], set=houses.set_houses, compare=houses.compare_cities
        ),
        "hands": held(_PLANT.listed, lambda s, owner: s.hands[owner], set=cards.set_cards, in_expect="unless blank"),
        "attached": Fact(
            _PLANT.maybe,
            lambda s, card: dict(s.attached).get(card),
            by=("plant",),
            set=cards.set_cards,
            write=cards.write_attached,
            in_given="unless blank",
            in_expect="unless blank",
            blank=None,
        ),
        "piles": Fact(
            _PLANT.listed,
            lambda s, pile: s.piles[pile],
            by=("pile",),
            set=cards.set_cards,
            write=cards.write_piles,
            in_given="unless blank",
        ),
        "houses": Fact(
            set=houses.set_houses, compare=houses.compare_houses, write=houses.write_houses, in_given="if needed"
        ),
        "legal": Fact(
            compare=partial(turn.compare_legal, machine), write=partial(turn.write_legal, machine), in_expect="always"
        ),
        "cost": Fact(compare=partial(turn.compare_costs, machine)),
        "powered": Fact(read=can_power, by=("player",), write=_write_powered_at_the_end, in_expect="always"),
        "power_made": of_power(read=power_made, write_given=power.write_power_made),
        "lit_cities": of_power(
            Type("city").listed,
            lit_cities,
            write_given=power.write_lit,
            in_expect="unless blank" if program.world.has_power_rules else "never",
        ),
        "spare_power": of_power(read=spare_power, write_given=power.write_spare),
        "winners": Fact(
            _PLAYER.listed,
            winners,
            any_order=True,
            write=lambda s: encode(s, _PLAYER.listed, winners(s)) or None,
            in_expect="always",
        ),
    }


def _counter_facts() -> dict[str, Fact]:
    facts = {
        key: Fact(
            by=(holder,),
            set=counters.set_counters,
            compare=partial(counters.compare_counters, holder),
            write=partial(counters.write_counters, holder),
            in_given="unless blank",
            in_expect="unless blank",
        )
        for key, holder in counters.KEYS.items()
    }
    return facts | {"counter_supply": Fact(read=supply_of, by=("counter",))}


def _set_by_the_deal(s: State, given: Position) -> None:
    """The zone must be known before the cards are dealt, so `dealt_state` has set it already."""


def _set_money(s: State, given: Position) -> None:
    for owner, written in Written(given, "money").by_thing(s, "player"):
        s.money[owner] = written.amount(s)


def _write_money(s: State) -> dict[str, int]:
    """An empty purse is left out only for an owner that nobody plays."""
    return {s.names[owner]: money for owner, money in enumerate(s.money) if money or mover_for(s, owner) is not None}


def _write_powered_at_the_end(s: State) -> dict[str, int] | None:
    return {s.names[seat]: can_power(s, seat) for seat in s.world.seats} if s.decision == OVER else None


def _variable_fact(name: str, variable: Variable) -> Fact:
    slot, owner, initial = variable.slot, variable.owner, variable.initial

    def set_variable(s: State, given: Position) -> None:
        if owner:
            for thing, written in Written(given, name).by_thing(s, owner.name):
                s.variables[slot] = changed(s.variables[slot], thing, written.thing(s, variable.type), initial)
        elif name in given:
            s.variables[slot] = Written(given, name).thing(s, variable.type)

    fact = partial(Fact, variable.type, set=set_variable, in_given="unless blank", blank=initial)
    if owner is None:
        return fact(lambda s: s.variables[slot], in_expect="always")
    return fact(lambda s, thing: s.variables[slot].get(thing, initial), (owner.name,), in_expect="unless blank")


def _joined(built_in: dict[str, Fact], own: dict[str, Fact]) -> dict[str, Fact]:
    return built_in | {name: fact for name, fact in own.items() if name not in built_in or name not in _RESERVED}


class PositionFacts:
    """The facts of a position under one program: those that can be `given`, and those that can be `expected`."""

    def __init__(self, program: Program) -> None:
        self._machine = machine_of(program)
        built_in = _built_in_facts(program) | (_counter_facts() if program.world.counters else {})
        variables = {name: _variable_fact(name, variable) for name, variable in program.variables.items()}
        values = {
            name: Fact(hook.entry.result, hook.function, tuple(kind.name for _, kind in hook.entry.parameters))
            for name, hook in program.values.items()
            if hook.entry.result and not any(kind.is_list for _, kind in hook.entry.parameters)
        }
        self.given = _joined({key: fact for key, fact in built_in.items() if fact.set}, variables)
        self.expected = _joined(built_in, values | variables)
        # These ask the rules about the rest of the position, so they come last, and in this order.
        last = [built_in[key].set for key in ("plants", "houses", "fuel", "phase", "power_made")]
        first = [fact.set for fact in self.given.values() if fact.set not in last]
        self._setters = [setter for setter in dict.fromkeys([*first, *last]) if setter]

    def apply(self, s: State, given: Position) -> None:
        """Set up the dealt game, and lay the position over it."""
        for key in given:
            if key not in self.given:
                message, hint = f"a position cannot be given a key '{key}'", suggest(key, self.given, "keys")
                raise error("unknown-key", message, Written(given, key).key_where, hint)
        # Set-up runs as usual, but the position stands in for the answers to its questions.
        for step in self._machine.steps[self._machine.setup_start : self._machine.round_start]:
            assert not isinstance(step, Phase)
            step(s)
            s.questions = ()
        for setter in self._setters:
            # Each sees only its own keys, since a variable may have taken over one that it would read.
            setter(s, only_keys(given, [key for key in given if self.given[key].set is setter]))

    def mismatches(self, s: State, expected: Map) -> list[Mismatch]:
        """Where the state differs from an `expect` line. A key or name that means nothing is an error, never a pass."""
        found: list[Mismatch] = []
        for key in expected:
            if key not in self.expected:
                hint = suggest(key, self.expected, "keys")
                raise error("unknown-key", f"`expect` has no key '{key}'", expected.key_at(key), hint)
            found += self.expected[key].mismatches(s, Written(expected, key), key)
        return found

    def write_given(self, s: State, *, if_needed: bool = False, blanks: bool = False) -> dict[str, Any]:
        """The position as `given`, and on request with the keys that are seldom needed, and with the blanks."""
        given: dict[str, Any] = {}
        for key, fact in self.given.items():
            if fact.in_given == "never" or (fact.in_given == "if needed" and not if_needed):
                continue
            value = (fact.write_given or fact.written)(s)
            if fact.in_given == "unless blank" and not blanks:
                given |= unless_blank(s, key, fact, value)
            elif value is not None or not fact.write:
                given[key] = value
        return given

    def write_expected(self, s: State) -> dict[str, Any]:
        """All that is worth expecting of the position, blanks included."""
        values = {key: fact.written(s) for key, fact in self.expected.items() if fact.in_expect != "never"}
        return {key: value for key, value in values.items() if value is not None or not self.expected[key].write}


def unless_blank(s: State, key: str, fact: Fact, value: Any) -> dict[str, Any]:
    """The key with as much of its written value as does not go without saying; empty if that is nothing."""
    blanks: tuple[Any, ...] = (encode(s, fact.type, fact.blank), {})
    if fact.by:
        value = {name: entry for name, entry in value.items() if entry not in blanks}
    return {} if value in blanks else {key: value}


facts_of = lru_cache(maxsize=32)(PositionFacts)
