"""Runs a command for the workshop, which reads its progress as lines on the error stream and draws its own bar."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from gridrules.cli import output
from gridrules.cli.main import main
from gridrules.web.workshop.jobs import PROGRESS


@contextmanager
def progress_lines(doing: str, note: str = "") -> Iterator[Callable[[int, int], object]]:
    yield lambda done, total: print(PROGRESS + json.dumps([doing, done, total]), file=sys.stderr, flush=True)


if __name__ == "__main__":
    output.progress_bar = progress_lines  # before the command's module is imported, which `main` does
    main()
