"""The variant's own rules, the ones that it inherits, and what helps to write one."""

from __future__ import annotations

import re
from dataclasses import asdict, replace

from gridrules.editing.vocabulary import vocabulary
from gridrules.editing.yaml_editing import Data
from gridrules.game.inspection import program_for
from gridrules.game.ruleset import Ruleset
from gridrules.language.rule_facts import facts
from gridrules.ruleset.layers import read_stack
from gridrules.ruleset.parts import player_counts
from gridrules.ruleset.program import Program
from gridrules.ruleset.quoted_figures import with_figures
from gridrules.ruleset.spans import span_text
from gridrules.sentences.english import read_back
from gridrules.sentences.phrasebook import phrasebook
from gridrules.sentences.stored import Actions, as_sentences, updated_action
from gridrules.sentences.typing_help import cautions, everyday_words, snippets
from gridrules.source.diagnostics import Diagnostic, RulesetError
from gridrules.source.files import as_if_saved
from gridrules.source.located import BlockText
from gridrules.source.wording import consecutive_runs
from gridrules.source.yaml_reader import read_yaml
from gridrules.web.common import Refusal
from gridrules.web.workshop.draft import ABSENT, Draft, Variant
from gridrules.web.workshop.mentions import remove_mentions_of_rules
from gridrules.web.workshop.own_changes import drop_entry
from gridrules.web.workshop.variant_files import numbered

_WORDS_IN_A_NAME = 6
_SMALL_WORDS = ("the", "of", "is", "when", "while", "with", "that", "take", "action")


def rules_screen(variant: Variant) -> Data:
    own, in_force = variant.own.get("rules", {}), {rule.name for rule in variant.merged.rules}
    of_recipes = {name for layer in variant.recipes for part in layer.parts for name in part.get("rules", ())}
    shown_elsewhere = of_recipes.union(own)
    others = [rule for rule in (*variant.inherited.rules, *variant.merged.rules) if rule.name not in shown_elsewhere]
    return {
        "own": [
            {"name": name, "says": rule["says"], "rule": rule["rule"]}
            | {"words": with_figures(rule["says"], variant.merged.tables)}
            | {"reads_as": _reading(variant.program, name)}
            for name, rule in own.items()
        ],
        "inherited": [
            {"name": rule.name, "says": rule.says, "layer": rule.layer, "on": rule.name in in_force}
            for rule in {rule.name: rule for rule in others}.values()
        ],
    }


def completions(variant: Variant) -> list[Data]:
    """All that a rule of this variant can name, and text to start from, each with the words that players use."""
    book = phrasebook(variant.program, variant.own_level)
    said = everyday_words(book)
    rank = {name: place for place, name in enumerate(said)}
    words = sorted(vocabulary(variant.program), key=lambda word: rank.get(word.word, len(rank)))
    return [*snippets(book), *(word._asdict() | {"also": said.get(word.word, "")} for word in words)]


def _rule_name(variant: Variant, old: str | None, name: str, says: str) -> str:
    """A free name, made from the rule's first words, unless the designer gives one."""
    taken = {rule.name for rule in (*variant.merged.rules, *variant.merged.disabled)} - {old}
    telling = [word for word in re.findall(r"\w{2,}", says.lower()) if word not in _SMALL_WORDS]
    words = re.findall(r"\w+", name) or telling[:_WORDS_IN_A_NAME] or ["my", "rule"]
    stem = name.strip() if re.fullmatch(r"\w[\w-]*", name.strip()) else "-".join(words).lower()
    if stem in taken and name.strip():
        raise Refusal(422, f"there is a rule called {stem} already")
    return next(free for free in numbered(stem) if free not in taken)


def _reading(program: Program, name: str) -> str:
    return "".join(read_back(program, rule) for rule in program.merged.rules if rule.name == name)


def _actions_of(variant: Variant, rule: str | None) -> list[str]:
    """The variant's own actions that this rule handles, and that no other rule mentions."""
    handled = {name for other in variant.merged.rules if other.name == rule for name in facts(other).handles}
    elsewhere = {name for other in variant.merged.rules if other.name != rule for name in facts(other).names}
    return [name for name in variant.own.get("actions", ()) if name in handled - elsewhere]


def put_rule(draft: Draft, old: str | None, name: str, says: str, rule: str, actions: Actions | None = None) -> str:
    """`actions` are those that the rule's sentences describe. What has not changed stays as it is written."""
    if not says.strip() or not rule.strip():
        raise Refusal(422, "a rule needs both its plain words and its text in the rule language")
    name = _rule_name(draft.variant, old, name, says)
    before = draft.variant.own.get("rules", {}).get(old, {})
    written = {"says": " ".join(says.split()), "rule": _tidied(rule)}
    changes = {key: text for key, text in written.items() if text != _as_saved(before, key)}
    if facts(written["rule"]).shape:  # only a rule that parses shows which actions it no longer mentions
        dropped = [action for action in _actions_of(draft.variant, old) if action not in facts(rule).names]
        for action in dropped:
            drop_entry(draft, ["actions", action])

    def put(data: Data) -> None:
        for action, described in (actions or {}).items():
            stored = data.setdefault("actions", {}).get(action, {})
            follows_rule = stored.get("says") in (None, before.get("says"))
            words = changes.get("says", before.get("says")) if follows_rule else stored["says"]
            data["actions"][action] = updated_action(stored | {"says": words}, described)
        rules = {name if key == old else key: entry for key, entry in data.get("rules", {}).items()}
        data["rules"] = rules | {name: rules.get(name, {}) | changes}

    draft.change(draft.variant.file, put)
    return f"{'change' if old else 'add'} the rule {name}"


def _tidied(rule: str) -> str:
    return "\n".join(line.rstrip() for line in rule.expandtabs(4).strip().splitlines()) + "\n"


def _as_saved(entry: Data, key: str) -> str | None:
    if key not in entry:
        return None
    return _tidied(entry[key]) if key == "rule" else " ".join(entry[key].split())


def try_rule(draft: Draft, old: str | None, rule: str, actions: Actions | None = None) -> Data:
    """What saving the rule would run into; or else how it reads, and its sentences if it has any. It writes nothing."""
    variant = draft.variant
    name = old or _rule_name(variant, None, "", "")
    put_rule(draft, old, name, "A draft.", rule, actions)
    path = draft.files.path(variant.file)
    with as_if_saved({path: draft.read(variant.file) or b""}):
        data = read_yaml(path)
        text = data["rules"][name]["rule"]
        try:
            program = program_for(Ruleset(read_stack(str(path))))
        except RulesetError as problem:
            return {"problems": [_within(found, text) for found in problem.diagnostics]}
    book = phrasebook(program, variant.own_level)
    sentences = as_sentences(book, text, data.get("actions", {}))
    return {
        "problems": [],
        "reads_as": _reading(program, name),
        "cautions": cautions(text),
        "sentences": sentences and asdict(sentences),
    }


def _within(found: Diagnostic, text: str) -> Data:
    where, place = found.where, {}
    if isinstance(text, BlockText) and where.file == text.origin.file:
        lines, line = text.splitlines(), where.line - text.origin.line
        if 0 <= line < len(lines):
            place = {"text": lines[line], "column": max(0, where.column - text.origin.column), "length": where.length}
    return {"message": found.message, "help": found.help, **place}


def remove_rule(draft: Draft, name: str) -> str:
    remove_mentions_of_rules(draft, [name])
    for action in _actions_of(draft.variant, name):
        drop_entry(draft, ["actions", action])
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
