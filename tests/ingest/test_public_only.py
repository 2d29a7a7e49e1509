"""Made-up names resolve through a stand-in, and only a test's own server can be contacted."""

import pytest

from skillprobe.ingest import discover
from skillprobe.ingest.remote import find_remote
from skillprobe.ingest.remote.network import Guard, is_public
from skillprobe.model.errors import TargetError
from tests.ingest.packing import load, loaded, written, zipped


class Names:
    """Lets 127.0.0.1 pass for a public address, and gives the names of the private network ::1."""

    def __init__(self, rebinding=False):
        self.asked = []
        self.rebinding = rebinding
        self.guard = Guard(self.resolve, lambda address: address == "127.0.0.1")

    def resolve(self, host, _port):
        private = host != "public.test" or (self.rebinding and host in self.asked)
        self.asked.append(host)
        return ["::1" if private else "127.0.0.1"]


@pytest.mark.parametrize(
    "address",
    [
        *("127.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.0.9", "100.64.0.1"),
        *("224.0.0.1", "192.0.0.8", "::1", "::", "fe80::1", "fc00::1", "ff0e::1", "::10.0.0.1"),
        *("::ffff:127.0.0.1", "64:ff9b::10.0.0.1", "2002:7f00:1::"),
    ],
)
def test_private_addresses(address):
    assert not is_public(address)


@pytest.mark.parametrize("address", ["11.22.33.44", "2a00::1", "::ffff:11.22.33.44"])
def test_public_addresses(address):
    assert is_public(address)


def test_local_targets_are_refused(tmp_path):
    folder = written(tmp_path)
    errors = list(discover([str(folder), folder.as_uri(), f"git+{folder.as_uri()}"], public_only=True))
    assert [error.reason for error in errors] == ["only http, https and clawhub: targets are taken here"] * 3


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "2130706433", "0x7f.1"])
@pytest.mark.parametrize("path", ["a.zip", "a.git"])
def test_this_machine_is_not_contacted(site, host, path):
    with pytest.raises(TargetError, match="no public address"):
        load(f"http://{host}:{site.port}/{path}", public_only=True)
    assert site.requests == []


def test_one_private_address_among_public_ones_is_refused(site):
    guard = Guard(lambda *_: ["127.0.0.1", "::1"], lambda address: address == "127.0.0.1")
    with pytest.raises(TargetError, match="no public address"):
        loaded(find_remote(f"http://public.test:{site.port}/a.zip", guard))


def test_the_checked_address_is_the_one_contacted(site):
    names = Names(rebinding=True)
    site.routes["/a.zip"] = zipped()
    loaded(find_remote(f"http://public.test:{site.port}/a.zip", names.guard))
    assert names.asked == ["public.test"]
    assert site.requests[0].headers["Host"] == f"public.test:{site.port}"


@pytest.mark.parametrize("host", ["localhost", "public.test"], ids=["private name", "rebound name"])
def test_redirect_is_checked(site, host):
    site.routes["/a.zip"] = (302, {"Location": f"http://{host}:{site.port}/b.zip"}, b"")
    with pytest.raises(TargetError, match="no public address"):
        loaded(find_remote(f"http://public.test:{site.port}/a.zip", Names(rebinding=True).guard))
    assert [request.path for request in site.requests] == ["/a.zip"]


def test_the_operators_registry_is_trusted_and_its_hand_off_is_not(site):
    site.routes["/api/v1/download"] = {"archiveUrl": f"{site.url}/b.zip"}
    with pytest.raises(TargetError, match="no public address"):
        load("clawhub:tides", public_only=True)
    assert [request.path for request in site.requests] == ["/api/v1/download"]


def test_git_contacts_the_checked_address_without_the_operators_settings(site, repository, tmp_path):
    (tmp_path / "gitconfig").write_text("[http]\nextraHeader = X-Login: operator\n")
    site.routes["*"] = repository.serve
    names = Names(rebinding=True)
    assert (
        loaded(find_remote(f"http://public.test:{site.port}/acme/skills.git", names.guard)).folder == "tides"
    )
    assert names.asked == ["public.test"]
    assert not any("X-Login" in request.headers for request in site.requests)


def test_git_follows_no_redirect(site):
    site.routes["*"] = (302, {"Location": f"{site.url}/b.git/info/refs?service=git-upload-pack"}, b"")
    with pytest.raises(TargetError, match="302"):
        loaded(find_remote(f"http://public.test:{site.port}/a.git", Names().guard))
    assert [request.path for request in site.requests] == ["/a.git/info/refs"]
