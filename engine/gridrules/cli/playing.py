"""The commands that play whole games: `play`, by bots or with people at the terminal, and `bench`."""

from __future__ import annotations

import itertools
import sys
from pathlib import Path
from typing import Any

import click

from gridrules.bots import BUILT_IN_BOTS, is_built_in
from gridrules.bots.seated_game import SeatedGame
from gridrules.cli.options import PATH, Reply, parse_players, print_lines, replies, ruleset_name, ruleset_options
from gridrules.cli.output import FAILED, force_option, json_option, print_json, tell
from gridrules.cli.session import Session
from gridrules.documents.blocks import Block, Table
from gridrules.game.game import Game
from gridrules.game.inspection import BUILD, start_of
from gridrules.game.records.reader import Record, read_one_record, resume
from gridrules.game.ruleset import load
from gridrules.ruleset.layers import built_in_ids
from gridrules.source.diagnostics import error
from gridrules.source.files import refuse_existing
from gridrules.source.wording import in_words

PERSON = "human"
DEFAULT_BOT = "simple"


@click.command()
@click.argument("ruleset", type=ruleset_name, required=False)
@click.option("--players", metavar="N", help="How many play, or their names with commas between.  [default: 4]")
@click.option("--seed", type=int, help="Fixes the deal and the bots. Without it, one is drawn.")
@click.option(
    "--bots",
    metavar="NAME,...",
    help=f"Who takes each seat: {PERSON}, {', '.join(BUILT_IN_BOTS)} or module:Class. "
    f"The last name fills the seats left.  [default: {DEFAULT_BOT}]",
)
@click.option("--save", type=PATH, metavar="FILE", help="Keep the game's record here.")
@click.option("--resume", "resumed", type=PATH, metavar="FILE", help="Go on with a saved game.")
@click.option("--max-rounds", type=click.IntRange(min=1), default=100, show_default=True, help="Stop bots' games here.")
@click.option("--log", is_flag=True, help="Tell every move of a bots' game too.")
@ruleset_options
@force_option
@json_option
def play(ruleset: str | None, resumed: Path | None, save: Path | None, bots: str | None, **options: Any) -> None:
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
        record = read_one_record(resumed)
        seated = _resumed(record, bots)
        if not save and _is_only_a_saved_game(record):
            save = resumed
    else:
        rules = load(ruleset or "", options["modules"], options["edition"])
        seated = _seated(rules.new_game(parse_players(options["players"]), options["seed"]), bots)
    session = Session(seated, save, narrated=bool(seated.people or options["log"]) and not options["as_json"])
    if seated.people and options["as_json"]:
        raise click.UsageError("--json is for games between bots")
    session.run(options["max_rounds"])
    seated = session.seated
    if options["as_json"]:
        print_json(_result_json(seated))
    elif seated.game.over:
        print_lines(_result_lines(seated, session.path))
    if not seated.game.over and not seated.people:
        tell(f"The game was still not over after {options['max_rounds']} rounds; try `gridrules check`.")
        sys.exit(FAILED)


def _seated(game: Game, bots: str | None) -> SeatedGame:
    """Seats those that --bots names."""
    names, seats = [name.strip() for name in (bots or DEFAULT_BOT).split(",")], len(game.players)
    if len(names) > seats:
        raise click.BadParameter(f"{len(names)} names for {seats} seats", param_hint="--bots")
    taken = itertools.zip_longest(game.players, names, fillvalue=names[-1])
    return SeatedGame(game, {player: name for player, name in taken if name != PERSON})


def _resumed(record: Record, bots: str | None) -> SeatedGame:
    """Replays the record, and seats its own bots unless --bots names others."""
    game = resume(record, record.ruleset())
    if note := record.other_rules_note(game):
        tell(f"Note: {note}.")
    if bots is not None:
        return _seated(game, bots)
    names = [record.data.get("bots", {}).get(player, PERSON) for player in game.players]
    if unknown := [name for name in names if name != PERSON and not is_built_in(name)]:
        hint = "a record cannot make us run code; name the seats yourself with --bots"
        raise error("unknown-bot", f"'{unknown[0]}' is not a built-in bot", record.data.at("bots"), hint)
    return _seated(game, ",".join(names))


