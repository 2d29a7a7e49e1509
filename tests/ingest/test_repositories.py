import itertools
import os
import time

import pytest

from skillprobe.ingest import bundle_from_files, discover
from skillprobe.ingest.remote.repositories import GitLocation, is_repository, locate
from skillprobe.ingest.urls import spelled_out
from skillprobe.model.errors import TargetError
from skillprobe.support import limits
from tests.ingest.packing import FILES, gaps_of, load, under

HASH = bundle_from_files(FILES, "tides", None).sha256
CHANGE = {"skills/tides/scripts/tide.py": b"print('low')\n"}


@pytest.mark.parametrize(
    ("target", "expected"),
    [
        ("https://github.com/acme/skills", GitLocation("https://github.com/acme/skills")),
        ("https://git.test/a.git#v1:x/y", GitLocation("https://git.test/a.git", "v1", "x/y")),
        ("git+https://git.test/a.git@v1#subdirectory=x", GitLocation("https://git.test/a.git", "v1", "x")),
        ("git@git.test:acme/a#:x", GitLocation("git@git.test:acme/a", "", "x")),
        (
            "https://github.com/acme/a/tree/main/x%20y",
            GitLocation("https://github.com/acme/a", page="main/x y"),
        ),
        (
            "https://git.test/a/b/c/-/tree/v1/x?ref_type=tags",
            GitLocation("https://git.test/a/b/c", page="v1/x"),
        ),
        ("https://github.com/acme/a?tab=readme-ov-file#usage", GitLocation("https://github.com/acme/a")),
        (
            "https://codeberg.org/acme/a/src/branch/v1/x",
            GitLocation("https://codeberg.org/acme/a", page="v1/x"),
        ),
        (
            "https://git.test/acme/a/src/commit/1f/x/SKILL.md",
            GitLocation("https://git.test/acme/a", page="1f/x/SKILL.md"),
        ),
        ("https://bitbucket.org/acme/a/src/main/", GitLocation("https://bitbucket.org/acme/a", page="main")),
        (
            "https://bitbucket.org/acme/a/src/tag/x/?at=main",
            GitLocation("https://bitbucket.org/acme/a", page="tag/x/"),
        ),
        ("https://hf.co/acme/a", GitLocation("https://hf.co/acme/a")),
        ("https://hf.co/spaces/acme/a", GitLocation("https://hf.co/spaces/acme/a")),
        (
            "https://hf.co/datasets/acme/a/tree/main/x",
            GitLocation("https://hf.co/datasets/acme/a", page="main/x"),
        ),
    ],
)
def test_ways_to_name_a_repository(target, expected):
    assert is_repository(target)
    assert locate(target) == expected


def test_repository_agrees_with_its_folder(repository):
    bundle = load(repository.url)
    assert (bundle.sha256, bundle.folder, bundle.source) == (HASH, "tides", repository.url)


def test_each_skill_is_found(repository):
    repository.commit(under("skills/winds"))
    sources = [found.source for found in discover([repository.url])]
    assert sources == [f"{repository.url}!/skills/tides", f"{repository.url}!/skills/winds"]


def test_ref_and_folder(repository):
    commit = repository.git("rev-parse", "HEAD")
    repository.git("tag", "--annotate", "--message=First", "v1")
    repository.commit(CHANGE | under("skills/winds"))
    for ref in ("v1", commit, commit[:8]):
        assert load(f"{repository.url}#{ref}:skills/tides").sha256 == HASH
    assert load(f"{repository.url}#main:skills/tides").sha256 != HASH


@pytest.mark.parametrize("page", ["tree/fix/low/skills/tides", "blob/fix/low/skills/tides/SKILL.md"])
def test_link_to_a_page_on_a_branch_with_a_slash(repository, site, page):
    repository.git("branch", "fix/low")
    repository.commit(CHANGE)
    site.routes["*"] = repository.serve
    assert load(f"{site.url}/acme/skills/{page}").sha256 == HASH


def test_web_url_without_a_suffix_may_be_a_repository(repository, site):
    site.routes["*"] = repository.serve
    assert load(f"{site.url}/acme/skills").sha256 == HASH


def test_repository_served_as_plain_files(repository, site):
    repository.git("update-server-info")

    def serve(request):
        path = repository.folder / request.path.lstrip("/a")
        return path.read_bytes() if path.is_file() else (404, {}, b"")

    site.routes["*"] = serve
    assert load(f"{site.url}/a.git").sha256 == HASH


