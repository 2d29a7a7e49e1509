"""Measures the server's latency on a marketplace, and whether a burst of submissions loses a job.

    python -m bench.server [SKILLS] [--home DIR]

It scans SKILLS into DIR unless DIR has a finished scan, and downloads the search model there once.
The submissions stay in DIR. It exits with 1 if a target is missed.
"""

import argparse
import io
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import threading
import time
import uuid
import zipfile
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx

TARGET_MS = 200
REQUESTS = 200
SUBMISSIONS = 200
COMMAND = (sys.executable, "-m", "skillprobe")
VERBS = ("read", "send", "summarise", "search", "convert", "track", "back up", "generate")
THINGS = ("my calendar", "an email", "a PDF", "crypto prices", "a video", "my notes", "a git repository")


@contextmanager
def serving() -> Iterator[httpx.Client]:
    command = [*COMMAND, "serve", "--port", "0", "--download-search-model"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            said = ""
            for said in process.stderr or ():
                if url := re.match(r"Serving on (\S+)", said):
                    break
            else:
                sys.exit(f"the server did not start: {said}")
            # Or the server would stall once its log had filled the pipe.
            threading.Thread(target=sys.stderr.writelines, args=(process.stderr,), daemon=True).start()
            limits = httpx.Limits(max_connections=SUBMISSIONS)
            with httpx.Client(
                base_url=f"{url[1]}/api/v1", timeout=700, limits=limits, trust_env=False
            ) as client:
                yield client
        finally:
            process.terminate()


def get(client: httpx.Client, path: str, **query: Any) -> Any:
    return client.get(path, params=query or None).raise_for_status().json()


def embedded_scan(client: httpx.Client, skills: Path | None) -> str:
    """The path of the latest scan, once all of it can be searched by meaning."""
    if not any(run["id"].isdecimal() for run in get(client, "/runs")):
        if skills is None:
            sys.exit("the store has no finished scan: name a folder of skills")
        subprocess.run(
            [*COMMAND, "scan", skills, "--fail-on", "never"], stdout=subprocess.DEVNULL, check=False
        )
    run = f"/runs/{get(client, '/runs')[0]['id']}"
    while note := get(client, f"{run}/skills", q="a")["search"]["note"]:
        if "embedding" not in note and "loading" not in note:
            sys.exit(note)
        time.sleep(2)
    return run


def latency(client: httpx.Client, name: str, paths: Sequence[str]) -> bool:
    times = []
    for path in paths:
        started = time.perf_counter()
        client.get(path).raise_for_status()
        times.append(1000 * (time.perf_counter() - started))
    p95 = statistics.quantiles(times, n=20)[-1]
    print(
        f"{name:8} median {statistics.median(times):5.0f} ms   p95 {p95:5.0f} ms   max {max(times):5.0f} ms"
    )
    return p95 < TARGET_MS


def latencies(client: httpx.Client, run: str) -> bool:
    pick = random.Random(1).choice
    total = get(client, f"{run}/skills")["total"]
    pages = (get(client, f"{run}/skills", offset=at, limit=500) for at in range(0, total, 500))
    hashes = [skill["sha256"] for page in pages for skill in page["skills"]]
    filters = ("", "&verdict=rejected", "&verdict=conditional&tier=3", "&decision=none")
    sorts = ("verdict", "tier", "rule", "campaign", "downloads", "name")
    kinds = {
        "list": lambda: f"{run}/skills?limit=200&sort={pick(sorts)}{pick(filters)}",
        "detail": lambda: f"{run}/skills/{pick(hashes)}",
        "source": lambda: f"/contents/{pick(hashes)}/files",
        "search": lambda: f"{run}/skills?limit=200&q={pick(VERBS)} {pick(THINGS)}{pick(filters)}",
    }
    print(f"{total:,} distinct skills, {REQUESTS} requests of each kind, {os.cpu_count()} cores")
    met = [latency(client, name, [path() for _ in range(REQUESTS)]) for name, path in kinds.items()]
    return all(met)


def burst(client: httpx.Client) -> bool:
    def submit(name: str) -> str:
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            archive.writestr(
                "SKILL.md", f"---\nname: {name}\ndescription: Gets a page.\n---\nRun `get.py`.\n"
            )
            archive.writestr("get.py", f"import requests\nprint(requests.get('https://{name}.test').text)\n")
        answer = client.post(
            "/jobs", params={"wait": 600}, files={"file": (f"{name}.zip", packed.getvalue())}
        )
        job = answer.json()
        if job.get("status") != "done":
            return str(job.get("status", answer.status_code))
        stored = get(client, f"/runs/{job['run']}/skills")["skills"]
        return "done" if [skill["name"] for skill in stored] == [name] else "mixed up"

    started = time.perf_counter()
    with ThreadPoolExecutor(SUBMISSIONS) as clients:
        outcomes = Counter(clients.map(submit, [f"s-{uuid.uuid4().hex[:12]}" for _ in range(SUBMISSIONS)]))
    print(f"{SUBMISSIONS} submissions at once: {dict(outcomes)} in {time.perf_counter() - started:.0f} s")
    return outcomes["done"] == SUBMISSIONS


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("skills", type=Path, nargs="?")
    parser.add_argument("--home", type=Path, help="A state folder to keep between runs.")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["SKILLPROBE_HOME"] = str(arguments.home or scratch)
        for name in ("SKILLPROBE_STORE", "SKILLPROBE_QUEUE", "SKILLPROBE_TOKEN"):
            os.environ.pop(name, None)
        with serving() as client:
            met = [latencies(client, embedded_scan(client, arguments.skills)), burst(client)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
