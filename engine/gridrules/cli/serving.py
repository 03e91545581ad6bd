"""The commands that open a page in the browser: `serve` for the table, and `workshop`."""

from __future__ import annotations

import contextlib
import math
import re
import socket
import sys
import threading
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

import click

from gridrules.cli.options import PATH, parse_players, ruleset_argument
from gridrules.cli.output import say
from gridrules.game.records.reader import read_records
from gridrules.game.ruleset import Ruleset
from gridrules.ruleset.layers import LAYER_FILE, is_path
from gridrules.source.diagnostics import RulesetError, error
from gridrules.source.files import read_bytes
from gridrules.source.installation import require_extra
from gridrules.source.located import Location
from gridrules.source.shared_file import is_shared_file

# All of `web` is imported late, since it needs an extra.
if TYPE_CHECKING:
    from starlette.types import ASGIApp

    from gridrules.web.table.game_table import GameTable
    from gridrules.web.workshop.workbench import Workbench

WORKSHOP_FOLDER, WORKSHOP_PORT = "my-variant", 8766
_WEB_PACKAGES = ("starlette", "uvicorn", "pydantic", "segno", "ifaddr")
_PORT = click.IntRange(0, 65535)


@click.command()
@click.option("--port", type=_PORT, default=8765, show_default=True, help="0 takes any free port.")
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    help="The address to listen on. Without --invite, whoever can reach it can play.",
)
@click.option(
    "--games",
    type=click.Path(file_okay=False, path_type=Path),
    default="gridrules-games",
    show_default=True,
    metavar="DIR",
    help="The folder where games are saved.",
)
@click.option("--record", type=PATH, metavar="FILE", help="Open this record to step through.")
@click.option(
    "--invite", is_flag=True, help="Print a secret link for each seat, so that all play on their own screens."
)
@click.option("--public-url", metavar="URL", help="With --invite: the address of your tunnel or proxy, for the links.")
@click.option("--players", metavar="N", help="For the first game: how many play, or their names with commas between.")
@click.option(
    "--pace",
    type=click.FloatRange(0, 60),
    default=1.0,
    show_default=True,
    metavar="SECONDS",
    help="The pause before a bot's turn.",
)
@ruleset_argument
def serve(
    ruleset: Ruleset,
    port: int,
    host: str,
    games: Path,
    record: Path | None,
    invite: bool,
    public_url: str | None,
    players: str | None,
    pace: float,
) -> None:
    """Play in a browser, while you edit the ruleset.

    Every move is saved. Run the same command again, and the game goes on.
    """
    if public_url is not None:
        _check_public_url(public_url, invite)
    if math.isnan(pace):
        raise click.BadParameter("give a number of seconds", param_hint="--pace")
    if not host:
        raise click.BadParameter("give a name or an address", param_hint="--host")
    require_extra("web", *_WEB_PACKAGES, needed_by="serving")
    from gridrules.web.common.request_checks import EVERY_ADDRESS, LOOPBACK_NAMES
    from gridrules.web.table.app import create_app
    from gridrules.web.table.folder import Folder
    from gridrules.web.table.game_table import GameTable
    from gridrules.web.table.invitations import network_addresses

    if record:
        read_records(record)
    folder = Folder(ruleset, games.resolve(), record and record.resolve())
    with _listener(host, port, "--port or --host") as listener:
        table = GameTable(folder, invite=invite, public_url=public_url, pace=pace, players=parse_players(players))
        address = _address("localhost" if host in EVERY_ADDRESS else host, listener)
        # A phone may not find this machine by its name, so links have its address on the network.
        on_network = network_addresses() if host == "0.0.0.0" and not public_url else []
        if table.invitations and on_network:
            table.invitations.address = _address(on_network[0], listener)
        elif table.invitations and host in EVERY_ADDRESS and not public_url:
            table.invitations.address = _address(socket.gethostname().lower(), listener)
        opened = f"record={quote(folder.label(folder.record))}" if folder.record else ""
        if invite:
            _say_links(table, address, opened)
        else:
            link = f"{address}/#{opened}" if opened else f"{address}/"
            say(f"{table.seated.game.ruleset.name} is on the table at {link}")
        say(f"Every move is saved in {games}. Press Ctrl+C to stop.")
        if invite and on_network[1:]:
            say(f"If the links do not open, try this machine's other addresses: {', '.join(on_network[1:])}")
        elif invite and not public_url and host in LOOPBACK_NAMES:
            say("These links work only on this machine. For others, add --host 0.0.0.0, or a tunnel's --public-url.")
        elif not invite and host not in LOOPBACK_NAMES:
            say("There is no password: whoever can reach this address can play, and open the folder's records.")
        _run(create_app(table, host), listener)


