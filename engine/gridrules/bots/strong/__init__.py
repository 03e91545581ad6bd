"""A bot that puts a price on plants, fuel and cities from what the view and the ruleset's values tell it."""

from __future__ import annotations

import random

from gridrules.bots.strong.outlook import Outlook
from gridrules.bots.strong.seat import Seat
from gridrules.bots.strong.weights import Weights
from gridrules.game.moves import Move
from gridrules.game.view import View


class StrongBot:
    """One object may play several seats, and several games: it keeps each seat's thoughts apart."""

    keeps_views = False

    def __init__(self, seed: int, weights: Weights | None = None) -> None:
        self._random = random.Random(f"strong/{seed}").random
        self._weights = weights or Weights()
        self._seats: dict[str | None, Seat] = {}

    def __getstate__(self) -> dict[str, object]:
        """A copy thinks the position through anew."""
        return vars(self) | {"_seats": {}}

    def choose(self, view: View) -> Move:
        view = view.as_actor()
        me, decision = view.player, view.decision
        if me is None or me != view.actor:
            raise ValueError("there is no move to choose: it is not the viewer's turn")
        seat = self._seats.get(me)
        if seat is None or not seat.outlook.follows(view, decision):
            seat = self._seats[me] = Seat(Outlook(view, self._weights, self._random), bool(view.actions))
        return seat.move(view, decision)
