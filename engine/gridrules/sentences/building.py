"""Building a rule blank by blank: changing its sentences, and finding what is still to be done."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from gridrules.language.runtime import MAX_NUMBER
from gridrules.language.syntax import keywords
from gridrules.language.types import NUMBER
from gridrules.sentences.clauses import Clause, Opening, checked
from gridrules.sentences.english import prompt, words
from gridrules.sentences.phrasebook import Phrasebook
from gridrules.sentences.phrases import LOCAL, NUMBER_TYPED, RULE, TYPE_VARIABLES, WORD, WORDS, Fragment
from gridrules.source.diagnostics import error

# The way from a rule to a place in it: at each step, a blank's name and a position in that blank.
Address = Sequence[tuple[str, int]]
Typing = Literal["number", "name", "words"]

# A rule's text has no way to escape these inside quotation marks.
_IN_QUOTES = str.maketrans({'"': "\N{RIGHT DOUBLE QUOTATION MARK}", "{": "(", "}": ")"})
_LONGEST_TYPED = 200
_DEEPEST = 24


class Spot(NamedTuple):
    """A place in one of the parent's blanks, and what stands there."""

    parent: Clause
    opening: Opening
    current: Clause | None


class Unfinished(NamedTuple):
    """Something that keeps a rule from being finished."""

    address: Address
    message: str


def empty_rule() -> Fragment:
    return Fragment(RULE.id)


def spot_at(rule: Clause, address: Address) -> Spot:
    (name, position), *rest = address or [("", 0)]
    fillings = rule.fillings.get(name, ())
    current = fillings[position] if 0 <= position < len(fillings) else None
    if current and rest:
        return spot_at(current, rest)
    is_free = name in rule.openings and position == len(fillings) and (not fillings or rule.openings[name].blank.joiner)
    if rest or not (current or is_free):
        raise error("bad-value", "the sentence has no such blank")
    return Spot(rule, current.place if current else rule.openings[name], current)


def gaps(clause: Clause, address: Address = ()) -> Iterator[Unfinished]:
    """The empty blanks and the fillings that no longer fit, in the order in which they are best seen to."""
    if not clause.fits:
        yield Unfinished(address, f"“{words(clause)}” does not fit there any more. Choose something else.")
        return
    for blank in clause.phrase.blanks:
        fillings = clause.fillings[blank.name]
        if not (fillings or blank.optional or blank.kind == "item"):
            within = "" if clause.phrase is RULE else f" in: {words(clause)}"
            yield Unfinished([*address, (blank.name, 0)], f"Fill in “{prompt(clause.openings[blank.name])}”{within}.")
        for position, inner in enumerate(fillings):
            yield from gaps(inner, [*address, (blank.name, position)])


def typing_at(place: Opening) -> Typing | None:
    """What can be typed here, in place of choosing an offer."""
    blank, wanted = place.blank, place.wanted
    if blank.kind in ("name", "text"):
        return "name" if blank.kind == "name" else "words"
    takes_number = wanted and not wanted.is_list and wanted.name in (NUMBER.name, *TYPE_VARIABLES)
    return "number" if takes_number and blank.role == "value" and not (blank.settable or blank.thing) else None


def typed_fragment(rule: Clause, address: Address, text: str) -> Fragment:
    _, place, current = spot_at(rule, address)
    text = " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())
    if len(text) > _LONGEST_TYPED:
        raise error("too-large", f"that is too long: at most {_LONGEST_TYPED} letters fit here")
    match typing_at(place):
        case "words" if text:
            return Fragment(WORDS.id, text.translate(_IN_QUOTES))
        case "name":
            return Fragment(WORD.id, _new_name(rule, place, text, current.text if current else None))
        case "number" if re.fullmatch("[0-9]+", text) and int(text) <= MAX_NUMBER:
            return Fragment(NUMBER_TYPED.id, str(int(text)))
        case "number":
            raise error("bad-value", f"type a whole number from 0 to {MAX_NUMBER:,}, or choose from the list")
    raise error("bad-value", "choose something from the list")


