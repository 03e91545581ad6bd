"""Keeps other sites' pages out, and reads a request's JSON within bounds."""

from __future__ import annotations

import ipaddress
import json
import re
import socket
from typing import Any, NoReturn
from urllib.parse import urlsplit

from jsonschema import Draft202012Validator
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gridrules.web.common.refusals import Refusal

MAX_BODY_BYTES = 16_000
LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
EVERY_ADDRESS = ("0.0.0.0", "::")

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([^\s:/@\[\]]+))(?::[0-9]{1,5})?")
_HEADERS = {
    "Content-Security-Policy": (  # a board's background picture is inside it, as `data:`
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class OwnPageOnly:
    """Refuses a request that calls the server by a foreign name, or that another site's page has sent."""

    def __init__(self, app: ASGIApp, host: str, public_url: str | None = None) -> None:
        """`public_url` is where a tunnel or a proxy shows the server."""
        self._app, self._any_address = app, host in EVERY_ADDRESS
        machine = socket.gethostname().lower()
        self._names = {*LOOPBACK_NAMES, *([machine, f"{machine}.local"] if self._any_address else [host.lower()])}
        self._public_origin = None
        if public_url:
            public = urlsplit(public_url.lower())
            self._names.add(public.hostname or "")
            usual_port = ":443" if public.scheme == "https" else ":80"
            self._public_origin = f"{public.scheme}://{public.netloc.removesuffix(usual_port)}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        reason = self._objection(Headers(scope=scope)) if scope["type"] == "http" else None
        await (JSONResponse({"reason": reason}, 403) if reason else self._app)(scope, receive, send_with_headers)

    def _objection(self, headers: Headers) -> str | None:
        host = headers.get("host", "").lower()
        parts = _HOST.fullmatch(host)
        name = (parts[1] or parts[2]) if parts else ""
        # Another site can point its own name at this machine, but never an address.
        if name not in self._names and not (self._any_address and _is_address(name)):
            return "this server does not answer to that Host"
        if headers.get("origin", f"http://{host}").lower() not in (f"http://{host}", self._public_origin):
            return "this server does not take requests from that Origin"
        return None


def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True


async def read_json(request: Request, validator: Draft202012Validator) -> dict[str, Any]:
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise Refusal(415, "the request must be application/json")
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_BODY_BYTES:
                raise Refusal(413, f"a request may have at most {MAX_BODY_BYTES:,} bytes")
        data: dict[str, Any] = json.loads(body, parse_float=_no_fraction, parse_constant=_no_fraction)
        json.dumps(data, ensure_ascii=False).encode()  # JSON can spell half a character, which no file can hold
        problem = next(validator.iter_errors(data), None)
    except (ValueError, RecursionError, ClientDisconnect):
        raise Refusal(400, "the request is not valid JSON") from None
    if problem:
        raise Refusal(400, f"{'.'.join(map(str, problem.path)) or 'the request'}: {problem.message[-200:]}")
    return data


def _no_fraction(text: str) -> NoReturn:
    raise Refusal(400, "numbers must be whole")
