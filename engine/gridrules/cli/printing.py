"""The commands that draw: `render` for a board, a map or a position, and `kit` for all that is to be printed."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

import click

from gridrules.cli.options import (
    OutputFile,
    Reply,
    output_file,
    replies,
    ruleset_argument,
    ruleset_name,
    ruleset_options,
)
from gridrules.cli.output import tell
from gridrules.conformance.file_cache import FileCache
from gridrules.drawing import PAPERS, Scene, board_bytes, board_svg, style
from gridrules.drawing.paper import SHEETS
from gridrules.drawing.print_checks import drawing_warnings, font_warnings
from gridrules.drawing.printing import printed_size
from gridrules.drawing.scenes import map_scene, ruleset_scene, view_scene
from gridrules.game.records.reader import read_one_record, resume
from gridrules.game.ruleset import Ruleset, load
from gridrules.maps.loading import builtin_maps, load_map
from gridrules.ruleset.layers import is_path
from gridrules.source.diagnostics import error, printable
from gridrules.source.file_kind import FileKind, kind_of_file
from gridrules.source.sheets.spreadsheet import TABLE_SUFFIXES
from gridrules.source.wording import counted
from gridrules.source.yaml_reader import read_yaml_documents

ink_saving_option = click.option(
    "--ink-saving", is_flag=True, help="Draw outlines on white, in place of coloured areas."
)


@click.command()
@click.argument("name", metavar="RULESET", type=ruleset_name)
@output_file("FILE", "An .svg, .png or .pdf file.")
@click.option(
    "--paper",
    type=click.Choice(PAPERS, case_sensitive=False),
    default="poster",
    show_default=True,
    help="A PDF is one poster, or tiled over sheets.",
)
@click.option("--players", type=int, metavar="N", help="Draw a ruleset's board as it is for this many players.")
@click.option("--move", type=click.IntRange(min=0), metavar="N", help="Draw a record after N moves, not at its end.")
@ink_saving_option
@ruleset_options
@replies
def render(
    name: str,
    output: OutputFile,
    paper: str,
    players: int | None,
    move: int | None,
    ink_saving: bool,
    modules: tuple[str, ...],
    edition: str | None,
) -> Reply:
    """Draw a board to play on, or a position.

    RULESET is a built-in id or a ruleset file. It can also be a map (a file, or a built-in name) or a record.
    """
    kind, suffix = _kind(name), output.path.suffix.lower()
    if kind is FileKind.RECORD:
        _refuse_options(name, kind, players=players)
        scene = _position(Path(name), move, modules, edition)
    elif kind is FileKind.MAP:
        _refuse_options(name, kind, move=move, players=players, module=modules or None, edition=edition)
        scene = map_scene(load_map(name))
    else:
        _refuse_options(name, kind, move=move)
        scene = ruleset_scene(load(name, modules, edition), players)
    if ink_saving:
        scene = replace(scene, look=style.INK_SAVING)
    output.write(board_bytes(scene, output.path.suffix, paper))
    warnings = drawing_warnings(scene)
    if suffix != ".svg":  # which is shown in its viewer's fonts
        warnings += font_warnings([board_svg(scene)])
    for warning in warnings:
        tell(warning)
    lines = [f"Wrote {output.path}."]
    if suffix == ".pdf":
        lines.append(_printing_advice(scene, paper))
    if name in builtin_maps():
        lines.append("This is the map alone. For its own slots and fuel market, name a ruleset; see `gridrules list`.")
    return Reply({"files": [str(output.path)]}, lines)


def _kind(name: str) -> FileKind:
    if name in builtin_maps() or Path(name).suffix.lower() in TABLE_SUFFIXES:
        return FileKind.MAP
    if not (is_path(name) or name.lower().endswith(".json")):
        return FileKind.RULESET
    kind = kind_of_file(Path(name))
    if kind is FileKind.UNREADABLE:
        read_yaml_documents(Path(name))  # says why
    # Loading any other file as a ruleset says why it is none.
    return kind if kind in (FileKind.MAP, FileKind.RECORD, FileKind.MODULE) else FileKind.RULESET


def _refuse_options(name: str, kind: FileKind, **options: object) -> None:
    if given := [option for option, value in options.items() if value is not None]:
        raise click.UsageError(printable(f"--{given[0]} does not apply, because {name} is a {kind}"))


def _position(path: Path, move: int | None, modules: tuple[str, ...], edition: str | None) -> Scene:
    record = read_one_record(path)
    if move is not None and move > len(record.moves):
        message = f"there is no move {move}: the record ends after {len(record.moves)}"
        raise error("bad-value", message, record.where._replace(line=0, column=0))
    game = resume(replace(record, lines=tuple(record.moves[:move])), FileCache().home(record, modules, edition))
    if note := record.other_rules_note(game):
        tell(f"Note: {note}.")
    return view_scene(game.view(None))


def _printing_advice(scene: Scene, paper: str) -> str:
    sheets, size = printed_size(scene, paper)
    board = f"The board is {size.real / 10:.0f} x {size.imag / 10:.0f} cm"
    if paper == "poster":
        return f"{board}, on one page. For sheets to glue together, add `--paper a4`."
    return f"{board}, on {counted(sheets, 'sheet')} of {paper.title()}. Print at actual size."


@click.command()
@output_file("FILE", "A .pdf file.", suffixes=[".pdf"], wrong_suffix="end the name with .pdf")
@click.option(
    "--paper",
    type=click.Choice(list(SHEETS), case_sensitive=False),
    default="a4",
    show_default=True,
    help="The paper in your printer.",
)
@click.option("--all-cards", is_flag=True, help="Print the whole deck, not only new and changed cards.")
@click.option("--players", type=int, metavar="N", help="Only what holds for this many players.")
@ink_saving_option
@ruleset_argument
@replies
def kit(
    ruleset: Ruleset, output: OutputFile, paper: str, all_cards: bool, players: int | None, ink_saving: bool
) -> Reply:
    """Make a print-and-play kit.

    One PDF holds a front page, the rules, the cards and tokens that a boxed game lacks, and the board in tiles.
    """
    from gridrules.drawing.kit import print_kit

    look = style.INK_SAVING if ink_saving else style.FULL_COLOUR
    made = print_kit(ruleset, paper=paper, players=players, all_cards=all_cards, look=look)
    output.write(made.pdf)
    for warning in made.warnings:
        tell(warning)
    wide, tall = (side / 10 for side in made.board)
    lines = [
        f"Wrote {output.path}. Print it at actual size on {paper.title()}, on one side of the paper.",
        f"  Front page and rules: {counted(made.rules_pages, 'page')}",
        f"  To cut out: {counted(made.cutting_pages, 'page')}",
        *(f"    {printable(what)}: {count}" for what, count in made.cut_outs.items()),
        f"  Board: {counted(made.board_pages, 'page')}, which make {wide:.0f} x {tall:.0f} cm",
    ]
    return Reply({"files": [str(output.path)]}, lines)
