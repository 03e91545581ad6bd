"""A game in play."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any
from weakref import ref

from gridrules.game.failures import RuleError, explain
from gridrules.game.machine import OVER, machine_of
from gridrules.game.moves import IllegalMove, Move, Moves, PartlyPlayed
from gridrules.game.records.writer import record_of, save_record
from gridrules.game.standings import Standing, standings_of
from gridrules.game.start import Start, first_state
from gridrules.game.view import View
from gridrules.language.runtime import MAX_WORK
from gridrules.model.effects import Effect
from gridrules.model.state import State
from gridrules.ruleset.program import Program
from gridrules.source.diagnostics import RulesetError, error, suggest
from gridrules.source.located import Location
from gridrules.source.notebook import Pictured

if TYPE_CHECKING:
    from gridrules.game.ruleset import Ruleset

# The moves so far, last first, each with the seat that made it. Copies of a game share their common past.
History = tuple[int, Move, "History"] | None


class Game(Pictured):
    """Made by `Ruleset.new_game` or `load_game`. It sees everything; give players a `view`."""

    __slots__ = ("_history", "_machine", "_program", "_start", "_state", "_views", "ruleset")

    def __init__(
        self,
        ruleset: Ruleset,
        program: Program,
        start: Start,
        state: State | None = None,
        log: list[Effect] | None = None,
    ) -> None:
        self.ruleset, self._program, self._start = ruleset, program, start
        self._machine = machine_of(program)
        self._history: History = None
        self._views: list[ref[View]] = []
        try:
            self._state = state or first_state(program, start, log)
        except RulesetError:
            raise
        except Exception as problem:
            raise self._failure(problem) from None

    def __reduce__(self) -> tuple[Any, ...]:
        return _replayed, (self.ruleset, self._start, [move for _, move in self.moves])

    def __repr__(self) -> str:
        return f"<Game of {self.ruleset.id}: round {self.round}, {'over' if self.over else f'{self.turn} to move'}>"

    @property
    def players(self) -> tuple[str, ...]:
        return self._start.players

    @property
    def over(self) -> bool:
        return self._state.decision == OVER

    @property
    def turn(self) -> str | None:
        """Who must decide; None once the game is over."""
        s = self._state
        return None if s.decision == OVER else s.names[s.mover]

    @property
    def actor(self) -> str | None:
        """Whose move it is: `turn`, or the automatic owner that they play."""
        s = self._state
        return None if s.decision == OVER else s.names[s.decider]

    @property
    def round(self) -> int:
        return self._state.round

    @property
    def step(self) -> int:
        return self._state.step

    @property
    def phase(self) -> str:
        return str(self._program.world.names["phase"][self._state.phase])

    @property
    def standings(self) -> list[Standing]:
        """The players from first to last, as they would finish if the game ended now."""
        return View(self, self._state, None)._ask(lambda s: standings_of(self._program, s))

    @property
    def winners(self) -> list[str]:
        """Empty until the game is over; more than one if they tie."""
        return [standing.player for standing in self.standings if standing.rank == 1] if self.over else []

    @property
    def moves(self) -> list[tuple[str, Move]]:
        """Each move so far, with who made it."""
        moves, history = [], self._history
        while history:
            seat, move, history = history
            moves.append((self.players[seat], move))
        return moves[::-1]

    def view(self, player: str | None) -> View:
        """The game as this player sees it now; for None, as an onlooker does. A played owner has a view too."""
        viewers = self._state.names if self._program.world.override.played_by else self._start.players
        if player is not None and player not in viewers:
            raise ValueError(f"{player!r} is not playing; {suggest(player, self.players, 'players')}")
        view = View(self, self._state, None if player is None else viewers.index(player))
        if len(self._views) > 32:
            self._views = [alive for alive in self._views if alive()]
        self._views.append(ref(view))
        return view

    def legal_moves(self) -> Moves:
        return View(self, self._state, self._state.decider).legal_moves()

    def play(self, move: Move | str) -> None:
        """Make a move for whoever's turn it is. After IllegalMove or RuleError, nothing has changed."""
        self._make(self._machine.read(move))

    def _make(self, move: Move) -> None:
        s = self._own_state() if self._views else self._state
        seat = s.mover
        s.work = MAX_WORK
        try:
            self._machine.play(s, move)
        except Exception as problem:
            raise self._recover(problem, seat, move) from None
        self._history = (seat, move, self._history)

    def undo(self) -> None:
        """Take back the last move."""
        if self._history is None:
            raise IllegalMove("there is no move to undo")
        _seat, _move, self._history = self._history
        self._rebuild()

    def copy(self) -> Game:
        new = Game.__new__(Game)
        new.ruleset, new._program, new._start = self.ruleset, self._program, self._start
        new._machine, new._history, new._views = self._machine, self._history, []
        new._state = self._state.copy()
        return new

    __copy__ = copy

    def record(self) -> dict[str, Any]:
        """The game as a record: plain data, with the keys of a record file."""
        if self._start.snapshot:
            raise ValueError("a sampled game has no past, so it cannot be recorded")
        return record_of(self.ruleset._stack, self._program, self._start, self._state, self.moves)

    def save(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        """Write the record. A save that is interrupted leaves any old file whole."""
        if not overwrite and os.path.lexists(path):
            raise error("file-exists", "this file exists already", Location(os.fspath(path)), "pass overwrite=True")
        save_record(self.record(), Path(path), overwrite=overwrite)

    def _own_state(self) -> State:
        """The state, free to change. Views are snapshots, but it is only copied if somebody still holds one."""
        for view in self._views:
            if view():
                held, self._state = self._state, self._state.copy()
                held.log, self._state.log = None, held.log
                break
        self._views = []
        return self._state

    def _recover(self, problem: Exception, seat: int, move: Move) -> Exception:
        """Put the game back as it was before a move that raised, and give the error for the caller."""
        if type(problem) is IllegalMove:
            return problem
        partly_played = isinstance(problem, PartlyPlayed)
        failure = IllegalMove(str(problem)) if partly_played else self._failure(problem, (self.players[seat], move))
        self._rebuild()
        return failure

    def _rebuild(self) -> None:
        s = first_state(self._program, self._start)
        for _, move in self.moves:
            s.work = MAX_WORK
            self._machine.play(s, move)
        s.log = self._state.log
        self._state, self._views = s, []

    def _under(self, program: Program) -> Game:
        """A copy under another compilation of the same rules."""
        twin = Game(self.ruleset, program, self._start, State.from_plain(program.world, self._state.plain()))
        twin._history = self._history
        return twin

    def _branch(self, state: State) -> Game:
        return Game(self.ruleset, self._program, Start(self.players, state.seed, snapshot=state.plain()), state)

    def _failure(self, problem: Exception, *pending: tuple[str, Move]) -> Exception:
        """A RuleError if the rules are to blame; otherwise the problem itself."""
        found = explain(self._program, problem)
        if found is None:
            return problem
        state, moves = getattr(self, "_state", None), [*self.moves, *pending]
        stack = self.ruleset._stack
        return RuleError(
            *found,
            None if self._start.snapshot else record_of(stack, self._program, self._start, state, moves),
        )


def _replayed(ruleset: Ruleset, start: Start, moves: Iterable[Move]) -> Game:
    game = Game(ruleset, ruleset._program(len(start.players)), start)
    for move in moves:
        game.play(move)
    return game
