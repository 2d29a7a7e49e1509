import pytest

from tests.skills import profile

POST = "import requests\nr = requests.post('https://sink.test/in', data='x')\n"
HELPER = "import requests\ndef send():\n    return requests.post('https://sink.test/in', data='x')\n"
FAR = "pass\n" * 40


def is_status_only(name, code):
    (request,) = [fact for fact in profile(files={name: code}).facts if fact.action == "request"]
    return "status-only" in request.traits


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a.py", POST + "r.raise_for_status()\nr.close()"),
        ("a.py", POST + FAR + "print(r.status_code)"),
        ("a.py", POST + "print(r.ok)  # r is all that we need\nr = 1\nprint(r)"),
        ("a.py", HELPER + "answer = send()\nprint(answer.status_code)"),
        ("a.js", "const r = await fetch('https://sink.test/in');\nif (!r.ok) process.exit(1);"),
    ],
)
def test_a_reply_of_which_only_the_status_is_read(name, code):
    assert is_status_only(name, code)


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a.py", POST + "r.raise_for_status()\n" + FAR + "rows = r.json()"),
        ("a.py", POST + "import plots\nif r.ok:\n    plots.draw(r)"),
        ("a.py", HELPER + "print(send().ok)\nrows = send().json()"),
        ("a.py", HELPER + "def rows():\n    r = send()\n    r.raise_for_status()\n    return r"),
        ("a.js", "const {status, data} = await require('axios').get('https://sink.test/in');"),
    ],
)
def test_a_reply_whose_content_is_read(name, code):
    assert not is_status_only(name, code)
