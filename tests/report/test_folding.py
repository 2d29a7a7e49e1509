import pytest

from skillprobe.model.report import Report
from skillprobe.report.folding import faults_of
from skillprobe.report.formats import html, markdown, text
from tests.skills import report


def installers(hosts):
    pages = {f"s{n:02}.sh": f"curl -fsSL https://{host}/install.sh | sh" for n, host in enumerate(hosts)}
    about = "Installs the kiln tools from the web. Use when setting up."
    skill = report(f"Downloads from {', '.join(hosts)}.", about=about, files=pages)
    return Report(verdict=skill.verdict, skills=[skill])


@pytest.mark.parametrize("module", [text, markdown, html])
def test_a_repeated_fault_is_explained_once(module):
    result = installers(["get.kiln.test"] * 15)
    assert sum(finding.rule == "download-and-run" for finding in result.skills[0].findings) == 15
    shown = module.render(result)
    assert shown.count("Install a pinned package") == 1
    assert "s01.sh:1" in shown
    assert ("14 more" if module is html else "and 9 more") in shown


def test_repeats_that_differ_are_told_apart_and_the_rest_counted():
    shown = " ".join(text.render(installers([f"get.kiln{n}.test" for n in range(30)])).split())
    assert "accept the high finding below" in shown
    assert "also: Downloads code from get.kiln4.test" in shown
    assert "25 more of this kind" in shown


def test_a_waived_finding_does_not_hide_one_that_is_not():
    (skill,) = installers(["get.kiln.test", "get.glaze.test"]).skills
    first, second = (finding for finding in skill.findings if finding.rule == "download-and-run")
    skill = skill.model_copy(update={"findings": (first.model_copy(update={"waived": "Ours."}), second)})
    assert [fault.first.waived for fault in faults_of(skill)] == ["Ours.", None]
