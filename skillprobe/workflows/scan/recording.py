"""Opens and closes a run in the store."""

import hashlib
import json
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from skillprobe.engine.adjustments import ConfigEffects
from skillprobe.engine.copies import for_copy
from skillprobe.engine.tally import RunTally
from skillprobe.ingest.urls import is_remote, shown_url, spelled_out
from skillprobe.jobs.job import AuditJob
from skillprobe.model.assessment import AuditOptions
from skillprobe.model.config import Config
from skillprobe.model.report import Notice, Relation, Report, SkillReport, TargetFailure, Usage
from skillprobe.model.runs import Copy, Link, Mark
from skillprobe.model.vocabulary import Verdict, worst
from skillprobe.store import contents, runs
from skillprobe.store.database import Store
from skillprobe.store.packing import PackedResult, pack_report
from skillprobe.support.quoting import escape
from skillprobe.support.userfiles import shown_path
from skillprobe.workflows.scan.history import StoredRun
from skillprobe.workflows.scan.indicators import marked_contents

Waive = Callable[[Report], Report]


@dataclass
class Inventory:
    """What the targets hold. The files themselves are in the store."""

    copies: dict[str, Copy] = field(default_factory=dict)
    sizes: dict[str, int] = field(default_factory=dict)
    errors: dict[str, str] = field(default_factory=dict)
    notices: list[Notice] = field(default_factory=list)
    published: dict[str, float] = field(default_factory=dict)
    """By source, where the registry gives a date."""
    originals: dict[str, Relation] = field(default_factory=dict)
    """For the hash of each altered copy, its relation to the original."""

    def add_error(self, source: str, reason: str) -> None:
        self.errors[escape(source)] = escape(reason)


def new_run(
    store: Store, targets: Sequence[str], options: AuditOptions, engine: str, *, fresh: bool = False
) -> runs.NewRun:
    if (links := runs.links_of(store, engine)) is None:
        policies = AuditJob(options, engine).pipeline.library.policies.values()
        links = [Link(policy.id, policy.source, policy.sink) for policy in policies]
    places = sorted(
        {t if is_remote(t) else os.path.abspath(os.path.expanduser(t)) for t in map(spelled_out, targets)}
    )
    series = hashlib.sha256(ascii([places, options.mode.value, options.model]).encode()).hexdigest()
    return runs.NewRun([shown_target(target) for target in targets], series, engine, options, links, fresh)


def shown_target(target: str) -> str:
    """Without a URL's credentials or a path's user name."""
    target = spelled_out(target)
    return escape(shown_url(target) if is_remote(target) else shown_path(os.path.expanduser(target)))


def close_run(
    store: Store,
    run_id: int,
    links: Sequence[Link],
    found: Inventory,
    results: dict[str, int],
    audited: int,
    usage: Usage | None = None,
    waive: Waive | None = None,
    config: Config | None = None,
    flag: Callable[[SkillReport], SkillReport] | None = None,
) -> StoredRun:
    """Lists each copy that has a result, and finishes the run. `flag` adds findings before any is waived."""
    copies = [copy for _, copy in sorted(found.copies.items()) if copy.sha256 in results]
    tally, effects = RunTally(links), ConfigEffects(config or Config())
    ids = [results[copy.sha256] for copy in copies]
    for copy, result_id, (report, marks) in zip(copies, ids, contents.load_results(store, ids), strict=True):
        skill = for_copy(report, copy)
        if original := found.originals.get(copy.sha256):
            skill = skill.model_copy(update={"relations": (original,)})
        audited_as = skill
        if flag is not None:
            skill = flag(skill)
        if waive is not None:
            waived = waive(Report(verdict=skill.verdict, skills=[skill]))
            found.notices += [notice for notice in waived.notices if notice not in found.notices]
            [skill] = waived.skills
        if skill is not audited_as and skill != audited_as:
            result_id = _keep_amended(store, run_id, skill, marks)
        tally.add(copy, result_id, skill, marks)
        effects.add(skill)
    found.notices += effects.notices()
    tally.relate(marked_contents(store, tally.entries))
    errors = [TargetFailure(source=source, message=reason) for source, reason in sorted(found.errors.items())]
    entries, summary = tally.close(audited, len(errors), found.notices, usage)
    if len(copies) < len(found.copies):
        # As in `audit`: a skill that was read and got no verdict keeps the whole from being approved.
        summary = summary.model_copy(update={"verdict": worst([summary.verdict, Verdict.CONDITIONAL])})
    runs.finish_run(store, run_id, entries, errors, summary)
    return StoredRun(store, run_id)


def _keep_amended(store: Store, run_id: int, skill: SkillReport, marks: Sequence[Mark]) -> int:
    """A flagged or waived result belongs to one run and one name, and is never offered to the cache."""
    engine = hashlib.sha256(ascii(["waived", skill.name]).encode()).hexdigest()
    contents.put_results(
        store, run_id, engine, [PackedResult(skill.sha256, False, json.dumps(marks), pack_report(skill))]
    )
    return contents.results_of_run(store, run_id, engine, [skill.sha256])[skill.sha256]
