"""From a rule's syntax tree to its sentences."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from gridrules.language.syntax import Node, Rule, figure_spans, parse, parse_expression
from gridrules.sentences.clauses import Clause, Opening, assemble, leaf, whole_rule
from gridrules.sentences.entry_phrases import INHERITED
from gridrules.sentences.patterns import match, normalised, patterns
from gridrules.sentences.phrasebook import Phrasebook
from gridrules.sentences.phrases import LOCAL, LOST, NUMBER_TYPED, RULE, THING, WORD, WORDS, Blank, Phrase
from gridrules.source.diagnostics import RulesetError

# What fills a blank: a piece of syntax, or plain text.
_Source = Node | str


def read_rule(book: Phrasebook, rule: Rule) -> Clause:
    """The rule's sentences. What no phrase matches, as in a rule with a mistake, is `LOST`."""
    sentences: list[_Source] = [normalised(node) for node in parse(rule)]
    return assemble(RULE, whole_rule(book), {"sentences": sentences}, _SentenceReader(rule).read)


def read_expression(text: str, place: Opening) -> Clause:
    rule = Rule("", "", text)
    return _SentenceReader(rule).read(normalised(parse_expression(rule)), place)


class _SentenceReader:
    def __init__(self, rule: Rule) -> None:
        self._rule = rule
        # Several phrases may be tried on one node, and each would read all that is inside it again.
        self._read: dict[tuple[Any, ...], Clause] = {}

    def read(self, source: _Source, place: Opening) -> Clause:
        if isinstance(source, str):
            return leaf(WORDS if place.blank.kind == "text" else WORD, source, place)
        needs = (place.blank.kind, place.blank.settable, place.wanted, place.takes_none)
        key = (source.kind, source.start, source.end, needs, *place.scope.names.items())
        if key not in self._read:
            self._read[key] = self._best(source, place)
        return self._read[key]

    def _best(self, node: Node, place: Opening) -> Clause:
        """The first reading in which all fits; failing that, the one with the fewest misfits."""
        doubtful = []
        for clause in self._readings(node, place):
            if not clause.misfits:
                return clause
            doubtful.append(clause)
        return min(doubtful, key=lambda clause: clause.misfits, default=leaf(LOST, "", place))

    def _readings(self, node: Node, place: Opening) -> Iterator[Clause]:
        role, book = place.blank.role, place.scope.book
        if role in ("event", "move"):
            named = (phrase for phrase in book.phrases.values() if (phrase.role, phrase.code) == (role, node.text))
            yield from (assemble(phrase, place, {}, self.read) for phrase in named)
        elif node.kind == "number":
            yield leaf(NUMBER_TYPED, node.word, place)
        elif node.kind == "text":
            yield leaf(THING, node.unquoted, place)
        elif node.kind == INHERITED:
            yield leaf(LOCAL, INHERITED, place)
        elif node.kind == "name" and node.word in place.scope.names:
            yield leaf(LOCAL, node.word, place)
        else:
            yield from self._without_fallback(node, place)
            for phrase in book.starting_with(role, node.kind):
                if (sources := self._sources(phrase, node)) is not None:
                    yield assemble(phrase, place, sources, self.read)

    def _without_fallback(self, node: Node, place: Opening) -> Iterator[Clause]:
        """`x otherwise 0` as plain `x`, where writing `x` would add that again."""
        if node.kind == "otherwise":
            thing, instead = node.children
            clause = self.read(thing, place)
            if clause.fallback == self._rule.text_of(instead):
                yield clause

    def _sources(self, phrase: Phrase, node: Node) -> dict[str, list[_Source]] | None:
        """What fills each of the phrase's blanks, if the node has its form."""
        for tree, words, _ in patterns(phrase):
            found: dict[str, Node] = {}
            if not match(tree, node, found):
                continue
            sources: dict[str, list[_Source]] = {name: [word] for name, word in words.items()}
            for blank in phrase.blanks:
                if blank.name in found:
                    sources[blank.name] = self._split(blank, found[blank.name])
                if blank.implied and not _is_written(sources[blank.name].pop(0), blank.implied):
                    return None
            return sources
        return None

    def _split(self, blank: Blank, node: Node) -> list[_Source]:
        match blank.kind:
            case "tests" if node.kind == "and":
                left, right = node.children
                return [*self._split(blank, left), right]
            case "value" | "tests" | "effect":
                return [node]
            case "text":
                return [node.unquoted] if blank.plain else list(self._words_and_figures(node))
            case "type":
                return [" ".join(self._rule.text_of(node).split())]
            case "name" | "item" | "word":
                return [node.text.removeprefix(".")]
        return list(node.children)

    def _words_and_figures(self, text: Node) -> Iterator[_Source]:
        done = text.start + 1
        for start, end in figure_spans(self._rule, text):
            with suppress(RulesetError):  # braces round anything else are words
                figure = normalised(parse_expression(self._rule, start, end))
                yield from filter(None, [self._rule.text[done : start - 1], figure])
                done = end + 1
        yield from filter(None, [self._rule.text[done : text.end - 1]])


def _is_written(source: _Source, code: str) -> bool:
    return isinstance(source, Node) and source.meaning == parse_expression(Rule("", "", code)).meaning
