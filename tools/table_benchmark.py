"""Measures what the table sends after a move in round 30, and the CPU time that a build takes.

    python tools/table_benchmark.py

Four guests with a link each play on a board of the usual size, and on one of 420 cities. Nothing is compressed.
"""

from __future__ import annotations

import argparse
import asyncio
import statistics
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import httpx
import yaml

import gridrules
from gridrules.bots.seated_game import SeatedGame
from gridrules.web.table.app import create_app
from gridrules.web.table.folder import Folder
from gridrules.web.table.game_table import GameTable
from gridrules.web.table.invitations import Visitor

REGIONS = 6
# The game never ends, and houses come slowly enough that there is still room for them late in it.
RULES = """\
format: 1
extends: recharged
map: map.yaml
house_limit: 400
disable: [game-end]
rules:
  slow-growth:
    says: A network grows by at most {pace} in every three rounds.
    rule: forbid build when network_size(player) >= {pace} * round / 3
"""


class Measured(NamedTuple):
    first_page: int
    answers: list[int]
    build_seconds: list[float]


def grid_map(columns: int, rows: int) -> dict[str, object]:
    def name(column: int, row: int) -> str:
        return f"Town {row * columns + column + 1}"

    places = [(column, row) for row in range(rows) for column in range(columns)]
    return {
        "format": 1,
        "name": "Grid",
        "cities": {
            name(column, row): {"region": f"band-{row * REGIONS // rows}", "x": 10 * column, "y": 10 * row}
            for column, row in places
        },
        "links": [
            [name(column, row), name(*other), 2 + (3 * column + 5 * row) % 9]
            for column, row in places
            for other in ((column + 1, row), (column, row + 1))
            if other in places
        ],
    }


def measure(folder: Path, columns: int, rows: int, pace: int, in_round: int) -> Measured:
    (folder / "map.yaml").write_text(yaml.safe_dump(grid_map(columns, rows)), encoding="utf-8")
    (folder / "ruleset.yaml").write_text(RULES.format(pace=pace), encoding="utf-8")
    ruleset, adviser = gridrules.load(folder / "ruleset.yaml"), gridrules.bot("simple", seed=1)
    seated = SeatedGame(ruleset.new_game(4, seed=1), {})
    while seated.game.round < in_round:
        seated.play(adviser.choose(seated.game.view(seated.game.turn)))
    table = GameTable(Folder(ruleset, folder / "games"), invite=True)
    table.start(seated)
    transport = httpx.ASGITransport(create_app(table, "127.0.0.1"))
    client = httpx.AsyncClient(
        transport=transport, base_url="http://127.0.0.1", headers={"Accept-Encoding": "identity"}
    )
    page_ids: dict[str, str] = {}

    def ask(player: str, route: str, **body: str) -> int:
        assert table.invitations
        key = {"Authorization": f"Bearer {table.invitations.key(Visitor('seat', player))}"}
        answer = asyncio.run(client.post(f"/join/api/{route}?since={page_ids.get(player, '')}", json=body, headers=key))
        page_ids[player] = answer.raise_for_status().json()["id"]
        return len(answer.content)

    players = seated.game.players
    measured = Measured(max(ask(player, "table") for player in players), [], [])
    while (game := table.seated.game).round == in_round:
        view, mover = game.view(game.turn), game.turn or ""
        move = view.cheapest_house() or adviser.choose(view)
        start = time.process_time()
        measured.answers.append(ask(mover, "move", version=table.version, move=str(move)))
        if str(move).startswith("build"):
            measured.build_seconds.append(time.process_time() - start)
        measured.answers.extend(ask(player, "table") for player in players if player != mover)
    return measured


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--round", type=int, default=30)
    in_round = parser.parse_args().round
    for columns, rows, pace in ((7, 6, 1), (21, 20, 6)):
        with tempfile.TemporaryDirectory() as folder:
            first_page, answers, builds = measure(Path(folder), columns, rows, pace, in_round)
        print(f"{columns * rows} cities: the first page is {first_page / 1000:.0f} kB.")
        print(f"  After a move: median {statistics.median(answers) / 1000:.1f} kB, most {max(answers) / 1000:.1f} kB.")
        if builds:
            print(
                f"  {len(builds)} builds: median {statistics.median(builds):.3f} CPU s, most {max(builds):.3f} CPU s."
            )


if __name__ == "__main__":
    main()