def _new_name(rule: Clause, place: Opening, text: str, old: str | None) -> str:
    name, book = "_".join(re.findall(r"[^\W_]+", text.lower())), place.scope.book
    if not re.match(r"[^\W\d]", name):
        raise error("bad-value", "a name starts with a letter")
    own = {clause.word("name") for clause in rule.walk()}
    if name != old and name in {*keywords(), *book.names, *book.things, *place.scope.names, *own, "pass", "do"}:
        raise error("duplicate-name", f"“{text}” means something in the rules already; choose another name")
    return name


def with_fragment(
    book: Phrasebook, rule: Fragment, address: Address, fragment: Fragment | None, for_each: bool = False
) -> Fragment:
    """The rule with the fragment at this place, or with nothing there. `for_each` is as in an offer."""
    if len(address) > _DEEPEST:
        raise error("too-deep", "this sentence has too many parts within parts; split it up")
    before = checked(book, rule)
    parent, place, current = spot_at(before, address)
    rule, (name, position) = before.fragment, address[-1]
    holder = _fragment_at(rule, address[:-1])
    fillings = holder.blanks.setdefault(name, [])
    if fragment and for_each and place.wanted:
        item = parent.place.scope.free_name(place.wanted)
        fillings[position : position + 1] = [Fragment(LOCAL.id, item)]
        effect = _fragment_at(rule, address[:-2]) if parent.place.blank.settable else holder
        body = Fragment(effect.phrase, blanks=effect.blanks)
        effect.phrase, effect.blanks = "for", {"items": [fragment], "item": [Fragment(WORD.id, item)], "then": [body]}
    else:
        fillings[position : position + 1] = [fragment] if fragment else []
    if place.blank.kind == "text":
        fillings[:] = _spaced(fillings)
    if place.blank.kind == "name" and current and fragment:
        if place.blank.local:
            _rename_local(_fragment_at(rule, address[:1]), current.text, fragment.text)
        else:
            _rename_entry(rule, current.text, fragment.text)
    _forget_stale_items(checked(book, rule), rule)
    return checked(book, rule).fragment


def with_moved_up(book: Phrasebook, rule: Fragment, address: Address) -> Fragment:
    """The rule with the fragment at this place before the one that it follows."""
    before = checked(book, rule)
    rule, (name, position) = before.fragment, address[-1] if address else ("", 0)
    if spot_at(before, address).current and position:
        fillings = _fragment_at(rule, address[:-1]).blanks[name]
        fillings.insert(position - 1, fillings.pop(position))
    return rule


def _fragment_at(fragment: Fragment, address: Address) -> Fragment:
    for name, position in address:
        fragment = fragment.blanks[name][position]
    return fragment


def _spaced(pieces: list[Fragment]) -> list[Fragment]:
    """A text's pieces, with a space between each two unless the second starts with punctuation."""
    spaced: list[Fragment] = []
    for piece in pieces:
        is_words, last = piece.phrase == WORDS.id, spaced[-1] if spaced else None
        if last and last.phrase == WORDS.id:
            last.text = last.text.rstrip() + " " + (piece.text.lstrip() if is_words else "")
            spaced += [] if is_words else [piece]
        elif last and is_words:
            spaced.append(Fragment(WORDS.id, f" {piece.text}") if piece.text[:1].isalnum() else piece)
        else:
            spaced += [Fragment(WORDS.id, " "), piece] if last else [piece]
    return spaced


def _rename_entry(rule: Fragment, old: str, new: str) -> None:
    for fragment in rule.walk():
        fragment.phrase = fragment.phrase.replace(f" {old}(", f" {new}(")


def _rename_local(sentence: Fragment, old: str, new: str) -> None:
    for fragment in sentence.walk():
        if (fragment.phrase, fragment.text) == (LOCAL.id, old):
            fragment.text = new


def _forget_stale_items(clause: Clause, fragment: Fragment) -> None:
    """A loop's item that was named after its type is named anew when the list comes to hold another type."""
    if (place := clause.openings.get("item")) and place.blank.kind == "item" and place.wanted:
        named_for = clause.word("item").removeprefix("other_")
        if named_for in (*place.scope.book.things, NUMBER.name) and named_for != place.wanted.name:
            fragment.blanks.pop("item", None)
    for name, fragments in fragment.blanks.items():
        for inner, inner_fragment in zip(clause.fillings.get(name, ()), fragments, strict=False):
            _forget_stale_items(inner, inner_fragment)
