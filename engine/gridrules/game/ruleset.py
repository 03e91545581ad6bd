"""A loaded ruleset, from which games are started."""

from __future__ import annotations

import os
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from gridrules.game.game import Game
from gridrules.game.start import Start
from gridrules.ruleset.layers import Stack, read_stack
from gridrules.ruleset.merging import NO_MAP, merge
from gridrules.ruleset.parts import check_conditions, parts_for, player_counts
from gridrules.ruleset.program import Program, compile_program
from gridrules.source.diagnostics import error
from gridrules.source.located import NOWHERE, Location
from gridrules.source.notebook import Pictured

DEFAULT_NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
# A record's lines start with a player's name or one of these.
RESERVED_NAMES = ("expect", "refuse", "because")
USUAL_PLAYERS = 4

FilePath = str | os.PathLike[str]


class Ruleset(Pictured):
    """Immutable. It compiles one program per player count on first use, and pickles as its source."""

    def __init__(self, stack: Stack) -> None:
        check_conditions(stack)
        self._stack = stack
        self._programs: dict[int, Program] = {}
        self._player_counts = player_counts(stack)

    def __reduce__(self) -> tuple[Any, ...]:
        return Ruleset, (self._stack,)

    def __repr__(self) -> str:
        return f"<Ruleset {self.id}>"

    @property
    def id(self) -> str:
        """The built-in id, or the path of the author's file."""
        return self._stack.id

    @property
    def name(self) -> str:
        top = self._stack.chain[-1]
        return str(top.data.get("name", top.id))

    @property
    def player_counts(self) -> tuple[int, ...]:
        return self._player_counts

    def new_game(
        self,
        players: int | Sequence[str] | None = None,
        seed: int | None = None,
        *,
        deal: Mapping[str, Any] | None = None,
        given: Mapping[str, Any] | None = None,
    ) -> Game:
        """Start a game for a number of players, or a list of names. Without a seed, one is drawn.

        `deal` and `given` are as in a record.
        """
        return self._start(self._usual_count if players is None else players, seed, deal or {}, given, NOWHERE)

    @property
    def _usual_count(self) -> int:
        return min(self._player_counts, key=lambda count: abs(count - USUAL_PLAYERS))

    def _program(self, players: int, where: Location = NOWHERE) -> Program:
        if players not in self._programs:
            if players not in self._player_counts:
                *others, last = map(str, self._player_counts)
                counts = f"{', '.join(others)} or {last}" if others else last
                modules = "".join(f" with {module.id}" for module in self._stack.added_modules)
                who = "1 player" if counts == "1" else f"{counts} players"
                raise error("bad-player-count", f"{self.id}{modules} is for {who}, not {players}", where)
            self._programs[players] = compile_program(merge(self._stack, players))
        return self._programs[players]

    def _start(
        self,
        players: int | Sequence[str],
        seed: int | None,
        deal: Mapping[str, Any],
        given: Mapping[str, Any] | None,
        where: Location,
    ) -> Game:
        if isinstance(players, str) or not isinstance(seed, int | None):
            raise TypeError("`players` is a number or a list of names, and `seed` is a whole number")
        program = self._program(players if isinstance(players, int) else len(players), where)
        if program.merged.game_map is NO_MAP:
            hint = f"add a `map`, or name a board too, as in {self._stack.edition}/BOARD; see `gridrules list`"
            raise error("no-map", f"{self.id} has no map to play on", where, hint)
        names = DEFAULT_NAMES[:players] if isinstance(players, int) else tuple(players)
        if not isinstance(players, int):
            _check_names(names, [*RESERVED_NAMES, *program.world.automatic_names], where)
        seed = int.from_bytes(os.urandom(4)) if seed is None else int(seed)
        return Game(self, program, Start(names, seed, deal, given))


def _check_names(names: Sequence[str], taken: list[str], where: Location) -> None:
    for name in names:
        tidy = isinstance(name, str) and name == unicodedata.normalize("NFC", name.strip())
        if not (tidy and 0 < len(name) <= 100 and name.isprintable()) or name in taken:
            hint = f"a name is printable text, and none of: {', '.join(taken)}"
            raise error("bad-player-name", f"a player cannot be called {name!r}", where, hint)
        if names.count(name) > 1:
            raise error("bad-player-name", f"two players are called {name!r}", where)


def load(ruleset: FilePath, modules: Iterable[FilePath] = (), edition: str | None = None) -> Ruleset:
    """Load a built-in id or a ruleset file, with modules on top, and on another edition if one is named.

    Raises RulesetError with every problem found.
    """
    named = [modules] if isinstance(modules, str) else modules
    loaded = Ruleset(read_stack(os.fspath(ruleset), [(os.fspath(name), NOWHERE) for name in named], edition))
    # Compile each different reading of an author's files now, so that a mistake shows here and not in play.
    readings: dict[tuple[int, ...], int] = {}
    for players in (loaded._usual_count, *loaded.player_counts):
        own = (part for part in parts_for(loaded._stack, players) if not part.layer.is_built_in)
        readings.setdefault(tuple(id(part.data) for part in own), players)
    for parts, players in readings.items():
        if parts or loaded._stack.added_modules:
            loaded._program(players)
    return loaded
