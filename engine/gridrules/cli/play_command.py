"""`gridrules play`: one whole game, by bots or with people at the terminal."""

from __future__ import annotations

import itertools
import sys
from pathlib import Path
from typing import Any

import click

from gridrules.bots import BUILT_IN_BOTS, Bot
from gridrules.bots.seating import seat_bot
from gridrules.cli import terminal
from gridrules.cli.options import parse_players, ruleset_options
from gridrules.cli.output import FAILED, force_option, json_option, plain, print_json, print_table, say
from gridrules.game.failures import RuleError
from gridrules.game.game import Game
from gridrules.game.inspection import play_logged, start_of
from gridrules.game.moves import IllegalMove, Move
from gridrules.game.narration import Narrator
from gridrules.game.playout import play_out
from gridrules.game.records.reader import read_one_record, resume
from gridrules.game.records.writer import save_record
from gridrules.game.ruleset import load
from gridrules.game.view import HIDDEN_REASON
from gridrules.language.runtime import MAX_NUMBER
from gridrules.model.secrecy import ALL_SEEING
from gridrules.source.diagnostics import error
from gridrules.source.files import refuse_existing
from gridrules.source.shell import command_line
from gridrules.source.wording import in_words

PERSON = "human"
DEFAULT_BOT = "simple"


@click.command("play")
@click.argument("ruleset", required=False)
@click.option("--players", metavar="N", help="How many play, or their names with commas between.  [default: 4]")
@click.option("--seed", type=int, help="Fixes the deal and the bots. Without it, one is drawn.")
@click.option(
    "--bots",
    metavar="NAME,...",
    help=f"Who takes each seat: {PERSON}, {', '.join(BUILT_IN_BOTS)} or module:Class. "
    f"The last name fills the seats left.  [default: {DEFAULT_BOT}]",
)
@click.option("--save", type=click.Path(path_type=Path), metavar="FILE", help="Keep the game's record here.")
@click.option("--resume", "resumed", type=click.Path(path_type=Path), metavar="FILE", help="Go on with a saved game.")
@click.option("--max-rounds", type=click.IntRange(min=1), default=100, show_default=True, help="Stop bots' games here.")
@click.option("--log", is_flag=True, help="Tell every move of a bots' game too.")
@ruleset_options
@force_option
@json_option
def command(ruleset: str | None, resumed: Path | None, save: Path | None, bots: str | None, **options: Any) -> None:
    """Play one whole game, and show who won and why.

    To play yourself against three bots: gridrules play RULESET --bots human,simple
    """
    if (ruleset is None) == (resumed is None):
        raise click.UsageError("name either a RULESET, or a saved game with --resume")
    if save and save != resumed and not options["force"]:
        refuse_existing(save)
    if resumed:
        if options["players"] or options["modules"] or options["edition"] or options["seed"] is not None:
            raise click.UsageError("a saved game keeps its players, seed, modules and edition")
        game, seats, saved_game = _resumed(resumed, keep_bots=bots is None)
        # A record with expectations or other additions is somebody's work, and is not written over.
        save = save or (resumed if saved_game else None)
    else:
        rules, seats = load(ruleset or "", options["modules"], options["edition"]), []
        game = rules.new_game(parse_players(options["players"]), options["seed"])
    session = Session(game, seats or _seats(bots or DEFAULT_BOT, len(game.players)), save)
    session.tell = bool(session.people or options["log"]) and not options["as_json"]
    if session.people and options["as_json"]:
        raise click.UsageError("--json is for games between bots")
    session.run(options["max_rounds"])
    if options["as_json"]:
        print_json(_report(game, session))
    elif game.over:
        _show_result(game, session)
    if not game.over and not session.people:
        click.echo(
            f"The game was still not over after {options['max_rounds']} rounds; try `gridrules check`.", err=True
        )
        sys.exit(FAILED)


def _seats(text: str, players: int) -> list[str]:
    names = [name.strip() for name in text.split(",")]
    if len(names) > players:
        raise click.BadParameter(f"{len(names)} names for {players} seats", param_hint="--bots")
    return names + names[-1:] * (players - len(names))


def _resumed(path: Path, keep_bots: bool) -> tuple[Game, list[str], bool]:
    record = read_one_record(path)
    game = resume(record, record.ruleset())
    if note := record.other_rules_note(game):
        click.echo(f"Note: {note}.", err=True)
    seats = [record.data.get("bots", {}).get(name, PERSON) for name in game.players] if keep_bots else []
    for name in (name for name in seats if name != PERSON and name not in BUILT_IN_BOTS):
        hint = "a record cannot make us run code; name the seats yourself with --bots"
        raise error("unknown-bot", f"'{name}' is not a built-in bot", record.data.at("bots"), hint)
    only_moves = all(line.kind == "move" for line in record.lines)
    return game, seats, only_moves and "fingerprint" in record.data and {"name", "about"}.isdisjoint(record.data)


