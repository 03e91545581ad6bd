"""Sentences with their types worked out: what each blank knows, what it needs, and whether its filling fits."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, count
from typing import NamedTuple, TypeVar

from gridrules.language.catalogue import Entry
from gridrules.language.types import EMPTY_LIST, NONE, NUMBER, Type
from gridrules.ruleset.program import NUMBERED_TYPES
from gridrules.sentences.entry_phrases import INHERITED, parameter_words
from gridrules.sentences.patterns import names_in
from gridrules.sentences.phrasebook import Phrasebook, noun, written_type
from gridrules.sentences.phrases import (
    ANYTHING,
    LEAVES,
    LOCAL,
    LOST,
    NUMBER_TYPED,
    RULE,
    THING,
    TYPE_VARIABLES,
    WORD,
    WORDS,
    Blank,
    Fragment,
    Phrase,
)
from gridrules.source.wording import spoken

Source = TypeVar("Source")


class KnownName(NamedTuple):
    type: Type
    words: str
    settable: bool = False


@dataclass(frozen=True)
class Scope:
    """What a blank knows. `present` are the fragments that a test has shown not to be none."""

    book: Phrasebook
    names: Mapping[str, KnownName] = field(default_factory=dict)
    present: tuple[Fragment, ...] = ()
    # For each value that the rule in hand changes, the names that it works it out from.
    uses: Mapping[str, frozenset[str]] = field(default_factory=dict)
    # The values that cannot be used, since they are worked out from the one that is being changed.
    circular: frozenset[str] = frozenset()
    # Inside quotation marks, nothing else can be quoted.
    in_text: bool = False

    def knowing(self, names: Mapping[str, KnownName]) -> Scope:
        present = () if names.keys() & self.names.keys() else self.present
        return replace(self, names={**self.names, **names}, present=present)

    def free_name(self, kind: Type) -> str:
        """A name for an item of this type, which hides no other."""
        names = chain([kind.name, f"other_{kind.name}"], (f"{kind.name}_{number}" for number in count(3)))
        return next(name for name in names if name not in self.names and name not in self.book.nouns)

    def with_item(self, name: str, kind: Type) -> Scope:
        """A loop's item is called by its type, which says more than a name such as `p` or `own`."""
        keeps_name = kind == NUMBER or written_type(name) == kind != Type(name)
        called = spoken(name) if keeps_name and not name.startswith("other_") else noun(kind)
        said = {known.words for other, known in self.names.items() if other != name}
        ways = [f"that {called}", f"this {called}"]
        words = next((words for words in ways if words not in said), f"that {spoken(name)}")
        return self.knowing({name: KnownName(kind, words)})


class Opening(NamedTuple):
    """A place in a blank: the type that it needs, if any, and whether none will do."""

    blank: Blank
    scope: Scope
    wanted: Type | None = None
    takes_none: bool = False


