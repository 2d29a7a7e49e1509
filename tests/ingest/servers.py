"""A web server on the loopback interface, whose replies a test decides."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit


class Request(NamedTuple):
    method: str
    path: str
    query: dict
    headers: dict
    body: bytes


class Site:
    """`routes` maps a path, or `*`, to a reply or to a function from a Request to one.

    A reply is a body, or (status, headers, body). A body is bytes, a JSON object, or an iterator of bytes.
    """

    def __init__(self, host, port):
        self.port = port
        self.url = f"http://{host}:{port}"
        self.routes = {}
        self.requests = []

    def reply_to(self, request):
        self.requests.append(request)
        route = self.routes.get(request.path, self.routes.get("*", (404, {}, b"")))
        reply = route(request) if callable(route) else route
        status, headers, body = reply if isinstance(reply, tuple) else (200, {}, reply)
        return status, headers, json.dumps(body).encode() if isinstance(body, dict) else body


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = Request(self.command, url.path, dict(parse_qsl(url.query)), dict(self.headers), sent)
        status, headers, body = self.server.site.reply_to(request)
        self.send_response(status)
        length = {"Content-Length": len(body)} if isinstance(body, bytes) else {}
        for name, value in (length | headers).items():
            self.send_header(name, value)
        self.end_headers()
        with suppress(OSError):  # The client may hang up at a limit.
            for chunk in [body] if isinstance(body, bytes) else body:
                self.wfile.write(chunk)

    do_POST = do_GET

    def log_message(self, *_):
        pass


@contextmanager
def serving(host="127.0.0.1"):
    with ThreadingHTTPServer((host, 0), _Handler) as server:
        server.site = Site(host, server.server_address[1])
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield server.site
        finally:
            server.shutdown()
            thread.join()
