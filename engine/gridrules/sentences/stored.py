"""Between sentences and what a ruleset stores: a rule's text, and the entries of `actions` that go with it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from gridrules.language.syntax import Rule, parse
from gridrules.sentences.building import gaps
from gridrules.sentences.clauses import Clause, checked, place_part
from gridrules.sentences.patterns import normalised
from gridrules.sentences.phrasebook import Phrasebook
from gridrules.sentences.phrases import LOCAL, RULE, WORD, Part
from gridrules.sentences.reading import read_expression, read_rule
from gridrules.sentences.writing import code, rule_text
from gridrules.source.diagnostics import RulesetError

Actions = Mapping[str, Mapping[str, Any]]

_TEXT_OR_COMMENT = re.compile(r"""\"[^"\n]*"|'[^'\n]*'|(?P<comment>#)""")
_PLAYER = Part(LOCAL.id, "player")


def as_sentences(book: Phrasebook, text: str, actions: Actions | None = None) -> Part | None:
    """The rule's sentences, unless writing them out again would lose or change anything.

    A handler of one of the `actions` opens together with that action, where one sentence can hold both.
    """
    if any(found["comment"] for found in _TEXT_OR_COMMENT.finditer(text)):
        return None
    with suppress(RulesetError):
        plain = read_rule(book, Rule("", "", text))
        for rule in (Part(RULE.id, blanks={"sentences": _with_actions(plain, actions or {})}), plain.part):
            clause = checked(book, rule)
            if not any(gaps(clause)) and means_the_same(rule_text(clause), text):
                return clause.part
    return None


def means_the_same(one: str, other: str) -> bool:
    """Whether two rule texts differ in nothing but layout and comments."""
    first, second = ([normalised(node).meaning for node in parse(Rule("", "", text))] for text in (one, other))
    return first == second


def actions_in(rule: Clause) -> dict[str, dict[str, Any]]:
    """The entries of `actions` that the sentences describe, without their `says`."""
    actions = {}
    for action in (sentence for sentence in rule.fillings["sentences"] if sentence.phrase.id == "action"):
        during = list(dict.fromkeys(phase.text for phase in action.fillings["during"]))
        takes = {choice.word("item"): code(choice) for choice in action.fillings["choices"]}
        entry = {"during": during, "limit": action.word("limit"), "takes": takes}
        actions[action.word("name")] = {key: value for key, value in entry.items() if value}
    return actions


def _with_actions(rule: Clause, actions: Actions) -> list[Part]:
    """The sentences, with each action's handler and the guards just before it joined into one."""
    sentences: list[Part] = []
    for sentence in rule.fillings["sentences"]:
        events = [event.phrase.code for event in sentence.fillings.get("events", ())]
        if len(events) != 1 or events[0] not in actions or sentence.fillings["tests"]:
            sentences.append(sentence.part)
            continue
        (name,) = events
        blanks = dict(_action_blanks(sentence, name, actions[name]))
        charge, *others = blanks["then"]
        price = charge.blanks.get("amount", []) if others and charge.phrase.startswith("procedure charge(") else []
        if sentences and (tests := _guard_tests(sentences[-1], name)) and tests != _cannot_pay(price):
            blanks["unless"] = tests
            sentences.pop()
        if price and sentences and _guard_tests(sentences[-1], name) == _cannot_pay(price):
            blanks |= {"price": price, "then": others}
            sentences.pop()
        sentences.append(Part("action", blanks=blanks))
    return sentences


def _guard_tests(sentence: Part, action: str) -> list[Part]:
    moves = sentence.blanks.get("moves", ())
    is_its_guard = len(moves) == 1 and moves[0].phrase.startswith(f"guard {action}(")
    return sentence.blanks.get("tests", []) if is_its_guard else []


def _cannot_pay(price: list[Part]) -> list[Part]:
    money = Part("attribute money(player)", blanks={"player": [_PLAYER]})
    return [Part("compare", blanks={"left": [money], "compared": [Part(WORD.id, "<")], "right": price})]


def _action_blanks(handler: Clause, name: str, action: Mapping[str, Any]) -> Iterator[tuple[str, list[Part]]]:
    yield "name", [Part(WORD.id, name)]
    yield "during", [Part(WORD.id, phase) for phase in action.get("during", ())]
    yield "limit", [Part(WORD.id, action["limit"])] if "limit" in action else []
    yield "then", handler.part.blanks["then"]
    choices: list[Part] = []
    for item, options in action.get("takes", {}).items():
        so_far = place_part(Part("action", blanks={"choices": [*choices, Part("choice")]}), handler.place)
        place = so_far.fillings["choices"][-1].openings["items"]
        items = read_expression(options["from"] if isinstance(options, Mapping) else options, place)
        choices.append(Part("choice", blanks={"items": [items.part], "item": [Part(WORD.id, item)]}))
    yield "choices", choices
