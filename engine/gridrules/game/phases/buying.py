"""Buying fuel. `buy FUEL N` gives the same as N single purchases, or is refused whole."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from gridrules.game.moves import IllegalMove, Move, Option
from gridrules.game.phases.phase import Phase, number_of
from gridrules.language.runtime import MAX_NUMBER, Failure, metered
from gridrules.model.checked_moves import Purchase, make_purchase, purchase_of
from gridrules.model.fleet import fleet_of
from gridrules.model.fuel import stock, token_offer, token_price, token_prices
from gridrules.model.naming import look_up
from gridrules.model.secrecy import knows
from gridrules.model.state import State
from gridrules.model.world import Track, World


def best_offer(s: State, player: int, fuel: int, source: int | None) -> tuple[int, Track] | str:
    """The price and track of the next token, from the named source or else the cheapest that needs no name."""
    world = s.world
    best: tuple[int, Track] | str = ""
    for track in world.sellers[fuel].get(source, ()):
        price = token_offer(s, player, track)
        if isinstance(price, str):
            best = best or price
        elif isinstance(best, str) or price < best[0]:
            best = price, track
    if best:
        return best
    name = world.names["fuel"][fuel]
    vias = ["" if each is None else f" via {world.names['source'][each]}" for each in world.sellers[fuel]]
    ways = [f"`buy {name}{via}`" for via in vias]
    return f"{name} is only sold by {' or '.join(ways)}" if ways else f"no market sells {name}"


class Buying(Phase):
    verb = "buy"

    def __init__(self, world: World, reset_turn: Callable[[State], None] | None) -> None:
        super().__init__(world, reset_turn)
        # For each fuel by name, each way to buy a token: the move, the fuel and the source that the move names.
        self._ways = {
            name: [
                (Move("buy", name, via=None if source is None else world.names["source"][source]), fuel, source)
                for source in world.sellers[fuel]
            ]
            for fuel, name in world.names["fuel"].items()
        }
        rules_per_token = (world.override.fuel_price, world.guard.buy, world.event.fuel_bought, self.may_end_early)
        # By fuel and source, as in `World.sellers`: the track, if it alone sells and has spaces.
        self._only_tracks = [
            {source: tracks[0] for source, tracks in each.items() if len(tracks) == 1 and not tracks[0].is_pool}
            for each in world.sellers
        ]
        self._in_bulk = world.fixed_fleets and not any(rules_per_token)

    def _purchase(self, s: State, fuel: int, source: int | None, wanted: int = 1) -> Purchase | str:
        """The next token, or why it cannot be bought. Where no rule looks at single tokens, up to `wanted`."""
        player = s.turn
        track = self._only_tracks[fuel].get(source) if self._in_bulk else None
        if track and (tokens := s.tracks[track.number]):
            room = fleet_of(s, player).room(s.fuel[player], fuel)
            printed = token_prices(track.prices, tokens)[: wanted if wanted < room else room]
            while (total := sum(printed)) > s.money[player]:
                printed = printed[:-1]
            if printed:
                return printed[0], track, printed, total
        offer = best_offer(s, player, fuel, source)
        return offer if isinstance(offer, str) else purchase_of(s, player, fuel, offer)

    def actions(self, s: State) -> Iterator[Option]:
        for ways in self._ways.values():
            for move, fuel, source in ways:
                if not isinstance(self._purchase(s, fuel, source), str):
                    yield move

    def cheapest(self, s: State, known: State, asked: tuple[Iterable[str], int]) -> Move | None:
        """Of the legal purchases, that which is cheapest as far as the player knows, with as many tokens as can be."""
        best, fuels, wanted = None, asked[0], asked[1] if asked[1] > 1 else 1
        for name in fuels:
            if name not in self._ways:
                name = self.world.names["fuel"][look_up(self.world.things["fuel"], "fuel", name)]
            for way in self._ways[name]:
                purchase = self._purchase(s, way[1], way[2], wanted)
                if type(purchase) is tuple:
                    offer = purchase if known is s else best_offer(known, s.turn, way[1], way[2])
                    price = MAX_NUMBER if isinstance(offer, str) else offer[0]
                    if best is None or price < best[0]:
                        best = price, way, purchase
        if best is None:
            return None
        _, (move, fuel, source), (_, _, printed, _) = best
        count = len(printed)
        if not self._in_bulk and wanted > 1 and source in self._only_tracks[fuel]:
            count = self._most_in_a_row(s, fuel, source, wanted)
        return move if count == 1 else Move("buy", move.what, count, (), move.via)

    def _most_in_a_row(self, s: State, fuel: int, source: int | None, wanted: int) -> int:
        """Found by buying them on a copy, as far as the player could foresee that."""
        trial, value = s.copy(), self.world.value
        read = trial.query_read = set()
        for bought in range(wanted):
            purchase = self._purchase(trial, fuel, source)
            if isinstance(purchase, str) or not knows(s, s.turn, tuple(read)):
                return max(bought, 1)
            try:
                make_purchase(trial, s.turn, purchase)
            except Exception:  # the move itself shows a rule's failure, with a record that leads to it
                return bought + 1
            if trial.questions or trial.pc != s.pc or value.finished(trial, s.turn) or value.turn_over(trial, s.turn):
                return bought + 1
        return wanted

    def _named(self, move: Move) -> tuple[int, int | None]:
        source = None if move.via is None else number_of(self.world, "source", move.via)
        return number_of(self.world, "fuel", move.what), source

    def cost(self, s: State, player: int, move: Move) -> int:
        """Found by buying the tokens on a copy, whatever money and room the player has."""
        total, left, trial = 0, 1 if move.amount is None else move.amount, s.copy() if move.amount else s
        trial.log = s.log if trial is s or self.world.instrumented else None
        while left > 0:
            offer = best_offer(trial, player, *self._named(move))
            if isinstance(offer, str):
                raise IllegalMove(offer)
            total, left = total + offer[0], left - 1
            if left:
                metered(trial, ())
                make_purchase(trial, player, (*offer, (offer[0],), offer[0]))
        return total

    def prices(self, s: State, player: int, track: Track) -> list[int]:
        """What each of the track's tokens would cost the player, if they bought one after another."""
        trial, paid = s.copy(), []
        for _ in range(stock(s, track.source, track.fuel)):
            if (price := token_price(trial, player, track)) is not None:
                paid.append(price)
                with suppress(Failure, ZeroDivisionError):  # nobody has made this purchase
                    make_purchase(trial, player, (price, track, (price,), price))
        return paid

    def check(self, s: State, move: Move) -> tuple[Purchase, int]:
        """The purchase, and how many more tokens the move asks for."""
        wanted = 1 if move.amount is None else move.amount
        if wanted < 1:
            raise IllegalMove("buy at least one token")
        fuel, source = self._named(move)
        purchase = self._purchase(s, fuel, source, wanted)
        if isinstance(purchase, str):
            raise IllegalMove(purchase)
        return purchase, wanted - len(purchase[2])

    def apply(self, s: State, checked: tuple[Purchase, int]) -> int:
        if self.may_end_early:
            self.moved(s)
        make_purchase(s, s.turn, checked[0])
        return checked[1]
