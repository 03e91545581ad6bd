"""Ranks the players by the ruleset's `rank` lines, first to last."""

from __future__ import annotations

from typing import NamedTuple

from gridrules.model.state import State
from gridrules.ruleset.program import Program


class Standing(NamedTuple):
    """A player's place. `decided_by` is the score that puts them ahead of the next player, if one does."""

    rank: int
    player: str
    scores: dict[str, int]
    decided_by: str | None


def standings_of(program: Program, s: State) -> list[Standing]:
    rankings = program.compiled.rankings
    scores = {player: [ranking.score(s, player) for ranking in rankings] for player in s.world.contenders}
    keys = {
        player: [-score if ranking.most else score for ranking, score in zip(rankings, own, strict=True)]
        for player, own in scores.items()
    }
    ordered, labels = sorted(keys, key=keys.__getitem__), [ranking.label for ranking in rankings]
    standings = []
    for player, following in zip(ordered, [*ordered[1:], ordered[-1]], strict=True):
        differing = [label for label, a, b in zip(labels, keys[player], keys[following], strict=True) if a != b]
        rank = 1 + sum(key < keys[player] for key in keys.values())
        own = dict(zip(labels, scores[player], strict=True))
        standings.append(Standing(rank, s.names[player], own, differing[0] if differing else None))
    return standings
