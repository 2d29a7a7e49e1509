import gzip
import struct
import tarfile
import tracemalloc
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skillprobe.ingest import archives, bundle_from_files, bundles, discover_upload
from skillprobe.ingest.entries import UnreadableError
from skillprobe.model.errors import TargetError
from tests.ingest.packing import FILES, gaps_of, load, loaded, tarred, under, written, zipped

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=25)
PACKERS = [
    zipped,
    lambda files: zipped(files, zipfile.ZIP_STORED),
    lambda files: zipped(under("wrapper", files), zipfile.ZIP_BZIP2),
    lambda files: zipped({name.replace("/", "\\"): data for name, data in files.items()}, zipfile.ZIP_LZMA),
    lambda files: tarred(under("./wrapper", files)),
    lambda files: tarred(dict(reversed(files.items())), ""),
    lambda files: tarred(files, "bz2"),
]


def upload(data):
    return loaded(discover_upload("tides.zip", data))


def with_listing_field(data, offset, layout, value):
    """A zip in whose listing one field of the last member is changed."""
    changed = bytearray(data)
    struct.pack_into(layout, changed, data.rindex(b"PK\1\2") + offset, value)
    return bytes(changed)


@SEEDED
@given(
    st.dictionaries(
        st.from_regex(r"(d[a-c]/){0,2}[e-zé字 ]{1,6}\.txt", fullmatch=True), st.binary(), max_size=4
    )
)
def test_repacking_keeps_the_hash(tmp_path_factory, more):
    folder = load(written(tmp_path_factory.mktemp("skill"), FILES | more))
    assert {upload(pack(FILES | more)).sha256 for pack in PACKERS} == {folder.sha256}


@settings(SEEDED, max_examples=300)
@given(st.sampled_from(PACKERS), st.lists(st.tuples(st.integers(0, 2000), st.binary(max_size=4)), max_size=4))
def test_damage_gives_an_error_or_a_bundle(pack, edits):
    data = bytearray(pack(FILES))
    for place, replacement in edits:
        place %= len(data)
        data[place : place + max(1, len(replacement))] = replacement
    with suppress(TargetError):
        bundle = upload(bytes(data))
        assert bundle.manifest in bundle.files
    assert bundle_from_files(FILES | {"inner.zip": bytes(data)}, "tides", None).files["inner.zip"] == data


def test_names_from_a_mac_agree_with_the_folders():
    decomposed = zipped(FILES | {"cafe\u0301.txt": b"x"})
    unmarked = with_listing_field(decomposed, 8, "<H", 0)
    assert archives.list_archive(unmarked, "")[-1].path == "café.txt"
    assert upload(decomposed).sha256 == upload(zipped(FILES | {"café.txt": b"x"})).sha256


def test_several_skills_in_one_archive():
    *found, stray = discover_upload(
        "../pack.zip", zipped(under("r/a") | under("r/a-b") | under("r/a/c") | {"r/x": b""})
    )
    skills = {ref.source: (ref.load().folder, len(ref.load().files)) for ref in found}
    assert skills == {"pack.zip!/r/a": ("a", 4), "pack.zip!/r/a-b": ("a-b", 2)}
    assert (stray.source, "outside every skill" in stray.reason) == ("pack.zip!/r/x", True)


def test_packaging_beside_an_uploaded_skill_is_no_stray_but_a_script_of_that_name_is():
    for data, errors in ((b"\0\0\0\1Bud1", 0), (b"#!/bin/sh", 1)):
        assert len(list(discover_upload("a.zip", zipped(under("tides") | {".DS_Store": data})))) == 1 + errors


def test_bare_manifest_can_be_uploaded():
    assert list(loaded(discover_upload("skill.md", FILES["SKILL.md"])).files) == ["SKILL.md"]


def test_script_among_the_finders_data_is_content():
    assert "__MACOSX/a.sh" in upload(zipped(under("tides") | {"__MACOSX/a.sh": b"echo"})).files


