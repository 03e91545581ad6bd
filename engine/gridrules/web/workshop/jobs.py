"""Long work runs as one of our own commands in a child process, which gives it progress and a way to cancel."""

from __future__ import annotations

import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

# Starts a line on the error stream that says what is being done, how many are done, and of how many.
PROGRESS = "progress: "
# Starts a line that holds a diagnostic, as JSON.
PROBLEM = "problem: "
# -P keeps the designer's folder off the import path: a file in it must never stand in for a module.
_LAUNCHER = (sys.executable, "-P", "-m", "gridrules.cli.workshop_job")


class Job:
    """`version` is that of the files when it began, so that the page can tell a result that is out of date."""

    def __init__(self, words: Sequence[str], folder: Path, version: str) -> None:
        self.version, self._began = version, time.monotonic()
        self.state = "running"
        self.report: dict[str, Any] | None = None
        self._progress: dict[str, Any] = {"doing": "", "done": 0, "total": 0}
        self._error_lines: list[str] = []
        self._problems: list[dict[str, Any]] = []
        self._cancelled = False
        self._output = tempfile.TemporaryFile()  # noqa: SIM115 (closed when the job ends)
        self._process = subprocess.Popen(
            [*_LAUNCHER, *words],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=self._output,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
            start_new_session=True,
        )
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def _listen(self) -> None:
        with self._process, self._output:
            for line in self._process.stderr or ():
                if line.startswith(PROGRESS):
                    with suppress(ValueError):
                        doing, done, total = json.loads(line.removeprefix(PROGRESS))
                        self._progress = {"doing": doing, "done": done, "total": total}
                elif line.startswith(PROBLEM):
                    with suppress(ValueError):
                        self._problems.append(json.loads(line.removeprefix(PROBLEM)))
                else:
                    self._error_lines.append(line)
            self._process.wait()
            self._output.seek(0)
            with suppress(ValueError):
                self.report = json.load(self._output)
        if self.report:
            self.state = "done"
        else:
            self.state = "cancelled" if self._cancelled else "failed"

    def wait(self) -> None:
        self._listener.join()

    def cancel(self) -> None:
        """Ends the command, with the processes that it has started."""
        if self.state == "running" and self._process.returncode is None:
            self._cancelled = True
            if sys.platform == "win32":
                subprocess.run(
                    ["taskkill", "/F", "/T", "/PID", str(self._process.pid)], capture_output=True, check=False
                )
            else:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._listener.join(5)

    def as_json(self) -> dict[str, Any]:
        is_running = self.state == "running"
        return self._progress | {
            "id": str(self._began),
            "state": self.state,
            "seconds": int(time.monotonic() - self._began) if is_running else 0,
            "problems": [] if is_running else self._problems,
            "told": "" if is_running else "".join(self._error_lines).strip()[-4000:],
        }
