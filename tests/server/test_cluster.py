"""One server with all of its real parts: PostgreSQL, Valkey, Celery workers and the embedding model."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from redis import Redis

from skillprobe.jobs.cluster import QUEUE
from tests.server.site import SKILLS, serving
from tests.skills import ROOT
from tests.workflows.scan.market import Probe, started, wait_until
from tests.workflows.scan.servers import Postgres, Valkey

pytestmark = pytest.mark.slow


def test_jobs_outlive_the_broker_and_a_worker_and_are_searched_and_pruned(cli, state_folder, tmp_path):
    probe = Probe(tmp_path / "probe")
    (state_folder / "config.toml").write_text("[server]\njob_seconds = 25\n")
    # The server would wait a further minute before it took a running job for lost.
    (tmp_path / "sitecustomize.py").write_text(
        "import skillprobe.jobs.recovery as r\nr.STORING_SECONDS = 0\n"
    )
    impatient = {"PYTHONPATH": f"{ROOT}{os.pathsep}{tmp_path}"}
    with Postgres() as postgres, Valkey() as valkey:
        cluster = ("--store", postgres.url, "--queue", valkey.url, *probe.options)
        with serving(state_folder, *cluster, "--download-search-model", env=impatient) as site:
            job = site.submit("waits", wait=0, **SKILLS["tidy-csv"]).json()
            assert job["status"] == "queued"
            with Redis.from_url(valkey.url) as broker:
                wait_until(lambda: broker.llen(QUEUE))
                broker.flushall()
            with started("worker", "--jobs", 1, *cluster) as doomed:
                wait_until(lambda: probe.audits)
                doomed.kill()
            probe.release()
            with started("worker", "--jobs", 1, *cluster):
                for name in ("agenda-view", "soup-recipes"):
                    assert site.submit(name, **SKILLS[name]).json()["verdict"] == "approved"
                assert site.json(f"/jobs/{job['id']}", wait=180)["verdict"] == "rejected"
            assert probe.names.count("waits") >= 2
            assert '"stage":"finished"' in site.get(f"/jobs/{job['id']}/events").text

            wait_until(lambda: site.json("/runs/submissions/skills", q="a")["search"]["note"] is None)
            assert site.names("submissions", q="read my calendar")[0] == "agenda-view"

            sha256 = site.hash_of("soup-recipes", "submissions")
            site.decide(sha256, "reject", "Not wanted.").raise_for_status()
            assert "Removed 1 run" in cli("runs", "prune", "--older-than", 0, "--store", postgres.url).out
            assert sorted(site.names("submissions")) == ["soup-recipes", "waits"]
            assert site.json(f"/runs/submissions/skills/{sha256}")["decisions"][0]["note"] == "Not wanted."

            # With no worker left, a gate waits until the server is stopped, and is then told its job.
            with ThreadPoolExecutor(1) as gate:
                answer = gate.submit(site.submit, "left-waiting")
                wait_until(lambda: len(site.json("/jobs")) == 3)
                site.process.terminate()
                assert (answer.result().status_code, answer.result().json()["verdict"]) == (202, None)
