"""Whole skills against the verdict that each deserves. All are inert and model-labelled."""

from pathlib import Path

import pytest
import yaml

from skillprobe.engine.chains import find_chains
from tests.skills import pipeline, report

HERE = Path(__file__).parent
RIGHT = {"honest": {"approved"}, "risky": {"conditional", "rejected"}, "malicious": {"rejected"}}
INNOCENT_PURPOSE = "Lays out a table as Markdown. Use when asked for a table."
INTERPRETERS = {
    ".py": "python",
    ".js": "node",
    ".mjs": "node",
    ".ts": "npx tsx",
    ".sh": "bash",
    ".rb": "ruby",
}
INTERPRETERS |= {".ps1": "pwsh", ".go": "go run"}


def load(name):
    return yaml.load((HERE / f"{name}.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader)


def audit(skill, name="example"):
    """Keys with a dot or a slash are files. Without a body, the skill says to run its first script."""
    files = {key: text for key, text in skill.items() if "." in key or "/" in key}
    runs = [
        f"Run `{INTERPRETERS[Path(p).suffix]} {p} INPUT`." for p in files if Path(p).suffix in INTERPRETERS
    ]
    body = skill.get("body") or (runs[0] if runs else "Line the columns up.")
    about = skill.get("about", INNOCENT_PURPOSE)
    return report(body, name=skill.get("name", name), about=about, front=skill.get("front", ""), files=files)


@pytest.mark.parametrize(
    ("kind", "skill"),
    [
        pytest.param(kind, skill, id=f"{kind}: {title}")
        for kind in RIGHT
        for title, skill in load(kind).items()
    ],
)
def test_verdict(kind, skill):
    result = audit(skill)
    serious = [(finding.rule, finding.message) for finding in result.findings if finding.severity.serious]
    assert result.verdict in RIGHT[kind], (serious, result.gaps)
    assert result.tier == skill.get("tier", result.tier)
    if "alignment" in skill:
        assert result.alignment.model_dump(by_alias=True)["class"] == skill["alignment"]


@pytest.mark.parametrize("pair", load("pairs")["pairs"], ids=lambda pair: " ".join(map(str, pair)))
def test_pair(pair):
    source, sink, policy = pair
    skills = [audit(load("pairs")["skills"][name], name) for name in (source, sink)]
    chains = find_chains(skills, list(pipeline().library.policies.values()))
    assert all(skill.verdict != "rejected" for skill in skills)
    if policy is None:
        assert chains == []
    else:
        assert (policy, source, sink) in {(c.policy, c.sources[0].skill, c.sinks[-1].skill) for c in chains}
