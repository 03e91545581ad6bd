import runpy
from pathlib import Path

import pytest

from gridrules.ruleset.layers import Layer, built_in_names

DOCS = Path(__file__).parents[2] / "docs"
GENERATOR = runpy.run_path(str(DOCS / "generate.py"))


@pytest.mark.parametrize("name", GENERATOR["PAGES"])
def test_a_generated_page_is_up_to_date(name):
    current = (DOCS / name).read_text(encoding="utf-8") == GENERATOR["PAGES"][name]()
    assert current, f"docs/{name} is stale; run: python docs/generate.py"


def test_the_boards_page_has_a_row_for_every_board_module_and_example():
    page = (DOCS / "boards.md").read_text(encoding="utf-8")
    assert len(built_in_names("boards")) == 24
    for group in ("boards", "modules", "examples"):
        assert all(f"\n| `{name}` |" in page for name in built_in_names(group))


def test_lines_of_data_leave_out_comments_blank_lines_and_waivers(tmp_path):
    path = tmp_path / "ruleset.yaml"
    path.write_text("format: 1\n\n# Why.\nwaive:\n  a: one\n\n  b: >\n    two\nrules:\n  # Why.\n  c: three\n")
    assert GENERATOR["lines_of_data"](Layer("x", "", path, path, None)) == 3
