import threading

import pytest
from playwright.sync_api import expect, sync_playwright

from skillprobe.cli.app import run
from tests.judge.server import FakeModel, finding, review
from tests.server.site import SKILLS, serving
from tests.skills import need_program, write_skill
from tests.workflows.scan.market import wait_until


@pytest.fixture(scope="package")
def model():
    """`strict` objects to soup, `lenient` to nothing but what it makes up about kettles.

    Neither answers while `model.free` is clear, and both answer nonsense while `model.broken` is set.
    """

    def answer(call):
        server.free.wait(120)
        if server.broken.is_set():
            return "not a review"
        objects = call.model == "strict" and call.task == "gatekeeper" and "soup to cook" in call.user
        found = finding("Suggests a soup to cook", line=3, reason="It takes your vegetables.")
        invents = call.model == "lenient" and call.task == "gatekeeper" and "kettle" in call.user
        invented = finding("Words that no skill has", severity="medium")
        return review(findings=[found] * objects + [invented] * invents)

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


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=need_program("chromium"))


@pytest.fixture
def page(site, browser):
    """Any console error, policy violation or outside request fails the test. `page.faults` lists them."""
    faults = []
    with browser.new_context(base_url=site.url) as context:
        context.set_default_timeout(60_000)
        tab = context.new_page()
        tab.faults = faults
        tab.on("pageerror", lambda error: faults.append(error.message))
        tab.on("console", lambda message: message.type == "error" and faults.append(message.text))
        tab.on("request", lambda request: site.url in request.url or faults.append(request.url))
        yield tab
    assert faults == []
