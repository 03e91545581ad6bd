"""The game in play. Every change is worked out on a copy, and counts only once it is drawn and saved."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from gridrules.game.failures import RuleError
from gridrules.game.game import Game
from gridrules.game.inspection import stack_of
from gridrules.game.moves import IllegalMove
from gridrules.game.record_reader import read_one_record
from gridrules.game.ruleset import Ruleset
from gridrules.game.view import HIDDEN_REASON
from gridrules.source.diagnostics import RulesetError
from gridrules.web.choices import choices
from gridrules.web.file_watch import Watch
from gridrules.web.folder import Folder
from gridrules.web.new_game import dealt_anew, first_game
from gridrules.web.position import Painter, position
from gridrules.web.refusals import Refusal
from gridrules.web.saving import SavedGame
from gridrules.web.seated_game import SeatedGame, Stop, before_first_move, moves_of, replay, stop_text

Notice = dict[str, Any]


class Table:
    """`version` names the position, so that a move meant for another is refused. `revision` names the whole page."""

    seated: SeatedGame
    # The record on disk. After a reload it may hold more moves than the game, which a later reload can bring back.
    _record: Mapping[str, Any]

    def __init__(self, folder: Folder) -> None:
        self.folder, self.saved = folder, SavedGame(folder.games, folder.served)
        self.revealed = False
        self._watch, self._painter = Watch(), Painter()
        self._run, self._changes, self._revisions = os.urandom(4).hex(), 0, 0
        self._broken = self._bot_failure = ""
        self._notice: Notice | None = None
        self._stop: Stop | None = None
        if self.saved.path is None:
            self.start(first_game(folder.served))
        else:
            self._resume(self.saved.path)

    @property
    def version(self) -> str:
        return f"{self._run}.{self._changes}"

    @property
    def revision(self) -> str:
        return f"{self.version}.{self._revisions}"

    def page(self) -> dict[str, Any]:
        assert self.saved.path
        return self._drawn | {
            "version": self.version,
            "revision": self.revision,
            "file": self.folder.label(self.saved.path),
            "revealed": self.revealed,
            "broken": self._broken,
            "bot_failure": self._bot_failure,
            "notice": self._notice and self._notice | {"text": self._notice["text"] + self._stop_text()},
        }

    def _stop_text(self) -> str:
        """Worded anew for each page, since revealing the secrets can uncover the reason."""
        if not self._stop:
            return ""
        assert self.saved.path
        text = stop_text(self._stop, self.seated.game, self.revealed or self._stop.player == self.seated.viewer)
        return f"{text} The game stands just before it; {self.folder.label(self.saved.path)} keeps every move."

    def require_current(self, version: str) -> None:
        self.reload()
        if version != self.version:
            raise Refusal(409, "the game has moved on since this page was drawn")

    def start(self, seated: SeatedGame) -> None:
        """Put another game on the table, in a record of its own."""
        self._go_on(seated, previous=None, revealed=False, bots_until=None if not seated.people else _never)
        self._broken = ""

    def deal_again(self) -> None:
        self.start(before_first_move(dealt_anew(self._record, self.seated.game.ruleset), self.seated.game.ruleset))

    def play(self, move: str) -> None:
        seated = self.seated.copy()
        if seated.game.turn in seated.bots:
            raise Refusal(409, f"it is {seated.game.turn}'s turn, and a bot plays that seat")
        try:
            seated.play(move)
        except IllegalMove:  # the game's own reason can tell a secret
            raise IllegalMove(seated.game.view(seated.game.turn).why_not(move) or HIDDEN_REASON) from None
        self._go_on(seated, self.seated, self.revealed, _never)

    def let_bots_play(self, span: str) -> None:
        """For one `turn`, one `round`, or `all` that they can."""
        now = self.seated.game
        if now.turn not in self.seated.bots:
            raise Refusal(409, "no bot is to move")
        ends: dict[str, Callable[[Game], bool]] = {
            "turn": lambda game: (game.turn, game.phase) != (now.turn, now.phase),
            "round": lambda game: game.round != now.round,
        }
        self._go_on(self.seated.copy(), self.seated, self.revealed, ends.get(span, _never))

    def undo(self) -> None:
        if (moves := self.seated.undo_point) is None:
            raise Refusal(409, "there is no move to undo")
        self._go_on(self.seated.rewound(moves), self.seated, self.revealed, None)

    def reveal(self, revealed: bool) -> None:
        self._drawn, self.revealed = self._draw(self.seated, revealed), revealed
        self._revisions += 1

    def reload(self) -> None:
        """Replay the record under the rules as they are now, if they have been saved. Nothing is written."""
        if not self._watch.is_due(bool(self._broken)):
            return
        broken = ""
        try:
            seated, stop, notice = self._replayed(self._record, self._watch.load(self._record))
            if stop and isinstance(stop.cause, RuleError):
                raise stop.cause
            self._show(seated, self._draw(seated, self.revealed), notice, stop)
        except (RulesetError, RuleError) as problem:
            broken = self.folder.shortened(problem)
        self._revisions += broken != self._broken
        self._broken = broken

    def _resume(self, path: Path) -> None:
        try:
            record = read_one_record(path)
            ruleset = record.ruleset()
            # From here on the files are named wherever the record is.
            names = ruleset.new_game(record.data["players"], 0).record()
            self._record = {**record.data, **{key: names[key] for key in ("ruleset", "modules") if key in names}}
            seated, stop, notice = self._replayed(self._record, ruleset)
            changed = stop or record.other_rules_note(seated.game)
            self._show(seated, self._draw(seated, False), notice if changed else None, stop)
        except (RulesetError, RuleError) as problem:
            self.start(first_game(self.folder.served))
            cause = problem.diagnostic if isinstance(problem, RuleError) else problem.diagnostics[0]
            text = f"This is a new game, since {self.folder.label(path)} cannot be resumed: {cause.message}."
            self._notice = {"text": text, "warning": True}

    def _replayed(self, record: Mapping[str, Any], ruleset: Ruleset) -> tuple[SeatedGame, Stop | None, Notice]:
        fresh, moves = before_first_move(dealt_anew(record, ruleset), ruleset), moves_of(record)
        try:
            seated = before_first_move(record, ruleset)
            keeps_old_deal = _deal(seated) != _deal(fresh) and "given" not in record
            about_deal = " This game keeps its deal, though these rules would deal another." * keeps_old_deal
        except (RulesetError, RuleError):
            # What is wrong with the deal is not told, since that would show the deck.
            seated, keeps_old_deal, about_deal = fresh, False, " The old deal does not fit them, so it was made anew."
        seated, stop = replay(seated, moves)
        text = f"The rules were reloaded.{about_deal} {'' if stop else 'Every move so far is still legal.'}"
        return seated, stop, {"text": text, "warning": bool(stop or about_deal), "deal_again": keeps_old_deal}

    def _go_on(
        self, seated: SeatedGame, previous: SeatedGame | None, revealed: bool, bots_until: Callable[[Game], bool] | None
    ) -> None:
        bot_failure = ""
        try:
            if bots_until:
                seated.play_bots(bots_until)
        except RuleError as failure:
            bot_failure = self.folder.shortened(failure)
        except Exception as failure:  # a bot's fault must not cost the person their move
            bot_failure = f"The bot playing {seated.game.turn} failed ({type(failure).__name__})."
        drawn, record = self._draw(seated, revealed), seated.record()
        try:
            self.saved.save(record, previous.record() if previous else None)
        except RulesetError as problem:
            if not self._changes:
                raise
            raise Refusal(507, f"nothing was changed, since the game cannot be saved: {problem}") from None
        self._record, self.revealed = record, revealed
        self._show(seated, drawn, None, None)
        self._bot_failure = bot_failure

    def _show(self, seated: SeatedGame, drawn: dict[str, Any], notice: Notice | None, stop: Stop | None) -> None:
        self.seated, self._drawn, self._notice, self._bot_failure = seated, drawn, notice, ""
        self._stop = stop
        self._changes += 1
        self._watch.follow(stack_of(seated.game.ruleset).files)

    def _draw(self, seated: SeatedGame, revealed: bool) -> dict[str, Any]:
        turn = seated.game.turn
        return position(seated, seated.viewer, revealed, self._painter) | {
            "ruleset": self.folder.label(seated.game.ruleset.id),
            "choices": choices(seated.game.view(turn)) if turn in seated.people else None,
            "can_undo": seated.undo_point is not None,
        }


def _never(game: Game) -> bool:
    return False


def _deal(seated: SeatedGame) -> list[Any]:
    deal = seated.game.record().get("deal", {})
    return [deal.get(key) for key in ("regions", "market", "deck")]
