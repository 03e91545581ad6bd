"""Keeps other sites' pages out."""

from __future__ import annotations

import ipaddress
import re
import socket
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
EVERY_ADDRESS = ("0.0.0.0", "::")

_HOST = re.compile(r"(?:\[(?P<ipv6>[0-9a-f:.]+)\]|(?P<name>[^\s:/@\[\]]+))(?::[0-9]{1,5})?")
# Every answer gets these, unless it has its own.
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
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        reason = self._objection(Headers(scope=scope)) if scope["type"] == "http" else None
        responder = JSONResponse({"reason": reason}, 403) if reason else self._app
        await responder(scope, receive, send_with_headers)

    def _objection(self, headers: Headers) -> str | None:
        host = headers.get("host", "").lower()
        parts = _HOST.fullmatch(host)
        name = (parts["ipv6"] or parts["name"]) if parts else ""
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
