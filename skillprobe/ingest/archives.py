"""Lists zip and tar archives in memory, whatever they are called."""

import bz2
import copy
import gzip
import io
import lzma
import posixpath
import re
import stat
import tarfile
import warnings
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, Self

from skillprobe.ingest.entries import NOT_A_FILE, Entry, UnreadableError, clean_name, in_memory, member_path
from skillprobe.support.limits import MAX_ARCHIVE_BYTES, MAX_ENTRIES, in_mib

SUFFIXES = (".zip", ".skill", ".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tbz2", ".tar.xz", ".txz")
ESCAPES = "the archive would unpack this outside its folder; it was not read"

_ZIP_MEMBER, _ZIP_LISTING, _ZIP_END = b"PK\3\4", b"PK\1\2", b"PK\5\6"
_ZIP_END_REACH = 65_557
_ZIP_ENCRYPTED, _ZIP_UTF8 = 0x1, 0x800
_LONGEST_LINK = 4096
_LONGEST_TAR_HEADER = 1 << 20
_DIGITS_ONLY = bytes(48 if 48 <= byte <= 57 else 32 for byte in range(256))
_COMPRESSED = re.compile(rb"(?P<gzip>\x1f\x8b\x08)|(?P<bzip2>BZh[1-9]1AY&SY)|(?P<xz>\xfd7zXZ\0)")
_OPENERS: dict[str | None, Callable[[io.BytesIO], Any]] = {
    "gzip": gzip.open,
    "bzip2": bz2.open,
    "xz": lzma.open,
}
_TOO_MANY = f"the archive has more than {MAX_ENTRIES:,} members"


def is_archive(data: bytes) -> bool:
    return data.startswith((_ZIP_MEMBER, _ZIP_END)) or _is_tar(data) or _COMPRESSED.match(data) is not None


def ends_in_zip(data: bytes) -> bool:
    """A zip is read from its end, so it can follow a picture or a script and still be unpacked."""
    return data.find(_ZIP_END, max(0, len(data) - _ZIP_END_REACH)) >= 0 and _ZIP_LISTING in data


def list_archive(
    data: bytes, name: str, room: int = MAX_ARCHIVE_BYTES, spend: Callable[[int], None] = lambda _: None
) -> list[Entry]:
    """The members. `spend` is told how many bytes were inflated to list them. Raises UnreadableError."""
    with _failing_as("a broken archive"):
        if compressed := _COMPRESSED.match(data):
            data = _inflate(_OPENERS[compressed.lastgroup](io.BytesIO(data)), room, spend)
            if not _is_tar(data):
                return [in_memory(posixpath.splitext(posixpath.basename(name))[0] or "content", data)]
        if _is_tar(data):
            return list(_tar_entries(data))
        if data.startswith((_ZIP_MEMBER, _ZIP_END)) or ends_in_zip(data):
            return list(_zip_entries(data))
    raise UnreadableError("not a zip or tar archive")


@contextmanager
def _failing_as(cause: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except UnreadableError:
        raise
    except Exception as error:
        # On damaged input the standard library's readers raise nearly every built-in error.
        detail = " ".join(str(error).split())[:100]
        raise UnreadableError(f"{cause} ({clean_name(detail)})" if detail else cause) from None


def _inflate(stream: Any, room: int, spend: Callable[[int], None]) -> bytes:
    inflated = io.BytesIO()
    while chunk := stream.read(1 << 20):
        spend(inflated.write(chunk))
        if inflated.tell() > room:
            raise UnreadableError(f"the archive unpacks to more than {in_mib(room)}")
    return inflated.getvalue()


def _is_tar(data: bytes) -> bool:
    return data[257:263] in (b"ustar\0", b"ustar ") and b"\0" in data[:257]


def _zip_entries(data: bytes) -> Iterator[Entry]:
    # Counted before zipfile builds an object for each.
    if data.count(_ZIP_LISTING) > MAX_ENTRIES:
        raise UnreadableError(_TOO_MANY)
    archive = zipfile.ZipFile(io.BytesIO(data))
    for member in archive.infolist():
        name = _zip_name(member)
        if name.endswith(("/", "\\")) and not member.file_size:
            continue
        read = partial(_read_zip_member, archive, member)
        if (path := member_path(name)) is None:
            yield Entry(clean_name(name), problem=ESCAPES)
        elif member.flag_bits & _ZIP_ENCRYPTED:
            yield Entry(path, problem="encrypted")
        elif stat.S_ISLNK(member.external_attr >> 16) and member.file_size <= _LONGEST_LINK:
            yield Entry(path, link=clean_name(read(_LONGEST_LINK).decode("utf-8", "replace")))
        else:
            yield Entry(path, member.file_size, read)


def _zip_name(member: zipfile.ZipInfo) -> str:
    # macOS and Info-ZIP write UTF-8 without saying so.
    if not member.flag_bits & _ZIP_UTF8:
        with suppress(UnicodeError):
            return member.filename.encode("cp437").decode()
    return member.filename


def _read_zip_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, limit: int) -> bytes:
    with _failing_as("damaged in its archive"):
        packed = _packed_bytes(archive, member)
        wanted = min(limit, member.file_size + 1)
        data = _decompress(member.compress_type, packed, wanted)
    # Unpackers differ on a member that is longer than it says, and a payload could sit in the difference.
    if len(data) > member.file_size or (len(data) < limit and zlib.crc32(data) != member.CRC):
        raise UnreadableError("damaged in its archive (its size or checksum is wrong)")
    return data


