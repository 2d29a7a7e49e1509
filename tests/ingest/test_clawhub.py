import pickle

import pytest

from skillprobe.ingest import bundle_from_files, discover
from skillprobe.ingest.remote import clawhub, downloads, snapshots
from skillprobe.model.errors import TargetError
from tests.ingest.packing import FILES, load, under, zipped

HASH = bundle_from_files(FILES, "tides", None).sha256
DOWNLOAD, SKILLS = "/api/v1/download", "/api/v1/skills"
PACKED = zipped(FILES | {"_meta.json": b'{"ownerId": "k1", "slug": "tides", "version": "1.0.0"}'})
CLASH = {"code": "AMBIGUOUS_SKILL_SLUG", "matches": [{"ownerHandle": "ada"}, {"ownerHandle": "bo"}]}


def item(slug, count):
    return {"slug": slug, "stats": {"downloads": count}, "latestVersion": {"version": "1.0.0"}}


def paged(pages):
    def reply(request):
        number = int(request.query.get("cursor", 0))
        return {"items": pages[number], "nextCursor": str(number + 1) if number + 1 < len(pages) else None}

    return reply


@pytest.mark.parametrize(
    ("target", "query"),
    [
        ("clawhub:tides", {}),
        ("clawhub:tides@latest", {}),
        ("clawhub:tides@1.2.0", {"version": "1.2.0"}),
        ("clawhub:ada/tides", {"ownerHandle": "ada"}),
    ],
)
def test_one_skill(site, target, query):
    site.routes[DOWNLOAD] = PACKED
    bundle = load(target)
    assert (bundle.source, bundle.folder, bundle.sha256) == (target, "tides", HASH)
    assert site.requests[0].query == {"slug": "tides", **query}


@pytest.mark.parametrize(
    ("status", "cause"),
    [(403, "malicious"), (404, "no such"), (410, "removed"), (423, "scanning"), (500, "500")],
)
def test_refusal_is_explained(site, status, cause):
    site.routes[DOWNLOAD] = (status, {}, b"No")
    with pytest.raises(TargetError, match=cause):
        load("clawhub:tides")


@pytest.mark.parametrize("target", ["clawhub:", "clawhub:../x", "clawhub:a b"])
def test_bad_target_asks_nothing(site, target):
    with pytest.raises(TargetError, match="--top N"):
        load(target)
    assert site.requests == []


def test_clash_names_the_choices(site):
    site.routes = {DOWNLOAD: (409, {}, b"Ambiguous"), f"{SKILLS}/tides": (409, {}, CLASH)}
    with pytest.raises(TargetError, match="clawhub:ada/tides or clawhub:bo/tides"):
        load("clawhub:tides")


def test_hand_off_takes_only_the_named_folder(site):
    site.routes[DOWNLOAD] = {"path": "skills/tides", "archiveUrl": f"{site.url}/repo.zip"}
    site.routes["/repo.zip"] = zipped(
        under("repo-1f/skills/tides") | {"repo-1f/skills/b/SKILL.md": b"Other."}
    )
    assert load("clawhub:tides").sha256 == HASH


def test_skills_of_one_repository_share_one_download_from_the_archive_host(site, monkeypatch):
    commit = "1f" * 20
    archive = f"/acme/skills/zip/{commit}"
    monkeypatch.setattr(snapshots, "_DEFAULT_HOST", site.url)
    monkeypatch.setattr(clawhub, "_GITHUB_API", f"{site.url}/limited/")
    record = {"repo": "acme/skills", "commit": commit, "archiveUrl": f"{site.url}/limited/zipball"}
    site.routes[DOWNLOAD] = lambda request: record | {"path": request.query["slug"]}
    site.routes[archive] = zipped(under("skills-1f/a") | under("skills-1f/b"))
    assert [load(f"clawhub:{slug}").sha256 for slug in "ab"] == [HASH, HASH]
    assert [request.path for request in site.requests] == [DOWNLOAD, archive, DOWNLOAD]


def test_link_to_a_skills_page(site):
    site.routes[DOWNLOAD] = PACKED
    assert load("https://clawhub.ai/ada/skills/tides").source == "clawhub:ada/tides"
    assert site.requests[0].query == {"slug": "tides", "ownerHandle": "ada"}


def test_top_pages_past_short_pages_and_stops_when_it_has_enough(site):
    pages = [
        [item("a", 90)],
        [],
        [item("a", 90), item("b", 50) | {"latestVersion": None}],
        [item("c", 7)],
        [],
    ]
    site.routes = {SKILLS: paged(pages), DOWNLOAD: PACKED}
    refs = list(discover(["clawhub:"], top=3))
    assert [r.query["sort"] for r in site.requests if r.path == SKILLS] == ["downloads"] * 4
    assert DOWNLOAD not in {request.path for request in site.requests}
    bundles = [pickle.loads(pickle.dumps(ref)).load() for ref in refs]
    assert [(b.source, b.downloads) for b in bundles] == [
        ("clawhub:a", 90),
        ("clawhub:b", 50),
        ("clawhub:c", 7),
    ]


def test_top_tells_namesakes_apart(site):
    def detail(request):
        count = {"ada": 5, "bo": 80}.get(request.query.get("ownerHandle"))
        return {"skill": {"stats": {"downloads": count}}} if count else (409, {}, CLASH)

    listing = paged([[item("tides", 80), item("b", 50), item("tides", 5)]])
    site.routes = {SKILLS: listing, f"{SKILLS}/tides": detail}
    sources = [ref.source for ref in discover(["clawhub:"], top=9)]
    assert sources == ["clawhub:bo/tides", "clawhub:b", "clawhub:ada/tides"]


def test_list_that_goes_round_is_an_error_after_its_skills(site):
    site.routes[SKILLS] = {"items": [item("a", 1)], "nextCursor": "again"}
    ref, error = discover(["clawhub:"], top=5)
    assert (ref.source, error.reason) == ("clawhub:a", "ClawHub's list of skills does not end")


@pytest.mark.parametrize(
    "first",
    [(429, {"Retry-After": 40}, b""), (200, {"RateLimit-Remaining": 0, "RateLimit-Reset": 40}, PACKED)],
    ids=["refused", "spent"],
)
def test_rate_limit_is_waited_out(site, monkeypatch, first):
    waits, replies = [], [PACKED, PACKED, first]
    monkeypatch.setattr(downloads.time, "sleep", waits.append)
    site.routes[DOWNLOAD] = lambda _: replies.pop()
    assert load("clawhub:tides").sha256 == load("clawhub:tides").sha256 == HASH
    assert 20 < sum(waits) <= 40
