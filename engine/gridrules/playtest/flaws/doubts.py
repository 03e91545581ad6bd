"""Wins that are above their limit by no more than luck could explain. More games settle them, or the report says so."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from gridrules.playtest.flaws.causes import CauseFinder
from gridrules.playtest.flaws.experiments import Experiments
from gridrules.playtest.flaws.symptoms import STRONG_PIECES, Symptom, doubtful_wins, lopsided_wins
from gridrules.playtest.statistics.tally import Figures, Tally


class SecondLook(NamedTuple):
    """What the games that were `played` made of some doubts: those that are now `symptoms`, and those that remain."""

    played: Tally
    symptoms: list[Symptom]
    doubts: list[Symptom]


def doubts_in(figures: Figures, contenders: int, causes: CauseFinder) -> list[Symptom]:
    """Of some forty plants, one often looks good by luck. So a plant or card raises a doubt only if it is new."""
    doubts = doubtful_wins(figures, contenders)
    return [doubt for doubt in doubts if doubt.kind not in STRONG_PIECES or causes.own_subject(doubt)]


def second_look(doubts: Sequence[Symptom], so_far: Tally, experiments: Experiments) -> SecondLook:
    played, all_games = experiments.play_on(doubts), Tally()
    all_games.absorb(so_far)
    all_games.absorb(played)
    keys, contenders = {doubt.key for doubt in doubts}, experiments.batch.contenders
    return SecondLook(
        played,
        [symptom for symptom in lopsided_wins(all_games.figures, contenders) if symptom.key in keys],
        [doubt for doubt in doubtful_wins(all_games.figures, contenders) if doubt.key in keys],
    )
