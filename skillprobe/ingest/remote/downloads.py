"""HTTP GETs with caps on size, time and redirects, which keep to a server's rate limit."""

import json
import ssl
import threading
import time
import zlib
from functools import cache
from typing import Any, NamedTuple

import httpx

from skillprobe.ingest.entries import UnreadableError
from skillprobe.ingest.remote.network import Guard, web_url
from skillprobe.support import limits
from skillprobe.version import VERSION

_HEADERS = {"User-Agent": f"skillprobe/{VERSION}", "Accept-Encoding": "identity"}
_SILENCE_SECONDS = 30
_TRY_AGAIN = (429, 503)
_REDIRECTS = (301, 302, 303, 307, 308)
_GZIP_OR_ZLIB = 32 + zlib.MAX_WBITS

_resume_at: dict[bytes, float] = {}
"""When each server that has run out of patience may be asked again."""


class HttpReply(NamedTuple):
    status: int
    headers: httpx.Headers
    body: bytes

    def content(self) -> bytes:
        """Raises UnreadableError unless the request succeeded."""
        if self.status != httpx.codes.OK:
            answer = f"{self.status} {httpx.codes.get_reason_phrase(self.status)}"
            raise UnreadableError(f"the server answered {answer.strip()}")
        return self.body

    def table(self) -> dict[str, Any]:
        """The body as a JSON object, or an empty one."""
        try:
            value = json.loads(self.body)
        except (ValueError, RecursionError):
            return {}
        return value if isinstance(value, dict) else {}


def get(url: httpx.URL, guard: Guard | None, *, trusted: bool = False) -> HttpReply:
    """With `trusted`, the operator chose this server, and only others are guarded. Raises UnreadableError."""
    first = url
    for _ in range(limits.MAX_REDIRECTS + 1):
        reply = _patiently(url, None if trusted and url.netloc == first.netloc else guard)
        if reply.status not in _REDIRECTS or "location" not in reply.headers:
            return reply
        following = web_url(reply.headers["location"], url)
        if (url.scheme, following.scheme) == ("https", "http"):
            raise UnreadableError("redirected from https to plain http")
        url = following
    raise UnreadableError(f"redirected more than {limits.MAX_REDIRECTS} times")


def _patiently(url: httpx.URL, guard: Guard | None) -> HttpReply:
    for attempt in range(limits.MAX_RETRIES + 1):
        time.sleep(max(0, _resume_at.pop(url.netloc, 0) - time.monotonic()))
        reply = _exchange(url, guard)
        spent = reply.headers.get("ratelimit-remaining", reply.headers.get("x-ratelimit-remaining")) == "0"
        # A stranger's server may not keep a guarded worker waiting.
        if guard is not None or not (spent or reply.status in _TRY_AGAIN):
            break
        seconds = _seconds_to_wait(reply.headers, attempt)
        if seconds > limits.MAX_WAIT_SECONDS:
            break
        _resume_at[url.netloc] = time.monotonic() + seconds
        if reply.status not in _TRY_AGAIN:
            break
    return reply


def _seconds_to_wait(headers: httpx.Headers, attempt: int) -> float:
    for name, zero in (("retry-after", 0.0), ("ratelimit-reset", 0.0), ("x-ratelimit-reset", time.time())):
        try:
            return max(0.0, float(headers[name]) - zero)
        except (KeyError, ValueError):
            continue
    return 0.25 * (1 << attempt)


def _exchange(url: httpx.URL, guard: Guard | None) -> HttpReply:
    target, headers, extensions = url, _HEADERS, {}
    if guard is not None:
        target = url.copy_with(host=guard.address_for(url))
        headers = _HEADERS | {"Host": url.netloc.decode()}
        extensions = {"sni_hostname": url.raw_host.decode()}
    # A proxy would look the name up for itself, so a guarded fetch uses none.
    client = httpx.Client(verify=_certificates(), trust_env=guard is None, timeout=_SILENCE_SECONDS)
    # A server that sends a byte now and then never trips the time-out for silence.
    deadline = threading.Timer(limits.MAX_FETCH_SECONDS, client.close)
    deadline.start()
    try:
        with client.stream("GET", target, headers=headers, extensions=extensions) as response:
            body = b"" if response.status_code in _REDIRECTS else _body(response)
            return HttpReply(response.status_code, response.headers, body)
    except (httpx.HTTPError, httpx.InvalidURL, ValueError, zlib.error) as error:
        raise UnreadableError(_cause(error, url, late=client.is_closed)) from None
    finally:
        deadline.cancel()
        client.close()


def _body(response: httpx.Response) -> bytes:
    most = limits.MAX_ARCHIVE_BYTES
    too_large = UnreadableError(f"the download is larger than {limits.in_mib(most)}")
    if int(response.headers.get("content-length", 0)) > most:
        raise too_large
    body = bytearray()
    for chunk in response.iter_raw():
        body += chunk
        if len(body) > most:
            raise too_large
    if response.headers.get("content-encoding", "").lower() not in ("gzip", "x-gzip", "deflate"):
        return bytes(body)
    # httpx would inflate it without a bound.
    inflater = zlib.decompressobj(_GZIP_OR_ZLIB)
    inflated = inflater.decompress(body, most)
    if not inflater.eof:
        raise too_large if len(inflated) == most else ValueError()
    return inflated


def _cause(error: Exception, url: httpx.URL, *, late: bool) -> str:
    if late:
        return f"the download took more than {limits.MAX_FETCH_SECONDS} s"
    if isinstance(error, httpx.TimeoutException):
        return f"{url.host} did not answer within {_SILENCE_SECONDS} s"
    if isinstance(error, httpx.ConnectError):
        return f"could not connect to {url.host} ({str(error).rpartition('] ')[2]})"
    return f"the reply from {url.host} was broken or cut short"


@cache
def _certificates() -> ssl.SSLContext:
    return httpx.create_ssl_context()
