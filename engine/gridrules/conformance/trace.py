"""Which rules fired, and what they gave: games played again under instrumented rules."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from gridrules.game.game import Game
from gridrules.game.moves import Move
from gridrules.game.ruleset import Ruleset
from gridrules.language.compiled import Probe, Site
from gridrules.model.naming import encode
from gridrules.model.state import State
from gridrules.model.world import SETUP
from gridrules.ruleset.program import Program, compile_program
from gridrules.source.located import Location
from gridrules.source.yaml_writer import flow_yaml

_MAX_RESULTS_SHOWN = 6


class Firing(NamedTuple):
    """A rule that acted, or a table's figure that was read, with each different result in the order met.

    `kind` is that of its site. `subject` is the event, value, move or table concerned.
    """

    name: str
    says: str
    location: Location
    kind: str
    subject: str
    results: tuple[Any, ...]
    built_in: bool
    in_setup: bool

    @property
    def result(self) -> Any:
        return self.results[-1] if self.results else None

    @property
    def effect(self) -> str:
        if self.results:
            shown = ", ".join(map(flow_yaml, self.results[:_MAX_RESULTS_SHOWN]))
            return f"{self.subject or 'score'} = {shown}{', ...' * (len(self.results) > _MAX_RESULTS_SHOWN)}"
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
            "results": list(self.results),
        }


class TracedMove(NamedTuple):
    """Set-up, which has number 0 and no move, or a move; with a copy of the game as it stood afterwards."""

    number: int
    player: str | None
    move: Move | None
    fired: list[Firing]
    game: Game


def with_program(ruleset: Ruleset, program: Program) -> Ruleset:
    """The ruleset, with this program in place of its own for that many players."""
    twin = Ruleset.__new__(Ruleset)
    vars(twin).update(vars(ruleset), _programs={program.world.players: program})
    return twin


def instrumented(ruleset: Ruleset, players: int, probe: Probe) -> Program:
    return compile_program(ruleset._program(players).merged, probe)


def forget_results(program: Program) -> None:
    """Drop what the engine remembers from earlier play, so that the rules behind it fire again."""
    program.world.zones.clear()
    program.world.fleets.clear()
    program.world.units.clear()
    program.world.viewed_plants.clear()


class Tracer:
    """Instrumented rules for one player count. `take` hands over what has fired since it was last called."""

    def __init__(self, ruleset: Ruleset, players: int) -> None:
        self._heard: dict[Location | tuple[Location, str], tuple[Site, list[Any], bool]] = {}
        self.program = instrumented(ruleset, players, self._hear)
        self.ruleset = with_program(ruleset, self.program)
        self._built_in = {str(layer.path) for layer in ruleset._stack.layers if layer.group}

    def _hear(self, site: Site, result: Any, s: State) -> None:
        if site.kind not in ("test", "loop"):
            _, results, _ = self._heard.setdefault((site.where, site.subject), (site, [], s.phase == SETUP))
            if site.type and (named := encode(s, site.type, result)) not in results:
                results.append(named)

    def take(self) -> list[Firing]:
        heard, self._heard = self._heard, {}
        return [self._firing(*each) for each in heard.values()]

    def _firing(self, site: Site, results: list[Any], in_setup: bool) -> Firing:
        source = site.rule or self.program.merged.tables[site.subject]
        built_in = site.where.file in self._built_in
        return Firing(source.name, source.says, site.where, site.kind, site.subject, (*results,), built_in, in_setup)


def traced(game: Game) -> Iterator[TracedMove]:
    """Set-up and then each move of the game, with the rules that fired or overrode a value."""
    tracer = Tracer(game.ruleset, len(game.players))
    twin = Game(game.ruleset, tracer.program, game._start)
    yield TracedMove(0, None, None, tracer.take(), _uninstrumented(game, twin))
    for number, (player, move) in enumerate(game.moves, 1):
        twin.play(move)
        yield TracedMove(number, player, move, tracer.take(), _uninstrumented(game, twin))


def _uninstrumented(game: Game, twin: Game) -> Game:
    """The twin's position under the game's own program, so that looking at it adds nothing to the trace."""
    copy = Game(game.ruleset, game._program, game._start, State.from_plain(game._program.world, twin._state.plain()))
    copy._history = twin._history
    return copy


def latest(firings: Iterable[Firing]) -> list[Firing]:
    """Each site once, at its last firing."""
    last = {(each.location, each.subject): (place, each) for place, each in enumerate(firings)}
    return [each for _, each in sorted(last.values())]
