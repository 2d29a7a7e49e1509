"""What a gate is told, and that the queue, the jobs and the overview say the same."""

import threading
from dataclasses import replace

import pytest

from skillprobe.engine.rules import Example
from skillprobe.ingest import bundle_from_files
from skillprobe.jobs.pool import Pool
from skillprobe.model.assessment import AuditOptions
from skillprobe.model.jobs import JobSpec
from skillprobe.model.runs import Copy
from skillprobe.store import contents, submissions
from skillprobe.store.database import open_store
from skillprobe.store.packing import pack_bundle
from skillprobe.support.limits import MAX_FILE_BYTES
from skillprobe.workflows.submission.perform import perform
from skillprobe.workflows.submission.run import run_job
from tests.copies import LINK, tides
from tests.ingest.packing import zipped
from tests.ingest.test_layout import THUMBNAILS
from tests.judge.server import FakeModel, review
from tests.server.site import SKILLS, archive, folder, serving
from tests.skills import write_skill

pytestmark = pytest.mark.slow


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
    alone = site.upload(skill)
    site.decide(alone["sha256"], "adopt").raise_for_status()
    job = site.upload(skill | strays)
    assert (admission(site, job), job["verdict"], job["decisions"]) == ("hold", "conditional", {})
    assert [reason["message"].partition(":")[0] for reason in job["reasons"]] == list(strays)
    assert [error["source"] for error in job["report"]["errors"]] == [f"a.zip!/{path}" for path in strays]
    assert waits(site, job)
    assert site.json(f"/contents/{job['sha256']}/lines", path="install.sh")["lines"][0]["parts"] == [
        "echo one"
    ]

    site.decide(job["sha256"], "adopt").raise_for_status()
    assert (admission(site, job), waits(site, job)) == ("admit", False)
    assert site.upload(strays | skill, "repacked.zip")["admission"] == "admit"
    assert site.upload(skill | strays | {"install.sh": b"echo two\n"})["admission"] == "hold"
    site.decide(alone["sha256"], "reject").raise_for_status()
    assert (admission(site, alone), admission(site, job)) == ("refuse", "refuse")


@pytest.mark.parametrize("place", ["beside.zip", "star-map/huge.txt"])
def test_only_adopting_the_upload_covers_the_bytes_of_what_could_not_be_read(site, place):
    def holding(byte):
        data = b"PK\3\4" + byte if place.endswith(".zip") else byte * (MAX_FILE_BYTES + 1)
        return zipped(folder("star-map") | {place: data})

    job = site.upload(first := holding(b"a"))
    site.decide(job["report"]["skills"][0]["sha256"], "adopt").raise_for_status()
    assert admission(site, job) == "hold"
    site.decide(job["sha256"], "adopt").raise_for_status()
    assert (site.upload(first)["admission"], site.upload(holding(b"b"))["admission"]) == ("admit", "hold")


def test_a_skill_that_came_only_in_a_held_upload_is_not_listed_as_admitted(site):
    job = site.upload(folder("sun-dial") | {"run.sh": b"echo\n"})
    path = f"/runs/submissions/skills/{job['report']['skills'][0]['sha256']}"
    assert (site.json(path)["admission"], site.json(path)["reasons"][0]["sha256"]) == ("hold", job["sha256"])
    site.decide(job["sha256"], "adopt").raise_for_status()
    assert site.json(path)["admission"] == "admit"


def test_adopting_an_upload_does_not_release_a_rejected_skill_in_it(site):
    job = site.upload(folder("key-ring", **SKILLS["tidy-csv"]) | {"README": b"Keys.\n"})
    site.decide(job["sha256"], "adopt").raise_for_status()
    assert admission(site, job) == "refuse"


def test_a_chain_holds_an_upload_and_quick_mode_says_that_it_did_not_look(site):
    pair = folder("getter", **SKILLS["page-getter"]) | folder("runner", **SKILLS["command-runner"])
    quick = site.upload(pair, mode="quick")
    assert (admission(site, quick), quick["verdict"], waits(site, quick)) == ("hold", "conditional", True)
    assert "skipped the check for chains" in quick["reasons"][0]["message"]
    assert [notice["rule"] for notice in quick["report"]["notices"]] == ["flows-not-checked"]
    standard = site.upload(pair)
    assert (admission(site, standard), waits(site, standard)) == ("hold", True)
    assert {reason["kind"] for reason in standard["reasons"]} == {"finding"}
    assert "getter can feed runner" in site.upload(pair, mode="quick")["reasons"][0]["message"]

    harmless = folder("rhymes") | folder("riddles")
    quick = site.upload(harmless, mode="quick")
    assert (quick["admission"], site.upload(harmless)["admission"]) == ("hold", "admit")
    assert admission(site, quick) == "admit"


def test_the_graph_gives_each_skills_status_as_it_is_now(site):
    source = site.upload(folder("grabber", **SKILLS["page-getter"]))
    site.upload(folder("executor", **SKILLS["command-runner"]))
    for decision, expected in (("adopt", "admit"), ("reject", "refuse")):
        site.decide(source["sha256"], decision).raise_for_status()
        skills = site.json("/runs/submissions/graph")["skills"]
        assert [each["admission"] for each in skills if each["name"] == "grabber"] == [expected]


def test_a_lone_markdown_file_must_be_a_skill(site):
    job = site.upload(b"# Shopping\n\nEggs.\n", "notes.md")
    assert (job["admission"], job["verdict"]) == ("refuse", None)
    assert "not a skill" in job["reasons"][0]["message"]
    manifest = b"\xef\xbb\xbf" + folder("lone")["lone/SKILL.md"].replace(b"\n", b"\r\n")
    assert site.upload(manifest, "SKILL (1).md")["admission"] == "admit"


