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
