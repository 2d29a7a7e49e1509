"""The runs that can be reviewed, with the catalogues of those in use."""

import threading
from collections.abc import Callable
from functools import lru_cache

from skillprobe.engine.library import load_library
from skillprobe.model.assessment import AuditOptions
from skillprobe.model.runs import Link, Run
from skillprobe.server.catalogue import Catalogue, CatalogueBuilder
from skillprobe.server.schemas import RunInfo
from skillprobe.store import runs
from skillprobe.store.database import Store

SUBMISSIONS = "submissions"
"""The id under which the runs of all jobs are reviewed as one."""

_LISTED_SCANS = 100
_CATALOGUES_KEPT = 4
_RUNS_AT_ONCE = 500


class RunRepository:
    def __init__(self, store: Store, options: AuditOptions, on_built: Callable[[Catalogue], None]) -> None:
        self._store, self._on_built = store, on_built
        library = load_library(options.auditor_dirs, options.policy_dirs)
        self.rules, self.policies = frozenset(library.rules), list(library.policies.values())
        self._links = [Link(policy.id, policy.source, policy.sink) for policy in self.policies]
        # A finished run never changes. One that is missing raises, so that is not cached.
        self._scan = lru_cache(_CATALOGUES_KEPT)(self._build_scan)
        self._scans_lock, self._submissions_lock = threading.Lock(), threading.Lock()
        self._builder = CatalogueBuilder(self._links, of_jobs=True)
        self._collected: set[int] = set()
        self._submissions: Catalogue | None = None

    def runs(self) -> list[RunInfo]:
        """The finished scans, newest first, then the submissions if there are any."""
        scans = runs.finished_scans(self._store, limit=_LISTED_SCANS)
        submitted = self._submissions_info()
        return [*map(_info, scans), *([submitted] if submitted else [])]

    def catalogue(self, run: str) -> Catalogue:
        """Raises LookupError."""
        if run == SUBMISSIONS:
            with self._submissions_lock:
                return self._refresh_submissions()
        if not (run.isascii() and run.isdecimal() and len(run) < 10):
            raise LookupError(run)
        # `runs prune` may have removed it since its catalogue was built.
        if runs.engine_of(self._store, int(run)) is None:
            raise LookupError(run)
        with self._scans_lock:
            return self._scan(int(run))

    def latest_scan(self) -> Catalogue | None:
        latest = runs.finished_scans(self._store, limit=1)
        return self.catalogue(str(latest[0].id)) if latest else None

    def _build_scan(self, run_id: int) -> Catalogue:
        run = runs.get_run(self._store, run_id)
        if run is None or run.summary is None:
            raise LookupError(run_id)
        engine = runs.engine_of(self._store, run_id) or ""
        builder = CatalogueBuilder(runs.links_of(self._store, engine) or self._links)
        builder.add(self._store, [(run, runs.queue(self._store, run_id))])
        catalogue = builder.catalogue(_info(run), runs.errors_of(self._store, run_id))
        self._on_built(catalogue)
        return catalogue

    def _submissions_info(self) -> RunInfo | None:
        if (totals := runs.submitted_totals(self._store)) is None:
            return None
        skills, latest = totals
        return RunInfo(id=SUBMISSIONS, label="Submissions", finished=latest, skills=skills)

    def _refresh_submissions(self) -> Catalogue:
        if (info := self._submissions_info()) is None:
            raise LookupError(SUBMISSIONS)
        if self._submissions is None or self._submissions.run != info:
            self._collect_new_runs()
            self._submissions = self._builder.catalogue(info)
            self._on_built(self._submissions)
        return self._submissions

    def _collect_new_runs(self) -> None:
        finished = runs.submitted_run_ids(self._store)
        if not self._collected <= finished:
            self._start_over()
        new = sorted(finished - self._collected)
        try:
            for start in range(0, len(new), _RUNS_AT_ONCE):
                self._builder.add(
                    self._store, runs.with_queues(self._store, new[start : start + _RUNS_AT_ONCE])
                )
        except BaseException:
            # Half a batch would be counted twice next time.
            self._start_over()
            raise
        self._collected = finished

    def _start_over(self) -> None:
        self._builder, self._collected = CatalogueBuilder(self._links, of_jobs=True), set()


def _info(run: Run) -> RunInfo:
    assert run.finished is not None and run.summary is not None
    more = f" and {len(run.targets) - 1} more" if len(run.targets) > 1 else ""
    return RunInfo(
        id=str(run.id),
        label="".join(run.targets[:1]) + more,
        finished=run.finished,
        skills=run.summary.skills,
    )
