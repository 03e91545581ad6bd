"""Servers for the tests, which listen on 127.0.0.1 only, and a client for them."""

import contextlib
import re
import socket
import subprocess
import sys
import threading
from itertools import takewhile

import httpx
import uvicorn

import gridrules
from gridrules.web.table.app import create_app
from gridrules.web.table.folder import Folder
from gridrules.web.table.game_table import GameTable
from gridrules.web.table.invitations import HOST, ONLOOKER, Visitor

PATIENCE = 120  # seconds; the machine may be busy


@contextlib.contextmanager
def hosted(ruleset, games, modules=(), host="127.0.0.1", **settings):
    """A server in this process. `host` is only what it believes it listens on."""
    table = GameTable(Folder(gridrules.load(ruleset, modules), games), **settings)
    server = uvicorn.Server(uvicorn.Config(create_app(table, host), log_level="warning", lifespan="off", ws="none"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
            address += f"join/#key={table.invitations.key(HOST)}" if table.invitations else ""
            with Client(address) as client:
                client.table = table
                yield client
        finally:
            server.should_exit = True
            thread.join()


@contextlib.contextmanager
def served(folder, *arguments):
    """The real command, run in the folder. It is killed at the end, with no chance to tidy up."""
    command = [sys.executable, "-m", "gridrules", "serve", "--port", "0", "--pace", "0", *arguments]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            greeting = process.stdout.readline()
            lines = takewhile(lambda line: line.startswith("  "), process.stdout)
            links = dict(line.strip().split(": ") for line in lines)
            with Client(links.get("The host") or re.search(r"http://127\.0\.0\.1:\d+/", greeting)[0]) as client:
                client.greeting, client.links = greeting, links
                yield client
        finally:
            process.kill()


class Client(httpx.Client):
    def __init__(self, link):
        url, _, key = link.partition("#key=")
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        super().__init__(base_url=url, headers=headers, timeout=PATIENCE, trust_env=False, verify=False)
        self.link, self.url, self.key = link, url, key

    def guest(self, player=None):
        """A client with the link of that player's seat, or of the onlookers."""
        guest = Client(f"{self.url}#key={self.table.invitations.key(Visitor('seat', player) if player else ONLOOKER)}")
        guest.table = self.table
        return guest

    def ask(self, route, **body):
        response = self.post(f"api/{route}", json=body)
        assert response.status_code == 200, response.text
        return response.json()

    def page(self):
        return self.ask("table")

    def change(self, route, **body):
        return self.ask(route, version=self.page()["version"], **body)

    def new(self, ruleset, seats, seed=1, **more):
        """`seats` is by name: a bot, or None for a person."""
        seats = [{"name": name, "bot": bot} for name, bot in seats.items()]
        return self.change("new", ruleset=ruleset, seats=seats, seed=seed, **more)

    def play(self, moves=1):
        """Make the first move on offer, each time."""
        page = self.page()
        for _ in range(moves):
            page = self.ask("move", version=page["version"], move=first_move(page))
        return page


def first_move(page):
    choice = next(choice for choice in page["choices"] if choice.get("move"))
    return f"{choice['move']} {choice['amounts'][0][0]}" if "amounts" in choice else choice["move"]
