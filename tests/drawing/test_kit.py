"""The kit, measured in the PDF itself."""

import io
import re
from dataclasses import replace

import numpy as np
import pytest
from conformance.authoring import run

import gridrules
from gridrules.describe.item_text import printed_name
from gridrules.describe.items import describe, programs_of
from gridrules.describe.rules_sheet import rules_sheet
from gridrules.documents.blocks import Paragraph
from gridrules.documents.markdown_writer import as_markdown
from gridrules.drawing import board_bytes, board_svg, style
from gridrules.drawing.board.picture import picture
from gridrules.drawing.kit import print_kit
from gridrules.drawing.kit.binding import pieces_to_cut
from gridrules.drawing.kit.text_pages import text_pages
from gridrules.drawing.print_checks import font_warnings
from gridrules.drawing.printing import board_png, printed_size
from gridrules.drawing.scenes import ruleset_scene
from gridrules.drawing.svg import SizedPicture, is_right_to_left, text, wrapped
from gridrules.drawing.typesetting import as_png
from gridrules.maps.game_map import Drawing

pytest.importorskip("typst", reason="needs the print extra")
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
    # Two plants and three permits with their backs, and a refill card.
    assert list(kit.cut_outs.values()) == [5, 1]
    assert sum(squares(page).count(70) for page in pages[kit.rules_pages : -kit.board_pages]) == 2 * 5 + 1


def test_a_slot_takes_a_house(variant, pages):
    sides = squares(pages[-1])
    slots = sum(map(len, gridrules.load(variant).new_game(3).view(None).houses.values()))
    assert sum(13.3 <= side <= 14 for side in sides) == slots


def test_a_market_space_takes_a_card_and_is_left_out_only_to_save_paper():
    scene = ruleset_scene(gridrules.load("examples/river-valley"), 3)
    roomy = replace(scene, game_map=replace(scene.game_map, drawing=Drawing(size=(90, 90))))
    (page,) = pypdf.PdfReader(io.BytesIO(board_bytes(roomy, ".pdf"))).pages
    assert sum(70 <= side <= 75 for side in squares(page)) == 8
    assert "card-space" not in board_svg(scene)


def test_a_kit_is_rules_then_cards_then_board_on_one_size_of_paper(kit, pages):
    assert len(pages) == kit.rules_pages + kit.cutting_pages + kit.board_pages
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
    assert "onto its back: 43" in run(*arguments).output  # 42 plants and the Step 3 card
    assert "file-exists" in run(*arguments).output


def test_letters_that_no_font_has_are_named_with_a_font(monkeypatch):
    assert font_warnings([text("Łódź Москва Αθήνα", 0j, 5)]) == []
    monkeypatch.setattr("gridrules.drawing.print_checks.as_png", lambda *_: b"a box")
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


def variant_of(tmp_path, lines, extends="examples/river-valley"):
    (tmp_path / "v.yaml").write_text(f"format: 1\nname: V\nextends: {extends}\n{lines}", encoding="utf-8")
    return gridrules.load(tmp_path / "v.yaml")


def cut_outs_of(ruleset):
    (description,) = describe((ruleset, programs_of(ruleset, 3)))
    return {group.title: group for group in pieces_to_cut(description, ruleset_scene(ruleset, 3))}


def counts_of(ruleset):
    return {title: group.how_many for title, group in cut_outs_of(ruleset).items()}


def words_on(pages):
    return " ".join(" ".join(page.extract_text().split()) for page in pages)


@pytest.fixture(scope="module")
def full_kit(tmp_path_factory):
    lines = """
author: Ada Designer
version: "1.10"
fuels: {natural_gas: {tokens: 9}, coal: {tokens: 30}}
fuel_markets: {main: {tracks: {natural_gas: {3-5: 3}}}}
opening_price: {natural_gas: 4}
refill: {natural_gas: 2}
plants: {9: {fuel: natural_gas, burns: 1, powers: 1}, 41: {fuel: coal, burns: 1, powers: 5}}
attributes: {plant: {gust: 0}}
cards: {calm: {says: Wind plants power 2 fewer., gust: -2, copies: 2}}
piles: {today: {}, sky: {hidden: true}}
rules:
  weather:
    says: The calm cards start in the sky.
    rule: |
      var city.dark: bool = false
      on game_start:
          move [card for card in cards(box) if card.gust != 0] to sky
"""
    kit = print_kit(variant_of(tmp_path_factory.mktemp("full"), lines), players=3)
    return kit, pypdf.PdfReader(io.BytesIO(kit.pdf)).pages


def test_the_front_page_has_the_author_the_board_and_what_to_cut_out(full_kit):
    kit, pages = full_kit
    front = words_on(pages[:1])
    assert "By Ada Designer. Version 1.10. For 3 players." in front and len(pages[0].images) == 1
    assert all(f"{count} {what}" in front for what, count in kit.cut_outs.items())


