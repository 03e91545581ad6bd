"""Gathers what goes into a kit, and binds its pages."""

from __future__ import annotations

import base64
from collections.abc import Iterator
from dataclasses import dataclass, replace

from gridrules.describe.item_text import players_text
from gridrules.describe.items import Description, describe, programs_of
from gridrules.describe.layer_text import byline, layer_about, layer_author, layer_name, layer_version
from gridrules.describe.rules_sheet import boxed_layers, rules_sheet
from gridrules.documents.blocks import Block, Chart, Heading, Paragraph, Table
from gridrules.drawing import style
from gridrules.drawing.board.picture import picture
from gridrules.drawing.board.pieces import Pieces
from gridrules.drawing.board.play_aids import CARD
from gridrules.drawing.kit.cards import CardPrinter
from gridrules.drawing.kit.cutting import CutOuts, cutting_pages
from gridrules.drawing.kit.text_pages import text_pages, words_of
from gridrules.drawing.kit.tokens import small_pieces
from gridrules.drawing.paper import SHEETS, Tiling
from gridrules.drawing.print_checks import drawing_warnings, font_warnings
from gridrules.drawing.printing import Pdf, board_png, tiling_of
from gridrules.drawing.scene import Scene
from gridrules.drawing.scenes import ruleset_scene
from gridrules.drawing.svg import SizedPicture, document, tag, text
from gridrules.drawing.typesetting import as_pdf, require_print_extra
from gridrules.game.inspection import stack_of
from gridrules.game.ruleset import Ruleset
from gridrules.source.diagnostics import Diagnostic, error, suggest

_FRONT_PAGE_PIXELS = 1.5e6


@dataclass(frozen=True)
class Kit:
    """`cut_outs` lists how many there are of each kind of piece, and `board` is its width and height in millimetres."""

    pdf: bytes
    rules_pages: int
    cutting_pages: int
    board_pages: int
    cut_outs: dict[str, int]
    board: tuple[float, float]
    warnings: tuple[Diagnostic, ...]


def print_kit(
    ruleset: Ruleset,
    *,
    paper: str = "a4",
    players: int | None = None,
    all_cards: bool = False,
    look: style.Look = style.FULL_COLOUR,
) -> Kit:
    """A front page, the rules, all the pieces that a boxed game lacks, and the board in tiles.

    Raises RulesetError for an unknown paper, a drawing that cannot be followed, or without the `print` extra.
    """
    paper = paper.lower()
    if paper not in SHEETS:
        raise error("unknown-paper", f"a kit cannot be printed on '{paper}'", help=suggest(paper, SHEETS, "papers"))
    scene, sheet = replace(ruleset_scene(ruleset, players), look=look), SHEETS[paper]
    warnings = drawing_warnings(scene)
    require_print_extra()
    (description,) = describe((ruleset, programs_of(ruleset, players)))
    groups, board = pieces_to_cut(description, scene, all_cards=all_cards), picture(scene).sized
    cut_outs, tiling = {group.title: group.how_many for group in groups}, tiling_of(scene, board, paper)
    front, rules = list(_front_page(description, board, cut_outs, tiling)), rules_sheet(ruleset, players, for_kit=True)
    top = stack_of(ruleset).chain[-1]
    version = f", version {layer_version(top)}" if layer_version(top) else ""  # so that two kits' sheets do not mix
    to_cut = list(cutting_pages(groups, sheet, ruleset.name + version))

    pdf = Pdf(ruleset.name, layer_author(top))
    rules_pages = pdf.add(text_pages(front, sheet), "Front page") + pdf.add(text_pages(rules, sheet), "Rules")
    if to_cut:
        pdf.add(as_pdf(to_cut), "To cut out")
    pdf.add_board(board, tiling, scene.title + version)
    prose = (text(words, 0j, 1) for words in words_of(front + rules))
    warnings += font_warnings([board.svg, *(page.svg for page in to_cut), *prose])
    size = board.size * tiling.scale
    return Kit(
        pdf.content(), rules_pages, len(to_cut), tiling.sheets, cut_outs, (size.real, size.imag), tuple(warnings)
    )


def _the_box(ruleset: Ruleset) -> Description:
    """The ruleset's edition alone."""
    stack = stack_of(ruleset)
    edition = Ruleset(replace(stack, chain=stack.chain[: boxed_layers(ruleset)], added_modules=[]))
    (description,) = describe((edition, programs_of(edition, partial=True)))
    return description


def pieces_to_cut(description: Description, scene: Scene, *, all_cards: bool = False) -> list[CutOuts]:
    """All that the variant needs and the boxed game lacks, but for the board."""
    pieces, box = Pieces(scene), _the_box(description.ruleset)
    printer = CardPrinter(description, box, pieces)
    cards = list(printer.cards(boxed_too=all_cards))
    pairs = [side for card in cards if card.back for side in (card.face, card.back)]
    groups = [
        CutOuts("Cards, each to be folded onto its back", CARD, pairs, per_thing=2),
        CutOuts("Cards that need no back", CARD, [card.face for card in cards if not card.back]),
        CutOuts("Tally cards, on which each player keeps count with coins", CARD, printer.tally_cards()),
        CutOuts("Spaces for piles of cards", CARD, printer.pile_spaces()),
        CutOuts("Name cards, to keep an owner's money and plants by", CARD, printer.owner_cards()),
        CutOuts("Refill cards, one for each number of players", CARD, printer.refill_cards()),
        CutOuts("Income cards, one for each player", CARD, printer.payment_cards(scene.payments, boxed_too=all_cards)),
        *small_pieces(description, box, pieces),
    ]
    return [group for group in groups if group.pieces]


def _front_page(
    description: Description, board: SizedPicture, cut_outs: dict[str, int], tiling: Tiling
) -> Iterator[Block]:
    ruleset, size = description.ruleset, board.size
    top = stack_of(ruleset).chain[-1]
    yield Heading(ruleset.name, 1)
    yield Paragraph(" ".join(filter(None, [byline(top), f"For {players_text(description.counts)}."])))
    if layer_about(top):
        yield Paragraph(layer_about(top))
    pixels = base64.b64encode(board_png(board, _FRONT_PAGE_PIXELS)).decode()
    yield Chart(document(size, tag("image", href=f"data:image/png;base64,{pixels}", width=size.real, height=size.imag)))
    yield Heading("What to cut out")
    joined = size * tiling.scale
    sheets = f"Sheets of the board, which join to make {joined.real / 10:.0f} x {joined.imag / 10:.0f} cm"
    yield Table(
        ["How many", "What"], [[str(count), what] for what, count in {**cut_outs, sheets: tiling.sheets}.items()]
    )
    boxed = stack_of(ruleset).chain[boxed_layers(ruleset) - 1]
    edition = f"a boxed game ({layer_name(boxed)})" if boxed.group == "editions" else "a boxed game"
    yield Paragraph(f"Print at actual size, on one side. Everything else comes from {edition}.")
