"""Fuel tokens: on tracks, in the supply and with owners. No primitive makes or loses one.

A set of a track's spaces, such as those that hold a token, is an integer with a bit for each. The cheapest is bit 0.
"""

from __future__ import annotations

from functools import lru_cache
from typing import Literal

from gridrules.language.catalogue import Fixed
from gridrules.model.declaring import declare, implements
from gridrules.model.effects import Shortfall, Transfer, report
from gridrules.model.state import State
from gridrules.model.world import SUPPLY, Place, Track

declare("name", "fuels: list of fuel", "Every fuel.", "w.fuels", phrase="the fuels")
declare("name", "sources: list of source", "Every fuel market.", "w.sources", phrase="the fuel markets")
declare(
    "attribute",
    "buys(source: source): bool",
    "Whether this market buys fuel, and sells none.",
    "source in w.buying_sources",
    phrase="{source} {only buys|sells} fuel",
)
declare(
    "attribute",
    "supply(fuel: fuel): number",
    "The tokens in the supply.",
    "s.supply[fuel]",
    "fuel",
    phrase="the amount of {fuel} in the supply",
)
declare(
    "function",
    "held(player: player, fuel: fuel): number",
    "The tokens of a fuel that an owner holds.",
    "s.fuel[player][fuel]",
    "fuel",
    phrase="the amount of {fuel} that {player} holds",
)
declare(
    "value",
    "fuel_price(player: player, fuel: fuel, source: source, price: number): number",
    "What a player pays for a token. By default `price`, that of its space; never below 0.",
    "price",
    phrase="the price of a fuel token{? for {player}, for {fuel} from {source} on a space printed {price}}",
)
declare(
    "value",
    "space_open(source: source, fuel: fuel, price: number): bool",
    "Whether the spaces at this price take tokens; by default all do. Tokens on a space that closes stay for sale.",
    Fixed(True),
    phrase="a fuel space{? for {fuel} at {price} in {source}} {is|is not} in use",
)
declare(
    "guard",
    "buy(player: player, fuel: fuel, source: source, price: number)",
    "Buying one token.",
    phrase="buy a fuel token",
)
declare(
    "guard",
    "dump(player: player, fuel: fuel)",
    "Giving up a token that no longer fits.",
    phrase="give up a fuel token that no longer fits",
)
declare("guard", "end_buying(player: player)", "Passing in a buying phase.", phrase="stop buying fuel")
declare(
    "event",
    "fuel_bought(player: player, fuel: fuel, source: source, price: number)",
    "A player has bought one token.",
    phrase="a player buys a fuel token",
)


def _cheapest(spaces: int) -> int:
    return spaces & -spaces


def _dearest(spaces: int) -> int:
    return 1 << spaces.bit_length() >> 1


def _without_cheapest(spaces: int, count: int) -> int:
    while count > 0 and spaces:
        spaces, count = spaces & (spaces - 1), count - 1
    return spaces


def _price_on(track: Track, space: int) -> int:
    return track.prices[space.bit_length() - 1]


def printed_price(s: State, track: Track) -> int | None:
    """The price of the track's cheapest token, or None if it is sold out."""
    if track.is_pool:
        return track.prices[0] if s.supply[track.fuel] else None
    tokens = s.tracks[track.number]
    return _price_on(track, _cheapest(tokens)) if tokens else None


@lru_cache(maxsize=4096)
def token_prices(prices: tuple[int, ...], tokens: int) -> tuple[int, ...]:
    """The printed price of each token on a track, cheapest first."""
    return tuple([price for bit, price in enumerate(prices) if tokens >> bit & 1])


def token_price(s: State, player: int, track: Track) -> int | None:
    """What the track's next token costs this owner, or None if it has none to sell."""
    if track.source in s.world.buying_sources:
        return None
    price, priced = printed_price(s, track), s.world.override.fuel_price
    return max(priced(s, player, track.fuel, track.source, price), 0) if priced and price is not None else price


