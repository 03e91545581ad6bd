"""`gridrules replay`: a record, move by move, with the rules that fired."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from gridrules.cli.options import ruleset_options
from gridrules.cli.output import BAD_INPUT, FAILED, json_option, print_json, say
from gridrules.conformance.file_cache import FileCache
from gridrules.conformance.scenarios.replaying import Replay, Told, records_named, replay


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@ruleset_options
@click.option("--name", metavar="TEXT", help="Of several records in the file, those with this in their name.")
@click.option("--move", "number", type=click.IntRange(0), metavar="N", help="Show only this move; 0 is set-up.")
@click.option("--brief", is_flag=True, help="Leave out the rules.")
@json_option
def command(
    file: Path,
    modules: tuple[str, ...],
    edition: str | None,
    name: str | None,
    number: int | None,
    brief: bool,
    as_json: bool,
) -> None:
    """Tell a record move by move, with the rules that fired."""
    file_cache = FileCache()
    replays = [replay(record, file_cache.home(record, modules, edition)) for record in records_named(file, name)]
    stories = [[told for told in each.told() if number in (None, told.number)] for each in replays]
    problems = [problem for each in replays for problem in each.problems]
    if not any(stories) and not problems:
        most = max(len(each.game.moves) for each in replays)
        raise click.BadParameter(f"the record has {most} moves", param_hint="--move")
    if as_json:
        print_json({"records": [_as_json(each, story) for each, story in zip(replays, stories, strict=True)]})
    else:
        for each, story in zip(replays, stories, strict=True):
            _print_story(each, story, brief, ending=number is None)
    if problems:
        raise SystemExit(BAD_INPUT if any(problem.code == "refused" for problem in problems) else FAILED)


def _as_json(replayed: Replay, story: list[Told]) -> dict[str, Any]:
    game = replayed.game
    return {
        "name": replayed.record.name,
        "ruleset": game.ruleset.id,
        "players": game.players,
        "same_rules": not replayed.record.other_rules_note(game),
        "moves": [told.as_json() for told in story],
        "over": game.over,
        "winners": game.winners,
        "problems": [problem.as_json() for problem in replayed.problems],
    }


def _print_story(replayed: Replay, story: list[Told], brief: bool, ending: bool) -> None:
    game, heading = replayed.game, ""
    say(f"{replayed.record.name}: {game.ruleset.id}, with {', '.join(game.players)}")
    if note := replayed.record.other_rules_note(game):
        say(f"Note: {note}.")
    for told in story:
        if heading != (heading := f"Round {told.round}, {told.phase}" if told.phase != "setup" else "Set-up"):
            say(f"\n{heading}")
        say(f"{told.number:>4}  " + "\n      ".join(told.words))
        details = [*([f"as printed: {told.printed}"] if told.printed else []), *told.fired]
        for detail in () if brief else details:
            say(f"        {detail}")
    say()
    for problem in replayed.problems:
        click.echo(problem, err=True)
    if ending and game.over:
        for standing in game.standings:
            scores = ", ".join(f"{label} {score}" for label, score in standing.scores.items())
            say(f"{standing.rank}. {standing.player}: {scores}")
        say(f"{' and '.join(game.winners)} {'wins' if len(game.winners) == 1 else 'share the win'}.\n")
    elif ending:
        say(f"It is {game.turn}'s turn, in round {game.round}.\n")
