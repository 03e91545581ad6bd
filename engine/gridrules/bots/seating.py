"""Seats bots so that a game's seed fixes their choices too."""

from collections.abc import Sequence

from gridrules.bots import Bot, bot
from gridrules.ruleset.parts import MAX_PLAYERS


def seat_bots(names: Sequence[str], seed: int) -> list[Bot]:
    """A bot for each name, in seat order."""
    return [seat_bot(name, seat, seed) for seat, name in enumerate(names)]


def seat_bot(name: str, seat: int, seed: int) -> Bot:
    return bot(name, seed * MAX_PLAYERS + seat)
