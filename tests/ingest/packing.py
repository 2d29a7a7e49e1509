"""One small skill, and ways to pack it."""

import io
import tarfile
import warnings
import zipfile

from skillprobe.ingest import discover
from skillprobe.model.errors import TargetError

FILES = {
    "SKILL.md": b"---\nname: tides\ndescription: Tells the tide.\n---\n\nRead the table.\n",
    "scripts/tide.py": b"print('high')\n",
}


def under(prefix, files=FILES):
    return {f"{prefix}/{name}": data for name, data in files.items()}


def written(folder, files=FILES):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def zipped(files=FILES, method=zipfile.ZIP_DEFLATED):
    """`files` is a mapping, or pairs where a name repeats."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive, warnings.catch_warnings(action="ignore"):
        for name, data in files.items() if isinstance(files, dict) else files:
            archive.writestr(name, data)
    return buffer.getvalue()


def tarred(files=FILES, compression="gz", special=()):
    """`special` holds the name, type and target of each member that is no file."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=f"w:{compression}") as archive:
        for name, data in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
        for name, kind, target in special:
            member = tarfile.TarInfo(name)
            member.type, member.linkname = kind, target
            archive.addfile(member)
    return buffer.getvalue()


def loaded(found):
    """The Bundle of the one skill that was found."""
    (one,) = found
    if isinstance(one, TargetError):
        raise one
    return one.load()


def load(target, **options):
    return loaded(discover([str(target)], **options))


def gaps_of(bundle):
    return {gap.file: gap.reason for gap in bundle.gaps}
