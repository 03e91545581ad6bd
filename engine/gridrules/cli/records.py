"""The commands that read a saved game: `replay` tells it, and `scenario` turns a moment of it into a scenario."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any

import click

from gridrules.cli.options import PATH, Reply, replies, ruleset_options
from gridrules.cli.output import BAD_INPUT, FAILED, force_option, say
from gridrules.conformance.file_cache import FileCache
from gridrules.conformance.scenarios import replaying
from gridrules.conformance.scenarios.replaying import Replay, Told, records_named
from gridrules.conformance.scenarios.snapshots import scenario_text
from gridrules.game.game import Game
from gridrules.game.records.reader import resume
from gridrules.source.diagnostics import error
from gridrules.source.files import write_file


@click.command()
@click.argument("file", type=PATH)
@ruleset_options
@click.option("--name", metavar="TEXT", help="Of several records in the file, those with this in their name.")
@click.option("--move", type=click.IntRange(0), metavar="N", help="Show only this move; 0 is set-up.")
@click.option("--brief", is_flag=True, help="Leave out the rules.")
@replies
def replay(
    file: Path, modules: tuple[str, ...], edition: str | None, name: str | None, move: int | None, brief: bool
) -> Reply:
    """Tell a record move by move, with the rules that fired."""
    files, records = FileCache(), records_named(file, name)
    replays = [replaying.replay(record, files.home(record, modules, edition)) for record in records]
    stories = [[told for told in replayed.told() if move in (None, told.number)] for replayed in replays]
    problems = [problem for replayed in replays for problem in replayed.problems]
    if not any(stories) and not problems:
        most = max(len(replayed.game.moves) for replayed in replays)
        raise click.BadParameter(f"the record has {most} moves", param_hint="--move")
    lines: list[str] = []
    for replayed, story in zip(replays, stories, strict=True):
        lines += _story_lines(replayed, story, brief)
        if move is None:
            lines += _ending_lines(replayed.game)
    status = FAILED if problems else 0
    if any(problem.code == "refused" for problem in problems):
        status = BAD_INPUT
    return Reply({"records": list(map(_story_json, replays, stories))}, lines, status, problems)


def _story_json(replayed: Replay, story: list[Told]) -> dict[str, Any]:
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


def _story_lines(replayed: Replay, story: list[Told], brief: bool) -> Iterator[str]:
    game = replayed.game
    yield f"{replayed.record.name}: {game.ruleset.id}, with {', '.join(game.players)}"
    if note := replayed.record.other_rules_note(game):
        yield f"Note: {note}."
    for heading, moves in groupby(story, _heading):
        yield f"\n{heading}"
        for told in moves:
            yield f"{told.number:>4}  " + "\n      ".join(told.words)
            if not brief:
                if told.printed:
                    yield f"        as printed: {told.printed}"
                yield from (f"        {firing}" for firing in told.fired)
    yield ""


def _heading(told: Told) -> str:
    return "Set-up" if told.phase == "setup" else f"Round {told.round}, {told.phase}"


def _ending_lines(game: Game) -> Iterator[str]:
    if not game.over:
        yield f"It is {game.turn}'s turn, in round {game.round}.\n"
        return
    for standing in game.standings:
        scores = ", ".join(f"{label} {score}" for label, score in standing.scores.items())
        yield f"{standing.rank}. {standing.player}: {scores}"
    yield f"{' and '.join(game.winners)} {'wins' if len(game.winners) == 1 else 'share the win'}.\n"


@click.command()
@click.argument("file", type=PATH)
@click.option("--move", type=click.IntRange(0), metavar="N", help="The position after this move [the last].")
@click.option("--then", type=click.IntRange(0), default=0, metavar="K", help="Go on for this many more moves.")
@click.option("--name", metavar="TEXT", help="Of several records in the file, the one with this in its name.")
@click.option("-o", "--output", type=PATH, metavar="FILE", help="Write here instead of printing.")
@force_option
def scenario(file: Path, move: int | None, then: int, name: str | None, output: Path | None, force: bool) -> None:
    """Turn a position of a saved game into a scenario.

    Its `expect` lines say what the rules do now: check them against what you meant, and trim them.
    `gridrules replay` shows the number of each move.
    """
    record, *others = records_named(file, name)
    if others:
        raise error("bad-value", "this file holds several records", others[0].where, "choose one with --name")
    moves = record.moves
    first = max(len(moves) - then, 0) if move is None else move
    if first + then > len(moves):
        hint = "--move" if first > len(moves) else "--then"
        raise click.BadParameter(f"the record has {len(moves)} moves", param_hint=hint)
    game = resume(replace(record, lines=tuple(moves[: first + then])), FileCache().home(record))
    title = f"{record.name[:1000]}, after move {first}"
    text = scenario_text(game, output.parent if output else Path(), title, then)
    if output:
        write_file(output, text, overwrite=force)
        say(f"Wrote {output}. Its `expect` lines say what the rules do now: check them, and trim them.")
    else:
        say(text.removesuffix("\n"))
