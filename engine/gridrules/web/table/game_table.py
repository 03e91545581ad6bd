"""The game in play. Every change is worked out on a copy, and counts only once it is drawn and saved."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NotRequired, TypedDict

from gridrules.bots.seated_game import SeatedGame
from gridrules.game.failures import RuleError
from gridrules.game.game import Game
from gridrules.game.inspection import stack_of, start_of
from gridrules.game.moves import IllegalMove
from gridrules.game.playout import play_out
from gridrules.game.previews import previewed
from gridrules.game.records.reader import Stop
from gridrules.game.ruleset import Ruleset
from gridrules.game.view import HIDDEN_REASON
from gridrules.source.diagnostics import RulesetError
from gridrules.web.common import Refusal
from gridrules.web.table.file_watch import Watch
from gridrules.web.table.folder import Folder
from gridrules.web.table.invitations import HOST, Invitations, Visitor
from gridrules.web.table.new_game import dealt_anew, first_game
from gridrules.web.table.page_data import RemarkData
from gridrules.web.table.painter import Painter
from gridrules.web.table.position import position
from gridrules.web.table.replaying import before_first_move, replay, stop_text
from gridrules.web.table.saving import SavedGame
from gridrules.web.table.sending import Page
from gridrules.web.table.undoing import moves_to_undo, redo_remark, undo_refusal, undo_remark, undo_warning

Pages = dict[Visitor, dict[str, Any]]

# A bot's pause before a bid, as a share of its usual one.
_SHARE_FOR_A_BID = 0.7
# Bots stop here even if nobody else is to move, so that a game without an end still gives an answer.
_MAX_BOT_MOVES = 3000


class Notice(TypedDict):
    """For the host. `replayed` says that the rules were reloaded, and `deal_again` that they would deal otherwise."""

    text: str
    warning: bool
    deal_again: NotRequired[bool]
    replayed: NotRequired[bool]


class GameTable:
    """`version` names the position, so that a move meant for another is refused. `revision` names the whole page.

    With `invite`, each seat has a screen of its own. `pace` is the pause before a bot's turn, in seconds; at 0, bots
    answer within the request for a person's move. `players` are those of a first game, if none is saved.
    """

    seated: SeatedGame
    # The record on disk. After a reload it may hold more moves than the game, which a later reload can bring back.
    _record: Mapping[str, Any]

    def __init__(
        self,
        folder: Folder,
        *,
        invite: bool = False,
        public_url: str | None = None,
        pace: float = 0.0,
        players: int | list[str] | None = None,
    ) -> None:
        self.folder, self.saved = folder, SavedGame(folder.games, folder.served)
        self.invitations = Invitations(self.saved.links, public_url) if invite else None
        self.revealed, self._starting_pace = False, pace
        self.pace = self.saved.notes.pace if self.saved.notes.starting_pace == pace else pace
        # The game as it was before each undo, latest last; and what the table has been told of undos and seats.
        self._undone: list[SeatedGame] = []
        self._remarks: list[RemarkData] = []
        self._watch, self._painter = Watch(), Painter()
        self._run, self._changes, self._revisions = os.urandom(4).hex(), 0, 0
        # How many of the latest changes were bots' paced moves, and when the next of those is due.
        self._bot_changes = 0
        self._bot_due: float | None = None
        self._broken = self._bot_failure = ""
        self._notice: Notice | None = None
        self._stop: Stop | None = None
        if not (self.saved.path and self._resume(self.saved.path)):
            notice = self._notice
            self.start(first_game(folder.served, players, invite))
            self._notice = notice
        elif players not in (None, len(self.seated.game.players), list(self.seated.game.players)):
            text = "The saved game goes on, with its own players. Press \u201cNew game\u201d to seat others."
            self._notice = self._notice or {"text": text, "warning": True}

    @property
    def version(self) -> str:
        return f"{self._run}.{self._changes}"

    @property
    def revision(self) -> str:
        return f"{self.version}.{self._revisions}"

    @property
    def bot_is_due(self) -> bool:
        return self._bot_due is not None and time.monotonic() >= self._bot_due

    def viewer(self, visitor: Visitor) -> str | None:
        """Whose secrets the visitor sees. A host who has invited players sees nobody's."""
        return visitor.player if self.invitations else self.seated.viewer

    def page(self, visitor: Visitor = HOST) -> Page:
        if visitor not in self._drawn:
            self._drawn[visitor] = self._draw(self.seated, self.revealed, visitor)
        page = self._drawn[visitor] | {
            "version": self.version,
            "revision": self.revision,
            "role": visitor.role,
            "invited": bool(self.invitations),
            "revealed": self.revealed,
            "bots_playing": self._bot_due is not None,
            "undo_refusal": undo_refusal(self.seated, visitor),
            "can_redo": self._can_redo(visitor),
            "remarks": self._remarks,
        }
        if visitor != HOST:  # the host's notices name files, and can quote a move or a figure
            replayed = bool(self._notice and self._notice.get("replayed"))
            return Page(page, stalled=bool(self._bot_failure), replayed=replayed)
        assert self.saved.path
        return Page(
            page,
            ruleset=self.folder.label(self.seated.game.ruleset.id),
            file=self.folder.label(self.saved.path),
            undo_warning=undo_warning(self.seated),
            broken=self._broken,
            bot_failure=self._bot_failure,
            notice=self._notice and self._notice | {"text": self._notice["text"] + self._stop_text()},
        )

    def failure_text(self, problem: RuleError | RulesetError, visitor: Visitor) -> str:
        """A guest learns only that something failed. The host is shown what."""
        if visitor == HOST:
            return self.folder.shortened(problem)
        if not self._bot_failure:
            self._bot_failure = self.folder.shortened(problem)
            self._revisions += 1
        return "a rule failed, so nothing was changed; the host can see why"

    def _stop_text(self) -> str:
        """Worded anew for each page, since revealing the secrets can uncover the reason."""
        if not self._stop:
            return ""
        assert self.saved.path
        text = stop_text(self._stop, self.seated.game, self.revealed or self._stop.line.player == self.viewer(HOST))
        return f"{text} The game stands just before it; {self.folder.label(self.saved.path)} keeps every move."

    def require_current(self, version: str, exactly: bool) -> None:
        """Refuse a request from a page that is out of date.

        Unless `exactly`, it is no matter that bots have moved since, as they do while the host aims at a button.
        """
        self.reload()
        run, _, changes = version.partition(".")
        recent = range(self._changes - (0 if exactly else self._bot_changes), self._changes + 1)
        if run != self._run or changes not in map(str, recent):
            raise Refusal(409, "the game has moved on since this page was drawn")

    def start(self, seated: SeatedGame) -> None:
        """Put another game on the table, in a record of its own."""
        same_rules = self._changes and seated.game.ruleset is self.seated.game.ruleset
        self._commit(seated, previous=None, revealed=False, bots_answer=True)
        self._remarks = []
        if not same_rules:
            self._broken = ""

    def deal_again(self) -> None:
        ruleset = self.seated.game.ruleset
        self.start(before_first_move(dealt_anew(self._record, ruleset), ruleset))

    def play(self, move: str, visitor: Visitor = HOST) -> None:
        turn = self.seated.game.turn
        if self.invitations and (visitor.role != "seat" or turn not in (visitor.player, None)):
            raise Refusal(403, f"it is {turn}'s turn" if visitor.player else "only a seat's own link can move for it")
        if turn in self.seated.bots:
            raise Refusal(409, f"it is {turn}'s turn, and a bot plays that seat")
        seated = self.seated.copy()
        try:
            seated.play(move)
        except IllegalMove:  # the game's own reason can tell a secret
            raise IllegalMove(seated.game.view(turn).why_not(move) or HIDDEN_REASON) from None
        self._commit(seated, self.seated, self.revealed, bots_answer=True)

    def let_bots_play(self, span: str) -> None:
        """Let them play for one `turn`, one `round`, or `all` that they can."""
        now = self.seated.game
        if now.turn not in self.seated.bots:
            if self._bot_changes:  # they got there by themselves
                return
            raise Refusal(409, "no bot is to move")
        ends: dict[str, Callable[[Game], bool]] = {
            "turn": lambda game: (game.turn, game.phase) != (now.turn, now.phase),
            "round": lambda game: game.round != now.round,
        }
        self._commit(self.seated.copy(), self.seated, self.revealed, bots_until=ends.get(span, _never))

    def tick(self) -> None:
        """Let one bot take its turn, or make its one move in an auction, if its pause is over."""
        if not self.bot_is_due:
            return
        now, made, bot_changes = self.seated.game, len(self.seated.log), self._bot_changes
        seated, task = self.seated.copy(), (now.turn, now.phase, now.view(None).lot)

        def task_is_done(game: Game) -> bool:
            return len(seated.log) > made and (game.turn, game.phase, game.view(None).lot) != task

        try:
            self._commit(seated, self.seated, self.revealed, bots_until=task_is_done)
            self._bot_changes = bot_changes + 1
        except (Refusal, RuleError) as problem:
            self._bot_failure, self._bot_due = self.folder.shortened(problem), None
            self._revisions += 1

    def set_pace(self, seconds: float) -> None:
        self.pace = seconds
        self.saved.note(starting_pace=self._starting_pace, pace=seconds)
        if self._bot_due is not None:
            self._schedule_bots()

    def hand_over(self, player: str, bot: str | None) -> None:
        """Give the seat to a bot or, with None, back to a person."""
        if player not in self.seated.game.players:
            raise Refusal(404, f"there is no player called '{player}'")
        seated, bots = self.seated.copy(), self.seated.bots | {player: bot}
        seated.bots = {seat: name for seat, name in bots.items() if name}
        made, undone = len(seated.log), self._undone
        self._commit(seated, self.seated, self.revealed, bots_answer=True)
        if len(seated.log) == made:
            self._undone = undone
        holder = f"the {bot} bot" if bot else "a person"
        self._remark(f"The host gave {player}'s seat to {holder}.", made)

    def undo(self, visitor: Visitor = HOST, anyway: bool = False) -> None:
        """Take back a person's last move. If a bot has that seat now, it waits for the host."""
        moves, undone = moves_to_undo(self.seated, visitor, anyway), [*self._undone, self.seated]
        self._commit(self.seated.rewound(len(self.seated.log) - len(moves)), self.seated, self.revealed)
        self._undone, self._bot_due = undone, None
        self._remark(undo_remark(moves, visitor), len(self.seated.log))

    def redo(self, visitor: Visitor = HOST) -> None:
        if not self._can_redo(visitor):
            raise Refusal(409, "there is no move to restore")
        *undone, later = self._undone
        made = len(self.seated.log)
        self._commit(SeatedGame(later.game, self.seated.bots, later.log), self.seated, self.revealed)
        self._undone = undone
        self._remark(redo_remark(later.log[made:], visitor), len(later.log))

    def _can_redo(self, visitor: Visitor) -> bool:
        """The host can restore what was taken back, and so can whoever is to make that move again."""
        turn = self.seated.game.turn
        return bool(self._undone) and (visitor == HOST or (visitor.player == turn and turn in self.seated.people))

    def _remark(self, text: str, after: int) -> None:
        """Tell everybody, in the log after so many moves."""
        earlier = [RemarkData(text=remark["text"], after=min(remark["after"], after)) for remark in self._remarks]
        self._remarks = [*earlier, RemarkData(text=text, after=after)]

    def reveal(self, revealed: bool) -> None:
        self._drawn, self.revealed = self._pages(self.seated, revealed), revealed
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
            self._show(seated, self._pages(seated, self.revealed), notice, stop)
        except (RulesetError, RuleError) as problem:
            broken = self.folder.shortened(problem)
        if broken != self._broken:
            self._broken = broken
            self._revisions += 1

    def _resume(self, path: Path) -> bool:
        try:
            record = self.saved.read(path)
            ruleset = record.ruleset()
            # From here on the files are named wherever the record is.
            names = ruleset.new_game(record.data["players"], 0).record()
            self._record = {**record.data, **{key: names[key] for key in ("ruleset", "modules") if key in names}}
            seated, stop, notice = self._replayed(self._record, ruleset)
            changed = stop or record.other_rules_note(seated.game)
            self._show(seated, self._pages(seated, False), notice if changed else None, stop)
        except (RulesetError, RuleError) as problem:
            cause = problem.diagnostic if isinstance(problem, RuleError) else problem.diagnostics[0]
            text = f"This is a new game, since {self.folder.label(path)} cannot be resumed: {cause.message}."
            self._notice = {"text": text, "warning": True}
            return False
        if self.invitations:
            self.invitations.issue(seated.game.players)
        return True

    def _replayed(self, record: Mapping[str, Any], ruleset: Ruleset) -> tuple[SeatedGame, Stop | None, Notice]:
        fresh, about_deal = before_first_move(dealt_anew(record, ruleset), ruleset), ""
        try:
            seated = before_first_move(record, ruleset)
            keeps_old_deal = _deal(seated) != _deal(fresh) and "given" not in record
            if keeps_old_deal:
                about_deal = " This game keeps its deal, though these rules would deal another."
        except (RulesetError, RuleError):
            # What is wrong with the deal is not told, since that would show the deck.
            seated, keeps_old_deal, about_deal = fresh, False, " The old deal does not fit them, so it was made anew."
        seated, stop = replay(seated, record)
        if self.saved.path and self.saved.notes.game == self.saved.path.name:
            seated.note_handed_over(self.saved.notes.handed_over)
        text = f"The rules were reloaded.{about_deal} {'' if stop else 'Every move so far is still legal.'}"
        notice = Notice(text=text, warning=bool(stop or about_deal), deal_again=keeps_old_deal, replayed=True)
        return seated, stop, notice

    def _commit(
        self,
        seated: SeatedGame,
        previous: SeatedGame | None,
        revealed: bool,
        *,
        bots_until: Callable[[Game], bool] | None = None,
        bots_answer: bool = False,
    ) -> None:
        """Let the bots play, then draw, save and show the game. `previous` is the one whose record it replaces."""
        bot_failure = ""
        if bots_answer and seated.people and not self.pace:
            bots_until = _never
        try:
            if bots_until:
                _play_bots(seated, bots_until)
        except RuleError as failure:
            bot_failure = self.folder.shortened(failure)
        except Exception as failure:  # a bot's fault must not cost the person their move
            bot_failure = f"The bot playing {seated.game.turn} failed ({type(failure).__name__})."
        drawn, record = self._pages(seated, revealed), seated.record()
        try:
            if self.invitations:
                self.invitations.issue(seated.game.players)
            self.saved.save(record, previous.record() if previous else None)
        except RulesetError as problem:
            if not self._changes:
                raise
            cause = problem.diagnostics[0].message if self.invitations else problem  # a guest is told of no path
            raise Refusal(507, f"nothing was changed, since the game cannot be saved: {cause}") from None
        assert self.saved.path
        handed_over = seated.handed_over
        self.saved.note(game=self.saved.path.name if handed_over else "", handed_over=handed_over)
        self._record, self.revealed = record, revealed
        self._show(seated, drawn, None, None, bot_failure)

    def _show(
        self, seated: SeatedGame, drawn: Pages, notice: Notice | None, stop: Stop | None, bot_failure: str = ""
    ) -> None:
        self.seated, self._drawn, self._notice, self._bot_failure = seated, drawn, notice, bot_failure
        self._stop, self._bot_changes, self._undone = stop, 0, []
        self._schedule_bots()
        self._changes += 1
        self._watch.follow(stack_of(seated.game.ruleset).files)

    def _schedule_bots(self) -> None:
        """Set when the next bot moves. Bots wait for the host where there is something to look at, or no opponent."""
        game, paused = self.seated.game, self._stop or self._bot_failure or not self.seated.people
        if paused or game.turn not in self.seated.bots or not (self.pace or self.invitations or self._bot_due):
            self._bot_due = None
        else:
            self._bot_due = time.monotonic() + self.pace * (_SHARE_FOR_A_BID if game.view(None).lot else 1)

    def _pages(self, seated: SeatedGame, revealed: bool) -> Pages:
        """The pages that must be drawn before a position counts. The others are drawn when asked for."""
        turn = seated.game.turn
        needed = [HOST, Visitor("seat", turn)] if self.invitations and turn in seated.people else [HOST]
        return {visitor: self._draw(seated, revealed, visitor) for visitor in needed}

    def _draw(self, seated: SeatedGame, revealed: bool, visitor: Visitor) -> dict[str, Any]:
        turn, invited = seated.game.turn, bool(self.invitations)
        viewer = visitor.player if invited else seated.viewer
        page = position(seated, viewer, revealed and visitor == HOST, self._painter, own_screen=invited)
        is_to_move = turn == viewer and turn in seated.people
        return {**page, "choices": previewed(seated.game.view(turn)) if is_to_move else None}


def _play_bots(seated: SeatedGame, until: Callable[[Game], bool]) -> None:
    """Let bots move until a person must. If a rule fails, the moves before it stand."""
    game, last = seated.game, len(seated.log) + _MAX_BOT_MOVES
    bots = seated.new_bots(start_of(game).seed + len(seated.log))
    play_out(game, bots, until=lambda: len(seated.log) >= last or until(game), play=seated.play)


def _never(game: Game) -> bool:
    return False


def _deal(seated: SeatedGame) -> list[Any]:
    deal = seated.game.record().get("deal", {})
    return [deal.get(key) for key in ("regions", "market", "deck")]
