"""What goes wrong in YAML text before it has values: stray characters and syntax errors, in our own words."""

from __future__ import annotations

import re
import unicodedata

import yaml

from gridrules.source.allowed_warnings import note_comments
from gridrules.source.diagnostics import Diagnostic, error
from gridrules.source.encoding import place_of, unix_lines
from gridrules.source.excerpts import remember
from gridrules.source.limits import MAX_NESTING
from gridrules.source.located import Location

QUOTE_IT = 'put the text in "double quotes"; for a rule, write | and put the rule on the lines below, indented'

# Control characters, and those that YAML takes for a line break although editors do not.
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
_ODD_SPACES = "\xa0\u2000-\u200b\u202f\u3000"
_ODD_SPACE = re.compile(f"[{_ODD_SPACES}]")
_ODD_LAYOUT = re.compile(f"(?:^ *-?|:)[{_ODD_SPACES}]", re.MULTILINE)
_TAB_INDENT = re.compile(r"^ *+\t(?=[ \t]*+[^#\n])", re.MULTILINE)
_SIGN_FIRST = re.compile(r"""(?:: |- )\s*+(?:[!&*@`%]|[>|] *+[^\s#]|(["']).*?\1 *+[^\s#:,\]}])""")


def prepared(text: str, file: str) -> str:
    """The text as both of PyYAML's parsers read it alike: a tab between words is a space."""
    text = unix_lines(text)
    remember(file, text)
    note_comments(file, text)
    found = UNPRINTABLE.search(text) or (_ODD_SPACE.search(text) and _ODD_LAYOUT.search(text))
    if found:
        character = found[0][-1]
        name = unicodedata.name(character, "control character").lower()
        message = f"there is an invisible character here ({name}, U+{ord(character):04X})"
        hint = "delete it, or type an ordinary space in its place"
        raise error("bad-character", message, place_of(text, found.end() - 1, file), hint)
    if "\t" not in text:
        return text
    if found := _TAB_INDENT.search(text):
        where = place_of(text, found.end() - 1, file)
        raise error("tab-indent", "this line is indented with a tab", where, "indent with spaces")
    return text.replace("\t", " ")


def too_deep(where: Location) -> Diagnostic:
    return Diagnostic("too-deep", f"values are nested beyond the limit of {MAX_NESTING} levels", where)


def syntax_error(problem: yaml.YAMLError, lines: list[str], file: str) -> Diagnostic:
    """The parser's complaint, placed where the mistake most likely is."""
    mark, opening = getattr(problem, "problem_mark", None), getattr(problem, "context_mark", None)
    said = f"{getattr(problem, 'context', '')} {getattr(problem, 'problem', '')}"
    if mark is None:
        return Diagnostic("yaml-syntax", "this is not valid YAML", Location(file))
    if "nest" in said or "depth" in said:  # the parser's own limit, met while it looks ahead
        return too_deep(Location(file, mark.line + 1, mark.column + 1))
    line = lines[min(mark.line, len(lines) - 1)]
    message, hint = "this line is not valid YAML", "write `key: value` or `- item`, or " + QUOTE_IT
    if "escape" in said:
        message, hint = "a backslash has a special meaning in double quotes", "use 'single quotes'"
    elif "quoted scalar" in said:
        mark, message, hint = opening or mark, "this quotation mark is never closed", "add the closing one"
    elif "simple key" in said:
        mark, message = opening or mark, "this line has no colon followed by a space"
        hint = "write `key: value`; a line that continues a text must be indented more than its key"
    elif "flow mapping" in said or "flow sequence" in said:
        mark, message = opening or mark, "this bracket is not closed, or a comma is missing inside it"
        hint = 'close it, and put text that holds , : [ ] { } or ? in "double quotes"'
    elif _SIGN_FIRST.search(line[:500]):
        message, hint = "YAML gives the first sign of this text a meaning of its own", QUOTE_IT
    elif "mapping values" in said:
        message = "a colon cannot stand here"
        hint = f"check this line's indentation, and the colon on the line above; if it is text, {QUOTE_IT}"
    elif "block" in said and not line[: mark.column].strip():
        message = "this line does not line up with those above it"
        hint = "indent the entries of one list or section by the same number of spaces"
    return Diagnostic("yaml-syntax", message, Location(file, min(mark.line + 1, len(lines)), mark.column + 1), hint)