def test_the_file_bears_the_title_and_the_author(full_kit):
    kit, pages = full_kit
    about = pypdf.PdfReader(io.BytesIO(kit.pdf)).metadata
    assert about.author == "Ada Designer" and words_on(pages[:1]).startswith(about.title)


def test_every_sheet_to_cut_or_glue_bears_the_version(full_kit):
    kit, pages = full_kit
    assert all("version 1.10" in words_on([page]) for page in pages[kit.rules_pages :])


def test_the_kit_holds_what_the_box_lacks(full_kit):
    kit, pages = full_kit
    assert kit.cut_outs["Natural gas tokens"] == 9
    assert kit.cut_outs["More coal tokens"] == 30 - 24
    assert kit.cut_outs["Spaces for piles of cards"] == 2
    assert "Markers to lay on a city: Dark" in kit.cut_outs
    cut = words_on(pages[kit.rules_pages : -kit.board_pages])
    # Plant 9 hides among the plugs and 41 among the sockets. Two backs and a space say Sky.
    assert [cut.count(back) for back in ("Plug", "Socket", "Sky")] == [1, 1, 3]


def test_every_line_of_the_kit_is_in_the_players_words(full_kit):
    kit, pages = full_kit
    everything = words_on(pages[: 1 - kit.board_pages])  # each tile holds the whole board's words
    assert not re.findall(r"\w+_\w+|\bpresent\b|[Gg]ust", everything)
    assert "Today. A pile of cards." in everything
    assert "The usual cards lack these figures for natural gas" in everything


def test_a_card_with_a_number_in_its_name_has_a_space_before_it():
    assert printed_name("step3") == "Step 3"


def test_a_seventh_owner_gets_houses_and_a_changed_income_gets_cards(tmp_path):
    lines = "payment: {1: 25}\nowners: {a: {}, b: {}, c: {}, d: {}}\n"
    cut_outs = counts_of(variant_of(tmp_path, lines, "recharged/germany"))
    assert cut_outs["Houses in colour 7"] == 22 + 2 and "Houses in colour 6" not in cut_outs
    assert cut_outs["Income cards, one for each player"] == 3


def test_a_back_that_asks_for_an_unknown_value_is_an_error_at_its_line(tmp_path):
    ruleset = variant_of(tmp_path, "card_backs: [{name: Small, when: tiny}]\nplants: {41: {powers: 5}}\n")
    with pytest.raises(gridrules.RulesetError, match=r"(?s)v.yaml:4.*'tiny' is not a value that takes one plant"):
        cut_outs_of(ruleset)


def test_a_figure_that_differs_by_player_count_is_given_for_every_count(tmp_path):
    sheet = as_markdown(rules_sheet(variant_of(tmp_path, "start_money: {2 players: 70}", "recharged/germany")))
    assert re.search(r"\| 2 players +\| 3-6 players +\|.*\n.*\n\| In this game +\| \*\*70\*\* +\| 50 ", sheet)


def scene_with_a_roll(tmp_path, rule, extends):
    code = ["var roll: number = 0", "on game_start:", "    pick n in numbers(1, 6):", "        roll = n", rule]
    lines = "rules:\n  rolled:\n    says: Roll a die.\n    rule: |\n" + "".join(f"      {line}\n" for line in code)
    return ruleset_scene(variant_of(tmp_path, lines, extends), 3)


def test_costs_that_last_are_printed_beside_a_rule_that_changes_in_play(tmp_path):
    scene = scene_with_a_roll(tmp_path, "link_cost = 0 when roll > 0", "examples/river-valley")
    heights = {city.name: city.attributes["height"] for city in scene.game_map.cities}
    uphill = {
        (origin, destination): link.cost + 4
        for link in scene.game_map.links
        for origin, destination in ((link.a, link.b), (link.b, link.a))
        if heights[destination] > heights[origin]
    }
    closed = {ends: None for ends, cost in scene.link_costs.items() if cost is None}
    assert closed and scene.link_costs == uphill | closed and not scene.blank_links


@pytest.mark.parametrize(
    ("rule", "is_blank"),
    [
        ("link_cost = 100 * roll", True),
        ("link_cost = cost + roll", False),
        ("link_cost = link.cost + roll", False),
        ("link_cost = min(cost, 10) + roll", False),
        ("link_cost = 0 when step == 1", False),
    ],
)
def test_a_cost_is_left_blank_only_if_play_always_settles_it(tmp_path, rule, is_blank):
    scene = scene_with_a_roll(tmp_path, rule, "recharged/germany")
    discs = re.findall(r'<g class="cost".*?</g>', board_svg(scene))
    printed = [re.findall(r">(\d+)</text>", disc) for disc in discs]
    assert sorted(printed) == sorted([] if is_blank else [str(link.cost)] for link in scene.game_map.links)


