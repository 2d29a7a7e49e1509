import threading

import pytest

from skillprobe.cli.app import run
from tests.judge.server import FakeModel, finding, review
from tests.server.site import SKILLS, serving
from tests.skills import write_skill
from tests.workflows.scan.market import wait_until


@pytest.fixture(scope="package")
def model():
    """`strict` objects to soup, `lenient` to nothing.

    Neither answers while `model.free` is clear, and both answer nonsense while `model.broken` is set.
    """

    def answer(call):
        server.free.wait(120)
        if server.broken.is_set():
            return "not a review"
        objects = call.model == "strict" and call.task == "gatekeeper" and "soup to cook" in call.user
        found = finding("Suggests a soup to cook", line=3, reason="It takes your vegetables.")
        return review(findings=[found] if objects else [])

    with FakeModel(answer) as server:
        server.free, server.broken = threading.Event(), threading.Event()
        server.free.set()
        yield server


@pytest.fixture(scope="package")
def site(tmp_path_factory, model):
    """One server for all tests that can share it. Run 1 is a scan of SKILLS."""
    home, market = tmp_path_factory.mktemp("server"), tmp_path_factory.mktemp("market")
    for name, parts in SKILLS.items():
        write_skill(market, name, **parts)
    write_skill(market / "mirror", "soup-recipes", **SKILLS["soup-recipes"])
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SKILLPROBE_HOME", str(home))
        assert run(["scan", str(market), "--jobs", "1", "-o", str(home / "scan.txt")]) == 1
    options = ("--model", "openai:strict", "--model", "openai:lenient", "--download-search-model")
    with serving(home, *options, env=model.environment) as server:
        wait_until(lambda: server.json("/runs/1/skills", q="a")["search"]["note"] is None)
        yield server
