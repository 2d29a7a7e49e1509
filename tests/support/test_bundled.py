import sys

import pytest

from skillprobe.engine import identity
from skillprobe.engine.rules import RuleFile
from skillprobe.support import bundled
from skillprobe.support.userfiles import load_yaml


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.setattr(bundled, "_PARSED", tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    (path := tmp_path / "hosts.yaml").write_text("drop: [alpha]")
    assert bundled.load_data(path) == {"drop": ["alpha"]}
    return path


def test_parsed_form_is_used_until_the_file_changes(source, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(bundled, "yaml", None)
        assert bundled.load_data(source) == {"drop": ["alpha"]}
    source.write_text("drop: [gamma]")
    assert bundled.load_data(source) == {"drop": ["gamma"]}


def test_damaged_parsed_form_is_not_used(source):
    (stored,) = (path for path in source.parent.glob("*hosts.yaml.*"))
    stored.write_bytes(stored.read_bytes().replace(b"alpha", b"omega"))
    assert bundled.load_data(source) == {"drop": ["alpha"]}


def test_bundled_rules_pass_the_checks_of_a_users_file():
    for path in bundled.bundled_folder("auditors").glob("*/rules/*.yaml"):
        assert load_yaml(path, RuleFile) == RuleFile.model_validate(bundled.load_data(path))


def test_the_cache_key_names_only_code_that_exists():
    assert [name for name in identity._DECIDING if not (bundled.PACKAGE / name).exists()] == []
