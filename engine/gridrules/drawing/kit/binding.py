"""Gathers what goes into a kit, and binds its pages."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from gridrules.describe.item_text import plain_words, players_text
from gridrules.describe.items import Description, Item, describe, programs_of
from gridrules.describe.rules_sheet import CARD_NAMES, boxed_layers, refill_tables, rules_sheet
from gridrules.documents.blocks import Cards, Paragraph
from gridrules.drawing.board.picture import picture
from gridrules.drawing.board.pieces import Pieces
from gridrules.drawing.kit.card_faces import CardText, card_pages, payment_card, plant_card, table_cards, text_card
from gridrules.drawing.kit.text_pages import text_pages
from gridrules.drawing.print_checks import drawing_warnings, font_warnings
from gridrules.drawing.printing import SHEETS, Pdf, print_extra, printed_size
from gridrules.drawing.scene import ScenePlant
from gridrules.drawing.scenes import ruleset_scene
from gridrules.game.inspection import stack_of
from gridrules.game.ruleset import Ruleset
from gridrules.source.diagnostics import Diagnostic, error, suggest
from gridrules.source.wording import capitalised, spoken

_ON_THE_FACE = ("fuel", "burns", "powers", "copies", "hidden", *CARD_NAMES)


@dataclass(frozen=True)
class Kit:
    """`cards` counts those of the deck, and `board` is the width and height in millimetres."""

    pdf: bytes
    rules_pages: int
    card_pages: int
    board_pages: int
    cards: int
    board: tuple[float, float]
    warnings: tuple[Diagnostic, ...]


def print_kit(ruleset: Ruleset, *, paper: str = "a4", players: int | None = None, all_cards: bool = False) -> Kit:
    """The rules sheet, the cards that a boxed game lacks, refill and payment cards, and the board in tiles.

    Raises RulesetError for an unknown paper, a drawing that cannot be followed, or without the `print` extra.
    """
    paper = paper.lower()
    if paper not in SHEETS:
        raise error("unknown-paper", f"a kit cannot be printed on '{paper}'", help=suggest(paper, SHEETS, "papers"))
    scene, sheet = ruleset_scene(ruleset, players), SHEETS[paper]
    warnings = drawing_warnings(scene)
    (description,) = describe((ruleset, programs_of(ruleset, players)))
    deck = list(_deck(description, Pieces(scene), all_cards))
    aids = [
        card
        for count in description.counts
        for table in refill_tables(description, count)
        for card in table_cards(table._replace(caption=f"Refill, {players_text([count])}"), ruleset.name)
    ]
    aids += [payment_card(scene.payments, ruleset.name)] * max(description.counts)
    elsewhere = Paragraph("They are among the cards on the next pages.")
    blocks = rules_sheet(ruleset, players, from_the_box=True)
    rules = text_pages((elsewhere if isinstance(block, Cards) else block for block in blocks), sheet)
    cards = list(card_pages(deck + aids, sheet, ruleset.name))
    with print_extra():
        pdf = Pdf()
        pdf.add_pages(rules, "Rules")
        pdf.add_pages(cards, "Cards")
        pdf.add_board(scene, paper)
        warnings += font_warnings([picture(scene).svg, *(page.svg for page in rules + cards)])
    sheets, size = printed_size(scene, paper)
    return Kit(pdf.content(), len(rules), len(cards), sheets, len(deck), (size.real, size.imag), tuple(warnings))


def _in_the_box(ruleset: Ruleset) -> list[Item]:
    """What the edition itself holds."""
    stack = stack_of(ruleset)
    box = Ruleset(replace(stack, chain=stack.chain[: boxed_layers(ruleset)], added_modules=[]))
    return [item for item, _ in describe((box, programs_of(box, partial=True)))[0].gathered()]


def _deck(description: Description, pieces: Pieces, whole: bool) -> Iterator[str]:
    ruleset = description.ruleset
    owned = [] if whole else [(item.key, item.value, item.says) for item in _in_the_box(ruleset)]
    versions: dict[str, tuple[Item, set[int]]] = {}
    for item, counts in description.gathered():
        if item.section in ("plants", "cards") and (item.key, item.value, item.says) not in owned:
            versions.setdefault(repr((item.key, item.value)), (item, set()))[1].update(counts)
    for item, used in sorted(versions.values(), key=lambda version: version[0].section != "plants"):
        footer = ruleset.name if used == set(description.counts) else f"{ruleset.name}, {players_text(sorted(used))}"
        facts = item.value
        extras = plain_words({spoken(key): value for key, value in facts.items() if key not in _ON_THE_FACE and value})
        says = " ".join(filter(None, [item.says, extras and capitalised(extras) + "."]))
        if item.section == "cards":
            face = text_card(CardText(facts.get("name") or capitalised(spoken(item.name)), says, footer))
            yield from [face] * facts.get("copies", 1)
            continue
        world = description.programs[min(used)].world
        number = next(number for number in world.plants if str(world.cards[number].id) == item.name)
        card, fuels = world.cards[number], [world.names["fuel"][fuel] for fuel in world.plant_fuels[number]]
        plant = ScenePlant(card.id, fuels, facts["burns"], facts["powers"], label=card.label)
        yield plant_card(plant, CardText(card.name, says, footer), pieces)
