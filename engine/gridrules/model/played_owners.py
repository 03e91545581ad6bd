"""Automatic owners whose moves a player makes, such as companies and dummy players."""

from __future__ import annotations

from gridrules.language.catalogue import Fixed
from gridrules.model.declaring import declare
from gridrules.model.hooks import UnusableValue
from gridrules.model.state import State

declare(
    "value",
    "played_by(player: player): player or none",
    "The player who makes this automatic owner's moves. By default none, so rules make them.",
    Fixed(None),
    phrase="the player who makes the moves of {player}",
)


def mover_for(s: State, owner: int) -> int | None:
    """The seat from which the owner's moves are made; None if rules make them."""
    if s.world.is_player(owner):
        return owner
    played_by = s.world.override.played_by
    player = played_by(s, owner) if played_by else None
    if player is not None and not s.world.is_player(player):
        message = f"`played_by` gives {s.names[owner]} to {s.names[player]}, who is automatic too"
        raise UnusableValue(message, "played_by")
    return player


def played_outsiders(s: State) -> tuple[int, ...]:
    """The owners that a player plays, and that do not compete. They take their turns after the players."""
    if not s.world.override.played_by:
        return ()
    outsiders = [owner for owner in range(len(s.names)) if owner not in s.world.contenders]
    return tuple([owner for owner in outsiders if mover_for(s, owner) is not None])
