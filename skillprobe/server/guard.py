"""What every request must pass before a route sees it, and the headers that every response carries."""

import hmac
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from skillprobe.server.settings import Settings, is_loopback

_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
    "trusted-types vue",
)
_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
}
_PRIVATE_PATHS = ("/api/", "/metrics")
# Room for a form's boundaries and fields, so that a file of exactly the limit is let in.
_FORM_BYTES = 16 << 10
_JSON_BYTES = 1 << 20


class GuardMiddleware:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings
        self._names = {name.lower() for name in settings.section.allowed_hosts}
        # Off loopback the server can't know its own names, and the token is what stops a rebound one.
        self._any_host = not self._names and not is_loopback(settings.host)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        headers = Headers(scope=scope)
        send = _with_headers(send, scope["path"])
        try:
            self._check_host(headers)
            if scope["path"].startswith(_PRIVATE_PATHS):
                self._check_origin(headers)
                self._check_token(headers)
            receive = self._capped(receive, headers)
        except HTTPException as refusal:
            response = JSONResponse({"detail": refusal.detail}, refusal.status_code, refusal.headers)
            return await response(scope, receive, send)
        return await self._app(scope, receive, send)

    def _check_host(self, headers: Headers) -> None:
        name = _host_name(f"//{headers.get('host', '')}")
        if not (self._any_host or is_loopback(name) or name in self._names):
            raise HTTPException(400, "this server does not answer to that Host; see server.allowed_hosts")

    def _check_origin(self, headers: Headers) -> None:
        origin = headers.get("origin")
        if origin is None:
            # A browser sends no Origin for an image or a script, but still says whose page asks.
            foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        else:
            own = origin.partition("://")[2].lower() == headers.get("host", "").lower()
            foreign = not own and _host_name(origin) not in self._names
        if foreign:
            raise HTTPException(403, "requests from another site's pages are refused")

    def _check_token(self, headers: Headers) -> None:
        if (token := self._settings.token) is None:
            return
        scheme, _, given = headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not hmac.compare_digest(given.strip().encode(), token.encode()):
            reason = "send this server's token as 'Authorization: Bearer TOKEN'"
            raise HTTPException(401, reason, {"WWW-Authenticate": "Bearer"})

    def _capped(self, receive: Receive, headers: Headers) -> Receive:
        if headers.get("content-type", "").lower().startswith("multipart/"):
            limit, refusal = self._settings.max_upload_bytes + _FORM_BYTES, upload_too_large(self._settings)
        else:
            limit = _JSON_BYTES
            refusal = HTTPException(413, "the request is larger than 1 MiB; send an archive as a form's file")
        declared = headers.get("content-length", "")
        if declared.isdecimal() and int(declared) > limit:
            raise refusal
        received = 0

        async def counting() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise refusal
            return message

        return counting


def upload_too_large(settings: Settings) -> HTTPException:
    return HTTPException(
        413, f"the upload is larger than this server's limit of {settings.section.max_upload_mb} MiB"
    )


def _host_name(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def _with_headers(send: Send, path: str) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            headers.update(_HEADERS)
            # An asset's name holds the hash of its content.
            lasting = path.startswith("/assets/") and message["status"] == 200
            headers["Cache-Control"] = "max-age=31536000, immutable" if lasting else "no-store"
        await send(message)

    return sending