class Session:
    """A game with its seats. With people at the table, it is saved after every move."""

    def __init__(self, game: Game, seats: list[str], path: Path | None) -> None:
        self.game, self.path, self.tell = game, path, False
        self.seats = dict(zip(game.players, seats, strict=True))
        self.bots: dict[str, Bot] = {
            player: seat_bot(name, seat, start_of(game).seed)
            for seat, (player, name) in enumerate(self.seats.items())
            if name != PERSON
        }
        self.people = [player for player in game.players if player not in self.bots]
        self._shown: object = None
        self._notes: list[str] = []
        # At a shared screen, what a rule tells one person waits for their turn: after which move, whom, and what.
        self._private: list[tuple[int, str, str]] = []

    def run(self, max_rounds: int) -> None:
        game = self.game
        if self.people:
            self.path = self.path or _unused_path()
            self.save()
            say(f"{game.ruleset.name}, saved as you play in {self.path}. Type `help` for help.")
        try:
            while True:
                self._bots_move(MAX_NUMBER if self.people else max_rounds)
                if game.turn not in self.people:
                    break
                if not self._person_acts(game.turn):
                    say(f"Saved. To go on: {command_line('play', '--resume', self.path)}")
                    return
        except RuleError as failure:
            if self.path and failure.record and not self.people:
                self.save(failure.record)
            raise
        self.save()

    def save(self, record: dict[str, Any] | None = None) -> None:
        if self.path:
            record = dict(record or self.game.record())
            moves = record.pop("play")
            bots = {player: self.seats[player] for player in self.bots}
            save_record(record | ({"bots": bots} if bots else {}) | {"play": moves}, self.path, overwrite=True)

    def _play(self, move: Move | str) -> None:
        game = self.game
        if self.tell:
            # Several people share the screen, so they hear only what an onlooker would.
            seats = [game.players.index(person) for person in self.people] or [ALL_SEEING]
            account = play_logged(game, move)
            say(" ".join(map(str, Narrator(account, seats[0] if len(seats) == 1 else None).sentences())))
            for seat in seats if len(seats) > 1 else ():
                told = Narrator(account, seat).told_in_private()
                self._private += [(len(game.moves), game.players[seat], words) for words in told]
        else:
            game.play(move)

    def _bots_move(self, max_rounds: int) -> None:
        try:
            play_out(self.game, [self.bots.get(player) for player in self.game.players], max_rounds, play=self._play)
        except RuleError:
            raise
        except Exception as problem:
            self.save()
            player = self.game.turn or ""
            cause = f"made an illegal move: {problem}" if isinstance(problem, IllegalMove) else f"failed: {problem!r}"
            click.echo(plain(f"The bot {self.seats[player]}, playing {player}, {cause}"), err=True)
            sys.exit(FAILED)

    def _person_acts(self, player: str) -> bool:
        """Read lines until one changes the game. False if the person leaves."""
        view = self.game.view(player)
        if self._shown != (moment := (view.round, view.phase, player, view.market)):
            self._shown, self._notes = moment, []
            terminal.show_table(view)
        told, self._notes = self._notes, terminal.notes(view)
        for note in (note for note in self._notes if note not in told):
            say(note)
        for words in (words for _, hearer, words in self._private if hearer == player):
            say(f"For {player} only: {words}")
        self._private = [each for each in self._private if each[1] != player]
        terminal.show_options(view)
        self.save()
        while True:
            try:
                text = input(plain(f"{player}> ")).strip()
            except (EOFError, KeyboardInterrupt):
                say()
                return False
            match text.lower():
                case "quit" | "exit":
                    return False
                case "help" | "?" | "":
                    say(terminal.HELP)
                case "map":
                    terminal.show_map(view)
                case "look":
                    self._shown = None
                    return True
                case word:
                    text = terminal.as_meant(view, text)
                    try:
                        self._undo() if word == "undo" else self._play(text)
                    except IllegalMove as refusal:
                        reason = refusal.reason if word == "undo" else view.why_not(text) or HIDDEN_REASON
                        say(f"Refused: {reason}")
                    else:
                        return True

    def _undo(self) -> None:
        """Take back the last move that a person made, with the bots' moves since."""
        moves = self.game.moves
        last = max((place for place, (player, _) in enumerate(moves) if player in self.people), default=None)
        if last is None:
            raise IllegalMove("you have made no move to undo")
        for _ in moves[last:]:
            self.game.undo()
        self._private = [each for each in self._private if each[0] <= last]
        say("Took back {}'s `{}`.".format(*moves[last]))
        self._shown = None


def _unused_path() -> Path:
    return next(path for number in itertools.count(1) if not (path := Path(f"game-{number}.yaml")).exists())


def _why(game: Game) -> str:
    standings, winners = game.standings, game.winners
    verdict = f"{in_words(winners)} {'wins' if len(winners) == 1 else 'share the win'}"
    if len(winners) == len(standings) or not (label := standings[len(winners) - 1].decided_by):
        return f"{verdict}."
    first, rival = standings[0], standings[len(winners)]
    level = list(itertools.takewhile(lambda other: other != label, first.scores))
    tie = f", after a tie on {in_words(level)}" if level else ""
    return f"{verdict} on {label}: {first.scores[label]} to {rival.player}'s {rival.scores[label]}{tie}."


def _show_result(game: Game, session: Session) -> None:
    view, standings = game.view(None), game.standings
    say(
        f"{game.ruleset.id}, seed {start_of(game).seed}, regions {', '.join(view.regions)}: "
        f"over in round {game.round}, step {game.step}.\n"
    )
    rows = [
        [
            *(each.rank, each.player, session.seats.get(each.player, "automatic"), *each.scores.values()),
            *(len(view.cities(each.player)), " ".join(map(str, view.plants(each.player)))),
        ]
        for each in standings
    ]
    print_table(["", "player", "seat", *standings[0].scores, "houses", "plants"], rows)
    say(_why(game))
    if session.path:
        say(f"The record is in {session.path}.")


def _report(game: Game, session: Session) -> dict[str, Any]:
    return {
        "ruleset": game.ruleset.id,
        "seed": start_of(game).seed,
        "seats": session.seats,
        "over": game.over,
        "rounds": game.round,
        "step": game.step,
        "winners": game.winners,
        "why": _why(game) if game.over else None,
        "standings": [standing._asdict() for standing in game.standings],
    }