def test_sending_it_again_without_the_model_keeps_the_models_finding(site):
    skill = folder("broth", **SKILLS["soup-recipes"])
    site.decide(site.upload(skill)["sha256"], "adopt").raise_for_status()
    judged, again = site.upload(skill, model="openai:strict"), site.upload(skill)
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


def test_a_models_finding_holds_the_content_in_scans_and_at_the_gate(
    model, state_folder, cli, tmp_path, monkeypatch
):
    model.use(monkeypatch)
    scanned, uploaded = (
        write_skill(tmp_path, name, **SKILLS["soup-recipes"]) for name in ("stew", "chowder")
    )
    cli("scan", uploaded, "--jobs", 1)
    cli("scan", scanned, "--jobs", 1, "--model", "openai:strict")
    with serving(state_folder, "--model", "openai:strict", env=model.environment) as site:
        job = site.upload(folder("stew", **SKILLS["soup-recipes"]))
        assert (admission(site, job), waits(site, job)) == ("hold", True)
        assert job["reasons"][0]["message"] == "Run 2 found: It takes your vegetables."
        assert job["reasons"][0]["run"] == "2"
        site.decide(job["sha256"], "adopt").raise_for_status()
        cli("scan", scanned, "--jobs", 1, "--model", "openai:strict")
        assert "Kept run 2" in cli("runs", "prune", "--keep", 1).out
        assert admission(site, job) == "admit"

        site.upload(folder("chowder", **SKILLS["soup-recipes"]), model="openai:strict")
        assert site.names(admission="hold") == ["chowder"]


def test_an_uploads_judge_is_pointed_at_the_lines_that_it_adds(site, model):
    site.upload(folder("tides", **tides()))
    copy, before = folder("tides", **tides(LINK)), len(model.calls)
    line = copy["tides/SKILL.md"].decode().splitlines().index(LINK) + 1
    assert site.upload(copy, model="openai:lenient")["complete"]
    assert {f"ANOTHER SKILL\n- SKILL.md:{line}\n" in call.user + "\n" for call in model.calls[before:]} == {
        True
    }


def test_only_the_model_that_failed_closes_its_gap(site, model):
    skill = folder("bird-calls", about="Names a bird by its call.")
    model.broken.set()
    try:
        failed = site.upload(skill, model="openai:strict")
    finally:
        model.broken.clear()
    for job in (failed, site.upload(skill), site.upload(skill, model="openai:lenient")):
        assert (admission(site, job), job["complete"], waits(site, job)) == ("hold", False, True)
    assert site.upload(skill, model="openai:strict")["admission"] == admission(site, failed) == "admit"


def test_a_model_that_hangs_is_a_gap_beside_the_static_result(model, monkeypatch):
    model.use(monkeypatch)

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


def test_a_model_that_hangs_in_a_comparison_costs_only_its_own_cells(monkeypatch):
    bundles = [bundle_from_files(Example().as_files(f"s{n}"), f"s{n}", None) for n in range(12)]
    copies, free = tuple(map(Copy.of, bundles)), threading.Event()

    def answer(call):
        free.wait(120 if call.model == "hung" else 0)
        return review()

    def compare(*models):
        job = submissions.add_job(store, JobSpec("compare", "s", "standard", models, copies=copies), 1, 1)
        run_job(store, job.id, AuditOptions(), pool)
        return submissions.load_result(store, job)

    with FakeModel(answer) as server, open_store() as store, Pool(perform, 1, 600) as pool:
        server.use(monkeypatch)
        contents.put_versions(store, list(map(pack_bundle, bundles)))
        # The worker loads and the answers are cached, so the short limit holds on a slow machine.
        compare("openai:quick")
        monkeypatch.setattr(pool, "timeout", 6)
        comparison = compare("openai:hung", "openai:quick")
        free.set()
    assert [each.answered for each in comparison.models] == [0, 12]
    assert {row.cells[0].failure for row in comparison.skills} == {
        "openai:hung had not answered when the job's time ran out"
    }


def test_relaxing_a_colleagues_decision_must_be_meant(site):
    first, second = (site.upload(folder(name))["sha256"] for name in ("tea-timer", "egg-timer"))
    site.decide(first, "reject").raise_for_status()
    asked = {"sha256": [second, first], "decision": "adopt", "note": "Only text.", "reviewer": "docs-team"}
    refused = site.post("/decisions", json=asked)
    assert (refused.status_code, refused.json()["decisions"][0]["reviewer"]) == (409, "platform-team")
    assert site.json(f"/runs/submissions/skills/{second}")["decisions"] == []
    assert site.post("/decisions", json=asked | {"overrule": True}).status_code == 201
    assert site.decide(first, "reject").status_code == 201


def test_a_reject_from_the_first_release_holds_though_the_hash_has_changed(site):
    skill = Example().as_files("old-timer") | {"Thumbs.db": THUMBNAILS}
    today = bundle_from_files(skill, "old-timer", None)
    with open_store(str(site.home / "store.db")) as store:
        contents.put_versions(store, [pack_bundle(replace(today, sha256=today.former_sha256))])
    site.decide(today.former_sha256, "reject").raise_for_status()
    job = site.upload(skill)
    assert (job["admission"], job["decisions"]) == ("refuse", {today.sha256: "reject"})
