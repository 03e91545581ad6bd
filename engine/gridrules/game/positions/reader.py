"""Reading the parts that a record's `deal` and `given` share. Each mistake is an error at its line."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from gridrules.language.types import Type
from gridrules.model.cards import lift_all, plants_in
from gridrules.model.naming import UnknownName, decode
from gridrules.model.state import State
from gridrules.model.world import BOX, DECK, FIRST_SPECIAL_CARD, MARKET
from gridrules.source.diagnostics import RulesetError, error
from gridrules.source.located import NOWHERE, Location, Map, Seq


def place(holder: Any, key: Any) -> Location:
    """Where the value stands, if the data came from a file."""
    return holder.at(key) if isinstance(holder, Map | Seq) else NOWHERE


def key_place(holder: Any, key: str) -> Location:
    return holder.key_at(key) if isinstance(holder, Map) else NOWHERE


def impossible(message: str, where: Location, help: str = "") -> RulesetError:
    return error("impossible-position", message, where, help)


def thing(s: State, kind: Type | str, written: Any, where: Location) -> Any:
    if kind == "number" or kind == Type("number"):
        written = int(written) if isinstance(written, str) and written.isascii() and written.isdigit() else written
    try:
        return decode(s, Type(kind) if isinstance(kind, str) else kind, written)
    except UnknownName as problem:
        code = "unknown-name" if problem.message.startswith("there is no") else "wrong-type"
        raise error(code, problem.message, where, problem.help) from None


def amount(s: State, holder: Any, key: Any, least: int = 0, most: int = 1_000_000_000) -> int:
    number: int = thing(s, "number", holder[key], place(holder, key))
    if not least <= number <= most:
        raise impossible(f"this must be from {least} to {most:,}", place(holder, key))
    return number


def things(s: State, kind: str, holder: Any, key: Any) -> tuple[int, ...]:
    """A list of things, each named once."""
    listed = holder[key]
    if not isinstance(listed, list | tuple):
        raise error("wrong-type", "expected a list, as in [a, b]", place(holder, key))
    found: list[int] = []
    for index, written in enumerate(listed):
        found.append(thing(s, kind, written, place(listed, index)))
        if found[-1] in found[:-1]:
            raise impossible(f"{written} is listed twice", place(listed, index))
    return tuple(found)


def by_thing(s: State, kind: str, holder: Any, key: Any) -> Iterator[tuple[Any, Any, Any]]:
    """For a mapping keyed by things: each thing, the mapping, and the key as written."""
    inner = holder.get(key, {})
    if not isinstance(inner, Mapping):
        raise error("wrong-type", f"expected entries by {kind}, as in {{NAME: ...}}", place(holder, key))
    for written in inner:
        yield thing(s, kind, written, key_place(inner, written)), inner, written


def read_order(s: State, holder: Mapping[str, Any]) -> tuple[int, ...] | None:
    if "order" not in holder:
        return None
    order = tuple(owner for owner in things(s, "player", holder, "order") if owner in s.world.contenders)
    order += tuple(owner for owner in s.world.contenders[s.world.players :] if owner not in order)
    if len(order) != len(s.world.contenders):
        raise impossible("the order must name every player", place(holder, "order"))
    return order


def read_regions(s: State, holder: Mapping[str, Any]) -> tuple[int, ...] | None:
    if "regions" not in holder:
        return None
    if not (regions := things(s, "region", holder, "regions")):
        raise impossible("a zone needs at least one region", place(holder, "regions"))
    return tuple(sorted(regions))


def lay_cards(s: State, holder: Mapping[str, Any]) -> None:
    """Lay out `market`, `deck`, `piles`, `plants` and `hands` as written, taking each card from wherever it is.

    What these push out leaves the game. But a deck that is not written keeps its size where it can, and a
    market that is not written is filled up from the deck.
    """
    sources = [(pile, holder, key) for pile, key in ((MARKET, "market"), (DECK, "deck")) if key in holder]
    sources += by_thing(s, "pile", holder, "piles")
    owned = list(by_thing(s, "player", holder, "plants"))
    listed: dict[int, Location] = {}

    def read(inner: Any, key: str) -> tuple[int, ...]:
        cards = things(s, "plant", inner, key)
        for index, card in enumerate(cards):
            if card in listed:
                message = f"{inner[key][index]} is in two places; the other is on line {listed[card].line}"
                raise impossible(message, place(inner[key], index))
            listed[card] = place(inner[key], index)
        return cards

    piles = {pile: read(inner, key) for pile, inner, key in sources}
    plants = {owner: read(inner, key) for owner, inner, key in owned}
    hands = {owner: read(inner, key) for owner, inner, key in by_thing(s, "player", holder, "hands")}
    for card in (card for each in plants.values() for card in each if card >= FIRST_SPECIAL_CARD):
        raise impossible("this card is not a plant, so nobody can own it as one", listed[card], "list it under `hands`")
    for card in (card for hand in hands.values() for card in hand if card < FIRST_SPECIAL_CARD):
        raise impossible("this card is a plant", listed[card], "list it under `plants`")
    old_deck, market_size = s.piles[DECK], len(s.piles[MARKET])
    spare = [card for card in s.piles[MARKET] if MARKET in piles and card not in listed]
    lift_all(s, list(listed))
    for holders, written in ((s.piles, piles), (s.plants, plants)):
        for index, cards in written.items():
            holders[index] = tuple(sorted(cards)) if holders is s.plants or s.world.sorted_piles[index] else cards
    s.hands = tuple(tuple(sorted(hands.get(owner, hand))) for owner, hand in enumerate(s.hands))
    if DECK not in piles:
        swapped = (card if card not in listed else spare.pop() if spare else None for card in old_deck)
        s.piles[DECK] = tuple(card for card in swapped if card is not None)
        if MARKET not in piles:
            drawn = plants_in(s, DECK)[: market_size - len(s.piles[MARKET])]
            lift_all(s, drawn)
            s.piles[MARKET] = tuple(sorted([*s.piles[MARKET], *drawn]))
    placed = {card for held in (*s.piles, *s.plants, *s.hands) for card in held}
    s.piles[BOX] = tuple(sorted([*s.piles[BOX], *(card for card in s.world.names["plant"] if card not in placed)]))
