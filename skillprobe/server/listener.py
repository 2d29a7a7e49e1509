"""Serves the web app until it is stopped."""

import logging
import os
import socket
from collections.abc import Callable

import uvicorn

from skillprobe.model.errors import SkillProbeError
from skillprobe.server.app import create_app
from skillprobe.server.context import AppContext
from skillprobe.server.settings import Settings
from skillprobe.store.database import Store

_BACKLOG = 2048
_GRACE_SECONDS = 5


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, context: AppContext) -> None:
        super().__init__(config)
        self._context = context

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # A gate that is cut off in mid-wait would never learn its job's id.
        self._context.stopping = True
        await super().shutdown(sockets)


def serve(store: Store, settings: Settings, port: int, tell: Callable[[str], None]) -> None:
    logging.basicConfig(format="skillprobe: %(message)s", level=logging.WARNING)
    app = create_app(store, settings)
    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        server_header=False,
        ws="none",
        timeout_graceful_shutdown=_GRACE_SECONDS,
    )
    with _listen(settings.host, port) as listening:
        host = f"[{settings.host}]" if ":" in settings.host else settings.host
        tell(f"Serving on http://{host}:{listening.getsockname()[1]} (Ctrl-C stops it)")
        _Server(config, app.state.context).run([listening])


def _listen(host: str, port: int) -> socket.socket:
    """Binds here, since uvicorn answers a port in use with a log line and its own exit status."""
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        bound = socket.create_server(address, family=family, backlog=_BACKLOG)
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else "no such address"
        raise SkillProbeError(f"cannot listen on {host} port {port}: {cause}") from None
    # asyncio turns Nagle's delay off only on a socket that names its protocol.
    return socket.socket(family, kind, protocol, bound.detach())
