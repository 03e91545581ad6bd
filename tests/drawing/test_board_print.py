import io
import re
import sys

import pytest
from conformance.authoring import run

from gridrules.drawing import Scene, SceneSlot, board_bytes, board_svg
from gridrules.maps.game_map import City, GameMap, Link
from gridrules.source.diagnostics import RulesetError

NAMES = ["Łódź", "Plzeň", "Győr", "Žilina", "Brno", "Wien"]
TOWNS = tuple(City(name, x=n, y=n * n % 5) for n, name in enumerate(NAMES))
MAP = GameMap("Accents", (), TOWNS, tuple(Link(NAMES[n], NAMES[n + 1], 5) for n in range(5)))
SCENE = Scene("Accents", MAP, {name: [SceneSlot(10), SceneSlot(15, 2)] for name in NAMES})
MM = 72 / 25.4


def size():
    return [float(figure) for figure in re.search(r'viewBox="0 0 (\S+) (\S+)"', board_svg(SCENE)).groups()]


@pytest.fixture
def pypdf():
    pytest.importorskip("typst", reason="needs the print extra")
    return pytest.importorskip("pypdf", reason="needs the print extra")


def test_a_poster_is_one_page_at_real_size_with_its_accents(pypdf):
    (page,) = pypdf.PdfReader(io.BytesIO(board_bytes(SCENE, ".pdf"))).pages
    assert [page.mediabox.width / MM, page.mediabox.height / MM] == pytest.approx(size(), abs=0.1)
    assert all(name in page.extract_text() for name in NAMES)


@pytest.mark.parametrize(("paper", "sheet"), [("A4", [210, 297]), ("a3", [297, 420]), ("letter", [215.9, 279.4])])
def test_tiles_overlap_and_cover_the_board_at_nearly_real_size(pypdf, paper, sheet):
    pages = pypdf.PdfReader(io.BytesIO(board_bytes(SCENE, ".pdf", paper))).pages
    wide, tall = pages[0].mediabox.width / MM, pages[0].mediabox.height / MM
    assert sorted([wide, tall]) == pytest.approx(sheet, abs=0.1)
    rows, columns = map(int, re.search(r"Row 1 of (\d+), column 1 of (\d+)", pages[0].extract_text()).groups())
    assert len(pages) == rows * columns
    for number, page in enumerate(pages):
        row, column = divmod(number, columns)
        scale, *_, right, up = next(args for args, operator in page.get_contents().operations if operator == b"cm")
        assert 0.95 <= scale <= 1
        # Each sheet has an equal part in its middle, and repeats 4 mm of the one before.
        across, down = (size()[0] * scale - 4) / columns, (size()[1] * scale - 4) / rows
        left, top = (wide - across - 4) / 2, (tall - down - 4) / 2
        assert min(left, top) >= 9
        assert right / MM == pytest.approx(left - column * across, abs=0.1)
        assert tall - up / MM - size()[1] * scale == pytest.approx(top - row * down, abs=0.1)
    assert "Łódź" in pages[0].extract_text()


@pytest.mark.usefixtures("pypdf")
def test_a_png_has_four_pixels_to_the_millimetre():
    png = board_bytes(SCENE, ".PNG")
    assert png.startswith(b"\x89PNG")
    assert int.from_bytes(png[16:20]) == pytest.approx(size()[0] * 4, abs=2)


@pytest.mark.parametrize("suffix", [".png", ".pdf"])
def test_without_the_extra_only_svg_works_and_the_error_says_what_to_install(monkeypatch, suffix):
    monkeypatch.setitem(sys.modules, "typst", None)
    assert board_bytes(SCENE, ".svg") == board_svg(SCENE).encode()
    with pytest.raises(RulesetError, match=r"pip install .*\[print\]"):
        board_bytes(SCENE, suffix)


@pytest.mark.parametrize(
    ("suffix", "paper", "hint"),
    [
        (".gif", "poster", ".svg, .png, .pdf"),
        (".pdf", "leter", "did you mean 'letter'"),
        (".png", "a4", "only a PDF"),
    ],
)
def test_an_unknown_format_or_paper_is_refused(suffix, paper, hint):
    with pytest.raises(RulesetError, match=hint):
        board_bytes(SCENE, suffix, paper)


@pytest.mark.parametrize("paper", ["poster", "A3"])
def test_render_says_how_large_the_board_is_and_how_many_sheets_it_takes(pypdf, paper, tmp_path):
    (tmp_path / "map.yaml").write_text("format: 1\ncities: {A: {x: 0, y: 0}, B: {x: 1, y: 1}}\nlinks: [[A, B, 3]]\n")
    output = run("render", tmp_path / "map.yaml", "-o", tmp_path / "a.pdf", "--paper", paper).output
    pages = pypdf.PdfReader(tmp_path / "a.pdf").pages
    wide, tall = (float(side) * 2.54 / 72 for side in pages[0].mediabox[2:])
    assert (f"{wide:.0f} x {tall:.0f} cm" if paper == "poster" else f"cm, on {len(pages)} sheet") in output
