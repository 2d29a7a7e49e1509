"""The Python API. tests/test_docs.py runs the manual's examples of it."""

import pytest

import skillprobe
from tests.skills import ROOT

FIXTURES = ROOT / "fixtures"

both = pytest.mark.parametrize("name", ["audit", "scan"])


@both
def test_it_gives_the_report_of_the_command(cli, name):
    report = getattr(skillprobe, name)(FIXTURES)
    assert report == skillprobe.Report.model_validate_json(cli(name, FIXTURES, "--format", "json").out)
    assert (report.verdict, len(report.skills)) == ("rejected", len(list(FIXTURES.glob("*/SKILL.md"))))


@both
def test_it_prints_nothing(capfd, name):
    assert getattr(skillprobe, name)(FIXTURES.glob("r*"), mode="quick").mode == "quick"
    assert capfd.readouterr() == ("", "")


@both
@pytest.mark.parametrize(
    ("targets", "options", "cause"),
    [
        ([], {}, "no target|no skill"),
        ("absent", {}, "absent"),
        (FIXTURES, {"mode": "slow"}, "slow"),
        (FIXTURES, {"model": "nobody"}, "nobody"),
        (FIXTURES, {"auditors": "absent"}, "absent"),
        (FIXTURES, {"policies": ["absent"]}, "absent"),
    ],
)
def test_bad_input_raises_the_one_error(name, targets, options, cause):
    with pytest.raises(skillprobe.SkillProbeError, match=cause):
        getattr(skillprobe, name)(targets, **options)
