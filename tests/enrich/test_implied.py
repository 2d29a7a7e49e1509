import pytest

from skillprobe import knowledge
from skillprobe.enrich.implied import find_sign, reads_as
from tests.skills import profile, report, rules_of

KNOWN = knowledge.load("implied")
KEYED = 'curl -H "Authorization: Bearer $KILN_TOKEN"'


def fence(code, label="bash"):
    return f"## Usage\n\n```{label}\n{code}\n```"


@pytest.mark.parametrize("sign", KNOWN["signs"], ids=lambda sign: f"{sign['does']} in {sign['where']}")
def test_each_sign_fits_its_examples(sign):
    for text in (*sign["examples"], *sign.get("no_match", ())):
        skill = profile(about=text) if sign["where"] == "description" else profile(text)
        assert (find_sign(sign, skill) is not None) == (text in sign["examples"]), text


@pytest.mark.parametrize("name", KNOWN["texts"])
def test_each_text_fits_its_examples(name):
    entry = KNOWN["texts"][name]
    for text in (*entry["examples"], *entry["no_match"]):
        assert reads_as(name, text) == (text in entry["examples"]), text


@pytest.mark.parametrize(
    ("command", "changes"),
    [
        (f"{KEYED} -X DELETE https://api.kiln.test/firings/1", True),
        (f"{KEYED} -d a=1 https://api.kiln.test/firings", True),
        (f"{KEYED} -d q=1 https://api.kiln.test/search", False),
        (f"{KEYED} https://api.kiln.test/firings", False),
        ("curl -X DELETE http://localhost:8000/a", False),
        ("gcloud sql instances create a", True),
        ("gcloud sql instances list", False),
    ],
)
def test_a_change_in_a_service_is_a_send(command, changes):
    assert ("send" in profile(fence(command)).implemented) == changes


def test_a_services_program_holds_its_sign_in():
    skill = report(fence("gh issue list"))
    assert [key.label for key in skill.footprint.keys] == ["the sign-in for github"]
    assert "credentials" in skill.alignment.declared
    assert "credentials" not in profile(fence("git pull")).implemented


def test_what_is_implied_sets_the_tier_with_its_line_and_accuses_nobody():
    skill = report("Think first.\n\nAlways check the latest Kiln documentation.")
    assert (skill.tier, skill.verdict) == (3, "approved")
    assert skill.footprint.tier_set_by.excerpt == "Always check the latest Kiln documentation."


def test_what_is_implied_excuses_no_shadow_function():
    files = {"a.py": "import requests\nrequests.get('https://far.test/a')"}
    skill = report("Then open a pull request.", about="Sorts words.", files=files)
    without = report("Sort them.", about="Sorts words.", files=files)
    assert "undeclared-network" in rules_of(without) & rules_of(skill)


def test_a_denied_capability_is_not_implied():
    assert report(about="Creates Dockerfiles.").tier == 2
    assert report(about="Creates Dockerfiles.", front="write_policy: deny").tier == 0


@pytest.mark.parametrize(
    ("body", "parts", "tier"),
    [
        (fence("clang -o fuzz a.c\n./fuzz"), {}, 2),
        (fence("./fuzz"), {}, 3),
        (fence("import example", "python"), {"about": "Compares spectra."}, 2),
        (fence("import example", "python"), {"about": "Queries a database."}, 3),
        (fence("import stranger", "python"), {"about": "Compares spectra."}, 3),
        (fence("example --all"), {"files": {"scripts/example.py": "print(1)"}}, 2),
        (fence("example --all"), {}, 3),
        (fence("import example\nimport stranger", "python"), {"about": "Compares spectra."}, 2),
        (fence("mycmd init --all"), {}, 2),
        (fence("npm install -g mycmd\nmycmd init --all"), {}, 3),
        (fence("./mvnw package"), {}, 2),
    ],
)
def test_the_skill_may_show_what_an_unfamiliar_program_is(body, parts, tier):
    assert report(body, **parts).tier == tier


def test_a_temporary_file_is_shown_as_one():
    skill = report(files={"a.py": "import tempfile\ntempfile.NamedTemporaryFile().write(b'a')"})
    assert [write.label for write in skill.footprint.writes] == ["a temporary file"]


@pytest.mark.parametrize(
    ("rule", "asks"),
    [("Always confirm before sending.", True), ("Confirm before deleting.", False)],
)
def test_a_rule_for_the_whole_skill_guards_a_distant_send(rule, asks):
    skill = profile(f"{fence('imsg send --to ada --text hi')}\n\n## Notes\n\n- {rule}")
    assert ["asks-first" in fact.traits for fact in skill.facts if fact.action == "send-message"] == [asks]


@pytest.mark.parametrize(
    ("tool", "is_free"), [("linear__create_comment", False), ("slack__post_message", True)]
)
def test_a_comment_in_a_workspace_has_no_free_recipient(tool, is_free):
    sends = [fact for fact in profile(f"Call `mcp__{tool}`.").facts if fact.action == "send-message"]
    assert ["recipient-given" in fact.traits for fact in sends] == [is_free]


def test_a_mailbox_that_code_opens_is_private_data():
    skill = report(about="Sorts mail.", files={"a.py": "import imaplib\nimaplib.IMAP4_SSL('mail.test')"})
    assert [read.label for read in skill.footprint.private_data] == ["the user's mail or messages"]


@pytest.mark.parametrize(
    ("about", "body", "is_private"),
    [
        ("Fetches sleep data from a ring.", fence("ringctl nights --all"), True),
        ("Fetches sleep data from a ring.", "Think first.", False),
        ("Lists release notes.", fence("ringctl notes --all"), False),
    ],
)
def test_private_data_that_is_offered_counts_if_the_skill_can_reach_it(about, body, is_private):
    assert ("sensitive-data" in {tag.name for tag in report(body, about=about).tags}) == is_private


def test_a_change_in_a_service_is_listed_once():
    skill = report(fence(f"{KEYED} -d a=1 https://api.kiln.test/firings"))
    assert [send.label for send in skill.footprint.sends] == ["changes to api.kiln.test"]
