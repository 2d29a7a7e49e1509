"""What a gate is told, and that the queue, the jobs and the overview say the same."""

import pytest

from skillprobe.engine.rules import Example
from skillprobe.jobs.pool import Pool
from skillprobe.model.assessment import AuditOptions
from skillprobe.model.jobs import JobSpec
from skillprobe.store import submissions
from skillprobe.store.database import open_store
from skillprobe.workflows.submission.perform import perform
from skillprobe.workflows.submission.run import run_job
from tests.ingest.packing import zipped
from tests.server.site import SKILLS, archive

pytestmark = pytest.mark.slow


def folder(name, **parts):
    return {f"{name}/{path}": data for path, data in Example(**parts).as_files(name).items()}


def send(site, files, name="a.zip", **form):
    data = files if isinstance(files, bytes) else zipped(files)
    return site.post("/jobs", params={"wait": 180}, files={"file": (name, data)}, data=form).json()


def admission(site, job):
    """The job's admission now, which the list of jobs and the queue must agree with."""
    now = site.json(f"/jobs/{job['id']}")["admission"]
    assert next(each["admission"] for each in site.json("/jobs") if each["id"] == job["id"]) == now
    assert site.json("/runs/submissions/skills", q=job["sha256"])["skills"][0]["admission"] == now
    return now


def waits(site, job):
    waiting = site.json("/runs/submissions/skills", waiting=True, limit=500)
    assert site.json("/runs/submissions")["waiting"] == waiting["total"]
    return job["sha256"] in [row["sha256"] for row in waiting["skills"]]


def test_a_decision_is_bound_to_the_whole_upload(site):
    skill, strays = folder("moon-phase"), {"install.sh": b"echo one\n", "setup.py": b"print(1)\n"}
    alone = send(site, skill)
    site.decide(alone["sha256"], "adopt").raise_for_status()
    job = send(site, skill | strays)
    assert (admission(site, job), job["verdict"], job["decisions"]) == ("hold", "conditional", {})
    assert [reason["message"].partition(":")[0] for reason in job["reasons"]] == list(strays)
    assert [error["source"] for error in job["report"]["errors"]] == [f"a.zip!/{path}" for path in strays]
    assert waits(site, job)
    assert site.json(f"/contents/{job['sha256']}/lines", path="install.sh")["lines"][0]["parts"] == [
        "echo one"
    ]

    site.decide(job["sha256"], "adopt").raise_for_status()
    assert (admission(site, job), waits(site, job)) == ("admit", False)
    assert send(site, strays | skill, "repacked.zip")["admission"] == "admit"
    assert send(site, skill | strays | {"install.sh": b"echo two\n"})["admission"] == "hold"
    site.decide(alone["sha256"], "reject").raise_for_status()
    assert (admission(site, alone), admission(site, job)) == ("refuse", "refuse")


def test_adopting_an_upload_covers_the_bytes_of_what_could_not_be_read(site):
    def with_broken_archive(data):
        return zipped(folder("star-map") | {"star-map/data.zip": b"a", "more.zip": b"PK\3\4" + data})

    job = send(site, first := with_broken_archive(b"one"))
    site.decide(job["sha256"], "adopt").raise_for_status()
    assert send(site, first)["admission"] == "admit"
    assert send(site, with_broken_archive(b"two"))["admission"] == "hold"


def test_a_skill_that_came_only_in_a_held_upload_is_not_listed_as_admitted(site):
    job = send(site, folder("sun-dial") | {"run.sh": b"echo\n"})
    path = f"/runs/submissions/skills/{job['report']['skills'][0]['sha256']}"
    assert (site.json(path)["admission"], site.json(path)["reasons"][0]["sha256"]) == ("hold", job["sha256"])
    site.decide(job["sha256"], "adopt").raise_for_status()
    assert site.json(path)["admission"] == "admit"


def test_adopting_an_upload_does_not_release_a_rejected_skill_in_it(site):
    job = send(site, folder("key-ring", **SKILLS["tidy-csv"]) | {"README": b"Keys.\n"})
    site.decide(job["sha256"], "adopt").raise_for_status()
    assert admission(site, job) == "refuse"


