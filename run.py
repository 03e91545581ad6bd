"""Runs gridrules from a fresh clone. It sets up a virtual environment in .venv, and mends it when it must.

python3 run.py COMMAND ...    any gridrules command
python3 run.py tests ...      the test suite; further arguments go to pytest
"""

from __future__ import annotations  # so that a Python that is too old gets as far as being told so

import hashlib
import json
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Written last, so that a set-up that was interrupted leaves none.
STAMP = HOME / "gridrules-set-up.json"
# What a command is sure to need. gridrules asks for any other extra when it finds that it lacks one.
EXTRAS = {"tests": ["dev"], "lsp": ["lsp"], "serve": ["web"], "workshop": ["places", "print", "web"]}
ADD_EXTRA = "--add-extra"


def read_stamp() -> dict:
    try:
        return json.loads(STAMP.read_bytes())
    except (OSError, ValueError):
        return {}


def write_stamp(stamp: dict) -> None:
    STAMP.write_text(json.dumps(stamp), encoding="utf-8")


def set_up(extras: list[str], *, even_if_done: bool = False) -> None:
    stamp, project = read_stamp(), hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    installed = stamp.get("extras", [])
    # On Windows the environment's own python.exe is still there when the Python that it starts has been uninstalled.
    made_from = stamp.get("python", sys.base_prefix)
    is_lost = stamp.get("folder", str(ROOT)) != str(ROOT) or not (PYTHON.exists() and Path(made_from).exists())
    is_current = stamp.get("project") == project and not is_lost
    if is_current and not even_if_done and ("dev" in installed or set(extras) <= set(installed)):
        return
    print(f"Setting up {HOME}; this can take a few minutes ...", file=sys.stderr)
    STAMP.unlink(missing_ok=True)
    if is_lost or pip("--version").returncode:
        venv.create(HOME, clear=True, with_pip=True, symlinks=os.name != "nt")
        is_current, made_from = False, sys.base_prefix
    extras = sorted({*installed, *extras})
    wanted = f".[{','.join(extras)}]" if extras else "."
    result = pip("install", "--quiet", "--disable-pip-version-check", "--editable", wanted)
    if result.returncode:
        if is_current:  # what worked without the internet must go on working
            write_stamp(stamp)
        sys.exit(f"{result.stdout}{result.stderr}The set-up failed. It needs the internet; run this again to go on.")
    write_stamp({"folder": str(ROOT), "python": made_from, "project": project, "extras": extras})


def pip(*arguments: str) -> subprocess.CompletedProcess:
    # An editor talks to `lsp` over standard input and output, so pip gets neither.
    streams = {"stdin": subprocess.DEVNULL, "capture_output": True, "text": True, "errors": "replace"}
    return subprocess.run([str(PYTHON), "-m", "pip", *arguments], cwd=ROOT, check=False, **streams)


def run(command: list[str], folder: Path | None = None) -> int:
    child = subprocess.Popen([str(PYTHON), "-m", *command], cwd=folder)
    while True:
        try:
            return child.wait()
        except KeyboardInterrupt:  # the child has it too, and decides what to do
            continue


def main(arguments: list[str]) -> int:
    if sys.hexversion < 0x030B0000:
        sys.exit("gridrules needs Python 3.11 or newer. Get it from https://www.python.org/downloads/")
    first, *rest = arguments or [""]
    try:
        set_up(rest if first == ADD_EXTRA else EXTRAS.get(first, []), even_if_done=first == ADD_EXTRA)
    except KeyboardInterrupt:
        sys.exit("The set-up was interrupted. Run this again to go on.")
    if first == ADD_EXTRA:
        return 0
    if first == "tests":
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each process that a test starts compiles the engine anew
        return run(["pytest", "-n", "auto", "--dist", "worksteal", "-m", "not slow", *rest], ROOT)
    os.environ["GRIDRULES_ADD_EXTRA"] = json.dumps([sys.executable, str(ROOT / "run.py"), ADD_EXTRA])
    return run(["gridrules", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
