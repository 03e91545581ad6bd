"""Which rules fired, and what they gave: read from the effect log of a game under instrumented rules."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from gridrules.game.game import Game
from gridrules.game.inspection import (
    heard_from_start,
    play_logged,
    program_for,
    program_of,
    stack_of,
    start_of,
    state_of,
)
from gridrules.game.narration import Account
from gridrules.game.ruleset import Ruleset
from gridrules.model.effects import Effect, Fired
from gridrules.model.naming import encode
from gridrules.model.state import Secrets, State
from gridrules.model.world import SETUP
from gridrules.source.located import Location
from gridrules.source.yaml_writer import flow_yaml

_MAX_RESULTS_SHOWN = 6


class Firing(NamedTuple):
    """A rule that acted, or a table's figure that was read, with each different result in the order met.

    `kind` is that of its site. `subject` is the event, value, move or table concerned; `keys` lead to a figure.
    """

    name: str
    says: str
    location: Location
    kind: str
    subject: str
    results: tuple[Any, ...]
    built_in: bool
    in_setup: bool
    keys: str
    secrets: Secrets

    @property
    def result(self) -> Any:
        return self.results[-1] if self.results else None

    @property
    def effect(self) -> str:
        if self.results:
            shown = ", ".join(map(flow_yaml, self.results[:_MAX_RESULTS_SHOWN]))
            if len(self.results) > _MAX_RESULTS_SHOWN:
                shown += ", ..."
            label = self.keys if self.kind == "cell" else self.subject
            return f"{label} = {shown}" if label else shown
        verb = {"guard": "forbids", "procedure": "runs", "answer": "answered, on", "declined": "declined, on"}
        return f"{verb.get(self.kind, 'on')} {self.subject}"

    def __str__(self) -> str:
        return f"{self.name} ({self.effect}): {self.says} [{self.location._replace(column=0)}]"

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "says": self.says,
            "file": self.location.file,
            "line": self.location.line,
            "kind": self.kind,
            "subject": self.subject,
            "keys": self.keys,
            "results": list(self.results),
        }


class TracedMove(NamedTuple):
    """Set-up, which has number 0 and no account, or a move; with a copy of the game as it stood afterwards."""

    number: int
    account: Account | None
    fired: list[Firing]
    game: Game


def firings(ruleset: Ruleset, s: State, effects: Iterable[Effect]) -> list[Firing]:
    """Each site that fired, once. `s` is any state of the game."""
    heard: dict[tuple[Location, str], list[Fired]] = {}
    for effect in effects:
        if isinstance(effect, Fired):
            heard.setdefault((effect.site.where, effect.site.subject), []).append(effect)
    built_in = {str(layer.path) for layer in stack_of(ruleset).layers if layer.is_built_in}
    tables = program_for(ruleset, s.world.players).merged.tables

    def firing(times: list[Fired]) -> Firing:
        first, site = times[0], times[0].site
        source = site.rule or tables[site.subject]
        cells = () if site.rule else tables[site.subject].cells
        results = dict.fromkeys(time.result for time in times)
        return Firing(
            source.name,
            source.says,
            site.where,
            site.kind,
            site.subject,
            results=tuple(encode(s, site.type, result) for result in results) if site.type else (),
            built_in=site.where.file in built_in,
            in_setup=first.phase == SETUP,
            keys=next((", ".join(key for key, _ in cell.keys) for cell in cells if cell.where == site.where), ""),
            secrets=first.secrets,
        )

    return list(map(firing, heard.values()))


def traced(game: Game) -> Iterator[TracedMove]:
    """Set-up and then each move of the game, with the rules that fired or overrode a value."""
    ruleset, log = game.ruleset, list[Effect]()
    heard_from_start(ruleset, start_of(game), log)
    twin = Game(ruleset, program_of(game), start_of(game))
    yield TracedMove(0, None, firings(ruleset, state_of(twin), log), twin.copy())
    for number, (_, move) in enumerate(game.moves, 1):
        account = play_logged(twin, move)
        fired = firings(ruleset, state_of(twin), account.effects)
        if move.verb not in ("buy", "scrap", "dump"):  # storage is looked up all the time, but only matters to these
            fired = [firing for firing in fired if firing.subject != "plant_storage"]
        yield TracedMove(number, account, fired, twin.copy())


def latest(firings: list[Firing]) -> list[Firing]:
    """Each site once, at its last firing."""
    last: dict[tuple[Location, str], Firing] = {}
    for firing in reversed(firings):
        last.setdefault((firing.location, firing.subject), firing)
    return list(reversed(last.values()))
