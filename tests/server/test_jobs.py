"""Jobs, on real worker processes."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from skillprobe.model.assessment import AuditOptions
from skillprobe.model.jobs import JobSpec
from skillprobe.model.report import Report, TargetFailure
from skillprobe.store import submissions
from skillprobe.store.database import open_store
from skillprobe.workflows.submission.perform import SubmissionInput, perform
from tests.server.site import SKILLS, archive, serving
from tests.workflows.scan.market import wait_until

pytestmark = pytest.mark.slow


def test_a_gate_gets_the_verdict_in_one_call(site):
    answer = site.submit("gated", form={"mode": "quick"}, **SKILLS["tidy-csv"])
    job = answer.json()
    assert (answer.status_code, job["verdict"], job["complete"]) == (200, "rejected", True)
    stream = site.get(f"/jobs/{job['id']}/events").text
    assert '"agent":"alignment-detector","stage":"skipped"' in stream
    assert (
        "event: agent" not in site.get(f"/jobs/{job['id']}/events", headers={"Last-Event-ID": "999999"}).text
    )
    assert "gated" in site.names("submissions", verdict="rejected")


def test_a_gate_learns_what_a_reviewer_decided(site):
    site.registry.routes["/api/v1/download"] = archive("tide-times", about="Tells the times of the tides.")
    answer = site.post("/jobs", params={"wait": 180}, data={"target": "tide-times"})
    job = answer.json()
    assert (job["verdict"], job["decisions"]) == ("approved", {})
    sha256 = job["report"]["skills"][0]["sha256"]
    site.decide(sha256, "reject").raise_for_status()
    assert site.get(site.url + answer.headers["Location"]).json()["decisions"] == {sha256: "reject"}


def test_a_bad_upload_is_an_outcome_so_that_its_worker_lives_on():
    outcome = perform(SubmissionInput(JobSpec("audit", "a.zip", "quick", upload=b"a"), AuditOptions(), {}))
    assert str(outcome) == "a.zip: not a zip or tar archive"


def test_what_cannot_be_read_fails_with_no_verdict(site):
    job = site.post("/jobs", params={"wait": 180}, files={"file": ("a.zip", b"not an archive")}).json()
    assert (job["status"], job["verdict"], job["complete"]) == ("failed", None, False)
    assert job["error"].startswith("a.zip: ")


def test_a_private_address_is_not_fetched(site):
    job = site.post("/jobs", params={"wait": 180}, data={"target": f"{site.registry.url}/a.zip"}).json()
    assert job["status"] == "failed"
    assert "/a.zip" not in [request.path for request in site.registry.requests]
    assert "no public address" in job["error"]


def test_a_job_delivered_twice_ends_once_and_half_an_archive_is_not_approved():
    partial = Report(verdict="approved", skills=(), errors=[TargetFailure(source="a", message="unreadable")])
    with open_store() as store:
        job = submissions.add_job(store, JobSpec("audit", "a.zip", "quick", upload=b"a"), 1, 1)
        (first, _), (second, _) = (submissions.claim_job(store, job.id) for _ in range(2))
        assert submissions.claim_job(store, job.id, take_over=False) is None
        submissions.fail_job(store, first, "too late")
        submissions.finish_job(store, second, partial, "1")
        assert submissions.claim_job(store, job.id) is None
        ended = submissions.get_job(store, job.id)
    assert (ended.status, ended.verdict, ended.error) == ("done", "conditional", None)


def test_jobs_survive_a_killed_server_and_search_needs_no_model(state_folder):
    with serving(state_folder) as site, ThreadPoolExecutor(12) as clients:
        ids = list(clients.map(lambda n: site.submit(f"skill-{n}", wait=0).json()["id"], range(12)))
        wait_until(lambda: any(job["status"] == "running" for job in site.json("/jobs")))
        site.process.kill()
    with open_store() as store:
        assert submissions.unfinished_jobs(store)
    with serving(state_folder) as site:
        assert [site.json(f"/jobs/{each}", wait=180)["status"] for each in ids] == ["done"] * 12
        found = site.json("/runs/submissions/skills", q="skill-7")
        assert found["skills"][0]["name"] == "skill-7"
        assert not found["search"]["by_meaning"]
        assert "--download-search-model" in found["search"]["note"]
