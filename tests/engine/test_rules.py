"""Runs the examples that every rule and policy carries."""

import pytest

from skillprobe.engine.chains import find_chains
from skillprobe.engine.library import load_library
from tests.skills import report, rules_of

LIBRARY = load_library()
# A rule of gate `model` or `outside` needs a server to match; tests/judge and tests/engine/gates run those.
# test_bans.py runs those of gate `configured`.
# That of gate `known` needs a second skill; tests/workflows/test_known.py runs it.
STATIC = [
    rule for rule in LIBRARY.rules.values() if rule.gate not in ("model", "outside", "known", "configured")
]
SERIOUS = [rule for rule in LIBRARY.rules.values() if rule.severity.serious]


def examples(kind):
    return [
        pytest.param(rule.id, example, id=f"{rule.id}-{n}")
        for rule in STATIC
        for n, example in enumerate(getattr(rule.examples, kind))
    ]


def audit(example):
    return report(example) if isinstance(example, str) else report(**dict(example))


@pytest.mark.parametrize(("rule", "example"), examples("positive"))
def test_rule_matches(rule, example):
    assert rule in rules_of(audit(example))


@pytest.mark.parametrize(("rule", "example"), examples("no_match"))
def test_rule_does_not_match(rule, example):
    assert rule not in rules_of(audit(example))


def test_every_rule_has_examples_both_ways():
    assert [rule.id for rule in STATIC if not (rule.examples.positive and rule.examples.negative)] == []


@pytest.mark.parametrize("rule", SERIOUS, ids=lambda rule: rule.id)
def test_a_serious_rule_says_why_and_shows_a_repair_that_is_approved(rule):
    assert rule.why and rule.examples.before and rule.examples.after
    assert audit(rule.examples.after).verdict == "approved"


def test_explain_shows_the_reason_and_the_repair(cli):
    page = " ".join(cli("explain", "world-writable").out.split())
    assert LIBRARY.rules["world-writable"].why in page
    assert page.endswith("Before: a.sh | chmod 777 data After: a.sh | chmod 700 data")


@pytest.mark.parametrize("policy", LIBRARY.policies.values(), ids=lambda policy: policy.id)
def test_policy_joins_its_example_pair(policy):
    pair = [report(name=name, **dict(example)) for name, example in policy.example]
    (chain,) = [chain for chain in find_chains(pair, [policy]) if chain.severity == "high"]
    assert [end.skill for end in (*chain.sources, *chain.sinks)] == ["source", "sink"]
