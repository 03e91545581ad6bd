"""Compares the facts of an `expect` line with a game."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from gridrules.game.game import Game
from gridrules.game.inspection import evaluate, program_of, state_of
from gridrules.game.machine import OVER, machine_of
from gridrules.game.moves import Bids, IllegalMove, Move, Option
from gridrules.game.positions.reader import by_thing, thing, things
from gridrules.game.standings import standings_of
from gridrules.game.view import View
from gridrules.language.compiled import Variable
from gridrules.language.types import Type
from gridrules.model.bidding import offerable
from gridrules.model.fleet import can_power
from gridrules.model.naming import encode
from gridrules.model.state import State
from gridrules.model.world import DECK, MARKET
from gridrules.ruleset.program import Program
from gridrules.source.diagnostics import error, suggest
from gridrules.source.located import Location, Map


class Mismatch(NamedTuple):
    where: Location
    what: str
    expected: Any
    found: Any


class Fact(NamedTuple):
    """A key of `expect`: the things that it is looked up by, its type, and how to read it from the state."""

    by: tuple[str, ...]
    type: Type
    read: Callable[..., Any]
    any_order: bool = False
    variable: Variable | None = None


_NUMBER = Type("number")


@lru_cache(maxsize=32)
def facts_of(program: Program) -> dict[str, Fact]:
    """Every plain key. The ruleset's values and variables come first, so that the fixed keys win."""
    world = program.world
    facts = {
        name: Fact(tuple(kind.name for _, kind in hook.entry.parameters), hook.entry.result, hook.function)
        for name, hook in program.values.items()
        if hook.entry.result and not any(kind.is_list for _, kind in hook.entry.parameters)
    }
    for name, variable in program.variables.items():
        by = (variable.owner.name,) if variable.owner else ()
        facts[name] = Fact(by, variable.type, _reader(variable), variable=variable)

    def on_tracks(s: State, fuel: int) -> int:
        return sum(s.tracks[track.number].bit_count() for track in world.tracks if track.fuel == fuel)

    def winners(s: State) -> list[int]:
        ranked = standings_of(program, s) if s.decision == OVER else []
        return [s.names.index(standing.player) for standing in ranked if standing.rank == 1]

    # A ruleset's own variable of one of these names goes first.
    cards = {
        "hands": Fact(("player",), Type("plant").listed, lambda s, player: s.hands[player], True),
        "attached": Fact(("plant",), Type("plant", optional=True), lambda s, card: dict(s.attached).get(card)),
    }
    return (
        cards
        | facts
        | {
            "round": Fact((), _NUMBER, lambda s: s.round),
            "step": Fact((), _NUMBER, lambda s: s.step),
            "phase": Fact((), Type("phase"), lambda s: s.phase),
            "turn": Fact((), Type("player", optional=True), lambda s: None if s.decision == OVER else s.decider),
            "order": Fact((), Type("player", is_list=True), world.value.turn_order),
            "waiting": Fact((), Type("player", is_list=True), lambda s: s.waiting),
            "regions": Fact((), Type("region", is_list=True), lambda s: s.zone.regions, True),
            "market": Fact((), Type("plant", is_list=True), lambda s: s.piles[MARKET]),
            "available": Fact((), Type("plant", is_list=True), offerable),
            "deck": Fact((), Type("plant", is_list=True), lambda s: s.piles[DECK]),
            "deck_size": Fact((), _NUMBER, lambda s: len(s.piles[DECK])),
            "piles": Fact(("pile",), Type("plant", is_list=True), lambda s, pile: s.piles[pile]),
            "ran": Fact((), Type("plant", is_list=True), lambda s: s.ran, True),
            "fuel_market": Fact(("fuel",), _NUMBER, on_tracks),
            "supply": Fact(("fuel",), _NUMBER, lambda s, fuel: s.supply[fuel]),
            "money": Fact(("player",), _NUMBER, lambda s, player: s.money[player]),
            "plants": Fact(("player",), Type("plant", is_list=True), lambda s, player: s.plants[player], True),
            "powered": Fact(("player",), _NUMBER, can_power),
            "winners": Fact((), Type("player", is_list=True), winners, True),
        }
    )


