"""Help for what people write when they carry everyday habits into a rule."""

from __future__ import annotations

import re
from collections.abc import Container
from fractions import Fraction

# How far to look on each side of a mistake.
_REACH = 200
_QUOTED = r"\"[^\"\n]*\"|'[^'\n]*'"
_WHOLE = "rules count in whole numbers only"


def syntax_help(text: str, position: int, keywords: Container[str]) -> str:
    """What the author probably meant, if parsing stopped at this position for a familiar reason."""
    before = text[:position].rpartition("\n")[2][-_REACH:]
    after = text[position:].partition("\n")[0][:_REACH]
    whole, part = re.search(r"(?<!\w)[0-9]{1,9}$", before), re.match(r"[.,](?P<digits>[0-9]{1,9})", after)
    if whole and part:
        ratio = Fraction(f"{whole.group()}.{part['digits']}")
        written = f"{ratio.numerator} / {ratio.denominator}".removesuffix(" / 1")
        return f"{_WHOLE}, without separators: to multiply by {whole.group()}{part.group()}, write `* {written}`"
    if percent := re.search(r"(?P<sign>[+-]?) *(?P<digits>[0-9]{1,9}) *% *$", before):
        change = int(percent["digits"])
        share = {"+": 100 + change, "-": 100 - change}.get(percent["sign"], change)
        return f"{_WHOLE}, and have no percent: write `inherited * {share} / 100`, or `* 3 / 2` for half as much again"
    if after.startswith("..."):
        return "the dots stand for a part that you write yourself, such as a number or a test"
    if re.search(r"\b(with|by) +(the +)?(fewest|lowest|highest|the)\b", before + after):
        return "the words are `most` and `least`, as in `players with least count(player.cities)`"
    if re.match(r" *once\b(?! *[=(.]| +each\b)", before + after):
        return "write `once each game:`, or `once each round for player:`, and indent what follows"
    if re.fullmatch(r"forbid +\w+(?: *, *\w+)* *", before):
        return "the form is `forbid MOVE when TEST`; `gridrules reference MOVE` lists what the test can ask about"
    if not before and re.match(r"if\b", after):
        return "write `NAME = ... when TEST` or `forbid MOVE when TEST`; an `if` belongs inside an `on` block"
    line = re.sub(rf"{_QUOTED}|#.*", "_", before + after)
    if re.match(r" *(el)?if\b.* then\b", line):
        return "write `if TEST:`, without `then`, and indent what follows"
    if name := _name_with_spaces(line, keywords):
        return f'put the name in quotes: "{name}"'
    return ""


def _name_with_spaces(line: str, keywords: Container[str]) -> str:
    for found in re.finditer(r"(?:[=\[(,]|\bin ) *(?=(?P<words>[^\W\d_]\w*(?: +\w+)+))", line):
        words = found["words"].split()
        words = words[: next((place for place, word in enumerate(words) if word in keywords), None)]
        if len(words) > 1 and words[0][0].isupper() and words[-1][0].isupper():
            return " ".join(words)
    return ""


def list_help(text: str, start: int, end: int) -> str:
    """For the `b` of `x == a or b`, the test that was meant."""
    before = text[max(start - _REACH, 0) : start]
    found = re.search(rf"([\w.]+) *(==|!=) *({_QUOTED}|\w+)\s+(or|and)\s+$", before)
    if not found:
        return ""
    subject, operator, first, joiner = found.groups()
    if (operator, joiner) == ("==", "and"):
        return ""
    word = "in" if operator == "==" else "not in"
    return f"to test for one of several, write `{subject} {word} [{first}, {text[start:end]}]`"
