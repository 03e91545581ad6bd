"""All the phrases that a rule of one ruleset can use."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

from gridrules.language.catalogue import ENGINE_LEVEL, Entry
from gridrules.language.compiler.symbols import Symbols
from gridrules.language.rule_facts import facts
from gridrules.language.syntax import parse
from gridrules.language.types import BOOL, EMPTY_LIST, NONE, NUMBER, Type, parse_type
from gridrules.model.entries import RESETS
from gridrules.ruleset.program import TYPE_ALIASES, Program
from gridrules.sentences.entry_phrases import entry_phrases
from gridrules.sentences.patterns import names_in, patterns
from gridrules.sentences.phrases import LEAVES, RULE, TYPE_VARIABLES, Blank, Phrase, Role, listed_phrases, vocabulary
from gridrules.source.wording import spoken, with_article

_NO_THINGS = (NUMBER.name, BOOL.name, NONE.name, EMPTY_LIST.name, *TYPE_VARIABLES)
_PERIODS = ("game", *reversed(RESETS))
_TIMES = {1: "once", 2: "twice", 3: "three times", 4: "four times", 5: "five times"}


def noun(kind: Type) -> str:
    return str(vocabulary()["nouns"].get(kind.name, spoken(kind.name)))


def type_words(kind: Type) -> str:
    """As in `a city` or `some cities`."""
    if kind.is_list:
        return "some " + str(vocabulary()["plurals"].get(kind.name, f"{noun(kind)}s"))
    return with_article(noun(kind))


def written_type(text: str) -> Type:
    kind = parse_type(text)
    return kind._replace(name={"int": "number", **TYPE_ALIASES}.get(kind.name, kind.name))


@dataclass(frozen=True, eq=False)
class Phrasebook:
    """For a rule of the layer at `level`, which can name `entries`."""

    program: Program
    level: int
    entries: Sequence[Entry]
    # The rule that is being written anew, whose old text therefore does not count.
    replaced: str | None = None

    @property
    def things(self) -> Mapping[str, Mapping[Any, int]]:
        return self.program.world.things

    @cached_property
    def _visible(self) -> list[Entry]:
        return sorted(Symbols(self.entries).visible(self.level), key=lambda entry: -entry.level)

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(entry.name for entry in self.entries)

    @cached_property
    def nouns(self) -> frozenset[str]:
        """The names that stand alone, and that a local would hide."""
        kinds = ("name", "variable", "value")
        return frozenset(entry.name for entry in self.entries if entry.kind in kinds and not entry.parameters)

    @cached_property
    def phrases(self) -> dict[str, Phrase]:
        """By id, in the order in which they are tried on a text."""
        redefined = {entry.name for entry in self._visible if not self.is_standard(entry)}
        idioms = [idiom for idiom in listed_phrases("idioms") if self._holds(idiom, redefined)]
        forms = [form for form in listed_phrases("forms") if self._holds(form, redefined)]
        # A form that spells out a use of an entry, as `any(... for ...)` does, goes before the entry's own phrase.
        particular = [form for form in forms if names_in(form, "call")]
        phrases = (RULE, *LEAVES, *idioms, *particular, *self._of_entries(), *forms)
        return {phrase.id: phrase for phrase in phrases}

    def starting_with(self, role: Role, kind: str) -> list[Phrase]:
        """The phrases of this role whose code can be a node of this kind."""
        return self._by_form.get((role, kind), [])

    @cached_property
    def _by_form(self) -> dict[tuple[Role, str], list[Phrase]]:
        found: dict[tuple[Role, str], list[Phrase]] = defaultdict(list)
        for phrase in self.phrases.values():
            if phrase.code and phrase.role not in ("rule", "event", "move") and phrase.id != "action":
                for kind in {pattern.tree.kind for pattern in patterns(phrase)}:
                    found[phrase.role, kind].append(phrase)
        return found

    @cached_property
    def conversions(self) -> dict[Type, Entry]:
        """For each type such as a pile, the entry that makes a list of it."""
        converting = (entry for entry in self.entries if entry.kind == "conversion")
        return {kind: entry for entry in converting for kind in entry.parameter_types}

    def _holds(self, phrase: Phrase, redefined: set[str]) -> bool:
        """Whether the names in its code mean here what they usually do."""
        used = (names_in(phrase, "name") | names_in(phrase, "call")) - self.things.keys()
        return used <= self.names and not used & redefined

    def lacks(self, kind: Type) -> bool:
        """Whether it is a type of thing of which this ruleset has none."""
        return kind.name not in _NO_THINGS and kind.name not in self.things

    def is_standard(self, entry: Entry) -> bool:
        """Whether the engine, the base or an edition declares it."""
        return entry.level in self._standard_levels

    @cached_property
    def _standard_levels(self) -> set[int]:
        return {ENGINE_LEVEL, *(part.level for part in self.program.merged.parts if part.layer.is_base_or_edition)}

    def _of_entries(self) -> Iterator[Phrase]:
        actions = {action.event for action in self.program.compiled.actions}
        for entry in self._visible:
            declared = vocabulary()["declared"].get(entry.name, "") if self.is_standard(entry) else ""
            yield from entry_phrases(entry, entry.phrase or declared, self.things, entry in actions)

    def declaring(self, entries: Iterable[Entry]) -> Phrasebook:
        """With what the rule in hand declares."""
        declared = tuple((entry.kind, entry.name, entry.parameters, entry.result) for entry in entries)
        return _with_entries(self, declared) if declared else self

    def choices(self, blank: Blank) -> Mapping[str, str]:
        """The English of each word that can fill the blank, by its code."""
        match blank.choices:
            case "things":
                return {name: noun(Type(name)) for name in sorted(self.things, key=lambda name: name != "player")}
            case "periods":
                return {period: period for period in _PERIODS}
            case "resets":
                return {period: period for period in reversed(RESETS)}
            case "limits":
                return {
                    f"{n} each {period}": f"{times} a {period}" for n, times in _TIMES.items() for period in _PERIODS
                }
            case "phases":
                return self._turns()
            case str():
                return {}
            case listed:
                return listed

    def _turns(self) -> dict[str, str]:
        """The phases in which players have turns."""
        phases = [phase for phase in self.program.round if phase.kind != "automatic"]
        kinds = [phase.kind for phase in phases]
        usual = {kind: words for kind, words in vocabulary()["turns"].items() if kinds.count(kind) == 1}
        return {phase.name: usual.get(phase.kind, f"in the {spoken(phase.name)} phase") for phase in phases}

    @cached_property
    def value_uses(self) -> Mapping[str, set[str]]:
        """For each value, the names that the ruleset's rules work it out from."""
        uses: dict[str, set[str]] = defaultdict(set)
        for rule in self.program.merged.rules:
            for node in parse(rule):
                if node.kind in ("value", "override") and rule.name != self.replaced:
                    found = facts(rule.text_of(node))
                    (name,) = found.declares | found.overrides
                    uses[name] |= found.reads
        return uses

    def worked_out_from(self, value: str, more_uses: Mapping[str, frozenset[str]]) -> frozenset[str]:
        """The value, and all that build on it."""
        found, uses = {value}, [*self.value_uses.items(), *more_uses.items()]
        while more := {name for name, used in uses if used & found} - found:
            found |= more
        return frozenset(found)


@lru_cache(maxsize=16)
def _with_entries(book: Phrasebook, declared: tuple[tuple[Any, ...], ...]) -> Phrasebook:
    added = (replace(Entry(*fields), level=book.level) for fields in declared)
    return replace(book, entries=[*book.entries, *added])


@lru_cache(maxsize=16)
def phrasebook(program: Program, level: int, replaced: str | None = None) -> Phrasebook:
    """For the rules of one layer. What the rule called `replaced` declares is left out."""
    gone = {name for rule in program.merged.rules if rule.name == replaced for name in facts(rule).declares}
    entries = [entry for entry in program.compiled.entries if entry.name not in gone or entry.level != level]
    return Phrasebook(program, level, entries, replaced)
