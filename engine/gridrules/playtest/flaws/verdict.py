"""The verdict on a ruleset: its flaws with their causes, and what was and was not tried in looking for them."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gridrules.playtest.additions import Addition
from gridrules.playtest.flaws.habit_race import HabitScore
from gridrules.playtest.flaws.symptoms import Symptom


class Flaw(NamedTuple):
    """`record` is a game that shows it, and `bot` names one that exploits it. A pump or a failure has no `symptom`."""

    kind: str
    cause: Addition
    text: str
    record: dict[str, Any] | None = None
    bot: str = ""
    symptom: Symptom | None = None
    # The kind and id of whatever else has a part in it.
    accomplices: tuple[tuple[str, str], ...] = ()

    @property
    def involved(self) -> tuple[tuple[str, str], ...]:
        return (self.cause.kind, self.cause.id), *self.accomplices


class Confusion(NamedTuple):
    """Why the bots' games did not end although the rules let them, and a bot whose games do."""

    text: str
    bot: str


@dataclass
class Verdict:
    additions: list[Addition]
    flaws: list[Flaw] = field(default_factory=list)
    confusion: Confusion | None = None
    habits: list[HabitScore] = field(default_factory=list)
    tried: list[str] = field(default_factory=list)
    not_tried: list[str] = field(default_factory=list)
    # Whether figures were held against those of the published boards, in a search that nothing cut short.
    is_judged: bool = False
