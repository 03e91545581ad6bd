"""`gridrules serve`: the table, in a browser."""

from __future__ import annotations

import contextlib
import importlib.util
import math
import re
import socket
import sys
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

import click

from gridrules.cli.options import parse_players, ruleset_options
from gridrules.cli.output import say
from gridrules.game.records.reader import read_records
from gridrules.game.ruleset import load
from gridrules.source.diagnostics import error

if TYPE_CHECKING:
    from gridrules.web.table.game_table import GameTable


@click.command("serve")
@click.argument("ruleset")
@click.option("--port", type=click.IntRange(0, 65535), default=8765, show_default=True, help="0 takes any free port.")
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
@click.option("--record", type=click.Path(path_type=Path), metavar="FILE", help="Open this record to step through.")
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
@ruleset_options
def command(
    ruleset: str,
    port: int,
    host: str,
    games: Path,
    record: Path | None,
    modules: tuple[str, ...],
    edition: str | None,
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
    if not all(map(importlib.util.find_spec, ("starlette", "uvicorn"))):
        hint = "install them with: pip install starlette uvicorn"
        raise error("missing-extra", "serving needs the packages of the extra `web`", help=hint)
    import uvicorn

    from gridrules.web.common.request_checks import EVERY_ADDRESS, LOOPBACK_NAMES
    from gridrules.web.table.app import create_app
    from gridrules.web.table.folder import Folder
    from gridrules.web.table.game_table import GameTable

    if record:
        read_records(record)
    folder = Folder(load(ruleset, modules, edition), games.resolve(), record and record.resolve())
    with _listener(host, port) as listener:
        table = GameTable(folder, invite=invite, public_url=public_url, pace=pace, players=parse_players(players))
        everywhere = socket.gethostname().lower() if invite else "localhost"
        name = everywhere if host in EVERY_ADDRESS else f"[{host}]" if ":" in host else host
        address = f"http://{name}:{listener.getsockname()[1]}"
        opened = f"record={quote(folder.label(folder.record))}" if folder.record else ""
        if invite:
            _say_links(table, address, opened)
        else:
            say(f"{table.seated.game.ruleset.name} is on the table at {address}/{opened and '#'}{opened}")
        say(f"Every move is saved in {games}. Press Ctrl+C to stop.")
        if invite and not public_url and host in LOOPBACK_NAMES:
            say("These links work only on this machine. For others, add --host 0.0.0.0, or a tunnel's --public-url.")
        elif not invite and host not in LOOPBACK_NAMES:
            say("There is no password: whoever can reach this address can play, and open the folder's records.")
        sys.stdout.flush()
        config = uvicorn.Config(create_app(table, host), log_level="warning", lifespan="off", ws="none")
        with contextlib.suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _say_links(table: GameTable, address: str, opened: str) -> None:
    from gridrules.web.table.invitations import HOST, visitors

    assert table.invitations
    say(f"{table.seated.game.ruleset.name} is on the table. Send each player their own link, and keep the host's.")
    for visitor in visitors(table.seated.game.players):
        who = visitor.player or ("The host" if visitor == HOST else "Onlookers")
        played_by = " (a bot plays this seat)" * (visitor.player in table.seated.bots)
        more = f"&{opened}" if opened and visitor == HOST else ""
        say(f"  {who}{played_by}: {table.invitations.link(visitor, address)}{more}")


def _check_public_url(url: str, invite: bool) -> None:
    if not invite:
        raise click.UsageError("--public-url needs --invite, or anyone who found the address could play")
    if not re.fullmatch(r"https?://([A-Za-z0-9.-]+|\[[0-9A-Fa-f:]+\])(:[0-9]{1,5})?(/[A-Za-z0-9._~/-]*)?", url):
        raise click.BadParameter("give an address such as https://table.example.org", param_hint="--public-url")


def _listener(host: str, port: int) -> socket.socket:
    if not host:
        raise click.BadParameter("give a name or an address", param_hint="--host")
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as problem:
        cause = str(getattr(problem, "strerror", None) or problem).partition(" (")[0].lower()
        hint = "choose another --port or --host; --port 0 takes any free port"
        raise error("cannot-listen", f"nothing can listen on {host}, port {port}: {cause}", help=hint) from None
