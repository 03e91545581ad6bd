"""A game with its seats and its log."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from gridrules.bots import BUILT_IN_BOTS
from gridrules.bots.seating import seat_bot
from gridrules.game.failures import RuleError
from gridrules.game.game import Game
from gridrules.game.inspection import evaluate, play_logged, program_of, start_game, start_of, state_of
from gridrules.game.moves import IllegalMove, Move
from gridrules.game.narration import Account, Narrator
from gridrules.game.playout import play_out
from gridrules.game.ruleset import Ruleset
from gridrules.model.chance import RANDOM, SHUFFLES
from gridrules.model.effects import Transfer
from gridrules.model.secrecy import money_is_open
from gridrules.web.table.rule_figures import says_with_figures

# Bots stop here even if nobody else is to move, so that a game without an end still gives an answer.
MAX_BOT_MOVES = 3000


class LogEntry:
    """A move's account, worded once for each hearer."""

    def __init__(self, account: Account) -> None:
        self.account, self.player = account, account.before.turn
        self._told: dict[int | None, dict[str, Any]] = {}

    def told(self, seat: int | None) -> dict[str, Any]:
        if seat not in self._told:
            narrator = Narrator(self.account, seat)
            lines = [sentence.text for sentence in narrator.sentences()]
            acts = [
                {"name": rule.name, "says": says_with_figures(self.account.before, rule)} for rule in narrator.rules()
            ]
            self._told[seat] = {"player": self.player, "round": self.account.before.round, "lines": lines, "acts": acts}
            self._told[seat] |= self._sights()
        return self._told[seat]

    def _sights(self) -> dict[str, Any]:
        """What the page points out: the houses that the move put up, and a step that it began."""
        before, after, s = self.account.before, self.account.after, state_of(self.account.after)
        houses = [
            (s.world.names["city"][each.thing], s.names[each.destination.number])
            for each in self.account.effects
            if isinstance(each, Transfer) and each.kind == "city" and each.destination.kind == "player"
        ]
        return ({"houses": houses} if houses else {}) | ({"step": after.step} if after.step != before.step else {})


class Stop(NamedTuple):
    """The first move of a record that could not be played."""

    number: int
    player: str
    move: str
    cause: IllegalMove | RuleError


@dataclass
class SeatedGame:
    """`bots` names the bot in each seat that has one; the other seats are people's."""

    game: Game
    bots: dict[str, str]
    log: list[LogEntry] = field(default_factory=list)

    @property
    def people(self) -> list[str]:
        return [player for player in self.game.players if player not in self.bots]

    @property
    def viewer(self) -> str | None:
        """Whose secrets the screen shows: those of the person to move, or of the only person."""
        people = self.people
        return self.game.turn if self.game.turn in people else people[0] if len(people) == 1 else None

    @property
    def undo_point(self) -> int | None:
        """How many moves came before the last one that a person made; with no people, before the last of all."""
        movers = self.people or self.game.players
        return max((place for place, entry in enumerate(self.log) if entry.player in movers), default=None)

    def copy(self) -> SeatedGame:
        return SeatedGame(self.game.copy(), self.bots, list(self.log))

    def record(self) -> dict[str, Any]:
        record = self.game.record()
        moves = record.pop("play")
        return record | ({"bots": self.bots} if self.bots else {}) | {"play": moves}

    def play(self, move: Move | str) -> None:
        self.log.append(LogEntry(play_logged(self.game, move)))

    def play_bots(self, until: Callable[[Game], bool] = lambda game: False) -> None:
        """Let bots move until a person must. If a rule fails, the moves before it stand."""
        game, last = self.game, len(self.log) + MAX_BOT_MOVES
        seed, names = start_of(game).seed + len(self.log), map(self.bots.get, game.players)
        bots = [seat_bot(name, seat, seed) if name else None for seat, name in enumerate(names)]
        play_out(game, bots, until=lambda: len(self.log) >= last or until(game), play=self.play)

    def rewound(self, moves: int) -> SeatedGame:
        """The game after its first few moves, free to take another course from there."""
        old = self.game

        def replayed(deal: Mapping[str, Any]) -> Game:
            game = Game(old.ruleset, program_of(old), replace(start_of(old), deal=deal))
            for _, move in old.moves[:moves]:
                game.play(move)
            return game

        # A record dictates the shuffles to come, which would not fit the deck after different moves.
        deal = dict(start_of(old).deal)
        game = replayed(deal)
        if streams := deal.keys() & {SHUFFLES, RANDOM}:
            drawn = [stream for stream, *_ in state_of(game).outcomes]
            game = replayed(deal | {stream: deal[stream][: drawn.count(stream)] for stream in streams})
        return SeatedGame(game, self.bots, self.log[:moves])


def moves_of(record: Mapping[str, Any]) -> list[tuple[str, str]]:
    """Who made each move, and its text."""
    lines = record.get("play") or ()
    return [(player, move) for line in lines for player, move in line.items() if player in record["players"]]


def before_first_move(record: Mapping[str, Any], ruleset: Ruleset) -> SeatedGame:
    """The record's game before its first move. A record cannot make us run code: other bots' seats go to people."""
    players = record["players"]
    game = start_game(ruleset, record)
    bots = record.get("bots", {})
    return SeatedGame(game, {player: bots[player] for player in players if bots.get(player) in BUILT_IN_BOTS})


def replay(seated: SeatedGame, moves: list[tuple[str, str]]) -> tuple[SeatedGame, Stop | None]:
    """Play the moves up to the first that is refused or makes a rule fail."""
    stop = None
    for number, (player, move) in enumerate(moves):
        try:
            if seated.game.turn not in (player, None):
                raise IllegalMove(f"it is {seated.game.turn}'s turn")
            try:
                seated.play(move)
            except RuleError:
                # The recorded shuffles may be all that no longer fits the rules.
                seated = seated.rewound(number)
                seated.play(move)
        except (IllegalMove, RuleError) as cause:
            stop = Stop(number + 1, player, move, cause)
            break
    return seated.rewound(len(seated.log)), stop


def stop_text(stop: Stop, game: Game, money_shown: bool) -> str:
    """Why a replay stopped at this position."""
    reason = stop.cause.reason if isinstance(stop.cause, IllegalMove) else stop.cause.diagnostic.message
    move = f"Move {stop.number}, {stop.player}'s \u201c{stop.move}\u201d,"
    may_be_secret = any(each.hidden for each in program_of(game).compiled.questions) or state_of(game).world.face_down
    if may_be_secret and not money_shown:
        move = f"Move {stop.number}, by {stop.player},"
    if not money_shown and (may_be_secret or evaluate(game, lambda s: not money_is_open(s) or s.world.secret_rules)):
        return (
            f"{move} is no longer legal. The reason could tell {stop.player}'s money or another secret: "
            "press \u201cReveal secrets\u201d to read it."
        )
    return f"{move} cannot be played: {reason.rstrip('.')}."
