"""OSV's API. It is sent the names and versions of packages, and nothing else."""

import os
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any
from urllib.parse import quote

import httpx
from pydantic import BaseModel

from skillprobe.engine.gates.advisories import Advisory, is_malicious
from skillprobe.engine.gates.base import GateError
from skillprobe.model.profile import Dependency

_DEFAULT_URL = "https://api.osv.dev"
_BATCH = 1000
_MOST_PAGES = 50
_REQUESTS_AT_ONCE = 8
_TIMEOUT_SECONDS = 60


class _Result(BaseModel):
    vulns: tuple[Advisory, ...] | None = None
    next_page_token: str | None = None


class _Batch(BaseModel):
    results: tuple[_Result, ...]


class OsvApi:
    def __init__(self) -> None:
        self._url = (os.environ.get("SKILLPROBE_OSV_URL") or _DEFAULT_URL).rstrip("/")
        self._known: dict[str, Advisory] = {}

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
        found = _ids_for(client, dependencies)
        new = sorted({id_ for ids in found.values() for id_ in ids} - set(self._known))
        with ThreadPoolExecutor(_REQUESTS_AT_ONCE) as pool:
            self._known |= zip(new, pool.map(partial(_details, client), new), strict=True)
        return ((dependency, [self._known[id_] for id_ in ids]) for dependency, ids in found.items())


def _ids_for(client: httpx.Client, dependencies: Sequence[Dependency]) -> dict[Dependency, list[str]]:
    found: dict[Dependency, list[str]] = {dependency: [] for dependency in dependencies}
    waiting: dict[Dependency, str | None] = dict.fromkeys(dependencies)
    for _ in range(_MOST_PAGES):
        reply = client.post("/v1/querybatch", json={"queries": [_query(*item) for item in waiting.items()]})
        results = dict(
            zip(waiting, _Batch.model_validate_json(reply.raise_for_status().content).results, strict=True)
        )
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


def _details(client: httpx.Client, advisory_id: str) -> Advisory:
    reply = client.get(f"/v1/vulns/{quote(advisory_id, safe='')}")
    return Advisory.model_validate_json(reply.raise_for_status().content)
