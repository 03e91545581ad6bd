"""The routes. Each takes checked JSON and runs alone, so two tabs can never both play one turn."""

from __future__ import annotations

import json
import mimetypes
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from gridrules.bots import BUILT_IN_BOTS
from gridrules.game.failures import RuleError
from gridrules.game.moves import IllegalMove
from gridrules.ruleset.parts import MAX_PLAYERS
from gridrules.source.diagnostics import RulesetError
from gridrules.web import new_game
from gridrules.web.refusals import Refusal
from gridrules.web.request_checks import OwnPageOnly, read_json
from gridrules.web.reviewing import Reviewer
from gridrules.web.scenarios import save_scenario
from gridrules.web.table import Table

Json = dict[str, Any]


def _object(required: Json, optional: Json | None = None) -> Json:
    properties = required | (optional or {})
    return {"type": "object", "properties": properties, "required": list(required), "additionalProperties": False}


_TEXT = {"type": "string", "maxLength": 500}
_TEXTS = {"type": "array", "items": _TEXT, "maxItems": 300, "uniqueItems": True}
_COUNT = {"type": "integer", "minimum": 0}
_LAYERS = {"modules": _TEXTS, "edition": _TEXT}
_SEAT = _object({"name": _TEXT}, {"bot": {"enum": [None, *BUILT_IN_BOTS]}})
_SEATS = {"type": "array", "items": _SEAT, "minItems": 1, "maxItems": MAX_PLAYERS}
_SEED = {"type": "integer", "minimum": -(2**53), "maximum": 2**53}
_PLACE = {"file": {"type": ["string", "null"]}, "document": _COUNT, "at": _COUNT}


def create_app(table: Table, host: str) -> Starlette:
    lock, folder, reviewer = threading.Lock(), table.folder, Reviewer(table)

    def route(name: str, handler: Callable[[Json], Json], required: Json, optional: Json | None = None) -> Route:
        def run(body: Json) -> Json:
            with lock:
                if "version" in body:
                    table.require_current(body["version"])
                return handler(body)

        async def endpoint(request: Request) -> Response:
            try:
                status, answer = (
                    200,
                    await run_in_threadpool(run, await read_json(request, _object(required, optional))),
                )
            except Refusal as refusal:
                status, answer = refusal.status, {"reason": refusal.reason}
            except (IllegalMove, RuleError, RulesetError) as problem:
                status, answer = 422, {"reason": folder.shortened(problem)}
            return Response(json.dumps(answer), status, media_type="application/json")

        return Route(f"/api/{name}", endpoint, methods=["POST"])

    def change(name: str, action: Callable[[Json], None], required: Json, optional: Json | None = None) -> Route:
        def handler(body: Json) -> Json:
            action(body)
            return table.page()

        return route(name, handler, required | {"version": _TEXT}, optional)

    def poll(body: Json) -> Json:
        table.reload()
        return {} if body.get("revision") == table.revision else table.page()

    def why(body: Json) -> Json:
        return {"why": table.seated.game.view(table.seated.viewer).why_not(body["move"])}

    mimetypes.add_type("text/javascript", ".js")  # some Windows registries call it plain text, which no browser runs
    routes = [
        route("table", poll, {}, {"revision": _TEXT}),
        route("why", why, {"version": _TEXT, "move": _TEXT}),
        change("move", lambda body: table.play(body["move"]), {"move": _TEXT}),
        change("bots", lambda body: table.let_bots_play(body["span"]), {"span": {"enum": ["turn", "round", "all"]}}),
        change("undo", lambda _: table.undo(), {}),
        change("reveal", lambda body: table.reveal(body["revealed"]), {"revealed": {"type": "boolean"}}),
        change("deal-again", lambda _: table.deal_again(), {}),
        route("menu", lambda _: new_game.menu(folder, table.seated), {}),
        route("options", lambda body: new_game.options(folder, body), {"ruleset": _TEXT, "players": _COUNT}, _LAYERS),
        change(
            "new",
            lambda body: table.start(new_game.chosen_game(folder, body)),
            {"ruleset": _TEXT, "seats": _SEATS},
            _LAYERS | {"regions": _TEXTS, "seed": _SEED},
        ),
        route("scenario", lambda _: save_scenario(folder, table.seated.game), {"version": _TEXT}),
        route("records", lambda _: {"files": list(folder.records(table.seated.game.ruleset))}, {}),
        route("review", lambda body: reviewer.page(**body), _PLACE),
        change(
            "play-on",
            lambda body: table.start(reviewer.seated(body["file"], body["document"], body["at"])),
            _PLACE,
        ),
        Mount("/", StaticFiles(directory=Path(__file__).parent / "static", html=True)),
    ]
    return Starlette(routes=routes, middleware=[Middleware(OwnPageOnly, host=host)])
