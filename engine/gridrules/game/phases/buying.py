"""Buying fuel. `buy FUEL N` gives the same as N single purchases, or is refused whole."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from gridrules.game.moves import IllegalMove, Move, Option
from gridrules.game.phases.phase import Phase, number_of
from gridrules.model.fleet import fleet_of
from gridrules.model.fuel import take_tokens, token_offer
from gridrules.model.naming import look_up
from gridrules.model.state import State
from gridrules.model.world import Track, World

# The first token's price, its track, how many tokens are bought, and their price in all.
Purchase = tuple[int, Track, int, int]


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
    pass_guard = "end_buying"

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
        self._several: dict[tuple[Move, int], Move] = {}
        # For statistics: told the fuel, the tokens and their price. A `fuel_bought` handler would stop bulk buying.
        self.on_purchase: Callable[[State, int, int, int], None] | None = None
        rules_per_token = (world.override.fuel_price, world.guard.buy, world.event.fuel_bought, self.may_end_early)
        self._in_bulk = world.fixed_fleets and not any(rules_per_token)

    def _purchase(self, s: State, fuel: int, source: int | None, wanted: int) -> Purchase | str:
        """The next token, or why it cannot be bought. Where no rule looks at single tokens, up to `wanted`."""
        player, world = s.turn, self.world
        tracks = world.sellers[fuel].get(source, ())
        if len(tracks) == 1:
            track = tracks[0]
            price = token_offer(s, player, track)
            if type(price) is not int:
                return str(price)
        else:
            offer, wanted = best_offer(s, player, fuel, source), 1
            if isinstance(offer, str):
                return offer
            price, track = offer
        room, money = fleet_of(s, player).room(s.fuel[player], fuel), s.money[player]
        if not room:
            return f"{s.names[player]}'s plants have no room for {world.names['fuel'][fuel]}"
        if price > money:
            return f"{world.names['fuel'][fuel]} costs {price}; {s.names[player]} has only {money}"
        count, total = 1, price
        if wanted > 1 and self._in_bulk:
            tokens = s.tracks[track.number]
            while count < wanted and count < room and (tokens := tokens & (tokens - 1)):
                more = total + track.prices[(tokens & -tokens).bit_length() - 1]
                if more > money:
                    break
                count, total = count + 1, more
        return price, track, count, total

    def actions(self, s: State) -> Iterator[Option]:
        for ways in self._ways.values():
            for move, fuel, source in ways:
                if not isinstance(self._purchase(s, fuel, source, 1), str):
                    yield move

    def cheapest(self, s: State, asked: tuple[Iterable[str], int]) -> Move | None:
        fuels, wanted = asked
        best: Purchase | None = None
        for name in fuels:
            if name not in self._ways:
                name = self.world.names["fuel"][look_up(self.world.things["fuel"], "fuel", name)]
            for way, fuel, source in self._ways[name]:
                purchase = self._purchase(s, fuel, source, wanted)
                if type(purchase) is tuple and (best is None or purchase[0] < best[0]):
                    move, best = way, purchase
        if best is None:
            return None
        if best[2] > 1:
            key = move, best[2]
            move = self._several.get(key) or self._several.setdefault(key, move._replace(amount=best[2]))
        s.found = move, self.apply, (best, 0)
        return move

    def check(self, s: State, move: Move) -> tuple[Purchase, int]:
        """The purchase, and how many more tokens the move asks for."""
        wanted = 1 if move.amount is None else move.amount
        if wanted < 1:
            raise IllegalMove("buy at least one token")
        source = None if move.via is None else number_of(self.world, "source", move.via)
        purchase = self._purchase(s, number_of(self.world, "fuel", move.what), source, wanted)
        if isinstance(purchase, str):
            raise IllegalMove(purchase)
        return purchase, wanted - purchase[2]

    def apply(self, s: State, checked: tuple[Purchase, int]) -> int:
        (price, track, count, total), left = checked
        s.money[s.turn] -= total
        take_tokens(s, s.turn, track, count)
        if self.on_purchase:
            self.on_purchase(s, track.fuel, count, total)
        if self.may_end_early:
            self.moved(s)
        if bought := self.world.event.fuel_bought:
            bought(s, s.turn, track.fuel, track.source, price)
        return left
