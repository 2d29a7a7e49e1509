"""Puts the web app together."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from pathlib import Path

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse, JSONResponse
from fastapi.security import HTTPBearer
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from skillprobe.server import operations
from skillprobe.server.context import AppContext, Shared
from skillprobe.server.guard import GuardMiddleware
from skillprobe.server.routes import campaigns, jobs, runs, skills
from skillprobe.server.schemas import DecisionConflict, Problem, ServerInfo
from skillprobe.server.settings import Settings
from skillprobe.store.database import Store, StoreError
from skillprobe.store.decisions import DecisionConflictError
from skillprobe.store.submissions import QueueFullError
from skillprobe.support.quoting import escape
from skillprobe.version import VERSION

STATIC = Path(__file__).with_name("static")
_PAGES = ("/", "/submit", "/compare", "/jobs/{rest:path}", "/runs/{rest:path}")
_RETRY_AFTER = {"Retry-After": "10"}


def create_app(store: Store, settings: Settings) -> FastAPI:
    context, metrics = AppContext(store, settings), operations.Metrics()

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with context.indexing():
            async with context.dispatcher.running():
                yield

    app = FastAPI(
        title="SkillProbe",
        version="1",
        summary="Audits AI agent skills. Text quoted from a skill is untrusted.",
        lifespan=lifespan,
        # Swagger UI and ReDoc load scripts from other hosts.
        docs_url=None,
        redoc_url=None,
        telemetry={"auto_configure": False},
        generate_unique_id_function=lambda route: route.name,
        exception_handlers={
            404: _missing,
            RequestValidationError: _invalid,
            DecisionConflictError: _conflict,
            QueueFullError: _full,
            StoreError: _store_failed,
        },
    )
    app.state.context, app.state.metrics = context, metrics
    app.include_router(_api())
    app.include_router(operations.router)
    for path in _PAGES:
        app.add_api_route(path, _page, methods=["GET", "HEAD"], name="page", include_in_schema=False)
    app.mount("/", StaticFiles(directory=STATIC), name="static")
    app.add_middleware(GZipMiddleware, compresslevel=1)
    app.add_middleware(GuardMiddleware, settings=settings)
    app.add_middleware(operations.Timing, metrics=metrics)
    return app


def _api() -> APIRouter:
    # GuardMiddleware checks the token, before any body is read. This only puts it in the schema.
    token = HTTPBearer(auto_error=False, description="SKILLPROBE_TOKEN, if the server was started with one.")
    api = APIRouter(
        prefix="/api/v1",
        dependencies=[Depends(token)],
        responses={"4XX": {"model": Problem, "description": "The request was refused."}},
    )
    api.add_api_route("/server", get_server, tags=["operations"])
    for routes in (jobs, runs, skills, campaigns):
        api.include_router(routes.router)
    return api


async def get_server(context: Shared) -> ServerInfo:
    settings = context.settings
    return ServerInfo(
        version=VERSION, models=settings.section.models, max_upload_bytes=settings.max_upload_bytes
    )


async def _page() -> FileResponse:
    return FileResponse(STATIC / "index.html")


async def _missing(request: Request, error: HTTPException) -> Response:
    if "text/html" in request.headers.get("accept", "") and not request.url.path.startswith("/api/"):
        return FileResponse(STATIC / "index.html", 404)
    unrouted = error.detail == HTTPStatus.NOT_FOUND.phrase
    return JSONResponse(
        {"detail": "there is no such route; see /openapi.json" if unrouted else error.detail}, 404
    )


async def _invalid(_: Request, error: RequestValidationError) -> JSONResponse:
    first = error.errors()[0]
    field = next((part for part in reversed(first["loc"]) if isinstance(part, str)), "request")
    problem = "unknown field" if first["type"] == "extra_forbidden" else first["msg"]
    return JSONResponse({"detail": escape(f"{field}: {problem}")}, 422)


async def _conflict(_: Request, error: DecisionConflictError) -> JSONResponse:
    conflict = DecisionConflict(detail=escape(str(error)), decisions=error.rulings)
    return JSONResponse(conflict.model_dump(mode="json"), 409)


async def _full(_: Request, error: QueueFullError) -> JSONResponse:
    return JSONResponse({"detail": str(error)}, 429, _RETRY_AFTER)


async def _store_failed(_: Request, error: StoreError) -> JSONResponse:
    logging.getLogger(__name__).error("%s", error)
    return JSONResponse({"detail": "the store failed; the server's log has the cause"}, 503, _RETRY_AFTER)
