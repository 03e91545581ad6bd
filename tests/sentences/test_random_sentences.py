"""Sentences built at random from what the blanks offer: each compiles, and reads back as itself."""

import random

import pytest
from seed import SEED
from writing import variant

import gridrules
from gridrules.game.inspection import program_for
from gridrules.sentences.building import empty_rule, gaps, spot_at, typed_fragment, typing_at, with_fragment
from gridrules.sentences.clauses import checked, place_fragment
from gridrules.sentences.english import rule_words
from gridrules.sentences.offers import GROUPS, offers
from gridrules.sentences.phrasebook import phrasebook
from gridrules.sentences.stored import actions_in, as_sentences
from gridrules.sentences.writing import rule_text
from gridrules.source.yaml_writer import dump_yaml

TYPED = {"number": ["1", "3", "20"], "words": ['Say "yes" {now}', "It's #1: <b>"], "name": ["my note", "Größe", "x"]}
DEEPEST = 4


def open_places(clause, address=()):
    """Where something may be added, though nothing must."""
    for name, fillings in clause.fillings.items():
        blank = clause.openings[name].blank
        if blank.joiner or (blank.optional and not fillings):
            yield [*address, (name, len(fillings))]
        for position, inner in enumerate(fillings):
            yield from open_places(inner, [*address, (name, position)])


def fill(book, rule, address, chance):
    clause = checked(book, rule)
    assert len(address) < 3 * DEEPEST, f"this has no end: {rule_words(clause)}"
    spot = spot_at(clause, address)
    typing, choices = typing_at(spot.opening), offers(*spot)
    if len(address) > DEEPEST:
        sizes = [len(list(gaps(place_fragment(offer.fragment, spot.opening)))) for offer in choices]
        choices = [offer for offer, size in zip(choices, sizes, strict=True) if size == min(sizes)]
        choices = [offer for offer in choices if offer.fragment.phrase == "list"] or choices
    if typing and (not choices or chance.random() < (0.9 if len(address) > DEEPEST else 0.4)):
        text = chance.choice(TYPED[typing]) + (f" {chance.randrange(10**6)}" if typing == "name" else "")
        return with_fragment(book, rule, address, typed_fragment(clause, address, text))
    assert choices, f"nothing fits at {address} in: {rule_words(clause)}"
    group = chance.choice([group for group in GROUPS if any(offer.group == group for offer in choices)])
    offer = chance.choice([offer for offer in choices if offer.group == group])
    return with_fragment(book, rule, address, offer.fragment, offer.for_each)


def random_rule(book, chance):
    rule, extras = empty_rule(), chance.randrange(5)
    for _ in range(200):
        clause = checked(book, rule)
        if gap := next(gaps(clause), None):
            rule = fill(book, rule, gap.address, chance)
        elif extras:
            rule, extras = fill(book, rule, chance.choice(list(open_places(clause))), chance), extras - 1
        else:
            return rule
    raise AssertionError(f"this cannot be finished: {rule_words(checked(book, rule))}")


def holds_for(folder, extends, seed):
    empty = program_for(variant(folder, extends=extends))
    level = max(part.level for part in empty.merged.parts)
    built = checked(book := phrasebook(empty, level), random_rule(book, random.Random(seed)))
    text, actions = rule_text(built), actions_in(built)
    data = {"rules": {"mine": {"says": " ".join(rule_words(built).split()), "rule": text}}}
    data |= {"actions": {name: {"says": "Mine.", **action} for name, action in actions.items()}} if actions else {}
    try:
        program = program_for(variant(folder, dump_yaml(data), extends=extends))
    except gridrules.RulesetError as problem:
        raise AssertionError(f"{rule_words(built)}\n{problem}") from None

    book = phrasebook(program, level)
    opened = as_sentences(book, text, actions)
    assert opened, text
    reopened = checked(book, opened)
    assert (rule_text(reopened), actions_in(reopened)) == (text, actions)
    # An idiom may say the same in fewer fragments, as `twice 3` does `2 times 3`.
    is_shorter = len(list(reopened.walk())) < len(list(built.walk()))
    assert rule_words(reopened) == rule_words(built) or is_shorter, text


@pytest.mark.parametrize("case", range(4))
def test_a_few_random_sentences(tmp_path, case):
    holds_for(tmp_path, "classic/germany", f"{SEED} few {case}")


@pytest.mark.slow
@pytest.mark.parametrize("extends", ["recharged/korea", "examples/action-cards", "classic/central-europe"])
def test_many_random_sentences(tmp_path, extends):
    for case in range(15):
        holds_for(tmp_path, extends, f"{SEED} {extends} {case}")
