"""Rewrites docs/reference.md, and the tables of docs/boards.md, from the engine. Run: python docs/generate.py"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from gridrules.describe.layer_text import CERTAINTY, layer_about, layer_facts, layer_name
from gridrules.describe.reference import GROUPS, Topic, topics
from gridrules.ruleset.layers import Layer, built_in_layer, built_in_names

DOCS = Path(__file__).parent
INTRODUCTION = """\
# Reference

Everything that a rule can name: the engine's catalogue, and what the base ruleset and the editions declare.
`gridrules reference WORD` searches the same entries, and also the built-in rules and the recipes.
[language.md](language.md) explains how rules are written.

Each example can be pasted into a ruleset that extends `recharged/germany` (`classic/germany` for an entry from
`classic`). The tests compile it, check that it uses its entry, and play seeded games with it.
In a signature, `T` stands for any one type. A rule can use the parameters of what it handles, forbids or overrides.

This page is generated from the catalogue and `grammar/examples.yaml` by `python docs/generate.py`.
"""


def reference() -> str:
    entries = [topic for topic in topics() if topic.group not in ("recipes", "rules")]
    groups = {group: list(members) for group, members in groupby(entries, lambda topic: topic.group)}
    contents = [f"| [{group.capitalize()}](#{group}) | {GROUPS[group]} |" for group in groups]
    parts = [INTRODUCTION.rstrip(), "\n".join(["| Section | What it holds |", "|---|---|", *contents])]
    for group, members in groups.items():
        parts += [f"## {group.capitalize()}", GROUPS[group], *(part for topic in members for part in _entry(topic))]
    return "\n\n".join(parts) + "\n"


def _entry(topic: Topic) -> Iterator[str]:
    yield f"### {topic.key}"
    yield "\n".join(f"- `{signature}`: {doc}" for signature, doc in topic.signatures)
    notes = [f"From `{topic.layer}`."] if topic.layer else []
    if topic.rules:
        notes.append(f"Built-in rules that act on it: {', '.join(f'`{rule}`' for rule in topic.rules)}.")
    yield from [" ".join(notes)] if notes else []
    yield f"```yaml\n{topic.example}```"


def lines_of_data(layer: Layer) -> int:
    """Without blank lines, comments and the `waive` block."""
    text = re.sub(r"^waive:.*\n(?:(?:[ #].*)?\n)*", "", layer.path.read_text(encoding="utf-8"), flags=re.MULTILINE)
    return sum(bool(line.strip()) and not line.lstrip().startswith("#") for line in text.splitlines())


def _table(group: str) -> str:
    sources = group != "examples"
    rows = [["Id", "What differs", "Rules of its own", "Lines", *["Facts"] * sources]]
    for layer in (built_in_layer(group, name) for name in built_in_names(group)):
        rules = dict.fromkeys(name for part in layer.parts for name in part.get("rules", ()))
        disabled = {name for part in layer.parts for name in part.get("disable", ())}
        own = ", ".join(f"`{name}`" for name in rules) or "none"
        if disabled:
            own += f"; disables {len(disabled)}"
        facts = ", ".join(kind.replace("_", " ") for kind in layer_facts(layer))
        rows.append([f"`{layer.id}`", layer_about(layer), own, str(lines_of_data(layer)), *[facts] * sources])
    lines = [f"| {' | '.join(row)} |" for row in rows]
    return "\n".join([lines[0], "|---" * len(rows[0]) + "|", *lines[1:]])


def _facts() -> str:
    parts = []
    for layer in (built_in_layer(group, name) for group in ("editions", "boards") for name in built_in_names(group)):
        facts = (f"- {CERTAINTY[kind]}: {text}" for kind, text in layer_facts(layer).items())
        parts += [f"### {layer_name(layer)}", "\n".join(facts)]
    return "\n\n".join(parts)


def boards() -> str:
    def filled(match: re.Match[str]) -> str:
        return f"<!-- generated: {match[1]} -->\n{_facts() if match[1] == 'facts' else _table(match[1])}\n<!-- end -->"

    page = (DOCS / "boards.md").read_text(encoding="utf-8")
    return re.sub(r"<!-- generated: (\w+) -->.*?<!-- end -->", filled, page, flags=re.DOTALL)


PAGES = {"reference.md": reference, "boards.md": boards}

if __name__ == "__main__":
    for name, content in PAGES.items():
        (DOCS / name).write_text(content(), encoding="utf-8")
