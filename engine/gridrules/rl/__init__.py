"""Any ruleset as a PettingZoo environment. It needs the `rl` extra."""

from __future__ import annotations

import os
from collections.abc import Iterable
from importlib.util import find_spec
from typing import Any

from gridrules.game.ruleset import Ruleset, load

__all__ = ["env"]


def env(
    ruleset: Ruleset | str | os.PathLike[str],
    players: int = 4,
    *,
    max_rounds: int = 50,
    bid_steps: Iterable[int] = (0, 1, 2, 5, 10, 20),
    number_answers: int = 100,
    render_mode: str | None = None,
) -> Any:
    """An AEC environment for a ruleset, a built-in id or a path, with agents `player_0`, `player_1`...

    Each of `bid_steps` is an action that bids so many places above the least legal amount. A question whose
    answers are numbers has an action for each of its first `number_answers`. A game still going after
    `max_rounds` is truncated.
    """
    if find_spec("pettingzoo") is None:
        raise ModuleNotFoundError("gridrules.rl needs PettingZoo: in its clone, pip install '.[rl]'", name="pettingzoo")
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]

    from gridrules.rl.environment import Environment

    steps = sorted(set(bid_steps))
    if not all(isinstance(step, int) for step in steps) or steps[:1] != [0]:
        raise ValueError("`bid_steps` are whole numbers from 0 up, and include 0, the least legal bid")
    if max_rounds < 1 or number_answers < 1:
        raise ValueError("`max_rounds` and `number_answers` are at least 1")
    if render_mode not in (None, *Environment.metadata["render_modes"]):
        raise ValueError(f"`render_mode` is 'ansi' or None, not {render_mode!r}")
    rules = ruleset if isinstance(ruleset, Ruleset) else load(ruleset)
    return OrderEnforcingWrapper(Environment(rules, players, max_rounds, steps, number_answers, render_mode))
