"""The PettingZoo side: agents, spaces, rewards and the end of an episode."""

from __future__ import annotations

import operator
import random
from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from gridrules.game.inspection import program_for
from gridrules.game.moves import IllegalMove, Move
from gridrules.game.ruleset import Ruleset
from gridrules.rl.actions import Actions
from gridrules.rl.observations import LARGEST, Observations


class Environment(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {"name": "gridrules_v0", "render_modes": ["ansi"], "is_parallelizable": False}

    def __init__(
        self,
        ruleset: Ruleset,
        players: int,
        max_rounds: int,
        bid_steps: Sequence[int],
        number_answers: int,
        render_mode: str | None,
    ) -> None:
        super().__init__()
        program = program_for(ruleset, players)
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.render_mode, self._max_rounds = render_mode, max_rounds
        self.game = ruleset.new_game(self.possible_agents, 0)
        opening = self.game.view(self.possible_agents[0])
        self._actions = Actions(program, opening, bid_steps, number_answers)
        self._observations = Observations(program, opening)
        self.action_names, self.observation_layout = self._actions.names, self._observations.layout
        count, size = len(self.action_names), self._observations.size
        # Each agent has spaces of its own, so that each can be seeded alone.
        self.action_spaces: dict[str, Any] = {agent: spaces.Discrete(count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-LARGEST, LARGEST, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._seeds = random.Random()

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed is the game's own, and fixes the games of later resets too."""
        if seed is None:
            seed = int(self._seeds.random() * 2**32)
        else:
            self._seeds = random.Random(f"rl/{seed}")
        self.game = self.game.ruleset.new_game(self.possible_agents, operator.index(seed))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection, self._skip_agent_selection = self.agents[0], None
        self._settle()

    def observe(self, agent: str) -> dict[str, Any]:
        mask = np.zeros(len(self.action_names), np.int8)
        if agent == self.game.turn:
            mask[list(self._legal)] = 1
        return {"observation": self._observations.of(self.game.view(agent)), "action_mask": mask}

    def legal_actions(self) -> dict[int, Move]:
        """The actions open to the agent whose turn it is, with the move that each makes."""
        return dict(self._legal)

    def step(self, action: Any) -> None:
        """Take an action, or any legal Move or its text. After IllegalMove, nothing has changed."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self.game.play(action if isinstance(action, Move | str) else self._move(operator.index(action)))
        self._settle()

    def _move(self, action: int) -> Move:
        if action in self._legal:
            return self._legal[action]
        if not 0 <= action < len(self.action_names):
            raise IllegalMove(f"there is no action {action}; they run from 0 to {len(self.action_names) - 1}")
        raise IllegalMove(f"action {action} ({self.action_names[action]}) is not legal now; see `action_mask`")

    def _settle(self) -> None:
        game = self.game
        self._legal: dict[int, Move] = {}
        if game.turn is None:
            winners = game.winners
            self.rewards = {agent: 1 / len(winners) if agent in winners else 0.0 for agent in self.agents}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        elif game.round > self._max_rounds:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = game.turn
            self._legal = self._actions.legal(game.view(game.turn))

    def render(self) -> str | None:
        if self.render_mode is None:
            return None
        game = self.game
        lines = [f"Round {game.round}, Step {game.step}, {game.phase}"]
        for place in game.standings:
            scores = ", ".join(f"{label} {score}" for label, score in place.scores.items())
            lines.append(f"{place.rank}. {place.player}: {scores}")
        return "\n".join(lines)

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this beside `render`."""
