"""The course of a game as the page tells it: each move in words, the rules that acted, and how it ended."""

from __future__ import annotations

from collections import Counter

from gridrules.bots.seated_game import LogEntry, SeatedGame
from gridrules.game.inspection import program_of, state_of
from gridrules.game.narration import Account, Narrator
from gridrules.game.rules_at_work import says_with_figures
from gridrules.language.rule_facts import facts
from gridrules.model.effects import Acted, Payment, Transfer
from gridrules.model.secrecy import Viewer
from gridrules.web.table.page_data import HistoryData, LogData

_SPENT_ON = {"plant": "plants", "fuel": "fuel", "city": "building"}


def told(entry: LogEntry, hearer: Viewer) -> LogData:
    """A move as this seat may hear it. It is worded only once."""
    if hearer not in entry.wordings:
        entry.wordings[hearer] = _worded(entry.account, hearer)
    worded: LogData = entry.wordings[hearer]
    return worded


def _worded(account: Account, hearer: Viewer) -> LogData:
    narrator, before, state = Narrator(account, hearer), account.before, state_of(account.after)
    sentences = narrator.sentences()
    worded = LogData(
        player=before.turn,
        round=before.round,
        lines=[sentence.text for sentence in sentences],
        about=[sentence.about for sentence in sentences],
        acts=[{"name": rule.name, "says": says_with_figures(before, rule)} for rule in narrator.rules()],
    )
    if len(sentences) == 1 and (purchase := narrator.purchase()):
        worded["purchase"] = purchase._asdict()
    houses = [
        (state.world.names["city"][effect.thing], state.names[effect.destination.number])
        for effect in account.effects
        if isinstance(effect, Transfer) and effect.kind == "city" and effect.destination.kind == "player"
    ]
    if houses:
        worded["houses"] = houses
    if account.after.step != before.step:
        worded["step"] = account.after.step
    return worded


def history(seated: SeatedGame) -> HistoryData:
    """Each ranked owner's figures after the last move of each round, and all the money that they got or paid."""
    accounts = [entry.account for entry in seated.log]
    ends = {account.before.round: account.after for account in accounts}
    payments = (effect for account in accounts for effect in account.effects if isinstance(effect, Payment))
    names, sums = state_of(seated.game).names, Counter[tuple[str, str]]()
    for payment in payments:
        if spent_on := _SPENT_ON.get(payment.purpose or ""):
            sums[names[payment.owner], spent_on] -= payment.amount
        else:
            sums[names[payment.owner], "income" if payment.purpose == "income" else "other"] += payment.amount
    return {
        "rounds": list(ends),
        "players": [
            {
                "name": player,
                "cities": [view.network_size(player) for view in ends.values()],
                "capacity": [sum(plant.powers for plant in view.fleet(player)) for view in ends.values()],
                "money": [state_of(view).money[names.index(player)] for view in ends.values()],
                "sums": {kind: sums[player, kind] for kind in (*_SPENT_ON.values(), "income", "other")},
            }
            for player in (standing.player for standing in seated.game.standings)
        ],
    }


def reason_for_end(seated: SeatedGame) -> str:
    """What the last rule to act says, of those that can end the game."""
    enders = {rule.name: rule.says for rule in program_of(seated.game).merged.rules if "end_game" in facts(rule).calls}
    for entry in reversed(seated.log):
        for effect in reversed(entry.account.effects):
            if isinstance(effect, Acted) and effect.rule in enders:
                return enders[effect.rule]
    return ""
