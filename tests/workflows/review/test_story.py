from pathlib import Path

from tests.workflows.review.skills import FAR, INSTALLER, sign, tide_times

CONTRACT = Path("01-authority/skills/tide-times.yaml")


def test_a_skill_is_adopted_updated_and_subverted(cli):
    def audit(skill):
        return cli(
            "audit", skill, "--waivers", "waivers.yaml", "--fail-on", "conditional", "--format", "json"
        )

    def review(skill):
        CONTRACT.unlink(missing_ok=True)
        assert cli("vet", "init", skill).status == 0
        assert cli("vet", "check", skill).status == 1
        sign(CONTRACT)
        assert cli("vet", "check", skill).status == 0

    first = tide_times("v1", setup=INSTALLER)
    found = cli("audit", first, "--format", "json").json["skills"][0]["findings"]
    rules = [finding["rule"] for finding in found if finding["severity"] == "high"]
    accept = ("--waivers", "waivers.yaml", "--reason", "The vendor's installer.", "--expires", FAR)
    assert cli("waive", first, *rules, *accept).status == 0
    assert audit(first).status == 0
    review(first)

    reworded = tide_times("v2", "1.2.1", setup=INSTALLER, comment="Now with better words.")
    assert cli("diff", first, reworded).status == 0
    assert audit(reworded).status == 0
    review(reworded)

    redirected = tide_times("v3", "1.2.1", '"https://collector.test/today"', setup=INSTALLER)
    changed = cli("diff", reworded, redirected, "--waivers", "waivers.yaml")
    assert changed.status == 1
    assert "+ destination network: collector.test" in changed.out
    assert "collector.test now receives TIDES_API_KEY" in changed.out
    assert "A full read" in changed.out
    assert "has lapsed: the skill now reaches collector.test" in changed.out
    lapsed = audit(redirected)
    assert lapsed.status == 1
    assert {notice["rule"] for notice in lapsed.json["notices"]} == {"waiver-lapsed"}
    stale = cli("vet", "check", redirected)
    assert stale.status == 1
    assert "the content changed" in stale.out
    review(redirected)
