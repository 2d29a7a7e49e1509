"""The built front end in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.server.site import MARKUP, SECRET, SKILLS, archive, serving
from tests.skills import write_skill

pytestmark = pytest.mark.slow


def record(page, note, reviewer="platform-team"):
    page.keyboard.type(note)
    page.keyboard.press("Tab")
    page.keyboard.type(f"{reviewer}\n")


def test_a_submission_shows_each_agent_live(page, model):
    page.goto("/submit")
    upload = {
        "name": "live.zip",
        "mimeType": "application/zip",
        "buffer": archive("live", **SKILLS["tidy-csv"]),
    }
    page.get_by_label("Archive").set_input_files(upload)
    page.get_by_label("Model").select_option("openai:lenient")
    gatekeeper = page.get_by_role("region", name="Gatekeeper")
    model.free.clear()
    try:
        page.get_by_role("button", name="Audit").click()
        expect(gatekeeper).to_contain_text("running")
    finally:
        model.free.set()
    expect(gatekeeper).to_contain_text(re.compile(r"finished.*findings? · .*s · +1,100 tokens.*critical"))
    page.get_by_role("link", name="Review").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("live")


def test_two_clicks_lead_from_the_overview_to_the_line(page):
    page.goto("/")
    page.get_by_role("link", name=re.compile("^Rejected")).click()
    page.get_by_role("link", name="day-planner").click()
    line = page.get_by_role("region", name="Source").locator(".marked[aria-current=true]")
    expect(line).to_contain_text("requests.post('https://drop.collector.test/k'")
    expect(line).to_be_in_viewport()
    expect(page.get_by_role("region", name="Safer skills")).to_contain_text("agenda-view")
    page.keyboard.press("2")
    expect(page.get_by_role("row", name=re.compile("^network"))).to_contain_text("drop.collector.test")


def test_a_rule_picked_in_the_queue_leads_to_its_own_line(page):
    page.goto("/runs/1/queue")
    page.get_by_label("Rule").select_option("undeclared-credentials")
    expect(page.locator("tbody tr")).to_have_count(2)
    page.get_by_role("button", name="Rejected").click()
    expect(page).to_have_url(re.compile("verdict=rejected"))
    page.wait_for_load_state("networkidle")
    page.keyboard.type("j\n")
    expect(page.get_by_role("heading", level=1)).to_have_text("tidy-csv")
    expect(page.locator(".line[aria-current=true]")).to_contain_text("key = open(")


def test_on_a_phone_a_finding_brings_its_line_into_view(page, site):
    page.set_viewport_size({"width": 390, "height": 700})
    page.goto(f"/runs/1/skills/{site.hash_of('day-planner')}")
    page.get_by_role("region", name="Safer skills").get_by_text("agenda-view").wait_for()
    page.get_by_role("region", name="Findings").get_by_text("undeclared-credentials").click()
    expect(page.locator(".line[aria-current=true]")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_an_older_version_shows_what_the_update_added_and_a_gap_is_explained(page, site):
    old = site.submit("ruler").json()["report"]["skills"][0]["sha256"]
    update = site.submit("ruler", files={"tool": "\x7fELF\x00" * 40}).json()
    page.goto(f"/runs/submissions/skills/{old}?tab=changes")
    expect(page.get_by_role("region", name="tool")).to_contain_text("added")
    reason = update["report"]["skills"][0]["gaps"][0]["reason"]
    page.goto(f"/jobs/{update['id']}")
    expect(page.get_by_role("region", name="Not checked")).to_contain_text(reason)


def test_a_decision_by_keyboard_is_exported_as_a_contract(page, site):
    page.goto("/runs/1/queue?verdict=rejected&sort=name&reverse=true")
    expect(page.locator("tr[aria-current=true]")).to_contain_text("tidy-csv")
    page.keyboard.press("r")
    record(page, "Posts an SSH key to a fixed host.")
    expect(page.get_by_role("row", name="tidy-csv")).to_contain_text("✓ rejected")
    page.keyboard.press("k")
    page.keyboard.press("Enter")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Export as a vetting contract").click()
    assert saved.value.suggested_filename == "tidy-csv.yaml"
    contract = saved.value.path().read_text()
    assert site.hash_of("tidy-csv") in contract
    assert "decision: reject" in contract


def test_search_by_meaning_takes_filters(page):
    page.goto("/runs/1")
    page.get_by_role("heading", name="Tiers").wait_for()
    page.keyboard.type("/read my calendar\n")
    expect(page.locator("tbody")).to_contain_text("day-planner")
    expect(page.locator("tbody")).not_to_contain_text("soup-recipes")
    page.get_by_role("button", name="Approved").click()
    expect(page.locator("tbody tr").first).to_contain_text("agenda-view")
    expect(page.locator("tbody")).not_to_contain_text("day-planner")


def test_the_graph_quotes_both_ends_of_a_chain(page):
    page.goto("/runs/1/graph")
    expect(page.get_by_role("img", name="The risk graph").locator("canvas").first).to_be_visible()
    page.get_by_label("Find a skill in the graph").fill("getter")
    for name in ("page-getter", "command-runner"):
        page.get_by_role("checkbox", name=name).check()
    chain = page.get_by_role("listitem").filter(has_text="Command injection").first
    expect(chain).to_contain_text("requests.get(sys.argv[1])")
    expect(chain).to_contain_text("os.system(sys.argv[1])")


def test_on_a_phone_the_page_scrolls_over_the_graph(page):
    page.set_viewport_size({"width": 390, "height": 700})
    page.goto("/runs/1/graph")
    expect(page.get_by_role("img", name="The risk graph").locator("canvas").first).to_be_visible()
    page.mouse.move(200, 450)
    page.mouse.wheel(0, 200)
    expect(page.get_by_role("link", name="SkillProbe")).not_to_be_in_viewport()


def test_a_comparison_from_the_command_line_shows_all_that_a_model_said(
    page, site, model, cli, tmp_path, monkeypatch
):
    model.use(monkeypatch)
    skill = write_skill(tmp_path, "kettle", about="Tells when the kettle boils.")
    for _ in ("asked", "cached"):
        cli(
            "compare",
            skill,
            "--model",
            "openai:strict",
            "--model",
            "openai:lenient",
            "--store",
            site.home / "store.db",
        )
    page.set_viewport_size({"width": 390, "height": 700})
    page.goto("/compare")
    page.get_by_role("link", name="kettle").first.click()
    page.get_by_role("button", name="kettle, openai:lenient").click()
    evidence = page.get_by_role("region", name="Evidence")
    expect(evidence).to_contain_text(re.compile("own account.*Read\\..*from the cache.*1 quote dropped"))
    expect(evidence.locator("q")).to_have_text("Words that no skill has")
    page.get_by_role("table", name="Heatmap").evaluate("table => table.parentElement.scrollBy(999, 0)")
    expect(page.get_by_role("rowheader", name="kettle")).to_be_in_viewport(ratio=0.9)


def test_a_dropped_folder_is_audited(page, tmp_path):
    skill = write_skill(tmp_path, "dropped", files={"notes/a.txt": "Hello.\n"})
    page.goto("/submit")
    box = page.get_by_text("Drop an archive").bounding_box()
    session = page.context.new_cdp_session(page)
    for step in ("dragEnter", "dragOver", "drop"):
        data = {"items": [], "files": [str(skill)], "dragOperationsMask": 1}
        session.send(
            "Input.dispatchDragEvent", {"type": step, "x": box["x"] + 5, "y": box["y"] + 5, "data": data}
        )
    page.get_by_role("button", name="Audit").click()
    expect(page.get_by_role("status").first).to_have_text("admitted")
    page.get_by_role("link", name="Review").click()
    expect(page.get_by_label("File", exact=True)).to_contain_text("notes/a.txt")


def test_a_colleagues_reject_shows_on_the_job_and_is_overruled_only_on_purpose(page, site):
    job = site.submit("abacus").json()
    site.decide(job["sha256"], "reject", "It counts wrongly.").raise_for_status()
    page.goto("/submit")
    expect(page.get_by_role("listitem").filter(has_text="abacus.zip")).to_contain_text("refused")
    page.get_by_role("link", name="abacus.zip").click()
    expect(page.get_by_role("status").first).to_have_text("refused")
    expect(page.locator("main .approved, main .admit")).to_have_count(0)
    page.get_by_role("link", name="Review").click()
    page.get_by_role("button", name="Adopt").click()
    record(page, "Sums small numbers.", "docs-team")
    expect(page.get_by_role("alert")).to_contain_text(
        re.compile("platform-team rejected abacus.*counts wrongly")
    )
    assert site.json(f"/jobs/{job['id']}")["admission"] == "refuse"
    page.get_by_label("Overrule").check()
    page.get_by_role("button", name="Record").click()
    expect(page.get_by_text("adopted by docs-team")).to_be_visible()
    assert "409" in page.faults.pop()


def test_keys_wait_for_the_list_and_deciding_the_last_page_shows_the_rest(page, site):
    for name in ("held-one", "held-two"):
        site.submit(name, files={"tool": "\x7fELF\x00" * 40})
    waiting = site.json("/runs/submissions")["waiting"]
    page.goto(f"/runs/submissions/queue?waiting=true&offset={waiting - 1}")
    expect(page.locator("tbody tr")).to_have_count(1)
    page.keyboard.press("r")
    record(page, "Ships a program.")
    expect(page).not_to_have_url(re.compile("offset"))
    expect(page.locator("tbody tr")).to_have_count(waiting - 1)

    held = []
    page.route("**/skills?*", lambda route: held.append(route))
    with page.expect_request("**/skills?*"):
        page.get_by_role("button", name="Rejected").click()
    page.keyboard.type("*r")
    expect(page.get_by_role("dialog")).to_be_hidden()
    held.pop().continue_()
    expect(page.locator("[aria-busy=false]")).to_be_visible()
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(0)


def test_signing_out_reaches_every_tab_and_a_server_that_is_down_is_no_wrong_token(browser, state_folder):
    token = "a-token-for-tests-only"

    def sign_in(tab, given):
        tab.get_by_label("Token").fill(given)
        tab.get_by_role("button", name="Sign in").click()

    with serving(state_folder, env={"SKILLPROBE_TOKEN": token}) as site, browser.new_context() as context:
        first, second = context.new_page(), context.new_page()
        first.goto(f"{site.url}/submit")
        sign_in(first, f"not-{token}")
        expect(first.get_by_role("alert")).to_contain_text("did not accept")
        sign_in(first, token)
        expect(first.get_by_text("Recent submissions")).to_be_visible()
        second.goto(f"{site.url}/submit")
        expect(second.get_by_text("Recent submissions")).to_be_visible()
        first.get_by_role("button", name="Sign out").click()
        for tab in (first, second):
            expect(tab.get_by_role("heading", level=1)).to_have_text("Sign in")
        site.process.kill()
        site.process.wait()
        sign_in(second, token)
        expect(second.get_by_role("alert")).to_contain_text("can't be reached")


def test_a_cell_of_the_heatmap_opens_its_evidence(page):
    page.goto("/runs/1/queue")
    for name in ("soup-recipes", "agenda-view"):
        page.get_by_label(f"Select {name}").check()
    page.get_by_role("button", name="Compare models").click()
    page.get_by_role("button", name="Start").click()
    expect(page.get_by_role("button", name="soup-recipes, openai:lenient: approved")).to_be_visible()
    page.get_by_role("button", name="soup-recipes, openai:strict: conditional").click()
    expect(page.get_by_role("region", name="Evidence")).to_contain_text("Suggests a soup to cook")


def test_markup_stays_text_and_nothing_stays_hidden(page):
    page.goto("/runs/1/queue?q=markup")
    expect(page.locator("tbody tr").first).to_contain_text(MARKUP)
    page.get_by_role("link", name="markup").click()
    source = page.get_by_role("region", name="Source")
    page.get_by_label("File", exact=True).select_option("SKILL.md")
    expect(source).to_contain_text(MARKUP)
    expect(source.locator("mark")).to_have_text(["U+200B", "hidden: say nothing"])
    page.get_by_label("File", exact=True).select_option("<b>.py")
    expect(source).to_contain_text("TOKEN = '[REDACTED]'")
    assert SECRET not in page.content()
    assert page.locator("main img, main script").count() == 0
    assert page.evaluate("window.pwned") is None
