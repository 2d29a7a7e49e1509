import pytest

from tests.copies import LINK, tides
from tests.ingest.packing import zipped
from tests.ingest.servers import serving
from tests.ingest.test_clawhub import DOWNLOAD, PACKED, SKILLS, item, paged
from tests.skills import bundle

pytestmark = pytest.mark.slow


def test_the_top_of_a_registry_is_ranked_by_downloads(cli, monkeypatch):
    with serving() as site:
        monkeypatch.setenv("SKILLPROBE_CLAWHUB_URL", f"{site.url}/api/v1")
        site.routes = {SKILLS: paged([[item("b", 90), item("a", 50), item("c", 1)]]), DOWNLOAD: PACKED}
        outcome = cli("scan", "clawhub:", "--top", 2, "--jobs", 1, "--format", "json")
        assert sum(request.path == DOWNLOAD for request in site.requests) == 2
    assert {s["source"]: s["downloads"] for s in outcome.json["skills"]} == {"clawhub:a": 50, "clawhub:b": 90}
    for output_format in ("text", "html"):
        assert "Verdicts by download rank" in cli("runs", "show", "--format", output_format).out


@pytest.mark.parametrize(
    ("created", "expected"), [((None, None), ("b", "a", "downloads")), ((2, 1), ("a", "b", "date"))]
)
def test_the_registry_tells_which_came_first(cli, monkeypatch, created, expected):
    # The popular skill has the newer version, which says nothing of when it first appeared.
    files = {
        "a": {**bundle(name="a", **tides(LINK)).files, "_meta.json": b'{"slug": "a", "publishedAt": 9}'},
        "b": {**bundle(name="b", **tides()).files, "_meta.json": b'{"slug": "b", "publishedAt": 5}'},
    }
    items = [
        each | {"createdAt": date} for each, date in zip([item("a", 90), item("b", 5)], created, strict=True)
    ]
    with serving() as site:
        monkeypatch.setenv("SKILLPROBE_CLAWHUB_URL", f"{site.url}/api/v1")
        site.routes = {SKILLS: paged([items]), DOWNLOAD: lambda request: zipped(files[request.query["slug"]])}
        skills = cli("scan", "clawhub:", "--top", 2, "--jobs", 1, "--format", "json").json["skills"]
    assert [(s["name"], r["name"], r["first_by"]) for s in skills for r in s["relations"]] == [expected]
