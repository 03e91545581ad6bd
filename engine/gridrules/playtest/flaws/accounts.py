"""What each of the author's additions did in the games: whether it mattered, whom it favoured, what money it moved."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from gridrules.playtest.additions import Addition
from gridrules.playtest.flaws.published import published_wins
from gridrules.playtest.flaws.symptoms import usual_house_price
from gridrules.playtest.statistics.measures import FigureKey, written
from gridrules.playtest.statistics.significance import FEWEST_FOR_TEST
from gridrules.playtest.statistics.tally import Figures

# For each kind of addition, the measure that is 0 if it never mattered, and what to say then.
_IDLE = {
    "rule": ("rule_fired", "It never fired in the games in which rules were counted."),
    "action": ("action_taken", "Nobody took it."),
    "plant": ("plant_sold", "Nobody bought it."),
    "card": ("card_in_play", "It never came into play in the games in which cards were counted."),
}
# What is said of each measure, if the games gave a figure for it that is not 0.
_SENTENCES = {
    "rule": {
        "rule_fired": "It fires in {} of games.",
        "rule_paid": "It pays {} a game.",
        "rule_charged": "It takes {} a game.",
        "rule_unpaid": "Another {} a game is owed and never paid.",
        "question_accepted": "Its question is accepted {} of the time.",
    },
    "action": {"action_taken": "It is taken in {} of games.", "action_uses": "That is {} times a game."},
    "plant": {"plant_sold": "It is bought in {} of games.", "plant_price": "It costs {}."},
    "card": {"card_in_play": "It is in play in {} of games.", "card_price": "It costs {}."},
    "region": {"region_starts": "When it is in play, {} of players start there."},
}
# The measure of whom it favours, those players in words, and the measure whose published range is the yardstick.
_WINNERS = {
    "rule": ("rule_wins", "Whoever it has favoured most by mid-game", "plant_early_wins"),
    "action": ("action_wins", "Whoever takes it most", ""),
    "plant": ("plant_wins", "Its buyer", "plant_wins"),
    "card": ("card_holder_wins", "Its holder", "plant_wins"),
    "region": ("region_wins", "A player who starts there", "region_wins"),
}


class AdditionAccount(NamedTuple):
    """`mattered` is None for what has no figures of its own, such as a setting."""

    mattered: bool | None
    text: str


def account_of(addition: Addition, figures: Figures, contenders: int, is_judged: bool) -> AdditionAccount:
    """The published range is quoted only if the games `is_judged` by it."""
    if addition.kind not in _SENTENCES:
        return AdditionAccount(None, "It bears on the whole game, so it has no figures of its own.")
    subject = int(addition.id) if addition.kind == "plant" and addition.id.isdecimal() else addition.id
    own = {key.measure: sums for key, sums in figures.items() if key == FigureKey(key.measure, subject)}
    values = {measure: sums.ratio for measure, sums in own.items()}
    measure, words = _IDLE.get(addition.kind, ("", ""))
    moved_money = values.get("rule_paid") or values.get("rule_charged")
    if values.get(measure) == 0 and not moved_money:
        return AdditionAccount(False, words)
    said = [
        words.format(written(measure, values[measure]))
        for measure, words in _SENTENCES[addition.kind].items()
        if values.get(measure)
    ]
    said += _money(addition, values, figures)
    measure, who, yardstick = _WINNERS[addition.kind]
    if addition.kind == "rule" and measure not in own:
        measure = "rule_saved_wins"
    if measure in own and own[measure].games >= FEWEST_FOR_TEST:
        against = f"{1 / contenders:.0%} is fair"
        if is_judged and yardstick:
            against += f", and published boards go up to {published_wins(yardstick, contenders).most:.0%}"
        said.append(f"{who} wins {values[measure]:.0%}; {against}.")
    return AdditionAccount(True, " ".join(said)) if said else AdditionAccount(None, "The games gave no figure for it.")


def _money(addition: Addition, values: dict[str, float], figures: Figures) -> Iterator[str]:
    if addition.kind == "region" and "house_price" in values:
        yield f"A house there costs {values['house_price']:.1f}, against {usual_house_price(figures):.1f} anywhere."
    if addition.kind != "rule":
        return
    if saved := values.get("rule_saved"):
        yield f"Its prices and incomes {'bring' if saved > 0 else 'cost'} the players {abs(saved):.1f} a game."
    to_leader, to_last = values.get("rule_to_leader", 0), values.get("rule_to_last", 0)
    if to_leader or to_last:
        yield f"In all it brings whoever leads at the time {to_leader:+.0f}, and whoever is last {to_last:+.0f}."
