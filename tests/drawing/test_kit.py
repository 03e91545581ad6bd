"""The kit, measured in the PDF itself."""

import io
import re

import numpy as np
import pytest
from conformance.authoring import run

import gridrules
from gridrules.describe.rules_sheet import rules_sheet
from gridrules.documents.markdown_writer import as_markdown
from gridrules.drawing.kit import print_kit
from gridrules.drawing.print_checks import font_warnings
from gridrules.drawing.svg import text

pytest.importorskip("vl_convert", reason="needs the print extra")
pypdf = pytest.importorskip("pypdf", reason="needs the print extra")

MM = 72 / 25.4
VARIANT = """
format: 1
name: Sun & <b>steel</b>
extends: examples/river-valley
start_money: 60
plants:
  5: {fuel: [coal, oil], burns: 2, powers: 2}
  sun_tower: {name: Sun Tower, number: 41, powers: 5, says: It needs no fuel.}
cards:
  permit: {name: Permit, says: Build for less., copies: 3, hidden: true}
actions:
  beg: {says: Take 1 from the bank., during: [build], limit: 1 each round}
rules:
  head-start: {says: Everyone gets 2 more., rule: "on game_start:\\n  for player in players:\\n    pay(player, 2)"}
  alms: {says: A wire behind the scenes., plumbing: true, rule: "on beg:\\n  pay(player, 1)"}
"""


@pytest.fixture(scope="module")
def variant(tmp_path_factory):
    path = tmp_path_factory.mktemp("kit") / "variant.yaml"
    path.write_text(VARIANT, encoding="utf-8")
    return path


@pytest.fixture(scope="module")
def kit(variant):
    return print_kit(gridrules.load(variant), players=3)


@pytest.fixture(scope="module")
def pages(kit):
    return pypdf.PdfReader(io.BytesIO(kit.pdf)).pages


def filled_squares(stream, resources, matrix):
    """The side in millimetres of each filled square that a content stream draws."""
    saved, corners = [], []
    for operands, operator in pypdf.generic.ContentStream(stream, None).operations:
        if operator == b"q":
            saved.append(matrix)
        elif operator == b"Q":
            matrix = saved.pop()
        elif operator == b"cm":
            matrix = np.reshape(np.array(operands[:4], float), (2, 2)) @ matrix
        elif operator in (b"m", b"l", b"c"):
            corners.append(np.array(operands[-2:], float) @ matrix)
        elif operator == b"Do":
            form = resources["/XObject"][operands[0]].get_object()
            yield from filled_squares(form, form.get("/Resources", resources), matrix)
        elif operator in (b"f", b"f*", b"B", b"S", b"n"):
            wide, tall = np.ptp(corners, axis=0) / MM if corners else (0, 1)
            if operator != b"S" and abs(wide - tall) < 0.02:
                yield round(wide, 1)
            corners = []


def squares(page):
    return list(filled_squares(page["/Contents"], page["/Resources"], np.eye(2)))


def test_a_card_is_70_mm_square(kit, pages):
    # Two plants, three permits, a refill card and a payment card for each of three players.
    assert kit.cards == 5
    assert sum(squares(page).count(70) for page in pages[kit.rules_pages : -kit.board_pages]) == 5 + 1 + 3


def test_a_slot_takes_a_house_and_a_market_space_takes_a_card(variant, pages):
    sides = squares(pages[-1])
    slots = sum(map(len, gridrules.load(variant).new_game(3).view(None).houses.values()))
    assert sum(13.3 <= side <= 14 for side in sides) == slots
    assert sum(70 <= side <= 75 for side in sides) == 8


def test_a_kit_is_rules_then_cards_then_board_on_one_size_of_paper(kit, pages):
    assert len(pages) == kit.rules_pages + kit.card_pages + kit.board_pages
    assert {tuple(sorted(round(side / MM) for side in page.mediabox[2:])) for page in pages} == {(210, 297)}
    assert "Sun & <b>steel</b>" in pages[0].extract_text()
    assert all(words in pages[kit.rules_pages].extract_text() for words in ("Sun Tower", "Permit", "It needs no fuel."))
    assert "Row 1 of" in pages[-kit.board_pages].extract_text()


def test_the_sheet_has_set_up_and_actions_but_no_plumbing(variant):
    sheet = as_markdown(rules_sheet(gridrules.load(variant), 3))
    sections = {part.partition("\n")[0]: part for part in sheet.split("\n## ")}
    assert "Everyone gets 2 more." in sections["Set-up"] and "**60** (instead of 50)" in sections["Set-up"]
    assert "Take 1 from the bank. (On your turn in the build phase, at most 1 each round.)" in sections["Actions"]
    assert "Sun Tower (41)" in sections["Plants"] and "3 cards, kept face down" in sections["Other pieces"]
    assert "behind the scenes" not in sheet


@pytest.mark.slow
def test_all_cards_is_the_whole_deck_and_no_file_is_overwritten(tmp_path):
    arguments = ("kit", "classic/benelux", "--all-cards", "--paper", "letter", "-o", tmp_path / "kit.pdf")
    assert "43 cards for the deck" in run(*arguments).output  # 42 plants and the Step 3 card
    assert "file-exists" in run(*arguments).output


def test_letters_that_no_font_has_are_named_with_a_font(monkeypatch):
    assert font_warnings([text("Łódź Москва Αθήνα", 0j, 5)]) == []
    monkeypatch.setattr("vl_convert.svg_to_png", lambda svg: b"a box")
    hints = [warning.help for warning in font_warnings([text("서울", 0j, 5), text("दिल्ली", 0j, 5)])]
    assert [re.search("Noto Sans \\w+", hint)[0] for hint in hints] == ["Noto Sans KR", "Noto Sans Devanagari"]


def test_the_sheet_calls_plants_in_tables_by_what_is_printed_on_them(tmp_path):
    tables = """
tables:
  prize: {says: The prize., type: list of plant, values: [sun_tower]}
  gifts: {says: The gifts., type: list of plant, values: {step 1: [sun_tower, 5], step 2-3: []}}
  upkeep: {says: The upkeep., by: [plant], values: {sun_tower: 3, OTHERS}}
""".replace("OTHERS", ", ".join(f"{plant}: 1" for plant in (*range(3, 41), 42, 44, 46, 50)))
    (tmp_path / "variant.yaml").write_text(VARIANT + tables, encoding="utf-8")
    sheet = as_markdown(rules_sheet(gridrules.load(tmp_path / "variant.yaml"), 3))
    assert "The prize: **Sun Tower (41)**" in sheet and "Sun Tower (41), 5" in sheet
    assert "sun_tower" not in sheet.replace("\\", "")


def test_the_sheet_spells_out_the_names_of_attributes():
    assert "mine output: 2" in as_markdown(rules_sheet(gridrules.load("recharged/australia"), 4))
