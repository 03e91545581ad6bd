"""A game at the terminal: bots move, and people type. With people in it, it is saved after every move."""

from __future__ import annotations

import itertools
import sys
from pathlib import Path
from typing import Any, NamedTuple

from gridrules.bots.seated_game import SeatedGame
from gridrules.cli import terminal
from gridrules.cli.output import FAILED, say, tell
from gridrules.game.failures import RuleError
from gridrules.game.inspection import start_of
from gridrules.game.moves import VERBS, IllegalMove, Move
from gridrules.game.narration import Narrator
from gridrules.game.playout import play_out
from gridrules.game.records.writer import save_record
from gridrules.game.view import HIDDEN_REASON, View
from gridrules.language.runtime import MAX_NUMBER
from gridrules.model.secrecy import ALL_SEEING
from gridrules.source.diagnostics import printable
from gridrules.source.shell import command_line

HELP = """\
Type a move as it is listed. For a range such as `bid 5..50`, give one amount: `bid 7`.
`buy FUEL 3` buys three tokens. An answer needs no `choose`. Letter case and accents do not matter.
Also: `look` (the table again), `map` (every city), `undo` (your last move), `quit` (save and leave)."""


class _PrivateWords(NamedTuple):
    """What a rule told one of several people. They share the screen, so it waits for that person's turn."""

    after_move: int
    hearer: str
    words: str


class Session:
    def __init__(self, seated: SeatedGame, path: Path | None, narrated: bool) -> None:
        self.seated, self.path, self._narrated = seated, path, narrated
        self._bots = seated.new_bots(start_of(seated.game).seed)
        # The moment at which the table was last shown, and the notes that were shown since.
        self._shown: object = None
        self._notes: list[str] = []
        self._private: list[_PrivateWords] = []

    def run(self, max_rounds: int) -> None:
        """Plays until the game is over or a person leaves. `max_rounds` holds only for bots among themselves."""
        people = self.seated.people
        if people:
            self.path = self.path or _unused_path()
            self._save()
            say(f"{self.seated.game.ruleset.name}, saved as you play in {self.path}. Type `help` for help.")
        while True:
            self._bots_move(MAX_NUMBER if people else max_rounds)
            self._save()
            if (turn := self.seated.game.turn) not in people:
                return
            if not self._person_acts(self.seated.game.view(turn)):
                say(f"Saved. To go on: {command_line('play', '--resume', self.path)}")
                return

    def _save(self, record: dict[str, Any] | None = None) -> None:
        if self.path:
            save_record(self.seated.record(record), self.path, overwrite=True)

    def _play(self, move: Move | str) -> None:
        game, people = self.seated.game, self.seated.people
        if not self._narrated:
            game.play(move)
            return
        account, seats = self.seated.play(move), [game.players.index(person) for person in people]
        if len(people) > 1:
            narrator = Narrator(account, None)  # they share the screen, so all hear only what an onlooker would
            for person, seat in zip(people, seats, strict=True):
                told = Narrator(account, seat).told_in_private()
                self._private += [_PrivateWords(len(game.moves), person, words) for words in told]
        else:
            narrator = Narrator(account, seats[0] if people else ALL_SEEING)
        say(" ".join(map(str, narrator.sentences())))

    def _bots_move(self, max_rounds: int) -> None:
        try:
            play_out(self.seated.game, self._bots, max_rounds, play=self._play)
        except RuleError as failure:
            if failure.record and not self.seated.people:
                self._save(failure.record)
            raise
        except Exception as problem:
            self._save()
            player = self.seated.game.turn or ""
            cause = f"made an illegal move: {problem}" if isinstance(problem, IllegalMove) else f"failed: {problem!r}"
            tell(f"The bot {self.seated.bots.get(player)}, playing {player}, {cause}")
            sys.exit(FAILED)

    def _person_acts(self, view: View) -> bool:
        """Reads lines until one calls for a new prompt. False if the person leaves."""
        self._show_position(view)
        while True:
            try:
                text = input(printable(f"{view.player}> ")).strip()
            except (EOFError, KeyboardInterrupt):
                say()
                return False
            match text.lower():
                case "quit" | "exit":
                    return False
                case "help" | "?" | "":
                    say(HELP)
                case "map":
                    terminal.show_map(view)
                case "look":
                    self._shown = None
                    return True
                case "undo":
                    if self._undo():
                        return True
                case _:
                    if self._try_move(view, text):
                        return True

    def _show_position(self, view: View) -> None:
        moment = view.round, view.phase, view.player, view.market
        if self._shown != moment:
            self._shown, self._notes = moment, []
            terminal.show_table(view)
        known, self._notes = self._notes, terminal.notes(view)
        for note in self._notes:
            if note not in known:
                say(note)
        for private in self._private:
            if private.hearer == view.player:
                say(f"For {view.player} only: {private.words}")
        self._private = [private for private in self._private if private.hearer != view.player]
        terminal.show_choices(view)

    def _try_move(self, view: View, text: str) -> bool:
        verb, _, _ = text.lower().partition(" ")
        # An answer needs no verb, even if it starts like a move, as a card called `light` does.
        if view.decision == "choose" and (
            verb not in VERBS or (view.why_not(text) and not view.why_not(f"choose {text}"))
        ):
            text = f"choose {text}"
        try:
            self._play(text)
        except IllegalMove:  # the game's own reason can tell a secret
            say(f"Refused: {view.why_not(text) or HIDDEN_REASON}")
            return False
        return True

    def _undo(self) -> bool:
        """Takes back the last move that a person made, with the bots' moves since."""
        if (kept := self.seated.undo_point) is None:
            say("Refused: you have made no move to undo")
            return False
        player, move = self.seated.game.moves[kept]
        self.seated, self._shown = self.seated.rewound(kept), None
        self._private = [private for private in self._private if private.after_move <= kept]
        say(f"Took back {player}'s `{move}`.")
        return True


def _unused_path() -> Path:
    return next(path for number in itertools.count(1) if not (path := Path(f"game-{number}.yaml")).exists())
