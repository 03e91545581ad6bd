"""The routes. Each takes checked JSON and runs alone, so two tabs can never both play one turn."""

from __future__ import annotations

import asyncio
import json
import mimetypes
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from gridrules.bots import BUILT_IN_BOTS
from gridrules.game.failures import RuleError
from gridrules.game.moves import IllegalMove
from gridrules.ruleset.parts import MAX_PLAYERS
from gridrules.source.diagnostics import RulesetError
from gridrules.web.common.refusals import Refusal
from gridrules.web.common.request_checks import OwnPageOnly, read_json
from gridrules.web.table import new_game
from gridrules.web.table.game_table import GameTable
from gridrules.web.table.invitations import ENTRANCE, HOST, Visitor
from gridrules.web.table.queueing import RequestQueue
from gridrules.web.table.record_list import RecordList
from gridrules.web.table.reviewing import Reviewer
from gridrules.web.table.scenarios import save_scenario
from gridrules.web.table.seat_list import renew_link, seat_list

Json = dict[str, Any]
Handler = Callable[[Json, Visitor], Json]

NOT_INVITED = "this table needs a link from its host"
_HOLD_SECONDS = 0.7


def _object(required: Json, optional: Json | None = None) -> Json:
    properties = required | (optional or {})
    return {"type": "object", "properties": properties, "required": list(required), "additionalProperties": False}


_TEXT = {"type": "string", "maxLength": 500}
_TEXTS = {"type": "array", "items": _TEXT, "maxItems": 300, "uniqueItems": True}
_COUNT = {"type": "integer", "minimum": 0}
_LAYERS = {"modules": _TEXTS, "edition": _TEXT}
_FLAG = {"type": "boolean"}
_PAUSE = _COUNT | {"maximum": 60_000}
_BOT = {"enum": [None, *BUILT_IN_BOTS]}
_SEAT = _object({"name": _TEXT}, {"bot": _BOT})
_SEATS = {"type": "array", "items": _SEAT, "minItems": 1, "maxItems": MAX_PLAYERS}
_SEED = {"type": "integer", "minimum": -(2**53), "maximum": 2**53}
_PLACE = {"file": {"type": ["string", "null"]}, "document": _COUNT, "at": _COUNT}