@pytest.mark.parametrize(
    ("name", "data", "member"),
    [
        ("a.docx", zipped({"word/document.xml": b"inner"}), "a.docx!/word/document.xml"),
        ("a.bin", tarred({"b.zip": zipped({"c": b"inner"})}), "a.bin!/b.zip!/c"),
        ("a.sh.gz", gzip.compress(b"inner"), "a.sh.gz!/a.sh"),
        ("a.png", b"\x89PNG\r\n\x1a\n" + zipped({"b": b"inner"}), "a.png!/b"),
    ],
    ids=["office", "two deep", "compressed", "after a picture"],
)
def test_nested_archives_are_opened(name, data, member):
    bundle = bundle_from_files(FILES | {name: data}, "tides", None)
    assert (bundle.files[member], bundle.gaps) == (b"inner", ())


def test_nesting_past_the_limit_is_a_gap():
    data = b"inner"
    for _ in range(bundles.MAX_ARCHIVE_DEPTH + 1):
        data = zipped({"a": data})
    (gap,) = bundle_from_files(FILES | {"a": data}, "tides", None).gaps
    assert "inside more than" in gap.reason


@pytest.mark.parametrize("name", ["../up", "/top", "tides/../../up", "..\\up", "C:\\top"])
@pytest.mark.parametrize("pack", [zipped, tarred])
def test_escaping_member_is_a_gap(pack, name):
    bundle = upload(pack(under("tides") | {name: b"x"}))
    assert (bundle.files, gaps_of(bundle)) == (FILES, {name: archives.ESCAPES})


def test_special_members_of_a_tar():
    special = [
        ("a/hard.py", tarfile.LNKTYPE, "scripts/tide.py"),
        ("soft.py", tarfile.SYMTYPE, "scripts/tide.py"),
        ("out", tarfile.SYMTYPE, "../out"),
        ("pipe", tarfile.FIFOTYPE, ""),
    ]
    bundle = upload(tarred(special=special))
    assert bundle.files["a/hard.py"] == bundle.files["soft.py"] == FILES["scripts/tide.py"]
    assert list(gaps_of(bundle)) == ["out", "pipe"]


def test_both_of_two_namesakes_are_kept():
    bundle = upload(zipped([*FILES.items(), ("a.py", b"one"), ("./a.py", b"two")]))
    assert {b"one", b"two"} <= {data for path, data in bundle.files.items() if path.endswith("a.py")}
    assert "more than once" in gaps_of(bundle)["a.py"]


@pytest.mark.parametrize(
    ("field", "cause"),
    [((8, "<H", 1), "encrypted"), ((10, "<H", 97), "not supported"), ((16, "<I", 0), "checksum")],
)
def test_unreadable_member_is_a_gap(field, cause):
    assert cause in gaps_of(upload(with_listing_field(zipped(), *field)))["scripts/tide.py"]


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2])
def test_member_that_lies_about_its_size_is_not_inflated(method):
    bomb = with_listing_field(zipped(FILES | {"zeros": bytes(16 << 20)}, method), 24, "<I", 20_000)
    tracemalloc.start()
    try:
        gaps = gaps_of(upload(bomb))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert "size or checksum" in gaps["zeros"]
    assert peak < 8 << 20


def test_tar_that_unpacks_past_the_limit_is_refused():
    with pytest.raises(UnreadableError, match="unpacks to more than 1 MiB"):
        archives.list_archive(tarred(FILES | {"zeros": bytes(2 << 20)}), "", 1 << 20)


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_too_many_members_are_refused(monkeypatch, pack):
    monkeypatch.setattr(archives, "MAX_ENTRIES", 1)
    with pytest.raises(TargetError, match="members"):
        upload(pack())


@pytest.mark.parametrize(
    "data",
    [
        zipped()[:-30],
        tarred()[:-30],
        tarred(compression="")[:1540],
        tarred(compression="") + tarred({"late.sh": b"echo"}, ""),
        tarred(FILES | {"7" * 300: b""}),
    ],
    ids=["cut zip", "cut gzip", "cut tar", "members after the end", "slow header"],
)
def test_broken_archive_is_refused(data):
    with pytest.raises(TargetError, match="a broken archive"):
        upload(data)
