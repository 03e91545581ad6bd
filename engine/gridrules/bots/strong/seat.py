"""The strong bot's thoughts for one seat in one game, and which of them takes each decision."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from gridrules.bots.strong.answer_choice import Chooser
from gridrules.bots.strong.fuel_choice import Buyer, Operator
from gridrules.bots.strong.house_choice import Builder
from gridrules.bots.strong.outlook import Outlook
from gridrules.bots.strong.path_choice import by_best_path
from gridrules.bots.strong.plant_choice import Bidder
from gridrules.bots.strong.power_choice import Dispatcher
from gridrules.bots.trials import OPEN_TO_ACTIONS, least_move
from gridrules.game.moves import PASS, Move
from gridrules.game.view import View


def _least_harm(view: View) -> Move:
    """The move to make when the bot would pass, but a rule forbids it."""
    return min(map(least_move, view.legal_moves().options), key=view.cost)


class Seat:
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
        if outlook.has_power_rules:
            self._deciders["run"] = Dispatcher(outlook).run
        if outlook.paths_matter:
            self._deciders["build"] = partial(by_best_path, self._deciders["build"], outlook.random)

    def move(self, view: View, decision: str) -> Move:
        return self._wanted(view, decision) or (PASS if view.may_pass else _least_harm(view))

    def _wanted(self, view: View, decision: str) -> Move | None:
        if self._has_actions and decision in OPEN_TO_ACTIONS and (action := self._chooser.action(view)):
            return action
        return self._deciders[decision](view)

    def _bid(self, view: View) -> Move | None:
        if not (lot := view.lot):
            return None
        if view.card(lot.plant).number is None:
            return self._chooser.bid_for_card(view, lot.plant)
        return self._bidder.bid(view, lot.plant)
