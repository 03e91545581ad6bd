"""All that an author can look up: the catalogue, what the base and the editions declare, their rules, and recipes."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

from gridrules.describe.item_text import without_empty_columns
from gridrules.describe.overview import replacement_yaml
from gridrules.documents.blocks import Block, Heading, Paragraph, Verbatim
from gridrules.game.inspection import program_for
from gridrules.game.ruleset import load
from gridrules.language.catalogue import Entry
from gridrules.language.general import GENERAL
from gridrules.language.rule_facts import facts
from gridrules.ruleset.layers import BUILT_IN, built_in_layer, built_in_names
from gridrules.ruleset.program import Program
from gridrules.source.diagnostics import error, nearest
from gridrules.source.files import DATA
from gridrules.source.located import Map
from gridrules.source.yaml_reader import read_yaml
from gridrules.source.yaml_writer import dump_yaml

GROUPS = {
    "settings": "Figures that a ruleset sets by name. Rules can read them, and override them like values.",
    "values": "What the engine asks before it acts. A rule overrides one with `NAME = ... when ...`.",
    "guards": "The moves that `forbid` can refuse.",
    "events": "What `on` can react to.",
    "stages": "The events that the base ruleset lists for the deal, set-up and each phase.",
    "procedures": "What changes the game.",
    "functions": "What a rule can work out.",
    "attributes": "What a rule can ask about a thing.",
    "names": "Things and variables that a rule can name.",
    "recipes": "Tested house rules, ready to copy.",
    "rules": "The built-in rules, which a ruleset can disable or replace.",
}
# So few related topics are shown in full.
_FEW = 2
_GROUP_OF = {"conversion": "functions", "relation": "attributes", "variable": "names"}


@dataclass(frozen=True)
class Topic:
    """One thing to look up.

    `key` is how a rule writes it. `layer` declares it, and is empty for the engine's own.
    `example` is YAML to paste into a ruleset; `rules` are the base's and editions' rules that act on it.
    """

    group: str
    key: str
    name: str
    signatures: tuple[tuple[str, str], ...]
    layer: str
    example: str
    rules: tuple[str, ...] = ()

    @property
    def signature(self) -> str:
        signature, _ = self.signatures[0]
        return signature

    @property
    def doc(self) -> str:
        _, doc = self.signatures[0]
        return doc


def key_of(entry: Entry) -> str:
    """How a rule writes an entry, which is the same for the several forms of one function or procedure."""
    if entry.kind in ("attribute", "relation", "variable"):
        return entry.signature.rpartition(": ")[0]
    return _prefix(entry) + entry.name


def _prefix(entry: Entry) -> str:
    return {"guard": "forbid ", "event": "on "}.get(entry.kind, "")


@cache
def examples() -> Map:
    return read_yaml(DATA / "grammar" / "examples.yaml")


def example_yaml(name: str) -> str:
    example = examples()[name]
    if "set" in example:
        return f"# {example['says']}\n{dump_yaml(example['set'])}"
    return dump_yaml(
        {
            **example.get("with", {}),
            "rules": {name: {key: example[key] for key in ("says", "before", "rule") if key in example}},
        }
    )


@cache
def topics() -> tuple[Topic, ...]:
    found = [*_entries(), *_recipes(), *_rules()]
    return tuple(sorted(found, key=lambda topic: list(GROUPS).index(topic.group)))


def _entries() -> Iterator[Topic]:
    editions = [load(edition) for edition in built_in_names("editions")]
    programs = [program_for(edition) for edition in editions]
    illustrated = {key: example_yaml(name) for name, example in examples().items() for key in example["for"]}
    acting = [pair for program in programs for pair in _acted_on(program)]
    forms: dict[str, dict[str, tuple[Entry, Program]]] = {}
    for program in programs:
        for entry in sorted(program.compiled.entries, key=lambda entry: (entry.level, entry in GENERAL.entries)):
            forms.setdefault(key_of(entry), {}).setdefault(entry.signature, (entry, program))
    for key, alike in forms.items():
        entry, program = next(iter(alike.values()))
        table = program.merged.tables.get(entry.name) if entry.kind == "value" else None
        is_stage = entry.kind == "event" and entry.name in program.stages
        group = "settings" if table else "stages" if is_stage else _GROUP_OF.get(entry.kind, f"{entry.kind}s")
        signatures = tuple((_prefix(form) + signature, form.doc) for signature, (form, _) in alike.items())
        level = table.level if table else entry.level
        layer = next((part.layer.id for part in program.merged.parts if part.level == level), "")
        rules = tuple(dict.fromkeys(rule for subject, rule in acting if subject == key))
        yield Topic(group, key, entry.name, signatures, layer, illustrated.get(key, ""), rules)


def _acted_on(program: Program) -> Iterator[tuple[str, str]]:
    """The key of each entry that a rule handles, forbids or overrides, with the rule's name."""
    prefixes = {"overrides": "", "handles": "on ", "forbids": "forbid "}
    for rule in program.merged.rules:
        for mention in facts(rule).mentions:
            if mention.role in prefixes:
                yield prefixes[mention.role] + mention.name, rule.name


