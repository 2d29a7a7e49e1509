"""The runs that can be reviewed, with the catalogues of those in use."""

import threading
from collections.abc import Callable, Collection
from datetime import UTC
from functools import lru_cache

from sqlalchemy import func, select

from skillprobe.engine.library import load_library
from skillprobe.model.assessment import AuditOptions
from skillprobe.model.runs import Link, Run
from skillprobe.server.catalogue import Catalogue, Collector
from skillprobe.server.schemas import RunInfo, Version
from skillprobe.store import runs, tables
from skillprobe.store.database import Store
from skillprobe.store.submissions import SUBMITTED

SUBMISSIONS = "submissions"
"""The id under which the runs of all jobs are reviewed as one."""

_LISTED_SCANS = 100
_CATALOGUES_KEPT = 4
_RUNS_AT_ONCE = 500
_LISTED_VERSIONS = 50
_FINISHED = tables.runs.c.finished.is_not(None)


class Shelf:
    def __init__(self, store: Store, options: AuditOptions, on_built: Callable[[Catalogue], None]) -> None:
        self._store, self._on_built = store, on_built
        policies = load_library(options.auditor_dirs, options.policy_dirs).policies
        self.policies = list(policies.values())
        self._links = [Link(policy.id, policy.source, policy.sink) for policy in self.policies]
        # A finished run never changes. One that is missing raises, so that is not remembered.
        self._scan = lru_cache(_CATALOGUES_KEPT)(self._build_scan)
        self._scans_lock, self._submissions_lock = threading.Lock(), threading.Lock()
        self._collector = Collector(self._links)
        self._collected: set[int] = set()
        self._submissions: Catalogue | None = None

    def runs(self) -> list[RunInfo]:
        """The finished scans, newest first, then the submissions if there are any."""
        scans = runs.list_runs(self._store, _FINISHED, ~SUBMITTED, limit=_LISTED_SCANS)
        submitted = self._submissions_info()
        return [*map(_info, scans), *([submitted] if submitted else [])]

    def catalogue(self, run: str) -> Catalogue:
        """Raises LookupError."""
        if run == SUBMISSIONS:
            with self._submissions_lock:
                return self._refresh_submissions()
        if not (run.isascii() and run.isdecimal() and len(run) < 10):
            raise LookupError(run)
        with self._scans_lock:
            return self._scan(int(run))

    def latest_scan(self) -> Catalogue | None:
        latest = runs.list_runs(self._store, _FINISHED, ~SUBMITTED, limit=1)
        return self.catalogue(str(latest[0].id)) if latest else None

    def other_versions(self, name: str, sha256: str, sources: Collection[str]) -> list[Version]:
        """Those from the skill's own sources first, since strangers may share its name; then the latest."""
        skills = tables.skills.c
        last_run = func.max(skills.run_id).label("run_id")
        named = (
            select(
                skills.sha256,
                last_run,
                func.min(skills.run_id).label("first_run"),
                func.min(skills.version).label("version"),
                func.min(skills.source).label("source"),
            )
            .where(skills.name == name, skills.sha256 != sha256)
            .group_by(skills.sha256)
            .subquery()
        )
        query = select(named, tables.runs.c.finished).join(tables.runs, tables.runs.c.id == named.c.run_id)
        with self._store.reading() as connection:
            first_run = connection.scalars(
                select(func.min(skills.run_id)).where(skills.sha256 == sha256)
            ).one()
            rows = connection.execute(
                query.order_by(named.c.run_id.desc(), named.c.sha256).limit(_LISTED_VERSIONS)
            )
            versions = [
                Version(
                    sha256=r.sha256,
                    run=str(r.run_id),
                    version=r.version,
                    source=r.source,
                    seen=r.finished.replace(tzinfo=UTC),
                    newer=r.first_run > first_run,
                )
                for r in rows
            ]
        return sorted(versions, key=lambda version: (version.source not in sources, version.newer))

    def _build_scan(self, run_id: int) -> Catalogue:
        run = runs.get_run(self._store, run_id)
        if run is None or run.summary is None:
            raise LookupError(run_id)
        with self._store.reading() as connection:
            engine = connection.scalars(select(tables.runs.c.engine).where(tables.runs.c.id == run_id)).one()
        collector = Collector(runs.links_of(self._store, engine) or self._links)
        collector.add(self._store, runs.queue(self._store, run_id))
        catalogue = collector.catalogue(_info(run), runs.errors_of(self._store, run_id))
        self._on_built(catalogue)
        return catalogue

    def _submissions_info(self) -> RunInfo | None:
        joined = tables.runs.join(tables.skills)
        query = select(func.count(), func.max(tables.runs.c.finished)).select_from(joined).where(SUBMITTED)
        with self._store.reading() as connection:
            skills, latest = connection.execute(query).one()
        if not skills:
            return None
        return RunInfo(
            id=SUBMISSIONS, label="Submissions", finished=latest.replace(tzinfo=UTC), skills=skills
        )

    def _refresh_submissions(self) -> Catalogue:
        if (info := self._submissions_info()) is None:
            raise LookupError(SUBMISSIONS)
        if self._submissions is None or self._submissions.run != info:
            self._collect_new_runs()
            self._submissions = self._collector.catalogue(info)
            self._on_built(self._submissions)
        return self._submissions

    def _collect_new_runs(self) -> None:
        with self._store.reading() as connection:
            finished = set(connection.scalars(select(tables.runs.c.id).where(_FINISHED, SUBMITTED)))
        new = sorted(finished - self._collected)
        try:
            for start in range(0, len(new), _RUNS_AT_ONCE):
                wanted = tables.skills.c.run_id.in_(new[start : start + _RUNS_AT_ONCE])
                self._collector.add(
                    self._store, runs.read_entries(self._store, runs.select_entries().where(wanted))
                )
        except BaseException:
            # Half a batch would be counted twice next time.
            self._collector, self._collected = Collector(self._links), set()
            raise
        self._collected = finished


def _info(run: Run) -> RunInfo:
    assert run.finished is not None and run.summary is not None
    more = f" and {len(run.targets) - 1} more" if len(run.targets) > 1 else ""
    return RunInfo(
        id=str(run.id),
        label="".join(run.targets[:1]) + more,
        finished=run.finished,
        skills=run.summary.skills,
    )
