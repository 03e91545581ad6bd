"""Who sits where, for the host: each seat with its bot, and with its link if the table has invitations."""

from __future__ import annotations

from typing import Any

from gridrules.bots import BUILT_IN_BOTS
from gridrules.web.common.refusals import Refusal
from gridrules.web.table.game_table import GameTable
from gridrules.web.table.invitations import HOST, Visitor, visitors


def seat_list(table: GameTable) -> dict[str, Any]:
    invitations, rows = table.invitations, []
    for label, visitor in _guests(table).items():
        row: dict[str, Any] = {
            "label": label,
            "player": visitor.player,
            "bot": table.seated.bots.get(visitor.player or ""),
        }
        if invitations:
            # Without a public address the link is relative, since only the page knows how it reached us.
            rows.append(row | {"link": invitations.link(visitor, ""), "present": invitations.is_present(visitor)})
        elif visitor.player:
            rows.append(row)
    return {"seats": rows, "bots": list(BUILT_IN_BOTS), "pace": round(table.pace * 1000)}


def renew_link(table: GameTable, label: str) -> None:
    if not table.invitations or label not in _guests(table):
        raise Refusal(404, "there is no such link")
    table.invitations.renew(_guests(table)[label])


def _guests(table: GameTable) -> dict[str, Visitor]:
    return {visitor.label: visitor for visitor in visitors(table.seated.game.players) if visitor != HOST}
