"""`gridrules serve`: the table, in a browser."""

from __future__ import annotations

import contextlib
import importlib.util
import socket
import sys
from pathlib import Path
from urllib.parse import quote

import click

from gridrules.cli.options import ruleset_options
from gridrules.cli.output import say
from gridrules.game.record_reader import read_records
from gridrules.game.ruleset import load
from gridrules.source.diagnostics import error


@click.command("serve")
@click.argument("ruleset")
@click.option("--port", type=click.IntRange(0, 65535), default=8765, show_default=True, help="0 takes any free port.")
@click.option(
    "--host", default="127.0.0.1", show_default=True, help="The address to listen on. Whoever can reach it can play."
)
@click.option(
    "--games",
    type=click.Path(file_okay=False, path_type=Path),
    default="gridrules-games",
    show_default=True,
    metavar="DIR",
    help="The folder where games are saved.",
)
@click.option("--record", type=click.Path(path_type=Path), metavar="FILE", help="Open this record to step through.")
@ruleset_options
def command(
    ruleset: str, port: int, host: str, games: Path, record: Path | None, modules: tuple[str, ...], edition: str | None
) -> None:
    """Play in a browser, while you edit the ruleset.

    Every move is saved. Run the same command again, and the game goes on.
    """
    if not all(map(importlib.util.find_spec, ("starlette", "uvicorn"))):
        hint = "install them with: pip install starlette uvicorn"
        raise error("missing-extra", "serving needs the packages of the extra `web`", help=hint)
    import uvicorn

    from gridrules.web.app import create_app
    from gridrules.web.folder import Folder
    from gridrules.web.request_checks import EVERY_ADDRESS, LOOPBACK_NAMES
    from gridrules.web.table import Table

    if record:
        read_records(record)
    folder = Folder(load(ruleset, modules, edition), games.resolve(), record and record.resolve())
    with _listener(host, port) as listener:
        table = Table(folder)
        name = "localhost" if host in EVERY_ADDRESS else f"[{host}]" if ":" in host else host
        opened = f"#record={quote(folder.label(folder.record))}" if folder.record else ""
        say(f"{table.seated.game.ruleset.name} is on the table at http://{name}:{listener.getsockname()[1]}/{opened}")
        say(f"Every move is saved in {games}. Press Ctrl+C to stop.")
        if host not in LOOPBACK_NAMES:
            say("There is no password: whoever can reach this address can play, and open the folder's records.")
        sys.stdout.flush()
        config = uvicorn.Config(create_app(table, host), log_level="warning", lifespan="off", ws="none")
        with contextlib.suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listener(host: str, port: int) -> socket.socket:
    if not host:
        raise click.BadParameter("give a name or an address", param_hint="--host")
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as problem:
        cause = str(getattr(problem, "strerror", None) or problem).partition(" (")[0].lower()
        hint = "choose another --port or --host; --port 0 takes any free port"
        raise error("cannot-listen", f"nothing can listen on {host}, port {port}: {cause}", help=hint) from None
