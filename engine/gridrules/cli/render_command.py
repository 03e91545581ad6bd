"""`gridrules render`: a board, a map or a position, as a picture."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

import click

from gridrules.cli.options import output_option, ruleset_options
from gridrules.cli.output import force_option, json_option, plain, print_json, say, tell
from gridrules.conformance.file_cache import FileCache
from gridrules.drawing import PAPERS, Scene, board_bytes, board_svg
from gridrules.drawing.print_checks import drawing_warnings, font_warnings
from gridrules.drawing.printing import printed_size
from gridrules.drawing.scenes import map_scene, ruleset_scene, view_scene
from gridrules.game.records.reader import read_one_record, resume
from gridrules.game.ruleset import load
from gridrules.maps.loading import builtin_maps, load_map
from gridrules.ruleset.layers import is_path
from gridrules.source.diagnostics import error
from gridrules.source.files import refuse_existing, write_file
from gridrules.source.sheets.spreadsheet import TABLE_SUFFIXES
from gridrules.source.wording import counted
from gridrules.source.yaml_reader import read_yaml_documents


@click.command()
@click.argument("name", metavar="RULESET")
@output_option("FILE", "An .svg, .png or .pdf file.")
@click.option(
    "--paper",
    type=click.Choice(PAPERS, case_sensitive=False),
    default=PAPERS[0],
    show_default=True,
    help="A PDF is one poster, or tiled over sheets.",
)
@click.option("--players", type=int, metavar="N", help="Draw a ruleset's board as it is for this many players.")
@click.option("--move", type=click.IntRange(min=0), metavar="N", help="Draw a record after N moves, not at its end.")
@ruleset_options
@force_option
@json_option
def command(
    name: str,
    output: Path,
    paper: str,
    players: int | None,
    move: int | None,
    modules: tuple[str, ...],
    edition: str | None,
    force: bool,
    as_json: bool,
) -> None:
    """Draw a board to play on, or a position.

    RULESET is a built-in id or a ruleset file. It can also be a map (a file, or a built-in name) or a record.
    """
    if not force:
        refuse_existing(output)
    kind = _kind(name)
    unusable = {"ruleset": {"--move": move}, "record": {"--players": players}}.get(
        kind, {"--move": move, "--players": players, "--module": modules or None, "--edition": edition}
    )
    for option in (option for option, value in unusable.items() if value is not None):
        raise click.UsageError(plain(f"{option} does not apply, because {name} is a {kind}"))
    if kind == "record":
        scene = _position(Path(name), move, modules, edition)
    else:
        scene = map_scene(load_map(name)) if kind == "map" else ruleset_scene(load(name, modules, edition), players)
    write_file(output, board_bytes(scene, output.suffix, paper), overwrite=force)
    # An SVG is shown in its viewer's fonts.
    for warning in drawing_warnings(scene) + (
        [] if output.suffix.lower() == ".svg" else font_warnings([board_svg(scene)])
    ):
        tell(warning)
    if as_json:
        print_json({"files": [str(output)]})
    else:
        say(f"Wrote {output}.")
        if output.suffix.lower() == ".pdf":
            say(_print_note(scene, paper))
        if name in builtin_maps():
            say("This is the map alone. For its own slots and fuel market, name a ruleset; see `gridrules list`.")


def _print_note(scene: Scene, paper: str) -> str:
    sheets, size = printed_size(scene, paper)
    board = f"The board is {size.real / 10:.0f} x {size.imag / 10:.0f} cm"
    if paper == "poster":
        return f"{board}, on one page. For sheets to glue together, add `--paper a4`."
    return f"{board}, on {counted(sheets, 'sheet')} of {paper.title()}. Print at actual size."


def _kind(name: str) -> str:
    if name in builtin_maps() or Path(name).suffix.lower() in TABLE_SUFFIXES:
        return "map"
    if not (is_path(name) or name.lower().endswith(".json")):
        return "ruleset"
    keys = {key for document in read_yaml_documents(Path(name))[:1] for key in document}
    return "record" if "ruleset" in keys else "map" if "cities" in keys and "extends" not in keys else "ruleset"


def _position(path: Path, move: int | None, modules: tuple[str, ...], edition: str | None) -> Scene:
    record = read_one_record(path)
    moves = tuple(line for line in record.lines if line.kind == "move")
    if move is not None and move > len(moves):
        message = f"there is no move {move}: the record ends after {len(moves)}"
        raise error("bad-value", message, record.where._replace(line=0, column=0))
    game = resume(replace(record, lines=moves[:move]), FileCache().home(record, modules, edition))
    if note := record.other_rules_note(game):
        click.echo(f"Note: {note}.", err=True)
    return view_scene(game.view(None))
