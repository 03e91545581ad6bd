"""What can fill a blank, under the words that players use."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from gridrules.language.types import BOOL, NUMBER, Type
from gridrules.sentences.clauses import Clause, Opening, place_fragment
from gridrules.sentences.english import leaf_words, words
from gridrules.sentences.entry_phrases import INHERITED
from gridrules.sentences.phrasebook import Phrasebook
from gridrules.sentences.phrases import (
    ANYTHING,
    LEAVES,
    LOCAL,
    NUMBER_TYPED,
    THING,
    TYPE_VARIABLES,
    WORD,
    Blank,
    Fragment,
    Phrase,
    holes,
    listed_phrases,
    vocabulary,
)
from gridrules.source.wording import capitalised, spoken, without_accents

AT_HAND, USUAL, BY_NAME, OTHERS = GROUPS = ("At hand", "Usual", "By name", "More")
_PLAYER = Type("player")
_ANY_VALUE = Blank("value", type=Type(ANYTHING, optional=True))


class Offer(NamedTuple):
    """With `for_each`, the fragment is a list, and the effect that has the blank is to happen for each of its items."""

    label: str
    group: str
    fragment: Fragment
    doc: str = ""
    # More words to find it by.
    also: str = ""
    for_each: bool = False


def offers(parent: Clause, place: Opening, current: Clause | None = None) -> list[Offer]:
    """All that fits a place in one of the parent's blanks, the likeliest first. `current` is what stands there now."""
    book, blank = place.scope.book, place.blank
    if blank.role == "typed":
        return [Offer(said, USUAL, Fragment(WORD.id, word)) for word, said in book.choices(blank).items()]
    if blank.constant or blank.plain:
        return []
    found = [*_plain_offers(place, current), *_named_things(parent, place), *_begun(place), *_for_each(parent, place)]
    by_label: dict[str, Offer] = {}
    for offer in sorted(found, key=lambda offer: GROUPS.index(offer.group)):
        label = capitalised(offer.label) if blank.role == "sentence" else offer.label
        by_label.setdefault(label, offer._replace(label=label, also=f"{offer.also} {synonyms(offer.label)}"))
    return list(by_label.values())


def synonyms(said: str) -> str:
    """Other words under which players would look for a phrase that says this."""
    known = vocabulary()["synonyms"]
    return " ".join(known[word] for word in re.findall(r"\w+", said.lower()) if word in known)


def _plain_offers(place: Opening, current: Clause | None) -> Iterator[Offer]:
    if place.blank.role == "value":
        for name in reversed(list(place.scope.names)):
            yield from _offer(Fragment(LOCAL.id, name), place, AT_HAND, name)
    for phrase in _in_order(place.scope.book):
        if phrase.role == place.blank.role and _is_worth_offering(phrase, place):
            fragment = _keeping(_prefilled(phrase, place), place, current)
            yield from _offer(fragment, place, _group(phrase, place), label=phrase.label)


def _in_order(book: Phrasebook) -> list[Phrase]:
    """The sentences' own forms, then the common entries, then all the rest."""
    common = {name: place for place, name in enumerate(vocabulary()["common"], start=1)}

    forms = listed_phrases("forms")

    def rank(phrase: Phrase) -> tuple[int, int]:
        if phrase.entry:
            return common.get(phrase.entry.name, len(common) + 2), not phrase.id.startswith("change ")
        if phrase not in forms:
            return 0, 0
        return 0 if phrase.role == "sentence" else len(common) + 1, forms.index(phrase)

    return sorted((phrase for phrase in book.phrases.values() if phrase.offered and phrase not in LEAVES), key=rank)


def _is_worth_offering(phrase: Phrase, place: Opening) -> bool:
    """Some phrases would compile here, but say nothing that another does not say better."""
    is_general = bool(phrase.type and phrase.type.name in TYPE_VARIABLES)
    if is_general and place.wanted and (place.wanted.definite == BOOL or place.blank.thing or place.blank.settable):
        return False
    if phrase.entry and (phrase.words.startswith("{") and phrase.words == f"{{{holes(phrase.words)[0]}}}"):
        return False
    if any(kind and place.scope.book.lacks(kind) for kind in (phrase.type, *(blank.type for blank in phrase.blanks))):
        return False
    if any(blank.settable and blank.kind == "value" for blank in phrase.blanks):
        return False  # these are offered for each variable
    is_idiom_about_a_player = not phrase.entry and any(blank.type == _PLAYER for blank in phrase.blanks)
    if is_idiom_about_a_player and not _obvious(_PLAYER, place):
        return False  # it cannot take a player who may be none, and no other is at hand
    if phrase.role == "choice":
        return False  # it is offered for each list
    takes_tests = any(blank.type == BOOL.listed for blank in phrase.blanks)
    return not takes_tests and not (phrase.id == "and" and place.blank.kind == "tests")


