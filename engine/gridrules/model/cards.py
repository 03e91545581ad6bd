"""Plant cards and the piles that hold them. A card is always in exactly one pile or one owner's hands."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from gridrules.language.runtime import Failure, metered
from gridrules.model.counters import clear_cards
from gridrules.model.declaring import declare, implements
from gridrules.model.effects import Milestone, Transfer, report
from gridrules.model.fleet import lose_plant
from gridrules.model.secrecy import sees_card, turn_up
from gridrules.model.state import State
from gridrules.model.world import BOX, FIRST_SPECIAL_CARD, MARKET, Place

declare(
    "name",
    "plants: list of plant",
    "Every plant of the ruleset, ascending.",
    "w.plants",
    phrase="the plants of the game",
)
declare(
    "attribute",
    "number(plant: plant): number",
    "The number on the card.",
    "w.numbers[plant]",
    phrase="the number on {plant}",
)
declare(
    "attribute",
    "sort_key(plant: plant): number",
    "Higher for a plant that sorts later. It tells apart plants that share a number.",
    "plant",
    phrase="the rank of {plant}",
)
declare(
    "attribute",
    "kind(card: plant): plant",
    "The card that this one is a copy of, or else itself.",
    "w.kinds[card]",
    phrase="the kind of {card}",
)
declare(
    "attribute",
    "hand(player: player): list of plant",
    "Their cards that are not plants.",
    "s.hands[player]",
    "cards hands",
    phrase="the cards in the hand of {player}",
)
declare(
    "event",
    "market_changed",
    "The plant market has changed, and the event or move that changed it is over.",
    phrase="the plant market changes",
)
declare(
    "attribute",
    "burns(plant: plant): number",
    "The tokens for one run, as printed.",
    "w.burns[plant]",
    phrase="the fuel amount printed on {plant}",
)
declare(
    "attribute",
    "powers(plant: plant): number",
    "The cities it powers, as printed.",
    "w.powers[plant]",
    phrase="the output printed on {plant}",
)
declare(
    "attribute",
    "fuels(plant: plant): list of fuel",
    "The fuels it accepts.",
    "w.plant_fuels[plant]",
    phrase="the fuels that {plant} burns",
)
declare(
    "attribute",
    "fuel_free(plant: plant): bool",
    "Whether it is a plant that runs without fuel.",
    lambda s, plant: plant < FIRST_SPECIAL_CARD and not s.world.plant_fuels[plant],
    phrase="{plant} {needs no|needs} fuel",
)
declare(
    "attribute",
    "plants(player: player): list of plant",
    "Their plants, ascending.",
    "s.plants[player]",
    "cards",
    phrase="the plants of {player}",
)
declare(
    "relation",
    "burns(plant: plant or none, fuel: fuel): bool",
    "Whether the plant is one for this fuel. A plant with `fuel: any` is for none in particular.",
    "fuel in w.named_fuels.get(plant, ())",
    phrase="{plant} {burns|does not burn} {fuel}",
)
declare(
    "relation",
    "in(card: plant or none, pile: pile): bool",
    "Whether the card is in the pile.",
    "card in s.piles[pile]",
    "cards",
    phrase="{card} {is|is not} in {pile}",
)
declare(
    "function", "plant(card: plant): plant", "The plant with this number, as in `plant(13)`.", "card", phrase="{card}"
)
declare(
    "function",
    "lowest(plants: list of plant): plant or none",
    "The plant with the lowest number, if any.",
    "min(plants or (None,))",
    phrase="the lowest of {plants}",
)
declare(
    "function",
    "highest(plants: list of plant): plant or none",
    "The plant with the highest number, if any.",
    "max(plants or (None,))",
    phrase="the highest of {plants}",
)
declare(
    "function",
    "top(pile: pile): plant or none",
    "The top card, plant or not, if any. Usually written `top of deck`.",
    "(s.piles[pile] or (None,))[0]",
    "cards",
    phrase="the top card of {pile}",
)
declare(
    "function",
    "bottom(pile: pile): plant or none",
    "The bottom card, plant or not, if any.",
    "(s.piles[pile] or (None,))[-1]",
    "cards",
    phrase="the bottom card of {pile}",
)
declare(
    "function",
    "size(pile: pile): number",
    "How many cards it has, which is no secret.",
    "len(s.piles[pile])",
    "sizes",
    phrase="the number of cards in {pile}",
)
declare(
    "function",
    "cards(pile: pile): list of plant",
    "Every card, plant or not.",
    "s.piles[pile]",
    "cards",
    phrase="the cards in {pile}",
)
declare(
    "event",
    "plant_taken(player: player, plant: plant)",
    "A plant has gone from the market to an owner, whether bought or given.",
    phrase="a player takes a plant from the market",
)


@implements("conversion", "list(pile: pile): list of plant", "cards", phrase="the plants in {pile}")
def plants_in(s: State, pile: int) -> tuple[int, ...]:
    """A pile can stand wherever a list can. The list holds its plants, top first, and no other cards."""
    cards = s.piles[pile]
    if cards and (cards[-1] if s.world.sorted_piles[pile] else max(cards)) >= FIRST_SPECIAL_CARD:
        return tuple([card for card in cards if card < FIRST_SPECIAL_CARD])
    return cards


@implements("attribute", "owner(plant: plant): player or none", "cards hands", phrase="the owner of {plant}")
def owner_of(s: State, plant: int) -> int | None:
    """Who owns it, if anyone."""
    holders = s.plants if plant < FIRST_SPECIAL_CARD else s.hands
    return next((owner for owner, held in enumerate(holders) if plant in held), None)


@implements(
    "relation", "has(player: player, plant: plant): bool", "cards hands", phrase="{player} {has|does not have} {plant}"
)
def has_card(s: State, player: int, card: int) -> bool:
    """Whether the owner has the plant, or the card."""
    return card in s.plants[player] or card in s.hands[player]


@implements("attribute", "attached(plant: plant): list of plant", "cards", phrase="the cards attached to {plant}")
def attached_to(s: State, plant: int) -> tuple[int, ...]:
    """The cards that are attached to it."""
    return tuple([card for card, bearer in s.attached if bearer == plant])


def _set_hand(s: State, owner: int, cards: Iterable[int]) -> None:
    s.hands = (*s.hands[:owner], tuple(sorted(cards)), *s.hands[owner + 1 :])


def _take_from(s: State, owner: int, card: int) -> Place:
    if card < FIRST_SPECIAL_CARD:
        lose_plant(s, owner, card)
    else:
        _set_hand(s, owner, set(s.hands[owner]) - {card})
        s.attached = tuple([(other, bearer) for other, bearer in s.attached if other != card])
    return Place("player", owner)


def _lift(s: State, card: int) -> Place:
    """Take the card from wherever it is, and say where that was."""
    for pile, cards in enumerate(s.piles):
        if card in cards:
            place = cards.index(card)
            s.piles[pile] = cards[:place] + cards[place + 1 :]
            return s.world.pile_places[pile]
    owner = owner_of(s, card)
    assert owner is not None
    return _take_from(s, owner, card)


def lift_all(s: State, cards: Sequence[int]) -> dict[int, Place]:
    """Take the cards from wherever they are, and say where each was."""
    wanted, origins = set(cards), dict[int, Place]()
    for pile, held in enumerate(s.piles):
        if held and not wanted.isdisjoint(held):
            s.piles[pile] = tuple([card for card in held if card not in wanted])
            origins |= dict.fromkeys(wanted.intersection(held), s.world.pile_places[pile])
    if len(origins) < len(wanted):
        for owner, plants in enumerate(s.plants):
            for card in plants + s.hands[owner]:
                if card in wanted:
                    origins[card] = _take_from(s, owner, card)
    return origins


def _lay(s: State, cards: tuple[int, ...], origins: Mapping[int, Place], pile: int, on_top: bool) -> None:
    """Put cards that have been lifted from their `origins` in a pile, and note what the players saw of that."""
    world = s.world
    laid = cards + s.piles[pile] if on_top else s.piles[pile] + cards
    s.piles[pile] = tuple(sorted(laid)) if world.sorted_piles[pile] else laid
    if not world.hidden_piles[pile]:
        turn_up(s, cards)
    elif not world.hidden_places.issuperset(origins.values()):
        s.shuffle_history += tuple([card for card in cards if sees_card(s, None, card, origins[card])])
    if world.instrumented:
        for card in cards:
            report(s, Transfer("plant", card, 1, origins[card], world.pile_places[pile]))
    if s.counters and pile == BOX:
        clear_cards(s, [card for card in cards if origins[card] not in world.hidden_places])
    if s.attached:
        move_cards(s, tuple([card for card, bearer in s.attached if bearer in cards]), BOX)


def scrap_plant(s: State, player: int, plant: int) -> None:
    """Take a plant out of the game, leaving its owner to choose what fuel goes with it."""
    s.plants[player] = tuple([kept for kept in s.plants[player] if kept != plant])
    _lay(s, (plant,), {plant: Place("player", player)}, BOX, on_top=False)


@implements("procedure", "move to bottom(card: plant or none, pile: pile)", phrase="{card} goes under {pile}")
@implements("procedure", "move(card: plant or none, pile: pile)", phrase="{card} goes to {pile}")
def move_card(s: State, card: int | None, pile: int, on_top: bool = False) -> None:
    """Put a card under a pile, or in its place in a sorted one. Moving none does nothing. If it was a player's
    plant, a run that it has made in this phase still counts, and fuel that no longer fits returns to the supply."""
    if card is not None:
        _lay(s, (card,), {card: _lift(s, card)}, pile, on_top)


@implements("procedure", "move to bottom(cards: list of plant, pile: pile)", phrase="{cards} go under {pile}")
@implements("procedure", "move(cards: list of plant, pile: pile)", phrase="{cards} go to {pile}")
def move_cards(s: State, cards: tuple[int, ...], pile: int, on_top: bool = False) -> None:
    """Put cards under a pile, in the order listed."""
    if cards:
        cards = tuple(dict.fromkeys(metered(s, cards)))
        _lay(s, cards, lift_all(s, cards), pile, on_top)


@implements("procedure", "move to top(card: plant or none, pile: pile)", phrase="{card} goes on top of {pile}")
def move_card_to_top(s: State, card: int | None, pile: int) -> None:
    """Put a card on top of a pile."""
    move_card(s, card, pile, on_top=True)


@implements("procedure", "move to top(cards: list of plant, pile: pile)", phrase="{cards} go on top of {pile}")
def move_cards_to_top(s: State, cards: tuple[int, ...], pile: int) -> None:
    """Put cards on top of a pile, the first listed uppermost."""
    move_cards(s, cards, pile, on_top=True)


@implements("procedure", "move(card: plant or none, player: player)", phrase="{player} is given {card}")
def give_plant(s: State, card: int | None, player: int) -> None:
    """Give a plant, with all that is attached to it, or another card to an owner, whatever their limit. If a plant
    comes from the market, `plant_taken` follows."""
    if card is None or has_card(s, player, card):
        return
    origin, attached = _lift(s, card), s.attached
    if card < FIRST_SPECIAL_CARD:
        s.plants[player] = tuple(sorted((*s.plants[player], card)))
    else:
        _set_hand(s, player, (*s.hands[player], card))
    if card not in s.world.face_down:
        turn_up(s, (card,))
    if s.world.instrumented:
        report(s, Transfer("plant", card, 1, origin, Place("player", player)))
    if attached:
        for attachment in attached_to(s, card):
            give_plant(s, attachment, player)
    s.attached = attached  # changing hands does not detach them
    if origin is s.world.pile_places[MARKET] and card < FIRST_SPECIAL_CARD and (taken := s.world.event.plant_taken):
        taken(s, player, card)


@implements("procedure", "attach(card: plant, plant: plant)", phrase="{card} is attached to {plant}")
def attach(s: State, card: int, plant: int) -> None:
    """Attach a card to somebody's plant. It goes wherever the plant goes, or out of the game if nobody owns that."""
    owner, cards = owner_of(s, plant), s.world.cards
    if card < FIRST_SPECIAL_CARD or card in s.world.face_down:
        raise Failure(f"{cards[card]} cannot be attached: only a face-up card that is not a plant can")
    if owner is None or plant >= FIRST_SPECIAL_CARD:
        raise Failure(f"nothing can be attached to {cards[plant]}, since it is no player's plant")
    give_plant(s, card, owner)
    s.attached = tuple(sorted({**dict(s.attached), card: plant}.items()))
    report(s, Milestone("attached", (card, plant)))


@implements("procedure", "swap(card: plant, other: plant)", phrase="{card} and {other} change places")
def swap(s: State, card: int, other: int) -> None:
    """Have two cards in piles change places, unseen if they are hidden there. Nothing happens if one is owned."""
    piles = [pile for wanted in (card, other) for pile, cards in enumerate(s.piles) if wanted in cards]
    if len(piles) < 2:
        return
    swapped, world = {card: other, other: card}, s.world
    for pile in set(piles):
        cards = [swapped.get(held, held) for held in s.piles[pile]]
        s.piles[pile] = tuple(sorted(cards) if world.sorted_piles[pile] else cards)
    # Players know of each what they knew of the other; one that they saw go in stays known.
    s.shuffle_history = tuple(
        swapped.get(entry, entry) if isinstance(entry, int) else tuple(sorted(swapped.get(c, c) for c in entry))
        for entry in s.shuffle_history
    )
    if world.instrumented:
        here, there = [world.pile_places[pile] for pile in piles]
        report(s, Transfer("plant", card, 1, here, there))
        report(s, Transfer("plant", other, 1, there, here))