def _reader(variable: Variable) -> Callable[..., Any]:
    if variable.owner:
        return lambda s, key: s.variables[variable.slot].get(key, variable.initial)
    return lambda s: s.variables[variable.slot]


def mismatches(game: Game, expected: Map) -> list[Mismatch]:
    """Where the game departs from the line. A key or name that means nothing is an error, never a pass."""
    view, facts, found = game.view(game.turn), facts_of(program_of(game)), list[Mismatch]()
    for key in expected:
        if key in _SPECIAL:
            found += _SPECIAL[key](view, expected, key)
        elif key in facts:
            found += _compare(view, facts[key], expected, key, key, ())
        else:
            hint = suggest(key, [*_SPECIAL, *reversed(facts)], "keys")
            raise error("unknown-key", f"`expect` has no key '{key}'", expected.key_at(key), hint)
    return found


def _compare(view: View, fact: Fact, holder: Map, key: str, label: str, by: tuple[Any, ...]) -> Iterator[Mismatch]:
    s = state_of(view)
    if len(by) < len(fact.by):
        for each, inner, name in by_thing(s, fact.by[len(by)], holder, key):
            yield from _compare(view, fact, inner, name, f"{label} of {name}", (*by, each))
        return
    wanted, actual = thing(s, fact.type, holder[key], holder.at(key)), evaluate(view, fact.read, *by)
    if fact.type.is_list and actual is not None and wanted is not None:
        wanted, actual = (sorted(each) if fact.any_order else list(each) for each in (wanted, actual))
    if wanted != actual:
        yield Mismatch(holder.at(key), label, encode(s, fact.type, wanted), encode(s, fact.type, actual))


def _cities(view: View, expected: Map, key: str) -> Iterator[Mismatch]:
    """By owner: the cities, or only how many."""
    listed = Fact(("player",), Type("city", is_list=True), lambda s, owner: s.cities[owner], True)
    counted = Fact(("player",), _NUMBER, lambda s, owner: len(s.cities[owner]))
    for owner, inner, name in by_thing(state_of(view), "player", expected, key):
        fact = counted if isinstance(inner[name], int) else listed
        yield from _compare(view, fact, inner, name, f"cities of {name}", (owner,))


def _fuel(view: View, expected: Map, key: str) -> Iterator[Mismatch]:
    s, names = state_of(view), state_of(view).world.names["fuel"]
    for owner, holdings, who in by_thing(s, "player", expected, key):
        listed = by_thing(s, "fuel", holdings, who)
        counts = {names[fuel]: thing(s, "number", inner[name], inner.at(name)) for fuel, inner, name in listed}
        wanted = {name: count for name, count in counts.items() if count}
        actual = {names[fuel]: count for fuel, count in enumerate(s.fuel[owner]) if count}
        if wanted != actual:
            yield Mismatch(holdings.at(who), f"fuel of {who}", wanted, actual)


def _fuel_markets(view: View, expected: Map, key: str) -> Iterator[Mismatch]:
    """By market and fuel: how many tokens, or the price of each."""
    s, names = state_of(view), state_of(view).world.names
    stock = {(track.source, track.fuel): track.tokens for track in view.fuel_tracks}
    for source, markets, market in by_thing(s, "source", expected, key):
        for fuel, inner, name in by_thing(s, "fuel", markets, market):
            tokens = stock.get((names["source"][source], names["fuel"][fuel]), ())
            priced = isinstance(inner[name], list)
            wanted = thing(s, Type("number", priced), inner[name], inner.at(name))
            actual = list(tokens) if priced else len(tokens)
            if (sorted(wanted) if priced else wanted) != actual:
                yield Mismatch(inner.at(name), f"{name} in {market}", inner[name], actual)


