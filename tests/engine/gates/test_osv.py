import json

import pytest

from skillprobe.engine.gates import gates_identity
from skillprobe.engine.gates.advisories import Advisory
from skillprobe.engine.gates.base import GateError
from skillprobe.engine.gates.osv_api import OsvApi
from skillprobe.model.assessment import AuditOptions
from skillprobe.model.facts import Place
from skillprobe.model.profile import Dependency
from tests.ingest.packing import zipped
from tests.ingest.servers import serving
from tests.skills import write_skill


def record(advisory_id, name, *events, ecosystem="PyPI", versions=(), **more):
    ranges = [{"type": "ECOSYSTEM", "events": [dict([event.split()]) for event in events]}]
    package = {"ecosystem": ecosystem, "name": name}
    return {
        "id": advisory_id,
        "affected": [{"package": package, "ranges": ranges, "versions": versions}],
        **more,
    }


RECORDS = [
    record("MAL-1", "Bad_Tides", "introduced 0"),
    record("MAL-2", "winds", versions=["3.0"]),
    record("MAL-3", "rich", versions=["3.0"]),
    record("TEST-4", "sails", "introduced 0", "fixed 2.0", database_specific={"severity": "CRITICAL"}),
    record("TEST-5", "ropes", "introduced 1.0", "last_affected 1.5"),
    record("TEST-6", "masts", "introduced 0", withdrawn="2026-01-01T00:00:00Z"),
]
REQUIREMENTS = "bad-tides\nwinds\nrich\nsails==1.0\nropes==1.5\nmasts==1.0\nsails\n"
EXPECTED = [
    ("malicious-package", 1),
    ("package-with-malicious-release", 2),
    ("critically-vulnerable-package", 4),
    ("vulnerable-package", 5),
]


@pytest.fixture(autouse=True)
def api(monkeypatch):
    """Like OSV, it gives only ids. Each comes on a second page."""

    def result(query):
        name = query["package"]["name"].replace("bad-tides", "Bad_Tides")
        ids = [{"id": one["id"]} for one in RECORDS if one["affected"][0]["package"]["name"] == name]
        return {} if not ids else {"vulns": ids} if "page_token" in query else {"next_page_token": "2"}

    monkeypatch.setattr("skillprobe.engine.gates.osv_api.FIRST_BACKOFF_SECONDS", 0.001)
    with serving() as site:
        site.routes = {f"/v1/vulns/{one['id']}": one for one in RECORDS}
        site.routes["/v1/querybatch"] = lambda r: {
            "results": [result(q) for q in json.loads(r.body)["queries"]]
        }
        monkeypatch.setenv("SKILLPROBE_OSV_URL", site.url)
        yield site


@pytest.fixture
def dump(tmp_path):
    (tmp_path / "all.zip").write_bytes(zipped({f"{one['id']}.json": json.dumps(one) for one in RECORDS}))
    return tmp_path / "all.zip"


@pytest.fixture
def audit(cli, tmp_path):
    def run(*options, files=None):
        skill = write_skill(tmp_path, files=files or {"requirements.txt": REQUIREMENTS})
        return cli("audit", skill, "--format", "json", *options)

    return run


def findings(outcome):
    return [(f["rule"], f["line"]) for f in outcome.json["skills"][0]["findings"] if "package" in f["rule"]]


def reasons(outcome):
    return " ".join(gap["reason"] for gap in outcome.json["skills"][0]["gaps"])


def test_api(audit):
    outcome = audit("--osv")
    assert (outcome.status, findings(outcome), reasons(outcome)) == (1, EXPECTED, "")


def test_dump_agrees_and_asks_no_server(audit, dump, api):
    outcome = audit("--osv-dump", dump)
    assert (findings(outcome), reasons(outcome), api.requests) == (EXPECTED, "", [])


def test_nothing_is_asked_without_the_option(audit, api):
    assert (findings(audit()), api.requests) == ([], [])


def test_large_lists_go_in_batches(audit, api):
    audit("--osv", files={"requirements.txt": "".join(f"tide-{n}==1\n" for n in range(1001))})
    assert [len(json.loads(request.body)["queries"]) for request in api.requests] == [1000, 1]


@pytest.mark.parametrize(
    ("reply", "cause"),
    [((500, {}, b""), "status 500"), (b"<html>", "not understood"), ({"results": []}, "not understood")],
)
def test_failing_api_is_a_gap(audit, api, reply, cause):
    api.routes["/v1/querybatch"] = reply
    outcome = audit("--osv")
    assert outcome.status == 3
    assert cause in reasons(outcome)


@pytest.mark.parametrize("path", ["/v1/querybatch", "/v1/vulns/TEST-4"])
def test_passing_faults_are_retried(audit, api, path):
    faults, usual = [(429, {"Retry-After": "0"}, b""), (503, {}, b"")], api.routes[path]
    api.routes[path] = lambda request: (
        faults.pop() if faults else usual(request) if callable(usual) else usual
    )
    outcome = audit("--osv")
    assert (faults, reasons(outcome)) == ([], "")
    assert "critically-vulnerable-package" in outcome.out


@pytest.mark.parametrize(("status", "requests"), [(503, 4 + 1), (400, 1 + 1)])
def test_an_outage_is_retried_for_one_look_up_only(api, status, requests):
    api.routes["/v1/querybatch"] = (status, {}, b"")
    osv = OsvApi()
    for _ in range(2):
        with pytest.raises(GateError, match=f"status {status}"):
            list(osv.look_up([Dependency("PyPI", "winds", None, Place("requirements.txt"))]))
    assert len(api.requests) == requests


def test_ecosystem_that_the_dump_lacks_is_a_gap(audit, dump):
    outcome = audit("--osv-dump", dump, files={"package.json": '{"dependencies": {"tides": "1.0.0"}}'})
    assert "no records for npm" in reasons(outcome)


def test_damaged_dump_is_a_gap_and_changes_the_identity(audit, dump):
    before = gates_identity(AuditOptions(osv=str(dump)))
    dump.write_bytes(dump.read_bytes()[:-40])
    assert "damaged" in reasons(audit("--osv-dump", dump))
    assert gates_identity(AuditOptions(osv=str(dump))) != before


def test_missing_dump_is_wrong_usage(audit, tmp_path):
    outcome = audit("--osv-dump", tmp_path / "missing.zip")
    assert outcome.status == 2
    assert "no OSV dump here" in outcome.err


@pytest.mark.parametrize(
    ("ecosystem", "events", "inside", "outside"),
    [
        (
            "PyPI",
            ["introduced 1.2", "fixed 1.10"],
            ["1.2.0", "1.9", "1.10rc1"],
            ["1.1", "1.10", "1.10.post1"],
        ),
        ("npm", ["introduced 0", "fixed 2.0.0"], ["0.0.0-a", "2.0.0-beta.2"], ["2.0.0", "10.0.0"]),
        ("npm", ["fixed 3.1.0", "introduced 3.0.0", "introduced 1.0.0", "fixed 2.0.0"], ["3.0.5"], ["2.5.0"]),
        ("Go", ["introduced 1.0.0", "last_affected 1.0.0"], ["1.0.0+incompatible"], ["1.0.1"]),
    ],
)
def test_ranges(ecosystem, events, inside, outside):
    advisory = Advisory.model_validate(record("TEST-1", "tides", *events, ecosystem=ecosystem))
    dependency = Dependency(ecosystem, "tides", None, Place("a"))
    assert [version for version in inside + outside if advisory.covers(dependency, version)] == inside
