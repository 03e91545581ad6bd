"""What follows a rename in text that is no mention: the words for players, and what a record quotes."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from gridrules.conformance.scenarios.runner import check_line
from gridrules.editing.index import Symbol
from gridrules.editing.project import Project
from gridrules.game.failures import RuleError
from gridrules.game.inspection import program_for
from gridrules.game.records.reader import Record
from gridrules.game.ruleset import Ruleset
from gridrules.ruleset.sections import names_at
from gridrules.source.diagnostics import RulesetError
from gridrules.source.fixes import Replace
from gridrules.source.located import Location, Map, within

_PROSE_KEYS = ("says", "about", "ask")


def reworded(project: Project, symbol: Symbol, new: str) -> tuple[list[Replace], list[str]]:
    """The edits to the author's words, and a remark on each text that has the old name.

    Only a proper name that nothing else has is changed: "east" or "3" may well mean something else in a sentence.
    """
    names, old = _other_names(project, symbol), symbol.name
    is_plainly_meant = old[0].isupper() and old not in names
    respell = _respelling(old, new, names)
    edits, remarks = [], []
    for written, where in _prose(project):
        is_own = project.may_change(where.file)
        # A table's name in braces stands for its figure.
        text = written.replace(f"{{{old}}}", f"{{{new}}}") if symbol.kind == "value" else written
        if respell(text) != text:
            if is_plainly_meant and is_own:
                text = respell(text)
                remarks.append(f"These words were changed too: {' '.join(text.split())}")
            elif is_plainly_meant or is_own:
                whose = "Your" if is_own else "These inherited"
                remarks.append(f"{whose} words still say {old}: {' '.join(text.split())}")
        if is_own and text != written:
            edits.append(Replace(_real(where), text))
    return edits, remarks


def _real(where: Location) -> Location:
    """As the index has its places, so that all edits to a file name it alike."""
    return where._replace(file=os.path.realpath(where.file))


def _other_names(project: Project, symbol: Symbol) -> set[str]:
    world = program_for(project.ruleset).world
    things = {Symbol(kind, str(name)) for kind, names in world.names.items() for name in names.values()}
    others = {thing.name for thing in things if thing != symbol and thing.kind != "link"}
    return others | {*world.automatic_names, *(card.name for card in world.cards.values())}


def _respelling(old: str, new: str, other_names: Iterable[str]) -> Callable[[str], str]:
    """Changes the name where it stands as whole words, and not within a longer name, as York does in New York."""
    longer = sorted((name for name in other_names if old in name and name != old), key=len, reverse=True)
    pattern = re.compile(rf"(?<![\w-])(?:{'|'.join(map(re.escape, [*longer, old]))})(?![\w-])")
    return lambda text: pattern.sub(lambda found: new if found[0] == old else found[0], text)


def _prose(project: Project) -> Iterator[tuple[str, Location]]:
    for layer in project.layers:
        for holder in within(layer.data):
            if isinstance(holder, Map):
                keys = ("says",) if layer.is_built_in else _PROSE_KEYS
                yield from ((holder[key], holder.at(key)) for key in keys if isinstance(holder.get(key), str))


def record_edits(before: Project, after: Project, symbol: Symbol, new: str) -> Iterator[Replace]:
    """A refusal's reason that a record quotes follows the name, and so does a saved game's fingerprint."""
    respell = _respelling(symbol.name, new, _other_names(before, symbol))
    for (earlier, earlier_ruleset), (record, ruleset) in zip(before.records, after.records, strict=False):
        for item in _with_wrong_reasons(record, ruleset):
            yield Replace(_real(item.at("because")), respell(str(item["because"])))
        players = len(record.data["players"])
        for fingerprint, _ in names_at(earlier.data, ("fingerprint",), earlier.where):
            if program_for(earlier_ruleset, players).has_fingerprint(str(fingerprint)):
                yield Replace(_real(record.data.at("fingerprint")), program_for(ruleset, players).fingerprint)


def _with_wrong_reasons(record: Record, ruleset: Ruleset) -> Iterator[Map]:
    with suppress(RulesetError, RuleError):
        game = record.start(ruleset)
        for line, item in zip(record.lines, record.data.get("play") or (), strict=True):
            if "wrong-reason" in [problem.code for problem in check_line(game, line)]:
                yield item
