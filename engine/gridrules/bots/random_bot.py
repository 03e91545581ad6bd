"""A bot that picks any legal move, which makes it good at finding odd positions."""

from __future__ import annotations

import random

from gridrules.game.moves import Bids, Move
from gridrules.game.view import View


class RandomBot:
    keeps_views = False

    def __init__(self, seed: int) -> None:
        # Only random() is promised to stay the same between Python versions.
        self._random = random.Random(f"random/{seed}").random

    def choose(self, view: View) -> Move:
        options = view.legal_moves().options
        if not options:
            raise ValueError("there is no move to choose: it is not the viewer's turn")
        option = options[int(self._random() * len(options))]
        if isinstance(option, Bids):
            # Mostly low bids, or nobody would ever have money left to end the game.
            return option.at(option.amounts[int(self._random() ** 6 * len(option.amounts))])
        return option
