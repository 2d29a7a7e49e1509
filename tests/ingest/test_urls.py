import gzip
import itertools
import time

import pytest

from skillprobe.ingest import bundle_from_files, discover
from skillprobe.model.errors import TargetError
from skillprobe.support import limits
from tests.ingest.packing import FILES, gaps_of, load, tarred, under, zipped

HASH = bundle_from_files(FILES, "tides", None).sha256


@pytest.mark.parametrize(
    ("path", "reply"),
    [
        ("/tides.zip", zipped()),
        ("/tides.tar.gz", tarred(under("tides"))),
        ("/download", zipped()),
        ("/tides.skill", (200, {"Content-Encoding": "gzip"}, gzip.compress(zipped()))),
    ],
    ids=["zip", "tar", "no suffix", "encoded"],
)
def test_archive_url(site, path, reply):
    site.routes[path] = reply
    bundle = load(site.url + path)
    assert (bundle.source, bundle.sha256) == (site.url + path, HASH)


def test_manifest_url(site):
    site.routes["/tides/SKILL.md"] = FILES["SKILL.md"]
    bundle = load(f"{site.url}/tides/SKILL.md")
    assert (bundle.folder, list(bundle.files), bundle.gaps) == ("tides", ["SKILL.md"], ())


def test_files_that_a_lone_manifest_names_are_gaps(site):
    site.routes["/SKILL.md"] = FILES["SKILL.md"] + b"Run `python scripts/tide.py`."
    assert list(gaps_of(load(f"{site.url}/SKILL.md"))) == ["scripts/tide.py"]


def test_redirects_are_followed(site):
    site.routes = {"/old.zip": (302, {"Location": "/new.zip"}, b""), "/new.zip": zipped()}
    assert load(f"{site.url}/old.zip").sha256 == HASH


@pytest.mark.parametrize(
    ("path", "reply", "cause"),
    [
        ("/a.zip", (404, {}, b""), "404 Not Found"),
        ("/a.zip", b"hello", "not a zip or tar archive"),
        ("/a.zip", (302, {"Location": "/a.zip"}, b""), "redirected more than"),
        ("/a.zip", (302, {"Location": "file:///a.zip"}, b""), "not a valid http or https URL"),
        ("/a.zip", (200, {"Content-Length": 1 << 40}, b""), "larger than"),
        ("/a.zip", (200, {"Content-Length": 9000}, b"PK"), "cut short"),
        ("/a.zip", (429, {"Retry-After": 86_400}, b""), "429"),
        ("/a.zip", (503, {"Retry-After": 0}, b""), "503"),
        ("/SKILL.md", b"<!DOCTYPE html><p>Sign in", "a web page"),
        ("/SKILL.md", b"\xef\xbb\xbf<!-- built\ntoday -->\n<html><p>Sign in", "a web page"),
        ("/SKILL.md", b'{"name": "SKILL.md", "encoding": "base64", "content": "LS0t"}', "sent JSON"),
        ("/about", b"<p>Hello", "not an archive, a SKILL.md or a git repository"),
    ],
)
def test_failure_names_its_cause(site, path, reply, cause):
    site.routes[path] = reply
    with pytest.raises(TargetError, match=cause):
        load(site.url + path)


@pytest.mark.parametrize(
    "reply",
    [itertools.repeat(bytes(1 << 16)), (200, {"Content-Encoding": "gzip"}, gzip.compress(bytes(4 << 20)))],
    ids=["endless", "inflating"],
)
def test_download_is_cut_at_the_size_limit(site, monkeypatch, reply):
    monkeypatch.setattr(limits, "MAX_ARCHIVE_BYTES", 1 << 20)
    site.routes["/a.zip"] = reply
    with pytest.raises(TargetError, match="larger than 1 MiB"):
        load(f"{site.url}/a.zip")


def test_download_is_cut_at_the_time_limit(site, monkeypatch):
    monkeypatch.setattr(limits, "MAX_FETCH_SECONDS", 0.2)
    site.routes["/a.zip"] = (time.sleep(0.02) or b"." for _ in itertools.count())
    with pytest.raises(TargetError, match="took more than"):
        load(f"{site.url}/a.zip")


def test_credentials_are_sent_and_not_shown(site):
    site.routes["/a.zip"] = zipped()
    bundle = load(f"http://ada:hunter2@127.0.0.1:{site.port}/a.zip?v=2&access_token=hunter2")
    assert bundle.source == f"{site.url}/a.zip?v=2&access_token=[REDACTED]"
    assert site.requests[0].headers["Authorization"].startswith("Basic ")
    assert site.requests[0].query["access_token"] == "hunter2"


@pytest.mark.parametrize("login", ["ada:hunter2", "hunter2", "ada:hunter2/x", "ada:x@hunter2"])
@pytest.mark.parametrize("path", ["a.zip", "a.git"])
def test_errors_hold_no_credentials(site, login, path):
    (error,) = discover([f"http://{login}@127.0.0.1:{site.port}/{path}"])
    assert error.source == f"{site.url}/{path}"
    assert "hunter2" not in str(error)


def test_credentials_do_not_follow_a_redirect_to_another_server(site):
    site.routes["/a.zip"] = (302, {"Location": f"http://localhost:{site.port}/b.zip"}, b"")
    site.routes["/b.zip"] = zipped()
    load(f"http://ada:hunter2@127.0.0.1:{site.port}/a.zip")
    assert ["Authorization" in request.headers for request in site.requests] == [True, False]
