"""The journal of an edit of several files, from which the next reader finishes an edit that was killed halfway.

It is written once every new file lies ready beside its old one, and removed once all have taken their places.
"""

from __future__ import annotations

import hashlib
import json
import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from gridrules.source.diagnostics import error
from gridrules.source.located import Location

JOURNAL = ".gridrules-unfinished.json"


def journal_text(folder: Path, drafts: Mapping[Path, Path | None]) -> str:
    """Each file with the name of its draft (None if it is to go), and a hash of what it holds now."""
    entries = {
        str(path.relative_to(folder)): {"draft": draft and draft.name, "was": _hash_of(path)}
        for path, draft in drafts.items()
    }
    return json.dumps(entries, indent=1)


def finish_edit_near(path: Path) -> None:
    """Finish the edit that was cut short in a folder that holds this file, if there is one."""
    for folder in path.absolute().parents:
        journal = folder / JOURNAL
        # In a shared folder, such as /tmp, anybody could leave one.
        if os.path.lexists(journal) and (sys.platform == "win32" or journal.lstat().st_uid == os.geteuid()):
            _finish(journal)


def _finish(journal: Path) -> None:
    folder, hint = journal.parent.resolve(), "delete this file, and then run `gridrules check`"
    try:
        entries = json.loads(journal.read_bytes())
        for name, entry in entries.items():
            path = (folder / name).resolve()
            draft = entry["draft"] and path.with_name(entry["draft"])
            if not path.is_relative_to(folder):
                continue
            has_changed = _hash_of(path) != entry["was"]
            if not (draft or path).exists():  # asked last, since the edit's own process may have made that change
                continue
            if has_changed:
                message = f"an edit was cut short, and cannot be finished because {name} has been changed since"
                raise error("unfinished-edit", message, Location(str(journal)), hint)
            with suppress(FileNotFoundError):  # the edit's own process may still be at work
                take_place(path, draft)
    except FileNotFoundError:
        return
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        message = "an edit was cut short, and cannot be finished"
        raise error("unfinished-edit", message, Location(str(journal)), hint) from None
    journal.unlink(missing_ok=True)


def take_place(path: Path, draft: Path | None) -> None:
    if draft:
        draft.replace(path)
    else:
        path.unlink()


def _hash_of(path: Path) -> str | None:
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else None
