"""All that the variant's own file changes besides its rules, as entries that can be opened or removed."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from gridrules.conformance.inheritance.accepted import accepted_file
from gridrules.editing.yaml_editing import Data
from gridrules.ruleset.former_names import RENAMED_KEYS, renamings_in
from gridrules.ruleset.merging import REMOVE
from gridrules.ruleset.sections import SECTION_KEYS, SECTIONS, Trait, keys_with
from gridrules.source.located import Map
from gridrules.source.wording import capitalised, in_words, spoken
from gridrules.web.workshop.draft import ABSENT, Draft, Variant, put_at, shown, value_at
from gridrules.web.workshop.mentions import rename_thing
from gridrules.web.workshop.places import place_of_entry

# The Rules screen has other lists for these, or they change no game.
_SHOWN_ELSEWHERE = ("format", "extends", "rules", "modules", "known_flaws", *keys_with(Trait.PROSE))
_TITLES = {section.key: section.title for section in SECTIONS} | {
    "round": "Order of the phases",
    "deal": "Order of the deal",
    "setup": "Order of set-up",
    "players": "Number of players",
    "disable": "Rules switched off",
    "exclude_modules": "Modules left out",
    "sections": "Changes for some editions, modules or numbers of players",
    "slots": "Slots for houses",
}


def own_changes(variant: Variant) -> list[Data]:
    return [
        {
            "path": path,
            "title": title,
            "words": words,
            "place": place_of_entry(variant, path),
            # A map of one's own is more than a change to take back with one click.
            "removable": path != ["map"],
        }
        for path, title, words in _entries(variant)
    ]


def _entries(variant: Variant) -> Iterator[tuple[list[str], str, str]]:
    merged = variant.merged
    for key, value in variant.own.items():
        title = _TITLES.get(key) or capitalised(spoken(key))
        if key in _SHOWN_ELSEWHERE:
            continue
        if key not in SECTION_KEYS:
            yield [key], title, _figure_words(variant, key, value)
        elif key == "tables":
            for name, table in value.items():
                yield [key, name], capitalised(spoken(name)), _figure_words(variant, name, table["values"])
        elif key == "map":
            yield [key], title, f"{merged.game_map.name}, with {len(merged.game_map.cities)} cities."
        elif key == "renamed":
            for kind, kinds in RENAMED_KEYS.items():
                for old, new, _ in renamings_in(variant.own, kind):
                    yield [key, kinds, old], f"The {kind} {spoken(old)}", f"It is called {spoken(new)} now."
        elif key == "disable":
            says = {rule.name: rule.says for rule in merged.disabled}
            yield [key], title, " ".join(says.get(name, f"{capitalised(name)}.") for name in value)
        elif isinstance(value, Map):
            for name in value:
                yield [key, name], f"{title}: {spoken(name)}", _entry_words(variant, key, name)
        else:
            yield [key], title, _plain(value)


def _figure_words(variant: Variant, name: str, value: object) -> str:
    says = variant.merged.tables[name].says.removesuffix(".") if name in variant.merged.tables else ""
    return f"{says}." if isinstance(value, dict) else f"{says}: {shown(value)}."


def _entry_words(variant: Variant, section: str, name: str) -> str:
    says = value_at(variant.merged.data, (section, name, "says"))
    if isinstance(says, str):
        return says
    return "Taken out of the game." if variant.own[section][name] == REMOVE else _plain(variant.own[section][name])


def _plain(value: object) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{spoken(key)}: {_plain(inner)}" for key, inner in value.items())
    if isinstance(value, list):
        return in_words(map(_plain, value), most=12) if value else "none"
    return spoken(shown(value))


def drop_entry(draft: Draft, path: list[str]) -> None:
    """Take an entry out of the variant's own file. A new phase leaves the round too."""
    inherited = draft.variant.inherited.data

    def drop(data: Data) -> None:
        put_at(data, path, ABSENT)
        match path:
            case ["phases", phase] if phase not in inherited["phases"] and "round" in data:
                phases = [other for other in data["round"] if other != phase]
                put_at(data, ["round"], ABSENT if phases == inherited["round"] else phases)

    draft.change(draft.variant.file, drop)
    forget_accepted(draft, path[-1:])


def forget_accepted(draft: Draft, causes: Collection[str]) -> None:
    """Drop the outcomes that were accepted for rules that are gone."""
    path = accepted_file(draft.variant.stack.chain[-1])
    file = draft.files.label(path)
    if draft.read(file) is None:
        return
    left: list[str] = []

    def drop(data: Data) -> None:
        groups = data.get("accepted")
        if isinstance(groups, dict):
            data["accepted"] = {cause: group for cause, group in groups.items() if cause not in causes}
        left.extend(data.get("accepted") or ())

    draft.change(file, drop)
    if not left:
        draft.write(file, None)


def remove_change(draft: Draft, path: list[str]) -> str:
    """A new name is taken back by renaming, since the variant's own files use it."""
    for kind, kinds in RENAMED_KEYS.items():
        for old, new, _ in renamings_in(draft.variant.own, kind):
            if path == ["renamed", kinds, old]:
                return rename_thing(draft, kind, new, old)
    drop_entry(draft, path)
    return f"remove {spoken(path[-1])}"


EDITS = (remove_change,)
