"""From sentences to plain English."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress

from gridrules.language.syntax import Rule
from gridrules.language.types import BOOL, NUMBER, Type
from gridrules.ruleset.program import Program
from gridrules.sentences.clauses import Clause, Opening
from gridrules.sentences.patterns import binding_needed, tree_of
from gridrules.sentences.phrasebook import phrasebook, type_words, written_type
from gridrules.sentences.phrases import (
    FILLINGS,
    LEAVES,
    LOCAL,
    LOST,
    NUMBER_TYPED,
    THING,
    TYPE_VARIABLES,
    WORD,
    WORDS,
    Blank,
    Phrase,
    filled,
    vocabulary,
)
from gridrules.sentences.reading import read_rule
from gridrules.sentences.writing import binding_of
from gridrules.source.diagnostics import RulesetError
from gridrules.source.wording import capitalised, in_words, spoken

_COUNTED = "of |cities|more|less"
_NOTHING = {"0": "0", "[]": "nothing", "false": "no"}


def read_back(program: Program, rule: Rule) -> str:
    """What a rule of the program does, in plain English, with a line for each sentence.

    It is empty for a rule that does not parse, or that names something which the program lacks.
    """
    with suppress(RulesetError):
        sentences = read_rule(phrasebook(program, rule.level), rule)
        if not any(clause.phrase is LOST for clause in sentences.walk()):
            return rule_words(sentences)
    return ""


def rule_words(rule: Clause) -> str:
    return "\n".join(map(_sentence, rule.fillings["sentences"]))


def _sentence(sentence: Clause) -> str:
    notes = dict.fromkeys(clause.phrase.note for clause in sentence.walk() if clause.phrase.note)
    return " ".join([capitalised(words(sentence).rstrip(",")) + ".", *notes])


def words(clause: Clause) -> str:
    """A clause in English. An empty blank reads as what it asks for, in square brackets."""
    if clause.phrase in LEAVES:
        return leaf_words(clause)
    blanks = {blank.name: blank for blank in clause.phrase.blanks}
    present = [name for name, fillings in clause.fillings.items() if fillings]
    return filled(clause.phrase.words, present, lambda name: _filling(clause, blanks[name])) + fallback_words(clause)


def fallback_words(clause: Clause) -> str:
    """Where the phrase itself can come out as none, what is then used."""
    own = clause.phrase.type if clause.phrase is not LOCAL else clause.type
    return f" (or {_NOTHING[clause.fallback]}, if there is none)" if clause.fallback and own and own.optional else ""


def leaf_words(clause: Clause) -> str:
    blank, scope, kind = clause.place.blank, clause.place.scope, clause.type
    if clause.phrase is LOCAL:
        known = scope.names.get(clause.text)
        return (known.words if known else f"the {spoken(clause.text)}") + fallback_words(clause)
    if clause.phrase is NUMBER_TYPED and kind and kind.name in scope.book.things:
        return f"{kind.name} {clause.text}"
    if clause.phrase is THING and kind and kind.name in vocabulary()["things"]:
        return str(vocabulary()["things"][kind.name].format(spoken(clause.text)))
    if clause.phrase is WORD and blank.kind == "type":
        return type_words(written_type(clause.text))
    if clause.phrase is WORD:
        return scope.book.choices(blank).get(clause.text, spoken(clause.text))
    return clause.phrase.words or clause.text


def prompt(opening: Opening) -> str:
    """What an empty blank asks for."""
    blank, wanted = opening.blank, opening.wanted
    if asked := blank.prompt or FILLINGS[blank.kind].prompt:
        return asked
    if wanted is None or wanted.name in TYPE_VARIABLES:
        return "a list" if wanted and wanted.is_list else "something"
    return "a condition" if (wanted.name, wanted.is_list) == ("bool", False) else type_words(wanted)


def _filling(clause: Clause, blank: Blank) -> str:
    fillings = clause.fillings[blank.name]
    if not fillings:
        return f"[{prompt(clause.openings[blank.name])}]"
    if blank.kind == "text":
        return "“" + "".join(p.text if p.phrase is WORDS else f"[{words(p)}]" for p in fillings) + "”"
    if blank.kind == "effects":
        is_followed = bool(clause.fillings.get("otherwise")) and blank.name != "otherwise"
        return _effects(fillings, is_followed)
    said = [lead_in(clause, inner) + words(inner) for inner in fillings]
    said = [f"({text})" if needs_brackets(clause, inner) else text for text, inner in zip(said, fillings, strict=True)]
    if blank.kind == "events":  # in a plain list, the second would read as what then happens
        return " or when ".join(said)
    return " and ".join(said) if blank.kind == "tests" else in_words(said, joiner=blank.joiner)


def lead_in(outer: Clause, inner: Clause) -> str:
    """The words that a filling needs before it: `2 of that fuel`, and `the plants in the deck` for a pile as a list."""
    blank, book, wanted = inner.place.blank, inner.place.scope.book, inner.place.wanted
    if wanted and wanted.is_list and inner.type in book.conversions:
        lead, _, _ = book.conversions[inner.type].phrase.partition("{")
        return lead
    is_counted = any(f"{{{count.name}}} {{{blank.name}}}" in outer.phrase.words for count in _counts(outer.phrase))
    return "of " if is_counted and not (_is_name(inner) or _names_a_kind(outer, blank)) else ""


def _is_name(clause: Clause) -> bool:
    return bool(clause.phrase.entry and clause.phrase.entry.kind == "name")


def _names_a_kind(outer: Clause, blank: Blank) -> bool:
    """Whether the blank stands before the name of its type, as in `one worker counter`."""
    return bool(blank.type and f"{{{blank.name}}} {blank.type.name}" in outer.phrase.words)


def _counts(phrase: Phrase) -> list[Blank]:
    """The blanks that say how many, and so stand before what they count."""
    values = "|".join(rf"\{{{blank.name}\}}" for blank in phrase.blanks if blank.kind == "value")
    numbers = (blank for blank in phrase.blanks if blank.type == NUMBER)
    return [blank for blank in numbers if re.search(rf"\{{{blank.name}\}} ({values}|{_COUNTED})", phrase.words)]


def needs_brackets(outer: Clause, inner: Clause) -> bool:
    """Whether the reader could not otherwise tell where the inner clause ends."""
    if inner.place.blank in _counts(outer.phrase):
        return inner.phrase is not NUMBER_TYPED
    if _names_a_kind(outer, inner.place.blank):
        return not _is_name(inner)
    if inner.phrase in LEAVES or inner.phrase.role != "value" or not inner.phrase.blanks:
        return False
    kind, blank = tree_of(inner.phrase).kind, inner.place.blank
    is_open_ended = any(blank.kind in ("tests", "keys") for blank in inner.phrase.blanks) or kind == "otherwise"
    if blank.kind == "tests":
        tests = outer.fillings[blank.name]
        if kind == "or":
            return len(tests) > 1
        return (is_open_ended or _could_take_in(inner, BOOL)) and inner is not tests[-1]
    if outer.phrase.role != "value":
        return kind in ("choice", "otherwise") and not _ends_with(outer, blank)
    if kind == "or":
        return inner.phrase is not outer.phrase
    if outer.phrase.words.startswith(f"{{{blank.name}}}") and _could_take_in(inner, outer.type):
        return True
    is_sum = kind == "arithmetic"
    return is_open_ended or (is_sum and (bool(outer.phrase.entry) or _binds_loosely(outer, inner)))


def _ends_with(clause: Clause, blank: Blank) -> bool:
    present = [name for name, fillings in clause.fillings.items() if fillings]
    return filled(clause.phrase.words, present, lambda name: f"{{{name}}}").endswith(f"{{{blank.name}}}")


def _could_take_in(clause: Clause, kind: Type | None) -> bool:
    """Whether its last blank could hold something of this type, and so seem to run on: `half of 3` before `plus 1`."""
    if kind is None or clause.phrase.words.startswith("{"):
        return False
    last = (clause.openings[blank.name].wanted for blank in clause.phrase.blanks if _ends_with(clause, blank))
    return any(wanted and wanted.definite == kind.definite for wanted in last)


def _binds_loosely(outer: Clause, inner: Clause) -> bool:
    return binding_of(inner) < binding_needed(outer.phrase, inner.place.blank.name)


def _effects(effects: Sequence[Clause], is_followed: bool) -> str:
    """An effect with others under it goes in brackets, unless nothing follows."""
    said = []
    for effect in effects:
        has_block = any(blank.kind == "effects" for blank in effect.phrase.blanks)
        is_last = effect is effects[-1] and not is_followed
        said.append(f"({words(effect)})" if has_block and not is_last else words(effect))
    return ", and ".join(filter(None, [", ".join(said[:-1]), said[-1]]))
