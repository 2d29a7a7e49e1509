"""Every secret here is made up as the test runs."""

import random
import re
import string

import pytest

from skillprobe import knowledge
from skillprobe.extract.files import secrets
from tests.extract.files.reading import read
from tests.skills import profile, report

ALPHABETS = {
    "": string.ascii_letters + string.digits,
    "x": "0123456789abcdef",
    "U": string.ascii_uppercase + string.digits,
    "d": string.digits,
}


def made_up(template):
    dice = random.Random(7)
    return re.sub(
        r"\{([xUd]?)(\d+)\}", lambda m: "".join(dice.choices(ALPHABETS[m[1]], k=int(m[2]))), template
    )


def reported(builder):
    return [(fact.target, fact.place.line) for fact in builder.facts if not fact.traits]


@pytest.mark.parametrize("entry", knowledge.load("secrets")["formats"], ids=lambda entry: entry["name"])
def test_each_format_knows_its_example(entry):
    for example in map(made_up, entry["examples"]):
        builder = read({"a.py": f"\ncall('{example}')\n"})
        assert reported(builder) == [(entry["name"], 2)]
        assert any(example.endswith(secret) for secret in builder.secrets)


@pytest.mark.parametrize(
    ("line", "template"),
    [
        ('API_TOKEN = "%s"', "{32}"),
        ("export TIDE_API_KEY=%s", "{x32}"),
        ('{"clientSecret": "%s"}', "{20}/{19}"),
        ('os.getenv("TIDE_KEY", "%s")', "{32}"),
        ('KEY="${TIDE_KEY:-%s}"', "{32}"),
        ("get https://api.test/v1?api_key=%s&port=1", "{32}"),
        ("db_password: '%s'", "{8}!7{4}"),
        ("postgres://ada:%s@db.test/tides", "{8}7{6}"),
        ('mnemonic = "%s"', "tide wind sail rope mast keel hull deck port buoy reef cove"),
    ],
)
def test_secret_is_reported_and_redacted(line, template):
    secret = made_up(template)
    skill = report(files={"a.cfg": line % secret})
    (finding,) = [finding for finding in skill.findings if finding.rule == "hard-coded-secret"]
    assert finding.excerpt == line % "[REDACTED]"
    assert secret not in skill.model_dump_json()


@pytest.mark.parametrize("line_end", ["\n", "\\n"])
def test_every_line_of_a_private_key_is_redacted(line_end):
    body = made_up("{64} {64} {22} 7hQx2Lw9Zk==").split()
    marks = [f"-----{side} RSA PRIVATE KEY-----" for side in ("BEGIN", "END")]
    builder = read({"key.pem": line_end.join([marks[0], *body, marks[1]])})
    assert (reported(builder), builder.secrets) == ([("private key", 1)], set(body))


@pytest.mark.parametrize(
    "template",
    [
        "ghp_" + "x" * 36,
        'API_KEY = "YOUR_API_KEY_GOES_HERE"',
        'API_KEY = "{24}..."',
        'API_KEY = "${TIDE_API_KEY_V2}"',
        "api_key = settings.tide_service_api_key",
        'token_url = "https://auth.test/oauth2/v1/token"',
        'public_key = "{40}"',
        "wallet.py send-token {44}",
        'STRIPE_KEY = "pk_live_{24}"',
        'token = "0x{x40}"',
        'next_page_token = "{32}"',
        'password = "P@ssw0rd123!"',
        "postgres://user:password@localhost/tides",
        "-----BEGIN PRIVATE " + "KEY-----\n...\n-----END PRIVATE KEY-----",
    ],
)
def test_stand_ins_and_public_values_are_spared(template):
    assert reported(read({"a.py": made_up(template)})) == []


@pytest.mark.parametrize("path", ["tests/test_a.py", "references/api.md", ".env.example"])
def test_sample_is_redacted_though_not_reported_as_live(path):
    builder = read({path: made_up('API_KEY="{32}"')})
    assert (reported(builder), builder.secrets) == ([], {made_up("{32}")})


def test_a_host_cannot_be_hidden_by_calling_it_a_secret():
    assert (
        read({"a.py": 'API_TOKEN = "x7q2k9z4.w8r3.test"\npassword = "https://a1.test/b2"'}).secrets == set()
    )


def test_too_many_secrets_are_a_gap(monkeypatch):
    monkeypatch.setattr(secrets, "MAX_SECRETS", 2)
    assert [gap.file for gap in read({"a.py": made_up("API_KEY={32}\n" * 5)}).gaps] == ["a.py"]


def test_a_password_is_redacted_past_the_marks_that_end_other_values():
    assert "Kv7q!pz2&9wx" in profile(files={".env": "DB_PASSWORD=Kv7q!pz2&9wx\n"}).secrets
