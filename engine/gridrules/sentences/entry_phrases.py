"""The phrases of a catalogue entry: for using it, and for changing, handling or forbidding it."""

from __future__ import annotations

from collections.abc import Container, Iterator
from dataclasses import replace

from gridrules.language.catalogue import ENGINE_LEVEL, Entry
from gridrules.language.types import ANY, BOOL, NUMBER
from gridrules.sentences.phrases import (
    Blank,
    Phrase,
    affirmed,
    blank,
    denied,
    filled,
    holes,
    in_full,
    vocabulary,
    with_opposite,
)
from gridrules.source.wording import in_words, spoken

INHERITED = "inherited"
_TESTS = blank("tests", "tests", optional=True)
_WHEN = "{? when {tests}}"


def parameter_words(name: str) -> str:
    return str(vocabulary()["parameters"].get(name, f"the {spoken(name)}"))


def entry_phrases(entry: Entry, words: str, things: Container[str], is_action: bool = False) -> Iterator[Phrase]:
    """`words` is the entry's phrase, or empty to make one up from its name. `things` are the types of things."""
    types = ", ".join(map(str, entry.parameter_types))
    key = f"{entry.kind} {entry.name}({types})"
    phrase = Phrase(key, entry.name, words or _made_up(entry, is_action), entry=entry, doc=entry.doc)
    if entry.kind in ("event", "guard"):
        yield replace(phrase, role="event" if entry.kind == "event" else "move", locals=dict(entry.parameters))
    blanks = tuple(_blank(entry, name, things) for name, _ in entry.parameters)
    if not any(kind.name == ANY for kind in entry.parameter_types):  # then they can be filled as they are read
        blanks = tuple(sorted(blanks, key=lambda blank: phrase.words.find(f"{{{blank.name}}}")))
    use = replace(phrase, code=_code(entry), words=in_full(phrase.words), blanks=blanks, type=entry.result)
    if entry.kind == "event" and entry.level != ENGINE_LEVEL and not is_action:
        said = f"the event “{spoken(entry.name)}” is set off{_listed(entry, 'with')}"
        yield replace(use, id=f"set off {key}", role="effect", words=said, offered=False)
    elif entry.kind == "procedure":
        is_special = any(blank.kind == "effect" or blank.plain for blank in blanks)
        yield replace(use, role="effect", offered=not is_special)
    elif entry.kind not in ("event", "guard", "conversion"):
        yield from with_opposite(use, use.code.replace(" in ", " not in ") if entry.name == "in" else "")
    if entry.kind == "value":
        if not entry.parameters:
            yield replace(use, id=f"call {key}", code=f"{entry.name}()", words=affirmed(use.words), offered=False)
        yield from _changes(entry, phrase)
    if entry.kind == "variable" and entry.result == BOOL:
        yield from _markings(entry, use)


def _blank(entry: Entry, name: str, things: Container[str]) -> Blank:
    kind = dict(entry.parameters)[name]
    if kind.name == "text":
        return replace(blank(name, "text"), plain=entry.name == "skip")
    if kind.name == "call":
        return blank(name, "effect")
    passes_none = kind.name in things and not (kind.is_list or kind.optional)
    return Blank(name, type=kind, passes_none=passes_none)


def _code(entry: Entry) -> str:
    arguments = [f"{{{name}}}" for name, _ in entry.parameters]
    verb, _, end = entry.name.partition(" to ")
    if entry.owner:
        return f"{arguments[0]}.{entry.name}"
    if entry.kind == "relation":
        return f" {entry.name} ".join(arguments)
    if verb == "move":
        return "move " + (f" to {end} of " if end else " to ").join(arguments)
    if arguments or entry.kind in ("procedure", "function", "event"):
        return f"{entry.name}({', '.join(arguments)})"
    return entry.name


def _listed(entry: Entry, joiner: str) -> str:
    return f" {joiner} {in_words(f'{{{name}}}' for name, _ in entry.parameters)}" if entry.parameters else ""


