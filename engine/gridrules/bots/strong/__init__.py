"""A bot that puts a price on plants, fuel and cities from what the view and the ruleset's values tell it."""

from __future__ import annotations

import random
from collections.abc import Callable
from functools import partial

from gridrules.bots.strong.answer_choice import answer
from gridrules.bots.strong.fuel_choice import Buyer
from gridrules.bots.strong.house_choice import Builder
from gridrules.bots.strong.outlook import Outlook
from gridrules.bots.strong.plant_choice import Bidder
from gridrules.bots.strong.run_choice import Operator
from gridrules.bots.strong.weights import Weights
from gridrules.game.moves import PASS, Bids, Move
from gridrules.game.view import View


class StrongBot:
    """One object may play several seats, and several games: it keeps each seat's thoughts apart."""

    keeps_views = False

    def __init__(self, seed: int, weights: Weights | None = None) -> None:
        self._random = random.Random(f"strong/{seed}").random
        self._weights = weights or Weights()
        self._seats: dict[str | None, _Seat] = {}

    def choose(self, view: View) -> Move:
        if view.turn is None or view.turn != view.player:
            raise ValueError("there is no move to choose: it is not the viewer's turn")
        seat = self._seats.get(view.player)
        if seat is None or not seat.outlook.follows(view):
            seat = self._seats[view.player] = _Seat(Outlook(view, self._weights, self._random))
        return seat.deciders[view.decision](view) or (PASS if view.may_pass else _least_harm(view))


def _least_harm(view: View) -> Move:
    """The move to make when the bot would pass, but a rule forbids it."""
    options = view.legal_moves().options
    return min([each.at(each.amounts[0]) if isinstance(each, Bids) else each for each in options], key=view.cost)


class _Seat:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        bidder = Bidder(outlook)
        self.deciders: dict[str, Callable[[View], Move | None]] = {
            "offer": bidder.offer,
            "bid": bidder.bid,
            "scrap": bidder.scrap,
            "dump": bidder.dump,
            "buy": Buyer(outlook).buy,
            "build": Builder(outlook).build,
            "run": Operator(outlook).run,
            "do": lambda view: None,
            "choose": partial(answer, outlook),
        }
