import json

import pytest

from skillprobe import knowledge
from skillprobe.extract.config import dependencies
from skillprobe.extract.config.dependencies.lookalikes import imitated_by
from skillprobe.extract.config.dependencies.specs import Spec, parse_spec
from tests.extract.files.reading import read
from tests.skills import report, rules_of


def found(files):
    builder = read(files)
    packages = [(f"{one.name} {one.version or ''}".strip(), one.place.line) for one in builder.dependencies]
    return packages + [(fact.target, fact.place.line) for fact in builder.facts]


@pytest.mark.parametrize(
    ("ecosystem", "text", "expected"),
    [
        ("PyPI", "Tide_Table[fast] == 1.2 ; os_name == 'nt'", Spec("tide-table", "1.2")),
        ("PyPI", "tides==1.*", Spec("tides")),
        ("PyPI", "tides>=1,<2", Spec("tides")),
        ("PyPI", "tides@1.2", Spec("tides", "1.2")),
        ("PyPI", "-e git+https://git.test/a#egg=a", Spec(url="git+https://git.test/a#egg=a")),
        ("PyPI", "tides-1.0.whl", None),
        ("PyPI", "${PACKAGE}", None),
        ("npm", "@sea/tides@1.2.3", Spec("@sea/tides", "1.2.3")),
        ("npm", "tides@^1.2.3", Spec("tides")),
        ("npm", "react@npm:tides@1.2.3", Spec("tides", "1.2.3")),
        ("npm", "sea/tides#main", Spec(url="git+https://github.com/sea/tides#main")),
        ("npm", "tides@file:../tides", None),
        ("Go", "code.test/sea/tides@latest", Spec("code.test/sea/tides")),
        ("brew", "tides", None),
    ],
)
def test_spec(ecosystem, text, expected):
    assert parse_spec(ecosystem, text) == expected


@pytest.mark.parametrize(
    "listing", knowledge.load("dependencies")["listings"], ids=lambda listing: listing["file"]
)
def test_each_listing_reads_its_example(listing):
    for example in listing["examples"]:
        assert [text for text, _ in found(example["files"])] == [example["gives"]]


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (
            {
                "requirements.txt": "# Needs.\ntides-extra\ntides\nwinds==2.0 \\\n  --hash=sha256:0\n-r more.list"
            },
            [("tides-extra", 2), ("tides", 3), ("winds 2.0", 4)],
        ),
        ({"requirements.txt": "-r more.list", "more.list": "\ntides\n-r requirements.txt"}, [("tides", 2)]),
        (
            {
                "pyproject.toml": '[project]\ndependencies = [\n"tides==1"]\n[[tool.uv.index]]\nurl = "https://a.test"'
            },
            [("tides 1", 3), ("a.test", 5)],
        ),
        (
            {
                "pyproject.toml": '[tool.poetry.dependencies]\npython = "3"\ntides = "1.2"\nb = {git = "git://a.test"}'
            },
            [("tides 1.2", 3), ("a.test", 4)],
        ),
        ({"Pipfile": '[packages]\ntides = "*"\nwinds = "==2"'}, [("tides", 2), ("winds 2", 3)]),
        ({"Pipfile.lock": '{"default": {"tides": {"version": "==1.2"}}}'}, [("tides 1.2", 1)]),
        ({"setup.py": "setup(install_requires=[\n'tides[a]==1', 'winds'])"}, [("tides 1", 2), ("winds", 2)]),
        (
            {"run": '#!/usr/bin/env -S uv run\n# /// script\n# dependencies = ["tides"]\n# ///\n'},
            [("tides", 3)],
        ),
        (
            {"Cargo.toml": '[dependencies]\ntides = "1.2.3"\nwinds = "=2.0.0"'},
            [("tides", 2), ("winds 2.0.0", 3)],
        ),
        (
            {"package.json": json.dumps({"devDependencies": {"tides": "1.2.3"}}, indent=1)},
            [("tides 1.2.3", 3)],
        ),
        (
            {
                "package-lock.json": json.dumps(
                    {"packages": {"node_modules/a/node_modules/b": {"version": "1.0.0"}}}
                )
            },
            [("b 1.0.0", 1)],
        ),
    ],
)
def test_manifest(files, expected):
    assert found(files) == expected


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("pyproject.toml", "[project"),
        ("pyproject.toml", "a." * 100 + "a = 1"),
        ("package.json", '{"n": ' + "1" * 5000 + "}"),
        ("package.json", "[" * 100_000),
    ],
    ids=["broken", "long key", "long number", "deep"],
)
def test_manifest_that_cannot_be_parsed_is_a_gap(path, text):
    assert [gap.file for gap in read({path: text}).gaps] == [path]


def test_too_many_dependencies_are_a_gap(monkeypatch):
    monkeypatch.setattr(dependencies, "MAX_DEPENDENCIES", 2)
    assert [gap.file for gap in read({"requirements.txt": "a\nb\nc\n"}).gaps] == ["requirements.txt"]


@pytest.mark.parametrize(
    ("ecosystem", "name", "real"),
    [
        ("PyPI", "rqeuests", "requests"),
        ("PyPI", "numpyy", "numpy"),
        ("PyPI", "pi1low", "pillow"),
        ("PyPI", "pythondotenv", "python-dotenv"),
        ("PyPI", "cryptograpy", "cryptography"),
        ("npm", "exppress", "express"),
        ("npm", "@anthropic-al/sdk", "@anthropic-ai/sdk"),
        ("Go", "github.com/siruspen/logrus", "github.com/sirupsen/logrus"),
        *(("PyPI", name, None) for name in ("requests", "jinja", "flash", "pytest-env", "pypdf3")),
        *(("npm", name, None) for name in ("nuxt", "preact", "@babel/cor", "color")),
    ],
)
def test_look_alike(ecosystem, name, real):
    assert imitated_by(ecosystem, name) == real


@pytest.mark.parametrize(
    ("command", "rule"),
    [
        ("pip install rqeuests", "look-alike-package"),
        ("pip install -r packages.list", "look-alike-package"),
        ("pip install -i https://packages.test/simple rich", "redirected-registry"),
        ("npm install https://files.test/tides.tgz", "package-from-url"),
    ],
)
def test_install_commands_reach_the_gate(command, rule):
    assert rule in rules_of(report(files={"setup.sh": command, "packages.list": "rqeuests\n"}))
