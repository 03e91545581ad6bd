"""`gridrules workshop`: design a variant in the browser."""

from __future__ import annotations

import contextlib
import importlib.util
import socket
import sys
import threading
import webbrowser
from pathlib import Path
from typing import TYPE_CHECKING

import click

from gridrules.cli.output import say
from gridrules.ruleset.layers import LAYER_FILE, is_path
from gridrules.source.diagnostics import error
from gridrules.source.files import read_bytes
from gridrules.source.located import Location
from gridrules.source.shared_file import is_shared_file

if TYPE_CHECKING:
    from gridrules.web.workshop.workbench import Workbench

USUAL_FOLDER, USUAL_PORT = "my-variant", 8766


@click.command("workshop")
@click.argument("folder", type=click.Path(path_type=Path), required=False)
@click.option("--port", type=click.IntRange(0, 65535), help=f"0 takes any free port.  [default: {USUAL_PORT}, if free]")
@click.option("--browser/--no-browser", default=True, help="Whether to open the page for you.")
def command(folder: Path | None, port: int | None, browser: bool) -> None:
    """Design, prove, playtest and print a variant in your browser.

    FOLDER holds the variant's files; it can be new. Without it, that is the current folder if it has a
    ruleset.yaml, and otherwise my-variant. You can also name a ruleset file, or a shared .gridrules file.
    """
    if not all(map(importlib.util.find_spec, ("starlette", "uvicorn"))):
        hint = "install them with: pip install starlette uvicorn"
        raise error("missing-extra", "the workshop needs the packages of the extra `web`", help=hint)
    import uvicorn

    from gridrules.web.workshop.routes import HOST, create_workshop

    with _listener(HOST, port) as listener:
        bench = _bench(folder or Path("." if Path(LAYER_FILE).is_file() else USUAL_FOLDER))
        address = f"http://{HOST}:{listener.getsockname()[1]}/"
        say(f"The workshop is open at {address}")
        say(f"Every change is saved in {bench.files.root}. Press Ctrl+C to stop.")
        sys.stdout.flush()
        if browser:  # a browser in the terminal would hold up the server
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        config = uvicorn.Config(create_workshop(bench), log_level="warning", lifespan="off", ws="none")
        with contextlib.suppress(KeyboardInterrupt), contextlib.closing(bench):
            uvicorn.Server(config).run([listener])


def _bench(path: Path) -> Workbench:
    from gridrules.web.workshop.starting import unpack
    from gridrules.web.workshop.workbench import Workbench

    if is_shared_file(path.name):
        content, folder = read_bytes(path), path.with_suffix("")
        if folder.exists():
            hint = "to go on with that copy, name the folder; for a fresh one, rename the file"
            raise error("file-exists", "the folder to unpack it into exists already", Location(str(folder)), hint)
        bench = Workbench(folder)
        bench.apply(lambda draft: unpack(draft, str(path), content), may_break=True)
        return bench
    if is_path(path.name):
        read_bytes(path)
        return Workbench(path.parent, path.name)
    if path.exists() and not path.is_dir():
        hint = "name a folder; a spreadsheet can be dropped on the workshop's first page"
        raise error("wrong-file-type", "this is not a folder, a ruleset or a shared file", Location(str(path)), hint)
    return Workbench(path)


def _listener(host: str, port: int | None) -> socket.socket:
    try:
        return socket.create_server((host, USUAL_PORT if port is None else port))
    except OSError as problem:
        if port is None:
            return _listener(host, 0)
        message = f"nothing can listen on port {port}: {str(problem.strerror).partition(' (')[0].lower()}"
        raise error("cannot-listen", message, help="choose another --port; --port 0 takes any free one") from None
