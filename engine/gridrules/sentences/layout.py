"""A rule's sentences as a page shows them: words, and places that can be filled, changed or emptied."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from gridrules.sentences.building import Address
from gridrules.sentences.clauses import Clause
from gridrules.sentences.english import fallback_words, lead_in, leaf_words, needs_brackets, prompt, words
from gridrules.sentences.phrases import LEAVES, Blank, holes, stretches
from gridrules.source.wording import capitalised

# Plain words, or one of: a `clause` with its pieces, a `gap`, or `lines` that stand one below the other.
Piece = str | dict[str, Any]

_MORE_LINES = {"effects": "and something else", "sentences": "another sentence"}


def pieces(clause: Clause, address: Address = ()) -> list[Piece]:
    if clause.phrase in LEAVES:
        return [leaf_words(clause)]
    blanks = {blank.name: blank for blank in clause.phrase.blanks}
    found: list[Piece] = []
    for stretch in stretches(clause.phrase.words):
        empty = [name for name in holes(stretch.template) if not clause.fillings[name]]
        if stretch.optional and empty:
            found.append(_gap(clause, blanks[empty[0]], address))
            continue
        for text, name in stretch.pieces:
            follows_lines = bool(found) and isinstance(found[-1], dict) and "lines" in found[-1]
            found.append(text.lstrip(",; ") if follows_lines else text)
            found += _blank(clause, blanks[name], address) if name else ()
    found = [piece for piece in (*found, fallback_words(clause)) if piece]
    if clause.phrase.role == "sentence" and isinstance(found[0], str):
        found[0] = capitalised(found[0])
    return found


def _blank(clause: Clause, blank: Blank, address: Address) -> Iterator[Piece]:
    fillings = clause.fillings[blank.name]
    shown = [_clause(clause, inner, [*address, (blank.name, at)]) for at, inner in enumerate(fillings)]
    if blank.kind in _MORE_LINES:
        yield {"lines": [*shown, _gap(clause, blank, address)]}
        return
    for position, piece in enumerate(shown):
        if position and blank.kind != "text":
            yield " or when " if blank.kind == "events" else f" {blank.joiner} "
        yield piece
    if blank.joiner or not fillings:
        yield _gap(clause, blank, address)


def _clause(outer: Clause, inner: Clause, address: Address) -> Piece:
    blank, shown = inner.place.blank, [lead_in(outer, inner), *pieces(inner, address)]
    is_nested = any(inner.fillings.values())
    return {
        "clause": list(filter(None, ["(", *shown, ")"] if is_nested and needs_brackets(outer, inner) else shown)),
        "address": address,
        "label": f"{capitalised(prompt(inner.place))}: {words(inner)}",
        "fits": inner.fits,
        "removable": bool(blank.joiner or blank.optional),
    }


def _gap(clause: Clause, blank: Blank, address: Address) -> Piece:
    filled, asked = len(clause.fillings[blank.name]), prompt(clause.openings[blank.name])
    if filled:
        asked = _MORE_LINES.get(blank.kind) or ("more" if blank.kind == "text" else blank.joiner)
    return {"gap": asked, "address": [*address, (blank.name, filled)], "needed": not (filled or blank.optional)}