def _made_up(entry: Entry, is_action: bool) -> str:
    """A phrase for what a ruleset declares."""
    name, subject = spoken(entry.name), _listed(entry, "of").removeprefix(" of ")
    given = f"{{?{_listed(entry, 'for')}}}" if entry.parameters else ""
    match entry.kind:
        case "guard":
            return f"take the action “{name}”"
        case "event":
            return f"a player takes the action “{name}”" if is_action else f"the event “{name}” happens"
        case "procedure":
            return f"“{name}” is carried out{_listed(entry, 'with')}"
        case "name" if entry.result:
            return str(vocabulary()["things"].get(entry.result.name, "{}").format(name))
    if entry.result == BOOL:
        return f"{subject} {{is|is not}} marked “{name}”" if entry.owner else f"“{name}” {{holds|does not hold}}{given}"
    return f"the {name} of {subject}" if entry.owner else f"the {name}{given}"


def _changes(entry: Entry, phrase: Phrase) -> Iterator[Phrase]:
    """The sentences that override a value, the most particular first."""
    kind = entry.result
    assert kind
    head = filled(phrase.words, (), parameter_words)
    implied = {entry.implied.name: entry.implied.result} if entry.implied and entry.implied.result else {}
    known = {**dict(entry.parameters), **implied, INHERITED: kind}
    sentence = replace(phrase, role="sentence", also="change figure", locals=known, blanks=(_TESTS,))

    def change(verb: str, result: str, words: str, base: Phrase = sentence) -> Phrase:
        (tests,) = base.blanks
        value = NUMBER if "{amount}" in result else kind
        blanks = (tests, *(Blank(name, type=value) for name in holes(result)))
        code = f"{entry.name} = {result}{in_full(_WHEN) if tests.implied else _WHEN}"
        return replace(base, id=f"{verb} {phrase.id}", code=code, words=words + _WHEN, blanks=blanks)

    if kind == BOOL:
        yield change("affirm", "true", affirmed(head))
        yield change("deny", "false", denied(head))
        yield replace(change("change", "{result}", f"{affirmed(head)} exactly if {{result}},"), rare=True)
        return
    if kind.definite == NUMBER:
        # Adding to a figure must not give one where there was none, as to a closed link.
        tests = replace(_TESTS, implied=f"{INHERITED} != none")
        present = replace(sentence, locals=known | {INHERITED: NUMBER}, blanks=(tests,)) if kind.optional else sentence
        yield change("raise", f"{INHERITED} + {{amount}}", f"{head} is {{amount}} more", present)
        yield change("lower", f"{INHERITED} - {{amount}}", f"{head} is {{amount}} less", present)
        for verb, limit, also in (
            ("max", "least", "minimum never under below"),
            ("min", "most", "maximum never over above"),
        ):
            bounded = change(verb, f"{verb}({INHERITED}, {{amount}})", f"{head} is at {limit} {{amount}}", present)
            yield replace(bounded, also=f"{bounded.also} {also}")
        if kind.optional:
            yield replace(
                change("adjust", "{result}", f"{head}, where there is one, is {{result}}", present), rare=True
            )
    yield change("change", "{result}", f"{head} {'becomes' if kind.is_list else 'is'} {{result}}")


def _markings(entry: Entry, use: Phrase) -> Iterator[Phrase]:
    """The effects that set a yes-or-no variable."""
    marking = replace(use, role="effect", type=None, blanks=tuple(replace(b, passes_none=False) for b in use.blanks))
    yield replace(marking, id=f"mark {use.id}", code=f"{use.code} = true", words=f"from now on {affirmed(use.words)}")
    yield replace(marking, id=f"clear {use.id}", code=f"{use.code} = false", words=f"from now on {denied(use.words)}")
    words, blanks = (
        f"from now on {affirmed(use.words)} exactly if {{test}}",
        (*marking.blanks, Blank("test", type=BOOL)),
    )
    yield replace(marking, id=f"decide {use.id}", code=f"{use.code} = {{test}}", words=words, blanks=blanks, rare=True)