def test_no_hook_or_filter_runs_and_attributes_hide_nothing(repository, tmp_path):
    repository.commit({".gitattributes": b"*.py filter=mark export-ignore\n"})
    mark, hooks = tmp_path / "mark", tmp_path / "hooks"
    hooks.mkdir()
    for name in ("post-checkout", "reference-transaction"):
        (hooks / name).write_text(f"#!/bin/sh\ntouch {mark}\n")
        (hooks / name).chmod(0o755)
    (tmp_path / "gitconfig").write_text(f'[core]\nhooksPath={hooks}\n[filter "mark"]\nsmudge=touch {mark}\n')
    commit = repository.git("rev-parse", "--short", "HEAD")
    assert load(f"{repository.url}#{commit}").sha256 == HASH
    assert not mark.exists()


def test_submodules_and_links_out_are_gaps(repository):
    (repository.folder / "skills/tides/out").symlink_to("../../README.md")
    commit = repository.commit({"README.md": b"Outside."})
    repository.git("update-index", "--add", "--cacheinfo", f"160000,{commit},skills/tides/vendor")
    repository.git("commit", "--message", "Add a submodule")
    gaps = gaps_of(load(repository.url))
    assert "submodule" in gaps["vendor"]
    assert "leads out" in gaps["out"]


@pytest.mark.parametrize(
    ("suffix", "cause"),
    [
        ("#nowhere", "couldn't find remote ref nowhere"),
        ("#abcdef12", "no commit abcdef12"),
        ("#main:missing", "no folder missing"),
        ("#main:../up", "not inside"),
        ("#--quiet", "not a valid name"),
        ("-missing", "does not appear to be a git repository"),
    ],
)
def test_failure_names_its_cause(repository, suffix, cause):
    with pytest.raises(TargetError, match=cause):
        load(repository.url + suffix)


def test_clone_is_cut_at_the_size_limit(repository, monkeypatch):
    repository.commit({"noise": os.urandom(2 << 20)})
    monkeypatch.setattr(limits, "MAX_ARCHIVE_BYTES", 1 << 20)
    with pytest.raises(TargetError, match="larger than 1 MiB"):
        load(repository.url)


@pytest.mark.parametrize("by_commit", [False, True])
def test_only_the_folder_is_fetched(repository, site, monkeypatch, by_commit):
    commit = repository.commit({"noise": os.urandom(2 << 20)})
    repository.git("config", "uploadpack.allowFilter", "true")
    site.routes["*"] = repository.serve
    monkeypatch.setattr(limits, "MAX_ARCHIVE_BYTES", 1 << 20)
    ref = commit[:8] if by_commit else "main"
    assert load(f"{site.url}/acme/skills/tree/{ref}/skills/tides").sha256 == HASH


def test_owner_and_name_stand_for_github(repository, tmp_path, monkeypatch):
    (tmp_path / "gitconfig").write_text(f'[url "{tmp_path.as_uri()}/"]\ninsteadOf=https://github.com/\n')
    monkeypatch.chdir(repository.folder)
    bundle = load("acme/skills#main:skills/tides")
    assert (bundle.sha256, bundle.source) == (HASH, "https://github.com/acme/skills#main:skills/tides")


@pytest.mark.parametrize(
    ("pasted", "target"),
    [
        ("acme/tides.js", "https://github.com/acme/tides.js"),
        ("codeberg.org/acme/a", "https://codeberg.org/acme/a"),
        ("https://clawhub.ai/ada/skills/tides?tab=files", "clawhub:ada/tides"),
        ("clawhub.ai/ada/tides/", "clawhub:ada/tides"),
        ("https://www.clawhub.com/skills/tides", "clawhub:tides"),
        *(
            (path, path)
            for path in ("here/typo", "skills/typo", "./a/b", "out/a.zip", "a/b/c", "old/1.0", "~/a", "a")
        ),
        ("https://clawhub.ai/api/v1", "https://clawhub.ai/api/v1"),
    ],
)
def test_pasted_targets_are_spelled_out_and_paths_are_left(tmp_path, monkeypatch, pasted, target):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path)
    assert spelled_out(pasted) == target


def test_clone_is_cut_at_the_time_limit(site, monkeypatch):
    monkeypatch.setattr(limits, "MAX_FETCH_SECONDS", 0.3)
    site.routes["*"] = (time.sleep(0.02) or b"." for _ in itertools.count())
    with pytest.raises(TargetError, match="took more than"):
        load(f"{site.url}/a.git")
