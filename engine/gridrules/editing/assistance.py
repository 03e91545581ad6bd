"""Help at a cursor: the words that could stand there, and what the name there means."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress

from gridrules.editing.analysis import Analysis
from gridrules.editing.index import Symbol
from gridrules.editing.vocabulary import Word, vocabulary, word_for
from gridrules.language.rule_facts import facts
from gridrules.language.syntax import Rule, keywords
from gridrules.ruleset.program import Program
from gridrules.ruleset.sections import names_at
from gridrules.sentences.english import read_back
from gridrules.source.diagnostics import RulesetError
from gridrules.source.located import Location, text_origin
from gridrules.source.wording import capitalised, with_article
from gridrules.source.yaml_reader import parse_yaml_documents

_RULE_TEXTS = ("rules/*/rule", "sections/*/rules/*/rule")
_BEING_TYPED = re.compile(r"""(?:(?P<owner>\w*)\.)?(?P<word>\w*)$""")
_OPEN_QUOTE = re.compile(r"""^(?:[^"]*"[^"]*")*[^"]*(?P<word>"[^"]*)$""")


def completions_at(program: Program, lines: list[str], line: int, column: int) -> tuple[int, list[Word]]:
    """Where the word at the cursor starts, and the words that can stand there. Outside a rule there are none."""
    rule = _rule_being_written(lines, line, column)
    if rule is None:
        return column, []
    start = rule.origin.column if line == rule.origin.line else 1
    before, words = lines[line - 1][start - 1 : column - 1], vocabulary(program)
    if quoted := _OPEN_QUOTE.match(before):
        return column - len(quoted["word"]), [word for word in words if word.word.startswith('"')]
    typed = _BEING_TYPED.search(before[-200:])
    assert typed
    if typed["owner"] is None:
        words = [*_parameters(program, rule), *(word for word in words if not word.dotted)]
        words += [Word(keyword, "keyword", keyword, "") for keyword in sorted(keywords())]
    else:
        dotted = [word for word in words if word.dotted]
        words = [word for word in dotted if word.dotted == typed["owner"]] or dotted
    return column - len(typed["word"]), list({(word.word, word.dotted): word for word in words}.values())


def _rule_being_written(lines: list[str], line: int, column: int) -> Rule | None:
    """A letter is put at the cursor, so that a blank line at the end of a rule counts as part of it."""
    if not 0 < line <= len(lines):
        return None
    written = lines[line - 1]
    text = "\n".join([*lines[: line - 1], f"{written[: column - 1]}x{written[column - 1 :]}", *lines[line:]])
    with suppress(RulesetError):
        for data in parse_yaml_documents(text, "<unsaved>"):
            for way in _RULE_TEXTS:
                for rule_text, where in names_at(data, way.split("/"), data.where):
                    rule = Rule(
                        "", "", str(rule_text), text_origin(rule_text, where) if isinstance(rule_text, str) else where
                    )
                    if rule.holds(Location("", line, column)):
                        return rule
    return None


def _parameters(program: Program, rule: Rule) -> Iterator[Word]:
    """What the events, values and moves that the rule names are told."""
    names = facts(rule).names
    for entry in program.compiled.entries:
        if entry.name in names and entry.kind in ("event", "value", "guard"):
            for name, kind in entry.parameters:
                yield Word(name, "parameter", f"{name}: {kind}", f"What `{entry.name}` is told.")
            if implied := entry.implied:
                yield Word(implied.name, "parameter", f"{implied.name}: {implied.result}", implied.doc)


def explanation_at(analysis: Analysis, line: int, column: int) -> list[str]:
    """Paragraphs on the name at the cursor, and on the rule that holds it."""
    paragraphs = []
    mention = analysis.mention_at(line, column)
    if mention and mention.entry:
        word = word_for(mention.entry)
        paragraphs += [word.signature, word.doc]
    elif mention and mention.symbol.kind != "rule":
        paragraphs.append(f"{mention.symbol.name}: {capitalised(with_article(mention.symbol.kind))}.")
    if program := analysis.program:
        for rule in program.merged.rules:
            is_named = mention is not None and mention.symbol == Symbol("rule", rule.name)
            if is_named or (rule.holds(Location("", line, column)) and analysis.is_here(rule.origin)):
                paragraphs += [f"{rule.name}: {rule.says}", read_back(program, rule)]
    return [paragraph for paragraph in paragraphs if paragraph]
