"""Between sentences and what a ruleset stores: a rule's text, and the entries of `actions` that go with it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from gridrules.language.syntax import Rule, parse
from gridrules.sentences.building import gaps
from gridrules.sentences.clauses import Clause, checked, place_fragment
from gridrules.sentences.patterns import normalised
from gridrules.sentences.phrasebook import Phrasebook
from gridrules.sentences.phrases import LOCAL, RULE, WORD, Fragment
from gridrules.sentences.reading import read_expression, read_rule
from gridrules.sentences.writing import code, rule_text
from gridrules.source.diagnostics import RulesetError

Actions = dict[str, dict[str, Any]]

_TEXT_OR_COMMENT = re.compile(r"""\"[^"\n]*"|'[^'\n]*'|(?P<comment>#)""")
_DESCRIBED = ("during", "limit", "takes")
_PLAYER = Fragment(LOCAL.id, "player")


def as_sentences(book: Phrasebook, text: str, actions: Actions | None = None) -> Fragment | None:
    """The rule's sentences, unless writing them out again would lose or change anything.

    A handler of one of the `actions` opens together with that action, where one sentence can hold both.
    """
    if any(found["comment"] for found in _TEXT_OR_COMMENT.finditer(text)):
        return None
    with suppress(RulesetError):
        plain = read_rule(book, Rule("", "", text))
        for rule in (Fragment(RULE.id, blanks={"sentences": _with_actions(plain, actions or {})}), plain.fragment):
            clause = checked(book, rule)
            if not any(gaps(clause)) and means_the_same(rule_text(clause), text):
                return clause.fragment
    return None


def means_the_same(one: str, other: str) -> bool:
    """Whether two rule texts differ in nothing but layout and comments."""
    first, second = ([normalised(node).meaning for node in parse(Rule("", "", text))] for text in (one, other))
    return first == second


def actions_in(rule: Clause) -> Actions:
    """The entries of `actions` that the sentences describe, without their `says`."""
    actions = {}
    for action in (sentence for sentence in rule.fillings["sentences"] if sentence.phrase.id == "action"):
        during = list(dict.fromkeys(phase.text for phase in action.fillings["during"]))
        takes = {choice.word("item"): code(choice) for choice in action.fillings["choices"]}
        entry = {"during": during, "limit": action.word("limit"), "takes": takes}
        actions[action.word("name")] = {key: value for key, value in entry.items() if value}
    return actions


def updated_action(stored: Mapping[str, Any], described: Mapping[str, Any]) -> dict[str, Any]:
    """A stored action as sentences now describe it. It keeps what they do not hold, such as a question's words."""
    takes = {}
    for name, options in described.get("takes", {}).items():
        old = stored.get("takes", {}).get(name, options)
        written = _options(old) if means_the_same(f"x = {_options(old)}", f"x = {options}") else options
        takes[name] = {**old, "from": written} if isinstance(old, Mapping) else written
    kept = {key: value for key, value in stored.items() if key in described or key not in _DESCRIBED}
    return {**kept, **described, **({"takes": takes} if takes else {})}


def _options(choice: str | Mapping[str, Any]) -> str:
    return str(choice["from"] if isinstance(choice, Mapping) else choice)


def _with_actions(rule: Clause, actions: Actions) -> list[Fragment]:
    """The sentences, with each action's handler and the guards just before it joined into one."""
    sentences: list[Fragment] = []
    for sentence in rule.fillings["sentences"]:
        events = [event.phrase.code for event in sentence.fillings.get("events", ())]
        if len(events) != 1 or events[0] not in actions or sentence.fillings["tests"]:
            sentences.append(sentence.fragment)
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
        sentences.append(Fragment("action", blanks=blanks))
    return sentences


def _guard_tests(sentence: Fragment, action: str) -> list[Fragment]:
    moves = sentence.blanks.get("moves", ())
    is_its_guard = len(moves) == 1 and moves[0].phrase.startswith(f"guard {action}(")
    return sentence.blanks.get("tests", []) if is_its_guard else []


def _cannot_pay(price: list[Fragment]) -> list[Fragment]:
    money = Fragment("attribute money(player)", blanks={"player": [_PLAYER]})
    return [Fragment("compare", blanks={"left": [money], "compared": [Fragment(WORD.id, "<")], "right": price})]


def _action_blanks(handler: Clause, name: str, action: Mapping[str, Any]) -> Iterator[tuple[str, list[Fragment]]]:
    yield "name", [Fragment(WORD.id, name)]
    yield "during", [Fragment(WORD.id, phase) for phase in action.get("during", ())]
    yield "limit", [Fragment(WORD.id, action["limit"])] if "limit" in action else []
    yield "then", handler.fragment.blanks["then"]
    choices: list[Fragment] = []
    for item, options in action.get("takes", {}).items():
        so_far = place_fragment(Fragment("action", blanks={"choices": [*choices, Fragment("choice")]}), handler.place)
        place = so_far.fillings["choices"][-1].openings["items"]
        items = read_expression(_options(options), place)
        choices.append(Fragment("choice", blanks={"items": [items.fragment], "item": [Fragment(WORD.id, item)]}))
    yield "choices", choices
