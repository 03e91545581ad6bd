"""A bot that puts a price on plants, fuel and cities from what the view and the ruleset's values tell it."""

from __future__ import annotations

import random
from collections.abc import Callable

from gridrules.bots.strong.answer_choice import Chooser
from gridrules.bots.strong.fuel_choice import Buyer
from gridrules.bots.strong.house_choice import Builder
from gridrules.bots.strong.outlook import Outlook
from gridrules.bots.strong.plant_choice import Bidder
from gridrules.bots.strong.run_choice import Operator
from gridrules.bots.strong.weights import Weights
from gridrules.bots.trials import OPEN_TO_ACTIONS, least
from gridrules.game.moves import PASS, Move
from gridrules.game.view import View


class StrongBot:
    """One object may play several seats, and several games: it keeps each seat's thoughts apart."""

    keeps_views = False

    def __init__(self, seed: int, weights: Weights | None = None) -> None:
        self._random = random.Random(f"strong/{seed}").random
        self._weights = weights or Weights()
        self._seats: dict[str | None, _Seat] = {}

    def __getstate__(self) -> dict[str, object]:
        """A copy thinks the position through anew."""
        return vars(self) | {"_seats": {}}

    def choose(self, view: View) -> Move:
        me, decision = view.player, view.decision
        if me is None or me != view.turn:
            raise ValueError("there is no move to choose: it is not the viewer's turn")
        seat = self._seats.get(me)
        if seat is None or not seat.outlook.follows(view, decision):
            seat = self._seats[me] = _Seat(Outlook(view, self._weights, self._random), bool(view.actions))
        return seat.move(view, decision) or (PASS if view.may_pass else _least_harm(view))


def _least_harm(view: View) -> Move:
    """The move to make when the bot would pass, but a rule forbids it."""
    return min(map(least, view.legal_moves().options), key=view.cost)


class _Seat:
    def __init__(self, outlook: Outlook, has_actions: bool) -> None:
        self.outlook, self._has_actions = outlook, has_actions
        self._bidder = bidder = Bidder(outlook)
        self._chooser = Chooser(outlook, bidder)
        self._deciders: dict[str, Callable[[View], Move | None]] = {
            "offer": bidder.offer,
            "bid": self._bid,
            "scrap": bidder.scrap,
            "dump": bidder.dump,
            "buy": Buyer(outlook).buy,
            "build": Builder(outlook).build,
            "run": Operator(outlook).run,
            "do": lambda view: None,
            "choose": self._chooser.answer,
        }

    def move(self, view: View, decision: str) -> Move | None:
        if self._has_actions and decision in OPEN_TO_ACTIONS and (action := self._chooser.action(view)):
            return action
        return self._deciders[decision](view)

    def _bid(self, view: View) -> Move | None:
        if not (lot := view.lot):
            return None
        if view.card(lot.plant).number is None:
            return self._chooser.bid_for_card(view, lot.plant)
        return self._bidder.bid(view, lot.plant)
