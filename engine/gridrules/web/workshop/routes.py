"""The workshop's routes. One request runs at a time, and each names the version of the files that it saw."""

from __future__ import annotations

import base64
import json
import mimetypes
import re
import threading
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gridrules import web
from gridrules.game.failures import RuleError
from gridrules.source.diagnostics import RulesetError
from gridrules.source.limits import MAX_FILE_BYTES
from gridrules.web.common.refusals import Refusal
from gridrules.web.common.request_checks import OwnPageOnly
from gridrules.web.table.app import create_app
from gridrules.web.table.folder import Folder
from gridrules.web.table.game_table import GameTable
from gridrules.web.workshop import rule_editing, sharing
from gridrules.web.workshop.map_land import land_around
from gridrules.web.workshop.request_fields import checked
from gridrules.web.workshop.variant_files import GAMES, RESULTS
from gridrules.web.workshop.workbench import Workbench
from gridrules.web.workshop.yaml_editing import Data

HOST = "127.0.0.1"
_MAX_BODY_BYTES = 2 * MAX_FILE_BYTES  # a dropped file, in base 64
_STATIC = Path(__file__).parent / "static"
# Checked before the disk is: on Windows, a name with backslashes can lead to another computer.
_RESULT_NAME = re.compile(r"[\w-]+\.(html|svg|pdf)")
_BOT_PAUSE_SECONDS = 0.6
# A report or a picture styles itself, and has no use for a script.
_RESULTS_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; frame-ancestors 'self'"


class _Api:
    """Each public method answers the route of its name."""

    def __init__(self, bench: Workbench) -> None:
        self._bench = bench

    def look(self, version: str | None, screen: str, options: dict[str, Any]) -> Data:
        """The page, unless it is at this version already."""
        self._bench.follow()
        page = self._bench.page(screen, options) if version != self._bench.version else {}
        return page | self._jobs()

    def _jobs(self) -> Data:
        return {"jobs": self._bench.job_states(), **self._bench.history()}

    def edit(self, version: str, screen: str, options: dict[str, Any], name: str, fields: dict[str, Any]) -> Data:
        self._bench.require_current(version)
        if name in ("undo", "redo"):
            self._bench.travel(forwards=name == "redo")
        else:
            self._bench.edit(name, fields)
        return self.look(None, screen, options)

    def problems(self) -> Data:
        return {"version": self._bench.version, "problems": self._bench.problems()}

    def land(self) -> Data:
        variant = self._bench.variant
        return {"outlines": land_around(variant.merged.game_map) if variant else []}

    def words(self) -> Data:
        return {"words": rule_editing.completions(self._bench.draft().variant)}

    def try_rule(self, old: str | None, rule: str) -> Data:
        return {"problems": rule_editing.rule_problems(self._bench.draft(), old, rule)}

    def start(self, name: str, fields: dict[str, Any]) -> Data:
        self._bench.follow()
        self._bench.start_job(name, fields)
        return self._jobs()

    def cancel(self, name: str) -> Data:
        self._bench.dismiss_job(name)
        return self._jobs()

    def report(self, name: str) -> Data:
        return {"report": self._bench.jobs[name].report if name in self._bench.jobs else None}

    def scenario(self, file: str, line: int) -> Data:
        return {"file": self._bench.scenario_to_review(file, line)}

    def share(self) -> Data:
        self._bench.follow()
        content = sharing.shared_bytes(self._bench.files, self._bench.draft().variant)
        return {"content": base64.b64encode(content).decode()}


async def _fields_of(request: Request) -> Data:
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise Refusal(415, "the request must be application/json")
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > _MAX_BODY_BYTES:
                raise Refusal(413, f"that is too large: a file may be at most {MAX_FILE_BYTES // 10**6} MB")
        fields = json.loads(body)
        json.dumps(fields, ensure_ascii=False).encode()  # JSON can spell half a character, which no file can hold
    except (ValueError, RecursionError, ClientDisconnect):
        raise Refusal(400, "the request is not valid JSON") from None
    if not isinstance(fields, dict):
        raise Refusal(400, "the request must be a JSON object")
    return fields


class _TableMount:
    """The table, which deals its first game when it is first looked at."""

    def __init__(self, bench: Workbench, lock: threading.Lock) -> None:
        self._bench, self._lock = bench, lock
        self._apps: dict[str, ASGIApp] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._apps.get(self._bench.file or "") or await run_in_threadpool(self._opened)
        await app(scope, receive, send)

    def _opened(self) -> ASGIApp:
        with self._lock:
            try:
                variant = self._bench.draft().variant
                if variant.file not in self._apps:
                    folder = Folder(variant.ruleset, self._bench.files.path(GAMES))
                    table = self._bench.table = GameTable(folder, pace=_BOT_PAUSE_SECONDS)
                    self._apps[variant.file] = create_app(table, HOST)
            except (Refusal, RulesetError, RuleError) as problem:
                return PlainTextResponse(f"No game can be dealt yet.\n\n{problem}", 409)
            return self._apps[variant.file]


def create_workshop(bench: Workbench) -> ASGIApp:
    lock, api = threading.Lock(), _Api(bench)

    def route(handler: Callable[..., Data], alone: bool = True) -> Route:
        def run(fields: Data) -> Data:
            with lock if alone else nullcontext():
                return handler(**checked(handler, fields))

        async def endpoint(request: Request) -> Response:
            try:
                return JSONResponse(await run_in_threadpool(run, await _fields_of(request)))
            except Refusal as refusal:
                return JSONResponse({"reason": refusal.reason}, refusal.status)
            except RulesetError as problem:
                lines = (
                    f"{each['file']}{f', line {line}' * bool(line)}: {each['message']}{f' ({hint})' * bool(hint)}"
                    for each in bench.told(problem.diagnostics[:8])
                    for line, hint in [(each["line"], each["help"])]
                )
                return JSONResponse({"reason": "\n".join(line.removeprefix(": ") for line in lines)}, 422)

        return Route(f"/api/{handler.__name__}", endpoint, methods=["POST"])

    def result(request: Request) -> Response:
        name = request.path_params["name"]
        path = bench.files.root / RESULTS / name
        found = _RESULT_NAME.fullmatch(name) and bench.files.holds(path) and path.is_file()
        return FileResponse(path) if found else PlainTextResponse("There is no such result.", 404)

    mimetypes.add_type("text/javascript", ".js")  # some Windows registries call it plain text, which no browser runs
    handlers: list[Callable[..., Data]] = [api.look, api.edit, api.words, api.try_rule, api.share]
    handlers += [api.start, api.cancel, api.report, api.scenario]
    routes = [
        *map(route, handlers),
        route(api.problems, alone=False),  # these only read, and an edit must not wait for them
        route(api.land, alone=False),
        Route("/", lambda _: FileResponse(_STATIC / "workshop.html")),
        Route(f"/{RESULTS}/{{name}}", result),
        Mount("/table", _TableMount(bench, lock)),
        Mount("/common", StaticFiles(directory=Path(web.__file__).parent / "table" / "static")),
        Mount("/", StaticFiles(directory=_STATIC)),
    ]
    return _with_results_policy(OwnPageOnly(Starlette(routes=routes), HOST))


def _with_results_policy(app: ASGIApp) -> ASGIApp:
    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        is_result = scope["path"].startswith(f"/{RESULTS}/") and not scope["path"].endswith(".pdf")

        async def send_with_policy(message: Message) -> None:
            if is_result and message["type"] == "http.response.start":
                MutableHeaders(scope=message)["Content-Security-Policy"] = _RESULTS_POLICY
            await send(message)

        await app(scope, receive, send_with_policy)

    return wrapped
