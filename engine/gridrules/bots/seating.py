"""Seats bots so that a game's seed fixes their choices too."""

from gridrules.bots.seated_game import seat_bot, seat_bots

__all__ = ["seat_bot", "seat_bots"]
