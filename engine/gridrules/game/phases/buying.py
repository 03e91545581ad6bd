"""Buying fuel, one token at a time."""

from __future__ import annotations

from collections.abc import Iterator

from gridrules.game.moves import IllegalMove, Move, Option
from gridrules.game.phases.phase import Phase, number_of
from gridrules.model.fleet import room
from gridrules.model.fuel import take_token, token_offer
from gridrules.model.state import State
from gridrules.model.world import Track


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


def named(s: State, move: Move) -> tuple[int, int | None]:
    """The move's fuel, and its source if it names one."""
    source = None if move.via is None else number_of(s.world, "source", move.via)
    return number_of(s.world, "fuel", move.what), source


class Buying(Phase):
    verb = "buy"
    pass_guard = "end_buying"

    def _purchase(self, s: State, fuel: int, source: int | None) -> tuple[int, Track] | str:
        player = s.turn
        offer = best_offer(s, player, fuel, source)
        if isinstance(offer, str):
            return offer
        if not room(s, player, fuel):
            return f"{s.names[player]}'s plants have no room for {self.world.names['fuel'][fuel]}"
        if offer[0] > s.money[player]:
            return f"{self.world.names['fuel'][fuel]} costs {offer[0]}; {s.names[player]} has only {s.money[player]}"
        return offer

    def actions(self, s: State) -> Iterator[Option]:
        names = self.world.names
        for fuel, name in names["fuel"].items():
            for source in self.world.sellers[fuel]:
                if not isinstance(self._purchase(s, fuel, source), str):
                    yield Move("buy", name, via=None if source is None else names["source"][source])

    def act(self, s: State, move: Move) -> None:
        """Buy one token. The phase loop repeats this for `buy FUEL N`."""
        fuel, source = named(s, move)
        purchase = self._purchase(s, fuel, source)
        if isinstance(purchase, str):
            raise IllegalMove(purchase)
        price, track = purchase
        s.money[s.turn] -= price
        take_token(s, s.turn, track)
        self.moved(s)
        if bought := self.world.event.fuel_bought:
            bought(s, s.turn, fuel, track.source, price)
