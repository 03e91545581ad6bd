"""Runs a command for the workshop, which reads its progress and its problems as lines on the error stream."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from gridrules.cli import output
from gridrules.game.failures import RuleError
from gridrules.source.diagnostics import Diagnostic, RulesetError, printable
from gridrules.web.workshop.jobs import PROBLEM, PROGRESS


@contextmanager
def progress_lines(doing: str, note: str = "") -> Iterator[Callable[[int, int], object]]:
    yield lambda done, total: print(PROGRESS + json.dumps([doing, done, total]), file=sys.stderr, flush=True)


def tell_lines(text: object) -> None:
    match text:
        case RulesetError():
            for diagnostic in text.diagnostics:
                tell_lines(diagnostic)
        case RuleError():
            tell_lines(text.diagnostic)
        case Diagnostic():
            print(PROBLEM + json.dumps(text.as_json()), file=sys.stderr, flush=True)
        case _:
            print(printable(text), file=sys.stderr, flush=True)


if __name__ == "__main__":
    # Before the commands are imported, since they take these by name.
    output.progress_bar, output.tell = progress_lines, tell_lines
    from gridrules.cli.main import main

    main()
