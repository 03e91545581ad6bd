"""The HTTP layer of both apps: a function becomes a route, whose JSON is checked against the function's annotations.

A handler's first parameter is supplied by the server, such as who is asking. The others are the request's fields.
"""

from __future__ import annotations

import json
import mimetypes
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache
from inspect import signature
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict, ValidationError, create_model
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from gridrules.web.common import Refusal

Fields = dict[str, Any]
Handler = Callable[..., object]

# Nothing is converted: `true`, `1.0` and `"1"` are no whole numbers.
_STRICT = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)


class SizeLimit(NamedTuple):
    max_bytes: int
    complaint: str


def json_route(
    handler: Handler,
    run: Callable[[Request, Handler, Fields], Awaitable[object]],
    limit: SizeLimit,
    *,
    name: str | None = None,
    admit: Callable[[Request], AbstractContextManager[object]] = nullcontext,
) -> Route:
    """The route `/api/NAME`, which takes the handler's name unless it is given another.

    `admit` can refuse a request before its body is read. `run` calls the handler once it is the request's turn.
    """

    async def endpoint(request: Request) -> Response:
        try:
            with admit(request):
                fields = checked_fields(handler, await _read_body(request, limit))
                status, answer = 200, await run(request, handler, fields)
        except Refusal as refusal:
            status, answer = refusal.status, refusal.as_json()
        return Response(json.dumps(answer), status, media_type="application/json")

    return Route(f"/api/{name or handler.__name__}", endpoint, methods=["POST"])


def checked_fields(handler: Handler, json_text: str | bytes) -> Fields:
    """The handler's arguments after its first, from a JSON object that must fit their annotations."""
    try:
        return dict(_request_model(handler).model_validate_json(json_text))
    except ValidationError as invalid:
        problem = invalid.errors()[0]
        field = ".".join(map(str, problem["loc"])) or "the request"
        raise Refusal(400, f"{field}: {problem['msg']}") from None


@lru_cache(maxsize=256)
def _request_model(handler: Handler) -> type[BaseModel]:
    _, *parameters = signature(handler, eval_str=True).parameters.values()
    fields: Fields = {
        parameter.name: (parameter.annotation, ... if parameter.default is parameter.empty else parameter.default)
        for parameter in parameters
    }
    return create_model(handler.__name__, __config__=_STRICT, **fields)


async def _read_body(request: Request, limit: SizeLimit) -> bytes:
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise Refusal(415, "the request must be application/json")
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit.max_bytes:
                raise Refusal(413, limit.complaint)
    except ClientDisconnect:
        raise Refusal(400, "the request did not arrive whole") from None
    return bytes(body)


def page_routes(package: str) -> list[Mount]:
    """Serves a package's page at `/`, and its files by their paths under `web`, so that imports read as on disk."""
    mimetypes.add_type("text/javascript", ".js")  # some Windows registries call it plain text, which no browser runs
    common = StaticFiles(packages=[("gridrules.web.common", "static")])
    own = StaticFiles(packages=[(f"gridrules.web.{package}", "static")], html=True)
    return [Mount("/common/static", common), Mount(f"/{package}/static", own), Mount("/", own)]
