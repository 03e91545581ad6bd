"""Bots. Each sees only a view, and knows no board."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from gridrules.bots.random_bot import RandomBot
from gridrules.bots.simple import SimpleBot
from gridrules.game.moves import Move
from gridrules.game.view import View
from gridrules.source.diagnostics import error, suggest


class Bot(Protocol):
    def choose(self, view: View) -> Move | str:
        """The move to make. It is the viewer's turn."""


BUILT_IN_BOTS: dict[str, Callable[[int], Bot]] = {"random": RandomBot, "simple": SimpleBot}


def bot(name: str, seed: int = 0) -> Bot:
    """A bot by name. The same seed makes the same choices."""
    if name not in BUILT_IN_BOTS:
        raise error("unknown-bot", f"there is no bot called '{name}'", help=suggest(name, BUILT_IN_BOTS, "bots"))
    return BUILT_IN_BOTS[name](seed)