def token_offer(s: State, player: int, track: Track) -> int | str:
    """What the track's next token costs this owner, or why it is not for sale to them."""
    world, price = s.world, token_price(s, player, track)
    if price is None and track.source in world.buying_sources:
        return f"this market buys {world.names['fuel'][track.fuel]}, and sells none"
    if price is None:
        return f"{world.names['fuel'][track.fuel]} is sold out"
    if (guard := world.guard.buy) and s.heeds_guards and (rule := guard(s, player, track.fuel, track.source, price)):
        return rule.says
    return price


def _change_held(s: State, player: int, fuel: int, change: int) -> None:
    held = [*s.fuel[player]]
    held[fuel] += change
    s.fuel[player] = tuple(held)


def take_tokens(s: State, player: int, track: Track, count: int) -> None:
    """Move the track's cheapest tokens to an owner. It must have that many."""
    _change_held(s, player, track.fuel, count)
    if s.world.instrumented:
        origin = SUPPLY if track.is_pool else Place("source", track.source)
        report(s, Transfer("fuel", track.fuel, count, origin, Place("player", player)))
    if track.is_pool:
        s.supply[track.fuel] -= count
    else:
        s.tracks[track.number] = _without_cheapest(s.tracks[track.number], count)


def _from_supply(s: State, fuel: int, tokens: int, kind: Literal["player", "source"], number: int) -> None:
    """The supply's side of a move of tokens; below 0, they return to it."""
    s.supply[fuel] -= tokens
    if tokens and s.world.instrumented:
        ends = (SUPPLY, Place(kind, number)) if tokens > 0 else (Place(kind, number), SUPPLY)
        report(s, Transfer("fuel", fuel, abs(tokens), *ends))


def _as_many_as_there_are(s: State, fuel: int, asked: int, at_hand: int, origin: Place) -> int:
    if asked > at_hand and s.world.instrumented:
        report(s, Shortfall("fuel", fuel, asked, at_hand, origin))
    return max(min(asked, at_hand), 0)


def _lay_track(s: State, track: Track, filled: int) -> None:
    """Make just these spaces hold tokens. The supply makes up the difference."""
    before, s.tracks[track.number] = s.tracks[track.number], filled
    _from_supply(s, track.fuel, filled.bit_count() - before.bit_count(), "source", track.source)


def _track_with_spaces(s: State, source: int, fuel: int) -> Track | None:
    track = s.world.track_at[source][fuel]
    return None if track is None or track.is_pool else track


def open_spaces(s: State, track: Track) -> int:
    """A bit for each space that takes tokens now."""
    is_open = s.world.override.space_open
    if is_open is None:
        return (1 << len(track.prices)) - 1
    prices = [price for price in dict.fromkeys(track.prices) if is_open(s, track.source, track.fuel, price)]
    return sum([1 << place for place, price in enumerate(track.prices) if price in prices])


def spaces_in_use(s: State, track: Track) -> tuple[int, ...]:
    """The price of each space that is open, or still holds a token."""
    return token_prices(track.prices, open_spaces(s, track) | s.tracks[track.number])


@lru_cache(maxsize=4096)
def _dearest_few(spaces: int, count: int) -> int:
    rest = spaces
    for _ in range(min(count, spaces.bit_count())):
        rest ^= _dearest(rest)
    return spaces ^ rest


def _next_below(s: State, track: Track, filled: int) -> int:
    """The open space below the cheapest token; at the track's end, any empty one at that token's price; else 0."""
    empty, cheapest = open_spaces(s, track) & ~filled, _cheapest(filled)
    if below := empty & (cheapest - 1):
        return _dearest(below)
    lowest = _cheapest(empty)
    return lowest if lowest and _price_on(track, lowest) == _price_on(track, cheapest) else 0


@implements(
    "function",
    "space_prices(source: source, fuel: fuel): list of number",
    "game",
    phrase="the prices of the spaces for {fuel} in {source}",
)
def space_prices(s: State, source: int, fuel: int) -> tuple[int, ...]:
    """The price of each open space, full or empty, cheapest first."""
    track = _track_with_spaces(s, source, fuel)
    return token_prices(track.prices, open_spaces(s, track)) if track else ()


