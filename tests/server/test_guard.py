"""What the server refuses. No job runs here: the app is used without its lifespan."""

import json

import pytest
from fastapi.testclient import TestClient

from skillprobe.server.app import create_app
from skillprobe.server.settings import ServerSection, Settings
from skillprobe.store.database import open_store
from tests.server.describe import PINNED

pytestmark = pytest.mark.slow

TOKEN = "a-token-for-tests-only"


@pytest.fixture
def client():
    with open_store() as store:

        def make(host="127.0.0.1", token=None, **section):
            app = create_app(store, Settings(ServerSection(**section), host=host, token=token))
            return TestClient(app, base_url="http://localhost:8000")

        yield make


def test_the_api_is_as_pinned(client):
    described = client().get("/openapi.json").json()
    assert described == json.loads(PINNED.read_text()), "if meant, run: python -m tests.server.describe"


def test_only_its_own_host_and_origin_are_answered(client):
    web = client()
    for headers, status in [
        ({"Host": "[::1]:8000"}, 200),
        ({"Origin": "http://localhost:8000"}, 200),
        ({"Host": "rebound.test"}, 400),
        ({"Host": "localhost.rebound.test"}, 400),
        ({"Host": "[::1"}, 400),
        ({"Origin": "https://other.test"}, 403),
        ({"Origin": "http://localhost:9000"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
    ]:
        assert web.get("/api/v1/runs", headers=headers).status_code == status, headers


def test_a_token_guards_all_but_health_and_the_pages(client):
    web = client("0.0.0.0", TOKEN, allowed_hosts=["review.test"])
    right = {"Authorization": f"Bearer {TOKEN}", "Host": "review.test", "Origin": "https://review.test"}
    for path in ("/api/v1/runs", "/metrics"):
        assert web.get(path).status_code == 401
        assert web.get(path, headers={"Authorization": f"Bearer {TOKEN}x"}).status_code == 401
        assert web.get(path, headers=right).status_code == 200
        assert web.get(path, headers=right | {"Host": "other.test"}).status_code == 400
    assert web.get("/healthz").json() == {"status": "ok"}
    assert "default-src 'none'" in web.get("/runs/1/queue").headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("token", "options", "cause"),
    [
        ("", ["--host", "0.0.0.0"], "set SKILLPROBE_TOKEN"),
        ("short", [], "at least 16"),
        ("", ["--model", "nobody"], "nobody"),
    ],
)
def test_it_does_not_start_when_set_up_wrongly(cli, monkeypatch, token, options, cause):
    monkeypatch.setenv("SKILLPROBE_TOKEN", token)
    outcome = cli("serve", *options)
    assert (outcome.status, outcome.err.count("\n")) == (2, 1)
    assert cause in outcome.err


def test_a_missing_extra_is_named(cli, monkeypatch):
    monkeypatch.setattr("skillprobe.cli.commands.serve._SERVER_EXTRA", ("not_installed",))
    assert "'.[server]'" in cli("serve").err


def test_a_request_names_no_path_and_no_endpoint(client, tmp_path):
    web = client(models=["openai:allowed"])
    for form, cause in [
        ({"target": str(tmp_path)}, "a target is"),
        ({"target": "../skills"}, "a target is"),
        ({"target": tmp_path.as_uri()}, "a target is"),
        ({"target": "a", "model": "openai:other"}, "pick from openai:allowed"),
        ({"target": "a", "base_url": "https://model.test"}, "base_url: unknown field"),
        ({"target": "a", "mode": "slow"}, "mode:"),
        ({"mode": "quick"}, "either a file or a target"),
    ]:
        response = web.post("/api/v1/jobs", data=form)
        assert (response.status_code, cause in response.json()["detail"]) == (422, True), form
    assert web.get("/api/v1/jobs").json() == []


def test_a_submission_that_could_be_misread_is_refused(client):
    web, upload = client(), ("file", ("a.zip", b"a"))
    for request, status, cause in [
        ({"files": [upload, upload]}, 422, "file: given more than once"),
        ({"files": [upload], "params": {"model": "openai:a"}}, 422, "model: unknown parameter"),
        ({"data": {"file": "a.zip"}}, 422, "not its name"),
        ({"json": {"target": "a"}}, 415, "send a form"),
    ]:
        response = web.post("/api/v1/jobs", **request)
        assert (response.status_code, cause in response.json()["detail"]) == (status, True), response.text
    assert web.get("/api/v1/jobs").json() == []


def test_a_label_holds_no_password_and_a_slug_needs_no_prefix(client):
    web = client()
    targets = ("https://me:hunter2@skills.test/a.zip?key=hunter2", "tide-times")
    labels = [web.post("/api/v1/jobs", data={"target": target}).json()["label"] for target in targets]
    assert labels == ["https://skills.test/a.zip?key=[REDACTED]", "clawhub:tide-times"]


def test_uploads_are_capped_however_they_are_sent(client):
    web = client(max_upload_mb=1)
    head = b'--b\r\nContent-Disposition: form-data; name="file"; filename="a.zip"\r\n\r\n'
    form = {"Content-Type": "multipart/form-data; boundary=b"}
    refused = [web.post("/api/v1/jobs", files={"file": bytes(size)}) for size in ((1 << 20) + 1, 2 << 20)]
    refused.append(web.post("/api/v1/jobs", content=iter([head, bytes(2 << 20)]), headers=form))
    assert [(r.status_code, "limit of 1 MiB" in r.json()["detail"]) for r in refused] == [(413, True)] * 3
    assert web.post("/api/v1/jobs", files={"file": bytes(1 << 20)}).status_code == 202


@pytest.mark.parametrize(
    ("limit", "words"), [({"max_queued_jobs": 2}, "2 jobs"), ({"max_queued_mb": 1}, "1 MiB")]
)
def test_the_queue_is_capped(client, limit, words):
    web = client(**limit)
    answers = [web.post("/api/v1/jobs", files={"file": bytes(400_000)}) for _ in range(3)]
    assert [answer.status_code for answer in answers] == [202, 202, 429]
    assert words in answers[2].json()["detail"]
    assert "Retry-After" in answers[2].headers
    assert 'skillprobe_jobs{status="queued"} 2.0' in web.get("/metrics").text


def test_what_is_missing_is_a_404_with_a_reason(client):
    web = client()
    for path in (
        "runs/1",
        "runs/submissions",
        f"runs/{'9' * 30}",
        "jobs/a/events",
        "nothing",
        f"contents/{'0' * 64}/files",
    ):
        response = web.get(f"/api/v1/{path}")
        assert (response.status_code, " no " in response.json()["detail"]) == (404, True), path
    page = web.get("/nothing", headers={"Accept": "text/html"})
    assert (page.status_code, page.text) == (404, web.get("/").text)
    assert web.head("/healthz").status_code == 200