def _houses(view: View, expected: Map, key: str) -> Iterator[Mismatch]:
    """By city: who is on each slot. Empty slots at the end may be left out."""
    s = state_of(view)
    for city, inner, name in by_thing(s, "city", expected, key):
        if not isinstance(inner[name], list):
            things(s, "player", inner, name)
        wanted = [thing(s, Type("player", optional=True), owner, inner.at(name)) for owner in inner[name]]
        if tuple(wanted + [None] * (len(s.houses[city]) - len(wanted))) != s.houses[city]:
            actual = encode(s, Type("player", is_list=True), s.houses[city])
            yield Mismatch(inner.at(name), f"houses in {name}", inner[name], actual)


def parse_move(text: Any, where: Location) -> Move:
    try:
        return Move.parse(str(text))
    except IllegalMove as refusal:
        raise error("bad-move", refusal.reason, where) from None


def _written_options(expected: Map, key: str) -> Iterator[Option]:
    if not isinstance(expected[key], list):
        raise error("wrong-type", "expected a list of moves, as in [bid 3..50, pass]", expected.at(key))
    for index, text in enumerate(expected[key]):
        ranged = re.fullmatch(r"((?:offer|bid) .*)\.\.([0-9]{1,12})", str(text))
        move = parse_move(ranged[1] if ranged else text, expected[key].at(index))
        if move.verb in ("offer", "bid") and move.amount is not None:
            last = max(int(ranged[2]), move.amount) if ranged else move.amount
            yield Bids(move.verb, move.what, range(move.amount, last + 1))
        else:
            yield move


def _joined(options: Any) -> set[str]:
    """The options as text, with ranges of bids that touch made one."""
    bids: list[Bids] = []
    ranges = (option for option in options if isinstance(option, Bids))
    for each in sorted(ranges, key=lambda option: (option.verb, str(option.what), option.amounts.start)):
        if bids and bids[-1][:2] == each[:2] and bids[-1].amounts.stop >= each.amounts.start:
            last = bids.pop().amounts
            each = each._replace(amounts=range(last.start, max(last.stop, each.amounts.stop)))
        bids.append(each)
    return {*map(str, bids), *(str(option) for option in options if isinstance(option, Move))}


def _legal(view: View, expected: Map, key: str) -> Iterator[Mismatch]:
    wanted, actual = _joined(list(_written_options(expected, key))), _joined(view.legal_moves().options)
    if wanted != actual:
        label = "legal moves" if wanted.isdisjoint(actual) else "legal moves, leaving out those that agree"
        yield Mismatch(expected.at(key), label, sorted(wanted - actual), sorted(actual - wanted))


def _cost(view: View, expected: Map, key: str) -> Iterator[Mismatch]:
    """By move: what it would cost the player whose turn it is."""
    costs, price = expected[key], machine_of(program_of(view)).cost
    if not isinstance(costs, Map):
        raise error("wrong-type", "expected a cost for each move, as in {build CITY: 12}", expected.at(key))
    for text in costs:
        move = parse_move(text, costs.key_at(text))
        wanted = thing(state_of(view), "number", costs[text], costs.at(text))
        try:
            actual: int | str = (
                evaluate(view, price, state_of(view).decider, move) if view.player else "that the game is over"
            )
        except IllegalMove as refusal:
            actual = f"that it is refused: {refusal.reason}"
        if wanted != actual:
            yield Mismatch(costs.at(text), f"cost of `{move}`", wanted, actual)


_SPECIAL: dict[str, Callable[[View, Map, str], Iterator[Mismatch]]] = {
    "legal": _legal,
    "cost": _cost,
    "cities": _cities,
    "houses": _houses,
    "fuel": _fuel,
    "fuel_markets": _fuel_markets,
}
