"""A phase in which players only take the ruleset's own actions."""

from __future__ import annotations

from collections.abc import Iterator

from gridrules.game.moves import Option
from gridrules.game.phases.phase import Handler, Handlers, Phase
from gridrules.model.state import State


class Turns(Phase):
    """The machine adds the actions, as it does to every phase."""

    verb = "do"

    def actions(self, s: State) -> Iterator[Option]:
        return iter(())

    def handlers(self) -> Handlers:
        return {self.verb: {"pass": Handler(self.check_pass, self.finish)}}