def _group(phrase: Phrase, place: Opening) -> str:
    entry, book = phrase.entry, place.scope.book
    if phrase.rare:
        return OTHERS
    if entry is None:
        return USUAL
    if entry.kind == "name" and entry.result and not entry.result.is_list and entry.result.name in book.things:
        return AT_HAND if place.wanted and place.wanted.name == entry.result.name else BY_NAME
    if entry.level == book.level:
        return AT_HAND if place.blank.role != "sentence" else USUAL
    return USUAL if entry.name in vocabulary()["common"] else OTHERS


def _offer(fragment: Fragment, place: Opening, group: str, also: str = "", label: str = "") -> Iterator[Offer]:
    """The fragment as an offer, if it fits."""
    clause = place_fragment(fragment, place)
    if not clause.misfits:
        phrase = clause.phrase
        name = phrase.entry.name if phrase.entry else ""
        yield Offer(
            label or words(clause).rstrip(","),
            group,
            fragment,
            phrase.doc or phrase.note,
            f"{also} {phrase.also} {spoken(name)} {vocabulary()['also'].get(name, '')}",
        )


def _named_things(parent: Clause, place: Opening) -> Iterator[Offer]:
    """The things that rules name in quotes or by number, such as cities and plants."""
    book, wanted = place.scope.book, place.wanted
    if wanted is None or wanted.is_list or place.blank.settable:
        return
    entry, is_general = parent.phrase.entry, bool(place.blank.type and place.blank.type.name in TYPE_VARIABLES)
    tells_type = bool(entry and not entry.owner and not is_general) or place.blank.name == "right"
    names = book.program.world.names.get(wanted.name, {}).values()
    for name in sorted(names, key=lambda name: without_accents(str(name)).zfill(4 if isinstance(name, int) else 0)):
        fragment = Fragment(NUMBER_TYPED.id if isinstance(name, int) else THING.id, str(name))
        clause = place_fragment(fragment, place)
        if clause.fits and name not in book.nouns and not {'"', "'"} <= set(fragment.text):
            if isinstance(name, int) and not tells_type:  # a bare number would be taken for a number
                fragment = Fragment(f"function {wanted.name}({wanted.name})", blanks={"card": [fragment]})
            yield Offer(leaf_words(clause), BY_NAME, fragment)


def _prefilled(phrase: Phrase, place: Opening) -> Fragment:
    """The phrase, with the blanks filled that have one obvious filling."""
    blanks, used = {}, set()
    for blank in phrase.blanks:
        if blank.default:
            blanks[blank.name] = [Fragment(NUMBER_TYPED.id, blank.default)]
        elif blank.kind == "value" and blank.type and not blank.optional:
            obvious = _obvious(blank.type.definite, place)
            if obvious and blank.type.name not in used:
                blanks[blank.name] = [obvious]
                used.add(blank.type.name)
    return Fragment(phrase.id, blanks=blanks)


def _obvious(kind: Type, place: Opening) -> Fragment | None:
    """The thing of this type that was named last, or the only one that there is."""
    book = place.scope.book
    if kind.is_list or kind.name not in book.things:
        return None
    at_hand = [name for name, known in place.scope.names.items() if known.type.definite == kind and name != INHERITED]
    if at_hand:
        return Fragment(LOCAL.id, at_hand[-1])
    only = [f"name {name}()" for name in book.things[kind.name]]
    return Fragment(only[0]) if len(only) == 1 and only[0] in book.phrases else None


def _keeping(fragment: Fragment, place: Opening, current: Clause | None) -> Fragment:
    """With as much of what it replaces as still fits: `5` becomes `5 plus ...`, and `receives 5` becomes `pays 5`."""
    if current is None:
        return fragment
    phrase = place.scope.book.phrases[fragment.phrase]
    kept = current.fragment.blanks
    if phrase.role == "value":
        first = next((blank for blank in phrase.blanks if blank.type and blank.kind == "value"), None)
        extends = first and first.type and phrase.type and not phrase.entry and first.type.definite == phrase.type
        kept = {first.name: [current.fragment]} if first and extends else {}
    elif _wraps(phrase, current):
        kept = {"then": [current.fragment]}
    for blank in phrase.blanks:
        if blank.name in kept:
            tried = replace(fragment, blanks=fragment.blanks | {blank.name: kept[blank.name]})
            fragment = fragment if place_fragment(tried, place).misfits else tried
    return fragment


