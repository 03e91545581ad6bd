import os
from pathlib import Path

from lark.common import ParserConf
from lark.parsers.lalr_parser import LALR_Parser

from gridrules.language import syntax


def test_the_grammar_has_no_conflict():
    rules = syntax._parser().rules
    assert LALR_Parser(ParserConf(rules, {}, ["start"]), strict=True).parser


def test_the_grammar_fits_on_two_screens():
    assert len(syntax.grammar_text().splitlines()) <= 100


def test_a_name_that_starts_with_a_keyword_stays_whole():
    (override,) = syntax.parse(syntax.Rule("test", "", "x = order + index + notes"))
    assert override.children[1].children[2].children[0].text == "notes"


def test_the_parser_is_cached_only_in_a_private_folder_and_survives_a_broken_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    Path(syntax._cache_file()).write_bytes(b"broken")
    built, cached = (syntax._parser.__wrapped__().parse("on x:\n  y = 1\n", "start") for _ in range(2))
    assert built == cached
    assert Path(syntax._cache_file()).stat().st_size > 1000
    (tmp_path / "gridrules").chmod(0o777)
    assert os.name == "nt" or syntax._cache_file() is False
