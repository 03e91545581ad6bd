"""Makes a game that differs from another only in what one viewer cannot see. It uses none of the engine's sampling."""

import dataclasses
from collections import defaultdict

from gridrules.game.inspection import program_of, state_of
from gridrules.model.world import BOX, DECK
from properties.cases import is_legal

# The parts of a state that lie on the table.
OPEN_PARTS = ("round", "step", "phase", "decision", "turn", "waiting", "order", "plants", "fuel", "cities", "tracks")
OPEN_PARTS += ("supply", "houses", "lot", "bid", "leader", "rivals", "ran", "counters", "proxy")


def hidden_cards(game):
    """Where each card in a hidden pile lies. The box has no order to speak of."""
    s = state_of(game)
    hidden = (pile for pile, is_hidden in enumerate(s.world.hidden_piles) if is_hidden)
    return {card: (pile, pile != BOX and place) for pile in hidden for place, card in enumerate(s.piles[pile])}


class Watcher:
    """Follows a game, and keeps the plants that nobody can have seen or placed. In doubt, a card counts as seen."""

    def __init__(self, game):
        zone = {"regions": list(game.view(None).regions)}  # which can take plants out of the game for all to see
        others = [hidden_cards(game.ruleset.new_game(len(game.players), -seed, deal=zone)) for seed in range(1, 5)]
        self._places, self._deck = hidden_cards(game), state_of(game).piles[DECK]
        dealt_by_chance = {card for card, place in self._places.items() if any(o.get(card) != place for o in others)}
        self.boxed = len(state_of(game).piles[BOX])
        # Set-up can turn a card up and put it away again.
        self.unseen = (dealt_by_chance & set(state_of(game).world.plants)) - set(state_of(game).shuffle_history)

    def follow(self, game):
        places, deck = hidden_cards(game), state_of(game).piles[DECK]
        # A card can be drawn and buried within one move.
        drawn = next(n for n in range(len(self._deck) + 1) if self._deck[n:] == deck[: len(self._deck) - n])
        self.unseen -= set(self._deck[:drawn])
        self.unseen = {card for card in self.unseen if card in places and places[card][0] == self._places[card][0]}
        self._places, self._deck = places, deck


def swaps(game, cards, chance):
    """Which card stands in for which. Set-up treats some kinds of plant apart, so each stays among its like."""
    view, world, alike = game.view(None), state_of(game).world, defaultdict(list)
    for card in sorted(cards):
        fuels, number = view.plant(world.cards[card].id).fuels, world.numbers[card]
        alike[number > 15, number > 30, number > 35, not fuels, "garbage" in fuels].append(card)
    return {old: new for kind in alike.values() for old, new in zip(kind, chance.sample(kind, len(kind)), strict=True)}


def face_down_swaps(s, seat, chance):
    """Rivals' face-down cards trade places, unless one of them is in the middle of picking a card."""
    rivals = [owner for owner in s.world.seats if owner != seat]
    cards = [card for rival in rivals for card in s.hands[rival] if card in s.world.face_down]
    return {} if s.questions else dict(zip(cards, chance.sample(cards, len(cards)), strict=True))


def seat_of(game, viewer):
    return None if viewer is None else game.players.index(viewer)


def money_is_hidden(game):
    return not game.over and game.view(None).value("money_hidden")


def twin_of(game, viewer, watcher, chance):
    twin, seat, swap = game.copy(), seat_of(game, viewer), swaps(game, watcher.unseen, chance)
    s = state_of(twin)

    swap |= face_down_swaps(s, seat, chance)

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    s.piles = [swapped(pile) for pile in s.piles]
    s.hands = tuple(tuple(sorted(swapped(hand))) for hand in s.hands)
    # The deal leaves the box sorted, whichever cards it removed.
    dealt = [card for card in s.piles[BOX][: watcher.boxed] if card not in s.shuffle_history]
    in_order = iter(sorted(dealt))
    s.piles[BOX] = tuple(next(in_order) if card in dealt else card for card in s.piles[BOX])
    s.shuffle_history = tuple(
        each if isinstance(each, int) else tuple(sorted(swapped(each))) for each in s.shuffle_history
    )
    s.outcomes = tuple(got._replace(things=swapped(got.things)) if got.kind == "plant" else got for got in s.outcomes)
    s.seed = chance.randrange(10**9)
    twin._start = dataclasses.replace(twin._start, seed=s.seed)
    s.reach = [None] * len(s.reach)

    rivals = [other for other in range(len(game.players)) if other != seat]
    for rival in rivals if money_is_hidden(game) else ():
        promised = s.bid if s.lot is not None and s.leader == rival else 0
        s.money[rival] = max(s.money[rival] + chance.randint(-12, 12), promised)

    for variable in (each for each in program_of(game).compiled.variables if each.hidden):
        values = {"number": range(1, 10), "city": s.zone.cities}[variable.type.name]
        if variable.owner is None:
            s.variables[variable.slot] = chance.choice(values)
        else:
            keys = {"player": rivals, "city": s.zone.cities[::3]}[variable.owner.name]
            s.variables[variable.slot] = s.variables[variable.slot] | {key: chance.choice(values) for key in keys}
    return twin


def on_the_table(game, viewer):
    """All that the viewer can see of the state, read from the state itself."""
    s, seat = state_of(game), seat_of(game, viewer)
    found = {name: getattr(s, name) for name in OPEN_PARTS}
    found["piles"] = [len(pile) if hidden else pile for pile, hidden in zip(s.piles, s.world.hidden_piles, strict=True)]
    found["money"] = s.money if not money_is_hidden(game) else seat is not None and s.money[seat]
    found["open purses"] = [s.money[owner] for owner in s.world.traders[s.world.players :]]
    found["hands"] = [hand if owner == seat else len(hand) for owner, hand in enumerate(s.hands)]
    found["question"] = (s.question.number, s.question.asked) if s.questions else None
    for variable in program_of(game).compiled.variables:
        value = s.variables[variable.slot]
        if not variable.hidden:
            found[variable.slot] = value
        elif str(variable.owner) == "player":
            found[variable.slot] = value.get(seat, variable.initial)
    return found


def shown_on_purpose(game, viewer):
    """What rules tell the viewer, though it may follow from a secret."""
    view, compiled = game.view(viewer), program_of(game).compiled
    shown = {entry.name: view.variables[entry.name] for entry in compiled.shown}
    shown["the question"] = view.question if viewer == game.turn else None
    return {"shown": shown, "order": view.order, "available": view.available, "moves": view.legal_moves().options}


def seen(game, viewer):
    # The list of legal moves names tokens singly, but a player can find out how many they may buy.
    buys = [move for move in game.view(viewer).legal_moves().options if move.verb == "buy"]
    several = [is_legal(game, move._replace(amount=amount)) for move in buys for amount in (2, 3)]
    return on_the_table(game, viewer) | shown_on_purpose(game, viewer) | {"several": several}
