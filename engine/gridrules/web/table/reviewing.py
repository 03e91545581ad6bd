"""The records on offer, and stepping through one with the rules that fired."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from gridrules.bots.seated_game import SeatedGame
from gridrules.conformance.scenarios.trace import Firing, TracedMove, traced
from gridrules.game.failures import RuleError
from gridrules.game.inspection import stack_of, start_of
from gridrules.game.records.reader import Record, Stop, read_one_record, read_records, resume
from gridrules.game.ruleset import Ruleset
from gridrules.source.diagnostics import RulesetError
from gridrules.source.files import DATA, read_bytes
from gridrules.web.common import Refusal
from gridrules.web.table.file_watch import Watch
from gridrules.web.table.folder import Folder, pick
from gridrules.web.table.game_table import GameTable
from gridrules.web.table.painter import Painter
from gridrules.web.table.position import position
from gridrules.web.table.replaying import before_first_move, replay, stop_text
from gridrules.web.table.sending import Page

# The round is known only by replaying, so each listing takes on just so many files that it has not met before.
_MAX_REPLAYED = 30


class RecordList:
    """The records on offer, each with what tells it from the others."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._known: dict[tuple[Path, float], dict[str, Any]] = {}

    def listing(self, playing: Ruleset) -> dict[str, Any]:
        files, about = self._folder.records(playing), {}
        loaded: dict[object, Ruleset] = {}
        most = len(self._known) + _MAX_REPLAYED
        for name, path in files.items():
            if not path.is_relative_to(DATA / "rulesets"):
                with suppress(OSError):
                    saved = path.stat().st_mtime
                    if (path, saved) not in self._known and len(self._known) < most:
                        self._known[path, saved] = _described(path, loaded)
                    about[name] = {"saved": saved} | self._known.get((path, saved), {})
        return {"files": list(files), "about": about}


def _described(path: Path, loaded: dict[object, Ruleset]) -> dict[str, Any]:
    """As much as can be read: a broken record stays on the list."""
    about: dict[str, Any] = {}
    with suppress(RulesetError, RuleError):
        record = read_one_record(path)
        about |= {"players": list(record.data["players"]), "ruleset": Path(record.data["ruleset"]).name}
        ruleset = record.ruleset(loaded)
        about["ruleset"] = ruleset.name
        game = resume(record, ruleset)
        about |= {"round": game.round, "over": game.over}
    return about


@dataclass
class _Review:
    """`names` are those of all the records in the file."""

    names: list[str]
    seated: SeatedGame
    stop: Stop | None
    note: str
    built_in: bool
    steps: list[TracedMove]


