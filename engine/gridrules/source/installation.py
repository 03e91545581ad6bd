"""What depends on how and where gridrules is installed: its optional packages, and its cache."""

from __future__ import annotations

import importlib.util
import json
import os
import subprocess
import sys
from pathlib import Path

from gridrules.source.diagnostics import error
from gridrules.source.located import NOWHERE, Location
from gridrules.source.shell import quoted


def has_extra(extra: str, *modules: str) -> bool:
    """Whether these modules of an extra can be imported. If run.py started us, it is asked to install them first."""
    if not _can_import(modules) and (installer := os.environ.get("GRIDRULES_ADD_EXTRA")):
        subprocess.run([*json.loads(installer), extra], stdin=subprocess.DEVNULL, check=False)
        importlib.invalidate_caches()
    return _can_import(modules)


def _can_import(modules: tuple[str, ...]) -> bool:
    return all(importlib.util.find_spec(module) for module in modules)


def install_hint(extra: str) -> str:
    """It names this very Python, since a bare `pip` may belong to another."""
    return f'in the gridrules folder, run: {quoted(sys.executable)} -m pip install ".[{extra}]"'


def require_extra(extra: str, *modules: str, needed_by: str, where: Location = NOWHERE) -> None:
    """Raise unless `has_extra`. `needed_by` begins the message."""
    if not has_extra(extra, *modules):
        raise error("missing-extra", f"{needed_by} needs the '{extra}' extra", where, install_hint(extra))


def cache_folder() -> Path:
    """Our folder in the user's cache, which may not exist yet."""
    from platformdirs.unix import Unix
    from platformdirs.windows import Windows

    # Saved games name files in it, so on macOS too it is ~/.cache, which the system never empties.
    folders = Windows if sys.platform == "win32" else Unix
    return folders("gridrules", appauthor=False, opinion=False).user_cache_path
