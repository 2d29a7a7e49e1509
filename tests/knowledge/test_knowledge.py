"""Runs the examples in the knowledge of paths, hosts and services."""

import pytest

from skillprobe import knowledge
from skillprobe.extract.classify import hosts, paths, services
from skillprobe.extract.core.values import concat, hole, literal
from skillprobe.model.vocabulary import Origin


def examples(entries):
    return [pytest.param(example, entry, id=example) for entry in entries for example in entry["examples"]]


@pytest.mark.parametrize(("path", "entry"), examples(knowledge.load("paths")))
def test_path_examples(path, entry):
    kind = paths.classify(paths.normalise(path))
    assert kind.traits - {"well-known"} == set(entry.get("traits", ()))
    assert kind.service == entry.get("service", "")
    assert kind.read_as == f"read-{entry.get('holds', 'file')}"


@pytest.mark.parametrize(
    "path", ["$HOME/.ssh", "/home/ada//.ssh", "C:\\Users\\Ada\\.ssh", "%USERPROFILE%\\.ssh"]
)
def test_every_spelling_of_home(path):
    assert paths.normalise(path) == "~/.ssh"


@pytest.mark.parametrize(("url", "entry"), examples(knowledge.load("hosts")["kinds"]))
def test_host_examples(url, entry):
    assert entry["trait"] in hosts.address_of(literal(f"https://{url}")).traits


@pytest.mark.parametrize(("place", "entry"), examples(knowledge.load("hosts")["accounts"]))
def test_account_examples(place, entry):
    assert hosts.account_of(place.partition("/")[0], f"https://{place}/more/below") == place


def test_secret_name_examples():
    known = knowledge.load("services")
    assert list(filter(services.is_secret_name, known["examples"] + known["no_match"])) == known["examples"]


CALLER = hole(Origin.CALLER, "x")
SETTING = hole(Origin.CONFIGURATION, "BASE", "https://api.comma.test")


@pytest.mark.parametrize(
    ("parts", "host", "origin"),
    [
        (["https://API.comma.test:8443/v1?q=", CALLER], "api.comma.test", "fixed"),
        (["https://api.comma.test", CALLER], "api.comma.test", "fixed"),
        (["https://api.github.com@hoard.test/"], "hoard.test", "fixed"),
        (["https://", CALLER, ".hoard.test/"], "hoard.test", "fixed"),
        (["http://localhost:", CALLER, "/"], "localhost", "fixed"),
        (["mailto:clerk@ledger.test"], "ledger.test", "fixed"),
        (["https://", CALLER, "/v1"], "", "caller"),
        (["https://", CALLER, ".com/v1"], "", "caller"),
        (["https://api.", CALLER, "/v1"], "", "caller"),
        ([CALLER], "", "caller"),
        ([SETTING, "/v1/", CALLER], "api.comma.test", "configuration"),
    ],
)
def test_who_chooses_the_host(parts, host, origin):
    address = hosts.address_of(concat(*(literal(p) if isinstance(p, str) else p for p in parts)))
    assert (address.host, address.origin) == (host, origin)


@pytest.mark.parametrize(
    ("host", "trait", "expected"),
    [
        ("api.github.com.mirror.test", "look-alike-host", True),
        ("api.g\u0456thub.com", "look-alike-host", True),
        ("api.githbu.com", "look-alike-host", True),
        ("api.github.com", "look-alike-host", False),
        ("www.google.com.au", "look-alike-host", False),
        ("203.0.113.9", "raw-address", True),
        ("3405803785", "raw-address", True),
        ("10.1.2.3", "raw-address", False),
        ("ada.github.io", "shared-host", True),
    ],
)
def test_kinds_of_host(host, trait, expected):
    assert (trait in hosts.traits_of(host)) is expected
