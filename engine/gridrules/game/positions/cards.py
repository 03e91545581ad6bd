"""Where a position's cards lie: in the market, the deck and other piles, among plants, and in hands."""

from __future__ import annotations

from typing import Any

from gridrules.game.positions.reader import Position, Written
from gridrules.language.runtime import Failure
from gridrules.model.bidding import counted_plants
from gridrules.model.cards import attach, lift_all, plants_in
from gridrules.model.state import State
from gridrules.model.world import BOX, DECK, FIRST_SPECIAL_CARD, MARKET


def set_cards(s: State, given: Position) -> None:
    lay_cards(s, given)
    for card, written in Written(given, "attached").by_thing(s, "plant"):
        try:
            attach(s, card, written.thing(s, "plant"))
        except Failure as problem:
            raise written.impossible(str(problem)) from None
    deck_size = Written(given, "deck_size")
    if "deck_size" in given and deck_size.amount(s) != len(s.piles[DECK]):
        message = f"the deck of this position has {len(s.piles[DECK])} cards"
        raise deck_size.impossible(message, "list its cards under `deck` instead")
    for owner, written in Written(given, "plants").by_thing(s, "player"):
        if owner < s.world.players and len(counted_plants(s, owner)) > (most := s.world.value.plant_limit(s, owner)):
            raise written.impossible(f"{written.key} may own at most {most} plants")


def lay_cards(s: State, position: Position) -> None:
    """Lay out `market`, `deck`, `piles`, `plants` and `hands` as written, taking each card from wherever it is.

    What these push out leaves the game. But a deck that is not written keeps its size where it can, and a
    market that is not written is filled up from the deck.
    """
    listed: dict[int, Written] = {}

    def read(written: Written) -> tuple[int, ...]:
        cards = written.things(s, "plant")
        for card, item in zip(cards, written.items(), strict=True):
            if card in listed:
                raise item.impossible(f"{item.value} is in two places; the other is on line {listed[card].where.line}")
            listed[card] = item
        return cards

    def read_by(kind: str, key: str) -> dict[int, tuple[int, ...]]:
        return {holder: read(written) for holder, written in Written(position, key).by_thing(s, kind)}

    main_piles = {MARKET: "market", DECK: "deck"}
    piles = {pile: read(Written(position, key)) for pile, key in main_piles.items() if key in position}
    piles |= read_by("pile", "piles")
    plants, hands = read_by("player", "plants"), read_by("player", "hands")
    if misplaced := [listed[card] for cards in plants.values() for card in cards if card >= FIRST_SPECIAL_CARD]:
        raise misplaced[0].impossible("this card is not a plant, so nobody can own it as one", "list it under `hands`")
    if misplaced := [listed[card] for cards in hands.values() for card in cards if card < FIRST_SPECIAL_CARD]:
        raise misplaced[0].impossible("this card is a plant", "list it under `plants`")

    old_deck, old_market = s.piles[DECK], s.piles[MARKET]
    lift_all(s, list(listed))
    for pile, cards in piles.items():
        s.piles[pile] = tuple(sorted(cards)) if s.world.sorted_piles[pile] else cards
    for owner, cards in plants.items():
        s.plants[owner] = tuple(sorted(cards))
    s.hands = tuple(tuple(sorted(hands.get(owner, hand))) for owner, hand in enumerate(s.hands))
    if DECK not in piles:
        pushed_out = [card for card in old_market if MARKET in piles and card not in listed]
        deck = []
        for card in old_deck:
            if card not in listed:
                deck.append(card)
            elif pushed_out:
                deck.append(pushed_out.pop())
        s.piles[DECK] = tuple(deck)
        if MARKET not in piles:
            drawn = plants_in(s, DECK)[: len(old_market) - len(s.piles[MARKET])]
            lift_all(s, drawn)
            s.piles[MARKET] = tuple(sorted([*s.piles[MARKET], *drawn]))
    placed = {card for held in (*s.piles, *s.plants, *s.hands) for card in held}
    s.piles[BOX] = tuple(sorted([*s.piles[BOX], *(card for card in s.world.names["plant"] if card not in placed)]))


def write_piles(s: State) -> dict[str, list[Any]]:
    """The ruleset's own piles."""
    names = s.world.names
    own = [pile for pile in names["pile"] if pile > BOX]
    return {names["pile"][pile]: [names["plant"][card] for card in s.piles[pile]] for pile in own}


def write_attached(s: State) -> dict[Any, Any]:
    names = s.world.names["plant"]
    return {names[card]: names[plant] for card, plant in s.attached}
