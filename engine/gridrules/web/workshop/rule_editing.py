"""The variant's own rules, the ones that it inherits, and what helps to write one."""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path

from gridrules.editing.vocabulary import vocabulary
from gridrules.editing.yaml_editing import Data
from gridrules.game.inspection import program_for
from gridrules.game.ruleset import Ruleset
from gridrules.ruleset.layers import read_stack
from gridrules.ruleset.parts import player_counts
from gridrules.ruleset.quoted_figures import with_figures
from gridrules.ruleset.spans import span_text
from gridrules.source.diagnostics import Diagnostic, RulesetError
from gridrules.source.encoding import decode
from gridrules.source.located import BlockText, Map
from gridrules.source.wording import consecutive_runs
from gridrules.source.yaml_reader import parse_yaml_documents, read_yaml
from gridrules.web.common import Refusal
from gridrules.web.workshop.draft import ABSENT, Draft, Variant
from gridrules.web.workshop.mentions import remove_mentions_of_rules
from gridrules.web.workshop.own_changes import drop_entry
from gridrules.web.workshop.variant_files import numbered

_WORDS_IN_A_NAME = 6


def rules_screen(variant: Variant) -> Data:
    own, in_force = variant.own.get("rules", {}), {rule.name for rule in variant.merged.rules}
    of_recipes = {name for layer in variant.recipes for part in layer.parts for name in part.get("rules", ())}
    shown_elsewhere = of_recipes.union(own)
    others = [rule for rule in (*variant.inherited.rules, *variant.merged.rules) if rule.name not in shown_elsewhere]
    return {
        "own": [
            {"name": name, "says": rule["says"], "rule": rule["rule"]}
            | {"words": with_figures(rule["says"], variant.merged.tables)}
            for name, rule in own.items()
        ],
        "inherited": [
            {"name": rule.name, "says": rule.says, "layer": rule.layer, "on": rule.name in in_force}
            for rule in {rule.name: rule for rule in others}.values()
        ],
    }


def completions(variant: Variant) -> list[Data]:
    """All that a rule of this variant can name."""
    return [word._asdict() for word in vocabulary(variant.program)]


def _rule_name(variant: Variant, old: str | None, name: str, says: str) -> str:
    """A free name, made from the rule's first words, unless the designer gives one."""
    taken = {rule.name for rule in (*variant.merged.rules, *variant.merged.disabled)} - {old}
    words = re.findall(r"\w+", name) or re.findall(r"\w{2,}", says.lower())[:_WORDS_IN_A_NAME] or ["my", "rule"]
    stem = name.strip() if re.fullmatch(r"\w[\w-]*", name.strip()) else "-".join(words).lower()
    if stem in taken and name.strip():
        raise Refusal(422, f"there is a rule called {stem} already")
    return next(free for free in numbered(stem) if free not in taken)


def put_rule(draft: Draft, old: str | None, name: str, says: str, rule: str) -> str:
    if not says.strip() or not rule.strip():
        raise Refusal(422, "a rule needs both its plain words and its text in the rule language")
    name = _rule_name(draft.variant, old, name, says)
    text = "\n".join(line.rstrip() for line in rule.expandtabs(4).strip().splitlines()) + "\n"

    def put(data: Data) -> None:
        rules = {name if key == old else key: entry for key, entry in data.get("rules", {}).items()}
        data["rules"] = rules | {name: rules.get(name, {}) | {"says": " ".join(says.split()), "rule": text}}

    draft.change(draft.variant.file, put)
    return f"{'change' if old else 'add'} the rule {name}"


def rule_problems(draft: Draft, old: str | None, rule: str) -> list[Data]:
    """What saving the rule would run into, with lines and columns within its text. Nothing is written."""
    variant = draft.variant
    name = old or _rule_name(variant, None, "", "")
    put_rule(draft, old, name, "A draft.", rule)
    path = draft.files.path(variant.file)
    data = parse_yaml_documents(decode(draft.read(variant.file) or b"", str(path)), str(path))[0]

    def read(wanted: Path) -> Map:
        return data if wanted == path else read_yaml(wanted)

    try:
        program_for(Ruleset(read_stack(str(path), read=read)))
    except RulesetError as problem:
        return [_within(found, data["rules"][name]["rule"]) for found in problem.diagnostics]
    return []


def _within(found: Diagnostic, text: str) -> Data:
    where, place = found.where, {}
    if isinstance(text, BlockText) and where.file == text.origin.file:
        lines, line = text.splitlines(), where.line - text.origin.line
        if 0 <= line < len(lines):
            place = {"text": lines[line], "column": max(0, where.column - text.origin.column), "length": where.length}
    return {"message": found.message, "help": found.help, **place}


def remove_rule(draft: Draft, name: str) -> str:
    remove_mentions_of_rules(draft, [name])
    drop_entry(draft, ["rules", name])
    return f"remove the rule {name}"


def switch_rule(draft: Draft, name: str, on: bool) -> str:
    off = list(draft.variant.own.get("disable", ()))
    if on and name not in off:
        raise Refusal(422, "a module or a section switches this rule off; take that away to have it back")
    draft.put(("disable",), ([other for other in off if other != name] if on else [*off, name]) or ABSENT)
    return f"switch {name} {'on' if on else 'off'}"


def set_player_counts(draft: Draft, counts: list[int]) -> str:
    if not counts:
        raise Refusal(422, "leave at least one number of players")
    [first, *others] = consecutive_runs(sorted(set(counts)))
    written = sorted(set(counts)) if others or len(first) == 1 else span_text(first)
    inherited = player_counts(replace(draft.variant.stack, chain=draft.variant.stack.chain[:-1]))
    draft.put(("players",), ABSENT if set(counts) == set(inherited) else written)
    return "change the number of players"


def describe(draft: Draft, key: str, text: str) -> str:
    if key not in ("name", "about", "author", "version"):
        raise Refusal(404, f"a variant has no words called {key}")
    draft.put((key,), text.strip() or ABSENT)
    return f"change the {'description' if key == 'about' else key}"


EDITS = (put_rule, remove_rule, switch_rule, set_player_counts, describe)
