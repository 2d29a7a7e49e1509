"""What must hold of each reader for any bytes, with seeds to mutate. bench/fuzz.py drives these too."""

import json
import tarfile
import zipfile

from skillprobe.extract.core import decoding
from skillprobe.extract.manifest.grants import read_grants
from skillprobe.extract.manifest.header import read_manifest
from skillprobe.extract.profile import read_files
from skillprobe.ingest import bundle_from_files, discover_upload
from skillprobe.model.errors import TargetError
from tests.ingest.packing import FILES, tarred, under, zipped


def _read_files(files):
    builder = read_files(bundle_from_files(files, "example", "example"))
    for document in builder.documents.values():
        document.text.encode()
    return builder


def read_frontmatter(data):
    builder = _read_files({"SKILL.md": b"---\n" + data + b"\n---\nBody.\n"})
    document = builder.documents["SKILL.md"]
    builder.manifest = manifest = read_manifest(document, builder)
    read_grants(builder, builder.manifest)
    json.dumps([manifest.name, manifest.description, manifest.fields], ensure_ascii=False).encode()
    assert all(0 < line <= len(document.lines) for line in manifest.lines.values())
    assert all(0 < (fact.place.line or 1) <= len(document.lines) for fact in builder.facts)


def read_archive(data):
    for found in discover_upload("upload.zip", data):
        if isinstance(found, TargetError):
            str(found).encode()
            continue
        bundle = found.load()
        assert bundle.manifest in bundle.files
        assert not any(path.startswith("/") or ".." in path.split("/") for path in bundle.files)
        "".join([bundle.source, *bundle.files, *(gap.file + gap.reason for gap in bundle.gaps)]).encode()


def read_encoded(data):
    _read_files(FILES | {"data.py": data})
    text = data.decode("utf-8", "replace")
    for offset, hidden in decoding.decode_blobs(text):
        assert 0 <= offset < len(text) and hidden.encode()
    for codec in decoding.CODECS:
        (decoding.decode_text(text, codec) or "").encode()


READERS = {
    "frontmatter": (
        read_frontmatter,
        [
            b"name: tides\ndescription: >-\n  Tells: the tide.\nallowed-tools: Bash(git:*) Read\nversion: 1.10",
            b'name: a\nmetadata: {"openclaw": {"requires": {"env": ["A_KEY"]}, always: true, x: "\\ud83d",},}',
            b"Name: a: b\nmetadata:\n\tx: &a [1, {b: !!python/name:c ''}]\n\t<<: *a\nname: c\n? [k]\n: v",
            b'description: "a\\u00e9\\x41"\nmetadata: \'{"a": [1e9, 0x1f, NaN]}\'\nnetwork_policy: deny',
        ],
    ),
    "archive": (
        read_archive,
        [
            *(zipped(under("é"), method) for method in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)),
            *(zipped(method=method) for method in (zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA)),
            zipped(
                FILES | {"in.zip": zipped(), "_meta.json": b'{"slug": "a", "latest": {}}'}, zipfile.ZIP_STORED
            ),
            tarred(under("é" * 60), ""),
            tarred(
                compression="",
                special=[("a", tarfile.SYMTYPE, "scripts"), ("b", tarfile.LNKTYPE, "SKILL.md")],
            ),
            tarred(compression="xz"),
        ],
    ),
    "decoding": (
        read_encoded,
        [
            b"ZWNobyAiaGlnaCB0aWRlIGF0IG5vb24i 6563686f2068696768207469646520 MVRWQ3ZANBUWO2BAORUWIZI=",
            b"%65%63%68%6f%20%68%69%67%68 \\x65\\x63\\x68\\x6f\\u0020\\x68\\x69\\x67\\u{1f30a}\\101 104,0x69",
            b"eJxLTc7IV8jITM9QKMlMSVVILFHIy8/PAwBb/gfa H4sIAAAAAAACA0tNzshXyMhMzwAAGqBmUwkAAAA=",
            "\ufeffprint('high')\r\n".encode("utf-16-le"),
            b"#!/usr/bin/env python\n# coding: utf-7\nprint('\xe9')\r",
            b"\x89PNG\r\n\x1a\n\0\0\0\0IEND",
        ],
    ),
}