@implements(
    "function",
    "stock_prices(source: source, fuel: fuel): list of number",
    "fuel",
    phrase="the prices of the tokens of {fuel} in {source}",
)
def stock_prices(s: State, source: int, fuel: int) -> tuple[int, ...]:
    """The price on the space of each token on the track, cheapest first."""
    track = _track_with_spaces(s, source, fuel)
    return token_prices(track.prices, s.tracks[track.number]) if track else ()


@implements("function", "stock(source: source, fuel: fuel): number", "fuel", phrase="the amount of {fuel} in {source}")
def stock(s: State, source: int, fuel: int) -> int:
    """The tokens of a fuel that a source holds."""
    track = s.world.track_at[source][fuel]
    if track is None:
        return 0
    return s.supply[fuel] if track.is_pool else s.tracks[track.number].bit_count()


@implements(
    "function",
    "cheapest_price(source: source, fuel: fuel): number or none",
    "fuel",
    phrase="the lowest price of {fuel} in {source}",
)
def cheapest_price(s: State, source: int, fuel: int) -> int | None:
    """The price on the space of a source's cheapest token; none if it has none to sell."""
    track = s.world.track_at[source][fuel]
    return printed_price(s, track) if track and source not in s.world.buying_sources else None


@implements(
    "function",
    "restock_price(source: source, fuel: fuel): number or none",
    "game",
    phrase="the price of the dearest empty space for {fuel} in {source}",
)
def restock_price(s: State, source: int, fuel: int) -> int | None:
    """The price on the dearest empty space, which `restock` fills next; none if there is no empty space."""
    track = _track_with_spaces(s, source, fuel)
    empty = track and open_spaces(s, track) & ~s.tracks[track.number]
    return _price_on(track, _dearest(empty)) if track and empty else None


@implements(
    "function",
    "spaces_from(source: source, fuel: fuel, price: number or none): number",
    "game",
    phrase="the room for {fuel} in {source} from the price {price} upwards",
)
def spaces_from(s: State, source: int, fuel: int, price: int | None) -> int:
    """How many tokens fit on the open spaces from this price upwards; 0 for none."""
    return 0 if price is None else len([printed for printed in space_prices(s, source, fuel) if printed >= price])


@implements(
    "function",
    "for_sale(player: player, source: source, fuel: fuel): bool",
    "game",
    phrase="{source} {has|has no} {fuel} for {player}",
)
def for_sale(s: State, player: int, source: int, fuel: int) -> bool:
    """Whether the source has a token that no rule forbids this owner to buy, money and room aside."""
    track = s.world.track_at[source][fuel]
    return track is not None and isinstance(token_offer(s, player, track), int)


@implements(
    "procedure",
    "restock(source: source, fuel: fuel, tokens: number)",
    phrase="{source} gains {tokens} {fuel} from the supply",
)
def restock(s: State, source: int, fuel: int, tokens: int) -> None:
    """Move tokens from the supply to the dearest empty spaces, as far as both last."""
    if track := _track_with_spaces(s, source, fuel):
        filled, left = s.tracks[track.number], s.supply[fuel]
        _lay_track(s, track, filled | _dearest_few(open_spaces(s, track) & ~filled, tokens if tokens < left else left))


@implements(
    "procedure",
    "restock_below(source: source, fuel: fuel, tokens: number)",
    phrase="{source} gains {tokens} {fuel}, below its cheapest token",
)
def restock_below(s: State, source: int, fuel: int, tokens: int) -> None:
    """Like `restock`, but going on from the cheapest token, so that dearer gaps stay empty."""
    if track := _track_with_spaces(s, source, fuel):
        filled = s.tracks[track.number]
        for _ in range(min(tokens, s.supply[fuel], len(track.prices))):
            filled |= _next_below(s, track, filled)
        _lay_track(s, track, filled)


