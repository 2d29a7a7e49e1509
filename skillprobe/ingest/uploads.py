"""An upload: the skills in it, and a Bundle that stands for the whole of it."""

import hashlib
import posixpath
import re
from collections.abc import Iterator, Sequence

from skillprobe.ingest import archives, packed
from skillprobe.ingest.bundles import BundleBuilder
from skillprobe.ingest.entries import MANIFEST, OTHER_MANIFEST, UnreadableError, clean_name, in_memory
from skillprobe.ingest.refs import Found, StrayError
from skillprobe.model.bundle import Bundle
from skillprobe.model.errors import TargetError

CONTENTS = "(contents)"
"""The file of an upload's Bundle that lists the hash of each skill and plugin in it."""

_UNHASHED = "it could not be read, so only a decision on the whole upload covers it"
_FRONTMATTER = re.compile(rb"(?:\xef\xbb\xbf)?\s*---[ \t\r]*\n(.*?)\n---", re.DOTALL)


def discover_upload(name: str, data: bytes) -> Iterator[Found]:
    """The skills in an uploaded archive or SKILL.md.

    A gate admits the whole upload, so each file outside every skill is a StrayError.
    """
    source = clean_name(name).replace("\\", "/").rpartition("/")[2] or "upload"
    try:
        if source.lower().endswith(".md") and not archives.is_archive(data):
            if source.lower() not in (MANIFEST, OTHER_MANIFEST) and not _is_renamed_manifest(data):
                raise UnreadableError(
                    "not a skill: it is not named SKILL.md, and no frontmatter gives a name and a description"
                )
            entries = [in_memory("SKILL.md", data)]
        else:
            entries = archives.list_archive(data, "")
    except UnreadableError as error:
        yield TargetError(source, str(error))
    else:
        yield from packed.skills_among(entries, source, strict=True)


def _is_renamed_manifest(data: bytes) -> bool:
    found = _FRONTMATTER.match(data)
    keys = re.findall(rb"(?m)^[\"']?(name|description)[\"']?[ \t]*:", found[1]) if found else ()
    return len(set(keys)) == 2


def upload_bundle(
    source: str, members: Sequence[Bundle], errors: Sequence[TargetError], data: bytes | None
) -> Bundle | None:
    """The files outside the skills, under a hash that covers the skills too. None for one whole skill.

    A skill's hash covers only the path of a file that could not be read. Where there is such a file, this
    hash covers `data`, the upload's own bytes.
    """
    unread = [error for error in errors if not isinstance(error, StrayError)]
    unhashed = [(member, gap) for member in members for gap in member.gaps] if data is not None else []
    if len(members) == 1 and not errors and not unhashed:
        return None
    builder = BundleBuilder()
    # The name is taken first, so that a stray file of that name is kept under another.
    builder.files[CONTENTS] = b""
    builder.add(
        [e.entry._replace(path=place_in_upload(e.source)) for e in errors if isinstance(e, StrayError)]
    )
    builder.gaps |= {
        (posixpath.normpath(f"{place_in_upload(member.source)}/{gap.file}"), _UNHASHED)
        for member, gap in unhashed
    }
    hashes = {place_in_upload(member.source): member.sha256 for member in members}
    lines = [f"{sha256}  {place}" for place, sha256 in sorted(hashes.items())]
    lines += sorted(f"unread  {place_in_upload(error.source)}" for error in unread)
    if data is not None and (unread or builder.gaps):
        lines.append(f"{hashlib.sha256(data).hexdigest()}  (the uploaded file)")
    builder.files[CONTENTS] = "".join(f"{clean_name(line)}\n" for line in lines).encode()
    return builder.plugin(f"{source}!/", None, CONTENTS, hashes)


def place_in_upload(source: str) -> str:
    """A source without the upload's own name, which the sender chooses."""
    return source.partition("!/")[2] or "."
