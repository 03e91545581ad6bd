"""From sentences to rule text, laid out as a person would write it."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence

from gridrules.sentences.clauses import Clause
from gridrules.sentences.patterns import TIGHTEST, binding, binding_needed, tree_of
from gridrules.sentences.phrases import LEAVES, THING, WORDS, Blank, filled

_INDENT = " " * 4
_OTHERWISE, _AND = 5, 2


def rule_text(rule: Clause) -> str:
    return "".join(f"{code(sentence).rstrip()}\n" for sentence in rule.fillings["sentences"])


def code(clause: Clause) -> str:
    if clause.phrase in LEAVES:
        return _quoted(clause.text) if clause.phrase is THING else clause.text
    blanks = {blank.name: blank for blank in clause.phrase.blanks}
    present = [name for name, fillings in clause.fillings.items() if fillings]
    template, otherwise = clause.phrase.code, clause.fillings.get("otherwise", ())
    if clause.phrase.id == "if" and [inner.phrase.id for inner in otherwise] == ["if"]:
        present.remove("otherwise")
        return filled(template, present, lambda name: _filling(clause, blanks[name])) + f"el{code(otherwise[0])}"
    return filled(template, present, lambda name: _filling(clause, blanks[name]))


def _filling(clause: Clause, blank: Blank) -> str:
    fillings = clause.fillings[blank.name]
    match blank.kind:
        case "effects":
            return "\n" + "".join(textwrap.indent(code(effect).rstrip(), _INDENT) + "\n" for effect in fillings)
        case "text":
            return _text(fillings)
        case "tests":
            is_alone = len(fillings) + bool(blank.implied) == 1
            needed = binding_needed(clause.phrase, blank.name) if is_alone else _AND + 1
            return " and ".join(filter(None, [blank.implied, *(expression(test, needed) for test in fillings)]))
        case "value":
            written = "".join(expression(value, binding_needed(clause.phrase, blank.name)) for value in fillings)
            return written[1:-1] if _is_bare_gather(clause, fillings) else written
        case "items":
            return ", ".join(map(expression, fillings))
    return ", ".join(map(code, fillings))


def _is_bare_gather(clause: Clause, fillings: Sequence[Clause]) -> bool:
    """As the only argument of a call, `[... for ...]` needs no brackets."""
    call = tree_of(clause.phrase)
    is_only_argument = call.kind == "call" and [argument.kind for argument in call.children[1:]] == ["hole"]
    return is_only_argument and all(
        value.phrase not in LEAVES and tree_of(value.phrase).kind == "gather" for value in fillings
    )


def binding_of(clause: Clause) -> int:
    return TIGHTEST if clause.phrase in LEAVES else binding(tree_of(clause.phrase))


def expression(clause: Clause, needed: int = 0) -> str:
    """The code, in brackets unless it binds as tightly as is needed."""
    written, own = code(clause), binding_of(clause)
    if clause.fallback:
        written = f"({written})" if own < _OTHERWISE else written
        written, own = f"{written} otherwise {clause.fallback}", _AND  # beside any operator, brackets help
    return f"({written})" if own < needed else written


def _text(pieces: Sequence[Clause]) -> str:
    text = "".join(piece.text if piece.phrase is WORDS else f"{{{expression(piece)}}}" for piece in pieces)
    # Nothing can be escaped, so a text cannot hold both kinds of straight quotation mark.
    return _quoted(text.replace('"', "\N{RIGHT DOUBLE QUOTATION MARK}") if "'" in text else text)


def _quoted(text: str) -> str:
    return f"'{text}'" if '"' in text else f'"{text}"'