def test_a_chain_holds_an_upload_and_quick_mode_says_that_it_did_not_look(site):
    pair = folder("getter", **SKILLS["page-getter"]) | folder("runner", **SKILLS["command-runner"])
    quick = send(site, pair, mode="quick")
    assert (admission(site, quick), quick["verdict"], waits(site, quick)) == ("hold", "conditional", True)
    assert "skipped the check for chains" in quick["reasons"][0]["message"]
    assert [notice["rule"] for notice in quick["report"]["notices"]] == ["flows-not-checked"]
    standard = send(site, pair)
    assert (admission(site, standard), waits(site, standard)) == ("hold", True)
    assert {reason["kind"] for reason in standard["reasons"]} == {"finding"}
    assert "getter can feed runner" in send(site, pair, mode="quick")["reasons"][0]["message"]

    harmless = folder("rhymes") | folder("riddles")
    quick = send(site, harmless, mode="quick")
    assert (quick["admission"], send(site, harmless)["admission"]) == ("hold", "admit")
    assert admission(site, quick) == "admit"


def test_a_lone_markdown_file_must_be_a_skill(site):
    job = send(site, b"# Shopping\n\nEggs.\n", "notes.md")
    assert (job["admission"], job["verdict"]) == ("refuse", None)
    assert "not a skill" in job["reasons"][0]["message"]
    manifest = b"\xef\xbb\xbf" + folder("lone")["lone/SKILL.md"].replace(b"\n", b"\r\n")
    assert send(site, manifest, "SKILL (1).md")["admission"] == "admit"


def test_sending_it_again_without_the_model_keeps_the_models_finding(site):
    skill = folder("broth", **SKILLS["soup-recipes"])
    site.decide(send(site, skill)["sha256"], "adopt").raise_for_status()
    judged, again = send(site, skill, model="openai:strict"), send(site, skill)
    assert (admission(site, judged), admission(site, again)) == ("hold", "hold")
    assert (again["verdict"], again["report"]["verdict"], waits(site, again)) == (
        "conditional",
        "approved",
        True,
    )
    assert "adopted it before" in again["reasons"][-1]["message"]
    findings = site.json(f"/runs/submissions/skills/{again['sha256']}")["report"]["findings"]
    assert "openai:strict" in [finding["model"] for finding in findings]
    site.decide(again["sha256"], "adopt").raise_for_status()
    assert admission(site, again) == "admit"


def test_only_the_model_that_failed_closes_its_gap(site, model):
    skill = folder("bird-calls", about="Names a bird by its call.")
    model.broken.set()
    try:
        failed = send(site, skill, model="openai:strict")
    finally:
        model.broken.clear()
    for job in (failed, send(site, skill), send(site, skill, model="openai:lenient")):
        assert (admission(site, job), job["complete"], waits(site, job)) == ("hold", False, True)
    assert send(site, skill, model="openai:strict")["admission"] == admission(site, failed) == "admit"


def test_a_model_that_hangs_is_a_gap_beside_the_static_result(model, monkeypatch):
    for name, value in model.environment.items():
        monkeypatch.setenv(name, value)

    def audit(*models):
        spec = JobSpec("audit", "a.zip", "standard", models, archive("hung", **SKILLS["tidy-csv"]))
        job = submissions.add_job(store, spec, 1, 1)
        run_job(store, job.id, AuditOptions(), pool)
        return submissions.get_job(store, job.id)

    with open_store() as store, Pool(perform, 1, 600) as pool:
        # The short limit starts once the worker has loaded, however slow the machine is.
        audit()
        monkeypatch.setattr(pool._workers[0], "_timeout", 4)
        model.free.clear()
        try:
            job = audit("openai:lenient")
        finally:
            model.free.set()
        [skill] = submissions.load_result(store, job).skills
    assert (job.status, job.verdict, job.complete) == ("done", "rejected", False)
    assert "secret-to-foreign-host" in [finding.rule for finding in skill.findings]
    assert skill.gaps[0].reason.startswith("openai:lenient did not judge it: the job took longer than")


def test_relaxing_a_colleagues_decision_must_be_meant(site):
    first, second = (send(site, folder(name))["sha256"] for name in ("tea-timer", "egg-timer"))
    site.decide(first, "reject").raise_for_status()
    asked = {"sha256": [second, first], "decision": "adopt", "note": "Only text.", "reviewer": "docs-team"}
    refused = site.post("/decisions", json=asked)
    assert (refused.status_code, refused.json()["decisions"][0]["reviewer"]) == (409, "platform-team")
    assert site.json(f"/runs/submissions/skills/{second}")["decisions"] == []
    assert site.post("/decisions", json=asked | {"overrule": True}).status_code == 201
    assert site.decide(first, "reject").status_code == 201
