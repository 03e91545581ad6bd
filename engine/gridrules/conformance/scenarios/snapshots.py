"""Turns any position of a game into a scenario that starts from `given`."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gridrules.conformance.scenarios.expectations import facts_of
from gridrules.game.failures import RuleError
from gridrules.game.game import Game
from gridrules.game.inspection import evaluate, program_of, start_of, state_of
from gridrules.game.machine import machine_of
from gridrules.game.moves import IllegalMove
from gridrules.game.records.writer import record_text
from gridrules.game.start import Start
from gridrules.language.types import Type
from gridrules.model.chance import RANDOM, SHUFFLES
from gridrules.model.fuel import stock_prices
from gridrules.model.naming import encode
from gridrules.model.state import State
from gridrules.model.world import BOX, DECK, MARKET, Track
from gridrules.source.diagnostics import RulesetError

Data = dict[str, Any]

_HEADING = ("format", "ruleset", "edition", "modules", "players")
# The first `expect` is written as a line for each topic, so that an author can delete whole lines.
_TOPICS = (
    ("round", "step", "phase", "turn", "order"),
    ("market", "available", "deck_size"),
    ("fuel_market", "fuel_markets", "supply"),
    *((key,) for key in ("money", "plants", "fuel", "cities", "hands", "attached", "legal")),
)


def scenario_text(game: Game, folder: Path, name: str, moves: int = 0) -> str:
    """The game's position as a scenario file in this folder, with its `expect` lines filled in.

    It starts `moves` moves back, and further where `given` cannot state that position.
    """
    positions = positions_of(game)
    first = max(len(positions) - 1 - moves, 0)
    record = restarted(positions, first)
    kept = record["play"]
    lead_in = len(kept) - (len(positions) - 1 - first)
    cards = any(any(state_of(each).hands) for each in positions[first:])
    known = _facts(positions[first], cards)
    topics = [*_TOPICS, tuple(key for key in known if not any(key in topic for topic in _TOPICS))]
    lines = [{key: known[key] for key in topic if known.get(key, {}) != {}} for topic in topics]
    play = [*kept[:lead_in], *({"expect": line} for line in lines if line)]
    for move, position in zip(kept[lead_in:], positions[first + 1 :], strict=True):
        before, known = known, _facts(position, cards)
        changes = _changes(before, known)
        play += [move, {"expect": changes}] if changes else [move]
    return record_text({"format": record["format"], "name": name} | record | {"play": play}, folder)


def positions_of(game: Game) -> list[Game]:
    """The game at its start, and after each move."""
    positions = [Game(game.ruleset, program_of(game), start_of(game))]
    for _, move in game.moves:
        positions.append(positions[-1].copy())
        positions[-1].play(move)
    return positions


def restarted(positions: list[Game], first: int) -> Data:
    """A record that ends as the last position does. It starts at `first`, or as shortly before as it can."""
    game = positions[-1]
    whole = game.record()
    for place in range(first, -1, -1):
        for given in _statements(positions[place]):
            record = {key: whole[key] for key in _HEADING if key in whole}
            if (deal := _chance_since(positions[place], game, given)) is not None:
                record |= ({"deal": deal} if deal else {}) | {"given": given, "play": whole["play"][place:]}
                if _ends_like(record, game):
                    return record
    del whole["fingerprint"]
    return whole


def started(game: Game, record: Data) -> Game:
    """A new game under the same rules, from the start that the record describes."""
    start = Start(game.players, record.get("seed", 0), record.get("deal", {}), record.get("given"))
    return Game(game.ruleset, program_of(game), start)


def position_of(s: State) -> dict[str, Any]:
    """What two equal positions share. `given` gives no order for the box, or for spaces of one price."""
    piles = [sorted(cards) if pile == BOX else cards for pile, cards in enumerate(s.piles)]
    tracks = [stock_prices(s, track.source, track.fuel) for track in s.world.tracks]
    return s.position() | {"piles": piles, "tracks": tracks}


def _ends_like(record: Data, game: Game) -> bool:
    try:
        twin = started(game, record)
        for line in record["play"]:
            twin.play(*line.values())
    except (IllegalMove, RuleError):
        return False
    return position_of(state_of(twin)) == position_of(state_of(game))


def _chance_since(then: Game, now: Game, given: Data) -> Data | None:
    """A `deal` with the random outcomes between two positions; None if `given` is not the first of them."""
    try:
        s = state_of(started(then, {"given": given}))
    except (RulesetError, RuleError):
        return None
    if position_of(s) != position_of(state_of(then)):
        return None
    later, deal = state_of(now).outcomes[len(state_of(then).outcomes) :], {}
    for stream in {SHUFFLES, RANDOM}.intersection(each for each, _, _ in later):
        outcomes = ((kind, items) for each, kind, items in (*s.outcomes, *later) if each == stream)
        deal[stream] = [encode(s, Type(kind, is_list=True), items) for kind, items in outcomes]
    return dict(sorted(deal.items()))


def _statements(game: Game) -> Iterator[Data]:
    """The position as `given`: first briefly, then with each slot, and all that set-up might have left behind."""
    s = state_of(game)
    if (
        game.over
        or s.questions
        or s.lot is not None
        or s.suspended
        or game.phase not in machine_of(program_of(game)).phase_plays
    ):
        return
    names = s.world.names
    view = game.view(None)
    given: Data = {"round": s.round, "step": s.step, "phase": game.phase, "turn": game.turn}
    given |= {"waiting": list(view.waiting), "order": [s.names[player] for player in s.order]}
    given |= {"ran": list(view.ran)} if s.ran else {}
    given |= {"regions": list(view.regions)} if program_of(game).merged.game_map.regions else {}
    piles = [[names["plant"][card] for card in cards] for cards in s.piles]
    given |= {"market": piles[MARKET], "deck": piles[DECK], **_fuel_markets(s)}
    holdings = (
        _holdings(game)
        | _cards_held(game)
        | {"piles": {names["pile"][n]: cards for n, cards in enumerate(piles) if n > BOX}}
    )
    filled = {
        key: {name: held for name, held in each.items() if held not in ([], {})} for key, each in holdings.items()
    }
    brief = given | {key: each for key, each in filled.items() if each} | _variables(game, every=False)
    houses = {"houses": {city: _trimmed(slots) for city, slots in view.houses.items() if any(slots)}}
    yield brief
    yield brief | houses
    yield given | holdings | houses | _variables(game, every=True)


def _trimmed(slots: tuple[str | None, ...]) -> list[str | None]:
    return list(slots[: max(place for place, owner in enumerate(slots) if owner) + 1])


def _holdings(game: Game) -> Data:
    s, view = state_of(game), game.view(None)
    return {
        "money": {name: money for name, money in zip(s.names, s.money, strict=True) if money or name in game.players},
        "plants": {name: list(view.plants(name)) for name in s.names},
        "fuel": {name: {fuel: held for fuel, held in view.fuel(name).items() if held} for name in s.names},
        "cities": {name: list(view.cities(name)) for name in s.names},
    }


def _cards_held(game: Game) -> Data:
    s, names = state_of(game), state_of(game).world.names["plant"]
    hands = {owner: [names[card] for card in hand] for owner, hand in zip(s.names, s.hands, strict=True)}
    held = {"hands": hands, "attached": game.view(None).attached}
    return {key: each for key, each in held.items() if key not in program_of(game).variables}


def _fuel_markets(s: State) -> Data:
    """Each track by its number of tokens where they fill the dearest spaces, and else by their prices."""

    def stock(track: Track) -> int | list[int]:
        prices = [price for bit, price in enumerate(track.prices) if s.tracks[track.number] >> bit & 1]
        return len(prices) if tuple(prices) == track.prices[len(track.prices) - len(prices) :] else prices

    markets: dict[str, Data] = {}
    for track in (track for track in s.world.tracks if not track.is_pool):
        market = markets.setdefault(s.world.names["source"][track.source], {})
        market[s.world.names["fuel"][track.fuel]] = stock(track)
    if len(markets) == 1 and all(isinstance(each, int) for each in market.values()):
        return {"fuel_market": market}
    return {"fuel_markets": markets}


def _variables(game: Game, *, every: bool) -> Data:
    s, found = state_of(game), {}
    for name, variable in program_of(game).variables.items():
        value = s.variables[variable.slot]
        if variable.owner and (every or value):
            kind = variable.owner.name
            keys = (range(len(s.names)) if kind == "player" else s.world.names[kind]) if every else sorted(value)
            found[name] = {
                encode(s, variable.owner, key): encode(s, variable.type, value.get(key, variable.initial))
                for key in keys
            }
        elif not variable.owner and (every or value != variable.initial):
            found[name] = encode(s, variable.type, value)
    return found


def _facts(game: Game, cards: bool) -> Data:
    """All that is worth expecting of a position. `cards` adds the hands, even if they are empty now."""
    view, known = game.view(None), facts_of(program_of(game))

    def read(key: str) -> Any:
        return encode(state_of(game), known[key].type, evaluate(view, known[key].read))

    facts = {key: read(key) for key in (*_TOPICS[0], *_TOPICS[1])}
    facts |= _fuel_markets(state_of(game)) | {"supply": view.supply} | _holdings(game)
    facts |= _cards_held(game) if cards else {}
    declared = _variables(game, every=True)
    changed = _variables(game, every=False)
    for name, variable in program_of(game).variables.items():
        if known[name].variable is variable and name not in facts and (name in changed or not variable.owner):
            facts[name] = (changed if variable.owner else declared)[name]
    if game.over:
        return facts | {"powered": {name: view.can_power(name) for name in game.players}, "winners": game.winners}
    return facts | {"legal": [str(option) for option in game.legal_moves().options]}


def _changes(before: Data, after: Data) -> Data:
    changes: Data = {}
    for key, value in after.items():
        if isinstance(value, dict) and isinstance(before.get(key), dict):
            # A card that is no longer attached has no entry.
            value = dict.fromkeys(before[key]) | value if key == "attached" else value
            if inner := {name: each for name, each in value.items() if before[key].get(name) != each}:
                changes[key] = inner
        elif key not in before or before[key] != value:
            changes[key] = value
    return changes