def _packed_bytes(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """zipfile puts no bound on bzip2 and LZMA, so it is asked only for the bytes as they are stored."""
    if member.compress_size > 2 * member.file_size + 1024:
        raise ValueError("it is much larger packed than unpacked")
    stored = copy.copy(member)
    stored.compress_type, stored.file_size = zipfile.ZIP_STORED, member.compress_size
    del stored.CRC
    with archive.open(stored) as stream:
        return stream.read()


def _decompress(method: int, packed: bytes, limit: int) -> bytes:
    if method == zipfile.ZIP_STORED:
        return packed[:limit]
    if method == zipfile.ZIP_DEFLATED:
        return zlib.decompressobj(-zlib.MAX_WBITS).decompress(packed, limit)
    if method == zipfile.ZIP_BZIP2:
        return bz2.BZ2Decompressor().decompress(packed, limit)
    if method == zipfile.ZIP_LZMA:
        unknown_size = b"\xff" * 8
        decompressor = lzma.LZMADecompressor(lzma.FORMAT_ALONE, MAX_ARCHIVE_BYTES)
        return decompressor.decompress(packed[4:9] + unknown_size + packed[9:], limit)
    raise UnreadableError(f"packed by a method that is not supported (number {method})")


class _CheckedHeader(tarfile.TarInfo):
    """Refuses the headers on which older versions of tarfile loop or take quadratic time."""

    @classmethod
    def fromtarfile(cls, archive: tarfile.TarFile) -> Self:
        stream: Any = archive.fileobj
        start = stream.tell()
        header = cls.frombuf(stream.read(tarfile.BLOCKSIZE), archive.encoding or "utf-8", archive.errors)
        if header.type in (tarfile.XHDTYPE, tarfile.XGLTYPE, tarfile.SOLARIS_XHDTYPE) and (
            not 0 <= header.size <= _LONGEST_TAR_HEADER
            or b"0" * 256 in stream.read(header.size).translate(_DIGITS_ONLY)
        ):
            raise ValueError("an extended header is malformed")
        stream.seek(start)
        return super().fromtarfile(archive)


def _tar_entries(data: bytes) -> Iterator[Entry]:
    archive = tarfile.TarFile(fileobj=io.BytesIO(data), tarinfo=_CheckedHeader, encoding="utf-8")
    for count, member in enumerate(archive):
        if count >= MAX_ENTRIES:
            raise UnreadableError(_TOO_MANY)
        if member.size < 0 or archive.offset <= member.offset:
            raise ValueError("a member has a negative size")
        if not member.isdir():
            yield _tar_entry(archive, member)
    # tarfile stops without a word at a bad header, where other unpackers skip it and go on.
    if data.count(0, archive.offset) < len(data) - archive.offset:
        raise ValueError("there is data after its last readable member")


def _tar_entry(archive: tarfile.TarFile, member: tarfile.TarInfo) -> Entry:
    path = member_path(member.name)
    if path is None:
        return Entry(clean_name(member.name), problem=ESCAPES)
    if member.issym():
        return Entry(path, link=clean_name(member.linkname))
    if member.islnk():
        target = member_path(member.linkname)
        return Entry(path, link=posixpath.relpath(f"/{target}", f"/{path}/..") if target else "/")
    if not member.isreg():
        return Entry(path, problem=NOT_A_FILE)
    return Entry(path, member.size, partial(_read_tar_member, archive, member))


def _read_tar_member(archive: tarfile.TarFile, member: tarfile.TarInfo, limit: int) -> bytes:
    with _failing_as("damaged in its archive"):
        stream = archive.extractfile(member)
        return stream.read(min(limit, member.size)) if stream else b""
