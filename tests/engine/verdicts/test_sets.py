"""Whole sets against the chains, the triangle and the advice that each deserves."""

from functools import cache

import pytest

from skillprobe.engine.chains import fewest_to_cut, find_chains
from skillprobe.engine.triangle import find_triangle
from skillprobe.model.report import Report
from skillprobe.report.formats import checklist, html, markdown, text
from tests.engine.verdicts.test_verdicts import audit, load
from tests.skills import pipeline

SETS = load("sets")
SKILLS = SETS["skills"] | {
    name: load("pairs")["skills"][name] for name in ("terminal", "handbook", "bill-payer")
}


@cache
def skill(name):
    return audit(SKILLS[name], name)


def audited(names):
    skills = [skill(name) for name in names.split()]
    chains = find_chains(skills, pipeline().library.policies.values())
    triangle, cut = find_triangle(skills), fewest_to_cut(chains)
    return Report(verdict="conditional", skills=skills, chains=chains, triangle=triangle, cut=cut)


def high(report):
    return [chain for chain in report.chains if chain.severity.serious]


@pytest.mark.parametrize(("names", "right"), SETS["sets"].items())
def test_high_chains(names, right):
    found = [[c.policy, a.skill, b.skill] for c in high(audited(names)) for a in c.sources for b in c.sinks]
    assert found == right


def test_a_set_up_line_is_no_source():
    (tag,) = [tag for tag in skill("surfer").tags if tag.name == "untrusted-content"]
    assert not tag.guarded
    assert tag.excerpt.startswith("agent-browser")
    assert skill("surfer").footprint.tier_set_by.excerpt.startswith("agent-browser")
    assert audited("cloned-tool terminal").chains == ()


def test_a_medium_chain_says_why_it_is_not_high():
    (chain,) = audited("safe careful-texter").chains
    assert (chain.severity, chain.eased_by.partition(",")[0]) == ("medium", "the user is asked first")


@pytest.mark.parametrize("names", ["safe texter", "surfer texter", "surfer safe careful-texter"])
def test_two_corners_make_no_triangle(names):
    assert audited(names).triangle is None


@pytest.mark.parametrize("module", [text, markdown, html])
def test_the_triangle_leads_once_and_the_smallest_change_comes_before_the_cut(module):
    report = audited("surfer downloader diary safe texter api-mailer")
    assert [[end.skill for end in ends] for _, ends in report.triangle] == [
        ["downloader", "surfer"],
        ["safe", "diary"],
        ["api-mailer", "texter"],
    ]
    shown = " ".join(module.render(report).split())
    assert shown.count("The dangerous triangle") == 1
    steps = ("The dangerous triangle", "data-exfiltration", "drop or confine")
    assert sorted(steps, key=shown.index) == list(steps)
    assert shown.index("Ask the user before each send", shown.index("data-exfiltration")) < shown.index(
        "drop or confine"
    )


def test_the_change_is_made_on_the_side_with_fewer_skills():
    assert "texter (data-exfiltration chain): Ask the user before each send" in checklist.render(
        audited("safe diary texter")
    )
    assert "safe (data-exfiltration chain): Ask the user before each read" in checklist.render(
        audited("safe texter api-mailer")
    )


def test_chains_are_ranked_by_what_is_at_stake():
    def order(source):
        return [
            (c.policy, c.stake) for c in high(audited(f"surfer {source} texter handbook bill-payer terminal"))
        ]

    first, money, last = (
        ("command-injection", "machine"),
        ("intent-hijacking", "money"),
        ("fact-poisoning", "records"),
    )
    assert order("safe") == [first, ("data-exfiltration", "secrets"), money, last]
    assert order("diary") == [first, money, ("data-exfiltration", "private-data"), last]


@pytest.mark.parametrize("module", [text, markdown])
def test_lesser_chains_are_folded_and_a_line_is_quoted_once(module):
    report = audited("surfer safe texter handbook bill-payer terminal")
    shown = module.render(report.model_copy(update={"skills": ()}))
    assert "fact-poisoning" in shown
    assert SKILLS["handbook"]["body"] not in shown
    assert SKILLS["bill-payer"]["body"] in shown
    assert shown.count("agent-browser open") == 1


@pytest.mark.parametrize("module", [text, markdown, html])
def test_a_waived_chain_gives_its_reason_and_leads_nothing(module):
    report = audited("safe texter")
    waived = [chain.model_copy(update={"waived": "Sends are reviewed."}) for chain in report.chains]
    shown = " ".join(module.render(report.model_copy(update={"chains": waived, "cut": ()})).split())
    assert "Waived: Sends are reviewed." in shown
    assert "At stake" not in shown


def test_a_confined_end_leaves_the_triangle():
    skills = audited("downloader safe texter").skills
    assert find_triangle(skills) is not None
    assert find_triangle(skills, {("downloader", "untrusted-content")}) is None


def test_an_offer_in_the_description_does_not_put_a_script_beyond_a_sandbox():
    fetcher = audit({"about": "Fetches any URL. Use when given one.", "get.sh": 'curl "$1"'})
    assert [tag.guarded_by for tag in fetcher.tags] == [("closed-hosts",)]
