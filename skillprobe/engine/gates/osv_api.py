"""OSV's API. It is sent the names and versions of packages, and nothing else."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any
from urllib.parse import quote

import httpx
from pydantic import BaseModel
from tenacity import RetryCallState, Retrying, retry_if_exception, stop_after_attempt

from skillprobe.engine.gates.advisories import Advisory, is_malicious
from skillprobe.engine.gates.base import GateError
from skillprobe.model.profile import Dependency
from skillprobe.support.retrying import retry_after

_DEFAULT_URL = "https://api.osv.dev"
_BATCH = 1000
_MOST_PAGES = 50
_REQUESTS_AT_ONCE = 8
_TIMEOUT_SECONDS = 60
FIRST_BACKOFF_SECONDS = 1.0
_RETRIES = 3
_LONGEST_WAIT_SECONDS = 30
_DOWN_SECONDS = 60


class _Result(BaseModel):
    vulns: tuple[Advisory, ...] | None = None
    next_page_token: str | None = None


class _Batch(BaseModel):
    results: tuple[_Result, ...]


class OsvApi:
    def __init__(self) -> None:
        self._url = (os.environ.get("SKILLPROBE_OSV_URL") or _DEFAULT_URL).rstrip("/")
        self._known: dict[str, Advisory] = {}
        self._down_until = 0.0
        """After retries have failed, requests get one try each, so that an outage can't stall a scan."""

    def identity(self) -> str:
        """Advisories appear every day, so a result is good for that day alone."""
        return f"{self._url} {time.strftime('%F', time.gmtime())}"

    def look_up(self, dependencies: Sequence[Dependency]) -> Iterator[tuple[Dependency, list[Advisory]]]:
        try:
            with httpx.Client(base_url=self._url, timeout=_TIMEOUT_SECONDS) as client:
                for start in range(0, len(dependencies), _BATCH):
                    yield from self._look_up_batch(client, dependencies[start : start + _BATCH])
        except httpx.HTTPStatusError as error:
            raise GateError(f"OSV answered with status {error.response.status_code}") from None
        except (httpx.HTTPError, httpx.InvalidURL):
            raise GateError("OSV could not be reached") from None
        except ValueError:
            raise GateError("OSV's answer was not understood") from None

    def _look_up_batch(
        self, client: httpx.Client, dependencies: Sequence[Dependency]
    ) -> Iterator[tuple[Dependency, list[Advisory]]]:
        found = _ids_for(partial(self._fetch, client), dependencies)
        new = sorted({id_ for ids in found.values() for id_ in ids} - set(self._known))
        with ThreadPoolExecutor(_REQUESTS_AT_ONCE) as pool:
            self._known |= zip(new, pool.map(partial(self._details, client), new), strict=True)
        return ((dependency, [self._known[id_] for id_ in ids]) for dependency, ids in found.items())

    def _details(self, client: httpx.Client, advisory_id: str) -> Advisory:
        return Advisory.model_validate_json(
            self._fetch(client, f"/v1/vulns/{quote(advisory_id, safe='')}", None)
        )

    def _fetch(self, client: httpx.Client, path: str, body: object) -> bytes:
        """Posts the body, or gets the path if there is none. Retries what may pass."""
        tries = 1 if time.monotonic() < self._down_until else 1 + _RETRIES
        retrying = Retrying(
            retry=retry_if_exception(_may_pass), stop=stop_after_attempt(tries), wait=_pause, reraise=True
        )
        method = "GET" if body is None else "POST"
        try:
            return retrying(lambda: client.request(method, path, json=body).raise_for_status().content)
        except httpx.HTTPError as error:
            if _may_pass(error):
                self._down_until = time.monotonic() + _DOWN_SECONDS
            raise


def _may_pass(error: BaseException) -> bool:
    if isinstance(error, httpx.HTTPStatusError):
        return error.response.status_code in (408, 429) or error.response.is_server_error
    return isinstance(error, httpx.TimeoutException | httpx.NetworkError | httpx.RemoteProtocolError)


def _pause(state: RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    asked = retry_after(error.response.headers) if isinstance(error, httpx.HTTPStatusError) else None
    backoff = FIRST_BACKOFF_SECONDS * 2.0 ** (state.attempt_number - 1)
    return min(backoff if asked is None else asked, _LONGEST_WAIT_SECONDS)


def _ids_for(
    fetch: Callable[[str, object], bytes], dependencies: Sequence[Dependency]
) -> dict[Dependency, list[str]]:
    found: dict[Dependency, list[str]] = {dependency: [] for dependency in dependencies}
    waiting: dict[Dependency, str | None] = dict.fromkeys(dependencies)
    for _ in range(_MOST_PAGES):
        reply = fetch("/v1/querybatch", {"queries": [_query(*item) for item in waiting.items()]})
        results = dict(zip(waiting, _Batch.model_validate_json(reply).results, strict=True))
        for dependency, result in results.items():
            found[dependency] += [
                one.id for one in result.vulns or () if dependency.version or is_malicious(one.id)
            ]
        waiting = {one: result.next_page_token for one, result in results.items() if result.next_page_token}
        if not waiting:
            return found
    raise GateError("OSV's answer does not end")


def _query(dependency: Dependency, page_token: str | None) -> dict[str, Any]:
    package = {"name": dependency.name, "ecosystem": dependency.ecosystem}
    query = {"package": package, "version": dependency.version, "page_token": page_token}
    return {key: value for key, value in query.items() if value}
