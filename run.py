"""Runs gridrules from a fresh clone, setting up a virtual environment in .venv the first time.

python3 run.py COMMAND ...    any gridrules command
python3 run.py tests ...      the test suite; further arguments go to pytest
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
EXTRAS = {
    "tests": "[dev]",
    "new": "[places]",
    "import": "[places]",
    "kit": "[print]",
    "serve": "[web]",
    "render": "[print]",
    "workshop": "[places,web,print]",
}


def install(extras: str) -> None:
    project = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()[:12]
    done, everything = (HOME / f"installed-{project}{each}" for each in (extras, EXTRAS["tests"]))
    if PYTHON.exists() and (done.exists() or everything.exists()):
        return
    print(f"Setting up {HOME} ...", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(HOME, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", f".{extras}"]
    result = subprocess.run(pip, cwd=ROOT, capture_output=True, text=True, check=False)
    if result.returncode:
        sys.exit(f"{result.stdout}{result.stderr}The set-up failed.")
    done.touch()


def main(arguments: list[str]) -> int:
    if sys.hexversion < 0x030B0000:
        sys.exit("gridrules needs Python 3.11 or newer.")
    first = arguments[0] if arguments else ""
    options = {argument.partition("=")[0] for argument in arguments}
    install(
        "[cluster]" if "--scheduler" in options else "[places]" if "--country" in options else EXTRAS.get(first, "")
    )
    if first == "tests":
        command, folder = ["pytest", "-n", "auto", "--dist", "worksteal", "-m", "not slow", *arguments[1:]], ROOT
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each process that a test starts compiles the engine anew
    else:
        command, folder = ["gridrules", *arguments], None
    child = subprocess.Popen([str(PYTHON), "-m", *command], cwd=folder)
    while True:
        try:
            return child.wait()
        except KeyboardInterrupt:  # the child has it too, and decides what to do
            continue


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