def _recipes() -> Iterator[Topic]:
    for path in sorted((BUILT_IN / "recipes").glob("*.yaml")):
        about = " ".join(read_yaml(path).get("about", "").split())
        yield Topic("recipes", path.stem, path.stem, ((path.stem, about),), "", path.read_text(encoding="utf-8"))


def _rules() -> Iterator[Topic]:
    layers = [built_in_layer("base", "base")]
    layers += [
        built_in_layer(kind, name) for kind in ("editions", "modules", "boards") for name in built_in_names(kind)
    ]
    for layer in layers:
        for name, rule in (pair for part in layer.parts for pair in part.get("rules", {}).items()):
            says = " ".join(rule["says"].split())
            # A board's own rule is there to be borrowed; any other is in force already, and can only be replaced.
            text = dump_yaml({"rules": {name: rule}}) if layer.group == "boards" else None
            yield Topic(
                "rules", name, name, ((name, says),), layer.id, text or replacement_yaml(name, says, rule["rule"])
            )


def _folded(text: str) -> str:
    return re.sub(r"[\s_-]+", " ", text.casefold()).strip()


def look_up(word: str) -> tuple[list[Topic], list[Topic]]:
    """The topics called so, and the others that speak of it. A group's name finds all its topics."""
    wanted = _folded(word).removesuffix("()")
    exact = [topic for topic in topics() if wanted in (_folded(topic.key), _folded(topic.name))]
    if wanted in GROUPS or (f"{wanted}s" in GROUPS and not exact):
        return exact, [topic for topic in topics() if topic.group in (wanted, f"{wanted}s")]
    spoken = re.compile(rf"(?<![^\W_]){re.escape(wanted)}")
    others = [topic for topic in topics() if topic not in exact]
    related = [topic for topic in others if spoken.search(_folded(f"{topic.key} {topic.doc}"))]
    if not exact:  # a word of the language itself, such as `ask`, is found in the examples
        used = re.compile(rf"{spoken.pattern}\b")
        related = [topic for topic in others if topic in related or used.search(_folded(topic.example))]
    if not (exact or related):
        close = nearest(word, [*GROUPS, *(topic.name for topic in topics())])
        hint = f"did you mean '{close}'?" if close else "`gridrules reference` lists everything"
        raise error("unknown-name", f"the reference has nothing on '{word}'", help=hint)
    return exact, related


class SearchResult(NamedTuple):
    """`matches` are shown in full, and `related` topics are listed. Without a `word`, those are all topics."""

    word: str
    matches: list[Topic]
    related: list[Topic]

    def as_json(self) -> dict[str, Any]:
        return {"matches": list(map(_topic_json, self.matches)), "related": list(map(_topic_json, self.related))}

    def page(self) -> Iterator[Block]:
        for topic in self.matches:
            yield from _details(topic)
        for group, members in groupby(self.related, lambda topic: topic.group):
            yield Heading(f"See also: {group}" if self.matches else group.capitalize())
            if self.word:
                rows = [[topic.signature, topic.layer, topic.doc] for topic in members]
                yield without_empty_columns(["Name", "From", "Says"], rows)
            else:
                names = dict.fromkeys(topic.key if group == "attributes" else topic.name for topic in members)
                yield Paragraph(f"{GROUPS[group]}\n{', '.join(names)}\n")
        if self.related:
            yield Paragraph("`gridrules reference NAME` explains one, with an example.")


def search(word: str) -> SearchResult:
    exact, related = look_up(word) if word else ([], list(topics()))
    if not exact and len(related) <= _FEW:
        return SearchResult(word, related, [])
    return SearchResult(word, exact, related)


def _topic_json(topic: Topic) -> dict[str, Any]:
    return {
        "group": topic.group,
        "name": topic.key,
        "forms": [{"signature": signature, "says": says} for signature, says in topic.signatures],
        "layer": topic.layer or None,
        "rules": topic.rules,
        "example": topic.example,
    }


def _details(topic: Topic) -> Iterator[Block]:
    origin = f"{topic.group}, from {topic.layer}" if topic.layer else topic.group
    yield Heading(f"{topic.key} ({origin})")
    for signature, doc in topic.signatures:
        yield Paragraph(doc if signature == topic.key else f"{signature}\n  {doc}")
    if topic.rules:
        yield Paragraph(f"Built-in rules that act on it: {', '.join(topic.rules)}.")
    yield Verbatim("\n" + textwrap.indent(topic.example, "    "))
