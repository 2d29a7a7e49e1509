"""The two things that a scan asks of its worker processes: read a skill, and audit one."""

import json
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from skillprobe.ingest import SkillRef, bundle_from_files
from skillprobe.model.assessment import AuditOptions
from skillprobe.model.errors import TargetError
from skillprobe.model.report import SkillReport
from skillprobe.model.runs import Copy
from skillprobe.store.packing import PackedResult, PackedVersion, pack_bundle, pack_report, unpack_bundle
from skillprobe.workflows.pool import Failed

if TYPE_CHECKING:
    from skillprobe.graph import Inspection, Pipeline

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
        copy = Copy(bundle.source, bundle.folder, bundle.downloads, bundle.sha256)
        size = sum(map(len, bundle.files.values()))
        return Read(copy, size, None if bundle.sha256 in self.known else pack_bundle(bundle))


@dataclass(frozen=True)
class AuditSkill:
    options: AuditOptions
    engine: str

    def __call__(self, version: PackedVersion) -> PackedResult:
        from skillprobe.graph import Inspection

        inspection = Inspection(unpack_bundle(version.content))
        return pack_result(pipeline_for(self.options, self.engine).run(inspection), inspection)

    def warm_up(self) -> None:
        """Loads and compiles what audits need, so that forked workers don't each do so."""
        from skillprobe.graph import Inspection

        pipeline_for(self.options, self.engine)
        _ = Inspection(bundle_from_files(_WARM_UP, "a", "a")).indexed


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
