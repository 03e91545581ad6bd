"""A position's fuel tokens: on the markets' tracks, with their owners, and in the supply."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from gridrules.game.positions.reader import Mismatch, Position, Written
from gridrules.language.types import NUMBER
from gridrules.model.fleet import fleet_of
from gridrules.model.fuel import open_spaces, pack_stock, token_prices, unstock
from gridrules.model.state import State
from gridrules.model.world import Track


def set_fuel(s: State, given: Position) -> None:
    """The supply is what is left. If that is too little, tracks that are not written give up their cheapest."""
    world = s.world
    written_tracks: set[int] = set()
    last_mention: dict[int, Written] = {}
    if world.override.space_open:
        for track in world.tracks:
            if s.tracks[track.number] & ~open_spaces(s, track):  # closed since set-up
                pack_stock(s, track.source, track.fuel)
    for track, written in _tracks_in(s, given):
        s.tracks[track.number] = _filled_spaces(s, track, written)
        written_tracks.add(track.number)
        last_mention[track.fuel] = written
    for owner, holdings in Written(given, "fuel").by_thing(s, "player"):
        held = [0] * len(world.tokens)
        for fuel, written in holdings.by_thing(s, "fuel"):
            held[fuel], last_mention[fuel] = written.amount(s), written
        s.fuel[owner] = tuple(held)
        if owner < world.players and fleet_of(s, owner).overflow(tuple(held)):
            raise holdings.impossible(f"{holdings.key}'s plants cannot hold this fuel")
    for fuel, total in enumerate(world.tokens):
        s.supply[fuel] = total - tokens_on_tracks(s, fuel) - sum(held[fuel] for held in s.fuel)
        for track in world.tracks:
            if track.fuel == fuel and track.number not in written_tracks:
                unstock(s, track.source, fuel, -s.supply[fuel])
        if s.supply[fuel] < 0:
            raise last_mention[fuel].impossible(f"there are only {total} {world.names['fuel'][fuel]} tokens")
    for fuel, written in Written(given, "supply").by_thing(s, "fuel"):
        if written.amount(s) != s.supply[fuel]:
            message = f"the rest of this position leaves {s.supply[fuel]} {written.key} in the supply"
            raise written.impossible(message, "the supply is whatever markets and owners do not hold")


def _tracks_in(s: State, given: Position) -> Iterator[tuple[Track, Written]]:
    for fuel, written in Written(given, "fuel_market").by_thing(s, "fuel"):
        tracks = [track for track in s.world.tracks if track.fuel == fuel and not track.is_pool]
        if len(tracks) != 1:
            message = f"{written.key} has {len(tracks)} tracks here"
            raise written.impossible(message, "write `fuel_markets: {MARKET: {FUEL: N}}`")
        yield tracks[0], written
    for source, market in Written(given, "fuel_markets").by_thing(s, "source"):
        for fuel, written in market.by_thing(s, "fuel"):
            track = s.world.track_at[source][fuel]
            if track is None or track.is_pool:
                raise written.impossible(f"{market.key} has no track for {written.key}")
            yield track, written


def _filled_spaces(s: State, track: Track, written: Written) -> int:
    """A bit for each space. It reads a number of tokens, which fill the dearest open spaces, or the price of each."""
    if not isinstance(written.value, list):
        filled = open_spaces(s, track)
        for _ in range(filled.bit_count() - written.amount(s, most=filled.bit_count())):
            filled &= filled - 1  # empties the cheapest space
        return filled
    filled = 0
    for token in written.items():
        price = token.amount(s)
        free = [space for space, printed in enumerate(track.prices) if printed == price and not filled >> space & 1]
        if not free:
            raise token.impossible(f"the track has no room for this token at {price}")
        filled |= 1 << free[-1]
    return filled


def tokens_on_tracks(s: State, fuel: int) -> int:
    return sum(s.tracks[track.number].bit_count() for track in s.world.tracks if track.fuel == fuel)


def _prices_on(s: State, track: Track) -> tuple[int, ...]:
    """The printed price of each token. A pool sells the whole supply at its one price."""
    return track.prices * s.supply[track.fuel] if track.is_pool else token_prices(track.prices, s.tracks[track.number])


def compare_fuel(s: State, expected: Written) -> Iterator[Mismatch]:
    """A fuel that is not named is expected to be 0."""
    names, actual = s.world.names["fuel"], write_fuel(s)
    for owner, holdings in expected.by_thing(s, "player"):
        counts = {names[fuel]: written.thing(s, NUMBER) for fuel, written in holdings.by_thing(s, "fuel")}
        wanted = {name: count for name, count in counts.items() if count}
        if wanted != actual[s.names[owner]]:
            yield Mismatch(holdings.where, f"fuel of {holdings.key}", wanted, actual[s.names[owner]])


def compare_markets(s: State, expected: Written) -> Iterator[Mismatch]:
    """By market and fuel: how many tokens, or the price of each."""
    for source, market in expected.by_thing(s, "source"):
        for fuel, written in market.by_thing(s, "fuel"):
            track, what = s.world.track_at[source][fuel], f"{written.key} in {market.key}"
            prices = list(_prices_on(s, track)) if track else []
            if isinstance(written.value, list):
                if sorted(written.thing(s, NUMBER.listed)) != prices:
                    yield Mismatch(written.where, what, written.value, prices)
            elif written.thing(s, NUMBER) != len(prices):
                yield Mismatch(written.where, what, written.value, len(prices))


def write_fuel(s: State) -> dict[str, dict[str, int]]:
    return {
        owner: {s.world.names["fuel"][fuel]: count for fuel, count in enumerate(held) if count}
        for owner, held in zip(s.names, s.fuel, strict=True)
    }


def write_only_market(s: State) -> dict[str, Any] | None:
    """The short form, if there is one market and a count says all about each of its tracks."""
    markets = list(_markets(s).values())
    return markets[0] if len(markets) == 1 and all(isinstance(stock, int) for stock in markets[0].values()) else None


def write_markets(s: State) -> dict[str, Any] | None:
    return None if write_only_market(s) else _markets(s)


def _markets(s: State) -> dict[str, dict[str, Any]]:
    """Each track by its number of tokens where they fill the dearest spaces, and else by their prices."""
    markets: dict[str, dict[str, Any]] = {}
    for track in s.world.tracks:
        if not track.is_pool:
            prices = _prices_on(s, track)
            is_packed = prices == track.prices[len(track.prices) - len(prices) :]
            market = markets.setdefault(s.world.names["source"][track.source], {})
            market[s.world.names["fuel"][track.fuel]] = len(prices) if is_packed else list(prices)
    return markets
