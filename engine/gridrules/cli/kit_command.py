"""`gridrules kit`: everything to print for a variant, in one PDF."""

from __future__ import annotations

from pathlib import Path

import click

from gridrules.cli.options import output_option, ruleset_options
from gridrules.cli.output import force_option, json_option, print_json, say, tell
from gridrules.drawing.kit import print_kit
from gridrules.drawing.printing import SHEETS
from gridrules.game.ruleset import load
from gridrules.source.files import refuse_existing, write_file
from gridrules.source.wording import counted


@click.command()
@click.argument("name", metavar="RULESET")
@output_option("FILE", "A .pdf file.")
@click.option(
    "--paper",
    type=click.Choice(list(SHEETS), case_sensitive=False),
    default="a4",
    show_default=True,
    help="The paper in your printer.",
)
@click.option("--all-cards", is_flag=True, help="Print the whole deck, not only new and changed cards.")
@click.option("--players", type=int, metavar="N", help="Only what holds for this many players.")
@ruleset_options
@force_option
@json_option
def command(
    name: str,
    output: Path,
    paper: str,
    all_cards: bool,
    players: int | None,
    modules: tuple[str, ...],
    edition: str | None,
    force: bool,
    as_json: bool,
) -> None:
    """Make a print-and-play kit.

    One PDF holds the rules sheet, new and changed cards, refill and payment cards, and the board in tiles.
    """
    if output.suffix.lower() != ".pdf":
        raise click.BadParameter("end the name with .pdf", param_hint="-o")
    if not force:
        refuse_existing(output)
    kit = print_kit(load(name, modules, edition), paper=paper, players=players, all_cards=all_cards)
    write_file(output, kit.pdf, overwrite=force)
    for warning in kit.warnings:
        tell(warning)
    if as_json:
        print_json({"files": [str(output)]})
        return
    wide, tall = (side / 10 for side in kit.board)
    say(f"Wrote {output}. Print it at actual size on {paper.title()}, on one side of the paper.")
    say(f"  Rules: {counted(kit.rules_pages, 'page')}")
    say(f"  Cards: {counted(kit.card_pages, 'page')}, with {counted(kit.cards, 'card')} for the deck")
    say(f"  Board: {counted(kit.board_pages, 'page')}, which make {wide:.0f} x {tall:.0f} cm")
