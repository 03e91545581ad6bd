"""Finds records in files and folders. One bad record never hides the others."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from gridrules.game.records.reader import Record, as_record
from gridrules.ruleset.layers import is_path
from gridrules.source.diagnostics import RulesetError, error
from gridrules.source.file_kind import FileKind, is_note_on_scenarios, kind_of_file
from gridrules.source.located import Location
from gridrules.source.yaml_reader import read_yaml_documents

Given = TypeVar("Given")
Made = TypeVar("Made")

# A file that cannot be read is run as a record, which says why.
RUN_AS_RECORDS = (FileKind.RECORD, FileKind.UNREADABLE)


def yaml_files(folder: Path) -> Iterator[Path]:
    """Walk the folder in a fixed order. Hidden folders and virtual environments are left out."""

    def refuse(problem: OSError) -> None:
        message = f"the folder cannot be read: {str(problem.strerror).lower()}"
        raise error("unreadable-file", message, Location(str(problem.filename)))

    for parent, folders, files in os.walk(folder, onerror=refuse):
        folders[:] = sorted(
            name for name in folders if not name.startswith(".") and not Path(parent, name, "pyvenv.cfg").exists()
        )
        for name in sorted(files):
            is_passed_over = name.startswith(".") or is_note_on_scenarios(name)
            if is_path(name) and not is_passed_over:
                yield Path(parent, name)


def attempt(step: Callable[[Given], Made], given: Given | RulesetError) -> Made | RulesetError:
    """What the step makes, or why it cannot."""
    try:
        return given if isinstance(given, RulesetError) else step(given)
    except RulesetError as problem:
        return problem


def records_in(path: Path) -> list[Record | RulesetError]:
    """Each document of the file, or why it is not a record."""
    documents = attempt(read_yaml_documents, path)
    return [documents] if isinstance(documents, RulesetError) else [attempt(as_record, data) for data in documents]


def records_under(folder: Path) -> list[Record | RulesetError]:
    files = [path for path in yaml_files(folder) if kind_of_file(path) in RUN_AS_RECORDS] if folder.is_dir() else []
    return [record for path in files for record in records_in(path)]
