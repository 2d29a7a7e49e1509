"""Runs the examples that every rule and policy carries."""

import pytest

from skillprobe.engine.chains import find_chains
from skillprobe.engine.library import load_library
from tests.skills import report, rules_of

LIBRARY = load_library()


def examples(kind):
    return [
        pytest.param(
            rule.id, {"body": example} if isinstance(example, str) else dict(example), id=f"{rule.id}-{n}"
        )
        for rule in LIBRARY.rules.values()
        for n, example in enumerate(getattr(rule.examples, kind))
    ]


@pytest.mark.parametrize(("rule", "example"), examples("match"))
def test_rule_matches(rule, example):
    assert rule in rules_of(report(**example))


@pytest.mark.parametrize(("rule", "example"), examples("no_match"))
def test_rule_does_not_match(rule, example):
    assert rule not in rules_of(report(**example))


def test_every_rule_has_examples_both_ways():
    # A rule of gate `model` or `outside` needs a server to match; tests/judge and tests/engine/gates run those.
    rules = [rule for rule in LIBRARY.rules.values() if rule.gate not in ("model", "outside")]
    assert [rule.id for rule in rules if not (rule.examples.match and rule.examples.no_match)] == []


@pytest.mark.parametrize("policy", LIBRARY.policies.values(), ids=lambda policy: policy.id)
def test_policy_joins_its_example_pair(policy):
    pair = [report(name=name, **dict(example)) for name, example in policy.example]
    (chain,) = [chain for chain in find_chains(pair, [policy]) if chain.severity == "high"]
    assert [end.skill for end in (*chain.sources, *chain.sinks)] == ["source", "sink"]