def create_app(table: GameTable, host: str) -> Starlette:
    queue, folder, invitations = RequestQueue(), table.folder, table.invitations
    reviewer, records = Reviewer(table), RecordList(folder)

    def admitted(request: Request) -> Visitor:
        if not invitations:
            return HOST
        key = request.headers.get("authorization", "").removeprefix("Bearer ")
        if visitor := invitations.admit(key, table.seated.game.players):
            return visitor
        raise Refusal(403, NOT_INVITED)

    def route(
        name: str, handler: Handler, required: Json, optional: Json | None = None, *, guests: bool = False
    ) -> Route:
        """Unless it is open to `guests`, a route is the host's alone."""
        validator = Draft202012Validator(_object(required, optional))

        def run(request: Request, body: Json) -> str:
            visitor = admitted(request)  # again, since a link can be withdrawn while its request waits
            try:
                if "version" in body:
                    table.require_current(body["version"], exactly="move" in body)
                return json.dumps(handler(body, visitor))
            except IllegalMove as refusal:
                raise Refusal(422, refusal.reason) from None
            except (RuleError, RulesetError) as problem:
                raise Refusal(422, table.failure_text(problem, visitor)) from None

        async def endpoint(request: Request) -> Response:
            try:
                visitor = admitted(request)
                if visitor != HOST and not guests:
                    raise Refusal(403, "only the host can do that")
                with queue.counting(visitor):
                    body = await read_json(request, validator)
                    if body.get("wait"):
                        await _news(table, body.get("revision"))
                    status, answer = 200, await queue.run(visitor, partial(run, request, body))
            except Refusal as refusal:
                status, answer = refusal.status, json.dumps({"reason": refusal.reason} | refusal.about)
            return Response(answer, status, media_type="application/json")

        return Route(f"/api/{name}", endpoint, methods=["POST"])

    def change(name: str, action: Callable[[Json], None], required: Json, optional: Json | None = None) -> Route:
        def handler(body: Json, visitor: Visitor) -> Json:
            action(body)
            return table.page(visitor)

        return route(name, handler, required | {"version": _TEXT}, optional)

    def poll(body: Json, visitor: Visitor) -> Json:
        table.reload()
        table.tick()
        return {} if body.get("revision") == table.revision else table.page(visitor)

    def move(body: Json, visitor: Visitor) -> Json:
        table.play(body["move"], visitor)
        return table.page(visitor)

    def why(body: Json, visitor: Visitor) -> Json:
        return {"why": table.seated.game.view(table.viewer(visitor)).why_not(body["move"])}

    def seats(body: Json, _: Visitor) -> Json:
        if "renew" in body:
            renew_link(table, body["renew"])
        return seat_list(table)

    mimetypes.add_type("text/javascript", ".js")  # some Windows registries call it plain text, which no browser runs
    routes: list[BaseRoute] = [
        route("table", poll, {}, {"revision": _TEXT, "wait": _FLAG}, guests=True),
        route("why", why, {"version": _TEXT, "move": _TEXT}, guests=True),
        route("move", move, {"version": _TEXT, "move": _TEXT}, guests=True),
        change("bots", lambda body: table.let_bots_play(body["span"]), {"span": {"enum": ["turn", "round", "all"]}}),
        change("undo", lambda _: table.undo(), {}),
        change("reveal", lambda body: table.reveal(body["revealed"]), {"revealed": _FLAG}),
        change("deal-again", lambda _: table.deal_again(), {}),
        route("seats", seats, {}, {"renew": _TEXT}),
        change("hand-over", lambda body: table.hand_over(body["player"], body["bot"]), {"player": _TEXT, "bot": _BOT}),
        change("pace", lambda body: table.set_pace(body["milliseconds"] / 1000), {"milliseconds": _PAUSE}),
        route("menu", lambda *_: new_game.menu(folder, table.seated, bool(invitations)), {}),
        route(
            "options", lambda body, _: new_game.options(folder, body), {"ruleset": _TEXT, "players": _COUNT}, _LAYERS
        ),
        change(
            "new",
            lambda body: table.start(new_game.chosen_game(folder, body)),
            {"ruleset": _TEXT, "seats": _SEATS},
            _LAYERS | {"regions": _TEXTS, "seed": _SEED},
        ),
        route("scenario", lambda *_: save_scenario(folder, table.seated.game), {"version": _TEXT}),
        route("records", lambda *_: records.listing(table.seated.game.ruleset), {}),
        route("review", lambda body, _: reviewer.page(**body), _PLACE),
        change(
            "play-on",
            lambda body: table.start(reviewer.seated(body["file"], body["document"], body["at"])),
            _PLACE,
        ),
        Mount("/", StaticFiles(directory=Path(__file__).parent / "static", html=True)),
    ]
    middleware = [Middleware(OwnPageOnly, host=host, public_url=invitations.public_url if invitations else None)]
    if invitations:
        routes = [Mount(ENTRANCE, routes=routes), Mount("/", PlainTextResponse(f"Sorry, {NOT_INVITED}.", 403))]
        middleware.append(Middleware(GZipMiddleware, compresslevel=3))  # guests may be far away
    return Starlette(routes=routes, middleware=middleware)


async def _news(table: GameTable, revision: str | None) -> None:
    """Hold a page's request until there is something to tell it, or it is time to look at the files again."""
    end = time.monotonic() + _HOLD_SECONDS
    while table.revision == revision and not table.bot_is_due and time.monotonic() < end:
        await asyncio.sleep(0.04)
