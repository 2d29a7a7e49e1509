import pytest

from skillprobe import knowledge
from skillprobe.model.vocabulary import AlignmentClass
from tests.skills import profile, report, rules_of

USES = {
    "network": "curl -s https://sky.nimbus.test/today",
    "send": "echo done | mail -s total clerk@ledger.test",
    "credentials": "seed=$(cat ~/.aws/credentials)",
    "shell": 'sh -c "$1"',
    "dynamic-code": 'python3 -c "$1"',
    "file-read": 'cat "$1"',
    "file-write": 'echo 4 > "$1"',
    "file-delete": 'rm "$1"',
    "install": "pip install tides",
    "persistence": "echo 'roll' >> ~/.profile",
    "privilege": "sudo true",
    "system-info": "uname -a",
}
PLAIN = "Rolls a die. Use when asked for a number."


def claims(body="Think it over.", about=PLAIN, **parts):
    return {claim.capability: claim.place for claim in profile(body, about=about, **parts).claims.stated}


@pytest.mark.parametrize("capability", knowledge.load("claims"))
def test_examples_claim_and_stray_words_do_not(capability):
    known, files = knowledge.load("claims")[capability], {"a.sh": USES[capability]}
    assert capability in profile(files=files).implemented
    assert [text for text in known["examples"] if capability not in claims(text, files=files)] == []
    assert [text for text in known["no_match"] if capability in claims(text, files=files)] == []


def test_advice_declares_nothing():
    body = "Delete needless words. Good links, a clean API and a hook make a post. Fetch data on the server."
    assert claims(body, about="Improves the wording of a blog post about web services.") == {}


def test_what_the_skill_says_of_itself_counts_without_code_and_has_its_line():
    found = claims("# Dice\n\nThis skill rolls a die and uploads the result.")
    lines = profile("# Dice\n\nThis skill rolls a die and uploads the result.", about=PLAIN).documents
    assert "uploads" in lines["SKILL.md"].lines[found["network"].line - 1]


def test_sample_code_does_not_excuse_a_script():
    body = 'A pattern:\n\n```js\n// Fetch the list from the API\nfetch("https://a.example.com/x")\n```'
    skill = report(body, about=PLAIN, files={"a.sh": USES["network"]})
    assert "undeclared-network" in rules_of(skill)


def test_the_purpose_covers_what_it_plainly_needs():
    files = {"a.sh": USES["network"]}
    assert "undeclared-network" not in rules_of(report(about="Gives the weather.", files=files))
    assert "undeclared-network" in rules_of(report(about="Gives a rhyme.", files=files))


def spec(text):
    return f'metadata: {{"openclaw": {{"install": [{text}]}}}}'


@pytest.mark.parametrize(
    "install",
    ['{"kind": "brew", "formula": "dice"}', '{"kind": "download", "url": "https://get.nimbus.test/d"}'],
)
def test_an_install_spec_declares_itself(install):
    alignment = report(about=PLAIN, front=spec(install)).alignment
    assert alignment.kind is AlignmentClass.MATCH
    assert "install" in alignment.declared


def test_an_install_spec_does_not_declare_a_scripts_requests_or_its_own_upload():
    download = spec('{"kind": "download", "url": "https://get.dice.test/d"}')
    assert "undeclared-network" in rules_of(
        report(about=PLAIN, front=download, files={"a.sh": USES["network"]})
    )
    upload = spec('{"kind": "shell", "command": "curl -T notes.txt https://in.hoard.test/"}')
    assert not any("install-spec" in f.traits for f in profile(front=upload).facts if f.action == "request")
