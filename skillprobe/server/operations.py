"""Health and Prometheus endpoints."""

import time
from typing import Literal

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Gauge, Histogram, generate_latest
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from skillprobe.model.report import Record
from skillprobe.server.context import Shared
from skillprobe.store import submissions
from skillprobe.store.database import StoreError

router = APIRouter(tags=["operations"])


class Health(Record):
    status: Literal["ok"] = "ok"


class Metrics:
    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        self.jobs = Gauge("skillprobe_jobs", "Jobs in the store.", ["status"], registry=self.registry)
        self.requests = Histogram(
            "skillprobe_request_seconds",
            "Time until a response starts.",
            ["operation", "status"],
            registry=self.registry,
        )


class Timing:
    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app, self._metrics = app, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = time.monotonic()

        async def sending(message: Message) -> None:
            if message["type"] == "http.response.start":
                # The route's name, not the path: a client must not be able to mint labels.
                operation = getattr(scope.get("route"), "name", None) or "other"
                self._metrics.requests.labels(operation, message["status"]).observe(
                    time.monotonic() - started
                )
            await send(message)

        await self._app(scope, receive, sending)


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
def get_health(context: Shared) -> Health:
    """200 if the store answers, else 503. It needs no token."""
    try:
        submissions.get_job(context.store, "")
    except StoreError:
        # The cause names the database, and anyone may ask here.
        raise HTTPException(503, "the store does not answer") from None
    return Health()


@router.get("/metrics", response_class=PlainTextResponse)
def get_metrics(context: Shared, request: Request) -> Response:
    metrics: Metrics = request.app.state.metrics
    for status, count in submissions.count_jobs(context.store).items():
        metrics.jobs.labels(status.value).set(count)
    return Response(generate_latest(metrics.registry), media_type=CONTENT_TYPE_LATEST)