@dataclass(frozen=True)
class Clause:
    """A phrase in its place. For each blank, `fillings` has what is in it, and `openings` where more would go."""

    phrase: Phrase
    text: str
    place: Opening
    type: Type | None
    # What the clauses after it know.
    after: Scope
    fillings: Mapping[str, Sequence[Clause]] = field(default_factory=dict)
    openings: Mapping[str, Opening] = field(default_factory=dict)

    @property
    def fragment(self) -> Fragment:
        blanks = {name: [clause.fragment for clause in clauses] for name, clauses in self.fillings.items() if clauses}
        return Fragment(self.phrase.id, self.text, blanks)

    def word(self, blank: str) -> str:
        """The text in one of its blanks, if there is any."""
        return next((clause.text for clause in self.fillings.get(blank, ())), "")

    def walk(self) -> Iterator[Clause]:
        yield self
        for clause in chain.from_iterable(self.fillings.values()):
            yield from clause.walk()

    @property
    def fallback(self) -> str:
        """What the code must say to use in place of none, if anything."""
        may_fail = self.type and self.type.optional and self.type != NONE and not self.place.takes_none
        return self.type.empty_value if self.type and may_fail else ""

    @property
    def fits(self) -> bool:
        """Whether it can stand in its place. The clauses inside it answer for themselves."""
        blank, scope, wanted, takes_none = self.place
        if self.phrase is LOST or self.phrase.role not in (blank.role, "rule") or not self._is_in_scope():
            return False
        if self.phrase is WORDS:
            return blank.kind == "text"
        if wanted is None or self.phrase.role != "value":
            return True
        if self.type is None or blank.plain or (scope.in_text and self.phrase is THING):
            return False
        if self.type in (NONE, EMPTY_LIST) and blank.type and blank.type.name in ("T", "U"):
            return False  # it would not tell the compiler which type is meant
        if self.type == EMPTY_LIST and blank.passes_none:
            return False  # likewise, as a branch of a choice
        if self.type == NONE and blank.in_list:
            return False
        if self.type.optional and not (takes_none or self.fallback):
            return False
        return self._is_allowed(self.type) and _type_fits(scope.book, self.type, wanted)

    @cached_property
    def misfits(self) -> int:
        """How many clauses do not fit, of this one and all inside it."""
        return (not self.fits) + sum(clause.misfits for clause in chain.from_iterable(self.fillings.values()))

    def _is_in_scope(self) -> bool:
        phrase, scope = self.phrase, self.place.scope
        if phrase in LEAVES or phrase.role not in ("value", "effect"):
            return True
        nouns = names_in(phrase, "name") & scope.book.nouns
        return not (nouns & scope.names.keys() or (nouns | names_in(phrase, "call")) & scope.circular)

    def _is_allowed(self, kind: Type) -> bool:
        blank, scope, entry = self.place.blank, self.place.scope, self.phrase.entry
        is_thing = _item_type(scope.book, kind).name in (*scope.book.things, *TYPE_VARIABLES)
        if blank.settable:
            is_variable = bool(entry and entry.kind == "variable" and self.phrase.id.startswith(entry.kind))
            return is_variable or (self.phrase is LOCAL and scope.names[self.text].settable)
        return is_thing or not blank.thing


def _item_type(book: Phrasebook, kind: Type) -> Type:
    return _as_list(book, kind).item


def _as_list(book: Phrasebook, kind: Type) -> Type:
    """The list that a thing such as a pile stands for, or else the type unchanged."""
    conversion = book.conversions.get(kind)
    return conversion.result if conversion and conversion.result else kind


def _type_fits(book: Phrasebook, found: Type, wanted: Type) -> bool:
    if found in (NONE, EMPTY_LIST):
        is_settled = wanted.name not in TYPE_VARIABLES
        return is_settled and (wanted.optional if found == NONE else wanted.is_list)
    if ANYTHING in (wanted.name, found.name):
        return True
    found = _as_list(book, found) if wanted.is_list else found
    is_open = wanted.name in TYPE_VARIABLES or found.name in TYPE_VARIABLES
    return found.is_list == wanted.is_list and (is_open or found.name == wanted.name)


class _Types(dict[str, Type]):
    """What the type variables of one phrase stand for."""

    def resolve(self, kind: Type) -> Type:
        bound = self.get(kind.name)
        if bound is None:
            return kind
        return Type(bound.name, kind.is_list or bound.is_list, kind.optional or bound.optional)

    def bind(self, declared: Type, found: Type) -> None:
        is_settled = found.name not in (*TYPE_VARIABLES, NONE.name, EMPTY_LIST.name)
        if declared.name == ANYTHING and is_settled:
            self.setdefault(ANYTHING, found.definite if declared.optional else found)
        elif declared.name in TYPE_VARIABLES and is_settled and declared.is_list == found.is_list:
            self.setdefault(declared.name, found.item)


