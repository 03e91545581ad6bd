"""The quote, the log and the game agree on what each move did."""

import re
from collections import Counter

import pytest

import gridrules
from gridrules import Move
from gridrules.game.belongings import player_of
from gridrules.game.inspection import play_logged, state_of
from gridrules.game.narration import Narrator
from gridrules.model.effects import Payment, Transfer
from properties.cases import cases, varied_moves

QUICK = ["recharged/usa", "rising-price", "secret-home", "secret-guard", "fee-on-offer", "toll-by-purse"]
QUICK += ["open-0", "open-1", "open-2", "open-3", "open-1000024", "unseen-0"]
ROUNDS = 8


def holdings(game):
    """How much of each thing each owner, pile and fuel market has, read from the state."""
    s, found = state_of(game), Counter()
    for owner in range(len(s.names)):
        found["player", owner, "money", 0] = s.money[owner]
        found.update(("player", owner, "plant", plant) for plant in s.plants[owner] + s.hands[owner])
        found.update({("player", owner, "fuel", fuel): count for fuel, count in enumerate(s.fuel[owner])})
    for (counter, place), count in s.counters.items():
        found[place.kind, place.number, "counter", counter] = count
    for city, slots in enumerate(s.houses):
        found.update(("player", owner, "city", city) for owner in slots if owner is not None)
    for pile, cards in enumerate(s.piles):
        found.update(("pile", pile, "plant", card) for card in cards)
    for track in s.world.tracks:
        found["source", track.source, "fuel", track.fuel] += s.tracks[track.number].bit_count()
    return found


def with_effects(before, effects):
    found = before.copy()
    for each in effects:
        if isinstance(each, Payment):
            found["player", each.owner, "money", 0] += each.amount
        elif isinstance(each, Transfer):
            for place, change in ((each.origin, -each.count), (each.destination, each.count)):
                if place.kind != "supply":
                    found[place.kind, place.number, each.kind, each.thing] += change
    return found


def is_played(game, owner):
    return owner in game.players or player_of(game.view(None), owner) is not None


def quoted(game, move):
    """Who would pay for this move, and what their view says it costs. A pass can end an auction."""
    view = game.view(game.turn)
    if move.verb == "pass" and view.decision == "bid" and view.lot.leader and is_played(game, view.lot.leader):
        return view.lot.leader, game.view(view.lot.leader).cost(Move("bid", amount=view.lot.bid), view.lot.leader)
    try:
        return game.actor, view.cost(move)
    except gridrules.IllegalMove:  # on every guess at what is hidden, a rule forbids it
        return game.actor, None


@pytest.mark.parametrize("case", cases(QUICK, wide=40))
def test_the_quote_and_the_log_equal_what_is_paid(case, tmp_path):
    game, bought = case.start(gridrules.load(case.source(tmp_path))), set()
    for move in varied_moves(game, case.seed, ROUNDS):
        where = f"move {len(game.moves) + 1}, {game.turn}: {move}"
        (payer, quote), before, unlogged = quoted(game, move), holdings(game), game.copy()
        account = play_logged(game, move)
        unlogged.play(move)
        assert state_of(game).position() == state_of(unlogged).position(), where

        unexplained = holdings(game)
        unexplained.subtract(with_effects(before, account.effects))
        assert {key: count for key, count in unexplained.items() if count} == {}, where

        payments = [each for each in account.effects if isinstance(each, Payment)]
        prices = [each for each in payments if each.purpose in ("plant", "fuel", "city")]
        names = state_of(game).names
        prices = [each for each in prices if is_played(game, names[each.owner])]  # the others get no quote
        assert prices or move.verb not in ("buy", "build"), where
        if not prices:
            continue
        seat, paid = names.index(payer), -sum(each.amount for each in prices)
        assert {each.owner for each in prices} == {seat}, where
        words = "\n".join(map(str, Narrator(account, seat).sentences()))
        assert re.search(rf"{payer} (buys|builds) .* for {paid}\b", words), where
        # A price that depends on something that the payer cannot see is quoted on a guess.
        # A sale that follows from an answer is the rule's doing, and no price of the move.
        # If a rule has taken a bidder's money since the bid, they are asked for the quote and pay all that they have.
        is_short = prices[0].purpose == "plant" and -prices[0].asked == quote > paid
        assert quote == paid or is_short or case.kind == "unseen" or move.verb == "choose", where
        bought.add(prices[0].purpose)
    assert bought == {"plant", "fuel", "city"}
