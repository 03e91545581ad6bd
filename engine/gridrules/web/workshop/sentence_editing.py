"""Building a rule from sentences. The page holds the sentences, and asks here what they look like and what fits."""

from __future__ import annotations

from dataclasses import asdict, dataclass

from gridrules.drawing.board.region_looks import region_looks
from gridrules.editing.yaml_editing import Data
from gridrules.maps.projection import flat_positions
from gridrules.sentences.building import gaps, spot_at, typed_fragment, typing_at, with_fragment, with_moved_up
from gridrules.sentences.clauses import Clause, Opening, checked
from gridrules.sentences.english import prompt, rule_words
from gridrules.sentences.layout import pieces
from gridrules.sentences.offers import USUAL, offers
from gridrules.sentences.phrasebook import Phrasebook, phrasebook
from gridrules.sentences.phrases import RULE, Fragment
from gridrules.sentences.stored import actions_in, means_the_same
from gridrules.sentences.writing import rule_text
from gridrules.web.common import Refusal
from gridrules.web.workshop.draft import Draft, Variant
from gridrules.web.workshop.rule_editing import put_rule, try_rule

# Each figure has sentences of its own, so this opening only narrows the list to those.
_CHANGE_A_FIGURE: Data = {
    "label": "Change a price, an income or a limit …",
    "group": USUAL,
    "doc": "Make it more, less or something else, always or only in some cases.",
    "also": "",
    "search": "change figure ",
}


@dataclass
class BlankChange:
    """What to put at an address: an offer's fragment, or what was typed. With neither, it is emptied, or moved `up`."""

    address: list[tuple[str, int]]
    fragment: Fragment | None = None
    for_each: bool = False
    typed: str | None = None
    up: bool = False


def _book(variant: Variant, old: str | None) -> Phrasebook:
    return phrasebook(variant.program, variant.own_level, old)


def _rule(book: Phrasebook, sentences: Fragment | None) -> Clause:
    return checked(book, Fragment(RULE.id, blanks=sentences.blanks if sentences else {}))


def _changed(book: Phrasebook, rule: Clause, change: BlankChange) -> Fragment:
    if change.up:
        return with_moved_up(book, rule.fragment, change.address)
    fragment = change.fragment if change.typed is None else typed_fragment(rule, change.address, change.typed)
    return with_fragment(book, rule.fragment, change.address, fragment, change.for_each)


def built(draft: Draft, old: str | None, sentences: Fragment | None, change: BlankChange | None) -> Data:
    """The sentences after the change, as the page shows them. Once they are finished, also their text and words."""
    book = _book(draft.variant, old)
    rule = _rule(book, sentences)
    if change:
        rule = checked(book, _changed(book, rule, change))
    unfinished = [gap._asdict() for gap in gaps(rule)]
    shown = {"sentences": asdict(rule.fragment), "pieces": pieces(rule), "unfinished": unfinished}
    if unfinished:
        return shown
    text, actions = _text(draft.variant, old, rule), actions_in(rule)
    problems = try_rule(draft, old, text, actions)["problems"]
    return shown | {"rule": text, "actions": actions, "reads_as": rule_words(rule), "problems": problems}


def _text(variant: Variant, old: str | None, rule: Clause) -> str:
    """The author's own layout stays for as long as it means the same."""
    text, stored = rule_text(rule), variant.own.get("rules", {}).get(old, {}).get("rule")
    return str(stored) if stored and means_the_same(text, stored) else text


def what_fits(variant: Variant, old: str | None, sentences: Fragment | None, address: list[tuple[str, int]]) -> Data:
    spot = spot_at(_rule(_book(variant, old), sentences), address)
    typing, current = typing_at(spot.opening), spot.current
    listed = [offer._asdict() | {"fragment": asdict(offer.fragment)} for offer in offers(*spot)]
    if spot.opening.blank.role == "sentence":
        listed.insert(1, _CHANGE_A_FIGURE)
    return {
        "prompt": prompt(spot.opening),
        "offers": listed,
        "kinds": _kinds(spot.opening.scope.book),
        "typing": typing,
        "typed": current.text.replace("_", " ").strip() if current and typing in ("name", "words") else "",
        "map": _map(variant, spot.opening),
    }


def _kinds(book: Phrasebook) -> dict[str, str]:
    """The kind of each thing that a designer may search for by its name."""
    names = book.program.world.names
    return {str(name): kind for kind in ("region", "city", "counter", "fuel") for name in names.get(kind, {}).values()}


def _map(variant: Variant, place: Opening) -> Data | None:
    """For a blank that takes a city or a region: the cities, each with the name that a click on it chooses."""
    game_map, wanted = variant.merged.game_map, place.wanted
    if wanted is None or wanted.is_list or wanted.name not in ("city", "region"):
        return None
    positions = flat_positions(game_map.cities)
    colours = {
        region.name: colour for region, (colour, _) in zip(game_map.regions, region_looks(game_map), strict=False)
    }
    cities = [
        {"name": city.name, "at": positions[city.name], "colour": colours.get(city.region or "")}
        | {"chooses": city.name if wanted.name == "city" else city.region}
        for city in game_map.cities
        if city.name in positions
    ]
    links = [[positions[link.a], positions[link.b]] for link in game_map.links if {link.a, link.b} <= positions.keys()]
    return {"cities": cities, "links": links} if cities else None


def put_sentences(draft: Draft, old: str | None, name: str, says: str, sentences: Fragment | None) -> str:
    """Without words of the author's own, the rule says what its sentences do."""
    rule = _rule(_book(draft.variant, old), sentences)
    if gap := next(gaps(rule), None):
        raise Refusal(422, f"the rule is not finished. {gap.message}")
    text = _text(draft.variant, old, rule)
    return put_rule(draft, old, name, says.strip() or rule_words(rule), text, actions_in(rule))


EDITS = (put_sentences,)
