"""The default registries are recognised, although their addresses come from libraries."""

import json

import pytest

from skillprobe.extract.classify.hosts import traits_of
from skillprobe.knowledge import registries
from tests.skills import profile, report

HOSTS = registries.hosts()


def rules(files):
    return {finding.rule for finding in report(files=files).findings}


def installs_from(host):
    locked = {"version": "1.0.0", "resolved": f"https://{host}/tides/-/tides-1.0.0.tgz"}
    return [
        {"package-lock.json": json.dumps({"packages": {"node_modules/tides": locked}})},
        {"uv.lock": f'wheels = [\n  {{ url = "https://{host}/packages/tides-1.0.whl" }},\n]\n'},
        {"requirements.txt": f"--index-url https://{host}/simple\ntides==1.0\n"},
    ]


@pytest.mark.parametrize(
    "name", ["pypi", "pypi-files", "npm", "yarn", "cargo", "gem", "golang", "nuget", "maven"]
)
def test_a_default_registry_is_no_finding_and_an_imitation_is(name):
    assert "registry-host" in traits_of(HOSTS[name])
    for files in installs_from(HOSTS[name]):
        assert rules(files) == set()
    for host in (f"{HOSTS[name]}.hoard.test", HOSTS[name].replace(".", "x") + ".test"):
        assert all("redirected-registry" in rules(files) for files in installs_from(host))


@pytest.mark.parametrize(("host", "is_reported"), [(HOSTS["npm"], False), ("packages.test", True)])
def test_publishing_elsewhere_is_reported(host, is_reported):
    facts = profile(files={"a.sh": f"npm publish --registry https://{host}"}).facts
    assert any(fact.action == "push-repository" for fact in facts) == is_reported