def leaf(phrase: Phrase, text: str, place: Opening) -> Clause:
    """A number, a thing's name, a local or some words."""
    scope, wanted = place.scope, place.wanted
    things, kind = scope.book.things, None
    if phrase is NUMBER_TYPED:
        is_thing = wanted and not wanted.is_list and text.isdecimal() and int(text[:12]) in things.get(wanted.name, ())
        kind = wanted.item if wanted and is_thing else NUMBER
    elif phrase is THING:
        kinds = [wanted.name, *things] if wanted else list(things)
        kind = next((Type(name) for name in kinds if text in things.get(name, ()) and name not in NUMBERED_TYPES), None)
    elif phrase is LOCAL and text in scope.names:
        kind = scope.names[text].type
        kind = kind.definite if Fragment(LOCAL.id, text) in scope.present else kind
    return Clause(phrase, text, place, kind, scope)


def assemble(
    phrase: Phrase, place: Opening, sources: Mapping[str, Sequence[Source]], make: Callable[[Source, Opening], Clause]
) -> Clause:
    """The phrase in its place, with each blank filled by what `make` gives for each of its sources."""
    types, scope = _Types(), _scope_inside(phrase, place.scope)
    if phrase.type and place.wanted:
        types.bind(phrase.type, place.wanted.definite)
    fillings: dict[str, list[Clause]] = {}
    openings: dict[str, Opening] = {}
    for blank in phrase.blanks:
        if blank.later:
            names = {name: known._replace(settable=False) for name, known in scope.names.items()}
            scope = replace(scope, names=names, present=())
        clauses = fillings[blank.name] = []
        inner = replace(scope, in_text=True) if blank.kind == "text" else scope
        for source in sources.get(blank.name, ()):
            clause = make(source, _opening(phrase, place, blank, inner, types))
            _learn_types(clause, types)
            clauses.append(clause)
            inner = clause.after
        openings[blank.name] = _opening(phrase, place, blank, inner, types)
        if blank.kind == "item":
            fillings[blank.name] = clauses = _item_name(clauses, openings[blank.name])
        lasts = blank.proves or blank.kind in ("parameters", "choices")
        scope = inner if lasts else _scope_after(blank, clauses, scope, types)
    kind = types.resolve(phrase.type) if phrase.type else None
    passed = (clause for blank in phrase.blanks if blank.passes_none for clause in fillings[blank.name])
    if kind and any(clause.type and clause.type.optional and not clause.fallback for clause in passed):
        kind = kind if phrase.is_opposite else kind.maybe
    clause = Clause(phrase, "", place, kind, scope if phrase.lasts else place.scope, fillings, openings)
    return _with_knowledge(clause)


def _with_knowledge(clause: Clause) -> Clause:
    """Take in what tests above it have shown, and pass on what it shows or undoes itself."""
    scope, phrase = clause.after, clause.phrase
    if clause.type and clause.type.optional and scope.present and clause.fragment in scope.present:
        return replace(clause, type=clause.type.definite)
    if phrase.id == clause.place.blank.proves:
        tested = tuple(thing.fragment for thing in clause.fillings["thing"])
        return replace(clause, after=replace(scope, present=scope.present + tested))
    if phrase.role == "effect" and any(blank.settable for blank in phrase.blanks):
        return replace(clause, after=replace(scope, present=()))
    return clause


def _opening(phrase: Phrase, outer: Opening, blank: Blank, scope: Scope, types: _Types) -> Opening:
    if blank.type is None:
        return Opening(blank, scope)
    wanted = blank.type if blank.kind == "text" else types.resolve(blank.type)
    result = types.resolve(phrase.type) if phrase.type else None
    outer_copes = result is None or outer.takes_none or bool(result.empty_value)
    passes = blank.passes_none and outer_copes and not outer.blank.settable
    return Opening(blank, scope, wanted, wanted.optional or wanted.name == ANYTHING or passes)


def _learn_types(clause: Clause, types: _Types) -> None:
    blank, found = clause.place.blank, clause.type
    if blank.kind == "type":
        types[ANYTHING] = written_type(clause.text)
    elif blank.sets_type:
        types["T"] = written_type(clause.text)
    elif blank.type and found and blank.kind != "text":
        # A variable or a new name keeps the type that was declared, whatever a test has shown.
        if clause.fragment in clause.place.scope.present:
            found = found.maybe
        found = _as_list(clause.place.scope.book, found) if blank.type.is_list else found
        types.bind(blank.type, found.definite if blank.passes_none else found)


