"""Buying fuel. In turn, each player buys tokens until they pass.

`buy FUEL N` gives the same as N single purchases, or is refused whole. Where no rule looks at single tokens, they are
bought together, which is much quicker. Otherwise this phase buys the first, and the machine plays the rest one by one.

`s` is the game's state, whose fields `model/state.py` explains. Where a result may be text, that is why a purchase is
refused: listing the legal moves meets too many refusals to raise each one.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from gridrules.game.moves import IllegalMove, Move, Option
from gridrules.game.phases.phase import Phase, number_of
from gridrules.language.runtime import MAX_NUMBER, Failure, metered
from gridrules.model.checked_moves import Purchase, make_purchase, one_token, purchase_refusal
from gridrules.model.fleet import room
from gridrules.model.fuel import stock, token_offer, token_price, token_prices
from gridrules.model.naming import look_up
from gridrules.model.secrecy import knows
from gridrules.model.state import State
from gridrules.model.world import Track, World


@dataclass(slots=True)
class Seller:
    """What a move buys from: `buy FUEL` from all that need no name, `buy FUEL via SOURCE` from one."""

    move: Move
    tracks: list[Track]
    # Whether it is a single track with spaces. Only then are several tokens priced, or bought, at once.
    is_one_row: bool


class Buying(Phase):
    verb = "buy"

    def __init__(self, world: World, reset_turn: Callable[[State], None] | None) -> None:
        super().__init__(world, reset_turn)
        # By fuel, then by the source that the move names, if it names one.
        self._sellers = [_sellers_of(world, fuel) for fuel in world.fuels]
        has_rules_per_token = world.override.fuel_price or world.guard.buy or world.event.fuel_bought
        # `fixed_fleets`: no rule changes what a player's plants can store while they buy.
        self._sells_in_bulk = world.fixed_fleets and not has_rules_per_token and not self.may_end_early

    # Making a move

    def check(self, s: State, move: Move) -> Purchase:
        """The move's first token, with as many of the rest as can be bought together with it."""
        wanted = 1 if move.amount is None else move.amount
        if wanted < 1:
            raise IllegalMove("buy at least one token")
        purchase = self._purchase(s, self._seller_named(move), wanted)
        if isinstance(purchase, str):
            raise IllegalMove(purchase)
        return purchase

    def apply(self, s: State, purchase: Purchase) -> None:
        self.moved(s)  # first, since the purchase may set off a rule that ends the game
        make_purchase(s, s.turn, purchase)

    def _seller_named(self, move: Move) -> Seller:
        source = None if move.via is None else number_of(self.world, "source", move.via)
        fuel = number_of(self.world, "fuel", move.what)
        sellers = self._sellers[fuel]
        if source in sellers:
            return sellers[source]
        name, ways = self.world.names["fuel"][fuel], [f"`{seller.move}`" for seller in sellers.values()]
        raise IllegalMove(f"{name} is only sold by {' or '.join(ways)}" if ways else f"no market sells {name}")

    def _purchase(self, s: State, seller: Seller, wanted: int) -> Purchase | str:
        """What the player to move can buy at once, up to `wanted` tokens; or why they cannot buy even one."""
        if self._sells_in_bulk and seller.is_one_row and (bulk := _in_bulk(s, seller.tracks[0], wanted)):
            return bulk
        token = _cheapest_token(s, s.turn, seller)
        if isinstance(token, str):
            return token
        return purchase_refusal(s, s.turn, token) or token

    # What players can ask

    def actions(self, s: State) -> Iterator[Option]:
        for sellers in self._sellers:
            for seller in sellers.values():
                if isinstance(self._purchase(s, seller, 1), Purchase):
                    yield seller.move

    def cost(self, s: State, player: int, move: Move) -> int:
        """What the move's tokens cost, found by buying them on a copy, whatever money and room the player has."""
        wanted = 1 if move.amount is None else move.amount
        seller = self._seller_named(move)
        trial = s.copy() if wanted > 1 else s
        if self.world.instrumented:
            trial.log = s.log  # a trace shows the rules behind the price of every token
        total = 0
        for number in range(1, wanted + 1):
            token = _cheapest_token(trial, player, seller)
            if isinstance(token, str):
                raise IllegalMove(token)
            total += token.total
            if number < wanted:
                metered(trial, ())  # counts as work, since a rule may restock the track for ever
                make_purchase(trial, player, token)
        return total

    def prices(self, s: State, player: int, track: Track) -> list[int]:
        """What each of the track's tokens would cost the player, if they bought one after another."""
        trial, paid = s.copy(), []
        for _ in range(stock(s, track.source, track.fuel)):
            if (price := token_price(trial, player, track)) is not None:
                paid.append(price)
                with suppress(Failure, ZeroDivisionError):  # a rule that fails here has not failed in the game
                    make_purchase(trial, player, one_token(trial, track, price))
        return paid

    def cheapest(self, known: State, s: State, fuels: Iterable[str], most: int) -> Move | None:
        """A legal purchase of whichever of these fuels has the cheapest token, of as many as can be up to `most`.

        What is legal depends on the true state, `s`. Prices come from `known`, which is the same state, or a guess at
        it if they depend on something that the player cannot see.
        """
        best: tuple[Seller, Purchase] | None = None
        best_price = 0
        for name in fuels:
            for seller in self._sellers[look_up(self.world.things["fuel"], "fuel", name)].values():
                purchase = self._purchase(s, seller, most)
                if isinstance(purchase, Purchase):
                    seen = purchase if known is s else _cheapest_token(known, s.turn, seller)
                    price = seen.first_price if isinstance(seen, Purchase) else MAX_NUMBER
                    if best is None or price < best_price:
                        best, best_price = (seller, purchase), price
        if best is None:
            return None
        seller, purchase = best
        tokens = purchase.tokens
        if most > 1 and seller.is_one_row and not self._sells_in_bulk:
            tokens = self._most_one_by_one(s, seller, most)
        return seller.move if tokens == 1 else Move("buy", seller.move.what, tokens, via=seller.move.via)

    def _most_one_by_one(self, s: State, seller: Seller, most: int) -> int:
        """How many tokens the player can foresee getting in one move, found by buying them on a copy."""
        player, trial, value = s.turn, s.copy(), self.world.value
        # The copy notes here each secret that its rules read. The player cannot foresee past one that is not theirs.
        trial.query_read = set()
        for bought in range(most):
            token = self._purchase(trial, seller, 1)
            if isinstance(token, str) or not knows(s, player, tuple(trial.query_read)):
                return max(bought, 1)
            try:
                make_purchase(trial, player, token)
            except Exception:  # the move itself will show the rule's failure, with a record that leads to it
                return bought + 1
            interrupted = trial.questions or trial.pc != s.pc  # a rule asks something, or has ended the game
            if interrupted or value.finished(trial, player) or value.turn_over(trial, player):
                return bought + 1
        return most