class Reviewer:
    """A `file` is one that the folder offers, or None for the game in play. `at` counts the moves made."""

    def __init__(self, table: GameTable) -> None:
        self._table, self._painter, self._watch = table, Painter(), Watch()
        self._files: dict[str, Path] = {}
        self._key: object = None
        self._review: _Review | None = None

    def page(self, file: str | None, document: int, at: int) -> Page:
        review = self._opened(file, document)
        at, secret = min(at, len(review.steps) - 1), self._is_secret(review)
        step, people = review.steps[at], self._seats(review).people
        seated = SeatedGame(step.game, review.seated.bots, review.seated.log[:at])
        viewer = people[0] if secret and len(people) == 1 and not self._table.invitations else None
        stop = review.stop and stop_text(review.stop, review.seated.game, not secret)
        fired = sorted(step.fired, key=lambda firing: firing.built_in)
        if secret:
            # Which figure of a table was read, and the order of firing, can follow from a hidden card.
            told = (firing for firing in fired if firing.kind != "cell" and not firing.secrets)
            fired = sorted(told, key=lambda firing: (firing.built_in, firing.name))
        # A finished game may share its secrets with the game in play.
        shown = position(seated, viewer, not secret, self._painter, end_reveals=False)
        about = {
            "file": file,
            "document": document,
            "names": review.names,
            "at": at,
            "moves": len(review.steps) - 1,
            "secret": secret,
            "warning": " ".join(filter(None, [review.note, stop])),
            "fired": [self._firing(firing, secret) for firing in fired],
        }
        return Page(shown, review=about)

    def seated(self, file: str | None, document: int, at: int) -> SeatedGame:
        """A game that goes on from that point."""
        review = self._opened(file, document)
        seated = review.seated.rewound(at)
        return SeatedGame(seated.game, self._seats(review).bots, seated.log)

    def _is_secret(self, review: _Review) -> bool:
        """Whether to hide the record's secrets. An unfinished game can be played on, so it keeps them too."""
        unfinished = not (review.seated.game.over or review.built_in or self._table.revealed)
        return unfinished or self._gives_away_play(review)

    def _gives_away_play(self, review: _Review) -> bool:
        """Whether the record could share its deck, or its money, with the game in play."""
        playing, other = self._table.seated.game, review.seated.game
        if self._table.revealed or playing.over or review.built_in:
            return False
        # A position does not tell which game it was taken from.
        positions = any(start_of(game).given is not None for game in (playing, other))
        return (positions and other.players == playing.players) or start_of(other).seed == start_of(playing).seed

    def _seats(self, review: _Review) -> SeatedGame:
        """The game whose seating applies: nobody sees a rival's money by taking their seat in a record."""
        same_players = review.seated.game.players == self._table.seated.game.players
        return self._table.seated if same_players and self._gives_away_play(review) else review.seated

    def _firing(self, firing: Firing, secret: bool) -> dict[str, Any]:
        # A result can be a card in the deck, or somebody's money.
        return {
            "name": firing.name,
            "says": firing.says,
            "effect": "" if secret and firing.results else firing.effect,
            "where": self._table.folder.shortened(firing.location._replace(column=0)),
            "own": not firing.built_in,
        }

    def _opened(self, file: str | None, document: int) -> _Review:
        table = self._table
        if file is not None and file not in self._files:
            self._files = table.folder.records(table.seated.game.ruleset)
        path = None if file is None else pick(self._files, file, "record")
        key = (path, document, read_bytes(path) if path else table.version)
        if self._review is None or key != self._key or self._watch.is_due(broken=False):
            if path:
                review = self._read(path, document)
            else:
                review = _Review(["The game in play"], table.seated, None, "", False, list(traced(table.seated.game)))
            self._review, self._key, self._watch = review, key, Watch()
            self._watch.follow(stack_of(review.seated.game.ruleset).files)
        return self._review

    def _read(self, path: Path, document: int) -> _Review:
        try:
            records = _records(path, read_bytes(path))
            if document >= len(records):
                raise Refusal(404, f"this file has no record number {document + 1}")
            record = records[document]
            seated, stop = replay(before_first_move(record.data, record.ruleset()), record.data)
        except (RulesetError, RuleError) as problem:
            raise Refusal(422, self._complaint(problem, path)) from None
        note = record.other_rules_note(seated.game)
        names, built_in = [other.name for other in records], path.is_relative_to(DATA / "rulesets")
        return _Review(names, seated, stop, note and f"{note.capitalize()}.", built_in, list(traced(seated.game)))

    def _complaint(self, problem: RulesetError | RuleError, path: Path) -> str:
        """Why a record cannot be opened, without quoting a line of it: that could be the deck."""
        table = self._table
        found = problem.diagnostics if isinstance(problem, RulesetError) else (problem.diagnostic,)
        quotes_record = isinstance(problem, RuleError) or any(cause.where.file == str(path) for cause in found)
        if quotes_record and not table.revealed:
            place = found[0].where._replace(column=0)
            return table.folder.shortened(
                f"{place}: this record cannot be opened ({found[0].code}). The details could show its deck: "
                "reveal the secrets to read them, or use `gridrules replay`."
            )
        return table.folder.shortened(problem)


@lru_cache(maxsize=1)
def _records(path: Path, content: bytes) -> list[Record]:
    """Read again only when the `content` has changed."""
    return read_records(path)
