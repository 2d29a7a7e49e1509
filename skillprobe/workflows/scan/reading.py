"""A scan's first stage: reads and hashes the skills in worker processes, and stores the new ones."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from skillprobe.ingest import SkillRef, discover
from skillprobe.jobs.pool import Failed, Pool, usable_cores
from skillprobe.model.assessment import AuditOptions
from skillprobe.model.errors import TargetError, nothing_read
from skillprobe.model.runs import Copy
from skillprobe.store import contents
from skillprobe.store.batches import Batch
from skillprobe.store.database import Store
from skillprobe.store.packing import PackedVersion, pack_bundle
from skillprobe.workflows.scan.recording import Inventory
from skillprobe.workflows.scan.settings import ScanSettings

_READ_SECONDS = 900.0
_READ_CHUNK = 8


class _Read(NamedTuple):
    copy: Copy
    size: int
    published: float | None
    version: PackedVersion | None
    """None if the store has it."""


def read_targets(
    store: Store, targets: Sequence[str], options: AuditOptions, settings: ScanSettings, known: frozenset[str]
) -> Inventory:
    """Hashes every skill, and stores the files of those not `known`. Raises if none could be read."""
    found = Inventory()

    def refs() -> Iterator[SkillRef]:
        for ref in discover(targets, top=settings.top, fetch_plugins=options.fetch_plugins):
            if isinstance(ref, TargetError):
                found.add_error(ref.source, ref.reason)
            else:
                yield ref

    pool = Pool(partial(_read_skill, known), settings.jobs or usable_cores(), _READ_SECONDS)
    with pool, Batch[PackedVersion](partial(contents.put_versions, store)) as batch:
        for ref, read in pool.map(refs(), chunk=_READ_CHUNK):
            if isinstance(read, Failed):
                found.add_error(ref.source, read.reason)
                continue
            if read.version is not None and read.copy.sha256 not in found.sizes:
                batch.add(read.version, len(read.version.content))
            found.copies[read.copy.source] = read.copy
            found.sizes[read.copy.sha256] = read.size
            if read.published is not None:
                found.published[read.copy.source] = read.published
            settings.on_progress("Reading", len(found.copies), None)
    if not found.copies:
        errors = [f"{source}: {reason}" for source, reason in sorted(found.errors.items())]
        raise nothing_read(errors, "no skill was found")
    return found


def _read_skill(known: frozenset[str], ref: SkillRef) -> _Read | Failed:
    try:
        bundle = ref.load()
    except TargetError as error:
        return Failed(error.reason)
    copy = Copy.of(bundle)
    size = sum(map(len, bundle.files.values()))
    return _Read(copy, size, bundle.published, None if bundle.sha256 in known else pack_bundle(bundle))