def _item_name(given: list[Clause], place: Opening) -> list[Clause]:
    """The name of a loop's item. One is made up as soon as its type is known."""
    kind = place.wanted
    if given or kind is None or kind.name in TYPE_VARIABLES:
        return given
    return [leaf(WORD, place.scope.free_name(kind), place)]


def _scope_inside(phrase: Phrase, scope: Scope) -> Scope:
    if phrase.role != "sentence":
        return scope
    if phrase.entry:
        scope = replace(scope, circular=scope.book.worked_out_from(phrase.entry.name, scope.uses))
    return scope.knowing(_parameters(phrase))


def _parameters(phrase: Phrase) -> dict[str, KnownName]:
    def words(name: str, kind: Type) -> str:
        if name != INHERITED:
            return parameter_words(name)
        return "the usual amount" if kind.definite == NUMBER else "what it would otherwise be"

    return {name: KnownName(kind, words(name, kind)) for name, kind in phrase.locals.items()}


def _scope_after(blank: Blank, clauses: list[Clause], scope: Scope, types: _Types) -> Scope:
    """With the names that a filled blank gives to the later ones."""
    if not clauses:
        return scope
    first = clauses[0]
    if blank.kind in ("events", "moves"):
        told = [_parameters(clause.phrase) for clause in clauses]
        shared = {name: known for name, known in told[0].items() if all(other.get(name) == known for other in told)}
        return scope.knowing(shared)
    if blank.kind == "item" and blank.type:
        return scope.with_item(first.text, types.resolve(blank.type))
    if blank.scored:
        kind = types.resolve(Type("T"))
        return scope.with_item(kind.name, kind)
    if blank.local:
        kind = types.resolve(Type(ANYTHING))
        is_noun = written_type(first.text).name in (*scope.book.things, NUMBER.name)
        words = f"the {spoken(first.text)}" if is_noun else f"“{spoken(first.text)}”"
        return scope.knowing({first.text: KnownName(kind, words, blank.settable)})
    return scope


def place_fragment(fragment: Fragment, place: Opening) -> Clause:
    phrase = place.scope.book.phrases.get(fragment.phrase, LOST)
    if phrase in LEAVES:
        return leaf(phrase, fragment.text, place)
    return assemble(phrase, place, fragment.blanks, place_fragment)


def whole_rule(book: Phrasebook) -> Opening:
    return Opening(RULE.blanks[0], Scope(book))


def declared_entries(rule: Clause) -> Iterator[Entry]:
    for sentence in rule.fillings.get("sentences", ()):
        kind, name, owner = sentence.phrase.declares, sentence.word("name"), sentence.word("owner")
        if kind and name and not (sentence.type and sentence.type.name in TYPE_VARIABLES):
            listed = sentence.fillings.get("parameters", ())
            parameters = tuple((clause.word("name"), written_type(clause.word("type"))) for clause in listed)
            yield Entry(kind, name, (("key", Type(owner)),) if owner else parameters, sentence.type)


def checked(book: Phrasebook, rule: Fragment) -> Clause:
    """A rule that is being written, which can use what it declares itself."""
    place = whole_rule(book)
    first_reading = place_fragment(rule, place)
    scope = Scope(book.declaring(declared_entries(first_reading)), uses=_value_uses(first_reading))
    return place_fragment(rule, place._replace(scope=scope))


def _value_uses(rule: Clause) -> dict[str, frozenset[str]]:
    uses: dict[str, frozenset[str]] = {}
    for sentence in rule.fillings.get("sentences", ()):
        if entry := sentence.phrase.entry:
            phrases = [
                clause.phrase for clause in sentence.walk() if clause.phrase.role == "value" and clause.phrase.code
            ]
            names = (names_in(phrase, "name") | names_in(phrase, "call") for phrase in phrases)
            uses[entry.name] = uses.get(entry.name, frozenset()).union(*names)
    return uses
