"""What phrases can do for somebody who types a rule: everyday words for its names, text to start from, and cautions."""

from __future__ import annotations

from typing import Any

from gridrules.language.rule_facts import facts
from gridrules.sentences.offers import synonyms
from gridrules.sentences.phrasebook import Phrasebook
from gridrules.sentences.phrases import filled, holes, listed_phrases, vocabulary
from gridrules.source.wording import capitalised


def everyday_words(book: Phrasebook) -> dict[str, str]:
    """For each name of the catalogue, the commonest first, the words under which a player would look for it."""
    found = dict.fromkeys(vocabulary()["common"], "")
    for phrase in book.phrases.values():
        if phrase.entry and not found.get(phrase.entry.name):
            said = filled(phrase.words, (), lambda _: "")
            found[phrase.entry.name] = f"{said} {synonyms(said)}"
    return found


def snippets(book: Phrasebook) -> list[dict[str, Any]]:
    """The keywords at work, and the idioms with each blank's name standing in it."""
    idioms = [
        {
            "word": filled(idiom.code, holes(idiom.code), str),
            "doc": capitalised(filled(idiom.words, holes(idiom.words), "the {}".format)) + f". {idiom.note}",
            "also": f"{idiom.id} {idiom.also}",
        }
        for idiom in listed_phrases("idioms")
        if idiom.id in book.phrases
    ]
    listed = (*vocabulary()["snippets"], *idioms)
    return [{"kind": "snippet", "signature": snippet["word"], "also": "", **snippet} for snippet in listed]


def cautions(text: str) -> list[str]:
    return [caution for name, caution in vocabulary()["cautions"].items() if name in facts(text).calls]