def _wraps(phrase: Phrase, current: Clause) -> bool:
    """Whether the phrase, such as `if ..., then ...`, goes around an effect, which would otherwise be lost."""
    places = {blank.name for blank in phrase.blanks}
    filled = {name for name, fillings in current.fillings.items() if fillings}
    is_alike = "then" in current.fillings and filled <= places
    return phrase.role == "effect" and "then" in places and not is_alike


def _begun(place: Opening) -> Iterator[Offer]:
    """Forms with their first blank filled, so that a search for `round` finds `the round is ...`."""
    if place.blank.role == "sentence":
        for form, name in (("when", "events"), ("forbid", "moves")):
            inner = place_fragment(Fragment(form), place).openings[name]
            for offer in _plain_offers(inner, None):
                fragment = Fragment(form, blanks={name: [offer.fragment]})
                label = f"when {offer.label}, …" if form == "when" else f"a player may not {offer.label}"
                yield offer._replace(
                    label=label, fragment=fragment, group=USUAL if offer.group == AT_HAND else offer.group
                )
    elif place.blank.role == "choice":
        for offer in _plain_offers(place_fragment(Fragment("choice"), place).openings["items"], None):
            yield offer._replace(
                label=f"one of {offer.label}", fragment=Fragment("choice", blanks={"items": [offer.fragment]})
            )
    elif place.blank.kind == "effects":
        for form in ("add", "subtract", "set"):
            for offer in _plain_offers(place_fragment(Fragment(form), place).openings["target"], None):
                if not _is_mark(offer, place):
                    yield from _offer(
                        Fragment(form, blanks={"target": [offer.fragment]}), place, offer.group, "remember"
                    )
    elif place.wanted and place.wanted.definite == BOOL and not place.blank.settable:
        for offer in _plain_offers(_any_value(place), None):
            yield from _tests_of(offer, place)


def _any_value(place: Opening) -> Opening:
    return Opening(_ANY_VALUE, place.scope, _ANY_VALUE.type, takes_none=True)


def _is_mark(offer: Offer, place: Opening) -> bool:
    return place_fragment(offer.fragment, _any_value(place)).type == BOOL


def _tests_of(subject: Offer, place: Opening) -> Iterator[Offer]:
    """The ways to test a number or a thing."""
    clause = place_fragment(subject.fragment, _any_value(place))
    kind, phrase = clause.type, clause.phrase
    is_arithmetic = kind == NUMBER and any(blank.type == NUMBER for blank in phrase.blanks) and not phrase.entry
    if kind is None or kind.is_list or subject.group == BY_NAME or is_arithmetic:
        return

    def test(form: str, words: str, **blanks: Fragment) -> Offer:
        fragment = Fragment(form, blanks={name: [fragment] for name, fragment in blanks.items()})
        return subject._replace(label=f"{subject.label.removesuffix(' …')} {words}", fragment=fragment)

    if kind.definite == NUMBER:
        yield test("compare", "is …", left=subject.fragment)._replace(also=f"{subject.also} least most more less than")
    elif kind.name in place.scope.book.things:
        if not (phrase.entry or phrase is LOCAL):
            subject = subject._replace(group=OTHERS)
        yield test("same", "is …", left=subject.fragment, compared=Fragment(WORD.id, "=="))
        yield test("same", "is not …", left=subject.fragment, compared=Fragment(WORD.id, "!="))
        several = Fragment("list")
        yield test("among", "is among several …", item=subject.fragment, among=Fragment(WORD.id, "in"), items=several)


def _for_each(parent: Clause, place: Opening) -> Iterator[Offer]:
    """Where an effect takes one thing, it can happen for each of several."""
    wanted, takes_one = place.wanted, place.blank.kind == "value" and not place.blank.settable
    is_thing = wanted and not wanted.is_list and wanted.name in place.scope.book.things
    is_of_an_effect = parent.place.blank.kind == "effects" or parent.place.blank.settable
    if wanted and is_thing and takes_one and is_of_an_effect and not place.blank.thing:
        several = Opening(Blank("items", type=wanted.listed), parent.place.scope, wanted.listed)
        for offer in _plain_offers(several, None):
            group = USUAL if offer.group == AT_HAND else offer.group
            yield offer._replace(
                label=f"each of {offer.label}", group=group, also=f"{offer.also} every all", for_each=True
            )
