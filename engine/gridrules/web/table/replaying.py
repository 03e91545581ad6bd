"""Replays a record at the table, as far as today's rules allow, and says why it stopped."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from gridrules.bots import BUILT_IN_BOTS
from gridrules.bots.seated_game import SeatedGame
from gridrules.game.failures import RuleError
from gridrules.game.game import Game
from gridrules.game.inspection import evaluate, program_of, start_game, state_of
from gridrules.game.moves import IllegalMove
from gridrules.game.records.reader import Line, Stop, moves_in, play_line, replay_lines
from gridrules.game.ruleset import Ruleset
from gridrules.model.secrecy import money_is_open


def before_first_move(record: Mapping[str, Any], ruleset: Ruleset) -> SeatedGame:
    """The record's game before its first move. A record cannot make us run code: other bots' seats go to people."""
    players = record["players"]
    game = start_game(ruleset, record)
    bots = record.get("bots", {})
    return SeatedGame(game, {player: bots[player] for player in players if bots.get(player) in BUILT_IN_BOTS})


def replay(seated: SeatedGame, record: Mapping[str, Any]) -> tuple[SeatedGame, Stop | None]:
    """Play the record's moves, up to the first that is refused or makes a rule fail."""

    def follow(line: Line) -> None:
        nonlocal seated
        try:
            play_line(seated.game, line, seated.play)
        except RuleError:
            # The recorded shuffles may be all that no longer fits the rules.
            seated = seated.rewound(len(seated.log))
            seated.play(line.move)

    stop = replay_lines(moves_in(record), follow)
    return seated.rewound(len(seated.log)), stop


def stop_text(stop: Stop, game: Game, secrets_shown: bool) -> str:
    """Why a replay stopped at this position."""
    player, questions = stop.line.player, program_of(game).compiled.questions
    move = f"Move {stop.number}, {player}'s \u201c{stop.line.move}\u201d,"
    withheld = (
        f"is no longer legal. The reason could tell {player}'s money or another secret: "
        "press \u201cReveal secrets\u201d to read it."
    )
    if not secrets_shown:
        if any(question.hidden for question in questions) or state_of(game).world.face_down:
            return f"Move {stop.number}, by {player}, {withheld}"
        if evaluate(game, lambda s: not money_is_open(s) or s.world.secret_rules):
            return f"{move} {withheld}"
    reason = stop.cause.reason if isinstance(stop.cause, IllegalMove) else stop.cause.diagnostic.message
    return f"{move} cannot be played: {reason.rstrip('.')}."
