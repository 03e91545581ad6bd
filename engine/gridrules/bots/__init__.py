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


def _strong(seed: int) -> Bot:
    from gridrules.bots.strong import StrongBot  # late, to keep `import gridrules` quick

    return StrongBot(seed)


BUILT_IN_BOTS: dict[str, Callable[[int], Bot]] = {"random": RandomBot, "simple": SimpleBot, "strong": _strong}
ABOUT_BOTS = {
    "random": "Makes any legal move, with mostly low bids.",
    "simple": "Quick and sensible: buys a plant when its network has caught up, and builds where it is cheapest.",
    "strong": "Puts a price on each plant, token, city, card and answer, under the rules in play.",
}


def is_built_in(name: str) -> bool:
    """Whether the name is that of a built-in bot, with or without habits, and so runs nobody else's code."""
    plain_name, _, _ = name.partition("+")
    return plain_name in BUILT_IN_BOTS


def bot(name: str, seed: int = 0) -> Bot:
    """A built-in bot by name, one with habits as in `strong+burst=4`, or your own as `module:Class`.

    The same seed makes the same choices.

    `module:Class` runs that module's code, so never pass on a name from a record or a web request.
    """
    if name in BUILT_IN_BOTS:
        return BUILT_IN_BOTS[name](seed)
    if is_built_in(name):
        from gridrules.bots.habits import HabitBot, Persona

        persona = Persona.parse(name)
        return HabitBot(persona, BUILT_IN_BOTS[persona.bot](seed), seed)
    if ":" not in name:
        hint = f"{suggest(name, BUILT_IN_BOTS, 'bots')} (a bot of your own is written module:Class)"
        raise error("unknown-bot", f"there is no bot called '{name}'", help=hint)
    from gridrules.bots.user_bots import imported_bot

    made: Bot = imported_bot(name, seed)
    return made
