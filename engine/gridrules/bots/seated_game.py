"""A game with a person or a bot in each seat, as the terminal and the table in the browser both play it."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from gridrules.bots import Bot
from gridrules.bots.seating import seat_bot
from gridrules.game.game import Game
from gridrules.game.inspection import play_logged, program_of, start_of, state_of
from gridrules.game.moves import Move
from gridrules.game.narration import Account
from gridrules.model.chance import RANDOM, SHUFFLES
from gridrules.model.secrecy import Viewer


@dataclass
class LogEntry:
    """A move's account. A front end may keep its words for each hearer's seat in `wordings`, to word it only once."""

    account: Account
    by_bot: bool = False
    wordings: dict[Viewer, Any] = field(default_factory=dict)

    @property
    def player(self) -> str | None:
        return self.account.before.turn


@dataclass
class SeatedGame:
    """`bots` names the bot in each seat that has one, and people have the others. `log` holds the latest moves."""

    game: Game
    bots: dict[str, str]
    log: list[LogEntry] = field(default_factory=list)

    @property
    def people(self) -> list[str]:
        return [player for player in self.game.players if player not in self.bots]

    @property
    def viewer(self) -> str | None:
        """Whose secrets a shared screen shows: those of the person to move, or of the only person."""
        people = self.people
        if self.game.turn in people:
            return self.game.turn
        return people[0] if len(people) == 1 else None

    @property
    def undo_point(self) -> int | None:
        """How many moves came before the last one that a person made, whoever has that seat now.

        In a game that only bots have played, and are playing, it is the last move of all.
        """
        moves = self.game.moves
        unlogged = [player in self.bots for player, _ in moves[: len(moves) - len(self.log)]]
        by_bots = [*unlogged, *(entry.by_bot for entry in self.log)]
        last_of_all = len(moves) - 1 if moves and not self.people else None
        return max((place for place, by_bot in enumerate(by_bots) if not by_bot), default=last_of_all)

    @property
    def handed_over(self) -> list[int]:
        """The places in the log of moves by a person in what is now a bot's seat, or the other way round."""
        return [place for place, entry in enumerate(self.log) if entry.by_bot != (entry.player in self.bots)]

    def note_handed_over(self, places: Collection[int]) -> None:
        """After a replay, which goes by today's seats, set right who made those moves."""
        for place, entry in enumerate(self.log):
            entry.by_bot = (entry.player in self.bots) != (place in places)

    def copy(self) -> SeatedGame:
        return SeatedGame(self.game.copy(), self.bots, list(self.log))

    def new_bots(self, seed: int) -> list[Bot | None]:
        """The seats as `play_out` takes them: a new bot for each, or None for a person."""
        return [
            seat_bot(self.bots[player], seat, seed) if player in self.bots else None
            for seat, player in enumerate(self.game.players)
        ]

    def play(self, move: Move | str) -> Account:
        """Make the move, and log it."""
        account = play_logged(self.game, move)
        self.log.append(LogEntry(account, by_bot=account.before.turn in self.bots))
        return account

    def record(self, of_game: Mapping[str, Any] | None = None) -> dict[str, Any]:
        """The game's record, or the one given, with the bots named before the moves."""
        record = dict(of_game or self.game.record())
        moves = record.pop("play")
        if self.bots:
            record["bots"] = self.bots
        return record | {"play": moves}

    def rewound(self, moves: int) -> SeatedGame:
        """The game after its first few moves, free to take another course from there."""
        deal = dict(start_of(self.game).deal)
        game = self._replayed(moves, deal)
        # A record dictates the shuffles to come, which would not fit the deck after different moves.
        if streams := deal.keys() & {SHUFFLES, RANDOM}:
            drawn = [stream for stream, *_ in state_of(game).outcomes]
            game = self._replayed(moves, deal | {stream: deal[stream][: drawn.count(stream)] for stream in streams})
        unlogged = len(self.game.moves) - len(self.log)
        return SeatedGame(game, self.bots, self.log[: max(moves - unlogged, 0)])

    def _replayed(self, moves: int, deal: Mapping[str, Any]) -> Game:
        game = Game(self.game.ruleset, program_of(self.game), replace(start_of(self.game), deal=deal))
        for _, move in self.game.moves[:moves]:
            game.play(move)
        return game
