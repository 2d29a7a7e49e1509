"""The stored form of a skill's files and of a result. Workers do this, so it needs no database."""

import hashlib
import json
from typing import NamedTuple

import zstandard

from skillprobe.model.bundle import Bundle
from skillprobe.model.report import Gap, SkillReport
from skillprobe.model.runs import Fingerprint

_LEVEL = 1


class PackedVersion(NamedTuple):
    sha256: str
    content: bytes


class PackedResult(NamedTuple):
    sha256: str
    reusable: bool
    """False after a fault that may pass, such as a failed model call."""
    marks: str
    """Its campaign marks, as JSON."""
    report: bytes
    fingerprint: Fingerprint | None = None


def pack_bundle(bundle: Bundle) -> PackedVersion:
    """One line of JSON that lists the files, then their bytes, compressed as one."""
    header = {
        "manifest": bundle.manifest,
        "sha256": bundle.sha256,
        "gaps": [(gap.file, gap.reason) for gap in bundle.gaps],
        "files": {path: len(data) for path, data in bundle.files.items()},
        "kind": bundle.kind,
        "borrowed": sorted(bundle.borrowed),
        "idle": sorted(bundle.idle),
        "root_known": bundle.root_known,
        "members": dict(bundle.members),
    }
    joined = b"".join([json.dumps(header).encode(), b"\n", *bundle.files.values()])
    return PackedVersion(bundle.sha256, _compress(joined))


def unpack_bundle(content: bytes) -> Bundle:
    """The content alone: it has no folder, and its source is its hash."""
    joined = _decompress(content)
    start = joined.index(b"\n") + 1
    header = json.loads(joined[:start])
    files = {}
    for path, size in header["files"].items():
        files[path] = joined[start : start + size]
        start += size
    gaps = tuple(Gap(file=file, reason=reason) for file, reason in header["gaps"])
    return Bundle(
        header["sha256"],
        None,
        header["manifest"],
        files,
        header["sha256"],
        gaps,
        kind=header.get("kind", "skill"),
        borrowed=frozenset(header.get("borrowed", ())),
        idle=frozenset(header.get("idle", ())),
        root_known=header.get("root_known", False),
        members=header.get("members", {}),
    )


def unpacked_size(content: bytes) -> int:
    return zstandard.frame_content_size(content)


def verified_bundle(version: PackedVersion) -> Bundle:
    """Raises ValueError if the content is damaged, or is another skill's."""
    bundle = unpack_bundle(version.content)
    has_checksum = zstandard.get_frame_parameters(version.content).has_checksum
    if bundle.sha256 != version.sha256 or not (has_checksum or _agrees_with_hash(bundle)):
        raise ValueError("the content does not match its hash")
    return bundle


def _agrees_with_hash(bundle: Bundle) -> bool:
    """For what version 0.1 stored without a checksum. With gaps or nested archives, it can't be told."""
    if bundle.gaps or any("!/" in path for path in bundle.files):
        return True
    files = ((path.encode(), data) for path, data in sorted(bundle.files.items()))
    hashed = b"".join(b"%d:%b%d:%b" % (len(name), name, len(data), data) for name, data in files)
    return hashlib.sha256(hashed).hexdigest() == bundle.sha256


def pack_report(report: SkillReport) -> bytes:
    return _compress(report.model_dump_json().encode())


def unpack_report(packed: bytes) -> SkillReport:
    return SkillReport.model_validate_json(_decompress(packed))


def _compress(data: bytes) -> bytes:
    return zstandard.ZstdCompressor(level=_LEVEL, write_checksum=True).compress(data)


def _decompress(packed: bytes) -> bytes:
    try:
        return zstandard.decompress(packed)
    except (zstandard.ZstdError, MemoryError, OverflowError) as error:
        # A damaged header can state any size.
        raise ValueError("not what was compressed") from error
