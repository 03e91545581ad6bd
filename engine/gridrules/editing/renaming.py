"""Renames a thing at exactly its mentions, and proves that the game is the same before anything is written."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from gridrules.bots.simple import SimpleBot
from gridrules.conformance.scenarios.runner import run_record
from gridrules.editing.applying import applied, is_editable
from gridrules.editing.index import Occurrence, Symbol
from gridrules.editing.leftovers import files_that_say, rules_that_may_say
from gridrules.editing.project import Project
from gridrules.editing.rewording import record_edits, reworded
from gridrules.game.failures import RuleError
from gridrules.game.inspection import program_for, state_of
from gridrules.game.playout import play_out
from gridrules.game.records.reader import Record
from gridrules.game.ruleset import Ruleset
from gridrules.maps.map_builder import identity
from gridrules.model.naming import UnknownName, look_up
from gridrules.ruleset.former_names import RENAMED_KEYS, renamings_in
from gridrules.ruleset.sections import names_at
from gridrules.source.diagnostics import RulesetError, error, unknown_name
from gridrules.source.encoding import nfc
from gridrules.source.files import as_if_saved, read_bytes
from gridrules.source.fixes import Edit, Put, Remove, Replace
from gridrules.source.located import NOWHERE, Location
from gridrules.source.shared_file import as_named
from gridrules.source.wording import with_article

# Besides those that `renamed` can speak of: what can be renamed only where the author has written every mention.
_OWN_KINDS = ("plant", "source", "route", "pile", "variable", "value", "procedure", "event")
_TRIAL_ROUNDS = 30


class Renaming(NamedTuple):
    """The new content of each file that changes, and what the author should know."""

    files: dict[Path, bytes]
    remarks: list[str]


def thing_called(project: Project, kind: str, name: str) -> Symbol:
    """The city, region or other thing of this name. Letter case and accents are forgiven."""
    names = {str(known): str(known) for known in program_for(project.ruleset).world.names[kind].values()}
    try:
        return Symbol(kind, look_up(names, kind, name))
    except UnknownName:
        raise RulesetError([unknown_name(kind, name, names, NOWHERE, f"known {kind} names")]) from None


def rename(project: Project, symbol: Symbol, new_name: str) -> Renaming:
    """Raises RulesetError, with the reason, unless the game stays the same. Nothing is written."""
    new = nfc(" ".join(new_name.split()))
    if new == symbol.name:
        return Renaming({}, [])
    _require_free(project, symbol, new)
    prose, remarks = reworded(project, symbol, new)
    try:
        files = applied([*_edits(project, symbol, new), *prose])
        with as_if_saved(files):
            renamed = project.reloaded()
            quoting = applied(record_edits(project, renamed, symbol, new))
        files |= quoting
        with as_if_saved(files):
            difference = next(_differences(project, project.reloaded() if quoting else renamed, symbol, new), None)
            remarks += _remarks_on_leftovers(project, symbol.name)
    except RulesetError as problem:
        first = problem.diagnostics[0]
        if first.code == "cannot-rename":
            raise
        difference = f"{project.label(first.where.file)} would have a mistake: {first.message}"
    if difference:
        raise _refusal(symbol, new, difference, "choose another name")
    return Renaming({path: content for path, content in files.items() if content != read_bytes(path)}, remarks)


def _remarks_on_leftovers(project: Project, old: str) -> list[str]:
    """A scenario that fails may have been followed only part of the way."""
    failing = [Path(record.where.file) for record, ruleset in project.records if not _passes(record, ruleset)]
    files = rules_that_may_say(project, old) + files_that_say([*project.unread_records, *failing], old)
    labels = dict.fromkeys(project.label(path) for path in files if is_editable(str(path)))
    return [f"{label} may still say {old}, in a part that has a mistake or is not in use." for label in labels]


def _refusal(symbol: Symbol, new: str, reason: str, hint: str = "", where: Location = NOWHERE) -> RulesetError:
    message = f"the {symbol.kind} '{symbol.name}' cannot be renamed '{new}', because {reason}"
    return error("cannot-rename", message, where, hint, names=(symbol.name, new), kind=symbol.kind)


def _require_free(project: Project, symbol: Symbol, new: str) -> None:
    if project.layer.is_built_in:
        raise _refusal(symbol, new, "this ruleset is built in", "make a variant of it first, and rename there")
    if as_named(str(project.layer.path)) != str(project.layer.path):
        raise _refusal(symbol, new, "this is a shared file", "open it in the workshop, and rename there")
    if symbol.kind not in (*RENAMED_KEYS, *_OWN_KINDS):
        raise _refusal(symbol, new, f"{with_article(symbol.kind)} is renamed by hand")
    if not new:
        raise _refusal(symbol, new, "a name cannot be empty")
    if symbol.kind not in ("city", "region") and not new.isidentifier():
        raise _refusal(symbol, new, "rules must be able to write it as one word", "use letters, digits and _")
    for program in project.programs:
        current = {str(name): str(name) for name in program.world.names.get(symbol.kind, {}).values()}
        for name, now in (current | dict(program.merged.aliases.get(symbol.kind, {}))).items():
            if identity(name) == identity(new) and now != symbol.name:
                reason = "that name is taken" if name == now else f"inherited rules know '{now}' by that name"
                raise _refusal(symbol, new, reason, "choose another name")


def _edits(project: Project, symbol: Symbol, new: str) -> list[Edit]:
    """A mention that cannot be changed keeps the old name, and an entry under `renamed` says what that means now."""
    mentions = project.mentions_of(symbol)
    fixed = [mention for mention in mentions if not (project.may_change(mention.where.file) or mention.by_former_name)]
    if fixed and symbol.kind not in RENAMED_KEYS:
        raise _refusal(symbol, new, "it is named in a file that is not this ruleset's own", where=fixed[0].where)
    entries = _renamed_entries(project, symbol)
    edits: list[Edit] = [
        Replace(mention.where, new)
        for mention in mentions
        if project.may_change(mention.where.file) and mention.where not in entries
    ]
    if symbol.kind in RENAMED_KEYS and (fixed or _needs_old_name(project, symbol)):
        path = ("renamed", RENAMED_KEYS[symbol.kind], symbol.name)
        return [*edits, Put(str(project.layer.absolute_path), path, new)]
    return edits + [Remove(where) if old == new else Replace(where, new) for where, old in entries.items()]


def _renamed_entries(project: Project, symbol: Symbol) -> dict[Location, str]:
    """Where the ruleset's own `renamed` gives the thing its present name, with the name that it had before."""
    if symbol.kind not in RENAMED_KEYS:
        return {}
    data, file = project.layer.data, str(project.layer.absolute_path)
    return {
        data["renamed"][RENAMED_KEYS[symbol.kind]].at(old)._replace(file=file): old
        for old, now, _ in renamings_in(data, symbol.kind)
        if now == symbol.name
    }


