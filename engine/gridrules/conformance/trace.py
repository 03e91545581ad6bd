"""Which rules fired, and what they gave: games played again under instrumented rules."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from gridrules.game.game import Game
from gridrules.game.inspection import evaluate, program_for, program_of, stack_of, start_of, state_of, with_programs
from gridrules.game.machine import machine_of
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

    @property
    def result(self) -> Any:
        return self.results[-1] if self.results else None

    @property
    def effect(self) -> str:
        if self.results:
            shown = ", ".join(map(flow_yaml, self.results[:_MAX_RESULTS_SHOWN]))
            shown += ", ..." * (len(self.results) > _MAX_RESULTS_SHOWN)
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
    """Set-up, which has number 0 and no move, or a move; with a copy of the game as it stood afterwards."""

    number: int
    player: str | None
    move: Move | None
    fired: list[Firing]
    game: Game


def instrumented(ruleset: Ruleset, players: int, probe: Probe) -> Program:
    return compile_program(program_for(ruleset, players).merged, probe)


def forget_results(program: Program) -> None:
    """Drop what the engine remembers from earlier play, so that the rules behind it fire again."""
    program.world.zones.clear()
    program.world.fleets.clear()
    program.world.units.clear()
    program.world.viewed_plants.clear()


class Tracer:
    """Instrumented rules for one player count. `take` hands over what has fired since it was last called."""

    def __init__(self, ruleset: Ruleset, players: int) -> None:
        self._heard: list[tuple[Site, Any, bool]] = []
        self._on_path = False
        self.program = instrumented(ruleset, players, self._hear)
        self.ruleset = with_programs(ruleset, [self.program])
        self._built_in = {str(layer.path) for layer in stack_of(ruleset).layers if layer.group}
        tables = self.program.merged.tables.values()
        self._keys = {cell.where: ", ".join(key for key, _ in cell.keys) for table in tables for cell in table.cells}

    def _hear(self, site: Site, result: Any, s: State) -> None:
        if site.kind not in ("test", "loop") and (self._on_path or site.subject != "link_cost"):
            self._heard.append((site, site.type and encode(s, site.type, result), s.phase == SETUP))

    def price_path(self, game: Game, move: Move) -> None:
        """A build prices every link on the map, or none if it remembers them. Only those on its path matter."""
        heard = len(self._heard)
        links = printed_links(game, move)
        del self._heard[heard:]
        self._on_path = True
        try:
            for link in links:
                evaluate(game, self.program.world.value.link_cost, state_of(game).decider, *link)
        finally:
            self._on_path = False

    def drop_look_ahead(self, game: Game) -> None:
        """The engine ends each move by making sure that there is a next one, which explains nothing."""
        heard = len(self._heard)
        evaluate(game, machine_of(program_of(game)).advance)
        del self._heard[max(2 * heard - len(self._heard), 0) :]

    def take(self) -> list[Firing]:
        sites: dict[tuple[Location, str], tuple[Site, list[Any], bool]] = {}
        for site, result, in_setup in self._heard:
            _, results, _ = sites.setdefault((site.where, site.subject), (site, [], in_setup))
            if site.type and result not in results:
                results.append(result)
        self._heard.clear()
        return [self._firing(*each) for each in sites.values()]

    def _firing(self, site: Site, results: list[Any], in_setup: bool) -> Firing:
        source = site.rule or self.program.merged.tables[site.subject]
        about = site.where.file in self._built_in, in_setup, self._keys.get(site.where, "")
        return Firing(source.name, source.says, site.where, site.kind, site.subject, tuple(results), *about)


def traced(game: Game) -> Iterator[TracedMove]:
    """Set-up and then each move of the game, with the rules that fired or overrode a value."""
    tracer = Tracer(game.ruleset, len(game.players))
    twin = Game(game.ruleset, tracer.program, start_of(game))
    tracer.drop_look_ahead(twin)
    yield TracedMove(0, None, None, tracer.take(), _uninstrumented(game, twin))
    for number, (player, move) in enumerate(game.moves, 1):
        forget_results(tracer.program)
        tracer.price_path(twin, move)
        twin.play(move)
        tracer.drop_look_ahead(twin)
        stores = move.verb in ("buy", "scrap", "dump")
        fired = [each for each in tracer.take() if stores or each.subject != "plant_storage"]
        yield TracedMove(number, player, move, fired, _uninstrumented(game, twin))


def printed_links(game: Game, move: Move) -> list[tuple[int, int, int]]:
    """The links that a build would pay for, each with its cities and its cost as printed."""
    if move.verb != "build" or game.over:
        return []
    s = state_of(game)
    cities = [s.world.things["city"][name] for name in game.view(game.turn).path(move)]
    return [(a, b, dict(s.zone.links[a])[b]) for a, b in pairwise(cities)]


def _uninstrumented(game: Game, twin: Game) -> Game:
    """The twin's position under the game's own program, so that looking at it adds nothing to the trace."""
    copy = Game(
        game.ruleset, program_of(game), start_of(game), State.from_plain(program_of(game).world, state_of(twin).plain())
    )
    copy._history = twin._history
    return copy


def latest(firings: Iterable[Firing]) -> list[Firing]:
    """Each site once, at its last firing."""
    last = {(each.location, each.subject): (place, each) for place, each in enumerate(firings)}
    return [each for _, each in sorted(last.values())]
