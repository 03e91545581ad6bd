"""Edits that reach every mention of a thing. They read the saved files, so they come first in a draft."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from pathlib import Path

from gridrules.editing.applying import applied
from gridrules.editing.index import Symbol
from gridrules.editing.project import Project
from gridrules.editing.removing import declared_by, removals
from gridrules.editing.renaming import rename, thing_called
from gridrules.source.diagnostics import RulesetError
from gridrules.web.common import Refusal
from gridrules.web.workshop.draft import Draft


def rename_thing(draft: Draft, kind: str, old: str, new: str) -> str:
    project = project_of(draft)
    try:
        files, draft.remarks = rename(project, thing_called(project, kind, old), new)
    except RulesetError as problem:
        raise Refusal(422, problem.diagnostics[0].message) from None
    _write(draft, files)
    return f"rename {old}"


def remove_mentions(draft: Draft, symbols: Collection[Symbol]) -> None:
    """Strike things that are about to go from the variant's tables and sections."""
    _remove(draft, project_of(draft), symbols)


def remove_mentions_of_rules(draft: Draft, rules: Collection[str]) -> None:
    """Strike the variables and values of rules that are about to go from the variant's scenarios."""
    project = project_of(draft)
    _remove(draft, project, declared_by(project, rules), rules)


def _remove(draft: Draft, project: Project, symbols: Collection[Symbol], leaving: Collection[str] = ()) -> None:
    try:
        edits, remarks = removals(project, symbols, leaving)
    except RulesetError as problem:
        raise Refusal(422, f"{problem.diagnostics[0].message}. Change that rule first") from None
    draft.remarks += remarks
    _write(draft, applied(edits))


def project_of(draft: Draft) -> Project:
    return Project(draft.files.path(draft.variant.file), map(draft.files.path, draft.files.names()))


def _write(draft: Draft, files: Mapping[Path, bytes]) -> None:
    for path, content in files.items():
        draft.write(draft.files.label(path.resolve()), content)
