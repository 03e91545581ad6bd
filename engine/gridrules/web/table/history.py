"""How a finished game went, from the accounts of its moves."""

from __future__ import annotations

from collections import Counter
from typing import Any

from gridrules.game.inspection import program_of, state_of
from gridrules.game.view import View
from gridrules.model.effects import Acted, Payment
from gridrules.web.table.seated_game import SeatedGame

_SPENT_ON = {"plant": "plants", "fuel": "fuel", "city": "building"}


def history(seated: SeatedGame) -> dict[str, Any]:
    """Each ranked owner's figures after the last move of each round, and all the money that they got or paid."""
    accounts = [entry.account for entry in seated.log]
    ends = {account.before.round: account.after for account in accounts}
    names, sums = state_of(seated.game).names, Counter[tuple[str, str]]()
    for payment in (each for account in accounts for each in account.effects if isinstance(each, Payment)):
        spent_on = _SPENT_ON.get(payment.purpose or "")
        kind = spent_on or ("income" if payment.purpose else "other")
        sums[names[payment.owner], kind] += -payment.amount if spent_on else payment.amount
    return {
        "rounds": list(ends),
        "players": [
            {
                "name": player,
                "cities": [view.network_size(player) for view in ends.values()],
                "capacity": [_capacity(view, player) for view in ends.values()],
                "money": [state_of(view).money[names.index(player)] for view in ends.values()],
                "sums": {kind: sums[player, kind] for kind in (*_SPENT_ON.values(), "income", "other")},
            }
            for player in (standing.player for standing in seated.game.standings)
        ],
    }


def reason_for_end(seated: SeatedGame) -> str:
    """What the last rule to act says, of those that can end the game."""
    enders = {rule.name: rule.says for rule in program_of(seated.game).merged.rules if "end_game" in rule.text}
    effects = (effect for entry in reversed(seated.log) for effect in reversed(entry.account.effects))
    return next((enders[each.rule] for each in effects if isinstance(each, Acted) and each.rule in enders), "")


def _capacity(view: View, player: str) -> int:
    return sum(plant.powers for plant in view.fleet(player))