def test_the_ink_saving_look_takes_under_a_third_of_the_ink():
    from PIL import Image

    def ink(scene):
        return 255 - np.asarray(Image.open(io.BytesIO(board_png(picture(scene).sized, 2e5))).convert("L")).mean()

    scene = ruleset_scene(gridrules.load("recharged/germany"), 4)
    assert ink(replace(scene, look=style.INK_SAVING)) < ink(scene) / 3


def test_a_right_to_left_sentence_runs_from_the_right():
    from PIL import Image

    # Hebrew, which our own font has. The heavy Latin word comes early, and so belongs to the right of the dots.
    sentence = "\N{HEBREW LETTER ALEF} WWWWWWWW \N{HEBREW LETTER BET}" + "." * 30
    png = as_png(SizedPicture(120 + 10j, text(sentence, 60 + 5j, 5)), 2)
    ink = 255 - np.asarray(Image.open(io.BytesIO(png)).convert("L"), int)
    assert ink[:, 120:].sum() > 2 * ink[:, :120].sum()

    (page,) = pypdf.PdfReader(io.BytesIO(text_pages([Paragraph(sentence)], 210 + 297j))).pages
    starts = {}
    page.extract_text(visitor_text=lambda words, matrix, *_: starts.update({words.strip(): matrix[4] / MM}))
    assert min(start for words, start in starts.items() if words) > 105


def test_each_line_of_a_right_to_left_text_keeps_its_direction():
    assert all(map(is_right_to_left, wrapped("שחקן Essen Kassel משלם", 5, 20)))


@pytest.mark.slow
@pytest.mark.parametrize("board", ["germany", "italy", "usa", "quebec"])
def test_a_standard_board_takes_at_most_12_sheets_and_has_its_market_on_one_line(board):
    scene = ruleset_scene(gridrules.load(f"recharged/{board}"))
    sheets, _ = printed_size(scene, "a4")
    assert sheets <= 12
    assert board_svg(scene).count(">uranium<") == 1


def test_counters_get_tokens_and_their_prices_a_track(tmp_path):
    lines = "counters:\n  permit: {says: A permit., prices: {2-4: 2}}\n  point: {says: A point.}\n"
    ruleset = variant_of(tmp_path, lines)
    cut_outs = counts_of(ruleset)
    assert (cut_outs["Permits"], cut_outs["Points (use coins if they run out)"]) == (6, 36)
    (track,) = ruleset_scene(ruleset, 3).counter_tracks
    assert [(space.price, space.capacity) for space in track.spaces] == [(2, 2), (3, 2), (4, 2)]


def test_what_play_settles_gets_a_line_to_write_on_and_an_open_card_has_no_back():
    shares = cut_outs_of(gridrules.load("examples/shares"))["Cards that need no back"].pieces
    assert len(shares) == 18 and all(">Company:<" in share for share in shares)


def test_a_number_that_each_player_keeps_gets_a_tally_card(tmp_path):
    lines = "rules:\n  debts: {says: Players may owe., rule: 'var player.debt: number = 0'}\n"
    cut_outs = counts_of(variant_of(tmp_path, lines))
    assert cut_outs["Tally cards, on which each player keeps count with coins"] == 3


def test_a_name_that_the_author_gave_is_printed_as_written(tmp_path):
    lines = "owners: {rival: {name: E-Werk}}\npiles: {spare: {name: CO2}}\ncards: {back: {name: Buy-back, says: Sell.}}"
    ruleset = variant_of(tmp_path, lines)
    pieces = "".join(piece for group in cut_outs_of(ruleset).values() for piece in group.pieces)
    sheet = as_markdown(rules_sheet(ruleset, 3)).replace("\\", "")
    for name in ("E-Werk", "CO2", "Buy-back"):
        assert f">{name}<" in pieces and f"**{name}.**" in sheet


def test_the_kit_says_so_if_it_holds_fewer_tokens_than_the_game_needs(tmp_path):
    cut_outs = counts_of(variant_of(tmp_path, "counters: {point: {says: A point., tokens: 250}}"))
    assert cut_outs["Points (use coins for the other 50)"] == 200


@pytest.mark.parametrize("copies", ["0", "many"])
def test_copies_that_cannot_be_counted_are_an_error_at_their_line(tmp_path, copies):
    with pytest.raises(gridrules.RulesetError, match=r"(?s)v.yaml:4.*`copies` of 'permit' must be a whole number"):
        counts_of(variant_of(tmp_path, f"cards: {{permit: {{says: A permit., copies: {copies}}}}}"))
