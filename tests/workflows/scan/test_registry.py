import pytest

from tests.ingest.servers import serving
from tests.ingest.test_clawhub import DOWNLOAD, PACKED, SKILLS, item, paged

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
