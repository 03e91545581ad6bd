"""Every block reaches the reader of each writer, and its text stays text."""

import sys
from typing import get_args

import pytest

from gridrules.documents.blocks import (
    Banner,
    Block,
    Bullets,
    Cards,
    Chart,
    Details,
    Gallery,
    Heading,
    Legend,
    Note,
    Paragraph,
    ReportSection,
    Stacked,
    Table,
    Verbatim,
)
from gridrules.documents.html_writer import report_html
from gridrules.documents.markdown_writer import as_markdown
from gridrules.documents.terminal_writer import print_blocks

ODD = "<script>word\x1b[31m"
TABLE = Table(["name"], [[Stacked.of([(ODD, "(1-2)")])]])
CHART = Chart("<svg></svg>", ODD, "###")
ONE_OF_EACH = [
    Heading(ODD),
    Paragraph(ODD),
    Note(ODD),
    Verbatim(ODD),
    Bullets([[ODD]]),
    TABLE,
    Cards([TABLE]),
    CHART,
    Gallery([CHART], "small"),
    Legend(["one"], ODD),
    Banner("Title", [ODD], "Notice"),
    Details("More", [Paragraph(ODD)]),
    ReportSection("Heading", [Paragraph(ODD)]),
]


@pytest.mark.parametrize("kind", get_args(Block), ids=lambda kind: kind.__name__)
def test_each_writer_shows_each_block_as_text(kind, capsys):
    (block,) = (block for block in ONE_OF_EACH if type(block) is kind)
    print_blocks([block])
    page = report_html([block])
    for written in (capsys.readouterr().out, page, as_markdown([block])):
        assert "word" in written and "\x1b" not in written
    assert "<script" not in page


def test_a_chart_that_has_no_text_is_only_on_the_page(capsys):
    chart = Chart("<svg></svg>", "Wins")
    print_blocks([chart])
    assert (capsys.readouterr().out, as_markdown([chart]).strip()) == ("", "")
    assert "<svg></svg>" in report_html([chart])


def test_sentences_are_wrapped_on_a_screen_but_not_in_a_file_and_commands_never(capsys, monkeypatch):
    words = "one two three four five six seven"
    blocks = [ReportSection("Found", [Bullets([[words]])], style="summary"), Verbatim(words)]
    monkeypatch.setenv("COLUMNS", "25")
    print_blocks(blocks)
    assert capsys.readouterr().out == f"Found:\n  - {words}\n\n{words}\n"
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    print_blocks(blocks)
    assert capsys.readouterr().out.endswith(f"  - one two three four\n    five six seven\n\n{words}\n")