@implements(
    "procedure",
    "cheapen_stock(source: source, fuel: fuel, tokens: number)",
    phrase="the dearest {tokens} {fuel} in {source} moves below the cheapest",
)
def cheapen_stock(s: State, source: int, fuel: int, tokens: int) -> None:
    """So many times, move the dearest token to the space below the cheapest, as far as there is one."""
    if track := _track_with_spaces(s, source, fuel):
        for _ in range(min(tokens, len(track.prices))):
            filled = s.tracks[track.number]
            if filled and 0 < (below := _next_below(s, track, filled)) < _dearest(filled):
                s.tracks[track.number] = filled ^ _dearest(filled) | below


@implements(
    "procedure",
    "pack_stock(source: source, fuel: fuel)",
    phrase="{fuel} in {source} moves up to the dearest open spaces",
)
def pack_stock(s: State, source: int, fuel: int) -> None:
    """Move a track's tokens to its dearest open spaces. Any that find no room return to the supply."""
    if track := _track_with_spaces(s, source, fuel):
        spaces = open_spaces(s, track)
        _lay_track(s, track, _without_cheapest(spaces, spaces.bit_count() - s.tracks[track.number].bit_count()))


@implements(
    "procedure",
    "unstock(source: source, fuel: fuel, tokens: number)",
    phrase="{source} loses {tokens} {fuel}, cheapest first",
)
def unstock(s: State, source: int, fuel: int, tokens: int) -> None:
    """Move a source's cheapest tokens back to the supply."""
    if track := _track_with_spaces(s, source, fuel):
        filled = s.tracks[track.number]
        tokens = _as_many_as_there_are(s, fuel, tokens, filled.bit_count(), Place("source", source))
        _lay_track(s, track, _without_cheapest(filled, tokens))


@implements(
    "procedure",
    "stock_space(source: source, fuel: fuel, price: number, tokens: number)",
    phrase="the space at {price} in {source} is made to hold {tokens} {fuel}",
)
def stock_space(s: State, source: int, fuel: int, price: int, tokens: int) -> None:
    """Make the space with this price hold that many tokens, taking from or returning to the supply."""
    if track := _track_with_spaces(s, source, fuel):
        places = [1 << place for place, printed in enumerate(track.prices) if printed == price]
        at_hand = s.supply[fuel] + (s.tracks[track.number] & sum(places)).bit_count()
        usable = open_spaces(s, track) | s.tracks[track.number]
        kept = [place for place in reversed(places) if place & usable][: max(min(tokens, at_hand), 0)]
        _lay_track(s, track, s.tracks[track.number] & ~sum(places) | sum(kept))


@implements(
    "procedure",
    "take_fuel(player: player, source: source, fuel: fuel or none)",
    phrase="{player} takes the cheapest token of {fuel} from {source} for nothing",
)
def take_fuel(s: State, player: int, source: int, fuel: int | None) -> None:
    """Give an owner a source's cheapest token for nothing, whether or not it fits their plants."""
    if fuel is not None and stock(s, source, fuel) and (track := s.world.track_at[source][fuel]):
        take_tokens(s, player, track, 1)


@implements(
    "procedure", "give_fuel(player: player, fuel: fuel, tokens: number)", phrase="{player} receives {tokens} {fuel}"
)
def give_fuel(s: State, player: int, fuel: int, tokens: int) -> None:
    """Give an owner tokens from the supply, as far as it lasts, whether or not they fit their plants."""
    tokens = _as_many_as_there_are(s, fuel, tokens, s.supply[fuel], SUPPLY)
    _from_supply(s, fuel, tokens, "player", player)
    _change_held(s, player, fuel, tokens)


@implements(
    "procedure",
    "return_fuel(player: player, fuel: fuel, tokens: number)",
    phrase="{player} returns {tokens} {fuel} to the supply",
)
def return_fuel(s: State, player: int, fuel: int, tokens: int) -> None:
    """Move an owner's tokens to the supply, as many as they have."""
    tokens = _as_many_as_there_are(s, fuel, tokens, s.fuel[player][fuel], Place("player", player))
    _from_supply(s, fuel, -tokens, "player", player)
    _change_held(s, player, fuel, -tokens)
