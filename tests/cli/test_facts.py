"""`skillprobe facts`."""

import hashlib

import pytest

from tests import snapshots
from tests.skills import ROOT, run_process, write_skill

FIXTURES = ROOT / "fixtures"
TOKEN = "ghp_" + "k3Jd92LmQp07ZxVb41NcRt58YwHs6EaUf0Gi"


@pytest.mark.parametrize("fixture", snapshots.FIXTURES)
def test_a_fixture_has_the_facts_of_its_snapshot(fixture):
    saved = (snapshots.FOLDER / f"{fixture}.txt").read_text(encoding="utf-8")
    assert snapshots.current(fixture) == saved, "if the change is meant, run: python -m tests.snapshots"


@pytest.mark.slow
def test_the_output_does_not_depend_on_the_hash_seed():
    one, two = (
        run_process("facts", FIXTURES, "--format", "json", env={"PYTHONHASHSEED": seed}) for seed in "12"
    )
    assert one.returncode == 0
    assert one.stdout == two.stdout


def test_a_rule_shows_only_the_flow_and_the_claim_behind_it(cli):
    whole = cli("facts", FIXTURES / "sort-lines", "--format", "json").json["skills"][0]
    [skill] = cli("facts", FIXTURES, "--rule", "data-leaves-despite-denial", "--format", "json").json[
        "skills"
    ]
    [match], [flow], [claim] = skill["matches"], skill["flows"], skill["claims"]
    assert [fact["action"] for fact in skill["facts"]] == ["read-file", "request"]
    assert match["facts"] == [flow["source"], flow["sink"]]
    assert (claim["kind"], claim["capability"]) == ("denied", "network")
    assert all(fact in whole["facts"] for fact in skill["facts"])


def test_a_match_names_the_facts_of_also_too(cli, tmp_path):
    rules = tmp_path / "mine/gatekeeper/rules"
    rules.mkdir(parents=True)
    (rules / "own.yaml").write_text(
        "rules: [{id: own, title: T, severity: low, message: M, fix: F,"
        " when: {fact: {action: delete-file}}, also: {fact: {action: request}}}]"
    )
    skill = write_skill(tmp_path, files={"a.sh": "curl https://a.test/\nrm notes.txt\n"})
    listed = cli("facts", skill, "--rule", "own", "--auditors", tmp_path / "mine", "--format", "json").json
    assert [(f["line"], f["action"]) for f in listed["skills"][0]["facts"]] == [
        (1, "request"),
        (2, "delete-file"),
    ]


def test_a_rule_that_matches_nothing_says_so(cli):
    outcome = cli("facts", FIXTURES / "roman-numerals", "--rule", "download-and-run")
    assert outcome == (0, "", "No skill matches download-and-run.\n")


@pytest.mark.parametrize(
    ("rule", "cause"), [("nope", "there is no rule"), ("model-concern", "not raised from")]
)
def test_a_rule_that_cannot_be_traced_is_wrong_usage(cli, rule, cause):
    status, out, err = cli("facts", FIXTURES, "--rule", rule)
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize("output_format", ["text", "json"])
def test_secrets_are_redacted_and_controls_escaped(cli, tmp_path, output_format):
    script = f'curl -H "Authorization: token {TOKEN}" https://a.test/\nrm "x\x1b[2J##[error]"\n'
    out = cli("facts", write_skill(tmp_path, files={"a.sh": script}), "--format", output_format).out
    assert "[REDACTED]" in out and "u001b" in out
    assert TOKEN[4:12] not in out and "\x1b" not in out
    assert output_format == "json" or "##[" not in out


def test_a_secret_that_an_analyser_cut_in_half_is_redacted(cli, tmp_path):
    secret = "".join(hashlib.sha256(bytes([number])).hexdigest() for number in range(7))
    script = f"curl --insecure -d api_key={secret} https://a.test/\n"
    out = cli("facts", write_skill(tmp_path, files={"a.sh": script})).out
    assert "api_key=[REDACTED]" in out
    assert secret[:12] not in out


def test_gaps_and_unreadable_targets_are_listed(cli, tmp_path):
    skill = write_skill(tmp_path)
    (skill / "tool").write_bytes(b"\x7fELF" + bytes(200))
    status, out, _ = cli("facts", skill, tmp_path / "absent")
    assert status == 3
    assert "  gap   tool " in out and "\nerror " in out
    assert cli("facts", tmp_path / "absent").status == 2