def _sellers_of(world: World, fuel: int) -> dict[int | None, Seller]:
    sellers = {}
    for source, tracks in world.sellers[fuel].items():
        move = Move("buy", world.names["fuel"][fuel], via=None if source is None else world.names["source"][source])
        sellers[source] = Seller(move, tracks, is_one_row=len(tracks) == 1 and not tracks[0].is_pool)
    return sellers


def _cheapest_token(s: State, player: int, seller: Seller) -> Purchase | str:
    """The seller's cheapest token, money and room aside. If it has none for the player, why its first track has not."""
    cheapest: Purchase | None = None
    refusal = ""
    for track in seller.tracks:
        offer = token_offer(s, player, track)
        if isinstance(offer, str):
            refusal = refusal or offer
        elif cheapest is None or offer < cheapest.total:
            cheapest = one_token(s, track, offer)
    return cheapest or refusal


def _in_bulk(s: State, track: Track, wanted: int) -> Purchase | None:
    """As many of the wanted tokens as the player to move can store and pay for, at their printed prices."""
    prices = token_prices(track.prices, s.tracks[track.number])[: min(wanted, room(s, s.turn, track.fuel))]
    while (total := sum(prices)) > s.money[s.turn]:
        prices = prices[:-1]
    return Purchase(track, prices, prices[0], total) if prices else None
