"""Commands that we print for users to paste into their shell."""

from __future__ import annotations

import re
import shlex
import sys

# Not a comma, which makes a list in PowerShell, nor a backslash, which Git Bash would drop.
_PLAIN_ON_WINDOWS = re.compile(r"[\w./:+-]+")


def command_line(*words: object) -> str:
    """`gridrules` with these arguments, quoted for the shells of this computer."""
    return " ".join(["gridrules", *(quoted(str(word)) for word in words)])


def quoted(word: str) -> str:
    return _windows_quote(word) if sys.platform == "win32" else shlex.quote(word)


def _windows_quote(word: str) -> str:
    """Double quotes are the only ones that both cmd.exe and PowerShell know."""
    if _PLAIN_ON_WINDOWS.fullmatch(word):
        return word
    escaped = re.sub(r'(\\+)(?="|\Z)', r"\1\1", word).replace('"', '""')
    return f'"{escaped}"'