def _is_only_a_saved_game(record: Record) -> bool:
    """A record with expectations or other additions is somebody's work, and is not written over."""
    only_moves = len(record.moves) == len(record.lines)
    return only_moves and "fingerprint" in record.data and {"name", "about"}.isdisjoint(record.data)


def _seat_names(seated: SeatedGame) -> dict[str, str]:
    return {player: seated.bots.get(player, PERSON) for player in seated.game.players}


def _verdict(game: Game) -> str:
    """Says who won, and on which score."""
    standings, winners = game.standings, game.winners
    verdict = f"{in_words(winners)} {'wins' if len(winners) == 1 else 'share the win'}"
    if len(winners) == len(standings) or not (label := standings[len(winners) - 1].decided_by):
        return f"{verdict}."
    first, rival = standings[0], standings[len(winners)]
    level = list(itertools.takewhile(lambda other: other != label, first.scores))
    tie = f", after a tie on {in_words(level)}" if level else ""
    return f"{verdict} on {label}: {first.scores[label]} to {rival.player}'s {rival.scores[label]}{tie}."


def _result_lines(seated: SeatedGame, saved_in: Path | None) -> list[Block | str]:
    game, seats = seated.game, _seat_names(seated)
    view, standings, rows = game.view(None), game.standings, []
    for standing in standings:
        player = standing.player
        figures = [*standing.scores.values(), len(view.cities(player))]
        plants = " ".join(map(str, view.plants(player)))
        rows.append([str(standing.rank), player, seats.get(player, "automatic"), *map(str, figures), plants])
    lines: list[Block | str] = [
        f"{game.ruleset.id}, seed {start_of(game).seed}, regions {', '.join(view.regions)}: "
        f"over in round {game.round}, step {game.step}.\n",
        Table(["", "player", "seat", *standings[0].scores, "houses", "plants"], rows),
        _verdict(game),
    ]
    return [*lines, f"The record is in {saved_in}."] if saved_in else lines


def _result_json(seated: SeatedGame) -> dict[str, Any]:
    game = seated.game
    return {
        "ruleset": game.ruleset.id,
        "seed": start_of(game).seed,
        "seats": _seat_names(seated),
        "over": game.over,
        "rounds": game.round,
        "step": game.step,
        "winners": game.winners,
        "why": _verdict(game) if game.over else None,
        "standings": [standing._asdict() for standing in game.standings],
    }


@click.command()
@click.argument("rulesets", type=ruleset_name, nargs=-1)
@click.option("--players", type=int, help="How many play.  [default: 4]")
@click.option("--games", type=click.IntRange(min=1), default=200, show_default=True, help="For each ruleset.")
@click.option("--bot", default=DEFAULT_BOT, show_default=True, metavar="NAME", help="Who takes every seat.")
@ruleset_options
@replies
def bench(
    rulesets: tuple[str, ...], players: int | None, games: int, bot: str, modules: tuple[str, ...], edition: str | None
) -> Reply:
    """Measure speed on one core, for the rulesets named or else for all built-in ones."""
    from gridrules.playtest.benchmark import cold_start_seconds, measure_speeds

    names = rulesets or built_in_ids()
    speeds = measure_speeds((load(name, modules, edition) for name in names), players, bot, games)
    start = cold_start_seconds(names[0])
    about = {"python": sys.version.split()[0], "build": BUILD, "bot": bot, "cold_start_seconds": start}
    table = Table(
        ["ruleset", "games/CPU s", "mean rounds", "mean moves", "copies/CPU s"],
        [list(map(str, speed)) for speed in speeds],
        f"{games} games each, by {bot} bots ({BUILD})",
    )
    data = {**about, "rulesets": [speed._asdict() for speed in speeds]}
    return Reply(data, [table, f"A new process plays a game of {names[0]} in {start} s."])