def _needs_old_name(project: Project, symbol: Symbol) -> bool:
    """Whether something that is no mention may go on using the name: a further `renamed`, or what was not compiled."""
    renamed_again = (old for layer in project.layers for old, _, _ in renamings_in(layer.data, symbol.kind))
    return symbol.name in renamed_again or bool(rules_that_may_say(project, symbol.name))


def _differences(before: Project, after: Project, symbol: Symbol, new: str) -> Iterator[str]:
    """Each sign that more has changed than the name."""
    new_symbol = symbol._replace(name=new)
    expected = [new_symbol if mention.symbol == symbol else mention.symbol for mention in _compared(before)]
    if expected != [mention.symbol for mention in _compared(after)]:
        yield "it would be mistaken for something else of that name"
    if len(before.records) != len(after.records):
        yield "a scenario could no longer be read"
    for old, now in zip(before.records, after.records, strict=False):
        if not _passes(*now) and _passes(*old):
            record, _ = old
            yield f"the scenario '{record.name}' would fail"
    if _trial_game(before.ruleset) != _trial_game(after.ruleset):
        yield "a game between bots would go differently"


def _compared(project: Project) -> list[Occurrence]:
    """The mentions, but for those under `renamed`, which come and go."""
    data, file = project.layer.data, os.path.realpath(project.layer.path)
    own_entries = {where._replace(file=file) for _, where in names_at(data, ("renamed", "*", "*"), data.where)}
    return [mention for mention in project.mentions if mention.where not in own_entries]


def _passes(record: Record, ruleset: Ruleset) -> bool:
    with suppress(RulesetError):
        return not run_record(record, ruleset)
    return False


def _trial_game(ruleset: Ruleset) -> object:
    """The last position of a seeded game. It holds the engine's numbers for things, and not their names."""
    with suppress(RulesetError, RuleError):
        game = ruleset.new_game(seed=0)
        play_out(game, [SimpleBot(seat) for seat, _ in enumerate(game.players)], _TRIAL_ROUNDS)
        return state_of(game).position()
    return None