def _say_links(table: GameTable, address: str, opened: str) -> None:
    from gridrules.web.table.invitations import HOST, visitors

    assert table.invitations
    say(f"{table.seated.game.ruleset.name} is on the table. Send each player their own link, and keep the host's.")
    for visitor in visitors(table.seated.game.players):
        who = visitor.player or ("The host" if visitor == HOST else "Onlookers")
        played_by = " (a bot plays this seat)" if visitor.player in table.seated.bots else ""
        more = f"&{opened}" if opened and visitor == HOST else ""
        say(f"  {who}{played_by}: {table.invitations.link(visitor, address)}{more}")


def _check_public_url(url: str, invite: bool) -> None:
    if not invite:
        raise click.UsageError("--public-url needs --invite, or anyone who found the address could play")
    if not re.fullmatch(r"https?://([A-Za-z0-9.-]+|\[[0-9A-Fa-f:]+\])(:[0-9]{1,5})?(/[A-Za-z0-9._~/-]*)?", url):
        raise click.BadParameter("give an address such as https://table.example.org", param_hint="--public-url")


@click.command()
@click.argument("folder", type=PATH, required=False)
@click.option("--port", type=_PORT, help=f"0 takes any free port.  [default: {WORKSHOP_PORT}, if free]")
@click.option("--browser/--no-browser", default=True, help="Whether to open the page for you.")
def workshop(folder: Path | None, port: int | None, browser: bool) -> None:
    """Design, prove, playtest and print a variant in your browser.

    FOLDER holds the variant's files; it can be new. Without it, that is the current folder if it has a
    ruleset.yaml, and otherwise my-variant. You can also name a ruleset file, or a shared .gridrules file.
    """
    require_extra("web", *_WEB_PACKAGES, needed_by="the workshop")
    import webbrowser

    from gridrules.web.workshop.routes import HOST, create_workshop

    try:
        listener = _listener(HOST, WORKSHOP_PORT if port is None else port, "--port")
    except RulesetError:
        if port is not None:
            raise
        listener = _listener(HOST, 0, "--port")
    folder = folder or Path("." if Path(LAYER_FILE).is_file() else WORKSHOP_FOLDER)
    with listener, contextlib.closing(_workbench(folder)) as bench:
        address = f"{_address(HOST, listener)}/"
        say(f"The workshop is open at {address}")
        say(f"Every change is saved in {bench.files.root}. Press Ctrl+C to stop.")
        if browser:  # a browser in the terminal would hold up the server
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        _run(create_workshop(bench), listener)


def _workbench(path: Path) -> Workbench:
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
        read_bytes(path)  # says why, if it cannot be read
        return Workbench(path.parent, path.name)
    if path.exists() and not path.is_dir():
        hint = "name a folder; a spreadsheet can be dropped on the workshop's first page"
        raise error("wrong-file-type", "this is not a folder, a ruleset or a shared file", Location(str(path)), hint)
    return Workbench(path)


def _listener(host: str, port: int, options_to_change: str) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as problem:
        cause = str(getattr(problem, "strerror", None) or problem).partition(" (")[0].lower()
        hint = f"choose another {options_to_change}; --port 0 takes any free port"
        raise error("cannot-listen", f"nothing can listen on {host}, port {port}: {cause}", help=hint) from None


def _address(host: str, listener: socket.socket) -> str:
    _, port, *_ = listener.getsockname()
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _run(app: ASGIApp, listener: socket.socket) -> None:
    """Serves until Ctrl+C."""
    import uvicorn

    sys.stdout.flush()
    with contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(uvicorn.Config(app, log_level="warning", lifespan="off", ws="none")).run([listener])
