"""Who may take back which moves, and how the table is told."""

from __future__ import annotations

from gridrules.bots.seated_game import LogEntry, SeatedGame
from gridrules.game.disclosure import shows_a_secret
from gridrules.source.wording import counted
from gridrules.web.common import Refusal
from gridrules.web.table.invitations import HOST, Visitor


def undo_refusal(seated: SeatedGame, visitor: Visitor) -> str | None:
    """Why this visitor can take nothing back just now. The host can, even if that needs a warning."""
    if seated.undo_point is None:
        return "there is no move to undo"
    if visitor == HOST:
        return None
    if visitor.player not in seated.people:
        return "only the host, or whoever made a move, can take it back"
    if not any(entry.player == visitor.player and not entry.by_bot for entry in seated.log):
        return "you have made no move yet"
    last = seated.log[-1]
    if last.player != visitor.player or last.by_bot:
        return "somebody has moved since, so only the host can take your move back"
    if shows_a_secret(last.account):
        return "your move showed something that was hidden, so only the host can take it back"
    return None


def moves_to_undo(seated: SeatedGame, visitor: Visitor, anyway: bool) -> list[LogEntry]:
    """A person's last move, and those of the bots after it. What has shown a secret goes back only `anyway`."""
    if reason := undo_refusal(seated, visitor):
        raise Refusal(409 if visitor == HOST else 403, reason)
    undone = seated.log[seated.undo_point :]
    if not anyway and (warning := undo_warning(seated)):
        raise Refusal(409, warning)
    return undone


def undo_warning(seated: SeatedGame) -> str | None:
    """What the host should know before an undo, if anything."""
    if seated.undo_point is None or not _shows_a_secret(undone := seated.log[seated.undo_point :]):
        return None
    return (
        f"This takes back {_described(undone)}. Something hidden has been shown since, such as a card or a "
        "sealed bid, and whoever moves again will know it."
    )


def undo_remark(undone: list[LogEntry], visitor: Visitor) -> str:
    if visitor != HOST:
        return f"{visitor.player} took back their last move."
    warning = " Something hidden had already been shown." if _shows_a_secret(undone) else ""
    return f"The host took back {_described(undone)}.{warning}"


def redo_remark(redone: list[LogEntry], visitor: Visitor) -> str:
    return f"{visitor.player or 'The host'} restored {_described(redone)}."


def _described(moves: list[LogEntry]) -> str:
    first, *later = moves
    by_bots = f", and {counted(len(later), 'move')} by bots after it" if later else ""
    return f"{first.player}'s last move{by_bots}"


def _shows_a_secret(moves: list[LogEntry]) -> bool:
    return any(shows_a_secret(entry.account) for entry in moves)
