"""The two things that a scan asks of its worker processes: read a skill, and audit a few."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from skillprobe.ingest import SkillRef, bundle_from_files
from skillprobe.jobs.pool import Failed, Pool
from skillprobe.model.assessment import AuditOptions
from skillprobe.model.errors import TargetError
from skillprobe.model.report import SkillReport
from skillprobe.model.runs import Copy
from skillprobe.store.packing import (
    PackedResult,
    PackedVersion,
    pack_bundle,
    pack_report,
    unpack_bundle,
    unpacked_size,
)

if TYPE_CHECKING:
    from skillprobe.graph import Inspection, Pipeline

SKILLS_A_PASS = 16
_BYTES_A_PASS = 300_000
_WARM_UP = {
    "SKILL.md": b"---\nname: a\ndescription: Gets a page.\n---\nRun `python a.py`.\n```sh\ncurl https://a.test\n```\n",
    "a.py": b"import os, requests\nrequests.get('https://a.test', auth=os.environ['A_KEY'])\nopen('a')\n",
    "a.js": b"fetch('https://a.test')\n",
    "a.ts": b"fetch('https://a.test')\n",
    "requirements.txt": b"a\n",
}


class Read(NamedTuple):
    copy: Copy
    size: int
    version: PackedVersion | None
    """None if the store has it."""


@dataclass(frozen=True)
class ReadSkill:
    known: frozenset[str]

    def __call__(self, ref: SkillRef) -> Read | Failed:
        try:
            bundle = ref.load()
        except TargetError as error:
            return Failed(error.reason)
        copy = Copy(bundle.source, bundle.folder, bundle.downloads, bundle.sha256, bundle.plugin)
        size = sum(map(len, bundle.files.values()))
        return Read(copy, size, None if bundle.sha256 in self.known else pack_bundle(bundle))


@dataclass(frozen=True)
class AuditSkills:
    options: AuditOptions
    engine: str

    def __call__(self, versions: Sequence[PackedVersion]) -> list[PackedResult]:
        from skillprobe.graph import Inspection

        inspections = [Inspection(unpack_bundle(version.content)) for version in versions]
        reports = pipeline_for(self.options, self.engine).run_many(inspections)
        return list(map(pack_result, reports, inspections))

    def warm_up(self) -> None:
        """Loads and compiles what audits need, so that forked workers don't each do so."""
        pipeline_for(self.options, self.engine)
        warm_up_analysers()


def warm_up_analysers() -> None:
    from skillprobe.graph import Inspection

    _ = Inspection(bundle_from_files(_WARM_UP, "a", "a")).indexed


def audit_all(
    pool: Pool[Sequence[PackedVersion], list[PackedResult]], versions: Iterable[PackedVersion], together: int
) -> Iterator[tuple[str, PackedResult | Failed]]:
    """Each hash with its outcome. Small skills share a pass of the DAG; if it fails, each gets its own."""
    suspects: list[PackedVersion] = []
    # The generator reads `suspects` only once the first round has filled it.
    for batches in (_batches(versions, together), ([version] for version in suspects)):
        for batch, outcome in pool.map(batches):
            if not isinstance(outcome, Failed):
                yield from ((result.sha256, result) for result in outcome)
            elif len(batch) == 1:
                yield batch[0].sha256, outcome
            else:
                suspects.extend(batch)


def _batches(versions: Iterable[PackedVersion], together: int) -> Iterator[list[PackedVersion]]:
    batch: list[PackedVersion] = []
    size = 0
    for version in versions:
        batch.append(version)
        size += unpacked_size(version.content)
        if len(batch) >= together or size >= _BYTES_A_PASS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


@lru_cache(maxsize=8)
def pipeline_for(options: AuditOptions, engine: str = "") -> "Pipeline":
    """Built anew for each `engine`, so that a process sees rules that were edited while it ran."""
    from skillprobe.engine.library import load_library
    from skillprobe.graph import Pipeline

    if options.auditor_dirs or options.policy_dirs:
        load_library.cache_clear()
    return Pipeline(options)


def pack_result(report: SkillReport, inspection: "Inspection") -> PackedResult:
    from skillprobe.engine.marks import marks_of

    # An auditor's static result has a gap only where an outside gate failed.
    gate_failed = any(result.gaps for result in inspection.static.values())
    model_failed = report.judged is not None and report.judged.verdict is None
    reusable = not (gate_failed or model_failed)
    return PackedResult(report.sha256, reusable, json.dumps(marks_of(report)), pack_report(report))
